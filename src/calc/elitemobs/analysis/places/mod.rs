//! Dungeons and arenas: how hard they are, and what they pay.

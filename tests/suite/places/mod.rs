//! Dungeons and arenas, as players ask about them.

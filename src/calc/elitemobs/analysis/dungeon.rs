//! A dungeon or an arena, seen whole.

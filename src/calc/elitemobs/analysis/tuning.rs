//! The multipliers that give a wanted fight.

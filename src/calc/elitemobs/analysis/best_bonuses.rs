//! The best three bonuses for a skill.

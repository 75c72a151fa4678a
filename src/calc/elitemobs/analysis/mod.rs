//! Questions that take many fights to answer: each varies the model, and returns typed results.

pub mod audit;
pub mod compare;
pub mod dungeon;
pub mod powers;
pub mod tuning;

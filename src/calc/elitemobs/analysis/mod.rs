//! Questions that take many fights to answer: each varies the model, and returns typed results.

pub mod audit;
pub mod best_bonuses;
pub mod change;
pub mod debug_log;
pub mod items;
pub mod leveling;
mod levels;
pub mod places;
pub mod powers;
pub mod summary;
pub mod tuning;
pub mod verdict;

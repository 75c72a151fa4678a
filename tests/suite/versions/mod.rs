//! The plugin's versions, and its classes.

mod bonuses;
mod classes;
mod defaults;
mod rules;

//! What Discord is sent: messages, their components, and suggestions.

pub mod autocomplete;
pub mod click;
pub mod message;

//! Buttons, menus and suggestions.

mod interactions;

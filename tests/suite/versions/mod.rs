//! The plugin's versions, and its classes.

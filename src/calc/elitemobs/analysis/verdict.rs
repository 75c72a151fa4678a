//! Whether a fight is fair.

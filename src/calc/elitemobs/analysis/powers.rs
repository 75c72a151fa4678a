//! What a boss's powers and scripts do.

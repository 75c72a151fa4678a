//! The options of the mace, the modpack and Origin, and the model that each game reads from them.

pub mod mace;
pub mod modpack;
pub mod origin;

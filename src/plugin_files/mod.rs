//! A server's files, read the way that EliteMobs reads them.

mod boss_file;
mod config;
mod dungeon;
mod export;
mod fields;
mod node;
mod scalar;
mod upload;
mod yaml;

pub use boss_file::{BossFile, MAX_FILE_LEVEL, MAX_MULTIPLIER};
pub use config::Setting;
pub use dungeon::{Dungeon, Linked};
pub use export::Export;
pub use upload::{MAX_UPLOAD_BYTES, Upload, too_large};

//! A server's files, read the way that EliteMobs reads them.

mod boss_file;
mod config;

mod export;
mod fields;
mod node;
mod scalar;
mod server_files;
mod title;
mod upload;
mod yaml;

pub use boss_file::{BossFile, MAX_FILE_LEVEL, MAX_MULTIPLIER};
pub use config::Setting;
pub use export::Export;
pub use server_files::{Linked, ServerFiles};
pub use upload::{MAX_UPLOAD_BYTES, Upload, too_large};

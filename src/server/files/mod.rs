//! A server's files, read the way that EliteMobs reads them, and patched.

mod boss_file;
mod budget;
mod config;
mod export;
mod fields;
mod item_file;
mod layout;
mod links;
mod missing;
mod node;
mod old_keys;
mod packages;
pub mod patch;
mod patched_zip;
mod places;
mod reader;
mod references;
mod routes;
mod scalar;
mod scripts;
mod server_files;
mod title;
mod to_server;
mod upload;
mod yaml;

pub use boss_file::{BossFile, MAX_FILE_LEVEL};
pub use config::{COMBAT_FILE, SettingsFile};
pub use export::Export;
pub use links::LinkedBoss;
pub use patch::{Edit, Unsafe};
pub use patched_zip::Patcher;
pub use reader::whole_path;
pub use server_files::ServerFiles;
pub use upload::{MAX_UPLOAD_BYTES, Upload, too_large};

pub use crate::calc::elitemobs::analysis::tuning::MAX_MULTIPLIER;

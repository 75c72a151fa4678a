//! Opening an upload: archives, folders and the YAML in them.

mod archives;
mod yaml;

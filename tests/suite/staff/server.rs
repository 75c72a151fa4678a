//! A whole server's folder: what is saved of it, and how that is found.

mod items;
mod loaded;
mod names;
mod routes;
mod safety;
mod sync;

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::terminal::Terminal;

/// It has a boss for each way into the world.
const SERVER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/server");

/// With a copy of the server in `em`, for the test to edit.
fn with_server() -> Terminal {
    fn copy(terminal: &Terminal, folder: &Path) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                copy(terminal, &path);
            } else {
                let copy = Path::new("em").join(path.strip_prefix(SERVER).unwrap());
                terminal.write(copy.to_str().unwrap(), fs::read(&path).unwrap());
            }
        }
    }
    let terminal = Terminal::new();
    copy(&terminal, Path::new(SERVER));
    terminal
}

fn synced() -> Terminal {
    let terminal = with_server();
    terminal.ok("settings sync file:em");
    terminal
}

fn stored(terminal: &Terminal) -> Value {
    let state: serde_yaml::Value =
        serde_yaml::from_slice(&terminal.read("state/terminal.yml")).unwrap();
    serde_json::to_value(state).unwrap()
}

fn edit(terminal: &Terminal, path: &str, from: &str, to: &str) {
    let text = String::from_utf8(terminal.read(path)).unwrap();
    assert!(text.contains(from), "{path} has no {from}");
    terminal.write(path, text.replace(from, to));
}

fn remove(terminal: &Terminal, path: &str) {
    fs::remove_file(terminal.dir.path().join(path)).unwrap();
}

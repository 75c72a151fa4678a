//! A server's files: importing, auditing and tuning.

mod audit_changes;
mod audit_danger;
mod audit_places;
mod audits;
mod dungeons;
mod files;
mod limits;
mod powers;
mod reductions;
mod server;
mod settings;
mod tuned_files;
mod tuned_places;
mod tuning;
mod uploads;

use std::io::Write;

use serde_json::Value;

use crate::terminal::Terminal;

const DUNGEON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/dungeon");
const AUDITS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/audits");
const GUIDES_RULES: [&str; 2] = ["--more", "plugin_version:guide boss_interval:2"];
const KING: &str = "name: '$bossLevel &5Roi Noyé 王'\nlevel: 25\nnormalizedCombat: true\nhealthMultiplier: 7.0\ndamageMultiplier: 1.25\n";

pub fn zip<'f>(files: impl IntoIterator<Item = (&'f str, &'f [u8])>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> Terminal {
    let terminal = Terminal::by_the_guide();
    terminal.write(name, bytes);
    terminal
}

fn with_dungeon(question: &[&str]) -> (Terminal, Value) {
    let terminal = Terminal::by_the_guide();
    let rules = if question[0] == "audit" { &GUIDES_RULES[..] } else { &[] };
    let output = terminal.run(&[question, &[DUNGEON, "--json"], rules].concat());
    (terminal, serde_json::from_slice(&output.stdout).unwrap())
}

fn fixture(name: &str) -> Value {
    let path = format!("{AUDITS}/{name}");
    let output = Terminal::new().run(&[&["audit", &path, "--json"], &GUIDES_RULES[..]].concat());
    serde_json::from_slice(&output.stdout).unwrap()
}

fn row<'a>(audit: &'a Value, file: &str) -> &'a Value {
    audit["rows"].as_array().unwrap().iter().find(|row| row["file"] == file).unwrap()
}

fn with_files(files: &[(&str, &str)]) -> Terminal {
    let terminal = Terminal::by_the_guide();
    for (path, text) in files {
        terminal.write(path, text);
    }
    terminal
}

fn audit_of(files: &[(&str, &str)], options: &str) -> Value {
    with_files(files).ok(format!("audit file:. {options}").trim_end())
}

fn codes(of: &Value) -> Vec<&str> {
    let warnings = of["warnings"].as_array().unwrap().iter();
    warnings.map(|warning| warning["code"].as_str().unwrap()).collect()
}

/// The lines of a regional boss that spawns `count` times in `world`.
fn spawning(world: &str, count: usize) -> String {
    let location = format!("- {world},1.5,64,-3,0,0:1672843182830\n");
    format!("isRegionalBoss: true\nspawnLocations:\n{}", location.repeat(count))
}

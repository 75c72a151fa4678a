//! `/audit` of a log of `/em debug`.

mod chat;
mod formulas;
mod health;
mod plugin;
mod reading;
mod settings;

use serde_json::Value;

use crate::terminal::{Terminal, assert_figures};

fn audit(log: impl AsRef<[u8]>) -> Value {
    audit_with(log, "")
}

fn audit_with(log: impl AsRef<[u8]>, options: &str) -> Value {
    let terminal = Terminal::new();
    terminal.write("latest.log", log);
    terminal.ok("settings set plugin_version:10.8");
    terminal.ok(format!("audit file:latest.log {options}").trim_end())
}

fn codes(answer: &Value) -> Vec<&str> {
    let warnings = answer["warnings"].as_array().unwrap().iter();
    warnings.map(|warning| warning["code"].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_hits(answer: &Value, [dealt, taken, agreeing]: [u32; 3]) {
    println!("{}", answer["text"].as_str().unwrap());
    let counts = [("hits_dealt", dealt), ("hits_taken", taken), ("hits_agreeing", agreeing)];
    assert_figures(answer, &counts.map(|(name, count)| (name, count.into())));
}

//! Asking under the rules of EliteMobs' documentation, for tests whose figures are derived from its
//! round numbers: three hits to kill and five to die. Their boss attacks every 2 s.

use serde_json::Value;

use crate::terminal::{Terminal, assert_figures};

const ABOUT_A_FIGHT: [&str; 9] =
    ["hits", "boss-damage", "fight", "gear", "upgrade", "compare", "bonuses", "xp", "audit"];

/// Adds those rules to an EliteMobs question, where it does not give its own.
pub fn with_its_rules(question: &str) -> String {
    let command = question.split(' ').next().unwrap();
    let is_a_fight = ABOUT_A_FIGHT.contains(&command);
    let mut question = question.to_owned();
    if (is_a_fight || command == "tune") && !question.contains("plugin_version") {
        question += " plugin_version:guide";
    }
    if is_a_fight && !question.contains("boss_interval") {
        question += " boss_interval:2";
    }
    question
}

pub fn ask(question: &str) -> Value {
    Terminal::by_the_guide().ok(question)
}

#[track_caller]
pub fn gives(question: &str, figures: &[(&str, f64)]) {
    assert_figures(&ask(question), figures);
}

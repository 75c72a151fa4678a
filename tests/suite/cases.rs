//! The questions in `tests/cases/`, whose figures come from the games' code and guides.

use bossmath::{Calculator, Language};
use serde_json::{Value, json};

use crate::terminal::Terminal;

fn agrees(actual: &Value, expected: &Value, tolerance: f64) -> bool {
    match (actual.as_f64(), expected) {
        (Some(actual), Value::String(printed)) => {
            let decimals = printed.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            (actual - printed.parse::<f64>().unwrap()).abs()
                <= 0.5 * 0.1f64.powi(decimals as i32) + 1e-9
        }
        (Some(actual), Value::Number(expected)) => {
            let expected = expected.as_f64().unwrap();
            (actual - expected).abs() <= tolerance * expected.abs().max(1.0)
        }
        _ => actual == expected,
    }
}

fn options(case: &Value) -> impl Iterator<Item = (&String, String)> {
    let options = case["options"].as_object().unwrap().iter();
    options.map(|(name, value)| (name, value.as_str().map_or(value.to_string(), str::to_owned)))
}

fn in_process(case: &Value) -> Value {
    let pairs: String = options(case).map(|(name, text)| format!(" {name}:\"{text}\"")).collect();
    let question = format!("{}{pairs}", case["command"].as_str().unwrap());
    match Calculator::new("no-state").ask(&question, Language::English) {
        Ok(reply) => serde_json::from_str(&reply.json()).unwrap(),
        Err(error) => json!({"error": {"option": error.option(), "message": error.to_string()}}),
    }
}

/// For cases that are about how a value is typed, which the flags have a part in.
fn in_a_terminal(case: &Value) -> Value {
    let command: Vec<&str> = case["command"].as_str().unwrap().split(' ').collect();
    let flags = options(case).map(|(name, text)| format!("--{}={text}", name.replace('_', "-")));
    let output = Terminal::new().command(&command).args(flags).arg("--json").output().unwrap();
    let status = if case["refuses"].is_array() { 2 } else { 0 };
    assert_eq!(output.status.code(), Some(status), "{case}\n{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn check(lines: &str, ask: fn(&Value) -> Value) {
    assert!(lines.lines().count() > 10);
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let answer = ask(&case);
        if let Some(refused) = case["refuses"].as_array() {
            assert!(refused.contains(&answer["error"]["option"]), "{line}\n{answer}");
            continue;
        }
        let tolerance = case["tolerance"].as_f64().unwrap_or(1e-9);
        for (name, expected) in case["figures"].as_object().unwrap() {
            let actual = answer["figures"].get(name).unwrap_or_else(|| panic!("{line}\n{answer}"));
            assert!(agrees(actual, expected, tolerance), "{line}\n{name} is {actual}");
        }
    }
}

macro_rules! case_files {
    ($ask:ident: $($test:ident = $file:literal),+) => {$(
        #[test]
        fn $test() {
            check(include_str!(concat!("../cases/", $file, ".jsonl")), $ask);
        }
    )+};
}

case_files!(in_a_terminal: typed = "typed", reports = "reports", reports_2 = "reports-2", reports_3 = "reports-3");
case_files!(
    in_process: guides_core = "guides-core", guides_more = "guides-more", elitemobs = "elitemobs",
    xp = "xp", fights = "fights", plugin = "plugin", mace = "mace", crit = "crit",
    modpack = "modpack", origin = "origin", measured = "measured", defaults = "defaults"
);

//! The questions in `tests/cases/`, whose figures come from the games' code and guides.

use serde_json::Value;

use crate::terminal::Terminal;

fn agrees(actual: &Value, expected: &Value, tolerance: f64) -> bool {
    match (actual.as_f64(), expected) {
        (Some(actual), Value::String(printed)) => {
            let decimals = printed
                .split_once('.')
                .map_or(0, |(_, decimals)| decimals.len());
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

fn check(lines: &str) {
    let terminal = Terminal::new();
    assert!(lines.lines().count() > 10);
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let flag = |(name, value): (&String, &Value)| {
            format!(
                "--{}={}",
                name.replace('_', "-"),
                value.as_str().map_or(value.to_string(), str::to_owned)
            )
        };
        let flags = case["options"].as_object().unwrap().iter().map(flag);
        let output = terminal
            .command(
                &case["command"]
                    .as_str()
                    .unwrap()
                    .split(' ')
                    .collect::<Vec<_>>(),
            )
            .args(flags)
            .arg("--json")
            .output()
            .unwrap();
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        if let Some(refused) = case["refuses"].as_array() {
            assert!(
                output.status.code() == Some(2) && refused.contains(&answer["error"]["option"]),
                "{line}\n{answer}"
            );
            continue;
        }
        for (name, expected) in case["figures"].as_object().unwrap() {
            let actual = answer["figures"]
                .get(name)
                .unwrap_or_else(|| panic!("{line}\n{answer}"));
            assert!(
                agrees(actual, expected, case["tolerance"].as_f64().unwrap_or(1e-9)),
                "{line}\n{name} is {actual}"
            );
        }
    }
}

macro_rules! case_files {
    ($($test:ident: $file:literal),+) => {$(
        #[test]
        fn $test() {
            check(include_str!(concat!("../cases/", $file, ".jsonl")));
        }
    )+};
}

case_files!(
    guides_core: "guides-core", guides_more: "guides-more", typed: "typed", elitemobs: "elitemobs", xp: "xp",
    mace: "mace", crit: "crit", modpack: "modpack", origin: "origin"
);

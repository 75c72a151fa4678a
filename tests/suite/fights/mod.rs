//! EliteMobs fights: one hit each way, and the whole of one.

mod advice;
mod briefing;
mod mechanisms;
mod picks;
mod plans;
mod rules;
mod verdicts;
mod warnings;
mod window;

use bossmath::{Calculator, Language};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// For a seeded property of so many cases.
pub fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0xb055),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Under the guide's rules, and in the process, for tests that ask many questions.
pub fn answer(question: &str) -> Value {
    as_shipped(&crate::guide::with_its_rules(question))
}

/// The same with nothing set.
pub fn as_shipped(question: &str) -> Value {
    let reply = Calculator::new("no-state").ask(question, Language::English);
    let reply = reply.unwrap_or_else(|error| panic!("{question}: {error}"));
    serde_json::from_str(&reply.json()).unwrap()
}

/// Of an answer or one of its rows. "Never" is infinite.
#[track_caller]
pub fn figure(of: &Value, name: &str) -> f64 {
    let figure = of["figures"].get(name);
    let figure = figure.unwrap_or_else(|| panic!("no {name} in {of}"));
    figure.as_f64().unwrap_or(f64::INFINITY)
}

#[track_caller]
pub fn assert_within(found: f64, expected: f64, share: f64) {
    assert!((found / expected - 1.0).abs() <= share, "{found}, not {expected}");
}

/// A boss that takes `hits` matched sword hits, with no health cap.
pub fn boss(level: u32, hits: u32) -> String {
    let multiplier = f64::from(hits) / 3.0;
    format!("boss_level:{level} health_multiplier:{multiplier} max_health_cap:1e12")
}

//! Formulas, rendering, charts and audits, through the public interface.

mod budgets;
mod servers;

use bossmath::{Calculator, Language, Reply};
use divan::Bencher;

fn main() {
    divan::main();
    // A filter asks for other benchmarks, and `cargo test` for none.
    if std::env::args().skip(1).eq(["--bench"]) || std::env::args().any(|it| it == "ratios") {
        budgets::report();
    }
}

const QUESTIONS: [&str; 8] = [
    "hits boss_level:35 boss:boss level:28",
    "boss-damage boss_level:30 level:25 protection:4",
    "gear boss_level:30 boss:boss level:26",
    "compare a:level:33 b:level:28 c:level:30 d:weapon:bow boss_level:35 boss:boss",
    "crit game:apotheosis crit_chance:150 crit_multiplier:3",
    "mace height:20 density:3 target:netherite",
    "enrage health:2.4M timer:5m players:8 dps:1100",
    "fight boss_level:35 boss:boss level:28",
];

const SOLVERS: [&str; 3] = [
    "tune boss_level:30 fight_time:90s hits_to_die:4 players:4",
    "gear boss_level:30 boss:boss survive_hits:1000 kill_time:0.1",
    // The longest fight whose odds are exact.
    "hits boss_level:30 health_multiplier:6600 max_health_cap:1e9 crit_chance:40",
];

fn ask(question: &str) -> Reply {
    Calculator::new("no-state").ask(question, Language::English).unwrap()
}

/// Parsing, layering and the formula.
#[divan::bench(args = QUESTIONS.into_iter().chain(SOLVERS))]
fn formula(question: &str) -> Reply {
    ask(question)
}

#[divan::bench(args = QUESTIONS)]
fn rendering(bencher: Bencher, question: &str) {
    let reply = ask(question);
    bencher.bench(|| reply.explained());
}

/// Every point, the drawing and the PNG.
#[divan::bench(args = QUESTIONS)]
fn chart(bencher: Bencher, question: &str) {
    let reply = ask(question);
    bencher.bench(|| reply.chart_png());
}

/// From the zip to the text and the chart.
#[divan::bench(args = [1000, 5000], sample_count = 10)]
fn audit(bencher: Bencher, bosses: usize) {
    let file = servers::dungeon(bosses);
    bencher.bench(|| {
        let reply = ask(&format!("audit file:{}", file.path().display()));
        (reply.text(), reply.chart_png())
    });
}

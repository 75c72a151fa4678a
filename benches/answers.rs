//! Formulas, rendering, charts and audits, through the public interface.

use std::io::Write;

use bossmath::{Calculator, Language, Reply};
use divan::Bencher;

fn main() {
    divan::main();
}

const QUESTIONS: [&str; 7] = [
    "hits boss_level:35 boss:boss level:28",
    "boss-damage boss_level:30 level:25 protection:4",
    "gear boss_level:30 boss:boss level:26",
    "compare a:level:33 b:level:28 c:level:30 d:weapon:bow boss_level:35 boss:boss",
    "crit game:apotheosis crit_chance:150 crit_multiplier:3",
    "mace height:20 density:3 target:netherite",
    "enrage health:2.4M timer:5m players:8 dps:1100",
];

const SOLVERS: [&str; 3] = [
    "tune boss_level:30 fight_time:90s hits_to_die:4 players:4",
    "gear boss_level:30 boss:boss survive_hits:1000 kill_time:0.1",
    // The longest fight whose odds are exact.
    "hits boss_level:30 health_multiplier:6600 max_health_cap:1e9 crit_chance:40",
];

fn ask(question: &str) -> Reply {
    Calculator::new("no-state")
        .ask(question, Language::English)
        .unwrap()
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

/// A zip of boss files of about 1 KB, the size of real ones, in fights of four phases.
fn dungeon(bosses: usize) -> tempfile::NamedTempFile {
    let file = tempfile::Builder::new().suffix(".zip").tempfile().unwrap();
    let mut archive = zip::ZipWriter::new(std::io::BufWriter::new(file.as_file()));
    let locations: String = (0..12)
        .map(|spot| format!("- dungeon_world,{spot}12.5,64.0,-{spot}30.5,0.0,0.0:1700000000000\n"))
        .collect();
    for number in 0..bosses {
        let level = if number % 3 == 0 {
            "dynamic".to_owned()
        } else {
            (10 + number % 60).to_string()
        };
        let phases: String = (1..4)
            .filter(|_| number % 4 == 0)
            .map(|later| format!("\n- boss_{}.yml:0.{}", number + later, 8 - 2 * later))
            .collect();
        archive
            .start_file(
                format!("custombosses/boss_{number}.yml"),
                zip::write::SimpleFileOptions::default(),
            )
            .unwrap();
        let text = format!(
            "name: $bossLevel &5Boss {number}\nentityType: ZOMBIE\nlevel: {level}\nisRegionalBoss: true\nhealthMultiplier: {}\n\
             damageMultiplier: 1.2\nphases:{phases}\npowers:\n- attack_fire.yml\n- filename: boss_1.yml\n  summonType: ON_HIT\n\
             spawnLocations:\n{locations}",
            1 + number % 9
        );
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().flush().unwrap();
    file
}

/// From the zip to the text and the chart.
#[divan::bench(args = [1000, 10_000], sample_count = 10)]
fn audit(bencher: Bencher, bosses: usize) {
    let file = dungeon(bosses);
    bencher.bench(|| {
        let reply = ask(&format!("audit file:{}", file.path().display()));
        (reply.text(), reply.chart_png())
    });
}

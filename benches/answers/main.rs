//! Formulas, rendering, charts and audits, through the public interface.

use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};

use bossmath::{Calculator, Language, Reply};
use divan::Bencher;

fn main() {
    divan::main();
    // A filter asks for other benchmarks, and `cargo test` for none.
    if std::env::args().skip(1).eq(["--bench"]) || std::env::args().any(|it| it == "ratios") {
        ratios();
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

/// The world-boss preset, with no cap.
const WORLD_BOSS: &str = "boss:world-boss boss_level:80 max_health_cap:1e12";

/// With what each may cost, in charts. The second party has the most luck, so needs the most runs.
const SIMULATED: [(&str, f64); 6] = [
    (
        "fight party:\"crit_chance:20 bonuses:duelist vorpal_strike expose_weakness; \
         weapon:axe crit_chance:20 bonuses:momentum devastating_blow executioner; \
         weapon:bow crit_chance:20 bonuses:frostbite barrage hunters_mark; \
         weapon:mace crit_chance:20 bonuses:crushing_blow avatar_of_judgment hammer_of_wrath\"",
        1.0,
    ),
    (
        "fight party:\"crit_chance:40 bonuses:lacerate vorpal_strike expose_weakness; \
         weapon:trident crit_chance:40 bonuses:impale storm_caller leviathan_wrath; \
         weapon:bow crit_chance:40 bonuses:frostbite dead_eye hunters_mark; \
         weapon:spear crit_chance:40 bonuses:precision_thrust impaler impaling_strike\"",
        1.0,
    ),
    ("bonuses weapon:sword crit_chance:30", 10.0),
    ("bonuses weapon:bow crit_chance:30", 10.0),
    ("bonuses weapon:wand crit_chance:30", 10.0),
    ("bonuses skill:armor", 10.0),
];

fn median_time<T>(work: impl Fn() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..101).map(time).collect();
    times.sort();
    times[times.len() / 2]
}

/// What a simulated answer costs, from the question to its text, beside drawing one chart.
fn ratios() {
    let drawn = ask(QUESTIONS[0]);
    let chart = median_time(|| drawn.chart_png());
    println!("One chart: {chart:.2?}");
    for (question, most) in SIMULATED {
        let whole = format!("{question} {WORLD_BOSS}");
        let time = median_time(|| ask(&whole).text());
        let answer: serde_json::Value = serde_json::from_str(&ask(&whole).json()).unwrap();
        let error = 100.0 * answer["figures"]["standard_error"].as_f64().unwrap();
        let charts = time.div_duration_f64(chart);
        println!(
            "{charts:5.2} charts of {most:2}  {time:9.2?}  standard error {error:.2} %  {question:.60}"
        );
    }
}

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

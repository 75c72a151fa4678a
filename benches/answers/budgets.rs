//! What the costly answers take, from the question to its text, against what each may take.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use bossmath::{Calculator, Language};
use tempfile::TempDir;

use crate::{QUESTIONS, ask, servers};

/// The world-boss preset, with no cap.
const WORLD_BOSS: &str = "boss:world-boss boss_level:80 max_health_cap:1e12";
/// The first boss of [`servers::server`], with its 33 phases, far too large for its players.
const ENDLESS: &str = "boss:boss_0 boss_level:120 max_health_cap:1e12 level:100";
const BLEEDING: &str = "crit_chance:40 bonuses:lacerate vorpal_strike expose_weakness";
const ARMORED: &str = "crit_chance:40 bonuses:\"lacerate vorpal_strike expose_weakness \
                       evasion retaliation second_wind\" situation:taking_hits";

const PARTY: &str = "party:\"crit_chance:20 bonuses:duelist vorpal_strike expose_weakness; \
     weapon:axe crit_chance:20 bonuses:momentum devastating_blow executioner; \
     weapon:bow crit_chance:20 bonuses:frostbite barrage hunters_mark; \
     weapon:mace crit_chance:20 bonuses:crushing_blow avatar_of_judgment hammer_of_wrath\"";
/// It has the most luck, so needs the most runs.
const LUCKY_PARTY: &str = "party:\"crit_chance:40 bonuses:lacerate vorpal_strike expose_weakness; \
     weapon:trident crit_chance:40 bonuses:impale storm_caller leviathan_wrath; \
     weapon:bow crit_chance:40 bonuses:frostbite dead_eye hunters_mark; \
     weapon:spear crit_chance:40 bonuses:precision_thrust impaler impaling_strike\"";
/// Their bonuses are unlocked at level 25.
const YOUNG_PARTY: &str = "party:\"crit_chance:20 bonuses:lacerate expose_weakness riposte; \
     weapon:axe crit_chance:20 bonuses:wound devastating_blow executioner; \
     weapon:bow crit_chance:20 bonuses:frostbite hunters_mark multishot; \
     weapon:mace crit_chance:20 bonuses:crushing_blow concussion shatter\"";

/// The work that a cost is counted in, and its name.
type Unit<'u> = (&'u dyn Fn(), &'static str);

/// A saved server, and what the work of its answers is measured in.
struct Bench<'u> {
    calculator: Calculator,
    unit: Unit<'u>,
    _state: TempDir,
}

impl<'u> Bench<'u> {
    fn synced(upload: &Path, unit: Unit<'u>) -> Self {
        let state = TempDir::new().unwrap();
        let bench = Self { calculator: Calculator::new(state.path()), unit, _state: state };
        bench.text(&format!("settings sync file:{}", upload.display()));
        bench
    }

    /// A refusal is an answer too.
    fn text(&self, question: &str) -> String {
        match self.calculator.ask(question, Language::English) {
            Ok(reply) => reply.text(),
            Err(refusal) => format!("Refused: {refusal}"),
        }
    }

    fn show(&self, most: u32, label: &str, question: &str) {
        let (unit, name) = self.unit;
        let [time, unit] = median_times([&|| drop(black_box(self.text(question))), unit]);
        let (cost, text) = (time.div_duration_f64(unit), self.text(question));
        let title = text.lines().next().unwrap_or_default();
        println!("{cost:6.2} of {most:2} {name}  {time:9.2?}  {label:44} {title:.70}");
    }
}

/// Of as many runs as fit in a second, and at least five. They alternate, so that a busy moment on
/// the machine falls on both alike.
fn median_times(works: [&dyn Fn(); 2]) -> [Duration; 2] {
    let (begun, mut times) = (Instant::now(), [Vec::new(), Vec::new()]);
    while times[0].len() < 5 || begun.elapsed() < Duration::from_secs(1) {
        for (work, times) in works.iter().zip(&mut times) {
            let start = Instant::now();
            work();
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}

pub fn report() {
    let drawn = ask(QUESTIONS[0]);
    let chart: Unit = (&|| drop(black_box(drawn.chart_png())), "charts");

    let usual = servers::server(250);
    let bench = Bench::synced(usual.path(), chart);
    fights(&bench);
    costliest(&bench);
    for bosses in [250, 500, 1000, 2500] {
        let upload = servers::server(bosses);
        let bench = Bench::synced(upload.path(), chart);
        let most = if bosses == 250 { 10 } else { 50 };
        rankings(&bench, &format!("{bosses} bosses"), most);
        advice(&bench, &format!("{bosses} bosses"), 50);
    }
    tunings(usual.path());
    if let Some(folder) = std::env::var_os("BENCH_SERVER") {
        let bench = Bench::synced(folder.as_ref(), chart);
        rankings(&bench, "BENCH_SERVER", 10);
        advice(&bench, "BENCH_SERVER", 20);
    }
}

fn fights(bench: &Bench) {
    for (label, party) in [("four", PARTY), ("four, with luck", LUCKY_PARTY)] {
        let fair = format!("fight {party} {WORLD_BOSS}");
        bench.show(1, &format!("/fight of {label}"), &fair);
        bench.show(20, &format!("/fight of {label}, and its plan"), &format!("{fair} level:70"));
    }
    bench.show(10, "/compare of four weapons", "compare a:sword b:axe c:mace d:bow level:80");
    for skill in ["weapon:sword", "weapon:bow", "weapon:wand", "skill:armor"] {
        let question = format!("bonuses {skill} crit_chance:30 {WORLD_BOSS}");
        bench.show(10, &format!("/bonuses {skill}"), &question);
    }
}

fn party_of_twenty() -> String {
    let members: Vec<String> = (1..=20).map(|n| format!("sharpness:{n}")).collect();
    format!("party:\"{}\" {ARMORED}", members.join("; "))
}

fn costliest(bench: &Bench) {
    let (twenty, goals) = (party_of_twenty(), "kill_time:1s survive_hits:1000000");
    let slots = "a:sharpness:1 b:sharpness:2 c:sharpness:3 d:sharpness:4";
    for (label, question) in [
        ("/fight of 20", format!("fight {twenty}")),
        // Its danger stays near the line between fair and hard for many levels.
        (
            "/fight of 20, close calls",
            format!("fight {twenty} health_multiplier:30 damage_multiplier:3"),
        ),
        ("/fight of 10,000", format!("fight players:10000 {ARMORED}")),
        ("/hits", format!("hits {ARMORED}")),
        ("/gear", format!("gear {goals} weapon_level:50 {ARMORED}")),
        ("/bonuses", format!("bonuses {ARMORED}")),
        ("/bonuses of armor", format!("bonuses skill:armor {ARMORED}")),
        ("/compare", format!("compare {slots} {ARMORED}")),
        ("/upgrade", format!("upgrade item:sword item_level:99 {ARMORED}")),
        ("/tune", format!("tune fight_time:1h hits_to_die:9 {ARMORED}")),
        ("/enrage", format!("enrage timer:1m {ARMORED}")),
    ] {
        let label = format!("{label}, 33 phases");
        bench.show(50, &label, &format!("{question} {ENDLESS}"));
    }
    let dungeon = format!("fight dungeon:world_0 level:80 max_health_cap:1e12 {twenty}");
    bench.show(50, "/fight of 20, a dungeon", &dungeon);
}

/// `most` is what a party of four may cost.
fn rankings(bench: &Bench, server: &str, most: u32) {
    for (level, party) in [(25, YOUNG_PARTY), (80, PARTY)] {
        let label = format!("Ranking of {server}, four of level {level}");
        bench.show(most, &label, &format!("fight level:{level} {party}"));
    }
    let question = format!("fight level:80 {}", party_of_twenty());
    bench.show(50, &format!("Ranking of {server}, twenty"), &question);
    let question = format!("fight level:80 {ARMORED}");
    bench.show(50, &format!("Ranking of {server}, alone"), &question);
}

/// `most` is what a plan or `/gear` may cost.
fn advice(bench: &Bench, server: &str, most: u32) {
    let player = "sword_skill:35 armor_skill:27 weapon_level:30 armor_level:22";
    for (label, level) in [("near", 40), ("far", 70)] {
        let question = format!("fight boss:boss boss_level:{level} {player}");
        bench.show(most, &format!("A {label} plan, {server}"), &question);
    }
    for (label, player) in [(35, player), (80, "sword_skill:80 armor_skill:60")] {
        bench.show(most, &format!("/gear at {label}, {server}"), &format!("gear {player}"));
    }
    bench.show(50, &format!("A route from 1, {server}"), "xp sword_skill:1 target_level:100");
}

fn tunings(upload: &Path) {
    for (label, players) in [("plain", ""), ("with bonuses", BLEEDING)] {
        let about = format!("file:{} level:80 {players}", upload.display());
        let audit = || drop(black_box(ask(&format!("audit {about}")).text()));
        let goals = "dungeon:world_0 boss_level:80 fight_time:1h hits_to_die:6";
        let bench = Bench::synced(upload, (&audit, "audits"));
        bench.show(10, &format!("/tune, {label}"), &format!("tune {goals} {about}"));
    }
}

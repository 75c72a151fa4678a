//! An arena's waves.

use super::{KILL, as_advised, each, figure, server};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

/// Waves of so many standard mobs of level 20, and then the `more` entries.
fn arena(waves: &[usize], more: &str) -> Terminal {
    let mut list = String::new();
    for (index, count) in waves.iter().enumerate() {
        let wave = index + 1;
        list += &format!("- wave={wave}:spawnPoint=north:boss=rat.yml\n").repeat(*count);
    }
    let count = waves.len();
    let pit = format!(
        "arenaName: The Pit\nwaveCount: {count}\ndelayBetweenWaves: 7\nbossList:\n{list}{more}"
    );
    server(&[("customarenas/pit", pit), ("custombosses/rat", "name: Rat\nlevel: 20\n".into())])
}

#[test]
fn a_wave_adds_up_its_mobs_and_a_run_stops_before_the_first_unfair_one() {
    let terminal = arena(&[1, 10, 40, 1], "");
    let one = figure(&terminal.ok("fight boss:rat level:20"), "danger");
    let answer = terminal.ok("fight dungeon:pit level:20");
    // One is about a fifth of a health bar.
    assert_eq!(each(&answer, "rows", "verdict"), ["trivial", "fair", "hard", "trivial"]);
    assert_eq!(answer["verdict"], "hard");
    // Each wave waits 7 s, and each mob takes 2 s to reach.
    let run = 11.0 * (KILL + 2.0) + 2.0 * 7.0;
    assert_figures(
        &answer,
        &[
            ("danger", 40.0 * one),
            ("spawns", 52.0),
            ("xp_per_clear", 52.0 * 400.0),
            ("clear_seconds", 52.0 * KILL),
            ("total_seconds", 52.0 * (KILL + 2.0) + 4.0 * 7.0),
            ("xp_per_hour", 11.0 * 400.0 * 3600.0 / run),
        ],
    );
    assert_has(text(&answer), &["wave 2 of 4", "wave 3", "arena pit.yml"]);
    let ranking = terminal.ok("fight level:20");
    assert_has(text(&ranking), &["The Pit", "up to wave 2"]);
}

#[test]
fn an_arena_whose_first_wave_is_unfair_pays_nothing() {
    let answer = arena(&[40, 1, 1], "").ok("fight dungeon:pit level:20");
    assert_figures(&answer, &[("xp_per_hour", 0.0)]);
}

#[test]
fn mobs_of_another_plugin_are_said_to_be_left_out() {
    let mythic = "- wave=1:spawnPoint=north:boss=Lich:mythicMob=true:level=9\n";
    let answer = arena(&[1], mythic).ok("fight dungeon:pit level:20");
    assert_has(warning(&answer, "missing_file"), &["1 of its spawns"]);
}

#[test]
fn advice_makes_the_whole_wave_fair() {
    // Each of its mobs is trivial alone.
    let verdicts = as_advised(&arena(&[1, 30], ""), "fight dungeon:pit level:20", 1);
    assert_eq!(verdicts, ["fair"]);
}

//! Powers and scripts: the hardest hit, and what else matters.

use super::{audit_of, row, with_files};
use crate::terminal::{assert_figures, assert_has, text};

/// A fifth of a level 20 player's 58 HP.
const ORDINARY: f64 = 11.6;

fn script(event: &str, action: &str) -> String {
    format!("eliteScript:\n  Smash:\n    Events: [{event}]\n    Actions:\n    - {{{action}}}\n")
}

#[test]
fn the_hardest_hit_follows_each_actions_route() {
    let (hurt, hits) = ("EliteMobDamagedByPlayerEvent", "PlayerDamagedByEliteMobEvent");
    let on_player = "action: DAMAGE, Target: {targetType: DIRECT_TARGET}";
    for (lines, hardest) in [
        (script(hurt, &format!("{on_player}, multiplier: 2.5")), 2.5 * ORDINARY),
        (script(hurt, &format!("{on_player}, multiplier: 1~2")), 2.0 * ORDINARY),
        (script(hurt, "action: DAMAGE, target: NEARBY_PLAYERS, multiplier: 2"), 2.0 * ORDINARY),
        // The amount is not the damage, and the ceiling leaves 1 HP.
        (script(hurt, &format!("{on_player}, amount: 50")), ORDINARY),
        (script(hurt, &format!("{on_player}, multiplier: 9")), 57.0),
        (script(hurt, "action: DAMAGE, Target: {targetType: SELF}, multiplier: 3"), ORDINARY),
        // This one comes after the ceiling.
        (script(hits, "action: MODIFY_DAMAGE, multiplier: 9"), 9.0 * ORDINARY),
        (script(hits, "action: MODIFY_DAMAGE, multiplier: 9, wait: 1"), ORDINARY),
        (script(hurt, "action: MODIFY_DAMAGE, multiplier: 9"), ORDINARY),
        ("powers: [ender_dragon_shockwave.yml]".into(), 20.0),
        // Sixty hits of 1.
        ("powers: [flamethrower.yml]".into(), ORDINARY),
    ] {
        let audit = audit_of(&[("a.yml", &format!("level: 20\n{lines}"))], "");
        let hit = audit["rows"][0]["figures"]["hardest_hit"].as_f64().unwrap();
        assert!((hit - hardest).abs() < 1e-9, "{hit} for {lines}");
        assert_figures(&audit["rows"][0], &[("damage", ORDINARY)]);
    }
}

#[test]
fn repeats_count_as_far_as_the_invulnerability_window_lets_them_land() {
    let told = |timing: &str| {
        let action = format!("action: DAMAGE, target: NEARBY_PLAYERS, multiplier: 2, {timing}");
        let lines = script("EliteMobEnterCombatEvent", &action);
        let audit = audit_of(&[("a.yml", &format!("level: 20\n{lines}"))], "");
        audit["rows"][0]["powers"].as_str().unwrap().to_owned()
    };
    // The last of 40 hits comes 78 ticks after the first, and one lands every 10.
    assert_eq!(told("repeatEvery: 2, times: 40"), "Smash: a hit ×2, 8 times");
    assert_eq!(told("repeatEvery: 30, times: 4"), "Smash: a hit ×2, 4 times");
    assert_eq!(told("repeatEvery: 20"), "Smash: a hit ×2, over and over");
    assert_eq!(told("times: 5"), "Smash: a hit ×2");
}

#[test]
fn powers_stay_with_an_imported_boss_and_never_change_its_time() {
    let first = "level: 20
instanced: true
phases: [p2.yml:0.5]
powers:
- attack_weakness.yml
- flamethrower.lua
- own.lua
- {filename: invulnerability_arrow.yml, difficultyID: [2]}
- {filename: attack_fire.yml, difficultyID: [0, 1, 2]}
";
    let smash = script(
        "EliteMobEnterCombatEvent",
        "action: DAMAGE, multiplier: 3, Target: {targetType: ZONE_FULL}",
    );
    let terminal = with_files(&[
        ("d/custombosses/p1.yml", first),
        ("d/custombosses/p2.yml", "powers: [smash.yml]"),
        ("d/custombosses/plain.yml", "level: 20\ninstanced: true\nphases: [p3.yml:0.5]"),
        ("d/custombosses/p3.yml", "level: dynamic"),
        ("d/powers/smash.yml", &smash),
        ("d/powers/own.lua", "return {}"),
    ]);
    let told = [
        "immune to arrows on mythic",
        "weakens you",
        "flamethrower: up to 60 raw",
        "own.lua: not read",
        "sets you on fire.",
        "(Smash, phase 2)",
    ];
    terminal.ok("boss import file:d");
    let shown = terminal.ok("boss show name:p1");
    assert_figures(&shown, &[("hardest_hit", 3.0 * ORDINARY)]);
    assert_has(text(&shown), &told);
    let audit = terminal.ok("audit file:d");
    assert_has(row(&audit, "p1.yml")["powers"].as_str().unwrap(), &told[..4]);
    // Arrows land on the other difficulties.
    let seconds = |boss: &str| {
        terminal.ok(&format!("hits boss:{boss} weapon:bow"))["figures"]["seconds"].take()
    };
    assert_eq!(seconds("p1"), seconds("plain"));
}

#[test]
fn a_built_in_power_wins_over_an_old_file_of_its_name() {
    let old = script("EliteMobSpawnEvent", "action: DAMAGE, multiplier: 3, target: NEARBY_PLAYERS");
    let files = [
        ("custombosses/a.yml", "level: 20\npowers: [attack_fire.yml]"),
        ("powers/attack_fire.yml", &old),
    ];
    assert_figures(&audit_of(&files, "")["rows"][0], &[("hardest_hit", ORDINARY)]);
}

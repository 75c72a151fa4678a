//! `/tune`: multipliers for the fight that staff want.

use super::{row, with_files};
use crate::guide::ask;
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

#[test]
fn tuning_gives_the_cap_that_the_target_needs() {
    // At the two hits a second that a boss takes, 90 s is 180 hits of 46.67, on a base of 140 HP.
    let answer = ask("tune boss_level:30 fight_time:90s players:4 hits_to_die:4");
    assert_figures(
        &answer,
        &[
            ("health_multiplier", 180.0 * 46.67 / 140.0),
            ("damage_multiplier", 1.25),
            ("required_health_cap", 8401.0),
        ],
    );
    assert_has(text(&answer), &["damageMultiplier: 1.25", "max: 8401"]);
    assert_figures(
        &ask("tune boss_level:30 hits_to_kill:21"),
        &[("required_health_cap", f64::INFINITY)],
    );
}

#[test]
fn tuning_names_the_cap_that_keeps_a_target_out_of_reach() {
    assert_has(
        warning(&ask("tune boss_level:30 hits_to_die:1"), "one_shot_cap"),
        &["at least 2 hits"],
    );
    assert_has(
        Terminal::by_the_guide()
            .refusal("tune boss_level:30 hits_to_die:4 resistance:5", "hits_to_die"),
        &["Resistance"],
    );
    assert_has(
        Terminal::by_the_guide()
            .refusal("tune boss_level:30 level:1 weakness:4 hits_to_kill:1", "hits_to_kill"),
        &["low enough"],
    );
}

#[test]
fn a_snippet_is_tuned_for_the_mode_that_its_file_will_have() {
    let terminal = Terminal::by_the_guide();
    let tuned = terminal
        .ok("tune boss_level:20 hits_to_kill:30 mode:standard instanced:true standard_to_boss:0.5");
    assert_has(text(&tuned), &["normalized combat"]);
    terminal.write("a.yml", tuned["yaml"].as_str().unwrap());
    let audit = terminal.ok("audit file:a.yml standard_to_boss:0.5");
    assert_eq!(audit["rows"][0]["figures"]["hits_to_kill"].as_f64().unwrap().ceil(), 30.0);
}

#[test]
fn a_saved_boss_is_tuned_through_all_its_phases() {
    let terminal = with_files(&[
        ("d/p1.yml", "level: 20\nhealthMultiplier: 2\nphases: [p2.yml:0.5]"),
        ("d/p2.yml", "healthMultiplier: 6\ndamageMultiplier: 2"),
    ]);
    terminal.ok("boss import file:d");
    // Half of 2 and half of 6, at 3 hits each, is 12 hits. The second phase kills in 2.5.
    let tuned = terminal.ok("tune boss:p1 hits_to_kill:60 hits_to_die:5");
    let yaml = tuned["yaml"].as_str().unwrap();
    let (first, second) = yaml.split_once("# Phase 2: p2.yml").unwrap();
    assert_has(first, &["healthMultiplier: 10.0", "damageMultiplier: 0.5"]);
    assert_has(second, &["healthMultiplier: 30.0", "damageMultiplier: 1.0"]);
    terminal.write("d/p1.yml", format!("level: 20\nphases: [p2.yml:0.5]\n{first}"));
    terminal.write("d/p2.yml", second);
    let figures = [("seconds", 60.0 * 0.65), ("hits_to_die", 5.0)];
    assert_figures(row(&terminal.ok("audit file:d"), "p1.yml"), &figures);
}

#[test]
fn the_servers_two_multipliers_are_those_of_the_bosss_mode() {
    // An ordinary mob falls in 3 hits and kills in 5. Exactly half a hit is rounded down to 5.83,
    // six of which leave it a sliver of its 35 HP.
    let tuned = ask("tune server:true hits_to_kill:6 hits_to_die:10");
    let yaml = "normalizedDamageToEliteMultiplier: 0.501\nnormalizedDamageToPlayerMultiplier: 0.5";
    assert_eq!(tuned["yaml"], yaml);
    assert_figures(&tuned, &[("hits_to_kill", 6.0), ("hits_to_die", 10.0)]);
    // The one that is not asked for stays, and one at 0 can be raised.
    let options = "mode:standard standard_to_boss:1.5 standard_to_player:0";
    assert_eq!(
        ask(&format!("tune server:true hits_to_die:4 {options}"))["yaml"],
        "damageToEliteMobMultiplierV2: 1.5\ndamageToPlayerMultiplierV2: 1.25"
    );
}

#[test]
fn the_servers_multipliers_are_solved_for_an_uploaded_dungeon() {
    let king = format!(
        "level: 20\nhealthMultiplier: 10\ndamageMultiplier: 2\n{}",
        super::spawning("pit", 1)
    );
    let terminal = with_files(&[
        ("d/king.yml", &king),
        ("d/MobCombatSettings.yml", "normalizedDamageToPlayerMultiplier: 2.0"),
    ]);
    let tuned = terminal.ok("tune file:d server:true hits_to_kill:15 hits_to_die:5");
    assert_figures(
        &tuned,
        &[("hits_to_kill", 15.0), ("to_player", 0.5), ("to_player_before", 2.0)],
    );
    terminal.write("d/MobCombatSettings.yml", tuned["yaml"].as_str().unwrap());
    let figures = [("clear_seconds", 15.0 * 0.65), ("hits_to_die", 5.0)];
    assert_figures(&terminal.ok("audit file:d")["dungeons"][0], &figures);
}

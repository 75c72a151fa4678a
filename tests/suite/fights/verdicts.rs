//! `/fight`: the verdict, a party, and where to farm.

use serde_json::Value;

use super::{answer, assert_within, boss, figure};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

fn verdict(options: &str) -> Value {
    answer(&format!("fight {options}"))["verdict"].clone()
}

#[test]
fn the_guides_boss_gets_the_row_of_its_table_of_level_gaps() {
    let table = [(-10, "trivial"), (-5, "easy"), (0, "fair"), (5, "hard"), (10, "deadly")];
    for level in [15, 40, 90] {
        for (gap, expected) in table {
            let options =
                format!("boss:boss boss_level:{level} level:{} max_health_cap:1e12", level - gap);
            assert_eq!(verdict(&options), expected, "{options}");
            let shipped = super::as_shipped(&format!("fight {options}"));
            assert_eq!(shipped["verdict"], expected, "{options}");
        }
    }
}

#[test]
fn danger_is_the_health_bars_lost_if_every_attack_lands() {
    // 21 swings of 13 ticks, an attack every 2 s, and five hits to die.
    let alone = 21.0 * 0.65 / 2.0 / 5.0;
    let fight = |more: &str| answer(&format!("fight {} level:30 {more}", boss(30, 21)));
    assert_figures(&fight(""), &[("danger", alone)]);
    assert_has(text(&fight("")), &["fair for you", "some 7 times", "can take 4"]);
    assert_figures(&fight("boss_interval:1"), &[("danger", 2.0 * alone)]);
    assert_figures(&fight("normalized_to_player:2"), &[("danger", 2.0 * alone)]);
    // Four hit twice a second between them, and each takes a quarter of its attacks.
    assert_figures(&fight("players:4"), &[("danger", 21.0 * 0.5 / 2.0 / 5.0 / 4.0)]);
}

#[test]
fn the_verdict_follows_the_fight_and_not_the_gap_in_levels() {
    for (options, expected) in [
        ("boss:trash boss_level:30 level:30", "trivial"),
        ("boss_level:30 level:30 health_multiplier:500 damage_multiplier:4", "deadly"),
        ("boss_level:30 level:40 health_multiplier:400 damage_multiplier:7", "deadly"),
        ("boss_level:40 level:30 health_multiplier:0.3 damage_multiplier:0.01", "trivial"),
    ] {
        assert_eq!(verdict(&format!("{options} max_health_cap:1e12")), expected, "{options}");
    }
}

#[test]
fn two_hits_to_die_leave_no_room_for_a_slip() {
    // Each hit takes 60 %. The dangers are 0.2 and 2.0.
    assert_eq!(verdict(&format!("{} damage_multiplier:3", boss(30, 1))), "fair");
    assert_eq!(verdict(&format!("{} damage_multiplier:3", boss(30, 10))), "hard");
}

#[test]
fn a_power_that_can_kill_makes_a_fight_fair_and_is_named() {
    let terminal = Terminal::by_the_guide();
    // Its flames deal up to 120 HP, against the 58 of a level 20 player.
    let file =
        |health| format!("level: 20\nhealthMultiplier: {health}\npowers:\n- flame_pyre.yml\n");
    terminal.write("pack/long.yml", file(2.0));
    terminal.write("pack/brief.yml", file(0.5));
    terminal.ok("boss import file:pack");
    let long = terminal.ok("fight boss:long level:20");
    assert_eq!(long["verdict"], "fair");
    assert_has(text(&long), &["Its flame pyre can kill you"]);
    assert_eq!(terminal.ok("fight boss:brief level:20")["verdict"], "trivial");
}

#[test]
fn a_carried_friend_is_told_to_stay_back_and_changes_no_verdict() {
    let answer =
        answer("fight boss:boss boss_level:40 max_health_cap:1e9 party:\"level:43; level:10\"");
    assert_eq!(answer["verdict"], "fair");
    assert_has(text(&answer), &["sword 10 (#2) adds little damage", "should stay back"]);
}

#[test]
fn a_character_that_we_made_up_is_not_called_yours() {
    assert_has(text(&answer("fight boss:boss boss_level:30")), &["fair for a typical player"]);
    let gear = answer("gear boss_level:40");
    assert_has(text(&gear), &["Assumed: a level 40 player"]);
}

#[test]
fn a_weaker_party_that_is_faster_is_told_why() {
    let fight = |level| answer(&format!("fight boss:boss boss_level:20 players:4 level:{level}"));
    assert!(figure(&fight(14), "seconds") < figure(&fight(17), "seconds"));
    for level in [14, 17] {
        assert_has(text(&fight(level)), &["slip through"]);
    }
}

#[test]
fn a_hit_at_the_one_shot_cap_is_pointed_out_and_judged_by_the_two_hit_rule() {
    let options = "boss:world-boss boss_level:50 level:30";
    for command in ["fight", "hits"] {
        let answer = answer(&format!("{command} {options}"));
        assert_has(warning(&answer, "one_shot_cap"), &["leaves you 1 HP"]);
    }
    // Three swings take 1.95 s, in which it attacks once, for all but 1 HP. The danger is under 1.
    assert_eq!(verdict("boss_level:30 damage_multiplier:6"), "fair");
    // A shield takes four fifths off the capped hit, so two no longer kill.
    assert_eq!(verdict("boss_level:30 damage_multiplier:6 blocking:true"), "trivial");
    assert_eq!(verdict("boss_level:30 weapon:bow arrow_immune:true"), "deadly");
}

#[test]
fn a_boss_that_cannot_kill_is_trivial_and_leaves_nothing_to_pick() {
    let options = "boss_level:30 damage_multiplier:0";
    assert_eq!(verdict(options), "trivial");
    let picked = answer(&format!("bonuses {options} skill:armor"));
    assert_eq!(picked["picks"], serde_json::json!([]));
    assert_has(text(&picked), &["it cannot hurt you"]);
}

#[test]
fn the_fair_level_is_the_one_from_which_a_fight_stays_fair() {
    for player in [
        "crit_chance:30 bonuses:duelist expose_weakness fortify evasion",
        "weapon:axe weapon_level:20 boots:leather",
        "players:4 instanced:true damage_multiplier:7",
    ] {
        let options = format!("{} {player}", boss(60, 21));
        let level = figure(&answer(&format!("fight {options} level:5")), "fair_from_level");
        let is_fair = |level: f64| {
            let verdict = verdict(&format!("{options} level:{level}"));
            verdict != "hard" && verdict != "deadly"
        };
        assert!(is_fair(level) && !is_fair(level - 1.0), "{player}: {level}");
    }
    // This party is faster, and so safer, until its hits outgrow the window.
    for health in [30, 45, 60, 90] {
        let options =
            format!("boss_level:20 players:4 health_multiplier:{health} max_health_cap:1e9");
        let from = figure(&answer(&format!("fight {options} level:5")), "fair_from_level") as u32;
        let is_unfair = |level: &u32| {
            matches!(verdict(&format!("{options} level:{level}")).as_str(), Some("hard" | "deadly"))
        };
        assert_eq!((5..30).rev().find(is_unfair), Some(from - 1), "{options}");
    }
}

#[test]
fn a_party_has_a_row_for_each_member_and_a_timer() {
    // An axe and a bow take turns, so each round of 20 ticks deals 1.265 + 1. Thirteen leave
    // 0.56, which the axe takes.
    let party = "party:\"weapon:axe; weapon:bow armor_level:15\"";
    let ask = |timer: &str| answer(&format!("fight {} {party} timer:{timer}", boss(30, 30)));
    let answer = ask("13.5s");
    // Half the armor is a quarter less reduction: a hit is 30 % of their health.
    assert_figures(&answer, &[("seconds", 13.5), ("hits_to_die", 1.0 / 0.3)]);
    assert_within(figure(&answer["rows"][0], "damage_share"), 17.0 / 30.0, 1e-4);
    assert_within(figure(&answer["rows"][1], "damage_share"), 13.0 / 30.0, 1e-4);
    assert_figures(&answer["rows"][0], &[("hits_to_die", 5.0)]);
    assert_has(text(&answer), &["bow 30 (#2) can take 3"]);
    assert_eq!(answer["figures"]["beats_timer"], true);
    assert_eq!(ask("13s")["figures"]["beats_timer"], false);
}

#[test]
fn members_inherit_nothing_from_each_other_or_from_the_default_loadout() {
    let terminal = Terminal::by_the_guide();
    terminal.ok("loadout save name:main default:true level:40 armor_level:0");
    let answer = terminal.ok("fight boss_level:40 party:\"main; weapon:axe; main armor_level:40\"");
    let rows = answer["rows"].as_array().unwrap();
    for (row, hits) in rows.iter().zip([2.5, 5.0, 5.0]) {
        assert_figures(row, &[("hits_to_die", hits)]);
    }
    assert_eq!(rows[0]["name"], "main");
}

#[test]
fn a_party_past_its_limits_is_refused() {
    let terminal = Terminal::by_the_guide();
    let of = |size| format!("fight boss_level:30 party:\"{}\"", vec!["level:30"; size].join(";"));
    assert_eq!(terminal.ok(&of(20))["rows"].as_array().unwrap().len(), 20);
    assert_has(terminal.refusal(&of(21), "party"), &["1 to 20"]);
    let refusal = terminal.refusal("fight boss_level:30 party:\"level:3 mode:scaled\"", "party");
    assert_has(refusal, &["--mode", "same for everyone"]);
    assert_has(terminal.refusal("fight boss_level:30 party:nobody", "party"), &["nobody"]);
}

#[test]
fn every_kind_of_fight_has_a_chart() {
    let calculator = bossmath::Calculator::new("no-state");
    for options in [
        "boss:boss boss_level:30 crit_chance:30 timer:10s",
        "boss_level:30 weapon:bow arrow_immune:true",
    ] {
        let reply = calculator.ask(&format!("fight {options}"), bossmath::Language::French);
        assert!(reply.unwrap().chart_png().unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn a_one_hit_kill_has_no_chart() {
    let calculator = bossmath::Calculator::new("no-state");
    let reply = calculator.ask("fight boss_level:10 level:40", bossmath::Language::English);
    assert!(reply.unwrap().chart_png().is_none());
}

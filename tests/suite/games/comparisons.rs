//! `/compare` outside EliteMobs: the winner, what decides it, and where that turns.

use serde_json::Value;

use crate::terminal::{Terminal, ask, assert_figures, assert_has, text};

fn ranks(answer: &Value) -> Vec<f64> {
    let rows = answer["rows"].as_array().unwrap().iter();
    rows.map(|row| row["figures"]["rank"].as_f64().unwrap()).collect()
}

#[test]
fn density_overtakes_breach_at_the_height_that_the_wiki_gives() {
    for (target, height) in [("netherite", "5.3"), ("diamond", "4.2")] {
        let answer = ask(&format!("compare a:density b:breach target:{target} height:3"));
        assert_eq!(ranks(&answer), [2.0, 1.0]);
        let turn = answer["rows"][0]["figures"]["ahead_from"].as_f64().unwrap();
        assert_eq!(format!("{turn:.1}"), height);
        assert_has(text(&answer), &["decides it: Breach IV", "is ahead from"]);
    }
}

#[test]
fn with_no_height_the_shorter_lethal_fall_wins() {
    let answer =
        ask("compare a:Brèche IV b:densité V target:netherite target_protection:IV language:fr");
    assert_eq!(ranks(&answer), [2.0, 1.0]);
    assert_has(text(&answer), &["7,97 blocs", "17,04 blocs", "en dessous de 5,3 blocs"]);
    Terminal::new().refusal("compare a:\"density:5 height:9\" b:breach:4", "height");
}

#[test]
fn the_elemental_weapon_wins_once_crit_resistance_is_high_enough() {
    // 10,000 x (1 + (60 % - resistance) x 1.4) falls to 13,000.
    let answer = ask("compare atk:10000 a:\"crit_chance:60 crit_damage:140\" b:elemental_atk:3000");
    assert_eq!(ranks(&answer), [1.0, 2.0]);
    assert_figures(&answer["rows"][1], &[("ahead_from", 0.6 - 0.3 / 1.4)]);
    assert_has(text(&answer), &["decides it: criticals", "38.6% crit resistance"]);
}

const FIRE_OR_PLAIN: &str = "compare crit_chance:0 a:\"weapon_damage:12 fire:6\"";

#[test]
fn modpack_sets_rank_by_dps_on_the_target() {
    // Apothic armor keeps k = 10 / (10 + armor): 12k + 6 beats 20k once the armor is over 3.33.
    let answer = ask(&format!("{FIRE_OR_PLAIN} b:weapon_damage:20 armor_formula:apothic"));
    assert_eq!(ranks(&answer), [2.0, 1.0]);
    assert_figures(&answer["rows"][0], &[("ahead_from", 4.0)]);
    assert!(answer["rows"][0]["figures"]["effective_health"].is_null());
}

#[test]
fn a_lead_that_ends_is_not_given_as_endless() {
    // Vanilla armor stops 12 x (armor - 6) of one and 18 x max(armor / 5, armor - 9) of the other.
    let answer =
        ask(&format!("{FIRE_OR_PLAIN} b:weapon_damage:18 target_armor:20 armor_formula:vanilla"));
    assert_figures(&answer["rows"][1], &[("ahead_from", 9.0), ("ahead_below", 15.0)]);
}

#[test]
fn a_given_hit_adds_effective_health() {
    let answer = ask("compare damage:10 a:\"weapon_damage:9 dodge:50\" b:weapon_damage:10");
    assert_eq!(ranks(&answer), [2.0, 1.0]);
    assert_figures(&answer["rows"][0], &[("effective_health", 40.0)]);
    assert_has(text(&answer), &["lasts longest: 40 effective HP"]);

    // With no weapons it ranks them. 20 armor stops under half of any hit over 15.
    let answer = ask("compare damage:10 a:armor:20 b:dodge:50 armor_formula:vanilla");
    assert_eq!(ranks(&answer), [1.0, 2.0]);
    assert_figures(&answer["rows"][1], &[("ahead_from", 15.0)]);
}

#[test]
fn with_no_target_breach_is_judged_on_armor() {
    // The wiki's figures for netherite with Protection IV.
    let answer = ask("compare a:density b:breach");
    assert_has(text(&answer), &["netherite", "7.97", "17.04", "below 5.3 blocks"]);
    assert_eq!(ranks(&ask("compare a:density b:breach height:3")), [2.0, 1.0]);
    let unarmored = ask("compare a:density b:breach height:3 target:player");
    assert_eq!(ranks(&unarmored), [1.0, 2.0]);
}

#[test]
fn armor_sets_are_asked_for_a_hit_and_not_for_a_weapon() {
    for shared in ["", "weapon_damage:8 "] {
        let question = format!("compare {shared}a:\"armor:20 toughness:8\" b:dodge:50");
        Terminal::new().refusal(&question, "damage");
    }
}

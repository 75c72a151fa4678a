//! `/bonuses`, against trying every set by hand.

use serde_json::Value;

use super::{answer, boss, figure};
use crate::terminal::{assert_figures, assert_has, text};

fn keys(answer: &Value) -> Vec<&str> {
    let rows = answer["rows"].as_array().unwrap().iter();
    rows.map(|row| row["name"].as_str().unwrap()).collect()
}

fn picks(answer: &Value) -> String {
    let picks = answer["picks"].as_array().unwrap().iter();
    let keys: Vec<&str> = picks.map(|key| key.as_str().unwrap()).collect();
    keys.join(" ")
}

fn sets_of_three(keys: &[&str]) -> Vec<[String; 3]> {
    let mut sets = Vec::new();
    for (i, a) in keys.iter().enumerate() {
        for (j, b) in keys.iter().enumerate().skip(i + 1) {
            sets.extend(keys[j + 1..].iter().map(|c| [a, b, c].map(|it| (*it).to_owned())));
        }
    }
    sets
}

#[test]
fn no_set_kills_faster_than_the_pick() {
    for (weapon, level) in [("axe", 80), ("mace", 30), ("hoe", 30)] {
        let options = format!("{} weapon:{weapon} crit_chance:20", boss(level, 90));
        let picked = answer(&format!("bonuses {options}"));
        let seconds = |set: &str| {
            let answer = answer(&format!("hits {options} bonuses:{set}"));
            figure(&answer, "seconds")
        };
        let best = seconds(&picks(&picked));
        let expected = [("seconds", best), ("seconds_without", seconds("none"))];
        assert_figures(&picked, &expected);
        for set in sets_of_three(&keys(&picked)) {
            assert!(seconds(&set.join(" ")) > 0.99 * best, "{set:?}");
        }
    }
}

#[test]
fn no_set_in_any_order_outlasts_the_armor_pick() {
    let options = "boss:boss boss_level:50";
    let picked = answer(&format!("bonuses {options} skill:armor"));
    let hits = |set: &str| {
        let answer = answer(&format!("boss-damage {options} bonuses:{set}"));
        figure(&answer, "fight_hits")
    };
    let best = hits(&picks(&picked));
    let expected = [("hits_to_die", best), ("hits_to_die_without", 5.0 / 1.4)];
    assert_figures(&picked, &expected);
    assert_eq!(keys(&picked).len(), 8);
    for [a, b, c] in sets_of_three(&keys(&picked)) {
        for order in [format!("{a} {b} {c}"), format!("{c} {a} {b}")] {
            assert!(hits(&order) < 1.015 * best, "{order}");
        }
    }
}

#[test]
fn executioner_is_worth_more_than_devastating_blow() {
    // At level 60, 40 % of the boss goes at 1.88 a hit: 1 / (0.6 + 0.4 / 1.88) is +23 %.
    // Devastating Blow adds 110 % to a sixth of the swings: +18 %.
    let answer = answer(&format!("bonuses {} weapon:axe", boss(60, 600)));
    assert_has(
        text(&answer),
        &["Executioner +23%: +88% damage", "Devastating Blow +18%", "At skill 75: Timber"],
    );
}

#[test]
fn a_bonus_that_would_slow_the_kill_is_left_out() {
    // Overdraw adds 17.5 % to an arrow that takes half as long again.
    let options = "weapon:bow situation:I hold my draw";
    let answer = answer(&format!("bonuses {} {options}", boss(25, 90)));
    assert!(keys(&answer).contains(&"overdraw"));
    assert!(!picks(&answer).contains("overdraw"));
}

#[test]
fn a_player_with_nothing_unlocked_is_told_when_that_changes() {
    let answer = answer("bonuses level:9");
    assert_eq!(picks(&answer), "");
    assert_has(text(&answer), &["No bonus to pick", "At skill 10: Lacerate"]);
}

//! Advice has been tried: once taken, it has the effect that it claimed.

use proptest::prelude::{Strategy, prop_assert, proptest};
use proptest::sample::{select, subsequence};
use serde_json::Value;

use super::{answer, as_shipped, assert_within, config, figure};
use crate::terminal::{assert_has, text};

type Options = Vec<(String, String)>;

fn ask(command: &str, options: &Options) -> Value {
    let pairs = options.iter().map(|(name, text)| format!(" {name}:\"{text}\""));
    as_shipped(&format!("{command}{}", pairs.collect::<String>()))
}

fn with(options: &Options, name: &str, text: impl ToString) -> Options {
    let others = options.iter().filter(|(other, _)| other != name).cloned();
    others.chain([(name.to_owned(), text.to_string())]).collect()
}

fn taking(options: &Options, advice: &Value) -> Options {
    let changes = advice["options"].as_object().unwrap().iter();
    changes.fold(options.clone(), |all, (name, text)| with(&all, name, text.as_str().unwrap()))
}

fn rank(answer: &Value) -> usize {
    let verdicts = ["trivial", "easy", "fair", "hard", "deadly"];
    verdicts.iter().position(|it| answer["verdict"] == *it).unwrap()
}

/// A player near a boss's level, described in any of the ways that people use.
fn fights() -> impl Strategy<Value = Options> {
    (25..70u32, 0..12u32, 1..25u32, 0.5..2.5f64).prop_flat_map(|(boss, behind, health, damage)| {
        let (level, low) = (boss - behind, boss - behind - 6);
        let fixed = format!("health_multiplier:{health} damage_multiplier:{damage:.2} max_health_cap:1e12");
        let others = format!(
            "weapon_level:{low} boots:iron gear_score:{low} armor_material:diamond protection:2 \
             sharpness:3 critical_strikes:2 vanilla_weapon:true bonuses:fortify,duelist instanced:true plugin_version:10.8 combat_level:{}", level - 5
        );
        let others: Vec<String> = others.split_whitespace().map(str::to_owned).collect();
        let against = [format!("boss_level:{boss}"), format!("boss_level:{boss} mode:scaled"), "boss:boss".to_owned()];
        let weapons = ["weapon:sword", "weapon:axe", "weapon:hoe", "weapon:bow arrow_immune:true"];
        let skills = [format!("level:{level}"), format!("level:{level} armor_skill:{low}"), format!("weapon_skill:{level} armor_skill:{low}"), format!("weapon_skill:{level} mace_skill:{low}")];
        (select(skills.to_vec()), select(against.to_vec()), select(weapons.to_vec()), subsequence(others, 0..5)).prop_map(move |(skills, against, weapon, others)| {
            let all = format!("{skills} {fixed} {against} {weapon} {}", others.join(" "));
            let pairs = all.split_whitespace().map(|pair| pair.split_once(':').unwrap());
            pairs.map(|(name, text)| (name.to_owned(), text.to_owned())).collect()
        })
    })
}

fn parties() -> impl Strategy<Value = Options> {
    let members = [
        "axe",
        "level:18",
        "bow armor_level:15",
        "gear_score:20 crit_chance:20",
        "weapon_skill:30 armor_skill:22",
    ];
    (fights(), subsequence(members.to_vec(), 0..3)).prop_map(|(fight, members)| {
        match members.len() {
            0 => fight,
            _ => with(&fight, "party", members.join("; ")),
        }
    })
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn more_health_or_damage_never_gives_an_easier_verdict(
        options in parties(),
        name in select(&["health_multiplier", "damage_multiplier"][..]),
        (less, times) in (0.2..8.0f64, 1.05..3.0f64),
    ) {
        let at = |multiplier: f64| rank(&ask("fight", &with(&options, name, multiplier)));
        prop_assert!(at(less * times) >= at(less));
    }

    #[test]
    fn the_advice_of_a_fight_makes_it_fair(options in parties()) {
        let asked = ask("fight", &options);
        let advice = asked["advice"].as_array().unwrap();
        let says_why_not = text(&asked).contains("out of reach");
        prop_assert!((rank(&asked) > 2) == (!advice.is_empty() || says_why_not));
        for each in advice {
            prop_assert!(rank(&ask("fight", &taking(&options, each))) <= 2, "{each}");
        }
    }
}

proptest! {
    #![proptest_config(config(20))]

    #[test]
    fn each_step_of_gear_gains_what_it_claims(options in fights()) {
        let both = |options: &Options| {
            let fight = ask("fight", options);
            [figure(&ask("hits", options), "dps"), figure(&fight, "hits_to_die"), figure(&fight, "danger")]
        };
        let before = both(&options);
        for step in ask("gear", &options)["advice"].as_array().unwrap() {
            let (after, claimed) = (both(&taking(&options, step)), 1.0 + figure(step, "change"));
            let is_gained = |index: usize| (after[index] / before[index] / claimed - 1.0).abs() < 1e-6;
            prop_assert!(is_gained(0) || is_gained(1), "{step}: {before:?} to {after:?}");
            prop_assert!((after[2] / figure(step, "danger") - 1.0).abs() < 1e-6 || after[2].is_infinite(), "{step}");
        }
    }

    #[test]
    fn the_bonuses_picked_give_the_time_claimed(options in fights()) {
        let picked = ask("bonuses", &options);
        let keys: Vec<&str> = picked["picks"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
        let hits = ask("hits", &with(&options, "bonuses", if keys.is_empty() { "none".to_owned() } else { keys.join(" ") }));
        prop_assert!(figure(&hits, "seconds") == figure(&picked, "seconds"));
    }
}

#[test]
fn a_sliver_of_health_does_not_decide_a_comparison() {
    let compared = answer("compare a:sharpness:1 b:crit_chance:40 boss_level:25");
    assert_has(compared["title"].as_str().unwrap(), &["B ("]);
    let [a, b] = [0, 1].map(|row| figure(&compared["rows"][row], "dps"));
    assert_within(b / a, 1.2 / 1.025, 1e-3);
    let servers = answer("compare a:normalized_to_boss:2 b:normalized_to_boss:1 boss_level:25");
    assert_has(text(&servers), &["the server's multiplier"]);
    let labels = answer("compare a:\"axe sharpness:1\" b:\"axe sharpness:4\" level:25");
    assert_has(text(&labels), &["B (Sharpness and Power 4) wins", "typical level 25 boss"]);
}

#[test]
fn a_free_slot_is_called_free() {
    // At skill 25 an axe also has Stagger, which does nothing, and Wound, whose pulses its own
    // swings cut off.
    let picked = answer("bonuses level:25 weapon:axe");
    let title = "Best bonuses (axe): Executioner, Devastating Blow";
    assert_eq!(picked["title"], title);
    assert_eq!(picked["picks"].as_array().unwrap().len(), 3);
    assert_has(text(&picked), &["One slot is free"]);
}

//! Each hit against our formulas, and what the answer makes of it.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::json;

use super::plugin::{Fight, MATCHED};
use super::{assert_hits, audit, codes};
use crate::terminal::{assert_figures, assert_has, text, warning};

#[test]
fn the_guides_examples_agree_and_show_the_players_numbers() {
    // The guide: an axe deals 29.51, and Protection IV leaves 12.69 of a hit.
    let fight = Fight { speed: 1.0, is_burst: true, gear_score: 25.0 + 4.0 / 3.0, ..MATCHED };
    let answer = audit(fight.exchange());
    assert_hits(&answer, [1, 1, 2]);
    assert_eq!(codes(&answer), [""; 0]);
    assert_figures(&answer["rows"][0], &[("damage_dealt", 29.51), ("damage_taken", 12.69)]);
    let found = json!({
        "weapon_skill": 25, "weapon_level": 25, "sharpness": 0, "armor_skill": 25, "gear_score": 26.33,
        "normalized_to_boss": 1.0, "normalized_to_player": 1.0,
    });
    assert_eq!(answer["found"], found);
}

#[test]
fn the_printed_digits_never_make_a_right_hit_differ() {
    let weapons =
        [(1.6, false), (0.9, true), (0.6, true), (4.0, false), (1.0 / 1.15, false), (1.643, false)];
    let server = (1..110_u32, 0..3_usize, 0.05..40.0, 0.05..4.0, 0.05..3.0, 0.05..3.0);
    let attack =
        (1..110_u32, 0.0..110.0, 0..20_u32, 0..weapons.len(), 1..40_u32, 0..5_u32, 0.1..1.0);
    let defence = (1..110_u32, 0.0..120.0, 0.0..20.0, any::<[bool; 3]>(), 0..8_u32);
    let fights = (server, attack, defence).prop_map(|(server, attack, defence)| Fight {
        level: server.0.into(),
        path: ["NORMALIZED", "SCALED", "DEFAULT (V2)"][server.1],
        health_multiplier: server.2,
        damage_multiplier: server.3,
        to_boss: server.4,
        to_player: server.5,
        weapon_skill: attack.0.into(),
        weapon_level: attack.1,
        sharpness: attack.2.into(),
        speed: if attack.5 == 0 { 1.6 } else { weapons[attack.3].0 },
        is_burst: weapons[attack.3].1,
        ticks: attack.4.into(),
        velocity: (attack.5 == 0).then_some(attack.6),
        is_sweep: attack.5 == 1,
        recharge_speed: (attack.5 == 2).then_some(1.0 + attack.6),
        modifier: 2.0 * attack.6,
        armor_skill: defence.0.into(),
        gear_score: defence.1,
        extra_health: defence.2,
        is_critical: defence.3[0],
        is_blocking: defence.3[1],
        mob: if defence.3[2] { "CREEPER" } else { "HUSK" },
        falloff: if defence.3[2] { attack.6 } else { 1.0 },
        potions: 0.2 * f64::from(defence.4),
        ..MATCHED
    });
    let mut runner =
        TestRunner::new(ProptestConfig { rng_seed: RngSeed::Fixed(20), ..Default::default() });
    let log: String =
        (0..500).map(|_| fights.new_tree(&mut runner).unwrap().current().exchange()).collect();
    assert_hits(&audit(log), [500, 500, 1000]);
}

#[test]
fn the_first_figure_that_differs_is_named_with_both_values() {
    let early = Fight { ticks: 5.0, ..MATCHED }.exchange();
    let scaled = Fight { path: "SCALED", ..MATCHED }.exchange();
    let (plain, blocked) = (MATCHED.exchange(), Fight { is_blocking: true, ..MATCHED }.exchange());
    let (arrow, critical) =
        (Fight { velocity: Some(1.0), ..MATCHED }, Fight { is_critical: true, ..MATCHED });
    let (arrow, critical) = (arrow.exchange(), critical.exchange());
    // The right figures are the guide's: 70 ÷ 3 dealt, 68 ÷ 5 taken, and 5 ticks of a sword's 12.5.
    for (log, label, right, wrong, direction, factor) in [
        (&plain, "mobLv-in-formula=", "25", 27.0, "dealt", "level"),
        (&plain, "] = ", "23.33", 25.0, "dealt", "base"),
        (&arrow, "speed factor = ", "1.000", 1.1, "dealt", "speed"),
        (&plain, "mobLv)/7.5) = ", "1.000", 1.01, "dealt", "skill"),
        (&plain, "Weapon adjustment = ", "1.000", 0.99, "dealt", "weapon"),
        (&early, "cooldown = ", "0.400", 0.33, "dealt", "charge"),
        (&plain, "Sweep multiplier = ", "1.000", 0.25, "dealt", "sweep"),
        (&plain, "Equipment enchantment multiplier = ", "1.000", 1.01, "dealt", "sharpness"),
        (&plain, "formulaDamage () = ", "23.33", 23.5, "dealt", "formula"),
        (&scaled, "rescaledDamage = ", "23.33", 23.5, "dealt", "rescale"),
        (&critical, "entering: ", "34.99", 46.66, "dealt", "multipliers"),
        (&plain, "5.0 = ", "13.60", 17.0, "taken", "base"),
        (&plain, "25)/7.5) = ", "1.000", 1.01, "taken", "skill"),
        (&plain, "Gear adjustment = ", "1.000", 1.01, "taken", "gear"),
        (&plain, "scaledDamage = ", "13.60", 13.5, "taken", "formula"),
        (&plain, "product = ", "13.60", 13.7, "taken", "multipliers"),
        (&plain, "final = ", "13.60", 12.0, "taken", "ceiling"),
        (&blocked, "0.80): ", "2.72", 6.8, "taken", "shield"),
    ] {
        let written = format!("{label}{right}");
        assert!(log.contains(&written), "{written}");
        let decimals = right.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let answer = audit(log.replacen(&written, &format!("{label}{wrong:.decimals$}"), 1));
        assert_hits(&answer, [1, 1, 1]);
        let found = &answer["differences"][0];
        assert_eq!([&found["direction"], &found["factor"]], [direction, factor]);
        assert_figures(found, &[("logged", wrong)]);
        let ours = found["figures"]["ours"].as_f64().unwrap();
        assert!((ours - right.parse::<f64>().unwrap()).abs() < 0.006, "{factor}: {ours}");
        assert_has(warning(&answer, "formula_differs"), &[&wrong.to_string()]);
    }
}

#[test]
fn the_weightiest_causes_come_first() {
    // Fifteen levels are ×4, armor at half the mob's level ×1.5, and a weapon at half of it ×0.75.
    let fight = Fight {
        level: 40.0,
        health_multiplier: 1.0,
        gear_score: 20.0,
        weapon_level: 20.0,
        damage_multiplier: 1.2,
        to_player: 0.5,
        ..MATCHED
    };
    assert_has(
        text(&audit(fight.exchange())),
        &[
            "Took 1 hit of 48.96, from a base of 13.6. Raised by the level gap ×4, armor below the mob's \
             level ×1.5, the boss's multiplier ×1.2; lowered by the server's multiplier ×0.5.",
            "Lowered by the level gap ×0.25, a weapon below the mob's level ×0.75.",
        ],
    );
}

#[test]
fn players_and_mobs_are_kept_apart_when_their_lines_cross() {
    let sam = Fight {
        player: "Sam_2",
        mob: "WITHER_SKELETON",
        weapon_skill: 40.0,
        sharpness: 5.0,
        ..MATCHED
    };
    let (alex, sam) = (MATCHED.exchange(), sam.exchange());
    let crossed: String =
        alex.lines().zip(sam.lines()).map(|(a, b)| format!("{a}\n{b}\n")).collect();
    let tougher = Fight { damage_multiplier: 2.0, ..MATCHED };
    let answer = audit(crossed + &tougher.taken() + &MATCHED.taken());
    assert_hits(&answer, [2, 4, 6]);
    let rows = answer["rows"].as_array().unwrap();
    let names: Vec<_> = rows.iter().map(|row| [&row["player"], &row["mob"]]).collect();
    assert_eq!(names, [["Alex", "HUSK"], ["Sam_2", "WITHER_SKELETON"], ["Alex", "HUSK"]]);
    assert_figures(
        &rows[1],
        &[("weapon_skill", 40.0), ("sharpness", 5.0), ("damage_dealt", 105.0)],
    );
    assert_figures(&rows[2], &[("damage_taken", 27.2)]);
    assert_eq!(answer["found"]["weapon_skill"], 25);
}

#[test]
fn a_hit_inside_another_and_a_cancelled_one_leave_the_rest_whole() {
    let hit = MATCHED.dealt().0;
    let line_of = |label: &str| hit[..hit.find(label).unwrap()].rfind('\n').unwrap() + 1;
    let (before_bonuses, rest) = hit.split_at(line_of("DAMAGE APPLIED"));
    // Side damage has no formula, and is dealt while the bonuses of the main hit run.
    let side =
        hit[line_of("EM DAMAGE")..].replace("NORMALIZED", "CUSTOM/BYPASS").replace("HUSK", "STRAY");
    let cancelled = format!("{before_bonuses}[EM-Debug:Alex] Event cancelled by a listener\n");
    let answer = audit([before_bonuses, &side, rest, &cancelled, &MATCHED.taken()].concat());
    assert_hits(&answer, [3, 1, 3]);
    assert_figures(&answer, &[("hits_unchecked", 1.0)]);
    assert_eq!(codes(&answer), [""; 0]);
}

#[test]
fn raw_damage_is_not_put_down_to_the_formula() {
    let raw = MATCHED.taken().replace("bypass=false", "bypass=true → raw event damage = 40.00");
    let answer = audit(raw.replace("YOU: 13.60", "YOU: 40.00") + &MATCHED.taken());
    assert_has(text(&answer), &["Took 1 hit of 13.6, from", "Took 1 hit of 40, raw"]);
}

//! The bonuses that 10.9 changes. Advanced Combat is off, so a matched player dies in five hits.

use serde_json::Value;

use crate::fights::{answer, assert_within, boss, figure};

/// Under 10.8, then under 10.9.
fn both(question: &str) -> [Value; 2] {
    ["10.8", "10.9"].map(|it| {
        answer(&format!(
            "{question} advanced_combat:false attribute_scaling:false plugin_version:{it}"
        ))
    })
}

#[track_caller]
fn gives(question: &str, name: &str, expected: [f64; 2], share: f64) {
    for (answer, expected) in both(question).iter().zip(expected) {
        assert_within(figure(answer, name), expected, share);
    }
}

#[test]
fn stagger_concussion_and_suppressing_fire_weaken_the_boss() {
    // Each row has the level of Weakness at skill 60, and the chance that no proc covers an attack.
    for (options, level, uncovered) in [
        // 22 % a swing, for 46 ticks, which hold 2.3 swings.
        ("weapon:axe bonuses:stagger", 2.0, 0.78 * 0.78 * (1.0 - 0.3 * 0.22)),
        // 27 % for 60 ticks, and 32 % for 80.
        ("weapon:mace ticks:60 bonuses:concussion", 3.0, 0.73),
        ("weapon:crossbow ticks:40 bonuses:suppressing_fire", 3.0, 0.68 * 0.68),
    ] {
        let left = 1.0 - 0.2 * level * (1.0 - uncovered);
        let question = format!("boss-damage boss_level:60 damage_multiplier:0.05 {options}");
        gives(&question, "fight_hits", [100.0, 100.0 / left], 0.015);
        gives(&question, "best_hits", [100.0, 100.0 / (1.0 - 0.2 * level)], 1e-9);
    }
}

#[test]
fn a_stronger_weakness_is_not_added_to() {
    let question = "boss-damage boss_level:60 weapon:axe bonuses:stagger boss_weakness:3";
    gives(question, "fight_hits", [12.5, 12.5], 1e-9);
}

#[test]
fn deaths_embrace_leaves_a_tenth_and_adds_to_every_hoe_hit() {
    // Each hit is 30 %. The fourth is cancelled, and the fifth finds 20 % left, or 10 %.
    let options = "weapon:hoe bonuses:deaths_embrace";
    let question = format!("boss-damage boss_level:80 damage_multiplier:1.5 {options}");
    gives(&question, "fight_hits", [4.0 + 2.0 / 3.0, 4.0 + 1.0 / 3.0], 1e-9);
    // A third of 2,048 HP times 0.4, then 5 % and 8 % more. It takes 22.5 hits, or 19.9.
    gives(&format!("hits boss_level:80 {options}"), "damage", [273.07, 273.07 * 1.13], 1e-9);
    gives(&format!("hits {} {options}", boss(80, 9)), "fight_hits", [23.0, 20.0], 1e-9);
}

#[test]
fn deaths_embrace_waits_120_seconds_less_four_tenths_of_the_skill() {
    // At skill 80 that is 88 s. A player whom it saves from every hit never dies.
    let lasts = |interval| {
        let options = "weapon:hoe bonuses:deaths_embrace damage_multiplier:1.5";
        let [_, new] =
            both(&format!("boss-damage boss_level:80 {options} boss_interval:{interval}"));
        figure(&new, "fight_hits")
    };
    assert_within(lasts(87), 4.0 + 1.0 / 3.0, 1e-9);
    assert_eq!(lasts(88), f64::INFINITY);
}

#[test]
fn second_wind_comes_too_late_for_a_lethal_hit() {
    // Hits of 60 %: the heal of 40 % gets a player through the second with 20 %, or not at all.
    let question =
        |hit| format!("boss-damage boss_level:50 bonuses:second_wind damage_multiplier:{hit}");
    gives(&question(3), "fight_hits", [2.0 + 1.0 / 3.0, 1.0 + 2.0 / 3.0], 1e-9);
    // Hits of 20 % leave room for the heal either way.
    gives(&question(1), "fight_hits", [7.0, 7.0], 1e-9);
}

#[test]
fn steady_aim_triples_and_reap_what_you_sow_grows_with_the_wound() {
    // At level 50, Steady Aim is 40 % of a bolt that is a thirtieth of the boss.
    let aim = format!("hits {} weapon:crossbow bonuses:steady_aim situation:still", boss(50, 30));
    gives(&aim, "fight_hits", [(30.0_f64 / 1.4).ceil(), (30.0_f64 / 2.2).ceil()], 1e-9);
    // Reap is 100 %, times 2 − 2 × 0.25. A hoe deals 0.4 of a sword's hit.
    let reap =
        format!("hits {} weapon:hoe bonuses:reap_what_you_sow situation:wounded", boss(50, 31));
    gives(&reap, "fight_hits", [(31.0_f64 / 0.8).ceil(), 31.0], 1e-9);
}

#[test]
fn each_block_arms_riposte_anew() {
    // Swings come every 200 ticks and blocks every 50, so the first block after a swing arms it and
    // the next is 50 ticks later. Under 10.8 that one is ignored, and the third arms it again, at 100.
    // The fourth, at 150, is ignored too, which leaves 100 ticks to the swing, where 60 are allowed.
    let options = "bonuses:riposte situation:block ticks:200 boss_interval:2.5";
    let [old, new] = both(&format!("hits {} {options}", boss(100, 30)));
    assert_eq!(figure(&old, "fight_hits"), 30.0);
    // Under 10.9 the block at 150 counts, and every swing but the first deals 2.83.
    assert_eq!(figure(&new, "fight_hits"), 1.0 + (29.0_f64 / 2.83).ceil());
}

#[test]
fn overdraw_counts_on_every_long_draw() {
    // 25 % more on an arrow every 30 ticks: 31 hits' worth takes 25.
    let question =
        format!("hits {} weapon:bow bonuses:overdraw situation:long_draws", boss(50, 31));
    gives(&question, "seconds", [37.5, 37.5], 1e-9);
}

#[test]
fn extra_arrows_share_the_critical_of_the_hit_that_fired_them() {
    // The first bolt calls 15 arrows of 0.2 each, and the boss has 5.7 bolts' worth of health. The
    // next bolt is 50 s away. With one roll for all, 6 are dealt four times in ten, and 4 otherwise.
    let options =
        "weapon:crossbow bonuses:arrow_rain situation:boss_stays_put crit_chance:40 ticks:1000";
    let boss =
        "boss_level:100 health_multiplier:1.9 max_health_cap:1e12 invulnerability_window:false";
    let [old, new] = both(&format!("hits {boss} {options}"));
    assert_within(figure(&new, "fight_hits"), 0.4 + 0.6 * 2.0, 0.02);
    // With a roll each, 5.7 takes a critical bolt and 12 critical arrows: under once in a thousand.
    assert_within(figure(&old, "fight_hits"), 2.0, 0.01);
}

//! `/origin`.

use crate::terminal::{ask, assert_figures, assert_has, gives, text, warning};

#[test]
fn origin_presets_and_debuffs() {
    gives(
        "origin atk:1000 damage_bonus:100 debuffs:King, Blessure profonde",
        &[("normal_hit", 2450.0), ("debuff_gain", 0.225)],
    );
    gives(
        "origin atk:1000 target:golem defense:1000 defense_constant:1800 distance:700",
        &[("normal_hit", 250.0)],
    );
    gives(
        "origin atk:1000 target:taranis crit_chance:100 crit_damage:200",
        &[("critical_hit", 1000.0)],
    );
    gives("origin atk:1000 target:elite crit_chance:60", &[("effective_chance", 0.45)]);
    let daisy = ask("origin atk:1000 target:elite crit_chance:100 debuffs:daisy");
    assert_figures(&daisy, &[("effective_chance", 1.0)]);
    assert_has(warning(&daisy, "suspected_crit_cap"), &["90%"]);
}

#[test]
fn what_holds_a_hit_back_is_pointed_out() {
    for (options, code, named) in [
        ("target:taranis crit_chance:50 crit_damage:200", "crit_floor", "222.4%"),
        ("distance:700", "distance", "×0.5"),
        ("target:golem", "no_effect", "--defense"),
        ("skill:2.5", "read_as", "2.5%"),
    ] {
        assert_has(warning(&ask(&format!("origin atk:1000 {options}")), code), &[named]);
    }
}

#[test]
fn atk_percent_is_weighed_against_criticals() {
    // 1,000 x 1.25 x 1.2, with criticals worth 1 + 0.5 x 1.4.
    let answer = ask(
        "origin atk:1000 atk_bonus:25 potential:20 crit_chance:60 crit_damage:140 target_health:10k",
    );
    assert_figures(&answer, &[("average_hit", 2550.0), ("whole_hits", 4.0)]);
    // 1.35 / 1.25, 1.84 / 1.7 and 1.75 / 1.7.
    assert_has(text(&answer), &["ATK % +8%", "chance +8.2%", "damage +2.9%"]);
}

#[test]
fn what_is_unknown_is_not_passed_off_as_known() {
    let hero = "origin atk:18000 crit_chance:35 crit_damage:100 target:taranis";
    assert_has(text(&ask(hero)), &["before defence", "ATK % gives at most +10%"]);
    assert!(!text(&ask(&format!("{hero} defense:5000"))).contains("before defence"));
}

//! The other games' rules that no case covers. Each figure is worked out from its rule.

use crate::terminal::{ask, assert_figures, assert_has, gives, text, warning};

const NEVER: f64 = f64::INFINITY;

#[test]
fn the_mace_against_special_targets() {
    gives(
        "mace height:20 target:ender_dragon_body",
        &[("damage_taken", 16.0)],
    );
    gives("mace absorption:16", &[("lethal_height", 6.0)]);
    gives("mace target_resistance:5", &[("lethal_height", NEVER)]);
    gives("mace height:10 weakness:2", &[("raw_damage", 0.0)]);
    gives(
        "mace height:10 ticks:16",
        &[("raw_damage", 6.0 * (0.2 + 0.8 * 0.495 * 0.495) + 24.0)],
    );
    gives(
        "mace height:30 feather_falling:4 wind_burst:2",
        &[("miss_damage", 27.0 * 0.52), ("wind_burst_height", 16.0)],
    );
}

#[test]
fn the_mace_says_where_breach_wins_and_what_the_other_rule_gives() {
    let answer = ask("mace height:20 target:netherite");
    assert_has(text(&answer), &["below 5.3 blocks", "43 raw", "EliteMobs"]);
    assert_eq!(answer["rows"].as_array().unwrap().len(), 7);
    assert_figures(
        &answer["rows"][3],
        &[
            ("height", 20.0),
            ("no_density", 60.0),
            ("density_5", 135.0),
            ("after_netherite", 60.0 * 0.68 * 0.36),
        ],
    );
}

#[test]
fn crit_says_which_stat_pays_better() {
    assert_has(
        text(&ask(
            "crit game:apotheosis crit_chance:10 crit_multiplier:3",
        )),
        &["More chance"],
    );
    assert_has(
        text(&ask("crit game:origin crit_chance:90 crit_damage:20")),
        &["More crit damage"],
    );
    assert_has(
        warning(&ask("crit game:apotheosis crit_chance:400"), "crit_cap"),
        &["300%"],
    );
    assert_has(
        warning(&ask("crit crit_chance:20 crit_damage:50"), "no_effect"),
        &["Origin"],
    );
}

#[test]
fn modpack_defences_combine() {
    let answer = ask(
        "modpack defense damage:10 health:40 armor:100 evasion_points:20 block_points:20 dodge:50 origin:athena",
    );
    assert_figures(
        &answer,
        &[
            ("avoid_chance", 0.82),
            ("damage_taken", 1.5),
            ("effective_health", 40.0 / 0.15 / 0.18),
        ],
    );
    assert_has(warning(&answer, "stat_capped"), &["Armor"]);
}

#[test]
fn modpack_bows_and_spells() {
    gives(
        "modpack attack weapon_damage:6 arrow_damage:1.5 damage_bonus:20 draw_time:0.5 crit_chance:0",
        &[("hit", 10.8), ("dps", 21.6)],
    );
    gives(
        "modpack attack weapon_damage:10 crit_chance:200 crit_multiplier:4",
        &[("average_hit", 136.0)],
    );
    gives(
        "modpack spell cast_time:4s cast_speed:2 cooldown:10s cooldown_reduction:1.25",
        &[("cast_seconds", 0.5), ("cooldown_seconds", 7.5)],
    );
    gives(
        "modpack spell cast_time:4s cast_speed:2 channelled:true",
        &[("cast_seconds", 8.0)],
    );
}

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
    gives(
        "origin atk:1000 target:elite crit_chance:60",
        &[("effective_chance", 0.45)],
    );
    let daisy = ask("origin atk:1000 target:elite crit_chance:100 debuffs:daisy");
    assert_figures(&daisy, &[("effective_chance", 1.0)]);
    assert_has(warning(&daisy, "suspected_crit_cap"), &["90%"]);
}

#[test]
fn enrage_phases_add_up_and_each_has_its_own_timer() {
    for phases in [
        "2M/90s; 3M/2m/5k",
        "2M/1:30 3M/2m/5k",
        "2 000 000 / 90 s, 3M / 2 min / 5k",
    ] {
        let answer = ask(&format!("enrage dps:28k phases:{phases}"));
        assert_figures(
            &answer,
            &[
                ("raw_damage", 5.6e6),
                ("group_dps", 5.6e6 / 210.0),
                ("kill_seconds", 2000.0 / 28.0 + 3000.0 / 23.0),
            ],
        );
        assert_figures(&answer["rows"][1], &[("group_dps", 30_000.0)]);
        assert_eq!(answer["figures"]["beats_timer"], false);
    }
}

#[test]
fn tabletop_speaks_in_rounds() {
    let answer = ask("enrage health:300 timer:10 rounds players:4 game_type:tabletop");
    assert_figures(&answer, &[("damage_per_hit", 7.5)]);
    assert_has(text(&answer), &["7.5 damage a round", "10 rounds"]);
}

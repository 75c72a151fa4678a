//! `/mace`.

use super::NEVER;
use crate::terminal::{ask, assert_figures, assert_has, gives, text, warning};

#[test]
fn the_mace_against_special_targets() {
    gives("mace height:20 target:ender_dragon_body", &[("damage_taken", 16.0)]);
    gives("mace absorption:16", &[("lethal_height", 6.0)]);
    gives("mace target_resistance:5", &[("lethal_height", NEVER)]);
    gives("mace height:10 weakness:2", &[("raw_damage", 0.0)]);
    gives("mace height:10 ticks:16", &[("raw_damage", 6.0 * (0.2 + 0.8 * 0.495 * 0.495) + 24.0)]);
    gives(
        "mace height:30 feather_falling:4 wind_burst:2",
        &[("miss_damage", 27.0 * 0.52), ("wind_burst_height", 16.0)],
    );
}

#[test]
fn the_mace_says_where_breach_wins_and_what_the_other_rule_gives() {
    let answer = ask("mace height:20 target:netherite");
    assert_has(text(&answer), &["below 5.3 blocks", "Some guides say 43."]);
    assert_has(answer["details"].to_string(), &["gliding", "EliteMobs"]);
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
fn with_no_fall_there_is_no_critical_unless_asked_for() {
    let standing = ask("mace height:0");
    assert_figures(&standing, &[("raw_damage", 6.0)]);
    assert_has(standing["details"].to_string(), &["no critical"]);
    assert_has(warning(&standing, "no_smash"), &["1.5 blocks"]);
    gives("mace height:0 critical:true", &[("raw_damage", 9.0)]);
    gives("mace height:0.5", &[("raw_damage", 9.0)]);
    // 8 HP: more than a plain hit's 6, and less than a critical's 9.
    assert_has(text(&ask("mace target:silverfish")), &["jump critical"]);
}

#[test]
fn the_table_follows_the_target() {
    // Away from its head, the dragon takes a quarter and 1: 16 of 60, and 34.75 of 135.
    let answer = ask("mace target:ender_dragon_body density:5");
    assert_figures(&answer["rows"][3], &[("no_density_taken", 16.0), ("damage_taken", 34.75)]);
    let row = text(&answer).lines().find(|line| line.starts_with("20 ")).unwrap();
    assert_eq!(row.split_whitespace().collect::<Vec<_>>(), ["20", "16", "34.8", "16"]);
}

#[test]
fn the_answer_shows_the_protection_that_it_used() {
    let level = ask("mace height:10 target_protection:IV");
    assert_figures(&level, &[("damage_taken", 45.0 * 0.36)]);
    assert_has(text(&level), &["Protection IV = 16 points"]);
    assert_eq!(level["warnings"], serde_json::json!([]));

    let points = ask("mace height:10 target_protection:4");
    assert_figures(&points, &[("damage_taken", 45.0 * 0.84)]);
    assert_has(text(&points), &["4 Protection points"]);
    assert_has(warning(&points, "read_as"), &["IV"]);
    assert_has(text(&ask("mace target:netherite")), &["no Protection"]);
}

#[test]
fn what_cannot_matter_to_a_smash_is_pointed_out() {
    for (question, named) in [
        ("mace smite:5 target:spider", "--smite"),
        ("mace breach:4 target:warden", "--breach"),
        ("mace height:10 weakness:2", "Weakness"),
    ] {
        assert_has(warning(&ask(question), "no_effect"), &[named]);
    }
}

#[test]
fn a_kill_takes_whole_hits() {
    // A plain smash from 5 blocks deals 33.
    gives("mace height:5 target_health:66", &[("whole_hits", 2.0)]);
    gives("mace height:5 target_health:67", &[("whole_hits", 3.0)]);
    gives("mace height:5 target:vex", &[("whole_hits", 1.0)]);
    gives("mace height:5 target_resistance:5", &[("whole_hits", NEVER)]);
    // A large magma cube's 12 armor holds 9 points against 6 damage.
    gives("mace height:0 target:magma_cube", &[("damage_taken", 6.0 * 0.64), ("whole_hits", 5.0)]);
}

#[test]
fn wind_burst_gives_every_later_hit_its_own_height() {
    // 38.25, then 156 from each bounce of 24 blocks.
    gives("mace height:3 density:5 wind_burst:3 target:warden", &[("whole_hits", 4.0)]);
    // 75, then 42 from each bounce of 8 blocks.
    gives("mace height:30 wind_burst:1 target:warden", &[("whole_hits", 12.0)]);
    // A critical of 9 is no smash, so there is no bounce.
    gives("mace height:1 wind_burst:3 target_health:90", &[("whole_hits", 10.0)]);
}

#[test]
fn a_target_is_named_as_duellists_name_it() {
    // Netherite stops 44 % of a hit of 45, and Protection IV 64 % of the rest.
    for target in [
        "full netherite prot 4",
        "Prot IV netherite",
        "armure en netherite complète P4",
        "netherite target_protection:4",
    ] {
        gives(&format!("mace height:10 target:{target}"), &[("damage_taken", 45.0 * 0.56 * 0.36)]);
    }
    gives(
        "mace height:10 target:netherite target_protection:4 points",
        &[("damage_taken", 45.0 * 0.56 * 0.84)],
    );
}

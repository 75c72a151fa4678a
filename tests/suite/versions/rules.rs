//! What 10.9 changes apart from bonuses and classes. At level 30, armor skill gives 78 HP.

use crate::terminal::{ask, assert_figures};

#[track_caller]
fn takes(options: &str, health: f64, damage: f64) {
    let answer = ask(&format!("boss-damage boss_level:30 {options}"));
    let expected = [("player_health", health), ("damage", damage), ("hits", health / damage)];
    assert_figures(&answer, &expected);
}

#[test]
fn a_dungeon_gives_30_hp_that_neither_the_base_hit_nor_the_cap_sees() {
    takes("plugin_version:10.9", 108.0, 15.6);
    takes("plugin_version:10.9 damage_multiplier:50", 108.0, 77.0);
}

#[test]
fn outside_a_player_has_20_hp_and_raw_damage_hurts_far_more() {
    takes("plugin_version:10.9 in_dungeon:false", 20.0, 4.0);
    takes("plugin_version:10.9 in_dungeon:false raw_damage:10", 20.0, 10.0);
    takes("plugin_version:10.9 in_dungeon:false damage_multiplier:50", 20.0, 19.0);
}

#[test]
fn the_place_follows_the_mode_unless_it_is_given() {
    takes("plugin_version:10.9 mode:scaled", 20.0, 4.0);
    takes("plugin_version:10.9 mode:standard", 20.0, 4.0);
    takes("plugin_version:10.9 mode:standard in_dungeon:true", 108.0, 15.6);
    takes("plugin_version:10.9 mode:standard instanced:true", 108.0, 15.6);
}

#[test]
fn the_place_matters_only_under_10_9_with_advanced_combat() {
    for place in ["in_dungeon:true", "in_dungeon:false"] {
        takes(&format!("{place} plugin_version:guide"), 78.0, 15.6);
        takes(&format!("{place} plugin_version:10.8"), 78.0, 15.6);
        takes(&format!("{place} plugin_version:10.8 advanced_combat:true"), 108.0, 15.6);
        takes(&format!("{place} plugin_version:10.9 advanced_combat:false"), 78.0, 15.6);
    }
}

#[test]
fn a_version_is_read_as_people_type_it() {
    for version in ["10,9", "v10.9", "10.9.0", "10.9.17"] {
        takes(&format!("plugin_version:{version}"), 108.0, 15.6);
    }
}

#[test]
fn the_rules_that_the_documentation_shares_with_10_9_hold_there() {
    takes("plugin_version:10.9 boss_strength:2", 108.0, 15.6 * 1.4);
    takes("plugin_version:10.9 boss_weakness:1", 108.0, 15.6 * 0.8);
    // Copper is level 2, which takes off 0.5 × 2 / 30.
    takes("plugin_version:10.9 armor_material:copper", 108.0, 15.6 * 2.0 * 29.0 / 30.0);
    // A blast from half its radius.
    takes("plugin_version:10.9 explosion_distance:1.5", 108.0, 7.8);
    for (question, name, expected) in [
        ("boss-damage boss_level:30 absorption:9", "hits", 117.0 / 15.6),
        // A third of 140 HP, times a fireball's 1.25 or a missile's 0.672.
        ("hits boss_level:30 weapon:staff", "damage", 58.33),
        ("hits boss_level:30 weapon:wand", "damage", 31.36),
        ("hits boss_level:30 weapon:bow damage_modifier:3", "damage", 140.0),
        // 980 HP, three times over for a party of four, is capped again.
        ("hits boss_level:30 health_multiplier:7 players:4 instanced:true", "boss_health", 2048.0),
    ] {
        assert_figures(&ask(&format!("{question} plugin_version:10.9")), &[(name, expected)]);
    }
}

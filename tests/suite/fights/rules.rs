//! The guides' rules that no case covers. Each figure is worked out from its rule.
//!
//! A matched level 25 player deals 23.33 to 70 HP, and takes 13.6 on 68 HP.
//! At level 50, under the cap, those are 682.67 to 2,048 HP, and 23.6 on 118 HP.

use crate::guide::{ask, gives};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

const NEVER: f64 = f64::INFINITY;

#[test]
fn passive_bonuses_count_fully_and_join_the_plain_ones_in_one_sum() {
    // Grim Reach is 50 % + 1 % a level, and Harvester 10 % + 0.1 %.
    gives(
        "hits boss_level:25 weapon:hoe bonuses:Grim Reach, hoes_harvester bonus_damage:10%",
        &[("damage", 9.33 * (1.0 + 0.75 + 0.125 + 0.1))],
    );
}

#[test]
fn procs_count_by_their_chance() {
    // Devastating Blow: +75 %, 13 % of the time.
    gives(
        "hits boss_level:25 weapon:axe bonuses:devastating_blow",
        &[("damage", 29.51), ("average_damage", 29.51 * (1.0 + 0.75 * 0.13))],
    );
    // Evasion cancels 15 % of attacks, outside the 85 % cap.
    gives(
        "boss-damage boss_level:25 bonuses:evasion bonus_reduction:80 80",
        &[("damage", 13.6 * 0.15), ("hits", 5.0 / 0.15 / 0.85)],
    );
}

#[test]
fn everything_up_is_an_upper_bound_for_programs() {
    // Duelist adds 75 %, and Riposte multiplies the sum by 2.33.
    let answer = ask("hits boss_level:50 bonuses:duelist riposte");
    assert_figures(
        &answer,
        &[("average_damage", 682.67), ("best_average_damage", 682.67 * 1.75 * 2.33)],
    );
    // That bound, 2,783.59, is for programs only.
    assert!(!text(&answer).contains("2,783"));
    // Barrage: five stacks of 8 %.
    gives(
        "hits boss_level:50 weapon:bow bonuses:barrage",
        &[("best_average_damage", 682.67 * 1.4)],
    );
    // Iron Stance takes off 60 %, and Fortify five stacks of 10 %.
    gives(
        "boss-damage boss_level:50 bonuses:iron_stance fortify",
        &[("damage", 23.6), ("best_damage", 23.6 * 0.4 * 0.5)],
    );
    gives("boss-damage boss_level:75 bonuses:last_stand", &[("hits", 5.0), ("best_hits", 6.0)]);
}

#[test]
fn vorpal_strike_multiplies_only_criticals() {
    gives(
        "hits boss_level:75 crit_chance:20 bonuses:vorpal_strike",
        &[("best_average_damage", 682.67 * (0.8 + 0.2 * 1.5 * 1.9))],
    );
}

#[test]
fn speed_bonuses_shorten_the_swing_and_leave_its_damage() {
    // Flurry: 1.6 + 5 x 0.09 attacks a second is 10 ticks.
    gives(
        "hits boss_level:25 bonuses:flurry",
        &[("best_average_damage", 23.33), ("best_seconds", 4.0 * 0.5)],
    );
}

#[test]
fn a_bonus_that_is_not_counted_is_named_with_its_reason() {
    let answer = ask("hits boss_level:25 bonuses:riposte duelist timber evasion poise");
    assert_figures(&answer, &[("average_damage", 23.33)]);
    assert_has(
        warning(&answer, "bonus_not_counted"),
        &["Riposte", "I block", "Duelist needs skill 50", "Timber (axe)", "Evasion", "Poise"],
    );
    assert_has(
        Terminal::by_the_guide()
            .refusal("hits boss_level:80 bonuses:duelist riposte flurry poise", "bonuses"),
        &["at most 3"],
    );
}

#[test]
fn a_weapons_defensive_bonus_needs_that_weapon_in_hand() {
    gives("boss-damage boss_level:25 weapon:spear bonuses:phalanx", &[("damage", 13.6 * 0.8)]);
    gives("boss-damage boss_level:25 bonuses:phalanx", &[("damage", 13.6)]);
}

#[test]
fn magic_has_no_speed_charge_or_potion_factor() {
    // 70 / 3 x 0.6 x 1.1, and 70 / 3 x 1.25 x 0.35, to two decimals.
    gives(
        "hits boss_level:25 weapon:wand base_power:0.6 strength:2 sharpness:4",
        &[("damage", 15.4), ("hits_per_second", 20.0 / 11.0)],
    );
    gives(
        "hits boss_level:25 weapon:staff blast_distance:100%",
        &[("damage", 10.21), ("hits_per_second", 0.5)],
    );
    gives("hits boss_level:25 weapon:wand", &[("damage", 15.68)]);
    gives(
        "hits boss_level:25 weapon:staff attack:melee",
        &[("damage", 10.5), ("hits_per_second", 20.0 / 12.0)],
    );
}

#[test]
fn thorns_runs_bonuses() {
    // Eight levels past III deal 16 % of 70 / 3, and Grim Reach adds 75 %.
    gives(
        "hits boss_level:25 thorns:5 weapon:hoe bonuses:grim_reach",
        &[("thorns_damage", 3.73 * 1.75)],
    );
}

#[test]
fn attribute_scaling_speeds_up_elite_swords_axes_and_hoes() {
    // 1.6 x 1.05 attacks a second is 12 ticks, for 1 / 1.05 of the damage.
    gives(
        "hits boss_level:50 attribute_scaling:true",
        &[("attack_speed_factor", 1.0 / 1.05), ("hits_per_second", 20.0 / 12.0)],
    );
    // It stops at level 100, and ignores the material.
    gives(
        "hits boss_level:150 weapon:wooden_hoe attribute_scaling:true",
        &[("attack_speed_factor", 1.6 / 4.4)],
    );
    for untouched in ["vanilla_weapon:true", "attack_speed:1.6"] {
        gives(
            &format!("hits boss_level:50 attribute_scaling:true {untouched}"),
            &[("attack_speed_factor", 1.0)],
        );
    }
}

#[test]
fn smite_counts_past_level_five_and_only_without_elite_enchantments() {
    gives(
        "hits boss_level:25 smite:VIII boss_kind:undead elite_enchantments:false",
        &[("damage", 25.08)],
    );
    gives(
        "hits boss_level:25 bane:VIII boss_kind:undead elite_enchantments:false",
        &[("damage", 23.33)],
    );
    assert_has(
        warning(&ask("hits boss_level:25 smite:8 boss_kind:undead"), "no_effect"),
        &["Smite"],
    );
    gives("hits boss_level:25 thorns:5 elite_enchantments:false", &[("thorns_damage", 0.0)]);
}

#[test]
fn projectiles_charge_by_their_launch_speed() {
    gives(
        "hits boss_level:25 weapon:trident attack:projectile",
        &[("damage", 19.44), ("hits_per_second", 1.0)],
    );
    gives(
        "hits boss_level:25 weapon:bow launch_velocity:2 arrow_multiplier:0.5",
        &[("damage", 7.78)],
    );
    gives("hits boss_level:25 weapon:crossbow", &[("hits_per_second", 0.8)]);
    gives(
        "hits boss_level:25 weapon:bow arrow_immune:true",
        &[("damage", 0.0), ("seconds", NEVER)],
    );
}

#[test]
fn items_have_their_own_speed_and_vanilla_level() {
    gives(
        "hits boss_level:10 weapon:iron_sword vanilla_weapon:true",
        &[("weapon_adjustment", 0.5 + 0.5 * 6.0 / 10.0)],
    );
    gives(
        "hits boss_level:25 weapon:hache en fer",
        &[("attack_speed_factor", (1.6f64 / 0.9).sqrt()), ("hits_per_second", 20.0 / 23.0)],
    );
    gives("hits boss_level:25 weapon:spear", &[("hits_per_second", 1.0 / 1.05)]);
}

#[test]
fn a_blast_fades_with_distance_down_to_one() {
    gives("boss-damage boss_level:25 explosion_distance:1.5", &[("damage", 6.8)]);
    gives("boss-damage boss_level:25 explosion_distance:9 damage_multiplier:2", &[("damage", 2.0)]);
}

#[test]
fn the_bosss_potions_and_powers_multiply_its_hit() {
    gives(
        "boss-damage boss_level:25 boss_strength:1 boss_weakness:3 special_multiplier:2",
        &[("damage", 13.6 * 0.6 * 2.0)],
    );
}

#[test]
fn raw_damage_skips_the_ceiling_and_the_shield_but_not_bonuses() {
    gives(
        "boss-damage boss_level:25 raw_damage:200 blocking:true bonus_reduction:50",
        &[("damage", 100.0), ("whole_hits", 1.0)],
    );
    gives("hits boss_level:25 raw_hit:10 sharpness:5", &[("hits", 7.0)]);
}

#[test]
fn extra_health_lifts_the_ceiling_and_absorption_does_not() {
    gives(
        "boss-damage boss_level:25 extra_health:12",
        &[("damage", 13.6), ("player_health", 80.0)],
    );
    gives(
        "boss-damage boss_level:60 level:25 extra_health:12 absorption:78",
        &[("damage", 79.0), ("hits", 2.0)],
    );
}

#[test]
fn a_blocked_projectile_never_reaches_the_formula() {
    let answer = ask("boss-damage boss_level:25 damage_type:projectile blocking:true");
    assert_figures(&answer, &[("damage", 0.0)]);
    assert_has(warning(&answer, "blocked_projectile"), &["never reaches"]);
}

#[test]
fn in_an_excluded_world_every_skill_is_one() {
    gives(
        "boss-damage boss_level:16 level:16 skills_excluded:true bonuses:battle_hardened",
        &[("player_health", 20.0), ("damage", 16.0)],
    );
    gives(
        "hits boss_level:16 skills_excluded:true",
        &[("skill_adjustment", 0.25), ("weapon_adjustment", 1.0)],
    );
}

#[test]
fn party_health_is_capped_again() {
    let answer = ask("hits boss_level:35 boss:boss instanced:true players:4");
    assert_figures(&answer, &[("boss_health", 2048.0)]);
    assert_has(warning(&answer, "health_cap"), &["shortens the fight", "spigot.yml", "5880"]);
}

#[test]
fn fast_hits_are_warned_about() {
    assert_has(
        warning(&ask("hits boss_level:25 weapon:hoe"), "invulnerability_window"),
        &["2 hits a second", "lose 50% of your hits"],
    );
    // 21 hits take 2.1 s, and each of the first four bursts of five costs 5 s more.
    assert_has(
        warning(
            &ask("hits boss_level:30 boss:boss hits_per_second:10 invulnerability_window:false"),
            "autoclicker",
        ),
        &["22.1 s"],
    );
}

#[test]
fn warnings_appear_only_when_they_apply() {
    assert_eq!(ask("hits boss_level:30 weapon:axe")["warnings"], serde_json::json!([]));
    assert_has(warning(&ask("hits boss_level:25"), "rounding_sliver"), &["0.01"]);
    assert_has(warning(&ask("gear boss_level:25 weapon_level:29"), "cannot_equip"), &["level 29"]);
    assert_eq!(ask("gear boss_level:10 weapon_level:20")["warnings"], serde_json::json!([]));
    assert_has(
        warning(&ask("boss-damage boss_level:25 standard_to_player:0.9"), "ignored_setting"),
        &["normalized"],
    );
    assert_has(
        warning(&ask("hits boss_level:25 mode:scaled weapon_level:20"), "scaled_skill"),
        &["worse"],
    );
}

#[test]
fn xp_follows_shares_and_the_level_window() {
    gives(
        "xp skill_level:20 boss_level:20 damage_share:50 weapon_share:25",
        &[("xp_per_kill", 50.0), ("armor_xp_per_kill", 66.0)],
    );
    gives("xp skill_level:20 boss_level:90 mode:scaled combat_level:12", &[("xp_per_kill", 144.0)]);
    gives("xp skill_level:40 boss_level:24", &[("xp_per_kill", 0.0), ("kills", NEVER)]);
    gives("xp skill_level:40 boss_level:24 farming_protection:false", &[("xp_per_kill", 576.0)]);
    gives(
        "xp skill_level:1 target_level:3 boss_level:2",
        &[("xp_to_target", 8.0 + 68.0), ("kills", 19.0)],
    );
}

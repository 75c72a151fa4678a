//! Classes. At level 25 a matched sword deals 23.33 and a matched boss 13.6, to 98 HP in a dungeon.

use crate::fights::{answer, assert_within, boss, figure};
use crate::terminal::{Terminal, ask, assert_has, text, warning};

/// The factors on a hit dealt and on one taken.
fn factors(class: &str, options: &str) -> [f64; 2] {
    ["hits", "boss-damage"].map(|command| {
        let question = format!("{command} boss_level:25 plugin_version:10.9 {options}");
        let damage = |question: &str| figure(&answer(question), "damage");
        damage(&format!("{question} class:{class}")) / damage(&question)
    })
}

#[track_caller]
fn has(class: &str, options: &str, dealt: f64, taken: f64) {
    let found = factors(class, options);
    assert_within(found[0], dealt, 1e-9);
    assert_within(found[1], taken, 1e-9);
}

#[test]
fn the_nine_examples_worked_from_the_plugins_source() {
    for (class, level, options, weapon, dealt, taken) in [
        ("adventurer", 5, "weapon:hoe", 1.1, 1.0, 0.95),
        ("berserker", 20, "weapon:axe", 1.1, 1.032, 1.022),
        ("guardian", 45, "weapon:spear", 1.1, 0.976, 0.929),
        ("sniper", 45, "weapon:bow", 1.1, 1.05925, 1.028),
        ("sniper", 45, "weapon:bow situation:at_range", 1.1, 1.14425, 1.028),
        ("bulwark", 100, "weapon:mace", 1.1, 0.952, 0.823),
        ("headsman", 100, "weapon:axe", 1.1, 1.1995, 1.1015),
        ("titanbane", 100, "weapon:mace", 1.1, 1.3735, 0.878),
        ("demonologist", 100, "weapon:sword", 0.8, 1.1855, 1.083),
    ] {
        has(class, &format!("class_level:{level} {options}"), weapon * dealt, taken);
    }
}

#[test]
fn the_weapon_factor_reads_the_main_hand_at_impact() {
    // A Cleric deals 2.5 % less at any level.
    has("cleric", "weapon:trident", 0.975 * 1.1, 1.0);
    has("cleric", "weapon:sword", 0.975 * 0.8, 1.0);
    has("cleric", "weapon:unarmed", 0.975, 1.0);
    has("cleric", "weapon:trident attack:projectile", 0.975, 1.0);
    has("cleric", "weapon:mace raw_hit:10", 0.975 * 1.1, 1.0);
}

#[test]
fn the_level_is_the_lower_skill_held_within_the_classs_levels() {
    // A Berserker's shares are 2.5 % and 1.8 %, plus 0.035 % and 0.02 % a level, up to level 30.
    let at = |level: f64| (1.1 * (1.025 + 0.00035 * level), 1.018 + 0.0002 * level);
    for (options, level) in [
        ("weapon_skill:28 armor_skill:22", 22.0),
        ("weapon_skill:21 armor_skill:22", 21.0),
        ("level:35", 30.0),
        ("class_level:99", 30.0),
    ] {
        has("berserker", &format!("weapon:axe {options}"), at(level).0, at(level).1);
    }
    // A Guardian starts at 31: 31 levels of Paladin, and one of its own.
    has("guardian", "weapon:spear", 1.1 * 0.976, 0.95 - 32.0 * 0.00035);
}

#[test]
fn a_condition_that_holds_for_the_whole_fight_counts() {
    // How much each changes the sum of shares, at the first level of the class that has it.
    for (class, with, without, half, change) in [
        ("warlord", "players:2", "players:1", 0, 0.0284),
        ("marshal", "players:1", "situation:ally_near", 1, 0.0284 + 0.0355 - 0.0202),
        ("inquisitor", "other_elites:0", "other_elites:1", 0, 0.071),
        ("titanbane", "other_elites:1", "other_elites:0", 0, -0.0852),
        ("dragonslayer", "mode:normalized", "mode:scaled in_dungeon:true", 0, 0.1278 + 0.071),
        (
            "dragonslayer",
            "mode:scaled in_dungeon:true health_multiplier:2",
            "mode:normalized",
            0,
            0.0,
        ),
        ("crusher", "weapon:sword", "weapon:bow", 1, -0.071),
        ("saboteur", "weapon:bow", "weapon:sword", 0, -0.0497),
        ("summoner", "weapon:wand", "weapon:sword", 0, -0.0142),
        ("bulwark", "situation:still", "", 1, -0.0852),
    ] {
        let passives = |options: &str| {
            let weapon = match (half, class) {
                (1, _) => 1.0,
                (_, "warlord" | "inquisitor") => 1.1,
                _ if options == "weapon:wand" => 1.1,
                _ => 0.8,
            };
            factors(class, options)[half] / weapon
        };
        let found = passives(with) - passives(without);
        assert!((found - change).abs() < 1e-9, "{class} {with}: {found}");
    }
}

#[test]
fn outside_only_class_controls_bring_the_weapon_factor() {
    has("berserker", "in_dungeon:false", 1.0, 1.0);
    has("berserker", "in_dungeon:false situation:class_controls", 0.8, 1.0);
    has("berserker", "advanced_combat:false", 1.0, 1.0);
}

#[test]
fn a_class_does_nothing_before_10_9() {
    let older = ask("boss-damage boss_level:25 class:adventurer plugin_version:10.8");
    assert_eq!(figure(&older, "damage"), 13.6);
    assert_has(warning(&older, "no_effect"), &["10.8 has no classes"]);
}

#[test]
fn the_passive_on_a_hit_taken_comes_after_the_floor_and_in_the_simulation() {
    let question = "boss-damage boss_level:25 class:adventurer plugin_version:10.9";
    let floored = answer(&format!("{question} bonus_reduction:80 80"));
    assert_within(figure(&floored, "damage"), 13.6 * 0.15 * 0.95, 1e-9);
    // Iron Stance takes off 45 % at level 25.
    let played = answer(&format!("{question} bonuses:iron_stance situation:still"));
    assert_within(figure(&played, "fight_hits"), 98.0 / (13.6 * 0.55 * 0.95), 1e-9);
}

#[test]
fn thorns_and_side_damage_get_the_factor_once() {
    // Four pieces of Thorns V return 4 x 5 x 2.5 % of 23.33.
    let thorns = answer(
        "hits boss_level:25 thorns:5 class:adventurer plugin_version:10.9 attribute_scaling:false",
    );
    assert_within(figure(&thorns, "thorns_damage"), 11.67 * 1.1, 1e-9);
    // So a boss with a tenth more health takes just as long, whatever the damage's source.
    for options in [
        "weapon:trident bonuses:storm_caller",
        "weapon:staff bonuses:smolder",
        "weapon:mace bonuses:retaliation situation:taking_hits damage_multiplier:4",
    ] {
        let seconds = |size, class| {
            let question = format!("hits {} {options} plugin_version:10.9 {class}", boss(25, size));
            figure(&answer(&question), "seconds")
        };
        assert_within(seconds(330, "class:adventurer"), seconds(300, ""), 0.002);
    }
}

#[test]
fn a_weapon_that_is_not_the_classs_is_named() {
    let other = ask("hits boss_level:25 class:berserker");
    assert_has(warning(&other, "class_weapon"), &["sword", "×0.8", "axe, mace"]);
    let own = ask("hits boss_level:25 class:berserker weapon:axe");
    assert!(!own["warnings"].to_string().contains("class_weapon"));
}

#[test]
fn a_comparison_names_the_classs_weapon() {
    // A sword deals 20 / 13 hits a second and an axe 1.26, which 1.1 against 0.8 turns around.
    let question = format!("compare a:weapon:sword b:weapon:axe bonuses:none {}", boss(25, 90));
    assert_has(text(&ask(&question)), &["(sword) wins"]);
    assert_has(
        text(&ask(&format!("{question} class:berserker"))),
        &["(axe) wins", "the class, ×1.3"],
    );
}

#[test]
fn a_class_is_one_members_own_in_a_party_and_a_comparison() {
    let party = answer(
        r#"fight plugin_version:10.9 boss_level:25 party:"level:25; level:25 class:adventurer""#,
    );
    let compared = answer(
        r#"compare plugin_version:10.9 boss_level:25 a:"level:25" b:"level:25 class:adventurer""#,
    );
    for rows in [&party["rows"], &compared["rows"]] {
        let mut hits = [0, 1].map(|row| figure(&rows[row], "hits_to_die"));
        hits.sort_by(f64::total_cmp);
        assert_within(hits[0], 98.0 / 13.6, 1e-9);
        assert_within(hits[1], 98.0 / 13.6 / 0.95, 1e-9);
    }
}

#[test]
fn every_class_answers_with_factors_in_the_range_that_the_plugin_gives() {
    let rows = include_str!("../../../data/classes.yml").split("key: ").skip(1);
    let classes: Vec<&str> = rows.map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(classes.len(), 76);
    for class in classes {
        let [dealt, taken] = factors(class, "weapon:unarmed class_level:100");
        assert!((0.8..1.5).contains(&dealt) && (0.8..1.25).contains(&taken), "{class}");
    }
}

#[test]
fn a_class_that_the_given_skills_rule_out_is_refused() {
    let terminal = Terminal::new();
    let refusal = |options: &str| terminal.refusal(&format!("hits {options}"), "class");
    // An Aegis needs Swords and Armor 60, after a Guardian of level 60, which needs Spears 60.
    assert_has(refusal("class:aegis sword_skill:60 armor_skill:45"), &["Armor skill 60", "45"]);
    assert_has(refusal("class:aegis level:60 spear_skill:30"), &["Guardian", "Spears 60"]);
    // A Paladin favours maces, but needs only Swords and Armor 10.
    terminal.ok("hits class:paladin level:10 mace_skill:1");
    terminal.ok("hits class:aegis sword_skill:60");
    terminal.ok("loadout save name:me level:29");
    terminal.refusal("loadout save name:me class:guardian", "class");
}

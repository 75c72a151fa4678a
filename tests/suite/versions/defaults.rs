//! With nothing set, an answer is that of the game as it is shipped.

use serde_json::Value;

use crate::terminal::{Terminal, ask, assert_figures, assert_has, gives, text};

#[test]
fn the_wikis_count_is_given_only_where_it_differs_and_nothing_is_set() {
    // A level 30 sword has a speed of 1.648, so it deals 46.67 x 1.6 / 1.648 to 140 HP.
    assert_has(text(&ask("hits boss_level:30")), &["4 hits", "The wiki says 3 hits", "faster"]);
    assert_has(text(&ask("boss-damage boss_level:30")), &["7 hits", "says 5 hits", "30 more HP"]);
    for question in [
        "hits boss_level:30 weapon:bow",
        "hits boss_level:30 plugin_version:10.9",
        "boss-damage boss_level:30 boss:wild",
        "boss-damage boss_level:30 normalized_to_player:2",
    ] {
        assert!(!text(&ask(question)).contains("wiki"), "{question}");
    }
}

#[test]
fn a_hit_lost_to_rounding_is_said_plainly() {
    // Three hits of 23.33 leave 0.01 of 70 HP.
    let answer = ask("hits boss_level:25 plugin_version:guide");
    assert_has(text(&answer), &["4 hits", "After 3 hits it still has 0.01 HP"]);
    assert!(!text(&answer).contains("worth of health"));
}

#[test]
fn multicast_fires_more_missiles_and_quick_charge_fires_sooner() {
    // A missile deals 0.672 of a third of 140 HP.
    for (level, missiles) in [(1, 2.0 * 0.75), (2, 2.0 * 0.85), (3, 3.0 * 0.7)] {
        let damage = (140.0 / 3.0 * 0.672 * missiles * 100.0f64).round() / 100.0;
        gives(&format!("hits boss_level:30 weapon:wand multicast:{level}"), &[("damage", damage)]);
    }
    gives("hits boss_level:30 weapon:crossbow quick_charge:3", &[("hits_per_second", 2.0)]);
    gives("hits boss_level:30 weapon:bow quick_charge:3", &[("hits_per_second", 1.0)]);
}

#[test]
fn an_assumed_health_cap_that_decides_the_verdict_gives_both() {
    // At level 60 the cap leaves a world boss three hits of health, instead of 120.
    let answer = ask("fight boss:world-boss boss_level:60 level:60");
    assert_eq!([&answer["verdict"], &answer["verdict_if_raised"]], ["easy", "deadly"]);
    assert_has(answer["title"].as_str().unwrap(), &["deadly for you, or easy if"]);
    let known = ask("fight boss:world-boss boss_level:60 level:60 max_health_cap:2048");
    assert!(known["verdict_if_raised"].is_null());
}

#[test]
fn a_server_with_places_is_taken_to_have_raised_its_cap() {
    let terminal = Terminal::new();
    let boss = "level: 60\nhealthMultiplier: 40\nisRegionalBoss: true\nspawnLocations: ['crypt,0,0,0,0,0']\n";
    terminal.write("server/custombosses/king.yml", boss);
    terminal.sync();
    // 2.1875 x 2^12 x 40
    assert_figures(&terminal.ok("hits boss:king"), &[("boss_health", 358_400.0)]);
    assert_eq!(terminal.ok("fight boss:king level:60")["verdict"], "deadly");
}

fn against(file: &str, question: &str) -> Value {
    let terminal = Terminal::new();
    terminal.write(
        "pack/mob.yml",
        format!("level: 30\nhealthMultiplier: 7\nnormalizedCombat: true\n{file}"),
    );
    terminal.ok("boss import file:pack");
    terminal.ok(&format!("{question} boss:mob level:30"))
}

#[test]
fn a_boss_attacks_at_its_own_mobs_rate() {
    // 22 swings of 13 ticks, and 108 HP against hits of 15.6.
    let each_second = 22.0 * 0.65 / (108.0 / 15.6);
    for (file, seconds) in [
        ("entityType: ZOMBIE", 1.0),
        ("entityType: skeleton\nmainHand: IRON_SWORD", 1.0),
        ("entityType: SKELETON\nmainHand: BOW", 2.0),
        ("entityType: PILLAGER", 2.75),
        ("entityType: RAVAGER\nbehavior: basic_melee.lua", 1.0),
        ("entityType: RAVAGER\nai: false", f64::INFINITY),
    ] {
        assert_figures(&against(file, "fight"), &[("danger", each_second / seconds)]);
    }
    let typed = against("entityType: PILLAGER", "fight boss_interval:0.5");
    assert_figures(&typed, &[("danger", 2.0 * each_second)]);
}

#[test]
fn projectile_protection_counts_against_a_mob_that_shoots() {
    let question = "boss-damage projectile_protection:3";
    assert_figures(&against("entityType: PILLAGER", question), &[("gear_score", 31.0)]);
    assert_figures(&against("entityType: ZOMBIE", question), &[("gear_score", 30.0)]);
}

#[test]
fn a_raw_power_is_half_as_strong_again_in_a_dungeon() {
    // A flame pyre deals up to 120, and so 180 in a dungeon, where Armor 60 gives 168 HP.
    let fight =
        |more: &str| against("powers: [flame_pyre.yml]", &format!("fight armor_skill:60 {more}"));
    assert_has(text(&fight("")), &["flame pyre"]);
    assert!(!text(&fight("in_dungeon:false advanced_combat:false")).contains("flame pyre"));
}

//! `/xp`'s route through a server's places, and the hours that other answers take from it.

use serde_json::Value;

use crate::fights::{assert_within, figure};
use crate::terminal::{Terminal, assert_figures, assert_has, text};

/// A world of 30 harmless mobs, each back after 30 minutes, so 60 of them die in an hour.
fn world(terminal: &Terminal, name: &str, level: u32, more: &str) {
    let spawns = format!("'{name},0,0,0,0,0',").repeat(30);
    terminal.write(
        &format!("server/custombosses/{name}_mob.yml"),
        format!("level: {level}\nisRegionalBoss: true\nspawnCooldown: 30\nspawnLocations: [{spawns}]\n{more}"),
    );
}

fn synced(worlds: &[(&str, u32)]) -> Terminal {
    let terminal = Terminal::new();
    for (name, level) in worlds {
        world(&terminal, name, *level, "");
    }
    terminal.sync();
    terminal
}

/// A kill pays the mob's level squared.
fn hours(from: u32, to: u32, mob: u32) -> f64 {
    let xp = (from..to).map(|level| (8.5 * f64::from(level).powi(3)).floor());
    xp.sum::<f64>() / (60.0 * f64::from(mob * mob))
}

fn legs(answer: &Value) -> Vec<(&str, u32, u32)> {
    let legs = answer["route"].as_array().unwrap().iter();
    let level = |leg: &Value, name: &str| figure(leg, name) as u32;
    legs.map(|leg| {
        (leg["name"].as_str().unwrap(), level(leg, "from_level"), level(leg, "to_level"))
    })
    .collect()
}

#[test]
fn a_route_ends_before_the_first_level_that_takes_over_ten_hours() {
    // The crypt pays 24,000 XP an hour. Level 30 costs 229,500, and level 31 costs 253,223.
    let answer = synced(&[("crypt", 20)]).ok("xp level:25");
    assert_eq!(legs(&answer), [("crypt", 25, 31)]);
    assert_figures(&answer, &[("route_ends_at", 31.0), ("hours", hours(25, 31, 20))]);
    assert_has(text(&answer), &["crypt until 31", "places end there"]);
}

#[test]
fn a_route_stops_at_its_target_and_stays_in_the_place_that_is_named() {
    let terminal = synced(&[("crypt", 20), ("tower", 25)]);
    let best = terminal.ok("xp level:27 target_level:29");
    assert_eq!(legs(&best), [("tower", 27, 29)]);
    assert!(!text(&best).contains("end there"));
    let named = terminal.ok("xp level:27 target_level:29 dungeon:crypt");
    assert_figures(&named, &[("hours", hours(27, 29, 20))]);
    let with_perk = terminal.ok("xp level:27 target_level:29 dungeon:crypt xp_bonus:100%");
    assert_figures(&with_perk, &[("hours", hours(27, 29, 20) / 2.0)]);
}

#[test]
fn a_place_is_left_only_for_one_that_pays_a_fifth_more() {
    // From 14 to 15, a kill pays 15 % more, and to 16, 31 % more. Farming protection holds a mob's
    // level to 15 above the combat level, which this keeps out of the way.
    let route = |second: u32| {
        let terminal = synced(&[("crypt", 14)]);
        world(&terminal, "tower", second, "healthMultiplier: 1\n");
        terminal.sync();
        terminal.ok("xp level:5 target_level:22")
    };
    let (close, better) = (route(15), route(16));
    assert_eq!(legs(&close).len(), 1, "{close}");
    assert_eq!(legs(&better).last().unwrap().0, "tower");
}

#[test]
fn a_newcomer_is_told_when_the_first_place_opens() {
    let answer = synced(&[("tower", 25)]).ok("xp level:1");
    let [(_, from, _)] = legs(&answer)[..] else { panic!("{answer}") };
    assert!((10..=25).contains(&from));
    assert_has(text(&answer), &[&format!("before level {from}"), "wild elites"]);
}

#[test]
fn a_place_with_a_lock_out_is_counted_in_clears_and_may_call_for_a_second_weapon() {
    let terminal = Terminal::new();
    world(&terminal, "drain", 1, "instanced: true\n");
    let package = "name: The Drain\nworldName: drain\ncontentType: DYNAMIC_DUNGEON\ndungeonLockoutMinutes: 1440\n";
    terminal.write("server/content_packages/drain.yml", package);
    terminal.sync();
    // Combat level 15 opens level 20, where 30 mobs pay 12,000. Level 25 costs 132,812.
    let answer = terminal.ok("xp sword_skill:25 armor_skill:19");
    assert_has(text(&answer), &["12 clears of The Drain", "12,000 XP", "24 h", "level 20"]);
    assert!(legs(&answer).is_empty());
    assert_has(text(&terminal.ok("xp sword_skill:50 armor_skill:38")), &["Train a second weapon"]);
}

#[test]
fn a_named_boss_gets_its_time_by_the_clock() {
    // 333 kills of 400 XP, at about 60 an hour.
    let answer = synced(&[("crypt", 20)]).ok("xp level:25 boss:crypt_mob");
    assert_figures(&answer, &[("kills", 333.0)]);
    assert_within(figure(&answer, "hours"), 333.0 / 60.0, 0.01);
    assert_has(text(&answer), &["6 h by the clock"]);
}

#[test]
fn levels_in_a_plan_and_in_gear_come_with_the_routes_hours() {
    let terminal = synced(&[("crypt", 20)]);
    let last = |answer: &Value| answer["advice"].as_array().unwrap().last().unwrap().clone();
    let step = last(&terminal.ok("gear level:25"));
    assert_figures(&step, &[("hours", hours(25, 26, 20))]);
    let fight = terminal.ok("fight boss:boss boss_level:33 level:24");
    let level: u32 = last(&fight)["options"]["weapon_skill"].as_str().unwrap().parse().unwrap();
    assert_figures(&last(&fight), &[("hours", hours(24, level, 20))]);
    assert_has(text(&fight), &[" h in crypt)"]);
}

#[test]
fn a_server_too_large_to_judge_whole_is_judged_by_the_places_nearest_in_level() {
    let names = Vec::from_iter((0..450).map(|number| format!("abyss{number}")));
    let mut worlds = Vec::from_iter(names.iter().map(|name| (name.as_str(), 90)));
    worlds.push(("crypt", 20));
    assert_eq!(legs(&synced(&worlds).ok("xp level:25")), [("crypt", 25, 31)]);
}

//! `/fight` alone.

use super::{crypt, each, figure, mob, package, server};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

/// The Crypt, and a keep with one rat of level 20 and two knights of level 50.
fn two_places() -> Terminal {
    let mut files = crypt();
    files.extend([
        ("custombosses/stray", mob("Stray", "20", "keep", 1, 0)),
        ("custombosses/knight", mob("Knight", "50", "keep", 2, 60)),
    ]);
    server(&files)
}

#[test]
fn it_says_where_to_go_what_to_kill_and_what_to_leave() {
    let answer = two_places().ok("fight level:20");
    assert_eq!(each(&answer, "places", "name"), ["The Crypt", "keep"]);
    // The keep's rat alone would pay ten times as much, but most of the keep is deadly.
    assert_figures(&answer["places"][0], &[("xp_per_hour", 10_962.0)]);
    assert_figures(&answer["places"][1], &[("xp_per_hour", 0.0)]);
    let parts = [
        "Best to farm: The Crypt",
        "11,000",
        "Kill Rat (level 20), Lord (level 20).",
        "Leave alone Tyrant (level 40).",
    ];
    assert_has(text(&answer), &parts);
}

#[test]
fn the_next_place_opens_at_the_level_named_and_not_before() {
    let terminal = two_places();
    let answer = terminal.ok("fight level:20 weapon_level:15 armor_level:15");
    assert_eq!(answer["next_place"], "keep");
    let level = figure(&answer, "next_place_level");
    let pays = |level: f64| {
        let keep = terminal.ok(&format!("fight dungeon:keep level:{level}"));
        figure(&keep, "xp_per_hour") > 0.0
    };
    assert_eq!([pays(level - 1.0), pays(level)], [false, true]);
}

#[test]
fn a_player_who_has_outgrown_every_place_is_sent_to_wild_elites() {
    let answer = two_places().ok("fight level:80");
    assert_has(text(&answer), &["No dungeon or arena", "wild elites"]);
    assert!(answer["next_place"].is_null());
}

#[test]
fn what_nobody_can_go_and_farm_is_never_ranked() {
    let rich = "level: 20\nhealthMultiplier: 2\n";
    let placed = |world: &str, more: &str| mob("Other", "20", world, 1, 0) + more;
    let caller = "mountedEntity: horse.yml\nphases:\n- wrath.yml:0.5\npowers:\n\
        - {filename: imp.yml, summonType: ON_HIT}\n";
    let removed = package("Removed", "removed", "INSTANCED_DUNGEON").replace("true", "false");
    let trial = package("Trial", "trial", "INSTANCED_DUNGEON") + "enchantmentChallenge: true\n";
    let event = "eventType: TIMED\nbossFilenames:\n- goblin.yml\n";
    let terminal = server(&[
        ("custombosses/king", mob("King", "20", "hall", 1, 5) + caller),
        ("custombosses/imp", rich.into()),
        ("custombosses/horse", rich.into()),
        ("custombosses/wrath", rich.into()),
        ("custombosses/goblin", rich.into()),
        ("custombosses/unused", rich.into()),
        ("customevents/goblin_event", event.into()),
        ("custombosses/shrine", placed("a", "removeAfterDeath: true\n")),
        ("custombosses/off", placed("b", "isEnabled: false\n")),
        ("content_packages/removed", removed),
        ("custombosses/ghost", placed("removed", "instanced: true\n")),
        ("content_packages/trial", trial),
        ("custombosses/judge", placed("trial", "instanced: true\n")),
    ]);
    terminal.ok("boss save name:by_hand boss_level:10");
    let answer = terminal.ok("fight level:20");
    assert_eq!(each(&answer, "places", "name"), ["hall"]);
    assert_eq!(each(&answer, "rows", "name"), ["king", "by_hand"]);
    for summon in ["imp", "horse"] {
        let answer = terminal.ok(&format!("xp boss:{summon} skill_level:20"));
        assert_has(warning(&answer, "no_xp"), &["summoned"]);
    }
}

#[test]
fn with_no_places_the_bosses_saved_by_hand_are_ranked_and_a_deadly_one_comes_last() {
    let terminal = Terminal::by_the_guide();
    terminal.ok("boss save name:rat boss_level:18");
    terminal.ok("boss save name:wolf boss_level:20");
    terminal.ok("boss save name:titan boss_level:35 damage_multiplier:9 health_multiplier:3");
    let answer = terminal.ok("fight level:20");
    assert!(answer["places"].is_null());
    assert_eq!(each(&answer, "rows", "name"), ["wolf", "rat", "titan"]);
    assert_has(text(&answer), &["Best to farm: wolf"]);
}

#[test]
fn with_nothing_synced_it_points_to_wild_elites_and_to_a_sync() {
    let answer = Terminal::new().ok("fight sword_skill:60 armor_skill:45");
    // The combat level is 35, and farming protection allows 40 kills an hour.
    assert_has(text(&answer), &["wild elites", "1,225 XP each", "49,000", "/settings sync"]);
    assert!(answer["rows"].as_array().is_none_or(Vec::is_empty));
}

#[test]
fn places_with_a_lock_out_come_after_those_that_pay_by_the_hour() {
    let mut files = crypt();
    files.push(("content_packages/vault", package("Vault", "vault", "INSTANCED_DUNGEON")));
    files.push(("custombosses/guard", mob("Guard", "20", "vault", 100, 0) + "instanced: true\n"));
    files.push(("custombosses/knight", mob("Knight", "50", "keep", 2, 60)));
    let answer = server(&files).ok("fight level:20");
    assert_eq!(each(&answer, "places", "name"), ["The Crypt", "Vault", "keep"]);
    assert_has(text(&answer), &["Vault (40,000 XP every 72 h)"]);
}

#[test]
fn of_the_built_in_summons_only_the_necronomicon_s_pay_nothing() {
    let witch = "level: 20\npowers:\n- zombie_necronomicon.yml\n- summon_the_returned.yml\n";
    let terminal = server(&[
        ("custombosses/witch", witch.into()),
        ("custombosses/necronomicon_zombie", "level: 20\n".into()),
        ("custombosses/necronomicon_skeleton", "level: 20\n".into()),
        ("custombosses/the_returned", "level: 20\n".into()),
    ]);
    for (boss, xp) in
        [("necronomicon_zombie", 0.0), ("necronomicon_skeleton", 0.0), ("the_returned", 400.0)]
    {
        let answer = terminal.ok(&format!("xp boss:{boss} skill_level:20"));
        assert_figures(&answer, &[("xp_per_kill", xp)]);
    }
}

#[test]
fn with_skills_off_nothing_is_recommended() {
    let answer = two_places().ok("fight level:20 skill_system:false");
    assert_has(warning(&answer, "no_xp"), &["skills are off"]);
    assert!(!text(&answer).contains("wild elites"));
}

#[test]
fn a_place_that_only_the_weapon_shuts_is_named() {
    let wall = mob("Wall", "20", "fort", 1, 5) + "powers:\n- invulnerability_arrow.yml\n";
    let terminal = server(&[("custombosses/wall", wall)]);
    let answer = terminal.ok("fight level:25 weapon:bow");
    assert_has(warning(&answer, "arrow_immune"), &["fort"]);
    assert!(answer["next_place"].is_null());
}

#[test]
fn a_server_with_places_is_taken_to_have_raised_its_health_cap() {
    // Its 7 x 8,960 health is far over the plugin's cap of 2,048, and takes the guide's 21 hits.
    let terminal =
        server(&[("custombosses/giant", mob("Giant", "60", "peak", 1, 5) + super::BOSS)]);
    assert_figures(
        &terminal.ok("fight level:60")["places"][0],
        &[("clear_seconds", 7.0 * super::KILL)],
    );
}

#[test]
fn a_multiplier_of_one_mode_is_not_called_useless_among_many_bosses() {
    let answer = two_places().ok("fight level:20 standard_to_boss:2");
    assert!(each(&answer, "warnings", "code").is_empty());
}

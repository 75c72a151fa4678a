//! How each boss gets into the world, and the places that are saved.

use serde_json::json;

use super::{edit, remove, stored, synced, with_server};
use crate::staff::{spawning, with_file, with_files};
use crate::terminal::{Terminal, assert_has};

#[test]
fn each_boss_is_saved_with_its_route_its_place_and_whether_it_pays() {
    let state = stored(&synced());
    let mire = Some("The Mire");
    let expected = [
        ("mire_cultist", "place", mire, true),
        ("mire_queen", "place", mire, true),
        ("mire_queen_p2", "phase", mire, true),
        ("mire_toad", "mount", mire, false),
        ("mire_leech", "summon", mire, false),
        // Of the built-in powers, only the necronomicon and the endermites register a summoner.
        ("ember", "summon", mire, true),
        ("necronomicon_zombie", "summon", mire, false),
        ("mire_idol", "shrine", mire, true),
        ("vault_warden", "place", Some("The Vault"), true),
        ("rift_horror", "place", Some("The Rift"), true),
        ("ring_brute", "place", Some("The Ring"), true),
        ("ring_champion", "place", Some("The Ring"), true),
        ("trial_judge", "challenge", Some("Trial"), true),
        ("tower_mage", "not_installed", Some("The Tower"), true),
        ("shrine_keeper", "shrine", Some("world"), true),
        ("hub_dummy", "hub", None, true),
        ("goblin", "event", None, true),
        ("mimic", "mimic", None, true),
        ("pet", "nowhere", None, true),
        ("retired", "disabled", None, true),
    ];
    assert_eq!(state["bosses"].as_object().unwrap().len(), expected.len());
    for (key, route, place, pays) in expected {
        let boss = &state["bosses"][key];
        assert_eq!(boss["route"], route, "{key}");
        assert_eq!(boss["place"].as_str(), place, "{key}");
        assert_eq!(boss["options"]["drops_xp"] != false, pays, "{key}");
    }
    // Players choose a dynamic dungeon's level, whatever its bosses' files say.
    assert!(state["bosses"]["rift_horror"]["options"]["boss_level"].is_null());
}

#[test]
fn a_sync_and_an_import_save_the_same_open_places() {
    let places = json!({
        "The Mire": {
            "kind": "open",
            "worlds": ["mire", "mire_cave"],
            "entrance": {"file": "mire.yml", "listed": true},
            "spawns": [
                {"boss": "mire_cultist", "count": 3, "respawn_minutes": 5},
                {"boss": "mire_idol", "count": 1, "respawn_minutes": 0, "is_one_off": true},
                {"boss": "mire_queen", "count": 1, "respawn_minutes": 120},
            ],
        },
        "The Vault": {
            "kind": "instanced",
            "worlds": ["vault"],
            "entrance": {"file": "vault.yml", "permission": "vault.enter",
                "min_players": 2, "max_players": 3, "lockout_minutes": 4320},
            "spawns": [{"boss": "vault_warden", "count": 1, "instanced": true}],
            "objectives": ["vault_warden"],
        },
        "The Rift": {
            "kind": "dynamic",
            "worlds": ["rift"],
            "entrance": {"file": "rift.yml", "listed": true,
                "min_players": 1, "max_players": 5, "lockout_minutes": 1440},
            "spawns": [{"boss": "rift_horror", "count": 2, "instanced": true}],
        },
        "The Ring": {
            "kind": "arena",
            "entrance": {"file": "ring.yml", "min_players": 1, "max_players": 4},
            "wave_count": 2,
            "wave_delay_seconds": 0,
            "spawns": [
                {"boss": "ring_brute", "count": 2, "wave": 1},
                {"boss": "ring_champion", "count": 1, "wave": 2},
            ],
        },
    });
    for command in ["settings sync", "boss import"] {
        let terminal = with_server();
        terminal.ok(&format!("{command} file:em"));
        let mut saved = stored(&terminal)["places"].as_object().unwrap().clone();
        saved.retain(|_, place| place["closed"].is_null());
        assert_eq!(json!(saved), places, "{command}");
    }
}

#[test]
fn the_old_folder_of_packages_counts_only_without_the_new_one() {
    let terminal = with_files(&[
        ("em/custombosses/rat.yml", &spawning("pit", 1)),
        ("em/dungeonpackages/pit.yml", "name: Old Pit\nworldName: pit"),
    ]);
    let names = || {
        terminal.ok("boss import file:em");
        Vec::from_iter(stored(&terminal)["places"].as_object().unwrap().keys().cloned())
    };
    assert_eq!(names(), ["Old Pit"]);
    terminal.write("em/content_packages/pit.yml", "name: New Pit\nworldName: pit");
    assert_eq!(names(), ["New Pit"]);
}

#[test]
fn places_of_one_name_are_kept_apart() {
    let terminal = with_server();
    edit(&terminal, "em/customarenas/ring.yml", "The Ring", "the mire");
    terminal.ok("settings sync file:em");
    let places = &stored(&terminal)["places"];
    assert_eq!(places["The Mire"]["kind"], "open");
    assert_eq!(places["the mire (2)"]["kind"], "arena");
}

#[test]
fn an_import_of_one_file_updates_the_place_that_has_it() {
    let terminal = synced();
    let mut expected = stored(&terminal)["places"].clone();
    edit(&terminal, "em/custombosses/mire_cultist.yml", "Cooldown: 5", "Cooldown: 9");
    terminal.ok("boss import file:em/custombosses/mire_cultist.yml");
    terminal.ok("boss import file:em/custombosses/ring_brute.yml");
    expected["The Mire"]["spawns"][0]["respawn_minutes"] = json!(9);
    let state = stored(&terminal);
    assert_eq!(state["places"], expected);
    assert_eq!(state["bosses"]["ring_brute"]["place"], "The Ring");
}

#[test]
fn a_deleted_boss_leaves_its_places() {
    let terminal = synced();
    terminal.ok("boss delete name:vault_warden");
    terminal.ok("boss delete name:ring_brute");
    let places = &stored(&terminal)["places"];
    assert!(places["The Vault"].is_null());
    assert_eq!(places["The Ring"]["unknown_spawns"], 2);
}

#[test]
fn an_export_carries_the_places() {
    let source = synced();
    let target = with_file("export.yml", source.run(&["settings", "export"]).stdout);
    target.ok("settings import file:export.yml");
    assert_eq!(stored(&target), stored(&source));

    let fourth = include_str!("../../../fixtures/export-v4.yml");
    let terminal = with_file("export.yml", fourth);
    for export in [include_str!("../../../fixtures/export-v3.yml"), fourth] {
        terminal.write("export.yml", export);
        terminal.ok("settings import file:export.yml");
        let written: serde_json::Value = serde_yaml::from_str(export).unwrap();
        for section in ["bosses", "places", "last_sync"] {
            assert_eq!(stored(&terminal)[section], written[section]);
        }
    }
    edit(&terminal, "export.yml", "count: 2", "count: 0");
    terminal.refusal("settings import file:export.yml", "file");
}

#[test]
fn an_arena_over_the_limit_on_uploads_still_opens_where_it_is_saved() {
    let entries = String::from_iter((1..=1001).map(|wave| format!("- wave={wave}:boss=a.yml\n")));
    let source = with_files(&[
        ("em/custombosses/a.yml", "level: 1"),
        ("em/customarenas/long.yml", &format!("bossList:\n{entries}")),
    ]);
    assert_has(source.refusal("boss import file:em", "file"), &["1,000 waves"]);

    // Format 3 took ten times as many.
    let spawn = |wave| format!("    - {{boss: a, count: 1, wave: {wave}}}\n");
    let spawns = String::from_iter((1..=10_000).map(spawn));
    let long = format!("places:\n  long:\n    kind: arena\n    spawns:\n{spawns}");
    source.write("state/terminal.yml", format!("version: 3\nbosses:\n  a: {{}}\n{long}"));
    let target = with_file("export.yml", source.run(&["settings", "export"]).stdout);
    target.ok("settings import file:export.yml");
    assert_eq!(target.ok("fight dungeon:long level:5")["figures"]["spawns"], 10_000.0);
}

#[test]
fn too_many_places_or_spawns_are_refused_with_the_limit() {
    let everywhere: String = (0..1001).map(|world| format!("- w{world},0,0,0\n")).collect();
    let terminal = Terminal::new();
    terminal.write("a.yml", format!("isRegionalBoss: true\nspawnLocations:\n{everywhere}"));
    assert_has(terminal.refusal("boss import file:a.yml", "file"), &["1,000 saved dungeons"]);
    remove(&terminal, "a.yml");
    for name in ["em/a.yml", "em/b.yml"] {
        terminal.write(name, spawning("pit", 50_001));
    }
    assert_has(terminal.refusal("boss import file:em", "file"), &["pit", "100,000 spawns"]);
    assert!(!terminal.state().join("terminal.yml").exists());
}

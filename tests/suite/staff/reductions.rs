//! Small servers, each reduced from a real one that got a wrong answer.

use serde_json::Value;

use super::{AUDITS, codes};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

fn synced(name: &str) -> Terminal {
    let terminal = Terminal::new();
    terminal.ok(&format!("settings sync file:{AUDITS}/{name}"));
    terminal
}

fn audit(name: &str) -> Value {
    Terminal::new().ok(&format!("audit file:{AUDITS}/{name}"))
}

#[test]
fn a_folder_without_its_packages_changes_nothing_unasked() {
    let terminal = synced("trimmed-sync/full");
    let before = terminal.read("state/terminal.yml");
    let trimmed = format!("settings sync file:{AUDITS}/trimmed-sync/trimmed");
    assert_has(terminal.refusal(&trimmed, "confirm"), &["The Drain", "content_packages"]);
    assert_eq!(terminal.read("state/terminal.yml"), before);
    terminal.ok(&format!("{trimmed} confirm:true"));
    assert_ne!(terminal.read("state/terminal.yml"), before);
}

#[test]
fn a_dynamic_dungeon_follows_the_combat_level_and_not_the_weapon() {
    let answer = synced("one-weapon-combat-level").ok("fight sword_skill:80 armor_skill:80");
    // (80 + 1 + 80) / 3 is 53, the highest offer is 58, and 80 is over 15 levels past that.
    assert_figures(&answer, &[("combat_level", 53.0)]);
    assert_figures(&answer["places"][0], &[("recommended_level", 58.0), ("xp_per_clear", 0.0)]);
    assert_has(text(&answer), &["wild elites", "second weapon"]);
}

#[test]
fn bosses_that_nobody_can_go_to_leave_only_wild_elites() {
    for name in ["farm-a-summon", "arena-hub-off"] {
        let answer = synced(name).ok("fight level:20");
        assert_has(answer["title"].as_str().unwrap(), &["wild elites"]);
        assert!(answer["rows"].as_array().is_none_or(Vec::is_empty), "{name}");
    }
    assert_has(text(&audit("arena-hub-off")), &["Not installed", "Sand Pit"]);
}

#[test]
fn an_arena_waits_as_long_as_its_file_says() {
    let answer = synced("arena-delay").ok("fight level:20 plugin_version:guide");
    // Each wave is 60 s of waiting, 2 s of walking and three hits, for 400 XP.
    assert_figures(&answer["places"][0], &[("xp_per_hour", 400.0 * 3600.0 / 63.95)]);
}

#[test]
fn only_instanced_bosses_spawn_in_an_instance() {
    let answer = synced("regional-in-instance").ok("fight level:20");
    assert_figures(&answer["places"][0], &[("spawns", 2.0)]);
    let audit = audit("regional-in-instance");
    assert_figures(&audit["dungeons"][0], &[("spawns", 2.0)]);
    assert_has(warning(&audit, "never_spawns"), &["vault_rat.yml", "instanced: true"]);
}

#[test]
fn a_world_without_skills_pays_nothing() {
    let terminal = synced("excluded-world");
    let figures = [("xp_per_hour", 0.0), ("xp_per_clear", 0.0)];
    assert_figures(&terminal.ok("fight level:30")["places"][0], &figures);
    assert_has(text(&terminal.ok("fight level:30 dungeon:ring")), &["Skills are off"]);
    assert_figures(&terminal.ok("xp boss:wolf skill_level:30"), &[("xp_per_kill", 0.0)]);
}

#[test]
fn a_pasted_dungeon_has_its_packages_name_and_its_coordinates() {
    let answer = synced("pasted-dungeon-name").ok("fight level:40");
    assert_has(text(&answer), &["The Chapel", "world 0 64 0"]);
    assert!(!text(&answer).contains("dungeontp"));
}

#[test]
fn a_harder_difficulty_is_named_only_when_it_would_stop_this_player() {
    let terminal = synced("difficulty-immunity");
    let ask = |more: &str| terminal.ok(&format!("fight level:20 dungeon:vault {more}"));
    assert_has(text(&ask("weapon:bow")), &["all the way", "On hard, Vault Lord is immune"]);
    assert!(!text(&ask("weapon:sword")).contains("On hard"));
    for hard in ["hard", "HARD", "difficile"] {
        assert_eq!(ask(&format!("weapon:bow difficulty:{hard}"))["verdict"], "deadly");
    }
    let boss = "fight level:20 boss:vault_lord weapon:bow";
    assert_ne!(terminal.ok(boss)["verdict"], "deadly");
    assert_eq!(terminal.ok(&format!("{boss} difficulty:hard"))["verdict"], "deadly");
    let unknown = terminal.refusal("fight level:20 dungeon:vault difficulty:mythic", "difficulty");
    assert_has(unknown, &["normal, hard"]);
}

#[test]
fn a_verdict_says_that_it_leaves_out_a_lua_power() {
    let terminal = synced("lua-power");
    assert_has(text(&terminal.ok("fight level:20 boss:stomper")), &["big_stomp"]);
    assert_has(text(&terminal.ok("fight level:20 dungeon:ring")), &["leaves out", "Stomper"]);
}

#[test]
fn levels_that_a_lower_place_still_pays_are_no_gap() {
    // The Ring's level 60 wolves pay until 75, where the Keep starts.
    assert_has(text(&audit("level-gap")), &["pays at levels 1–59."]);
    assert_eq!(synced("level-gap").ok("fight level:62")["places"][0]["name"], "The Ring");
}

#[test]
fn a_mount_is_named_as_its_riders_and_counts_in_no_verdict() {
    let audit = audit("mount-is-unfair");
    assert_figures(&audit, &[("unfair_fights", 0.0)]);
    assert_has(text(&audit), &["No unfair fight", "Steed (the mount of Rider, deadly)"]);
}

#[test]
fn a_wave_needs_its_spawn_point() {
    assert_has(warning(&audit("arena-bad-spawn-point"), "never_spawns"), &["wave 2", "middle"]);
}

#[test]
fn colour_codes_that_the_server_refuses_break_their_file() {
    let audit = audit("colour-codes");
    assert_figures(&audit, &[("bosses", 1.0)]);
    assert_eq!(audit["rows"][0]["file"], "fine.yml");
    assert!(codes(&audit).iter().all(|code| *code == "broken_file"));
    assert_has(warning(&audit, "broken_file"), &["quote"]);
}

#[test]
fn a_number_that_could_be_several_gets_no_made_up_fix() {
    let misread = warning(&audit("typo-fix"), "misread");
    assert!(misread.contains("1..2") && !misread.contains("Write"), "{misread}");
}

#[test]
fn the_synced_server_is_tuned_as_its_files_are() {
    let terminal = synced("tune-ignores-dungeon");
    for goal in ["server:true hits_to_die:8", "fight_time:2m hits_to_die:6 boss_level:45"] {
        let question = format!("tune dungeon:ring {goal}");
        let of_files = terminal.ok(&format!("{question} file:{AUDITS}/tune-ignores-dungeon"));
        let of_store = terminal.ok(&question);
        for key in ["yaml", "verdict", "rows"] {
            assert_eq!(of_store[key], of_files[key], "{goal}: {key}");
        }
        assert_eq!(of_store["figures"]["hits_to_die"], of_files["figures"]["hits_to_die"]);
        assert!(of_store["verdict"].is_string());
        terminal.refusal(&format!("tune dungeon:nowhere {goal}"), "dungeon");
    }
}

#[test]
fn a_move_down_warns_of_a_raw_power_that_now_kills() {
    let tune = |level: u32| {
        Terminal::new().ok(&format!("tune file:{AUDITS}/move-down-raw-power boss_level:{level}"))
    };
    // Its 90 raw damage in a dungeon is over the 68 health of level 10, and under the 138 of 45.
    assert_has(warning(&tune(10), "raw_damage"), &["flamethrower", "one use"]);
    assert!(codes(&tune(45)).is_empty());
    assert!(!text(&tune(45)).contains("×HP"), "no multiplier changed");
}

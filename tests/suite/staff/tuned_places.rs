//! `/tune` moves a place whole, or says what is left.

use serde_json::Value;

use super::tuned_files::tune;
use super::{AUDITS, codes, fixture, spawning, with_files};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

fn of_fixture(name: &str, options: &str) -> (Value, std::collections::BTreeMap<String, String>) {
    tune(&Terminal::by_the_guide(), &format!("file:\"{AUDITS}/{name}\" {options}"))
}

fn to_edit(answer: &Value) -> Vec<&str> {
    let rows = answer["to_edit"].as_array().unwrap().iter();
    rows.map(|row| row["path"].as_str().unwrap()).collect()
}

#[test]
fn what_a_built_in_power_summons_moves_too() {
    let (answer, files) = of_fixture("built-in-summon", "boss_level:60");
    assert_eq!(files.len(), 2);
    assert!(files.values().all(|file| file.contains("level: 60\n")));
    assert_figures(&answer, &[("hits_to_die", 5.0)]);
    assert_eq!(codes(&answer), [""; 0]);
    assert_eq!(
        super::row(
            &fixture("built-in-summon"),
            "binder_of_worlds_phase_1_endermite_reinforcement.yml"
        )["dungeon"],
        "pit"
    );

    // Left at 200, it leaves a level 60 player 1 HP of 138.
    let dragon = format!(
        "level: 60\npowers: [ender_dragon_endermite_bombardment.yml]\n{}",
        spawning("pit", 1)
    );
    let half = [
        ("dragon.yml", &*dragon),
        ("binder_of_worlds_phase_1_endermite_reinforcement.yml", "level: 200"),
    ];
    assert_figures(&super::audit_of(&half, "")["dungeons"][0], &[("hardest_hit", 137.0)]);
}

#[test]
fn a_package_and_an_arenas_rewards_move_with_their_bosses() {
    let original =
        |path: &str| std::fs::read_to_string(format!("{AUDITS}/half-moved/{path}")).unwrap();
    let (answer, files) = of_fixture("half-moved", "dungeon:Pit boss_level:50");
    let package = "content_packages/pit.yml";
    assert_eq!(Vec::from_iter(files.keys()), [package, "custombosses/king.yml"]);
    assert_eq!(files[package], original(package).replace("20", "50").replace("25", "55"));
    assert_eq!(to_edit(&answer), ["customitems/blade.yml"]);
    // The level squared, times 5^0.6 for its health.
    assert_figures(&answer["rows"][0], &[("xp_per_kill_before", 1050.0), ("xp_per_kill", 6566.0)]);
    assert_has(text(&answer), &["1,050→6,566", "blade.yml"]);

    let (answer, files) = of_fixture("half-moved", "dungeon:Ring boss_level:50");
    let arena = "customarenas/ring.yml";
    assert_eq!(files[arena], original(arena).replace("20", "50"));
    assert_eq!(to_edit(&answer), ["customitems/blade.yml"]);
}

#[test]
fn what_needs_a_person_is_listed_with_its_file() {
    let king = format!("level: 20\nuniqueLootList: ['club.yml:1']\n{}", spawning("pit", 1));
    let terminal = with_files(&[
        ("d/custombosses/king.yml", &king),
        (
            "d/content_packages/pit.yml",
            "name: '[lvl 025] Pit'\nworldName: pit\ncontentLevel: 1\ncustomInfo: ['&6By 21Pilots']",
        ),
        ("d/customitems/club.yml", "level: 20"),
        ("d/customitems/ring.yml", "level: 20\ndropWeight: 3"),
        ("d/customitems/other.yml", "level: 20\nscalability: fixed"),
        (
            "d/customtreasurechests/here.yml",
            "chestTier: 2\nlocations: ['pit,0,0,0,0,0']\nlootList: ['ring.yml:1']",
        ),
        ("d/customtreasurechests/away.yml", "chestTier: 2\nlocations: ['spit,0,0,0,0,0']"),
        (
            "d/customquests/slay.yml",
            "questLevel: 2\ncustomObjectives: ['KILL_CUSTOM:filename=king.yml:amount=1']",
        ),
        (
            "d/customquests/other.yml",
            "questLevel: 2\ncustomObjectives: ['KILL_CUSTOM:filename=viking.yml']",
        ),
        ("d/npcs/guide.yml", "role: '&2[20] Pit'\ncommand: em dungeontp pit.yml"),
        ("d/wormholes/gate.yml", "location1Text: '&6Pit Lvls 15-20'\nlocation2: pit.yml"),
        ("d/translations/french.yml", "pit:\n  name: '[niv 020] Fosse'"),
    ]);
    let (answer, files) = tune(&terminal, "file:d boss_level:40");
    assert_eq!(Vec::from_iter(files.keys()), ["custombosses/king.yml"]);
    let left = [
        "content_packages/pit.yml",
        "content_packages/pit.yml",
        "customquests/slay.yml",
        "customtreasurechests/here.yml",
        "npcs/guide.yml",
        "translations/french.yml",
        "wormholes/gate.yml",
        "customitems/ring.yml",
    ];
    assert_eq!(to_edit(&answer), left);
    assert_eq!(to_edit(&tune(&terminal, "file:d hits_to_kill:9").0), [""; 0]);
}

#[test]
fn a_file_that_another_dungeon_uses_is_told() {
    let (answer, _) = of_fixture("shared-summon", "dungeon:pit boss_level:80");
    assert_eq!(codes(&answer), ["shared_file"]);
    assert_has(warning(&answer, "shared_file"), &["minion.yml", "cave"]);
}

#[test]
fn a_tagged_value_is_left_out_and_named() {
    let terminal = with_files(&[
        ("d/a.yml", "level: 20"),
        ("d/b.yml", "level: 20\nhealthMultiplier: !!str 2"),
    ]);
    let (answer, files) = tune(&terminal, "file:d hits_to_kill:30");
    assert_eq!(Vec::from_iter(files.keys()), ["a.yml"]);
    assert_has(warning(&answer, "not_patched"), &["b.yml", "tag"]);
    assert_figures(&answer, &[("hits_to_kill", 30.0)]);
}

#[test]
fn an_arena_is_tuned_wave_by_wave_as_the_audit_counts_it() {
    let terminal = with_files(&[
        ("d/pit.yml", "bossList: ['wave=1:boss=imp.yml', 'wave=2:boss=ogre.yml']"),
        ("d/imp.yml", "level: 20"),
        ("d/ogre.yml", "level: 30"),
    ]);
    // Three hits each as they are.
    let (answer, _) = tune(&terminal, "file:d hits_to_kill:24");
    assert_figures(&answer, &[("seconds_before", 6.0 * 0.65), ("seconds", 24.0 * 0.65)]);
    assert_figures(&terminal.ok("audit file:d")["arenas"][0], &[("clear_seconds", 6.0 * 0.65)]);
}

#[test]
fn fights_with_luck_are_tuned_roughly_and_say_so() {
    let boss = format!("level: 40\nhealthMultiplier: 3\n{}", spawning("pit", 4));
    let terminal = with_files(&[("d/a.yml", &boss), ("d/b.yml", &boss)]);
    let options = "file:d fight_time:10m crit_chance:30 bonuses:lacerate max_health_cap:1000M";
    let (answer, _) = tune(&terminal, options);
    let seconds = answer["figures"]["seconds"].as_f64().unwrap();
    assert!((seconds / 600.0 - 1.0).abs() < 0.03, "{seconds}");
    assert_has(answer["details"].to_string(), &["within a few percent"]);
}

#[test]
fn a_file_that_cannot_be_read_is_named_where_it_may_matter() {
    let king = format!("level: 20\nuniqueLootList: [blade.yml]\n{}", spawning("pit", 1));
    let terminal = with_files(&[
        ("custombosses/king.yml", &king),
        ("customitems/blade.yml", "```yaml\nlevel: 20\n```"),
        ("content_packages/den.yml", "```yaml\nname: Den\n```"),
    ]);
    let (answer, _) = tune(&terminal, "file:. boss_level:50");
    assert_eq!(to_edit(&answer), ["customitems/blade.yml"]);
    for command in ["audit", "tune boss_level:50"] {
        let refusal = terminal.refusal(&format!("{command} file:. dungeon:Den"), "dungeon");
        assert_has(refusal, &["den.yml", "not valid YAML"]);
    }
}

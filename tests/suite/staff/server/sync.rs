//! `/settings sync`, the first time and again.

use super::{edit, remove, stored, synced, with_server};
use crate::staff::codes;
use crate::terminal::{assert_figures, assert_has, text, warning};

#[test]
fn a_sync_saves_everything_and_then_says_what_changed() {
    let terminal = with_server();
    let first = terminal.ok("settings sync file:em");
    assert_figures(&first, &[("bosses_added", 20.0), ("places_added", 4.0), ("changed", 1.0)]);
    assert_eq!(first["saved"]["standard_to_player"], 0.9);
    assert_has(text(&terminal.ok("settings sync file:em")), &["Nothing has changed"]);

    remove(&terminal, "em/custombosses/vault_warden.yml");
    edit(&terminal, "em/custombosses/mire_toad.yml", "level: 15", "level: 16");
    edit(&terminal, "em/content_packages/tower.yml", "false", "true");
    edit(&terminal, "em/content_packages/rift.yml", "1440", "0");
    let again = terminal.ok("settings sync file:em confirm:true");
    let changes = [
        "Bosses removed: Vault Warden",
        "Bosses changed: Toad",
        "Places added: The Tower",
        "Places changed: The Rift",
        "Places removed: The Vault",
    ];
    assert_has(text(&again), &changes);
    let state = stored(&terminal);
    assert!(state["bosses"]["vault_warden"].is_null() && state["places"]["The Vault"].is_null());
}

#[test]
fn a_sync_leaves_loadouts_and_what_was_saved_by_hand() {
    let terminal = synced();
    terminal.ok("loadout save name:main level:20");
    terminal.ok("boss save name:mine boss_level:3");
    terminal.ok("boss save name:mire_cultist boss_level:11");
    terminal.ok("boss save name:pet boss_level:2");
    let before = stored(&terminal);
    remove(&terminal, "em/custombosses/pet.yml");
    let answer = terminal.ok("settings sync file:em");
    assert_eq!(stored(&terminal), before);
    assert_has(text(&answer), &["by hand", "mire_cultist"]);
}

#[test]
fn a_sync_never_removes_a_boss_of_an_earlier_format() {
    let terminal = with_server();
    let bosses = "  goblin: {title: Goblin, options: {boss_level: 77}}\n  \
        gone: {title: Gone, options: {}}\n  PET: {options: {boss_level: 66}}\n";
    terminal.write("state/terminal.yml", format!("version: 2\nbosses:\n{bosses}"));
    for _ in 0..2 {
        let answer = terminal.ok("settings sync file:em");
        assert_has(text(&answer), &["earlier import", "gone", "by hand", "PET"]);
        let bosses = &stored(&terminal)["bosses"];
        assert!(bosses["goblin"]["options"]["boss_level"].is_null());
        assert_eq!(bosses["gone"]["title"], "Gone");
        assert_eq!(bosses["PET"]["options"]["boss_level"], 66);
    }
}

#[test]
fn a_part_of_the_folder_is_refused_with_the_command_that_takes_it() {
    let terminal = synced();
    let before = terminal.read("state/terminal.yml");
    let refusal = |file: &str| terminal.refusal(&format!("settings sync file:{file}"), "file");
    assert_has(refusal("em/custombosses"), &["/boss import"]);
    assert_has(refusal("em/MobCombatSettings.yml"), &["/settings import"]);
    terminal.write("em/MobCombatSettings.yml", "a: [");
    assert_has(refusal("em"), &["no usable MobCombatSettings.yml", "line"]);
    assert_eq!(terminal.read("state/terminal.yml"), before);
}

#[test]
fn a_sync_asks_for_the_health_cap_until_it_has_it() {
    let terminal = with_server();
    assert!(codes(&terminal.ok("settings sync file:em")).is_empty());
    // 70 × 2⁵ × 3 HP, where the default cap is 2,048.
    terminal.write("em/custombosses/titan.yml", "level: 50\nhealthMultiplier: 3");
    assert_has(warning(&terminal.ok("settings sync file:em"), "cap_unknown"), &["spigot.yml"]);
    terminal.write("em/spigot.yml", "settings: {attribute: {maxHealth: {max: 1.0E+12}}}");
    assert!(codes(&terminal.ok("settings sync file:em")).is_empty());
    remove(&terminal, "em/spigot.yml");
    assert!(codes(&terminal.ok("settings sync file:em")).is_empty());
}

#[test]
fn the_folder_tells_which_version_wrote_it() {
    let terminal = with_server();
    let sync = || terminal.ok("settings sync file:em");
    let line = "9 or earlier";
    for command in ["settings sync", "settings import", "boss import", "audit"] {
        assert_has(text(&terminal.ok(&format!("{command} file:em"))), &[line]);
    }
    terminal.write("em/skills.yml", "skillSystemEnabled: true");
    terminal.write("em/AdvancedCombatSystem.yml", "enabled: true");
    let newest = sync();
    assert!(!text(&newest).contains(line));
    assert_eq!(newest["saved"]["plugin_version"], "10.9");
    // 20 + 2 × 29, and 30 more in a dungeon under Advanced Combat.
    let health = |boss: &str, health: f64| {
        let answer = terminal.ok(&format!("boss-damage boss:{boss} level:30"));
        assert_figures(&answer, &[("player_health", health)]);
    };
    for inside in ["mire_cultist", "mire_toad", "ring_brute", "hub_dummy"] {
        health(inside, 108.0);
    }
    health("goblin", 20.0);

    terminal.write("em/AdvancedCombatSystem.yml", "enabled: false");
    sync();
    health("mire_cultist", 78.0);
    // One file says nothing of those beside it.
    let alone = terminal.ok("settings import file:em/skills.yml");
    assert_eq!(alone["saved"]["plugin_version"], "10.9");
    terminal.write("em/AdvancedCombatSystem.yml", "enabled: [");
    assert_eq!(sync()["saved"]["plugin_version"], "10.9");
    remove(&terminal, "em/AdvancedCombatSystem.yml");
    assert_eq!(sync()["saved"]["plugin_version"], "10.8");
}

//! Each warning of an audit: where it is true, and where it would not be.

use super::{KING, audit_of, codes, fixture, row, with_dungeon, with_file, with_files};
use crate::terminal::{assert_figures, assert_has, text, warning};

const OGRE: &str = "level: 10\nhealthMultiplier: 4\n";
const NO_HEALTH_BONUS: &str = "armorSkillHealthBonusEnabled: false";

#[test]
fn an_audit_leads_with_what_is_wrong() {
    let (_, audit) = with_dungeon(&["audit", "--level", "25", "--max-health-cap", "2048"]);
    assert_eq!(audit["warnings"][0]["code"], "broken_file");
    assert_has(warning(&audit, "broken_file"), &["broken.yml, line 3"]);
    assert_has(warning(row(&audit, "titan.yml"), "health_cap"), &["maxHealth.max", "358400"]);
    assert_has(warning(row(&audit, "titan.yml"), "one_shot_cap"), &["68 HP"]);
    assert_has(warning(row(&audit, "summoner.yml"), "tough_reinforcement"), &["ghoul.yml"]);
    assert_has(warning(row(&audit, "unfinished.yml"), "missing_phase"), &["never_written.yml"]);
    assert_has(warning(&audit, "ignored_setting"), &["--standard-to-boss", "normalized"]);
    // Summoned by a normalized boss, and a later phase of one.
    assert_eq!(
        [&row(&audit, "ghoul.yml")["mode"], &row(&audit, "keeper_enraged.yml")["mode"]],
        ["normalized"; 2]
    );
    assert_figures(row(&audit, "keeper_enraged.yml"), &[("boss_level", 30.0)]);
}

#[test]
fn fail_on_warning_is_for_a_servers_ci() {
    let terminal = with_file("bosses/king.yml", KING);
    assert_eq!(terminal.run(&["audit", "bosses", "--fail-on-warning"]).status.code(), Some(0));
    terminal.write("bosses/flat.yml", "level: 60\nhealthMultiplier: 7");
    assert_eq!(terminal.run(&["audit", "bosses", "--fail-on-warning"]).status.code(), Some(1));
    terminal.write("bosses/spigot.yml", "settings: {attribute: {maxHealth: {max: 1.0E7}}}");
    assert_eq!(terminal.run(&["audit", "bosses", "--fail-on-warning"]).status.code(), Some(0));
}

#[test]
fn names_in_the_csv_stay_text() {
    let terminal = with_file("-a.yml", "name: '=1+1;@SUM(A1)'\nlevel: 25");
    assert!(
        terminal.run(&["audit", ".", "--csv", "out.csv", "--chart", "out.png"]).status.success()
    );
    assert_has(
        String::from_utf8(terminal.read("out.csv")).unwrap(),
        &["'-a.yml,'=1+1;'@SUM(A1),standard,standard"],
    );
}

#[test]
fn a_healthy_upload_has_no_warning() {
    for name in
        ["current-settings", "setting-in-use", "another-plugin", "not-a-boss", "deadly-phase"]
    {
        assert_eq!(codes(&fixture(name)), [""; 0], "{name}");
    }
    assert_figures(&fixture("not-a-boss"), &[("bosses", 1.0)]);
}

#[test]
fn the_plugins_own_settings_win_over_a_backup_or_another_plugins() {
    // Without the armor bonus a player has 20 HP, and a fifth of it is 4.
    assert_figures(&fixture("another-plugin")["rows"][0], &[("damage", 4.0)]);
    let other = "armorSkillHealthBonusEnabled: true";
    for rival in [
        "EliteMobs/skills (1).yml",
        "EliteMobs/backup/skills.yml",
        "A backup/skills.yml",
        "plugins/Another/skills.yml",
        "skills.yml",
    ] {
        let files = [
            ("EliteMobs/custombosses/ogre.yml", OGRE),
            ("EliteMobs/skills.yml", NO_HEALTH_BONUS),
            (rival, other),
        ];
        let audit = audit_of(&files, "");
        assert_figures(&audit["rows"][0], &[("damage", 4.0)]);
        assert_eq!(codes(&audit), [""; 0], "{rival}");
    }
    let tied = audit_of(&[("a/skills.yml", NO_HEALTH_BONUS), ("b/skills.yml", other)], "");
    assert_has(warning(&tied, "duplicate_file"), &["a/skills.yml", "b/skills.yml"]);
}

#[test]
fn a_copy_of_the_plugins_folder_is_left_out() {
    let files = [
        ("EliteMobs/custombosses/ogre.yml", OGRE),
        ("EliteMobs_old/custombosses/ogre.yml", "level: 3"),
    ];
    let audit = audit_of(&files, "");
    assert_figures(&audit, &[("bosses", 1.0), ("warnings", 0.0)]);
    assert_figures(&audit["rows"][0], &[("boss_level", 10.0)]);
    assert_has(text(&audit), &["second copy"]);
}

#[test]
fn an_unknown_cap_is_asked_for_once_and_never_blamed() {
    let audit = fixture("no-spigot");
    assert_eq!(codes(&audit), ["cap_unknown"]);
    assert_has(warning(&audit, "cap_unknown"), &["spigot.yml"]);
    assert_eq!(codes(&audit["rows"][0]), [""; 0]);
}

#[test]
fn a_known_cap_gets_one_value_for_every_boss() {
    let terminal = with_files(&[
        ("d/a.yml", "level: 60\nhealthMultiplier: 10"),
        ("d/b.yml", "level: 65\nhealthMultiplier: 10"),
        ("dynamic.yml", "level: dynamic\nhealthMultiplier: 3"),
        ("spigot.yml", "settings: {attribute: {maxHealth: {max: 2048.0}}}"),
    ]);
    terminal.ok("settings import file:spigot.yml");
    let audit = terminal.ok("audit file:d");
    assert_eq!(codes(&audit), ["health_cap"]);
    // 2.1875 × 2^13 × 10.
    assert_has(warning(&audit, "health_cap"), &["2 fights", "179200"]);
    // 2.1875 × 2^(42 ÷ 5) × 3 is 2,217.
    let dynamic = terminal.ok("audit file:dynamic.yml");
    assert_has(warning(&dynamic["rows"][0], "health_cap"), &["from level 42"]);
    assert_eq!(codes(&terminal.ok("audit file:dynamic.yml boss_level:41")), [""; 0]);
}

#[test]
fn an_arena_or_a_shared_script_normalizes_what_it_spawns() {
    let arena = fixture("arena");
    assert_eq!(arena["rows"][0]["mode"], "normalized");
    assert_figures(&arena["rows"][0], &[("hits_to_kill", 35.0 / 2.92)]);
    let summon = fixture("script-summon");
    assert_eq!(row(&summon, "ogre.yml")["mode"], "normalized");
    assert_has(warning(&summon, "tough_reinforcement"), &["chief.yml", "ogre.yml"]);
}

#[test]
fn a_boss_is_as_deadly_as_its_worst_phase() {
    // Three times a fifth of the player's health.
    let figures = [("hits_to_die", 5.0 / 3.0), ("hardest_hit", 3.0 * 58.0 / 5.0)];
    assert_figures(row(&fixture("deadly-phase"), "p1.yml"), &figures);
}

#[test]
fn a_name_with_no_file_is_found_with_the_nearest_one() {
    let audit = fixture("missing-files");
    assert_eq!(codes(&audit), ["missing_file"; 4]);
    let told =
        ["mount nope1", "reinforcement nope2", "item nope3", "Did you mean attack_fire.yml?"];
    assert_has(warning(&audit, "missing_file"), &told);
    let files = [
        ("custombosses/ogre.yml", "powers: [taze, call.yml]\nuniqueLootList: ['Club.yml:0.5']"),
        ("customitems/club.yml", ""),
        (
            "powers/call.yml",
            "eliteScript: {A: {Actions: [{action: SUMMON_REINFORCEMENT, sValue: orge.yml}]}}",
        ),
        ("customarenas/pit.yml", "bossList: ['wave=1:boss=troll.yml']"),
    ];
    let told = [
        "mean taze.yml",
        "mean club.yml",
        "orge.yml does not exist. Did you mean ogre.yml",
        "troll.yml",
    ];
    assert_has(warning(&audit_of(&files, ""), "missing_file"), &told);
}

#[test]
fn a_name_is_not_missing_from_an_upload_that_could_not_have_held_it() {
    let boss = "level: 10\nmountedEntity: horse.yml\npowers: [own.yml, own.lua, 'summonable:summonType=ONCE:filename=imp.yml']\nuniqueLootList: ['club.yml:1']";
    assert_eq!(codes(&audit_of(&[("ogre.yml", boss)], "")), [""; 0]);
    let among_bosses = audit_of(&[("custombosses/ogre.yml", boss)], "");
    assert_eq!(codes(&among_bosses), ["missing_file"; 2]);
    assert_has(warning(&among_bosses, "missing_file"), &["horse.yml", "imp.yml"]);
}

#[test]
fn what_the_plugin_brings_or_needs_no_file_for_is_not_missing() {
    let boss = "level: 10
mountedEntity: HORSE
powers:
- flamethrower.lua
- bonus_coins.yml:2
- summonable:summonType=GLOBAL:filename=the_returned.yml:customSpawn=caves.yml
- {summonType: ON_COMBAT_ENTER_PLACE_CRYSTAL, location: '1,2,3'}
uniqueLootList:
- currencyAmount=5:chance=1
- material=APPLE:amount=2
- filename=club:chance=1
- {filename: elite_scrap_tiny.yml}
";
    let files = [
        ("custombosses/ogre.yml", boss),
        ("customitems/club.yml", "material: STICK"),
        ("powers/other.yml", "isEnabled: true"),
    ];
    assert_eq!(codes(&audit_of(&files, "")), [""; 0]);
}

#[test]
fn two_files_of_one_name_are_both_given_in_full() {
    let name = "with_a_fairly_long_folder_name/level_one_cave_spider_reinforcement.yml";
    let paths = [format!("first_dungeon_{name}"), format!("second_dungeon_{name}")];
    assert_has(warning(&fixture("same-name"), "duplicate_file"), &[&paths[0], &paths[1], "either"]);
}

#[test]
fn one_mistake_in_many_files_is_said_once() {
    let names = ["a.yml", "b.yml", "c.yml", "d.yml", "e.yml"];
    let audit = audit_of(
        &names.map(|name| (name, "level: 10\nhealthMultiplier: -1\ndamageMultiplier: 9")),
        "",
    );
    assert_eq!(codes(&audit), ["one_shot_cap", "out_of_range"]);
    assert_has(
        warning(&audit, "out_of_range"),
        &["a.yml, b.yml, c.yml and 2 more", "healthMultiplier"],
    );
    assert_eq!(codes(row(&audit, "e.yml")), ["out_of_range", "one_shot_cap"]);
}

#[test]
fn an_overruled_mode_an_immunity_and_ancient_settings_are_told() {
    let files = [
        (
            "a.yml",
            "level: 10\ninstanced: true\nnormalizedCombat: false\npowers: [invulnerability_arrow.yml]",
        ),
        ("MobCombatSettings.yml", "Target hits to kill Elite Mobs: 20"),
    ];
    assert_eq!(
        codes(&audit_of(&files, "weapon:bow")),
        ["ignored_setting", "too_old", "arrow_immune"]
    );
}

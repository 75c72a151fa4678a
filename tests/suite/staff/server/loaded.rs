//! What the plugin will not load, said once and only where it matters.

use crate::staff::{audit_of, codes, spawning, with_file};
use crate::terminal::{assert_has, text, warning};

#[test]
fn locations_that_spawn_nothing_are_told_with_the_cause() {
    let here = spawning("pit", 1);
    for (boss, cause) in [
        ("instanced: true\nspawnLocations:\n- pit,0,0,0".to_owned(), "isRegionalBoss: true"),
        (format!("reinforcement: true\n{here}"), "nothing summons it"),
        (format!("instanced: true\n{here}"), "has the world pit"),
    ] {
        let package = ("content_packages/p.yml", "worldName: pit\ncontentType: OPEN_DUNGEON");
        let ghost = ("custombosses/ghost.yml", &*boss);
        let audit = audit_of(&[ghost, package], "level:5");
        assert_has(warning(&audit, "never_spawns"), &["ghost.yml", cause]);
        assert!(audit["dungeons"].as_array().unwrap().is_empty());

        let caller = ("custombosses/caller.yml", "mountedEntity: ghost.yml");
        assert!(!codes(&audit_of(&[ghost, package, caller], "level:5")).contains(&"never_spawns"));
    }
}

#[test]
fn a_disabled_file_is_told_by_each_that_counts_on_it() {
    for (path, user) in [
        ("custombosses/a.yml", "phases: [off.yml:0.5]"),
        ("custombosses/a.yml", "mountedEntity: off.yml"),
        ("custombosses/a.yml", "powers: [{summonType: ONCE, filename: off.yml}]"),
        ("customarenas/a.yml", "bossList: [wave=1:boss=off.yml]"),
        ("customtreasurechests/a.yml", "mimicCustomBossesList: [off.yml:1]"),
    ] {
        let audit =
            audit_of(&[("custombosses/off.yml", "isEnabled: false"), (path, user)], "level:5");
        assert_eq!(codes(&audit), ["disabled_file"], "{user}");
        assert_has(warning(&audit, "disabled_file"), &["a.yml", "off.yml"]);
    }
}

#[test]
fn a_summon_of_nothing_is_told_but_not_a_crystal() {
    for (entry, expected) in [
        ("{summonType: ON_HIT}", &["empty_summon"][..]),
        ("summonable:summonType=ONCE:amount=2", &["empty_summon"]),
        ("summon:once:a.yml", &["empty_summon"]),
        ("{summonType: ON_COMBAT_ENTER_PLACE_CRYSTAL}", &[]),
    ] {
        let boss = format!("level: 5\npowers:\n- {entry}");
        assert_eq!(codes(&audit_of(&[("a.yml", &boss)], "")), expected, "{entry}");
    }
}

#[test]
fn a_quoted_number_in_a_package_or_an_arena_is_told() {
    for (path, keys) in [
        ("content_packages/p.yml", "worldName: pit\ndungeonLockoutMinutes: '60'"),
        ("customarenas/p.yml", "waveCount: '60'\nbossList: [wave=1:boss=a.yml]"),
    ] {
        let audit = audit_of(&[("custombosses/a.yml", "level: 5"), (path, keys)], "");
        assert_has(warning(&audit, "misread"), &["p.yml", "\"60\" as 0"]);
    }
}

#[test]
fn a_key_in_the_wrong_case_is_told() {
    for key in ["isenabled", "SpawnLocations", "spawncooldown", "mountedentity", "leashradius"] {
        let audit = audit_of(&[("a.yml", &format!("level: 5\n{key}: 1"))], "");
        assert_has(warning(&audit, "misread"), &[key]);
    }
}

#[test]
fn a_summon_that_is_misnamed_on_each_difficulty_is_one_warning() {
    let script = |difficulty: &str| {
        let action = format!("{{action: SUMMON_REINFORCEMENT, sValue: zapper_{difficulty}.yml}}");
        format!("eliteScript: {{S: {{Actions: [{action}]}}}}")
    };
    let files = [
        ("custombosses/a.yml", "level: 5\npowers: [p_normal.yml, p_hard.yml]"),
        ("powers/p_normal.yml", &script("normal")),
        ("powers/p_hard.yml", &script("hard")),
        ("powers/nobody_has_it.yml", &script("other")),
    ];
    let audit = audit_of(&files, "");
    assert_eq!(codes(&audit), ["missing_file"]);
    assert_has(warning(&audit, "missing_file"), &["zapper_hard.yml", "another difficulty"]);
}

#[test]
fn duplicates_are_told_only_when_they_differ() {
    for (copy, expected) in [("level: 5\r\n", &[][..]), ("level: 6", &["duplicate_file"])] {
        let files = [("custombosses/a/x.yml", "level: 5"), ("custombosses/b/x.yml", copy)];
        assert_eq!(codes(&audit_of(&files, "")), expected);
    }
}

#[test]
fn an_old_key_is_told_only_when_it_was_changed() {
    let import = |keys: &str| {
        with_file("MobCombatSettings.yml", keys).ok("settings import file:MobCombatSettings.yml")
    };
    let untouched = "damageToPlayerMultiplier: 1.0\nsuperMobStackRange: 15\n\
        doDisplayMobHealthOnHit: true\nnormalizedBaselineDamageV3: 9";
    assert!(codes(&import(untouched)).is_empty());
    let changed = import("damageToPlayerMultiplier: 0.5\nresistanceDamageMultiplier: 2");
    let advice =
        ["0.5", "damageToPlayerMultiplierV2", "normalizedDamageToPlayerMultiplier", "do not copy"];
    assert_has(text(&changed), &advice);
}

//! Dungeons and arenas seen whole, and two uploads compared.

use serde_json::Value;

use super::{audit_of, codes, row, spawning, with_files};
use crate::terminal::{assert_figures, assert_has, text};

/// A sword's full swing.
const SWING: f64 = 0.65;

fn crypt(package: &str, options: &str) -> Value {
    let boss =
        |lines: &str, count| format!("{lines}\ninstanced: true\n{}", spawning("em_crypt", count));
    let files = [
        ("custombosses/a/rat.yml", &*boss("level: 15", 10)),
        ("custombosses/a/ghoul.yml", &boss("level: 20", 4)),
        (
            "custombosses/b/king.yml",
            &boss(
                "name: King\nlevel: 20\nhealthMultiplier: 10\npowers: ['summonable:summonType=ONCE:filename=imp.yml']",
                1,
            ),
        ),
        ("custombosses/b/imp.yml", "level: dynamic\ndamageMultiplier: 2"),
        ("custombosses/off.yml", &boss("level: 40\nisEnabled: false", 3)),
        (
            "content_packages/crypt.yml",
            &format!("name: '&2[lvl 015-020] &8The Crypt'\nworldName: em_crypt\n{package}"),
        ),
        ("content_packages/not_installed.yml", "name: Airship\nworldName: em_airship"),
    ];
    audit_of(&files, options)
}

#[test]
fn a_dungeon_is_cleared_by_one_party_at_its_highest_level() {
    let audit = crypt("", "");
    let [dungeon] = &audit["dungeons"].as_array().unwrap()[..] else {
        panic!("{}", audit["dungeons"]);
    };
    assert_eq!((&dungeon["name"], &dungeon["spikes"]), (&"The Crypt".into(), &"".into()));
    // At level 20, a rat's 17.5 HP take 2 hits of 5.83 × 2^(5 ÷ 7.5) × 1.125 = 10.42, a ghoul's
    // 35 HP take 3 of 11.67, and the king's 350 take 30. Only the king's imp kills in 2.5.
    let hits = 10.0 * 2.0 + 4.0 * 3.0 + 30.0;
    let figures = [
        ("spawns", 15.0),
        ("recommended_level", 20.0),
        ("clear_seconds", hits * SWING),
        ("hits_to_die", 2.5),
    ];
    assert_figures(dungeon, &figures);
    assert_has(text(&audit), &["The Crypt: levels 15 to 20. 15 spawns"]);
    assert_eq!(row(&audit, "imp.yml")["dungeon"], "The Crypt");
}

#[test]
fn boss_level_is_for_dynamic_bosses_and_for_all_of_a_dynamic_dungeon() {
    let fixed = crypt("", "boss_level:25");
    assert_figures(row(&fixed, "rat.yml"), &[("boss_level", 15.0)]);
    assert_figures(row(&fixed, "imp.yml"), &[("boss_level", 25.0)]);
    let dynamic = crypt("contentType: DYNAMIC_DUNGEON", "boss_level:30");
    assert_figures(row(&dynamic, "rat.yml"), &[("boss_level", 30.0)]);
    let figures = [("recommended_level", 30.0), ("clear_seconds", (14.0 * 3.0 + 30.0) * SWING)];
    assert_figures(&dynamic["dungeons"][0], &figures);
}

#[test]
fn without_a_package_a_dungeon_is_its_world() {
    let boss = format!("level: 20\n{}- nether,0,0,0,0,0\n", spawning("caves", 2));
    let audit = audit_of(
        &[("a.yml", &boss), ("b.yml", "level: 9\nspawnLocations: ['caves,0,0,0,0,0']")],
        "",
    );
    for (index, (name, spawns)) in [("caves", 2.0), ("nether", 1.0)].into_iter().enumerate() {
        assert_eq!(audit["dungeons"][index]["name"], name);
        assert_figures(&audit["dungeons"][index], &[("spawns", spawns)]);
    }
}

#[test]
fn an_arena_has_each_wave_and_the_hardest() {
    let arena = format!(
        "arenaName: Pit\nwaveCount: 3\nbossList:\n- wave=1:boss=imp.yml\n{}{}",
        "- wave=2:spawnPoint=a:boss=imp.yml\n".repeat(5),
        "- wave=3:boss=ogre.yml\n- wave=3:boss=Golem:mythicMob=true\n- wave=4:boss=ogre.yml\n",
    );
    let files = [
        ("customarenas/pit.yml", &*arena),
        ("custombosses/imp.yml", "level: 20"),
        ("custombosses/ogre.yml", "level: 20\nhealthMultiplier: 4"),
    ];
    let audit = audit_of(&files, "");
    assert_figures(&audit["arenas"][0], &[("waves", 3.0), ("spawns", 8.0), ("hardest_wave", 2.0)]);
    for (wave, hits) in [3.0, 15.0, 12.0].into_iter().enumerate() {
        assert_figures(&audit["waves"][wave], &[("clear_seconds", hits * SWING)]);
    }
    assert_eq!(codes(&audit), [""; 0]);
}

#[test]
fn before_gives_the_bosses_added_removed_and_changed() {
    let terminal = with_files(&[
        ("old/MobCombatSettings.yml", "damageToPlayerMultiplierV2: 0.5"),
        ("old/same.yml", "level: 20"),
        ("old/king.yml", "level: 20\nhealthMultiplier: 2"),
        ("old/gone.yml", "level: 20"),
        ("new/moved/same.yml", "# Only a comment\nlevel: 20"),
        ("new/king.yml", "level: 20\nhealthMultiplier: 4\ndamageMultiplier: 2"),
        ("new/fresh.yml", "level: 20"),
    ]);
    let audit = terminal.ok("audit file:new before:old");
    let changes = audit["changes"].as_array().unwrap();
    let told = changes.iter().map(|row| ["file", "change"].map(|key| row[key].as_str().unwrap()));
    assert_eq!(
        Vec::from_iter(told),
        [["king.yml", "changed"], ["fresh.yml", "added"], ["gone.yml", "removed"]]
    );
    let figures = [
        ("seconds_before", 6.0 * SWING),
        ("seconds", 12.0 * SWING),
        ("hits_to_die_before", 10.0),
        ("hits_to_die", 5.0),
    ];
    assert_figures(&changes[0], &figures);
    assert_has(text(&terminal.ok("audit file:old before:old")), &["No boss has changed"]);
}

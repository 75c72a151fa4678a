//! A server's places together, and what the plugin does not load.

use super::{audit_of, codes, fixture, row, spawning, with_files};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

fn three_dungeons() -> Terminal {
    let boss = |lines: &str, world: &str| format!("{lines}\n{}", spawning(world, 1));
    with_files(&[
        ("rat.yml", &boss("level: 3", "cellar")),
        ("cat.yml", &boss("level: 10\ndamageMultiplier: '2'", "cellar")),
        ("bat.yml", &boss("level: 14\npowers: [invulnerability_arrow.yml]", "cave")),
        ("yeti.yml", &boss("level: 40\npowers: [{summonType: ONCE, filename: cub.yml}]", "peak")),
        ("cub.yml", "level: dynamic"),
    ])
}

#[test]
fn a_whole_server_has_its_gaps_and_the_places_closed_to_a_weapon() {
    let terminal = three_dungeons();
    let told = ["pays at levels 30–39.", "with bow, crossbow: cave."];
    assert_has(text(&terminal.ok("audit file:.")), &told);
    assert!(terminal.run(&["audit", ".", "--chart", "out.png"]).status.success());
    assert!(terminal.read("out.png").starts_with(b"\x89PNG"));
}

#[test]
fn dungeon_narrows_the_audit_to_one_place() {
    let terminal = three_dungeons();
    let audit = terminal.ok("audit file:. dungeon:PEAK");
    assert_figures(&audit, &[("bosses", 2.0), ("warnings", 0.0)]);
    assert_eq!(audit["dungeons"].as_array().unwrap().len(), 1);
    assert_figures(row(&audit, "cub.yml"), &[("boss_level", 40.0)]);
    assert_eq!(codes(&terminal.ok("audit file:. dungeon:cellar")), ["misread"]);
    assert_has(
        terminal.refusal("audit file:. dungeon:moon", "dungeon"),
        &["moon", "cave, cellar, peak"],
    );
}

#[test]
fn each_wave_is_fought_at_its_own_level() {
    let arena = "bossList: ['wave=1:boss=imp.yml', 'wave=1:boss=imp.yml', 'wave=2:boss=ogre.yml']";
    let files = [("pit.yml", arena), ("imp.yml", "level: 20"), ("ogre.yml", "level: 40")];
    let audit = audit_of(&files, "");
    // Each takes three swings of 0.65 s, attacks every 2 s and kills in five hits.
    for (wave, mobs) in [2.0, 1.0].into_iter().enumerate() {
        let figures = [("clear_seconds", mobs * 1.95), ("danger", mobs * 1.95 / 2.0 / 5.0)];
        assert_figures(&audit["waves"][wave], &figures);
    }
    assert_figures(&audit["arenas"][0], &[("hardest_wave", 1.0), ("lowest_level", 20.0)]);
}

#[test]
fn a_wave_of_easy_mobs_can_be_an_unfair_fight() {
    let arena = format!("arenaName: Pit\nbossList:\n{}", "- wave=1:boss=imp.yml\n".repeat(30));
    // Each costs 0.195 of a health bar, as above.
    let audit = audit_of(&[("pit.yml", &arena), ("imp.yml", "level: 20")], "");
    assert_figures(&audit, &[("unfair_fights", 1.0)]);
    assert_has(text(&audit), &["Wave 1 of Pit (level 20, hard"]);
}

#[test]
fn a_summon_that_two_dungeons_share_takes_the_level_of_each() {
    let boss = |level: u32, world: &str| {
        format!(
            "level: {level}\npowers: [{{summonType: ONCE, filename: imp.yml, inheritLevel: true}}]\n{}",
            spawning(world, 1)
        )
    };
    let audit = audit_of(
        &[("a.yml", &boss(40, "peak")), ("b.yml", &boss(10, "cave")), ("imp.yml", "level: 45")],
        "",
    );
    for dungeon in audit["dungeons"].as_array().unwrap() {
        assert_figures(dungeon, &[("hits_to_die", 5.0)]);
    }
}

#[test]
fn the_enchantment_challenges_are_one_row() {
    let boss = |world: &str| format!("level: 20\ninstanced: true\n{}", spawning(world, 1));
    let package = |world: &str| {
        format!("worldName: {world}\ncontentType: INSTANCED_DUNGEON\nenchantmentChallenge: true")
    };
    let files = [
        ("custombosses/a.yml", &*boss("one")),
        ("custombosses/b.yml", &boss("two")),
        ("content_packages/one.yml", &package("one")),
        ("content_packages/two.yml", &package("two")),
    ];
    let audit = audit_of(&files, "");
    let [all] = &audit["dungeons"].as_array().unwrap()[..] else {
        panic!("{}", audit["dungeons"]);
    };
    assert_eq!(all["name"], "Enchantment challenges");
    assert_figures(all, &[("spawns", 2.0), ("clear_seconds", 1.95)]);
}

#[test]
fn a_disabled_phase_or_summon_is_named_and_not_counted() {
    let audit = fixture("disabled-files");
    // A fifth of a level 20 player's 58 HP.
    assert_figures(&audit["dungeons"][0], &[("recommended_level", 20.0), ("hardest_hit", 11.6)]);
    assert_has(warning(&audit, "disabled_file"), &["king2.yml", "guard.yml"]);
}

#[test]
fn a_place_is_where_the_plugin_spawns_bosses_for_players() {
    let never = fixture("never-spawns");
    assert_eq!(never["dungeons"].as_array().unwrap().len(), 0);
    assert_eq!(codes(&never), ["never_spawns"]);
    let absent = fixture("not-installed");
    assert_eq!(absent["dungeons"][0]["route"], "not_installed");
    assert_has(text(&absent), &["Not installed, so no place for players: Pit."]);
    let both = fixture("two-worlds");
    assert_eq!(both["dungeons"].as_array().unwrap().len(), 1);
    assert_figures(&both["dungeons"][0], &[("spawns", 2.0)]);
}

#[test]
fn what_names_nothing_is_told_unless_nothing_uses_it() {
    assert_eq!(codes(&fixture("summon-of-nothing")), ["empty_summon"]);
    let told = ["kign.yml", "Did you mean king.yml?", "gone.yml"];
    assert_has(warning(&fixture("impossible-objective"), "missing_file"), &told);
    for name in ["unused-power", "version-10-keys"] {
        let audit = fixture(name);
        assert_eq!(codes(&audit), [""; 0], "{name}");
        assert!(!text(&audit).contains("V3"));
    }
}

#[test]
fn a_whole_server_has_a_new_players_route_and_one_place_has_none() {
    let mobs = |level: u32, world: &str| {
        format!("level: {level}\nspawnCooldown: 1\n{}", spawning(world, 30))
    };
    let terminal = with_files(&[("rat.yml", &mobs(3, "cellar")), ("bat.yml", &mobs(12, "cave"))]);
    let audit = terminal.ok("audit file:.");
    let places = audit["route"].as_array().unwrap().iter().map(|leg| &leg["name"]);
    assert_eq!(Vec::from_iter(places), ["cellar", "cave"]);
    assert_has(text(&audit), &["take a lone player from level 1 to"]);
    assert!(terminal.ok("audit file:. dungeon:cave")["route"].is_null());
}

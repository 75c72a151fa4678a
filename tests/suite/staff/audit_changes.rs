//! Two uploads compared.

use serde_json::Value;

use super::{AUDITS, codes, spawning, with_files};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

/// Of an ordinary mob: three swings of a sword.
const KILL: f64 = 3.0 * 0.65;

fn changes(audit: &Value) -> Vec<[&str; 3]> {
    let rows = audit["changes"].as_array().unwrap().iter();
    rows.map(|row| ["file", "change", "differs"].map(|key| row[key].as_str().unwrap())).collect()
}

#[test]
fn a_dungeon_has_its_figures_before_and_after() {
    let [new, old] = ["new", "old"].map(|side| format!("{AUDITS}/more-spawns/{side}"));
    let question = ["audit", &new, "--before", &old, "--json"];
    let output = Terminal::new().run(&[&question[..], &super::GUIDES_RULES].concat());
    let audit: Value = serde_json::from_slice(&output.stdout).unwrap();
    let figures = [
        ("spawns_before", 1.0),
        ("spawns", 4.0),
        ("clear_seconds_before", KILL),
        ("clear_seconds", 4.0 * KILL),
    ];
    assert_figures(&audit["dungeons"][0], &figures);
    assert_eq!(changes(&audit), [["rat.yml", "changed", "spawns 1→4"]]);
    assert_has(text(&audit), &["pit: level 20, spawns 1→4, clear 2 s→7.8 s"]);
}

#[test]
fn a_mount_a_wave_and_a_broken_file_are_each_named() {
    let terminal = with_files(&[
        ("old/pit.yml", "bossList: ['wave=1:boss=imp.yml']"),
        ("new/pit.yml", "bossList: ['wave=1:boss=imp.yml', 'wave=2:boss=imp.yml']"),
        ("old/imp.yml", "level: 20"),
        ("new/imp.yml", "level: 20"),
        ("old/king.yml", "level: 20"),
        ("new/king.yml", "level: 20\nmountedEntity: horse.yml"),
        ("old/mended.yml", "level: [20"),
        ("new/mended.yml", "level: 20"),
    ]);
    let audit = terminal.ok("audit file:new before:old");
    let told = [
        ["mended.yml", "broken", "could not be read before, and can now"],
        ["imp.yml", "changed", "waves +2"],
        ["king.yml", "changed", "mount –→horse.yml"],
    ];
    assert_eq!(changes(&audit), told);
    assert_figures(&audit["arenas"][0], &[("waves_before", 1.0), ("waves", 2.0)]);
    let back = terminal.ok("audit file:old before:new");
    assert_eq!(changes(&back)[0], ["mended.yml", "broken", "cannot be read any more"]);
}

#[test]
fn only_new_warnings_are_repeated() {
    let wrong = "level: 20\nhealthMultiplier: '2'";
    let terminal = with_files(&[
        ("old/a.yml", wrong),
        ("new/a.yml", wrong),
        ("old/b.yml", "level: 20"),
        ("new/b.yml", wrong),
    ]);
    let audit = terminal.ok("audit file:new before:old");
    assert!(warning(&audit, "misread").starts_with("b.yml:"));
    assert_eq!(codes(&terminal.ok("audit file:old before:old")), [""; 0]);
}

#[test]
fn some_edited_files_are_laid_over_the_other_upload() {
    let boss = |level: u32, world: &str| format!("level: {level}\n{}", spawning(world, 1));
    let terminal = with_files(&[
        ("d/custombosses/rat.yml", &boss(20, "pit")),
        ("d/custombosses/bat.yml", &boss(10, "cave")),
        ("rat.yml", &boss(30, "pit")),
        ("same/rat.yml", &boss(20, "pit")),
    ]);
    let tune =
        ["tune", "--file", "d", "--dungeon", "pit", "--boss-level", "30", "--output", "tuned.zip"];
    assert!(terminal.run(&tune).status.success());
    for (sides, levels) in [
        ("file:tuned.zip before:d", "level 20→30"),
        ("file:rat.yml before:d", "level 20→30"),
        ("file:d before:rat.yml", "level 30→20"),
    ] {
        let audit = terminal.ok(&format!("audit {sides}"));
        assert_has(text(&audit), &["1 boss changed, 0 added, 0 removed", "laid over", levels]);
    }
    // A file that is as it was shows that the others were removed.
    assert_has(text(&terminal.ok("audit file:same before:d")), &["1 removed"]);
}

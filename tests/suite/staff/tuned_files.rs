//! `/tune` with a file: the files that come back.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use serde_json::Value;

use super::{codes, spawning, with_file, with_files, zip};
use crate::terminal::{Terminal, assert_figures, assert_has, warning};

pub fn unzip(bytes: &[u8]) -> BTreeMap<String, String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let entries = (0..archive.len()).map(|index| {
        let (mut file, mut text) = (archive.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.name().unwrap().into_owned(), text)
    });
    entries.collect()
}

pub fn tune(terminal: &Terminal, options: &str) -> (Value, BTreeMap<String, String>) {
    let question = crate::guide::with_its_rules(&format!("tune {options}"));
    let options = question.trim_start_matches("tune ");
    let output = terminal.run(&["tune", "--json", "--output", "out.zip", "--more", options]);
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(answer["error"].is_null(), "{answer}");
    (answer, unzip(&terminal.read("out.zip")))
}

fn two_dungeons() -> Terminal {
    with_files(&[
        ("d/custombosses/ghoul.yml", &format!("level: 15 # low\n{}", spawning("crypt", 4))),
        (
            "d/custombosses/king.yml",
            &format!(
                "level: '20'\r\nhealthMultiplier: 4\r\nphases: [king2.yml:0.5]\r\n{}",
                spawning("crypt", 1)
            ),
        ),
        (
            "d/custombosses/king2.yml",
            "level: dynamic\nhealthMultiplier: 8\ndamageMultiplier: 2\npowers: ['summonable:summonType=ONCE:filename=imp.yml']",
        ),
        ("d/custombosses/imp.yml", "level: 3\ndamageMultiplier: 0"),
        ("d/custombosses/yeti.yml", &format!("level: 30\n{}", spawning("peak", 1))),
    ])
}

#[test]
fn a_dungeon_comes_back_moved_and_scaled_and_audits_at_its_targets() {
    let terminal = two_dungeons();
    assert_has(terminal.refusal("tune file:d fight_time:5m", "dungeon"), &["crypt, peak"]);
    let options = "players:3 max_health_cap:1M";
    let (answer, files) = tune(
        &terminal,
        &format!("file:d dungeon:crypt boss_level:25 fight_time:5m hits_to_die:5 {options}"),
    );
    assert_eq!(codes(&answer), [""; 0]);
    assert_eq!(files.len(), 4);
    assert_has(&files["custombosses/ghoul.yml"], &["level: 20 # low\n", "damageMultiplier: 0.5\n"]);
    assert_has(&files["custombosses/king.yml"], &["level: '25'\r\n"]);
    assert_has(&files["custombosses/king2.yml"], &["level: dynamic\n", "damageMultiplier: 1.0\n"]);
    assert_has(&files["custombosses/imp.yml"], &["level: 8\ndamageMultiplier: 0\n"]);

    for (path, text) in &files {
        terminal.write(&format!("d/{path}"), text);
    }
    let audit = terminal.ok(&format!("audit file:d {options}"));
    let figure = |of: &Value, name: &str| of["figures"][name].as_f64().unwrap();
    let crypt = &audit["dungeons"][0];
    assert_figures(
        crypt,
        &[
            ("recommended_level", 25.0),
            ("hits_to_die", 5.0),
            ("clear_seconds", figure(&answer, "seconds")),
        ],
    );
    assert!((figure(crypt, "clear_seconds") - 300.0).abs() <= 1.0);
    let health = |file: &str| figure(super::row(&audit, file), "health_multiplier");
    for (file, times) in [("king.yml", 4.0), ("king2.yml", 8.0), ("imp.yml", 1.0)] {
        assert!((health(file) / health("ghoul.yml") / times - 1.0).abs() < 1e-3, "{file}");
    }
}

#[test]
fn one_boss_of_an_upload_is_tuned_with_what_it_brings() {
    let (answer, files) = tune(&two_dungeons(), "file:d dungeon:king.yml hits_to_kill:90");
    assert_figures(&answer, &[("hits_to_kill", 90.0), ("files", 3.0)]);
    assert!(files.keys().all(|path| !path.contains("ghoul")));
}

#[test]
fn a_file_that_cannot_be_patched_is_named_and_the_others_make_up_for_it() {
    let terminal = with_files(&[
        ("d/a.yml", "level: 20"),
        ("d/quoted.yml", "level: 20\nhealthMultiplier: '2'"),
        ("d/shared.yml", "level: 20\nhealthMultiplier: &both 1\nscale: *both"),
    ]);
    let (answer, files) = tune(&terminal, "file:d hits_to_kill:36");
    assert_has(
        warning(&answer, "not_patched"),
        &["quoted.yml is not in the zip", "shared.yml is not in the zip"],
    );
    assert_eq!(Vec::from_iter(files.keys()), ["a.yml"]);
    assert_figures(&answer, &[("hits_to_kill", 36.0)]);
    assert_has(terminal.refusal("tune file:d/quoted.yml hits_to_kill:9", "file"), &["quotes"]);
}

#[test]
fn a_target_beyond_the_cap_comes_with_the_cap_that_it_needs() {
    let (answer, _) = tune(&with_file("a.yml", "level: 30"), "file:a.yml hits_to_kill:100");
    assert_figures(&answer, &[("hits_to_kill", 100.0), ("required_health_cap", 4667.0)]);
    assert_eq!(codes(&answer), ["health_cap"]);
}

#[test]
fn paths_in_the_returned_zip_stay_inside_it() {
    let paths = ["../../a.yml", "/root/b.yml", "C:\\pack\\..\\c.yml"];
    let terminal = with_file("d.zip", zip(paths.map(|path| (path, &b"level: 20"[..]))));
    let (_, files) = tune(&terminal, "file:d.zip boss_level:25");
    assert_eq!(Vec::from_iter(files.keys()), ["a.yml", "pack/c.yml", "root/b.yml"]);
}

#[test]
fn the_input_is_never_written_over() {
    let terminal = with_file("a.yml", "level: 20");
    let output =
        terminal.run(&["tune", "--file", "a.yml", "--boss-level", "25", "--output", "./a.yml"]);
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(terminal.read("a.yml"), b"level: 20");
}

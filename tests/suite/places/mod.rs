//! Dungeons and arenas, as players ask about them.
//!
//! The figures rest on the guide's matched sword, which hits every 0.65 s and kills a standard mob
//! in three hits, and on a standard mob of level L paying L x L XP.

mod agreement;
mod arenas;
mod chat;
mod dungeons;
mod ranking;

use serde_json::Value;

use crate::terminal::Terminal;

/// A standard mob, for a matched sword.
const KILL: f64 = 1.95;
/// The guide's boss. It takes 21 hits, and is fair at its level.
const BOSS: &str = "healthMultiplier: 7\ndamageMultiplier: 1.4\n";

/// A plugin's folder, imported.
fn server(files: &[(&str, String)]) -> Terminal {
    let terminal = Terminal::by_the_guide();
    for (path, text) in files {
        terminal.write(&format!("EliteMobs/{path}.yml"), text);
    }
    terminal.ok("boss import file:EliteMobs");
    terminal
}

/// A regional boss that spawns `count` times in `world`, and is back after `minutes`.
fn mob(name: &str, level: &str, world: &str, count: usize, minutes: i32) -> String {
    let locations = format!("- {world},1.5,64,-3,0,0\n").repeat(count);
    format!(
        "name: {name}\nlevel: {level}\nisRegionalBoss: true\nspawnCooldown: {minutes}\n\
        spawnLocations:\n{locations}"
    )
}

fn package(name: &str, world: &str, kind: &str) -> String {
    format!("isEnabled: true\nname: {name}\nworldName: {world}\ncontentType: {kind}\n")
}

/// Two rats and a lord of level 20, and a tyrant of level 40.
fn crypt() -> Vec<(&'static str, String)> {
    vec![
        ("content_packages/crypt", package("The Crypt", "crypt", "OPEN_DUNGEON")),
        ("custombosses/rat", mob("Rat", "20", "crypt", 2, 5)),
        ("custombosses/lord", mob("Lord", "20", "crypt", 1, 5) + BOSS),
        ("custombosses/tyrant", mob("Tyrant", "40", "crypt", 1, 5)),
    ]
}

/// One key of each object of a list.
fn each<'a>(answer: &'a Value, list: &str, key: &str) -> Vec<&'a str> {
    let objects = answer[list].as_array().unwrap().iter();
    objects.map(|it| it[key].as_str().unwrap()).collect()
}

fn figure(of: &Value, name: &str) -> f64 {
    let figure = of["figures"][name].as_f64();
    figure.unwrap_or_else(|| panic!("no {name} in {of}"))
}

/// The verdict of one row of a place, once each piece of its advice is taken.
fn as_advised(terminal: &Terminal, question: &str, row: usize) -> Vec<Value> {
    let take = |advice: &Value| {
        let options = advice["options"].as_object().unwrap().iter();
        let added = options.map(|(name, value)| format!(" {name}:{}", value.as_str().unwrap()));
        let after = terminal.ok(&format!("{question}{}", added.collect::<String>()));
        after["rows"][row]["verdict"].clone()
    };
    let before = terminal.ok(question);
    before["advice"].as_array().unwrap().iter().map(take).collect()
}

//! Questions that are answered without reading the server's bosses.

use crate::terminal::{Terminal, assert_has};

const FILE: &str = "state/terminal.yml";

/// A synced server whose file is too large to be read whole as a matter of course.
fn synced() -> Terminal {
    let terminal = Terminal::new();
    terminal.write("server/MobCombatSettings.yml", "normalizedDamageToEliteMultiplier: 2.0");
    for number in 0..100 {
        let boss = "level: 80\nisRegionalBoss: true\nspawnLocations: ['pit,1,2,3,0,0']";
        terminal.write(&format!("server/custombosses/rat_{number}.yml"), boss);
    }
    assert!(terminal.run(&["settings", "sync", "server"]).status.success());
    terminal.ok("loadout save name:main default:true level:80 weapon:axe");
    terminal
}

fn edit(terminal: &Terminal, from: &str, to: &str) {
    let text = String::from_utf8(terminal.read(FILE)).unwrap();
    assert!(text.contains(from));
    terminal.write(FILE, text.replacen(from, to, 1));
}

#[test]
fn a_plain_question_has_the_settings_the_loadouts_and_the_health_cap_of_a_server_with_places() {
    let terminal = synced();
    let (plain, named) = (terminal.ok("hits boss_level:80"), terminal.ok("hits boss:rat_1"));
    assert!(plain["figures"].is_object());
    assert_eq!(plain["figures"], named["figures"]);
}

#[test]
fn only_a_question_that_names_a_boss_reads_the_bosses() {
    let terminal = synced();
    edit(&terminal, "\nbosses:\n", "\nbosses:\n  [\n");
    terminal.ok("hits boss_level:80");
    for words in [
        &["hits", "--boss", "rat_1"][..],
        &["hits", "--more", "boss:rat_1"],
        &["compare", "--a", "axe boss:rat_1", "--b", "sword"],
    ] {
        assert_has(String::from_utf8_lossy(&terminal.run(words).stderr), &["damaged"]);
    }
}

#[test]
fn a_misspelt_section_is_reported_and_not_skipped() {
    let terminal = synced();
    edit(&terminal, "\nsettings:\n", "\nsetings:\n");
    let asked = terminal.run(&["hits", "--boss-level", "80"]);
    assert_has(String::from_utf8_lossy(&asked.stderr), &["damaged"]);
}

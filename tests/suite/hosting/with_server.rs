//! The terminal's `--with FOLDER`.

use crate::terminal::{Terminal, assert_has, text};

fn with_a_server() -> Terminal {
    let terminal = Terminal::new();
    terminal.write("server/MobCombatSettings.yml", "normalizedDamageToEliteMultiplier: 2.0");
    terminal
        .write("server/custombosses/rat.yml", "name: Old Rat\nlevel: 25\nnormalizedCombat: true");
    terminal.ok("loadout save name:main default:true weapon:bow");
    terminal
}

#[test]
fn it_answers_with_the_folder_and_the_saved_loadouts_and_saves_nothing() {
    let terminal = with_a_server();
    let before = terminal.read("state/terminal.yml");
    // A matched bow deals 70 / 3 at level 25, which the server's multiplier doubles.
    assert_has(text(&terminal.ok("hits --with server boss:rat")), &["Old Rat", "46.67"]);
    assert_eq!(terminal.read("state/terminal.yml"), before);
    terminal.refusal("hits boss:rat", "boss");
}

#[test]
fn it_is_refused_for_a_missing_folder_and_for_a_command_that_saves() {
    let terminal = with_a_server();
    terminal.refusal("hits --with nowhere boss:rat", "with");
    terminal.refusal("loadout save --with server name:other", "with");
}

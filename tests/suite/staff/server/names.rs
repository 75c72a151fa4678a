//! Finding and listing bosses by the names that players know.

use super::synced;
use crate::terminal::{assert_has, text};

#[test]
fn a_name_or_a_clear_part_of_it_finds_the_first_phase() {
    let terminal = synced();
    for (typed, key) in [
        ("the bog queen", "mire_queen"),
        ("Queen", "mire_queen"),
        // The leech has that word too, but is only a summon.
        ("Cultist", "mire_cultist"),
        ("leech", "mire_leech"),
        ("champ", "ring_champion"),
        ("mire_queen_p2.yml", "mire_queen_p2"),
        ("Mire Cultist, level 10, The Mire (mire_cultist)", "mire_cultist"),
    ] {
        let shown = terminal.run(&["boss", "show", typed]).stdout;
        assert!(shown.starts_with(format!("Boss {key}\n").as_bytes()), "{typed}");
    }
}

#[test]
fn a_name_that_is_not_clear_is_refused_with_the_choices() {
    let terminal = synced();
    terminal.write("a.yml", "name: Ring Warden\nlevel: 3");
    terminal.ok("boss import file:a.yml");
    let choices = ["Ring Warden (a)", "Vault Warden (vault_warden)"];
    assert_has(terminal.refusal("boss show name:warden", "name"), &choices);
    assert_has(terminal.refusal("hits boss:The-Mire level:10", "boss"), &["The Mire is a place"]);
    assert_has(terminal.refusal("boss delete name:queen", "name"), &["whole name"]);
}

#[test]
fn the_list_goes_place_by_place_and_has_pages() {
    let terminal = synced();
    let whole = terminal.ok("boss list");
    let order =
        ["The Rift", "The Ring", "The Mire", "Mire Cultist", "+ Toad", "The Vault", "Events"];
    let positions = order.map(|name| text(&whole).find(name).unwrap());
    assert!(positions.is_sorted(), "{}", text(&whole));

    let last = terminal.ok("boss list page:2");
    assert_has(text(&last), &["Page 2 of 2", "Retired"]);
    assert!(!text(&last).contains("Mire Cultist"));
    let in_place = terminal.ok("boss list search:the-ring");
    assert_eq!(in_place["rows"].as_array().unwrap().len(), 2);
}

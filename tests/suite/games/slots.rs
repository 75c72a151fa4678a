//! What a slot of a comparison, or a member of a party, may say.

use crate::terminal::{Terminal, assert_figures, assert_has, warning};

fn with_loadout(options: &str) -> Terminal {
    let terminal = Terminal::new();
    terminal.ok(&format!("loadout save name:main default:true {options}"));
    terminal
}

#[test]
fn a_plus_adds_to_the_loadouts_percentage_in_a_comparison_only() {
    let terminal = with_loadout("atk:1000 crit_chance:60 crit_damage:140");
    let answer =
        terminal.ok("compare a:main b:\"main crit_damage:+30%\" c:crit_damage:30% d:atk:+5");
    let rows = &answer["rows"];
    assert_figures(&rows[1], &[("critical_hit", 2700.0), ("rank", 1.0)]);
    assert_has(warning(&rows[1], "read_as"), &["140% + 30% = 170%"]);
    assert_figures(&rows[2], &[("critical_hit", 1300.0)]);
    assert_has(warning(&rows[3], "read_as"), &["replaces 1,000"]);
    assert_figures(&terminal.ok("origin crit_damage:+30%"), &[("critical_hit", 1300.0)]);
}

#[test]
fn a_plus_adds_in_every_game() {
    let modpack = with_loadout("weapon_damage:10 crit_multiplier:210%");
    let answer = modpack.ok("compare a:main b:crit_multiplier:+30% c:crit_chance:+45%");
    assert_figures(&answer["rows"][1], &[("best_hit", 24.0)]);
    // On top of the base 5 %, half of the hits gain 110 %.
    assert_figures(&answer["rows"][2], &[("average_hit", 15.5)]);

    let elite = with_loadout("level:30 critical_strikes:2 bonus_damage:20%");
    let answer = elite.ok("compare a:main b:crit_chance:+10% c:bonus_damage:+10%");
    assert_has(warning(&answer["rows"][1], "read_as"), &["20% + 10% = 30%"]);
    assert_has(warning(&answer["rows"][2], "read_as"), &["on top of 20%"]);
}

#[test]
fn an_option_or_a_bonus_may_stand_alone() {
    let terminal = with_loadout("level:30");
    let figures = |slot: &str| {
        let answer = terminal.ok(&format!("compare a:main b:\"{slot}\""));
        answer["rows"][1]["figures"].clone()
    };
    for (bare, in_full) in [
        ("sharpness 5", "sharpness:5"),
        ("Tranchant V", "sharpness:5"),
        ("crit chance 20 %", "crit_chance:20"),
        ("Lacerate", "bonuses:lacerate"),
    ] {
        assert_eq!(figures(bare), figures(in_full), "{bare}");
        assert_ne!(figures(bare), figures("main"), "{bare}");
    }
    for (options, nearest) in [
        ("b:lacerat", "lacerate?"),
        ("b:sharpnes 5", "sharpness?"),
        ("b:bonuses:vorpl strike", "vorpal_strike?"),
    ] {
        assert_has(terminal.refusal(&format!("compare a:main {options}"), "b"), &[nearest]);
    }
    // EliteMobs has these two as well, but alone they are the mace's.
    let mace = terminal.ok("compare a:smite 5 b:bane 5");
    assert!(mace["rows"][0]["figures"]["lethal_height"].is_number());
}

#[test]
fn a_slots_loadout_tells_the_game_in_either_language() {
    let terminal = with_loadout("kind:mace density:5");
    for name in ["loadout", "perso"] {
        let answer = terminal.ok(&format!("compare a:{name}:main b:{name}:none height:10"));
        assert_figures(&answer["rows"][0], &[("raw_damage", 82.5)]);
    }
    let answer = terminal.ok("compare a:perso:main b:perso:main");
    assert!(answer["rows"][0]["figures"]["lethal_height"].is_number());
}

#[test]
fn mentions_need_no_semicolons() {
    let terminal = with_loadout("level:30");
    let figures = |party: &str| {
        terminal.ok(&format!("fight boss:boss boss_level:30 party:\"{party}\""))["figures"].clone()
    };
    let expected = figures("main weapon:axe; main level:31; main level:32");
    for party in [
        "<@0> weapon:axe <@0> level:31 <@!0> level:32",
        "<@0> weapon:axe, <@0> level:31 and <@0> level:32",
        "loadout: <@0> weapon:axe @terminal level:31 et @Terminal level:32",
    ] {
        assert_eq!(figures(party), expected, "{party}");
    }
}

//! What `/fight` says of a boss before its figures, and of a party's members.

use super::as_shipped;
use crate::terminal::{Terminal, assert_has, text};

fn lines(file: &str, player: &str) -> Vec<String> {
    let terminal = Terminal::new();
    terminal.write(
        "pack/mob.yml",
        format!("level: 20\nhealthMultiplier: 3\nnormalizedCombat: true\n{file}"),
    );
    terminal.ok("boss import file:pack");
    text(&terminal.ok(&format!("fight boss:mob {player}"))).lines().map(str::to_owned).collect()
}

#[test]
fn a_power_that_can_kill_comes_first_with_how_to_avoid_it() {
    // In a dungeon a flamethrower deals 90, against 88 HP at Armor 20 and 92 at Armor 22.
    let file = "powers: [flamethrower.yml]";
    assert_has(&lines(file, "level:20")[1], &["flamethrower", "can kill you", "step aside"]);
    assert!(!lines(file, "level:22").concat().contains("flamethrower"));
}

#[test]
fn a_weapon_that_the_boss_shrugs_off_comes_first() {
    assert_has(
        &lines("powers: [invulnerability_arrow.yml]", "level:20 weapon:bow")[1],
        &["immune to arrows"],
    );
    let file = "damageModifiers: ['material:DIAMOND_SWORD,multiplier:0.5']";
    assert_has(&lines(file, "level:20")[1], &["only 50%", "sword"]);
    assert_has(&lines(file, "level:20 weapon:axe")[1], &["of hitting"]);
}

#[test]
fn a_party_is_told_why_a_member_adds_little_and_why_five_are_barely_faster() {
    let boss = "fight boss:boss boss_level:40 max_health_cap:1e9";
    let uneven = as_shipped(&format!("{boss} party:\"level:40; level:15\""));
    assert_has(text(&uneven), &["adds little damage", "skill is far behind"]);
    assert_has(text(&as_shipped(&format!("{boss} players:5"))), &["2 hits a second"]);
    assert_has(text(&as_shipped(&format!("{boss} players:5 instanced:true"))), &["×3.75 health"]);
    assert!(!text(&as_shipped(&format!("{boss} players:2"))).contains("2 hits a second"));
}

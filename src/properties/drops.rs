//! Equip makes the loadout what `/upgrade` weighed, for every kind of loadout and of drop.

use super::{Guild, named};
use crate::answer::Action;

const LOADOUTS: [&str; 5] = [
    "",
    "armor_level:24 protection:3",
    "gear_score:27 sharpness:4 critical_strikes:2",
    "damage_type:projectile boots:iron",
    "weapon:iron_axe vanilla_weapon:true armor_material:diamond",
];

/// Saves the loadout, taps Equip, and gives what the answer claimed under `figure`.
fn equipped(guild: &Guild, loadout: &str, drop: &str, figure: &str) -> f64 {
    guild.ask(&format!("loadout save name:me default:true level:30 {loadout}"));
    let weighed = guild.ask(&format!("upgrade {drop} boss_level:30"));
    let Action::Button { call, .. } = &weighed.actions[0] else {
        panic!("no Equip for {drop}");
    };
    guild.ask(&call.to_string());
    named(&weighed.figures, figure)
}

#[test]
fn a_drop_that_is_equipped_gives_what_was_claimed() {
    let drops = [
        ("item:boots item_level:30 protection:4", "fight", "hits_to_die"),
        ("item:helmet item_level:28 projectile_protection:4", "fight", "hits_to_die"),
        ("item:sword item_level:29 critical_strikes:1", "hits", "dps"),
        ("item:axe item_level:30 sharpness:1", "hits", "dps"),
    ];
    for loadout in LOADOUTS {
        for (drop, command, figure) in drops {
            let guild = Guild::with_files(&[("a.yml", "level: 5")]);
            let claimed = equipped(&guild, loadout, drop, figure);
            let after = named(&guild.ask(&format!("{command} boss_level:30")).figures, figure);
            assert!((after / claimed - 1.0).abs() < 1e-6, "{drop} over {loadout}: {after}");
        }
    }
}

#[test]
fn a_weapon_keeps_its_protection() {
    for (loadout, score) in [(LOADOUTS[1], 25.0), (LOADOUTS[2], 27.0)] {
        let guild = Guild::with_files(&[("a.yml", "level: 5")]);
        equipped(&guild, loadout, "item:sword item_level:30 protection:3", "dps");
        // Three levels of Protection are one level, of one piece in four.
        let after = named(&guild.ask("gear").figures, "gear_score");
        assert!((after - score - 0.25).abs() < 1e-6, "{loadout}: {after}");
    }
}

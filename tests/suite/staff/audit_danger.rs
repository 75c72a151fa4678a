//! Which fights an audit calls unfair, and the powers that it names.

use super::{audit_of, codes, fixture, row, spawning};
use crate::terminal::{assert_figures, assert_has, text};

/// A matched sword takes three swings of 0.65 s for each point of health multiplier, the boss
/// attacks every 2 s, and five of its hits kill.
const ORDINARY: f64 = 3.0 * 0.65 / 2.0 / 5.0;
const NO_CAP: &str = "max_health_cap:1000M";

fn script(action: &str) -> String {
    format!(
        "eliteScript: {{Smash: {{Actions: [{{action: DAMAGE, target: NEARBY_PLAYERS, {action}}}]}}}}"
    )
}

#[test]
fn an_audit_leads_with_the_most_dangerous_fight_and_not_the_longest() {
    let files = [
        ("sponge.yml", "name: Sponge\nlevel: 20\nhealthMultiplier: 50\ndamageMultiplier: 0.1"),
        ("brute.yml", "name: Brute\nlevel: 20\nhealthMultiplier: 20\ndamageMultiplier: 1.5"),
        ("off.yml", "isEnabled: false\nlevel: 20\nhealthMultiplier: 50\ndamageMultiplier: 2"),
    ];
    let audit = audit_of(&files, "");
    assert_figures(row(&audit, "sponge.yml"), &[("danger", 50.0 * 0.1 * ORDINARY)]);
    assert_figures(row(&audit, "brute.yml"), &[("danger", 20.0 * 1.5 * ORDINARY)]);
    assert_eq!(row(&audit, "brute.yml")["verdict"], "hard");
    assert_figures(&audit, &[("unfair_fights", 1.0)]);
    assert_has(text(&audit), &["1 hard fight for one player.", "Unfair: Brute (level 20, hard"]);
    let slower = audit_of(&files, "boss_interval:4s");
    assert_figures(&slower, &[("unfair_fights", 0.0)]);
}

#[test]
fn a_fight_that_only_the_health_cap_keeps_fair_is_named() {
    let files = [("titan.yml", "name: Titan\nlevel: 60\nhealthMultiplier: 60")];
    assert_has(text(&audit_of(&files, "")), &["did not cut them short: Titan"]);
    assert_has(text(&audit_of(&files, NO_CAP)), &["1 deadly fight"]);
}

#[test]
fn the_hardest_powers_are_given_as_a_share_of_health() {
    let imp = format!("name: Imp\nlevel: 20\n{}", script("multiplier: 4"));
    let files = [
        ("imp.yml", &*imp),
        ("king.yml", "name: King\nlevel: 20\nhealthMultiplier: 10\npowers: [flamethrower.yml]"),
    ];
    // Four fifths of a player's health, and 60 HP of 58.
    let told = ["80% (Imp, Smash)", "103% (King, flamethrower)"];
    assert_has(text(&audit_of(&files, "")), &told);
}

#[test]
fn repeats_lava_invulnerability_and_a_capped_hit_are_among_the_powers() {
    let audit = fixture("scripts");
    for (file, told) in [
        ("burst.yml", "×3, 8 times"),
        ("lava.yml", "lava"),
        ("shield.yml", "invulnerable"),
        ("nuke.yml", "×10 (at the one-shot cap)"),
    ] {
        assert_has(row(&audit, file)["powers"].as_str().unwrap(), &[told]);
    }
}

#[test]
fn a_spike_is_never_the_main_boss() {
    let range = fixture("level-range");
    assert_figures(&range["dungeons"][0], &[("lowest_level", 20.0), ("recommended_level", 35.0)]);
    assert_eq!(range["dungeons"][0]["spikes"], "");
    assert_has(text(&range), &["levels 20 to 35"]);

    let boss = |level: u32, health: u32| {
        format!("level: {level}\nhealthMultiplier: {health}\n{}", spawning("pit", 1))
    };
    let (trash, guard, king) = (boss(20, 1), boss(20, 30), boss(40, 10));
    let mut files = vec![("guard.yml", &*guard), ("king.yml", &*king)];
    files.extend(["a.yml", "b.yml", "c.yml"].map(|name| (name, &*trash)));
    let spikes = |files: &[_]| audit_of(files, NO_CAP)["dungeons"][0]["spikes"].take();
    assert_eq!(spikes(&files), "guard.yml");
    files.push(("pit.yml", "worldName: pit\ndungeonObjectives: [filename=guard.yml]"));
    assert_eq!(spikes(&files), "");
}

#[test]
fn a_tough_reinforcement_that_is_harmless_gets_no_warning() {
    let with = |crystal: &str| {
        let king = "level: 20\npowers: [{summonType: ONCE, filename: crystal.yml}]";
        let audit = audit_of(&[("king.yml", king), ("crystal.yml", crystal)], "");
        codes(&audit).join(" ")
    };
    assert_eq!(with("level: 20\nhealthMultiplier: 5"), "tough_reinforcement");
    assert_eq!(with("level: 20\nhealthMultiplier: 5\ndamageMultiplier: 0"), "");
}

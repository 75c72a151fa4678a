//! The settings that a log shows, beside those that were saved or typed.

use super::plugin::{Fight, MATCHED};
use super::{assert_hits, audit, audit_with, codes};
use crate::terminal::{assert_has, warning};

#[test]
fn other_settings_are_no_difference_of_formula() {
    let high = Fight { level: 60.0, weapon_skill: 60.0, health_multiplier: 1.0, ..MATCHED };
    for (fight, options, said) in [
        (
            Fight { to_boss: 0.4, ..MATCHED },
            "normalized_to_boss:0.4",
            "--normalized-to-boss 0.4 (we use 1)",
        ),
        (
            Fight { path: "DEFAULT (V2)", to_player: 2.0, ..MATCHED },
            "standard_to_player:2",
            "--standard-to-player 2",
        ),
        (
            Fight { has_armor_health: false, ..MATCHED },
            "armor_health_bonus:false",
            "--armor-health-bonus",
        ),
        // Level 60 has 8,960 health before the cap, and a level 25 world boss 2,800.
        (Fight { cap: 5000.0, ..high }, "max_health_cap:5000", "seems to be 5,000"),
        (Fight { cap: 1e6, ..high }, "max_health_cap:1000000", "higher than the 2,048"),
        (
            Fight { cap: 2500.0, health_multiplier: 40.0, ..MATCHED },
            "max_health_cap:2500",
            "seems to be 2,500",
        ),
    ] {
        let answer = audit(fight.exchange());
        assert_hits(&answer, [1, 1, 2]);
        assert_has(warning(&answer, "settings_differ"), &[said]);
        assert_eq!(codes(&audit_with(fight.exchange(), options)), [""; 0], "{options}");
    }
    // A party of four has three times the health, past the cap.
    let legacy = Fight { is_legacy: true, path: "DEFAULT (V2)", health_multiplier: 1.0, ..MATCHED };
    for fight in [legacy, Fight { party_factor: 3.0, ..high }] {
        assert_eq!(codes(&audit(fight.exchange())), [""; 0]);
    }
}

#[test]
fn a_log_of_10_9_is_checked_under_its_rules_inside_a_dungeon_or_outside() {
    // Outside, a player has 20 health whatever their skill, and so takes a base hit of 4.
    let inside = Fight { is_10_9: true, ..MATCHED };
    let log = inside.exchange() + &Fight { has_armor_health: false, ..inside }.taken();
    let answer = audit(&log);
    assert_hits(&answer, [1, 2, 3]);
    assert_has(warning(&answer, "settings_differ"), &["has --plugin-version 10.9 (we use 10.8)."]);
    assert_eq!(codes(&audit_with(&log, "plugin_version:10.9")), [""; 0]);
    let older = audit_with(MATCHED.exchange(), "plugin_version:10.9");
    assert_has(warning(&older, "settings_differ"), &["10.8 (we use 10.9)"]);
}

#[test]
fn a_players_options_change_nothing_and_are_pointed_out() {
    let answer = audit_with(MATCHED.exchange(), "level:60 weapon:axe bonus_damage:50%");
    assert_hits(&answer, [1, 1, 2]);
    assert_has(warning(&answer, "no_effect"), &["--bonus-damage, --level, --weapon"]);
}

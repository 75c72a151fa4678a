//! `/tune`: multipliers for the fight that staff want.

use crate::terminal::{Terminal, ask, assert_figures, assert_has, text, warning};

#[test]
fn tuning_gives_the_cap_that_the_target_needs() {
    // 90 s of four swords is 554 hits of 46.67, on a base of 140 HP.
    let answer = ask("tune boss_level:30 fight_time:90s players:4 hits_to_die:4");
    assert_figures(
        &answer,
        &[
            ("health_multiplier", 554.0 * 46.67 / 140.0),
            ("damage_multiplier", 1.25),
            ("required_health_cap", 25_856.0),
        ],
    );
    assert_has(text(&answer), &["damageMultiplier: 1.25", "max: 25856"]);
    assert_figures(
        &ask("tune boss_level:30 hits_to_kill:21"),
        &[("required_health_cap", f64::INFINITY)],
    );
}

#[test]
fn tuning_names_the_cap_that_keeps_a_target_out_of_reach() {
    assert_has(
        warning(&ask("tune boss_level:30 hits_to_die:1"), "one_shot_cap"),
        &["at least 2 hits"],
    );
    assert_has(
        Terminal::new().refusal(
            "tune boss_level:30 hits_to_die:4 resistance:5",
            "hits_to_die",
        ),
        &["Resistance"],
    );
    assert_has(
        Terminal::new().refusal(
            "tune boss_level:30 level:1 weakness:4 hits_to_kill:1",
            "hits_to_kill",
        ),
        &["low enough"],
    );
}

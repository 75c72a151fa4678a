//! The invulnerability window, and the simulation against the closed formulas.

use proptest::prelude::{any, prop, prop_assert, proptest};
use proptest::test_runner::{Config, RngSeed};

use super::{answer, assert_within, boss, figure};
use crate::guide::gives;
use crate::terminal::{Terminal, assert_figures, assert_has, warning};

#[test]
fn a_third_sword_adds_nothing() {
    let seconds = |options: &str| {
        let question = format!("hits {} {options}", boss(30, 60));
        figure(&answer(&question), "seconds")
    };
    assert_within(seconds("players:1"), 60.0 * 0.65, 1e-9);
    assert_eq!([2, 3, 20].map(|it| seconds(&format!("players:{it}"))), [30.0; 3]);
    let free = seconds("players:3 invulnerability_window:false");
    assert_within(free, 60.0 * 0.65 / 3.0, 1e-9);

    let answer = answer(&format!("hits {} players:3", boss(30, 60)));
    let said = warning(&answer, "invulnerability_window");
    assert_has(said, &["past 2 players", "13 s"]);
    assert_figures(&answer, &[("hits_per_second", 2.0 / 3.0)]);
    let cost = answer["steps"].as_array().unwrap().last().unwrap();
    assert_eq!(cost["key"], "window_cost");
    assert_within(cost["value"].as_f64().unwrap(), 17.0, 1e-9);
}

#[test]
fn a_hit_that_minecraft_rates_above_the_last_one_is_not_held_back() {
    // At level 10 a sword deals 2.92, where a diamond one offers 7.
    let answer = answer(&format!("hits {} players:4", boss(10, 60)));
    assert_figures(&answer, &[("seconds", 60.0 * 0.65 / 4.0)]);
    assert_eq!(answer["warnings"], serde_json::json!([]));
}

#[test]
fn dropped_hits_never_reach_the_autoclicker_limit() {
    let answer = answer("hits boss_level:30 boss:boss hits_per_second:10");
    assert_figures(&answer, &[("seconds", 21.0 / 2.0)]);
    assert!(answer["figures"].get("throttled_seconds").is_none());
}

#[test]
fn a_swing_goes_on_charging_while_it_is_held_back() {
    // The first deals 5 / 12.5, and the others 10 / 12.5: 0.4 + 11 x 0.8 is past 9.
    gives(&format!("hits {} ticks:5", boss(30, 9)), &[("fight_hits", 12.0), ("seconds", 6.0)]);
}

#[test]
fn the_hit_that_ends_a_phase_opens_no_window() {
    let terminal = Terminal::by_the_guide();
    let file = "level: 30\nhealthMultiplier: 2\n";
    terminal.write("custombosses/a.yml", format!("{file}phases:\n- b.yml:0.5\n"));
    terminal.write("custombosses/b.yml", file);
    terminal.ok("boss import file:custombosses");
    // Each half is 140 HP, or eight hoe hits of 18.67. One gap is the hoe's own 5 ticks.
    let answer = terminal.ok("hits boss:a weapon:hoe");
    assert_figures(&answer, &[("fight_hits", 16.0), ("seconds", 155.0 / 20.0)]);
}

#[test]
fn criticals_give_the_exact_mean_and_percentiles() {
    // Three hits' worth: two criticals in a row, 16 % of the time, do it in two.
    gives(
        "hits boss_level:30 crit_chance:40",
        &[
            ("fight_hits", 2.84),
            ("seconds", 2.84 * 0.65),
            ("seconds_low", 1.3),
            ("seconds_high", 1.95),
        ],
    );
}

#[test]
fn a_fight_too_long_to_play_whole_is_scaled_and_says_so() {
    // Barrage's five stacks of 8 % are up for all but the first hits.
    let question = format!("hits {} weapon:bow bonuses:barrage", boss(50, 2_400_000));
    let answer = answer(&question);
    assert_within(figure(&answer, "seconds"), 2_400_000.0 / 1.4, 0.001);
    assert_has(warning(&answer, "imprecise"), &["rougher"]);
}

const WEAPONS: [&str; 10] =
    ["sword", "axe", "mace", "hoe", "trident", "spear", "bow", "crossbow", "staff", "wand"];

proptest! {
    #![proptest_config(Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..Config::default()
    })]

    /// A typed party is always simulated, and as many `players` take the closed formula if they can.
    #[test]
    fn the_simulation_agrees_with_the_closed_formulas(
        (level, size) in (5..90_u32, 1..150_u32),
        (weapon, gap) in (prop::sample::select(&WEAPONS[..]), -4..5_i32),
        (players, crit) in (2..6_usize, prop::sample::select(&[0, 0, 10, 40][..])),
        (window, instanced) in any::<(bool, bool)>(),
    ) {
        let boss = boss(level, size);
        let boss = format!("{boss} invulnerability_window:{window} instanced:{instanced}");
        let own = level.saturating_add_signed(gap);
        let player = format!("level:{own} weapon:{weapon} crit_chance:{crit}");
        let closed = answer(&format!("hits {boss} {player} players:{players}"));
        let party = vec![player; players].join("; ");
        let played = answer(&format!("fight {boss} party:\"{party}\""));

        let (seconds, hits) = (figure(&closed, "seconds"), figure(&closed, "fight_hits"));
        let luck = 4.0 * figure(&played, "standard_error");
        let allowed = if crit == 0 { 1e-9 } else { 0.5 / hits + luck };
        let apart = figure(&played, "seconds") / seconds - 1.0;
        prop_assert!(apart.abs() <= allowed, "{apart} of {seconds}");
    }
}

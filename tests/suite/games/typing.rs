//! Units and sums, as people write them in either language.

use crate::terminal::{Terminal, assert_has, gives};

#[test]
fn a_heart_is_two_health_points() {
    for text in
        ["16hp", "16 PV", "8 hearts", "8 Cœurs", "8❤️", "8 hearts of damage", "6 + 2 coeurs"]
    {
        gives(&format!("modpack defense damage:{text}"), &[("damage_taken", 16.0)]);
    }
}

#[test]
fn a_unit_may_follow_a_large_number_or_be_the_options_name() {
    gives(
        "enrage language:fr health:21,6 millions de PV dps:1k dps players:6 joueurs",
        &[("kill_seconds", 3600.0)],
    );
    for height in ["10 blocks", "10 blocs", "10m"] {
        gives(&format!("mace height:{height}"), &[("raw_damage", 45.0)]);
    }
}

#[test]
fn a_unit_that_does_not_fit_is_refused_by_name() {
    for (command, option, number, unit) in [
        ("mace", "height", "8", "hearts"),
        ("mace", "target_health", "50", "blocks"),
        ("enrage", "timer", "100", "PV"),
        ("enrage", "health", "12", "a round"),
        ("origin", "atk", "5", "seconds"),
    ] {
        let question = format!("{command} {option}:{number} {unit}");
        let message = Terminal::new().refusal(&question, option);
        assert_has(message, &[&format!("not counted in “{unit}”")]);
    }
}

#[test]
fn a_stat_may_be_the_sum_of_its_lines() {
    gives("origin atk:800 + 2e+2 damage_bonus:12,5 % + 37,5 %", &[("normal_hit", 1500.0)]);
    gives("crit crit_multiplier:150% + 30%", &[("max_multiplier", 1.8)]);
    // In a list, each line stays an item of its own.
    gives("modpack attribute base:100 total_percent:10% + 10%", &[("value", 121.0)]);
    // These could be one player's figure or two, and one level or two pieces'.
    Terminal::new().refusal("enrage health:1M dps:850 + 920", "dps");
    Terminal::new().refusal("mace target_protection:IV + IV", "target_protection");
    Terminal::new().refusal("mace density:3 + 3", "density");
}

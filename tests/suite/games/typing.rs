//! Units and sums, as people write them in either language.

use crate::terminal::{Terminal, ask, assert_has, gives};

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

#[test]
fn a_count_repeats_an_item_of_a_list() {
    // Six players at 25,000 and two at 12,000.
    for roster in [
        "25k x6; 12k x2",
        "25k x6 12k x2",
        "6x25k, 2x12k",
        "6 × 25k + 2 × 12k",
        "25k (x6) 12k*2",
        "6x 25k 12k 12k",
    ] {
        gives(
            &format!("enrage health:17.4M timer:100 roster:{roster}"),
            &[("kill_seconds", 100.0), ("player_dps", 174_000.0 / 8.0)],
        );
    }
    for roster in ["15 x4", "4x15", "4x 15", "15 x4 a round", "1d8+10 x2, 2d6 + 8, 2d6+9 par tour"]
    {
        gives(
            &format!("enrage game_type:tabletop health:240 timer:4 roster:{roster}"),
            &[("kill_seconds", 24.0), ("damage_per_hit", 15.0)],
        );
    }
    gives("modpack attribute base:10 add:2 x5 base_percent:10% x3", &[("value", 26.0)]);
    for roster in ["x6", "25k x", "25k x2.5", "25k x41", "25k x30 12k x30", "25k x2 x3"] {
        Terminal::new().refusal(&format!("enrage health:1M roster:{roster}"), "roster");
    }
}

#[test]
fn a_line_break_separates_items_as_a_semicolon_does() {
    gives("enrage health:1300 roster:1\n200\r\n1 099", &[("kill_seconds", 1.0)]);
    gives("enrage phases:600 / 1 min\n900 / 90 s", &[("group_dps", 10.0)]);
    let party =
        |between: &str| ask(&format!("fight boss_level:30 party:\"level:30{between}level:25\""));
    assert_eq!(party("\n")["rows"].as_array().unwrap().len(), 2);
    assert_eq!(party("\n")["rows"], party("; ")["rows"]);
    Terminal::new().refusal("enrage health:1M dps:850\n920", "dps");
}

#[test]
fn raiders_and_tables_have_their_own_ways_with_numbers() {
    gives("enrage health:11kk dps:10-12k", &[("kill_seconds", 1000.0)]);
    gives("enrage health:124 dps:1d10+10 a round players:2", &[("kill_seconds", 24.0)]);
    gives("enrage health:10d8+20 roster:5 - 7 4 à 10", &[("kill_seconds", 5.0)]);
    gives("modpack attribute base:20 total_percent:x1.2 ×1,3 10%", &[("value", 34.32)]);
}

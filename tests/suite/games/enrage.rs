//! `/enrage`.

use super::NEVER;
use crate::terminal::{Terminal, ask, assert_figures, assert_has, gives, text, warning};

#[test]
fn enrage_phases_add_up_and_each_has_its_own_timer() {
    for phases in ["2M/90s; 3M/2m/5k", "2M/1:30 3M/2m/5k", "2 000 000 / 90 s, 3M / 2 min / 5k"] {
        let answer = ask(&format!("enrage dps:28k phases:{phases}"));
        assert_figures(
            &answer,
            &[
                ("raw_damage", 5.6e6),
                ("group_dps", 5.6e6 / 210.0),
                ("kill_seconds", 2000.0 / 28.0 + 3000.0 / 23.0),
            ],
        );
        assert_figures(&answer["rows"][1], &[("group_dps", 30_000.0)]);
        assert_eq!(answer["figures"]["beats_timer"], false);
    }
}

#[test]
fn tabletop_speaks_in_rounds() {
    let answer = ask("enrage health:300 timer:10 rounds players:4 game_type:tabletop");
    assert_figures(&answer, &[("damage_per_hit", 7.5)]);
    assert_has(text(&answer), &["7.5 damage a round", "10 rounds"]);
}

#[test]
fn a_table_takes_rates_by_the_round_with_or_without_the_unit() {
    // Four players at 12 a round, less 8 of healing, take 15 rounds over 600 HP.
    for rates in [
        "players:4 dps:12 a round healing:8 HP per round",
        "players:4 dps:12 dégâts par tour healing:8/tour",
        "roster:10 14 11 13 a round healing:8/round",
        "players:4 dps:12 healing:8",
        "roster:10 14 11 13 healing:8",
        "roster:2 2 1 3/s healing:8",
        "roster:5, 7, 6, 6 hearts a round healing:8/round",
    ] {
        let answer = ask(&format!("enrage game_type:tabletop health:600 timer:10 rounds {rates}"));
        assert_figures(&answer, &[("kill_seconds", 90.0)]);
        assert_eq!(answer["warnings"], serde_json::json!([]), "{rates}");
    }
    gives("enrage game_type:tabletop health:600 timer:10", &[("group_dps", 10.0)]);
    gives("enrage game_type:tabletop health:600 timer:10s", &[("group_dps", 60.0)]);
    // 600 HP and 5 rounds of 12 healing, in 60 s.
    gives("enrage game_type:tabletop phases:300/5/12; 300/5", &[("group_dps", 11.0)]);
}

#[test]
fn a_roster_is_read_however_it_is_listed() {
    for roster in [
        "1200 1300 2500",
        "1.2k,1.3k,2.5k",
        "1,200 1,300 2,500",
        "1 200; 1 300; 2 500",
        "1 200 1 300 2 500",
        "1.2 k, 1300, 2.5 thousand",
    ] {
        gives(
            &format!("enrage health:1M timer:100 roster:{roster}"),
            &[("kill_seconds", 200.0), ("player_dps", 10_000.0 / 3.0)],
        );
    }
    gives("enrage health:255k roster:850 920 780", &[("kill_seconds", 100.0)]);
}

#[test]
fn several_numbers_in_dps_point_to_roster() {
    let answer = ask("enrage health:1M timer:5m dps:850 920 780");
    assert_has(warning(&answer, "read_as"), &["850920780", "roster"]);
    let terminal = Terminal::new();
    assert_has(terminal.refusal("enrage health:1M timer:5m dps:60k 50k", "dps"), &["roster"]);
    terminal.refusal("enrage health:1M timer:5m dps:5 roster:5 6", "roster");
    assert_eq!(ask("enrage health:1M timer:5m dps:13 860")["warnings"], serde_json::json!([]));
}

#[test]
fn a_wipe_says_how_much_more_it_takes() {
    let answer = ask("enrage wiped_at:12% dps:13860");
    assert_figures(
        &answer,
        &[("extra_needed", 12.0 / 88.0), ("health_left", 0.12), ("player_dps", 15_750.0)],
    );
    assert_eq!(answer["figures"]["beats_timer"], false);
    // 30 % in half of the time is 60 % by the enrage.
    gives(
        "enrage wiped_at:70 wiped_after:3m timer:6m",
        &[("kill_seconds", 600.0), ("health_left", 0.4), ("extra_needed", 2.0 / 3.0)],
    );
    // They dealt 800 + 1,000 healed, and need 1,000 + 1,000.
    gives(
        "enrage wiped_at:20 health:1000 timer:100 healing:10",
        &[("extra_needed", 2000.0 / 1800.0 - 1.0), ("health_left", 0.2)],
    );
    gives("enrage wiped_at:100 timer:6m", &[("extra_needed", NEVER), ("kill_seconds", NEVER)]);
}

#[test]
fn the_margin_is_no_part_of_what_winning_takes() {
    let answer = ask("enrage health:56.7M timer:6m players:10 dps:13860 margin:10");
    assert_figures(
        &answer,
        &[
            ("extra_needed", 15_750.0 / 13_860.0 - 1.0),
            ("player_dps", 17_325.0),
            ("extra_with_margin", 0.25),
        ],
    );
    assert_has(answer["title"].as_str().unwrap(), &["+13.6%"]);
    assert_has(text(&answer), &["needs 15,750 DPS", "margin, aim at +25%"]);
}

#[test]
fn with_phases_the_need_that_binds_is_quoted() {
    // 15,900 beats the whole fight's 15,750, but not the first phase's 20,000.
    let answer = ask("enrage phases:1.8M/90s; 3.87M/270s dps:15900");
    let left = 1.0 - 15_900.0 * 90.0 / 5.67e6;
    assert_figures(
        &answer,
        &[
            ("player_dps", 15_750.0),
            ("binding_dps", 20_000.0),
            ("extra_needed", 20_000.0 / 15_900.0 - 1.0),
            ("health_left", left),
        ],
    );
    assert_has(text(&answer), &["in phase 1", "need 20,000 DPS"]);
    // 1.8M at 15,900 a second takes 113.2 s of the phase's 90.
    assert_has(text(&answer), &["that phase takes 113.2 s: 23.2 s too long"]);
    // At 30 DPS, 600 HP take 20 s and then 600 / (30 - 10) = 30 s.
    gives("enrage phases:600/60; 600/60/10 timer:50", &[("binding_dps", 30.0)]);
}

#[test]
fn an_elite_dies_when_hits_says_that_it_does() {
    for fight in ["boss_level:20", "boss_level:30 boss:boss players:4 crit_chance:20"] {
        let seconds = ask(&format!("hits {fight}"))["figures"]["seconds"].as_f64().unwrap();
        let late = ask(&format!("enrage {fight} timer:{}", seconds - 0.05));
        assert_figures(&late, &[("kill_seconds", seconds)]);
        assert_eq!(late["figures"]["beats_timer"], false);
    }
}

#[test]
fn an_elitemobs_option_is_needed_only_where_it_counts() {
    gives("enrage health:1M timer:100 loadout:none", &[("group_dps", 10_000.0)]);
    let answer = ask("enrage health:1M timer:5m dps:5000 sharpness:5");
    assert_has(warning(&answer, "no_effect"), &["--sharpness"]);
}

#[test]
fn in_french_it_is_the_boss_that_dies() {
    let answer = ask("enrage health:2 milliards timer:8 minutes dps:5 millions language:fr");
    assert_figures(&answer, &[("kill_seconds", 400.0)]);
    assert_has(text(&answer), &["le boss tombe en 6 min 40 s"]);
}

#[test]
fn a_wipe_outranks_what_the_meters_say() {
    let answer = ask("enrage health:1000 timer:100 wiped_at:20 roster:50 70");
    assert_figures(&answer, &[("kill_seconds", 125.0), ("player_dps", 5.0)]);
    assert_has(warning(&answer, "no_effect"), &["only counts the players"]);
    assert_has(warning(&ask("enrage wiped_at:0.12"), "read_as"), &["read as 0.12%"]);
}

#[test]
fn a_wipe_may_be_given_in_health_points() {
    gives("enrage health:50M timer:5m wiped_at:2.5M", &[("extra_needed", 2.5 / 47.5)]);
    gives("enrage health:200 wiped_at:40 HP", &[("health_left", 0.2)]);
    for question in
        ["enrage wiped_at:2.5M", "enrage health:1M wiped_at:2.5M", "enrage wiped_at:120%"]
    {
        Terminal::new().refusal(question, "wiped_at");
    }
}

#[test]
fn a_designer_is_told_how_much_health_lasts_the_timer() {
    let party = "enrage game_type:tabletop dps:25 players:6 timer:4";
    assert_has(text(&ask(party)), &["600 HP lasts 4 rounds"]);
    // Half of 150 gets through each round, and it heals 25.
    gives(
        &format!("{party} reduction:50 healing:25"),
        &[("health", 200.0), ("effective_health", 300.0)],
    );
    assert_has(text(&ask(&format!("{party} healing:150"))), &["never dies"]);
}

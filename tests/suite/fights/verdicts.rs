//! `/fight`: the verdict, a party, and where to farm.

use serde_json::Value;

use super::{answer, assert_within, boss, figure};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

fn verdict(options: &str) -> Value {
    answer(&format!("fight {options}"))["verdict"].clone()
}

#[test]
fn a_plain_player_gets_the_row_of_the_guides_table() {
    let table = [
        (-10, "trivial"),
        (-5, "easy"),
        (0, "fair"),
        (5, "hard"),
        (10, "deadly"),
    ];
    for (level, weapon) in [(15, "sword"), (40, "hoe"), (90, "bow")] {
        for (gap, expected) in table {
            let own = level - gap;
            let options = format!("boss_level:{level} level:{own} weapon:{weapon}");
            assert_eq!(verdict(&options), expected, "{options}");
        }
    }
    let answer = answer("fight boss:boss boss_level:35 level:28");
    assert_figures(&answer, &[("level_gap", 7.0), ("fair_from_level", 33.0)]);
    assert_has(text(&answer), &["hard for you", "7 levels under it"]);
}

#[test]
fn a_hit_at_the_one_shot_cap_is_deadly_and_hits_says_so_too() {
    let options = "boss:world-boss boss_level:50 level:30";
    for command in ["fight", "hits"] {
        let answer = answer(&format!("{command} {options}"));
        assert_has(warning(&answer, "one_shot_cap"), &["leaves you 1 HP"]);
    }
    assert_eq!(verdict("boss_level:30 damage_multiplier:6"), "deadly");
    assert_eq!(verdict("boss_level:30 raw_damage:78"), "deadly");
    assert_eq!(
        verdict("boss_level:30 weapon:bow arrow_immune:true"),
        "deadly"
    );
}

#[test]
fn a_boss_that_cannot_kill_is_trivial_and_leaves_nothing_to_pick() {
    let options = "boss_level:30 damage_multiplier:0";
    assert_eq!(verdict(options), "trivial");
    let picked = answer(&format!("bonuses {options} skill:armor"));
    assert_eq!(picked["picks"], serde_json::json!([]));
    assert_has(text(&picked), &["it cannot hurt you"]);
}

#[test]
fn the_fair_level_is_the_first_that_is_judged_fair() {
    for player in [
        "crit_chance:30 bonuses:duelist expose_weakness fortify evasion",
        "weapon:axe weapon_level:20 boots:leather",
        "players:4 instanced:true damage_multiplier:7",
    ] {
        let options = format!("{} {player}", boss(60, 21));
        let level = figure(
            &answer(&format!("fight {options} level:5")),
            "fair_from_level",
        );
        let is_fair = |level: f64| {
            let verdict = verdict(&format!("{options} level:{level}"));
            verdict != "hard" && verdict != "deadly"
        };
        assert!(is_fair(level) && !is_fair(level - 1.0), "{player}: {level}");
    }
}

#[test]
fn a_party_has_a_row_for_each_member_and_a_timer() {
    // An axe and a bow take turns, so each round of 20 ticks deals 1.265 + 1. Thirteen leave
    // 0.56, which the axe takes.
    let party = "party:\"weapon:axe; weapon:bow armor_level:15\"";
    let ask = |timer: &str| answer(&format!("fight {} {party} timer:{timer}", boss(30, 30)));
    let answer = ask("13.5s");
    // Half the armor is a quarter less reduction: a hit is 30 % of their health.
    assert_figures(&answer, &[("seconds", 13.5), ("hits_to_die", 1.0 / 0.3)]);
    assert_within(
        figure(&answer["rows"][0], "damage_share"),
        17.0 / 30.0,
        1e-4,
    );
    assert_within(
        figure(&answer["rows"][1], "damage_share"),
        13.0 / 30.0,
        1e-4,
    );
    assert_figures(&answer["rows"][0], &[("hits_to_die", 5.0)]);
    assert_has(text(&answer), &["first to die is bow 30 (#2), in 4 hits"]);
    assert_eq!(answer["figures"]["beats_timer"], true);
    assert_eq!(ask("13s")["figures"]["beats_timer"], false);
}

#[test]
fn members_inherit_nothing_from_each_other_or_from_the_default_loadout() {
    let terminal = Terminal::new();
    terminal.ok("loadout save name:main default:true level:40 armor_level:0");
    let answer = terminal.ok("fight boss_level:40 party:\"main; weapon:axe; main armor_level:40\"");
    let rows = answer["rows"].as_array().unwrap();
    for (row, hits) in rows.iter().zip([2.5, 5.0, 5.0]) {
        assert_figures(row, &[("hits_to_die", hits)]);
    }
    assert_eq!(rows[0]["name"], "main");
}

#[test]
fn a_party_past_its_limits_is_refused() {
    let terminal = Terminal::new();
    let of = |size| {
        format!(
            "fight boss_level:30 party:\"{}\"",
            vec!["level:30"; size].join(";")
        )
    };
    assert_eq!(terminal.ok(&of(20))["rows"].as_array().unwrap().len(), 20);
    assert_has(terminal.refusal(&of(21), "party"), &["1 to 20"]);
    let refusal = terminal.refusal("fight boss_level:30 party:\"level:3 mode:scaled\"", "party");
    assert_has(refusal, &["--mode", "same for everyone"]);
    assert_has(
        terminal.refusal("fight boss_level:30 party:nobody", "party"),
        &["nobody"],
    );
}

#[test]
fn with_no_options_it_ranks_the_presets_for_the_default_loadout() {
    let terminal = Terminal::new();
    let refusal = terminal.refusal("fight weapon:axe", "level");
    assert_has(refusal, &["loadout edit"]);
    terminal.ok("loadout save name:main default:true level:30");
    let output = terminal.run(&["fight", "--json"]);
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    let rows = answer["rows"].as_array().unwrap();
    assert_eq!(rows.len(), 6);
    assert_has(warning(&answer, "health_cap"), &["World boss"]);
    // A standard mob pays 30 x 30 XP for three hits.
    let standard = rows.iter().find(|row| row["name"] == "standard").unwrap();
    assert_figures(standard, &[("xp_per_minute", 900.0 * 60.0 / 1.95)]);
}

#[test]
fn a_boss_that_pays_more_but_is_deadly_comes_last() {
    let terminal = Terminal::new();
    terminal.ok("boss save name:brute boss_level:30 damage_multiplier:9");
    terminal.ok("boss save name:even boss_level:30");
    terminal.ok("boss save name:outgrown boss_level:10");
    let answer = terminal.ok("fight level:30");
    let rows = answer["rows"].as_array().unwrap();
    let of = |key: &str| rows.iter().map(|row| row[key].clone()).collect::<Vec<_>>();
    assert_eq!(of("name"), ["even", "outgrown", "brute"]);
    assert_eq!(of("verdict"), ["fair", "trivial", "deadly"]);
    assert_figures(&rows[1], &[("xp_per_minute", 0.0)]);
    assert_has(text(&answer), &["Best to farm: even"]);
}

#[test]
fn nobody_is_sent_to_farm_a_summon_or_a_later_phase() {
    let terminal = Terminal::new();
    let king = "level: 30\nhealthMultiplier: 7\nphases:\n- Wrath.yml:0.5\nmountedEntity: horse.yml\npowers:\n\
        - {filename: imp.yml, summonType: ON_HIT}\n- {filename: guard.yml, summonType: ON_HIT}\n";
    let guard = "level: 30\nisRegionalBoss: true\nspawnLocations:\n- world,0,64,0,0,0\n";
    for (name, text) in [
        ("king", king),
        ("guard", guard),
        ("Wrath", "level: 30\n"),
        ("horse", "level: 30\n"),
        ("imp", "level: 30\nhealthMultiplier: 0.25\n"),
    ] {
        terminal.write(&format!("custombosses/{name}.yml"), text);
    }
    terminal.ok("boss import file:custombosses");
    let answer = terminal.ok("fight level:30");
    let rows = answer["rows"].as_array().unwrap();
    let pays = |name: &str| {
        let row = rows.iter().find(|row| row["name"] == name)?;
        Some(row["figures"]["xp_per_kill"].as_f64()? > 0.0)
    };
    assert_eq!(["king", "guard"].map(pays), [Some(true); 2]);
    assert_eq!(["horse", "imp"].map(pays), [Some(false); 2]);
    assert_eq!(rows.len(), 4);
    assert_has(
        warning(&terminal.ok("xp boss:imp skill_level:30"), "no_xp"),
        &["summoned"],
    );
}

#[test]
fn every_kind_of_fight_has_a_chart() {
    let calculator = bossmath::Calculator::new("no-state");
    for options in [
        "boss:boss boss_level:30 crit_chance:30 timer:10s",
        "boss_level:30 weapon:bow arrow_immune:true",
        "level:30",
    ] {
        let reply = calculator.ask(&format!("fight {options}"), bossmath::Language::French);
        assert!(reply.unwrap().chart_png().unwrap().starts_with(b"\x89PNG"));
    }
}

//! `/fight dungeon:`

use super::{BOSS, KILL, as_advised, crypt, each, figure, mob, package, server};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

#[test]
fn a_dungeon_is_as_hard_as_its_hardest_fight_and_pays_for_every_spawn() {
    let terminal = server(&crypt());
    let answer = terminal.ok("fight dungeon:crypt level:20");
    assert_eq!(answer["verdict"], "hard");
    assert_eq!(each(&answer, "rows", "name"), ["rat", "lord", "tyrant"]);
    assert_eq!(each(&answer, "rows", "verdict"), ["trivial", "fair", "hard"]);
    let alone = terminal.ok("fight boss:tyrant level:20");
    // The lord pays floor(400 x 7^0.6 x 1.06), and the tyrant as level 35.
    assert_figures(
        &answer,
        &[
            ("danger", figure(&alone, "danger")),
            ("spawns", 4.0),
            ("lowest_level", 20.0),
            ("recommended_level", 40.0),
            ("xp_per_clear", 800.0 + 1362.0 + 1225.0),
            ("armor_xp_per_clear", 266.0 + 454.0 + 408.0),
            ("total_seconds", 2.0 * KILL + 7.0 * KILL + figure(&alone, "seconds") + 40.0),
        ],
    );
    let parts = [
        "you can take 3 of its 4 spawns, but not its boss",
        "Tyrant (level 40)",
        "dungeontp crypt.yml",
    ];
    assert_has(text(&answer), &parts);
}

#[test]
fn advice_for_the_fight_that_stops_you_is_told_from_that_for_the_whole_place() {
    let mut files = crypt();
    files.push(("custombosses/king", mob("King", "26", "crypt", 1, 5) + BOSS));
    let terminal = server(&files);
    let ask = |level: f64| terminal.ok(&format!("fight dungeon:crypt level:{level}"));
    let answer = ask(20.0);
    let stop = text(&answer).lines().find(|line| line.contains("King"));
    assert_has(stop.unwrap(), &["What stops you", "To beat it:"]);

    let level = figure(&answer, "all_fair_at_level");
    let whole = format!("All of it is fair with skills and gear of level {level}.");
    assert_has(text(&answer), &["The worst is Tyrant", &whole]);
    assert_eq!(ask(level)["advice"], serde_json::json!([]));
    assert_ne!(ask(level - 1.0)["advice"], serde_json::json!([]));
}

#[test]
fn the_last_phase_pays() {
    let first = mob("Sparky", "30", "sewer", 1, 120) + "phases:\n- end.yml:0.5\n";
    let last = "level: 35\nhealthMultiplier: 7\ndamageMultiplier: 1.75\n";
    let terminal = server(&[("custombosses/start", first), ("custombosses/end", last.into())]);
    // floor(1,225 x 3.2141 x 1.1125), as the last boss of the plugin's Sewers pays.
    let figures = [("xp_per_clear", 4380.0), ("recommended_level", 35.0)];
    assert_figures(&terminal.ok("fight dungeon:sewer level:25"), &figures);
}

#[test]
fn an_hour_respects_respawns_and_takes_a_fair_fight_once() {
    let answer = server(&crypt()).ok("fight dungeon:crypt level:20");
    assert_figures(&answer, &[("xp_per_hour", 2.0 * 12.0 * 400.0 + 1362.0)]);
}

#[test]
fn a_spawn_slower_than_the_hour_pays_a_fraction_of_a_kill() {
    for (minutes, kills) in [(120, 0.5), (40, 1.5), (-1, 0.0)] {
        let terminal = server(&[("custombosses/rat", mob("Rat", "20", "pit", 1, minutes))]);
        assert_figures(
            &terminal.ok("fight dungeon:pit level:20"),
            &[("xp_per_hour", kills * 400.0)],
        );
    }
}

#[test]
fn a_dynamic_dungeon_is_judged_at_the_highest_level_on_offer_that_is_fair() {
    let rift = package("Rift", "rift", "DYNAMIC_DUNGEON");
    // The guide's boss is fair at the player's level, and hard five levels over it.
    let deadly = "healthMultiplier: 100\ndamageMultiplier: 2\n";
    for (boss, level, chosen) in
        [("", 30, 35.0), (BOSS, 30, 30.0), (deadly, 30, 25.0), ("", 3, 5.0)]
    {
        let echo = mob("Echo", "dynamic", "rift", 1, 5) + "instanced: true\n" + boss;
        let terminal =
            server(&[("content_packages/rift", rift.clone()), ("custombosses/echo", echo)]);
        let answer = terminal.ok(&format!("fight dungeon:rift level:{level}"));
        assert_figures(&answer, &[("recommended_level", chosen)]);
        assert_has(text(&answer), &[&format!("Choose level {chosen}.")]);
    }
}

#[test]
fn an_hour_goes_first_to_what_pays_most_for_its_time() {
    let terminal = server(&[
        ("custombosses/rat", mob("Rat", "20", "pit", 1, 0)),
        ("custombosses/lord", mob("Lord", "20", "pit", 1, 60) + BOSS),
    ]);
    // With 10 s between kills, the boss pays 58 XP a second and a rat 33.
    let rats = (3600.0 - 7.0 * KILL - 10.0) / (KILL + 10.0);
    let usual = terminal.ok("fight dungeon:pit level:20");
    assert_figures(&usual, &[("xp_per_hour", 1362.0 + rats * 400.0)]);
    // With none, they pay 100 and 205.
    let packed = terminal.ok("fight dungeon:pit level:20 between_kills:0s");
    assert_figures(&packed, &[("xp_per_hour", 3600.0 / KILL * 400.0)]);
}

#[test]
fn a_place_with_a_lock_out_has_no_hourly_rate() {
    let rats = mob("Rat", "20", "vault", 3, 1) + "instanced: true\n";
    let vault = package("Vault", "vault", "INSTANCED_DUNGEON");
    let ask = |lockout: &str| {
        let files = [
            ("content_packages/vault", vault.clone() + lockout),
            ("custombosses/rat", rats.clone()),
        ];
        server(&files).ok("fight dungeon:vault level:20")
    };
    let usual = ask("");
    assert_figures(&usual, &[("xp_per_hour", f64::INFINITY), ("lockout_seconds", 72.0 * 3600.0)]);
    assert_has(text(&usual), &["1,200 XP", "nothing for 72 h"]);
    let short = ask("dungeonLockoutMinutes: 30\n");
    assert_figures(&short, &[("xp_per_hour", f64::INFINITY), ("lockout_seconds", 1800.0)]);
    let off = ask("dungeonLockoutMinutes: 0\n");
    assert_figures(&off, &[("xp_per_hour", 3600.0 / (KILL + 10.0) * 400.0)]);
    assert!(!text(&off).contains("nothing for"));
}

#[test]
fn dynamic_bosses_take_the_highest_level_or_the_one_chosen() {
    let terminal = server(&[
        ("custombosses/echo", mob("Echo", "dynamic", "rift", 1, 5)),
        ("custombosses/rock", mob("Rock", "25", "rift", 1, 5)),
    ]);
    for (options, levels) in [
        ("level:30", [25.0, 30.0]),
        ("party:\"level:20; level:33\"", [25.0, 33.0]),
        ("level:30 boss_level:35", [25.0, 35.0]),
    ] {
        let answer = terminal.ok(&format!("fight dungeon:rift {options}"));
        let found = [0, 1].map(|row| figure(&answer["rows"][row], "level"));
        assert_eq!(found, levels, "{options}");
    }
}

#[test]
fn a_party_shares_the_xp_and_must_fit_the_place() {
    let vault = package("Vault", "vault", "INSTANCED_DUNGEON") + "maxPlayerCount: 2\n";
    let rat = mob("Rat", "20", "vault", 1, 1) + "instanced: true\n";
    let terminal = server(&[("content_packages/vault", vault), ("custombosses/rat", rat)]);
    let pair = terminal.ok("fight dungeon:vault level:20 players:2");
    assert_figures(&pair, &[("xp_per_clear", 200.0)]);
    let crowd = terminal.ok("fight dungeon:vault level:20 players:3");
    assert_has(text(&crowd), &["cannot go in", "at most 2 players"]);
    let ranking = terminal.ok("fight level:20 players:3");
    assert_has(text(&ranking), &["wild elites", "Vault takes at most 2 players"]);
}

#[test]
fn a_dungeon_typed_as_a_boss_is_understood() {
    let terminal = server(&crypt());
    let typed = terminal.ok("fight boss:\"the crypt\" level:20");
    let meant = terminal.ok("fight dungeon:crypt level:20");
    assert_eq!(text(&typed), text(&meant));
    assert_has(
        terminal.refusal("fight dungeon:cellar level:20", "dungeon"),
        &["cellar", "The Crypt"],
    );
    terminal.refusal("fight dungeon:crypt boss:rat level:20", "dungeon");
}

#[test]
fn with_no_level_it_says_first_that_the_player_is_made_up() {
    let answer = server(&crypt()).ok("fight dungeon:crypt");
    assert!(text(&answer).lines().next().unwrap().contains("a typical player of level 40"));
    let rift = server(&[("custombosses/echo", mob("Echo", "dynamic", "rift", 1, 5))]);
    assert_has(rift.refusal("fight dungeon:rift", "level"), &["take your level"]);
}

#[test]
fn a_boss_level_leaves_fixed_bosses_alone_and_a_timer_is_for_the_clear() {
    let terminal = server(&crypt());
    let answer = terminal.ok("fight dungeon:crypt level:60 boss_level:5 timer:30s");
    assert_figures(&answer, &[("lowest_level", 20.0)]);
    assert_has(warning(&answer, "no_effect"), &["--boss-level"]);
    // The pauses alone take 40 s.
    assert_eq!(answer["figures"]["beats_timer"], false);
}

#[test]
fn every_kind_of_place_has_a_chart() {
    let mut files = crypt();
    let names: Vec<String> = (0..20).map(|it| format!("custombosses/m{it}")).collect();
    for (index, name) in names.iter().enumerate() {
        let level = (10 + index / 2).to_string();
        files.push((name, mob("Mole", &level, "mine", 1, 5)));
    }
    let terminal = server(&files);
    for place in [&["--dungeon", "crypt"][..], &["--dungeon", "mine"], &[]] {
        let asked = [&["fight", "--level", "12", "--chart", "chart.png"], place].concat();
        assert!(terminal.run(&asked).status.success(), "{place:?}");
        assert!(terminal.read("chart.png").starts_with(b"\x89PNG"));
    }
}

#[test]
fn advice_makes_the_fight_that_stops_you_fair() {
    let (terminal, question) = (server(&crypt()), "fight dungeon:crypt level:15");
    // The guide's boss is hard from five levels under it.
    assert_eq!(terminal.ok(question)["stopping_boss"], "lord");
    assert_eq!(as_advised(&terminal, question, 1), ["fair"]);
}

/// 40 bosses against 10,000 players, who weigh as 401 members, are 16,040 pairs.
#[test]
fn a_ranking_past_the_bound_on_work_is_refused() {
    let terminal = Terminal::by_the_guide();
    for number in 0..40 {
        let boss = "level: 20\nisRegionalBoss: true\nspawnLocations: ['pit,0,64,0,0,0']";
        terminal.write(&format!("custombosses/rat_{number}.yml"), boss);
    }
    terminal.ok("boss import file:custombosses");
    terminal.ok("fight level:20 players:9000");
    let refusal = terminal.refusal("fight level:20 players:10000", "party");
    assert_has(refusal, &["With this many bosses"]);
}

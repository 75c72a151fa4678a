//! Seeded properties of comparisons and of `/enrage`, asked in the process.

use bossmath::{Calculator, Language};
use proptest::prelude::{Just, Strategy, prop_assert, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

fn config() -> Config {
    Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(0xb055),
        failure_persistence: None,
        ..Config::default()
    }
}

struct Asker {
    calculator: Calculator,
    _state: TempDir,
}

impl Asker {
    fn new() -> Self {
        let state = TempDir::new().unwrap();
        Self { calculator: Calculator::new(state.path()), _state: state }
    }

    fn ask(&self, question: &str) -> Value {
        let reply = self.calculator.ask(question, Language::English);
        let reply = reply.unwrap_or_else(|error| panic!("{question}: {error}"));
        serde_json::from_str(&reply.json()).unwrap()
    }

    fn figure(&self, question: &str, name: &str) -> f64 {
        self.ask(question)["figures"][name].as_f64().unwrap()
    }
}

/// Each option is left out, or has a whole value from 1 to its bound.
fn some_of(options: &'static [(&str, u32)]) -> impl Strategy<Value = String> {
    let option = |(name, most): &'static (&str, u32)| {
        prop_oneof![
            Just(String::new()),
            (1..=*most).prop_map(move |value| format!(" {name}:{value}"))
        ]
    };
    options.iter().map(option).collect::<Vec<_>>().prop_map(|options| options.concat())
}

fn mace() -> impl Strategy<Value = String> {
    let enchantment = (select(&["density", "breach", "smite", "bane"][..]), 1..=4);
    let rest =
        some_of(&[("strength", 2), ("wind_burst", 3), ("ticks", 40), ("feather_falling", 4)]);
    (enchantment, rest).prop_map(|((name, level), rest)| format!("{name}:{level}{rest}"))
}

fn mace_target() -> impl Strategy<Value = String> {
    let target = select(&["player", "iron", "netherite", "wither", "spider"][..]);
    let rest = some_of(&[("target_protection", 20), ("absorption", 16)]);
    (target, rest).prop_map(|(target, rest)| format!("target:{target}{rest}"))
}

fn weapon() -> impl Strategy<Value = String> {
    let rest =
        some_of(&[("fire", 9), ("crit_chance", 250), ("crit_multiplier", 4), ("armor_shred", 60)]);
    (1..30, rest).prop_map(|(damage, rest)| format!("weapon_damage:{damage}{rest}"))
}

fn armor() -> impl Strategy<Value = String> {
    some_of(&[("health", 90), ("armor", 40), ("toughness", 20), ("dodge", 60)])
}

fn hero() -> impl Strategy<Value = String> {
    let rest = some_of(&[
        ("elemental_atk", 4000),
        ("crit_chance", 120),
        ("crit_damage", 250),
        ("damage_bonus", 200),
    ]);
    (8000..12_000, rest).prop_map(|(atk, rest)| format!("atk:{atk}{rest}"))
}

/// A saved loadout, options over it, and options alone. Each comes with its slot's text.
fn three_builds(asker: &Asker, kind: &str, builds: [String; 3]) -> (String, [String; 3]) {
    let [saved, over, alone] = builds;
    asker.ask(&format!("loadout save name:me kind:{kind} {saved}"));
    (
        format!("compare a:me b:\"{over}\" c:\"none {alone}\""),
        ["loadout:me".to_owned(), format!("loadout:me {over}"), alone],
    )
}

/// Every figure of the question asked alone is in the row, and a higher `score` ranks higher.
fn assert_rows(compared: &Value, alone: [Value; 3], score: impl Fn(&Value) -> Option<f64>) {
    let rows = compared["rows"].as_array().unwrap();
    assert_eq!(rows.len(), alone.len());
    for (row, answer) in rows.iter().zip(&alone) {
        for (name, figure) in answer["figures"].as_object().unwrap() {
            assert_eq!(row["figures"].get(name), Some(figure), "{name}");
        }
        for other in rows.iter().map(|other| &other["figures"]) {
            if score(other) > score(&row["figures"]) {
                assert!(other["rank"].as_f64() < row["figures"]["rank"].as_f64());
            }
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn each_mace_row_is_the_same_question_asked_alone(builds in [mace(), mace(), mace()], target in mace_target(), height in some_of(&[("height", 30)])) {
        let asker = Asker::new();
        let (compare, alone) = three_builds(&asker, "mace", builds);
        let alone = alone.map(|build| asker.ask(&format!("mace {build} {target}{height}")));
        let score = |row: &Value| row["damage_taken"].as_f64().or(Some(-row["lethal_height"].as_f64()?));
        assert_rows(&asker.ask(&format!("{compare} {target}{height}")), alone, score);
    }

    #[test]
    fn each_modpack_row_is_the_same_questions_asked_alone(
        weapons in [weapon(), weapon(), weapon()],
        armors in [armor(), armor(), armor()],
        target in some_of(&[("target_armor", 40), ("target_toughness", 12), ("target_protection", 20)]),
        (damage, formula) in (1..80, select(&["armor_formula:vanilla", "armor_formula:apothic"][..])),
    ) {
        let asker = Asker::new();
        let (compare, _) = three_builds(&asker, "modpack", [0, 1, 2].map(|at| format!("{}{}", weapons[at], armors[at])));
        let compared = asker.ask(&format!("{compare} damage:{damage} {formula}{target}"));
        let alone = |command: String, parts: &[String; 3]| {
            let builds = ["loadout:me".to_owned(), format!("loadout:me {}", parts[1]), parts[2].clone()];
            builds.map(|build| asker.ask(&format!("modpack {command} {formula} {build}")))
        };
        assert_rows(&compared, alone(format!("attack{target}"), &weapons), |row| row["dps"].as_f64());
        assert_rows(&compared, alone(format!("defense damage:{damage}"), &armors), |_| None);
    }

    #[test]
    fn each_origin_row_is_the_same_question_asked_alone(
        builds in [hero(), hero(), hero()],
        target in some_of(&[("defense", 20_000), ("crit_resistance", 60), ("crit_damage_resistance", 150), ("distance", 1200)]),
    ) {
        let asker = Asker::new();
        let (compare, alone) = three_builds(&asker, "origin", builds);
        let alone = alone.map(|build| asker.ask(&format!("origin {build}{target}")));
        assert_rows(&asker.ask(&format!("{compare}{target}")), alone, |row| row["average_hit"].as_f64());
    }

    #[test]
    fn density_and_breach_change_places_at_the_turning_point(density in 2..=5, breach in 3..=4, armor in 18..=25, toughness in 4..=14) {
        let asker = Asker::new();
        let target = format!("target_armor:{armor} target_toughness:{toughness}");
        let compared = asker.ask(&format!("compare a:density:{density} b:breach:{breach} {target} height:200"));
        let turn = compared["rows"][1]["figures"]["ahead_below"].as_f64().unwrap();
        let lead = |height: f64| {
            let taken = |mace: String| asker.figure(&format!("mace {mace} {target} height:{height}"), "damage_taken");
            taken(format!("breach:{breach}")) - taken(format!("density:{density}"))
        };
        prop_assert!(lead(turn - 0.001) > 0.0 && lead(turn + 0.001) < 0.0);
    }

    #[test]
    fn the_extra_needed_is_the_least_that_beats_every_limit(
        phases in proptest::collection::vec((1000..9000, 20..90, 0..40), 1..4),
        options in some_of(&[("timer", 200), ("players", 8), ("uptime", 100), ("reduction", 80), ("margin", 30)]),
    ) {
        let asker = Asker::new();
        let phases: Vec<_> = phases.iter().map(|(health, seconds, healing)| format!("{health}/{seconds}/{healing}")).collect();
        let at = |dps: f64| asker.ask(&format!("enrage phases:{}{options} dps:{dps:.9}", phases.join(";")))["figures"].clone();
        let needed = 1.0 + at(1.0)["extra_needed"].as_f64().unwrap();
        prop_assert_eq!(&at(needed * 1.000_001)["beats_timer"], true);
        let short = at(needed * 0.999_999);
        prop_assert_eq!(&short["beats_timer"], false);
        prop_assert!(short["health_left"].as_f64().unwrap() > 0.0);
    }
}

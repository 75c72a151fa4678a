//! Seeded properties over every command's declared options.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use crate::answer::{Answer, Figure};
use crate::commands::ALL;
use crate::discord::reply::click::Click;
use crate::discord::reply::message::Message;
use crate::engine::{Access, Caller, Question, Request, Spec, Typed};
use crate::i18n::{Formatter, Language, Style};
use crate::options::{AnyOpt, Kind, Notation, Value};
use crate::store::{Scope, Store};

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0xb055),
        failure_persistence: None,
        ..Config::default()
    }
}

fn caller(language: Language) -> Caller {
    Caller {
        in_terminal: false,
        user: u64::MAX,
        ..Caller::terminal(Scope::Guild(1), language)
    }
}

fn answer(request: Request) -> Option<(Question, Answer)> {
    let question = request
        .read(&Arc::new(Store::new("unused")), Ok(Arc::default()))
        .ok()?;
    let answer = question.answer().ok()?;
    Some((question, answer))
}

/// Both ends of the range, small everyday values, and anything between.
fn text_for(kind: &'static Kind) -> BoxedStrategy<String> {
    match kind {
        Kind::Number(range) => {
            let usual = if range.notation == Notation::Percent {
                2.0
            } else {
                60.0
            };
            let number = prop_oneof![1 => Just(range.min), 1 => Just(range.max), 1 => range.min..=range.max.min(1e30), 4 => 0.0..usual];
            let kept = move |number: f64| {
                if range.notation == Notation::Whole {
                    number.round()
                } else {
                    number
                }
                .clamp(range.min, range.max)
            };
            number
                .prop_map(move |number| kind.write(&Value::Number(kept(number))))
                .boxed()
        }
        Kind::Flag => any::<bool>().prop_map(|flag| flag.to_string()).boxed(),
        Kind::Choice(choices) | Kind::NumberOrChoice(_, choices) => {
            select((choices.keys)()).prop_map(str::to_owned).boxed()
        }
        Kind::List(each) => prop_oneof![4 => 1..4usize, 1 => Just(40)]
            .prop_flat_map(|count| proptest::collection::vec(text_for(each), count))
            .prop_map(|items| items.join(" "))
            .boxed(),
        _ => Just(String::new()).boxed(),
    }
}

fn text_of(opt: &'static AnyOpt) -> BoxedStrategy<String> {
    let one_of = |texts: &'static [&str]| select(texts).prop_map(str::to_owned).boxed();
    match opt.name {
        "boss" => one_of(&["trash", "boss", "world-boss"]),
        "loadout" => one_of(&["none"]),
        "phases" => one_of(&["2M/90s; 3M/2m/5k", "1/1; 1/1; 1/1/1e24; 1e24/0.05"]),
        "option" => one_of(&["bonuses", "ticks", "weapon"]),
        "a" | "b" | "c" | "d" => one_of(&[
            "level:1",
            "weapon:bow level:500",
            "weapon:hoe sharpness:5 crit_chance:30",
            "weakness:5",
        ]),
        _ => text_for(&opt.kind),
    }
}

/// A command's example, with up to a dozen of its options set at random.
fn questions() -> impl Strategy<Value = (&'static Spec, Typed, Language)> {
    let askable: Vec<&Spec> = ALL
        .iter()
        .copied()
        .filter(|spec| {
            matches!(spec.access, Access::Reads | Access::Nothing)
                && spec.path().1 != Some("show")
                && spec.file_option().is_none()
        })
        .collect();
    (select(askable), select(&Language::ALL[..])).prop_flat_map(|(spec, language)| {
        let options: Vec<&'static AnyOpt> = spec.distinct_options().collect();
        let most = options.len().min(12);
        let chosen = subsequence(options, 0..=most).prop_flat_map(|options| {
            options
                .into_iter()
                .map(|opt| (Just(opt.name.to_owned()), text_of(opt)))
                .collect::<Vec<_>>()
        });
        chosen.prop_map(move |mut typed: Typed| {
            let (_, example) =
                Spec::find_in(ALL, &format!("{} {}", spec.name, spec.example)).unwrap();
            let unset: Typed = example
                .into_iter()
                .filter(|(name, _)| typed.iter().all(|(set, _)| set != name))
                .collect();
            typed.extend(unset);
            (spec, typed, language)
        })
    })
}

fn ask((spec, typed, language): (&'static Spec, Typed, Language)) -> Option<(Question, Answer)> {
    answer(Request {
        spec,
        typed,
        caller: caller(language),
        typed_in: None,
    })
}

fn numbers(answer: &Answer) -> Vec<(&'static str, f64)> {
    let rows = answer
        .rows
        .iter()
        .chain(answer.lists.iter().flat_map(|(_, rows)| rows));
    let figures = answer
        .figures
        .iter()
        .chain(rows.flat_map(|row| &row.figures));
    figures
        .filter_map(|(name, figure)| {
            if let Figure::Number(number) = figure {
                Some((*name, *number))
            } else {
                None
            }
        })
        .collect()
}

fn figure(question: &str, name: &str) -> f64 {
    let (spec, typed) = Spec::find_in(ALL, question).unwrap();
    let (_, answer) =
        ask((spec, typed, Language::English)).unwrap_or_else(|| panic!("no answer to {question}"));
    numbers(&answer)
        .into_iter()
        .find(|(found, _)| *found == name)
        .unwrap()
        .1
}

proptest! {
    #![proptest_config(config(800))]

    #[test]
    fn no_accepted_input_gives_a_panic_a_nan_or_an_overlong_reply(asked in questions()) {
        let Some((question, answer)) = ask(asked) else { return Ok(()) };
        for (name, number) in numbers(&answer) {
            prop_assert!(!number.is_nan(), "{name} is NaN");
        }
        let view = Click::read("1|1|e|1|", None).unwrap().view;
        let message = serde_json::to_value(Message::answer(&question, &answer, view)).unwrap();
        prop_assert!(!message.to_string().contains("NaN"), "{message}");
        let length = |text: &serde_json::Value| text.as_str().map_or(0, |text| text.encode_utf16().count());
        let mut total = 0;
        for embed in message["embeds"].as_array().unwrap() {
            prop_assert!(length(&embed["title"]) <= 256 && length(&embed["description"]) <= 4096 && length(&embed["footer"]["text"]) <= 2048);
            total += length(&embed["title"]) + length(&embed["description"]) + length(&embed["footer"]["text"]);
        }
        prop_assert!(total <= 6000);
        for component in message["components"].as_array().unwrap().iter().flat_map(|row| row["components"].as_array().unwrap()) {
            prop_assert!(length(&component["custom_id"]) <= 100);
        }
    }

    #[test]
    fn a_question_read_back_from_its_footer_has_the_same_answer(asked in questions()) {
        let Some((question, first)) = ask(asked).filter(|(question, _)| question.spec.access == Access::Reads) else { return Ok(()) };
        let click = Click::read(if question.typed_in == Language::French { "1|1|gf|1|" } else { "1|1|g|1|" }, None).unwrap();
        let footer = question.as_typed();
        let again = answer(click.request(&footer, &caller(Language::French)).unwrap());
        prop_assert_eq!(again.map(|(_, again)| numbers(&again)), Some(numbers(&first)), "{}", footer);
    }

    #[test]
    fn each_step_shows_arithmetic_that_gives_its_value(asked in questions()) {
        let Some((_, answer)) = ask(asked) else { return Ok(()) };
        let steps = answer.traces.iter().flat_map(|(_, trace)| trace.steps());
        for step in steps.filter(|step| step.inputs.iter().chain([&step.value]).all(|number| number.is_finite())) {
            let formula = crate::render::json::formula(step);
            let worked = fasteval::ez_eval(&formula, &mut fasteval::EmptyNamespace).unwrap();
            // Float noise may put a number on either side of the one that it is rounded to.
            let rounds = ["floor", "ceil", "round"].iter().any(|name| formula.contains(name));
            let largest = step.inputs.iter().fold(step.value.abs(), |largest, input| largest.max(input.abs() * 1e-5));
            let slack = largest * 1e-9 + if rounds { if formula.ends_with(')') { 1.0 } else { 0.0501 } } else { 1e-12 };
            prop_assert!((worked - step.value).abs() <= slack, "{}: {formula} is {worked}, not {}", step.key, step.value);
        }
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_chart_can_be_drawn(asked in questions().prop_filter("has a chart", |(spec, ..)| spec.has_chart)) {
        let Some((question, _)) = ask(asked) else { return Ok(()) };
        let chart = Question { wants_chart: true, ..question.clone() }.answer().unwrap().chart.unwrap();
        prop_assert!(crate::render::chart::png(&chart, question.language).starts_with(b"\x89PNG"));
    }
}

fn modes() -> impl Strategy<Value = &'static str> {
    select(&["normalized", "standard", "scaled"][..])
}

fn weapons() -> impl Strategy<Value = &'static str> {
    select(
        &[
            "sword", "iron_axe", "mace", "hoe", "trident", "spear", "bow", "crossbow", "staff",
        ][..],
    )
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn better_gear_never_does_worse(
        (boss, level, multiplier, mode, weapon) in (1..120u32, 1..120u32, 0.1..50.0f64, modes(), weapons()),
        (now, more) in (0..130u32, 1..20u32),
        attack in select(&["weapon_level", "sharpness", "crit_chance", "strength", "bonus_damage"][..]),
        defence in select(&["armor_level", "helmet", "protection", "hand_protection", "resistance", "bonus_reduction", "absorption", "extra_health"][..]),
    ) {
        let fight = format!("boss_level:{boss} level:{level} health_multiplier:{multiplier} mode:{mode} weapon:{weapon}");
        let seconds = |value: u32| figure(&format!("hits {fight} {attack}:{value}"), "seconds");
        prop_assert!(seconds(now + more) <= seconds(now));
        let hits = |value: u32| figure(&format!("boss-damage {fight} {defence}:{value}"), "whole_hits");
        prop_assert!(hits(now + more) >= hits(now));
    }

    #[test]
    fn tuning_then_asking_returns_the_target(
        (boss, behind, players, mode, weapon) in (10..120u32, 0..6u32, 1..9u32, modes(), weapons()),
        (to_kill, to_die, instanced, crit) in (3..3000u32, 2..40u32, any::<bool>(), select(&[0, 25][..])),
    ) {
        let party = format!("level:{} players:{players} weapon:{weapon} crit_chance:{crit} instanced:{instanced} mode:{mode}", boss - behind);
        let (spec, typed) = Spec::find_in(ALL, &format!("tune boss_level:{boss} {party} hits_to_kill:{to_kill} hits_to_die:{to_die}")).unwrap();
        let (_, tuned) = ask((spec, typed, Language::English)).unwrap();
        // From the YAML itself, as staff would paste it.
        let pasted = |key: &str| tuned.snippets.iter().flat_map(|(_, text)| text.lines()).find_map(|line| line.trim().strip_prefix(key)).unwrap_or("2048");
        let fight = format!("boss_level:{boss} {party} health_multiplier:{} damage_multiplier:{} max_health_cap:{}", pasted("healthMultiplier: "), pasted("damageMultiplier: "), pasted("max: "));
        prop_assert_eq!(crate::calc::round_up(figure(&format!("hits {fight}"), "hits")), f64::from(to_kill));
        prop_assert_eq!(figure(&format!("boss-damage {fight}"), "whole_hits"), f64::from(to_die));
    }
}

proptest! {
    #![proptest_config(config(25))]

    #[test]
    fn the_level_needed_is_the_first_that_works(boss in 5..70u32, hits in 2..12u32, seconds in 3..60u32, boots in 1..30u32) {
        let fight = format!("boss_level:{boss} boss:boss boots:{boots}");
        let asked = format!("gear {fight} survive_hits:{hits} kill_time:{seconds}");
        let first = |works: &dyn Fn(u32) -> bool| (1..=500).find(|level| works(*level)).map_or(f64::INFINITY, f64::from);
        prop_assert_eq!(figure(&asked, "level_to_survive"), first(&|level| figure(&format!("boss-damage {fight} level:{level}"), "whole_hits") > f64::from(hits)));
        prop_assert_eq!(figure(&asked, "level_to_kill"), first(&|level| figure(&format!("hits {fight} level:{level}"), "seconds") <= f64::from(seconds) + 1e-9));
    }

    #[test]
    fn the_break_even_is_the_first_skill_that_wins(boss in 20..45u32, lead in 3..8u32, weapon in weapons()) {
        let (fight, loser) = (format!("boss_level:{boss} boss:world-boss max_health_cap:1M"), format!("weapon:{weapon} weapon_level:{boss}"));
        let compared = format!("compare {fight} a:\"{loser} weapon_skill:{boss}\" b:\"level:{}\"", boss + lead);
        let to_beat = figure(&format!("hits {fight} level:{}", boss + lead), "seconds");
        let first = (boss..500).find(|skill| figure(&format!("hits {fight} {loser} weapon_skill:{skill}"), "seconds") < to_beat - 1e-9);
        prop_assert_eq!(figure(&compared, "break_even_skill"), f64::from(first.unwrap()));
    }

    #[test]
    fn the_lethal_height_is_the_first_that_kills(density in 0..=5u32, protection in 0..=16u32, target in select(&["iron", "netherite", "ravager"][..])) {
        let smash = format!("mace density:{density} target:{target} target_protection:{protection} target_health:60");
        let lethal = figure(&smash, "lethal_height");
        let scanned = (0..).map(|halves| f64::from(halves) / 2.0).find(|height| figure(&format!("{smash} height:{height}"), "damage_taken") >= 60.0 - 1e-9).unwrap();
        prop_assert!(scanned - 0.5 <= lethal + 1e-6 && lethal <= scanned + 1e-6);
    }
}

#[test]
fn every_option_and_choice_has_its_words_and_every_label_reads_back() {
    for language in Language::ALL {
        let formatter = Formatter {
            language,
            style: Style::Literal,
        };
        for (spec, opt) in ALL
            .iter()
            .flat_map(|spec| spec.distinct_options().map(move |opt| (spec, opt)))
        {
            assert!(
                (1..=100).contains(&spec.describe(opt, formatter).chars().count()),
                "{}",
                opt.name
            );
            assert!(
                opt.default()
                    .is_none_or(|default| opt.kind.allows(&default)),
                "{}",
                opt.name
            );
            let (Kind::Choice(choices)
            | Kind::NumberOrChoice(_, choices)
            | Kind::List(&Kind::Choice(choices))) = opt.kind
            else {
                continue;
            };
            for key in (choices.keys)() {
                let label = formatter.show(&crate::i18n::Arg::Label(choices.set, key));
                assert_eq!(
                    crate::options::parse::choice(&choices, &label.to_uppercase()),
                    Some(*key)
                );
            }
        }
    }
}

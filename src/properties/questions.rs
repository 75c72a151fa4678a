//! Random questions, built from the commands' declarations.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::commands::ALL;
use crate::i18n::Language;
use crate::question::options::{AnyOpt, Kind, Notation, Range, Value};
use crate::question::{Access, Spec, Typed};

#[derive(Clone)]
pub struct Asked {
    pub spec: &'static Spec,
    pub typed: Typed,
    pub language: Language,
}

impl std::fmt::Debug for Asked {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}", self.spec.name)?;
        self.typed.iter().try_for_each(|(name, text)| write!(formatter, " {name}:\"{text}\""))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Values {
    Everyday,
    /// Those, both ends of each range, and anything between.
    Any,
}

/// For the options that a command reads itself.
pub fn samples(opt: &AnyOpt) -> &'static [&'static str] {
    match opt.name {
        "boss" => &["trash", "boss", "world-boss", "king", "drifter"],
        "loadout" => &["none", "ma hache", "archer"],
        "item" => &["sword", "axe", "bow", "wand", "boots", "chestplate", "off_hand"],
        "phases" => &["2M/90s; 3M/2m/5k", "1/1; 1/1; 1/1/1e24; 1e24/0.05"],
        "option" => &["bonuses", "ticks", "weapon"],
        "party" => &["ma hache; <@7>", "level:30 bonuses:none; archer sharpness:2; hoe"],
        "a" | "b" | "c" | "d" => &[
            "level:1",
            "weapon:bow level:500",
            "weapon:hoe sharpness:5 crit_chance:30",
            "weakness:5",
            "axe",
            "archer",
            "ma hache sharpness:2",
            "<@7>",
        ],
        "kind" if matches!(opt.kind, Kind::Choice(_)) => &["elitemobs"],
        _ => &[],
    }
}

/// Rounded and clamped into the range.
pub fn written(kind: &Kind, range: &Range, number: f64) -> String {
    let is_whole = matches!(range.notation, Notation::Whole | Notation::Protection);
    let number = if is_whole { number.round() } else { number };
    kind.write(&Value::Number(number.clamp(range.min, range.max)))
}

fn text_for(kind: &'static Kind, values: Values) -> BoxedStrategy<String> {
    match kind {
        Kind::Number(range) => {
            let usual = match range.notation {
                Notation::Percent | Notation::Share => 0.05..0.9,
                _ if range.max == 255.0 => 1.0..3.0,
                _ => 1.0..range.max.clamp(1.5, 40.0),
            };
            let number = if values == Values::Everyday {
                usual.boxed()
            } else {
                prop_oneof![1 => Just(range.min), 1 => Just(range.max), 1 => range.min..=range.max.min(1e30), 4 => usual].boxed()
            };
            number.prop_map(move |number| written(kind, range, number)).boxed()
        }
        Kind::Flag => any::<bool>().prop_map(|flag| flag.to_string()).boxed(),
        Kind::Choice(choices) | Kind::NumberOrChoice(_, choices) => {
            select((choices.keys)()).prop_map(str::to_owned).boxed()
        }
        Kind::List(each) => {
            let longest = if values == Values::Everyday { 3 } else { 40 };
            let count = prop_oneof![1 => Just(0), 4 => 1..4usize, 1 => Just(longest)];
            let items = count.prop_flat_map(move |count| {
                proptest::collection::vec(text_for(each, values), count)
            });
            items
                .prop_map(
                    |items| {
                        if items.is_empty() { "none".to_owned() } else { items.join("; ") }
                    },
                )
                .boxed()
        }
        _ => unreachable!("only options that have samples are chosen"),
    }
}

fn text_of(opt: &'static AnyOpt, values: Values) -> BoxedStrategy<String> {
    match samples(opt) {
        [] => text_for(&opt.kind, values),
        texts => select(texts).prop_map(str::to_owned).boxed(),
    }
}

fn can_be_made_up(opt: &AnyOpt) -> bool {
    !samples(opt).is_empty()
        || !matches!(opt.kind, Kind::Text | Kind::Name(_) | Kind::Saved(_) | Kind::File)
}

/// The commands that answer from options alone.
fn askable() -> Vec<&'static Spec> {
    let answers = |spec: &&Spec| {
        matches!(spec.access, Access::Reads | Access::Nothing)
            && spec.path().1 != Some("show")
            && spec.name != "audit"
    };
    ALL.iter().copied().filter(answers).collect()
}

/// A command's example, with up to `most` of its options set at random.
pub fn questions(values: Values, most: usize) -> impl Strategy<Value = Asked> {
    (select(askable()), select(&Language::ALL[..])).prop_flat_map(move |(spec, language)| {
        let options: Vec<&'static AnyOpt> =
            spec.distinct_options().filter(|opt| can_be_made_up(opt)).collect();
        let most = options.len().min(most);
        let pair = move |opt: &'static AnyOpt| (Just(opt.name.to_owned()), text_of(opt, values));
        let chosen = subsequence(options, 0..=most)
            .prop_flat_map(move |options| options.into_iter().map(pair).collect::<Vec<_>>());
        chosen.prop_map(move |mut typed: Typed| {
            let (_, mut example) =
                Spec::find_in(ALL, &format!("{} {}", spec.name, spec.example)).unwrap();
            example.retain(|(name, _)| typed.iter().all(|(set, _)| set != name));
            typed.extend(example);
            Asked { spec, typed, language }
        })
    })
}

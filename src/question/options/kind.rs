//! The kinds of value that an option can take, and how each is written and described.

use super::Value;
use crate::calc::enrage::ROUND_SECONDS;
use crate::calc::keyed::Keyed;
use crate::i18n::{Arg, Phrase, say};

pub const MAX_LIST_ITEMS: usize = 40;
pub const MAX_NAME_CHARS: usize = 32;
/// An error names this many choices, and leaves the rest to `/help`.
pub const MAX_LISTED_CHOICES: usize = 12;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Number(Range),
    Flag,
    Choice(Choices),
    NumberOrChoice(Range, Choices),
    List(&'static Kind),
    /// Read by the command itself.
    Text,
    /// What to save something as: a new name, or one in use.
    Name(Saved),
    /// Something that has been saved already.
    Saved(Saved),
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Boss,
    /// A dungeon or an arena.
    Place,
    /// A kind of item, or one that the server's bosses drop.
    Item,
    Loadout,
    /// A loadout, `option:value` pairs, or both.
    Contender,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Whole,
    Decimal,
    /// A decimal that may be followed by its unit.
    Amount(Unit),
    Percent,
    /// A percentage that a game's files write as a fraction, so that a bare `0.4` is 40 %.
    Share,
    /// A percentage that multiplies apart from the others, so that `x1.2` is 20 %.
    Factor,
    Duration,
    /// An attribute that multiplies: `2.1`, `210%`, or `+2%` on top of its default.
    Multiplier,
    /// A multiplier named after what it takes off, so that `20%` is a bonus too.
    Reduction,
    /// Protection points. A Roman level is the enchantment on each of four pieces.
    Protection,
    /// One player's [`Unit::HealthRate`], where people may list everyone's.
    PerPlayer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Health points, which may be typed as hearts.
    Health,
    Blocks,
    /// Times a second, which may be typed by the round.
    Frequency,
    /// Health points a second.
    HealthRate,
}

impl Notation {
    pub const HEALTH: Self = Self::Amount(Unit::Health);
    pub const BLOCKS: Self = Self::Amount(Unit::Blocks);
    pub const FREQUENCY: Self = Self::Amount(Unit::Frequency);
    pub const HEALTH_RATE: Self = Self::Amount(Unit::HealthRate);
}

/// Bounds are inclusive, and in the stored unit.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub notation: Notation,
    pub min: f64,
    pub max: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Choices {
    pub set: &'static str,
    pub keys: fn() -> &'static [&'static str],
}

impl Choices {
    pub const fn of<K: Keyed>() -> Self {
        Self { set: K::SET, keys: K::keys }
    }
}

impl Range {
    pub fn contains(&self, number: f64) -> bool {
        (self.min..=self.max).contains(&number)
            && (self.notation != Notation::Whole || number.fract() == 0.0)
    }

    pub fn show(&self, number: f64) -> Arg {
        match self.notation {
            Notation::Whole | Notation::Decimal | Notation::Amount(_) => Arg::Precise(number),
            Notation::Percent | Notation::Share | Notation::Factor => Arg::Percent(number),
            Notation::Duration => Arg::Seconds(number),
            Notation::Protection | Notation::PerPlayer => Arg::Precise(number),
            Notation::Multiplier | Notation::Reduction => Arg::Times(number),
        }
    }

    fn accepted(&self) -> Phrase {
        let (min, max) = (self.show(self.min), self.show(self.max));
        match self.notation {
            Notation::Whole => say!("accepts-whole", min = min, max = max),
            Notation::Decimal => say!("accepts-decimal", min = min, max = max),
            Notation::HEALTH => say!("accepts-health", min = min, max = max),
            Notation::BLOCKS => say!("accepts-blocks", min = min, max = max),
            Notation::FREQUENCY | Notation::HEALTH_RATE => {
                say!("accepts-rate", min = min, max = max)
            }
            Notation::Percent | Notation::Share | Notation::Factor => {
                say!("accepts-percent", min = min, max = max)
            }
            Notation::Multiplier | Notation::Reduction => {
                say!("accepts-multiplier", min = min, max = max)
            }
            Notation::Protection => say!("accepts-protection", min = min, max = max),
            Notation::PerPlayer => say!("accepts-per-player", min = min, max = max),
            Notation::Duration => say!("accepts-duration", min = min, max = max),
        }
    }

    /// Writes a number so that it reads back the same in every language.
    fn write(&self, number: f64) -> String {
        let digits = |number: f64| {
            if number.abs() >= 1e15 { format!("{number:e}") } else { number.to_string() }
        };
        match self.notation {
            // The unit is always written, since a table reads a bare rate by the round.
            Notation::HEALTH_RATE | Notation::PerPlayer => {
                let (a_second, a_round) = (digits(number), digits(number * ROUND_SECONDS));
                let is_exact = number * ROUND_SECONDS / ROUND_SECONDS == number;
                if is_exact && a_round.len() + "round".len() < a_second.len() {
                    format!("{a_round}/round")
                } else {
                    format!("{a_second}/s")
                }
            }
            Notation::Whole | Notation::Decimal | Notation::Amount(_) => digits(number),
            Notation::Percent | Notation::Share | Notation::Factor => as_percentage(number),
            Notation::Multiplier | Notation::Reduction => format!("x{}", digits(number)),
            // Without `pts`, 1 to 4 could be read as the enchantment's level.
            Notation::Protection if (1.0..=4.0).contains(&number) => format!("{number}pts"),
            Notation::Protection => digits(number),
            Notation::Duration => format!("{}s", digits(number)),
        }
    }
}

/// Moves the point in the text, which keeps 7 % from becoming 7.000000000000001 %.
fn as_percentage(share: f64) -> String {
    let digits = share.abs().to_string();
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let (hundredths, rest) = fraction.split_at(fraction.len().min(2));
    let whole = format!("{whole}{hundredths:0<2}");
    let whole = &whole[whole.find(|digit| digit != '0').unwrap_or(whole.len() - 1)..];
    format!(
        "{}{whole}{}{rest}%",
        if share < 0.0 { "-" } else { "" },
        if rest.is_empty() { "" } else { "." }
    )
}

impl Kind {
    pub const fn decimal(min: f64, max: f64) -> Self {
        Self::Number(Range { notation: Notation::Decimal, min, max })
    }

    pub const fn percent(min: f64, max: f64) -> Self {
        Self::Number(Range { notation: Notation::Percent, min, max })
    }

    pub const fn choice<K: Keyed>() -> Self {
        Self::Choice(Choices::of::<K>())
    }

    /// Checks a value that did not come through the parser, such as a stored one.
    pub fn allows(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Number(range) | Self::NumberOrChoice(range, _), Value::Number(number)) => {
                range.contains(*number)
            }
            (Self::Choice(choices) | Self::NumberOrChoice(_, choices), Value::Text(key)) => {
                (choices.keys)().contains(&key.as_str())
            }
            (Self::List(kind), Value::List(items)) => {
                items.len() <= MAX_LIST_ITEMS && items.iter().all(|item| kind.allows(item))
            }
            (Self::Flag, Value::Flag(_))
            | (Self::Text | Self::Name(_) | Self::Saved(_) | Self::File, Value::Text(_)) => true,
            _ => false,
        }
    }

    pub fn accepted(&self) -> Phrase {
        let listed = |choices: &Choices| {
            let keys = (choices.keys)();
            let more = (keys.len() > MAX_LISTED_CHOICES).then_some("…");
            Arg::Plain(
                keys.iter()
                    .copied()
                    .take(MAX_LISTED_CHOICES)
                    .chain(more)
                    .collect::<Vec<_>>()
                    .join(", ")
                    .into(),
            )
        };
        match self {
            Self::Number(range) => range.accepted(),
            Self::Flag => say!("accepts-flag"),
            Self::Choice(choices) => say!("accepts-choice", choices = listed(choices)),
            Self::NumberOrChoice(range, choices) => {
                say!("accepts-either", number = range.accepted(), choices = listed(choices))
            }
            Self::List(kind) => {
                say!(
                    "accepts-list",
                    most = Arg::Count(MAX_LIST_ITEMS as f64),
                    each = kind.accepted()
                )
            }
            Self::Text => say!("accepts-text"),
            Self::Name(Saved::Loadout) => say!("accepts-loadout-name", most = MAX_NAME_CHARS),
            Self::Name(_) => say!("accepts-name", most = Arg::Count(MAX_NAME_CHARS as f64)),
            Self::Saved(Saved::Boss) => say!("accepts-boss"),
            Self::Saved(Saved::Item) => say!("accepts-item"),
            Self::Saved(Saved::Place) => say!("accepts-place"),
            Self::Saved(Saved::Loadout) => say!("accepts-loadout"),
            Self::Saved(Saved::Contender) => say!("accepts-contender"),
            Self::File => say!("accepts-file"),
        }
    }

    /// Text that parses back to the same value.
    pub fn write(&self, value: &Value) -> String {
        match (self, value) {
            (Self::Number(range) | Self::NumberOrChoice(range, _), Value::Number(number)) => {
                range.write(*number)
            }
            (Self::List(_), Value::List(items)) if items.is_empty() => "none".to_owned(),
            (Self::List(kind), Value::List(items)) => {
                items.iter().map(|item| kind.write(item)).collect::<Vec<_>>().join(" ")
            }
            (_, Value::Text(text)) => text.clone(),
            (_, Value::Flag(flag)) => flag.to_string(),
            (_, Value::Number(_) | Value::List(_) | Value::Other(_)) => String::new(),
        }
    }

    /// The value as an answer shows it.
    pub fn show(&self, value: &Value) -> Arg {
        match (self, value) {
            (Self::Number(range) | Self::NumberOrChoice(range, _), Value::Number(number)) => {
                range.show(*number)
            }
            (Self::Choice(choices) | Self::NumberOrChoice(_, choices), Value::Text(text)) => {
                let key = (choices.keys)().iter().find(|key| *key == text);
                key.map_or_else(|| Arg::typed(text), |key| Arg::Label(choices.set, key))
            }
            (Self::List(kind), Value::List(items)) => {
                Arg::list(items.iter().map(|item| kind.show(item)))
            }
            (_, Value::Flag(true)) => say!("yes").into(),
            (_, Value::Flag(false)) => say!("no").into(),
            _ => Arg::typed(&self.write(value)),
        }
    }
}

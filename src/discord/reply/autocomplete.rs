//! Suggestions for the option that is being typed.

use serde::Serialize;

use crate::calc::elitemobs::boss::Preset;

use crate::engine::{Access, Caller, Spec, Typed};
use crate::i18n::{self, Arg, Formatter, Language, Style, clip, printable};
use crate::options::parse::{self, fold, pairs};
use crate::options::{AnyOpt, Choices, Kind, Saved};
use crate::store::GuildData;

pub const MAX_CHOICES: usize = 25;
const MAX_CHARS: usize = 100;

#[derive(Debug, Serialize)]
pub struct Suggestion {
    name: String,
    value: String,
}

impl Suggestion {
    /// Discord shows a suggestion as plain text, and may send its name back in place of its value.
    fn new(name: &str, value: impl Into<String>) -> Self {
        Self {
            name: clip(&printable(name).collect::<String>(), MAX_CHARS).into_owned(),
            value: value.into(),
        }
    }
}

pub fn suggestions(
    spec: &Spec,
    opt: &AnyOpt,
    typed: &Typed,
    caller: &Caller,
    guild_data: &GuildData,
    language: Language,
) -> Vec<Suggestion> {
    let text = typed
        .iter()
        .find(|(name, _)| name == opt.name)
        .map_or("", |(_, text)| text.trim_start());
    let text = &*clip(text, 2 * MAX_CHARS);
    let formatter = Formatter {
        language,
        style: Style::Literal,
    };
    // What a command changes must be saved here, and the caller's own.
    let changes_it = spec.access != Access::Reads && opt.name == "name";
    let mut found = match opt.kind {
        Kind::NumberOrChoice(..) if text.starts_with(|c: char| c.is_ascii_digit()) => {
            vec![Suggestion::new(text, text)]
        }
        Kind::Choice(choices) | Kind::NumberOrChoice(_, choices) => {
            named_choices(&choices, text, formatter).collect()
        }
        Kind::List(Kind::Choice(choices)) => last_of_list(choices, text, formatter),
        // Pairs are the asker's own text, which a suggestion would replace.
        Kind::Saved(Saved::Contender) if !pairs::split(text).pairs.is_empty() => {
            vec![Suggestion::new(text, text)]
        }
        Kind::Saved(Saved::Boss) | Kind::Name(Saved::Boss) => {
            bosses(guild_data, text, !changes_it, formatter)
        }
        Kind::Saved(_) | Kind::Name(_) => loadouts(guild_data, caller.user, text, !changes_it),
        _ => Vec::new(),
    };
    if matches!(opt.kind, Kind::Name(_))
        && parse::is_name(text)
        && found.iter().all(|known| known.value != text)
    {
        found.insert(0, Suggestion::new(text, text));
    }
    found.retain(|suggestion| {
        suggestion.value.chars().count() <= MAX_CHARS && !suggestion.name.trim().is_empty()
    });
    found.truncate(MAX_CHOICES);
    found
}

fn named_choices(
    choices: &Choices,
    text: &str,
    formatter: Formatter,
) -> impl Iterator<Item = Suggestion> {
    let (wanted, set) = (fold(text), choices.set);
    let matching = (choices.keys)().iter().filter(move |key| {
        fold(key).contains(&wanted)
            || i18n::aliases(set, key)
                .iter()
                .any(|name| fold(name).contains(&wanted))
    });
    matching.map(move |key| Suggestion::new(&formatter.show(&Arg::Label(set, key)), *key))
}

/// Keeps the items that are complete, and offers endings for the rest.
fn last_of_list(choices: &Choices, text: &str, formatter: Formatter) -> Vec<Suggestion> {
    let mut done: Vec<&str> = Vec::new();
    let mut rest = text;
    while let Some((key, after)) = rest
        .match_indices([',', ';', ' '])
        .rev()
        .find_map(|(at, _)| Some((parse::choice(choices, &rest[..at])?, &rest[at + 1..])))
    {
        done.push(key);
        rest = after;
    }
    let labels: String = done
        .iter()
        .map(|key| format!("{}, ", formatter.show(&Arg::Label(choices.set, key))))
        .collect();
    let keys: String = done.iter().map(|key| format!("{key} ")).collect();
    let endings = named_choices(choices, rest, formatter)
        .filter(|ending| !done.contains(&ending.value.as_str()));
    endings
        .map(|ending| {
            Suggestion::new(
                &format!("{labels}{}", ending.name),
                format!("{keys}{}", ending.value),
            )
        })
        .collect()
}

fn bosses(
    guild_data: &GuildData,
    text: &str,
    with_presets: bool,
    formatter: Formatter,
) -> Vec<Suggestion> {
    let wanted = fold(text.trim_end_matches(".yml"));
    let presets: Vec<_> = named_choices(&Choices::of::<&Preset>(), text, formatter)
        .filter(|preset| with_presets && !guild_data.bosses.contains_key(&preset.value))
        .collect();
    let matching = guild_data.bosses.iter().filter(|(key, boss)| {
        [Some(*key), boss.title.as_ref()]
            .into_iter()
            .flatten()
            .any(|name| fold(name).contains(&wanted))
    });
    let saved = matching.map(|(key, boss)| {
        Suggestion::new(
            &boss
                .title
                .as_ref()
                .map_or_else(|| key.clone(), |title| format!("{title} ({key})")),
            key,
        )
    });
    saved
        .take(MAX_CHOICES - presets.len())
        .chain(presets)
        .collect()
}

fn loadouts(guild_data: &GuildData, user: u64, text: &str, with_others: bool) -> Vec<Suggestion> {
    let wanted = fold(text);
    let own = guild_data
        .members
        .get(&user)
        .into_iter()
        .flat_map(|member| member.loadouts.keys())
        .map(|name| Suggestion::new(name, name));
    let others = guild_data
        .members
        .iter()
        .filter(|(id, _)| with_others && **id != user);
    let others = others.flat_map(|(id, member)| {
        member.loadouts.keys().map(move |name| {
            Suggestion::new(&format!("{}/{name}", member.name), format!("{id}/{name}"))
        })
    });
    own.chain(others)
        .filter(|suggestion| fold(&suggestion.name).contains(&wanted))
        .take(MAX_CHOICES)
        .collect()
}

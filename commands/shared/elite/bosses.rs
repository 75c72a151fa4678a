//! Finding a boss by any of its names, and laying it under the typed options.

use std::sync::Arc;

use crate::answer::Problem;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::keyed::Keyed;
use crate::commands::shared::options::boss::{self, BOSS, DAMAGE_MULTIPLIER, HEALTH_MULTIPLIER};
use crate::engine::{NamedBoss, Setup, ambiguous};
use crate::i18n::{Arg, say};
use crate::options::parse::{self, fold};
use crate::options::{AnyOpt, Choices, Layer, Value};
use crate::store::{GuildData, SavedBoss, named, same_name};

pub fn add_boss(setup: &mut Setup, boss: NamedBoss) -> Result<(), Problem> {
    if !boss.saved.is_sound() {
        let message = say!("bad-stored-boss", name = Arg::typed(&boss.key));
        return Err(Problem::input(&BOSS, message));
    }
    setup
        .args
        .add_stored(&boss.saved.options, Layer::Boss, boss::stored)?;
    setup.boss = Some(boss);
    Ok(())
}

/// The name that a file is saved under: `Boss 1.yml` is `Boss_1`.
pub fn save_name(file_name: &str) -> String {
    let stem = file_name
        .rsplit_once('.')
        .filter(|(_, end)| same_name(end, "yml") || same_name(end, "yaml"))
        .map_or(file_name, |(stem, _)| stem);
    // Discord's autocomplete carries values of up to 100 characters.
    let name: String = stem
        .chars()
        .map(|c| if parse::is_name_char(c) { c } else { '_' })
        .take(100)
        .collect();
    if name.is_empty() {
        "_".to_owned()
    } else {
        name
    }
}

/// By its saved name or file name, as a preset, or by its name in the game.
pub fn find_boss(
    guild_data: &GuildData,
    text: &str,
    within: &AnyOpt,
) -> Result<NamedBoss, Problem> {
    // Discord may send a suggestion's label, `Title (name)`, in place of its value.
    let suggested = text
        .strip_suffix(')')
        .and_then(|text| named(&guild_data.bosses, text.rsplit_once(" (")?.1));
    if let Some((key, saved)) = named(&guild_data.bosses, &save_name(text)).or(suggested) {
        return Ok(NamedBoss::new(key, saved.clone()));
    }
    if let Some(preset) =
        parse::choice(&Choices::of::<&Preset>(), text).and_then(<&Preset>::from_key)
    {
        let multipliers = [
            (HEALTH_MULTIPLIER.name, preset.health_multiplier),
            (DAMAGE_MULTIPLIER.name, preset.damage_multiplier),
        ];
        let options = multipliers
            .map(|(name, number)| (name.to_owned(), Value::Number(number)))
            .into();
        let saved = Arc::new(SavedBoss {
            options,
            ..SavedBoss::default()
        });
        return Ok(NamedBoss {
            key: preset.key().to_owned(),
            name: Arg::label(preset),
            saved,
        });
    }
    let wanted = fold(text);
    let titled: Vec<_> = guild_data
        .bosses
        .iter()
        .filter(|(_, boss)| {
            boss.title
                .as_deref()
                .is_some_and(|title| fold(title) == wanted)
        })
        .collect();
    match titled[..] {
        [(key, saved)] => Ok(NamedBoss::new(key, saved.clone())),
        [] => {
            let problem = Problem::input(
                within,
                say!(
                    "bad-boss",
                    option = Arg::Flag(within.name),
                    name = Arg::typed(text),
                    presets = preset_names()
                ),
            );
            Err(problem.suggesting(text, guild_data.bosses.keys().map(String::as_str)))
        }
        _ => Err(ambiguous(
            within,
            text,
            titled.iter().map(|(key, _)| (*key).clone()),
        )),
    }
}

pub fn preset_names() -> Arg {
    Arg::list(<&Preset>::keys().iter().copied())
}

//! Laying settings, a boss and a loadout under what was typed.

use std::sync::Arc;

use super::{Layers, Spec};
use crate::answer::Problem;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::keyed::Keyed;
use crate::commands::shared::options::boss::{self, BOSS, DAMAGE_MULTIPLIER, HEALTH_MULTIPLIER};
use crate::commands::shared::options::player::{self, *};
use crate::commands::shared::options::rules::PRIVATE_REPLIES;
use crate::i18n::{Arg, say};
use crate::options::parse::{self, fold};
use crate::options::{AnyOpt, Args, Choices, Layer, Value, Values};
use crate::store::{GuildData, SavedBoss, named, same_name};

/// Asks for no loadout, not even the default one.
pub const NO_LOADOUT: &str = "none";

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub args: Args,
    pub boss: Option<NamedBoss>,
    pub loadout: Option<String>,
}

#[derive(Clone, Debug)]
pub struct NamedBoss {
    pub key: String,
    pub name: Arg,
    pub saved: Arc<SavedBoss>,
}

impl NamedBoss {
    pub fn new(key: &str, saved: SavedBoss) -> Self {
        Self {
            key: key.to_owned(),
            name: Arg::typed(saved.title.as_deref().unwrap_or(key)),
            saved: Arc::new(saved),
        }
    }
}

impl Setup {
    pub(super) fn layered(
        spec: &Spec,
        args: Args,
        guild_data: &GuildData,
        user: u64,
    ) -> Result<Self, Problem> {
        let mut setup = Self {
            args,
            ..Self::default()
        };
        if spec.layers == Layers::None {
            // Only how the reply is shown comes from the settings.
            let shown =
                |name: &str| (name == PRIVATE_REPLIES.name).then_some(PRIVATE_REPLIES.any());
            setup.layer(&guild_data.settings, Layer::Settings, shown)?;
            return Ok(setup);
        }
        setup.layer(&guild_data.settings, Layer::Settings, |name| {
            spec.option(name)
        })?;
        if let Some(text) = setup.args.text(&BOSS) {
            let boss = find_boss(guild_data, text, &BOSS)?;
            setup
                .args
                .set(&BOSS, boss.key.as_str().into(), Layer::Typed);
            setup.add_boss(boss)?;
        }
        let default = || {
            guild_data
                .members
                .get(&user)?
                .default
                .as_deref()
                .filter(|_| spec.layers == Layers::Personal)
        };
        if let Some(text) = setup
            .args
            .text(&LOADOUT)
            .or_else(default)
            .map(str::to_owned)
        {
            setup.add_loadout(guild_data, user, &text, &LOADOUT)?;
        }
        Ok(setup)
    }

    /// Stored values are checked again, since a file can be edited by hand.
    pub fn layer(
        &mut self,
        values: &Values,
        layer: Layer,
        declared: impl Fn(&str) -> Option<&'static AnyOpt>,
    ) -> Result<(), Problem> {
        for (opt, value) in values
            .iter()
            .filter_map(|(name, value)| Some((declared(name)?, value)))
        {
            if !opt.kind.allows(value) {
                return Err(Problem::input(
                    opt,
                    say!(
                        "bad-stored",
                        option = Arg::Flag(opt.name),
                        accepted = opt.kind.accepted()
                    ),
                ));
            }
            self.args.set(opt, value.clone(), layer);
        }
        Ok(())
    }

    pub fn add_boss(&mut self, boss: NamedBoss) -> Result<(), Problem> {
        if !boss.saved.is_sound() {
            return Err(Problem::input(
                &BOSS,
                say!("bad-stored-boss", name = Arg::typed(&boss.key)),
            ));
        }
        self.layer(&boss.saved.options, Layer::Boss, boss::stored)?;
        self.boss = Some(boss);
        Ok(())
    }

    /// `within` is the option that named it.
    pub fn add_loadout(
        &mut self,
        guild_data: &GuildData,
        user: u64,
        text: &str,
        within: &AnyOpt,
    ) -> Result<(), Problem> {
        if same_name(text, NO_LOADOUT) {
            return Ok(());
        }
        let (_, name, values) = find_loadout(guild_data, user, text, within)?;
        self.loadout = Some(name.to_owned());
        layer_loadout(self, values)
    }
}

/// Leaves out what describes gear that the typed options have replaced.
pub fn layer_loadout(setup: &mut Setup, values: &Values) -> Result<(), Problem> {
    let typed = |opt: &AnyOpt| setup.args.layer(opt) == Layer::Typed;
    let saved_weapon = values
        .get(WEAPON.name)
        .cloned()
        .or_else(|| WEAPON.default());
    let mut displaced: Vec<&AnyOpt> = Vec::new();
    if typed(&WEAPON) && setup.args.value(&WEAPON) != saved_weapon.as_ref() {
        displaced.extend(OF_THE_WEAPON);
    }
    displaced.extend(typed(&WEAPON_LEVEL).then_some(VANILLA_WEAPON.any()));
    displaced.extend(typed(&ARMOR_LEVEL).then_some(ARMOR_MATERIAL.any()));
    let carries_over = |opt: &&AnyOpt| displaced.iter().all(|gone| gone.name != opt.name);
    setup.layer(values, Layer::Loadout, |name| {
        player::GROUP
            .iter()
            .copied()
            .find(|opt| opt.name == name)
            .filter(carries_over)
    })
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

/// `name` is the caller's own, or else the one member's who has it; `member/name` is anyone's.
pub fn find_loadout<'s>(
    guild_data: &'s GuildData,
    user: u64,
    text: &str,
    within: &AnyOpt,
) -> Result<(u64, &'s str, &'s Values), Problem> {
    let (owner, name) = text.rsplit_once('/').map_or((None, text), |(owner, name)| {
        (Some(owner.trim_matches(['<', '@', '!', '>', ' '])), name)
    });
    let of = |id: &u64| {
        named(&guild_data.members.get(id)?.loadouts, name.trim())
            .map(|(name, values)| (*id, name.as_str(), values))
    };
    if let Some(own) = of(&user).filter(|_| owner.is_none()) {
        return Ok(own);
    }
    let owners = guild_data.members.iter().filter(|(id, member)| {
        owner.is_none_or(|owner| owner.parse() == Ok(**id) || same_name(owner, &member.name))
    });
    let found: Vec<_> = owners.filter_map(|(id, _)| of(id)).collect();
    match found[..] {
        [only] => Ok(only),
        [] => {
            let own = guild_data
                .members
                .get(&user)
                .into_iter()
                .flat_map(|member| member.loadouts.keys().map(String::as_str));
            Err(Problem::input(
                within,
                say!(
                    "bad-loadout",
                    option = Arg::Flag(within.name),
                    name = Arg::typed(text)
                ),
            )
            .suggesting(name, own))
        }
        _ => Err(ambiguous(
            within,
            text,
            found
                .iter()
                .map(|(id, name, _)| format!("{}/{name}", guild_data.members[id].name)),
        )),
    }
}

fn ambiguous(within: &AnyOpt, text: &str, names: impl Iterator<Item = String>) -> Problem {
    Problem::input(
        within,
        say!(
            "bad-ambiguous",
            name = Arg::typed(text),
            names = Arg::list(names.take(8).map(|name| Arg::typed(&name)))
        ),
    )
}

pub fn preset_names() -> Arg {
    Arg::list(<&Preset>::keys().iter().copied())
}

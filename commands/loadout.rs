//! `/loadout`: a player's gear, described once.

use super::shared::elite::{EliteMobs, model};
use super::shared::options::UNSET;

use super::shared::options::player::*;
use super::shared::saving;
use crate::answer::{Answer, Figure, Problem, Row, Tone};
use crate::engine::options::LOADOUT;
use crate::engine::{
    Access, FoundLoadout, Game, Layers, NO_LOADOUT, Question, Setup, Spec, find_loadout,
};
use crate::i18n::Arg::{self, Count};
use crate::i18n::say;
use crate::options::{Args, Opt, Saved, Text, Values};
use crate::store::{GuildData, Loadout, MAX_LOADOUTS, MAX_LOADOUTS_EACH, Member, named, same_name};

const NEW_NAME: Opt<Text> = Opt::new_name("name", Saved::Loadout);
const NAME: Opt<Text> = Opt::saved("name", Saved::Loadout);
const DEFAULT: Opt<bool> = Opt::flag("default", false);
const MAX_OTHERS_SHOWN: usize = 20;

pub static SAVE: Spec = Spec {
    shown: &[
        &NEW_NAME,
        &DEFAULT,
        &LEVEL,
        &WEAPON,
        &WEAPON_SKILL,
        &WEAPON_LEVEL,
        &SHARPNESS,
        &CRIT_CHANCE,
        &BONUSES,
        &ARMOR_SKILL,
        &ARMOR_LEVEL,
        &ARMOR_MATERIAL,
        &HELMET,
        &CHESTPLATE,
        &LEGGINGS,
        &BOOTS,
        &PROTECTION,
        &ATTACK,
        &UNSET,
    ],
    groups: &[GROUP, &[&LOADOUT]],
    required: &[&NEW_NAME],
    access: Access::SavesOwn,
    layers: Layers::None,
    example: "name:main default:true level:28 weapon:axe sharpness:3",
    ..Spec::new("loadout save", save)
};
pub static SHOW: Spec = Spec {
    shown: &[&NAME],
    layers: Layers::None,
    example: "name:main",
    ..Spec::new("loadout show", show)
};
pub static LIST: Spec = Spec {
    access: Access::Lists,
    layers: Layers::None,
    ..Spec::new("loadout list", list)
};
pub static DELETE: Spec = Spec {
    shown: &[&NAME],
    required: &[&NAME],
    access: Access::SavesOwn,
    layers: Layers::None,
    example: "name:main",
    ..Spec::new("loadout delete", delete)
};

fn save(question: &Question) -> Result<Answer, Problem> {
    let (args, caller) = (question.args(), &question.caller);
    let name = saving::new_name(&NEW_NAME, args.require_text(&NEW_NAME)?)?;
    if same_name(&name, NO_LOADOUT) {
        return Err(Problem::input(
            &NEW_NAME,
            say!("bad-reserved-name", name = NO_LOADOUT),
        ));
    }
    question.store.update(caller.scope, |guild_data| {
        let copied = args
            .text(&LOADOUT)
            .map(|text| find_loadout(guild_data, caller, text, &LOADOUT))
            .transpose()?;
        let copied = copied.map(|found| found.loadout.options.clone());
        let is_full = guild_data
            .members
            .values()
            .map(|member| member.loadouts.len())
            .sum::<usize>()
            >= MAX_LOADOUTS;
        let member = guild_data.members.entry(caller.user).or_default();
        let name = match named(&member.loadouts, &name) {
            Some((saved_name, _)) => saved_name.clone(),
            None if member.loadouts.len() >= MAX_LOADOUTS_EACH => {
                return Err(Problem::input(
                    &NEW_NAME,
                    say!("bad-loadout-limit", most = Count(MAX_LOADOUTS_EACH as f64)),
                ));
            }
            None if is_full => {
                return Err(Problem::input(
                    &NEW_NAME,
                    say!(
                        "bad-server-loadout-limit",
                        most = Count(MAX_LOADOUTS as f64)
                    ),
                ));
            }
            None => name,
        };
        let values = &mut member
            .loadouts
            .entry(name.clone())
            .or_insert(Loadout {
                game: EliteMobs.key().to_owned(),
                options: Values::new(),
            })
            .options;
        *values = merged(args, copied.as_ref().unwrap_or(values))?;
        member.name.clone_from(&caller.name);
        if args.get(&DEFAULT) {
            member
                .defaults
                .insert(EliteMobs.key().to_owned(), name.clone());
        } else if args.has(&DEFAULT) {
            member.defaults.retain(|_, default| *default != name);
        }
        let title = say!("loadout-saved", name = Arg::typed(&name));
        Ok(Answer {
            tone: Tone::Good,
            title,
            ..described(member, &name, true)
        })
    })
}

/// The typed options over the saved ones, once they are known to make a fight together.
fn merged(args: &Args, saved: &Values) -> Result<Values, Problem> {
    let mut setup = Setup {
        args: args.clone(),
        ..Setup::default()
    };
    setup.add_loadout_values(&EliteMobs, &saving::without_unset(args, GROUP, saved)?)?;
    model::player(&setup.args, 1)?;
    Ok(setup.args.values_of(GROUP.iter().copied()))
}

fn described(member: &Member, name: &str, is_own: bool) -> Answer {
    let values = &member.loadouts[name].options;
    let title = if is_own {
        say!("loadout-title", name = Arg::typed(name))
    } else {
        say!(
            "loadout-title-of",
            name = Arg::typed(name),
            owner = Arg::typed(&member.name)
        )
    };
    let mut answer = Answer::new(title);
    answer.lines = saving::lines(values, GROUP.iter().copied());
    if values.is_empty() {
        answer.lines.push(say!("loadout-empty"));
    }
    if is_own {
        let is_default = member.is_default(name);
        answer.lines.push(if is_default {
            say!("loadout-is-default")
        } else {
            say!(
                "loadout-usage",
                option = Arg::Flag(LOADOUT.name),
                default = Arg::Flag(DEFAULT.name)
            )
        });
    }
    answer.saved = Some(values.clone());
    answer
}

fn show(question: &Question) -> Result<Answer, Problem> {
    let (guild_data, user) = (&question.guild_data, question.caller.user);
    let text = question
        .args()
        .text(&NAME)
        .or_else(|| guild_data.members.get(&user)?.default_for(EliteMobs.key()));
    let FoundLoadout { owner, name, .. } = find_loadout(
        guild_data,
        &question.caller,
        text.ok_or_else(|| Problem::missing(&NAME))?,
        &NAME,
    )?;
    Ok(described(&guild_data.members[&owner], name, owner == user))
}

fn list(question: &Question) -> Result<Answer, Problem> {
    let (guild_data, user) = (&question.guild_data, question.caller.user);
    let own = guild_data.members.get(&user).cloned().unwrap_or_default();
    let mut answer = Answer::new(say!(
        "loadout-list",
        count = Count(own.loadouts.len() as f64),
        most = Count(MAX_LOADOUTS_EACH as f64)
    ));
    answer.lines.push(if own.loadouts.is_empty() {
        say!("loadout-none")
    } else {
        say!(
            "loadout-yours",
            names = Arg::list(own.loadouts.keys().map(|name| Arg::typed(name)))
        )
    });
    answer.lines.extend(
        own.defaults
            .values()
            .map(|name| say!("loadout-default", name = Arg::typed(name))),
    );
    let others = || every_loadout(guild_data).filter(|(id, ..)| *id != user);
    if others().next().is_some() {
        let names = others()
            .take(MAX_OTHERS_SHOWN)
            .map(|(_, member, name)| Arg::typed(&format!("{}/{name}", member.name)));
        answer.lines.push(say!(
            "loadout-others",
            count = Count(others().count() as f64),
            names = Arg::list(names)
        ));
    }
    for (id, member, name) in every_loadout(guild_data) {
        let names = vec![
            ("name", name.to_owned()),
            ("member", member.name.clone()),
            ("member_id", id.to_string()),
        ];
        answer.rows.push(Row {
            names,
            figures: vec![("default", Figure::Flag(member.is_default(name)))],
            ..Row::default()
        });
    }
    Ok(answer)
}

fn every_loadout(guild_data: &GuildData) -> impl Iterator<Item = (u64, &Member, &str)> {
    guild_data.members.iter().flat_map(|(id, member)| {
        member
            .loadouts
            .keys()
            .map(move |name| (*id, member, name.as_str()))
    })
}

fn delete(question: &Question) -> Result<Answer, Problem> {
    let (text, user) = (question.args().require_text(&NAME)?, question.caller.user);
    question.store.update(question.caller.scope, |guild_data| {
        let FoundLoadout {
            owner,
            name,
            loadout,
        } = find_loadout(guild_data, &question.caller, text, &NAME)?;
        let (name, summary) = (name.to_owned(), saving::summary(&loadout.options, GROUP));
        let member = guild_data.members.get_mut(&user).filter(|_| owner == user);
        let member = member.ok_or_else(|| {
            Problem::input(&NAME, say!("bad-not-yours", name = Arg::typed(&name)))
        })?;
        member.remove(&name);
        if member.loadouts.is_empty() {
            guild_data.members.remove(&user);
        }
        Ok(Answer {
            lines: vec![say!("deleted-held", options = summary)],
            ..Answer::new(say!("loadout-deleted", name = Arg::typed(&name)))
        })
    })
}

//! `/loadout show`: what a loadout holds.

use super::NAME;
use crate::answer::{Answer, Problem};
use crate::commands::shared::elite::EliteMobs;
use crate::commands::shared::options::DEFAULT;
use crate::commands::shared::options::player::GROUP;
use crate::commands::shared::saving;
use crate::engine::options::LOADOUT;
use crate::engine::{FoundLoadout, Game, Layers, Question, Spec, find_loadout};
use crate::i18n::{Arg, say};
use crate::store::Member;

pub static SHOW: Spec = Spec {
    shown: &[&NAME],
    layers: Layers::None,
    example: "name:main",
    ..Spec::new("loadout show", show)
};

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

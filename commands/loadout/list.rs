//! `/loadout list`: a member's loadouts, and the others' that they can compare with.

use crate::answer::action::{Action, Call};
use crate::answer::{Answer, Figure, Problem, Row};
use crate::engine::{Access, Layers, Question, Spec};
use crate::i18n::Arg::{self, Count};
use crate::i18n::say;
use crate::store::{GuildData, MAX_LOADOUTS_EACH, Member};

const MAX_OTHERS_SHOWN: usize = 20;

pub static LIST: Spec = Spec {
    access: Access::Lists,
    layers: Layers::None,
    ..Spec::new("loadout list", list)
};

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
    if !own.defaults.is_empty() {
        let names = Arg::list(own.defaults.values().map(|name| Arg::typed(name)));
        answer.lines.push(say!("loadout-default", name = names));
    }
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
    if own.loadouts.is_empty() {
        answer.actions.push(Action::for_anyone(
            say!("button-set-up"),
            Call::to("loadout edit"),
        ));
    }
    answer.rows = every_loadout(guild_data).map(row).collect();
    Ok(answer)
}

fn row((id, member, name): (u64, &Member, &str)) -> Row {
    Row {
        names: vec![
            ("name", name.to_owned()),
            ("member", member.name.clone()),
            ("member_id", id.to_string()),
            ("kind", member.loadouts[name].game.clone()),
        ],
        figures: vec![("default", Figure::Flag(member.is_default(name)))],
        ..Row::default()
    }
}

fn every_loadout(guild_data: &GuildData) -> impl Iterator<Item = (u64, &Member, &str)> {
    guild_data.members.iter().flat_map(|(id, member)| {
        member
            .loadouts
            .keys()
            .map(move |name| (*id, member, name.as_str()))
    })
}

//! `/loadout list`: a member's loadouts, and the others' that they can compare with.

use super::EDIT;
use crate::answer::action::{Action, Call};
use crate::answer::{Answer, Figure, Problem, Row};
use crate::games::GAMES;
use crate::i18n::Arg::{self, Count};
use crate::i18n::say;
use crate::question::{Access, Layers, Question, Spec};
use crate::store::{GuildData, MAX_LOADOUTS_EACH, Member};

const MAX_OTHERS_SHOWN: usize = 20;

pub static LIST: Spec =
    Spec { access: Access::Lists, layers: Layers::None, ..Spec::new("loadout list", list) };

fn list(question: &Question) -> Result<Answer, Problem> {
    let (guild_data, user) = (&question.guild_data, question.caller.user);
    let own = guild_data.members.get(&user).cloned().unwrap_or_default();
    let mut answer = Answer::new(say!(
        "loadout-list",
        count = Count(own.loadouts.len() as f64),
        most = Count(MAX_LOADOUTS_EACH as f64)
    ));
    for game in GAMES.all {
        let of_the_game = own.loadouts.iter().filter(|(_, it)| it.game == game.key());
        let marked = |(name, _): (&String, _)| match own.is_default(name) {
            true => say!("loadout-as-default", name = Arg::typed(name)).into(),
            false => Arg::typed(name),
        };
        let names: Vec<Arg> = of_the_game.map(marked).collect();
        if !names.is_empty() {
            let line = say!("sheet-line", title = game.label(), values = Arg::List(names));
            answer.lines.push(line);
        }
    }
    if own.loadouts.is_empty() {
        answer.lines.push(say!("loadout-none"));
        let button = Action::for_anyone(say!("button-set-up"), Call::to(EDIT.name));
        answer.actions.push(button);
    }
    let others = || every_loadout(guild_data).filter(|(id, ..)| *id != user);
    if others().next().is_some() {
        let names = others().take(MAX_OTHERS_SHOWN).map(|(_, member, name)| {
            let full = Arg::typed(&format!("{}/{name}", member.name));
            match GAMES.with_key(&member.loadouts[name].game) {
                Some(game) => say!("loadout-of-game", name = full, game = game.label()).into(),
                None => full,
            }
        });
        answer.lines.push(say!(
            "loadout-others",
            count = Count(others().count() as f64),
            names = Arg::list(names)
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
        member.loadouts.keys().map(move |name| (*id, member, name.as_str()))
    })
}

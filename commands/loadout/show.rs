//! `/loadout show`: what a loadout holds.

use super::sheet::Sheet;
use super::{EDIT, NAME, SAVE};
use crate::answer::action::{Action, Call};
use crate::answer::{Answer, Problem};
use crate::games::GAMES;
use crate::games::elitemobs::EliteMobs;
use crate::i18n::{Arg, say};
use crate::question::common_options::DEFAULT;
use crate::question::saving;
use crate::question::{FoundLoadout, Game, Layers, Question, Spec, default_loadout, find_loadout};

pub static SHOW: Spec = Spec {
    shown: &[&NAME],
    layers: Layers::None,
    is_costly: |_| true,
    example: "name:main",
    ..Spec::new("loadout show", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let Some(found) = chosen(question)? else {
        return Ok(nothing_yet());
    };
    let member = &question.guild_data.members[&found.owner];
    let sheet = Sheet {
        name: found.name,
        values: &found.loadout.options,
        is_default: member.is_default(found.name),
    };
    let name = Arg::typed(found.name);
    let is_own = found.owner == question.caller.user;
    let mut answer = Answer::new(if is_own {
        say!("loadout-title", name = name)
    } else {
        let owner = Arg::typed(&member.name);
        say!("loadout-title-of", name = name, owner = owner)
    });
    answer.saved = Some(sheet.values.clone());
    if found.loadout.game == EliteMobs.key() {
        sheet.describe(question, &mut answer);
        if is_own {
            sheet.offer_edits(question, &mut answer);
        }
        return Ok(answer);
    }
    if let Some(game) = GAMES.all.iter().find(|it| it.key() == found.loadout.game) {
        answer.lines.push(say!("sheet-game", game = game.label()));
        let options = game.loadout_options().iter().copied();
        answer.lines.extend(saving::lines(sheet.values, options));
    }
    if is_own {
        answer.lines.push(sheet.usage(question));
        if !sheet.is_default {
            let call = Call::to(SAVE.name).with(&NAME, found.name);
            let button =
                Action::for_asker(say!("button-make-default"), call.with(&DEFAULT, "true"));
            answer.actions.push(button);
        }
    }
    Ok(answer)
}

/// The one that is named, or else a default, or else the caller's only one.
fn chosen(question: &Question) -> Result<Option<FoundLoadout<'_>>, Problem> {
    let (guild_data, caller) = (&question.guild_data, &question.caller);
    if let Some(text) = question.args().text(&NAME) {
        return find_loadout(guild_data, caller, text, &NAME).map(Some);
    }
    let mut games = GAMES.all.iter();
    let default = games.find_map(|game| default_loadout(guild_data, caller.user, game.key()));
    let own = guild_data.members.get(&caller.user).into_iter();
    let names: Vec<&String> = own.flat_map(|member| member.loadouts.keys()).collect();
    match (default, &names[..]) {
        (Some(_), _) | (None, []) => Ok(default),
        (None, [only]) => find_loadout(guild_data, caller, only, &NAME).map(Some),
        (None, _) => Err(Problem::missing(&NAME)),
    }
}

fn nothing_yet() -> Answer {
    Answer {
        lines: vec![say!("sheet-none-hint")],
        actions: vec![Action::for_anyone(say!("button-set-up"), Call::to(EDIT.name))],
        ..Answer::new(say!("sheet-none"))
    }
}

//! `/loadout delete`: one's own, or for a manager those of a member who has left.

use super::NAME;
use crate::answer::{Answer, Problem};
use crate::games::GAMES;
use crate::i18n::{Arg, say};
use crate::question::saving;
use crate::question::{Access, Caller, Layers, Question, Spec, find_loadout, find_member};
use crate::store::GuildData;

/// After a member's name, in place of a loadout's.
const EVERY_ONE: &str = "/*";

pub static DELETE: Spec = Spec {
    shown: &[&NAME],
    required: &[&NAME],
    access: Access::SavesOwn,
    layers: Layers::None,
    example: "name:main",
    ..Spec::new("loadout delete", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let (text, caller) = (question.args().require_text(&NAME)?, &question.caller);
    question.store.update(caller.scope, |guild_data| match text.strip_suffix(EVERY_ONE) {
        Some(member) => delete_all(guild_data, caller, member),
        None => delete_one(guild_data, caller, text),
    })
}

fn not_yours(name: &str) -> Problem {
    Problem::input(&NAME, say!("bad-not-yours", name = Arg::typed(name)))
}

fn delete_one(guild_data: &mut GuildData, caller: &Caller, text: &str) -> Result<Answer, Problem> {
    let found = find_loadout(guild_data, caller, text, &NAME)?;
    // Even a manager must say whose it is, so that a slip cannot delete someone else's.
    let names_its_owner = text.contains('/');
    if found.owner != caller.user && !(caller.can_manage && names_its_owner) {
        return Err(not_yours(found.name));
    }
    let (owner, name) = (found.owner, found.name.to_owned());
    let options =
        GAMES.with_key(&found.loadout.game).map_or(&[][..], |game| game.loadout_options());
    let mut answer = Answer::new(say!("loadout-deleted", name = Arg::typed(&name)));
    answer
        .lines
        .push(say!("deleted-held", options = saving::summary(&found.loadout.options, options)));
    if let Some(member) = guild_data.members.get_mut(&owner) {
        member.remove(&name);
        if member.loadouts.is_empty() {
            guild_data.members.remove(&owner);
        }
    }
    Ok(answer)
}

fn delete_all(
    guild_data: &mut GuildData,
    caller: &Caller,
    member: &str,
) -> Result<Answer, Problem> {
    let owner = find_member(guild_data, member, &NAME)?;
    if owner != caller.user && !caller.can_manage {
        return Err(not_yours(member));
    }
    let member = guild_data.members.remove(&owner).unwrap_or_default();
    Ok(Answer::new(say!(
        "loadout-deleted-all",
        count = member.loadouts.len(),
        member = Arg::typed(&member.name)
    )))
}

//! Finding a loadout by its name, among a member's own and everyone else's.

use super::Caller;
use crate::answer::Problem;
use crate::i18n::{Arg, say};
use crate::options::AnyOpt;
use crate::store::{GuildData, Loadout, named, same_name};

/// Asks for no loadout, not even the default one.
pub const NO_LOADOUT: &str = "none";
const MAX_NAMES_LISTED: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct FoundLoadout<'g> {
    pub owner: u64,
    pub name: &'g str,
    pub loadout: &'g Loadout,
}

/// `name` is the caller's own, or else the one member's who has it; `member/name` is anyone's.
/// `within` is the option that holds the text.
pub fn find_loadout<'g>(
    guild_data: &'g GuildData,
    caller: &Caller,
    text: &str,
    within: &AnyOpt,
) -> Result<FoundLoadout<'g>, Problem> {
    let (owner, name) = match text.rsplit_once('/') {
        Some((owner, name)) => (
            Some(owner.trim_matches(['<', '@', '!', '>', ' '])),
            name.trim(),
        ),
        None => (None, text.trim()),
    };
    if let Some(own) = owned_by(guild_data, caller.user, name).filter(|_| owner.is_none()) {
        return Ok(own);
    }
    let owners = guild_data
        .members
        .iter()
        .filter(|(id, member)| match owner {
            Some(owner) => owner.parse() == Ok(**id) || same_name(owner, &member.name),
            None => !caller.bare_names_are_own,
        });
    let found: Vec<_> = owners
        .filter_map(|(id, _)| owned_by(guild_data, *id, name))
        .collect();
    match found[..] {
        [only] => Ok(only),
        [] => {
            let message = say!(
                "bad-loadout",
                option = Arg::Flag(within.name),
                name = Arg::typed(text)
            );
            let own = guild_data.members.get(&caller.user).into_iter();
            let names = own.flat_map(|member| member.loadouts.keys().map(String::as_str));
            Err(Problem::input(within, message).suggesting(name, names))
        }
        _ => {
            let in_full = |found: &FoundLoadout| {
                format!("{}/{}", guild_data.members[&found.owner].name, found.name)
            };
            Err(ambiguous(within, text, found.iter().map(in_full)))
        }
    }
}

fn owned_by<'g>(guild_data: &'g GuildData, owner: u64, name: &str) -> Option<FoundLoadout<'g>> {
    let (name, loadout) = named(&guild_data.members.get(&owner)?.loadouts, name)?;
    Some(FoundLoadout {
        owner,
        name,
        loadout,
    })
}

/// A member has one for each game.
pub fn default_loadout<'g>(
    guild_data: &'g GuildData,
    owner: u64,
    game: &str,
) -> Option<FoundLoadout<'g>> {
    owned_by(
        guild_data,
        owner,
        guild_data.members.get(&owner)?.default_for(game)?,
    )
}

pub fn ambiguous(within: &AnyOpt, text: &str, names: impl Iterator<Item = String>) -> Problem {
    let names = Arg::list(names.take(MAX_NAMES_LISTED).map(|name| Arg::typed(&name)));
    Problem::input(
        within,
        say!("bad-ambiguous", name = Arg::typed(text), names = names),
    )
}

//! Finding a loadout by its name, among a member's own and everyone else's.

use super::common_options::LOADOUT;
use super::{Caller, Game};
use crate::answer::Problem;
use crate::i18n::{Arg, say};
use crate::question::options::parse::{is_name_char, unquoted};
use crate::question::options::{AnyOpt, MAX_NAME_CHARS};
use crate::store::{GuildData, Loadout, Member, named, same_name};

/// The name that asks for no loadout, not even the default one.
pub const NO_LOADOUT: &str = "none";
const MAX_NAMES_LISTED: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct FoundLoadout<'g> {
    pub owner: u64,
    pub name: &'g str,
    pub loadout: &'g Loadout,
}

/// Finds a loadout. A bare name is the caller's own, or else that of the only member who has it,
/// and `member/name` is anyone's. `within` is the option to blame in a refusal.
pub fn find_loadout<'g>(
    guild_data: &'g GuildData,
    caller: &Caller,
    text: &str,
    within: &AnyOpt,
) -> Result<FoundLoadout<'g>, Problem> {
    let (owner, name) = match text.rsplit_once('/') {
        Some((owner, name)) => (Some(owner), name.trim()),
        None => (None, text.trim()),
    };
    if let Some(own) = owned_by(guild_data, caller.user, name).filter(|_| owner.is_none()) {
        return Ok(own);
    }
    let owners = guild_data.members.iter().filter(|(id, member)| match owner {
        Some(owner) => is_called(**id, member, owner),
        None => !caller.bare_names_are_own,
    });
    let found: Vec<_> = owners.filter_map(|(id, _)| owned_by(guild_data, *id, name)).collect();
    match found[..] {
        [only] => Ok(only),
        [] => {
            let message =
                say!("bad-loadout", option = Arg::Flag(within.name), name = Arg::typed(text));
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

/// Whether `text` is this member's username, id or mention.
fn is_called(id: u64, member: &Member, text: &str) -> bool {
    let text = text.trim_matches(['<', '@', '!', '>', ' ']);
    text.parse() == Ok(id) || same_name(text, &member.name)
}

/// Finds a member among those who have loadouts.
pub fn find_member(guild_data: &GuildData, text: &str, within: &AnyOpt) -> Result<u64, Problem> {
    let members = guild_data.members.iter().filter(|(id, member)| is_called(**id, member, text));
    let ids: Vec<u64> = members.map(|(id, _)| *id).collect();
    match ids[..] {
        [only] => Ok(only),
        [] => Err(Problem::input(within, say!("bad-member", name = Arg::typed(text)))),
        _ => Err(ambiguous(within, text, ids.iter().map(u64::to_string))),
    }
}

pub(super) fn owned_by<'g>(
    guild_data: &'g GuildData,
    owner: u64,
    name: &str,
) -> Option<FoundLoadout<'g>> {
    let loadouts = &guild_data.members.get(&owner)?.loadouts;
    let (name, loadout) = named(loadouts, name)?;
    Some(FoundLoadout { owner, name, loadout })
}

/// A member's default loadout. They have one for each game.
pub fn default_loadout<'g>(
    guild_data: &'g GuildData,
    owner: u64,
    game: &str,
) -> Option<FoundLoadout<'g>> {
    owned_by(guild_data, owner, guild_data.members.get(&owner)?.default_for(game)?)
}

/// What the `loadout` option names, which may be a member's default by their mention.
pub(super) fn find_in_game<'g>(
    guild_data: &'g GuildData,
    caller: &Caller,
    text: &str,
    game: &dyn Game,
) -> Result<FoundLoadout<'g>, Problem> {
    let member = member_meant(guild_data, text, &LOADOUT)?;
    let default = member.and_then(|member| default_loadout(guild_data, member, game.key()));
    default.map_or_else(|| find_loadout(guild_data, caller, text, &LOADOUT), Ok)
}

/// The member that `<@123>` or `@ana` stands for. A phone leaves `@ana` as plain text unless its
/// suggestion is tapped.
pub(super) fn member_meant(
    guild_data: &GuildData,
    text: &str,
    within: &AnyOpt,
) -> Result<Option<u64>, Problem> {
    if text.starts_with('@') && !text.contains('/') {
        return find_member(guild_data, text, within).map(Some);
    }
    Ok(mentioned(text))
}

/// How to name a member in text that is read back: by their id only if their username would not
/// lead to them alone.
pub(super) fn username_or_id(guild_data: &GuildData, id: u64) -> String {
    let is_usable = |name: &&String| {
        !name.is_empty()
            && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '.'))
            && find_member(guild_data, name, &LOADOUT).is_ok_and(|found| found == id)
    };
    let name = guild_data.members.get(&id).map(|member| &member.name);
    name.filter(is_usable).cloned().unwrap_or_else(|| id.to_string())
}

/// The member in `<@123>`.
pub(super) fn mentioned(text: &str) -> Option<u64> {
    text.strip_prefix("<@")?.strip_suffix('>')?.trim_start_matches('!').parse().ok()
}

/// A name to save under. It has no `:`, `;` or `/`, which have a meaning in slots.
pub fn loadout_name_from(opt: &AnyOpt, text: &str) -> Result<String, Problem> {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_allowed = |c: char| is_name_char(c) || matches!(c, ' ' | '\'' | '’');
    let is_bare = unquoted(&name) == name;
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count())
        || !name.chars().all(is_allowed)
        || !is_bare
    {
        return Err(Problem::invalid(opt, text));
    }
    if same_name(&name, NO_LOADOUT) {
        return Err(Problem::input(opt, say!("bad-reserved-name", name = NO_LOADOUT)));
    }
    Ok(name)
}

pub fn ambiguous(within: &AnyOpt, text: &str, names: impl Iterator<Item = String>) -> Problem {
    let names = Arg::list(names.take(MAX_NAMES_LISTED).map(|name| Arg::typed(&name)));
    Problem::input(within, say!("bad-ambiguous", name = Arg::typed(text), names = names))
}

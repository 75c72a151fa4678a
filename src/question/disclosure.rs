//! Who sees what. A question gets its saved data through here, already without what its readers
//! may not see, so no command has to filter anything.

use std::sync::Arc;

use super::common_options::{PRIVATE, PRIVATE_REPLIES};
use super::names::{Typed, find_option, owned_pairs};
use super::{Access, Caller, Spec};
use crate::answer::Problem;
use crate::i18n::{Arg, say};
use crate::question::options::parse::pairs;
use crate::question::options::{AnyOpt, Args, Kind, Saved, Value};
use crate::store::{GuildData, Store};

/// Who will read a reply, and whether it may show the bosses and places that members do not see.
#[derive(Clone, Copy, Debug)]
pub struct Disclosure {
    pub is_private: bool,
    shows_hidden: bool,
    /// A manager asked, and would have been shown more in private.
    withholds_from_manager: bool,
}

impl Disclosure {
    /// `args` are the options that were read from `typed`. `hides_some` tells whether the server
    /// has anything that members do not see.
    pub(super) fn decide(
        spec: &Spec,
        (typed, args): (&Typed, &Args),
        caller: &Caller,
        guild_data: &GuildData,
        hides_some: bool,
    ) -> Self {
        let by_setting = guild_data.settings.get(PRIVATE_REPLIES.name) == Some(&Value::Flag(true));
        // A save works on the whole file, so its reply may quote what is hidden.
        let edits_server = spec.access == Access::Manages && names_server_content(spec, typed);
        let by_default = spec.is_private
            || spec.private_with.iter().copied().chain(spec.file_options()).any(|it| args.has(it))
            || edits_server && hides_some
            || args.given(&PRIVATE_REPLIES).unwrap_or(by_setting);
        let asked_for = args.given(&PRIVATE);
        let is_private = caller.reply_is_private.or(asked_for).unwrap_or(by_default);
        // A manager who taps another member's message did not type its `private:false`.
        let chose_public = asked_for == Some(false) && caller.actor == caller.user;
        let shows_hidden =
            !caller.is_in_a_server() || caller.can_manage && (is_private || chose_public);
        let withholds_from_manager = hides_some && caller.can_manage && !shows_hidden;
        Self { is_private, shows_hidden, withholds_from_manager }
    }

    /// The part of `guild_data`, which is the caller's file, that the reply may draw on.
    pub(super) fn filter(
        self,
        store: &Store,
        caller: &Caller,
        guild_data: Arc<GuildData>,
    ) -> Arc<GuildData> {
        if self.shows_hidden {
            return guild_data;
        }
        store.for_members(caller.scope, &guild_data).unwrap_or(guild_data)
    }

    /// Tells a manager whose boss or place was not found that it may only be hidden.
    pub(super) fn explain(self, spec: &Spec, problem: Problem) -> Problem {
        let opt = problem.option.and_then(|name| spec.option(name));
        if !self.withholds_from_manager || !opt.is_some_and(names_boss_or_place) {
            return problem;
        }
        let option = Arg::Flag(PRIVATE.name);
        let message = say!("bad-maybe-hidden", problem = problem.message, option = option);
        Problem { message, ..problem }
    }
}

/// What the caller's suggestions may draw on. Only they see them, so a manager's have everything.
pub fn for_suggestions(store: &Store, caller: &Caller, all: Arc<GuildData>) -> Arc<GuildData> {
    if caller.can_manage { all } else { store.for_members(caller.scope, &all).unwrap_or(all) }
}

/// Whether the option's value is the name of something of the server's, and not a member's.
pub fn names_boss_or_place(opt: &AnyOpt) -> bool {
    let (Kind::Saved(saved) | Kind::Name(saved)) = opt.kind else {
        return false;
    };
    !matches!(saved, Saved::Loadout | Saved::Contender)
}

/// Whether any typed option, or any option inside a slot, names a boss or a place.
pub(super) fn names_server_content(spec: &Spec, typed: &Typed) -> bool {
    let option = |name: &str| find_option(name, spec.options());
    typed.iter().any(|(name, text)| match option(name) {
        Some(opt) if matches!(opt.kind, Kind::Saved(Saved::Contender)) => {
            let inner = owned_pairs(pairs::split(text).pairs);
            inner.iter().filter_map(|(name, _)| option(name)).any(names_boss_or_place)
        }
        found => found.is_some_and(names_boss_or_place),
    })
}

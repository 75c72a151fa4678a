//! Who an interaction comes from, and whose saved data it draws on.

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, GuildId, Member, User,
};

use crate::engine::Caller;
use crate::i18n::Language;
use crate::store::Scope;

/// In a server that has not installed the app, a user brings their own file with them.
pub fn caller(
    guild: Option<GuildId>,
    owners: &AuthorizingIntegrationOwners,
    user: &User,
    member: Option<&Member>,
    locale: &str,
) -> Caller {
    let only_the_users = !owners.0.is_empty()
        && owners
            .0
            .iter()
            .all(|owner| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_)));
    let guild = guild.filter(|_| !only_the_users);
    let manages = member
        .and_then(|member| member.permissions)
        .is_some_and(|held| held.manage_guild() || held.administrator());
    Caller {
        scope: guild.map_or(Scope::User(user.id.get()), |id| Scope::Guild(id.get())),
        user: user.id.get(),
        actor: user.id.get(),
        name: user.name.clone(),
        can_manage: guild.is_none() || manages,
        language: Language::of_locale(locale),
        in_terminal: false,
        bare_names_are_own: false,
    }
}

//! Who an interaction comes from, and whose saved data it draws on.

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, CommandInteraction,
    ComponentInteraction, GuildId, Member, ModalInteraction, User,
};

use crate::i18n::Language;
use crate::question::Caller;
use crate::store::Scope;

pub fn of_command(command: &CommandInteraction) -> Caller {
    caller(
        command.guild_id,
        &command.authorizing_integration_owners,
        &command.user,
        command.member.as_deref(),
        &command.locale,
    )
}

pub fn of_click(click: &ComponentInteraction) -> Caller {
    caller(
        click.guild_id,
        &click.authorizing_integration_owners,
        &click.user,
        click.member.as_ref(),
        &click.locale,
    )
}

/// serenity does not tell us how the app is installed when a form is submitted, so in a server this
/// assumes the server's file. A form that was opened on the user's own file says so in its id.
pub fn of_form(form: &ModalInteraction) -> Caller {
    caller(
        form.guild_id,
        &AuthorizingIntegrationOwners::default(),
        &form.user,
        form.member.as_ref(),
        &form.locale,
    )
}

/// In a server that has not installed the app, the question uses the user's own file.
fn caller(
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
        reply_is_private: None,
    }
}

//! A click on a button or a menu.

use std::time::Instant;

use serenity::all::{ComponentInteraction, ComponentInteractionDataKind, MessageFlags};

use super::caller::caller;
use super::respond::{Exchange, Placement};
use crate::answer::Problem;
use crate::discord::Bot;
use crate::discord::reply::click::Click;
use crate::i18n::say;

pub async fn on_click(bot: &Bot, interaction: &ComponentInteraction) {
    let ComponentInteraction {
        guild_id,
        user,
        member,
        locale,
        message,
        data,
        ..
    } = interaction;
    let clicker = caller(
        *guild_id,
        &interaction.authorizing_integration_owners,
        user,
        member.as_ref(),
        locale,
    );
    let mut exchange = Exchange {
        bot,
        id: interaction.id,
        application: interaction.application_id,
        token: &interaction.token,
        guild: *guild_id,
        received: Instant::now(),
        placement: Placement::New,
    };
    let chosen = match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
        _ => None,
    };
    let question = message
        .embeds
        .iter()
        .find_map(|embed| Some(embed.footer.as_ref()?.text.as_str()));
    let read = Click::read(&data.custom_id, chosen)
        .and_then(|click| Some((click.request(question?, &clicker)?, click.view)));
    let Some((request, view)) = read else {
        return exchange
            .refuse_for(&clicker, Problem::refused(say!("bad-stale-button")))
            .await;
    };
    // A private copy is the clicker's own to change.
    let is_private = message
        .flags
        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    exchange.placement = if is_private || request.caller.user == clicker.user {
        Placement::Update
    } else {
        Placement::PrivateCopy
    };
    exchange.answer(request, view, None).await;
}

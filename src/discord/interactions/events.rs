//! Where the gateway's events come in, whether serenity could parse them or not.

use std::sync::Arc;

use poise::CommandInteractionType::{Autocomplete, Command};
use serenity::all::{Context, Event, GuildId, Interaction, ShardManager, UserId};
use tokio::sync::mpsc::UnboundedSender;

use super::bot::Bot;
use super::{components, framework, unparsed};
use crate::discord::transport::gateway::Handler;

/// Calls poise's dispatcher itself, since `poise::Framework` works only inside serenity's `Client`
/// and could not be given an interaction that had to be mended.
pub struct Events {
    bot: Arc<Bot>,
    bot_id: UserId,
    options: framework::Options,
    manager: Arc<ShardManager>,
    /// Receives the list of guilds whenever a gateway session starts.
    on_ready: UnboundedSender<Vec<GuildId>>,
}

impl Events {
    pub fn new(
        bot: Arc<Bot>,
        bot_id: UserId,
        manager: Arc<ShardManager>,
        on_ready: UnboundedSender<Vec<GuildId>>,
    ) -> Self {
        Self { bot, bot_id, options: framework::options(), manager, on_ready }
    }

    async fn route(&self, context: &Context, interaction: &Interaction) {
        let bot = &self.bot;
        let poise = poise::FrameworkContext {
            serenity_context: context,
            bot_id: self.bot_id,
            options: &self.options,
            user_data: bot,
            shard_manager: &self.manager,
        };
        match interaction {
            Interaction::Command(command) => framework::dispatch(poise, command, Command).await,
            Interaction::Autocomplete(key) => framework::dispatch(poise, key, Autocomplete).await,
            // poise does not route clicks or forms. They are boxed so that a command's future stays
            // small.
            Interaction::Component(click) => Box::pin(components::on_click(bot, click)).await,
            Interaction::Modal(form) => Box::pin(components::on_form(bot, form)).await,
            _ => {}
        }
    }

    async fn mend_and_route(&self, context: &Context, sent: &serde_json::Value) {
        match unparsed::mend(sent) {
            Some(interaction) => self.route(context, &interaction).await,
            None => _ = unparsed::apologise(&self.bot, sent).await,
        }
    }
}

impl Handler for Events {
    async fn handle(&self, context: &Context, event: &Event) {
        let _running = self.bot.running.token();
        match event {
            Event::Ready(session) => {
                let guilds = session.ready.guilds.iter().map(|guild| guild.id);
                _ = self.on_ready.send(guilds.collect());
            }
            Event::InteractionCreate(sent) => self.route(context, &sent.interaction).await,
            Event::Unknown(sent) if sent.kind == "INTERACTION_CREATE" => {
                Box::pin(self.mend_and_route(context, &sent.value)).await;
            }
            _ => {}
        }
    }
}

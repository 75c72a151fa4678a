//! Where the gateway's events come in, whether serenity could parse them or not.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serenity::all::{
    Context, Event, Framework, FullEvent, GuildId, RawEventHandler, ShardManager, UserId,
};
use tokio::sync::mpsc::UnboundedSender;

use super::bot::Bot;
use super::{framework, unparsed};
use crate::discord::transport::gateway::Handler;

/// Calls poise's dispatcher itself, since `poise::Framework` works only inside serenity's `Client`
/// and could not be given an interaction that had to be mended.
pub struct Events {
    bot: Arc<Bot>,
    bot_id: UserId,
    options: framework::Options,
    manager: Arc<ShardManager>,
    interactions: AtomicU64,
    /// Is sent each new session's guilds.
    on_ready: UnboundedSender<Vec<GuildId>>,
}

impl Events {
    pub fn new(
        bot: Arc<Bot>,
        bot_id: UserId,
        manager: Arc<ShardManager>,
        on_ready: UnboundedSender<Vec<GuildId>>,
    ) -> Self {
        Self {
            bot,
            bot_id,
            options: framework::options(),
            manager,
            interactions: AtomicU64::new(0),
            on_ready,
        }
    }
}

impl Handler for Events {
    fn interactions(&self) -> u64 {
        self.interactions.load(Ordering::Relaxed)
    }
}

#[serenity::async_trait]
impl Framework for Events {
    async fn dispatch(&self, context: Context, event: FullEvent) {
        if let FullEvent::Ready { data_about_bot } = &event {
            let guilds = data_about_bot.guilds.iter().map(|guild| guild.id);
            _ = self.on_ready.send(guilds.collect());
        }
        if !matches!(event, FullEvent::InteractionCreate { .. }) {
            return;
        }
        self.interactions.fetch_add(1, Ordering::Relaxed);
        let _running = self.bot.running.token();
        let framework = poise::FrameworkContext {
            serenity_context: &context,
            bot_id: self.bot_id,
            options: &self.options,
            user_data: &self.bot,
            shard_manager: &self.manager,
        };
        poise::dispatch_event(framework, event).await;
    }
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let Event::Unknown(event) = event else { return };
        if event.kind != "INTERACTION_CREATE" {
            return;
        }
        let _running = self.bot.running.token();
        match unparsed::mend(&event.value) {
            Some(interaction) => {
                let event = FullEvent::InteractionCreate { interaction };
                self.dispatch(context, event).await;
            }
            None => _ = Box::pin(unparsed::apologise(&self.bot, &event.value)).await,
        }
    }
}

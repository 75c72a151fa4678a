//! Interactions that serenity cannot parse, which it would drop without an answer.

use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};
use serenity::all::{CommandInteraction, Context, Event, RawEventHandler};

use super::framework;
use super::respond::{Exchange, Placement};
use crate::answer::Problem;
use crate::discord::Bot;
use crate::i18n::{Language, say};

const COMMAND: u64 = 2;
const COMPONENT: u64 = 3;

pub struct Rescue(pub Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Rescue {
    async fn raw_event(&self, _: Context, event: Event) {
        let Event::Unknown(event) = event else { return };
        if event.kind == "INTERACTION_CREATE" {
            Box::pin(self.0.running.track_future(rescue(&self.0, event.value))).await;
        }
    }
}

async fn rescue(bot: &Bot, mut payload: Value) -> Option<()> {
    let kind = payload["type"]
        .as_u64()
        .filter(|kind| [COMMAND, COMPONENT].contains(kind))?;
    // Discord's documentation lets a subcommand come without `options`; serenity requires them.
    if let Some(Value::Object(subcommand)) = payload.pointer_mut("/data/options/0") {
        subcommand.entry("options").or_insert(json!([]));
    }
    if let Some(interaction) = serde_json::from_value::<CommandInteraction>(payload.clone())
        .ok()
        .filter(|_| kind == COMMAND)
    {
        framework::answer(bot, &interaction).await;
        return Some(());
    }
    tracing::warn!(kind, "an interaction could not be parsed");
    let exchange = Exchange {
        bot,
        id: payload["id"].as_str()?.parse().ok()?,
        application: payload["application_id"].as_str()?.parse().ok()?,
        token: payload["token"].as_str()?,
        guild: None,
        received: Instant::now(),
        placement: Placement::New,
    };
    exchange
        .refuse_in(
            Language::of_locale(payload["locale"].as_str().unwrap_or_default()),
            Problem::fault(say!("fault")),
        )
        .await;
    Some(())
}

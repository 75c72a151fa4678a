//! The scheduler thread's life: sign in, register, stay connected, and finish what was started.

use std::sync::Arc;

use serenity::all::{BotGateway, Http, HttpBuilder};
use tokio::sync::mpsc::unbounded_channel;
use tokio_util::sync::CancellationToken;

use super::config::Config;
use super::exit_reason::ExitReason;
use super::health;
use super::register::Api;
use crate::discord::interactions::{Bot, Events};
use crate::discord::transport::gateway::{Gateway, Shards, lacking_identifies};
use crate::discord::transport::rest::Rest;
use crate::store::{self, Store};

/// A run with `DISCORD_GUILD_ID` and another state folder may have left commands in a guild. A bot
/// that is in this many guilds or fewer checks each of them.
const MAX_GUILDS_CLEARED: usize = 50;

pub async fn serve(config: &Config, stop: CancellationToken) -> Result<(), ExitReason> {
    let rest =
        Rest::new(config.api_base.clone(), config.timeouts).map_err(ExitReason::failed("start"))?;
    let (api, store) = (Api::new(&rest, &config.token), Store::new(store::dir_from_env()));
    // Everything that can fail comes before the gateway, so that a restart loop spends no identify.
    let prepare = async {
        let application = api.sign_in().await?;
        let registered = api.register(application.id, config.guild, &store).await?;
        Ok::<_, ExitReason>((application, registered, api.find_gateway().await?))
    };
    let Some((application, registered, found)) =
        stop.run_until_cancelled(prepare).await.transpose()?
    else {
        return Ok(());
    };
    let shards = shards(config, &found)?;
    let Shards { first, last, total } = shards;
    tracing::info!(first_shard = first, last_shard = last, shards = total, "connecting");
    let gateway = Arc::new(Gateway::new(found.url, shards, http(config, &rest), config.timeouts));
    let privacy_policy = application.privacy_policy_url.and_then(|url| url.parse().ok());
    let bot = Arc::new(Bot::new(store, rest.clone(), registered.ids, privacy_policy));
    let application = application.id;
    let (on_ready, mut readies) = unbounded_channel();
    let events = Events::new(bot.clone(), application.get().into(), gateway.manager(), on_ready);
    let clear_trials = async {
        while let Some(guilds) = readies.recv().await {
            if registered.is_global && guilds.len() <= MAX_GUILDS_CLEARED {
                for guild in guilds {
                    api.clear_guild(application, guild).await;
                }
            }
        }
        std::future::pending().await
    };
    let ended = tokio::select! {
        ended = gateway.clone().run(Arc::new(events), stop.clone()) => ended,
        never = health::report(&gateway, &stop) => match never {},
        never = clear_trials => never,
    };
    bot.stop().await;
    Ok(ended?)
}

fn shards(config: &Config, found: &BotGateway) -> Result<Shards, ExitReason> {
    let total = found.shards.max(1);
    let shards = config.shards.unwrap_or(Shards { first: 0, last: total - 1, total });
    if let Some(wait) = lacking_identifies(&found.session_start_limit, shards.count()) {
        let minutes = wait.as_secs().div_ceil(60);
        return Err(ExitReason::failed("connect")(format!(
            "too few of today's identifies are left; try again in {minutes} minutes"
        )));
    }
    Ok(shards)
}

/// serenity's HTTP client, which poise uses to send suggestions and the gateway to count
/// identifies.
fn http(config: &Config, rest: &Rest) -> Http {
    // With its rate limiter on, serenity ignores the proxy and leaks a bucket per interaction.
    let mut http = HttpBuilder::new(&config.token).client(rest.client()).ratelimiter_disabled(true);
    if let Some(base) = &config.api_base {
        http = http.proxy(base.as_str().trim_end_matches('/'));
    }
    http.build()
}

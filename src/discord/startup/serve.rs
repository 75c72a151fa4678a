//! The scheduler thread's life: sign in, register, stay connected, and finish what was started.

use std::sync::Arc;

use serenity::all::{ApplicationId, BotGateway, Http, HttpBuilder};
use tokio::sync::mpsc::unbounded_channel;
use tokio_util::sync::CancellationToken;

use super::config::Config;
use super::health;
use super::register::{Api, Registered};
use super::stop::Stop;
use crate::discord::interactions::{Bot, Events};
use crate::discord::transport::gateway::{Gateway, Shards, lacking_identifies};
use crate::discord::transport::rest::Rest;
use crate::store::{self, Store};

/// A trial registers in its guild only until there are global commands, so a bot that has had one
/// left behind is in few.
const MAX_GUILDS_CLEARED: usize = 50;

/// What start-up settles before the gateway.
struct Prepared {
    application: ApplicationId,
    registered: Registered,
    gateway: Arc<Gateway>,
}

pub async fn serve(config: &Config, stop: CancellationToken) -> Result<(), Stop> {
    let rest =
        Rest::new(config.api_base.clone(), config.timeouts).map_err(Stop::failed("start"))?;
    let api = Api::new(&rest, &config.token);
    let Some(prepared) = stop.run_until_cancelled(prepare(config, &rest, &api)).await else {
        return Ok(());
    };
    let Prepared {
        application,
        registered,
        gateway,
    } = prepared?;
    let store = Store::new(store::dir_from_env());
    let bot = Arc::new(Bot::new(store, rest.clone(), registered.ids));
    let (on_ready, mut readies) = unbounded_channel();
    let events = Events::new(
        bot.clone(),
        application.get().into(),
        gateway.manager(),
        on_ready,
    );
    let clear_trials = async {
        while let Some(guilds) = readies.recv().await {
            if registered.is_global && guilds.len() <= MAX_GUILDS_CLEARED {
                api.clear_guilds(application, guilds).await;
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

/// Everything that can fail comes before the gateway, so that a restart loop spends none of the
/// thousand identifies a day, past which Discord resets the token.
async fn prepare(config: &Config, rest: &Rest, api: &Api<'_>) -> Result<Prepared, Stop> {
    let application = api.sign_in().await?;
    let registered = api.register(application, config.guild).await?;
    let found = api.find_gateway().await?;
    let shards = shards(config, &found)?;
    tracing::info!(
        first_shard = shards.first,
        last_shard = shards.last,
        shards = shards.total,
        "connecting"
    );
    let gateway = Arc::new(Gateway::new(
        found.url,
        shards,
        http(config, rest),
        config.timeouts,
    ));
    Ok(Prepared {
        application,
        registered,
        gateway,
    })
}

fn shards(config: &Config, found: &BotGateway) -> Result<Shards, Stop> {
    let total = found.shards.max(1);
    let shards = config.shards.unwrap_or(Shards {
        first: 0,
        last: total - 1,
        total,
    });
    if let Some(wait) = lacking_identifies(&found.session_start_limit, shards.count()) {
        let minutes = wait.as_secs().div_ceil(60);
        return Err(Stop::failed("connect")(format!(
            "too few of today's identifies are left; try again in {minutes} minutes"
        )));
    }
    Ok(shards)
}

/// serenity's client, by which poise sends suggestions and the gateway counts identifies.
fn http(config: &Config, rest: &Rest) -> Http {
    // With its rate limiter on, serenity ignores the proxy and leaks a bucket per interaction.
    let mut http = HttpBuilder::new(&config.token)
        .client(rest.client())
        .ratelimiter_disabled(true);
    if let Some(base) = &config.api_base {
        http = http.proxy(base.as_str().trim_end_matches('/'));
    }
    http.build()
}

//! The bot: from the environment to a connected client, and back down on a signal.

mod interactions;
pub mod reply;
mod startup;
mod transport;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{Client, ClientBuilder, GatewayError, GatewayIntents, HttpBuilder};
use tokio_util::task::TaskTracker;

use self::interactions::throttle::Throttle;
use self::interactions::{framework, unparsed};
use self::startup::config::{Config, Shards};
pub use self::startup::health::check as check_health;
use self::startup::{health, logging, register};
use self::transport::rest::Rest;
use crate::store::Store;

/// Inside the 10 seconds that Docker allows by default.
const GATEWAY_GRACE: Duration = Duration::from_secs(1);
const COMMAND_GRACE: Duration = Duration::from_secs(8);

/// What every interaction shares.
struct Bot {
    store: Arc<Store>,
    rest: Rest,
    charts: Throttle,
    uploads: Throttle,
    running: TaskTracker,
}

#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error(
        "DISCORD_TOKEN is not set.\n\n\
         To run the bot, create an application at https://discord.com/developers/applications, copy the\n\
         token from its Bot page, and put it in the environment or in .env.\n\n\
         To ask from the terminal, which needs no token:\n  bossmath hits --boss-level 25\n  bossmath --help"
    )]
    NoToken,
    #[error("{name} must be {expected}")]
    BadVariable {
        name: &'static str,
        expected: &'static str,
    },
    #[error(
        "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page and copy it again."
    )]
    BadToken,
    #[error("could not {action}: {cause}")]
    Failed { action: &'static str, cause: String },
}

impl Stop {
    fn failed<E: std::fmt::Display>(action: &'static str) -> impl Fn(E) -> Self {
        move |cause| Self::Failed {
            action,
            cause: cause.to_string(),
        }
    }
}

pub fn run() -> ExitCode {
    let ran = Config::from_env().and_then(|config| {
        logging::start();
        // An answer takes microseconds, and anything slower goes to the blocking pool, so a
        // second scheduler thread would only cost hand-overs.
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(Stop::failed("start"))?;
        let served = runtime.block_on(serve(&config));
        runtime.shutdown_background();
        served
    });
    ran.map_or_else(
        |stop| {
            eprintln!("{stop}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

async fn serve(config: &Config) -> Result<(), Stop> {
    let mut signal = std::pin::pin!(stop_signal().map_err(Stop::failed("listen for signals"))?);
    let running = TaskTracker::new();
    let (mut client, shards) = tokio::select! {
        prepared = prepare(config, running.clone()) => prepared?,
        () = &mut signal => return Ok(()),
    };
    let manager = client.shard_manager.clone();
    tracing::info!(
        first_shard = shards.first,
        last_shard = shards.last,
        shards = shards.total,
        "connecting"
    );
    let ended = tokio::select! {
        // serenity reads this range's end as inclusive.
        ended = client.start_shard_range(shards.first..shards.last, shards.total) => ended,
        never = health::report(&manager, shards) => match never {},
        () = &mut signal => Ok(()),
    };
    tracing::info!(running = running.len(), "stopping");
    drop(tokio::time::timeout(GATEWAY_GRACE, manager.shutdown_all()).await);
    running.close();
    drop(tokio::time::timeout(COMMAND_GRACE, running.wait()).await);
    ended.map_err(|error| match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Stop::BadToken,
        error => Stop::failed("stay connected")(error),
    })
}

/// Everything that can fail comes before the gateway, so that a restart loop spends none of the
/// thousand identifies a day, past which Discord resets the token.
async fn prepare(config: &Config, running: TaskTracker) -> Result<(Client, Shards), Stop> {
    let rest = Rest::new(config).map_err(Stop::failed("start"))?;
    register::commands(&rest, config).await?;
    let gateway = register::gateway(&rest, config).await?;
    let total = gateway.shards.max(1);
    let shards = config.shards.unwrap_or(Shards {
        first: 0,
        last: total - 1,
        total,
    });
    if gateway.session_start_limit.remaining <= u64::from(shards.last - shards.first) {
        let minutes = gateway.session_start_limit.reset_after.div_ceil(60_000);
        return Err(Stop::failed("connect")(format!(
            "today's identifies are used up; try again in {minutes} minutes"
        )));
    }

    // With its rate limiter on, serenity ignores the proxy and leaks a bucket per interaction.
    let mut http = HttpBuilder::new(&config.token)
        .client(rest.client())
        .ratelimiter_disabled(true);
    if let Some(base) = &config.api_base {
        http = http.proxy(base.as_str().trim_end_matches('/'));
    }
    let store = Arc::new(Store::new(crate::store::dir_from_env()));
    let bot = Arc::new(Bot {
        store,
        rest,
        charts: Throttle::for_charts(),
        uploads: Throttle::for_uploads(),
        running,
    });
    let builder = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty())
        .raw_event_handler(unparsed::Rescue(bot.clone()))
        .framework(framework::new(bot));
    let client = builder.await.map_err(Stop::failed("start"))?;
    // The builder falls back to Discord's own gateway when its request fails.
    *client.ws_url.lock().await = gateway.url;
    Ok((client, shards))
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

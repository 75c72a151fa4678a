//! From the environment to a connected bot, and back down on a signal.

mod config;
mod definitions;
mod exit_reason;
mod health;
mod logging;
mod register;
mod serve;
mod signals;

use std::io::Write;
use std::process::ExitCode;

use tokio::runtime::Builder;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use self::config::Config;
use self::exit_reason::ExitReason;
pub use self::health::check as check_health;
use super::transport::gateway::CLOSE_WITHIN;

/// The stack that a main thread has, so that a command which runs in the terminal also runs here.
const STACK_BYTES: usize = 8 << 20;

pub fn run() -> ExitCode {
    let (mut log, guard) = logging::start();
    let ran = Config::from_env().and_then(supervise);
    if let Err(stop) = &ran {
        _ = log.write_all(format!("{stop}\n").as_bytes());
    }
    logging::finish(guard);
    if ran.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs the bot on its own thread. The main thread only waits for a signal, so nothing that the bot
/// does can keep it from stopping.
fn supervise(config: Config) -> Result<(), ExitReason> {
    // Together with flushing the log, this stays within the 10 seconds that Docker allows by
    // default.
    let stop_within = CLOSE_WITHIN + config.timeouts.finish + config.timeouts.acknowledge;
    let runtime = Builder::new_current_thread().enable_all().build();
    runtime.map_err(ExitReason::failed("start"))?.block_on(async {
        let signal = signals::stop_signal().map_err(ExitReason::failed("listen for signals"))?;
        let stop = CancellationToken::new();
        let served = start_scheduler(config, stop.clone()).map_err(ExitReason::failed("start"))?;
        let out_of_time = async {
            signal.await;
            stop.cancel();
            tokio::time::sleep(stop_within).await;
        };
        tokio::select! {
            served = served => served.map_err(ExitReason::failed("go on"))?,
            () = out_of_time => Ok(()),
        }
    })
}

/// An answer takes microseconds, and anything slower goes to the blocking pool, so a second
/// scheduler thread would only cost hand-overs.
fn start_scheduler(
    config: Config,
    stop: CancellationToken,
) -> std::io::Result<oneshot::Receiver<Result<(), ExitReason>>> {
    let runtime = Builder::new_current_thread().enable_all().thread_name("worker").build()?;
    let (sender, served) = oneshot::channel();
    std::thread::Builder::new().name("scheduler".to_owned()).stack_size(STACK_BYTES).spawn(
        move || {
            let served = runtime.block_on(serve::serve(&config, stop));
            runtime.shutdown_background();
            drop(sender.send(served));
        },
    )?;
    Ok(served)
}

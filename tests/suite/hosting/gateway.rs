//! A gateway that stalls, closes or throws the bot out, and a log that nobody reads.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::bot::{Bot, command, terminate};
use crate::loopback::{Discord, Frame, PATIENCE, Stall, Who, until};
use crate::terminal::{Terminal, assert_has};

const STALLS: [Stall; 3] = [Stall::Upgrade, Stall::Hello, Stall::Session];

fn is_healthy(bot: &Bot) -> bool {
    bot.terminal.run(&["health"]).status.success()
}

/// A short time-out may cost a busy machine more sessions, and what was asked in them.
async fn answers_on_session(bot: &Bot, number: usize) {
    let sessions = || bot.discord.count("IDENTIFY");
    until(|| sessions() >= number).await;
    loop {
        let (session, asked) = (sessions(), bot.send(Who::MEMBER, "hits boss_level:25", None));
        until(|| asked.has_arrived() || sessions() > session).await;
        if asked.has_arrived() {
            asked.reply().await.says(&["22.76"]);
            return until(|| is_healthy(bot)).await;
        }
    }
}

/// Each case has a bot of its own, and they wait side by side.
async fn all_at_once<T, F>(cases: impl IntoIterator<Item = T>, test: impl Fn(T) -> F)
where
    F: Future<Output = ()> + Send + 'static,
{
    let tests: tokio::task::JoinSet<()> = cases.into_iter().map(test).collect();
    tests.join_all().await;
}

#[tokio::test]
async fn a_stalled_connection_is_replaced_whether_first_or_later() {
    let first = all_at_once(STALLS, async |stall| {
        let discord = Discord::start().await;
        discord.state().stalls.push(stall);
        let bot = Bot::start_timed(discord, "handshake=500").await;
        answers_on_session(&bot, 1).await;
        until(|| bot.log().contains("the handshake went unanswered")).await;
    });
    let later = all_at_once(STALLS, async |stall| {
        let bot = Bot::start_timed(Discord::start().await, "handshake=500").await;
        answers_on_session(&bot, 1).await;
        let next = bot.discord.count("IDENTIFY") + 1;
        // For the socket that tries the address, and the one that would resume.
        bot.discord.state().stalls.extend([stall; 2]);
        bot.discord.state().broadcast(Frame::Close(4000));
        answers_on_session(&bot, next).await;
    });
    let silent = async {
        let discord = Discord::start().await;
        discord.state().heartbeat = Some(Duration::from_millis(100));
        let bot = Bot::start_timed(discord, "heartbeat=1500").await;
        let next = bot.discord.count("IDENTIFY") + 1;
        bot.discord.state().heartbeat = None;
        bot.discord.state().broadcast(Frame::Silence);
        answers_on_session(&bot, next).await;
    };
    tokio::join!(first, later, silent);
}

#[tokio::test]
async fn a_close_that_ends_the_session_is_followed_by_a_new_one() {
    let closes = [4003, 4007, 4009].map(Frame::Close);
    all_at_once(closes.into_iter().chain([Frame::BareClose]), async |close| {
        let bot = Bot::start().await;
        bot.discord.state().broadcast(close);
        answers_on_session(&bot, 2).await;
    })
    .await;
}

#[tokio::test]
async fn a_close_that_forbids_reconnecting_exits_with_its_cause() {
    let causes = [
        (4004, "refused DISCORD_TOKEN"),
        (4010, "Check SHARDS"),
        (4011, "more shards"),
        (4012, "API version"),
        (4013, "intents invalid"),
        (4014, "disallowed the intents"),
    ];
    all_at_once(causes, async |(code, cause)| {
        let mut bot = Bot::start().await;
        bot.discord.state().broadcast(Frame::Close(code));
        let exit = tokio::time::timeout(PATIENCE, bot.process.wait()).await;
        assert_eq!(exit.unwrap().unwrap().code(), Some(1));
        assert_has(bot.log(), &[cause]);
        assert_eq!(bot.discord.count("IDENTIFY"), 1);
    })
    .await;
}

#[tokio::test]
async fn refused_identifies_are_further_and_further_apart() {
    let discord = Discord::start().await;
    discord.state().refuses_identifies = Some(4003);
    let mut bot = Bot::start_timed(discord, "identify=50").await;
    let started = Instant::now();
    until(|| bot.discord.count("IDENTIFY") >= 6).await;
    // The gaps are 50, 100, 200, 400 and 800 ms, where even ones would come to 250.
    assert!(started.elapsed() >= Duration::from_millis(800));
    assert!(terminate(&mut bot.process).await.success());
}

#[tokio::test]
async fn the_last_identifies_of_the_day_are_never_spent() {
    let bot = Bot::start().await;
    // Other processes have left only the reserve.
    bot.discord.state().identifies_spent = 980;
    bot.discord.state().broadcast(Frame::Close(4009));
    until(|| bot.log().matches("no spare identify").count() >= 3).await;
    assert_eq!(bot.discord.count("IDENTIFY"), 1);
    bot.discord.state().identifies_spent = 0;
    answers_on_session(&bot, 2).await;
}

#[tokio::test]
async fn a_session_that_is_closed_again_and_again_stops_resuming() {
    let bot = Bot::start().await;
    for resumes in 1..=12 {
        bot.discord.state().broadcast(Frame::Close(4000));
        until(|| bot.discord.count("RESUME") == resumes).await;
    }
    bot.discord.state().broadcast(Frame::Close(4000));
    answers_on_session(&bot, 2).await;
}

#[tokio::test]
async fn a_stop_closes_the_session() {
    let mut bot = Bot::start().await;
    until(|| is_healthy(&bot)).await;
    assert!(terminate(&mut bot.process).await.success());
    until(|| bot.discord.count("CLOSE 1000") == 1).await;
}

#[tokio::test]
async fn a_log_that_nobody_reads_stops_neither_answers_nor_health_nor_a_signal() {
    let (discord, terminal) = (Discord::start().await, Terminal::new());
    let process = discord.spawn(command(&discord, &terminal).stderr(Stdio::piped())).await;
    let mut bot = Bot { discord, terminal, process };
    // Lines of over 100 bytes, into a pipe of 64 KiB.
    for _ in 0..800 {
        bot.ask(Who::MEMBER, "retired").await.refuses(&["no command"]);
    }
    until(|| is_healthy(&bot)).await;
    assert!(terminate(&mut bot.process).await.success());
    assert!(!is_healthy(&bot));
}

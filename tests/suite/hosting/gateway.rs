//! A gateway that stalls, closes or throws the bot out, and a log that nobody reads.

use std::process::Stdio;
use std::time::Instant;

use crate::bot::{Bot, command, terminate};
use crate::loopback::{Discord, Frame, PATIENCE, Stall, Who, until};
use crate::terminal::{Terminal, assert_has};

const STALLS: [Stall; 3] = [Stall::Upgrade, Stall::Hello, Stall::Session];

fn is_healthy(bot: &Bot) -> bool {
    bot.terminal.run(&["health"]).status.success()
}

async fn answers_on_its_second_session(bot: &Bot) {
    until(|| bot.discord.count("IDENTIFY") == 2).await;
    bot.ask(Who::MEMBER, "hits boss_level:25")
        .await
        .says(&["23.33"]);
    until(|| is_healthy(bot)).await;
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
async fn a_stalled_connection_is_unhealthy_and_replaced_whether_first_or_later() {
    let first = all_at_once(STALLS, async |stall| {
        let discord = Discord::start().await;
        discord.state().stalls.push(stall);
        let bot = Bot::start_on(discord, &[]).await;
        bot.ask(Who::MEMBER, "hits boss_level:25")
            .await
            .says(&["23.33"]);
        until(|| bot.log().contains("the handshake went unanswered")).await;
    });
    let later = all_at_once(STALLS, async |stall| {
        let bot = Bot::start().await;
        until(|| is_healthy(&bot)).await;
        bot.discord.state().stalls.push(stall);
        bot.discord.state().broadcast(Frame::Close(4000));
        until(|| !is_healthy(&bot)).await;
        assert_eq!(bot.discord.count("IDENTIFY"), 1);
        answers_on_its_second_session(&bot).await;
    });
    let silent = async {
        let discord = Discord::start().await;
        discord.state().heartbeat = Some(std::time::Duration::from_secs(2));
        let bot = Bot::start_on(discord, &[]).await;
        bot.discord.state().broadcast(Frame::Silence);
        answers_on_its_second_session(&bot).await;
    };
    tokio::join!(first, later, silent);
}

#[tokio::test]
async fn a_close_that_ends_the_session_is_followed_by_a_new_one() {
    let closes = [4003, 4007, 4009].map(Frame::Close);
    all_at_once(
        closes.into_iter().chain([Frame::BareClose]),
        async |close| {
            let bot = Bot::start().await;
            bot.discord.state().broadcast(close);
            answers_on_its_second_session(&bot).await;
        },
    )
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
    let started = Instant::now();
    let mut bot = Bot::start_on(discord, &[]).await;
    let waits = || -> Vec<u64> {
        let log = bot.log();
        let waits = log.lines().filter_map(|line| line.split_once("wait_s="));
        waits.map(|(_, seconds)| seconds.parse().unwrap()).collect()
    };
    until(|| waits().len() == 2).await;
    // Five seconds, and then ten.
    assert!(started.elapsed().as_secs() >= 5 && waits()[1] > 5);
    assert_eq!(bot.discord.count("IDENTIFY"), 2);
    assert!(terminate(&mut bot.process).await.success());
}

#[tokio::test]
async fn a_session_that_is_closed_again_and_again_stops_resuming() {
    let bot = Bot::start().await;
    for resumes in 1..=12 {
        bot.discord.state().broadcast(Frame::Close(4000));
        until(|| bot.discord.count("RESUME") == resumes).await;
    }
    bot.discord.state().broadcast(Frame::Close(4000));
    answers_on_its_second_session(&bot).await;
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
    let process = discord
        .spawn(command(&discord, &terminal).stderr(Stdio::piped()))
        .await;
    let mut bot = Bot {
        discord,
        terminal,
        process,
    };
    // Lines of over 100 bytes, into a pipe of 64 KiB.
    for _ in 0..800 {
        bot.ask(Who::MEMBER, "retired")
            .await
            .refuses(&["no command"]);
    }
    until(|| is_healthy(&bot)).await;
    assert!(terminate(&mut bot.process).await.success());
    assert!(!is_healthy(&bot));
}

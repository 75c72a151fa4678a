//! A bad network, a bad start, a signal and a flood.

use std::time::Duration;

use crate::bot::{Bot, command, terminate};
use crate::loopback::{Discord, Frame, GUILD, PATIENCE, Who, until};
use crate::terminal::{Terminal, assert_has};

const BOSS: &[u8] = b"level: 25\nhealthMultiplier: 2";

fn opcode(json: &str) -> Frame {
    Frame::Text(json.to_owned())
}

#[tokio::test]
async fn a_dropped_gateway_resumes_and_answers_what_it_missed() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "help").await;
    for (resumes, fault) in (1..).zip([
        Frame::Cut,
        Frame::Close(4000),
        opcode(r#"{"op":7,"d":null}"#),
        opcode(r#"{"op":9,"d":true}"#),
    ]) {
        bot.discord.state().broadcast(fault);
        bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&["22.76"]);
        until(|| bot.discord.count("RESUME") == resumes).await;
    }
    assert_eq!(bot.discord.count("IDENTIFY"), 1);
    assert_eq!(bot.discord.count("GET /gateway"), 1);
}

#[tokio::test]
async fn a_resume_outlasts_refused_connections() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "help").await;
    for fault in [Frame::Close(4000), Frame::Cut] {
        bot.discord.fail("/resume", 502, 5);
        bot.discord.state().broadcast(fault);
        bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&[]);
    }
    assert_eq!(["RESUME", "IDENTIFY"].map(|it| bot.discord.count(it)), [2, 1]);
}

#[tokio::test]
async fn an_invalid_session_identifies_again_without_registering_again() {
    let bot = Bot::start().await;
    bot.discord.state().broadcast(opcode(r#"{"op":9,"d":false}"#));
    until(|| bot.discord.count("IDENTIFY") == 2).await;
    bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&["22.76"]);
    assert_eq!(bot.discord.count("PUT"), 1);
}

#[tokio::test]
async fn a_429_or_5xx_is_retried_and_other_refusals_are_not() {
    let bot = Bot::start().await;
    for status in [429, 500, 503] {
        bot.discord.fail("/callback", status, 2);
        bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&["22.76"]);
        bot.discord.fail("/messages/@original", status, 2);
        bot.upload(Who::MEMBER, "audit", "a.yml", BOSS).await.says(&["1 boss"]);
    }
    let before = bot.discord.count("POST");
    bot.discord.fail("/callback", 404, 1);
    drop(bot.send(Who::MEMBER, "help", None));
    until(|| bot.log().contains("reply not delivered")).await;
    assert_eq!(bot.discord.count("POST"), before + 1);
}

#[tokio::test]
async fn retries_end_when_the_interaction_has_expired() {
    let bot = Bot::start_timed(Discord::start().await, "acknowledge=200").await;
    bot.discord.fail("/callback", 502, usize::MAX);
    let pending = bot.send(Who::MEMBER, "help", None);
    until(|| bot.log().contains("reply not delivered")).await;
    assert!(!pending.has_arrived() && !bot.log().contains("interaction-"));
}

#[tokio::test]
async fn a_download_that_hangs_times_out() {
    let bot = Bot::start_timed(Discord::start().await, "download=100").await;
    bot.discord.state().holds_downloads = true;
    bot.upload(Who::STAFF, "boss import", "a.yml", BOSS)
        .await
        .refuses(&["timed out", "Nothing changed"]);
}

#[tokio::test]
async fn a_bad_start_exits_with_its_cause_and_never_identifies() {
    let plain: fn(&Discord) = |_| {};
    for (env, prepare, cause) in [
        (("DISCORD_TOKEN", "wrong"), plain, "refused DISCORD_TOKEN"),
        (("SHARDS", "2-1/4"), plain, "FIRST-LAST/TOTAL"),
        (
            ("SHARDS", ""),
            |discord| discord.fail("/commands", 400, 1),
            "could not register the commands",
        ),
        (
            ("DISCORD_GUILD_ID", "77"),
            |discord| discord.fail("/guilds/77/commands", 403, 1),
            "&scope=applications.commands&guild_id=77",
        ),
        (
            ("SHARDS", ""),
            |discord| discord.fail("/gateway/bot", 500, usize::MAX),
            "could not find the gateway",
        ),
        (
            ("SHARDS", ""),
            |discord| {
                discord.state().identifies_spent = 980;
                discord.state().identifies_reset_in = Duration::from_secs(3600);
            },
            "60 minutes",
        ),
    ] {
        let (discord, terminal) = (Discord::start().await, Terminal::new());
        prepare(&discord);
        let status =
            tokio::time::timeout(PATIENCE, command(&discord, &terminal).env(env.0, env.1).status())
                .await
                .unwrap()
                .unwrap();
        assert_eq!((status.code(), discord.count("IDENTIFY")), (Some(1), 0));
        assert_has(String::from_utf8(terminal.read("log")).unwrap(), &[cause]);
    }
}

#[tokio::test]
async fn the_install_link_is_logged_at_every_start() {
    let mut bot = Bot::start().await;
    bot.restart().await;
    until(|| bot.log().matches("/oauth2/authorize?client_id=").count() == 2).await;
}

#[tokio::test]
async fn sigterm_finishes_running_commands() {
    let mut bot = Bot::start_deferring().await;
    bot.discord.state().holds_downloads = true;
    let mut import = bot.send(Who::STAFF, "boss import", Some(bot.discord.host("a.yml", BOSS)));
    assert_eq!(import.next().await.kind, Some(5));
    let let_through = async {
        until(|| bot.discord.count("CLOSE") == 1).await;
        bot.discord.state().holds_downloads = false;
    };
    let (status, ()) = tokio::join!(terminate(&mut bot.process), let_through);
    assert_eq!(status.code(), Some(0));
    assert_eq!(import.next().await.data["embeds"][0]["title"], "Boss a saved");
}

#[tokio::test]
async fn sigterm_exits_0_while_starting_or_unconnected() {
    for stuck_at in ["PUT", "GET /gateway"] {
        let (discord, terminal) = (Discord::start().await, Terminal::new());
        discord.state().gateway_down = true;
        discord.fail("/commands", 429, if stuck_at == "PUT" { usize::MAX } else { 0 });
        let mut process = command(&discord, &terminal).spawn().unwrap();
        until(|| discord.count(stuck_at) > 0).await;
        assert_eq!(terminate(&mut process).await.code(), Some(0));
    }
}

#[tokio::test]
async fn the_health_check_follows_the_gateway() {
    let mut bot = Bot::start().await;
    let healthy = |terminal: &Terminal| terminal.run(&["health"]).status.success();
    until(|| healthy(&bot.terminal)).await;
    bot.discord.state().gateway_down = true;
    bot.discord.state().broadcast(Frame::Cut);
    until(|| !healthy(&bot.terminal)).await;
    bot.discord.state().gateway_down = false;
    until(|| healthy(&bot.terminal)).await;
    terminate(&mut bot.process).await;
    assert!(!healthy(&bot.terminal));
}

#[tokio::test]
async fn a_flood_of_uploads_is_told_to_slow_down_while_others_are_answered() {
    let bot = Bot::start_deferring().await;
    bot.discord.state().holds_downloads = true;
    let mut flood: Vec<_> = (0..30)
        .map(|user| {
            bot.send(
                Who { user: 100 + user % 3, ..Who::MEMBER },
                "audit",
                Some(bot.discord.host("a.yml", BOSS)),
            )
        })
        .collect();
    let mut refused = 0;
    for pending in &mut flood {
        let first = pending.next().await;
        refused +=
            usize::from(first.data["flags"] == 64 && first.data.to_string().contains("Slow down"));
    }
    assert_eq!(refused, 25);
    until(|| bot.discord.count("GET /attachments") == 1).await;
    bot.discord.state().holds_downloads = false;
    bot.ask(Who::OTHER, "hits boss_level:25").await.says(&["22.76"]);
    bot.upload(Who::OTHER.in_guild(GUILD + 1), "audit", "a.yml", BOSS).await.says(&["1 boss"]);
}

#[tokio::test]
async fn a_flood_of_exports_is_told_to_slow_down_while_another_manager_gets_theirs() {
    let bot = Bot::start().await;
    let export = |who| bot.send(who, "settings export", None);
    let flood: Vec<_> = (0..60).map(|_| export(Who::STAFF)).collect();
    assert!(!export(Who { user: 99, ..Who::STAFF }).reply().await.files.is_empty());
    let mut refused = 0;
    for pending in flood {
        refused += usize::from(pending.reply().await.text().contains("Slow down"));
    }
    assert!(refused >= 30, "{refused}");
}

//! One member or guild that asks for too much holds up only itself.

use serde_json::json;

use crate::bot::{Bot, Pending};
use crate::loopback::{GUILD, Who, until};

const ELSEWHERE: Who = Who { user: 44, guild: Some(GUILD + 1), ..Who::STAFF };

/// Gives those that were deferred. The rest must have been told to slow down.
async fn queued(flood: Vec<Pending>) -> Vec<Pending> {
    let mut queued = Vec::new();
    for mut pending in flood {
        let first = pending.next().await;
        if first.kind == Some(5) {
            queued.push(pending);
        } else {
            assert!(first.data["flags"] == 64 && first.data.to_string().contains("Slow down"));
        }
    }
    queued
}

fn large_file() -> String {
    let member = |id| format!("  {id}: {{name: player{id}, loadouts: {{kit: {{level: 28}}}}}}\n");
    "version: 1\nmembers:\n".to_owned() + &(1000..2000).map(member).collect::<String>()
}

#[tokio::test]
async fn a_cold_file_is_read_once_for_all_who_wait() {
    let bot = Bot::start_with(&[("RUST_LOG", "bossmath=debug")]).await;
    bot.terminal.write(&format!("state/guild-{GUILD}.yml"), large_file());
    let type_name = || bot.send(Who::MEMBER, "hits loadout:player1234…", None);
    let keystrokes: Vec<_> = (0..10).map(|_| type_name()).collect();
    for keystroke in keystrokes {
        assert_eq!(keystroke.reply().await.callback, 8);
    }
    bot.ask(Who::MEMBER, "loadout save name:mine").await;
    bot.ask(Who::MEMBER, "hits boss_level:25 loadout:player1234/kit").await.says(&[]);
    assert_eq!(type_name().reply().await.data["choices"][0]["value"], "1234/kit");
    until(|| bot.log().contains("command=\"hits\"")).await;
    assert_eq!(bot.log().matches("parsing a state file").count(), 1);
}

#[tokio::test]
async fn saves_queue_up_to_a_members_limit_and_hold_up_no_other_guild() {
    let bot = Bot::start_deferring().await;
    let lock = bot.hold_saves().await;
    let save = |who, number| bot.send(who, &format!("loadout save name:n{number}"), None);
    let flood = queued((0..50).map(|number| save(Who::MEMBER, number)).collect()).await;
    assert_eq!(flood.len(), 32);
    let others = queued(vec![save(Who::OTHER, 0)]).await;
    save(ELSEWHERE, 0).reply().await.says(&[]);
    drop(lock);
    for mut pending in flood.into_iter().chain(others) {
        assert!(pending.next().await.data["embeds"][0]["title"].is_string());
    }
    let listed = bot.terminal.ok(&format!("loadout list --guild {GUILD}"));
    assert_eq!(listed["rows"].as_array().unwrap().len(), 33);
}

#[tokio::test]
async fn even_simulations_without_luck_are_limited_and_leave_the_scheduler_to_others() {
    let bot = Bot::start().await;
    // Swings that charge while the window holds them back have no closed formula.
    let simulate = |_| bot.send(Who::MEMBER, "hits boss:boss boss_level:35 ticks:5", None);
    let flood: Vec<_> = (0..100).map(simulate).collect();
    bot.ask(ELSEWHERE, "hits boss_level:25").await.says(&["22.76"]);
    let (mut answered, mut refused) = (0, 0);
    for pending in flood {
        let reply = pending.reply().await;
        if reply.is_answer() {
            answered += 1;
        } else {
            reply.refuses(&["Slow down"]);
            refused += 1;
        }
    }
    assert!(answered >= 20 && refused > 0, "{answered}, {refused}");
}

#[tokio::test]
async fn downloads_wait_until_there_is_memory_for_them() {
    let bot = Bot::start_deferring().await;
    bot.discord.state().holds_downloads = true;
    let upload = |number: u64| {
        let mut file = bot.discord.host("a.yml", b"level: 5");
        file["size"] = json!(25 << 20);
        let who = Who { user: 100 + number, ..Who::MEMBER.in_guild(GUILD + number) };
        bot.send(who, "audit", Some(file))
    };
    assert_eq!(queued((0..6).map(upload).collect()).await.len(), 6);
    until(|| bot.discord.count("GET /attachments") >= 2).await;
    // A third of 25 MiB would pass the 60 allowed.
    assert_eq!(bot.discord.count("GET /attachments"), 2);
    bot.ask(ELSEWHERE, "boss save name:king").await.says(&[]);
}

//! Replies that Discord refuses, payloads that serenity cannot parse, and the application's set-up.

use serde_json::{Value, json};
use tokio::sync::mpsc::unbounded_channel;

use crate::bot::{Bot, Pending, Reply, command, terminate};
use crate::loopback::{Discord, GUILD, Who, until};
use crate::terminal::assert_has;

#[tokio::test]
async fn a_refused_reply_is_followed_by_plain_text_and_its_errors_are_logged() {
    let bot = Bot::start().await;
    let asked = bot.ask(Who::MEMBER, "hits boss_level:25").await;
    for (status, who, notice) in
        [(400, Who::MEMBER, "Discord refused"), (403, Who::MEMBER.french(), "Discord a refusé")]
    {
        bot.discord.fail("/callback", status, 1);
        let command = bot.ask(who, "hits boss_level:25").await;
        bot.discord.fail("/callback", status, 1);
        let click = bot.click(who, &asked, "Explain").await;
        bot.discord.fail("/messages/@original", status, 1);
        let deferred = bot.upload(who, "audit", "a.yml", b"level: 5").await;
        assert!(command.private && click.private && !click.is_update());
        for reply in [command, click, deferred] {
            assert_has(reply.data["content"].as_str().unwrap(), &[notice]);
        }
    }
    until(|| bot.log().contains("embeds.0.title: PLANNED_ERROR")).await;
    assert!(!bot.log().contains("Quoted text"));
}

/// With a field that serenity insists on, and Discord may send as null.
async fn send_odd(bot: &Bot, who: Who, kind: u64, data: Value, message: Option<Value>) -> Reply {
    let mut payload = bot.discord.payload(kind, data, message, &who);
    let user = if who.guild.is_some() { "/member/user" } else { "/user" };
    payload.pointer_mut(user).unwrap()["avatar_decoration_data"] =
        json!({"asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null});
    let (sender, deliveries) = unbounded_channel();
    bot.discord.dispatch(sender, &payload, &who);
    Pending(deliveries).reply().await
}

#[tokio::test]
async fn every_kind_of_interaction_that_serenity_cannot_parse_gets_its_real_answer() {
    let bot = Bot::start().await;
    let ask = async |who, kind, question: &str, file| {
        send_odd(&bot, who, kind, bot.discord.slash_data(question, file), None).await
    };
    let direct = Who { guild: None, ..Who::MEMBER };
    ask(direct.french(), 2, "hits boss_level:25", None).await.says(&["22,76"]);
    ask(Who::MEMBER, 2, "settings reset", None).await.refuses(&["Manage Server"]);
    let file = bot.discord.host("king.yml", b"level: 25");
    ask(Who::STAFF, 2, "boss import", Some(file)).await.says(&["king"]);
    let typing = ask(Who::MEMBER, 4, "hits boss:kin…", None).await;
    assert_eq!(typing.data["choices"][0]["value"], "king");

    let asked = ask(Who::MEMBER, 2, "hits boss_level:25", None).await;
    let (data, mut message) = (asked.click_data("Explain"), bot.message(&asked));
    message["timestamp"] = json!("Secret");
    let clicked = send_odd(&bot, Who::MEMBER, 3, data, Some(message)).await;
    assert!(clicked.says(&["22.76"]).is_update());

    let input = json!({"type": 4, "custom_id": "level", "value": "Secret"});
    let form = json!({"custom_id": "retired", "components": [{"type": 1, "components": [input]}]});
    send_odd(&bot, Who::MEMBER, 5, form, None).await.refuses(&["no longer works"]);
    until(|| bot.log().matches("could not be parsed").count() == 7).await;
    assert_has(bot.log(), &["invalid type: null"]);
    assert!(!bot.log().contains("Secret"));
}

#[tokio::test]
async fn what_is_past_mending_gets_an_apology_or_no_suggestions() {
    let bot = Bot::start().await;
    let send = |kind, options| {
        let data = json!({"id": "7", "name": "settings", "type": 1, "options": options});
        Pending(bot.discord.interact(kind, data, None, &Who::MEMBER)).reply()
    };
    // Discord's documentation makes a subcommand's `options` optional.
    send(2, json!([{"name": "show", "type": 1}])).await.says(&["settings are at their defaults"]);
    send(2, json!("Secret")).await.refuses(&["went wrong"]);
    assert_eq!(send(4, json!("Secret")).await.data["choices"], json!([]));
    let retired = json!([{"name": "retired", "type": 3, "value": "", "focused": true}]);
    assert_eq!(send(4, retired).await.data["choices"], json!([]));
    until(|| bot.log().matches("could not be parsed").count() == 3).await;
    assert!(!bot.log().contains("Secret"));
}

#[tokio::test]
async fn start_up_names_an_interactions_endpoint_and_has_discords_form_of_user_agent() {
    let discord = Discord::start().await;
    discord.state().endpoint_url = Some("https://bot.example.test/interactions");
    let bot = Bot::start_on(discord, &[]).await;
    until(|| bot.log().contains("Interactions Endpoint URL")).await;
    bot.ask(Who::MEMBER, "help").await;
    let agent = bot.discord.state().user_agent.clone();
    let (url, version) = agent.strip_prefix("DiscordBot (").unwrap().split_once(", ").unwrap();
    assert!(url.starts_with("https://") && version.ends_with(')'), "{agent}");
}

#[tokio::test]
async fn a_trial_in_one_guild_never_leaves_the_commands_listed_twice() {
    // It is found in the state folder or, failing that, among the bot's guilds.
    for is_remembered in [true, false] {
        end_a_trial(is_remembered).await;
    }
}

async fn end_a_trial(is_remembered: bool) {
    let (guild, discord) = (GUILD.to_string(), Discord::start().await);
    discord.state().is_in_no_guild = is_remembered;
    let mut bot = Bot::start_on(discord.clone(), &[("DISCORD_GUILD_ID", &guild)]).await;
    if !is_remembered {
        std::fs::remove_dir_all(bot.terminal.state()).unwrap();
    }
    let listed = || {
        let has = |scope| discord.state().listed.get(&scope).is_some_and(|list| !list.is_empty());
        (has(None), has(Some(GUILD)))
    };
    assert_eq!(listed(), (false, true));
    bot.restart().await;
    until(|| listed() == (true, false)).await;

    terminate(&mut bot.process).await;
    let mut trial = command(&discord, &bot.terminal);
    bot.process = discord.spawn(trial.env("DISCORD_GUILD_ID", guild)).await;
    assert_eq!(listed(), (true, false));
    until(|| bot.log().contains("DISCORD_GUILD_ID is ignored")).await;
}

//! Every command through Discord: registration, both languages, and who may do what.

use std::collections::BTreeSet;

use serde_json::json;

use crate::bot::{Bot, Reply};
use crate::loopback::{GUILD, Who};
use crate::staff::zip;

const BOSS_FILE: &[u8] = b"level: 30\nhealthMultiplier: 7\n";

/// Help has no example of it, since none is safe to paste.
const ERASE: &str = "privacy erase confirm:true";
/// The only commands whose replies may be private unasked.
const PERSONAL: [&str; 7] =
    ["privacy", "import", "export", "audit", "settings place", SYNC, "loadout edit"];
const SYNC: &str = "settings sync";
const UPLOADS: [(&str, &str, &[u8]); 3] = [
    ("audit", "a.yml", BOSS_FILE),
    ("boss import", "a.yml", BOSS_FILE),
    ("settings import", "skills.yml", b"skillSystemEnabled: true"),
];

fn registered(bot: &Bot) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for command in &bot.discord.state().commands {
        let name = command["name"].as_str().unwrap();
        let options = command["options"].as_array().unwrap();
        for option in options {
            names.insert(if option["type"] == 1 {
                format!("{name} {}", option["name"].as_str().unwrap())
            } else {
                name.to_owned()
            });
        }
    }
    names
}

async fn examples_from_help(bot: &Bot, who: Who) -> Vec<String> {
    let (commands, mut examples) = (bot.discord.state().commands.clone(), Vec::new());
    for name in commands.iter().filter_map(|command| command["name"].as_str()) {
        let help = bot.ask(who, &format!("help command:{name}")).await.text();
        let quoted = help.split('`').skip(1).step_by(2);
        let calls = quoted.filter_map(|part| part.strip_prefix('/'));
        examples.extend(calls.filter(|call| call.contains(':')).map(str::to_owned));
    }
    examples
}

/// Gives each reply, as text.
async fn ask_every_command(bot: &Bot, who: Who) -> Vec<String> {
    let mut questions = examples_from_help(bot, who).await;
    questions.push(ERASE.to_owned());
    for name in registered(bot) {
        let has_example = questions.iter().any(|it| it.starts_with(&format!("{name} ")));
        let is_upload = name == SYNC || UPLOADS.iter().any(|(command, ..)| *command == name);
        if !has_example && !is_upload {
            questions.push(name);
        }
    }
    let mut replies = Vec::new();
    // The example of `/settings place` needs a place of this name.
    let rat = b"level: 5\nisRegionalBoss: true\nspawnLocations: ['sewers,1,2,3,0,0']";
    bot.upload(who, "boss import", "rat.yml", rat).await.says(&[]);
    for question in &questions {
        replies.push((question.as_str(), bot.ask(who, question).await));
    }
    for (question, name, bytes) in UPLOADS {
        replies.push((question, bot.upload(who, question, name, bytes).await));
    }
    let folder = zip([
        ("custombosses/a.yml", BOSS_FILE),
        ("MobCombatSettings.yml", b"normalizeRegionalBosses: true"),
    ]);
    replies.push((SYNC, bot.upload(who, "settings sync confirm:true", "a.zip", &folder).await));
    for (question, reply) in &replies {
        let is_form = reply.callback == 9;
        assert!(is_form || reply.is_answer(), "{question}: {}", reply.text());
        let is_personal = PERSONAL.iter().any(|part| question.contains(part));
        assert!(!reply.private || is_personal, "{question}");
    }
    let text =
        |reply: &Reply| reply.data["title"].as_str().map_or_else(|| reply.text(), str::to_owned);
    replies.iter().map(|(_, reply)| text(reply)).collect()
}

#[tokio::test]
async fn every_command_answers_in_both_languages_with_the_examples_from_help() {
    let bot = Bot::start().await;
    let english = ask_every_command(&bot, Who::STAFF).await;
    let french = ask_every_command(&bot, Who::STAFF.french()).await;
    for (english, french) in english.iter().zip(&french) {
        assert_ne!(english, french);
    }
}

#[tokio::test]
async fn commands_are_registered_once_for_every_context_before_connecting() {
    let bot = Bot::start().await;
    let state = bot.discord.state();
    let position =
        |prefix: &str| state.log.iter().position(|entry| entry.starts_with(prefix)).unwrap();
    assert!(position("PUT") < position("IDENTIFY [0, 1] intents 0"));
    assert_eq!(state.log.iter().filter(|entry| entry.starts_with("PUT")).count(), 1);
    for command in &state.commands {
        assert_eq!(
            (&command["integration_types"], &command["contexts"]),
            (&json!([0, 1]), &json!([0, 1, 2]))
        );
        assert!(command["description_localizations"]["fr"].is_string());
    }
}

#[tokio::test]
async fn bad_input_gets_a_private_reply() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "hits boss_level:9999").await.refuses(&["boss_level", "9999", "1 to 500"]);
    bot.ask(Who::MEMBER.french(), "hits boss_level:5 more:n'importe quoi")
        .await
        .refuses(&["nom:valeur"]);
    bot.ask(Who::MEMBER, "enrage timer:5m").await.refuses(&["health"]);
    bot.ask(Who::MEMBER, "retired").await.refuses(&["no command"]);
    bot.ask(Who::MEMBER, "settings retired").await.refuses(&["no command"]);
    // In Discord, `file` is never a path on the host.
    bot.terminal.write("a.yml", BOSS_FILE);
    bot.ask(Who::MEMBER, "audit more:file:a.yml").await.refuses(&["file"]);
}

#[tokio::test]
async fn settings_need_manage_server_belong_to_one_guild_and_outlive_a_restart() {
    let mut bot = Bot::start().await;
    for change in [
        "settings set normalized_to_boss:2",
        "settings reset",
        "boss save name:king",
        "boss delete name:king",
    ] {
        bot.ask(Who::MEMBER, change).await.refuses(&["Manage Server"]);
    }
    bot.upload(Who::MEMBER, "boss import", "a.yml", BOSS_FILE).await.refuses(&["Manage Server"]);
    bot.ask(Who::STAFF, "settings set normalized_to_boss:2 crit_cap:50")
        .await
        .says(&["2 settings changed"]);
    bot.restart().await;
    bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&["45.53"]);
    bot.ask(Who::MEMBER, "hits boss_level:25 normalized_to_boss:1").await.says(&["22.76"]);
    bot.ask(Who::MEMBER.in_guild(GUILD + 1), "hits boss_level:25").await.says(&["22.76"]);
    bot.ask(Who::STAFF, "settings reset only:normalized_to_boss")
        .await
        .says(&["1 setting changed"]);
    bot.ask(Who::MEMBER, "settings show").await.says(&["1 set", "50%"]);
}

#[tokio::test]
async fn a_server_may_set_the_language_and_private_replies() {
    let bot = Bot::start().await;
    assert!(bot.ask(Who::MEMBER, "mace height:5 private:true").await.private);
    bot.ask(Who::STAFF, "settings set language:fr private_replies:true").await;
    assert!(bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&["22,76"]).private);
    assert!(
        !bot.ask(Who::MEMBER, "hits boss_level:25 private:false language:en")
            .await
            .says(&["22.76"])
            .private
    );
    bot.ask(Who::MEMBER, "hits boss_level:0").await.refuses(&["nombre entier"]);
}

#[tokio::test]
async fn a_user_has_one_file_for_direct_messages_and_servers_without_the_app() {
    let bot = Bot::start().await;
    let (direct, visiting) =
        (Who { guild: None, ..Who::MEMBER }, Who { user_installed: true, ..Who::MEMBER });
    bot.ask(direct, "settings set normalized_to_boss:2").await.says(&[]);
    bot.ask(visiting, "hits boss_level:25").await.says(&["45.53"]);
    bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&["22.76"]);
    bot.ask(Who { guild: None, ..Who::OTHER }, "hits boss_level:25").await.says(&["22.76"]);
}

#[tokio::test]
async fn logs_hold_the_command_guild_and_duration_but_no_token_or_text() {
    let mut bot = Bot::start_with(&[("RUST_LOG", "trace"), ("LOG_FORMAT", "json")]).await;
    bot.ask(Who::MEMBER, "loadout save name:SecretPlan").await.says(&[]);
    bot.ask(Who::MEMBER, "hits boss:SecretBoss").await.refuses(&[]);
    assert!(crate::bot::terminate(&mut bot.process).await.success());
    let log = bot.log();
    assert!(
        ["Secret", "not-a-real-token", "interaction-"].iter().all(|secret| !log.contains(secret)),
        "{log}"
    );
    let mut lines =
        log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    assert!(lines.any(|line| line["command"] == "loadout save"
        && line["guild"] == GUILD
        && line["duration_us"].is_u64()));
}

//! `/help`, from its questions down to one option.

use super::pick;
use crate::bot::Bot;
use crate::loopback::Who;
use crate::terminal::{Terminal, assert_has, text};

#[tokio::test]
async fn every_question_gets_a_private_answer_with_or_without_a_loadout() {
    let bot = Bot::start().await;
    bot.ask(Who::OTHER, "loadout save name:main default:true level:28 weapon:axe").await;
    for who in [Who::MEMBER, Who::OTHER.french()] {
        let help = bot.ask(who, "help").await;
        assert!(help.content().contains("Discord"), "no word on turning embeds on");
        assert!(help.components().count() + help.data.to_string().matches("</").count() <= 10);
        let buttons: Vec<_> = help.components().flat_map(|it| it["label"].as_str()).collect();
        assert_eq!(buttons.len(), 1 + 5);
        for question in buttons {
            let answer = bot.click(who, &help, question).await.says(&[]);
            assert!(answer.private, "{question}");
        }
    }
}

#[tokio::test]
async fn a_manager_is_shown_the_first_step_until_the_server_has_something_saved() {
    let bot = Bot::start().await;
    let offers_sync = async |who| bot.ask(who, "help").await.content().contains("settings sync");
    assert!(offers_sync(Who::STAFF).await && !offers_sync(Who::MEMBER).await);
    bot.ask(Who::STAFF, "boss save name:king boss_level:30").await;
    assert!(!offers_sync(Who::STAFF).await);
}

#[test]
fn an_option_is_described_for_the_game_that_is_asked_about() {
    let terminal = Terminal::new();
    for command in ["origin", "modpack", "crit"] {
        let help = terminal.ok(&format!("help command:{command} option:crit_chance"));
        assert!(!text(&help).contains("/em"), "{command}");
    }
    assert_has(text(&terminal.ok("help option:base_power")), &["staff", "The spell's power"]);
    let compared = terminal.ok("help command:compare option:crit_chance");
    assert_has(text(&compared), &["EliteMobs: ", "Modpack: ", "Origin: "]);
}

#[tokio::test]
async fn a_command_leads_to_its_example_and_to_each_option() {
    let bot = Bot::start().await;
    let who = Who::MEMBER;
    let help = bot.ask(who, "help").await;
    let hits = bot.click(who, &help, "hits").await;
    assert!(hits.is_update() && hits.text().lines().count() <= 8, "{}", hits.text());
    bot.click(who, &hits, "Try it").await.says(&["level 35"]);
    bot.click(who, &hits, "All options").await.says(&["`ticks`"]);
    pick(&bot, who, &hits, "Combat mode").await.says(&["a sword or a skull"]);
}

#[test]
fn an_option_is_found_by_its_french_name_and_says_where_its_value_is() {
    let terminal = Terminal::new();
    let help = terminal.ok("help option:competence_armure language:fr");
    assert_has(text(&help), &["--armor-skill", "/em"]);
    assert_has(text(&terminal.ok("help")), &["Can I beat this boss?", "bossmath fight"]);
    terminal.refusal("help command:mace option:armor_skill", "option");
}

#[tokio::test]
async fn more_takes_french_names() {
    let bot = Bot::start().await;
    // A matched axe deals 29.15 at level 25.
    bot.ask(Who::MEMBER.french(), "hits more:niveau_boss:25 arme:hache compétence_arme:25")
        .await
        .says(&["29,15"]);
}

#[tokio::test]
async fn an_example_with_its_own_level_is_the_same_for_every_reader() {
    let bot = Bot::start().await;
    bot.ask(Who::OTHER, "loadout save name:main default:true sword_skill:60 weapon_level:58").await;
    let (help, question) = (bot.ask(Who::MEMBER, "help").await, "Is this drop better?");
    let without_loadout = bot.click(Who::MEMBER, &help, question).await.says(&["Example"]);
    assert_eq!(bot.click(Who::OTHER, &help, question).await.text(), without_loadout.text());
}

//! `/help`, from its questions down to one option.

use super::pick;
use crate::bot::{Bot, Reply};
use crate::loopback::Who;
use crate::terminal::{Terminal, assert_has, text};

fn menu(reply: &Reply, place: usize) -> Vec<&str> {
    let mut menus = reply.components().filter_map(|it| it["options"].as_array());
    let entries = menus.nth(place).unwrap().iter();
    entries
        .map(|entry| entry["value"].as_str().unwrap())
        .collect()
}

#[tokio::test]
async fn every_question_gets_a_private_answer_with_or_without_a_loadout() {
    let bot = Bot::start().await;
    bot.ask(
        Who::OTHER,
        "loadout save name:main default:true level:28 weapon:axe",
    )
    .await;
    for who in [Who::MEMBER, Who::OTHER.french()] {
        let help = bot
            .ask(who, "help")
            .await
            .says(&["</fight:", "</loadout show:"]);
        assert_eq!(menu(&help, 0).len(), 16);
        for example in menu(&help, 0) {
            let answer = bot.click(who, &help, example).await.says(&[]);
            assert!(answer.private, "{example}");
        }
    }
}

#[tokio::test]
async fn a_command_leads_to_its_example_and_to_each_option() {
    let bot = Bot::start().await;
    let who = Who::MEMBER;
    let help = bot.ask(who, "help").await;
    let hits = bot.click(who, &help, "help command:hits").await;
    assert!(
        hits.is_update() && hits.text().lines().count() <= 8,
        "{}",
        hits.text()
    );
    bot.click(who, &hits, "Try it").await.says(&["level 35"]);
    bot.click(who, &hits, "All options")
        .await
        .says(&["`ticks`"]);
    pick(&bot, who, &hits, "Combat mode")
        .await
        .says(&["a sword or a skull"]);
}

#[test]
fn an_option_is_found_by_its_french_name_and_says_where_its_value_is() {
    let terminal = Terminal::new();
    let help = terminal.ok("help option:competence_armure language:fr");
    assert_has(text(&help), &["--armor-skill", "/em"]);
    assert_has(
        text(&terminal.ok("help")),
        &["Can I beat this boss?", "bossmath fight"],
    );
    terminal.refusal("help command:mace option:armor_skill", "option");
}

#[tokio::test]
async fn more_takes_french_names() {
    let bot = Bot::start().await;
    // A matched axe deals 29.51 at level 25.
    bot.ask(
        Who::MEMBER.french(),
        "hits more:niveau_boss:25 arme:hache compétence_arme:25",
    )
    .await
    .says(&["29,51"]);
}

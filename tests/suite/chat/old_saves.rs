//! Buttons and menus that save, tapped after what they would change has changed or gone.

use serde_json::json;

use super::{has_button, pick, saved_sheet};
use crate::bot::{Bot, Reply};
use crate::loopback::Who;
use crate::terminal::assert_has;

const WHO: Who = Who::MEMBER;
const DROP: &str = "upgrade item:sword item_level:35";
const NOT_SAVED: &str = "Nothing was saved";

async fn with_a_level_30_sword() -> Bot {
    let bot = Bot::start().await;
    saved_sheet(&bot, "level:60 weapon_level:30").await;
    bot
}

async fn sheet(bot: &Bot) -> Reply {
    bot.ask(WHO, "loadout show").await
}

#[tokio::test]
async fn equip_answers_again_once_the_loadout_has_changed_and_the_new_button_saves() {
    let bot = with_a_level_30_sword().await;
    let posted = bot.ask(WHO, DROP).await;
    bot.ask(WHO, "loadout save name:main weapon_level:33").await;
    let again = bot.click(WHO, &posted, "Equip").await.says(&[DROP]);
    assert_has(again.content(), &[NOT_SAVED]);
    sheet(&bot).await.says(&["level 33 sword"]);
    bot.click(WHO, &again, "Equip").await;
    sheet(&bot).await.says(&["level 35 sword"]);
}

#[tokio::test]
async fn a_change_to_another_loadout_does_not_stop_a_save() {
    let bot = with_a_level_30_sword().await;
    let posted = bot.ask(WHO, DROP).await;
    bot.ask(WHO, "loadout save name:spare level:5").await;
    bot.ask(Who::OTHER, "loadout save name:main level:5").await;
    bot.click(WHO, &posted, "Equip").await;
    sheet(&bot).await.says(&["level 35 sword"]);
}

#[tokio::test]
async fn no_button_or_menu_brings_back_an_erased_member() {
    let bot = with_a_level_30_sword().await;
    let drop = bot.ask(WHO, DROP).await;
    let menus = bot.ask(WHO, "loadout edit page:bonuses").await;
    bot.ask(WHO, "loadout save name:spare level:5").await;
    let spare = bot.ask(WHO, "loadout show name:spare").await;
    bot.ask(WHO, "privacy erase confirm:true").await;
    for reply in [
        bot.click(WHO, &drop, "Equip").await,
        pick(&bot, WHO, &menus, "Riposte").await,
        bot.click(WHO, &spare, "Make default").await,
    ] {
        assert_has(reply.content(), &[NOT_SAVED]);
    }
    bot.ask(WHO, "privacy show").await.says(&["Nothing is stored"]);
}

#[tokio::test]
async fn a_save_button_with_no_fingerprint_answers_again() {
    let bot = with_a_level_30_sword().await;
    let mut posted = bot.ask(WHO, DROP).await;
    // As release 0.1.0 wrote it.
    let id = "1|11|gONA|2|loadout save name:main weapon_level:35";
    let button = json!({"type": 2, "style": 1, "custom_id": id, "label": "Equip"});
    posted.data["components"] = json!([{"type": 1, "components": [button]}]);
    assert!(has_button(&bot.click(WHO, &posted, "Equip").await, "Equip"));
    sheet(&bot).await.says(&["level 30 sword"]);
}

#[tokio::test]
async fn an_old_sheet_still_opens_its_form() {
    let bot = with_a_level_30_sword().await;
    let posted = sheet(&bot).await;
    bot.ask(WHO, "loadout save name:main weapon_level:58").await;
    assert_eq!(bot.click(WHO, &posted, "Edit").await.fields()[0].1, "58");
}

#[tokio::test]
async fn an_example_is_marked_and_cannot_be_saved_even_after_another_tap() {
    let bot = Bot::start().await;
    saved_sheet(&bot, "level:60 weapon_level:5").await;
    let (overview, page) = (bot.ask(WHO, "help").await, bot.ask(WHO, "help command:upgrade").await);
    for (help, button) in
        [(&overview, "Is this drop better?"), (&overview, "Which bonuses?"), (&page, "Try it")]
    {
        let example = bot.click(WHO, help, button).await;
        let explained = bot.click(WHO, &example, "Explain").await;
        for reply in [example, explained] {
            let sent = reply.says(&["Example"]).data.to_string();
            assert!(!sent.contains("loadout save"), "{sent}");
        }
    }
}

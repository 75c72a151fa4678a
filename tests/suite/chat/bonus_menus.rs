//! Picking bonuses from menus.

use serde_json::{Value, json};

use super::{pick, saved_sheet};
use crate::bot::{Bot, Pending, Reply};
use crate::loopback::Who;

fn menus(reply: &Reply) -> Vec<&Value> {
    reply.components().filter(|it| it["type"] == 3).collect()
}

fn labels(menu: &Value) -> Vec<&str> {
    let entries = menu["options"].as_array().unwrap().iter();
    entries.map(|it| it["label"].as_str().unwrap()).collect()
}

/// In the message's first menu.
async fn pick_several(bot: &Bot, on: &Reply, values: &[&str]) -> Reply {
    let data =
        json!({"custom_id": menus(on)[0]["custom_id"], "component_type": 3, "values": values});
    let sent = bot.discord.interact(3, data, Some(bot.message(on)), &Who::MEMBER);
    Pending(sent).reply().await.says(&[])
}

#[tokio::test]
async fn a_menu_has_the_unlocked_bonuses_and_no_others() {
    let bot = Bot::start().await;
    // A skill's ten bonuses unlock three each at levels 10, 25 and 50, and one at 75.
    for (level, offered) in [(9, vec![]), (10, vec![3, 3]), (75, vec![10, 10])] {
        let sheet = saved_sheet(&bot, &format!("level:{level}")).await;
        let page = bot.click(Who::MEMBER, &sheet, "Bonuses").await;
        let counts: Vec<_> = menus(&page).iter().map(|it| labels(it).len()).collect();
        assert_eq!(counts, offered, "{}", page.text());
        assert_eq!(page.text().contains("unlocks at skill 10"), level == 9);
    }
}

#[tokio::test]
async fn picks_are_saved_at_once_and_the_armors_keep_their_order() {
    let who = Who::MEMBER;
    // With the second name, a menu's id has no room for its command.
    for name in ["main", "the longest name that one can be"] {
        let mut bot = Bot::start().await;
        bot.ask(who, &format!("loadout save name:{name} default:true level:80")).await;
        let page = bot.ask(who, "loadout edit page:bonuses").await;
        bot.restart().await;
        let mut page = pick_several(&bot, &page, &["riposte", "lacerate"]).await;
        for label in
            ["Armor 1: Grit", "Armor 2: Evasion", "Armor 3: Last Stand", "Armor 1: Last Stand"]
        {
            page = pick(&bot, who, &page, label).await.says(&[]);
            assert!(page.is_update());
        }
        let sheet = bot.click(who, &page, "Done").await;
        sheet.says(&["**Bonuses:** Riposte, Lacerate, Last Stand, Evasion, Grit\n"]);

        let page = pick(&bot, who, &page, "None").await;
        let page = pick_several(&bot, &page, &[]).await;
        let habits = bot.click(who, &page, "How I play").await;
        pick_several(&bot, &habits, &["blocking", "in_water"]).await;
        let sheet = bot.ask(who, "loadout show").await;
        sheet.says(&["**Bonuses:** Evasion, Grit\n", "I block, in water"]);
    }
}

#[tokio::test]
async fn only_the_asker_picks() {
    let bot = Bot::start().await;
    let sheet = saved_sheet(&bot, "level:80").await;
    let page = bot.click(Who::MEMBER, &sheet, "Bonuses").await;
    pick(&bot, Who::OTHER, &page, "Riposte").await.refuses(&["member who asked"]);
}

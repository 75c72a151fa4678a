//! Messages that were posted long before they are tapped.

use serde_json::json;

use crate::bot::{Bot, Reply};
use crate::loopback::Who;

/// Taps a component of a message whose id and footer are as release 0.1.0 wrote them.
async fn tap_old(bot: &Bot, who: Who, footer: &str, id: &str, value: &str) -> Reply {
    let mut message = bot.ask(Who::MEMBER, "hits boss_level:1").await;
    let component = if id.ends_with(':') {
        json!({"type": 3, "custom_id": id, "options": [{"label": value, "value": value}]})
    } else {
        json!({"type": 2, "style": 1, "custom_id": id, "label": value})
    };
    message.data["embeds"][0]["footer"]["text"] = json!(footer);
    message.data["components"] = json!([{"type": 1, "components": [component]}]);
    bot.click(who, &message, value).await
}

#[tokio::test]
async fn buttons_of_the_last_release_still_work() {
    let bot = Bot::start().await;
    let hits = "/hits boss_level:25 level:24 more:bonus_damage:50% 50% thorns:5";
    // A matched sword deals 22.76 at level 25, and the two bonuses double it.
    let raised = tap_old(&bot, Who::MEMBER, hits, "1|11|gO|4|level:25", "Level +1").await;
    assert!(raised.says(&["45.52"]).is_update());
    let copy = tap_old(&bot, Who::OTHER, hits, "1|11|geO|1|", "Explain").await;
    assert!(copy.says(&["Step by step"]).private);
    let (mace, menu) = ("/mace height:10 breach:4", "1|11|gO|3|breach: smite: bane: density:");
    tap_old(&bot, Who::MEMBER, mace, menu, "5").await.says(&["82.5"]);
}

#[tokio::test]
async fn a_button_from_before_the_last_release_says_to_ask_again() {
    let bot = Bot::start().await;
    let tapped = tap_old(&bot, Who::MEMBER, "/hits boss_level:25", "1|11|ge|1|", "Explain").await;
    tapped.refuses(&["Ask the question again"]);
}

#[tokio::test]
async fn a_deleted_loadout_never_becomes_another_members() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:main level:30 weapon:axe").await;
    bot.ask(Who::OTHER, "loadout save name:main level:5 weapon:hoe").await;
    let mut posted = Vec::new();
    for question in ["hits boss_level:30 loadout:main", "compare a:main b:level:30 boss_level:30"] {
        posted.push(bot.ask(Who::MEMBER, question).await);
    }
    bot.ask(Who::MEMBER, "loadout delete name:main").await;
    for message in posted {
        bot.click(Who::MEMBER, &message, "Explain").await.refuses(&["no loadout"]);
    }
}

#[tokio::test]
async fn a_borrowed_loadout_stays_its_owners_once_the_asker_has_one_of_that_name() {
    let bot = Bot::start().await;
    bot.ask(Who::OTHER, "loadout save name:main level:25 weapon:axe").await;
    let posted = bot.ask(Who::MEMBER, "hits boss_level:25 loadout:main").await;
    bot.ask(Who::MEMBER, "loadout save name:main level:5").await;
    bot.click(Who::MEMBER, &posted, "Explain").await.says(&["29.15"]);
}

#[tokio::test]
async fn an_empty_list_still_hides_the_loadouts_after_a_tap() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:main default:true bonus_damage:100%").await;
    let posted = bot.ask(Who::MEMBER, "hits boss_level:25 bonuses:none bonus_damage:none").await;
    let explained = bot.click(Who::MEMBER, &posted, "Explain").await;
    assert!(explained.says(&["22.76"]).is_update());
}

#[tokio::test]
async fn a_title_has_no_escapes_and_one_button_stands_out() {
    let bot = Bot::start().await;
    bot.upload(Who::STAFF, "boss import", "a.yml", b"name: '[Elite] King (old)'\nlevel: 30").await;
    let posted = bot.ask(Who::MEMBER, "hits boss:a").await;
    let title = posted.data["embeds"][0]["title"].as_str().unwrap();
    assert!(title.contains("[Elite] King (old)"), "{title}");
    assert_eq!(posted.components().filter(|it| it["style"] == 1).count(), 1);
}

#[tokio::test]
async fn a_save_too_long_for_its_id_works_after_a_restart_and_only_for_the_asker() {
    let mut bot = Bot::start().await;
    let name = "the longest name that one can be";
    let save = format!("loadout save name:{name} default:true level:30 weapon_level:20");
    bot.ask(Who::MEMBER, &save).await;
    bot.ask(Who::OTHER, &save).await;
    let drop = "upgrade item:netherite_sword item_level:30 sharpness:5 critical_strikes:2";
    let posted = bot.ask(Who::MEMBER, drop).await;
    assert!(posted.text().contains("\n/loadout save"), "{}", posted.text());
    bot.restart().await;
    bot.click(Who::OTHER, &posted, "Equip").await.refuses(&["member who asked"]);
    assert!(bot.click(Who::MEMBER, &posted, "Equip").await.says(&[name]).private);
    bot.ask(Who::MEMBER, "loadout show").await.says(&["level 30 netherite sword"]);
    bot.ask(Who::OTHER, "loadout show").await.says(&["level 20 sword"]);
}

#[tokio::test]
async fn a_command_with_an_optional_file_is_asked_again_only_without_one() {
    let bot = Bot::start().await;
    let typed = bot.ask(Who::STAFF, "tune boss_level:30 hits_to_kill:30").await;
    bot.click(Who::STAFF, &typed, "Explain").await.says(&["Step by step"]);
    let uploaded = bot.upload(Who::STAFF, "tune hits_to_kill:30", "a.yml", b"level: 30").await;
    assert_eq!(uploaded.says(&[]).components().count(), 0);
}

#[tokio::test]
async fn a_footer_is_the_question_and_at_most_a_save_too_long_for_its_button() {
    // Real ids have 18 or 19 digits, which leaves a component's id little room.
    let who = Who { user: 10u64.pow(18), ..Who::MEMBER };
    let bot = Bot::start().await;
    bot.ask(who, "loadout save name:main default:true level:30").await;
    let typed = "boss:boss boss_level:35 level:28 weapon:axe sharpness:3 armor_skill:25";
    for question in [&format!("fight {typed}"), &format!("hits {typed}"), "fight", "help"] {
        let reply = bot.ask(who, question).await.says(&[]);
        let footer = reply.data["embeds"][0]["footer"]["text"].as_str().unwrap_or_default();
        let is_save = |line: &str| line.starts_with("/loadout save");
        assert!(footer.lines().skip(1).all(is_save) && !footer.contains(": "), "{footer}");
    }
}

#[tokio::test]
async fn a_footer_names_members_by_their_usernames_and_its_buttons_find_them() {
    let bot = Bot::start().await;
    bot.ask(Who::OTHER, "loadout save name:tank default:true level:25 weapon:axe").await;
    for (typed, shown) in [("<@22>", "loadout:@user22"), ("22/tank", "loadout:user22/tank")] {
        let question = format!("hits boss_level:25 loadout:{typed}");
        let posted = bot.ask(Who::MEMBER, &question).await.says(&[shown]);
        bot.click(Who::MEMBER, &posted, "Explain").await.says(&[shown, "axe"]);
    }
}

//! Gathering a party with Join and Leave.

use super::has_button;
use crate::bot::{Bot, Reply};
use crate::loopback::Who;

const FIGHT: &str = "fight boss:boss boss_level:30";

async fn player(bot: &Bot, user: u64) -> Who {
    let who = Who {
        user,
        ..Who::MEMBER
    };
    bot.ask(who, "loadout save name:main default:true level:30")
        .await;
    who
}

fn party(reply: &Reply) -> Vec<String> {
    let footer = reply.data["embeds"][0]["footer"]["text"].as_str().unwrap();
    let (_, members) = footer.split_once("party:").expect(footer);
    members.split(';').map(str::to_owned).collect()
}

#[tokio::test]
async fn members_join_and_leave_after_a_restart_and_the_message_keeps_its_language() {
    let mut bot = Bot::start().await;
    let (asker, other) = (player(&bot, 11).await, player(&bot, 22).await);
    let alone = bot.ask(asker.french(), FIGHT).await;
    bot.click(asker, &alone, "Rejoindre")
        .await
        .refuses(&["already"]);
    bot.restart().await;
    let two = bot
        .click(other, &alone, "Rejoindre")
        .await
        .says(&["user22"]);
    assert!(two.is_update() && party(&two).len() == 2);
    bot.click(other, &two, "Rejoindre")
        .await
        .refuses(&["already"]);
    bot.click(Who::STAFF, &two, "Quitter")
        .await
        .refuses(&["not in this party"]);
    bot.restart().await;
    let left = bot.click(asker, &two, "Quitter").await;
    assert!(party(&left).len() == 1 && party(&left)[0].contains("22"));
    bot.click(other, &left, "Quitter")
        .await
        .refuses(&["last one"]);
}

#[tokio::test]
async fn of_twenty_who_join_at_once_all_but_one_fit_beside_the_asker() {
    let bot = Bot::start().await;
    let mut joiners = Vec::new();
    for user in 0..20 {
        joiners.push(player(&bot, 10u64.pow(18) + user).await);
    }
    let alone = bot
        .ask(Who::MEMBER, &format!("{FIGHT} level:28 weapon:axe"))
        .await;
    let taps: Vec<_> = joiners
        .iter()
        .map(|who| bot.press(*who, &alone, "Join"))
        .collect();
    let (mut sizes, mut refusals) = (Vec::new(), Vec::new());
    for tap in taps {
        let reply = tap.reply().await;
        if reply.is_answer() {
            assert!(party(&reply)[0].contains("weapon:axe"));
            sizes.push(party(&reply).len());
        } else {
            refusals.push(reply);
        }
    }
    sizes.sort_unstable();
    assert_eq!(sizes, Vec::from_iter(2..=20));
    refusals.remove(0).refuses(&["full"]);
}

#[tokio::test]
async fn a_member_with_no_loadout_is_led_to_make_one() {
    let bot = Bot::start().await;
    let alone = bot.ask(player(&bot, 11).await, FIGHT).await;
    let reply = bot.click(Who::OTHER, &alone, "Join").await;
    assert!(reply.says(&["Which weapon"]).private);
}

#[tokio::test]
async fn nobody_is_invited_to_a_fight_that_only_one_member_sees() {
    let bot = Bot::start().await;
    let private = bot.ask(Who::MEMBER, &format!("{FIGHT} private:true")).await;
    let public = bot.ask(Who::MEMBER, FIGHT).await;
    let copy = bot.click(Who::OTHER, &public, "Explain").await;
    let invites = [&public, &private, &copy].map(|reply| has_button(reply, "Join"));
    assert_eq!(invites, [true, false, false]);
}

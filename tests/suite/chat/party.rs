//! Gathering a party with Join and Leave.

use super::has_button;
use crate::bot::{Bot, Reply};
use crate::loopback::{GUILD, Who};

const FIGHT: &str = "fight boss:boss boss_level:30";

async fn player(bot: &Bot, user: u64) -> Who {
    let who = Who { user, ..Who::MEMBER };
    bot.ask(who, "loadout save name:main default:true level:30").await;
    who
}

fn party(reply: &Reply) -> Vec<String> {
    let last = reply.data["embeds"].as_array().unwrap().last().unwrap();
    let footer = last["footer"]["text"].as_str().unwrap();
    let (_, members) = footer.split_once("party:").expect(footer);
    members.split(';').map(str::to_owned).collect()
}

#[tokio::test]
async fn members_join_and_leave_after_a_restart_and_the_message_keeps_its_language() {
    let mut bot = Bot::start().await;
    let (asker, other) = (player(&bot, 11).await, player(&bot, 22).await);
    let alone = bot.ask(asker.french(), FIGHT).await;
    bot.click(asker, &alone, "Rejoindre").await.refuses(&["already"]);
    bot.restart().await;
    let two = bot.click(other, &alone, "Rejoindre").await.says(&["user22"]);
    assert!(two.is_update() && party(&two).len() == 2);
    bot.click(other, &two, "Rejoindre").await.refuses(&["already"]);
    bot.click(Who::STAFF, &two, "Quitter").await.refuses(&["not in this party"]);
    bot.restart().await;
    let left = bot.click(asker, &two, "Quitter").await;
    assert!(party(&left).len() == 1 && party(&left)[0].contains("22"));
    let empty = bot.click(other, &left, "Quitter").await.says(&[]);
    assert!(empty.is_update() && !empty.text().contains("party:"));
}

#[tokio::test]
async fn a_member_whose_loadout_is_gone_is_dropped_by_any_button() {
    let bot = Bot::start().await;
    let newcomer = player(&bot, 44).await;
    for (gone, removal, tapper, button, size) in [
        (22, "privacy erase confirm:true", newcomer, "Join", 3),
        (22, "loadout delete name:main", Who::OTHER, "Leave", 2),
        (11, "privacy erase confirm:true", Who::STAFF, "Leave", 1),
        (22, "loadout delete name:main", Who::MEMBER, "Explain", 2),
    ] {
        let mut posted = bot.ask(player(&bot, 11).await, FIGHT).await;
        for user in [22, 33] {
            posted = bot.click(player(&bot, user).await, &posted, "Join").await;
        }
        let leaver = Who { user: gone, ..Who::MEMBER };
        bot.ask(leaver, removal).await.says(&[]);
        let after = bot.click(tapper, &posted, button).await;
        let after = after.says(&["One player is out of the party"]);
        assert!(after.is_update());
        assert_eq!(party(&after).len(), size);
        assert!(!party(&after).concat().contains(&gone.to_string()));
    }
}

#[tokio::test]
async fn the_asker_is_one_member_however_they_were_written() {
    let bot = Bot::start().await;
    let (asker, other) = (player(&bot, 11).await, player(&bot, 22).await);
    for written in ["party:main", "party:user11/main", "party:@user11"] {
        let posted = bot.ask(asker, &format!("{FIGHT} {written}")).await;
        let two = bot.click(other, &posted, "Join").await;
        bot.click(asker, &two, "Join").await.refuses(&["already"]);
        assert_eq!(party(&bot.click(asker, &two, "Leave").await), ["@user22"]);
    }
}

#[tokio::test]
async fn an_asker_who_joins_with_a_new_loadout_takes_their_stand_ins_place() {
    let bot = Bot::start().await;
    let other = player(&bot, 22).await;
    let posted = bot.ask(Who::MEMBER, FIGHT).await;
    let two = bot.click(other, &posted, "Join").await;
    let asker = player(&bot, 11).await;
    let two = bot.click(asker, &two, "Join").await;
    assert_eq!(party(&two), ["@user11", " @user22"]);
    bot.click(asker, &two, "Join").await.refuses(&["already"]);
}

#[tokio::test]
async fn a_member_who_is_mentioned_twice_fights_once() {
    let bot = Bot::start().await;
    let (asker, _) = (player(&bot, 11).await, player(&bot, 22).await);
    for written in ["<@22><@11> <@!22>", "@user11 @user22; main", "main; main"] {
        let question = format!("{FIGHT} party:{written}");
        bot.ask(asker, &question).await.says(&["party of 2"]);
    }
}

#[tokio::test]
async fn leave_ends_a_party_whose_boss_is_gone() {
    let bot = Bot::start().await;
    bot.ask(Who::STAFF, "boss save name:king boss_level:30").await;
    let posted = bot.ask(player(&bot, 11).await, "fight boss:king").await;
    let two = bot.click(player(&bot, 22).await, &posted, "Join").await;
    bot.ask(Who::STAFF, "boss delete name:king").await;
    let ended = bot.click(Who::OTHER, &two, "Leave").await;
    assert!(ended.is_update() && ended.text().contains("This party has ended"));
}

#[tokio::test]
async fn of_twenty_who_join_at_once_all_but_one_fit_beside_the_asker() {
    let bot = Bot::start().await;
    let mut joiners = Vec::new();
    for user in 0..20 {
        joiners.push(player(&bot, 10u64.pow(18) + user).await);
    }
    let alone = bot.ask(Who::MEMBER, &format!("{FIGHT} level:28 weapon:axe")).await;
    let taps: Vec<_> = joiners.iter().map(|who| bot.press(*who, &alone, "Join")).collect();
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

#[tokio::test]
async fn a_join_whose_reply_was_retried_is_not_lost_to_the_next() {
    let bot = Bot::start().await;
    let (first, second) = (player(&bot, 22).await, player(&bot, 33).await);
    let alone = bot.ask(player(&bot, 11).await, FIGHT).await;
    bot.discord.state().loses_next_response = true;
    bot.click(first, &alone, "Join").await;
    assert_eq!(party(&bot.click(second, &alone, "Join").await).len(), 3);
}

#[tokio::test]
async fn a_loadout_with_a_bad_value_is_reported_as_that_and_not_as_deleted() {
    let bot = Bot::start().await;
    bot.ask(Who::OTHER, "loadout save name:main default:true level:30 weapon:axe").await;
    let alone = bot.ask(player(&bot, 11).await, FIGHT).await;
    let two = bot.click(Who::OTHER, &alone, "Join").await;
    let file = format!("state/guild-{GUILD}.yml");
    let saved = String::from_utf8(bot.terminal.read(&file)).unwrap();
    bot.terminal.write(&file, saved.replace("weapon: axe", "weapon: ladle"));
    bot.click(Who::MEMBER, &two, "Explain").await.refuses(&["weapon"]);
    assert_eq!(party(&bot.click(Who::OTHER, &two, "Leave").await).len(), 1);
}

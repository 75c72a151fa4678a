//! Places in Discord: the menus, and Join.

use super::mob;
use crate::bot::Bot;
use crate::loopback::Who;

#[tokio::test]
async fn a_player_goes_from_the_ranking_to_a_place_with_a_friend_and_then_to_a_boss() {
    let bot = Bot::start().await;
    let rat = mob("Rat", "20", "old_crypt", 2, 5);
    bot.upload(Who::STAFF, "boss import", "rat.yml", rat.as_bytes()).await;
    for who in [Who::MEMBER, Who::OTHER] {
        bot.ask(who, "loadout save name:main default:true level:20").await;
    }
    let ranking = bot.ask(Who::MEMBER, "fight").await.says(&["Best to farm"]);
    let place = bot.click(Who::MEMBER, &ranking, "old_crypt").await;
    let place = place.says(&["you can go all the way", "800"]);
    let joined = bot.click(Who::OTHER, &place, "Join").await;
    let joined = joined.says(&["party of 2", "full clear"]);
    let boss = bot.click(Who::MEMBER, &joined, "rat").await;
    boss.says(&["Rat (level 20)", "party of 2", "of hitting"]);
}

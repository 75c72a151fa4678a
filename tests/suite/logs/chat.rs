//! A log sent in Discord.

use super::plugin::{Fight, MATCHED};
use crate::bot::Bot;
use crate::loopback::Who;

const SAVE: &str = "Save these settings";

#[tokio::test]
async fn the_answer_is_private_and_nothing_else_of_the_log_is_shown_or_kept() {
    let bot = Bot::start().await;
    let private =
        "[21:14:01 INFO]: Sam[/203.0.113.7:5000] logged in\n[21:14:02 INFO]: <Sam> my secret\n";
    let named = Fight { player: "@everyone_*a*", ..MATCHED };
    let log = [private, &named.exchange(), private].concat();
    let reply = bot.upload(Who::MEMBER, "audit private:false", "latest.log", log.as_bytes()).await;
    let reply = reply.says(&["All 2 hits agree", "everyone\\_\\*a\\* against HUSK"]);
    assert!(reply.private);
    let kept = format!("{} {}", reply.data, bot.log());
    for secret in ["203.0", "Sam", "secret", "@everyone"] {
        assert!(!kept.contains(secret), "{secret} in {kept}");
    }
    assert!(!bot.log().contains("everyone"));
    assert_eq!(
        std::fs::read_dir(bot.terminal.state())
            .into_iter()
            .flatten()
            .filter(|file| {
                file.as_ref().unwrap().path().extension().is_some_and(|end| end == "yml")
            })
            .count(),
        0
    );
}

#[tokio::test]
async fn a_manager_saves_the_servers_multipliers_with_one_tap() {
    let bot = Bot::start().await;
    let log = Fight { to_boss: 0.4, to_player: 1.125, is_10_9: true, ..MATCHED }.exchange();
    let send = async |who| bot.upload(who, "audit", "latest.log", log.as_bytes()).await;
    let to_member = send(Who::MEMBER).await.says(&["`normalized_to_boss` 0.4", "A manager"]);
    assert_eq!(to_member.components().count(), 0);

    let to_staff = send(Who::STAFF).await;
    bot.click(Who::STAFF, &to_staff, SAVE).await.says(&["0.4"]);
    // 70 ÷ 3 × 0.4
    bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&["9.11"]);
    let in_french = send(Who::STAFF.french()).await.says(&["Les 2 coups sont conformes"]);
    assert_eq!(in_french.components().count(), 0);
}

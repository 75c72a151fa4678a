//! Who sees the bosses and places that are hidden from members.

use crate::bot::{Bot, Reply};
use crate::loopback::{GUILD, Who};

/// An open place, a place behind a permission, and a disabled boss.
const FILES: [(&str, &str); 6] = [
    ("MobCombatSettings.yml", "normalizedDamageToEliteMultiplier: 1.0"),
    (
        "custombosses/rat.yml",
        "name: Old Rat\nlevel: 40\nisRegionalBoss: true\nspawnLocations: ['cellar,1,2,3,0,0']",
    ),
    (
        "content_packages/cellar.yml",
        "isEnabled: true\nname: The Cellar\nworldName: cellar\ncontentType: OPEN_DUNGEON",
    ),
    (
        "custombosses/dummy.yml",
        "name: Straw Dummy\nlevel: 40\nisRegionalBoss: true\nspawnLocations: ['beta,1,2,3,0,0']",
    ),
    (
        "content_packages/beta.yml",
        "isEnabled: true\nname: Season Five\nworldName: beta\ncontentType: OPEN_DUNGEON\npermission: staff.beta",
    ),
    ("custombosses/pumpkin.yml", "isEnabled: false\nname: Pumpkin King\nlevel: 90"),
];
const HIDDEN: [&str; 3] = ["Straw Dummy", "Season Five", "Pumpkin King"];

async fn synced() -> Bot {
    let bot = Bot::start().await;
    for (path, text) in FILES {
        bot.terminal.write(&format!("EliteMobs/{path}"), text);
    }
    let sync = bot.terminal.run(&["settings", "sync", "EliteMobs", "--guild", &GUILD.to_string()]);
    assert!(sync.status.success());
    bot
}

fn shows_hidden(reply: &Reply) -> bool {
    HIDDEN.iter().any(|name| reply.data.to_string().contains(name))
}

#[tokio::test]
async fn a_member_sees_none_of_them_in_answers_lists_refusals_or_suggestions() {
    let bot = synced().await;
    for question in [
        "boss list",
        "boss show name:pumpkin",
        "fight level:42",
        "fight level:42 dungeon:season",
        "hits boss:dummy",
        "hits boss:Pumpkin Kong",
        "compare a:axe b:sword boss:dummy",
        "enrage boss:pumpkin timer:5m",
    ] {
        for option in ["", "private:true", "private:false"] {
            let reply = bot.ask(Who::MEMBER, &format!("{question} {option}")).await;
            assert!(!shows_hidden(&reply), "{question} {option}: {}", reply.text());
        }
        let asked = bot.ask(Who::STAFF, &format!("{question} private:true")).await;
        assert!(shows_hidden(&asked), "{question}: {}", asked.text());
    }
    for typing in ["hits boss:…", "fight dungeon:…", "boss delete name:…"] {
        assert!(!shows_hidden(&bot.ask(Who::MEMBER, typing).await), "{typing}");
        assert!(shows_hidden(&bot.ask(Who::STAFF, typing).await), "{typing}");
    }
    bot.ask(Who::MEMBER, "boss list").await.says(&["Old Rat"]);
}

#[tokio::test]
async fn a_manager_shows_them_in_public_only_by_saying_so() {
    let bot = synced().await;
    assert!(!shows_hidden(&bot.ask(Who::STAFF, "boss list").await));
    bot.ask(Who::STAFF, "hits boss:dummy").await.refuses(&["hidden", "`private`"]);
    let public = bot.ask(Who::STAFF, "hits boss:dummy private:false").await;
    assert!(!public.private && shows_hidden(&public));
    let deleted = bot.ask(Who::STAFF, "boss delete name:pumpkin").await.says(&[]);
    assert!(deleted.private);
    bot.ask(Who::STAFF, "settings set private_replies:true").await;
    assert!(shows_hidden(&bot.ask(Who::STAFF, "boss list").await));
}

#[tokio::test]
async fn a_tap_shows_what_its_own_readers_may_see() {
    let bot = synced().await;
    for (asker, option, tapper, expected) in [
        (Who::STAFF, "private:true", Who::STAFF, true),
        (Who::STAFF, "private:false", Who::STAFF, true),
        (Who::STAFF, "private:false", Who::MEMBER, false),
        (Who::STAFF, "", Who::STAFF, false),
        (Who::MEMBER, "", Who::STAFF, true),
    ] {
        let posted = bot.ask(asker, &format!("fight level:42 {option}")).await;
        let tapped = bot.click(tapper, &posted, "Chart").await;
        assert_eq!(shows_hidden(&tapped), expected, "{option}: {}", tapped.text());
    }
}

#[tokio::test]
async fn a_manager_who_joins_a_members_public_question_reveals_nothing() {
    let bot = synced().await;
    for who in [Who::MEMBER, Who::STAFF] {
        bot.ask(who, "loadout save name:main default:true level:42").await;
    }
    let posted = bot.ask(Who::MEMBER, "fight private:false").await;
    let joined = bot.click(Who::STAFF, &posted, "Join").await.says(&["The Cellar"]);
    assert!(joined.is_update() && !shows_hidden(&joined));
}

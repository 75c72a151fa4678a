//! Buttons, menus, charts and autocomplete, and typed text staying text.

use serde_json::json;

use crate::bot::Bot;
use crate::loopback::Who;

#[tokio::test]
async fn buttons_work_after_a_restart_and_keep_the_rest_of_the_question() {
    let mut bot = Bot::start().await;
    let asked =
        bot.ask(Who::MEMBER, "hits boss_level:25 level:24 bonus_damage:50% 50% thorns:5").await;
    bot.restart().await;
    let raised = bot.click(Who::MEMBER, &asked, "Level +1").await.says(&["45.52", "Thorns"]);
    assert!(raised.is_update());
    let explained =
        bot.click(Who::MEMBER, &raised, "Explain").await.says(&["45.52", "2^((25 − 25) ÷ 7.5)"]);
    let with_axe = bot.click(Who::MEMBER, &explained, "axe").await.says(&["58.3", "Step by step"]);
    assert!(!bot.click(Who::MEMBER, &with_axe, "Hide steps").await.text().contains("Step by step"));
}

#[tokio::test]
async fn each_level_button_moves_one_side_and_stops_at_the_range() {
    let bot = Bot::start().await;
    let matched = bot.ask(Who::MEMBER, "boss-damage level:25").await;
    bot.click(Who::MEMBER, &matched, "Boss +1").await.says(&["armor skill 25 against level 26"]);
    bot.click(Who::MEMBER, &matched, "Level -1").await.says(&["armor skill 24 against level 25"]);
    let lowest = bot.ask(Who::MEMBER, "hits boss_level:1").await;
    assert_eq!(lowest.components().filter(|button| button["disabled"] == true).count(), 2);
}

#[tokio::test]
async fn someone_elses_click_gets_a_private_copy_of_the_askers_question() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:main default:true weapon:axe").await;
    let asked =
        bot.ask(Who::MEMBER, "hits boss_level:25 health_multiplier:1,000").await.says(&["2,048"]);
    let copy = bot.click(Who::OTHER.french(), &asked, "Explain").await.says(&[
        "29,15",
        "2 048",
        "Pas à pas",
    ]);
    assert!(copy.private && !copy.is_update());
    assert!(bot.click(Who::OTHER.french(), &copy, "sword").await.says(&["22,76"]).is_update());
}

#[tokio::test]
async fn the_density_menu_replaces_an_enchantment_that_excludes_it() {
    let bot = Bot::start().await;
    let asked = bot.ask(Who::MEMBER, "mace height:10 breach:4").await;
    bot.click(Who::MEMBER, &asked, "5").await.says(&["82.5 damage"]);
}

#[tokio::test]
async fn every_chart_is_attached_and_stays_through_a_what_if() {
    let bot = Bot::start().await;
    let questions = [
        "boss-damage level:30",
        "gear level:30",
        "compare a:level:30 b:level:33",
        "crit game:apotheosis crit_chance:20",
        "mace height:9",
        "enrage health:1M timer:5m dps:4k",
    ];
    for (question, who) in questions
        .into_iter()
        .flat_map(|question| [(question, Who::MEMBER), (question, Who::OTHER.french())])
    {
        let asked = bot.ask(who, question).await;
        assert!(
            bot.click(who, &asked, if who.locale == "fr" { "Graphique" } else { "Chart" })
                .await
                .file("chart.png")
                .starts_with(b"\x89PNG")
        );
    }
    let asked = bot.ask(Who::MEMBER, "hits level:30").await;
    let charted = bot.click(Who::MEMBER, &asked, "Chart").await;
    assert_ne!(
        bot.click(Who::MEMBER, &charted, "Boss +1").await.file("chart.png"),
        charted.file("chart.png")
    );
    assert!(bot.click(Who::MEMBER, &charted, "Hide chart").await.files.is_empty());
}

#[tokio::test]
async fn a_click_that_cannot_be_answered_says_so_in_private() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:old").await;
    let mut asked = bot.ask(Who::MEMBER, "hits level:30 loadout:old").await;
    bot.ask(Who::MEMBER, "loadout delete name:old").await;
    bot.click(Who::MEMBER, &asked, "Explain").await.refuses(&["no loadout"]);
    asked.data["embeds"][0]["footer"]["text"] = json!("/settings reset");
    bot.click(Who::STAFF, &asked, "Explain").await.refuses(&["no longer works"]);
}

#[tokio::test]
async fn autocomplete_finds_choices_bonuses_bosses_and_loadouts() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:tank").await;
    bot.ask(Who::OTHER, "loadout save name:tanker").await;
    bot.upload(
        Who::STAFF,
        "boss import",
        "sewer_70.yml",
        "name: '$bossLevel &5Roi Noyé'\nlevel: 35".as_bytes(),
    )
    .await;
    assert_eq!(bot.suggest(Who::MEMBER, "hits weapon:arbal…").await, ["crossbow"]);
    assert_eq!(
        bot.suggest(Who::MEMBER, "hits bonuses:Battle Hardened, ripo…").await,
        ["battle_hardened riposte"]
    );
    assert_eq!(bot.suggest(Who::MEMBER, "hits bonuses:…").await.len(), 25);
    assert_eq!(bot.suggest(Who::MEMBER, "hits boss:noye…").await, ["sewer_70"]);
    assert_eq!(bot.suggest(Who::MEMBER, "enrage boss:…").await[..2], ["sewer_70", "reinforcement"]);
    assert_eq!(bot.suggest(Who::MEMBER, "compare a:tan…").await, ["tank", "22/tanker"]);
    assert_eq!(bot.suggest(Who::MEMBER, "loadout delete name:…").await, ["tank"]);
    bot.ask(Who::MEMBER, "hits boss:Roi Noyé (sewer_70) loadout:22/tanker")
        .await
        .says(&["Roi Noyé (level 35)", "tanker"]);
}

#[tokio::test]
async fn typed_text_stays_text() {
    let bot = Bot::start().await;
    let hostile = "@everyone <@11> [x](http://a.test) ```**b**";
    let file = format!("name: '{hostile}'\nlevel: 30\ndamageMultiplier: '@everyone'");
    let replies = [
        bot.ask(Who::MEMBER, &format!("hits weapon:{hostile}")).await,
        bot.ask(Who::MEMBER, &format!("loadout save name:{hostile}")).await,
        bot.ask(Who::MEMBER, &format!("compare b:level:3 a:{hostile}")).await,
        bot.upload(Who::STAFF, "boss import", "a.yml", file.as_bytes()).await,
        bot.ask(Who::MEMBER, "hits boss:a").await,
        bot.upload(Who::MEMBER, "audit", "a.yml", file.as_bytes()).await,
    ];
    for text in replies.map(|reply| reply.text()) {
        assert!(text.contains("everyone"), "{text}");
        assert!(
            ["@everyone", "<@11>", "http://", "```**"].iter().all(|markup| !text.contains(markup)),
            "{text}"
        );
    }
}

#[tokio::test]
async fn tables_fit_a_phone_in_both_languages() {
    let bot = Bot::start().await;
    let questions = [
        "mace height:9 density:3",
        "fight boss_level:30 party:\"level:30; level:28 weapon:netherite_spear\"",
        "compare a:level:30 b:weapon:netherite_spear boss:world-boss",
        "enrage phases:2M/90s; 3M/150s dps:9k",
    ];
    for (question, who) in questions
        .into_iter()
        .flat_map(|question| [(question, Who::MEMBER), (question, Who::MEMBER.french())])
    {
        let text = bot.ask(who, question).await.says(&["```"]).text();
        assert!(
            text.split("```")
                .skip(1)
                .step_by(2)
                .flat_map(str::lines)
                .all(|line| line.chars().count() <= 32),
            "{text}"
        );
    }
}

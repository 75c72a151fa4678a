//! Suggestions that depend on the rest of the command.

use crate::bot::Bot;
use crate::loopback::Who;

async fn offers(bot: &Bot, question: &str, value: &str) -> bool {
    let found = bot.suggest(Who::MEMBER, question).await;
    found.iter().any(|found| found == value)
}

#[tokio::test]
async fn bonuses_are_those_of_the_typed_weapon_or_else_of_the_loadouts() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:main default:true weapon:iron_axe").await;
    for (question, has_axe) in [
        ("hits bonuses:…", true),
        ("hits weapon:épée bonuses:…", false),
        ("loadout save name:main bonuses:…", true),
    ] {
        assert_eq!(offers(&bot, question, "devastating_blow").await, has_axe, "{question}");
        assert_eq!(offers(&bot, question, "riposte").await, !has_axe, "{question}");
        assert!(offers(&bot, question, "battle_hardened").await, "{question}");
    }
    assert!(offers(&bot, "hits bonuses:ripos…", "riposte").await);
}

#[tokio::test]
async fn a_slot_suggests_bare_choices_then_options_then_their_values() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:Épée longue").await;
    for (question, value) in [
        ("compare a:hach…", "axe"),
        ("compare a:epee l…", "Épée longue"),
        ("compare a:Épée longue sharp…", "Épée longue sharpness:"),
        ("compare a:tranch…", "sharpness:"),
        ("compare a:\"level:30 weapon:cross…", "level:30 weapon:crossbow"),
        ("compare a:level:30…", "level:30"),
        ("fight party:<@22>; épé…", "<@22>; Épée longue"),
        ("loadout edit name:Mon héros…", "Mon héros"),
    ] {
        assert!(offers(&bot, question, value).await, "{question}");
    }
}

#[tokio::test]
async fn loadouts_are_those_of_the_commands_game() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:tank level:30").await;
    bot.ask(Who::MEMBER, "loadout save name:smash kind:mace density:5").await;
    assert_eq!(bot.suggest(Who::MEMBER, "hits loadout:…").await, ["tank"]);
    assert_eq!(bot.suggest(Who::MEMBER, "mace loadout:…").await, ["smash"]);
    assert_eq!(bot.suggest(Who::MEMBER, "loadout show name:…").await, ["smash", "tank"]);
    bot.ask(Who::MEMBER, "loadout show name:smash").await.says(&["Density 5"]);
}

#[tokio::test]
async fn an_at_sign_suggests_the_members_who_have_a_default_loadout() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:spare level:30").await;
    bot.ask(Who::OTHER, "loadout save name:main default:true level:30").await;
    for (question, value) in [
        ("fight party:@…", "@user22"),
        ("fight party:spare; <@5> @USER…", "spare; <@5> @user22"),
        ("compare a:@22…", "@user22"),
    ] {
        assert_eq!(bot.suggest(Who::MEMBER, question).await, [value]);
    }
}

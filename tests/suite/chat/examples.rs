//! Commands that are sent with nothing typed.

use super::{saved_sheet, values};
use crate::bot::Bot;
use crate::loopback::Who;

const BARE: [&str; 5] = ["hits", "boss-damage", "gear", "enrage", "crit"];

#[tokio::test]
async fn a_bare_command_gives_its_example_in_private_and_then_a_form() {
    let bot = Bot::start().await;
    let languages = [
        (Who::MEMBER, "Example", "Use my numbers"),
        (Who::MEMBER.french(), "Exemple", "Avec mes chiffres"),
    ];
    for (who, mark, button) in languages {
        for command in BARE {
            let example = bot.ask(who, command).await.says(&[mark]);
            assert!(example.private, "{command}");
            let form = bot.click(who, &example, button).await;
            assert!(values(&form).iter().all(|it| it.is_empty()), "{command}");
        }
    }
    bot.terminal.refusal("hits", "boss_level");
}

#[tokio::test]
async fn the_examples_form_answers_for_ones_own_numbers_and_survives_a_mistake() {
    let (bot, who) = (Bot::start().await, Who::MEMBER);
    let example = bot.ask(who, "enrage").await;
    let form = bot.click(who, &example, "Use my numbers").await;
    let refusal = bot.submit(who, &form, &[("health", "75k"), ("timer", "soon")]).await;
    let form = bot.click(who, &refusal, "Fix it").await;
    assert_eq!(values(&form), ["75k", "soon", "", ""]);
    // 75,000 HP in 120 s.
    let own = bot.submit(who, &form, &[("timer", "2m")]).await.says(&["625"]);
    assert!(!own.text().contains("Example"));
}

#[tokio::test]
async fn a_loadout_or_a_typed_option_is_never_answered_with_an_example() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "hits weapon:axe").await.refuses(&["boss_level"]);
    saved_sheet(&bot, "level:25 crit_chance:20").await;
    for command in ["hits", "boss-damage", "gear", "crit"] {
        let own = bot.ask(Who::MEMBER, command).await.says(&[]);
        assert!(!own.private && !own.text().contains("Example"), "{command}");
    }
}

//! Comparisons, upgrades, odds and tuning.

use crate::bot::Bot;
use crate::loopback::Who;
use crate::terminal::{Terminal, ask, assert_figures, assert_has, text};

#[tokio::test]
async fn compare_names_the_winner_the_reason_and_the_break_even() {
    let bot = Bot::start().await;
    bot.ask(
        Who::MEMBER,
        "loadout save name:blade weapon_skill:33 weapon_level:30 sharpness:2",
    )
    .await;
    bot.ask(
        Who::OTHER,
        "loadout save name:fork weapon:trident level:28 sharpness:1",
    )
    .await;
    let reply = bot
        .ask(
            Who::MEMBER,
            "compare a:\"fork sharpness:5\" b:blade boss_level:35 health_multiplier:7",
        )
        .await;
    reply.says(&[
        "B (blade) wins: 16.9 s",
        "75.64",
        "59.68",
        "**weapon skill**",
        "A (fork) kills faster only from skill **36**",
    ]);
}

#[tokio::test]
async fn gear_odds_and_enrage_use_the_default_loadout() {
    let bot = Bot::start().await;
    bot.ask(
        Who::MEMBER,
        "loadout save name:me default:true level:30 crit_chance:40",
    )
    .await;
    bot.ask(Who::STAFF, "boss save name:king boss:boss boss_level:30")
        .await;
    // 980 HP is 21 normal hits. In 17, eight criticals are needed (36 %); in 18, six (79 %); in 19, four (98 %).
    bot.ask(Who::MEMBER, "hits boss:king")
        .await
        .says(&["half the time by hit 18, 95% by 19, always by 21"]);
    bot.ask(Who::MEMBER, "gear boss:king survive_hits:3")
        .await
        .says(&[
            "**Weapon skill +1**",
            "none: capped",
            "To survive 3 hits: level **29**",
        ]);
    // 46.67 x 1.2 every 13 ticks is 86.16 DPS.
    bot.ask(Who::MEMBER, "enrage boss:king timer:10s")
        .await
        .says(&["It enrages first", "11.4 s", "98 DPS"]);
}

#[test]
fn compare_fights_one_boss_and_names_the_loadout_at_fault() {
    let answer = ask(
        "compare a:level:25 b:\"level:25 weapon:axe\" c:level:40 d:\"weapon:bow arrow_multiplier:0\"",
    );
    assert_figures(
        &answer["rows"][1],
        &[("damage", 29.51), ("seconds", 3.0), ("hits_to_die", 5.0)],
    );
    assert_figures(&answer["rows"][2], &[("rank", 1.0), ("damage", 116.67)]);
    assert_has(text(&answer), &["No skill level makes D (bow) faster"]);
    assert_has(
        Terminal::new().refusal("compare a:level:5 b:weapon:spoon", "b"),
        &["spoon"],
    );
}

#[test]
fn upgrades_are_ranked_and_those_at_a_cap_are_marked() {
    let answer = ask("gear boss_level:10 boss:world-boss weapon_level:20 armor_level:20");
    let upgrades = answer["upgrades"].as_array().unwrap();
    let names = |capped: bool| {
        upgrades
            .iter()
            .filter(|row| row["figures"]["capped"] == capped)
            .map(|row| row["upgrade"].as_str().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        names(false),
        ["weapon_skill", "crit", "sharpness", "armor_skill"]
    );
    assert_eq!(names(true), ["weapon_level", "weakest_piece", "protection"]);
    // One level of armor skill divides the hit by 2^(1/7.5).
    assert_figures(
        &upgrades[4],
        &[("hits_gained", 10.0 / 1.5 * ((1.0f64 / 7.5).exp2() - 1.0))],
    );
}

#[test]
fn a_huge_fights_odds_are_approximate_and_say_so() {
    assert_has(
        text(&ask(
            "hits boss_level:60 level:1 boss:world-boss max_health_cap:1e9 crit_chance:30",
        )),
        &["by about hit"],
    );
}

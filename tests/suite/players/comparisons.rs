//! `/compare`: what a slot may hold, and what the answer leads with.

use crate::bot::Bot;
use crate::guide::ask;
use crate::loopback::Who;
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

#[tokio::test]
async fn it_names_the_winner_whose_it_is_the_reason_and_the_break_even() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:blade weapon_skill:33 weapon_level:30 sharpness:2")
        .await;
    bot.ask(Who::OTHER, "loadout save name:fork weapon:trident level:28 sharpness:1").await;
    let question = "compare a:\"fork sharpness:5\" b:blade boss_level:35 health_multiplier:7 more:plugin_version:guide";
    bot.ask(Who::MEMBER, question).await.says(&[
        "B (blade) wins",
        "kills it in 16.9 s",
        "75.64",
        "59.68",
        "**weapon skill**",
        // 1.85 times the sustained damage, which doubles every 7.5 levels.
        "A (user22's fork) needs **7** more skill levels",
    ]);
}

#[tokio::test]
async fn a_mention_is_a_members_default_and_one_tap_adds_your_own() {
    let bot = Bot::start().await;
    let question = format!("compare a:<@{}> b:hoe", Who::OTHER.user);
    bot.ask(Who::MEMBER, &question).await.refuses(&["/loadout edit"]);
    bot.ask(Who::OTHER, "loadout save name:chop default:true weapon:axe level:25").await;
    bot.ask(Who::MEMBER, "loadout save name:mine default:true level:40").await;
    let reply = bot.ask(Who::MEMBER, &question).await.says(&["user22's chop", "29.15"]);
    bot.click(Who::MEMBER, &reply, "Add my loadout").await.says(&["C (mine) wins"]);
    let strangers = bot.ask(Who::MEMBER, "compare a:axe b:sword boss_level:40").await;
    bot.click(Who::MEMBER, &strangers, "With my loadout")
        .await
        .says(&["A, B built on loadout mine"]);
}

#[tokio::test]
async fn with_no_level_anywhere_it_is_about_the_askers_character() {
    let bot = Bot::start().await;
    let question = "compare a:axe b:sword";
    bot.ask(Who::MEMBER, question).await.refuses(&["/loadout edit"]);
    bot.ask(Who::MEMBER, "loadout save name:mine default:true level:25").await;
    // A matched sword deals a third of a level 25 mob's 70 HP, and swings 2.5 % faster for less.
    let reply = bot.ask(Who::MEMBER, question).await.says(&[
        "typical level 25 boss",
        "22.76",
        "built on loadout mine",
    ]);
    bot.click(Who::MEMBER, &reply, "Boss +1")
        .await
        .says(&["Boss (level 26)", "built on loadout mine"]);
}

#[test]
fn everyone_fights_one_boss_and_a_fault_names_its_slot() {
    let answer = ask(
        "compare a:level:25 b:\"level:25 weapon:axe\" c:level:40 d:\"weapon:bow arrow_multiplier:0\" bonuses:none",
    );
    assert_figures(
        &answer["rows"][1],
        // With no boss named it is the `boss` preset: 490 HP, and hits of 1.4 fifths of their health.
        &[("damage", 29.51), ("seconds", 17.0), ("hits_to_die", 5.0 / 1.4)],
    );
    assert_figures(&answer["rows"][2], &[("rank", 1.0), ("damage", 116.67)]);
    assert_figures(&answer["rows"][3], &[("break_even_skill", f64::INFINITY)]);
    assert_has(
        Terminal::by_the_guide().refusal("compare a:level:5 b:weapon:spoon", "b"),
        &["spoon"],
    );
}

#[test]
fn the_boss_takes_the_first_level_given_in_either_order() {
    for (slots, axe) in [("a:weapon:axe b:level:25", 0), ("a:level:25 b:weapon:axe", 1)] {
        assert_figures(&ask(&format!("compare {slots}"))["rows"][axe], &[("damage", 29.51)]);
    }
}

#[test]
fn a_slot_builds_on_the_first_ones_loadout_but_not_on_its_options() {
    let terminal = Terminal::by_the_guide();
    terminal.ok("loadout save name:\"mon épée\" level:25");
    let answer =
        terminal.ok("compare a:\"Mon Epee sharpness:4\" b:weapon_level:20 c:none boss_level:30");
    // A third of 140 HP, five skill levels behind, with a weapon at 0.5 + 0.5 x 20 / 30.
    let damage = 140.0 / 3.0 * (-5.0f64 / 7.5).exp2() * (0.5 + 0.5 * 20.0 / 30.0);
    assert_figures(
        &answer["rows"][1],
        &[("damage", (damage * 100.0).round() / 100.0), ("rank", 3.0)],
    );
    assert_figures(&answer["rows"][2], &[("damage", 46.67)]);
    assert_has(text(&answer), &["B built on loadout mon épée"]);
}

#[test]
fn a_bare_choice_is_a_weapon_unless_a_loadout_has_that_name() {
    let terminal = Terminal::by_the_guide();
    let question = "compare a:hache b:sword boss_level:25";
    assert_figures(&terminal.ok(question)["rows"][0], &[("damage", 29.51)]);
    terminal.ok("loadout save name:hache weapon:sword");
    assert_figures(&terminal.ok(question)["rows"][0], &[("damage", 23.33)]);
}

#[test]
fn two_chestplates_are_compared_on_survival() {
    let answer = ask("compare a:chestplate:10 b:chestplate:30 level:30");
    // A score of 25 takes 2 x (1 - 0.5 x 25 / 30) of the 1.4 fifths of their health that the usual
    // boss takes from a matched player.
    assert_has(answer["title"].as_str().unwrap(), &["B (", "survives 3.57 hits against 3.06"]);
}

#[test]
fn it_warns_as_hits_does_and_once_for_what_all_share() {
    let one = ask("compare a:crit_chance:60 b:axe boss_level:25");
    assert_has(warning(&one["rows"][0], "crit_cap"), &["40%"]);
    assert_has(warning(&one, "loadout"), &["A (", "40%"]);
    let both = ask("compare a:sword b:axe crit_chance:60 boss_level:25");
    assert_eq!(warning(&both, "crit_cap").lines().count(), 1);
}

/// A sword swings every 13 ticks, so a bleed's pulses fall within the invulnerability window.
#[tokio::test]
async fn a_bonus_that_is_compared_and_gives_nothing_is_named() {
    let bot = Bot::start().await;
    let idle = "Next to no damage here from Lacerate";
    let question = "compare a:lacerate b:sharpness 1 more:level:26";
    bot.ask(Who::MEMBER, question).await.says(&[idle]);
    let question = "compare a:axe b:sword more:level:26 bonuses:lacerate";
    let shared = bot.ask(Who::MEMBER, question).await.says(&["wins"]);
    assert!(!shared.text().contains(idle));
}

#[test]
fn weapon_families_get_their_best_bonuses_unless_some_are_named() {
    let terminal = Terminal::new();
    let question = "compare a:axe b:mace level:80";
    assert_has(text(&terminal.ok(question)), &["B (mace) wins", "Avatar of Judgment"]);
    assert_has(text(&terminal.ok(&format!("{question} bonuses:none"))), &["A (axe) wins"]);
    assert_has(text(&terminal.ok(&format!("{question} bonuses:best"))), &["B (mace) wins"]);
}

#[test]
fn a_saved_character_is_compared_as_saved_and_a_supposed_skill_is_said() {
    let terminal = Terminal::new();
    terminal.ok("loadout save name:me weapon_skill:60 armor_skill:45");
    let answer = terminal.ok("compare a:me b:axe");
    assert_has(text(&answer), &["supposes Axes 60", "No bonuses were added", "level 60 boss"]);
    // The supposed skill does not raise a dynamic boss from (60 + 1 + 45) / 3.
    assert_has(text(&terminal.ok("compare a:axe b:me boss:boss loadout:me")), &["(level 35)"]);
    assert_has(text(&terminal.ok("compare a:\"me boots:20\" b:boots:45")), &["level 45 boss"]);
}

#[test]
fn a_slot_may_be_a_class_which_holds_its_own_weapon() {
    let answer = Terminal::new().ok("compare a:paladin b:ranger level:30");
    assert_has(text(&answer), &["A (Paladin)", "B (Ranger)"]);
    assert!(!answer["rows"][1]["warnings"].to_string().contains("class_weapon"));
}

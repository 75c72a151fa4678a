//! The plan for an unfair fight: the cheapest step first.

use serde_json::{Value, json};

use super::{answer, as_shipped, figure};
use crate::bot::Bot;
use crate::loopback::Who;
use crate::terminal::{assert_has, text};

/// With the skill system off there are no bonuses to pick, so each figure has a closed form.
fn plan(options: &str) -> Value {
    answer(&format!("fight skill_system:false max_health_cap:1e12 {options}"))
}

fn options(answer: &Value) -> Vec<Value> {
    answer["advice"].as_array().unwrap().iter().map(|it| it["options"].clone()).collect()
}

#[test]
fn bonuses_come_first_and_end_the_plan_when_they_are_enough() {
    // 23 swings of 12 ticks take 13.8 s, and a hit is 54.3 of 148 HP, so the danger is just over 5.
    let asked = as_shipped(
        "fight boss:boss boss_level:50 level:50 damage_multiplier:2.3 max_health_cap:1e9",
    );
    assert_eq!(asked["verdict"], "hard");
    assert_has(text(&asked), &["for Swords", "for Armor", "(free)", "That makes it fair"]);
    let [only] = &options(&asked)[..] else { panic!("{asked}") };
    assert_eq!(Vec::from_iter(only.as_object().unwrap().keys()), ["bonuses"]);
}

#[test]
fn gear_behind_its_skill_is_bought_and_not_farmed() {
    let asked = plan("boss:boss boss_level:30 level:28 armor_level:5");
    assert_has(text(&asked), &["level 28 armor", "/em shop dynamic", "That makes it fair"]);
    assert_eq!(options(&asked), [json!({"armor_level": "28"})]);
}

#[test]
fn an_older_weapon_is_kept_while_its_enchantments_make_it_the_better_one() {
    // Two levels are worth 3 %, and Sharpness V is worth 12.5 %.
    let fight = "boss:boss boss_level:36 level:30 weapon_level:28";
    assert_has(text(&plan(fight)), &["level 30 sword"]);
    assert!(!text(&plan(&format!("{fight} sharpness:5"))).contains("Buy"));
}

#[test]
fn each_dearer_step_that_works_alone_is_offered() {
    // 60 swings take 39 s, in which it attacks 19.5 times for 28 % each: a danger of 5.46. A friend
    // cuts that to 2.1, Strength II to 3.9, and one level of skill and weapon to 4.9.
    let asked = plan("boss:boss boss_level:30 health_multiplier:20 sword_skill:30 armor_skill:30");
    assert_has(text(&asked), &["a friend", "Strength II", "or reach Swords 31"]);
    let levels = json!({"weapon_skill": "31", "armor_skill": "30"});
    assert_eq!(options(&asked), [json!({"players": "2"}), json!({"strength": "2"}), levels]);
}

#[test]
fn weapon_levels_bring_a_third_of_their_xp_to_the_armor() {
    let asked = plan("boss:boss boss_level:45 sword_skill:35 armor_skill:27");
    let levels = options(&asked).pop().unwrap();
    let level = |name: &str| levels[name].as_str().unwrap().parse::<u32>().unwrap();
    let xp = |from: u32, to: u32| (from..to).map(|it| 8.5 * f64::from(it).powi(3)).sum::<f64>();
    let (earned, armor) = (xp(35, level("weapon_skill")) / 3.0, level("armor_skill"));
    assert!(armor > 27 && xp(27, armor) <= earned && earned < xp(27, armor + 1), "{levels}");
}

#[test]
fn steps_are_combined_when_none_works_alone_and_a_hopeless_fight_says_so() {
    // A scaled boss rises with the player. Alone its danger is 900 x 0.65 / 2 / 5 = 58.5, five
    // players cut that to 9, and Strength II to 6.4. With two thirds of the health it is 4.3.
    let together = plan("boss:wild level:30 health_multiplier:200");
    assert_eq!(options(&together), [json!({"strength": "2", "players": "5"})]);
    let hopeless = plan("boss:wild level:30 health_multiplier:300");
    assert_has(text(&hopeless), &["out of reach"]);
    assert!(options(&hopeless).is_empty());
}

#[test]
fn a_resisted_weapon_is_swapped_only_for_one_whose_skill_is_known() {
    let fight = "boss:boss boss_level:30 weapon:bow arrow_immune:true bow_skill:30 armor_skill:30";
    assert_eq!(options(&plan(&format!("{fight} axe_skill:30")))[0]["weapon"], "axe");
    let untrained = plan(fight);
    assert_has(text(&untrained), &["immune to arrows", "another weapon"]);
    assert!(options(&untrained).is_empty());
    // `level` gives every skill, but a wand needs another plugin.
    let party = plan("boss:boss boss_level:30 arrow_immune:true level:30 party:\"bow; bow; bow\"");
    assert!(!text(&party).contains("wand") && text(&party).contains("sword"));
}

#[test]
fn nothing_that_costs_hundreds_of_kills_is_advised() {
    for question in ["fight boss:world-boss level:40", "gear level:80", "gear boss:boss level:9"] {
        let asked = as_shipped(&format!("{question} max_health_cap:1e12"));
        let advice = asked["advice"].to_string();
        assert!(advice.len() > 2, "{question}");
        for name in ["sharpness", "protection", "resistance", "blocking"] {
            assert!(!advice.contains(name) && !text(&asked).to_lowercase().contains(name));
        }
    }
    let gear = as_shipped("gear level:80");
    assert_has(gear["details"].to_string(), &["Sharpness 5 (+13% damage)", "500 boss kills"]);
}

#[test]
fn gear_goes_from_what_is_free_to_what_takes_longest() {
    let asked = as_shipped("gear sword_skill:60 armor_skill:45 weapon_level:50 armor_level:40");
    let steps = asked["advice"].as_array().unwrap();
    let names = Vec::from_iter(steps.iter().map(|step| step["upgrade"].as_str().unwrap()));
    assert_eq!(names, ["bonuses", "weapon_level", "armor_level", "weapon_skill"]);
    // Against level 45, armor 40 takes 2 x (1 - 0.5 x 40 / 45) of what armor 45 does.
    assert!((figure(&steps[2], "change") - 5.0 / 45.0).abs() < 1e-9);
    // Level 60 costs 8.5 x 60^3 XP, and a wild elite pays the combat level, 35, squared.
    assert_has(text(&asked), &["Swords 61 (1,499 wild elites)"]);
}

#[tokio::test]
async fn one_tap_saves_the_bonuses_of_a_plan() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:me default:true level:50").await;
    let question = "fight boss:boss boss_level:50 damage_multiplier:2.3 max_health_cap:1e9";
    let plan = bot.ask(Who::MEMBER, question).await.says(&["hard for you", "(free)"]);
    bot.click(Who::MEMBER, &plan, "Save these bonuses").await;
    assert!(!bot.ask(Who::MEMBER, question).await.text().contains("hard for you"));
}

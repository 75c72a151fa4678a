//! Each warning of a fight: where it is raised, and a near case where it is not.

use super::answer;
use crate::bot::Bot;
use crate::guide::ask;
use crate::loopback::Who;
use crate::terminal::{assert_has, warning};

/// The code, a question that raises it, part of its text, and a question that does not.
const CASES: [[&str; 4]; 15] = [
    [
        "arrow_immune",
        "hits weapon:bow arrow_immune:true",
        "immune to arrows",
        "hits arrow_immune:true",
    ],
    [
        "autoclicker",
        "hits boss:boss weapon:hoe autoclicker_limit:1",
        "autoclicker",
        "hits weapon:hoe",
    ],
    [
        "blocked_projectile",
        "boss-damage damage_type:projectile situation:I block",
        "never reaches",
        "boss-damage situation:I block",
    ],
    ["bonus_not_counted", "hits bonuses:poise", "Poise", "hits bonuses:flurry"],
    ["bow_melee", "hits weapon:bow attack:melee", "bare fist", "hits weapon:bow"],
    ["cannot_equip", "boss-damage armor_level:31", "level 31", "boss-damage armor_level:30"],
    ["crit_cap", "hits critical_strikes:5", "40%", "hits critical_strikes:4"],
    ["health_cap", "hits boss:world-boss", "instead of 120", "hits boss:boss"],
    [
        "ignored_setting",
        "hits legacy_health:true mode:normalized",
        "normalized",
        "hits legacy_health:true",
    ],
    ["invulnerability_window", "hits weapon:hoe", "50%", "hits weapon:axe players:2"],
    ["no_effect", "hits weapon:axe protection:4", "--protection", "boss-damage protection:4"],
    [
        "one_shot_cap",
        "boss-damage damage_multiplier:5",
        "from 78",
        "boss-damage damage_multiplier:4.9",
    ],
    ["raw_damage", "boss-damage raw_damage:5", "skips", "boss-damage"],
    [
        "scaled_skill",
        "boss-damage mode:scaled",
        "rises with your skill",
        "boss-damage mode:standard",
    ],
    ["uncharged_pace", "hits hits_per_second:1.7", "1.6 a second", "hits hits_per_second:1.6"],
];

#[test]
fn each_warning_is_raised_only_where_it_applies() {
    for [code, raises, part, spares] in CASES {
        let raised = answer(&format!("{raises} boss_level:30"));
        assert_has(warning(&raised, code), &[part]);
        let spared = answer(&format!("{spares} boss_level:30"));
        let mut warnings = spared["warnings"].as_array().unwrap().iter();
        assert!(warnings.all(|it| it["code"] != code), "{spares}");
    }
}

#[test]
fn a_party_hears_a_shared_warning_once_and_a_members_by_name() {
    let party = "crit_chance:50; crit_chance:50 weapon:axe bonuses:timber";
    let answer = answer(&format!("fight boss_level:30 party:\"{party}\""));
    assert_eq!(warning(&answer, "crit_cap").lines().count(), 1);
    assert_has(warning(&answer, "bonus_not_counted"), &["axe 30 (#2): ", "Timber"]);
}

#[tokio::test]
async fn only_those_who_manage_the_server_are_told_to_edit_its_files() {
    let bot = Bot::start().await;
    for command in ["hits", "fight"] {
        let question = format!("{command} boss:world-boss boss_level:30");
        let player = bot.ask(Who::MEMBER, &question).await.says(&["2,048"]);
        assert!(!bot.click(Who::MEMBER, &player, "Explain").await.text().contains("spigot"));
        let staff = bot.ask(Who::STAFF, &question).await;
        assert!(!staff.text().contains("spigot"));
        bot.click(Who::STAFF, &staff, "Explain").await.says(&["spigot.yml"]);
    }
}

#[test]
fn an_option_of_a_part_that_the_question_does_not_read_is_pointed_out() {
    for (question, flag) in [
        ("boss-damage boss_level:30 sharpness:5", "--sharpness"),
        ("fight boss_level:30 xp_window:5", "--xp-window"),
        ("xp skill_level:20 protection:4", "--protection"),
    ] {
        assert_has(warning(&ask(question), "no_effect"), &[flag]);
    }
}

#[test]
fn the_protection_of_a_drop_is_not_called_unused_beside_a_gear_score() {
    let answer = ask("upgrade item:boots item_level:35 protection:4 gear_score:30 level:35");
    assert!(!answer["warnings"].to_string().contains("no_effect"));
}

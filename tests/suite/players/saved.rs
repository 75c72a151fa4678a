//! Loadouts and bosses: saving, layering and limits.

use serde_json::json;

use crate::bot::Bot;
use crate::loopback::Who;
use crate::terminal::{Terminal, assert_figures, assert_has, warning};

#[test]
fn each_value_comes_from_its_highest_layer() {
    let terminal = Terminal::by_the_guide();
    terminal.ok("settings set normalized_to_boss:2");
    terminal.ok("boss save name:King boss_level:25 health_multiplier:3");
    terminal.ok("loadout save name:main default:true weapon:hoe level:20");
    let answer = terminal.ok("hits boss:king level:25");
    assert_figures(&answer, &[("boss_health", 210.0), ("damage", 18.67)]);
    let origins = ["mode", "normalized_to_boss", "boss_level", "weapon", "level"]
        .map(|name| answer["inputs"][name]["from"].clone());
    assert_eq!(origins, ["default", "settings", "boss", "loadout", "typed"]);
    assert_figures(&terminal.ok("hits boss:king loadout:none"), &[("damage", 46.67)]);
}

#[test]
fn saving_again_changes_only_what_is_given() {
    let terminal = Terminal::by_the_guide();
    terminal.ok("loadout save name:Main level:20 sharpness:3 crit_chance:7%");
    assert_eq!(
        terminal.ok("loadout save name:main level:21 unset:sharpness")["saved"],
        json!({"level": 21, "crit_chance": 0.07})
    );
    assert_eq!(
        terminal.ok("hits boss_level:25")["inputs"]["level"],
        json!(null),
        "only `default:true` makes a default"
    );
    terminal.refusal("loadout save name:main attack:projectile", "attack");
    assert_eq!(
        terminal.ok("loadout show name:MAIN")["saved"],
        json!({"level": 21, "crit_chance": 0.07})
    );
    terminal.ok("boss save name:king boss_level:30 boss:miniboss");
    assert_eq!(
        terminal.ok("boss save name:king damage_multiplier:2")["saved"],
        json!({"boss_level": 30, "health_multiplier": 3, "damage_multiplier": 2})
    );
}

#[test]
fn another_weapon_leaves_the_saved_ones_attack_behind() {
    let terminal = Terminal::by_the_guide();
    terminal
        .ok("loadout save name:a default:true weapon:trident attack:projectile weapon_skill:25 level:25");
    assert_figures(&terminal.ok("hits boss_level:25 weapon:sword"), &[("damage", 23.33)]);
    assert_has(
        warning(&terminal.ok("hits boss_level:25 level:40"), "no_effect"),
        &["Weapon skill"],
    );
}

#[test]
fn names_are_checked_and_kept_as_text() {
    let terminal = Terminal::by_the_guide();
    for name in ["a;b", "../x", &"n".repeat(33), "none"] {
        terminal.refusal(&format!("loadout save name:{name}"), "name");
    }
    for name in ["123", "null", "yes", "1e3", "Épée-勇者"] {
        terminal.ok(&format!("boss save name:{name} boss_level:25"));
        assert_figures(
            &terminal.ok(&format!("hits boss:{}", name.to_uppercase())),
            &[("boss_health", 70.0)],
        );
    }
}

#[tokio::test]
async fn members_may_use_each_others_loadouts_and_change_only_their_own() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:main weapon:axe default:true")
        .await
        .says(&["your default"]);
    bot.ask(Who::OTHER, "loadout delete name:main").await.refuses(&["only your own"]);
    bot.ask(Who::OTHER, "hits boss_level:25").await.says(&["22.76"]);
    bot.ask(Who::OTHER, "loadout save name:main weapon:hoe").await.says(&[]);
    bot.ask(Who::STAFF, "hits boss_level:25 loadout:main")
        .await
        .refuses(&["Several", "user11", "user22"]);
    bot.ask(Who::STAFF, "hits boss_level:25 loadout:user11/main").await.says(&["29.15"]);
    bot.ask(Who::OTHER, "loadout list").await.says(&["1 loadout", "user11"]);
    bot.ask(Who::MEMBER, "loadout delete name:main").await.says(&["axe"]);
    bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&["22.76"]);
}

#[tokio::test]
async fn a_member_has_room_for_fifty_loadouts() {
    let bot = Bot::start().await;
    for number in 0..50 {
        bot.ask(Who::MEMBER, &format!("loadout save name:{number:_>32}")).await.says(&[]);
    }
    bot.ask(Who::MEMBER, "loadout save name:more").await.refuses(&["limit of 50"]);
    bot.ask(Who::MEMBER, &format!("loadout save name:{:_>32} level:3", 7)).await.says(&[]);
    bot.ask(Who::MEMBER, "loadout list").await.says(&["50 loadouts", "49"]);
}

//! A player as the Gear page shows them, and saves that do what they say.

use serde_json::json;

use crate::bot::Bot;
use crate::guide::{ask, gives};
use crate::loopback::Who;
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

#[test]
fn critical_strikes_are_ten_percent_a_level_and_a_bare_two_is_questioned() {
    gives("hits level:25 critical_strikes:2", &[("average_damage", 23.33 * 1.1)]);
    assert_has(
        warning(&ask("hits level:25 crit_chance:2"), "read_as"),
        &["2%", "20%", "--critical-strikes"],
    );
}

#[test]
fn a_gear_score_includes_protection_and_a_typed_piece_changes_it() {
    gives("boss-damage level:30 gear_score:28.3 protection:4", &[("gear_score", 28.3)]);
    gives(
        "boss-damage level:30 gear_score:28 damage_type:fire fire_protection:3",
        &[("gear_score", 29.0)],
    );
    let terminal = Terminal::by_the_guide();
    terminal.ok("loadout save name:me default:true level:30 gear_score:26");
    assert_figures(&terminal.ok("boss-damage boots:30"), &[("gear_score", 27.0)]);
    assert_figures(&terminal.ok("boss-damage armor_level:20"), &[("gear_score", 20.0)]);
}

#[test]
fn each_weapon_has_its_own_skill_and_a_single_one_is_never_lent() {
    let terminal = Terminal::by_the_guide();
    let adjustment = |question: &str| {
        terminal.ok(&format!("hits boss_level:25 {question}"))["figures"]["skill_adjustment"]
            .clone()
    };
    // Fifteen levels are two doublings.
    assert_eq!(adjustment("sword_skill:40"), 4.0);
    assert_eq!(adjustment("sword_skill:40 weapon_skill:10"), 0.25);
    terminal.ok("loadout save name:me default:true weapon_skill:40");
    let untrained = adjustment("weapon:axe axe_skill:1");
    assert_eq!(adjustment("weapon:axe"), untrained);
    assert_has(warning(&terminal.ok("hits weapon:axe"), "borrowed_skill"), &["--axe-skill"]);
    let saved = terminal.ok("loadout save name:me axe_skill:10");
    assert_eq!(saved["saved"], json!({"sword_skill": 40, "axe_skill": 10}));
    assert_eq!(
        [adjustment("weapon:axe"), adjustment("weapon:sword"), adjustment("weapon:bow")],
        [json!(0.25), json!(4.0), untrained]
    );
}

#[test]
fn a_whole_set_replaces_the_saved_pieces() {
    for (set, score) in
        [("armor_level:30", 30.0), ("armor_material:iron", 4.0), ("gear_score:21.5", 21.5)]
    {
        let terminal = Terminal::by_the_guide();
        terminal.ok("loadout save name:me default:true level:30 helmet:10 chestplate:11 leggings:12 boots:13");
        assert!(terminal.ok(&format!("loadout save name:me {set}"))["saved"]["boots"].is_null());
        assert_figures(&terminal.ok("boss-damage"), &[("gear_score", score)]);
    }
}

#[test]
fn a_save_says_what_changed_and_what_outranks_it() {
    let terminal = Terminal::by_the_guide();
    terminal.ok("loadout save name:me weapon:axe axe_skill:32 weapon_level:30 gear_score:30");
    // Two levels are 2^(2 / 7.5).
    assert_has(
        text(&terminal.ok("loadout save name:me axe_skill:34")),
        &["Axes 32 to 34: +20.3% damage"],
    );
    assert_has(warning(&terminal.ok("loadout save name:me level:40"), "no_effect"), &["Axes (34)"]);
    assert_has(
        warning(&terminal.ok("loadout save name:me boots:40"), "no_effect"),
        &["melee armor stays 30"],
    );
}

#[test]
fn options_may_be_named_in_french() {
    gives("hits boss_level:25 épées:40 tranchant:4", &[("damage", 128.33)]);
}

#[tokio::test]
async fn a_manager_may_delete_a_members_loadouts_by_naming_the_member() {
    let bot = Bot::start().await;
    for name in ["one", "two", "three"] {
        bot.ask(Who::MEMBER, &format!("loadout save name:{name}")).await;
    }
    for name in ["user11/one", "user11/*"] {
        bot.ask(Who::OTHER, &format!("loadout delete name:{name}"))
            .await
            .refuses(&["only your own"]);
    }
    bot.ask(Who::STAFF, "loadout delete name:one").await.refuses(&["only your own"]);
    bot.ask(Who::STAFF, "loadout delete name:user11/one").await.says(&["one deleted"]);
    bot.ask(Who::STAFF, "loadout delete name:user11/*").await.says(&["2 loadouts"]);
    bot.ask(Who::MEMBER, "loadout list").await.says(&["0 loadouts"]);
}

#[test]
fn a_saved_combat_level_follows_the_skills_without_drifting() {
    let terminal = Terminal::new();
    let level_after = |options: &str| {
        let saved = terminal.ok(&format!("loadout save name:me default:true {options}"));
        assert_eq!(
            terminal.ok("xp")["figures"]["combat_level"].as_f64(),
            saved["saved"]["combat_level"].as_f64()
        );
        saved["saved"]["combat_level"].as_u64().unwrap()
    };
    // A second weapon at 30 makes the three skills add up to 3 x 45.
    assert_eq!(level_after("sword_skill:60 armor_skill:45 combat_level:45"), 45);
    for skill in 61..=69 {
        assert_eq!(level_after(&format!("sword_skill:{skill}")), (skill + 45 + 30) / 3);
    }
    // Naming the second weapon is not training it.
    assert_eq!(level_after("axe_skill:30"), 48);
    assert_eq!(level_after("axe_skill:36"), 50);
    let forgotten = terminal.ok("loadout save name:me unset:combat_level");
    assert!(forgotten["saved"]["second_skill"].is_null());
}

#[test]
fn the_weapon_in_hand_may_be_the_second_best() {
    let terminal = Terminal::new();
    let saved = terminal.ok("loadout save name:me axe_skill:20 armor_skill:40 combat_level:40");
    assert_has(warning(&saved, "read_as"), &["about skill 60"]);
    let saved = &terminal.ok("loadout save name:me sword_skill:60")["saved"];
    assert_eq!([&saved["combat_level"], &saved["weapon"]], [&json!(40), &json!("axe")]);
}

#[test]
fn an_impossible_combat_level_is_refused_with_the_reason() {
    let refusal = |options: &str| {
        Terminal::new()
            .refusal(&format!("loadout save name:me sword_skill:60 {options}"), "combat_level")
    };
    assert_has(refusal("armor_skill:45 combat_level:30"), &["at least 35"]);
    assert_has(refusal("armor_skill:45 combat_level:350"), &["no second weapon"]);
    assert_has(refusal("combat_level:35"), &["--armor-skill"]);
}

#[test]
fn saving_the_best_bonuses_names_them_and_keeps_other_weapons() {
    let terminal = Terminal::new();
    terminal.ok("loadout save name:me sword_skill:35 armor_skill:27 bonuses:executioner");
    let saved = terminal.ok("loadout save name:me bonuses:best")["saved"]["bonuses"].to_string();
    assert_has(&saved, &["flurry", "battle_hardened", "executioner"]);
    assert!(!saved.contains("best"));
    terminal.refusal("loadout save name:nobody bonuses:best", "level");
}

//! `/gear` and `/xp`: what to improve next, and what it costs.

use crate::bot::Bot;
use crate::guide::{ask, gives};
use crate::loopback::Who;
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

#[tokio::test]
async fn gear_odds_and_enrage_use_the_default_loadout() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:me default:true level:30 crit_chance:40").await;
    bot.ask(Who::STAFF, "settings set plugin_version:guide").await;
    bot.ask(Who::STAFF, "boss save name:king boss:boss boss_level:30").await;
    // 980 HP is 21 normal hits. In 17, eight criticals are needed (36 %); in 18, six (79 %); in 19, four (98 %).
    bot.ask(Who::MEMBER, "hits boss:king")
        .await
        .says(&["half the time by hit 18, 95% by 19, always by 21"]);
    bot.ask(Who::MEMBER, "gear boss:king survive_hits:3")
        .await
        .says(&["To survive 3 hits: level **29**"]);
    // 46.67 x 1.2 every 13 ticks is 86.16 DPS.
    bot.ask(Who::MEMBER, "enrage boss:king timer:10s").await.says(&["Too slow", "98 DPS"]);
}

#[test]
fn a_huge_fights_odds_are_approximate_and_say_so() {
    assert_has(
        text(&ask("hits boss_level:60 level:1 boss:world-boss max_health_cap:1e9 crit_chance:30")),
        &["by about hit"],
    );
}

#[test]
fn gear_names_the_piece_that_lags_and_prices_a_skill_level_in_kills() {
    let answer = ask("gear level:30 boss_level:30 boots:leather skill_system:false");
    // A score of (3 x 30 + 1) / 4 takes 2 x (1 - 0.5 x 22.75 / 30) of a matched player's damage.
    let best = &answer["advice"][0];
    assert_eq!(best["upgrade"], "boots");
    assert_figures(best, &[("level", 30.0), ("change", 1.0 - 22.75 / 30.0)]);
    // Level 30 costs 8.5 x 30^3 XP, and a kill pays 30^2.
    assert_has(text(&ask("gear level:30 boss_level:30")), &["Swords 31 (255 kills"]);
    assert!(!text(&answer).contains("Projectile"));
    assert_has(text(&ask("gear level:30 projectile_protection:3")), &["Projectile 52.5%"]);
}

#[test]
fn a_goal_that_a_following_boss_keeps_out_of_reach_has_no_level() {
    gives("gear boss:boss level:30 survive_hits:6", &[("level_to_survive", f64::INFINITY)]);
}

#[test]
fn xp_counts_the_armors_kills_from_its_own_level() {
    gives(
        "xp level:30 armor_skill:20 boss_level:30",
        &[("kills", 255.0), ("armor_kills", (8.5 * 8000.0 / 300.0f64).ceil())],
    );
}

#[test]
fn with_no_boss_xp_counts_wild_elites_at_the_combat_level() {
    // Swords 60 and Armor 45 make combat level 35, and level 60 costs 8.5 x 60^3.
    gives("xp sword_skill:60 armor_skill:45", &[("xp_per_kill", 1225.0), ("kills", 1499.0)]);
}

#[test]
fn xp_comes_from_the_phase_in_which_the_boss_dies() {
    let terminal = Terminal::by_the_guide();
    terminal.write("pack/first.yml", "level: 20\nphases:\n- last.yml:0.5\n");
    terminal.write("pack/last.yml", "level: 30\nhealthMultiplier: 32\n");
    terminal.ok("boss import file:pack");
    // 30^2 x 32^0.6, where float error may cost the floor a point.
    let paid = terminal.ok("xp boss:first skill_level:30")["figures"]["xp_per_kill"].as_f64();
    assert!((7199.0..=7200.0).contains(&paid.unwrap()));
}

#[test]
fn xp_says_what_holds_it_back() {
    assert_has(warning(&ask("xp skill_level:20 drops_xp:false"), "no_xp"), &["no XP"]);
    assert_has(warning(&ask("xp skill_level:101"), "xp_soft_cap"), &["100"]);
    assert_has(warning(&ask("xp skill_level:10 boss_level:40"), "xp_window"), &["level 25"]);
}

/// A matched player dies in 5 hits at any level, and kills an ordinary mob in 3 swings.
#[test]
fn a_goal_that_is_met_against_a_boss_that_follows_you_names_no_level() {
    let answer = ask("gear level:86 survive_hits:3 kill_time:8");
    assert_eq!(text(&answer).matches("you already do").count(), 2);
}

#[test]
fn gear_with_nothing_given_asks_for_the_players_level() {
    assert_has(Terminal::new().refusal("gear", "level"), &["set up your character"]);
}

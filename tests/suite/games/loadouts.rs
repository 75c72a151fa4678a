//! Loadouts of the mace, the modpack and Origin.

use crate::bot::Bot;
use crate::loopback::Who;
use crate::terminal::{Terminal, assert_figures, assert_has, text};

fn with_a_default_in_each_game() -> Terminal {
    let terminal = Terminal::new();
    for loadout in [
        "name:elite level:20 crit_chance:20",
        "name:smash density:5",
        "name:pack weapon_damage:10 crit_chance:50 armor:20 armor_pierce:20 cooldown_reduction:+50%",
        "name:hero atk:1000 crit_chance:60 crit_damage:140",
    ] {
        terminal.ok(&format!("loadout save default:true {loadout}"));
    }
    terminal
}

#[test]
fn each_command_takes_the_default_of_its_own_game() {
    let terminal = with_a_default_in_each_game();
    for (question, figure, value) in [
        ("mace height:20", "raw_damage", 135.0),
        ("mace height:20 loadout:none", "raw_damage", 60.0),
        ("modpack attack", "average_hit", 12.5),
        ("modpack spell cooldown:10", "cooldown_seconds", 5.0),
        ("origin", "average_hit", 1700.0),
        ("crit", "effective_chance", 0.2),
        ("crit game:apotheosis", "average_multiplier", 1.25),
        ("crit game:origin", "average_multiplier", 1.7),
    ] {
        assert_figures(&terminal.ok(question), &[(figure, value)]);
    }
    assert_has(text(&terminal.ok("origin")), &["loadout hero"]);
}

#[test]
fn a_players_own_pierce_does_not_go_through_their_own_armor() {
    let terminal = with_a_default_in_each_game();
    assert_figures(&terminal.ok("modpack defense damage:10"), &[("damage_taken", 10.0 / 3.0)]);
    assert_figures(&terminal.ok("modpack attack target_armor:20"), &[("hit_taken", 10.0)]);
}

#[test]
fn an_enchantment_replaces_the_saved_one_that_it_excludes() {
    let terminal = with_a_default_in_each_game();
    assert_figures(&terminal.ok("mace height:20 breach:4"), &[("raw_damage", 60.0)]);
    let saved = terminal.ok("loadout save name:smash smite:5");
    assert_eq!(saved["saved"], serde_json::json!({"smite": 5}));
    terminal.refusal("loadout save name:both density:5 breach:4", "breach");
}

#[tokio::test]
async fn a_comparison_keeps_its_game_and_its_protection_through_a_button() {
    let bot = Bot::start().await;
    bot.ask(Who::MEMBER, "loadout save name:smash more:density:5").await.says(&["saved"]);
    let answer = bot
        .ask(Who::MEMBER, "compare a:smash b:breach more:target:netherite target_protection:IV")
        .await;
    let answer = answer.says(&["7.97", "17.04"]);
    bot.click(Who::MEMBER, &answer, "Explain").await.says(&["7.97", "1 − 16 ÷ 25"]);
}

#[test]
fn a_deletion_hits_only_the_name_that_was_typed() {
    let terminal = Terminal::new();
    for name in ["剑", "ข่าว", "शस्त्र", "かぎ", "Épée"] {
        terminal.ok(&format!("loadout save name:{name} density:5"));
    }
    for name in ["箭", "jian", "ข้าว", "かき"] {
        terminal.refusal(&format!("loadout delete name:{name}"), "name");
    }
    for name in ["剑", "ข่าว", "शस्त्र", "かぎ", "epee"] {
        terminal.ok(&format!("loadout delete name:{name}"));
    }
}

//! `/crit`.

use crate::bot::Bot;
use crate::loopback::Who;
use crate::terminal::{Terminal, ask, assert_figures, assert_has, gives, text, warning};

#[test]
fn crit_says_which_stat_pays_better() {
    assert_has(
        text(&ask("crit game:apotheosis crit_chance:10 crit_multiplier:3")),
        &["More chance"],
    );
    assert_has(text(&ask("crit game:origin crit_chance:90 crit_damage:20")), &["More crit damage"]);
    assert_has(warning(&ask("crit game:apotheosis crit_chance:400"), "crit_cap"), &["300%"]);
    assert_has(
        warning(&ask("crit game:elitemobs crit_chance:20 crit_damage:50"), "no_effect"),
        &["Origin"],
    );
}

#[test]
fn crit_stats_are_taken_as_each_game_shows_them() {
    gives("crit critical_strikes:2", &[("average_multiplier", 1.1)]);
    gives("crit game:apotheosis crit_multiplier:210%", &[("max_multiplier", 2.1)]);
    // A gem's bonus adds to the base 150 %.
    gives("crit game:apotheosis crit_multiplier:+30%", &[("max_multiplier", 1.8)]);
}

#[test]
fn the_options_tell_the_game_unless_one_is_typed() {
    let terminal = Terminal::new();
    terminal.ok("settings set game:apotheosis");
    for (options, average) in [
        // The Origin guide's example, less an ordinary mob's 10 % resistance.
        ("crit_chance:60 crit_damage:140 target:normal", 1.0 + 0.5 * 1.4),
        ("crit_chance:60 crit_damage:210%", 1.0 + 0.6 * 1.1),
        ("critical_strikes:2", 1.1),
        ("crit_chance:60", 1.3),
        ("crit_chance:20 crit_damage:140 game:elitemobs", 1.1),
    ] {
        let answer = terminal.ok(&format!("crit {options}"));
        assert_figures(&answer, &[("average_multiplier", average)]);
    }
    assert_eq!(ask("crit crit_damage:140")["game"], "origin");
}

#[test]
fn in_apotheosis_crit_damage_is_the_multiplier() {
    gives("crit game:apotheosis crit_chance:45 crit_damage:210%", &[("average_multiplier", 1.495)]);
    let (terminal, sword) =
        (Terminal::new(), "weapon_damage:10 crit_chance:45 dégâts_critiques:210%");
    gives(&format!("modpack attack {sword}"), &[("average_hit", 14.95)]);
    terminal.ok(&format!("loadout save name:sword kind:modpack {sword}"));
    assert_figures(&terminal.ok("modpack attack loadout:sword"), &[("average_hit", 14.95)]);
}

#[tokio::test]
async fn a_bare_crit_is_about_the_servers_own_game() {
    let (bot, who) = (Bot::start().await, Who::MEMBER);
    // Each gives 1.1: a fifth of the hits are half as large again.
    for (game, name, has_chart, own_numbers) in [
        ("elitemobs", "EliteMobs", false, &[("critical_strikes", "2")][..]),
        ("apotheosis", "Apotheosis", true, &[("crit_chance", "20"), ("crit_multiplier", "150%")]),
        ("origin", "Origin", false, &[("crit_chance", "30"), ("crit_damage", "50%")]),
    ] {
        bot.ask(Who::STAFF, &format!("settings set game:{game}")).await.says(&[]);
        let example = bot.ask(who, "crit").await.says(&["Example", name]);
        assert_eq!(example.components().any(|it| it["label"] == "Chart"), has_chart, "{game}");
        let form = bot.click(who, &example, "Use my numbers").await;
        assert_eq!(form.fields().len(), own_numbers.len(), "{game}");
        bot.submit(who, &form, own_numbers).await.says(&[name, "×1.1"]);
    }
}

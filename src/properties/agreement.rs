//! Every route to a fight's figures gives the same ones, on imported bosses with phases.

use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Guild, caller, config, named};
use crate::answer::chart::Chart;
use crate::answer::{Answer, WhatIf};
use crate::discord::reply::click::apply;
use crate::i18n::Language;
use crate::question::options::parse::pairs;
use crate::question::{Question, Spec};

#[derive(Clone, Debug)]
struct Case {
    /// The first phase's file, then the others', each of which lacks only its `phases`.
    files: Vec<String>,
    player: String,
    players: u32,
}

fn boss_file() -> impl Strategy<Value = String> {
    let flags = &[
        "",
        "normalizedCombat: true",
        "scaledCombat: true",
        "instanced: true",
        "damageModifiers:\n- material:DIAMOND_AXE,multiplier:2",
    ][..];
    (option::weighted(0.6, 15..40u32), 1..12u32, 1..3u32, select(flags)).prop_map(
        |(level, health, damage, flag)| {
            let level = level.map_or("dynamic".to_owned(), |level| level.to_string());
            format!(
                "level: {level}\nhealthMultiplier: {health}\ndamageMultiplier: {damage}\n{flag}\n"
            )
        },
    )
}

fn cases() -> impl Strategy<Value = Case> {
    let gear = &[
        "weapon:sword",
        "weapon:axe crit_chance:20",
        "weapon:hoe",
        "weapon:bow sharpness:3",
        "weapon:axe bonuses:executioner",
    ][..];
    (proptest::collection::vec(boss_file(), 2..=3), 20..40u32, select(gear), 1..4u32).prop_map(
        |(files, level, gear, players)| Case {
            files,
            player: format!("level:{level} {gear}"),
            players,
        },
    )
}

impl Case {
    fn guild(&self) -> Guild {
        let later = ["- second.yml:0.6\n", "- third.yml:0.25\n"][..self.files.len() - 1].concat();
        let first = format!("{}phases:\n{later}", self.files[0]);
        let texts = [&first].into_iter().chain(&self.files[1..]).map(String::as_str);
        let files: Vec<_> =
            ["first.yml", "second.yml", "third.yml"].into_iter().zip(texts).collect();
        let guild = Guild::with_files(&files);
        guild.ask(&format!("loadout save name:me {}", self.player));
        guild
    }

    fn options(&self) -> String {
        format!("boss:first players:{}", self.players)
    }
}

/// The answer to each of the question's buttons, in their order.
fn pressed(guild: &Guild, question: &Question, answer: &Answer) -> Vec<Answer> {
    let press = |what_if: &WhatIf| {
        let WhatIf::Button { changes: Some(changes), .. } = what_if else {
            return None;
        };
        let changes: Vec<_> =
            changes.iter().map(|(opt, text)| pairs::write(opt.name, text)).collect();
        let (spec, mut typed) = Spec::find_in(&[question.spec], &question.as_typed()).unwrap();
        apply(&changes.join(" "), &mut typed);
        let options: Vec<_> = typed.iter().map(|(name, text)| pairs::write(name, text)).collect();
        Some(guild.ask(&format!("{} {}", spec.name, options.join(" "))))
    };
    answer.what_ifs.iter().filter_map(press).collect()
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn every_command_gives_the_same_time_and_hits_to_die(case in cases()) {
        let (guild, options) = (case.guild(), case.options());
        let figures = |command: &str| guild.ask(&format!("{command} {options} loadout:me")).figures;
        let seconds = named(&figures("hits"), "seconds");
        let compared = guild.ask(&format!("compare a:me b:sharpness:1 {options}"));
        prop_assert_eq!(named(&compared.rows[0].figures, "seconds"), seconds);
        prop_assert_eq!(named(&figures("fight"), "seconds"), seconds);
        prop_assert_eq!(named(&figures("fight"), "hits_to_die"), named(&compared.rows[0].figures, "hits_to_die"));
        let audit = guild.ask(&format!("audit file:files loadout:me players:{}", case.players));
        let audited = &audit.rows.iter().find(|row| row.names[0].1 == "first.yml").unwrap().figures;
        prop_assert_eq!(named(audited, "seconds"), seconds);
        prop_assert_eq!(named(audited, "hits_to_die"), named(&compared.rows[0].figures, "hits_to_die"));
        for (timer, beats) in [(seconds + 0.06, 1.0), (seconds - 0.01, 0.0)] {
            let enrage = figures(&format!("enrage timer:{timer}s"));
            prop_assert!((named(&enrage, "kill_seconds") - seconds).abs() <= 1e-9 * seconds);
            prop_assert_eq!(named(&enrage, "beats_timer"), beats);
        }
    }

    #[test]
    fn the_boss_buttons_land_on_the_charts_curve(case in cases()) {
        let guild = case.guild();
        let text = format!("hits {} loadout:me", case.options());
        let question = Question { wants_chart: true, ..guild.question(&text, caller(Language::English)) };
        let answer = question.answer().unwrap();
        let Some(Chart::Lines(chart)) = &answer.chart else { panic!("/hits has a curve") };
        // A simulated curve is drawn from fewer runs than an answer.
        let is_on_curve = |level: f64, answer: &Answer| {
            let (_, hits) = chart.series[0].points.iter().find(|(x, _)| *x == level).unwrap();
            let is_near = (hits / named(&answer.figures, "fight_hits") - 1.0).abs() < 0.05;
            *hits == named(&answer.figures, "hits") || case.player.contains("bonuses") && is_near
        };
        let (level, _) = chart.series[0].dot.unwrap();
        let [_, _, lower, higher] = &pressed(&guild, &question, &answer)[..] else { panic!("four buttons") };
        prop_assert!(is_on_curve(level, &answer));
        prop_assert!(is_on_curve(level - 1.0, lower) && is_on_curve(level + 1.0, higher));
    }

    #[test]
    fn each_row_of_a_comparison_is_the_same_question_asked_alone(case in cases(), other in cases(), level in 15..40u32) {
        let (guild, options) = (case.guild(), format!("{} boss_level:{level}", case.options()));
        // A weapon that names no bonuses would be given its best ones.
        let none = if other.player.contains("bonuses") { "" } else { "bonuses:none" };
        let slots = format!("a:\"me sharpness:2\" b:weapon_level:20 c:\"none {} {none}\"", other.player);
        let compared = guild.ask(&format!("compare {slots} {options}"));
        let alone = ["loadout:me sharpness:2", "loadout:me weapon_level:20", &other.player];
        for (row, alone) in compared.rows.iter().zip(alone) {
            let hits = guild.ask(&format!("hits {options} {alone}")).figures;
            for name in ["damage", "average_damage", "dps", "hits", "seconds"] {
                prop_assert_eq!(named(&row.figures, name), named(&hits, name), "{}", name);
            }
        }
    }
}

#[test]
fn a_level_moves_every_phase_by_as_much() {
    let files = |first: u32, second: u32| {
        let first = format!("level: {first}\nhealthMultiplier: 3\nphases:\n- second.yml:0.5\n");
        Guild::with_files(&[("first.yml", &first), ("second.yml", &format!("level: {second}\n"))])
    };
    let moved = files(20, 30).ask("hits boss:first level:20 boss_level:21");
    let edited = files(21, 31).ask("hits boss:first level:20");
    assert_eq!(named(&moved.figures, "hits"), named(&edited.figures, "hits"));
}

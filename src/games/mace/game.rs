//! The mace's loadouts and comparisons: the harder hit wins, or with no height the shorter lethal fall.

use super::model::{enchantment, reword_target};
use super::options::*;
use super::words::{Report, blocks, described, enchantment_name, lethal_words};
use crate::answer::chart::{Chart, Lines, Mark, up_to};
use crate::answer::{Answer, Problem, Row, Warning};
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::calc::mace::analysis::Lethal;
use crate::calc::mace::{MAX_HEIGHT, SMASH_HEIGHT, Smash, Target};
use crate::games::common::turning::{self, Axis};
use crate::i18n::Arg::{self, Amount};
use crate::i18n::{Language, Phrase, say};
use crate::question::options::parse::{self, Reader};
use crate::question::options::{AnyOpt, Args, Choices, Kind, Layer, Opt, Value, Values};
use crate::question::{Comparison, Game, Score, Setup, Standing, Typed};

keyed_enum!(
    /// What a slot of a comparison can name alone.
    BareEnchantment in "mace_enchantment" { Density = "density", Breach = "breach", Smite = "smite", Bane = "bane" }
);

/// In the order of [`BareEnchantment`].
const ENCHANTMENTS: [&Opt<u32>; 4] = [&DENSITY, &BREACH, &SMITE, &BANE];

#[derive(Debug)]
pub struct Mace;

impl Game for Mace {
    fn key(&self) -> &'static str {
        "mace"
    }

    fn loadout_options(&self) -> &'static [&'static AnyOpt] {
        &[
            &DENSITY,
            &BREACH,
            &SMITE,
            &BANE,
            &WIND_BURST,
            &STRENGTH,
            &WEAKNESS,
            &CRITICAL,
            &TICKS,
            &FEATHER_FALLING,
            &PROTECTION_POINTS,
            &RESISTANCE,
        ]
    }

    fn other_options(&self) -> &'static [&'static [&'static AnyOpt]] {
        &[&[&HEIGHT, &MACE_FORMULA], OF_THE_TARGET]
    }

    fn standing(&self, setup: &Setup, all: &[&Setup]) -> Result<Standing, Problem> {
        if all.iter().any(|other| other.args.has(&HEIGHT)) {
            setup.args.require(&HEIGHT)?;
        }
        let needs_armor = needs_armor(all.iter().copied());
        let report = read(&setup.args, needs_armor)?;
        let mut assumed = report.assumed();
        if needs_armor {
            assumed.insert(0, say!("assumed-armor-for-breach"));
        }
        let lethal = (say!("column-lethal"), lethal_cell(report.lethal));
        let (scores, columns) = match report.fall {
            Some(fall) => (
                vec![by_damage(&report.smash, fall.height), by_lethal_height(&report)],
                vec![(say!("column-taken"), Amount(fall.hit.taken)), lethal],
            ),
            None => (
                vec![
                    by_lethal_height(&report),
                    by_damage(&report.smash, report.height().max(SMASH_HEIGHT.next_up())),
                ],
                vec![lethal],
            ),
        };
        Ok(Standing {
            scores,
            figures: Row::new(Vec::new(), report.figures()).figures,
            columns,
            warnings: report.warnings(),
            assumed,
            trace: report.trace,
        })
    }

    fn add_turning_points(
        &self,
        comparison: &Comparison,
        answer: &mut Answer,
    ) -> Result<(), Problem> {
        let needs_armor = needs_armor(comparison.contenders.iter().map(|it| &it.slot.setup));
        let reports = turning::builds(comparison, |args| read(args, needs_armor))?;
        let target = reports[0].smash.target;
        let mut marks = Vec::new();
        if reports.iter().all(|report| report.smash.target == target) {
            answer.lines.insert(0, say!("mace-against", target = described(&target)));
            marks.push(Mark::AtY(
                target.health,
                say!("chart-lethal", health = Amount(target.health)),
            ));
        }
        let axis = Axis::<Report> {
            leads: |ours, theirs| {
                ours.smash.leads_over(&theirs.smash, theirs.height().min(MAX_HEIGHT))
            },
            number: Amount,
            point: blocks,
            anywhere: say!("turn-any-height"),
        };
        let turns = turning::add_turns(answer, comparison, &reports, &axis);
        if comparison.question.wants_chart {
            let now = |report: &Report| report.height().min(MAX_HEIGHT);
            let end = turning::end_of(reports.iter().map(now).chain(turns), 10.0);
            answer.chart = Some(Chart::Lines(Lines {
                title: say!("chart-damage-taken"),
                x_label: say!("chart-fall"),
                series: turning::curves(comparison, &reports, up_to(end), now, |report, height| {
                    report.smash.damage_from(height)
                }),
                marks,
                may_be_logarithmic: false,
            }));
        }
        Ok(())
    }

    fn reword(&self, typed: &mut Typed) {
        reword_target(typed);
    }

    /// `Density III`, or `density` for its highest level.
    fn bare_choice(&self, words: &str) -> Option<(&'static AnyOpt, Value)> {
        let named = |word| {
            let name =
                BareEnchantment::from_key(parse::choice(&Choices::of::<BareEnchantment>(), word)?)?;
            Some(ENCHANTMENTS[name as usize].any())
        };
        if let Some(opt) = named(words) {
            let Kind::Number(levels) = opt.kind else {
                return None;
            };
            return Some((opt, Value::Number(levels.max)));
        }
        let (name, level) = words.rsplit_once(' ')?;
        let opt = named(name)?;
        Some((opt, Reader::new(Language::FALLBACK).read(opt, level).ok()?))
    }

    /// An enchantment replaces the saved one that it excludes.
    fn displaced(&self, typed: &Args, _: &Values) -> Vec<&'static AnyOpt> {
        if ENCHANTMENTS.iter().any(|opt| typed.is_typed(opt.any()) && typed.get(opt) > 0) {
            ENCHANTMENTS.map(Opt::any).into()
        } else {
            Vec::new()
        }
    }

    fn settle(&self, typed: &Args, _: &Values, _: &mut Values) -> Result<Vec<Warning>, Problem> {
        enchantment(typed)?;
        Ok(Vec::new())
    }
}

/// Whether a comparison with Breach names no target. It is then made on netherite, since Breach
/// does nothing to the default, unarmored player.
fn needs_armor<'s>(mut all: impl Iterator<Item = &'s Setup> + Clone) -> bool {
    let names_target = |it: &Setup| it.args.has_any(&[&TARGET, &TARGET_ARMOR, &TARGET_KIND]);
    !all.clone().any(names_target) && all.any(|it| it.args.get(&BREACH) > 0)
}

fn read(args: &Args, needs_armor: bool) -> Result<Report, Problem> {
    let mut args = args.clone();
    if needs_armor {
        let best = Target::best_armored();
        args.set(&TARGET, best.key.into(), Layer::Default);
        let points = Value::Number(best.protection_points);
        args.set(&TARGET_PROTECTION, points, Layer::Default);
    }
    Report::read(&args)
}

fn by_damage(smash: &Smash, height: f64) -> Score {
    let damage = smash.damage_from(height);
    Score {
        value: (damage > 0.0).then_some(damage),
        shown: say!("score-damage", damage = Amount(damage)).into(),
        factors: factors(smash, |smash| smash.damage_from(height)),
    }
}

fn by_lethal_height(report: &Report) -> Score {
    // Every fall too short to smash counts alike, so that no factor is a ratio to zero.
    let shortness = |smash: &Smash| {
        smash.lethal().height().map_or(0.0, |height| height.max(SMASH_HEIGHT).recip())
    };
    Score {
        value: report.lethal.height().map(|height| -height),
        shown: match report.lethal {
            Lethal::From(height) => say!("score-lethal", height = blocks(height)),
            Lethal::AnySmash => say!("score-lethal-any"),
            Lethal::JumpCritical => say!("score-lethal-jump"),
            Lethal::PlainHit => say!("score-lethal-ground"),
            Lethal::Never => lethal_words(Lethal::Never),
        }
        .into(),
        factors: factors(&report.smash, shortness),
    }
}

fn factors(smash: &Smash, measure: impl Fn(&Smash) -> f64) -> Vec<(f64, Phrase)> {
    let factors = smash.factors(measure);
    vec![
        (factors.swing, say!("decider-swing")),
        (factors.potions, say!("factor-potions")),
        (factors.enchantment, enchantment_name(smash.enchantment)),
    ]
}

fn lethal_cell(lethal: Lethal) -> Arg {
    match lethal {
        Lethal::JumpCritical => say!("mace-cell-jump").into(),
        _ => Amount(lethal.height().unwrap_or(f64::INFINITY)),
    }
}

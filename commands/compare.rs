//! `/compare`: which loadout is better against this boss?

use super::shared::elite::{self, assumed, boss_name, charts, warnings, what_if};
use super::shared::options::boss::*;
use super::shared::options::player::{self, WEAPON};
use crate::answer::chart::{Chart, Lines, Series};
use crate::answer::{Answer, Problem, Row, Table, warning};
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::kill::Kill;
use crate::calc::elitemobs::{Fight, MAX_LEVEL};
use crate::calc::trace::Trace;
use crate::commands::shared::elite::model;
use crate::engine::options::LOADOUT;
use crate::engine::{NO_LOADOUT, Question, Setup, Spec, find_loadout, owned_pairs, read_options};
use crate::i18n::Arg::{self, Amount, Count, Seconds, Times};
use crate::i18n::{Phrase, say};
use crate::options::parse::{Reader, pairs};
use crate::options::{AnyOpt, Layer, Opt, Saved, Text};
use crate::store::same_name;

const fn slot(name: &'static str) -> Opt<Text> {
    Opt::saved(name, Saved::Contender)
}

const SLOTS: [&Opt<Text>; 4] = [&slot("a"), &slot("b"), &slot("c"), &slot("d")];

pub static COMPARE: Spec = Spec {
    shown: &[
        SLOTS[0],
        SLOTS[1],
        SLOTS[2],
        SLOTS[3],
        &BOSS_LEVEL,
        &BOSS,
        &HEALTH_MULTIPLIER,
        &DAMAGE_MULTIPLIER,
        &MODE,
        &PLAYERS,
    ],
    groups: elite::GROUPS,
    game: elite::game,
    required: &[SLOTS[0], SLOTS[1]],
    has_chart: true,
    example: "a:\"weapon_skill:33 weapon_level:30 sharpness:2\" b:\"weapon:trident level:28 sharpness:5\" boss_level:35 boss:boss",
    ..Spec::new("compare", run)
};

struct Contender {
    slot: &'static str,
    /// "A (tank)"
    name: Arg,
    setup: Setup,
    fight: Fight,
    kill: Kill,
    incoming: IncomingHit,
    trace: Trace,
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let mut reader = Reader::new(question.typed_in);
    let contenders = contenders(question, &mut reader)?;
    let mut ranked: Vec<&Contender> = contenders.iter().collect();
    ranked.sort_by(|a, b| {
        rank(a)
            .partial_cmp(&rank(b))
            .unwrap_or(std::cmp::Ordering::Equal)
    });
    let (winner, second) = (ranked[0], ranked[1]);

    let (name, time) = (winner.name.clone(), Seconds(winner.kill.seconds));
    let mut answer = Answer::new(if winner.kill.seconds.is_infinite() {
        say!("compare-nobody")
    } else if rank(winner) == rank(second) {
        say!(
            "compare-tie",
            first = name,
            second = second.name.clone(),
            time = time
        )
    } else if winner.kill.seconds == second.kill.seconds {
        say!("compare-narrow", winner = name, time = time)
    } else {
        say!(
            "compare-winner",
            winner = name,
            time = time,
            other = Seconds(second.kill.seconds)
        )
    });
    answer.lines.push(say!(
        "compare-against",
        boss = boss_name(&question.setup, &winner.fight),
        health = Amount(winner.kill.boss_health)
    ));
    answer.lines.extend(deciding_factor(winner, second));
    let break_evens: Vec<f64> = contenders
        .iter()
        .map(|each| break_even(each, winner))
        .collect();
    for (loser, skill) in contenders
        .iter()
        .zip(&break_evens)
        .filter(|(each, _)| each.kill.seconds > winner.kill.seconds)
    {
        answer.lines.push(if skill.is_finite() {
            say!(
                "compare-break-even",
                name = loser.name.clone(),
                skill = Count(*skill),
                now = loser.fight.player().attacker.skill
            )
        } else {
            say!("compare-never", name = loser.name.clone())
        });
    }
    let toughest = ranked.iter().fold(winner, |toughest, each| {
        if each.incoming.hits > toughest.incoming.hits {
            each
        } else {
            toughest
        }
    });
    if contenders
        .iter()
        .any(|each| each.incoming.hits < toughest.incoming.hits)
    {
        answer.lines.push(say!(
            "compare-toughest",
            name = toughest.name.clone(),
            hits = Amount(toughest.incoming.hits)
        ));
    }

    let mut table = Table::new([
        say!("column-loadout"),
        say!("column-hit"),
        say!("column-time"),
        say!("column-to-die"),
    ]);
    for (each, break_even) in contenders.iter().zip(break_evens) {
        let (kill, incoming) = (&each.kill, &each.incoming);
        table.rows.push(vec![
            each.name.clone(),
            Amount(kill.hit.damage),
            Seconds(kill.seconds),
            Amount(warnings::tenths(incoming.hits)),
        ]);
        let figures = [
            ("damage", kill.hit.damage),
            ("average_damage", kill.hit.average),
            ("dps", kill.dps),
            ("hits", kill.hits),
            ("seconds", kill.seconds),
            ("hits_to_die", incoming.hits),
            (
                "rank",
                1.0 + ranked
                    .iter()
                    .filter(|other| rank(other) < rank(each))
                    .count() as f64,
            ),
            ("break_even_skill", break_even),
        ];
        let name = each
            .setup
            .loadout
            .clone()
            .unwrap_or_else(|| each.slot.to_owned());
        let mut row = Row::new(
            vec![("option", each.slot.to_owned()), ("name", name)],
            figures,
        );
        row.warnings = warnings::gear(&each.setup, &each.fight);
        row.warnings.extend(
            each.fight
                .duel()
                .arrows_bounce(each.fight.boss())
                .then(|| warning!(ArrowImmune, "warn-arrow_immune")),
        );
        answer.warnings.extend(row.warnings.iter().map(|warning| {
            warning!(
                Loadout,
                "warn-loadout",
                name = each.name.clone(),
                warning = warning.clone()
            )
        }));
        answer.rows.push(row);
        answer
            .traces
            .push((Some(each.name.clone()), each.trace.clone()));
    }
    answer.tables.push(table);
    answer.warnings.extend(
        reader
            .notes
            .into_iter()
            .chain(warnings::health_cap(&winner.fight, &winner.kill)),
    );
    answer.assumed = assumed::boss(&question.setup, &winner.fight);
    answer.assumed.push(say!("assumed-unsaid"));
    answer.what_ifs = what_if::boss_levels(&winner.fight, None).into();
    answer.chart = question.wants_chart.then(|| chart(&contenders));
    Ok(answer)
}

/// Lower is better: the quicker kill, then the higher damage rate, then the longer life.
fn rank(contender: &Contender) -> (f64, f64, f64) {
    (
        contender.kill.seconds,
        -contender.kill.dps,
        -contender.incoming.hits,
    )
}

fn contenders(question: &Question, reader: &mut Reader) -> Result<Vec<Contender>, Problem> {
    let mut contenders = Vec::new();
    let mut boss_level = model::met_level(&question.setup.args);
    for (slot, letter) in SLOTS.into_iter().zip(["A", "B", "C", "D"]) {
        let Some(text) = question.args().text(slot) else {
            continue;
        };
        let in_slot = |problem: Problem| Problem {
            option: Some(slot.name),
            message: say!(
                "bad-in-option",
                option = Arg::Flag(slot.name),
                problem = problem.message
            ),
            ..problem
        };
        let setup = read_setup(question, slot, text, reader).map_err(in_slot)?;
        // Everyone fights the same boss, even one that takes its level from the first loadout.
        boss_level = boss_level.or(model::met_level(&setup.args));
        let level = boss_level.ok_or_else(|| Problem::missing(&BOSS_LEVEL))?;
        let fight = model::fight_at(&setup, level).map_err(in_slot)?;
        let mut trace = Trace::default();
        let (kill, incoming) = (
            fight.kill(&mut trace),
            fight.duel().incoming_hit(fight.boss(), &mut Trace::off()),
        );
        let own_weapon = setup.args.layer(&WEAPON) == Layer::Typed;
        let what = setup
            .loadout
            .as_deref()
            .filter(|_| !own_weapon)
            .map_or_else(|| Arg::label(fight.player().attacker.weapon), Arg::typed);
        let name = say!("compare-name", letter = letter, what = what).into();
        contenders.push(Contender {
            slot: slot.name,
            name,
            setup,
            fight,
            kill,
            incoming,
            trace,
        });
    }
    Ok(contenders)
}

fn read_setup(
    question: &Question,
    slot: &AnyOpt,
    text: &str,
    reader: &mut Reader,
) -> Result<Setup, Problem> {
    let split = pairs::split(text);
    let own = read_options(
        &owned_pairs(split.pairs),
        player::GROUP.iter().copied().chain([LOADOUT.any()]),
        reader,
    )?;
    let mut setup = question.setup.clone();
    own.iter()
        .for_each(|(opt, value, origin)| setup.args.set(opt, value.clone(), origin));
    if let Some(loadout) = own
        .text(&LOADOUT)
        .or(Some(split.lead).filter(|lead| !lead.is_empty()))
    {
        if !same_name(loadout, NO_LOADOUT) {
            let found = find_loadout(&question.guild_data, &question.caller, loadout, slot)?;
            setup.add_loadout(&elite::EliteMobs, found)?;
        }
    }
    Ok(setup)
}

/// The damage rate is a product, so the largest ratio between like factors is what decides.
fn deciding_factor(winner: &Contender, second: &Contender) -> Option<Phrase> {
    let factors = |each: &Contender| {
        let (hit, factors) = (each.kill.hit, each.kill.hit.factors);
        [
            (factors.skill, say!("decider-skill")),
            (factors.weapon, say!("decider-weapon")),
            (
                factors.speed * factors.delivery * each.kill.hits_per_second,
                say!("decider-pace"),
            ),
            (factors.enchantments, say!("factor-enchantments")),
            (factors.potions, say!("factor-potions")),
            (factors.bonuses, say!("factor-bonuses")),
            (hit.average / hit.with_procs.0, say!("decider-criticals")),
            (factors.modifier, say!("factor-modifier")),
        ]
    };
    let ratios = factors(winner)
        .into_iter()
        .zip(factors(second))
        .map(|((ours, name), (theirs, _))| (ours / theirs, name));
    let (ratio, name) = ratios
        .filter(|(ratio, _)| *ratio > 1.0005)
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(say!(
        "compare-decider",
        factor = name,
        times = Times(ratio),
        other = second.name.clone()
    ))
}

fn seconds_at(contender: &Contender, skill: f64) -> f64 {
    let mut fight = contender.fight.clone();
    fight.party.lead_mut().attacker.skill = skill as u32;
    fight.kill(&mut Trace::off()).seconds
}

/// The skill from which this loadout, with the same items, kills faster than the winner does now.
fn break_even(loser: &Contender, winner: &Contender) -> f64 {
    if loser.kill.seconds <= winner.kill.seconds {
        return f64::INFINITY;
    }
    let mut skills = charts::levels(loser.fight.player().attacker.skill as i32, MAX_LEVEL as i32);
    skills
        .find(|skill| seconds_at(loser, *skill) < winner.kill.seconds - 1e-9)
        .unwrap_or(f64::INFINITY)
}

fn chart(contenders: &[Contender]) -> Chart {
    let skills = contenders
        .iter()
        .map(|each| each.fight.player().attacker.skill as i32);
    let range = charts::levels(
        skills.clone().fold(i32::MAX, i32::min) - 5,
        skills.fold(0, i32::max) + 12,
    );
    let series = |each: &Contender| {
        Series::of(
            each.name.clone(),
            range.clone(),
            Some(each.fight.player().attacker.skill.into()),
            |skill| seconds_at(each, skill),
        )
    };
    Chart::Lines(Lines {
        title: say!("chart-seconds-to-kill"),
        x_label: say!("chart-weapon-skill"),
        series: contenders.iter().map(series).collect(),
        marks: Vec::new(),
        may_be_logarithmic: true,
    })
}

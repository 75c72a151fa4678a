//! `/gear`: is my gear enough, and what next?

use super::shared::elite::upgrades::{self, Upgrade};
use super::shared::elite::{self, assumed, charts, warnings, what_if};
use super::shared::options::boss::*;
use super::shared::options::player::*;
use super::shared::options::rules::GEAR_RESTRICTION;
use crate::answer::{Answer, Figure, Problem, Row, Table, Tone};
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Mode, USEFUL_EXTRA_LEVELS};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::commands::shared::elite::model;
use crate::engine::options::LOADOUT;
use crate::engine::{Layers, Question, Setup, Spec};
use crate::i18n::Arg::{self, Amount, Count, Gain, Percent, Seconds, Times};
use crate::i18n::{Phrase, say};
use crate::options::Opt;

const SURVIVE_HITS: Opt<Option<u32>> = Opt::whole("survive_hits", 1, 1_000_000);
const KILL_TIME: Opt<Option<f64>> = Opt::duration("kill_time", 0.05, 86_400.0);

pub static GEAR: Spec = Spec {
    shown: &[
        &BOSS_LEVEL,
        &BOSS,
        &LOADOUT,
        &LEVEL,
        &ARMOR_SKILL,
        &ARMOR_LEVEL,
        &ARMOR_MATERIAL,
        &HELMET,
        &CHESTPLATE,
        &LEGGINGS,
        &BOOTS,
        &PROTECTION,
        &WEAPON,
        &WEAPON_SKILL,
        &WEAPON_LEVEL,
        &SHARPNESS,
        &CRIT_CHANCE,
        &SURVIVE_HITS,
        &KILL_TIME,
        &MODE,
    ],
    groups: elite::GROUPS,
    game: elite::game,
    layers: Layers::Personal,
    has_chart: true,
    example: "boss_level:30 boss:boss level:26 boots:iron survive_hits:4",
    is_costly: |_| true,
    ..Spec::new("gear", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let setup = &question.setup;
    let fight = model::fight(setup)?;
    let (mut armor_trace, mut weapon_trace) = (Trace::default(), Trace::default());
    let gear = fight.duel().gear(
        fight.boss(),
        fight.player().defender.damage_type,
        &mut armor_trace,
    );
    let weapon_adjustment = fight
        .duel()
        .weapon_adjustment(fight.boss(), &mut weapon_trace);
    let (skill, weapon_level) = fight.duel().wielded_levels();
    let (armor_mob, weapon_mob) = (
        fight.duel().mob_level_faced(fight.boss()),
        fight.boss().level_against(skill),
    );

    let (armor_mob, weapon_mob, weapon_level) = (
        f64::from(armor_mob),
        f64::from(weapon_mob),
        f64::from(weapon_level),
    );
    let (score, mob) = (Amount(gear.score), Count(armor_mob));
    let mut answer = if gear.score >= armor_mob && weapon_level >= weapon_mob {
        Answer {
            tone: Tone::Good,
            ..Answer::new(say!("gear-enough", score = score, mob = mob))
        }
    } else {
        Answer::new(say!("gear-behind", score = score, mob = mob))
    };
    answer.traces = vec![
        (Some(say!("gear-armor-heading").into()), armor_trace),
        (Some(say!("gear-weapon-heading").into()), weapon_trace),
    ];
    answer.add_figures([
        ("gear_score", gear.score),
        ("gear_reduction", gear.reduction),
        ("gear_adjustment", gear.adjustment),
        ("weapon_adjustment", weapon_adjustment),
        ("gear_to_matched", (armor_mob - gear.score).max(0.0)),
        (
            "gear_to_cap",
            (armor_mob + f64::from(USEFUL_EXTRA_LEVELS) - gear.score).max(0.0),
        ),
        ("weapon_to_matched", (weapon_mob - weapon_level).max(0.0)),
        (
            "weapon_to_cap",
            (weapon_mob + f64::from(USEFUL_EXTRA_LEVELS) - weapon_level).max(0.0),
        ),
    ]);
    answer.lines = vec![
        say!(
            "gear-armor",
            reduction = Percent(gear.reduction),
            adjustment = Times(gear.adjustment),
            distance = distance(gear.score, armor_mob)
        ),
        say!(
            "gear-weapon",
            adjustment = Times(weapon_adjustment),
            distance = distance(weapon_level, weapon_mob)
        ),
    ];
    add_upgrades(&mut answer, &fight, setup.args.get(&GEAR_RESTRICTION));
    add_levels_needed(&mut answer, setup, &fight)?;
    add_damage_types(&mut answer, &fight);

    answer.warnings = warnings::gear(setup, &fight);
    answer.assumed = assumed::boss(setup, &fight);
    answer.assumed.extend(
        assumed::defence(setup, &fight)
            .into_iter()
            .chain(assumed::attack(setup, &fight)),
    );
    answer.what_ifs = what_if::levels(
        setup,
        &fight,
        &[
            (&WEAPON_SKILL, fight.player().attacker.skill),
            (&ARMOR_SKILL, fight.player().defender.skill),
        ],
    );
    answer.chart = question.wants_chart.then(|| charts::by_gear_level(&fight));
    Ok(answer)
}

fn distance(level: f64, mob: f64) -> Phrase {
    let to_cap = mob + f64::from(USEFUL_EXTRA_LEVELS) - level;
    if level < mob {
        say!(
            "gear-short",
            matched = Amount(mob - level),
            cap = Amount(to_cap)
        )
    } else if to_cap > 0.0 {
        say!("gear-matched", cap = Amount(to_cap))
    } else {
        say!("gear-capped")
    }
}

fn add_damage_types(answer: &mut Answer, fight: &Fight) {
    let mut table = Table::new([
        say!("column-damage-type"),
        say!("column-score"),
        say!("column-reduction"),
    ]);
    for damage_type in DamageType::all() {
        let gear = fight
            .duel()
            .gear(fight.boss(), damage_type, &mut Trace::off());
        table.rows.push(vec![
            Arg::label(damage_type),
            Amount(gear.score),
            Percent(gear.reduction),
        ]);
        let figures = [
            ("gear_score", gear.score),
            ("gear_reduction", gear.reduction),
            ("gear_adjustment", gear.adjustment),
        ];
        answer.rows.push(Row::new(
            vec![("damage_type", damage_type.key().to_owned())],
            figures,
        ));
    }
    answer.tables.push(table);
}

fn add_upgrades(answer: &mut Answer, fight: &Fight, restricted: bool) {
    let (attack, defence) = (upgrades::attack(fight), upgrades::defence(fight));
    let is_locked = |upgrade: &Upgrade| restricted && upgrade.needs_skill;
    let best = |upgrades: &[Upgrade]| {
        upgrades
            .iter()
            .copied()
            .find(|upgrade| upgrade.gain > 0.0 && !is_locked(upgrade))
    };
    answer.lines.extend(best(&attack).map(|best| {
        say!(
            "gear-best-attack",
            step = Arg::label(best.step),
            time = Seconds(best.gain),
            share = Percent(best.share)
        )
    }));
    answer.lines.extend(best(&defence).map(|best| {
        say!(
            "gear-best-defence",
            step = Arg::label(best.step),
            hits = Amount(best.gain),
            share = Gain(best.share)
        )
    }));

    let mut rows = Vec::new();
    let sides = [
        (
            attack,
            "seconds_saved",
            [say!("column-attack"), say!("column-time-saved")],
            Seconds as fn(f64) -> Arg,
        ),
        (
            defence,
            "hits_gained",
            [say!("column-defence"), say!("column-hits-gained")],
            Amount,
        ),
    ];
    for (upgrades, figure, header, show) in sides
        .into_iter()
        .filter(|(upgrades, ..)| !upgrades.is_empty())
    {
        let mut table = Table::new(header);
        for upgrade in upgrades {
            let gain = match upgrade {
                Upgrade { capped: true, .. } => say!("gear-worthless").into(),
                _ if is_locked(&upgrade) => say!("gear-locked", gain = show(upgrade.gain)).into(),
                _ => show(upgrade.gain),
            };
            table.rows.push(vec![Arg::label(upgrade.step), gain]);
            let mut row = Row::new(
                vec![("upgrade", upgrade.step.key().to_owned())],
                [(figure, upgrade.gain)],
            );
            row.figures.extend([
                ("capped", Figure::Flag(upgrade.capped)),
                ("needs_skill", Figure::Flag(is_locked(&upgrade))),
            ]);
            rows.push(row);
        }
        answer.tables.push(table);
    }
    answer.lists.push(("upgrades", rows));
}

fn add_levels_needed(answer: &mut Answer, setup: &Setup, fight: &Fight) -> Result<(), Problem> {
    // A scan, since in scaled combat a higher level can do worse.
    let first_level = |enough: &dyn Fn(&Fight) -> bool| {
        for level in 1..=MAX_LEVEL {
            if enough(&fight.with_player(fight.player().at_level(level))) {
                return Ok(level.into());
            }
        }
        Ok::<_, Problem>(f64::INFINITY)
    };
    let unreachable = || {
        if fight.boss().mode == Mode::Scaled {
            say!("gear-unreachable-scaled")
        } else {
            say!("gear-unreachable")
        }
    };
    let verdict = |level: f64| {
        if level.is_finite() {
            say!("gear-level", level = Count(level))
        } else {
            unreachable()
        }
    };
    if let Some(hits) = setup.args.get(&SURVIVE_HITS).map(f64::from) {
        let level = first_level(&|fight| {
            fight
                .duel()
                .incoming_hit(fight.boss(), &mut Trace::off())
                .whole_hits
                > hits
        })?;
        answer.add_figures([("level_to_survive", level)]);
        answer.lines.push(say!(
            "gear-to-survive",
            hits = Count(hits),
            verdict = verdict(level)
        ));
    }
    if let Some(seconds) = setup.args.get(&KILL_TIME) {
        let level = first_level(&|fight| fight.kill(&mut Trace::off()).seconds <= seconds + 1e-9)?;
        answer.add_figures([("level_to_kill", level)]);
        let too_short = seconds
            * fight.duel().hits_per_second(&mut Trace::off())
            * f64::from(fight.party.size())
            < fight.encounter.phases().len() as f64;
        let verdict = if too_short && level.is_infinite() {
            say!("gear-unreachable-swing")
        } else {
            verdict(level)
        };
        answer.lines.push(say!(
            "gear-to-kill",
            time = Seconds(seconds),
            verdict = verdict
        ));
    }
    Ok(())
}

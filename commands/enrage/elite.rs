//! An EliteMobs boss in place of `health`, and a loadout in place of `dps`.

use super::options::{DPS, HEALTH, PHASES, ROSTER, TIMER, WIPED_AFTER, WIPED_AT, WIPED_HEALTH};
use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::kill::Kill;
use crate::calc::elitemobs::{Fight, Party};
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL};
use crate::games::elitemobs::{self, assumed, boss_name, model, warnings, whole_fight};
use crate::i18n::Arg::Amount;
use crate::i18n::say;
use crate::question::common_options::LOADOUT;
use crate::question::options::Args;
use crate::question::{NO_LOADOUT, Question, Setup};
use crate::store::same_name;

/// What an EliteMobs fight supplies, where the options do not.
#[derive(Default)]
pub struct FromEliteMobs {
    pub health: Option<f64>,
    pub dps: Option<f64>,
    pub attacks_per_second: Option<f64>,
}

fn gives_health(args: &Args) -> bool {
    args.has_any(&[&HEALTH, &PHASES])
}

fn gives_damage(args: &Args) -> bool {
    args.has_any(&[&DPS, &WIPED_AT, &WIPED_HEALTH]) || !args.get(&ROSTER).is_empty()
}

fn names_loadout(args: &Args) -> bool {
    args.text(&LOADOUT).is_some_and(|name| !same_name(name, NO_LOADOUT))
}

fn is_asked_about(args: &Args) -> bool {
    let is_named = args.has_any(&[&BOSS, &BOSS_LEVEL]) || names_loadout(args);
    // A wipe with no time is answered in percentages, so the boss's health does not matter.
    let is_in_shares = args.has(&WIPED_AT) && !args.has_any(&[&TIMER, &WIPED_AFTER]);
    let has_both = gives_health(args) && gives_damage(args);
    is_named && !has_both && !is_in_shares
}

/// A roster counts as costly, since it can make a larger party than `players` says.
pub fn is_costly(question: &Question) -> bool {
    let args = question.args();
    is_asked_about(args) && (args.has(&ROSTER) || whole_fight::is_costly(question))
}

/// Plays the EliteMobs fight, if the question names one. Its lines and warnings go into `answer`.
pub fn read(setup: &Setup, players: u32, answer: &mut Answer) -> Result<FromEliteMobs, Problem> {
    let args = &setup.args;
    if !is_asked_about(args) {
        (answer.reads, answer.is_about_others) = (&[], true);
        return Ok(FromEliteMobs::default());
    }
    let mut fight = model::fight(setup)?;
    fight.party = Party::alike(fight.player().clone(), players);
    let mut trace = Trace::default();
    let kill = fight.kill(&mut trace);
    answer.assumed = assumed::boss(setup, &fight);
    answer.reads = elitemobs::reads(&fight, Half::Attack);
    if gives_damage(args) {
        return Ok(health_alone(setup, &fight, &kill, answer));
    }
    answer.traces.push((Some(boss_name(setup, &fight).into()), trace));
    answer.warnings = warnings::damage_rate(setup, &fight, &kill);
    let idle = warnings::uncounted_bonuses(args, &fight, Some(Half::Attack));
    answer.warnings.extend(idle);
    answer.assumed.extend(assumed::attack(setup, &fight));
    Ok(with_damage(setup, &fight, &kill, answer))
}

fn health_alone(setup: &Setup, fight: &Fight, kill: &Kill, answer: &mut Answer) -> FromEliteMobs {
    let health = kill.stages.iter().map(|stage| stage.health).sum();
    answer.lines.push(say!(
        "enrage-elite-health",
        boss = boss_name(setup, fight),
        health = Amount(health)
    ));
    answer.warnings.extend(warnings::health_cap_with_advice(setup, fight, kill));
    // Only a dynamic boss, which takes their level, has anything to do with the player.
    answer.is_about_others = setup.args.has(&BOSS_LEVEL);
    FromEliteMobs { health: Some(health), ..FromEliteMobs::default() }
}

fn with_damage(setup: &Setup, fight: &Fight, kill: &Kill, answer: &mut Answer) -> FromEliteMobs {
    let (boss, damage) = (boss_name(setup, fight), Amount(kill.hit.average));
    let ends = kill.seconds.is_finite();
    let mut health = kill.boss_health;
    let dps = if gives_health(&setup.args) {
        answer.lines.push(say!("enrage-elite-damage", boss = boss, damage = damage));
        kill.dps
    } else {
        answer.lines.push(say!(
            "enrage-elite",
            boss = boss,
            health = Amount(health),
            damage = damage
        ));
        if kill.stages.len() > 1 && ends {
            // Health is counted from the hits, to include the damage wasted at each change of phase.
            health = kill.hits * kill.hit.average;
            answer.lines.push(say!(
                "enrage-elite-phases",
                count = kill.stages.len(),
                health = Amount(health)
            ));
        }
        // The rate that gives the fight's own time, with its whole hits and its waits.
        health / kill.seconds / f64::from(fight.party.size())
    };
    FromEliteMobs {
        health: Some(health),
        dps: Some(if ends { dps } else { 0.0 }),
        attacks_per_second: Some(kill.hits_per_second),
    }
}

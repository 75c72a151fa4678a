//! The `bonuses` option: those that it names, and those that `best` stands for.

use super::yardstick;
use crate::answer::Problem;
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::best_bonuses::Choice;
use crate::calc::elitemobs::bonuses::{Bonus, Half, MAX_PER_SKILL};
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::player::{BONUSES, LEVEL, Wanted};
use crate::i18n::{Arg, say};
use crate::question::Setup;
use crate::question::options::{Args, Value};

pub fn named_bonuses(args: &Args) -> Result<Vec<&'static Bonus>, Problem> {
    let named = |wanted| match wanted {
        Wanted::Named(bonus) => Some(bonus),
        Wanted::Best => None,
    };
    let bonuses: Vec<&Bonus> = args.get(&BONUSES).into_iter().filter_map(named).collect();
    for bonus in &bonuses {
        let of_the_skill = || bonuses.iter().copied().filter(|other| other.family == bonus.family);
        if of_the_skill().count() > MAX_PER_SKILL {
            let (most, names) =
                (Arg::Count(MAX_PER_SKILL as f64), Arg::list(of_the_skill().map(Arg::label)));
            let message = say!("bad-bonus-count", most = most, names = names);
            return Err(Problem::input(&BONUSES, message));
        }
    }
    Ok(bonuses)
}

pub fn wants_best_bonuses(args: &Args) -> bool {
    args.get(&BONUSES).contains(&Wanted::Best)
}

/// Gives a member their best bonuses for this fight, if their options `args` ask for those.
pub fn pick_bonuses(fight: &mut Fight, member: usize, args: &Args) {
    if wants_best_bonuses(args) {
        let best = fight.best_bonuses(member);
        add_for_other_skills(&mut fight.party.player_mut(member).bonuses, best);
    }
}

/// The same options, with `best` replaced by the bonuses that do best against a typical boss. It
/// is for a question about no boss or about many, since a player has only one set at a time.
pub fn with_bonuses_picked(setup: &Setup) -> Result<Setup, Problem> {
    let mut picked = setup.clone();
    if wants_best_bonuses(&setup.args) {
        let mut bonuses = named_bonuses(&setup.args)?;
        let held = Some(super::weapon(&setup.args).family);
        for (skill, half) in [(held, Half::Attack), (None, Half::Defence)] {
            if bonuses.iter().any(|bonus| bonus.family == skill) {
                continue;
            }
            set_bonuses(&mut picked.args, &bonuses);
            let level = yardstick::level_for(&setup.args, half).ok_or_else(nobody_to_pick_for)?;
            let fight = yardstick::typical_fight(&picked, level)?;
            add_for_other_skills(
                &mut bonuses,
                Choice { fight: &fight, half, budget: Budget::QUESTION }.best_set(),
            );
        }
        set_bonuses(&mut picked.args, &bonuses);
    }
    Ok(picked)
}

/// Adds those of `more` whose skill has none among `bonuses`.
pub fn add_for_other_skills(bonuses: &mut Vec<&'static Bonus>, mut more: Vec<&'static Bonus>) {
    more.retain(|new| bonuses.iter().all(|old| old.family != new.family));
    bonuses.extend(more);
}

/// Replaces the value of the `bonuses` option, in the layer that it came from.
pub fn set_bonuses(args: &mut Args, bonuses: &[&'static Bonus]) {
    let keys = bonuses.iter().map(|bonus| bonus.key().into());
    args.set(&BONUSES, Value::List(keys.collect()), args.layer(&BONUSES));
}

pub fn nobody_to_pick_for() -> Problem {
    let message = say!("bad-nobody-to-pick-for", level = Arg::Flag(LEVEL.name));
    Problem::input(&LEVEL, message).offering_set_up()
}

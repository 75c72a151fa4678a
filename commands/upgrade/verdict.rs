//! Whether to equip a drop, and the figures behind that.

use super::swap::{Access, Swap};
use crate::answer::{Answer, Figure, Tone, warning};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::change::Change;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::trace::Trace;
use crate::games::elitemobs::{self, loadouts::shown_dps};
use crate::i18n::Arg::{self, Amount, Percent};
use crate::i18n::say;

/// A smaller change would be shown as 0 %.
pub const MIN_CHANGE: f64 = 0.0005;

pub fn answer(swap: &Swap) -> Answer {
    let (skill, level) = (Arg::Name(swap.skill_option().name), swap.item.level);
    let option = Arg::Flag(swap.skill_option().name);
    let is_made_up = elitemobs::is_made_up(&swap.setup.args);
    let mut answer = by_worth(swap);
    let is_better = answer.tone == Tone::Good;
    match swap.access {
        Access::Allowed => {}
        Access::Unchecked if !is_better => {}
        Access::Unchecked => {
            answer = Answer::new(say!("drop-unchecked", skill = skill, level = level));
            answer.lines.push(say!("drop-give-skill", option = option));
        }
        Access::Unknown => answer = asking_for_the_skill(swap),
        Access::TooLow(now) => {
            let key = if is_made_up { "drop-locked-assumed" } else { "drop-locked" };
            answer = Answer::new(say!(key, skill = skill, level = level, now = now));
            answer.tone = Tone::Bad;
            let key = if is_better { "drop-worth-waiting" } else { "drop-not-worth-waiting" };
            answer.lines.push(say!(key));
        }
    }
    if is_made_up {
        answer.lines.insert(0, say!("typical-player"));
        answer.tone = Tone::Neutral;
    }
    let can_equip = swap.access == Access::Allowed;
    let change = Figure::or_never(worth(swap));
    answer.figures.extend([("change", change), ("can_equip", Figure::Flag(can_equip))]);
    add_figures(&mut answer, swap);
    answer
}

/// The change in what the item is for, and then any that is felt in the other half of the fight.
fn main_and_side(swap: &Swap) -> (Option<f64>, Option<f64>) {
    let Change { damage, hits_survived } = swap.change;
    let (main, side) =
        if swap.is_weapon() { (damage, hits_survived) } else { (hits_survived, damage) };
    (main, side.filter(|share| share.abs() >= MIN_CHANGE))
}

/// The share that the item gains. One that changes both damage and survival, such as armor with
/// Sharpness, is judged by their product, which is what the danger of a fight follows.
fn worth(swap: &Swap) -> Option<f64> {
    match main_and_side(swap) {
        (Some(_), Some(_)) => Some(swap.change.overall()),
        (main, _) => main,
    }
}

fn by_worth(swap: &Swap) -> Answer {
    let (main, side) = main_and_side(swap);
    if main.is_none() && swap.is_weapon() && swap.after.kill(&mut Trace::off()).dps > 0.0 {
        return Answer { tone: Tone::Good, ..Answer::new(say!("drop-only")) };
    }
    let hits = |fight: &Fight| fight.threat(fight.player(), Budget::QUESTION).survival.hits;
    if main.is_none() && !swap.is_weapon() && hits(&swap.after) > hits(&swap.before) {
        return Answer { tone: Tone::Good, ..Answer::new(say!("drop-immune")) };
    }
    let worth = worth(swap).or(side).unwrap_or(0.0);
    if worth.abs() < MIN_CHANGE {
        return Answer::new(say!("drop-same"));
    }
    let is_better = worth > 0.0;
    let title = if side.is_some() {
        let gain = |share: Option<f64>| Arg::Gain(share.unwrap_or(0.0));
        let (damage, survival) = (gain(swap.change.damage), gain(swap.change.hits_survived));
        let key = if is_better { "drop-better" } else { "drop-worse" };
        say!(key, gain = say!("gain-both", damage = damage, survival = survival))
    } else {
        let key = match (swap.is_weapon(), is_better) {
            (true, true) => "drop-more-damage",
            (true, false) => "drop-less-damage",
            (false, true) => "drop-more-hits",
            (false, false) => "drop-fewer-hits",
        };
        say!(key, share = Percent(worth.abs()))
    };
    Answer { tone: if is_better { Tone::Good } else { Tone::Bad }, ..Answer::new(title) }
}

/// Says from which skill the weapon would be worth taking, since the player's is not known.
fn asking_for_the_skill(swap: &Swap) -> Answer {
    let opt = swap.skill_option();
    let (skill, option) = (Arg::Name(opt.name), Arg::Flag(opt.name));
    let mut answer = Answer::new(say!("drop-which-skill", skill = skill.clone()));
    let without_bonuses = |fight: &Fight| {
        let mut player = fight.player().clone();
        player.bonuses.clear();
        fight.with_player(player)
    };
    let pace = without_bonuses(&swap.before).kill(&mut Trace::off()).pace();
    let mut new = without_bonuses(&swap.after);
    // The search starts one level above the skill that it is given.
    let needed = if new.rules.can_equip(swap.item.level, 1) { 1 } else { swap.item.level };
    new.party.lead_mut().attacker.skill = needed - 1;
    let from = new.break_even_skill(pace);
    answer.lines.push(match from {
        Some(level) => say!("drop-better-from", skill = skill.clone(), level = level),
        None => say!("drop-never-better"),
    });
    answer.lines.push(say!("drop-give-skill", option = option.clone()));
    answer.figures.push(("break_even_skill", Figure::or_never(from)));
    let warning = warning!(BorrowedSkill, "warn-unknown_skill", skill = skill, option = option);
    answer.warnings.push(warning.behind_explain());
    answer
}

fn add_figures(answer: &mut Answer, swap: &Swap) {
    let fights = [&swap.before, &swap.after];
    let mut traces = [Trace::default(), Trace::default()];
    let line = if swap.is_weapon() {
        let [before, after] = [0, 1].map(|index| fights[index].kill(&mut traces[index]).dps);
        answer.add_figures([("dps", after), ("dps_before", before)]);
        say!("drop-dps", after = shown_dps(after), before = shown_dps(before))
    } else {
        for (fight, trace) in fights.iter().zip(&mut traces) {
            fight.duel().incoming_hit(fight.boss(), trace);
        }
        let [before, after] = fights.map(|fight| fight.threat(fight.player(), Budget::QUESTION));
        let (hits_before, hits) = (before.survival.hits, after.survival.hits);
        answer.add_figures([("hits_to_die", hits), ("hits_to_die_before", hits_before)]);
        say!(
            "drop-hits",
            after = Amount(hits),
            before = Amount(hits_before),
            score = Amount(after.incoming.gear.score),
            old_score = Amount(before.incoming.gear.score)
        )
    };
    let lines =
        if swap.access == Access::Unknown { &mut answer.details } else { &mut answer.lines };
    lines.push(line);
    let [yours, new] = traces;
    answer.traces =
        vec![(Some(say!("drop-yours").into()), yours), (Some(say!("drop-new").into()), new)];
}

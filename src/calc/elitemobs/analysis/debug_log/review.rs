//! A whole log, summed up hit by hit so that none has to be kept.

use std::collections::BTreeMap;

use super::check::{Armor, Cause, Checked, Difference, Wielded};
use super::health_loss::HealthLoss;
use super::logged::{Direction, Field, LoggedHit, Mob, Printed};
use super::{dealt, taken};
use crate::calc::elitemobs::{Fight, Ruleset};
use crate::calc::keyed::Keyed;

/// Past this many pairs of a player and a mob, hits are still checked and counted, but not listed.
const MAX_MEETINGS: usize = 2000;
/// A factor nearer to 1 explains nothing.
const NOTABLE: f64 = 0.02;

/// The hits that go one way between a player and a kind of mob.
#[derive(Debug, Default)]
pub struct Hits {
    pub count: usize,
    pub agreeing: usize,
    /// The mean damage of the hits that landed with a formula's damage.
    pub ordinary: Mean,
    /// That of the other hits that landed: Thorns, raw damage, and those with only a summary line.
    pub other: Mean,
    pub base: Mean,
    /// By [`Cause`], the sum of how far its factors are above 1.
    excess: BTreeMap<usize, f64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    pub count: usize,
    sum: f64,
}

/// One player and one kind of mob.
#[derive(Debug, Default)]
pub struct Meeting {
    pub dealt: Hits,
    pub taken: Hits,
    pub wielded: Option<Wielded>,
    pub armor: Option<Armor>,
}

#[derive(Debug, Default)]
pub struct Review {
    /// The count of hits, by [`Direction`].
    pub hits: [usize; 2],
    pub agreeing: usize,
    /// The first of each kind, and how many hits have that kind.
    pub differences: Vec<(Difference, usize)>,
    pub meetings: BTreeMap<(String, Mob), Meeting>,
    pub losses: BTreeMap<Mob, HealthLoss>,
    /// The last multiplier that was printed, by [`Direction`] and then by mode.
    pub server_multipliers: [[Option<Printed>; 3]; 2],
    /// This and the next two fields sum up those of [`Checked`] over the log.
    pub health_cap: Option<f64>,
    pub armor_health_bonus: Option<bool>,
    pub has_unknown_speed: bool,
    /// The plugin's version, as the last hit showed it.
    pub ruleset: Option<&'static Ruleset>,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
    }

    pub fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

impl Hits {
    fn add(&mut self, hit: &LoggedHit, checked: Option<&Checked>) {
        self.count += 1;
        self.agreeing += usize::from(checked.is_some_and(|it| it.difference.is_none()));
        let Some(applied) = hit.value(Field::Applied) else {
            return;
        };
        let Some(checked) = checked.filter(|_| !hit.has(Field::RawDamage)) else {
            return self.other.add(applied);
        };
        self.ordinary.add(applied);
        self.base.add(checked.base);
        for (cause, factor) in &checked.causes {
            *self.excess.entry(*cause as usize).or_default() += factor - 1.0;
        }
    }

    /// What made these hits larger or smaller, each with its mean factor, the weightiest first.
    pub fn causes(&self) -> Vec<(Cause, f64)> {
        let mean = |cause: Cause| {
            let excess = self.excess.get(&(cause as usize))? / self.ordinary.count as f64;
            (excess.abs() >= NOTABLE).then_some((cause, (1.0 + excess).max(0.0)))
        };
        let mut causes: Vec<_> = Cause::all().filter_map(mean).collect();
        causes.sort_by(|a, b| b.1.ln().abs().total_cmp(&a.1.ln().abs()));
        causes
    }
}

impl Meeting {
    pub fn hits(&self) -> usize {
        self.dealt.count + self.taken.count
    }
}

impl Review {
    /// `fight` has the server's rules, and a player with nothing of their own. It takes the
    /// version that the log shows.
    pub fn add(&mut self, hit: &LoggedHit, fight: &mut Fight) {
        let Some(mob) = hit.mob() else { return };
        if let Some(ruleset) = hit.ruleset {
            self.ruleset = Some(ruleset);
            fight.set_ruleset(ruleset);
        }
        let checked = match hit.direction {
            Direction::Dealt => dealt::check(hit, fight),
            Direction::Taken => taken::check(hit, fight),
        };
        self.hits[hit.direction as usize] += 1;

        if let (Some(mode), Some(multiplier)) = (hit.mode, hit.get(Field::ServerMultiplier)) {
            self.server_multipliers[hit.direction as usize][mode as usize] = Some(multiplier);
        }
        if let Some(checked) = &checked {
            self.add_findings(checked);
        }

        let key = (hit.player.clone(), mob.clone());
        if self.meetings.len() >= MAX_MEETINGS && !self.meetings.contains_key(&key) {
            return;
        }
        self.losses.entry(mob).or_default().add(hit);
        let meeting = self.meetings.entry(key).or_default();
        match hit.direction {
            Direction::Dealt => meeting.dealt.add(hit, checked.as_ref()),
            Direction::Taken => meeting.taken.add(hit, checked.as_ref()),
        }
        if let Some(checked) = checked {
            meeting.wielded = best(meeting.wielded, checked.wielded);
            meeting.armor = best(meeting.armor, checked.armor);
        }
    }

    fn add_findings(&mut self, checked: &Checked) {
        // A cap that a hit gave exactly is worth more than "higher than ours".
        if self.health_cap.is_none_or(f64::is_infinite) {
            self.health_cap = checked.health_cap.or(self.health_cap);
        }
        self.armor_health_bonus = checked.armor_health_bonus.or(self.armor_health_bonus);
        self.has_unknown_speed |= checked.has_unknown_speed;
        let Some(new) = checked.difference else {
            self.agreeing += 1;
            return;
        };
        let mut known = self.differences.iter_mut();
        match known.find(|(it, _)| (it.direction, it.factor) == (new.direction, new.factor)) {
            Some((_, count)) => *count += 1,
            None => self.differences.push((new, 1)),
        }
    }

    pub fn differing(&self) -> usize {
        self.differences.iter().map(|(_, count)| count).sum()
    }

    /// The hits with no formula, or with only a part of one.
    pub fn unchecked(&self) -> usize {
        self.hits.iter().sum::<usize>() - self.agreeing - self.differing()
    }

    /// The best weapon and armor that `player` was seen with.
    pub fn gear_of(&self, player: &str) -> (Option<Wielded>, Option<Armor>) {
        let own = self.meetings.iter().filter(|((name, _), _)| name == player);
        own.fold((None, None), |(wielded, armor), (_, meeting)| {
            (best(wielded, meeting.wielded), best(armor, meeting.armor))
        })
    }
}

fn best<T: PartialOrd>(known: T, new: T) -> T {
    if new > known { new } else { known }
}

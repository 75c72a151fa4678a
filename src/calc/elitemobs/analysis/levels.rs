//! The level at which a player reaches a goal, such as a fair fight or a time to kill.

use super::verdict::{DANGER_SCALE, Judgement, Verdict};
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Mode};
use crate::calc::solve::{lowest, scan};
use crate::calc::trace::Trace;

/// A search tries up to about fifty levels.
const EACH_LEVEL: Budget = Budget::QUESTION.split(50);
/// With gear to match, about so many levels of both skills halve the danger.
const LEVELS_PER_HALVING: f64 = 3.2;
/// Hits grow sixteenfold over so many levels, which ends any slipping through the window.
const MOST_LEVELS_SLIPPING: u32 = 30;

/// A costly search that cannot be bisected first tries one level in so many.
const STRIDE: u32 = 10;

impl Fight {
    /// The first level from `from` that is `enough`.
    fn first_level(&self, from: u32, enough: impl Fn(u32) -> bool) -> Option<u32> {
        let mut phases = self.encounter.phases().iter();
        if !self.keeps_up_with_players() && phases.all(|it| it.boss.mode != Mode::Scaled) {
            return lowest(from..=MAX_LEVEL, self.player().attacker.skill, enough);
        }
        // Against a boss that rises with the player, more can do worse.
        let stride = if self.is_costly() { STRIDE } else { 1 };
        scan(from..=MAX_LEVEL, stride, enough)
    }

    /// The level of every skill that is `enough`. A boss that follows the player is weaker for a
    /// beginner, but that is no advice to someone who falls short today, so the search then starts
    /// at their level.
    fn level_needed(&self, enough: impl Fn(&Self) -> bool) -> Option<u32> {
        let looks_ahead =
            self.boss().mode != Mode::Scaled && self.keeps_up_with_players() && !enough(self);
        let from = if looks_ahead { self.encounter.level().max(1) as u32 } else { 1 };
        self.first_level(from, |level| enough(&self.with_players_at(level)))
    }

    /// The level at which the player survives so many hits of the boss's hardest phase.
    pub fn level_to_survive(&self, hits: u32) -> Option<u32> {
        self.level_needed(|fight| {
            let survival = fight.threat(fight.player(), EACH_LEVEL).survival;
            survival.whole_hits() > f64::from(hits)
        })
    }

    pub fn level_to_kill(&self, seconds: f64) -> Option<u32> {
        self.level_needed(|fight| {
            fight.kill_with(EACH_LEVEL, &mut Trace::off()).seconds <= seconds + 1e-9
        })
    }

    /// Whether the fight would take longer than this even if each phase died to one hit.
    pub fn swings_take_longer(&self, seconds: f64) -> bool {
        let mut one_hit = self.clone();
        one_hit.party.lead_mut().attacker.raw_hit = Some(f64::MAX);
        one_hit.kill_with(EACH_LEVEL, &mut Trace::off()).seconds > seconds + 1e-9
    }

    /// The share of the boss that the party takes each second, with the same items and another
    /// weapon skill, and against the same boss.
    pub fn pace_at_skill(&self, skill: u32) -> f64 {
        let mut trained = self.clone();
        trained.party.lead_mut().attacker.skill = skill;
        trained.kill_with(EACH_LEVEL, &mut Trace::off()).pace()
    }

    /// The weapon skill from which the same items beat that `pace`.
    pub fn break_even_skill(&self, pace: f64) -> Option<u32> {
        let now = self.player().attacker.skill;
        let is_faster = |skill: u32| self.pace_at_skill(skill) > pace * (1.0 + 1e-9);
        let mut against_the_same = self.clone();
        against_the_same.encounter.follows_players = false;
        against_the_same.first_level(now + 1, is_faster)
    }

    /// About where both skills must be for the fight to be fair.
    pub fn likely_fair_level(&self, now: &Judgement) -> u32 {
        let players = now.fighters().map(|member| &self.party.members()[member].player);
        let skills: Vec<u32> =
            players.flat_map(|it| [it.attacker.skill, it.defender.skill]).collect();
        let level = f64::from(skills.iter().sum::<u32>()) / skills.len() as f64;
        let halvings = (now.danger / DANGER_SCALE[2]).log2().clamp(-8.0, 8.0);
        let by_danger = (level + halvings * LEVELS_PER_HALVING).ceil() as u32;
        // A short fight can be hard all the same, when two hits kill.
        if now.verdict > Verdict::Fair { by_danger.max(level as u32 + 1) } else { by_danger }
    }

    /// The level of all its players from which the fight stays fair or easier, with the gear that
    /// was described. Against a boss that rises with them, it is fair at any level or at none.
    pub fn fair_from_level(&self, now: &Judgement) -> Option<u32> {
        if self.keeps_up_with_players() {
            return (now.verdict <= Verdict::Fair).then_some(1);
        }
        let is_fair = |level: u32| {
            let mut players = self.party.members().iter().map(|it| &it.player);
            if players.all(|it| it.attacker.skill == level && it.defender.skill == level) {
                return now.verdict <= Verdict::Fair;
            }
            self.with_players_at(level).is_fair()
        };
        let first = lowest(1..=MAX_LEVEL, self.likely_fair_level(now), is_fair)?;
        // A party whose hits outgrow the window is slower than before, and may be in danger again.
        let slips = |level: &u32| self.with_players_at(*level).slips_through_the_window();
        let last = MAX_LEVEL.min(first + MOST_LEVELS_SLIPPING);
        let held = (first..=last).find(|level| !slips(level)).unwrap_or(first);
        match (first + 1..=held).rev().find(|level| !is_fair(*level)) {
            Some(unfair) => lowest(unfair + 1..=MAX_LEVEL, unfair + 1, is_fair),
            None => Some(first),
        }
    }
}

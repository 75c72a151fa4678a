//! How many levels under the boss plain players would fare as this party does. It is a figure for
//! programs, and no part of the verdict.

use super::verdict::Threat;
use crate::calc::elitemobs::behaviour::Situation;
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Player, Ruleset, TrackedGear};
use crate::calc::trace::Trace;

impl Fight {
    /// Compares the party with as many matched players, who hold the same weapons and have no
    /// bonus or enchantment: the time to kill, over the hits that the weakest survives.
    /// `None` where a hit is at the one-shot cap, or one side cannot kill the other.
    pub fn level_gap(&self) -> Option<f64> {
        let members = self.party.members().iter();
        let threats: Vec<Threat> =
            members.map(|member| self.threat(&member.player, Effort::SCAN)).collect();
        let seconds = self.quick_kill().smooth_seconds;
        if threats.iter().any(Threat::is_one_shot) || seconds.is_infinite() {
            return None;
        }
        let matched = Self { party: self.party.map(|player| self.matched(player)), ..self.clone() };
        let slower = ratio(seconds, matched.quick_kill().smooth_seconds);
        let frailer = threats
            .iter()
            .zip(matched.party.members())
            .filter(|(threat, _)| threat.survival.hits.is_finite())
            .map(|(own, usual)| ratio(matched.uncapped_hits(&usual.player), own.survival.hits))
            .reduce(f64::max)?;
        Some(gap_of(self.rules.ruleset, slower * frailer, self.level_faced(self.player()) as i32))
    }

    fn level_faced(&self, player: &Player) -> u32 {
        self.boss().level_against(player.attacker.skill).max(1) as u32
    }

    /// As if the one-shot cap did not spare them.
    fn uncapped_hits(&self, player: &Player) -> f64 {
        let hit = self.hardest_phase(player).1;
        hit.over_ceiling.map_or(hit.hits, |damage| hit.player_health / damage)
    }

    fn matched(&self, player: &Player) -> Player {
        let level = self.level_faced(player);
        Player {
            attacker: player.attacker.plain_at(level),
            defender: player.defender.plain_at(level),
            bonuses: Vec::new(),
            situation: Situation::default(),
            tracked_gear: TrackedGear { weapon: true, pieces: [true; 4] },
        }
    }
}

/// "Never" is no yardstick, so it sets neither side apart.
fn ratio(of: f64, to: f64) -> f64 {
    if of.is_finite() && to.is_finite() { of / to } else { 1.0 }
}

/// The gap at which a plain player, with gear of their own level, would fare `worse` times as
/// badly as a matched one. Each level counts twice: in the time, and in the hits survived.
fn gap_of(ruleset: &Ruleset, worse: f64, boss_level: i32) -> f64 {
    let at = |gap: f64| {
        let gear = (f64::from(boss_level) - gap).max(0.0);
        let curve = ruleset.gear_curve(Step::GearReduction, gear, boss_level, &mut Trace::off());
        (2.0 * gap / ruleset.levels_to_double_damage).exp2() * 2.0 * (1.0 - curve) / (0.5 + curve)
    };
    let (mut low, mut high) = (-f64::from(MAX_LEVEL), f64::from(MAX_LEVEL));
    for _ in 0..24 {
        let middle = low.midpoint(high);
        if at(middle) < worse {
            low = middle;
        } else {
            high = middle;
        }
    }
    // Adding 0 turns a gap of -0 into 0.
    (high * 100.0).round() / 100.0 + 0.0
}

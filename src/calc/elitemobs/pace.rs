//! How often a player hits, and how often the invulnerability window lets them.

use super::Duel;
use super::steps::Step;
use super::weapon::{Attack, Family};
use crate::calc::round_up;
use crate::calc::trace::Trace;
use crate::calc::vanilla::TICKS_PER_SECOND;

/// Minecraft's invulnerability window, as Paper has it: for this long after a hit, a creature ignores
/// any that is not larger, whoever deals it.
pub const WINDOW_TICKS: f64 = 10.0;
/// The hits a second that the window lets through.
pub const WINDOW_RATE: f64 = TICKS_PER_SECOND / WINDOW_TICKS;
const VANILLA_THROWN_TRIDENT: f64 = 8.0;
const VANILLA_ARROW_PER_SPEED: f64 = 2.0;

impl Duel<'_> {
    /// The weapon's speed, in attacks a second.
    pub fn attack_speed(&self) -> f64 {
        let attacker = self.attacker;
        let scaled = attacker.weapon.family.scaled_speed(attacker.weapon_level);
        let scaled = scaled.filter(|_| self.rules.has_attribute_scaling() && !attacker.is_vanilla);
        let speed = attacker.given_speed.or(scaled);
        speed.unwrap_or(attacker.weapon.speed)
    }

    /// The ticks to wait for a full swing, or for the next shot.
    pub fn full_ticks(&self, trace: &mut Trace) -> f64 {
        let attacker = self.attacker;
        if !attacker.swings() {
            return attacker.weapon.family.ticks_per_shot(attacker.attack, attacker.quick_charge);
        }
        let speed = self.recharge_speed(trace);
        trace.step(Step::SwingTicks, "ceil(20 ÷ {})", &[speed], swing_ticks(speed))
    }

    /// Each player's hits a second, if the invulnerability window drops none.
    pub fn hits_per_second(&self, trace: &mut Trace) -> f64 {
        self.attacker.hits_per_second.unwrap_or_else(|| {
            let ticks = self.ticks_between_hits(trace);
            trace.step(Step::HitRate, "20 ÷ {}", &[ticks], TICKS_PER_SECOND / ticks)
        })
    }

    pub(super) fn ticks_between_hits(&self, trace: &mut Trace) -> f64 {
        let ticks = match (self.attacker.hits_per_second, self.attacker.ticks) {
            (Some(rate), _) => return TICKS_PER_SECOND / rate,
            (None, Some(ticks)) => f64::from(ticks).max(1.0),
            (None, None) => self.full_ticks(trace),
        };
        ticks.max(self.draw_ticks())
    }

    /// The hit's vanilla damage, before the plugin replaces it. The window compares this figure.
    /// `computed` is the plugin's figure, which magic and raw hits bring with them.
    pub(super) fn offered_damage(&self, computed: f64) -> f64 {
        let attacker = self.attacker;
        let (weapon, family) = (attacker.weapon, attacker.weapon.family);
        match (attacker.attack, attacker.ticks) {
            _ if family.is_magic() || attacker.raw_hit.is_some() => computed,
            (Attack::Projectile, _) if family == Family::Trident => VANILLA_THROWN_TRIDENT,
            (Attack::Projectile, _) => (VANILLA_ARROW_PER_SPEED * attacker.launch_velocity).ceil(),
            (Attack::Sweep, _) => 1.0,
            (Attack::Melee, None) => weapon.vanilla_damage,
            (Attack::Melee, Some(ticks)) => {
                let charge = (f64::from(ticks) * self.attack_speed() / TICKS_PER_SECOND).min(1.0);
                weapon.vanilla_damage * (0.2 + 0.8 * charge * charge)
            }
        }
    }
}

pub(super) fn swing_ticks(speed: f64) -> f64 {
    round_up(TICKS_PER_SECOND / speed)
}

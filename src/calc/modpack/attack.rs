//! A weapon's or a bow's damage, with chained criticals. See the modpack guide, "Attaque".

use super::{Armor, Penetration};
use crate::calc::Criticals;
use crate::calc::apotheosis::CritStats;
use crate::calc::odds::Roll;
use crate::calc::steps::Step;
use crate::calc::trace::Trace;

#[derive(Clone, Copy, Debug)]
pub enum Weapon {
    Melee { attack_bonus: f64, fire: f64, cold: f64, attack_speed: f64 },
    Bow { arrow_damage: f64, draw_seconds: f64, draw_speed: f64 },
}

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub weapon: Weapon,
    pub weapon_damage: f64,
    pub damage_bonus: f64,
    pub crit: CritStats,
    pub penetration: Penetration,
    pub target: Armor,
}

#[derive(Clone, Copy, Debug)]
pub struct Dealt {
    /// `hit`, `average_hit` and `best_hit` are before the target's armor.
    pub hit: f64,
    pub average_hit: f64,
    pub best_hit: f64,
    /// What the target takes of a hit with no critical, and on average.
    pub hit_taken: f64,
    pub average_taken: f64,
    /// What the target takes with the criticals that are sure, and with one more.
    pub roll: Roll,
    pub hits_per_second: f64,
    /// The damage that the target takes each second.
    pub dps: f64,
    pub criticals: Criticals,
}

impl Dealt {
    /// Each hit takes its whole swing, as in an EliteMobs fight.
    pub fn seconds_for(&self, hits: f64, trace: &mut Trace) -> f64 {
        let rate = self.hits_per_second;
        trace.step(Step::Seconds, "{} ÷ {}", &[hits, rate], hits / rate)
    }
}

impl Attack {
    pub fn dealt(&self, trace: &mut Trace) -> Dealt {
        let hit = self.hit(trace);
        let rate = self.hits_per_second(trace);
        let criticals = self.crit.criticals(trace);
        let average = trace.product(Step::AverageDamage, hit, &[criticals.average_multiplier]);
        let (mut hit_taken, mut average_taken) = (hit, average);
        let taken = |critical| self.taken(hit, critical, &mut Trace::off());
        // Armor stops less of a bigger hit, so each outcome of the roll goes through it apart.
        let roll = Roll {
            usual: taken(criticals.min_multiplier),
            lucky: taken(criticals.max_multiplier),
            chance: criticals.chance.fract(),
        };
        if !self.target.is_bare() {
            hit_taken = self.taken(hit, 1.0, trace);
            average_taken = trace.step(
                Step::AverageTaken,
                "{} × {} + {} × {}",
                &[1.0 - roll.chance, roll.usual, roll.chance, roll.lucky],
                (1.0 - roll.chance) * roll.usual + roll.chance * roll.lucky,
            );
        }
        Dealt {
            hit,
            average_hit: average,
            best_hit: hit * criticals.max_multiplier,
            hit_taken,
            average_taken,
            roll,
            hits_per_second: rate,
            dps: trace.step(Step::Dps, "{} × {}", &[average_taken, rate], average_taken * rate),
            criticals,
        }
    }

    /// Fire and cold are hits of their own, which armor ignores and Protection does not.
    fn taken(&self, hit: f64, critical: f64, trace: &mut Trace) -> f64 {
        let physical = self.physical_part(hit, trace);
        let through_armor = self.target.leaves(physical * critical, self.penetration, trace);
        let elemental = (hit - physical) * critical;
        let protection = self.target.protection_factor(self.penetration, trace);
        trace.step(
            Step::HitTaken,
            "({} + {}) × {}",
            &[through_armor, elemental, protection],
            (through_armor + elemental) * protection,
        )
    }

    fn physical_part(&self, hit: f64, trace: &mut Trace) -> f64 {
        match self.weapon {
            Weapon::Melee { attack_bonus, fire, cold, .. } if fire + cold > 0.0 => {
                let (flat, bonus) =
                    ((self.weapon_damage + attack_bonus).max(0.0), self.damage_bonus);
                trace.step(
                    Step::PhysicalDamage,
                    "{} × (1 + {})",
                    &[flat, bonus],
                    flat * (1.0 + bonus),
                )
            }
            _ => hit,
        }
    }

    fn hit(&self, trace: &mut Trace) -> f64 {
        let (base, bonus) = (self.weapon_damage, self.damage_bonus);
        match self.weapon {
            Weapon::Melee { attack_bonus, fire, cold, .. } => {
                let flat = trace.sum(Step::FlatDamage, base, &[attack_bonus, fire, cold]).max(0.0);
                trace.step(Step::Hit, "{} × (1 + {})", &[flat, bonus], flat * (1.0 + bonus))
            }
            Weapon::Bow { arrow_damage, .. } => trace.step(
                Step::Hit,
                "{} × {} × (1 + {})",
                &[base, arrow_damage, bonus],
                base * arrow_damage * (1.0 + bonus),
            ),
        }
    }

    fn hits_per_second(&self, trace: &mut Trace) -> f64 {
        match self.weapon {
            Weapon::Melee { attack_speed, .. } => attack_speed,
            Weapon::Bow { draw_seconds, draw_speed, .. } => trace.step(
                Step::HitRate,
                "{} ÷ {}",
                &[draw_speed, draw_seconds],
                draw_speed / draw_seconds,
            ),
        }
    }
}

//! A weapon's or a bow's damage, with chained criticals.

use crate::calc::Criticals;
use crate::calc::apotheosis::CritStats;
use crate::calc::steps::Step;
use crate::calc::trace::Trace;

#[derive(Clone, Copy, Debug)]
pub enum Weapon {
    Melee {
        attack_bonus: f64,
        fire: f64,
        cold: f64,
        attack_speed: f64,
    },
    Bow {
        arrow_damage: f64,
        draw_seconds: f64,
        draw_speed: f64,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub weapon: Weapon,
    pub weapon_damage: f64,
    pub damage_bonus: f64,
    pub crit: CritStats,
}

#[derive(Clone, Copy, Debug)]
pub struct Dealt {
    pub hit: f64,
    pub average_hit: f64,
    pub best_hit: f64,
    pub hits_per_second: f64,
    pub dps: f64,
    pub criticals: Criticals,
}

impl Attack {
    pub fn dealt(&self, trace: &mut Trace) -> Dealt {
        let hit = self.hit(trace);
        let rate = self.hits_per_second(trace);
        let criticals = self.crit.criticals(trace);
        let average = trace.product(Step::AverageDamage, hit, &[criticals.average_multiplier]);
        Dealt {
            hit,
            average_hit: average,
            best_hit: hit * criticals.max_multiplier,
            hits_per_second: rate,
            dps: trace.step(Step::Dps, "{} × {}", &[average, rate], average * rate),
            criticals,
        }
    }

    fn hit(&self, trace: &mut Trace) -> f64 {
        let (base, bonus) = (self.weapon_damage, self.damage_bonus);
        match self.weapon {
            Weapon::Melee {
                attack_bonus,
                fire,
                cold,
                ..
            } => {
                let flat = trace
                    .sum(Step::FlatDamage, base, &[attack_bonus, fire, cold])
                    .max(0.0);
                trace.step(
                    Step::Hit,
                    "{} × (1 + {})",
                    &[flat, bonus],
                    flat * (1.0 + bonus),
                )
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
            Weapon::Bow {
                draw_seconds,
                draw_speed,
                ..
            } => trace.step(
                Step::HitRate,
                "{} ÷ {}",
                &[draw_speed, draw_seconds],
                draw_speed / draw_seconds,
            ),
        }
    }
}

//! The mace's smash attack in Minecraft Java.

use serde::Deserialize;

use super::keyed::{keyed_enum, keyed_table};
use super::solve;
use super::trace::Trace;
use super::vanilla::{self, MobKind, TICKS_PER_SECOND};
use crate::calc::steps::Step;

const MACE_DAMAGE: f64 = 6.0;
const MACE_SPEED: f64 = 0.6;
/// A fall of exactly this much is not yet a smash.
pub const SMASH_HEIGHT: f64 = 1.5;
pub const MAX_DENSITY: f64 = 5.0;
pub const MAX_BREACH: f64 = 4.0;
/// Simulated: how high each level of Wind Burst throws the player, whatever the fall.
pub const WIND_BURST_BLOCKS: [f64; 4] = [0.0, 8.0, 16.0, 24.0];
/// Far past any world, so that only an immune target has no lethal height.
const HIGHEST_FALL: f64 = 1e12;

keyed_enum!(
    /// The game's critical multiplies the whole smash; the guide's, only the mace's own damage.
    Formula in "mace_formula" { Game = "game", Guide = "guide" }
);

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Target {
    pub key: &'static str,
    pub health: f64,
    #[serde(default)]
    pub armor: f64,
    #[serde(default)]
    pub toughness: f64,
    #[serde(default)]
    pub protection_points: f64,
    #[serde(default)]
    pub resistance: f64,
    pub kind: Option<MobKind>,
    #[serde(default)]
    pub dragon_body: bool,
}

keyed_table!(Target in "target" from "mace_targets.yml");

#[derive(Clone, Copy, Debug)]
pub struct Smash {
    pub formula: Formula,
    pub density: f64,
    pub breach: f64,
    pub smite: f64,
    pub bane: f64,
    pub strength: f64,
    pub weakness: f64,
    pub critical: bool,
    /// Since the last attack; `None` is a full charge.
    pub ticks: Option<f64>,
    pub target: Target,
}

impl Smash {
    /// The same swing with a mace that has only these enchantments.
    pub fn enchanted(self, density: f64, breach: f64) -> Self {
        Self {
            density,
            breach,
            smite: 0.0,
            bane: 0.0,
            ..self
        }
    }

    fn charge(&self, trace: &mut Trace) -> f64 {
        self.ticks.map_or(1.0, |ticks| {
            let charge = ((ticks + 0.5) * MACE_SPEED / TICKS_PER_SECOND).min(1.0);
            trace.step(
                Step::Charge,
                "min(1, ({} + 0.5) × {} ÷ 20)",
                &[ticks, MACE_SPEED],
                charge,
            )
        })
    }

    pub fn is_critical(&self) -> bool {
        self.critical && self.charge(&mut Trace::off()) > 0.9
    }

    pub fn raw_damage(&self, height: f64, trace: &mut Trace) -> f64 {
        let attack = trace
            .sum(
                Step::MaceAttack,
                MACE_DAMAGE,
                &[3.0 * self.strength, -4.0 * self.weakness],
            )
            .max(0.0);
        let slayer = 2.5
            * self
                .target
                .kind
                .map_or(0.0, |kind| kind.slayer_level(self.smite, self.bane));
        if attack == 0.0 && slayer == 0.0 {
            return trace.step(Step::NoHit, "0", &[], 0.0);
        }
        let charge = self.charge(trace);
        let attack = trace.product(Step::ChargedAttack, attack, &[0.2 + 0.8 * charge * charge]);
        let bonus = self.fall_bonus(height, trace);
        let critical = if self.is_critical() { 1.5 } else { 1.0 };
        let hit = match self.formula {
            Formula::Game => trace.step(
                Step::Smash,
                "({} + {}) × {}",
                &[attack, bonus, critical],
                (attack + bonus) * critical,
            ),
            Formula::Guide => trace.step(
                Step::Smash,
                "{} × {} + {}",
                &[attack, critical, bonus],
                attack * critical + bonus,
            ),
        };
        trace.sum(Step::WithSlayer, hit, &[slayer * charge])
    }

    fn fall_bonus(&self, height: f64, trace: &mut Trace) -> f64 {
        let fall = match height {
            ..=SMASH_HEIGHT => return 0.0,
            ..=3.0 => trace.step(Step::FallBonus, "4 × {}", &[height], 4.0 * height),
            ..=8.0 => trace.step(
                Step::FallBonus,
                "12 + 2 × ({} − 3)",
                &[height],
                2.0 * height + 6.0,
            ),
            _ => trace.step(
                Step::FallBonus,
                "12 + 10 + ({} − 8)",
                &[height],
                height + 14.0,
            ),
        };
        if self.density == 0.0 {
            return fall;
        }
        trace.step(
            Step::Density,
            "{} + 0.5 × {} × {}",
            &[fall, self.density, height],
            fall + 0.5 * self.density * height,
        )
    }

    pub fn damage_taken(&self, raw: f64, trace: &mut Trace) -> f64 {
        let target = &self.target;
        let mut damage = raw;
        if target.dragon_body {
            damage = trace.step(
                Step::DragonBody,
                "{} ÷ 4 + min({}, 1)",
                &[raw, raw],
                raw / 4.0 + raw.min(1.0),
            );
        }
        let share = vanilla::armor_share(damage, target.armor.floor(), target.toughness, trace);
        let damage = vanilla::after_armor(damage, share, self.breach, trace);
        let factors = [
            vanilla::resistance_factor(target.resistance, trace),
            vanilla::protection_factor(target.protection_points, trace),
        ];
        trace.product(Step::DamageTaken, damage, &factors)
    }

    pub fn damage_from(&self, height: f64) -> f64 {
        self.damage_taken(
            self.raw_damage(height, &mut Trace::off()),
            &mut Trace::off(),
        )
    }

    pub fn kills_from(&self, height: f64) -> bool {
        self.damage_from(height) >= self.target.health * (1.0 - 1e-14)
    }

    /// 0 when a plain hit kills, and just over 1.5 when any smash does.
    pub fn lethal_height(&self) -> Option<f64> {
        solve::least(0.0, HIGHEST_FALL, |height| self.kills_from(height))
    }

    /// The height under which Breach IV outdoes Density V on this target, if there is one.
    pub fn breach_wins_below(&self) -> Option<f64> {
        let (density, breach) = (
            self.enchanted(MAX_DENSITY, 0.0),
            self.enchanted(0.0, MAX_BREACH),
        );
        let lowest_smash = SMASH_HEIGHT.next_up();
        solve::least(lowest_smash, HIGHEST_FALL, |height| {
            density.damage_from(height) >= breach.damage_from(height)
        })
        .filter(|height| *height > lowest_smash)
    }
}

/// Fall damage for missing, as of Java 1.21.11. Armor points do not help against it.
pub fn miss_damage(height: f64, protection_points: f64, resistance: f64, trace: &mut Trace) -> f64 {
    let fall = (height - 3.0 + 1e-6).floor().max(0.0);
    trace.step(Step::Miss, "max(0, floor({} − 3))", &[height], fall);
    let factors = [
        vanilla::resistance_factor(resistance, trace),
        vanilla::protection_factor(protection_points, trace),
    ];
    trace.product(Step::MissTaken, fall, &factors)
}

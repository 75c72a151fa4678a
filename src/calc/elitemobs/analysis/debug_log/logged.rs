//! One hit, as the plugin printed it.

use std::collections::BTreeMap;

use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::{Mode, Ruleset};
use crate::calc::keyed::keyed_enum;

/// Minecraft keeps health and attributes in single precision.
const FLOAT_NOISE: f64 = 2e-7;
/// A higher level is taken for a damaged line, since the formulas would overflow.
const MAX_LOGGED_LEVEL: f64 = 1000.0;

keyed_enum!(Direction in "direction" { Dealt = "dealt", Taken = "taken" });

/// A figure that was rounded for printing.
#[derive(Clone, Copy, Debug)]
pub struct Printed {
    pub value: f64,
    /// How far the real figure may be from it.
    pub slack: f64,
}

impl Printed {
    pub fn new(value: f64, decimals: i32) -> Self {
        let slack = 0.5 * 10_f64.powi(-decimals) + FLOAT_NOISE * value.abs();
        Self { value, slack }
    }

    /// The slack as a share of the value, which adds up over the factors of a product.
    pub fn doubt(self) -> f64 {
        self.slack / self.value.abs().max(self.slack)
    }

    /// Whether `ours` could have been printed so. `doubt` is the relative error that it carries.
    pub fn could_be(self, ours: f64, doubt: f64) -> bool {
        (self.value - ours).abs() <= self.slack + ours.abs() * doubt
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    MobLevel,
    DamageMultiplier,
    HealthMultiplier,
    /// The mob's level in the formula, which scaled combat takes from the player's skill.
    FormulaLevel,
    /// The weapon's skill in a hit dealt, and Armor in a hit taken.
    SkillLevel,
    Base,
    SkillAdjustment,
    /// The weapon's adjustment, or the armor's.
    GearAdjustment,
    Potions,
    FormulaDamage,
    ServerMultiplier,
    /// After bonuses. A hit that was cancelled has none.
    Applied,

    WeaponLevel,
    SpeedFactor,
    RechargeSpeed,
    Charge,
    Ticks,
    Velocity,
    Sweep,
    Sharpness,
    Slayer,
    ArrowMultiplier,
    RescaledTo,
    Rescaled,
    Modifier,
    Critical,
    BeforeBonuses,
    /// The mob's, before the hit.
    Health,
    MaxHealth,

    SkillHealth,
    GearScore,
    BossMultiplier,
    SpecialMultiplier,
    Uncapped,
    Ceiling,
    Capped,
    BlockingReduction,
    Blocked,
    RawDamage,
}

#[derive(Clone, Debug)]
pub struct LoggedHit {
    /// Where it starts in the log, from 1.
    pub line: usize,
    pub player: String,
    pub direction: Direction,
    /// Minecraft's name for the mob, such as `ZOMBIE`.
    pub entity_type: String,
    /// The combat mode. The plugin prints none for raw damage dealt.
    pub mode: Option<Mode>,
    pub is_sweep: bool,
    pub damage_type: DamageType,
    /// Only a hit taken tells the version.
    pub ruleset: Option<&'static Ruleset>,
    pub figures: BTreeMap<Field, Printed>,
}

/// All that tells one mob from another, since a log gives them no id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mob {
    pub entity_type: String,
    pub level: i32,
    /// The bits of its health and damage multipliers, which a summary line leaves out.
    multipliers: [Option<u64>; 2],
}

impl Mob {
    pub fn health_multiplier(&self) -> Option<f64> {
        self.multipliers[0].map(f64::from_bits)
    }

    pub fn damage_multiplier(&self) -> Option<f64> {
        self.multipliers[1].map(f64::from_bits)
    }
}

impl LoggedHit {
    pub fn new(line: usize, player: &str, direction: Direction) -> Self {
        Self {
            line,
            player: player.to_owned(),
            direction,
            entity_type: String::new(),
            mode: None,
            is_sweep: false,
            damage_type: DamageType::Melee,
            ruleset: None,
            figures: BTreeMap::new(),
        }
    }

    pub fn get(&self, field: Field) -> Option<Printed> {
        self.figures.get(&field).copied()
    }

    pub fn value(&self, field: Field) -> Option<f64> {
        Some(self.get(field)?.value)
    }

    pub fn has(&self, field: Field) -> bool {
        self.figures.contains_key(&field)
    }

    pub fn level(&self, field: Field) -> Option<i32> {
        let level = self.value(field)?;
        (level.abs() <= MAX_LOGGED_LEVEL).then_some(level as i32)
    }

    /// The player's skill, which starts at 1.
    pub fn skill(&self) -> Option<u32> {
        Some(self.level(Field::SkillLevel)?.max(1) as u32)
    }

    pub fn mob(&self) -> Option<Mob> {
        let multipliers = [Field::HealthMultiplier, Field::DamageMultiplier];
        Some(Mob {
            entity_type: self.entity_type.clone(),
            level: self.level(Field::MobLevel)?,
            multipliers: multipliers.map(|field| self.value(field).map(f64::to_bits)),
        })
    }
}

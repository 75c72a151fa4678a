//! Who a mace hits, and how much of the hit gets through.

use serde::Deserialize;

use crate::calc::keyed::{Keyed, keyed_table};
use crate::calc::steps::Step;
use crate::calc::trace::Trace;
use crate::calc::vanilla::{self, MobKind};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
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
    pub resistance: u32,
    /// A player in four pieces of armor.
    #[serde(default)]
    pub is_armor_set: bool,
    pub kind: Option<MobKind>,
    #[serde(default)]
    pub dragon_body: bool,
}

keyed_table!(Target in "target" from "mace_targets.yml");

impl Target {
    /// Netherite with Protection IV on each piece.
    pub fn best_armored() -> Self {
        let netherite =
            <&Self>::from_key("netherite").expect("mace_targets.yml has the armor sets");
        Self { protection_points: 16.0, ..*netherite }
    }

    /// The game drops the fraction of the armor attribute.
    pub fn is_armored(&self) -> bool {
        self.armor >= 1.0
    }

    pub(super) fn damage_taken(&self, raw: f64, breach: u32, trace: &mut Trace) -> f64 {
        let mut damage = raw;
        if self.dragon_body {
            damage = trace.step(
                Step::DragonBody,
                "{} ÷ 4 + min({}, 1)",
                &[raw, raw],
                raw / 4.0 + raw.min(1.0),
            );
        }
        let share = vanilla::armor_share(damage, self.armor.floor(), self.toughness, trace);
        let damage = vanilla::after_armor(damage, share, breach, trace);
        let factors = [
            vanilla::resistance_factor(self.resistance, trace),
            vanilla::protection_factor(self.protection_points, trace),
        ];
        trace.product(Step::DamageTaken, damage, &factors)
    }
}

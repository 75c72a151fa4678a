//! A server's configuration, and the combat mode that it gives each boss.

use super::Ruleset;
use super::steps::Step;
use crate::calc::keyed::keyed_enum;
use crate::calc::trace::Trace;

const VANILLA_SLAYER_LEVEL: u32 = 5;
const VANILLA_THORNS_LEVEL: u32 = 3;

keyed_enum!(Mode in "mode" { Normalized = "normalized", Standard = "standard", Scaled = "scaled" });

/// What a boss's file, and where it fights, say of its mode.
#[derive(Clone, Copy, Debug, Default)]
pub struct ModeClaims {
    pub scaled: bool,
    pub normalized: bool,
    /// Whether the boss is regional or instanced.
    pub regional: bool,
}

impl ModeClaims {
    /// Picks the mode by the plugin's precedence. `normalize_regional` is the server's rule of that name.
    pub fn decide(self, normalize_regional: bool) -> Mode {
        if self.scaled {
            Mode::Scaled
        } else if self.normalized || self.regional && normalize_regional {
            Mode::Normalized
        } else {
            Mode::Standard
        }
    }
}

/// Past `limit` hits a second, a player's hits are cancelled for a while (guide, "Coups de mêlée
/// rapides").
#[derive(Clone, Copy, Debug)]
pub struct Autoclicker {
    pub limit: u32,
    pub penalty_seconds: f64,
}

/// A server's configuration. The multipliers are indexed by [`Mode`].
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub ruleset: &'static Ruleset,
    pub max_health_cap: f64,
    pub to_boss: [f64; 3],
    pub to_player: [f64; 3],
    pub armor_health_bonus: bool,
    /// Whether Advanced Combat is on. `None` is the version's default.
    pub advanced_combat: Option<bool>,
    pub crit_cap: f64,
    pub blocking_reduction: f64,
    pub strength_per_level: f64,
    pub weakness_per_level: f64,
    pub resistance_per_level: f64,
    pub elite_enchantments: bool,
    pub skill_system: bool,
    pub normalize_regional: bool,
    pub gear_restriction: bool,
    /// Minecraft's invulnerability window is off only where another plugin removes it.
    pub invulnerability_window: bool,
    /// Whether elite weapons gain attack speed with their level. `None` is the version's default.
    pub attribute_scaling: Option<bool>,
    pub autoclicker: Option<Autoclicker>,
    /// Farming protection's level window, when it is on.
    pub xp_window: Option<u32>,
    /// The fight is in a world where every skill counts as 1.
    pub skills_excluded: bool,
}

impl Rules {
    pub fn has_advanced_combat(&self) -> bool {
        self.advanced_combat.unwrap_or(self.ruleset.advanced_combat.is_default)
    }

    pub fn has_attribute_scaling(&self) -> bool {
        self.attribute_scaling.unwrap_or(self.ruleset.attribute_scaling)
    }

    /// The levels of Smite or Bane that add damage (`EliteMobDamagedByPlayerEvent`). Before 10.9,
    /// only those past vanilla's maximum did.
    pub fn slayer_levels(&self, level: u32) -> u32 {
        if self.ruleset.counts_every_enchantment_level {
            level
        } else if self.elite_enchantments {
            0
        } else {
            level.saturating_sub(VANILLA_SLAYER_LEVEL)
        }
    }

    /// The levels of Thorns on one piece that deal damage.
    pub fn thorns_levels(&self, level: u32) -> u32 {
        if self.ruleset.counts_every_enchantment_level {
            level
        } else if self.elite_enchantments {
            level.saturating_sub(VANILLA_THORNS_LEVEL)
        } else {
            0
        }
    }

    pub fn skill(&self, level: u32) -> u32 {
        if self.skills_excluded { 1 } else { level }
    }

    /// The highest level of elite gear that a skill can equip.
    pub fn highest_gear(&self, skill: u32) -> u32 {
        if self.gear_restriction { skill.max(self.ruleset.free_gear_level) } else { u32::MAX }
    }

    pub fn can_equip(&self, item_level: u32, skill: u32) -> bool {
        item_level <= self.highest_gear(skill)
    }

    pub fn skills_work(&self) -> bool {
        self.skill_system && !self.skills_excluded
    }

    pub(super) fn potion_factor(
        &self,
        key: Step,
        strength: u32,
        weakness: u32,
        trace: &mut Trace,
    ) -> f64 {
        let terms = [
            f64::from(strength) * self.strength_per_level,
            -f64::from(weakness) * self.weakness_per_level,
        ];
        trace.sum(key, 1.0, &terms).max(0.0)
    }
}

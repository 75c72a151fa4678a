//! What a version of the plugin fixes in its code. Each file of `data/rulesets/` lays its
//! differences over the one before.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_yaml::Mapping;

use super::Fight;
use super::bonuses::{Bonus, Half};
use crate::calc::keyed::Keyed;

/// The versions' files, oldest first.
const FILES: &[&str] = &[
    include_str!("../../../data/rulesets/guide.yml"),
    include_str!("../../../data/rulesets/10.8.yml"),
    include_str!("../../../data/rulesets/10.9.yml"),
];

static RULESETS: LazyLock<Vec<Ruleset>> = LazyLock::new(load);

/// One version's constants. Each is described in the file that first sets it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruleset {
    #[serde(skip)]
    version: &'static str,
    /// The rows that differ from `skill_bonuses.yml`.
    #[serde(skip)]
    bonuses: Vec<Bonus>,
    pub mob_health: f64,
    pub levels_to_double_health: f64,
    pub legacy_health_per_level: f64,
    pub health_per_party_member: f64,
    pub hits_to_kill: f64,
    pub hits_to_die: f64,
    pub levels_to_double_damage: f64,
    pub gear_matched: f64,
    pub gear_per_extra_level: f64,
    pub gear_cap: f64,
    pub free_gear_level: u32,
    pub damage_per_enchantment: f64,
    pub damage_per_thorns_level: f64,
    pub counts_every_enchantment_level: bool,
    pub sweep_share: f64,
    pub blast_falloff: f64,
    pub player_health: f64,
    pub health_per_armor_level: f64,
    pub max_reduction_each: f64,
    pub min_share_taken: f64,
    pub attribute_scaling: bool,
    pub advanced_combat: AdvancedCombat,
    /// `None` for a version that has no classes.
    pub class_factors: Option<ClassFactors>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AdvancedCombat {
    pub is_default: bool,
    pub health: f64,
    /// Outside the plugin's worlds, a player then has neither that health nor their armor skill's.
    pub follows_the_place: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassFactors {
    pub own_weapon: f64,
    pub other_weapon: f64,
    pub least_passives: f64,
    pub most_passives: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: &'static str,
    constants: Mapping,
    #[serde(default)]
    bonuses: Vec<Bonus>,
}

fn load() -> Vec<Ruleset> {
    let (mut constants, mut bonuses) = (Mapping::new(), Vec::new());
    let lay_over = |text: &&'static str| {
        let file: File = serde_yaml::from_str(text)?;
        constants.extend(file.constants);
        bonuses.retain(|older| !file.bonuses.contains(older));
        bonuses.extend(file.bonuses);
        Ok(Ruleset {
            version: file.version,
            bonuses: bonuses.clone(),
            ..serde_yaml::from_value(constants.clone().into())?
        })
    };
    let rulesets: serde_yaml::Result<_> = FILES.iter().map(lay_over).collect();
    rulesets.expect("the rulesets are checked by the tests")
}

impl Ruleset {
    /// The rules behind the tables of the plugin's documentation.
    pub fn guide() -> &'static Self {
        &RULESETS[0]
    }

    /// The newest version, which a question gets when it names none.
    pub fn latest() -> &'static Self {
        &RULESETS[FILES.len() - 1]
    }

    /// The rows that replace a bonus's own in this version: none, one, or one for each half of a fight.
    pub fn changes<'b>(&'b self, bonus: &'b Bonus) -> impl Iterator<Item = &'b Bonus> + Clone {
        self.bonuses.iter().filter(move |row| *row == bonus)
    }

    /// What a bonus does in this version, for one half of a fight.
    pub fn row<'b>(&'b self, bonus: &'b Bonus, half: Half) -> &'b Bonus {
        let mut rows = self.changes(bonus);
        let serving = rows.clone().find(|row| row.serves(half));
        serving.or_else(|| rows.next()).unwrap_or(bonus)
    }
}

impl Keyed for &'static Ruleset {
    const SET: &'static str = "plugin_version";

    fn keys() -> &'static [&'static str] {
        static KEYS: LazyLock<Vec<&str>> =
            LazyLock::new(|| RULESETS.iter().map(|it| it.version).collect());
        &KEYS
    }

    fn from_key(key: &str) -> Option<Self> {
        RULESETS.iter().find(|it| it.version == key)
    }

    fn key(self) -> &'static str {
        self.version
    }
}

impl Fight {
    pub fn set_ruleset(&mut self, ruleset: &'static Ruleset) {
        self.rules.ruleset = ruleset;
        for boss in self.encounter.bosses_mut() {
            boss.ruleset = ruleset;
        }
    }

    /// The same fight as the plugin's documentation has it.
    pub fn by_the_guide(&self) -> Self {
        let mut fight = self.clone();
        fight.set_ruleset(Ruleset::guide());
        (fight.rules.advanced_combat, fight.rules.attribute_scaling) = (None, None);
        fight
    }
}

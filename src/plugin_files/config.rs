//! A server's settings files. Only the keys named here are ever read out of them.

use super::fields::Fields;
use super::node::Node;
use super::old_keys;
use crate::answer::{Warning, warning};
use crate::i18n::Arg;
use crate::options::parse::fold;
use crate::options::{AnyOpt, Kind, Notation, Value};

pub const COMBAT_FILE: &str = "MobCombatSettings.yml";
pub const SKILLS_FILE: &str = "skills.yml";
pub const ADVANCED_COMBAT_FILE: &str = "AdvancedCombatSystem.yml";
const SERVER_FILE: &str = "spigot.yml";
const HEALTH_CAP: &str = "settings.attribute.maxHealth.max";
const ATTRIBUTE_SCALING: &str = "useAttributeScaling";
/// Keys of `MobCombatSettings.yml` that came with the combat of version 10.
const VERSION_10_KEYS: [&str; 5] = [
    "useScaledCombatForNaturalElites",
    "scaledDamageToEliteMultiplier",
    "scaledDamageToPlayerMultiplier",
    "strengthDamageMultiplierV2",
    "resistanceDamageMultiplierV2",
];

#[derive(Debug)]
pub struct Config {
    pub file: &'static str,
    /// The plugin's key, and our option.
    keys: &'static [(&'static str, &'static str)],
}

static CONFIGS: [Config; 7] = [
    Config {
        file: COMBAT_FILE,
        keys: &[
            ("damageToEliteMobMultiplierV2", "standard_to_boss"),
            ("damageToPlayerMultiplierV2", "standard_to_player"),
            ("normalizedDamageToEliteMultiplier", "normalized_to_boss"),
            ("normalizedDamageToPlayerMultiplier", "normalized_to_player"),
            ("scaledDamageToEliteMultiplier", "scaled_to_boss"),
            ("scaledDamageToPlayerMultiplier", "scaled_to_player"),
            ("strengthDamageMultiplierV2", "strength_per_level"),
            ("weaknessDamageMultiplierV2", "weakness_per_level"),
            ("resistanceDamageMultiplierV2", "resistance_per_level"),
            ("blockingDamageReduction", "blocking_reduction"),
            ("maximumCriticalStrikeChance", "crit_cap"),
            ("normalizeRegionalBosses", "normalize_regional"),
            ("autoclickerThrottleEnabled", "autoclicker_throttle"),
            ("autoclickerThrottleMaxHitsPerSecond", "autoclicker_limit"),
            ("autoclickerThrottlePenaltySeconds", "autoclicker_penalty"),
        ],
    },
    Config {
        file: SERVER_FILE,
        keys: &[(HEALTH_CAP, "max_health_cap")],
    },
    Config {
        file: SKILLS_FILE,
        keys: &[
            ("skillSystemEnabled", "skill_system"),
            ("armorSkillHealthBonusEnabled", "armor_health_bonus"),
        ],
    },
    Config {
        file: "ItemSettings.yml",
        keys: &[("useEliteEnchantments", "elite_enchantments")],
    },
    Config {
        file: "AntiExploit.yml",
        keys: &[
            ("enableFarmingProtection", "farming_protection"),
            ("farmingProtectionLevelDifference", "xp_window"),
        ],
    },
    Config {
        file: "AdventurersGuild.yml",
        keys: &[("skillBasedGearRestriction", "gear_restriction")],
    },
    Config {
        file: "CustomModels.yml",
        keys: &[(ATTRIBUTE_SCALING, "attribute_scaling")],
    },
];

/// The plugin's key for one of our options.
pub fn settings_key(option: &str) -> Option<&'static str> {
    let mut keys = CONFIGS.iter().flat_map(|config| config.keys);
    keys.find(|(_, name)| *name == option).map(|(key, _)| *key)
}

#[derive(Debug)]
pub struct SettingsFile {
    pub name: &'static str,
    /// Every rule that it decides.
    pub settings: Vec<Setting>,
    pub warnings: Vec<Warning>,
    /// For each key of an earlier version that was set, and is ignored.
    pub old_keys: Vec<Warning>,
    pub(super) has_version_10_keys: bool,
}

#[derive(Debug)]
pub struct Setting {
    pub opt: &'static AnyOpt,
    /// `None` is the option's default.
    pub value: Option<Value>,
}

impl Config {
    /// Browsers and Discord add to a name, as in `spigot (1).yml` and `spigot_1.yml`.
    pub fn named(name: &str) -> Option<&'static Self> {
        let stem = |name: &str| {
            fold(name.split('.').next().unwrap_or(name))
                .trim_end_matches(|c: char| c.is_ascii_digit())
                .to_owned()
        };
        let name = stem(name);
        CONFIGS.iter().find(|config| stem(config.file) == name)
    }

    pub fn holding(root: &Node) -> Option<&'static Self> {
        CONFIGS.iter().find(|config| config.has_keys_in(root))
    }

    /// Whether it sits in the server's folder rather than the plugin's.
    pub fn is_the_servers(&self) -> bool {
        self.file == SERVER_FILE
    }

    pub fn has_keys_in(&self, root: &Node) -> bool {
        let mut keys = self.keys.iter();
        keys.any(|(key, _)| key.split('.').try_fold(root, Node::get).is_some())
            || self.file == COMBAT_FILE && old_keys::has_any(root)
    }

    /// Before version 7, keys were whole sentences. In the other files, many still are.
    pub fn is_too_old(&self, root: &Node) -> bool {
        let sentences = root
            .entries()
            .iter()
            .filter(|(key, _)| key.contains(' '))
            .count();
        self.file == COMBAT_FILE && !self.has_keys_in(root) && sentences * 2 > root.entries().len()
    }

    /// The error says why the file is of no use.
    pub fn read(&self, root: &Node, rules: &[&'static AnyOpt]) -> Result<SettingsFile, Warning> {
        if root.entries().is_empty() {
            // The plugin fills in its files, so an empty one is a failed copy rather than "all defaults".
            return Err(warning!(
                BrokenFile,
                "warn-broken_file-empty",
                file = self.file
            ));
        }
        if self.is_too_old(root) {
            return Err(warning!(TooOld, "warn-too_old", file = self.file));
        }
        let mut fields = Fields::new(root, self.file);
        let mut settings = Vec::new();
        for (key, name) in self.keys {
            let opt = rules.iter().find(|opt| opt.name == *name);
            let opt = *opt.expect("each key's option is a server rule");
            let value = value(&mut fields, key, opt);
            // A cap of 2,048 that the file gives is known, unlike one that is assumed.
            let value =
                value.filter(|value| *key == HEALTH_CAP || opt.default().as_ref() != Some(value));
            settings.push(Setting { opt, value });
        }
        Ok(SettingsFile {
            name: self.file,
            settings,
            warnings: fields.warnings,
            old_keys: if self.file == COMBAT_FILE {
                old_keys::warnings(root, self.file)
            } else {
                Vec::new()
            },
            has_version_10_keys: VERSION_10_KEYS.iter().any(|key| root.get(key).is_some()),
        })
    }
}

/// A missing key, or a value of the wrong type, gives the plugin's default.
fn value(fields: &mut Fields, key: &'static str, opt: &AnyOpt) -> Option<Value> {
    let default = match key {
        // Ours is off, as the guide's figures are without it.
        ATTRIBUTE_SCALING => Value::Flag(true),
        _ => opt.default()?,
    };
    let instead = Arg::Plain(opt.kind.write(&default).into());
    let Kind::Number(range) = opt.kind else {
        return Some(
            fields
                .flag(key, instead)
                .flatten()
                .map_or(default, Value::Flag),
        );
    };
    let Some(mut number) = fields.number(key, instead).flatten() else {
        return Some(default);
    };
    // The plugin's integer keys, of which the only duration is one, drop decimals.
    if matches!(range.notation, Notation::Whole | Notation::Duration) {
        number = number.trunc();
    }
    if !number.is_finite() {
        number = fields.clamped(key, f64::NAN, default.number()?, f64::MAX);
    }
    if key == HEALTH_CAP {
        // The plugin raises a lower one by itself.
        number = number.max(range.min);
    }
    Some(Value::Number(
        fields.clamped(key, number, range.min, range.max),
    ))
}

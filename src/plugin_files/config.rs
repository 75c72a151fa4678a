//! A server's settings files. Only the keys named here are ever read out of them.

use super::fields::Fields;
use super::node::Node;
use crate::answer::{Warning, warning};
use crate::i18n::Arg;
use crate::options::parse::fold;
use crate::options::{AnyOpt, Kind, Notation, Value};

#[derive(Debug)]
pub struct Config {
    pub file: &'static str,
    /// The plugin's key, and our option.
    keys: &'static [(&'static str, &'static str)],
    /// Keys of earlier versions that look as if they mattered.
    old_keys: &'static [&'static str],
}

static CONFIGS: [Config; 6] = [
    Config {
        file: "MobCombatSettings.yml",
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
        old_keys: &[
            "damageToEliteMobMultiplier",
            "damageToPlayerMultiplier",
            "strengthAndWeaknessDamageMultipliers",
            "resistanceDamageMultiplier",
            "normalizedBaselineDamageV3",
            "normalizedRegionalBossBaselineDamage",
            "normalizedRegionalBossBaselineDamageV2",
            "normalizedRegionalBossBaselineHealth",
            "normalizedRegionalBossBaselineHealthV2",
            "normalizedRegionalBossBaselineHealthV3",
        ],
    },
    Config {
        file: "spigot.yml",
        keys: &[("settings.attribute.maxHealth.max", "max_health_cap")],
        old_keys: &[],
    },
    Config {
        file: "skills.yml",
        keys: &[
            ("skillSystemEnabled", "skill_system"),
            ("armorSkillHealthBonusEnabled", "armor_health_bonus"),
        ],
        old_keys: &[],
    },
    Config {
        file: "ItemSettings.yml",
        keys: &[("useEliteEnchantments", "elite_enchantments")],
        old_keys: &[],
    },
    Config {
        file: "AntiExploit.yml",
        keys: &[
            ("enableFarmingProtection", "farming_protection"),
            ("farmingProtectionLevelDifference", "xp_window"),
        ],
        old_keys: &[],
    },
    Config {
        file: "AdventurersGuild.yml",
        keys: &[("skillBasedGearRestriction", "gear_restriction")],
        old_keys: &[],
    },
];

/// An option, and its value in the file. `None` is the plugin's default.
pub type Setting = (&'static AnyOpt, Option<Value>);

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

    fn has_keys_in(&self, root: &Node) -> bool {
        let mut keys = self.keys.iter().map(|(key, _)| key).chain(self.old_keys);
        keys.any(|key| key.split('.').try_fold(root, Node::get).is_some())
    }

    /// Before version 7, keys were whole sentences.
    pub fn is_too_old(&self, root: &Node) -> bool {
        let sentences = root
            .entries()
            .iter()
            .filter(|(key, _)| key.contains(' '))
            .count();
        !self.has_keys_in(root) && sentences * 2 > root.entries().len()
    }

    pub fn ignored_keys(&self, root: &Node) -> Option<Warning> {
        let found: Vec<&str> = self
            .old_keys
            .iter()
            .copied()
            .filter(|key| root.get(key).is_some())
            .collect();
        (!found.is_empty()).then(|| {
            warning!(
                OldKeys,
                "warn-old_keys",
                file = self.file,
                keys = Arg::list(found)
            )
        })
    }

    /// A missing key, or a value of the wrong type, gives the default.
    pub fn read(&self, root: &Node, options: &[&'static AnyOpt]) -> (Vec<Setting>, Vec<Warning>) {
        let mut fields = Fields::new(root, self.file);
        let mut read = |key: &'static str, opt: &AnyOpt| {
            let default = opt.default()?;
            let instead = Arg::Plain(opt.kind.write(&default).into());
            let value = match opt.kind {
                Kind::Number(range) => {
                    let number = fields.number(key, instead)??;
                    // The plugin's integer keys, of which the only duration is one, drop decimals.
                    let number = if matches!(range.notation, Notation::Whole | Notation::Duration) {
                        number.trunc()
                    } else {
                        number
                    };
                    let number = if number.is_finite() {
                        number
                    } else {
                        fields.clamped(key, f64::NAN, default.number()?, f64::MAX)
                    };
                    Value::Number(fields.clamped(key, number, range.min, range.max))
                }
                _ => Value::Flag(fields.flag(key, instead)??),
            };
            (value != default).then_some(value)
        };
        let declared = |name: &str| {
            *options
                .iter()
                .find(|opt| opt.name == name)
                .expect("each key's option is a server rule")
        };
        let settings = self
            .keys
            .iter()
            .map(|(key, name)| (declared(name), read(key, declared(name))))
            .collect();
        (settings, fields.warnings)
    }
}

//! A server's settings files. Only the keys named here are ever read out of them.

use super::fields::Fields;
use super::node::Node;
use super::{old_keys, references};
use crate::answer::{Warning, warning};
use crate::i18n::Arg;
use crate::question::options::parse::fold;
use crate::question::options::{AnyOpt, Kind, Notation, Value};

pub const COMBAT_FILE: &str = "MobCombatSettings.yml";
pub const SKILLS_FILE: &str = "skills.yml";
pub const ADVANCED_COMBAT_FILE: &str = "AdvancedCombatSystem.yml";
const SERVER_FILE: &str = "spigot.yml";
const HEALTH_CAP: &str = "settings.attribute.maxHealth.max";
const ADVANCED_COMBAT: &str = "enabled";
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

static CONFIGS: [Config; 8] = [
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
    Config { file: SERVER_FILE, keys: &[(HEALTH_CAP, "max_health_cap")] },
    Config {
        file: SKILLS_FILE,
        keys: &[
            ("skillSystemEnabled", "skill_system"),
            ("armorSkillHealthBonusEnabled", "armor_health_bonus"),
        ],
    },
    Config { file: ADVANCED_COMBAT_FILE, keys: &[(ADVANCED_COMBAT, "advanced_combat")] },
    Config { file: "ItemSettings.yml", keys: &[("useEliteEnchantments", "elite_enchantments")] },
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
    Config { file: "CustomModels.yml", keys: &[("useAttributeScaling", "attribute_scaling")] },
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
    /// A warning for each key of an earlier version that was set, and is now ignored.
    pub old_keys: Vec<Warning>,
    pub(super) has_version_10_keys: bool,
    /// The `skillWorldExclusions` of `skills.yml`.
    pub(super) worlds_without_skills: Vec<String>,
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
        // Any file at all may have a key called `enabled`.
        let mut telling = CONFIGS.iter().filter(|config| config.file != ADVANCED_COMBAT_FILE);
        telling.find(|config| config.has_keys_in(root))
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
        let sentences = root.entries().iter().filter(|(key, _)| key.contains(' ')).count();
        self.file == COMBAT_FILE && !self.has_keys_in(root) && sentences * 2 > root.entries().len()
    }

    /// The error says why the file is of no use.
    pub fn read(&self, root: &Node, rules: &[&'static AnyOpt]) -> Result<SettingsFile, Warning> {
        if root.entries().is_empty() {
            // The plugin fills in its files, so an empty one is a failed copy rather than "all defaults".
            return Err(warning!(BrokenFile, "warn-broken_file-empty", file = self.file));
        }
        if self.is_too_old(root) {
            return Err(warning!(TooOld, "warn-too_old", file = self.file));
        }
        let mut fields = Fields::new(root, self.file);
        let mut settings = Vec::new();
        for (key, name) in self.keys {
            let opt = rule(rules, name);
            let value = value(&mut fields, key, opt);
            // A cap of 2,048 that the file gives is known, unlike one that is assumed, and
            // Advanced Combat's default depends on the version.
            let is_kept = [HEALTH_CAP, ADVANCED_COMBAT].contains(key);
            let value = value.filter(|value| is_kept || opt.default().as_ref() != Some(value));
            settings.push(Setting { opt, value });
        }
        let excluded = root.get("skillWorldExclusions").filter(|_| self.file == SKILLS_FILE);
        Ok(SettingsFile {
            name: self.file,
            settings,
            warnings: fields.warnings,
            old_keys: if self.file == COMBAT_FILE {
                old_keys::warnings(root, self.file)
            } else {
                Vec::new()
            },
            worlds_without_skills: excluded
                .into_iter()
                .flat_map(Node::texts)
                .map(references::name)
                .collect(),
            has_version_10_keys: VERSION_10_KEYS.iter().any(|key| root.get(key).is_some()),
        })
    }
}

fn rule(rules: &[&'static AnyOpt], name: &str) -> &'static AnyOpt {
    let opt = rules.iter().find(|opt| opt.name == name);
    opt.expect("each option that files decide is a server rule")
}

/// No file states the plugin's version, but 10.9 is the first to write `AdvancedCombatSystem.yml`.
/// That file's absence means something only in a whole folder.
pub fn add_version(files: &mut [SettingsFile], may_be_older: bool, rules: &[&'static AnyOpt]) {
    let position = |name: &str| files.iter().position(|file| file.name == name);
    let is_whole = may_be_older && position(COMBAT_FILE).is_some();
    let setting = |name: &str, value: Option<&str>| Setting {
        opt: rule(rules, name),
        value: value.map(Value::from),
    };
    match (position(ADVANCED_COMBAT_FILE), position(SKILLS_FILE)) {
        (Some(index), _) => files[index].settings.push(setting("plugin_version", Some("10.9"))),
        (None, Some(index)) if is_whole => files[index]
            .settings
            .extend([setting("plugin_version", Some("10.8")), setting("advanced_combat", None)]),
        (None, _) => {}
    }
}

/// A missing key, or a value of the wrong type, gives the plugin's default.
fn value(fields: &mut Fields, key: &'static str, opt: &AnyOpt) -> Option<Value> {
    let default = opt.default()?;
    let instead = Arg::Plain(opt.kind.write(&default).into());
    let Kind::Number(range) = opt.kind else {
        return Some(fields.flag(key, instead).flatten().map_or(default, Value::Flag));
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
    Some(Value::Number(fields.clamped(key, number, range.min, range.max)))
}

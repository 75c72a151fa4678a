//! One custom boss's file.

use std::collections::BTreeMap;

use super::budget::{WARNING_BYTES, text_bytes};
use super::fields::Fields;
use super::node::Node;
use super::references::{self, EmptySummon, LootEntry, PowerEntry, distinct};
use super::scalar::Scalar;
use super::scripts::Scripts;
use super::title::title;
use crate::answer::{Warning, WarningCode, warning};
use crate::calc::elitemobs::analysis::tuning::{MAX_MULTIPLIER, MIN_MULTIPLIER};
use crate::calc::elitemobs::mob::Mob;
use crate::calc::elitemobs::weapon::Weapon;
use crate::calc::keyed::Keyed;
use crate::i18n::{Arg, Language};
use crate::question::options::parse::{self, fold};
use crate::server::{MAX_PHASES, Modifiers};

/// The plugin takes any integer; past this, health is beyond any cap.
pub const MAX_FILE_LEVEL: u32 = 1000;
/// About what one drop takes in memory, with its copy of the item.
const DROP_BYTES: usize = 400;
/// Keys that are read elsewhere or not at all, and that the plugin ignores in another case.
const OTHER_KEYS: [&str; 10] = [
    "isEnabled",
    "eliteScript",
    "leashRadius",
    "followDistance",
    "movementSpeedAttribute",
    "dropsEliteMobsLoot",
    "dropsVanillaLoot",
    "dropsRandomLoot",
    "isPersistent",
    "bossType",
];

#[derive(Clone, Debug)]
pub struct BossFile {
    pub name: String,
    pub path: String,
    pub title: Option<String>,
    /// `None` is `dynamic`.
    pub level: Option<i32>,
    pub health_multiplier: f64,
    pub damage_multiplier: f64,
    pub scaled: bool,
    pub normalized: Option<bool>,
    pub regional: bool,
    pub instanced: bool,
    pub drops_xp: bool,
    pub is_enabled: bool,
    pub entity_type: String,
    pub mob: Mob,
    pub modifiers: Modifiers,
    /// File names with their thresholds, from the highest down.
    pub phases: Vec<(String, f64)>,
    pub powers: Vec<PowerEntry>,
    pub scripts: Scripts,
    pub mount: Option<String>,
    /// The item files that it names.
    pub loot: Vec<String>,
    pub drops: Vec<LootEntry>,
    /// How many times it spawns in each world.
    pub spawns: BTreeMap<String, u32>,
    /// Its first location, as `world 10 64 -3`.
    pub coordinates: Option<String>,
    /// Why some of its locations are not among `spawns`.
    pub no_spawn: Option<NoSpawn>,
    /// `None` waits for the server to reload.
    pub respawn_minutes: Option<u32>,
    /// Its location is forgotten when it dies.
    pub is_one_off: bool,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug)]
pub enum NoSpawn {
    NotRegional,
    Reinforcement,
    /// It is instanced, and no package makes instances of its world.
    NoInstance {
        world: String,
    },
    /// It is not instanced, and its world is only ever opened as an instance.
    NotInstanced {
        world: String,
    },
}

impl BossFile {
    /// Other plugin files have a `name` or a `level` too, but none of these.
    pub fn is_one(root: &Node) -> bool {
        let has = |keys: &[&str]| {
            root.entries().iter().any(|(key, _)| keys.contains(&fold(key).as_str()))
        };
        has(&[
            "healthmultiplier",
            "damagemultiplier",
            "isregionalboss",
            "normalizedcombat",
            "scaledcombat",
            "phases",
            "damagemodifiers",
        ]) || matches!(root.get("powers"), Some(Node::List(_)))
            || has(&["entitytype"]) && !has(&["defaultmaxhealth", "basedamage", "basedamagev2"])
            || has(&["level"]) && !has(&["material", "itemtype"])
    }

    pub fn read(root: &Node, path: &str, name: &str) -> Self {
        let mut fields = Fields::new(root, name);
        let mut flag =
            |key: &'static str| fields.flag(key, "false".into()).map(|read| read.unwrap_or(false));
        let (scaled, normalized, regional) =
            (flag("scaledCombat"), flag("normalizedCombat"), flag("isRegionalBoss"));
        let (instanced, drops_xp) = (flag("instanced"), flag("dropsSkillXP"));
        let (is_reinforcement, is_one_off) = (flag("reinforcement"), flag("removeAfterDeath"));
        let mut spawns = locations(&mut fields);
        let no_spawn = match (regional, is_reinforcement) {
            _ if spawns.is_empty() => None,
            (None | Some(false), _) => Some(NoSpawn::NotRegional),
            (_, Some(true)) if instanced != Some(true) => Some(NoSpawn::Reinforcement),
            _ => None,
        };
        if no_spawn.is_some() {
            spawns.clear();
        }
        let cooldown = fields.number("spawnCooldown", "0".into()).flatten().unwrap_or(0.0);
        fields.check_spelling(&OTHER_KEYS);
        let powers = fields.get("powers").map_or(&[][..], Node::items);
        for empty in distinct(powers.iter().filter_map(|entry| references::empty_summon(entry))) {
            fields.warn(match empty {
                EmptySummon::NoFile => warning!(EmptySummon, "warn-empty_summon"),
                EmptySummon::OldForm => warning!(EmptySummon, "warn-empty_summon-old"),
            });
        }
        let loot = fields.get("uniqueLootList").map_or(&[][..], Node::items);
        let entity_type = entity_type(&mut fields);
        let mount = fields.get("mountedEntity").and_then(Node::text);
        Self {
            name: name.to_owned(),
            path: path.to_owned(),
            title: fields.get("name").and_then(Node::text).and_then(title),
            level: level(&mut fields),
            health_multiplier: health_multiplier(&mut fields),
            damage_multiplier: damage_multiplier(&mut fields),
            scaled: scaled == Some(true),
            normalized,
            regional: regional == Some(true),
            instanced: instanced == Some(true),
            drops_xp: drops_xp != Some(false),
            is_enabled: root.is_enabled(),
            mob: mob(&mut fields, &entity_type),
            entity_type,
            modifiers: modifiers(&mut fields),
            phases: phases(&mut fields),
            powers: distinct(powers.iter().filter_map(|entry| references::power(entry))),
            scripts: Scripts::read(root),
            mount: mount.and_then(references::mount),
            loot: distinct(loot.iter().filter_map(|entry| references::loot(entry))),
            drops: loot.iter().filter_map(|entry| references::loot_entry(entry)).collect(),
            spawns,
            coordinates: coordinates(root),
            no_spawn,
            respawn_minutes: (cooldown >= 0.0).then_some(cooldown as u32),
            is_one_off: is_one_off == Some(true),
            warnings: fields.warnings,
        }
    }

    pub fn spawn_count(&self) -> u32 {
        self.spawns.values().sum()
    }

    /// The warnings that make its figures differ from what the file seems to say.
    pub fn reading_warnings(&self) -> impl Iterator<Item = &Warning> {
        use WarningCode::{Misread, MissingPhase, OutOfRange};
        let all = self.warnings.iter();
        all.filter(|warning| matches!(warning.code, Misread | OutOfRange | MissingPhase))
    }

    /// About how much memory it holds, beyond its own size.
    pub(super) fn bytes(&self) -> usize {
        let phases = self.phases.iter().map(|(name, _)| name);
        let own = [&self.name, &self.path, &self.entity_type];
        text_bytes(own.into_iter().chain(&self.title).chain(&self.mount).chain(&self.coordinates))
            + text_bytes(phases.chain(&self.loot))
            + text_bytes(self.modifiers.keys().chain(self.spawns.keys()))
            + self.powers.iter().map(PowerEntry::bytes).sum::<usize>()
            + self.drops.iter().map(|drop| DROP_BYTES + drop.file.len()).sum::<usize>()
            + self.scripts.bytes()
            + self.warnings.len() * WARNING_BYTES
    }
}

fn entity_type(fields: &mut Fields) -> String {
    let written = fields.get("entityType").and_then(Node::text);
    references::name(written.unwrap_or("zombie")).to_ascii_lowercase()
}

fn mob(fields: &mut Fields, entity_type: &str) -> Mob {
    let has_ai = fields.flag("ai", "false".into()).is_none_or(|read| read == Some(true));
    let mut text = |key| fields.get(key).and_then(Node::text).unwrap_or_default();
    Mob::from_file(entity_type, text("mainHand"), has_ai, text("behavior"))
}

/// An entry of `spawnLocations` is `world,x,y,z,yaw,pitch`.
fn locations(fields: &mut Fields) -> BTreeMap<String, u32> {
    let mut spawns = BTreeMap::new();
    let locations = fields.get("spawnLocations").into_iter().flat_map(Node::texts);
    for (world, _) in locations.filter_map(|location| location.split_once(',')) {
        *spawns.entry(references::name(world)).or_default() += 1;
    }
    spawns
}

fn coordinates(root: &Node) -> Option<String> {
    let mut parts = root.get("spawnLocations")?.texts().next()?.split(',');
    let world = references::name(parts.next()?);
    let mut block = || Some(parts.next()?.trim().parse::<f64>().ok()?.floor() as i32);
    Some(format!("{world} {} {} {}", block()?, block()?, block()?))
}

/// The plugin turns the value into text, then into an integer, and falls back to 1.
fn level(fields: &mut Fields) -> Option<i32> {
    let node = fields.get("level")?;
    let text = node.text().unwrap_or_default();
    if text.eq_ignore_ascii_case("dynamic") {
        return None;
    }
    let level = match node.scalar() {
        Scalar::Integer(_) => fields.number("level", "1".into()).flatten(),
        Scalar::Text => text.parse::<i32>().ok().map(f64::from),
        _ => None,
    };
    let level = level.unwrap_or_else(|| {
        let meant = parse::plain_number(text.trim(), Language::French);
        let is_near = strsim::osa_distance(&fold(text), "dynamic") <= 3;
        let dynamic = is_near.then(|| "dynamic".to_owned());
        fields.misread(
            "level",
            node,
            "1".into(),
            meant.map(|level| level.round().to_string()).or(dynamic),
        );
        1.0
    });
    let most = f64::from(MAX_FILE_LEVEL);
    (level != -1.0).then(|| fields.clamped("level", level, -most, most) as i32)
}

fn health_multiplier(fields: &mut Fields) -> f64 {
    const KEY: &str = "healthMultiplier";
    match fields.number(KEY, "1".into()).flatten() {
        Some(multiplier) if multiplier > 0.0 && multiplier.is_finite() => {
            fields.clamped(KEY, multiplier, MIN_MULTIPLIER, MAX_MULTIPLIER)
        }
        Some(_) => fields.clamped(KEY, 0.0, 1.0, 1.0),
        None => 1.0,
    }
}

/// Unlike `healthMultiplier`, this key has no fallback: a value that is not a number makes the boss
/// harmless.
fn damage_multiplier(fields: &mut Fields) -> f64 {
    const KEY: &str = "damageMultiplier";
    let multiplier = fields.number(KEY, "0".into()).map_or(1.0, |read| read.unwrap_or(0.0));
    fields.clamped(KEY, multiplier, 0.0, MAX_MULTIPLIER)
}

/// The entries of a list of strings. Anything else reads as an empty list.
fn strings<'f>(fields: &mut Fields<'f>, key: &'static str, example: &'static str) -> Vec<&'f str> {
    let Some(node) = fields.get(key) else {
        return Vec::new();
    };
    if !matches!(node, Node::List(_)) || node.items().iter().any(|item| item.text().is_none()) {
        fields.warn(warning!(Misread, "warn-misread-list", key = key, example = example));
    }
    node.items().iter().filter_map(|item| item.text()).collect()
}

fn modifiers(fields: &mut Fields) -> Modifiers {
    const KEY: &str = "damageModifiers";
    const EXAMPLE: &str = "material:IRON_AXE,multiplier:2";
    let mut modifiers = Modifiers::new();
    let mut skipped = None;
    for entry in strings(fields, KEY, EXAMPLE) {
        match modifier(entry) {
            Some((material, multiplier)) => {
                modifiers.insert(material, multiplier);
            }
            None => skipped = skipped.or(Some(entry)),
        }
    }
    if let Some(entry) = skipped {
        fields.warn(warning!(
            Misread,
            "warn-misread-entry",
            key = KEY,
            entry = Arg::typed(entry),
            example = EXAMPLE
        ));
    }
    // Other items, such as pickaxes, cannot be asked about.
    modifiers.retain(|material, _| <&Weapon>::all().any(|weapon| weapon.material() == material));
    for multiplier in modifiers.values_mut() {
        *multiplier = fields.clamped(KEY, *multiplier, 0.0, 1e6);
    }
    modifiers
}

/// `material:IRON_AXE,multiplier:2` or `material=IRON_AXE:multiplier=2`; a comma selects the first.
fn modifier(entry: &str) -> Option<(String, f64)> {
    let (between, material, multiplier) = if entry.contains(',') {
        (',', "material:", "multiplier:")
    } else {
        (':', "material=", "multiplier=")
    };
    let part = |label: &str| {
        entry.rsplit(between).find(|part| part.contains(label)).map(|part| part.replace(label, ""))
    };
    let material = part(material).filter(|name| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_')
    })?;
    let material = material.to_ascii_lowercase();
    let is_family =
        <&Weapon>::from_key(&material).is_some_and(|weapon| weapon.material() != material);
    // `multiplier:1,5` leaves a stray part, which the plugin only logs.
    let multiplier = part(multiplier)?.trim().parse().ok()?;
    (!is_family).then_some((material, multiplier))
}

/// Reads `phases`. In the plugin, one bad entry switches off every phase.
fn phases(fields: &mut Fields) -> Vec<(String, f64)> {
    const KEY: &str = "phases";
    const EXAMPLE: &str = "second_phase.yml:0.5";
    let mut phases = Vec::new();
    for entry in strings(fields, KEY, EXAMPLE) {
        let mut parts = entry.split(':');
        let phase =
            parts.next().zip(parts.next().and_then(|share| share.trim().parse::<f64>().ok()));
        let Some((file, threshold)) = phase.filter(|_| phases.len() < MAX_PHASES) else {
            let most = Arg::Count(MAX_PHASES as f64);
            fields.warn(warning!(
                Misread,
                "warn-misread-phases",
                entry = Arg::typed(entry),
                example = EXAMPLE,
                most = most
            ));
            return Vec::new();
        };
        phases.push((references::name(file), fields.clamped(KEY, threshold, 0.0, 1.0)));
    }
    phases.sort_by(|a, b| b.1.total_cmp(&a.1));
    phases
}

//! One file of `customitems`, as far as it bears on a fight.

use super::fields::Fields;
use super::node::Node;
use super::title::title;
use crate::calc::elitemobs::MAX_LEVEL;
use crate::calc::elitemobs::analysis::items::{ItemKind, Piece};
use crate::calc::elitemobs::analysis::places::{Levels, Loot};
use crate::calc::elitemobs::defence::Material;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::keyed::Keyed;
use crate::i18n::clip;
use crate::server::boss_key;

const MAX_ON_HIT: usize = 4;
const MAX_EFFECT_CHARS: usize = 30;
/// The enchantments that the plugin adds to Minecraft's. A drop keeps these whole.
const CUSTOM_ENCHANTMENTS: [&str; 20] = [
    "critical_strikes",
    "drilling",
    "earthquake",
    "enchanted_source",
    "flamethrower",
    "grappling_hook",
    "hunter",
    "ice_breaker",
    "lightning",
    "loud_strikes",
    "lucky_source",
    "meteor_shower",
    "multicast",
    "plasma_boots",
    "repair",
    "soulbind",
    "summon_merchant",
    "summon_wolf",
    "unbind",
    "blast_radius",
];

/// The item, as if it always dropped. `None` for one that is disabled, is class loot, or is no gear.
pub fn read(root: &Node, file: &str, fields: &mut Fields) -> Option<Loot> {
    let mut word = |key| Some(fields.get(key)?.text()?.trim().to_ascii_lowercase());
    let material = word("material").unwrap_or_else(|| "wooden_sword".to_owned());
    let (scalability, item_type) = (word("scalability"), word("itemType"));
    // Any weight makes an item fixed, whatever its `scalability` says.
    let has_weight = word("dropWeight").is_some_and(|weight| weight.parse::<f64>().is_ok());
    let is_fixed = has_weight || scalability.as_deref() == Some("fixed");
    let has_level = is_fixed || scalability.as_deref() == Some("limited");
    let mut levels = enchantments(fields.get("enchantments"), is_fixed);
    let on_hit = effects(fields.get("potionEffects"), &mut levels);
    let (kind, materials_level) = kind(&material, levels)?;
    if !root.is_enabled() || item_type.as_deref() == Some("class_loot") {
        return None;
    }
    let level = has_level.then(|| match fields.number("level", "0".into()).flatten() {
        Some(level) if level >= 1.0 => (level as u32).min(MAX_LEVEL),
        _ => materials_level,
    });
    let (key, name) = (boss_key(file), fields.get("name").and_then(Node::text).and_then(title));
    let name = name.unwrap_or_else(|| key.clone());
    Some(Loot { key, name, kind, chance: 1.0, only_on: None, level, is_fixed, levels, on_hit })
}

/// The slot that a material goes in, and the level that it has when the file gives none. Anything
/// can be held in the off hand, but only a shield or a charm is worth it.
fn kind(material: &str, levels: Levels) -> Option<(ItemKind, u32)> {
    let piece = material.rsplit_once('_').and_then(|(made_of, piece)| {
        let level = Material::from_key(made_of).and_then(Material::level);
        Some((ItemKind::Armor(Piece::from_key(piece)?), level.unwrap_or(0)))
    });
    let weapon = <&Weapon>::all().find(|it| it.key() == material && it.family != Family::Unarmed);
    let is_a_charm = material == "shield" || levels.strength > 0 || levels.resistance > 0;
    piece
        .or(weapon.map(|weapon| (ItemKind::Weapon(weapon), weapon.vanilla_level)))
        .or(is_a_charm.then_some((ItemKind::OffHand, 0)))
}

/// Each entry as its name, in lower case and without a namespace, and its other parts.
fn entries(list: Option<&Node>) -> impl Iterator<Item = (String, Vec<String>)> {
    list.into_iter().flat_map(Node::texts).map(|entry| {
        let mut parts = entry.split(',').map(|part| part.trim().to_ascii_lowercase());
        let name = parts.next().unwrap_or_default();
        (name.rsplit(':').next().unwrap_or_default().to_owned(), parts.take(3).collect())
    })
}

/// An entry is `NAME,level`. A drop that is not fixed keeps half of the vanilla levels, rounded up
/// and drawn at random, so this gives the mean of each.
fn enchantments(list: Option<&Node>, is_fixed: bool) -> Levels {
    let level =
        |parts: Vec<String>| parts.first().and_then(|it| it.parse::<u16>().ok()).unwrap_or(1);
    let listed = Vec::from_iter(entries(list).map(|(name, parts)| (name, f64::from(level(parts)))));
    let vanilla = listed.iter().filter(|(name, _)| !CUSTOM_ENCHANTMENTS.contains(&name.as_str()));
    let total: f64 = vanilla.map(|(_, level)| level).sum();
    let kept = if is_fixed || total == 0.0 { 1.0 } else { (total / 2.0).ceil() / total };
    let sum = |names: &[&str], share: f64| {
        let own = listed.iter().filter(|(name, _)| names.contains(&name.as_str()));
        (share * own.map(|(_, level)| level).sum::<f64>()).round() as u8
    };
    Levels {
        sharpness: sum(&["sharpness", "damage_all", "power", "arrow_damage"], kept),
        smite: sum(&["smite", "damage_undead"], kept),
        bane: sum(&["bane_of_arthropods", "damage_arthropods"], kept),
        quick_charge: sum(&["quick_charge"], kept),
        multicast: sum(&["multicast"], 1.0),
        critical_strikes: sum(&["critical_strikes"], 1.0),
        protection: sum(&["protection", "protection_environmental"], kept),
        projectile_protection: sum(&["projectile_protection", "protection_projectile"], kept),
        // The plugin does not convert the old name, `PROTECTION_EXPLOSIONS`.
        blast_protection: sum(&["blast_protection"], kept),
        fire_protection: sum(&["fire_protection", "protection_fire"], kept),
        ..Levels::default()
    }
}

/// An entry is `NAME,amplifier,self or target,continuous or onHit`. Puts the continuous effects
/// that count into `levels`, and returns the names of those that come with a hit.
fn effects(list: Option<&Node>, levels: &mut Levels) -> Vec<String> {
    let mut on_hit = Vec::new();
    for (name, parts) in entries(list) {
        let part = |index: usize| parts.get(index).map(String::as_str);
        let name = current_name(&name);
        if part(2) == Some("onhit") {
            let name = clip(&name.replace('_', " "), MAX_EFFECT_CHARS).into_owned();
            if !on_hit.contains(&name) && on_hit.len() < MAX_ON_HIT {
                on_hit.push(name);
            }
            continue;
        }
        let own = match name {
            _ if part(1) == Some("target") => continue,
            "strength" => &mut levels.strength,
            "weakness" => &mut levels.weakness,
            "resistance" => &mut levels.resistance,
            _ => continue,
        };
        let amplifier = part(0).and_then(|it| it.parse::<u8>().ok()).unwrap_or(0);
        *own = (*own).max(amplifier.saturating_add(1));
    }
    on_hit
}

/// Most real files still have the names from before Minecraft 1.20.5.
fn current_name(effect: &str) -> &str {
    match effect {
        "increase_damage" => "strength",
        "damage_resistance" => "resistance",
        "slow" => "slowness",
        "fast_digging" => "haste",
        "slow_digging" => "mining_fatigue",
        "heal" => "instant_health",
        "harm" => "instant_damage",
        "jump" => "jump_boost",
        "confusion" => "nausea",
        other => other,
    }
}

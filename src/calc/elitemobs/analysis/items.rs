//! An item that has dropped, and the player once they have put it on.

use std::sync::LazyLock;

use crate::calc::elitemobs::Player;
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::calc::trace::Trace;

keyed_enum!(
    /// In the order of a defender's `pieces`.
    Piece in "weapon" { Helmet = "helmet", Chestplate = "chestplate", Leggings = "leggings", Boots = "boots" }
);

#[derive(Clone, Copy, Debug)]
pub enum ItemKind {
    Armor(Piece),
    Weapon(&'static Weapon),
}

impl Keyed for ItemKind {
    const SET: &'static str = <&Weapon>::SET;

    fn keys() -> &'static [&'static str] {
        static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let weapons = <&Weapon>::all().filter(|weapon| weapon.family != Family::Unarmed);
            Piece::keys()
                .iter()
                .copied()
                .chain(weapons.map(Keyed::key))
                .collect()
        });
        &KEYS
    }

    fn from_key(key: &str) -> Option<Self> {
        Piece::from_key(key)
            .map(Self::Armor)
            .or_else(|| <&Weapon>::from_key(key).map(Self::Weapon))
    }

    fn key(self) -> &'static str {
        match self {
            Self::Armor(piece) => piece.key(),
            Self::Weapon(weapon) => weapon.key(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub kind: ItemKind,
    pub level: u32,
    pub sharpness: u32,
    pub smite: u32,
    pub bane: u32,
    pub crit_chance: f64,
    pub protection: u32,
    /// Indexed by [`DamageType`].
    pub type_protection: [u32; 5],
}

impl Item {
    /// Its enchantments' levels that count against this type of damage.
    fn protection_from(&self, damage_type: DamageType) -> u32 {
        self.protection + self.type_protection[damage_type as usize]
    }
}

impl Player {
    /// `skill` is theirs with this weapon. What they had of Sharpness and critical chance was the
    /// old weapon's.
    pub fn holding(&self, weapon: &'static Weapon, skill: u32, item: &Item) -> Self {
        let mut player = self.clone();
        let attacker = &mut player.attacker;
        if weapon.key() != attacker.weapon.key() {
            attacker.attack = weapon.family.usual_attack();
            attacker.given_speed = None;
            attacker.launch_velocity = weapon.family.launch_velocity();
        }
        attacker.weapon = weapon;
        attacker.skill = skill;
        attacker.weapon_level = item.level;
        attacker.is_vanilla = false;
        attacker.sharpness = item.sharpness;
        attacker.smite = item.smite;
        attacker.bane = item.bane;
        attacker.crit_chance = item.crit_chance;
        player.defender.hand_protection += item.protection_from(player.defender.damage_type);
        player
    }

    /// Their Protection was each piece's, so the other three keep it.
    pub fn wearing(&self, piece: Piece, item: &Item) -> Self {
        let mut player = self.clone();
        let defender = &mut player.defender;
        defender.pieces[piece as usize] = item.level;
        defender.other_score += self.protection_gained(item, defender.damage_type);
        player.attacker.sharpness += item.sharpness;
        player.attacker.crit_chance += item.crit_chance;
        player
    }

    /// What the Gear page would show once `item` is worn.
    pub fn melee_score_wearing(&self, piece: Piece, item: &Item) -> f64 {
        let mut in_melee = self.clone();
        in_melee.defender.damage_type = DamageType::Melee;
        in_melee
            .wearing(piece, item)
            .defender
            .gear_score(DamageType::Melee, &mut Trace::off())
    }

    /// In gear score: a third of a level for each, on one piece of four.
    fn protection_gained(&self, item: &Item, damage_type: DamageType) -> f64 {
        let had = self.defender.protection + self.defender.type_protection[damage_type as usize];
        (f64::from(item.protection_from(damage_type)) - f64::from(had)) / 3.0 / 4.0
    }
}

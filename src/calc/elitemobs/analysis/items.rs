//! An item that has dropped, and the player once they have put it on.

use std::sync::LazyLock;

use crate::calc::elitemobs::Player;
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::keyed::{Keyed, keyed_enum};

keyed_enum!(
    /// In the order of a defender's `pieces`.
    Piece in "weapon" { Helmet = "helmet", Chestplate = "chestplate", Leggings = "leggings", Boots = "boots" }
);

const OFF_HAND: &str = "off_hand";

#[derive(Clone, Copy, Debug)]
pub enum ItemKind {
    Armor(Piece),
    Weapon(&'static Weapon),
    /// A shield or a charm. Only its enchantments and effects count, never its level.
    OffHand,
}

impl Keyed for ItemKind {
    const SET: &'static str = <&Weapon>::SET;

    fn keys() -> &'static [&'static str] {
        static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let weapons = <&Weapon>::all().filter(|weapon| weapon.family != Family::Unarmed);
            Piece::keys().iter().copied().chain(weapons.map(Keyed::key)).chain([OFF_HAND]).collect()
        });
        &KEYS
    }

    fn from_key(key: &str) -> Option<Self> {
        if key == OFF_HAND {
            return Some(Self::OffHand);
        }
        Piece::from_key(key).map(Self::Armor).or_else(|| <&Weapon>::from_key(key).map(Self::Weapon))
    }

    fn key(self) -> &'static str {
        match self {
            Self::Armor(piece) => piece.key(),
            Self::Weapon(weapon) => weapon.key(),
            Self::OffHand => OFF_HAND,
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
    pub quick_charge: u32,
    pub multicast: u32,
    pub crit_chance: f64,
    pub protection: u32,
    /// Indexed by [`DamageType`].
    pub type_protection: [u32; 5],
    /// These three are the levels of the potion effects that the item gives continuously.
    pub strength: u32,
    pub weakness: u32,
    pub resistance: u32,
}

impl Item {
    /// One with no enchantment, as the shop sells them.
    pub fn plain(kind: ItemKind, level: u32) -> Self {
        Self {
            kind,
            level,
            sharpness: 0,
            smite: 0,
            bane: 0,
            quick_charge: 0,
            multicast: 0,
            crit_chance: 0.0,
            protection: 0,
            type_protection: [0; 5],
            strength: 0,
            weakness: 0,
            resistance: 0,
        }
    }

    /// Replaces one slot. For a weapon of another family, call [`Player::hold`] first.
    ///
    /// A player's options do not say which item holds what. So a weapon takes with it all their
    /// critical chance, and the Sharpness that is not the armor's. A piece takes a quarter of the
    /// armor's Sharpness, and the other three pieces keep their Protection. The off hand is taken
    /// to be empty.
    pub fn put_on(&self, player: &mut Player) {
        let (attacker, defender) = (&mut player.attacker, &mut player.defender);
        let damage_type = defender.damage_type.unwrap_or(DamageType::Melee);
        let of_the_type = |all: [u32; 5]| all[damage_type as usize];
        let protection = self.protection + of_the_type(self.type_protection);
        // Potion effects do not add up: the stronger one wins.
        attacker.strength = attacker.strength.max(self.strength);
        attacker.weakness = attacker.weakness.max(self.weakness);
        defender.resistance = defender.resistance.max(self.resistance);
        match self.kind {
            ItemKind::OffHand => {
                defender.hand_protection += protection;
                attacker.armor_sharpness += self.sharpness;
                attacker.sharpness += self.sharpness;
                attacker.crit_chance += self.crit_chance;
            }
            ItemKind::Weapon(_) => {
                (attacker.weapon_level, attacker.is_vanilla) = (self.level, false);
                attacker.sharpness = attacker.armor_sharpness + self.sharpness;
                attacker.crit_chance = self.crit_chance;
                (attacker.quick_charge, attacker.multicast) = (self.quick_charge, self.multicast);
                (attacker.smite, attacker.bane) = (self.smite, self.bane);
                defender.hand_protection += protection;
            }
            ItemKind::Armor(piece) => {
                let had = defender.protection + of_the_type(defender.type_protection);
                defender.pieces[piece as usize] = self.level;
                // A level of Protection is a third of a level, on one piece of four.
                defender.other_score += (f64::from(protection) - f64::from(had)) / 3.0 / 4.0;
                let lost = attacker.sharpness_per_piece();
                attacker.armor_sharpness = attacker.armor_sharpness - lost + self.sharpness;
                attacker.sharpness = attacker.sharpness.saturating_sub(lost) + self.sharpness;
                attacker.crit_chance += self.crit_chance;
            }
        }
    }
}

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
            Piece::keys().iter().copied().chain(weapons.map(Keyed::key)).collect()
        });
        &KEYS
    }

    fn from_key(key: &str) -> Option<Self> {
        Piece::from_key(key).map(Self::Armor).or_else(|| <&Weapon>::from_key(key).map(Self::Weapon))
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
    /// By type of damage.
    pub type_protection: [u32; 5],
}

impl Item {
    /// A new weapon's Sharpness and critical chance replace the player's, which are taken to be the
    /// old weapon's. Their Protection was each piece's, so the other three keep it.
    pub fn put_on(&self, player: &mut Player) {
        let (attacker, defender) = (&mut player.attacker, &mut player.defender);
        let damage_type = defender.damage_type.unwrap_or(DamageType::Melee);
        let of_the_type = |all: [u32; 5]| all[damage_type as usize];
        let protection = self.protection + of_the_type(self.type_protection);
        match self.kind {
            ItemKind::Weapon(_) => {
                (attacker.weapon_level, attacker.is_vanilla) = (self.level, false);
                (attacker.sharpness, attacker.crit_chance) = (self.sharpness, self.crit_chance);
                (attacker.smite, attacker.bane) = (self.smite, self.bane);
                defender.hand_protection += protection;
            }
            ItemKind::Armor(piece) => {
                let had = defender.protection + of_the_type(defender.type_protection);
                defender.pieces[piece as usize] = self.level;
                // A level of Protection is a third of a level, on one piece of four.
                defender.other_score += (f64::from(protection) - f64::from(had)) / 3.0 / 4.0;
                attacker.sharpness += self.sharpness;
                attacker.crit_chance += self.crit_chance;
            }
        }
    }
}

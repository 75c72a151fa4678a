//! Classes: a factor for the weapon in hand, and passives on the damage dealt and taken.

use serde::Deserialize;

use super::behaviour::Habit;
use super::bonuses::Half;
use super::bonuses::table::Curve;
use super::boss::Boss;
use super::ruleset::ClassFactors;
use super::steps::Step;
use super::weapon::{Attack, Family};
use super::{Duel, Mode};
use crate::calc::keyed::{Keyed, keyed_table};
use crate::calc::trace::Trace;

/// Up to this health multiplier, a natural elite is no boss to a class.
const ORDINARY_HEALTH: f64 = 1.5;

const FIRST_CLASS: &str = "adventurer";

/// A row of `classes.yml`.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    key: &'static str,
    parent: Option<&'static str>,
    levels: Levels,
    pub weapons: Vec<Family>,
    /// The weapon skills that unlock it, where those are not its own weapons.
    unlocked_by: Option<Vec<Family>>,
    passives: Vec<Passive>,
}

keyed_table!(Class in "class" from "classes.yml");

/// A class's first level, and its last if it has one.
#[derive(Debug, PartialEq, Deserialize)]
struct Levels(u32, #[serde(default)] Option<u32>);

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Passive {
    #[serde(default)]
    when: Vec<When>,
    dealt: Option<Curve>,
    taken: Option<Curve>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum When {
    Standing,
    InParty,
    Solo,
    TargetBoss,
    TargetOrdinary,
    TargetAlone,
    TargetInPack,
    /// Within 6 blocks.
    Close,
    /// From 18 blocks.
    Far,
    Projectile,
    Spell,
    /// A condition that comes and goes within a fight, or belongs to an ability. It never counts.
    #[serde(
        alias = "moving",
        alias = "critical",
        alias = "just_hit",
        alias = "just_killed",
        alias = "health_under_75",
        alias = "health_under_50",
        alias = "health_under_25",
        alias = "target_under_half",
        alias = "target_over_half",
        alias = "target_controlled",
        alias = "target_free",
        alias = "area_ability",
        alias = "trap_ability",
        alias = "blast_ability",
        alias = "ward_broken"
    )]
    NotModelled,
}

/// A skill level that a class needs.
#[derive(Clone, Copy, Debug)]
pub struct Requirement {
    /// The class that asks for it, which may be an earlier one of the same branch.
    pub class: &'static Class,
    /// `None` is the armor skill.
    pub skill: Option<Family>,
    pub level: u32,
}

/// Why a player's class changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inactive {
    OlderVersion,
    AdvancedCombatOff,
    Outside,
}

impl Class {
    /// This class, then each ancestor whose passives it gets.
    fn lineage(&'static self) -> impl Iterator<Item = &'static Self> {
        std::iter::successors(Some(self), |class| Keyed::from_key(class.parent?))
    }

    /// The two skills that unlock this class and cap its level: two weapons, or else one weapon
    /// and the armor, which is `None`.
    pub fn skills(&self) -> [Option<Family>; 2] {
        let weapons = self.unlocked_by.as_ref().unwrap_or(&self.weapons);
        [weapons.first().copied(), weapons.get(1).copied()]
    }

    /// Every skill level that a player of this class must have reached, the highest first.
    ///
    /// A class opens once the one before it is at its last level, and that one's level cannot pass
    /// its own two skills. Every branch starts from Adventurer.
    pub fn requirements(&'static self) -> Vec<Requirement> {
        let first = <&Self>::from_key(FIRST_CLASS).filter(|first| *first != self);
        let earlier: Vec<&Self> = self.lineage().skip(1).chain(first).collect();
        let last_level = |class: &Self| class.levels.1.unwrap_or(1);
        let unlock_level = earlier.first().map_or(1, |parent| last_level(parent));
        let steps = earlier.iter().map(|class| (*class, last_level(class)));
        let of_both = |(class, level): (&'static Self, u32)| {
            class.skills().map(|skill| Requirement { class, skill, level })
        };
        [(self, unlock_level)].into_iter().chain(steps).flat_map(of_both).collect()
    }
}

impl Duel<'_> {
    /// The level that the player gave, or else their lower skill, held within the class's levels.
    pub fn class_level(&self, class: &Class) -> u32 {
        let lower_skill = self.attacker.skill.min(self.defender.skill);
        let Levels(first, last) = class.levels;
        let level = self.situation.class_level.unwrap_or(lower_skill);
        level.clamp(first, last.unwrap_or(u32::MAX))
    }

    pub fn class_inactive(&self, boss: &Boss, half: Half) -> Option<Inactive> {
        // Class controls bring the weapon's factor outside, but no passive.
        let reaches_outside = half == Half::Attack && self.does(Habit::ClassControls);
        if self.rules.ruleset.class_factors.is_none() {
            Some(Inactive::OlderVersion)
        } else if !self.rules.has_advanced_combat() {
            Some(Inactive::AdvancedCombatOff)
        } else {
            (!boss.in_dungeon && !reaches_outside).then_some(Inactive::Outside)
        }
    }

    pub fn active_class(&self, boss: &Boss, half: Half) -> Option<(&'static Class, ClassFactors)> {
        let active = self.situation.class.zip(self.rules.ruleset.class_factors);
        active.filter(|_| self.class_inactive(boss, half).is_none())
    }

    /// The plugin looks at the main hand as the hit lands, so a thrown trident counts as no weapon.
    pub fn class_weapon_factor(&self, boss: &Boss) -> f64 {
        let Some((class, factors)) = self.active_class(boss, Half::Attack) else {
            return 1.0;
        };
        let family = self.attacker.weapon.family;
        let is_thrown = family == Family::Trident && self.attacker.attack == Attack::Projectile;
        if family == Family::Unarmed || is_thrown {
            1.0
        } else if class.weapons.contains(&family) {
            factors.own_weapon
        } else {
            factors.other_weapon
        }
    }

    /// The class's whole factor on a hit dealt: its passives times its weapon factor.
    pub(super) fn class_dealt(&self, boss: &Boss, trace: &mut Trace) -> f64 {
        let (passives, weapon) =
            (self.class_passives(boss, Half::Attack, trace), self.class_weapon_factor(boss));
        if weapon != 1.0 {
            trace.step(Step::ClassWeapon, "{}", &[weapon], weapon);
        }
        passives * weapon
    }

    /// The factor that the passives of the class and its ancestors give together. An ancestor's
    /// shares keep growing past its own last level.
    pub(super) fn class_passives(&self, boss: &Boss, half: Half, trace: &mut Trace) -> f64 {
        let Some((class, factors)) = self.active_class(boss, half).filter(|_| boss.in_dungeon)
        else {
            return 1.0;
        };
        let (level, mut shares) = (self.class_level(class), Vec::new());
        for owner in class.lineage() {
            let levels = f64::from(level + 1 - owner.levels.0);
            for passive in &owner.passives {
                let curve = match half {
                    Half::Attack => passive.dealt,
                    Half::Defence => passive.taken,
                };
                if let Some(Curve(base, growth, _)) = curve
                    && passive.when.iter().all(|when| self.holds(*when, boss))
                {
                    // In percent, since Explain shows too few decimals for a share's growth.
                    let inputs = [100.0 * base, 100.0 * growth, levels];
                    shares.push(trace.step(
                        owner,
                        "({} + {} × {}) ÷ 100",
                        &inputs,
                        base + growth * levels,
                    ));
                }
            }
        }
        let factor = trace.sum(Step::ClassPassives, 1.0, &shares);
        let factor = trace.cap(Step::ClassPassives, factor, factors.most_passives);
        trace.floor(Step::ClassPassives, factor, factors.least_passives)
    }

    fn holds(&self, when: When, boss: &Boss) -> bool {
        let (shoots, is_magic) =
            (self.attacker.attack == Attack::Projectile, self.attacker.weapon.family.is_magic());
        let is_natural = boss.mode == Mode::Scaled || boss.has_legacy_health();
        let is_ordinary = is_natural && boss.health_multiplier <= ORDINARY_HEALTH;
        match when {
            When::Standing => self.does(Habit::StandingStill),
            When::InParty => self.does(Habit::AllyNear),
            When::Solo => !self.does(Habit::AllyNear),
            When::TargetBoss => !is_ordinary,
            When::TargetOrdinary => is_ordinary,
            When::TargetAlone => self.scene.other_elites == 0,
            When::TargetInPack => self.scene.other_elites > 0,
            When::Close => !shoots,
            When::Far => shoots && self.does(Habit::AtRange),
            When::Projectile => shoots && !is_magic,
            When::Spell => is_magic,
            When::NotModelled => false,
        }
    }
}

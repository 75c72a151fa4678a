//! One hit by a boss on a player. See the guide, "Dégâts infligés par les boss personnalisés".

use super::Duel;
use super::bonuses::{Half, Negation};
use super::boss::Boss;
use crate::calc::elitemobs::steps::Step;
use crate::calc::keyed::keyed_enum;
use crate::calc::trace::Trace;
use crate::calc::{over, round_up};

keyed_enum!(DamageType in "damage_type" {
    Melee = "melee", Projectile = "projectile", Explosion = "explosion", Fire = "fire", Other = "other",
});

keyed_enum!(Material in "material" {
    Elite = "elite", None = "none", Leather = "leather", Golden = "golden", Copper = "copper",
    Chainmail = "chainmail", Iron = "iron", Turtle = "turtle", Diamond = "diamond", Netherite = "netherite",
});

impl Material {
    /// The armor level of a plain piece. `None` for elite armor, which has a level of its own.
    pub fn level(self) -> Option<u32> {
        Some(match self {
            Self::Elite => return None,
            Self::None => 0,
            Self::Leather => 1,
            Self::Golden | Self::Copper => 2,
            Self::Chainmail => 3,
            Self::Iron | Self::Turtle => 4,
            Self::Diamond => 5,
            Self::Netherite => 7,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Defender {
    pub skill: u32,
    /// Levels of the helmet, chestplate, leggings and boots; 0 is an empty slot.
    pub pieces: [u32; 4],
    /// The level of Protection on each piece worn.
    pub protection: u32,
    /// The levels of Fire, Blast and Projectile Protection on each piece worn, indexed by [`DamageType`].
    pub type_protection: [u32; 5],
    /// The levels of Protection on the items in both hands together.
    pub hand_protection: u32,
    /// What a score read off the Gear page holds beyond the pieces and enchantments above.
    pub other_score: f64,
    /// The type of the hit taken. `None` is whatever the boss deals.
    pub damage_type: Option<DamageType>,
    pub resistance: u32,
    pub blocking: bool,
    pub bonus_reduction: Vec<f64>,
    pub extra_health: f64,
    pub absorption: f64,
    /// Distance from a blast, and its radius.
    pub explosion: Option<(f64, f64)>,
    /// Damage set by a script, which replaces the formula, its ceiling and the shield.
    pub raw_damage: Option<f64>,
}

impl Defender {
    /// The level at which the `unknown` pieces would bring the melee score nearest to `score`.
    pub fn level_for_score(&self, score: f64, unknown: [bool; 4]) -> u32 {
        let levels: Vec<u32> = self
            .pieces
            .into_iter()
            .zip(unknown)
            .filter_map(|(level, is_unknown)| is_unknown.then_some(level))
            .collect();
        let missing = 4.0 * (score - self.gear_score(DamageType::Melee, &mut Trace::off()));
        let in_all = missing + f64::from(levels.iter().sum::<u32>());
        (in_all / levels.len().max(1) as f64).round() as u32
    }

    /// The guide's "Score d'équipement".
    pub fn gear_score(&self, damage_type: DamageType, trace: &mut Trace) -> f64 {
        let worn = self.pieces.iter().filter(|level| **level > 0).count() as u32;
        let levels = f64::from(self.pieces.iter().sum::<u32>());
        let each = self.protection + self.type_protection[damage_type as usize];
        let enchantments = f64::from(worn * each + self.hand_protection);
        let score = levels / 4.0 + enchantments / 3.0 / 4.0;
        trace.step(Step::GearScore, "({} + {} ÷ 3) ÷ 4", &[levels, enchantments], score);
        trace.sum(Step::GearScore, score, &[self.other_score]).max(0.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Gear {
    pub score: f64,
    pub reduction: f64,
    pub adjustment: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct IncomingHit {
    pub player_health: f64,
    pub skill_adjustment: f64,
    pub gear: Gear,
    /// The damage after the shield, and before any bonus.
    pub before_bonuses: f64,
    /// The class's passives, which come after the bonuses and their floor.
    pub class: f64,
    /// The damage of a hit that lands.
    pub damage: f64,
    /// The share of attacks that are not evaded.
    pub lands: f64,
    /// Attacks to kill from full health, evaded ones included.
    pub hits: f64,
    pub whole_hits: f64,
    /// The damage that the one-shot ceiling cut down, when it did.
    pub over_ceiling: Option<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Health {
    /// The health that the armor skill gives. The boss's base damage is a fifth of it.
    of_skill: f64,
    total: f64,
    /// The most that one hit may deal.
    ceiling: f64,
}

struct FormulaHit {
    skill_adjustment: f64,
    gear: Gear,
    uncapped: f64,
    capped: f64,
}

impl Duel<'_> {
    /// The type of the hit that the defender takes.
    pub fn damage_type(&self) -> DamageType {
        let own = if self.boss_shoots { DamageType::Projectile } else { DamageType::Melee };
        self.defender.damage_type.unwrap_or(own)
    }

    /// The level that the defender's gear is measured against.
    pub fn mob_level_faced(&self, boss: &Boss) -> i32 {
        boss.level_against(self.rules.skill(self.defender.skill))
    }

    /// What the defender's gear takes off a hit (guide, "Courbe de réduction de l'équipement").
    pub fn gear(&self, boss: &Boss, damage_type: DamageType, trace: &mut Trace) -> Gear {
        let score = self.defender.gear_score(damage_type, trace);
        let reduction = self.rules.ruleset.gear_curve(
            Step::GearReduction,
            score,
            self.mob_level_faced(boss),
            trace,
        );
        let adjustment =
            trace.step(Step::GearAdjustment, "2 × (1 − {})", &[reduction], 2.0 * (1.0 - reduction));
        Gear { score, reduction, adjustment }
    }

    /// The plugin removes a blocked projectile before its formula runs.
    pub fn blocks_projectile(&self) -> bool {
        let defender = &self.defender;
        defender.blocking
            && self.damage_type() == DamageType::Projectile
            && defender.raw_damage.is_none()
    }

    pub fn incoming_hit(&self, boss: &Boss, trace: &mut Trace) -> IncomingHit {
        let defender = self.defender;
        let health = self.health(boss, trace);
        let formula = match defender.raw_damage {
            Some(_) => self.formula_hit(boss, health, &mut Trace::off()),
            None => self.formula_hit(boss, health, trace),
        };
        let before_bonuses = match defender.raw_damage {
            Some(raw) => trace.step(Step::RawDamage, "{}", &[raw], raw),
            None if self.blocks_projectile() => trace.step(Step::BlockedProjectile, "0", &[], 0.0),
            None if defender.blocking => trace.product(
                Step::Shield,
                formula.capped,
                &[(1.0 - self.rules.blocking_reduction).max(0.0)],
            ),
            None => formula.capped,
        };
        let damage = self.after_reductions(before_bonuses, trace);
        let class = self.class_passives(boss, Half::Defence, trace);
        let damage = trace.product(Step::WithClass, damage, &[class]);

        let pool = trace.sum(Step::Absorption, health.total, &[defender.absorption]);
        let mut hits = trace.step(Step::Hits, "{} ÷ {}", &[pool, damage], over(pool, damage));
        let Negation { lands, cancelled } = self.negation();
        if lands < 1.0 || cancelled > 0.0 {
            hits = trace.step(
                Step::Negation,
                "({} + {}) ÷ {}",
                &[hits, cancelled, lands],
                over(hits + cancelled, lands),
            );
        }
        let is_capped = formula.uncapped > formula.capped && defender.raw_damage.is_none();
        IncomingHit {
            player_health: health.total,
            skill_adjustment: formula.skill_adjustment,
            gear: formula.gear,
            before_bonuses,
            class,
            damage,
            lands,
            hits,
            whole_hits: round_up(hits),
            over_ceiling: is_capped.then_some(formula.uncapped),
        }
    }

    /// The player's health (guide, "Bonus de santé d'Armure"), and the ceiling on one hit ("Prévention
    /// des morts en un coup").
    pub(super) fn health(&self, boss: &Boss, trace: &mut Trace) -> Health {
        let (rules, skill) = (self.rules, self.rules.skill(self.defender.skill));
        let (mut of_skill, each) =
            (rules.ruleset.player_health, rules.ruleset.health_per_armor_level);
        let (advanced, is_on) = (rules.ruleset.advanced_combat, rules.has_advanced_combat());
        let is_outside = is_on && advanced.follows_the_place && !boss.in_dungeon;
        if is_outside {
            trace.step(Step::OutsideHealth, "{}", &[of_skill], of_skill);
        } else if rules.armor_health_bonus {
            let inputs = [of_skill, each, skill.into()];
            of_skill += each * f64::from(skill - 1);
            trace.step(Step::SkillHealth, "{} + {} × ({} − 1)", &inputs, of_skill);
        }
        let reserve = if is_on && !is_outside { advanced.health } else { 0.0 };
        let total = trace.sum(Step::PlayerHealth, of_skill, &[self.defender.extra_health]);
        let total = trace.sum(Step::AdvancedHealth, total, &[reserve]).max(1.0);
        Health { of_skill, total, ceiling: (total - reserve).max(1.0) - 1.0 }
    }

    fn formula_hit(&self, boss: &Boss, health: Health, trace: &mut Trace) -> FormulaHit {
        let skill = self.rules.skill(self.defender.skill);
        let inputs @ [of_skill, hits] = [health.of_skill, self.rules.ruleset.hits_to_die];
        let base = trace.step(Step::BaseDamage, "{} ÷ {}", &inputs, of_skill / hits);
        let skill_adjustment =
            self.rules.ruleset.skill_adjustment(boss.level_against(skill), skill as i32, trace);
        let gear = self.gear(boss, self.damage_type(), trace);
        let factors = [skill_adjustment, gear.adjustment, self.explosion_falloff(trace)];
        let scaled = trace.product(Step::FormulaDamage, base, &factors);
        let uncapped = self.after_multipliers(scaled, boss, trace);
        FormulaHit {
            skill_adjustment,
            gear,
            uncapped,
            capped: trace.cap(Step::OneShotCeiling, uncapped, health.ceiling),
        }
    }

    /// The guide's "Atténuation des dégâts d'explosion".
    fn explosion_falloff(&self, trace: &mut Trace) -> f64 {
        self.defender.explosion.map_or(1.0, |(distance, radius)| {
            trace.step(
                Step::Falloff,
                "max(0, 1 − {} ÷ {})",
                &[distance, radius],
                (1.0 - distance / radius).max(0.0),
            )
        })
    }

    /// The floor of 1 comes first, so the multipliers can still take a hit under it.
    fn after_multipliers(&self, scaled: f64, boss: &Boss, trace: &mut Trace) -> f64 {
        let rules = &self.rules;
        let floored = trace.floor(Step::DamageFloor, scaled, 1.0);
        let factors = [
            rules.potion_factor(Step::BossPotions, boss.strength, self.weakness_of(boss), trace),
            trace
                .sum(
                    Step::Resistance,
                    1.0,
                    &[-f64::from(self.defender.resistance) * rules.resistance_per_level],
                )
                .max(0.0),
            boss.damage_multiplier,
            boss.special_multiplier,
            rules.to_player[boss.mode as usize],
        ];
        trace.product(Step::ModifiedDamage, floored, &factors)
    }
}

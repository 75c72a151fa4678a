//! One hit by a player on a boss. See the guide, "Dégâts infligés aux boss personnalisés".

use super::bonuses::{Procs, Roll};
use super::boss::Boss;
use super::factors::Factors;
use super::weapon::{Attack, Family, Weapon};
use super::{CRIT_MULTIPLIER, Duel, Mode};
use crate::calc::elitemobs::steps::Step;
use crate::calc::trace::Trace;
use crate::calc::vanilla::MobKind;

#[derive(Clone, Debug, PartialEq)]
pub struct Attacker {
    pub weapon: &'static Weapon,
    pub attack: Attack,
    pub skill: u32,
    pub weapon_level: u32,
    /// The attack speed that was typed. `None` uses the weapon's own.
    pub given_speed: Option<f64>,
    pub is_vanilla: bool,
    /// The ticks since the last hit. `None` is a full swing.
    pub ticks: Option<u32>,
    pub hits_per_second: Option<f64>,
    pub launch_velocity: f64,
    pub arrow_multiplier: f64,
    pub base_power: Option<f64>,
    /// From 0 at the centre of a staff's blast to 1 at its edge.
    pub blast_distance: f64,
    /// Quick Charge counts only on a crossbow, and Multicast only on a wand.
    pub quick_charge: u32,
    pub multicast: u32,
    pub strength: u32,
    pub weakness: u32,
    /// Sharpness and Power, summed over the weapon and the armor.
    pub sharpness: u32,
    /// The part of `sharpness` that stays when the weapon changes.
    pub armor_sharpness: u32,
    pub smite: u32,
    pub bane: u32,
    pub thorns: u32,
    pub crit_chance: f64,
    pub bonus_damage: Vec<f64>,
    /// Damage set by a script or an ability, which skips the whole formula.
    pub raw_hit: Option<f64>,
}

impl Attacker {
    /// Whether this is a fist, or a bow swung as a club. Both count as skill 1 and item level 0.
    pub fn is_bare_handed(&self) -> bool {
        let family = self.weapon.family;
        family == Family::Unarmed || family.shoots_arrows() && self.attack != Attack::Projectile
    }

    pub fn slayer_level(&self, kind: MobKind) -> u32 {
        kind.slayer_level(self.smite.into(), self.bane.into()) as u32
    }

    /// A quarter of the armor's Sharpness, to the nearest level.
    pub fn sharpness_per_piece(&self) -> u32 {
        (self.armor_sharpness + 2) / 4
    }

    pub fn base_power(&self) -> f64 {
        self.base_power.unwrap_or(self.weapon.family.base_power(self.attack))
    }

    /// A staff swung, rather than its fireball.
    pub fn strikes_with_staff(&self) -> bool {
        self.weapon.family == Family::Staff && self.attack != Attack::Projectile
    }

    pub fn swings(&self) -> bool {
        self.attack != Attack::Projectile && !self.weapon.family.is_magic()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// The damage with the class's factor, but no bonus.
    pub plain: f64,
    /// The damage with the bonuses that are passive, or were given as percentages.
    pub damage: f64,
    pub critical: f64,
    pub average: f64,
    /// `damage` as it would be without the game's rounding.
    pub unrounded: f64,
    /// A normal and a critical hit, with procs spread evenly over them.
    pub with_procs: (f64, f64),
    pub crit_chance: f64,
    pub factors: Factors,
}

/// The plugin's own rounding: half up, to two decimals.
pub(super) fn to_hundredths(damage: f64) -> f64 {
    (damage * 100.0 + 0.5).floor() / 100.0
}

fn rounded(damage: f64, trace: &mut Trace) -> f64 {
    let rounded = to_hundredths(damage);
    trace.step(Step::Rounding, "round({} × 100) ÷ 100", &[damage], rounded)
}

impl Duel<'_> {
    pub fn hit(&self, boss: &Boss, health: f64, trace: &mut Trace) -> Hit {
        let attacker = &self.attacker;
        if let Some(raw) = attacker.raw_hit {
            trace.step(Step::RawDamage, "{}", &[raw], raw);
            let class = self.class_dealt(boss, trace);
            return Hit::raw(trace.product(Step::WithClass, raw, &[class]), class);
        }
        let base = self.base_damage(boss, trace);
        let factors = self.factors(boss, trace);
        let Factors { speed, skill, weapon, delivery, potions, enchantments, .. } = factors;
        let formula = trace.product(
            Step::FormulaDamage,
            base,
            &[speed, skill, weapon, delivery, potions, enchantments],
        );
        let formula = self.rescaled(formula, boss, health, trace);
        let unrounded =
            trace.product(Step::ModifiedDamage, formula, &[factors.modifier, factors.server]);
        self.with_luck_and_bonuses(boss, unrounded, factors, trace)
    }

    fn with_luck_and_bonuses(
        &self,
        boss: &Boss,
        unrounded: f64,
        factors: Factors,
        trace: &mut Trace,
    ) -> Hit {
        let dealt = rounded(unrounded, trace);
        let sure = self.bonus_factor(Roll::Normal, Procs::Without, trace);
        let damage = trace.product(Step::WithBonuses, dealt, &[sure]);
        let class = self.class_dealt(boss, trace);
        let (dealt, damage) = (dealt * class, trace.product(Step::WithClass, damage, &[class]));
        let crit_chance =
            trace.cap(Step::CritChanceCap, self.attacker.crit_chance, self.rules.crit_cap);
        let critical = |procs| {
            dealt * CRIT_MULTIPLIER * self.bonus_factor(Roll::Critical, procs, &mut Trace::off())
        };
        let bonuses = if self.has_procs() {
            self.bonus_factor(Roll::Normal, Procs::Spread, trace)
        } else {
            sure
        };
        let with_procs = (dealt * bonuses, critical(Procs::Spread));
        let average = with_procs.0 * (1.0 - crit_chance) + with_procs.1 * crit_chance;
        if average != damage {
            let inputs = [1.0 - crit_chance, with_procs.0, crit_chance, with_procs.1];
            trace.step(Step::AverageDamage, "{} × {} + {} × {}", &inputs, average);
        }
        Hit {
            plain: dealt,
            damage,
            critical: critical(Procs::Without),
            average,
            unrounded: unrounded * sure * class,
            with_procs,
            crit_chance,
            factors: Factors { bonuses, class, ..factors },
        }
    }

    /// The guide's `baseDamage`: a third of a standard mob's health, so that a matched sword needs
    /// three hits.
    fn base_damage(&self, boss: &Boss, trace: &mut Trace) -> f64 {
        let (health, hits) = (self.simulated_health(boss), self.rules.ruleset.hits_to_kill);
        trace.step(Step::BaseDamage, "{} ÷ {}", &[health, hits], health / hits)
    }

    fn simulated_health(&self, boss: &Boss) -> f64 {
        let level = boss.level_against(self.wielded_levels().0);
        boss.base_health(level, self.rules.max_health_cap, &mut Trace::off())
    }

    /// Scaled combat takes the same share of the real health as of the simulated one (guide,
    /// "Combat mis à l'échelle").
    fn rescaled(&self, damage: f64, boss: &Boss, health: f64, trace: &mut Trace) -> f64 {
        if boss.mode != Mode::Scaled {
            return damage;
        }
        let simulated = self.simulated_health(boss) * boss.health_multiplier;
        trace.step(
            Step::Rescale,
            "{} ÷ {} × {}",
            &[damage, simulated, health],
            damage / simulated * health,
        )
    }

    /// What one trigger of Thorns deals, with that level on all four pieces. Skill bonuses apply to it.
    /// See the guide, "Dégâts des Épines".
    pub fn thorns_damage(&self, boss: &Boss, health: f64, trace: &mut Trace) -> f64 {
        let elite_levels = f64::from(4 * self.rules.thorns_levels(self.attacker.thorns));
        if elite_levels <= 0.0 {
            return 0.0;
        }

        let base = self.base_damage(boss, &mut Trace::off());
        let inputs = [base, elite_levels, self.rules.ruleset.damage_per_thorns_level];
        let damage = trace.step(Step::Thorns, "{} × {} × {}", &inputs, inputs.iter().product());
        let damage = self.rescaled(damage, boss, health, trace);
        let factors =
            [boss.modifiers.of(self.attacker.weapon), self.rules.to_boss[boss.mode as usize]];
        let dealt = rounded(trace.product(Step::ModifiedDamage, damage, &factors), trace);
        let bonuses = self.bonus_factor(Roll::Normal, Procs::Without, &mut Trace::off());
        let damage = trace.product(Step::WithBonuses, dealt, &[bonuses]);
        let class = self.class_dealt(boss, &mut Trace::off());
        trace.product(Step::WithClass, damage, &[class])
    }
}

impl Hit {
    fn raw(damage: f64, class: f64) -> Self {
        let factors = Factors {
            speed: 1.0,
            skill: 1.0,
            weapon: 1.0,
            delivery: 1.0,
            potions: 1.0,
            enchantments: 1.0,
            modifier: 1.0,
            server: 1.0,
            bonuses: 1.0,
            class,
        };
        Self {
            plain: damage,
            damage,
            critical: damage,
            average: damage,
            unrounded: damage,
            with_procs: (damage, damage),
            crit_chance: 0.0,
            factors,
        }
    }
}

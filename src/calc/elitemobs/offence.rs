//! One hit by a player on a boss.

use super::bonuses::{Procs, Roll};
use super::boss::Boss;
use super::weapon::{Attack, Family, Weapon};
use super::{CRIT_MULTIPLIER, DAMAGE_PER_ENCHANTMENT, Duel, Mode, gear_curve, skill_adjustment};
use crate::calc::elitemobs::steps::Step;
use crate::calc::trace::Trace;
use crate::calc::vanilla::{MobKind, TICKS_PER_SECOND};

const SWEEP_SHARE: f64 = 0.25;
const BLAST_EDGE_SHARE: f64 = 0.35;
/// Only levels past vanilla's maximum count.
pub const VANILLA_SLAYER_LEVEL: u32 = 5;
pub const VANILLA_THORNS_LEVEL: u32 = 3;

#[derive(Clone, Debug)]
pub struct Attacker {
    pub weapon: &'static Weapon,
    pub attack: Attack,
    pub skill: u32,
    pub weapon_level: u32,
    /// `None` is the weapon's own.
    pub given_speed: Option<f64>,
    pub is_vanilla: bool,
    /// Since the last hit; `None` is a full swing.
    pub ticks: Option<u32>,
    pub hits_per_second: Option<f64>,
    pub launch_velocity: f64,
    pub arrow_multiplier: f64,
    pub base_power: Option<f64>,
    /// From 0 at the centre of a staff's blast to 1 at its edge.
    pub blast_distance: f64,
    pub strength: u32,
    pub weakness: u32,
    pub sharpness: u32,
    pub smite: u32,
    pub bane: u32,
    pub thorns: u32,
    pub crit_chance: f64,
    pub bonus_damage: Vec<f64>,
    /// Damage set by a script or an ability, which skips the whole formula.
    pub raw_hit: Option<f64>,
}

impl Attacker {
    /// A fist, or a bow swung as a club: skill 1 and item level 0.
    pub fn is_bare_handed(&self) -> bool {
        let family = self.weapon.family;
        family == Family::Unarmed || family.shoots_arrows() && self.attack != Attack::Projectile
    }

    pub fn slayer_level(&self, kind: MobKind) -> u32 {
        kind.slayer_level(self.smite.into(), self.bane.into()) as u32
    }

    pub fn base_power(&self) -> f64 {
        self.base_power
            .unwrap_or(self.weapon.family.base_power(self.attack))
    }

    /// A staff swung, rather than its fireball.
    pub fn strikes_with_staff(&self) -> bool {
        self.weapon.family == Family::Staff && self.attack != Attack::Projectile
    }

    pub fn swings(&self) -> bool {
        self.attack != Attack::Projectile && !self.weapon.family.is_magic()
    }
}

/// What multiplies the base damage.
#[derive(Clone, Copy, Debug)]
pub struct Factors {
    pub speed: f64,
    pub skill: f64,
    pub weapon: f64,
    /// Charge, draw, sweep and a spell's power: how much of a full hit this is.
    pub delivery: f64,
    pub potions: f64,
    pub enchantments: f64,
    pub modifier: f64,
    pub server: f64,
    pub bonuses: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// Before any bonus.
    pub plain: f64,
    /// With the bonuses that are passive, or given as percentages.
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
    /// The skill and item level that the formula sees.
    pub fn wielded_levels(&self) -> (u32, u32) {
        if self.attacker.is_bare_handed() {
            return (1, 0);
        }
        (
            self.rules.skill(self.attacker.skill),
            self.attacker.weapon_level,
        )
    }

    pub fn weapon_adjustment(&self, boss: &Boss, trace: &mut Trace) -> f64 {
        let (skill, weapon_level) = self.wielded_levels();
        let bonus = gear_curve(
            Step::WeaponBonus,
            f64::from(weapon_level),
            boss.level_against(skill),
            trace,
        );
        trace.sum(Step::WeaponAdjustment, 0.5, &[bonus])
    }

    pub fn hit(&self, boss: &Boss, health: f64, trace: &mut Trace) -> Hit {
        let attacker = &self.attacker;
        if let Some(raw) = attacker.raw_hit {
            return Hit::raw(trace.step(Step::RawDamage, "{}", &[raw], raw));
        }
        let base = self.base_damage(boss, trace);
        let factors = self.factors(boss, trace);
        let Factors {
            speed,
            skill,
            weapon,
            delivery,
            potions,
            enchantments,
            ..
        } = factors;
        let formula = trace.product(
            Step::FormulaDamage,
            base,
            &[speed, skill, weapon, delivery, potions, enchantments],
        );
        let formula = self.rescaled(formula, boss, health, trace);
        let unrounded = trace.product(
            Step::ModifiedDamage,
            formula,
            &[factors.modifier, factors.server],
        );
        self.with_luck_and_bonuses(unrounded, factors, trace)
    }

    fn with_luck_and_bonuses(&self, unrounded: f64, factors: Factors, trace: &mut Trace) -> Hit {
        let dealt = rounded(unrounded, trace);
        let sure = self.bonus_factor(Roll::Normal, Procs::Without, trace);
        let damage = trace.product(Step::WithBonuses, dealt, &[sure]);
        let crit_chance = trace.cap(
            Step::CritChanceCap,
            self.attacker.crit_chance,
            self.rules.crit_cap,
        );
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
            unrounded: unrounded * sure,
            with_procs,
            crit_chance,
            factors: Factors { bonuses, ..factors },
        }
    }

    /// A third of a standard mob's health, so that a matched sword needs three hits.
    fn base_damage(&self, boss: &Boss, trace: &mut Trace) -> f64 {
        let health = self.simulated_health(boss);
        trace.step(Step::BaseDamage, "{} ÷ 3", &[health], health / 3.0)
    }

    fn simulated_health(&self, boss: &Boss) -> f64 {
        let level = boss.level_against(self.wielded_levels().0);
        boss.base_health(level, self.rules.max_health_cap, &mut Trace::off())
    }

    /// Scaled combat takes the same share of the real health as of the simulated one.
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

    fn factors(&self, boss: &Boss, trace: &mut Trace) -> Factors {
        let (attacker, rules) = (&self.attacker, &self.rules);
        let family = attacker.weapon.family;
        let skill = self.wielded_levels().0;
        let slayer_counts = !rules.elite_enchantments && !family.is_magic();
        let slayer = attacker
            .slayer_level(boss.kind)
            .saturating_sub(VANILLA_SLAYER_LEVEL);
        Factors {
            speed: if attacker.swings() {
                family.speed_factor(self.attack_speed(), trace)
            } else {
                1.0
            },
            skill: skill_adjustment(skill as i32, boss.level_against(skill), trace),
            weapon: self.weapon_adjustment(boss, trace),
            delivery: self.delivery(trace),
            potions: if family.is_magic() {
                1.0
            } else {
                rules.potion_factor(Step::Potions, attacker.strength, attacker.weakness, trace)
            },
            enchantments: enchantment_factor(Step::Sharpness, attacker.sharpness, trace)
                * if slayer_counts {
                    enchantment_factor(Step::Slayer, slayer, trace)
                } else {
                    1.0
                },
            modifier: if self.arrows_bounce(boss) {
                trace.step(Step::ArrowImmune, "0", &[], 0.0)
            } else {
                boss.modifiers.of(self.attacker.weapon)
            },
            server: rules.to_boss[boss.mode as usize],
            bonuses: 1.0,
        }
    }

    pub fn arrows_bounce(&self, boss: &Boss) -> bool {
        boss.arrow_immune
            && self.attacker.attack == Attack::Projectile
            && !self.attacker.weapon.family.is_magic()
    }

    fn delivery(&self, trace: &mut Trace) -> f64 {
        let attacker = &self.attacker;
        match (attacker.weapon.family, attacker.attack, attacker.ticks) {
            (Family::Staff, Attack::Projectile, _) => {
                let (power, distance) = (attacker.base_power(), attacker.blast_distance);
                let share = power * (1.0 - (1.0 - BLAST_EDGE_SHARE) * distance);
                trace.step(
                    Step::MagicPower,
                    "{} × (1 − 0.65 × {})",
                    &[power, distance],
                    share,
                )
            }
            (Family::Staff | Family::Wand, ..) => {
                let power = attacker.base_power();
                trace.step(Step::MagicPower, "{}", &[power], power)
            }
            (_, Attack::Projectile, _) => {
                let velocity = attacker.launch_velocity;
                let draw = trace.step(
                    Step::Launch,
                    "min(1, {} ÷ 3)",
                    &[velocity],
                    (velocity / 3.0).min(1.0),
                );
                trace.product(Step::SkillArrow, draw, &[attacker.arrow_multiplier])
            }
            (_, Attack::Sweep, _) => trace.step(Step::Sweep, "0.25", &[], SWEEP_SHARE),
            (_, Attack::Melee, None) => 1.0,
            (_, Attack::Melee, Some(ticks)) => {
                let ticks = f64::from(ticks);
                let speed = self.recharge_speed(&mut Trace::off());
                let charge = (ticks / (TICKS_PER_SECOND / speed)).min(1.0);
                trace.step(
                    Step::Charge,
                    "min(1, {} × {} ÷ 20)",
                    &[ticks, speed],
                    charge,
                )
            }
        }
    }

    /// What one trigger of Thorns deals, with that level on all four pieces. It runs bonuses.
    pub fn thorns_damage(&self, boss: &Boss, health: f64, trace: &mut Trace) -> f64 {
        let elite_levels = f64::from(4 * self.attacker.thorns.saturating_sub(VANILLA_THORNS_LEVEL));
        if elite_levels <= 0.0 || !self.rules.elite_enchantments {
            return 0.0;
        }

        let base = self.base_damage(boss, &mut Trace::off());
        let damage = trace.step(
            Step::Thorns,
            "{} × {} × 0.02",
            &[base, elite_levels],
            base * elite_levels * 0.02,
        );
        let damage = self.rescaled(damage, boss, health, trace);
        let factors = [
            boss.modifiers.of(self.attacker.weapon),
            self.rules.to_boss[boss.mode as usize],
        ];
        let dealt = rounded(trace.product(Step::ModifiedDamage, damage, &factors), trace);
        let bonuses = self.bonus_factor(Roll::Normal, Procs::Without, &mut Trace::off());
        trace.product(Step::WithBonuses, dealt, &[bonuses])
    }
}

fn enchantment_factor(key: Step, levels: u32, trace: &mut Trace) -> f64 {
    if levels == 0 {
        return 1.0;
    }
    let levels = f64::from(levels);
    trace.step(
        key,
        "1 + 0.025 × {}",
        &[levels],
        1.0 + levels * DAMAGE_PER_ENCHANTMENT,
    )
}

impl Hit {
    fn raw(damage: f64) -> Self {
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

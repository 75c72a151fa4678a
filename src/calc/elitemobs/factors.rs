//! The factors of a player's hit: skill, weapon, charge, potions and enchantments. See the guide,
//! "Formule de dégâts".

use super::Duel;
use super::boss::Boss;
use super::steps::Step;
use super::weapon::{Attack, Family};
use crate::calc::trace::Trace;
use crate::calc::vanilla::TICKS_PER_SECOND;

/// For each level of Multicast, the missiles of one cast and the power of each. All of them are
/// taken to hit a lone boss, so a cast counts as one hit.
pub const MULTICAST: [(f64, f64); 3] = [(2.0, 0.75), (2.0, 0.85), (3.0, 0.7)];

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
    /// The class's passives and its factor for the weapon, which come last.
    pub class: f64,
}

impl Duel<'_> {
    /// The skill and item level that the formula sees.
    pub fn wielded_levels(&self) -> (u32, u32) {
        if self.attacker.is_bare_handed() {
            return (1, 0);
        }
        (self.rules.skill(self.attacker.skill), self.attacker.weapon_level)
    }

    /// The guide's `weaponAdjustment`: what the item's level is worth against the boss's.
    pub fn weapon_adjustment(&self, boss: &Boss, trace: &mut Trace) -> f64 {
        let (skill, weapon_level) = self.wielded_levels();
        let bonus = self.rules.ruleset.gear_curve(
            Step::WeaponBonus,
            f64::from(weapon_level),
            boss.level_against(skill),
            trace,
        );
        trace.sum(Step::WeaponAdjustment, 0.5, &[bonus])
    }

    pub(super) fn factors(&self, boss: &Boss, trace: &mut Trace) -> Factors {
        let (attacker, rules) = (&self.attacker, &self.rules);
        let family = attacker.weapon.family;
        let skill = self.wielded_levels().0;
        Factors {
            speed: if attacker.swings() {
                family.speed_factor(self.attack_speed(), trace)
            } else {
                1.0
            },
            skill: rules.ruleset.skill_adjustment(skill as i32, boss.level_against(skill), trace),
            weapon: self.weapon_adjustment(boss, trace),
            delivery: self.delivery(trace),
            potions: if family.is_magic() {
                1.0
            } else {
                rules.potion_factor(Step::Potions, attacker.strength, attacker.weakness, trace)
            },
            enchantments: self.enchantment_factor(Step::Sharpness, attacker.sharpness, trace)
                * self.enchantment_factor(Step::Slayer, self.slayer_levels(boss), trace),
            modifier: if self.arrows_bounce(boss) {
                trace.step(Step::ArrowImmune, "0", &[], 0.0)
            } else {
                boss.modifiers.of(self.attacker.weapon)
            },
            server: rules.to_boss[boss.mode as usize],
            bonuses: 1.0,
            class: 1.0,
        }
    }

    /// The levels of Smite or Bane that add to a hit on this boss. Spells get none.
    pub fn slayer_levels(&self, boss: &Boss) -> u32 {
        if self.attacker.weapon.family.is_magic() {
            return 0;
        }
        self.rules.slayer_levels(self.attacker.slayer_level(boss.kind))
    }

    pub fn arrows_bounce(&self, boss: &Boss) -> bool {
        boss.arrow_immune
            && self.attacker.attack == Attack::Projectile
            && !self.attacker.weapon.family.is_magic()
    }

    /// The guide's `cooldownOrVelocity`, `sweepMultiplier` and `arrowDamageMultiplier`, or a spell's
    /// power ("Dégâts des bâtons et des baguettes").
    fn delivery(&self, trace: &mut Trace) -> f64 {
        let (attacker, ruleset) = (&self.attacker, self.rules.ruleset);
        match (attacker.weapon.family, attacker.attack, attacker.ticks) {
            (Family::Staff, Attack::Projectile, _) => {
                let inputs @ [power, falloff, distance] =
                    [attacker.base_power(), ruleset.blast_falloff, attacker.blast_distance];
                let share = power * (1.0 - falloff * distance);
                trace.step(Step::MagicPower, "{} × (1 − {} × {})", &inputs, share)
            }
            (Family::Wand, ..) if attacker.multicast > 0 => {
                let (missiles, each) = MULTICAST[attacker.multicast as usize - 1];
                let inputs = [attacker.base_power(), missiles, each];
                trace.step(Step::MagicPower, "{} × {} × {}", &inputs, inputs.iter().product())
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
            (_, Attack::Sweep, _) => {
                trace.step(Step::Sweep, "{}", &[ruleset.sweep_share], ruleset.sweep_share)
            }
            (_, Attack::Melee, None) => 1.0,
            (_, Attack::Melee, Some(ticks)) => {
                let ticks = f64::from(ticks);
                let speed = self.recharge_speed(&mut Trace::off());
                let charge = (ticks / (TICKS_PER_SECOND / speed)).min(1.0);
                trace.step(Step::Charge, "min(1, {} × {} ÷ 20)", &[ticks, speed], charge)
            }
        }
    }

    fn enchantment_factor(&self, key: Step, levels: u32, trace: &mut Trace) -> f64 {
        if levels == 0 {
            return 1.0;
        }
        let inputs @ [each, levels] = [self.rules.ruleset.damage_per_enchantment, levels.into()];
        trace.step(key, "1 + {} × {}", &inputs, 1.0 + levels * each)
    }
}

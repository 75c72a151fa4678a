//! Iron's Spells: power, mana, cooldown and cast time. See the modpack guide, "Magie".

use crate::calc::over;
use crate::calc::steps::Step;
use crate::calc::trace::Trace;
use crate::calc::vanilla::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
pub struct Spell {
    pub base_power: f64,
    pub power_per_level: f64,
    pub level: u32,
    pub pack_multiplier: f64,
    /// As the tooltip gives it: for a cast, or for each second of a channelled spell.
    pub mana_cost: f64,
    pub cooldown_seconds: f64,
    pub cast_seconds: f64,
    pub channelled: bool,
}

/// Apart from mana, each attribute is 1 with no bonus.
#[derive(Clone, Copy, Debug)]
pub struct Caster {
    pub spell_power: f64,
    pub school_power: f64,
    pub max_mana: f64,
    pub mana_regen: f64,
    pub cooldown_reduction: f64,
    pub cast_speed: f64,
    pub soft_cap_knee: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct SpellFigures {
    pub power: f64,
    pub mana_per_second: f64,
    pub cooldown_seconds: f64,
    pub cast_seconds: f64,
    /// For the whole cast.
    pub mana_cost: f64,
    /// Whether the pool is too small ever to start the cast.
    pub is_too_costly: bool,
    /// How long one cast's mana takes to come back, if it costs any.
    pub refill_seconds: Option<f64>,
    /// When a full pool runs out, if that is before the end of the channel.
    pub dry_after_seconds: Option<f64>,
}

/// Iron's Spells charges a channelled spell every ten ticks.
const CHARGES_A_SECOND: f64 = 2.0;

impl Caster {
    pub fn cast(&self, spell: &Spell, trace: &mut Trace) -> SpellFigures {
        let power = self.power(spell, trace);
        // 1 % of the maximum every half second.
        let mana_per_second = trace.step(
            Step::ManaPerSecond,
            "0.02 × {} × {}",
            &[self.max_mana, self.mana_regen],
            0.02 * self.max_mana * self.mana_regen,
        );
        let cooldown_seconds = self.cooldown_seconds(spell, trace);
        let cast_seconds = self.cast_seconds(spell, trace);
        let (mut mana_cost, mut first_charge, mut dry_after) =
            (spell.mana_cost, spell.mana_cost, None);
        if spell.channelled {
            first_charge /= CHARGES_A_SECOND;
            if cast_seconds > 0.0 && mana_cost > 0.0 {
                mana_cost = trace.product(Step::ChannelMana, mana_cost, &[cast_seconds]);
                dry_after = Some(over(self.max_mana, spell.mana_cost - mana_per_second));
            }
        }
        let is_too_costly = first_charge > self.max_mana;
        let refill = if is_too_costly { f64::INFINITY } else { over(mana_cost, mana_per_second) };
        SpellFigures {
            power,
            mana_per_second,
            cooldown_seconds,
            cast_seconds,
            mana_cost,
            is_too_costly,
            refill_seconds: (mana_cost > 0.0).then_some(refill),
            dry_after_seconds: dry_after.filter(|seconds| *seconds < cast_seconds),
        }
    }

    fn power(&self, spell: &Spell, trace: &mut Trace) -> f64 {
        let level = f64::from(spell.level);
        let power = trace.step(
            Step::SpellBase,
            "{} + {} × ({} − 1)",
            &[spell.base_power, spell.power_per_level, level],
            spell.base_power + spell.power_per_level * (level - 1.0),
        );
        let multipliers = [self.spell_power, self.school_power, spell.pack_multiplier];
        trace.product(Step::SpellPower, power, &multipliers)
    }

    /// The mod's soft cap on a time: linear up to the knee, then a hyperbola of the same slope.
    fn time_factor(&self, attribute: f64, trace: &mut Trace) -> f64 {
        let knee = self.soft_cap_knee;
        if attribute <= knee {
            return trace.step(Step::TimeFactor, "2 − {}", &[attribute], 2.0 - attribute);
        }
        let (scale, pole) = ((2.0 - knee).powi(2), 2.0 * knee - 2.0);
        trace.step(
            Step::SoftCap,
            "{} ÷ ({} − {})",
            &[scale, attribute, pole],
            scale / (attribute - pole),
        )
    }

    /// The mod truncates a cooldown to whole ticks.
    fn cooldown_seconds(&self, spell: &Spell, trace: &mut Trace) -> f64 {
        let base = spell.cooldown_seconds;
        if base == 0.0 {
            return 0.0;
        }
        let factor = self.time_factor(self.cooldown_reduction, trace);
        let ticks = (base * TICKS_PER_SECOND * factor + 1e-9).floor();
        trace.step(
            Step::Cooldown,
            "floor({} × 20 × {}) ÷ 20",
            &[base, factor],
            ticks / TICKS_PER_SECOND,
        )
    }

    /// The mod rounds a cast to whole ticks. Cast speed makes a channelled spell last longer instead.
    fn cast_seconds(&self, spell: &Spell, trace: &mut Trace) -> f64 {
        let base = spell.cast_seconds;
        if base == 0.0 {
            return 0.0;
        }
        let factor = if spell.channelled {
            self.cast_speed
        } else {
            self.time_factor(self.cast_speed, trace)
        };
        let ticks = (base * TICKS_PER_SECOND * factor).round();
        trace.step(
            Step::CastTime,
            "round({} × 20 × {}) ÷ 20",
            &[base, factor],
            ticks / TICKS_PER_SECOND,
        )
    }
}

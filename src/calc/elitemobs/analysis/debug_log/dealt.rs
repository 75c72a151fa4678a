//! A logged hit on a boss, played again through [`Duel::hit`].

use super::check::{Cause, Checked, Factor, StateFactors, Wielded, boss_of, change};
use super::logged::{Field, LoggedHit, Printed};
use crate::calc::elitemobs::boss::{Boss, MIN_HEALTH_CAP};
use crate::calc::elitemobs::offence::{Attacker, Hit};
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::weapon::{Attack, Family, Weapon};
use crate::calc::elitemobs::{Duel, Fight, MAX_LEVEL, Mode, Rules};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;

const LARGEST_PARTY: u32 = 20;

/// The inputs of one hit.
#[derive(Clone)]
struct Replay<'f> {
    fight: &'f Fight,
    rules: Rules,
    boss: Boss,
    attacker: Attacker,
    /// What scaled combat takes a share of.
    health: f64,
}

impl Replay<'_> {
    fn run(&self, trace: &mut Trace) -> Hit {
        let duel = Duel { rules: &self.rules, attacker: &self.attacker, ..self.fight.duel() };
        duel.hit(&self.boss, self.health, trace)
    }

    fn with(&self, change: impl FnOnce(&mut Attacker)) -> Hit {
        let mut changed = self.clone();
        change(&mut changed.attacker);
        changed.run(&mut Trace::off())
    }

    fn base(&self) -> f64 {
        let mut trace = Trace::default();
        self.run(&mut trace);
        trace.value(Step::BaseDamage).unwrap_or_default()
    }
}

/// `None` for a hit that has no formula, or lacks a line of it.
pub fn check(hit: &LoggedHit, fight: &Fight) -> Option<Checked> {
    let sharpness =
        (hit.value(Field::Sharpness)? - 1.0) / fight.rules.ruleset.damage_per_enchantment;
    let wielded = Wielded {
        weapon_level: hit.level(Field::WeaponLevel)?.max(0) as u32,
        skill: hit.skill()?,
        sharpness: sharpness.round() as u32,
    };
    let mut replay = Replay {
        fight,
        rules: fight.rules,
        boss: boss_of(hit, fight)?,
        attacker: Attacker {
            skill: wielded.skill,
            weapon_level: wielded.weapon_level,
            sharpness: wielded.sharpness,
            ..fight.player().attacker.clone()
        },
        health: hit.value(Field::RescaledTo).unwrap_or_default(),
    };
    let mut checked = Checked {
        wielded: Some(wielded),
        health_cap: fit_health(hit, &mut replay)?,
        ..Checked::default()
    };
    let given = compare_factors(hit, &mut replay, &mut checked)?;
    compare_products(hit, replay, given, &mut checked)?;
    checked.causes = causes(hit)?;
    Some(checked)
}

/// A log shows neither the health cap nor legacy health, so `replay` takes those that explain the
/// base damage and, if any do, the boss's health too. Gives the cap where it is not ours.
fn fit_health(hit: &LoggedHit, replay: &mut Replay) -> Option<Option<f64>> {
    let (base, ours) = (hit.get(Field::Base)?, replay.rules.max_health_cap);
    let (health, multiplier) = (hit.get(Field::MaxHealth), hit.get(Field::HealthMultiplier)?);
    let under = |(cap, legacy_health): (f64, bool)| {
        let mut changed = replay.clone();
        changed.rules.max_health_cap = cap;
        changed.boss.legacy_health = legacy_health;
        changed
    };
    let explains_health = |replay: &Replay| {
        let (mut boss, cap) = (replay.boss.clone(), replay.rules.max_health_cap);
        boss.instanced = true;
        let alone = boss.health(1, cap, &mut Trace::off());
        // 10.8 lets a party take the health past the cap.
        let mut healths = (1..=LARGEST_PARTY).map(|players| alone * boss.party_factor(players));
        health.is_none_or(|health| {
            healths.any(|ours| {
                health.could_be(ours, multiplier.doubt()) || ours > cap && health.could_be(cap, 0.0)
            })
        })
    };
    // Base damage that a cap has frozen is in proportion to that cap.
    let mut lowest = under((MIN_HEALTH_CAP, false));
    lowest.boss.mode = Mode::Standard;
    lowest.boss.level = MAX_LEVEL as i32;
    let frozen_at = (MIN_HEALTH_CAP * base.value / lowest.base()).round();
    let caps =
        [Some(ours), Some(f64::INFINITY), Some(frozen_at), health.map(|health| health.value)];
    let caps = caps.into_iter().flatten().filter(|cap| *cap >= MIN_HEALTH_CAP);
    let mut fitting = caps
        .flat_map(|cap| [(cap, false), (cap, true)])
        .map(under)
        .filter(|replay| base.could_be(replay.base(), 0.0))
        .peekable();
    let first = fitting.peek().cloned();
    if let Some(fitted) = fitting.find(explains_health).or(first) {
        *replay = fitted;
    }
    let cap = replay.rules.max_health_cap;
    Some((cap != ours).then_some(cap))
}

/// The replay with a weapon that gives this speed factor. A log does not say whether the item has
/// attribute scaling, so both are tried.
fn with_weapon_of_speed<'f>(replay: &Replay<'f>, speed: Printed) -> Option<Replay<'f>> {
    // A hoe has a fist's speed, and keeps the levels that were printed.
    let is_swung = |weapon: &&Weapon| {
        weapon.family.usual_attack() == Attack::Melee && weapon.family != Family::Unarmed
    };
    let holding = |weapon: &'static Weapon| {
        [false, true].map(|is_scaled| {
            let mut changed = replay.clone();
            (changed.attacker.weapon, changed.rules.attribute_scaling) = (weapon, Some(is_scaled));
            changed
        })
    };
    let mut replays = <&Weapon>::all().filter(is_swung).flat_map(holding);
    replays.find(|it| speed.could_be(it.run(&mut Trace::off()).factors.speed, 0.0))
}

/// Compares each factor, and gives `replay` the hit's weapon and attack. Returns the factors that a
/// replay has no input for, such as potions.
fn compare_factors(
    hit: &LoggedHit,
    replay: &mut Replay,
    checked: &mut Checked,
) -> Option<StateFactors> {
    let level = replay.boss.level_against(replay.attacker.skill);
    checked.compare(hit, (Factor::Level, Field::FormulaLevel), level.into(), 0.0)?;
    checked.base = checked.compare(hit, (Factor::Base, Field::Base), replay.base(), 0.0)?;

    let mut given = Vec::new();
    for field in [Field::Potions, Field::Slayer, Field::ArrowMultiplier] {
        given.push(hit.get(field)?);
    }
    given.push(hit.get(Field::Velocity).or(hit.get(Field::Charge))?);
    let speed = hit.get(Field::SpeedFactor)?;
    if hit.has(Field::Velocity) {
        replay.attacker.weapon = <&Weapon>::all().find(|weapon| weapon.family == Family::Bow)?;
        replay.attacker.attack = Attack::Projectile;
    } else if let Some(fitted) = with_weapon_of_speed(replay, speed) {
        *replay = fitted;
    } else {
        checked.has_unknown_speed = true;
        given.push(Printed {
            value: speed.value / replay.run(&mut Trace::off()).factors.speed,
            ..speed
        });
    }
    if hit.is_sweep {
        replay.attacker.attack = Attack::Sweep;
    }

    let ours = replay.run(&mut Trace::off()).factors;
    if !checked.has_unknown_speed {
        checked.compare(hit, (Factor::Speed, Field::SpeedFactor), ours.speed, 0.0)?;
    }
    checked.compare(hit, (Factor::Skill, Field::SkillAdjustment), ours.skill, 0.0)?;
    // The weapon's level is printed without its fraction.
    let adjustment = hit.get(Field::GearAdjustment)?;
    let next_level = replay.with(|attacker| attacker.weapon_level += 1).factors;
    let has_fraction = !adjustment.could_be(ours.weapon, 0.0)
        && (ours.weapon..next_level.weapon + adjustment.slack).contains(&adjustment.value);
    if has_fraction {
        given.push(Printed { value: adjustment.value / ours.weapon, ..adjustment });
    } else {
        checked.compare(hit, (Factor::Weapon, Field::GearAdjustment), ours.weapon, 0.0)?;
    }
    let recharge = hit.get(Field::RechargeSpeed);
    if let Some(ticks) = hit.value(Field::Ticks)
        && (recharge.is_some() || !checked.has_unknown_speed)
    {
        let swing = replay.with(|attacker| {
            attacker.ticks = Some(ticks as u32);
            attacker.given_speed = recharge.map(|speed| speed.value);
        });
        let (charge, doubt) = (swing.factors.delivery, StateFactors::of(recharge).doubt);
        checked.compare(hit, (Factor::Charge, Field::Charge), charge, doubt)?;
    }
    // With the charge left out, the delivery is the sweep's share.
    checked.compare(hit, (Factor::Sweep, Field::Sweep), ours.delivery, 0.0)?;
    checked.compare(hit, (Factor::Sharpness, Field::Sharpness), ours.enchantments, 0.0)?;
    Some(StateFactors::of(given))
}

fn compare_products(
    hit: &LoggedHit,
    mut replay: Replay,
    StateFactors { product, mut doubt }: StateFactors,
    checked: &mut Checked,
) -> Option<()> {
    let (modifier, server) = (hit.get(Field::Modifier)?, hit.get(Field::ServerMultiplier)?);
    replay.boss.modifiers.otherwise = product * modifier.value;
    replay.rules.to_boss[replay.boss.mode as usize] = server.value;
    let mut trace = Trace::default();
    let ours = replay.run(&mut trace);

    // A product of ones leaves no step.
    let formula = trace.value(Step::FormulaDamage).unwrap_or(replay.base());
    checked.compare(hit, (Factor::Formula, Field::FormulaDamage), formula * product, doubt)?;
    if let Some(rescaled) = trace.value(Step::Rescale) {
        // Scaled combat divides by the health multiplier.
        let multiplier = hit.get(Field::HealthMultiplier).filter(|it| it.value > 0.0)?;
        doubt += StateFactors::of([hit.get(Field::RescaledTo)?, multiplier]).doubt;
        checked.compare(hit, (Factor::Rescale, Field::Rescaled), rescaled * product, doubt)?;
        checked.base *= change(formula, rescaled);
    }
    doubt += StateFactors::of([modifier, server]).doubt;
    // The doubt may tip the plugin's own rounding, by a hundredth.
    doubt += change(ours.plain, 0.01);
    let is_critical = hit.value(Field::Critical)? > 1.0;
    let damage = if is_critical { ours.critical } else { ours.plain };
    checked.compare(hit, (Factor::Multipliers, Field::BeforeBonuses), damage, doubt)?;
    Some(())
}

fn causes(hit: &LoggedHit) -> Option<Vec<(Cause, f64)>> {
    let product = |fields: &[Field]| fields.iter().filter_map(|field| hit.value(*field)).product();
    let partial = [Field::Charge, Field::Velocity, Field::Sweep, Field::ArrowMultiplier];
    let before = hit.value(Field::BeforeBonuses)?;
    let applied = hit.value(Field::Applied).unwrap_or(before);
    Some(vec![
        (Cause::LevelGap, hit.value(Field::SkillAdjustment)?),
        (Cause::Weapon, hit.value(Field::GearAdjustment)?),
        (Cause::Speed, hit.value(Field::SpeedFactor)?),
        (Cause::Partial, product(&partial)),
        (Cause::Potions, hit.value(Field::Potions)?),
        (Cause::Enchantments, product(&[Field::Sharpness, Field::Slayer])),
        (Cause::Modifier, hit.value(Field::Modifier)?),
        (Cause::Server, hit.value(Field::ServerMultiplier)?),
        (Cause::Critical, hit.value(Field::Critical)?),
        (Cause::Bonuses, change(before, applied)),
    ])
}

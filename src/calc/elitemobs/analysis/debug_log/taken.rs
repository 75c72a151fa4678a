//! A logged hit on a player, played again through [`Duel::incoming_hit`].

use super::check::{Armor, Cause, Checked, Factor, StateFactors, boss_of, change};
use super::logged::{Field, LoggedHit};
use crate::calc::elitemobs::boss::Boss;
use crate::calc::elitemobs::defence::{DamageType, Defender, IncomingHit};
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::{Duel, Fight, Rules};
use crate::calc::trace::Trace;

/// The mobs whose hits lose strength with a distance that the log leaves out.
const BLASTING: [&str; 2] = ["CREEPER", "GHAST"];

/// The inputs of one hit.
#[derive(Clone)]
struct Replay<'f> {
    fight: &'f Fight,
    rules: Rules,
    boss: Boss,
    defender: Defender,
}

impl Replay<'_> {
    fn run(&self, trace: &mut Trace) -> IncomingHit {
        let duel = Duel { rules: &self.rules, defender: &self.defender, ..self.fight.duel() };
        duel.incoming_hit(&self.boss, trace)
    }

    fn base(&self) -> f64 {
        let mut trace = Trace::default();
        self.run(&mut trace);
        trace.value(Step::BaseDamage).unwrap_or_default()
    }
}

/// `None` for a hit that lacks a line of its formula.
pub fn check(hit: &LoggedHit, fight: &Fight) -> Option<Checked> {
    let armor = Armor {
        is_melee: hit.damage_type == DamageType::Melee,
        skill: hit.skill()?,
        gear_score: hit.value(Field::GearScore)?,
    };
    let mut replay = Replay {
        fight,
        rules: fight.rules,
        boss: boss_of(hit, fight)?,
        // The score holds the pieces, and the enchantments against this type of damage.
        defender: Defender {
            skill: armor.skill,
            pieces: [0; 4],
            other_score: armor.gear_score,
            ..fight.player().defender.clone()
        },
    };
    let mut checked = Checked { armor: Some(armor), ..Checked::default() };
    compare_base(hit, &mut replay, &mut checked)?;
    let doubt = compare_formula(hit, &mut replay, &mut checked)?;
    compare_multipliers(hit, replay, doubt, &mut checked)?;
    checked.causes.extend(causes(hit)?);
    Some(checked)
}

fn compare_base(hit: &LoggedHit, replay: &mut Replay, checked: &mut Checked) -> Option<()> {
    let level = replay.boss.level_against(replay.defender.skill);
    checked.compare(hit, (Factor::Level, Field::FormulaLevel), level.into(), 0.0)?;

    let printed = hit.get(Field::Base)?;
    let fits = |replay: &Replay| printed.could_be(replay.base(), 0.0);
    // A log does not say where the fight is, and under 10.9 health follows the place.
    replay.boss.in_dungeon = true;
    let (mut outside, mut toggled) = (replay.clone(), replay.clone());
    (outside.boss.in_dungeon, outside.rules.advanced_combat) = (false, Some(true));
    toggled.rules.armor_health_bonus = !replay.rules.armor_health_bonus;
    let ours = replay.rules.armor_health_bonus;
    if let Some(fitted) = [replay.clone(), outside, toggled].into_iter().find(fits) {
        *replay = fitted;
    }
    checked.armor_health_bonus = Some(replay.rules.armor_health_bonus).filter(|it| *it != ours);
    checked.base = checked.compare(hit, (Factor::Base, Field::Base), replay.base(), 0.0)?;
    // Items and other plugins add health, which raises only the one-shot cap.
    replay.defender.extra_health =
        hit.value(Field::Ceiling)? + 1.0 - hit.value(Field::SkillHealth)?;
    Some(())
}

/// Returns the relative error that the log's rounding leaves on the formula's damage.
fn compare_formula(hit: &LoggedHit, replay: &mut Replay, checked: &mut Checked) -> Option<f64> {
    let mut trace = Trace::default();
    let ours = replay.run(&mut trace);
    let score = hit.get(Field::GearScore)?;
    let moved = |by: f64| {
        let mut moved = replay.clone();
        moved.defender.other_score += by;
        (moved.run(&mut Trace::off()).gear.adjustment / ours.gear.adjustment - 1.0).abs()
    };
    let mut doubt = moved(score.slack).max(moved(-score.slack));
    checked.compare(hit, (Factor::Skill, Field::SkillAdjustment), ours.skill_adjustment, 0.0)?;
    checked.compare(hit, (Factor::Gear, Field::GearAdjustment), ours.gear.adjustment, doubt)?;

    // A product of ones leaves no step.
    let formula = trace.value(Step::FormulaDamage).unwrap_or(replay.base());
    let printed = hit.get(Field::FormulaDamage)?;
    if BLASTING.contains(&hit.entity_type.as_str()) && printed.value < formula {
        let falloff = printed.value / formula;
        replay.defender.explosion = Some((1.0 - falloff, 1.0));
        checked.causes.push((Cause::Distance, falloff));
        doubt += printed.slack / printed.value.max(1.0);
    } else {
        checked.compare(hit, (Factor::Formula, Field::FormulaDamage), formula, doubt)?;
    }
    Some(doubt)
}

fn compare_multipliers(
    hit: &LoggedHit,
    mut replay: Replay,
    mut doubt: f64,
    checked: &mut Checked,
) -> Option<()> {
    let given = StateFactors::of([hit.get(Field::Potions)?, hit.get(Field::SpecialMultiplier)?]);
    let (boss, server) = (hit.get(Field::BossMultiplier)?, hit.get(Field::ServerMultiplier)?);
    replay.boss.special_multiplier = given.product;
    replay.boss.damage_multiplier = boss.value;
    replay.rules.to_player[replay.boss.mode as usize] = server.value;
    doubt += given.doubt + StateFactors::of([boss, server]).doubt;

    let ours = replay.run(&mut Trace::off());
    let uncapped = ours.over_ceiling.unwrap_or(ours.before_bonuses);
    checked.compare(hit, (Factor::Multipliers, Field::Uncapped), uncapped, doubt)?;
    checked.compare(hit, (Factor::Ceiling, Field::Capped), ours.before_bonuses, doubt)?;
    if let Some(reduction) = hit.get(Field::BlockingReduction) {
        replay.rules.blocking_reduction = reduction.value;
        replay.defender.blocking = true;
        let blocked = replay.run(&mut Trace::off()).before_bonuses;
        doubt += change(1.0 - reduction.value, reduction.slack);
        checked.compare(hit, (Factor::Shield, Field::Blocked), blocked, doubt)?;
    }
    Some(())
}

fn causes(hit: &LoggedHit) -> Option<[(Cause, f64); 9]> {
    let capped = hit.value(Field::Capped)?;
    let blocked = hit.value(Field::Blocked).unwrap_or(capped);
    let applied = hit.value(Field::Applied).unwrap_or(blocked);
    Some([
        (Cause::LevelGap, hit.value(Field::SkillAdjustment)?),
        (Cause::Armor, hit.value(Field::GearAdjustment)?),
        (Cause::Potions, hit.value(Field::Potions)?),
        (Cause::Boss, hit.value(Field::BossMultiplier)?),
        (Cause::Power, hit.value(Field::SpecialMultiplier)?),
        (Cause::Server, hit.value(Field::ServerMultiplier)?),
        (Cause::Ceiling, change(hit.value(Field::Uncapped)?, capped)),
        (Cause::Shield, change(capped, blocked)),
        (Cause::Bonuses, change(blocked, applied)),
    ])
}

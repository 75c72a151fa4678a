//! A saved boss, under whatever a question types over it, as an encounter.

use super::own_level;
use crate::answer::Problem;
use crate::calc::elitemobs::boss::{Boss, DamageModifiers};
use crate::calc::elitemobs::mob::Mob;
use crate::calc::elitemobs::{Encounter, Mode, ModeClaims, Phase, Rules};
use crate::calc::vanilla::MobKind;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL, DIFFICULTY};
use crate::i18n::{Arg, say};
use crate::question::Setup;
use crate::question::options::{Args, Layer};
use crate::server::{BossStats, Modifiers, ServerBoss, difficulty_called};

/// The boss's level, or else the player's, which a dynamic boss takes.
pub fn met_level(args: &Args) -> Option<i32> {
    args.get(&BOSS_LEVEL).or_else(|| own_level(args).map(|level| level as i32))
}

/// The question's own boss. `dynamic_level` is its level, unless the options or its file give one.
pub fn encounter(setup: &Setup, rules: &Rules, dynamic_level: i32) -> Result<Encounter, Problem> {
    let (args, unsaved) = (&setup.args, ServerBoss::default());
    let saved = setup.boss.as_ref().map_or(&unsaved, |boss| &boss.saved);
    let mut encounter = encounter_of(saved, &BossStats::typed_in(args), rules, dynamic_level);
    if let Some(difficulty) = difficulty(&saved.difficulty_names(), args)? {
        encounter = encounter.on_difficulty(difficulty);
    }
    encounter.follows_players = !args.has(&BOSS_LEVEL);
    Ok(match args.get(&BOSS_LEVEL) {
        Some(level) if level != encounter.level() => encounter.at_level(level),
        _ => encounter,
    })
}

/// The one of a dungeon's difficulties that the question names, or else its first.
pub fn difficulty<'n>(names: &[&'n str], args: &Args) -> Result<Option<&'n str>, Problem> {
    let Some(text) = args.text(&DIFFICULTY).filter(|_| !names.is_empty()) else {
        return Ok(names.first().copied());
    };
    difficulty_called(names, text).map(Some).ok_or_else(|| {
        let (name, list) = (Arg::typed(text), Arg::list(names.iter().map(|it| Arg::typed(it))));
        Problem::input(&DIFFICULTY, say!("bad-difficulty", name = name, list = list))
    })
}

/// Refuses a boss that an edit by hand has made into nonsense, unless `args` type over the fault.
pub fn check_boss(key: &str, boss: &ServerBoss, args: &Args) -> Result<(), Problem> {
    if !boss.is_sound() {
        return Err(Problem::input(&BOSS, say!("bad-stored-boss", name = Arg::typed(key))));
    }
    for stats in boss.all_stats().filter(|stats| !stats.invalid.is_empty()) {
        args.clone().add_stored(&stats.invalid, Layer::Boss, BossStats::option)?;
    }
    Ok(())
}

/// Any boss, with `typed` over each of its phases in all but the level. A phase with no level of
/// its own keeps that of the one before, and the first takes `dynamic_level`.
pub fn encounter_of(
    saved: &ServerBoss,
    typed: &BossStats,
    rules: &Rules,
    dynamic_level: i32,
) -> Encounter {
    let mut level = saved.stats.level.unwrap_or(dynamic_level);
    let first = Phase {
        threshold: 1.0,
        boss: boss(typed, &saved.stats, &saved.modifiers, saved.mob, rules, level),
        is_dynamic: saved.stats.level.is_none(),
        powers: saved.powers[..].into(),
    };
    let mut later = Vec::new();
    for phase in &saved.phases {
        level = phase.stats.level.unwrap_or(level);
        let own = boss(typed, &phase.stats, &phase.modifiers, phase.mob, rules, level);
        later.push(Phase {
            threshold: phase.threshold,
            // Each phase has its own file, but the fight stays in the same place.
            boss: Boss {
                instanced: first.boss.instanced,
                in_dungeon: first.boss.in_dungeon,
                ..own
            },
            is_dynamic: phase.stats.level.is_none(),
            powers: phase.powers[..].into(),
        });
    }
    Encounter::new(first, later, saved.stats.level.is_none())
}

fn mode(typed: &BossStats, stats: &BossStats, rules: &Rules) -> Mode {
    let is_regional = stats.regional == Some(true);
    // Legacy health and `regional` both speak of a boss whose file does not ask to be normalized.
    let is_unflagged = is_regional || stats.legacy_health == Some(true);
    let asked = stats.mode.unwrap_or(if is_unflagged { Mode::Standard } else { Mode::Normalized });
    let claims = ModeClaims {
        scaled: asked == Mode::Scaled,
        normalized: asked == Mode::Normalized,
        // A mode that is typed over a saved boss is not left to the server's rule.
        regional: is_regional && (typed.mode.is_none() || typed.regional.is_some()),
    };
    claims.decide(rules.normalize_regional)
}

fn boss(
    typed: &BossStats,
    saved: &BossStats,
    modifiers: &Modifiers,
    mob: Option<Mob>,
    rules: &Rules,
    level: i32,
) -> Boss {
    let stats = typed.over(saved);
    let by_material =
        if typed.damage_modifier.is_some() { Modifiers::new() } else { modifiers.clone() };
    let (mode, instanced) = (mode(typed, &stats, rules), stats.instanced == Some(true));
    let [health_multiplier, damage_multiplier] = stats.multipliers();
    Boss {
        ruleset: rules.ruleset,
        level,
        health_multiplier,
        damage_multiplier,
        mode,
        legacy_health: stats.legacy_health == Some(true),
        instanced,
        in_dungeon: stats.in_dungeon.unwrap_or(instanced || mode == Mode::Normalized),
        modifiers: DamageModifiers { by_material, otherwise: stats.damage_modifier.unwrap_or(1.0) },
        arrow_immune: stats.arrow_immune == Some(true),
        special_multiplier: stats.special_multiplier.unwrap_or(1.0),
        strength: stats.strength.unwrap_or(0),
        weakness: stats.weakness.unwrap_or(0),
        kind: stats.kind.unwrap_or(MobKind::Other),
        mob,
        drops_xp: stats.drops_xp != Some(false),
    }
}

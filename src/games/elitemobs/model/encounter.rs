//! The boss options, and a saved boss's phases, as an encounter.

use super::own_level;
use crate::answer::Problem;
use crate::calc::elitemobs::boss::{Boss, DamageModifiers};
use crate::calc::elitemobs::{Encounter, Mode, ModeClaims, Phase, Rules};
use crate::games::elitemobs::options::boss::{
    self as options, BOSS_LEVEL, DAMAGE_MODIFIER, IN_DUNGEON, INSTANCED, LEGACY_HEALTH, MODE,
    REGIONAL,
};
use crate::question::Setup;
use crate::question::options::{Args, FromValue, Layer, Values};
use crate::server::{Modifiers, ServerBoss};

/// The boss's level, or else the player's, which a dynamic boss takes.
pub fn met_level(args: &Args) -> Option<i32> {
    args.get(&BOSS_LEVEL).or_else(|| own_level(args).map(|level| level as i32))
}

/// `dynamic_level` is the boss's, unless the options or its own file give one.
pub fn encounter(setup: &Setup, rules: &Rules, dynamic_level: i32) -> Result<Encounter, Problem> {
    let (args, unsaved) = (&setup.args, ServerBoss::default());
    let saved = setup.boss.as_ref().map_or(&unsaved, |boss| &boss.saved);
    let own_level = saved_level(&saved.options);
    let mut level = own_level.unwrap_or(dynamic_level);
    let first = Phase {
        threshold: 1.0,
        boss: boss(args, rules, level, &saved.modifiers),
        is_dynamic: own_level.is_none(),
        powers: saved.powers[..].into(),
    };
    let mut later = Vec::new();
    for phase in &saved.phases {
        // Each phase has its own file, but the fight stays in the same place.
        let mut args = args.clone();
        args.retain(|opt, layer| layer != Layer::Boss || opt.name == INSTANCED.name);
        args.add_stored(&phase.options, Layer::Boss, options::stored)?;
        let own_level = saved_level(&phase.options);
        level = own_level.unwrap_or(level);
        later.push(Phase {
            threshold: phase.threshold,
            boss: Boss {
                in_dungeon: first.boss.in_dungeon,
                ..boss(&args, rules, level, &phase.modifiers)
            },
            is_dynamic: own_level.is_none(),
            powers: phase.powers[..].into(),
        });
    }
    let as_saved = Encounter::new(first, later, !args.has(&BOSS_LEVEL));
    Ok(match args.get(&BOSS_LEVEL) {
        Some(level) if level != as_saved.level() => as_saved.at_level(level),
        _ => as_saved,
    })
}

fn saved_level(values: &Values) -> Option<i32> {
    i32::from_value(values.get(BOSS_LEVEL.name)?)
}

fn mode(args: &Args, rules: &Rules) -> Mode {
    // Legacy health and `regional` both speak of a boss whose file does not ask to be normalized.
    let is_unflagged = args.get(&LEGACY_HEALTH) || args.get(&REGIONAL);
    let asked = match args.given(&MODE) {
        Some(mode) => mode,
        None if is_unflagged => Mode::Standard,
        None => args.get(&MODE),
    };
    let claims = ModeClaims {
        scaled: asked == Mode::Scaled,
        normalized: asked == Mode::Normalized,
        // A mode that is typed over a saved boss is not left to the server's rule.
        regional: args.get(&REGIONAL) && args.layer(&MODE) <= args.layer(&REGIONAL),
    };
    claims.decide(rules.normalize_regional)
}

fn boss(args: &Args, rules: &Rules, level: i32, modifiers: &Modifiers) -> Boss {
    let by_material =
        if args.is_typed(&DAMAGE_MODIFIER) { Modifiers::new() } else { modifiers.clone() };
    let (mode, instanced) = (mode(args, rules), args.get(&INSTANCED));
    Boss {
        ruleset: rules.ruleset,
        level,
        health_multiplier: args.get(&options::HEALTH_MULTIPLIER),
        damage_multiplier: args.get(&options::DAMAGE_MULTIPLIER),
        mode,
        legacy_health: args.get(&LEGACY_HEALTH),
        instanced,
        in_dungeon: args.get(&IN_DUNGEON).unwrap_or(instanced || mode == Mode::Normalized),
        modifiers: DamageModifiers { by_material, otherwise: args.get(&DAMAGE_MODIFIER) },
        arrow_immune: args.get(&options::ARROW_IMMUNE),
        special_multiplier: args.get(&options::SPECIAL_MULTIPLIER),
        strength: args.get(&options::BOSS_STRENGTH),
        weakness: args.get(&options::BOSS_WEAKNESS),
        kind: args.get(&options::BOSS_KIND),
        mob: None,
        drops_xp: args.get(&options::DROPS_XP),
    }
}

//! What a player should know about a fight: caps that bind, and inputs that do nothing.

mod bonuses;

pub use self::bonuses::uncounted_bonuses;
use crate::answer::{Warning, warning};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::kill::{Kill, WindowCost};
use crate::calc::elitemobs::offence::{VANILLA_SLAYER_LEVEL, VANILLA_THORNS_LEVEL};
use crate::calc::elitemobs::weapon::{Attack, Family};
use crate::calc::elitemobs::{Fight, Mode};
use crate::calc::trace::Trace;
use crate::commands::shared::options::boss::LEGACY_HEALTH;
use crate::commands::shared::options::player::*;
use crate::commands::shared::options::rules::*;
use crate::engine::Setup;
use crate::i18n::{Arg, Phrase, say};
use crate::options::{AnyOpt, Args, Layer, Opt};

pub fn attack(setup: &Setup, fight: &Fight, kill: &Kill) -> Vec<Warning> {
    let (args, attacker) = (&setup.args, &fight.player().attacker);
    let mut warnings = Vec::new();
    warnings.extend(health_cap(fight, kill));
    if fight
        .encounter
        .phases()
        .iter()
        .any(|phase| fight.duel().arrows_bounce(&phase.boss))
    {
        warnings.push(warning!(ArrowImmune, "warn-arrow_immune"));
    }
    if let Some(left) = kill
        .rounding_sliver()
        .filter(|_| kill.hit.average == kill.hit.damage)
    {
        let (fewer, hits) = (
            Arg::Count(kill.whole_hits - 1.0),
            Arg::Count(kill.whole_hits),
        );
        warnings.push(warning!(
            RoundingSliver,
            "warn-rounding_sliver",
            fewer = fewer,
            left = Arg::Amount(left),
            hits = hits
        ));
    }
    if attacker.crit_chance > fight.rules.crit_cap {
        warnings.push(warning!(
            CritCap,
            "warn-crit_cap",
            cap = Arg::Percent(fight.rules.crit_cap)
        ));
    }
    if attacker.is_bare_handed() && attacker.weapon.family != Family::Unarmed {
        warnings.push(warning!(BowMelee, "warn-bow_melee"));
    }
    warnings.extend(weapon_too_high(fight));
    warnings.extend(pace(fight, kill));
    warnings.extend(idle_attack_options(setup, fight));
    warnings.extend(ignored_multipliers(args, &TO_BOSS, fight.boss().mode));
    warnings.extend(level_overridden(args, &WEAPON_SKILL));
    warnings.extend(uncounted_bonuses(args, fight, Some(Half::Attack)));
    warnings.extend(scaled_skill(
        fight,
        attacker.weapon_level.into(),
        attacker.skill,
    ));
    warnings
}

pub fn defence(setup: &Setup, fight: &Fight, incoming: &IncomingHit) -> Vec<Warning> {
    let (args, defender) = (&setup.args, &fight.player().defender);
    let mut warnings = Vec::new();
    if fight.duel().blocks_projectile() {
        warnings.push(warning!(BlockedProjectile, "warn-blocked_projectile"));
    } else if let Some(uncapped) = incoming.over_ceiling {
        warnings.push(warning!(
            OneShotCap,
            "warn-one_shot_cap",
            uncapped = Arg::Amount(uncapped)
        ));
    }
    if defender.raw_damage.is_some() {
        warnings.push(warning!(RawDamage, "warn-raw_damage"));
    }
    warnings.extend(armor_too_high(fight));
    if args.layer(&TYPE_PROTECTION) == Layer::Typed
        && defender.type_protection[defender.damage_type as usize] == 0
        && args.get(&TYPE_PROTECTION) > 0
    {
        warnings.push(warning!(
            NoEffect,
            "warn-no_effect-type",
            option = Arg::Flag(TYPE_PROTECTION.name),
            kind = Arg::Flag(DAMAGE_TYPE.name)
        ));
    }
    if args.layer(&ARMOR_LEVEL) == Layer::Typed
        && !defender
            .pieces
            .contains(&args.get(&ARMOR_LEVEL).unwrap_or_default())
    {
        warnings.push(warning!(
            NoEffect,
            "warn-no_effect-armor",
            option = Arg::Flag(ARMOR_LEVEL.name)
        ));
    }
    warnings.extend(ignored_multipliers(args, &TO_PLAYER, fight.boss().mode));
    warnings.extend(level_overridden(args, &ARMOR_SKILL));
    warnings.extend(uncounted_bonuses(args, fight, Some(Half::Defence)));
    warnings.extend(scaled_skill(fight, incoming.gear.score, defender.skill));
    warnings
}

pub fn gear(setup: &Setup, fight: &Fight) -> Vec<Warning> {
    let (args, attacker) = (&setup.args, &fight.player().attacker);
    let mut warnings: Vec<Warning> = weapon_too_high(fight)
        .into_iter()
        .chain(armor_too_high(fight))
        .collect();
    warnings.extend(
        [&WEAPON_SKILL, &ARMOR_SKILL]
            .into_iter()
            .filter_map(|skill| level_overridden(args, skill)),
    );
    warnings.extend(uncounted_bonuses(args, fight, None));
    warnings.extend(scaled_skill(
        fight,
        attacker.weapon_level.into(),
        attacker.skill,
    ));
    warnings
}

pub fn health_cap(fight: &Fight, kill: &Kill) -> Option<Warning> {
    let cap = fight.rules.max_health_cap;
    let (cap_arg, needed) = (Arg::Amount(cap), || yaml_number(fight.cap_needed()));
    match flattening(fight, kill) {
        Some(effect) => Some(warning!(
            HealthCap,
            "warn-health_cap",
            cap = cap_arg,
            effect = effect,
            needed = needed()
        )),
        None => (fight.cap_needed() > cap.ceil()).then(|| {
            warning!(
                HealthCap,
                "warn-health_cap-frozen",
                cap = cap_arg,
                needed = needed()
            )
        }),
    }
}

/// "3 hits instead of 120", when the health cap shortens the fight.
pub fn flattening(fight: &Fight, kill: &Kill) -> Option<Phrase> {
    if !fight.encounter.phases().iter().any(|phase| {
        phase
            .boss
            .is_flattened(fight.party.size(), fight.rules.max_health_cap)
    }) {
        return None;
    }
    Some(if kill.hits.is_finite() {
        say!(
            "flattened-hits",
            hits = Arg::Amount(tenths(kill.hits)),
            intended = Arg::Amount(tenths(uncapped_hits(fight)))
        )
    } else {
        say!(
            "flattened-health",
            health = Arg::Amount(kill.boss_health),
            intended = Arg::Amount(fight.cap_needed())
        )
    })
}

pub fn uncapped_hits(fight: &Fight) -> f64 {
    let mut uncapped = fight.clone();
    uncapped.rules.max_health_cap = f64::MAX;
    uncapped.plain_hits()
}

pub fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

/// A whole number as it must be typed into a file: ungrouped, and never rounded down.
pub fn yaml_number(number: f64) -> Arg {
    Arg::Plain(
        if number < 1e15 {
            number.to_string()
        } else {
            format!("{:.2e}", number * 1.01)
        }
        .into(),
    )
}

pub fn weapon_too_high(fight: &Fight) -> Option<Warning> {
    let attacker = &fight.player().attacker;
    too_high(
        fight,
        Arg::label(attacker.weapon),
        attacker.weapon_level,
        attacker.skill,
    )
    .filter(|_| !attacker.is_bare_handed())
}

fn armor_too_high(fight: &Fight) -> Option<Warning> {
    too_high(
        fight,
        say!("armor").into(),
        fight.player().defender.pieces.into_iter().fold(0, u32::max),
        fight.player().defender.skill,
    )
}

fn too_high(fight: &Fight, item: Arg, level: u32, skill: u32) -> Option<Warning> {
    (!fight.rules.can_equip(level, skill)).then(|| {
        warning!(
            CannotEquip,
            "warn-cannot_equip",
            item = item,
            level = level,
            skill = skill
        )
    })
}

pub fn pace(fight: &Fight, kill: &Kill) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if let Some(seconds) = fight.throttled_seconds(kill, &mut Trace::off())
        && let Some(autoclicker) = fight.rules.autoclicker
    {
        let (limit, penalty) = (autoclicker.limit, Arg::Seconds(autoclicker.penalty_seconds));
        warnings.push(warning!(
            Autoclicker,
            "warn-autoclicker",
            limit = limit,
            penalty = penalty,
            time = Arg::Seconds(seconds)
        ));
    }
    if let Some(cost) = fight.window_cost(kill) {
        warnings.push(window(fight, kill, cost));
    }
    let attacker = &fight.player().attacker;
    if attacker.swings()
        && attacker.ticks.is_none()
        && attacker
            .hits_per_second
            .is_some_and(|rate| rate > fight.duel().attack_speed())
    {
        warnings.push(warning!(
            UnchargedPace,
            "warn-uncharged_pace",
            speed = Arg::Amount(fight.duel().attack_speed()),
            ticks = Arg::Flag(TICKS.name)
        ));
    }
    warnings
}

/// What the invulnerability window means for these players.
fn window(fight: &Fight, kill: &Kill, cost: WindowCost) -> Warning {
    let players = fight.party.size();
    let landed = kill.fight_hits / kill.seconds;
    let lost = Arg::Percent(((1.0 - landed / cost.rate_without) * 100.0).round() / 100.0);
    let weapon = Arg::label(fight.player().attacker.weapon.family);
    let meaning = match cost.players_to_fill {
        Some(enough) if players > enough => {
            say!("window-full", enough = enough, weapon = weapon)
        }
        _ if players > 1 => say!("window-party", lost = lost),
        _ if kill.hits_per_second < cost.rate_without * 0.99 => say!("window-solo", lost = lost),
        _ => say!("window-side-damage"),
    };
    warning!(
        InvulnerabilityWindow,
        "warn-invulnerability_window",
        meaning = meaning,
        time = super::about(cost.seconds_without)
    )
}

fn idle_attack_options(setup: &Setup, fight: &Fight) -> Vec<Warning> {
    let (args, attacker, elite) = (
        &setup.args,
        &fight.player().attacker,
        fight.rules.elite_enchantments,
    );
    let family = attacker.weapon.family;
    let mut warnings = Vec::new();
    let slayer = attacker.slayer_level(fight.boss().kind);
    if attacker.smite + attacker.bane > 0
        && (elite || slayer <= VANILLA_SLAYER_LEVEL || family.is_magic())
    {
        warnings.push(warning!(NoEffect, "warn-no_effect-slayer"));
    }
    if attacker.thorns > 0 && (!elite || attacker.thorns <= VANILLA_THORNS_LEVEL) {
        warnings.push(warning!(NoEffect, "warn-no_effect-thorns"));
    }
    if fight.boss().legacy_health && !fight.boss().has_legacy_health() {
        warnings.push(warning!(
            IgnoredSetting,
            "warn-ignored_setting",
            option = Arg::Flag(LEGACY_HEALTH.name),
            mode = Arg::label(fight.boss().mode)
        ));
    }
    let shoots = attacker.attack == Attack::Projectile && !family.is_magic();
    let used_when: [(&AnyOpt, bool); 9] = [
        (&LAUNCH_VELOCITY, shoots),
        (&ARROW_MULTIPLIER, shoots),
        (&BASE_POWER, family.is_magic()),
        (&BLAST_DISTANCE, family == Family::Staff),
        (&STRENGTH, !family.is_magic()),
        (&WEAKNESS, !family.is_magic()),
        (&ATTACK_SPEED, attacker.swings() && !family.shoots_arrows()),
        (&WEAPON_SKILL, !attacker.is_bare_handed()),
        (
            &WEAPON_LEVEL,
            !attacker.is_bare_handed() && !args.get(&VANILLA_WEAPON),
        ),
    ];
    let idle: Vec<_> = used_when
        .iter()
        .filter(|(opt, used)| !used && args.layer(opt) == Layer::Typed)
        .map(|(opt, _)| Arg::Flag(opt.name))
        .collect();
    if !idle.is_empty() {
        warnings.push(warning!(
            NoEffect,
            "warn-no_effect",
            options = Arg::List(idle)
        ));
    }
    warnings
}

/// Another mode's multiplier was changed while this mode's was not: most likely the wrong key.
pub fn ignored_multipliers(
    args: &Args,
    by_mode: &[&'static Opt<f64>; 3],
    mode: Mode,
) -> Option<Warning> {
    let changed = |opt: &&&Opt<f64>| args.get(opt) != 1.0;
    let own = &by_mode[mode as usize];
    let other = by_mode
        .iter()
        .filter(|opt| opt.name != own.name)
        .filter(changed)
        .find(|opt| !changed(&own) || args.is_typed(opt.any()))?;
    Some(warning!(
        IgnoredSetting,
        "warn-ignored_setting-multiplier",
        option = Arg::Flag(other.name),
        mode = Arg::label(mode),
        own = Arg::Flag(own.name)
    ))
}

fn level_overridden(args: &Args, skill: &AnyOpt) -> Option<Warning> {
    (args.layer(&LEVEL) == Layer::Typed && args.layer(skill) == Layer::Loadout).then(|| {
        warning!(
            NoEffect,
            "warn-no_effect-level",
            level = Arg::Flag(LEVEL.name),
            skill = Arg::Flag(skill.name)
        )
    })
}

/// Scaled combat raises the boss with the skill, so gear that stays put loses ground.
fn scaled_skill(fight: &Fight, gear: f64, skill: u32) -> Option<Warning> {
    (fight.boss().mode == Mode::Scaled).then(|| {
        if gear < f64::from(skill) {
            warning!(ScaledSkill, "warn-scaled_skill-behind")
        } else {
            warning!(ScaledSkill, "warn-scaled_skill")
        }
    })
}

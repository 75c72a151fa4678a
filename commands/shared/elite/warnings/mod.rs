//! What a player should know about a fight: caps that bind, and inputs that do nothing.

use crate::answer::{Warning, warning};
use crate::calc::elitemobs::bonuses::{Effect, Only, Uncounted};
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::kill::Kill;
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

/// A target takes full damage at most this often.
const INVULNERABILITY_RATE: f64 = 2.0;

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
    warnings.extend(uncounted_bonuses(args, fight, Some(false)));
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
    warnings.extend(uncounted_bonuses(args, fight, Some(true)));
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
    uncapped.kill(&mut Trace::off()).hits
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
    let together = kill.hits_per_second * f64::from(fight.party.size());
    if together > INVULNERABILITY_RATE && kill.hits > 1.0 {
        warnings.push(warning!(
            InvulnerabilityWindow,
            "warn-invulnerability_window",
            rate = Arg::Amount(together)
        ));
    }
    let attacker = &fight.player().attacker;
    if attacker.swings()
        && attacker.ticks.is_none()
        && attacker
            .hits_per_second
            .is_some_and(|rate| rate > attacker.speed())
    {
        warnings.push(warning!(
            UnchargedPace,
            "warn-uncharged_pace",
            speed = Arg::Amount(attacker.speed()),
            ticks = Arg::Flag(TICKS.name)
        ));
    }
    warnings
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

/// One warning for each reason, naming every bonus that it leaves out. `defensive` is the side
/// that the answer is about, if only one.
pub fn uncounted_bonuses(args: &Args, fight: &Fight, defensive: Option<bool>) -> Vec<Warning> {
    let mut groups: Vec<(Phrase, Vec<Arg>)> = Vec::new();
    for bonus in &fight.player().bonuses {
        let other_side = defensive.is_some_and(|side| bonus.is_defensive() != side);
        // A loadout holds both sides' bonuses, and the other side's are no news there.
        if other_side && args.layer(&BONUSES) != Layer::Typed {
            continue;
        }
        let (reason, name) = match bonus.uncounted(&fight.duel()) {
            _ if other_side && !bonus.is_defensive() => {
                (say!("uncounted-offensive"), Arg::label(*bonus))
            }
            _ if other_side => (say!("uncounted-defensive"), Arg::label(*bonus)),
            Some(Uncounted::Locked) => (
                say!("uncounted-locked"),
                say!(
                    "bonus-needing",
                    name = Arg::label(*bonus),
                    level = bonus.unlock
                )
                .into(),
            ),
            Some(Uncounted::OtherWeapon(family)) => (
                say!("uncounted-weapon"),
                say!(
                    "bonus-of",
                    name = Arg::label(*bonus),
                    weapon = Arg::label(family)
                )
                .into(),
            ),
            Some(reason) => (reason_of(reason), Arg::label(*bonus)),
            None => continue,
        };
        match groups.iter_mut().find(|(known, _)| known.key == reason.key) {
            Some((_, names)) => names.push(name),
            None => groups.push((reason, vec![name])),
        }
    }
    groups
        .into_iter()
        .map(|(reason, names)| {
            warning!(
                BonusNotCounted,
                "warn-bonus_not_counted",
                reason = reason,
                names = Arg::List(names)
            )
        })
        .collect()
}

fn reason_of(uncounted: Uncounted) -> Phrase {
    match uncounted {
        Uncounted::SkillsOff => say!("uncounted-skills-off"),
        Uncounted::Needs(Only::Critical) => say!("uncounted-critical"),
        Uncounted::Needs(Only::Thrown) => say!("uncounted-thrown"),
        Uncounted::Needs(Only::Blocking) => say!("uncounted-blocking"),
        Uncounted::Needs(Only::ProjectileTaken) => say!("uncounted-projectile"),
        Uncounted::NotModelled(Effect::Extra) => say!("uncounted-extra"),
        Uncounted::NotModelled(Effect::Splash) => say!("uncounted-splash"),
        Uncounted::NotModelled(Effect::Heal) => say!("uncounted-heal"),
        Uncounted::NotModelled(Effect::Weaken) => say!("uncounted-weaken"),
        _ => say!("uncounted-utility"),
    }
}

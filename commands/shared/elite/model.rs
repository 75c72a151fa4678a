//! Options into a fight, with the defaults that depend on other options.

use crate::answer::Problem;
use crate::calc::elitemobs::bonuses::{Bonus, MAX_PER_SKILL};
use crate::calc::elitemobs::boss::{Boss, Phase};
use crate::calc::elitemobs::defence::{DamageType, Defender, Material};
use crate::calc::elitemobs::offence::Attacker;
use crate::calc::elitemobs::weapon::{Attack, Weapon};
use crate::calc::elitemobs::{Fight, Mode, Rules};
use crate::commands::shared::options::boss::{self, *};
use crate::commands::shared::options::player::*;
use crate::commands::shared::options::rules::*;
use crate::engine::Setup;
use crate::i18n::{Arg, say};
use crate::options::{AnyOpt, Args, Layer, NumberOr, Opt, Value};
use crate::store::Modifiers;

impl Setup {
    pub fn fight(&self) -> Result<Fight, Problem> {
        let args = &self.args;
        let boss_level = self
            .boss_level()
            .ok_or_else(|| Problem::missing(&BOSS_LEVEL))?;
        let level = args
            .get(&LEVEL)
            .map(f64::from)
            .unwrap_or(boss_level.max(1.0));
        let attacker = attacker(args, level)?;
        let saved = self.boss.as_ref().map(|boss| &*boss.saved);
        let first = read_boss(
            args,
            boss_level,
            saved.map(|saved| &saved.modifiers),
            attacker.weapon,
        );

        let mut phases: Vec<Phase> = Vec::new();
        for phase in saved.into_iter().flat_map(|saved| &saved.phases) {
            let mut later = Setup {
                args: args.clone(),
                ..Setup::default()
            };
            // Each phase has its own file, but the fight stays in the same instance.
            later
                .args
                .retain(|opt, layer| layer != Layer::Boss || opt.name == INSTANCED.name);
            later
                .args
                .add_stored(&phase.options, Layer::Boss, boss::stored)?;
            let level = later
                .args
                .get(&BOSS_LEVEL)
                .map(f64::from)
                .unwrap_or(phases.last().map_or(boss_level, |last| last.boss.level));
            phases.push(Phase {
                threshold: phase.threshold,
                boss: read_boss(&later.args, level, Some(&phase.modifiers), attacker.weapon),
            });
        }
        Ok(Fight {
            rules: rules(args),
            boss: first,
            phases,
            players: f64::from(args.get(&PLAYERS)),
            attacker,
            defender: defender(args, level),
            bonuses: bonuses(args)?,
            everything_up: false,
        })
    }

    /// A boss with no level of its own takes the player's, as a dynamic one does.
    pub fn boss_level(&self) -> Option<f64> {
        [&BOSS_LEVEL, &LEVEL, &WEAPON_SKILL, &ARMOR_SKILL]
            .into_iter()
            .find_map(|opt| self.args.get(opt))
            .map(f64::from)
    }

    /// The same question with other numbers.
    pub fn with(&self, changes: &[(&'static AnyOpt, f64)]) -> Self {
        let mut changed = self.clone();
        for (opt, number) in changes {
            changed.args.set_number(opt, *number);
        }
        changed
    }

    /// The same player with both skills at `level`, and any gear that follows them.
    pub fn at_level(&self, fight: &Fight, level: f64) -> Result<Fight, Problem> {
        let mut changed = self.with(&[(&WEAPON_SKILL, level), (&ARMOR_SKILL, level)]);
        changed
            .args
            .set(&BOSS_LEVEL, Value::Number(fight.boss.level), Layer::Default);
        changed.fight()
    }
}

fn rules(args: &Args) -> Rules {
    Rules {
        max_health_cap: args.get(&MAX_HEALTH_CAP),
        to_boss: TO_BOSS.map(|opt| args.get(opt)),
        to_player: TO_PLAYER.map(|opt| args.get(opt)),
        armor_health_bonus: args.get(&ARMOR_HEALTH_BONUS),
        advanced_combat: args.get(&ADVANCED_COMBAT),
        crit_cap: args.get(&CRIT_CAP),
        blocking_reduction: args.get(&BLOCKING_REDUCTION),
        strength_per_level: args.get(&STRENGTH_PER_LEVEL),
        weakness_per_level: args.get(&WEAKNESS_PER_LEVEL),
        resistance_per_level: args.get(&RESISTANCE_PER_LEVEL),
        elite_enchantments: args.get(&ELITE_ENCHANTMENTS),
        skill_system: args.get(&SKILL_SYSTEM),
        skills_excluded: args.get(&SKILLS_EXCLUDED),
    }
}

fn mode(args: &Args) -> Mode {
    // Legacy health and `regional` both speak of a boss whose file does not ask to be normalized.
    let unflagged = args.get(&LEGACY_HEALTH) || args.get(&REGIONAL);
    let mode = args.given(&MODE).unwrap_or(if unflagged {
        Mode::Standard
    } else {
        args.get(&MODE)
    });
    let promoted = args.get(&REGIONAL)
        && args.get(&NORMALIZE_REGIONAL)
        && args.layer(&MODE) <= args.layer(&REGIONAL);
    if mode == Mode::Standard && promoted {
        Mode::Normalized
    } else {
        mode
    }
}

fn read_boss(
    args: &Args,
    level: f64,
    modifiers: Option<&Modifiers>,
    weapon: &'static Weapon,
) -> Boss {
    let for_weapon = modifiers
        .and_then(|modifiers| modifiers.get(weapon.material()))
        .filter(|_| args.layer(&DAMAGE_MODIFIER) != Layer::Typed);
    Boss {
        level,
        health_multiplier: args.get(&HEALTH_MULTIPLIER),
        damage_multiplier: args.get(&DAMAGE_MULTIPLIER),
        mode: mode(args),
        legacy_health: args.get(&LEGACY_HEALTH),
        instanced: args.get(&INSTANCED),
        damage_modifier: for_weapon
            .copied()
            .unwrap_or_else(|| args.get(&DAMAGE_MODIFIER)),
        arrow_immune: args.get(&ARROW_IMMUNE),
        special_multiplier: args.get(&SPECIAL_MULTIPLIER),
        strength: f64::from(args.get(&BOSS_STRENGTH)),
        weakness: f64::from(args.get(&BOSS_WEAKNESS)),
        kind: args.get(&BOSS_KIND),
    }
}

fn attacker(args: &Args, level: f64) -> Result<Attacker, Problem> {
    let weapon: &Weapon = args.get(&WEAPON);
    let attack: Attack = args.get(&ATTACK).unwrap_or(weapon.family.usual_attack());
    if !weapon.family.can(attack) {
        return Err(Problem::input(
            &ATTACK,
            say!(
                "bad-attack",
                option = Arg::Flag(ATTACK.name),
                weapon = Arg::label(weapon)
            ),
        ));
    }
    let skill = args.get(&WEAPON_SKILL).map(f64::from).unwrap_or(level);
    let mut attacker = Attacker {
        weapon,
        attack,
        skill,
        weapon_level: if args.get(&VANILLA_WEAPON) {
            weapon.vanilla_level
        } else {
            args.get(&WEAPON_LEVEL).map(f64::from).unwrap_or(skill)
        },
        speed: args.get(&ATTACK_SPEED).unwrap_or(weapon.speed),
        ticks: args.get(&TICKS).map(f64::from),
        hits_per_second: args.get(&HITS_PER_SECOND),
        launch_velocity: args
            .get(&LAUNCH_VELOCITY)
            .unwrap_or(weapon.family.launch_velocity()),
        arrow_multiplier: args.get(&ARROW_MULTIPLIER),
        base_power: args.get(&BASE_POWER),
        blast_distance: args.get(&BLAST_DISTANCE),
        strength: f64::from(args.get(&STRENGTH)),
        weakness: f64::from(args.get(&WEAKNESS)),
        sharpness: f64::from(args.get(&SHARPNESS)),
        smite: f64::from(args.get(&SMITE)),
        bane: f64::from(args.get(&BANE)),
        thorns: f64::from(args.get(&THORNS)),
        crit_chance: args.get(&CRIT_CHANCE).unwrap_or(0.0),
        bonus_damage: args.get(&BONUS_DAMAGE),
        raw_hit: args.get(&RAW_HIT),
    };
    if weapon.family.shoots_arrows() {
        // The plugin swings a bow at a fist's speed, whatever the item says.
        attacker.speed = weapon.speed;
    }
    Ok(attacker)
}

fn defender(args: &Args, level: f64) -> Defender {
    let skill = args.get(&ARMOR_SKILL).map(f64::from).unwrap_or(level);
    let elite_level = args.get(&ARMOR_LEVEL).map(f64::from).unwrap_or(skill);
    let level_of = |material: Material| material.level().unwrap_or(elite_level);
    let set_level = level_of(args.get(&ARMOR_MATERIAL));
    let piece = |opt: &Opt<Option<NumberOr<Material>>>| match args.get(opt) {
        Some(NumberOr::Number(level)) => f64::from(level),
        Some(NumberOr::Choice(material)) => level_of(material),
        None => set_level,
    };
    let matching = |opt: &Opt<Option<u32>>| {
        f64::from(args.get(opt).unwrap_or_else(|| args.get(&TYPE_PROTECTION)))
    };
    let explosion = args
        .get(&EXPLOSION_DISTANCE)
        .map(|distance| (distance, args.get(&EXPLOSION_RADIUS)));
    let usual_type = if explosion.is_some() {
        DamageType::Explosion
    } else {
        args.get(&DAMAGE_TYPE)
    };
    Defender {
        skill,
        pieces: PIECES.map(piece),
        protection: f64::from(args.get(&PROTECTION)),
        type_protection: [
            0.0,
            matching(&PROJECTILE_PROTECTION),
            matching(&BLAST_PROTECTION),
            matching(&FIRE_PROTECTION),
            0.0,
        ],
        hand_protection: f64::from(args.get(&HAND_PROTECTION)),
        damage_type: args.given(&DAMAGE_TYPE).unwrap_or(usual_type),
        resistance: f64::from(args.get(&RESISTANCE)),
        blocking: args.get(&BLOCKING),
        bonus_reduction: args.get(&BONUS_REDUCTION),
        extra_health: args.get(&EXTRA_HEALTH),
        absorption: args.get(&ABSORPTION),
        explosion,
        raw_damage: args.get(&RAW_DAMAGE),
    }
}

fn bonuses(args: &Args) -> Result<Vec<&'static Bonus>, Problem> {
    let bonuses: Vec<&Bonus> = args.get(&BONUSES);
    for bonus in &bonuses {
        let of_the_skill = || {
            bonuses
                .iter()
                .copied()
                .filter(|other| other.family == bonus.family)
        };
        if of_the_skill().count() > MAX_PER_SKILL {
            let (most, names) = (
                Arg::Count(MAX_PER_SKILL as f64),
                Arg::list(of_the_skill().map(Arg::label)),
            );
            return Err(Problem::input(
                &BONUSES,
                say!("bad-bonus-count", most = most, names = names),
            ));
        }
    }
    Ok(bonuses)
}

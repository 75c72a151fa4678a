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
use crate::options::{Args, Layer, Opt, Value};
use crate::store::Modifiers;

impl Setup {
    pub fn fight(&self) -> Result<Fight, Problem> {
        let args = &self.args;
        let boss_level = self
            .boss_level()
            .ok_or_else(|| Problem::missing(&BOSS_LEVEL))?;
        let level = args.given_number(&LEVEL).unwrap_or(boss_level.max(1.0));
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
            later.layer(&phase.options, Layer::Boss, boss::stored)?;
            let level = later
                .args
                .given_number(&BOSS_LEVEL)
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
            players: args.number(&PLAYERS),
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
            .find_map(|opt| self.args.given_number(opt))
    }

    /// The same question with other numbers.
    pub fn with(&self, changes: &[(&'static Opt, f64)]) -> Self {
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
        max_health_cap: args.number(&MAX_HEALTH_CAP),
        to_boss: TO_BOSS.map(|opt| args.number(opt)),
        to_player: TO_PLAYER.map(|opt| args.number(opt)),
        armor_health_bonus: args.flag(&ARMOR_HEALTH_BONUS),
        advanced_combat: args.flag(&ADVANCED_COMBAT),
        crit_cap: args.number(&CRIT_CAP),
        blocking_reduction: args.number(&BLOCKING_REDUCTION),
        strength_per_level: args.number(&STRENGTH_PER_LEVEL),
        weakness_per_level: args.number(&WEAKNESS_PER_LEVEL),
        resistance_per_level: args.number(&RESISTANCE_PER_LEVEL),
        elite_enchantments: args.flag(&ELITE_ENCHANTMENTS),
        skill_system: args.flag(&SKILL_SYSTEM),
        skills_excluded: args.flag(&SKILLS_EXCLUDED),
    }
}

fn mode(args: &Args) -> Mode {
    // Legacy health and `regional` both speak of a boss whose file does not ask to be normalized.
    let unflagged = args.flag(&LEGACY_HEALTH) || args.flag(&REGIONAL);
    let mode = args.given_choice(&MODE).unwrap_or(if unflagged {
        Mode::Standard
    } else {
        args.choice(&MODE)
    });
    let promoted = args.flag(&REGIONAL)
        && args.flag(&NORMALIZE_REGIONAL)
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
        health_multiplier: args.number(&HEALTH_MULTIPLIER),
        damage_multiplier: args.number(&DAMAGE_MULTIPLIER),
        mode: mode(args),
        legacy_health: args.flag(&LEGACY_HEALTH),
        instanced: args.flag(&INSTANCED),
        damage_modifier: for_weapon
            .copied()
            .unwrap_or_else(|| args.number(&DAMAGE_MODIFIER)),
        arrow_immune: args.flag(&ARROW_IMMUNE),
        special_multiplier: args.number(&SPECIAL_MULTIPLIER),
        strength: args.number(&BOSS_STRENGTH),
        weakness: args.number(&BOSS_WEAKNESS),
        kind: args.choice(&BOSS_KIND),
    }
}

fn attacker(args: &Args, level: f64) -> Result<Attacker, Problem> {
    let weapon: &Weapon = args.choice(&WEAPON);
    let attack: Attack = args
        .given_choice(&ATTACK)
        .unwrap_or(weapon.family.usual_attack());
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
    let skill = args.given_number(&WEAPON_SKILL).unwrap_or(level);
    let mut attacker = Attacker {
        weapon,
        attack,
        skill,
        weapon_level: if args.flag(&VANILLA_WEAPON) {
            weapon.vanilla_level
        } else {
            args.given_number(&WEAPON_LEVEL).unwrap_or(skill)
        },
        speed: args.given_number(&ATTACK_SPEED).unwrap_or(weapon.speed),
        ticks: args.given_number(&TICKS),
        hits_per_second: args.given_number(&HITS_PER_SECOND),
        launch_velocity: args
            .given_number(&LAUNCH_VELOCITY)
            .unwrap_or(weapon.family.launch_velocity()),
        arrow_multiplier: args.number(&ARROW_MULTIPLIER),
        base_power: args.number(&BASE_POWER),
        blast_distance: args.number(&BLAST_DISTANCE),
        strength: args.number(&STRENGTH),
        weakness: args.number(&WEAKNESS),
        sharpness: args.number(&SHARPNESS),
        smite: args.number(&SMITE),
        bane: args.number(&BANE),
        thorns: args.number(&THORNS),
        crit_chance: args.given_number(&CRIT_CHANCE).unwrap_or(0.0),
        bonus_damage: args.numbers(&BONUS_DAMAGE),
        raw_hit: args.given_number(&RAW_HIT),
    };
    if weapon.family.shoots_arrows() {
        // The plugin swings a bow at a fist's speed, whatever the item says.
        attacker.speed = weapon.speed;
    }
    Ok(attacker)
}

fn defender(args: &Args, level: f64) -> Defender {
    let skill = args.given_number(&ARMOR_SKILL).unwrap_or(level);
    let elite_level = args.given_number(&ARMOR_LEVEL).unwrap_or(skill);
    let level_of = |material: Material| material.level().unwrap_or(elite_level);
    let set_level = level_of(args.choice(&ARMOR_MATERIAL));
    let piece = |opt: &Opt| {
        args.given_number(opt)
            .or_else(|| args.given_choice(opt).map(level_of))
            .unwrap_or(set_level)
    };
    let matching = |opt: &Opt| {
        args.given_number(opt)
            .unwrap_or_else(|| args.number(&TYPE_PROTECTION))
    };
    let explosion = args
        .given_number(&EXPLOSION_DISTANCE)
        .map(|distance| (distance, args.number(&EXPLOSION_RADIUS)));
    let usual_type = if explosion.is_some() {
        DamageType::Explosion
    } else {
        args.choice(&DAMAGE_TYPE)
    };
    Defender {
        skill,
        pieces: PIECES.map(piece),
        protection: args.number(&PROTECTION),
        type_protection: [
            0.0,
            matching(&PROJECTILE_PROTECTION),
            matching(&BLAST_PROTECTION),
            matching(&FIRE_PROTECTION),
            0.0,
        ],
        hand_protection: args.number(&HAND_PROTECTION),
        damage_type: args.given_choice(&DAMAGE_TYPE).unwrap_or(usual_type),
        resistance: args.number(&RESISTANCE),
        blocking: args.flag(&BLOCKING),
        bonus_reduction: args.numbers(&BONUS_REDUCTION),
        extra_health: args.number(&EXTRA_HEALTH),
        absorption: args.number(&ABSORPTION),
        explosion,
        raw_damage: args.given_number(&RAW_DAMAGE),
    }
}

fn bonuses(args: &Args) -> Result<Vec<&'static Bonus>, Problem> {
    let bonuses: Vec<&Bonus> = args.choices(&BONUSES);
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

//! Which typed options cannot change a figure of this question, for [`crate::answer::Answer::unused`].
//! An option whose idleness has a warning of its own counts as used.

use super::{GROUPS, model};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::bonuses::table::{Effect, Save};
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::weapon::{Attack, Family};
use crate::calc::elitemobs::{Duel, Fight};
use crate::commands::shared::options::{behaviour, boss, player, rules};
use crate::engine::Setup;
use crate::engine::options::LOADOUT;
use crate::options::{AnyOpt, Args, Layer};

pub fn attack(setup: &Setup, fight: &Fight) -> Vec<&'static AnyOpt> {
    unused(&setup.args, fight, &[Half::Attack])
}

pub fn defence(setup: &Setup, fight: &Fight) -> Vec<&'static AnyOpt> {
    unused(&setup.args, fight, &[Half::Defence])
}

pub fn in_both(setup: &Setup, fight: &Fight) -> Vec<&'static AnyOpt> {
    unused(&setup.args, fight, &[Half::Attack, Half::Defence])
}

fn unused(args: &Args, fight: &Fight, halves: &[Half]) -> Vec<&'static AnyOpt> {
    let (duel, mut used) = (fight.duel(), Used(Vec::with_capacity(96)));
    used.by_either(args, &duel);
    let has = |half| halves.contains(&half) || reaches_over(&duel, halves[0]);
    if has(Half::Attack) {
        used.by_the_boss_hit(&duel);
        used.by_the_weapon(args, &duel);
    }
    if has(Half::Defence) {
        used.by_the_player_hit(&duel);
        used.by_the_armor(args, &duel);
    }
    let is_of_a_fight = |opt: &AnyOpt| {
        let mut options = GROUPS.iter().copied().flatten();
        options.any(|known| known.name == opt.name)
    };
    let typed = args.iter().filter(|(.., layer)| *layer == Layer::Typed);
    typed
        .map(|(opt, ..)| opt)
        .filter(|opt| !used.0.contains(&opt.name) && is_of_a_fight(opt))
        .collect()
}

/// Whether a bonus makes this half depend on the other: a counterattack on the hit taken, or a
/// drain on the hit dealt.
fn reaches_over(duel: &Duel, half: Half) -> bool {
    duel.counted(half).any(|bonus| match bonus.effect {
        Effect::Save(Save::Drain | Save::Reflect) => true,
        _ => half == Half::Attack && bonus.family.is_none(),
    })
}

/// Options, by name.
struct Used(Vec<&'static str>);

impl Used {
    fn add(&mut self, options: &[&'static AnyOpt]) {
        self.0.extend(options.iter().map(|opt| opt.name));
    }

    fn add_if(&mut self, is_used: bool, options: &[&'static AnyOpt]) {
        if is_used {
            self.add(options);
        }
    }

    fn by_either(&mut self, args: &Args, duel: &Duel) {
        self.add(&[&boss::BOSS, &LOADOUT, &boss::BOSS_LEVEL, &boss::MODE]);
        self.add(&[&boss::REGIONAL, &boss::LEGACY_HEALTH, &player::LEVEL]);
        self.add(&[&player::BONUSES, &player::SKILLS_EXCLUDED]);
        self.add_if(args.get(&boss::REGIONAL), &[&rules::NORMALIZE_REGIONAL]);
        self.add(&[&rules::GEAR_RESTRICTION]);
        // A boss with no level takes the first that the player gives.
        let skills = [model::skill_option(args).any(), &player::ARMOR_SKILL];
        self.add_if(!args.has_any(&[&boss::BOSS_LEVEL, &player::LEVEL]), &skills);
        self.add_if(duel.defender.blocking, &[&behaviour::SITUATION]);
        if duel.bonuses.is_empty() {
            return;
        }
        self.add(&skills);
        self.add(behaviour::SCENE);
        self.add(&[&behaviour::SITUATION, &rules::SKILL_SYSTEM, &player::WEAPON]);
        self.add(&[&player::BLOCKING, &player::DAMAGE_TYPE, &boss::PLAYERS]);
    }

    fn by_the_boss_hit(&mut self, duel: &Duel) {
        self.add(&[&boss::HEALTH_MULTIPLIER, &rules::MAX_HEALTH_CAP]);
        self.add(&[&boss::PLAYERS, &rules::INVULNERABILITY_WINDOW]);
        self.add_if(duel.players > 1, &[&boss::INSTANCED]);
        self.add(&rules::TO_BOSS.map(|opt| opt.any()));
        let attacker = duel.attacker;
        let counts_clicks = attacker.swings() && attacker.attack == Attack::Melee;
        self.add_if(counts_clicks, &[&rules::AUTOCLICKER_THROTTLE]);
        self.add_if(
            counts_clicks && duel.rules.autoclicker.is_some(),
            &[&rules::AUTOCLICKER_LIMIT, &rules::AUTOCLICKER_PENALTY],
        );
    }

    fn by_the_weapon(&mut self, args: &Args, duel: &Duel) {
        let (attacker, family) = (duel.attacker, duel.attacker.weapon.family);
        self.add(&[&player::WEAPON, &player::ATTACK, &player::RAW_HIT]);
        self.add(&[&player::HITS_PER_SECOND, &player::TICKS]);
        self.add(&[&player::SMITE, &player::BANE, &player::THORNS]);
        let swings = attacker.swings() && !family.shoots_arrows();
        self.add_if(swings, &[&player::ATTACK_SPEED]);
        let scales = swings && family.scaled_speed(1).is_some();
        self.add_if(
            scales,
            &[&rules::ATTRIBUTE_SCALING, &player::VANILLA_WEAPON],
        );
        let slays = attacker.smite + attacker.bane > 0;
        self.add_if(slays, &[&boss::BOSS_KIND]);
        self.add_if(slays || attacker.thorns > 0, &[&rules::ELITE_ENCHANTMENTS]);
        if !attacker.is_bare_handed() {
            self.add(&[model::skill_option(args), &player::VANILLA_WEAPON]);
            self.add_if(!attacker.is_vanilla, &[&player::WEAPON_LEVEL]);
        }
        self.add_if(
            attacker.thorns > 0,
            &[&boss::DAMAGE_MODIFIER, &player::BONUS_DAMAGE],
        );
        if attacker.raw_hit.is_none() {
            self.by_the_formula(args, duel);
        }
    }

    fn by_the_formula(&mut self, args: &Args, duel: &Duel) {
        let (attacker, family) = (duel.attacker, duel.attacker.weapon.family);
        self.add(&[
            &player::SHARPNESS,
            &player::BONUS_DAMAGE,
            &boss::DAMAGE_MODIFIER,
        ]);
        self.add(&[&player::CRIT_CHANCE]);
        self.add_if(
            !args.is_typed(&player::CRIT_CHANCE),
            &[&player::CRITICAL_STRIKES],
        );
        self.add_if(attacker.crit_chance > 0.0, &[&rules::CRIT_CAP]);
        if family.is_magic() {
            self.add(&[&player::BASE_POWER]);
            let has_blast = family == Family::Staff && !attacker.strikes_with_staff();
            self.add_if(has_blast, &[&player::BLAST_DISTANCE]);
            return;
        }
        self.add(&[&player::STRENGTH, &player::WEAKNESS]);
        let may_gain_strength = attacker.strength > 0 || !duel.bonuses.is_empty();
        self.add_if(may_gain_strength, &[&rules::STRENGTH_PER_LEVEL]);
        self.add_if(attacker.weakness > 0, &[&rules::WEAKNESS_PER_LEVEL]);
        self.add_if(
            attacker.attack == Attack::Projectile,
            &[
                &player::LAUNCH_VELOCITY,
                &player::ARROW_MULTIPLIER,
                &boss::ARROW_IMMUNE,
            ],
        );
    }

    fn by_the_player_hit(&mut self, duel: &Duel) {
        let defender = duel.defender;
        self.add(&[
            &player::ARMOR_SKILL,
            &player::EXTRA_HEALTH,
            &player::ABSORPTION,
        ]);
        self.add(&[&rules::ARMOR_HEALTH_BONUS, &rules::ADVANCED_COMBAT]);
        self.add(&[
            &boss::RAW_DAMAGE,
            &player::BONUS_REDUCTION,
            &player::DAMAGE_TYPE,
        ]);
        self.add(&[&boss::EXPLOSION_DISTANCE]);
        self.add(&rules::TO_PLAYER.map(|opt| opt.any()));
        if defender.raw_damage.is_some() {
            return;
        }
        self.add(&[&boss::DAMAGE_MULTIPLIER, &boss::SPECIAL_MULTIPLIER]);
        self.add(&[&boss::BOSS_STRENGTH, &boss::BOSS_WEAKNESS]);
        self.add(&[&rules::STRENGTH_PER_LEVEL, &rules::WEAKNESS_PER_LEVEL]);
        self.add(&[&player::RESISTANCE, &player::BLOCKING]);
        self.add_if(defender.resistance > 0, &[&rules::RESISTANCE_PER_LEVEL]);
        self.add_if(defender.blocking, &[&rules::BLOCKING_REDUCTION]);
        self.add_if(defender.explosion.is_some(), &[&boss::EXPLOSION_RADIUS]);
    }

    fn by_the_armor(&mut self, args: &Args, duel: &Duel) {
        self.add(&[
            &player::GEAR_SCORE,
            &player::ARMOR_LEVEL,
            &player::TYPE_PROTECTION,
        ]);
        // A score that is typed has the pieces and their Protection in it.
        if !args.is_typed(&player::GEAR_SCORE) {
            self.add(&[&player::PROTECTION, &player::HAND_PROTECTION]);
        }
        self.add(&[&player::ARMOR_MATERIAL]);
        self.add(&player::PIECES.map(|opt| opt.any()));
        match duel.defender.damage_type {
            DamageType::Projectile => self.add(&[&player::PROJECTILE_PROTECTION]),
            DamageType::Explosion => self.add(&[&player::BLAST_PROTECTION]),
            DamageType::Fire => self.add(&[&player::FIRE_PROTECTION]),
            DamageType::Melee | DamageType::Other => {}
        }
    }
}

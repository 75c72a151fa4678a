//! Which typed options cannot change a figure of this question, for [`crate::answer::Answer::unused`].
//! An option whose idleness has a warning of its own counts as used.

use super::{GROUPS, loadouts, model};
use crate::calc::elitemobs::bonuses::table::{Condition, Effect, Save};
use crate::calc::elitemobs::bonuses::{Bonus, Half};
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::pace::WINDOW_RATE;
use crate::calc::elitemobs::weapon::{Attack, Family};
use crate::calc::elitemobs::{Duel, Fight, Phase, Rules};
use crate::calc::trace::Trace;
use crate::commands::shared::options::{behaviour, boss, player, rules};
use crate::engine::Setup;
use crate::engine::options::LOADOUT;
use crate::options::{AnyOpt, Args, Layer, Opt};

pub fn attack(setup: &Setup, fight: &Fight) -> Vec<&'static AnyOpt> {
    unused(&setup.args, fight, &[Half::Attack])
}

pub fn defence(setup: &Setup, fight: &Fight) -> Vec<&'static AnyOpt> {
    unused(&setup.args, fight, &[Half::Defence])
}

pub fn in_both(setup: &Setup, fight: &Fight) -> Vec<&'static AnyOpt> {
    unused(&setup.args, fight, &[Half::Attack, Half::Defence])
}

/// For a question that is about the usual boss, with no health cap, unless it names another.
pub fn adjust_for_the_usual_boss(args: &Args, unused: &mut Vec<&'static AnyOpt>) {
    if !loadouts::names_a_boss(args) {
        unused.push(&rules::MAX_HEALTH_CAP);
    } else if !args.has_any(&[&boss::BOSS, &boss::BOSS_LEVEL]) {
        // The multiplier that names the boss has replaced the usual one, whatever else it does.
        let naming = if args.has(&boss::HEALTH_MULTIPLIER) {
            &boss::HEALTH_MULTIPLIER
        } else {
            &boss::DAMAGE_MULTIPLIER
        };
        unused.retain(|opt| opt.name != naming.name);
    }
}

fn unused(args: &Args, fight: &Fight, halves: &[Half]) -> Vec<&'static AnyOpt> {
    let (duel, mut used) = (fight.duel(), Used(Vec::with_capacity(96)));
    let has = |half| halves.contains(&half) || reaches_over(&duel, halves[0]);
    used.by_either(args, &duel);
    for half in [Half::Attack, Half::Defence] {
        if has(half) {
            used.by_the_bonuses(&duel, half);
        }
    }
    if has(Half::Attack) {
        used.by_the_boss_hit(&duel);
        used.by_the_mode(args, fight.rules.to_boss, fight.boss().legacy_health);
        used.by_the_pace(args, &duel);
        used.by_the_weapon(args, &duel);
    }
    if has(Half::Defence) {
        used.by_the_mode(args, fight.rules.to_player, false);
        used.by_the_player_hit(fight);
        used.by_the_armor(args, &duel);
    }
    used.by_the_skills(args);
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
        self.add(&[&player::BONUSES, &player::SKILLS_EXCLUDED]);
        // A boss with no level takes the first that the player gives.
        let skills = [model::skill_option(args).any(), &player::ARMOR_SKILL];
        self.add_if(!args.has_any(&[&boss::BOSS_LEVEL, &player::LEVEL]), &skills);

        if duel.bonuses.is_empty() {
            return;
        }
        let has_own = |of_armor| {
            duel.bonuses
                .iter()
                .any(|it| it.family.is_none() == of_armor)
        };
        self.add_if(has_own(false), &skills[..1]);
        self.add_if(has_own(true), &skills[1..]);
        self.add(&[&rules::SKILL_SYSTEM, &player::WEAPON, &boss::PLAYERS]);
    }

    fn by_the_bonuses(&mut self, duel: &Duel, half: Half) {
        let usable = |bonus: &&&Bonus| bonus.unusable(duel).is_none() && bonus.serves(half);
        for bonus in duel.bonuses.iter().filter(usable) {
            self.add_if(bonus.minds_other_elites(), &[&behaviour::OTHER_ELITES]);
            self.add_if(
                bonus.minds_the_situation(),
                &[&behaviour::SITUATION, &player::BLOCKING],
            );
            self.add_if(
                bonus.when == Some(Condition::ProjectileTaken),
                &[&player::DAMAGE_TYPE],
            );
        }
        self.add_if(
            duel.depends_on_boss_pace(half),
            &[&behaviour::BOSS_INTERVAL],
        );
    }

    /// `level` stands in for a boss's level, and for each skill that counts and was not typed.
    fn by_the_skills(&mut self, args: &Args) {
        let skills = [model::skill_option(args), &player::ARMOR_SKILL];
        let is_left = |skill: &&Opt<_>| self.0.contains(&skill.name) && !args.is_typed(skill.any());
        let stands_in = !args.has(&boss::BOSS_LEVEL) || skills.iter().any(is_left);
        self.add_if(stands_in, &[&player::LEVEL]);
    }

    /// What only chooses between normalized and standard combat, whose `multipliers` may be equal.
    fn by_the_mode(&mut self, args: &Args, multipliers: [f64; 3], has_legacy_health: bool) {
        let differ = multipliers.iter().any(|it| *it != 1.0) || has_legacy_health;
        self.add_if(differ, &[&boss::REGIONAL, &boss::LEGACY_HEALTH]);
        self.add_if(
            differ && args.get(&boss::REGIONAL),
            &[&rules::NORMALIZE_REGIONAL],
        );
    }

    fn by_the_pace(&mut self, args: &Args, duel: &Duel) {
        let (attacker, rate) = (duel.attacker, duel.hits_per_second(&mut Trace::off()));
        let has_bonuses = duel.counted(Half::Attack).next().is_some();
        let may_bind = rate * f64::from(duel.players) > WINDOW_RATE || has_bonuses;
        self.add_if(may_bind, &[&rules::INVULNERABILITY_WINDOW]);
        if !attacker.swings() || attacker.attack != Attack::Melee || attacker.raw_hit.is_some() {
            return;
        }
        let fastest = duel.with_everything_up().hits_per_second(&mut Trace::off());
        let limit = duel.rules.autoclicker.map(|it| f64::from(it.limit));
        self.add_if(
            limit.is_some() && fastest > 1.0,
            &[&rules::AUTOCLICKER_LIMIT],
        );
        let may_trip = fastest > f64::from(args.get(&rules::AUTOCLICKER_LIMIT));
        self.add_if(may_trip, &[&rules::AUTOCLICKER_THROTTLE]);
        self.add_if(may_trip && limit.is_some(), &[&rules::AUTOCLICKER_PENALTY]);
    }

    fn by_the_boss_hit(&mut self, duel: &Duel) {
        self.add(&[&boss::HEALTH_MULTIPLIER, &rules::MAX_HEALTH_CAP]);
        self.add(&[&boss::PLAYERS, &boss::LEGACY_HEALTH]);
        self.add_if(duel.players > 1, &[&boss::INSTANCED]);
        self.add(&rules::TO_BOSS.map(|opt| opt.any()));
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
            self.by_an_item(duel, attacker.weapon_level, attacker.skill);
        }
        self.add_if(
            attacker.thorns > 0,
            &[&boss::DAMAGE_MODIFIER, &player::BONUS_DAMAGE],
        );
        if attacker.raw_hit.is_none() {
            self.by_the_formula(args, duel);
        }
    }

    fn by_an_item(&mut self, duel: &Duel, level: u32, skill: u32) {
        let restricted = Rules {
            gear_restriction: true,
            ..*duel.rules
        };
        self.add_if(
            !restricted.can_equip(level, skill),
            &[&rules::GEAR_RESTRICTION],
        );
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
        let may_gain_strength = attacker.strength > 0 || reaches_over(duel, Half::Attack);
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

    fn by_the_player_hit(&mut self, fight: &Fight) {
        let defender = &fight.player().defender;
        self.add(&[
            &player::ARMOR_SKILL,
            &player::EXTRA_HEALTH,
            &player::ABSORPTION,
        ]);
        self.add(&[&rules::ARMOR_HEALTH_BONUS, &rules::ADVANCED_COMBAT]);
        self.add(&[&boss::RAW_DAMAGE, &player::BONUS_REDUCTION]);
        self.add(&rules::TO_PLAYER.map(|opt| opt.any()));
        if defender.raw_damage.is_some() {
            return;
        }
        self.add(&[&boss::DAMAGE_MULTIPLIER, &boss::SPECIAL_MULTIPLIER]);
        self.add(&[&boss::BOSS_STRENGTH, &boss::BOSS_WEAKNESS]);
        for Phase { boss, .. } in fight.encounter.phases() {
            self.add_if(boss.strength > 0, &[&rules::STRENGTH_PER_LEVEL]);
            self.add_if(boss.weakness > 0, &[&rules::WEAKNESS_PER_LEVEL]);
        }
        self.add(&[
            &player::RESISTANCE,
            &player::BLOCKING,
            &boss::EXPLOSION_DISTANCE,
        ]);
        self.add_if(defender.resistance > 0, &[&rules::RESISTANCE_PER_LEVEL]);
        self.add_if(
            defender.blocking,
            &[&rules::BLOCKING_REDUCTION, &behaviour::SITUATION],
        );
        self.add_if(defender.explosion.is_some(), &[&boss::EXPLOSION_RADIUS]);
    }

    fn by_the_armor(&mut self, args: &Args, duel: &Duel) {
        let defender = duel.defender;
        let has_own_protection = defender.type_protection != [0; 5];
        self.add_if(
            has_own_protection || defender.blocking,
            &[&player::DAMAGE_TYPE],
        );
        self.add(&[&player::GEAR_SCORE, &player::TYPE_PROTECTION]);
        let highest = defender.pieces.into_iter().fold(0, u32::max);
        self.by_an_item(duel, highest, defender.skill);
        // A score that is typed has the pieces and their Protection in it. They still tell how many
        // pieces carry another Protection, and whether one is too high to equip.
        let is_scored = args.is_typed(&player::GEAR_SCORE);
        self.add_if(!is_scored, &[&player::PROTECTION, &player::HAND_PROTECTION]);
        if !is_scored || has_own_protection || !duel.rules.can_equip(highest, defender.skill) {
            self.add(&[&player::ARMOR_LEVEL, &player::ARMOR_MATERIAL]);
            self.add(&player::PIECES.map(|opt| opt.any()));
        }
        match duel.defender.damage_type {
            DamageType::Projectile => self.add(&[&player::PROJECTILE_PROTECTION]),
            DamageType::Explosion => self.add(&[&player::BLAST_PROTECTION]),
            DamageType::Fire => self.add(&[&player::FIRE_PROTECTION]),
            DamageType::Melee | DamageType::Other => {}
        }
    }
}

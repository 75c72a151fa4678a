//! Reads the options into `calc`'s model of a fight, once, with the defaults that depend on other
//! options.

mod armor;
mod bonuses;
mod class;
mod encounter;
mod player;
mod skills;
pub mod yardstick;

pub use self::bonuses::{
    add_for_other_skills, named_bonuses, nobody_to_pick_for, pick_bonuses, set_bonuses,
    wants_best_bonuses, with_bonuses_picked,
};
pub use self::class::check_class;
pub use self::encounter::{check_boss, difficulty, encounter, encounter_of, met_level};
pub use self::player::{crit_chance, player};
pub use self::skills::{
    best_weapon_skill, given_skill, is_combat_level_guessed, is_held_skill_unknown, own_level,
    skill_option, skills, weapon,
};
use crate::answer::Problem;
use crate::calc::elitemobs::boss::RAISED_HEALTH_CAP;
use crate::calc::elitemobs::{Autoclicker, Fight, Party, Rules};
use crate::games::elitemobs::options::behaviour;
use crate::games::elitemobs::options::boss::{BOSS_LEVEL, PLAYERS};
use crate::games::elitemobs::options::player::SKILLS_EXCLUDED;
use crate::games::elitemobs::options::rules as options;
use crate::i18n::say;
use crate::question::Setup;
use crate::question::options::{Args, Layer, Value};

/// The fight that the options describe. A dynamic boss is met at the player's combat level.
pub fn fight(setup: &Setup) -> Result<Fight, Problem> {
    let level = met_level(&setup.args).ok_or_else(no_level)?;
    fight_at(setup, level)
}

/// The refusal of a question in which neither the boss nor the player has a level.
pub fn no_level() -> Problem {
    or_set_up(Problem::missing(&BOSS_LEVEL))
}

/// Adds the offer to set up a character, to the refusal of an option that a loadout would have
/// given.
pub fn or_set_up(missing: Problem) -> Problem {
    Problem { message: say!("bad-or-set-up", problem = missing.message), ..missing }
        .offering_set_up()
}

/// The same fight, with the boss at `dynamic_level` unless the options or its own file give it a
/// level.
pub fn fight_at(setup: &Setup, dynamic_level: i32) -> Result<Fight, Problem> {
    let args = &setup.args;
    let rules = rules(args);
    let encounter = encounter(setup, &rules, dynamic_level)?;
    let player = player(args, encounter.level())?;
    let party = Party::alike(player, args.get(&PLAYERS));
    let mut fight = Fight { rules, encounter, party, scene: behaviour::scene(args) };
    pick_bonuses(&mut fight, 0, args);
    Ok(fight)
}

/// Takes the health cap as raised, unless it is known. A server with dungeons has nearly always
/// raised it, since its high bosses would otherwise die in a few hits.
pub fn assume_raised_cap(args: &mut Args) {
    args.set(&options::MAX_HEALTH_CAP, Value::Number(RAISED_HEALTH_CAP), Layer::Default);
}

/// Whether the health cap was typed, set or read from `spigot.yml`, rather than assumed.
pub fn is_cap_known(args: &Args) -> bool {
    args.layer(&options::MAX_HEALTH_CAP) > Layer::Default
}

pub fn rules(args: &Args) -> Rules {
    let autoclicker = Autoclicker {
        limit: args.get(&options::AUTOCLICKER_LIMIT),
        penalty_seconds: args.get(&options::AUTOCLICKER_PENALTY),
    };
    Rules {
        ruleset: args.get(&options::PLUGIN_VERSION),
        max_health_cap: args.get(&options::MAX_HEALTH_CAP),
        to_boss: options::TO_BOSS.map(|opt| args.get(opt)),
        to_player: options::TO_PLAYER.map(|opt| args.get(opt)),
        armor_health_bonus: args.get(&options::ARMOR_HEALTH_BONUS),
        advanced_combat: args.given(&options::ADVANCED_COMBAT),
        crit_cap: args.get(&options::CRIT_CAP),
        blocking_reduction: args.get(&options::BLOCKING_REDUCTION),
        strength_per_level: args.get(&options::STRENGTH_PER_LEVEL),
        weakness_per_level: args.get(&options::WEAKNESS_PER_LEVEL),
        resistance_per_level: args.get(&options::RESISTANCE_PER_LEVEL),
        elite_enchantments: args.get(&options::ELITE_ENCHANTMENTS),
        skill_system: args.get(&options::SKILL_SYSTEM),
        normalize_regional: args.get(&options::NORMALIZE_REGIONAL),
        gear_restriction: args.get(&options::GEAR_RESTRICTION),
        invulnerability_window: args.get(&options::INVULNERABILITY_WINDOW),
        attribute_scaling: args.given(&options::ATTRIBUTE_SCALING),
        autoclicker: args.get(&options::AUTOCLICKER_THROTTLE).then_some(autoclicker),
        xp_window: args.get(&options::FARMING_PROTECTION).then(|| args.get(&options::XP_WINDOW)),
        skills_excluded: args.get(&SKILLS_EXCLUDED),
    }
}

//! What skill bonuses need to be told: how the player plays, and what surrounds the boss.

use super::player::{CLASS, CLASS_LEVEL};
use crate::calc::elitemobs::behaviour::{Habit, Scene, Situation};
use crate::question::options::{AnyOpt, Args, Opt};

pub const SITUATION: Opt<Vec<Habit>> = Opt::choices("situation");
pub const OTHER_ELITES: Opt<u32> = Opt::whole("other_elites", 0, 200).or(0);
/// A player has an invulnerability window too, so half a second is the fastest.
pub const BOSS_INTERVAL: Opt<Option<f64>> = Opt::duration("boss_interval", 0.5, 600.0);

/// The options that are the same for the whole party. [`SITUATION`] is each player's own.
pub const SCENE: &[&AnyOpt] = &[&OTHER_ELITES, &BOSS_INTERVAL];

pub fn situation(args: &Args) -> Situation {
    let mut situation = Situation::from_iter(args.get(&SITUATION));
    (situation.class, situation.class_level) = (args.get(&CLASS), args.get(&CLASS_LEVEL));
    situation
}

pub fn scene(args: &Args) -> Scene {
    Scene { other_elites: args.get(&OTHER_ELITES), boss_interval: args.get(&BOSS_INTERVAL) }
}

//! The buttons and menus under an EliteMobs answer.

use super::model;
use crate::answer::WhatIf;
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::boss::BOSS_LEVEL;
use crate::games::elitemobs::options::player::{LEVEL, OF_THE_WEAPON, WEAPON, WEAPON_SKILL};
use crate::i18n::{Arg, say};
use crate::question::Setup;
use crate::question::options::AnyOpt;

/// The buttons that move the player's level or the boss's. Each one fixes the other side's level,
/// which would otherwise follow by default.
/// `skills` are those that the answer rests on, with their present values.
pub fn levels(setup: &Setup, fight: &Fight, skills: &[(&'static AnyOpt, u32)]) -> Vec<WhatIf> {
    let (args, boss_level) = (&setup.args, fight.encounter.level());
    let is_made_up = model::own_level(args).is_none();
    let level = args.get(&LEVEL).or(is_made_up.then_some(boss_level.max(1) as u32));
    let player = |by: f64| {
        let mut changes: Vec<(&AnyOpt, f64)> = Vec::new();
        for (opt, skill) in skills {
            // A family's own skill moves alone, so that another weapon does not borrow it.
            let opt =
                if opt.name == WEAPON_SKILL.name { model::skill_option(args).any() } else { *opt };
            if args.has(opt) || level.is_none() {
                changes.push((opt, f64::from(*skill) + by));
            }
        }
        if let Some(level) = level.filter(|_| changes.len() < skills.len()) {
            changes.push((&LEVEL, f64::from(level) + by));
        }
        if !args.has(&BOSS_LEVEL) {
            changes.push((&BOSS_LEVEL, boss_level.into()));
        }
        changes
    };
    let level_pin = level.filter(|_| is_made_up).map(|level| (LEVEL.any(), f64::from(level)));
    let mut buttons = vec![
        WhatIf::numbers(say!("button-level-down"), &player(-1.0)),
        WhatIf::numbers(say!("button-level-up"), &player(1.0)),
    ];
    buttons.extend(boss_levels(fight, level_pin));
    buttons
}

pub fn boss_levels(fight: &Fight, pin: Option<(&'static AnyOpt, f64)>) -> [WhatIf; 2] {
    let moved = |by: i32| {
        let level = (BOSS_LEVEL.any(), f64::from(fight.encounter.level() + by));
        [level].into_iter().chain(pin).collect::<Vec<_>>()
    };
    [
        WhatIf::numbers(say!("button-boss-down"), &moved(-1)),
        WhatIf::numbers(say!("button-boss-up"), &moved(1)),
    ]
}

pub fn weapons(fight: &Fight) -> WhatIf {
    WhatIf::Menu {
        opt: &WEAPON,
        clears: OF_THE_WEAPON,
        current: fight.player().attacker.weapon.key().to_owned(),
        choices: Family::all()
            .map(|family| (family.key().to_owned(), Arg::label(family)))
            .collect(),
    }
}

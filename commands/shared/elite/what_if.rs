//! The buttons and menus under an EliteMobs answer.

use crate::answer::WhatIf;
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::Keyed;
use crate::commands::shared::options::boss::BOSS_LEVEL;
use crate::commands::shared::options::player::{LEVEL, OF_THE_WEAPON, WEAPON};
use crate::engine::Setup;
use crate::i18n::{Arg, say};
use crate::options::AnyOpt;

/// Each button moves one side only, though either level defaults to the other.
/// `skills` are those that the answer rests on, with their present values.
pub fn levels(setup: &Setup, fight: &Fight, skills: &[(&'static AnyOpt, f64)]) -> Vec<WhatIf> {
    let args = &setup.args;
    let level = args
        .get(&LEVEL)
        .map(f64::from)
        .unwrap_or(fight.boss.level.max(1.0));
    let boss_pin = (!args.has(&BOSS_LEVEL)).then_some((BOSS_LEVEL.any(), fight.boss.level));
    let player = |by: f64| {
        let own = skills
            .iter()
            .filter(|(opt, _)| args.has(opt))
            .map(|(opt, skill)| (*opt, skill + by));
        let shared = skills
            .iter()
            .any(|(opt, _)| !args.has(opt))
            .then_some((LEVEL.any(), level + by));
        own.chain(shared).chain(boss_pin).collect::<Vec<_>>()
    };
    let level_pin = (!args.has(&LEVEL)).then_some((LEVEL.any(), level));
    let mut buttons = vec![
        WhatIf::numbers(say!("button-level-down"), &player(-1.0)),
        WhatIf::numbers(say!("button-level-up"), &player(1.0)),
    ];
    buttons.extend(boss_level(fight, level_pin));
    buttons
}

pub fn boss_level(fight: &Fight, pin: Option<(&'static AnyOpt, f64)>) -> [WhatIf; 2] {
    let moved = |by: f64| {
        [(BOSS_LEVEL.any(), fight.boss.level + by)]
            .into_iter()
            .chain(pin)
            .collect::<Vec<_>>()
    };
    [
        WhatIf::numbers(say!("button-boss-down"), &moved(-1.0)),
        WhatIf::numbers(say!("button-boss-up"), &moved(1.0)),
    ]
}

pub fn weapons(fight: &Fight) -> WhatIf {
    WhatIf::Menu {
        opt: &WEAPON,
        clears: OF_THE_WEAPON,
        current: fight.attacker.weapon.key().to_owned(),
        choices: Family::all()
            .map(|family| (family.key().to_owned(), Arg::label(family)))
            .collect(),
    }
}

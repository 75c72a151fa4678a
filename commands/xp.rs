//! `/xp`: how many kills to the next level?

use super::shared::elite::{self, assumed, boss_name};
use super::shared::options::boss::*;
use super::shared::options::player::{LEVEL, WEAPON_SKILL};
use super::shared::options::rules::XP_WINDOW;
use crate::answer::{Answer, Problem, Tone, warning};
use crate::calc::elitemobs::MAX_LEVEL;
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::xp::{self, Hunter, Reward, SOFT_CAP_LEVEL};
use crate::calc::over;
use crate::calc::trace::Trace;
use crate::commands::shared::elite::model;
use crate::engine::options::LOADOUT;
use crate::engine::{Layers, Question, Spec};
use crate::i18n::Arg::{Amount, Count, Flag};
use crate::i18n::say;
use crate::options::Opt;

const SKILL_LEVEL: Opt<Option<u32>> = Opt::whole("skill_level", 1, MAX_LEVEL);
const TARGET_LEVEL: Opt<Option<u32>> = Opt::whole("target_level", 1, MAX_LEVEL + 1);
const COMBAT_LEVEL: Opt<Option<u32>> = Opt::whole("combat_level", 1, MAX_LEVEL);
const DAMAGE_SHARE: Opt<f64> = Opt::percent("damage_share", 0.0, 1.0).or(1.0);
const WEAPON_SHARE: Opt<f64> = Opt::percent("weapon_share", 0.0, 1.0).or(1.0);
const XP_BONUS: Opt<f64> = Opt::percent("xp_bonus", -1.0, 1000.0).or(0.0);

pub static XP: Spec = Spec {
    shown: &[
        &SKILL_LEVEL,
        &TARGET_LEVEL,
        &BOSS_LEVEL,
        &BOSS,
        &LOADOUT,
        &DAMAGE_SHARE,
        &WEAPON_SHARE,
        &COMBAT_LEVEL,
        &XP_BONUS,
        &HEALTH_MULTIPLIER,
        &DAMAGE_MULTIPLIER,
        &MODE,
    ],
    groups: elite::GROUPS,
    game: elite::game,
    layers: Layers::Personal,
    example: "skill_level:20 target_level:25 boss_level:22 boss:miniboss",
    ..Spec::new("xp", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let skill = [&SKILL_LEVEL, &WEAPON_SKILL, &LEVEL]
        .into_iter()
        .find_map(|opt| args.get(opt))
        .or(args.get(&BOSS_LEVEL).map(|level| level.max(1) as u32));
    let skill = skill.ok_or_else(|| Problem::missing(&SKILL_LEVEL))?;
    let target = args.get(&TARGET_LEVEL).unwrap_or(skill + 1);
    if target <= skill {
        return Err(Problem::input(
            &TARGET_LEVEL,
            say!(
                "bad-target-level",
                option = Flag(TARGET_LEVEL.name),
                skill = skill
            ),
        ));
    }
    let setup = &question.setup;
    let fight = model::fight_at(setup, skill as i32)?;
    let hunter = Hunter {
        combat_level: args.get(&COMBAT_LEVEL).unwrap_or(skill),
        damage_share: args.get(&DAMAGE_SHARE),
        weapon_share: args.get(&WEAPON_SHARE),
        perk_bonus: args.get(&XP_BONUS),
        window: fight.rules.xp_window,
    };

    let mut trace = Trace::default();
    let (to_next, to_target) = (
        xp::to_next_level(skill, &mut trace),
        xp::between(skill, target),
    );
    let last_paid = hunter.last_paid_level(fight.boss()).unwrap_or(u32::MAX);
    let gives_xp = args.get(&DROPS_XP) && fight.rules.skills_work();
    let reward = if gives_xp && skill <= last_paid {
        hunter.reward(fight.boss(), &mut trace)
    } else {
        Reward {
            weapon: 0.0,
            armor: 0.0,
        }
    };
    let outgrown = target - 1 > last_paid;
    let kills = if outgrown {
        f64::INFINITY
    } else {
        trace.step(
            Step::Kills,
            "ceil({} ÷ {})",
            &[to_target, reward.weapon],
            over(to_target, reward.weapon).ceil(),
        )
    };
    let window_binds = trace.has(Step::XpWindow);

    let (from, to) = (skill, target);
    let mut answer = if kills.is_finite() {
        Answer::explained(
            say!("xp-title", from = from, to = to, kills = Count(kills)),
            trace,
        )
    } else {
        Answer {
            tone: Tone::Bad,
            ..Answer::explained(say!("xp-never", from = from, to = to), trace)
        }
    };
    answer.add_figures([
        ("xp_to_next_level", to_next),
        ("xp_to_target", to_target),
        ("xp_per_kill", reward.weapon),
        ("armor_xp_per_kill", reward.armor),
        ("kills", kills),
    ]);
    answer.lines.push(say!(
        "xp-per-kill",
        boss = boss_name(setup, &fight),
        weapon = Amount(reward.weapon),
        armor = Amount(reward.armor)
    ));
    answer.lines.push(if target == skill + 1 {
        say!("xp-next", next = Amount(to_next))
    } else {
        say!(
            "xp-needed",
            total = Amount(to_target),
            next = Amount(to_next)
        )
    });
    let window = || Count(f64::from(args.get(&XP_WINDOW)));
    if !gives_xp {
        answer.warnings.push(warning!(NoXp, "warn-no_xp"));
    } else if outgrown {
        answer.warnings.push(warning!(
            XpWindow,
            "warn-xp_window-low",
            window = window(),
            last = last_paid + 1
        ));
    }
    if window_binds {
        answer.warnings.push(warning!(
            XpWindow,
            "warn-xp_window",
            window = window(),
            level = hunter.combat_level + args.get(&XP_WINDOW)
        ));
    }
    if target - 1 > SOFT_CAP_LEVEL {
        answer
            .warnings
            .push(warning!(XpSoftCap, "warn-xp_soft_cap"));
    }
    answer.assumed = assumed::boss(setup, &fight);
    answer
        .assumed
        .push(say!("assumed-combat-level", level = hunter.combat_level));
    answer
        .assumed
        .extend((!args.has(&DAMAGE_SHARE)).then(|| say!("assumed-solo")));
    Ok(answer)
}

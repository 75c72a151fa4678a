//! `/gear`: is my gear enough, and what next?

mod drops;
mod steps;

use self::steps::add_steps;
use crate::answer::{Answer, Figure, Problem, Row, Tone};
use crate::calc::elitemobs::analysis::verdict::Judgement;
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{Fight, USEFUL_EXTRA_LEVELS};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL, MODE};
use crate::games::elitemobs::options::player::{self, ARMOR_SKILL, WEAPON_SKILL};
use crate::games::elitemobs::{self, advice, assumed, charts, model, warnings, what_if};
use crate::i18n::Arg::{self, Amount, Percent, Seconds, Times};
use crate::i18n::say;
use crate::question::common_options::LOADOUT;
use crate::question::options::{Args, Opt};
use crate::question::{Layers, Question, Spec};

const SURVIVE_HITS: Opt<Option<u32>> = Opt::whole("survive_hits", 1, 1_000_000);
const KILL_TIME: Opt<Option<f64>> = Opt::duration("kill_time", 0.05, 86_400.0);

pub static GEAR: Spec = Spec {
    shown: &[
        &BOSS_LEVEL,
        &BOSS,
        &LOADOUT,
        &player::LEVEL,
        &ARMOR_SKILL,
        &player::ARMOR_LEVEL,
        &player::ARMOR_MATERIAL,
        &player::HELMET,
        &player::CHESTPLATE,
        &player::LEGGINGS,
        &player::BOOTS,
        &player::PROTECTION,
        &player::WEAPON,
        &WEAPON_SKILL,
        &player::WEAPON_LEVEL,
        &player::SHARPNESS,
        &player::CRIT_CHANCE,
        &SURVIVE_HITS,
        &KILL_TIME,
        &MODE,
        &player::GEAR_SCORE,
        &player::CRITICAL_STRIKES,
    ],
    groups: elitemobs::GROUPS,
    game: elitemobs::game,
    layers: Layers::Personal,
    is_blank: elitemobs::offers::has_no_level,
    form: elitemobs::offers::FORM,
    is_costly: |_| true,
    has_chart: true,
    example: "boss_level:30 boss:boss level:26 boots:iron survive_hits:4",
    ..Spec::new("gear", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let setup = &question.setup;
    if model::met_level(&setup.args).is_none() {
        return Err(model::or_set_up(Problem::missing(&player::LEVEL)));
    }
    let fight = model::fight(setup)?;
    let player = fight.player();
    let mut answer = against_its_level(&fight);
    if !model::yardstick::names_a_boss(&setup.args) {
        let (weapon, armor) = (player.attacker.skill, player.defender.skill);
        let skill = advice::skill_name(player);
        answer.title = say!("gear-title", skill = skill, weapon = weapon, armor = armor);
        answer.tone = Tone::Neutral;
        answer.details.append(&mut answer.lines);
    }
    let now = fight.judge(Budget::QUESTION, &mut Trace::off());
    add_steps(&mut answer, question, &fight, &now)?;
    add_damage_types(&mut answer, &fight);
    add_levels_needed(&mut answer, &setup.args, &fight, &now);

    answer.warnings = warnings::gear(setup, &fight);
    answer.warnings.extend(now.is_rough().then(warnings::imprecise));
    answer.assumed.extend(assumed::boss(setup, &fight));
    answer.assumed.extend(assumed::defence(setup, &fight));
    answer.assumed.extend(assumed::attack(setup, &fight));
    answer.caveats.extend(assumed::who(setup, &fight));
    answer.caveats.extend(assumed::matching_gear(&fight));
    answer.what_ifs = what_if::levels(
        setup,
        &fight,
        &[(&WEAPON_SKILL, player.attacker.skill), (&ARMOR_SKILL, player.defender.skill)],
    );
    answer.chart = question.wants_chart.then(|| charts::by_gear_level(&fight));
    Ok(answer)
}

/// The verdict: how the weapon and the armor stand against the boss's level.
fn against_its_level(fight: &Fight) -> Answer {
    let (duel, boss) = (fight.duel(), fight.boss());
    let (mut armor_trace, mut weapon_trace) = (Trace::default(), Trace::default());
    let gear = duel.gear(boss, duel.damage_type(), &mut armor_trace);
    let weapon_adjustment = duel.weapon_adjustment(boss, &mut weapon_trace);
    let (skill, weapon_level) = duel.wielded_levels();
    let (armor_mob, weapon_mob) = (duel.mob_level_faced(boss), boss.level_against(skill));
    let armor_short = |of: i32| (f64::from(of) - gear.score).max(0.0);
    let weapon_short = |of: i32| (f64::from(of) - f64::from(weapon_level)).max(0.0);

    let mut answer = match (armor_short(armor_mob) > 1e-9, weapon_short(weapon_mob) > 0.0) {
        (false, false) => {
            Answer { tone: Tone::Good, ..Answer::new(say!("gear-enough", mob = armor_mob)) }
        }
        (true, false) => Answer::new(say!("gear-armor-behind", mob = armor_mob)),
        (false, true) => Answer::new(say!("gear-weapon-behind", mob = weapon_mob)),
        (true, true) => Answer::new(say!("gear-behind", mob = armor_mob)),
    };
    if gear.adjustment != 1.0 || weapon_adjustment != 1.0 {
        answer.lines.push(say!(
            "gear-now",
            score = Amount(gear.score),
            taken = Times(gear.adjustment),
            weapon = weapon_level,
            dealt = Times(weapon_adjustment)
        ));
    }
    answer.traces = vec![
        (Some(say!("gear-armor-heading").into()), armor_trace),
        (Some(say!("gear-weapon-heading").into()), weapon_trace),
    ];
    answer.add_figures([
        ("gear_score", gear.score),
        ("gear_reduction", gear.reduction),
        ("gear_adjustment", gear.adjustment),
        ("weapon_adjustment", weapon_adjustment),
        ("gear_to_matched", armor_short(armor_mob)),
        ("gear_to_cap", armor_short(armor_mob + USEFUL_EXTRA_LEVELS)),
        ("weapon_to_matched", weapon_short(weapon_mob)),
        ("weapon_to_cap", weapon_short(weapon_mob + USEFUL_EXTRA_LEVELS)),
    ]);
    answer
}

/// Adds a row for each type of damage. The text names only those against which the armor does
/// better or worse.
fn add_damage_types(answer: &mut Answer, fight: &Fight) {
    let gear = |damage_type| fight.duel().gear(fight.boss(), damage_type, &mut Trace::off());
    let usual = gear(fight.duel().damage_type()).reduction;
    let mut others = Vec::new();
    for damage_type in DamageType::all() {
        let gear = gear(damage_type);
        let figures = [
            ("gear_score", gear.score),
            ("gear_reduction", gear.reduction),
            ("gear_adjustment", gear.adjustment),
        ];
        answer.rows.push(Row::new(vec![("damage_type", damage_type.key().to_owned())], figures));
        if gear.reduction != usual {
            others.push(say!(
                "saved-option",
                option = Arg::label(damage_type),
                value = Percent(gear.reduction)
            ));
        }
    }
    if !others.is_empty() {
        answer.lines.push(say!("gear-types", usual = Percent(usual), others = Arg::list(others)));
    }
}

fn add_levels_needed(answer: &mut Answer, args: &Args, fight: &Fight, now: &Judgement) {
    let verdict = |level: Option<u32>, is_met: bool| match level {
        Some(_) if is_met && fight.keeps_up_with_players() => say!("gear-already"),
        Some(level) => say!("gear-level", level = level),
        None if fight.keeps_up_with_players() => say!("gear-unreachable-scaled"),
        None => say!("gear-unreachable"),
    };
    if let Some(hits) = args.get(&SURVIVE_HITS) {
        let level = fight.level_to_survive(hits);
        let is_met = now.threats[0].survival.whole_hits() > f64::from(hits);
        answer.figures.push(("level_to_survive", Figure::or_never(level)));
        answer.lines.push(say!("gear-to-survive", hits = hits, verdict = verdict(level, is_met)));
    }
    if let Some(seconds) = args.get(&KILL_TIME) {
        let level = fight.level_to_kill(seconds);
        answer.figures.push(("level_to_kill", Figure::or_never(level)));
        let verdict = if level.is_none() && fight.swings_take_longer(seconds) {
            say!("gear-unreachable-swing")
        } else {
            verdict(level, now.kill.seconds <= seconds)
        };
        answer.lines.push(say!("gear-to-kill", time = Seconds(seconds), verdict = verdict));
    }
}

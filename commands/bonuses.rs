//! `/bonuses`: which three should I pick?

use crate::answer::action::Action;
use crate::answer::{Answer, Figure, Problem, Row, Tone, WarningCode, WhatIf};
use crate::calc::elitemobs::analysis::best_bonuses::{Choice, MIN_GAIN, Pick, Score, Worth};
use crate::calc::elitemobs::bonuses::{Bonus, Half, MAX_PER_SKILL, Uncounted};
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::steps::Step;
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::calc::trace::Trace;
use crate::games::elitemobs::loadouts::save_bonuses;
use crate::games::elitemobs::model::yardstick::{self, names_a_boss};
use crate::games::elitemobs::options::{behaviour, boss, player};
use crate::games::elitemobs::{
    self, about, assumed, bonus_words, boss_name, model, warnings, what_if,
};
use crate::i18n::{Arg, Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::Opt;
use crate::question::{Layers, Question, Setup, Spec};

keyed_enum!(Skill in "skill" { Weapon = "weapon", Armor = "armor" });

const SKILL: Opt<Skill> = Opt::choice("skill").or_key("weapon");

pub static BONUSES: Spec = Spec {
    shown: &[
        &SKILL,
        &player::WEAPON,
        &player::LEVEL,
        &boss::BOSS,
        &boss::BOSS_LEVEL,
        &LOADOUT,
        &player::CRIT_CHANCE,
        &behaviour::SITUATION,
        &boss::PLAYERS,
        &behaviour::OTHER_ELITES,
    ],
    groups: elitemobs::GROUPS,
    game: elitemobs::game,
    layers: Layers::Personal,
    is_blank: elitemobs::offers::has_no_level,
    form: elitemobs::offers::FORM,
    is_costly: |_| true,
    example: "weapon:axe level:60",
    needs_server: false,
    ..Spec::new("bonuses", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let setup = &question.setup;
    if model::met_level(&setup.args).is_none() {
        return Err(model::nobody_to_pick_for());
    }
    let half = match setup.args.get(&SKILL) {
        Skill::Weapon => Half::Attack,
        Skill::Armor => Half::Defence,
    };
    let fight = yardstick::fight(setup, half)?;
    let choice = Choice { fight: &fight, half, budget: Budget::QUESTION };
    let pick = choice.best();

    let useful = choice.useful(&pick);
    let mut answer = verdict(setup, choice, &pick, &useful);
    add_figures(&mut answer, choice, &pick);
    let (own, do_as_well) = against_their_own(choice, &pick, &useful).unzip();
    answer.lines.extend(own);
    let mut worths: Vec<&Worth> = pick.worths.iter().collect();
    let place = |worth: &&Worth| pick.bonuses.iter().position(|it| *it == worth.bonus);
    worths.sort_by_key(|worth| place(worth).unwrap_or(usize::MAX));
    for worth in worths {
        let is_picked = useful.contains(&worth.bonus);
        let is_shown = is_picked || useful.is_empty() && pick.worths.len() <= MAX_PER_SKILL;
        let lines = if is_shown { &mut answer.lines } else { &mut answer.details };
        lines.push(line(choice, &pick, worth, is_picked));
    }
    if (1..MAX_PER_SKILL).contains(&useful.len()) {
        answer.lines.push(say!("pick-free", count = MAX_PER_SKILL - useful.len()));
    }
    answer.lines.extend(next_unlock(choice));
    add_steps_and_notes(&mut answer, setup, choice, &pick);
    if pick.worths.is_empty() {
        answer.warnings.retain(|warning| warning.code == WarningCode::BorrowedSkill);
        answer.assumed = assumed::sources(setup);
    }
    if names_a_boss(&setup.args) {
        answer.caveats = assumed::who(setup, &fight);
    } else {
        yardstick::quieten(&mut answer.warnings);
    }
    answer.what_ifs = what_ifs(choice);
    if do_as_well != Some(true) || setup.args.is_typed(&player::BONUSES) {
        answer.actions.extend(save(question, choice, &useful));
    }
    Ok(answer)
}

fn names(bonuses: &[&'static Bonus]) -> Arg {
    Arg::list(bonuses.iter().copied().map(Arg::label))
}

fn shown(choice: Choice, score: Score) -> Arg {
    match choice.half {
        Half::Attack => about(score.figure),
        Half::Defence => Arg::Amount(warnings::tenths(score.figure)),
    }
}

fn verdict(setup: &Setup, choice: Choice, pick: &Pick, useful: &[&'static Bonus]) -> Answer {
    let skill = choice.family().map_or(say!("armor").into(), Arg::label);
    if pick.bonuses.is_empty() && pick.worths.is_empty() {
        return Answer::new(if choice.fight.rules.skills_work() {
            say!("pick-none", skill = skill)
        } else {
            say!("pick-skills-off")
        });
    }
    let mut answer = Answer::new(if useful.is_empty() {
        say!("pick-nothing-helps", skill = skill)
    } else {
        say!("pick-title", skill = skill, names = names(useful))
    });
    if elitemobs::is_made_up(&setup.args) {
        answer.lines.push(say!("typical-player"));
    } else if !useful.is_empty() {
        answer.tone = Tone::Good;
    }
    let boss = if names_a_boss(&setup.args) {
        boss_name(setup, choice.fight)
    } else {
        say!("pick-usual-boss", level = choice.fight.boss().level)
    };
    let (with, without) = (shown(choice, pick.with), shown(choice, pick.without));
    let is_news = !useful.is_empty() || pick.without.figure.is_infinite();
    let lines = if is_news { &mut answer.lines } else { &mut answer.details };
    lines.push(match choice.half {
        Half::Attack if pick.with.figure.is_infinite() => say!("hits-never", boss = boss),
        Half::Attack => say!("pick-time", boss = boss, with = with, without = without),
        Half::Defence if pick.without.figure.is_infinite() => say!("blow-harmless", boss = boss),
        Half::Defence if pick.with.figure.is_infinite() => say!("blow-outhealed", boss = boss),
        Half::Defence => say!("pick-hits", boss = boss, with = with, without = without),
    });
    answer
}

fn add_figures(answer: &mut Answer, choice: Choice, pick: &Pick) {
    let [with, without] = match choice.half {
        Half::Attack => ["seconds", "seconds_without"],
        Half::Defence => ["hits_to_die", "hits_to_die_without"],
    };
    answer.add_figures([(with, pick.with.figure), (without, pick.without.figure)]);
    answer.add_figures([("standard_error", pick.with.error)]);
    let keys = pick.bonuses.iter().map(|bonus| bonus.key());
    answer.facts.push(("picks", keys.collect()));
    for worth in &pick.worths {
        let names = vec![("name", worth.bonus.key().to_owned())];
        let mut row = Row::new(names, [(with, worth.alone.figure)]);
        row.figures.extend([
            ("gain", Figure::or_never(worth.alone.gain_over(&pick.without))),
            ("picked", Figure::Flag(pick.bonuses.contains(&worth.bonus))),
        ]);
        answer.rows.push(row);
    }
}

/// How the bonuses that the player has now compare with the best, and whether they do as well.
fn against_their_own(choice: Choice, pick: &Pick, useful: &[&Bonus]) -> Option<(Phrase, bool)> {
    let mut own = choice.fight.player().bonuses.clone();
    own.retain(|bonus| bonus.family == choice.family());
    if own.is_empty() || useful.is_empty() {
        return None;
    }
    let score = choice.score(&own, Budget::QUESTION);
    let do_as_well = pick.with.gain_over(&score).is_some_and(|gain| gain < MIN_GAIN);
    let line = if !do_as_well {
        say!("pick-yours", names = names(&own), figure = shown(choice, score))
    } else if useful.iter().all(|bonus| own.contains(bonus)) {
        say!("pick-yours-already")
    } else {
        say!("pick-yours-as-good", names = names(&own))
    };
    Some((line, do_as_well))
}

fn line(choice: Choice, pick: &Pick, worth: &Worth, is_picked: bool) -> Phrase {
    let (bonus, name) = (worth.bonus, Arg::label(worth.bonus));
    let does = bonus_words::describe_in(
        choice.fight.rules.ruleset,
        bonus,
        bonus.skill(&choice.fight.duel()),
    );
    let gain = worth.alone.gain_over(&pick.without);
    let worth = match (worth.uncounted, gain) {
        (None, Some(gain)) if is_picked && gain < MIN_GAIN => {
            return say!("pick-line-together", name = name, does = does);
        }
        (Some(Uncounted::Idle(_)), _) => return say!("pick-line-idle", name = name, does = does),
        (Some(reason), _) => {
            let reason = warnings::why_uncounted(reason, Some(choice.half));
            return say!("pick-line-uncounted", name = name, does = does, reason = reason);
        }
        (None, Some(gain)) if gain.abs() < MIN_GAIN => {
            return say!("pick-line-nothing", name = name, does = does);
        }
        (None, Some(gain)) => Arg::Gain((gain * 100.0).round() / 100.0),
        (None, None) if pick.without.figure.is_infinite() => {
            return say!("pick-line-idle", name = name, does = does);
        }
        (None, None) => shown(choice, worth.alone),
    };
    say!("pick-line", name = name, worth = worth, does = does)
}

fn next_unlock(choice: Choice) -> Option<Phrase> {
    let duel = choice.fight.duel();
    let is_locked = |bonus: &&Bonus| bonus.unusable(&duel) == Some(Uncounted::Locked);
    let level = choice.bonuses().filter(is_locked).map(|it| it.unlock).min()?;
    let next: Vec<_> = choice.bonuses().filter(|it| it.unlock == level).collect();
    Some(say!("pick-next", level = level, names = names(&next)))
}

fn add_steps_and_notes(answer: &mut Answer, setup: &Setup, choice: Choice, pick: &Pick) {
    let fight = choice.fight_with(&pick.bonuses);
    let (mut trace, tried) = (Trace::default(), pick.sets_tried as f64);
    trace.step(Step::SetsTried, "{}", &[tried], tried);
    answer.assumed = assumed::sources(setup);
    answer.assumed.extend(assumed::version(setup, &choice.with_every_bonus()));
    if choice.half == Half::Attack {
        let kill = fight.kill(&mut trace);
        answer.traces.push((None, trace));
        elitemobs::whole_fight::explain(answer, &kill);
        answer.details.extend(elitemobs::whole_fight::bleeds(&kill, &kill.luck()));
        answer.warnings = warnings::damage_rate(setup, &fight, &kill);
        answer.assumed.extend(assumed::attack(setup, &fight));
        answer.assumed.push(say!("assumed-alone-attack"));
    } else {
        let (phase, incoming) = fight.hardest_phase(fight.player());
        let (boss, hits) = (&fight.encounter.phases()[phase].boss, pick.with.figure);
        fight.duel().incoming_hit(boss, &mut trace);
        trace.step(Step::Survived, "{}", &[hits], hits);
        answer.traces.push((None, trace));
        answer.warnings = warnings::hit_taken(setup, &fight, &incoming);
        if pick.with.is_rough {
            answer.warnings.push(warnings::imprecise());
        }
        answer.assumed.extend(assumed::defence(setup, &fight));
        answer.assumed.push(say!("assumed-alone-defence"));
    }
    answer.assumed.extend(assumed::behaviour(setup, &fight, &[choice.half]));
    answer.reads = elitemobs::reads(&choice.with_every_bonus(), choice.half);
}

fn what_ifs(choice: Choice) -> Vec<WhatIf> {
    let switch = |label, skill: Skill| WhatIf::Button {
        label,
        changes: Some(vec![(&SKILL, skill.key().to_owned())]),
    };
    match choice.half {
        Half::Attack => {
            vec![switch(say!("button-armor-bonuses"), Skill::Armor), what_if::weapons(choice.fight)]
        }
        Half::Defence => vec![switch(say!("button-weapon-bonuses"), Skill::Weapon)],
    }
}

/// The button that saves the picks. Slots that they leave free keep the player's own bonuses, if
/// those do nothing in this half of the fight and so cannot get in the way.
fn save(question: &Question, choice: Choice, useful: &[&'static Bonus]) -> Option<Action> {
    if useful.is_empty() {
        return None;
    }
    let duel = choice.fight.duel();
    let harmless = duel.bonuses.iter().filter(|bonus| {
        bonus.family == choice.family() && bonus.uncounted(&duel, choice.half).is_some()
    });
    let picks: Vec<_> = useful.iter().chain(harmless).copied().take(MAX_PER_SKILL).collect();
    save_bonuses(question, &picks)
}

//! `/compare`: which loadout is better, in any game that has loadouts?

mod characters;
mod notes;

use self::characters::Supposed;
use self::notes::{add_assumptions, add_supposed, add_warnings, warnings_of};
use crate::answer::action::WHOEVER_TAPS;
use crate::answer::{Answer, Figure, Problem, Row, Table, WhatIf};
use crate::games::elitemobs::options::boss::{
    BOSS, BOSS_LEVEL, DAMAGE_MULTIPLIER, HEALTH_MULTIPLIER, MODE, PLAYERS,
};
use crate::games::elitemobs::options::player::CLASS;
use crate::games::elitemobs::{EliteMobs, model};
use crate::games::{GAMES, KIND};
use crate::i18n::{Arg, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::{AnyOpt, Kind, Opt, Saved, Text};
use crate::question::{
    Comparison, Contender, FoundLoadout, Game, Question, Setup, Slot, Spec, default_loadout,
};

const fn slot(name: &'static str) -> Opt<Text> {
    Opt::saved(name, Saved::Contender)
}

const SLOTS: [&Opt<Text>; 4] = [&slot("a"), &slot("b"), &slot("c"), &slot("d")];

pub static COMPARE: Spec = Spec {
    shown: &[
        SLOTS[0],
        SLOTS[1],
        SLOTS[2],
        SLOTS[3],
        &BOSS_LEVEL,
        &BOSS,
        &HEALTH_MULTIPLIER,
        &DAMAGE_MULTIPLIER,
        &MODE,
        &PLAYERS,
        &KIND,
    ],
    groups: &[&[&LOADOUT]],
    games: Some(&GAMES),
    required: &[SLOTS[0], SLOTS[1]],
    is_costly: |_| true,
    has_chart: true,
    example: "a:\"weapon_skill:33 weapon_level:30 sharpness:2\" b:\"weapon:trident level:28 sharpness:5\" boss_level:35 boss:boss",
    needs_server: false,
    ..Spec::new("compare", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let game = question.game();
    let mut base = question.loadout_of(&question.setup);
    let mut found = contenders(question, game, base);
    // With no level anywhere, "axe or sword?" can only be about the asker's own character.
    if base.is_none() && found.as_ref().is_err_and(|it| it.option == Some(BOSS_LEVEL.name)) {
        base = default_loadout(&question.guild_data, question.caller.user, game.key());
        found = contenders(question, game, base);
    }
    let (contenders, supposed) = found?;
    let comparison = Comparison { question, contenders };
    let mut answer = verdict(&comparison);
    add_rows(&mut answer, &comparison);
    add_warnings(&mut answer, &comparison);
    add_assumptions(&mut answer, &comparison);
    game.add_turning_points(&comparison, &mut answer)?;
    add_supposed(&mut answer, &comparison, supposed);
    answer.what_ifs.extend(offer_own_loadout(&comparison, game));
    if let Some(own) = base.filter(|_| question.setup.loadout.is_none()) {
        keep_in_buttons(&mut answer, own);
    }
    Ok(answer)
}

/// Puts the loadout in the buttons. They add `boss_level`, and `/compare` loads the default loadout
/// only when no level is given.
fn keep_in_buttons(answer: &mut Answer, loadout: FoundLoadout) {
    for what_if in &mut answer.what_ifs {
        if let WhatIf::Button { changes: Some(changes), .. } = what_if {
            changes.push((&LOADOUT, loadout.name.to_owned()));
        }
    }
}

fn given_slots(question: &Question) -> impl Iterator<Item = &'static Opt<Text>> {
    SLOTS.into_iter().filter(|opt| question.args().has(opt.any()))
}

/// A slot that names no loadout builds on `base`, or else on the first slot's.
fn contenders(
    question: &Question,
    game: &dyn Game,
    base: Option<FoundLoadout>,
) -> Result<(Vec<Contender>, Supposed), Problem> {
    let is_elitemobs = game.key() == EliteMobs.key();
    let mut slots: Vec<Slot> = Vec::new();
    for opt in given_slots(question) {
        let of_the_first = || question.loadout_of(&slots.first()?.setup);
        let (text, inherited) = (question.args().require_text(opt)?, base.or_else(of_the_first));
        let read = |text: &str| question.slot(opt, text, inherited).map_err(|it| it.within(opt));
        let mut slot = read(text)?;
        if is_elitemobs {
            if let Some(family) = characters::weapon_for_class(&slot, text) {
                slot = read(&characters::holding(text, family))?;
            }
            // Checked here, so that a refusal names this slot and quotes no supposed skill.
            model::player(&slot.setup.args, 1).map_err(|problem| problem.within(opt))?;
        }
        slots.push(slot);
    }
    let named = |(opt, slot): (&Opt<Text>, &Slot)| name(question, opt, slot, &slots);
    let names: Vec<Arg> = given_slots(question).zip(&slots).map(named).collect();
    let supposed =
        if is_elitemobs { characters::suppose(&mut slots, &names)? } else { Supposed::default() };

    let setups: Vec<&Setup> = slots.iter().map(|slot| &slot.setup).collect();
    let mut contenders = Vec::new();
    for ((opt, slot), name) in given_slots(question).zip(&slots).zip(names) {
        let standing = game.standing(&slot.setup, &setups).map_err(|problem| {
            // A problem with the boss or the rules is not blamed on this slot.
            let is_own = game.loadout_options().iter().any(|opt| Some(opt.name) == problem.option);
            if is_own { problem.within(opt) } else { problem }
        })?;
        contenders.push(Contender { name, slot: slot.clone(), standing });
    }
    Ok((contenders, supposed))
}

fn letter(opt: &AnyOpt) -> Arg {
    Arg::Plain(opt.name.to_uppercase().into())
}

/// Names a slot by what sets it apart: its loadout and whose it is, then the options that others lack.
fn name(question: &Question, opt: &AnyOpt, slot: &Slot, all: &[Slot]) -> Arg {
    let mut parts: Vec<Arg> = Vec::new();
    let mut alike: Vec<&Slot> = all.iter().filter(|it| !std::ptr::eq(*it, slot)).collect();
    let loadout = |slot: &Slot| (slot.setup.owner, slot.setup.loadout.clone());
    if let Some(found) = question.loadout_of(&slot.setup).filter(|_| !slot.inherits) {
        let name = Arg::typed(found.name);
        parts.push(if found.owner == question.caller.user {
            name
        } else {
            let owner = Arg::typed(&question.guild_data.members[&found.owner].name);
            say!("compare-owned", name = name, owner = owner).into()
        });
        alike.retain(|other| loadout(other) == loadout(slot));
    }
    let mut own: Vec<_> = slot.own.iter().filter(|it| it.0.name != LOADOUT.name).collect();
    own.sort_by_key(|(opt, ..)| (opt.name != CLASS.name, !matches!(opt.kind, Kind::Choice(_))));
    for (own, value, _) in own {
        let others = alike.len();
        alike.retain(|other| {
            other.setup.args.value(own).cloned().or(own.default()).as_ref() == Some(value)
        });
        if alike.len() < others {
            let value = own.kind.show(value);
            parts.push(match own.kind {
                Kind::Choice(_) | Kind::List(Kind::Choice(_)) => value,
                _ => say!("saved-option", option = Arg::Name(own.name), value = value).into(),
            });
        }
    }
    if parts.is_empty() {
        return letter(opt);
    }
    say!("compare-name", letter = letter(opt), what = Arg::List(parts)).into()
}

/// The title gives the first score in which the best two differ.
fn verdict(comparison: &Comparison) -> Answer {
    let ranked = comparison.ranked();
    let (winner, second) = (ranked[0], ranked[1]);
    let (name, other) = (winner.name.clone(), second.name.clone());
    let Some((best, next)) = winner.standing.first_difference(&second.standing) else {
        let score = &winner.standing.scores[0];
        return Answer::new(match score.value {
            Some(_) => {
                say!("compare-tie", first = name, second = other, score = score.shown.clone())
            }
            None => say!("compare-nobody"),
        });
    };
    let mut answer = Answer::new(match next.value {
        Some(_) => say!(
            "compare-winner",
            winner = name,
            score = best.shown.clone(),
            other = next.shown.clone()
        ),
        None => say!("compare-only", winner = name, score = best.shown.clone()),
    });
    if let Some((ratio, factor)) = best.deciding_factor(next) {
        let factor = factor.clone();
        answer.lines.push(if ratio.is_finite() {
            say!("compare-decider", factor = factor, times = Arg::Times(ratio), other = other)
        } else {
            say!("compare-decider-alone", factor = factor)
        });
    }
    answer
}

fn add_rows(answer: &mut Answer, comparison: &Comparison) {
    let headings =
        comparison.contenders[0].standing.columns.iter().map(|(heading, _)| heading.clone());
    let mut table = Table::new([say!("column-slot")].into_iter().chain(headings));
    for (opt, contender) in given_slots(comparison.question).zip(&comparison.contenders) {
        let Contender { name, slot, standing } = contender;
        let cells = standing.columns.iter().map(|(_, cell)| cell.clone());
        table.rows.push([name.clone()].into_iter().chain(cells).collect());
        let loadout = slot.setup.loadout.as_deref().filter(|_| !slot.inherits);
        let mut figures = standing.figures.clone();
        figures.push(("rank", Figure::Number(comparison.rank(contender) as f64)));
        answer.rows.push(Row {
            names: vec![
                ("option", opt.name.to_owned()),
                ("name", loadout.unwrap_or(opt.name).to_owned()),
            ],
            figures,
            warnings: warnings_of(contender),
        });
        answer.traces.push((Some(name.clone()), standing.trace.clone()));
    }
    answer.tables.push(table);
}

/// A button that brings in the asker's default loadout, unless it is there already. When no slot has
/// a loadout they all build on it, and otherwise it takes the first free slot.
fn offer_own_loadout(comparison: &Comparison, game: &dyn Game) -> Option<WhatIf> {
    let question = comparison.question;
    let own = default_loadout(&question.guild_data, question.caller.user, game.key())?;
    let tapper = |opt: &'static AnyOpt| Some(vec![(opt, WHOEVER_TAPS.to_owned())]);
    let is_bare = |contender: &Contender| contender.slot.setup.loadout.is_none();
    if comparison.contenders.iter().all(is_bare) {
        return Some(WhatIf::Button {
            label: say!("compare-with-mine"),
            changes: tapper(&LOADOUT),
        });
    }
    let is_own = |Contender { slot, .. }: &Contender| {
        slot.setup.owner == Some(own.owner)
            && slot.setup.loadout.as_deref() == Some(own.name)
            && !slot.inherits
    };
    if comparison.contenders.iter().any(is_own) {
        return None;
    }
    let free = SLOTS.into_iter().find(|opt| !question.args().has(opt.any()))?;
    Some(WhatIf::Button { label: say!("compare-add-mine"), changes: tapper(free) })
}

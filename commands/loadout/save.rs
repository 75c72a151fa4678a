//! `/loadout save`: the typed options over the saved ones, and what that changed.

use super::sheet::{Sheet, setup_of};
use crate::answer::action::{Action, Call};
use crate::answer::{Answer, Problem, Tone, Warning};
use crate::games::elitemobs::loadouts::{saved_bonuses, weapons};
use crate::games::elitemobs::options::player as options;
use crate::games::elitemobs::{EliteMobs, model};
use crate::games::{GAMES, KIND};
use crate::i18n::{Arg, Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::common_options::{DEFAULT, LOADOUT_NAME, UNSET};
use crate::question::options::{AnyOpt, Args, Layer, Value, Values};
use crate::question::saving;
use crate::question::{
    Access, Caller, Game, Layers, Question, Setup, Spec, find_loadout, loadout_name_from,
};
use crate::store::{GuildData, Loadout, MAX_LOADOUTS, MAX_LOADOUTS_EACH, Member, named};

/// More changes than this share one line.
const MOST_CHANGE_LINES: usize = 2;

pub static SAVE: Spec = Spec {
    shown: &[
        &LOADOUT_NAME,
        &DEFAULT,
        &options::LEVEL,
        &options::WEAPON,
        &options::WEAPON_SKILL,
        &options::WEAPON_LEVEL,
        &options::SHARPNESS,
        &options::CRIT_CHANCE,
        &options::BONUSES,
        &options::CLASS,
        &options::ARMOR_SKILL,
        &options::COMBAT_LEVEL,
        &options::GEAR_SCORE,
        &options::ARMOR_LEVEL,
        &options::ARMOR_MATERIAL,
        &options::HELMET,
        &options::CHESTPLATE,
        &options::LEGGINGS,
        &options::BOOTS,
        &options::PROTECTION,
        &options::ATTACK,
        &UNSET,
        &KIND,
    ],
    groups: &[&[&LOADOUT]],
    games: Some(&GAMES),
    required: &[&LOADOUT_NAME],
    access: Access::SavesOwn,
    layers: Layers::None,
    example: "name:main default:true level:28 weapon:axe sharpness:3",
    ..Spec::new("loadout save", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let (args, game) = (question.args(), question.game());
    if let Some((opt, ..)) = args.iter().find(|(opt, ..)| question.is_of_another_game(opt)) {
        return Err(Problem::input(
            opt,
            say!("bad-option-game", option = Arg::Flag(opt.name), game = game.label()),
        ));
    }
    let name = args.require_text(&LOADOUT_NAME)?;
    let (mut answer, outcome) = save_as(question, game, name, args.clone())?;
    let values = answer.saved.clone().unwrap_or_default();
    if outcome.is_new {
        let mut shown = values.clone();
        shown.retain(|name, _| !is_worked_out(name, args));
        let options = saving::summary(&shown, game.loadout_options());
        answer.lines.insert(0, say!("loadout-holds", options = options));
    }
    if !outcome.is_default {
        let (option, default) = (Arg::Flag(LOADOUT.name), Arg::Flag(DEFAULT.name));
        answer.lines.push(say!("loadout-usage", option = option, default = default));
    } else if outcome.is_new || args.has(&DEFAULT) {
        answer.lines.push(say!("loadout-is-default"));
    }
    if game.key() == EliteMobs.key() {
        let sheet = Sheet { name, values: &values, is_default: outcome.is_default };
        if outcome.is_new {
            sheet.offer_bonuses(question, &mut answer);
        }
        for (label, call) in sheet.level_ups(question) {
            answer.actions.push(Action::for_asker(label, call));
        }
    }
    let show = Call::to("loadout show").with(&LOADOUT_NAME, name);
    answer.actions.push(Action::for_asker(say!("loadout-open"), show));
    Ok(answer)
}

/// Whether a saved value is only the second weapon skill that the combat level implies, which the
/// player never gave and does not need to see.
fn is_worked_out(name: &str, typed: &Args) -> bool {
    name == options::SECOND_SKILL.name && !typed.has(&options::SECOND_SKILL)
}

pub struct Outcome {
    pub is_new: bool,
    pub is_default: bool,
}

/// `args` holds the typed options of `game`'s loadouts, and any of `default`, `unset` and `loadout`.
/// The answer's lines say what changed.
pub fn save_as(
    question: &Question,
    game: &'static dyn Game,
    name: &str,
    mut args: Args,
) -> Result<(Answer, Outcome), Problem> {
    let (caller, name) = (&question.caller, loadout_name_from(&LOADOUT_NAME, name)?);
    let picks_bonuses = game.key() == EliteMobs.key() && model::wants_best_bonuses(&args);
    if picks_bonuses {
        name_the_best_bonuses(question, &name, &mut args)?;
    }
    let (before, is_default, mut answer) = question.store.update(caller.scope, |guild_data| {
        let (name, before) = place_for(guild_data, caller, game, name)?;
        let mut base =
            copied(guild_data, caller, game, &args)?.or_else(|| before.clone()).unwrap_or_default();
        let title = say!("loadout-saved-in", name = Arg::typed(&name), game = game.label());
        let mut answer = Answer::new(title);
        let (after, warnings) = settled(game, &mut args, &base)?;
        answer.warnings = warnings;
        // Of what was saved before, only what remains can be misread.
        base.retain(|name, _| after.contains_key(name));
        answer.warnings.extend(game.notes(&args, &base));
        answer.saved = Some(after.clone());

        let member = guild_data.members.entry(caller.user).or_default();
        member.name.clone_from(&caller.name);
        member
            .loadouts
            .insert(name.clone(), Loadout { game: game.key().to_owned(), options: after });
        set_default(member, game, &name, args.given(&DEFAULT));
        Ok((before, member.is_default(&name), answer))
    })?;
    // Weighing a change takes whole fights, so it waits until the file is unlocked.
    if let (Some(before), Some(after)) = (&before, &answer.saved) {
        answer.lines = changes(question, game, args, before, after);
    }
    if picks_bonuses {
        let has_any = answer.saved.as_ref().is_some_and(|it| !saved_bonuses(it).is_empty());
        answer.lines.push(say!(if has_any {
            "loadout-pick-in-game"
        } else {
            "loadout-no-bonus-yet"
        }));
    }
    answer.tone = Tone::Good;
    let is_new = before.is_none();
    Ok((answer, Outcome { is_new, is_default }))
}

/// The saved loadout of this name, as it is spelt and with what it holds, or else the new name if
/// there is room for it.
fn place_for(
    guild_data: &GuildData,
    caller: &Caller,
    game: &'static dyn Game,
    name: String,
) -> Result<(String, Option<Values>), Problem> {
    let own = guild_data.members.get(&caller.user).map(|member| &member.loadouts);
    let in_all: usize = guild_data.members.values().map(|member| member.loadouts.len()).sum();
    let refusal = match own.and_then(|own| named(own, &name)) {
        Some((name, saved)) if saved.game == game.key() => {
            return Ok((name.clone(), Some(saved.options.clone())));
        }
        Some((name, _)) => say!("bad-name-taken", name = Arg::typed(name), game = game.label()),
        None if own.is_some_and(|own| own.len() >= MAX_LOADOUTS_EACH) => {
            say!("bad-loadout-limit", most = MAX_LOADOUTS_EACH)
        }
        None if in_all >= MAX_LOADOUTS => say!("bad-server-loadout-limit", most = MAX_LOADOUTS),
        None => return Ok((name, None)),
    };
    Err(Problem::input(&LOADOUT_NAME, refusal))
}

fn copied(
    guild_data: &GuildData,
    caller: &Caller,
    game: &'static dyn Game,
    args: &Args,
) -> Result<Option<Values>, Problem> {
    let Some(text) = args.text(&LOADOUT) else {
        return Ok(None);
    };
    let found = find_loadout(guild_data, caller, text, &LOADOUT)?;
    if found.loadout.game != game.key() {
        return Err(Problem::input(
            &LOADOUT,
            say!("bad-loadout-game", name = Arg::typed(found.name), game = game.label()),
        ));
    }
    Ok(Some(found.loadout.options.clone()))
}

/// Replaces `best` in `args` with the names that it stands for, so that a loadout holds only what
/// its player can pick in the game. The bonuses of its other weapons stay.
fn name_the_best_bonuses(question: &Question, name: &str, args: &mut Args) -> Result<(), Problem> {
    let (guild_data, caller) = (&question.guild_data, &question.caller);
    let (_, before) = place_for(guild_data, caller, &EliteMobs, name.to_owned())?;
    let base = copied(guild_data, caller, &EliteMobs, args)?.or(before).unwrap_or_default();
    let (after, _) = settled(&EliteMobs, &mut args.clone(), &base)?;
    let picked = model::with_bonuses_picked(&setup_of(question, &after)?)?;
    let mut bonuses = model::named_bonuses(&picked.args)?;
    model::add_for_other_skills(&mut bonuses, saved_bonuses(&base));
    model::set_bonuses(args, &bonuses);
    Ok(())
}

/// The loadout that saving `args` over `base` makes, once the game has checked it.
fn settled(
    game: &dyn Game,
    args: &mut Args,
    base: &Values,
) -> Result<(Values, Vec<Warning>), Problem> {
    let switched = game.switched(args, base, true);
    let mut after = merged(game, args, switched.as_ref().unwrap_or(base))?;
    let warnings = game.settle(args, base, &mut after)?;
    Ok((after, warnings))
}

fn merged(game: &dyn Game, args: &Args, saved: &Values) -> Result<Values, Problem> {
    let options = game.loadout_options();
    let mut kept = saving::without_unset(args, options, saved)?;

    let displaced = game.displaced(args, saved);
    kept.retain(|name, _| displaced.iter().all(|gone| gone.name != name));
    kept.extend(args.values_of(options.iter().copied()));
    Ok(kept)
}

fn set_default(member: &mut Member, game: &dyn Game, name: &str, wanted: Option<bool>) {
    match wanted {
        Some(true) => drop(member.defaults.insert(game.key().to_owned(), name.to_owned())),
        Some(false) => member.defaults.retain(|_, default| default != name),
        None => {}
    }
}

/// A line for each option that changed, and what they are worth together.
fn changes(
    question: &Question,
    game: &'static dyn Game,
    mut typed: Args,
    before: &Values,
    after: &Values,
) -> Vec<Phrase> {
    let setup_of = |values: &Values| {
        let mut setup = Setup::default();
        let declared = |name: &str| game.options().find(|opt| opt.name == name);
        setup.args.add_stored(&question.guild_data.settings, Layer::Settings, declared).ok()?;
        setup.add_loadout_values(game, values).ok()?;
        Some(setup)
    };
    let gain = |from: &Values, to: &Values| game.gain(&setup_of(from)?, &setup_of(to)?);
    // A value is not reported as lost if a new one replaced it, or it was put away with a weapon.
    let switched = game.switched(&mut typed, before, true);
    let in_hand = switched.as_ref().unwrap_or(before);
    let displaced = game.displaced(&typed, in_hand);
    let is_lost = |opt: &AnyOpt| {
        in_hand.contains_key(opt.name) && displaced.iter().all(|gone| gone.name != opt.name)
    };
    let mut lines = Vec::new();
    let mut removed = Vec::new();
    for opt in game.loadout_options().iter().filter(|opt| !is_worked_out(opt.name, &typed)) {
        // A weapon that is taken up is compared with itself as it was left.
        let is_weapon = opt.name == options::WEAPON.name;
        let old = if is_weapon { before } else { in_hand };
        match (old.get(opt.name), after.get(opt.name)) {
            (old, Some(new)) if old != Some(new) => lines.push(change(opt, old, new)),
            (_, None) if is_lost(opt) => removed.push(Arg::Name(opt.name)),
            _ => {}
        }
    }
    let count = lines.len();
    if count > MOST_CHANGE_LINES {
        lines = vec![say!("loadout-changes", changes = Arg::list(lines))];
    }
    // Each change is not weighed alone, since one may stand in for another that was removed.
    match (gain(before, after), &mut lines[..]) {
        (Some(gain), [only]) if count == 1 => {
            *only = say!("loadout-change-worth", change = only.clone(), gain = gain)
        }
        (Some(gain), _) => lines.push(say!("loadout-changes-worth", gain = gain)),
        (None, []) if removed.is_empty() => lines.push(say!("loadout-unchanged")),
        (None, _) => {}
    }
    if !removed.is_empty() {
        lines.push(say!("loadout-removed", options = Arg::List(removed)));
    }
    if weapons::kept(in_hand).len() > weapons::kept(before).len() {
        lines.push(say!("loadout-weapon-kept"));
    }
    lines
}

fn change(opt: &AnyOpt, old: Option<&Value>, new: &Value) -> Phrase {
    let (option, new) = (Arg::Name(opt.name), opt.kind.show(new));
    // Two lists side by side are hard to read, so a list is shown only as it is now.
    match old.filter(|old| !matches!(old, Value::List(_))) {
        Some(old) => say!("loadout-change", option = option, old = opt.kind.show(old), new = new),
        None => say!("loadout-set", option = option, new = new),
    }
}

//! `/loadout edit`: a choice of weapons, then a form. A form comes back as this command's options,
//! which is also how a terminal fills one in.

use super::forms::{ARMOR_BONUSES, Current, PAGE, Page, SKILL_OF, WEAPON_BONUSES};
use super::menus::Menus;
use super::save::save_as;
use super::sheet::Sheet;
use super::submitted::changes;
use crate::answer::action::{Action, Call, Form};
use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::player::{self, WEAPON, family_skill};
use crate::games::elitemobs::{self, EliteMobs};
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::common_options::{DEFAULT, LOADOUT_NAME, UNSET};
use crate::question::options::{AnyOpt, Layer, Opt, Value, Values};
use crate::question::{
    Access, Caller, Game, Layers, Question, Spec, default_loadout, find_loadout, loadout_name_from,
};

/// Set on the way from Join, which a member with no loadout cannot use yet.
const JOINING: Opt<bool> = Opt::flag("joining", false);

/// What a form can give, beside a loadout's own options.
const FORM_ONLY: &[&AnyOpt] = &[&WEAPON_BONUSES, &ARMOR_BONUSES, &DEFAULT, &UNSET];

pub static EDIT: Spec = Spec {
    shown: &[&LOADOUT_NAME, &WEAPON, &PAGE, &player::CLASS],
    groups: &[player::GROUP, FORM_ONLY, &[&JOINING, &SKILL_OF]],
    access: Access::SavesOwn,
    layers: Layers::None,
    game: elitemobs::game,
    is_private: true,
    ..Spec::new("loadout edit", run)
};

/// The caller's loadout that is being edited.
struct Edited {
    name: String,
    /// `None` for a new one.
    values: Option<Values>,
    /// Whether it will be the caller's default once it is saved.
    is_default: bool,
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let edited = edited(question)?;
    let mut values = player::GROUP.iter().chain(FORM_ONLY);
    let has_values = values.any(|opt| opt.name != WEAPON.name && args.has(opt));
    if !has_values && !args.has(&WEAPON) && !args.has(&PAGE) {
        return Ok(weapon_buttons(question, &edited));
    }
    let current = Current::new(question, edited.values.as_ref())?;
    let (name, page) = (&edited.name, args.get(&PAGE));
    let has_menus = page.has_menus() && !question.caller.in_terminal;
    if !has_values && !has_menus {
        return Ok(form(question, &edited, &current));
    }
    let mut answer = Answer::new(page_title(page, &edited));
    if has_values {
        let mut args = changes(args, &current)?;
        args.set(&DEFAULT, Value::Flag(edited.is_default), Layer::Typed);
        answer = save_as(question, &EliteMobs, name, args)?.0;
    }
    let values = answer.saved.clone().or(edited.values);
    if has_menus {
        let current = &Current::new(question, values.as_ref())?;
        Menus { name, page, current }.add_to(&mut answer);
        return Ok(answer);
    }
    let sheet = Sheet { name, values: &values.unwrap_or_default(), is_default: edited.is_default };
    if args.get(&JOINING) {
        answer.lines.insert(0, say!("join-again"));
    }
    sheet.describe(question, &mut answer);
    sheet.offer_edits(question, &mut answer);
    Ok(answer)
}

fn edited(question: &Question) -> Result<Edited, Problem> {
    let (args, guild_data) = (question.args(), &question.guild_data);
    let default = default_loadout(guild_data, question.caller.user, EliteMobs.key());
    let typed = args.text(&LOADOUT_NAME);
    let name = match (typed, default) {
        (Some(text), _) => loadout_name_from(&LOADOUT_NAME, text)?,
        (None, Some(default)) => default.name.to_owned(),
        (None, None) => first_name(question),
    };
    let caller = Caller { bare_names_are_own: true, ..question.caller.clone() };
    let found = find_loadout(guild_data, &caller, &name, &LOADOUT_NAME).ok();
    if found.is_some_and(|found| found.loadout.game != EliteMobs.key()) {
        let message = say!("bad-edit-game", name = Arg::typed(&name));
        return Err(Problem::input(&LOADOUT_NAME, message));
    }
    let name = found.map_or(name, |found| found.name.to_owned());
    let is_default = match default {
        Some(default) => default.name == name,
        None => found.is_none() || name == first_name(question),
    };
    Ok(Edited {
        is_default: args.given(&DEFAULT).unwrap_or(is_default),
        values: found.map(|found| found.loadout.options.clone()),
        name,
    })
}

/// The loadout to edit for a member with no default: their only loadout of this game, or else a name that is free.
fn first_name(question: &Question) -> String {
    let member = question.guild_data.members.get(&question.caller.user);
    let own = || member.into_iter().flat_map(|member| &member.loadouts);
    let of_the_game: Vec<_> = own().filter(|(_, it)| it.game == EliteMobs.key()).collect();
    if let [(only, _)] = of_the_game[..] {
        return only.clone();
    }
    let usual = Formatter::plain(question.language).text("sheet-first-name");
    let mut name = usual.to_string();
    let mut count = 1;
    while own().any(|(taken, _)| taken.eq_ignore_ascii_case(&name)) {
        count += 1;
        name = format!("{usual} {count}");
    }
    name
}

/// Opens the form that asks for one skill of a loadout: a family's, or the armor's for `None`.
pub fn ask_for_skill(loadout: &str, skill: Option<Family>) -> Call {
    let call = Call::to(EDIT.name).with(&LOADOUT_NAME, loadout);
    match skill {
        Some(family) => call.with(&PAGE, Page::Skill.key()).with(&SKILL_OF, family.key()),
        None => call.with(&PAGE, Page::Gear.key()),
    }
}

fn next_step(question: &Question, name: Option<&str>) -> Call {
    let mut call = Call::to(EDIT.name);
    if let Some(name) = name {
        call = call.with(&LOADOUT_NAME, name);
    }
    if question.args().get(&JOINING) {
        call = call.with(&JOINING, "true");
    }
    call
}

fn weapon_buttons(question: &Question, edited: &Edited) -> Answer {
    let families = || Family::all().filter(|family| family_skill(*family).is_some());
    let mut answer = Answer::new(say!("edit-title"));
    if question.args().get(&JOINING) {
        answer.lines.push(say!("join-needs-loadout"));
    }
    answer.lines.push(if question.caller.in_terminal {
        let names = Arg::list(families().map(Family::key));
        say!("edit-choose", option = Arg::Flag(WEAPON.name), names = names)
    } else {
        say!("edit-intro")
    });
    let name = Arg::typed(&edited.name);
    answer.lines.push(match edited.values {
        Some(_) => say!("edit-changes", name = name),
        None => say!("edit-creates", name = name),
    });
    // The buttons name the loadout only if it was typed, so that anyone else who taps one edits
    // their own.
    let name = question.args().text(&LOADOUT_NAME).and(Some(&*edited.name));
    let button = |family: Family| {
        let call = next_step(question, name).with(&WEAPON, family.key());
        (Arg::label(family), call)
    };
    answer.actions.push(Action::Choice(families().map(button).collect()));
    answer
}

/// The form of a page. The answer's lines are shown where no form can open: in a terminal, or in a
/// reply that came too late.
fn form(question: &Question, edited: &Edited, current: &Current) -> Answer {
    let (args, formatter) = (question.args(), Formatter::plain(question.language));
    let page = args.get(&PAGE);
    let weapon = Arg::label(current.weapon);
    let title = match page {
        Page::Gear => say!("form-gear", weapon = weapon),
        _ => page_title(page, edited),
    };
    // By the time that it is submitted, the default loadout or the weapon in hand may be another.
    let mut call = next_step(question, Some(&edited.name));
    if page != Page::Gear {
        call = call.with(&PAGE, page.key());
    }
    if args.has(&WEAPON) || matches!(page, Page::Gear | Page::Enchantments) {
        let typed = args.given(&WEAPON).filter(|_| page == Page::Gear);
        call = call.with(&WEAPON, typed.map_or(current.weapon.family.key(), Keyed::key));
    }
    let family = args.get(&SKILL_OF).filter(|_| page == Page::Skill);
    let options = page.options(family.unwrap_or(current.weapon.family)).into_iter();
    let fields: Vec<_> = options.map(|opt| current.field(opt, formatter)).collect();
    let mut answer = Answer::new(title.clone());
    if question.caller.in_terminal {
        answer.lines.push(say!("form-in-terminal"));
        for field in &fields {
            let value = Arg::typed(if field.value.is_empty() { "…" } else { &field.value });
            let (option, hint) = (Arg::Flag(field.opt.name), field.hint.clone());
            answer.lines.push(say!("form-field", option = option, value = value, hint = hint));
        }
    }
    answer.actions.push(Action::Form(Form { title, call, fields }));
    answer
}

fn page_title(page: Page, edited: &Edited) -> Phrase {
    let (page, name) = (Arg::label(page), Arg::typed(&edited.name));
    say!("form-page", page = page, name = name)
}

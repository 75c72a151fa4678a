//! `/help option:`: what one option means, where its value is found, and what it accepts.

use std::collections::HashSet;

use super::{OPTION, command, spelled};
use crate::answer::action::{Action, Call};
use crate::answer::{Answer, Problem};
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::common_options::MORE;
use crate::question::options::{Kind, MAX_LISTED_CHOICES};
use crate::question::{Game, Question, Spec};

/// Describes an option. If `specs` give its name different meanings, each is listed.
pub fn answer(question: &Question, specs: &[&Spec], name: &str) -> Result<Answer, Problem> {
    let found = specs.iter().find_map(|spec| {
        let mut options = spec.options().chain(spec.registered());
        Some((spec, options.find(|opt| opt.name == name)?))
    });
    let unknown = || Problem::input(&OPTION, say!("bad-unknown-option", name = Arg::typed(name)));
    let (spec, opt) = found.ok_or_else(unknown)?;
    let mut answer = Answer::new(say!(
        "help-option-title",
        name = Arg::Name(opt.name),
        command = spelled(question, &Call::to(spec.name)),
        option = Arg::Flag(opt.name)
    ));
    let formatter = Formatter::plain(question.language);
    let about = Arg::Plain(spec.describe(opt, formatter));
    answer.lines = vec![say!("help-option", about = about), Spec::usage(opt)];
    let meanings = meanings(specs, name, question);
    let has_several = meanings.len() > 1;
    if has_several {
        answer.title =
            say!("help-option-meanings", name = Arg::Name(opt.name), option = Arg::Flag(opt.name));
        answer.lines = meanings;
    } else if let Kind::Choice(choices) | Kind::List(&Kind::Choice(choices)) = opt.kind
        && (choices.keys)().len() > MAX_LISTED_CHOICES
    {
        let names = Arg::list((choices.keys)().iter().copied());
        answer.lines.push(say!("help-choices", names = names));
    }
    let is_hidden = spec.registered().all(|shown| shown.name != opt.name);
    if is_hidden && !has_several && !question.caller.in_terminal {
        let more = Arg::Flag(MORE.name);
        answer.lines.push(say!("help-in-more", more = more, option = opt.name));
    }
    let back = command::about(spec.path().0);
    answer.actions = vec![Action::for_anyone(say!("button-back"), back)];
    Ok(answer)
}

/// A line for each wording of this name, under the first command or game that has it.
fn meanings(specs: &[&Spec], name: &str, question: &Question) -> Vec<Phrase> {
    let formatter = Formatter::plain(question.language);
    let mut found = Vec::new();
    for spec in specs {
        let games = spec.games.map_or(&[][..], |games| games.all);
        let in_game = |game: &&'static dyn Game| {
            let opt = game.options().find(|opt| opt.name == name)?;
            Some((game.label(), game.describe(opt, formatter), opt))
        };
        found.extend(games.iter().filter_map(in_game));
        if let Some(opt) = spec.option(name) {
            let command = spelled(question, &Call::to(spec.name));
            found.push((command, spec.describe(opt, formatter), opt));
        }
    }
    let mut seen = HashSet::new();
    found.retain(|(_, about, _)| seen.insert(about.clone()));
    let line = |(owner, about, opt)| {
        say!("help-option-in", owner = owner, about = Arg::Plain(about), usage = Spec::usage(opt))
    };
    found.into_iter().map(line).collect()
}

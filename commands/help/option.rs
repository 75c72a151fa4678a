//! `/help option:`: what one option means, where its value is found, and what it accepts.

use super::{COMMAND, OPTION, command, spelled};
use crate::answer::action::{Action, Call};
use crate::answer::{Answer, Problem};
use crate::commands::shared::kinds::GAMES;
use crate::engine::options::MORE;
use crate::engine::{Game, Question, Spec};
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::options::{Kind, MAX_LISTED_CHOICES};

/// As the first of `specs` to take it words it, or as each game does when it could be any.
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
    let is_of_any_game = spec.games.is_some() || !question.args().has(&COMMAND);
    let meanings = meanings(name, formatter);
    if is_of_any_game && meanings.len() > 1 {
        answer.title = say!(
            "help-option-games",
            name = Arg::Name(opt.name),
            option = Arg::Flag(opt.name)
        );
        answer.lines = meanings;
    } else if let Kind::Choice(choices) | Kind::List(&Kind::Choice(choices)) = opt.kind
        && (choices.keys)().len() > MAX_LISTED_CHOICES
    {
        let names = Arg::list((choices.keys)().iter().copied());
        answer.lines.push(say!("help-choices", names = names));
    }
    if !question.caller.in_terminal && spec.registered().all(|shown| shown.name != opt.name) {
        let more = Arg::Flag(MORE.name);
        answer
            .lines
            .push(say!("help-in-more", more = more, option = opt.name));
    }
    let back = command::about(spec.path().0);
    answer.actions = vec![Action::for_anyone(say!("button-back"), back)];
    Ok(answer)
}

/// A line for each game that has an option of this name.
fn meanings(name: &str, formatter: Formatter) -> Vec<Phrase> {
    let line = |game: &&'static dyn Game| {
        let opt = game.options().find(|opt| opt.name == name)?;
        let about = Arg::Plain(game.describe(opt, formatter));
        Some(say!(
            "help-option-in",
            game = game.label(),
            about = about,
            usage = Spec::usage(opt)
        ))
    };
    GAMES.all.iter().filter_map(line).collect()
}

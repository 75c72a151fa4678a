//! `/help option:`: what one option means, where its value is found, and what it accepts.

use super::{OPTION, command, spelled};
use crate::answer::action::{Action, Call};
use crate::answer::{Answer, Problem};
use crate::engine::options::MORE;
use crate::engine::{Question, Spec};
use crate::i18n::{Arg, Formatter, say};
use crate::options::{Kind, MAX_LISTED_CHOICES};

/// As the first of `specs` to take it words it.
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
    let about = Arg::Plain(spec.describe(opt, Formatter::plain(question.language)));
    answer.lines = vec![say!("help-option", about = about), Spec::usage(opt)];
    if let Kind::Choice(choices) | Kind::List(&Kind::Choice(choices)) = opt.kind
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

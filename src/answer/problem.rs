//! Why a question has no answer.

use crate::i18n::{Arg, Phrase, say};
use crate::question::options::AnyOpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The asker can mend it.
    Input,
    /// The disk, the network or a bug.
    Fault,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub blame: Blame,
    pub option: Option<&'static str>,
    pub message: Phrase,
    /// Whether a loadout would mend it, so that the refusal leads to the character sheet.
    pub offers_set_up: bool,
}

impl Problem {
    pub fn input(opt: &AnyOpt, message: Phrase) -> Self {
        Self { option: Some(opt.name), ..Self::refused(message) }
    }

    pub fn refused(message: Phrase) -> Self {
        Self { blame: Blame::Input, option: None, message, offers_set_up: false }
    }

    pub fn fault(message: Phrase) -> Self {
        Self { blame: Blame::Fault, ..Self::refused(message) }
    }

    pub fn offering_set_up(self) -> Self {
        Self { offers_set_up: true, ..self }
    }

    /// Blames the option whose text held the one at fault.
    pub fn within(self, opt: &AnyOpt) -> Self {
        if self.option == Some(opt.name) {
            return self;
        }
        let message = say!("bad-in-option", option = Arg::Flag(opt.name), problem = self.message);
        Self { option: Some(opt.name), message, ..self }
    }

    pub fn missing(opt: &AnyOpt) -> Self {
        Self::input(
            opt,
            say!("bad-missing", option = Arg::Flag(opt.name), accepted = opt.kind.accepted()),
        )
    }

    pub fn invalid(opt: &AnyOpt, value: &str) -> Self {
        let message = say!(
            "bad-value",
            option = Arg::Flag(opt.name),
            value = Arg::typed(value),
            accepted = opt.kind.accepted()
        );
        Self::input(opt, message)
    }

    /// Adds the name that `typed` most looks like, when one is close.
    pub fn suggesting<'a>(mut self, typed: &str, names: impl IntoIterator<Item = &'a str>) -> Self {
        let typed = crate::question::options::parse::fold(&crate::i18n::clip(typed, 60));
        let scored = names.into_iter().map(|name| {
            (strsim::jaro_winkler(&typed, &crate::question::options::parse::fold(name)), name)
        });
        if let Some((_, name)) =
            scored.filter(|(score, _)| *score > 0.84).max_by(|a, b| a.0.total_cmp(&b.0))
        {
            self.message =
                say!("bad-with-suggestion", problem = self.message, name = Arg::typed(name));
        }
        self
    }
}

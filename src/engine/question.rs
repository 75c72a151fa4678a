//! A question that is ready to be answered, and to be written back as text.

use std::sync::Arc;

use super::options::{MORE, PRIVATE, PRIVATE_REPLIES};
use super::{Caller, Setup, Spec};
use crate::answer::{Answer, Problem, Warning, warning};
use crate::i18n::{Arg, Language};
use crate::options::parse::pairs;
use crate::options::{AnyOpt, Args, Layer, Value};
use crate::plugin_files::Upload;
use crate::store::{GuildData, Store};

/// A request whose options have been read, checked and layered.
#[derive(Clone, Debug)]
pub struct Question {
    pub spec: &'static Spec,
    pub setup: Setup,
    pub caller: Caller,
    pub store: Arc<Store>,
    pub guild_data: Arc<GuildData>,
    pub language: Language,
    pub typed_in: Language,
    /// By the name of their option. The front end fetches them.
    pub uploads: Vec<(&'static str, Upload)>,
    pub wants_chart: bool,
    pub notes: Vec<Warning>,
}

impl Question {
    pub fn args(&self) -> &Args {
        &self.setup.args
    }

    pub fn upload(&self, opt: &AnyOpt) -> Option<&Upload> {
        let found = self.uploads.iter().find(|(name, _)| *name == opt.name);
        found.map(|(_, upload)| upload)
    }

    pub fn is_private(&self) -> bool {
        let args = self.args();
        args.get(if args.has(&PRIVATE) {
            &PRIVATE
        } else {
            &PRIVATE_REPLIES
        })
    }

    /// May block on the disk, as [`Spec::access`] tells, or the processor, as [`Spec::is_costly`] does.
    pub fn answer(&self) -> Result<Answer, Problem> {
        let mut answer = (self.spec.run)(self)?;
        answer.warnings.splice(0..0, self.notes.iter().cloned());
        answer.warnings.extend(self.unused_note(&answer));
        Ok(answer)
    }

    fn unused_note(&self, answer: &Answer) -> Option<Warning> {
        let is_unused = |opt: &AnyOpt| answer.unused.iter().any(|unused| unused.name == opt.name);
        let typed = self
            .args()
            .iter()
            .filter(|(opt, _, layer)| *layer == Layer::Typed && is_unused(opt));
        let names: Vec<Arg> = typed.map(|(opt, ..)| Arg::Flag(opt.name)).collect();
        if names.is_empty() {
            return None;
        }
        Some(warning!(
            NoEffect,
            "warn-unused",
            options = Arg::List(names)
        ))
    }

    /// As it would be typed in Discord, which is also how [`Spec::find_in`] reads it back.
    pub fn as_typed(&self) -> String {
        let typed = || {
            self.args()
                .iter()
                .filter(|(_, _, layer)| *layer == Layer::Typed)
        };
        let write = |(opt, value, _): (&AnyOpt, &Value, Layer)| {
            pairs::write(opt.name, &opt.kind.write(value))
        };
        let shown = typed().filter(|(opt, ..)| self.spec.shows(opt)).map(write);
        let hidden: Vec<String> = typed()
            .filter(|(opt, ..)| !self.spec.shows(opt))
            .map(write)
            .collect();
        let more = (!hidden.is_empty()).then(|| format!("{}:{}", MORE.name, hidden.join(" ")));
        [format!("/{}", self.spec.name)]
            .into_iter()
            .chain(shown)
            .chain(more)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

//! What a button or menu carries. The question is in the message's footer and the change in the
//! component's id, so that nothing is kept in memory and both outlive a restart.

use crate::commands;
use crate::engine::{Access, Caller, Request, Spec, owned_pairs, unpack_more};
use crate::i18n::Language;
use crate::options::parse::pairs;
use crate::store::Scope;

const FORMAT: &str = "1";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub explain: bool,
    pub chart: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Click {
    pub asker: u64,
    /// Whether the question drew on the guild's file rather than the asker's own.
    pub in_guild: bool,
    pub typed_in: Language,
    pub view: View,
    /// `option:value` pairs, where an empty value removes the option.
    pub changes: String,
}

impl Click {
    /// `1|ASKER|FLAGS|PLACE|CHANGES`. `place` keeps ids unique within a message.
    pub fn id(&self, place: usize) -> String {
        let letter = self.typed_in.conventions().button_letter;
        let flags = [
            (self.in_guild, 'g'),
            (letter.is_some(), letter.unwrap_or_default()),
            (self.view.explain, 'e'),
            (self.view.chart, 'c'),
        ];
        let flags: String = flags
            .into_iter()
            .filter_map(|(is_set, letter)| is_set.then_some(letter))
            .collect();
        format!("{FORMAT}|{}|{flags}|{place}|{}", self.asker, self.changes)
    }

    /// A menu's id ends with its option, which what was `chosen` completes.
    pub fn read(id: &str, chosen: Option<&str>) -> Option<Self> {
        let [FORMAT, asker, flags, _, changes] = id.splitn(5, '|').collect::<Vec<_>>()[..] else {
            return None;
        };
        let is_flagged = |language: &Language| {
            let letter = language.conventions().button_letter;
            letter.is_some_and(|letter| flags.contains(letter))
        };
        Some(Self {
            asker: asker.parse().ok()?,
            in_guild: flags.contains('g'),
            typed_in: Language::ALL
                .into_iter()
                .find(is_flagged)
                .unwrap_or(Language::FALLBACK),
            view: View {
                explain: flags.contains('e'),
                chart: flags.contains('c'),
            },
            changes: [changes, chosen.unwrap_or_default()].concat(),
        })
    }

    /// The changed question, with the asker's loadouts and in the clicker's language.
    pub fn request(&self, question: &str, clicker: &Caller) -> Option<Request> {
        let (spec, typed) = Spec::find_in(commands::ALL, question)
            .ok()
            .filter(|(spec, _)| spec.access == Access::Reads && spec.file_option().is_none())?;
        // `more` took only the first hidden option with it, and the others stand on their own.
        let mut typed = unpack_more(typed).ok()?;
        let changes = owned_pairs(pairs::split(&self.changes).pairs);
        typed.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
        typed.extend(changes.into_iter().filter(|(_, text)| !text.is_empty()));
        let scope = if self.in_guild {
            clicker.scope
        } else {
            Scope::User(self.asker)
        };
        let caller = Caller {
            scope,
            user: self.asker,
            can_manage: false,
            ..clicker.clone()
        };
        Some(Request {
            spec,
            typed,
            caller,
            typed_in: Some(self.typed_in),
        })
    }
}

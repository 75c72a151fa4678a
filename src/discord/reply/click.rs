//! What a button or menu carries. The question is in the message's footer and the change in the
//! component's id, so that nothing is kept in memory and both outlive a restart.

use super::fingerprint::Fingerprint;
use crate::answer::action::{Audience, WHOEVER_TAPS};
use crate::commands;
use crate::i18n::Language;
use crate::question::options::AnyOpt;
use crate::question::options::parse::pairs;
use crate::question::{Access, Caller, Request, Spec, Typed, owned_pairs, unpack_more};
use crate::store::Scope;

const FORMAT: &str = "1";
/// Every id has this among its flags. One without it is too old to be read.
const FORMAT_FLAG: char = 'O';
/// In an id, this and a number point to that line of the footer, which holds text too long for the
/// id.
pub const IN_FOOTER: char = '#';
/// The command that leads a member to their first loadout.
pub const SET_UP: &str = "loadout edit";

/// How an answer is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub explain: bool,
    pub chart: bool,
    /// The question is one of our examples, and stays marked as one through its buttons.
    pub example: bool,
    /// Only the member who tapped will see the reply. This is not stored in the id.
    pub private: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Asks the footer's question again. The click's text is `option:value` pairs, where an empty
    /// value removes the option.
    Change,
    /// Runs the command that is the click's text.
    Run(Audience),
    /// Joins the party. The click's text is the party's option, then the changes that start a
    /// party.
    Join,
    /// Leaves the party. The click's text is the party's option.
    Leave,
    /// Opens again the form whose values are in the footer.
    Retry,
}

/// Each intent's flag in an id. Posted messages hold these letters, so they can never change. Small
/// letters are kept for languages and views.
const INTENTS: [(Intent, char); 5] = [
    (Intent::Run(Audience::Anyone), 'R'),
    (Intent::Run(Audience::Asker), 'A'),
    (Intent::Join, 'J'),
    (Intent::Leave, 'L'),
    (Intent::Retry, 'T'),
];

/// The content of a button's or a menu's id.
#[derive(Clone, Debug, PartialEq)]
pub struct Click {
    pub asker: u64,
    /// Whether the question drew on the guild's file rather than the asker's own.
    pub in_guild: bool,
    pub typed_in: Language,
    pub view: View,
    pub intent: Intent,
    /// Whether the reply takes the message's place, when the message is the clicker's.
    pub replaces: bool,
    pub text: String,
    /// For a command that saves: what it would change, as that was when the button was drawn.
    pub fingerprint: Option<Fingerprint>,
}

impl Click {
    /// A click that asks `asker`'s question again as it is.
    pub fn on(asker: &Caller, typed_in: Language) -> Self {
        Self {
            asker: asker.user,
            in_guild: matches!(asker.scope, Scope::Guild(_)),
            typed_in,
            view: View::default(),
            intent: Intent::Change,
            replaces: true,
            text: String::new(),
            fingerprint: None,
        }
    }

    /// The "Set up my character" button of a refusal, which has no question and so no asker.
    pub fn set_up() -> Self {
        Self {
            asker: 0,
            in_guild: false,
            typed_in: Language::FALLBACK,
            view: View::default(),
            intent: Intent::Run(Audience::Anyone),
            replaces: true,
            text: SET_UP.to_owned(),
            fingerprint: None,
        }
    }

    /// Writes `1|ASKER|FLAGS|PLACE.FINGERPRINT|TEXT`. `place` keeps ids unique within a message.
    pub fn id(&self, place: usize) -> String {
        let intent = INTENTS.iter().find(|(intent, _)| *intent == self.intent);
        let letters = [
            self.in_guild.then_some('g'),
            self.typed_in.conventions().button_letter,
            self.view.explain.then_some('e'),
            self.view.chart.then_some('c'),
            self.view.example.then_some('X'),
            Some(FORMAT_FLAG),
            (!self.replaces).then_some('N'),
            intent.map(|(_, letter)| *letter),
        ];
        let flags: String = letters.into_iter().flatten().collect();
        let fingerprint = self.fingerprint.map(|it| format!(".{it}")).unwrap_or_default();
        format!("{FORMAT}|{}|{flags}|{place}{fingerprint}|{}", self.asker, self.text)
    }

    /// Reads an id. The message's `footer` is needed for an id whose text was too long and stands
    /// there.
    pub fn read(id: &str, footer: Option<&str>) -> Option<Self> {
        let [FORMAT, asker, flags, place, text] = id.splitn(5, '|').collect::<Vec<_>>()[..] else {
            return None;
        };
        if !flags.contains(FORMAT_FLAG) {
            return None;
        }
        let text = match (text.strip_prefix(IN_FOOTER), footer) {
            (Some(line), Some(footer)) => footer.lines().nth(line.parse().ok()?)?,
            _ => text,
        };
        let is_flagged = |language: &Language| {
            let letter = language.conventions().button_letter;
            letter.is_some_and(|letter| flags.contains(letter))
        };
        let intent = INTENTS.iter().find(|(_, letter)| flags.contains(*letter));
        Some(Self {
            asker: asker.parse().ok()?,
            in_guild: flags.contains('g'),
            typed_in: Language::ALL.into_iter().find(is_flagged).unwrap_or(Language::FALLBACK),
            view: View {
                explain: flags.contains('e'),
                chart: flags.contains('c'),
                example: flags.contains('X'),
                private: false,
            },
            intent: intent.map_or(Intent::Change, |(intent, _)| *intent),
            replaces: !flags.contains('N'),
            text: text.to_owned(),
            fingerprint: place.split_once('.').and_then(|(_, digits)| Fingerprint::read(digits)),
        })
    }

    /// The changed question, with the asker's loadouts and in the clicker's language.
    pub fn request(&self, footer: &str, clicker: &Caller) -> Option<Request> {
        let mut request = self.unchanged(footer, clicker)?;
        let text = self.text.replace(WHOEVER_TAPS, &mention(clicker.user));
        apply(&text, &mut request.typed);
        Some(request)
    }

    /// The footer's question, as it was asked. Gives `None` for a command that saves, since anyone
    /// may tap, and for one that had an upload, which we no longer have.
    pub fn unchanged(&self, footer: &str, clicker: &Caller) -> Option<Request> {
        let (spec, typed) = Spec::find_in(commands::ALL, footer.lines().next()?).ok()?;
        // In a footer, `more:` holds only the first hidden option, and the others follow it as
        // options of their own.
        let typed = unpack_more(typed).ok()?;
        let is_typed = |opt: &AnyOpt| typed.iter().any(|(name, _)| name == opt.name);
        if spec.access != Access::Reads || spec.file_options().any(is_typed) {
            return None;
        }
        let scope = if self.in_guild { clicker.scope } else { Scope::User(self.asker) };
        Some(Request {
            spec,
            typed,
            caller: Caller {
                scope,
                user: self.asker,
                can_manage: self.in_guild && clicker.can_manage,
                bare_names_are_own: true,
                ..clicker.clone()
            },
            typed_in: Some(self.typed_in),
        })
    }
}

/// A command as if `clicker` had typed it, with their own rights and their own loadouts.
pub fn called_by(clicker: &Caller, call: &str) -> Option<Request> {
    let (spec, typed) = Spec::find_in(commands::ALL, call).ok()?;
    Some(Request {
        spec,
        typed,
        caller: Caller { bare_names_are_own: true, ..clicker.clone() },
        typed_in: None,
    })
}

/// `changes` is `option:value` pairs, where an empty value removes the option.
pub fn apply(changes: &str, typed: &mut Typed) {
    let changes = owned_pairs(pairs::split(changes).pairs);
    typed.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
    typed.extend(changes.into_iter().filter(|(_, text)| !text.is_empty()));
}

pub fn mention(user: u64) -> String {
    format!("<@{user}>")
}

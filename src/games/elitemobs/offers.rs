//! The way from an answer about a player to that player's character sheet.

use super::{EliteMobs, model};
use crate::answer::Answer;
use crate::answer::action::{Action, Call};
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL};
use crate::games::elitemobs::options::player::LEVEL;
use crate::i18n::say;
use crate::question::common_options::LOADOUT_NAME;
use crate::question::options::{AnyOpt, Args};
use crate::question::{Game, Layers, Question, default_loadout};

/// What the form under an example asks for, as [`crate::question::Spec::form`].
pub const FORM: &[&AnyOpt] = &[&LEVEL, &BOSS_LEVEL, &BOSS];

/// Whether a question says too little to be answered, as [`crate::question::Spec::is_blank`].
pub fn has_no_level(args: &Args) -> bool {
    model::met_level(args).is_none()
}

/// Offers to edit the asker's loadout where it was used, and to set one up where they have none.
pub fn add(question: &Question, answer: &mut Answer) {
    if !is_about_a_player(question, answer) {
        return;
    }
    let (setup, user) = (&question.setup, question.caller.user);
    if let Some(name) = &setup.loadout {
        if setup.owner == Some(user) {
            let call = Call::to("loadout show").with(&LOADOUT_NAME, name);
            let button = Action::for_asker(say!("button-edit-loadout"), call);
            answer.actions.push(button);
        }
    } else if default_loadout(&question.guild_data, user, EliteMobs.key()).is_none() {
        let button = Action::for_anyone(say!("button-set-up"), Call::to("loadout edit"));
        answer.actions.push(button);
        let is_matched = question.spec.games.is_none() && model::own_level(&setup.args).is_none();
        if question.caller.in_terminal && is_matched {
            answer.caveats.push(say!("assumed-no-loadout"));
        }
    }
}

fn is_about_a_player(question: &Question, answer: &Answer) -> bool {
    let spec = question.spec;
    let compares = spec.games.is_some() && spec.layers != Layers::None;
    (spec.layers == Layers::Personal || compares)
        && spec.option(LEVEL.name).is_some()
        && !answer.is_about_others
}

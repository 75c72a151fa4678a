//! Joining and leaving the party of a question, which is the text of one option.

use super::click::{apply, mention};
use crate::answer::action::MAX_PARTY;
use crate::answer::{Problem, warning};
use crate::i18n::say;
use crate::question::options::Layer;
use crate::question::options::parse::party;
use crate::question::{Question, Request};

const PARTY: &str = "party";

/// What a tap does to the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyChange {
    Stay,
    Join,
    Leave,
}

/// Starts a party with the asker as its first member, unless someone has started it since the
/// button was drawn.
pub fn start(request: &mut Request, click_text: &str) {
    if request.typed.iter().all(|(name, _)| name != PARTY) {
        apply(click_text, &mut request.typed);
        request.start_party(PARTY);
    }
}

/// Drops the members whose loadout is gone, then adds or removes the one who tapped. With nobody
/// left, the question is the asker's alone again.
pub fn settle(question: &mut Question, tapped: PartyChange) -> Result<(), Problem> {
    let Some(opt) = question.spec.option(PARTY) else {
        return Ok(());
    };
    let listed = question.args().value(opt).and_then(|value| value.text());
    let (mut members, mut gone) = (Vec::new(), 0u32);
    for text in party::members(listed.unwrap_or_default()) {
        match question.slot_owner(opt, text) {
            Ok(owner) => members.push((owner, text.to_owned())),
            Err(problem) if problem.message.key == "bad-ambiguous" => return Err(problem),
            Err(_) => gone += 1,
        }
    }
    // An asker who had no loadout is the first member, and the only one with no owner.
    let mut stand_in = None;
    if let [(owner @ None, _), others @ ..] = &mut members[..]
        && others.iter().all(|(owner, _)| owner.is_some())
    {
        stand_in = Some(*owner.insert(question.caller.user));
    }
    let actor = question.caller.actor;
    let is_in = members.iter().any(|(owner, _)| *owner == Some(actor));
    match tapped {
        PartyChange::Stay if gone == 0 => return Ok(()),
        PartyChange::Stay => {}
        PartyChange::Join if stand_in == Some(actor) => members[0].1 = mention(actor),
        PartyChange::Join if is_in => return Err(Problem::refused(say!("bad-joined-already"))),
        PartyChange::Join if members.len() >= MAX_PARTY => {
            return Err(Problem::refused(say!("bad-join-full", most = MAX_PARTY)));
        }
        PartyChange::Join => members.push((Some(actor), mention(actor))),
        PartyChange::Leave if !is_in && gone == 0 => {
            return Err(Problem::refused(say!("bad-not-joined")));
        }
        PartyChange::Leave => members.retain(|(owner, _)| *owner != Some(actor)),
    }
    if gone > 0 {
        let note = warning!(Loadout, "party-dropped", count = gone);
        question.notes.push(note);
    }
    let args = &mut question.setup.args;
    let texts: Vec<String> = members.into_iter().map(|(_, text)| text).collect();
    if texts.is_empty() {
        args.retain(|other, _| other.name != PARTY);
    } else {
        args.set(opt, party::write(&texts).as_str().into(), Layer::Typed);
    }
    Ok(())
}

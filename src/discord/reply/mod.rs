//! What Discord is sent: messages, their components, forms and suggestions.

pub mod autocomplete;
pub mod click;
mod controls;
pub mod fingerprint;
pub mod form;
mod limits;
pub mod message;
pub mod party;

use self::click::View;
use self::message::{Mention, Message};
use crate::answer::Problem;
use crate::question::Question;

/// Answers the question, which may block as [`Question::answer`] tells.
pub fn compose(question: &Question, view: View, mention: Mention) -> Result<Message, Problem> {
    let answer = question.answer()?;
    Ok(Message::with_mentions(question, &answer, view, mention))
}

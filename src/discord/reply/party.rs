//! Joining and leaving the party of a question, which is text: members separated by `;`.

use super::click::{apply, mention};
use crate::answer::Problem;
use crate::answer::action::MAX_PARTY;
use crate::engine::Typed;
use crate::i18n::{Arg, say};
use crate::options::parse::pairs;

/// `click_text` is the option that holds the party, then the changes that start one.
pub fn join(typed: &mut Typed, click_text: &str, user: u64) -> Result<(), Problem> {
    let option = pairs::split(click_text).lead;
    // Someone else may have started it since the button was drawn.
    if members(typed, option).is_empty() {
        apply(click_text, typed);
    }
    let mut members = members(typed, option);
    if members.iter().any(|member| is_user(member, user)) {
        return Err(Problem::refused(say!("bad-joined-already")));
    }
    if members.len() >= MAX_PARTY {
        let most = Arg::Count(MAX_PARTY as f64);
        return Err(Problem::refused(say!("bad-join-full", most = most)));
    }
    members.push(mention(user));
    set(typed, option, &members);
    Ok(())
}

pub fn leave(typed: &mut Typed, option: &str, user: u64) -> Result<(), Problem> {
    let mut members = members(typed, option);
    if !members.iter().any(|member| is_user(member, user)) {
        return Err(Problem::refused(say!("bad-not-joined")));
    }
    members.retain(|member| !is_user(member, user));
    if members.is_empty() {
        return Err(Problem::refused(say!("bad-last-to-leave")));
    }
    set(typed, option, &members);
    Ok(())
}

fn members(typed: &Typed, option: &str) -> Vec<String> {
    let lists = typed.iter().filter(|(name, _)| name == option);
    lists
        .flat_map(|(_, text)| text.split(';'))
        .map(|member| member.trim().to_owned())
        .filter(|member| !member.is_empty())
        .collect()
}

fn set(typed: &mut Typed, option: &str, members: &[String]) {
    typed.retain(|(name, _)| name != option);
    typed.push((option.to_owned(), members.join("; ")));
}

/// Whether it starts with their mention, or with a loadout of theirs.
fn is_user(member: &str, user: u64) -> bool {
    let owner = member.split_once(['>', '/']);
    owner.is_some_and(|(id, _)| id.trim_start_matches(['<', '@', '!']).parse() == Ok(user))
}

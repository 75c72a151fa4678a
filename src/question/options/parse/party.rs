//! The members of a party, in one text.

use super::{ITEM_ENDS, Word};

/// Members stand between semicolons or on lines of their own, and a mention starts one by itself: `@ana @bob`.
pub fn members(text: &str) -> Vec<&str> {
    let mut members = Vec::new();
    for piece in text.split(ITEM_ENDS) {
        let mut start = 0;
        for (at, _) in piece.match_indices('@') {
            let before = &piece[..at];
            let before = before.strip_suffix('<').unwrap_or(before);
            if starts_member(before) {
                members.push(without_link(&piece[start..before.len()]));
                start = before.len();
            }
        }
        members.push(piece[start..].trim());
    }
    members.retain(|member| !member.is_empty());
    members
}

/// Whether a mention after `before` starts a member. The one in `loadout: @ana` is only a value.
fn starts_member(before: &str) -> bool {
    before.ends_with(|c: char| c.is_whitespace() || matches!(c, ',' | '>' | '+' | '&'))
        && !before.trim_end().ends_with([':', '='])
}

/// Without the comma or the "and" that leads to the next member.
fn without_link(member: &str) -> &str {
    let is_link = |c: char| c.is_whitespace() || matches!(c, ',' | '+' | '&');
    let member = member.trim_end_matches(is_link);
    match member.rsplit_once(' ') {
        Some((rest, last)) if Word::And.is(last) => rest.trim_end_matches(is_link).trim(),
        _ => member.trim(),
    }
}

/// Text that [`members`] reads back.
pub fn write(members: &[String]) -> String {
    members.join("; ")
}

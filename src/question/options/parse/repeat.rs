//! A count beside an item of a list of numbers: `25k x6`, `6 × 25k` or `10% (x3)`.

use super::number::TIMES_SIGNS;
use crate::question::options::kind::MAX_LIST_ITEMS;

/// Text cut at its first count.
#[derive(Debug, PartialEq)]
pub struct Repeat<'t> {
    pub before: &'t str,
    pub count: usize,
    /// Whether the count is of the first item of `after`, and not of the last of `before`.
    pub is_of_next: bool,
    pub after: &'t str,
}

/// `None` when neither side of the first times sign can be a count.
pub fn split(text: &str) -> Option<Repeat<'_>> {
    let (left, right) = text.split_once(TIMES_SIGNS)?;
    let is_edge = |c: char| c.is_whitespace() || c == '(' || c == ')';
    let (before, after) = (left.trim_end_matches(is_edge), right.trim_start_matches(is_edge));
    let (without_last, last) = before.rsplit_once(is_edge).unwrap_or(("", before));
    let (first, without_first) = after.split_once(is_edge).unwrap_or((after, ""));
    let count = |word: &str| word.parse().ok().filter(|it| (1..=MAX_LIST_ITEMS).contains(it));

    let of_next = count(last).filter(|_| !after.is_empty());
    let of_previous = count(first).filter(|_| !before.is_empty());
    // The count is the number that the sign touches: `15 x4` and `4x 15`. When it touches both or
    // neither, the count is the smaller.
    let is_of_next = match (left.ends_with(is_edge), right.starts_with(is_edge)) {
        (true, false) => false,
        (false, true) => of_next.is_some(),
        _ => of_next.is_some_and(|next| of_previous.is_none_or(|previous| next < previous)),
    };
    Some(if is_of_next {
        Repeat { before: without_last, count: of_next?, is_of_next, after }
    } else {
        Repeat { before, count: of_previous?, is_of_next, after: without_first.trim_start() }
    })
}

//! Tables in fixed-width text that fit a phone.

use std::borrow::Cow;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::answer::Table;
use crate::i18n::{Arg, Formatter, Style, say};

const PHONE_COLUMNS: usize = 32;
const PHONE_ROWS: usize = 15;
const MIN_NAME_COLUMNS: usize = 8;

pub fn draw(table: &Table, formatter: Formatter) -> String {
    let on_a_phone = formatter.style == Style::Markdown;
    let formatter =
        if on_a_phone { Formatter { style: Style::Literal, ..formatter } } else { formatter };
    let columns =
        if on_a_phone { table.header.len().min(table.phone_columns) } else { table.header.len() };
    let show = |row: &Vec<Arg>| {
        row.iter().take(columns).map(|cell| formatter.show(cell)).collect::<Vec<_>>()
    };
    let shown = if on_a_phone { table.rows.len().min(PHONE_ROWS) } else { table.rows.len() };
    let rows: Vec<_> = [&table.header].into_iter().chain(&table.rows[..shown]).map(show).collect();
    let width_of = |column: usize| {
        rows.iter().filter_map(|row| Some(row.get(column)?.width())).max().unwrap_or(0)
    };
    let mut widths: Vec<usize> = (0..columns).map(width_of).collect();

    let figures: usize = widths[1..].iter().sum();
    let width_with = |gap: usize| figures + gap * (widths.len() - 1);
    let gap = if on_a_phone && widths[0] + width_with(2) > PHONE_COLUMNS { 1 } else { 2 };
    if on_a_phone {
        widths[0] =
            widths[0].min(PHONE_COLUMNS.saturating_sub(width_with(gap)).max(MIN_NAME_COLUMNS));
    }
    let names: Vec<&str> = rows.iter().map(|row| &*row[0]).collect();
    let line = |row: &Vec<Cow<str>>| {
        let name = shortened(&row[0], widths[0], &names);
        let mut line = format!("{name}{}", padding(&name, widths[0]));
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            line += &padding(cell, width + gap);
            line += cell;
        }
        line.trim_end().to_owned()
    };
    let hidden = table.rows.len() - shown;
    let more = (hidden > 0)
        .then(|| formatter.say(&say!("more-rows", count = Arg::Count(hidden as f64))).into_owned());
    rows.iter().map(line).chain(more).collect::<Vec<_>>().join("\n")
}

/// In columns, not characters: a Chinese one takes two, and a combining accent none.
fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// Keeps the start of a name, or its end where only that tells it from one of the `others`.
fn shortened<'n>(name: &'n str, width: usize, others: &[&str]) -> Cow<'n, str> {
    if name.width() <= width {
        return name.into();
    }
    let room = width.saturating_sub(1);
    let start = fitting(name.chars(), room);
    let is_alike = |other: &&str| {
        *other != name && other.width() > width && fitting(other.chars(), room) == start
    };
    if !others.iter().any(is_alike) {
        return format!("{start}…").into();
    }
    let stem = name.strip_suffix(".yml").unwrap_or(name);
    let end = fitting(stem.chars().rev(), room);
    ['…'].into_iter().chain(end.chars().rev()).collect()
}

fn fitting(characters: impl Iterator<Item = char>, width: usize) -> String {
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used <= width
    };
    characters.take_while(fits).collect()
}

#[cfg(test)]
mod tests {
    use super::{padding, shortened};

    #[test]
    fn a_name_is_measured_in_columns() {
        assert_eq!(padding("Roi de\u{301}chu", 12), padding("Roi dechu", 12));
        assert_eq!(padding("下水道之王", 12), "  ");
        assert_eq!(shortened("下水道之王", 8, &[]), "下水道…");
    }

    #[test]
    fn names_that_start_alike_keep_their_ends() {
        let names = ["sewer_tier_5.yml", "sewer_tier_60_boss.yml", "The Grill Master", "Ogre"];
        let short = names.map(|name| shortened(name, 10, &names));
        assert_eq!(short, ["…er_tier_5", "…r_60_boss", "The Grill…", "Ogre"]);
    }
}

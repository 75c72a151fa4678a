//! The files that come with an answer.

use crate::answer::{Answer, Attachment, Figure, Row};
use crate::i18n::{Formatter, Language, printable};

/// Each one's name and content.
pub fn attachments(answer: &Answer, language: Language) -> Vec<(&'static str, Vec<u8>)> {
    let csv =
        |rows: &[Row]| spreadsheet(rows, Formatter::plain(language)).expect("writing to memory");
    let file = |attachment: &Attachment| match attachment {
        Attachment::Yaml(name, text) => (*name, text.clone().into_bytes()),
        Attachment::Bytes(name, bytes) => (*name, bytes.clone()),
        Attachment::Csv(name) => (*name, csv(&answer.rows)),
        Attachment::ListCsv { file, list } => {
            let found = answer.lists.iter().find(|(key, _)| key == list);
            (*file, csv(found.map_or(&[], |(_, rows)| rows)))
        }
    };
    answer.attachments.iter().map(file).collect()
}

fn spreadsheet(rows: &[Row], formatter: Formatter) -> csv::Result<Vec<u8>> {
    // Without the byte order mark, Excel garbles accents and other scripts.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    if let Some(first) = rows.first() {
        let names = first.names.iter().map(|(key, _)| *key);
        writer.write_record(
            names.chain(first.figures.iter().map(|(key, _)| *key)).chain(["warnings"]),
        )?;
    }
    for row in rows {
        let warnings: Vec<_> =
            row.warnings.iter().map(|warning| formatter.say(&warning.message)).collect();
        let names = row.names.iter().map(|(_, name)| text_cell(name));
        let figures = row.figures.iter().map(|(_, figure)| figure_cell(*figure));
        writer.write_record(names.chain(figures).chain([text_cell(&warnings.join(" "))]))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn figure_cell(figure: Figure) -> String {
    match figure {
        Figure::Number(number) if number.is_finite() => ((number * 1e4).round() / 1e4).to_string(),
        Figure::Number(_) => String::new(),
        Figure::Flag(flag) => flag.to_string(),
    }
}

/// A spreadsheet would run a cell that starts like a formula. Where `;` separates columns, as
/// in French Excel, what follows one starts a cell too.
fn text_cell(text: &str) -> String {
    let text: String = printable(text).collect();
    let guarded = |part: &str| {
        if part.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

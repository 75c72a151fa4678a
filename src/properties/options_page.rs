//! The manual's page of options, which is written from their declarations.

use std::collections::HashSet;

use crate::commands::ALL;
use crate::games::elitemobs::options::{behaviour, boss, player};
use crate::games::settings;
use crate::i18n::{Formatter, Language};
use crate::question::Spec;
use crate::question::common_options::{MORE, PRIVATE};
use crate::question::options::{AnyOpt, Kind, Notation, Range};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/options.md");
/// When this variable is set, the test rewrites the page instead of failing.
const REWRITE: &str = "UPDATE_DOCS";
const INTRODUCTION: &str = "\
# Options

<!-- Written from the declarations by `UPDATE_DOCS=1 cargo test --lib options_page`. -->

The shared groups come first. A question about an EliteMobs fight takes them all, and a setting that
is typed into a question counts for that question alone. Each command follows, with what it adds.
[Commands and values](commands.md) says how to type them. `/help option:NAME` lists all of an
option's choices, and `bossmath COMMAND --help` all that a command takes.
";

const HEADER: &str = "\n| Option | Meaning | Accepts | Default |\n|---|---|---|---|\n";

fn english() -> Formatter {
    Formatter::plain(Language::English)
}

/// Gives the bounds alone where the kind of number is plain from them.
fn accepted(kind: &Kind) -> String {
    let bounds = |range: &Range| {
        let show = |number: f64| english().show(&range.show(number));
        if range.max >= 1e9 {
            format!("from {}", show(range.min))
        } else {
            format!("{} to {}", show(range.min), show(range.max))
        }
    };
    match kind {
        Kind::Number(range) => match range.notation {
            Notation::HEALTH => format!("{} HP", bounds(range)),
            Notation::BLOCKS => format!("{} blocks", bounds(range)),
            Notation::Protection => format!("{} points", bounds(range)),
            Notation::FREQUENCY | Notation::HEALTH_RATE | Notation::PerPlayer => {
                format!("{} a second", bounds(range))
            }
            _ => bounds(range),
        },
        Kind::List(Kind::Choice(choices)) => {
            accepted(&Kind::Choice(*choices)).replacen("one of", "any of", 1)
        }
        Kind::List(each) => format!("a list, each {}", accepted(each)),
        _ => english().say(&kind.accepted()).into_owned(),
    }
}

fn row(opt: &AnyOpt, meaning: &str) -> String {
    let default = opt.default().map(|value| opt.kind.write(&value)).unwrap_or_default();
    let cells = [format!("`{}`", opt.name), meaning.to_owned(), accepted(&opt.kind), default];
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}

/// Options that several commands take, under their headings.
fn shared_groups() -> [(&'static str, Vec<&'static AnyOpt>); 4] {
    [
        ("Every command", vec![&MORE, &PRIVATE]),
        ("An EliteMobs boss", [boss::GROUP, behaviour::SCENE].concat()),
        ("An EliteMobs player", player::GROUP.to_vec()),
        ("Settings", settings::all().collect()),
    ]
}

/// A command's options, less those that it takes only because it serves their game.
fn own_options(spec: &Spec) -> impl Iterator<Item = &'static AnyOpt> {
    let games = spec.games.map_or(&[][..], |games| games.all);
    let of_a_game =
        |opt: &AnyOpt| games.iter().any(|game| game.options().any(|own| own.name == opt.name));
    spec.distinct_options().filter(move |opt| !of_a_game(opt))
}

fn page() -> String {
    let mut page = INTRODUCTION.to_owned();
    let (mut shared, mut written) = (HashSet::new(), HashSet::new());
    for (heading, options) in shared_groups() {
        page += &format!("\n## {heading}\n{HEADER}");
        for opt in options {
            let row = row(opt, &english().text(&format!("opt-{}", opt.name)));
            page += &row;
            shared.insert(row);
        }
    }
    for spec in ALL {
        let about = spec.description(english());
        let full_stop = if about.ends_with('?') { "" } else { "." };
        page += &format!("\n## `/{}`\n\n{about}{full_stop}\n", spec.name);
        let (mut rows, mut repeated) = (String::new(), Vec::new());
        for opt in own_options(spec) {
            let row = row(opt, &spec.describe(opt, english()));
            if written.contains(&row) {
                repeated.push(format!("`{}`", opt.name));
            } else if !shared.contains(&row) {
                rows += &row;
                written.insert(row);
            }
        }
        if !repeated.is_empty() {
            page += &format!("Described above: {}.\n", repeated.join(", "));
        }
        if !rows.is_empty() {
            page += &format!("{HEADER}{rows}");
        }
    }
    page
}

#[test]
fn the_page_of_options_is_current() {
    let page = page();
    for opt in ALL.iter().flat_map(|spec| spec.options()) {
        assert!(page.contains(&format!("| `{}` |", opt.name)), "{} has no row", opt.name);
    }
    if std::env::var_os(REWRITE).is_some() {
        std::fs::write(PATH, &page).unwrap();
    }
    let written = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(written == page, "run `{REWRITE}=1 cargo test --lib options_page`");
}

//! Entry points for `fuzz/`, which exist only under `cargo fuzz`. Each panics on a finding.

use std::sync::Arc;

use crate::commands;
use crate::discord::reply::click::Click;
use crate::discord::reply::message::Message;
use crate::engine::{Access, Caller, Request, Spec};
use crate::i18n::Language;
use crate::options::parse::Reader;
use crate::options::{AnyOpt, Kind, Opt};
use crate::plugin_files::Upload;
use crate::store::{Scope, Store};

fn caller() -> Caller {
    Caller::terminal(Scope::Terminal, Language::French)
}

fn run(request: Request, upload: Option<Upload>) {
    if !matches!(request.spec.access, Access::Reads | Access::Nothing) {
        return;
    }
    let Ok(mut question) = request.read(&Arc::new(Store::new("unused")), Ok(Arc::default())) else {
        return;
    };
    question
        .uploads
        .extend(upload.map(|upload| ("file", upload)));
    match question.answer() {
        Ok(mut answer) => {
            answer.chart = None;
            let view = Click::read("1|1|e|1|", None).expect("a valid id").view;
            let message = serde_json::to_string(&Message::answer(&question, &answer, view))
                .expect("plain data");
            assert!(
                !message.contains("@everyone") && !message.contains("](http"),
                "{message}"
            );
            assert!(answer.figures.iter().all(
                |(_, figure)| !matches!(figure, crate::answer::Figure::Number(number) if number.is_nan())
            ));
        }
        Err(problem) => drop(Message::problem(&problem, Language::French)),
    }
}

/// Whatever is accepted is in range, and is written so that it reads back the same.
pub fn values(text: &str) {
    const OPTIONS: [&AnyOpt; 5] = [
        &Opt::signed("whole", -500, 500),
        &Opt::decimal("decimal", -1e300, 1e300),
        &Opt::percent("percent", -1e6, 1e6),
        &Opt::duration("duration", 0.0, 1e9),
        &Opt::numbers("list", &Kind::percent(-10.0, 10.0)),
    ];
    for (opt, language) in OPTIONS
        .into_iter()
        .flat_map(|opt| Language::ALL.map(|language| (opt, language)))
    {
        let Ok(value) = Reader::new(language).read(opt, text) else {
            continue;
        };
        assert!(opt.kind.allows(&value));
        let written = opt.kind.write(&value);
        if written.len() <= crate::options::parse::MAX_VALUE_CHARS {
            assert_eq!(
                Reader::new(language).read(opt, &written).ok(),
                Some(value),
                "{written}"
            );
        }
    }
}

/// A command's name on one line, and its `more` on the next.
pub fn more(text: &str) {
    let Some((spec, more)) = text
        .split_once('\n')
        .and_then(|(name, more)| Some((crate::commands::named(name)?, more)))
    else {
        return;
    };
    run(
        Request {
            spec,
            typed: vec![("more".to_owned(), more.to_owned())],
            caller: caller(),
            typed_in: None,
        },
        None,
    );
}

/// A component's id, the footer and a menu's value, on a line each.
pub fn click(text: &str) {
    let mut lines = text.splitn(3, '\n');
    let (id, footer) = (
        lines.next().unwrap_or_default(),
        lines.next().unwrap_or_default(),
    );
    let Some(click) = Click::read(id, lines.next()) else {
        return;
    };
    assert_eq!(Click::read(&click.id(1), None).as_ref(), Some(&click));
    click
        .request(footer, &caller())
        .into_iter()
        .for_each(|request| run(request, None));
}

pub fn boss_file(bytes: &[u8]) {
    let (spec, typed) = Spec::find_in(commands::ALL, "audit file:a.yml").expect("a command");
    let upload = Upload::Received {
        name: "a.yml".to_owned(),
        bytes: bytes.to_vec(),
    };
    run(
        Request {
            spec,
            typed,
            caller: caller(),
            typed_in: None,
        },
        Some(upload),
    );
}

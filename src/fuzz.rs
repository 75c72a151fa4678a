//! Entry points for `fuzz/`, which exist only there and in tests. Each panics on a finding.

use std::io::{Cursor, Write};
use std::sync::Arc;

use zip::CompressionMethod;
use zip::write::SimpleFileOptions;

use crate::commands;
use crate::discord::reply::click::Click;
use crate::discord::reply::message::Message;
use crate::i18n::Language;
use crate::question::options::parse::Reader;
use crate::question::options::{AnyOpt, Kind, Opt};
use crate::question::{Access, Caller, Request, Spec};
use crate::server::files::patch::place;
use crate::server::files::{Edit, Patcher, ServerFiles, Upload};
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
    question.uploads.extend(upload.map(|upload| ("file", upload)));
    match question.answer() {
        Ok(mut answer) => {
            answer.chart = None;
            let view = Click::read("1|1|eO|1|", None).expect("a valid id").view;
            let message = serde_json::to_string(&Message::answer(&question, &answer, view))
                .expect("plain data");
            assert!(!message.contains("@everyone") && !message.contains("](http"), "{message}");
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
    for (opt, language) in
        OPTIONS.into_iter().flat_map(|opt| Language::ALL.map(|language| (opt, language)))
    {
        let Ok(value) = Reader::new(language).read(opt, text) else {
            continue;
        };
        assert!(opt.kind.allows(&value));
        let written = opt.kind.write(&value);
        if written.len() <= crate::question::options::parse::MAX_VALUE_CHARS {
            assert_eq!(Reader::new(language).read(opt, &written).ok(), Some(value), "{written}");
        }
    }
}

/// A command's name on one line, and its `more` on the next.
pub fn more(text: &str) {
    let Some((spec, more)) =
        text.split_once('\n').and_then(|(name, more)| Some((crate::commands::named(name)?, more)))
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

/// A component's id on one line, and the footer under it.
pub fn click(text: &str) {
    let (id, footer) = text.split_once('\n').unwrap_or((text, ""));
    let Some(click) = Click::read(id, Some(footer)) else {
        return;
    };
    assert_eq!(Click::read(&click.id(1), None).as_ref(), Some(&click));
    click.request(footer, &caller()).into_iter().for_each(|request| run(request, None));
}

fn ask_about(question: &str, name: &str, bytes: Vec<u8>) {
    let (spec, typed) = Spec::find_in(commands::ALL, question).expect("a command");
    let request = Request { spec, typed, caller: caller(), typed_in: None };
    let name = name.to_owned();
    run(request, Some(Upload::Received { name, bytes }));
}

pub fn boss_file(bytes: &[u8]) {
    ask_about("audit file:a.yml", "a.yml", bytes.to_vec());
}

pub fn debug_log(bytes: &[u8]) {
    ask_about("audit file:a.log", "a.log", bytes.to_vec());
}

/// Files in one text, each after a line that is `=== ` and its path.
pub fn server_files(text: &str) {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (path, content) in text.split("=== ").filter_map(|file| file.split_once('\n')) {
        if zip.start_file(path, stored).is_ok() {
            zip.write_all(content.as_bytes()).expect("writing to memory");
        }
    }
    let zip = zip.finish().expect("writing to memory").into_inner();
    for question in ["audit", "tune boss_level:30 fight_time:5m hits_to_die:4 dungeon:crypt"] {
        ask_about(&format!("{question} file:a.zip"), "a.zip", zip.clone());
    }
}

/// Moving a package or an arena changes nothing but digits.
fn moved_place(bytes: &[u8]) {
    let shift = place::Shift { by: 30, lowest: 1, highest: 200 };
    // The zero bytes are those of UTF-16's digits.
    let others = |bytes: &[u8]| {
        Vec::from_iter(bytes.iter().copied().filter(|byte| !byte.is_ascii_digit() && *byte != 0))
    };
    if let Ok(moved) = place::moved(bytes, shift) {
        assert_eq!(others(bytes), others(&moved));
    }
}

/// A patch replaces one short run of bytes, and the importer then reads the new value.
pub fn patch(bytes: &[u8]) {
    const LEVEL: i32 = 777;
    // `level: 777` and a line end in UTF-16, apart from any indentation.
    const LONGEST: usize = 24;
    moved_place(bytes);
    let lone = |bytes: &[u8]| Upload::Received {
        name: "custombosses/a.yml".to_owned(),
        bytes: bytes.to_vec(),
    };
    let upload = lone(bytes);
    let patched = Patcher::new(&upload)
        .and_then(|mut patcher| patcher.patched("custombosses/a.yml", &[Edit::Level(LEVEL)]));
    let Ok(Ok(patched)) = patched else {
        return;
    };
    let head = bytes.iter().zip(&patched).take_while(|(a, b)| a == b).count();
    let tails = bytes[head..].iter().rev().zip(patched[head..].iter().rev());
    let written = &patched[head..patched.len() - tails.take_while(|(a, b)| a == b).count()];
    assert!(written.iter().filter(|byte| !b" \0".contains(byte)).count() <= LONGEST);
    let upload = lone(&patched);
    let files = upload.open().and_then(|contents| ServerFiles::read(contents, &[]));
    assert_eq!(files.expect("it was read before").level(0), Some(LEVEL));
}

/// The same entry points without libFuzzer: each seed, with a few seeded edits.
#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::{Strategy, any, proptest};
    use proptest::sample::{Index, select};
    use proptest::test_runner::{Config, RngSeed};

    const PIECES: [&str; 32] = [
        "", "\n", "\r", " ", "  ", "\t", ":", ": ", "- ", "#", "'", "\"", "[", "]", "{", "}", ",",
        "=", "&a ", "*a", "<<: ", "|\n", "---\n", "...\n", "0", "-1", "9e99", ".nan", "~", "é",
        "level: ", "\u{feff}",
    ];

    fn mutated(target: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
        let folder = format!("{}/tests/fuzz-seeds/{target}", env!("CARGO_MANIFEST_DIR"));
        let mut paths =
            Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|seed| seed.unwrap().path()));
        paths.sort();
        let seeds = Vec::from_iter(paths.iter().map(|path| std::fs::read(path).unwrap()));
        let edits = vec((any::<Index>(), 0..6_usize, select(&PIECES[..])), 0..4);
        (select(seeds), edits).prop_map(|(mut bytes, edits)| {
            for (place, length, piece) in edits {
                let start = place.index(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + length), piece.bytes());
            }
            bytes
        })
    }

    proptest! {
        // PROPTEST_CASES sets the number of cases.
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(13),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn boss_file(bytes in mutated("boss_file")) {
            super::boss_file(&bytes);
        }

        #[test]
        fn debug_log(bytes in mutated("debug_log")) {
            super::debug_log(&bytes);
        }

        #[test]
        fn server_files(bytes in mutated("server_files")) {
            super::server_files(&String::from_utf8_lossy(&bytes));
        }

        #[test]
        fn patch(bytes in mutated("patch")) {
            super::patch(&bytes);
        }

        #[test]
        fn typed_text(values in mutated("values"), more in mutated("more"), click in mutated("click")) {
            super::values(&String::from_utf8_lossy(&values));
            super::more(&String::from_utf8_lossy(&more));
            super::click(&String::from_utf8_lossy(&click));
        }
    }
}

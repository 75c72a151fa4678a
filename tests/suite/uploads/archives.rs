//! Archives and folders: every form of one server reads alike, and a damaged one is refused whole.

use std::io::{Read, Write};

use crate::staff::zip;
use crate::terminal::{Terminal, assert_has};

const KING: &[u8] = b"name: King\nlevel: 25\nhealthMultiplier: 7.0\n";
const FILES: [(&str, &[u8]); 3] = [
    ("EliteMobs/custombosses/keep/king.yml", KING),
    ("EliteMobs/custombosses/rat.yml", b"name: Rat\nlevel: 5\n"),
    ("EliteMobs/npcs/smith.yml", b"name: A smith, whom no audit reads\n"),
];

fn tar_builder(files: &[(&str, &[u8])]) -> tar::Builder<Vec<u8>> {
    let mut builder = tar::Builder::new(Vec::new());
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        builder.append_data(&mut header, path, *bytes).unwrap();
    }
    builder
}

fn tar(files: &[(&str, &[u8])]) -> Vec<u8> {
    tar_builder(files).into_inner().unwrap()
}

fn tar_with_link(kind: tar::EntryType, path: &str, target: &str) -> Vec<u8> {
    let (mut builder, mut header) = (tar_builder(&FILES), tar::Header::new_gnu());
    header.set_entry_type(kind);
    header.set_size(0);
    builder.append_link(&mut header, path, target).unwrap();
    builder.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn with(name: &str, bytes: &[u8]) -> Terminal {
    let terminal = Terminal::new();
    terminal.write(name, bytes);
    terminal
}

fn bosses_in(terminal: &Terminal, name: &str) -> usize {
    terminal.ok(&format!("audit file:{name}"))["rows"].as_array().unwrap().len()
}

fn refusal(name: &str, bytes: &[u8]) -> String {
    with(name, bytes).refusal(&format!("audit file:{name}"), "file")
}

#[test]
fn a_tar_reads_as_a_zip_does_under_any_name() {
    let rows =
        |name, bytes: &[u8]| with(name, bytes).ok(&format!("audit file:{name}"))["rows"].take();
    let expected = rows("a.zip", &zip(FILES));
    assert_eq!(expected.as_array().unwrap().len(), 2);
    for name in ["archive-2026-12-01T120000Z.tar.gz", "a.TGZ", "my.login.tar.gz", "a.zip"] {
        assert_eq!(rows(name, &gzip(&tar(&FILES))), expected, "{name}");
    }
    assert_eq!(rows("unpacked-by-a-browser.tar.gz", &tar(&FILES)), expected);
}

#[test]
fn tune_hands_back_the_patched_files_of_a_tar() {
    let terminal = with("a.tar.gz", &gzip(&tar(&FILES[..1])));
    let output =
        terminal.run(&["tune", "--file", "a.tar.gz", "--boss-level", "40", "--output", "out.zip"]);
    assert!(output.status.success(), "{output:?}");
    let mut tuned = zip::ZipArchive::new(std::io::Cursor::new(terminal.read("out.zip"))).unwrap();
    let mut king = String::new();
    tuned.by_name(FILES[0].0).unwrap().read_to_string(&mut king).unwrap();
    assert_has(king, &["name: King\nlevel: 40\n"]);
}

#[test]
fn damage_anywhere_refuses_the_whole_archive() {
    let flipped = |mut bytes: Vec<u8>, at: usize| {
        bytes[at] ^= 0x55;
        bytes
    };
    let (zipped, plain, packed) = (zip(FILES), tar(&FILES), gzip(&tar(&FILES)));
    for (path, _) in FILES {
        let name_at = zipped.windows(path.len()).position(|it| it == path.as_bytes()).unwrap();
        let damaged = flipped(zipped.clone(), name_at + path.len() + 4);
        assert_has(refusal("a.zip", &damaged), &["damaged"]);
    }
    for damaged in [
        packed[..packed.len() / 2].to_vec(),
        packed[..packed.len() - 1].to_vec(),
        flipped(packed.clone(), packed.len() - 6),
        // These two stop, or seem to, between one file and the next.
        gzip(&plain[..1024]),
        [&plain[..1024], &[0; 1024], &plain[2048..]].concat(),
    ] {
        assert_has(refusal("a.tar.gz", &damaged), &["damaged"]);
    }
}

#[test]
fn a_tar_is_refused_by_the_sizes_that_it_declares() {
    for (path, mebibytes, limit) in [("a.yml", 51, "50 MiB"), ("world.mca", 300, "256 MiB")] {
        let mut header = tar::Header::new_gnu();
        header.set_path(path).unwrap();
        header.set_size(mebibytes << 20);
        header.set_cksum();
        assert_has(refusal("a.tar.gz", &gzip(header.as_bytes())), &[limit]);
    }
}

#[test]
fn a_link_in_a_tar_never_loses_a_boss_in_silence() {
    let (twin, king) = ("EliteMobs/custombosses/twin.yml", FILES[0].0);
    let hard = tar_with_link(tar::EntryType::Link, twin, king);
    assert_eq!(bosses_in(&with("a.tar", &hard), "a.tar"), 3);

    let to_file = tar_with_link(tar::EntryType::Symlink, twin, "/srv/twin.yml");
    let audit = with("a.tar", &to_file).ok("audit file:a.tar");
    assert_has(crate::terminal::warning(&audit, "broken_file"), &["twin.yml"]);

    let to_folder = tar_with_link(tar::EntryType::Symlink, "EliteMobs/custombosses/mire", "/srv");
    assert_has(refusal("a.tar", &to_folder), &["custombosses/mire", "is a link"]);
}

#[cfg(unix)]
#[test]
fn a_folder_behind_a_link_is_read_and_a_loop_is_not() {
    let terminal = with("plugins/EliteMobs/custombosses/rat.yml", FILES[1].1);
    terminal.write("elsewhere/king.yml", KING);
    let link = |target: &str, name: &str| {
        let path = terminal.dir.path().join("plugins/EliteMobs/custombosses").join(name);
        std::os::unix::fs::symlink(target, path).unwrap();
    };
    link("../../../elsewhere", "keep");
    link(".", "itself");
    link("../..", "above");
    assert_eq!(bosses_in(&terminal, "plugins/EliteMobs"), 2);

    link("unmounted", "mire");
    assert_has(terminal.refusal("audit file:plugins/EliteMobs", "file"), &["mire", "is a link"]);
}

#[test]
fn the_database_settings_are_never_parsed() {
    let files = [("king.yml", KING), ("Database.yml", b"mysqlPassword: [hunter2\n")];
    let audit = with("a.zip", &zip(files)).ok("audit file:a.zip").to_string();
    assert!(!audit.contains("broken_file") && !audit.contains("hunter2"), "{audit}");
}

//! What is too large, or would expand into too much, is refused.

use super::{with_file, zip};
use crate::terminal::{Terminal, assert_has};

#[test]
fn input_past_a_limit_is_refused() {
    let aliases: String =
        (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    let names: Vec<String> = (0..50_001).map(|n| format!("{n}/")).collect();
    let mut many = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    names.iter().for_each(|name| {
        many.add_directory(name, zip::write::SimpleFileOptions::default()).unwrap()
    });
    for (name, bytes, cause) in [
        ("a.yml", format!("level: 1\na0: &a0 [x]\n{aliases}").into_bytes(), "limit on aliases"),
        ("a.yml", format!("level: {}", "[".repeat(60_000)).into_bytes(), "nesting"),
        ("a.yml", format!("level: [{}]", "1,".repeat(500_000)).into_bytes(), "on values"),
        ("a.yml", format!("level: [{}]", "[],".repeat(200_000)).into_bytes(), "on values"),
        ("a.yml", vec![b'#'; 5 << 20], "4 MiB"),
        ("a.yml", vec![b'#'; 51 << 20], "50 MiB"),
        ("a.zip", many.finish().unwrap().into_inner(), "50,000 files"),
    ] {
        assert_has(with_file(name, bytes).refusal(&format!("audit file:{name}"), "file"), &[cause]);
    }
    let folder = Terminal::new();
    for number in 0..13 {
        folder.write(&format!("big/{number}.yml"), vec![0; (4 << 20) + 1]);
    }
    assert_has(folder.refusal("audit file:big", "file"), &["50 MiB"]);
}

#[test]
fn another_kind_of_archive_is_told_to_be_a_zip() {
    for (name, bytes) in [
        ("pack.rar", &b"Rar!\x1a\x07\x01\x00"[..]),
        ("pack.zip", b"Rar!\x1a\x07\x00"),
        ("pack.7z", b"7z\xbc\xaf\x27\x1c\x00\x04"),
    ] {
        let refusal = with_file(name, bytes).refusal(&format!("audit file:{name}"), "file");
        assert_has(refusal, &["as a .zip"]);
    }
}

fn zip_of(files: impl IntoIterator<Item = (String, String)>) -> Terminal {
    let files = Vec::from_iter(files);
    with_file("a.zip", zip(files.iter().map(|(name, text)| (&**name, text.as_bytes()))))
}

#[test]
fn a_script_that_every_boss_shares_counts_for_each_of_them() {
    let summon = |n| format!("    - {{action: SUMMON_REINFORCEMENT, sValue: b{n}.yml}}\n");
    let script =
        format!("eliteScript:\n  A:\n    Actions:\n{}", String::from_iter((0..1500).map(summon)));
    let bosses = (0..1500).map(|n| (format!("custombosses/b{n}.yml"), "powers: [all.yml]".into()));
    let terminal = zip_of(bosses.chain([("powers/all.yml".into(), script)]));
    assert_has(terminal.refusal("audit file:a.zip", "file"), &["limit for one upload"]);
}

#[test]
fn phases_too_many_to_keep_are_refused_and_nothing_is_saved() {
    let boss = format!("phases:\n{}", "- p.yml:0.5\n".repeat(32));
    let bosses = (0..2000).map(|n| (format!("b{n}.yml"), boss.clone()));
    let phase = "damageModifiers: ['material:IRON_AXE,multiplier:2']";
    let terminal = zip_of(bosses.chain([("p.yml".into(), phase.into())]));
    assert_has(terminal.refusal("boss import file:a.zip", "file"), &["nothing was saved"]);
    assert!(!terminal.state().join("terminal.yml").exists());
}

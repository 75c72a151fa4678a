//! Logs as people copy and save them.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::plugin::{Fight, MATCHED, PREFIX};
use super::{assert_hits, audit, codes};
use crate::terminal::{Terminal, assert_figures, assert_has, text};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn sample() -> String {
    let fight = Fight { level: 30.0, sharpness: 3.0, to_boss: 1.4, is_critical: true, ..MATCHED };
    fight.hits(&[13.0, 6.0, 20.0], |_, dealt| dealt) + &fight.taken()
}

#[test]
fn every_way_of_copying_a_log_gives_the_same_answer() {
    let log = sample();
    let clean = audit(&log);
    assert_hits(&clean, [3, 1, 4]);
    let with_prefix = |prefix: &str| log.replace(PREFIX, prefix).into_bytes();
    let utf16 = format!("\u{feff}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let copies: [Vec<u8>; 14] = [
        with_prefix("[21:14:03 WARN]: [EliteMobs] "),
        with_prefix("\x1b[33;1m[21:14:03 WARN]: \x1b[m[EliteMobs] "),
        with_prefix("> [21:14:03 WARN]: [EliteMobs] "),
        with_prefix("29.12 21:14:03 [Server] WARN [EliteMobs] "),
        with_prefix(""),
        log.replace('.', ",").replace("7,5", "7.5").into(),
        log.replace('\n', "\r\n").into(),
        log.replace('\n', "\r").into(),
        format!("My fight\n\n{}", log.replace('\n', " \n\n").trim_end()).into(),
        log.replace(|c: char| !c.is_ascii(), "?").into(),
        log.bytes().map(char::from).collect::<String>().into(),
        utf16,
        gzip(log.as_bytes()),
        format!("{}\n{log}", "x".repeat(200_000)).into(),
    ];
    for (number, copy) in copies.iter().enumerate() {
        assert_eq!(audit(copy), clean, "copy {number}");
    }
}

#[test]
fn a_players_own_log_has_no_name_and_no_summaries() {
    let log: String =
        sample().split_inclusive('\n').filter(|line| line.contains("EM-Debug")).collect();
    let tag = "[21:14:03] [Render thread/INFO]: [System] [CHAT] §8[EliteMobs] §8[Debug] §7";
    let answer =
        audit(log.replace(&format!("{PREFIX}[EM-Debug:Alex] "), tag).replace("= ", "= §f"));
    assert_hits(&answer, [3, 1, 4]);
    assert_has(text(&answer), &["The player against HUSK"]);
}

#[test]
fn a_missing_line_or_a_cut_never_makes_a_hit_differ() {
    let log = sample();
    let lines: Vec<&str> = log.split_inclusive('\n').collect();
    let without =
        |gap: std::ops::Range<usize>| [&lines[..gap.start], &lines[gap.end..]].concat().concat();
    let one_missing = (0..lines.len()).map(|line| without(line..line + 1));
    let cut = (0..lines.len())
        .flat_map(|line| [without(0..line), without(line..lines.len()), log.clone()]);
    let answer = audit(one_missing.chain(cut).collect::<String>());
    assert!(!codes(&answer).contains(&"formula_differs"), "{}", text(&answer));
    assert!(answer["figures"]["hits_agreeing"].as_f64().unwrap() >= 4.0 * lines.len() as f64);
}

#[test]
fn summaries_alone_give_the_multipliers_and_check_nothing() {
    let log: String =
        sample().split_inclusive('\n').filter(|line| line.contains("EM-Damage")).collect();
    let answer = audit(log);
    assert_hits(&answer, [3, 1, 0]);
    assert_figures(&answer, &[("hits_unchecked", 4.0)]);
    assert_eq!(answer["found"]["normalized_to_boss"], 1.4);
    assert_has(text(&answer), &["No hit in this log has a formula"]);
}

#[test]
fn debug_lines_that_are_quoted_in_chat_are_not_read() {
    let forged = Fight { player: "Forged", to_boss: 9.0, ..MATCHED }.exchange();
    for chat in [
        "[21:14:03] [Async Chat Thread - #1/INFO]: <Sam> [EliteMobs] ",
        "[21:14:03 INFO]: [Admin] Sam: [21:14:03 WARN]: [EliteMobs] ",
        "<Sam> ",
    ] {
        assert_eq!(audit(forged.replace(PREFIX, chat) + &sample()), audit(sample()));
    }
}

#[test]
fn a_log_with_no_hit_gets_the_steps_and_a_pasted_boss_file_stays_one() {
    let terminal = Terminal::new();
    for name in ["latest.log", "message.txt", "2026-01-01-1.log.gz"] {
        terminal.write(name, "[21:14:03 INFO]: Sam[/203.0.113.7:5000] logged in: {\n");
        let refusal = terminal.refusal(&format!("audit file:{name}"), "file");
        assert_has(&refusal, &["1. ", "/em debug", "3. ", "latest.log"]);
        assert!(!refusal.contains("203.0") && !refusal.contains("Sam"));
    }
    terminal.write("message.txt", "name: Titan\nlevel: 20\nhealthMultiplier: 7\n");
    assert_figures(&terminal.ok("audit file:message.txt"), &[("bosses", 1.0)]);
}

#[test]
fn a_gz_counts_for_what_it_unpacks_to_and_a_damaged_one_is_refused() {
    let terminal = Terminal::new();
    let mebibyte = gzip(&[b' '; 1 << 20]);
    terminal.write("a.log.gz", [gzip(sample().as_bytes()), mebibyte.repeat(50)].concat());
    assert_has(terminal.refusal("audit file:a.log.gz", "file"), &["50 MiB"]);
    let whole = gzip(sample().as_bytes());
    terminal.write("a.log.gz", &whole[..whole.len() - 20]);
    assert_has(terminal.refusal("audit file:a.log.gz", "file"), &["Could not read a.log.gz"]);
}

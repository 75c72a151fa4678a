//! The manual's examples give the answers that it shows, and its links lead somewhere.
//!
//! In a `console` block, a line that starts with `$ ` is run in a terminal, and one that starts with
//! `/` is asked in Discord. The lines after it are the answer, where `…` stands for any lines.

use std::path::{Path, PathBuf};

use crate::bot::Bot;
use crate::loopback::{GUILD, Who};
use crate::terminal::Terminal;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn read(page: impl AsRef<Path>) -> String {
    std::fs::read_to_string(Path::new(ROOT).join(page)).unwrap().replace("\r\n", "\n")
}

/// A page's prose and its fenced blocks in order, each with whether it is a block.
fn parts(page: &str) -> impl Iterator<Item = (bool, &str)> {
    page.split("```").enumerate().map(|(index, part)| (index % 2 == 1, part))
}

/// Each command with the lines shown for it. In prose, a slash command that has options counts too.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut found = Vec::new();
    for (is_block, part) in parts(page) {
        if !is_block {
            let code = part.split('`').skip(1).step_by(2);
            let asked = code.filter(|code| code.starts_with('/') && code.contains(':'));
            found.extend(asked.map(|command| (command, vec![])));
        } else if let Some(block) = part.strip_prefix("console\n") {
            let mut lines = block.lines();
            found.push((lines.next().unwrap(), lines.collect()));
        }
    }
    found
}

fn fits(shown: &[&str], answer: &[&str]) -> bool {
    match shown {
        [] => answer.is_empty(),
        ["…", rest @ ..] => (0..=answer.len()).any(|skipped| fits(rest, &answer[skipped..])),
        [line, rest @ ..] => answer.first() == Some(line) && fits(rest, &answer[1..]),
    }
}

fn run_in(terminal: &Terminal, command: &str) -> String {
    let arguments = ["cargo run -- ", "bossmath "].iter().find_map(|it| command.strip_prefix(it));
    let mut words = Vec::new();
    for (index, piece) in arguments.expect(command).split('"').enumerate() {
        if index % 2 == 1 { words.push(piece) } else { words.extend(piece.split_whitespace()) }
    }
    let server = format!("{ROOT}/examples/server");
    let located = |word| if word == "examples/server" { server.as_str() } else { word };
    let output = terminal.run(&Vec::from_iter(words.into_iter().map(located)));
    assert!(output.status.success(), "{command}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Goes through a page in order, in a Discord server that has synced the example server.
async fn check_examples(page: &str, who: Who) {
    let (bot, terminal) = (Bot::start().await, Terminal::new());
    run_in(&bot.terminal, &format!("bossmath settings sync examples/server --guild {GUILD}"));
    let text = read(page);
    let examples = examples(&text);
    assert!(!examples.is_empty(), "{page} has no example");
    for (command, shown) in examples {
        let answer = match command.strip_prefix("$ ") {
            Some(command) => run_in(&terminal, command),
            None => bot.ask(who, &command[1..]).await.says(&[]).text().replace(['*', '`'], ""),
        };
        let answer = answer.replace('\u{a0}', " ");
        let is_shown = shown.is_empty() || fits(&shown, &Vec::from_iter(answer.lines()));
        assert!(is_shown, "{page} is out of date. `{command}` gives:\n{answer}");
    }
}

#[tokio::test]
async fn the_readmes_examples_are_true() {
    check_examples("README.md", Who::MEMBER).await;
}

#[tokio::test]
async fn the_players_examples_are_true() {
    check_examples("docs/players.md", Who::MEMBER).await;
}

#[tokio::test]
async fn the_staffs_examples_are_true() {
    check_examples("docs/staff.md", Who::STAFF).await;
}

#[tokio::test]
async fn the_hosts_examples_are_true() {
    check_examples("docs/hosting.md", Who::STAFF).await;
}

fn pages() -> Vec<PathBuf> {
    let folders = ["", "docs", "docs/reference"].map(|folder| Path::new(ROOT).join(folder));
    let files = folders.iter().flat_map(|folder| folder.read_dir().unwrap());
    let paths = files.map(|file| file.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

/// The targets of a page's links and pictures, less those on the web.
fn links(page: &str) -> Vec<&str> {
    let prose = parts(page).filter(|(is_block, _)| !is_block).map(|(_, part)| part);
    let starts = prose.flat_map(|it| it.split("](").skip(1).chain(it.split("src=\"").skip(1)));
    let targets = starts.map(|rest| rest.split([')', '"']).next().unwrap());
    targets.filter(|target| !target.starts_with("https://")).collect()
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.replace(|sign: char| !sign.is_alphanumeric() && !"-_".contains(sign), "")
}

#[test]
fn every_link_leads_somewhere_and_every_page_has_a_link_to_it() {
    let mut linked = vec![Path::new(ROOT).join("README.md").canonicalize().unwrap()];
    for page in pages() {
        for link in links(&read(&page)) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: no file for {link}", page.display());
            let is_its_heading = |line: &str| line.starts_with('#') && anchor(line) == section;
            let is_found = section.is_empty() || read(&target).lines().any(is_its_heading);
            assert!(is_found, "{}: no heading for {link}", page.display());
            linked.push(target.canonicalize().unwrap());
        }
    }
    for page in pages() {
        assert!(linked.contains(&page.canonicalize().unwrap()), "no link to {}", page.display());
    }
}

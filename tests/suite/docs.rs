//! The docs name everything that the program has.

use crate::bot::Bot;
use crate::terminal::{Terminal, assert_has};

#[tokio::test]
async fn the_docs_name_every_command_and_option() {
    let pages = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let page: &String =
        &pages.filter_map(|page| std::fs::read_to_string(page.unwrap().path()).ok()).collect();
    let bot = Bot::start().await;
    let commands = bot.discord.state().commands.clone();
    for name in commands.iter().map(|command| command["name"].as_str().unwrap()) {
        assert_has(page, &[&format!("`/{name}")]);
        let help = bot.terminal.ok(&format!("help command:{name}"));
        let listed = crate::terminal::text(&help)
            .lines()
            .filter_map(|line| line.strip_prefix("Options: "))
            .flat_map(|line| line.split(", "));
        let missing: Vec<String> = listed
            .map(|flag| format!("`{}`", flag[2..].replace('-', "_")))
            .filter(|option| !page.contains(option))
            .collect();
        assert_eq!(missing, Vec::<String>::new(), "/{name}");
    }
}

#[test]
fn the_readmes_first_question_gives_the_answer_that_it_shows() {
    let readme = include_str!("../../README.md");
    let question = readme.lines().find_map(|line| line.strip_prefix("cargo run -- ")).unwrap();
    let output = Terminal::new().run(&question.split(' ').collect::<Vec<_>>());
    assert!(output.status.success());
    assert_has(readme, &[&String::from_utf8(output.stdout).unwrap()]);
}

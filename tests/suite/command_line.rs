//! What is particular to the terminal: flags, exit statuses, pipes and output files.

use std::process::Output;

use serde_json::Value;

use crate::terminal::{Terminal, ask, assert_figures, assert_has, warning};

fn stdout(output: &Output) -> String {
    String::from_utf8_lossy(&output.stdout).into_owned()
}

#[test]
fn a_question_needs_no_token_and_leaves_nothing_behind() {
    let terminal = Terminal::new();
    let output = terminal.run(&["hits", "--boss-level", "25", "--weapon", "axe"]);
    assert!(output.status.success());
    assert_has(stdout(&output), &["29.15"]);
    assert!(!terminal.state().exists());
}

#[test]
fn without_a_token_it_says_how_to_get_one_and_how_to_ask() {
    let output = Terminal::new().run(&[]);
    assert_eq!(output.status.code(), Some(1));
    assert_has(
        String::from_utf8_lossy(&output.stderr),
        &["DISCORD_TOKEN", "developers/applications", "bossmath hits"],
    );
}

#[test]
fn bad_input_exits_2_and_names_the_option_the_value_and_what_is_accepted() {
    let terminal = Terminal::new();
    let output = terminal.run(&["hits", "--boss-level", "-7"]);
    assert_eq!(output.status.code(), Some(2));
    assert_has(String::from_utf8_lossy(&output.stderr), &["--boss-level", "-7", "1 to 500"]);
    let unknown = terminal.run(&["hits", "--bos-level", "7", "--json"]);
    assert_eq!(unknown.status.code(), Some(2));
    assert_eq!(
        serde_json::from_slice::<Value>(&unknown.stdout).unwrap()["error"]["option"],
        "bos_level"
    );
    assert_has(
        terminal.refusal("hits boss_level:5 weapon:tridant", "weapon"),
        &["Did you mean trident"],
    );
    assert_has(
        terminal.refusal("hits boss_level:5 sharpnes:3", "more"),
        &["Did you mean sharpness"],
    );
    assert_has(
        terminal.refusal("enrage health:1 timer:1 reduction:100", "reduction"),
        &["to 99.999%"],
    );
    assert_has(terminal.refusal("hits boss_level:5 boss_level:6", "boss_level"), &["twice"]);
    assert_has(
        terminal.refusal(&format!("hits boss_level:{}", "1".repeat(2000)), "more"),
        &["1,000 characters"],
    );
}

#[test]
fn an_ambiguous_number_follows_the_language_and_says_how_it_was_read() {
    let english = ask("enrage health:250,000 timer:100");
    let french = ask("enrage health:250,000 timer:100 language:fr");
    assert_figures(&english, &[("group_dps", 2500.0)]);
    assert_figures(&french, &[("group_dps", 2.5)]);
    assert_has(warning(&english, "read_as"), &["250000"]);
    assert_has(warning(&ask("crit crit_chance:0.3"), "read_as"), &["0.3%"]);
}

#[test]
fn a_server_rule_may_be_copied_from_the_plugins_file_as_a_fraction() {
    for half in ["0.5", "50", "50%"] {
        assert_figures(
            &ask(&format!("boss-damage boss_level:25 blocking:true blocking_reduction:{half}")),
            &[("damage", 6.8)],
        );
    }
}

#[test]
fn lists_read_the_same_however_they_are_separated() {
    for list in ["20 12.5", "20%; 12,5%", "20 %, 12,5 %", "20%,12.5%"] {
        assert_figures(
            &ask(&format!("modpack attribute base:100 base_percent:{list}")),
            &[("value", 132.5)],
        );
    }
}

#[test]
fn the_language_comes_from_the_flag_or_the_locale() {
    let terminal = Terminal::new();
    assert_has(
        stdout(&terminal.run(&["--language", "fr", "hits", "--boss-level", "25"])),
        &["22,76"],
    );
    assert_has(
        stdout(
            &terminal
                .command(&["hits", "--boss-level", "25"])
                .env("LANG", "fr_FR.UTF-8")
                .output()
                .unwrap(),
        ),
        &["22,76"],
    );
}

#[test]
fn a_chart_is_written_where_asked() {
    let terminal = Terminal::new();
    assert!(terminal.run(&["mace", "--height", "20", "--chart", "out.png"]).status.success());
    assert!(terminal.read("out.png").starts_with(b"\x89PNG"));
    assert_eq!(
        terminal.run(&["xp", "--skill-level", "5", "--chart", "out.png"]).status.code(),
        Some(2)
    );
    assert_eq!(terminal.run(&["mace", "--chart", "no/such/folder.png"]).status.code(), Some(1));
}

#[test]
fn completions_know_the_flags_and_their_choices() {
    for shell in ["bash", "zsh", "fish"] {
        assert_has(
            stdout(&Terminal::new().run(&["completions", shell])),
            &["boss-level", "crossbow", "audit"],
        );
    }
}

#[test]
fn the_layout_of_an_answer() {
    let terminal = Terminal::new();
    let english = terminal.run(&[
        "hits",
        "--boss-level",
        "35",
        "--boss",
        "boss",
        "--level",
        "28",
        "--explain",
    ]);
    let french = terminal.run(&[
        "mace",
        "--height",
        "20",
        "--density",
        "5",
        "--target",
        "netherite",
        "--language",
        "fr",
    ]);
    insta::assert_snapshot!([stdout(&english), stdout(&french)].join("\n"));
}

#[test]
fn a_closed_error_pipe_leaves_the_exit_status_alone() {
    for (args, status) in
        [(&["hits", "--level", "abc"][..], 2), (&["hits", "--nope"], 2), (&["health"], 1), (&[], 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = Terminal::new().command(args).stderr(writer).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{args:?}");
    }
}

#[test]
fn an_output_never_replaces_an_input() {
    let (terminal, boss) = (Terminal::new(), "level: 20\nhealthMultiplier: 2\n");
    terminal.write("pack/ogre.yml", boss);
    for input in ["pack", "pack/ogre.yml"] {
        let output = terminal.run(&["audit", input, "--output", "./pack/../pack/ogre.yml"]);
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(terminal.read("pack/ogre.yml"), boss.as_bytes());
    }
}

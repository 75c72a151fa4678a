//! A boss's file loads here exactly when it loads on the server. Each verdict is SnakeYAML 1.33's.

use serde_json::Value;

use crate::terminal::{Terminal, assert_has, warning};

/// The audit of a sound boss, and of one whose file has `lines` from its third line on.
fn audit(lines: &str) -> Value {
    let terminal = Terminal::new();
    terminal.write("custombosses/rat.yml", "level: 5\n");
    terminal.write("custombosses/king.yml", format!("entityType: ZOMBIE\nlevel: 20\n{lines}\n"));
    terminal.ok("audit file:.")
}

#[test]
fn text_that_starts_with_a_reserved_sign_is_told_to_be_quoted() {
    for name in [
        "&c&lRed King",
        "&cMr. King",
        "&cBoss: hi",
        "&6[Boss] King",
        "[Boss] King",
        "*King*",
        "!King",
        "!!King x",
        "@King",
        "%player%'s doom",
        "`King`",
    ] {
        assert_has(
            warning(&audit(&format!("name: {name}")), "broken_file"),
            &["king.yml, line 3", "in quotes"],
        );
    }
    assert_has(
        warning(&audit("onDamageMessages:\n- &c&lDie!"), "broken_file"),
        &["line 4", "in quotes"],
    );
}

#[test]
fn a_second_document_or_a_stray_tab_stops_a_file_from_loading() {
    for (lines, cause) in [
        ("---", "`---`"),
        ("name:\tKing", "tab"),
        ("name: 'King'\t", "tab"),
        ("\t\nname: King", "tab"),
    ] {
        assert_has(warning(&audit(lines), "broken_file"), &["line 3", cause]);
    }
}

#[test]
fn what_the_server_loads_raises_no_alarm() {
    for lines in [
        "name: &cRed King",
        "name: '&c&lRed King'",
        "name: Red &c&lKing",
        "name: !!str King",
        "name: 'King'#of rats",
        "name: Red\tKing\t#\tof rats",
        "name: \"a\\\\/b\"",
        "notes: |\n  a\n  \tb",
        "name: &title King\nnotes: *title\n...",
    ] {
        assert_eq!(audit(lines)["rows"].as_array().unwrap().len(), 2, "{lines}");
    }
}

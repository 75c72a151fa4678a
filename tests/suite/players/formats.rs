//! Every released format of the state file opens whole.

use crate::terminal::{Terminal, assert_figures};

const VERSION_1: &str = include_str!("../../fixtures/store-v1.yml");
const VERSION_2: &str = include_str!("../../fixtures/store-v2.yml");
const VERSION_3: &str = include_str!("../../fixtures/store-v3.yml");
const VERSION_4: &str = include_str!("../../fixtures/store-v4.yml");

#[test]
fn each_version_opens_whole_and_is_written_back_whole_in_the_latest() {
    // Only an import can have given a boss its title.
    let migrated = VERSION_2
        .replace("version: 2", "version: 4")
        .replace("    title:", "    source: earlier_import\n    title:");
    let third = VERSION_3.replace("version: 3", "version: 4");
    for (fixture, latest) in [
        (VERSION_1, &*migrated),
        (VERSION_2, &migrated),
        (VERSION_3, &third),
        (VERSION_4, VERSION_4),
    ] {
        let terminal = Terminal::by_the_guide();
        terminal.write("state/terminal.yml", fixture);
        // The default loadout's axe at x2 for its material and x2 for the server, with +50 %.
        assert_figures(
            &terminal.ok("hits boss:keeper"),
            &[("boss_health", 980.0), ("damage", 236.12 * 1.5)],
        );
        assert_figures(
            &terminal.ok("gear boss:keeper loadout:member/tank"),
            &[("gear_score", (3.0 * 30.0 + 4.0) / 4.0 + 1.0)],
        );
        assert_eq!(terminal.read("state/terminal.yml"), fixture.as_bytes());

        terminal.ok("settings set normalized_to_boss:2");
        let parsed = |bytes: &[u8]| serde_yaml::from_slice::<serde_yaml::Value>(bytes).unwrap();
        assert_eq!(parsed(&terminal.read("state/terminal.yml")), parsed(latest.as_bytes()));
    }
}

#[test]
fn a_later_phase_that_format_3_knew_by_its_file_is_still_no_fight_of_its_own() {
    let terminal = Terminal::new();
    let king = "{options: {boss_level: 9}, phases: [{threshold: 0.5, file: King 2.yml}]}";
    terminal
        .write("state/terminal.yml", format!("version: 3\nbosses: {{king: {king}, King_2: {{}}}}"));
    assert_eq!(terminal.ok("fight level:9")["rows"].as_array().unwrap().len(), 1);
}

#[test]
fn a_boss_that_was_edited_into_nonsense_opens_and_can_be_mended() {
    let terminal = Terminal::new();
    let king = "{options: {boss_level: 9, health_multiplier: lots}}";
    terminal.write("state/terminal.yml", format!("version: 3\nbosses: {{king: {king}}}"));
    terminal.ok("settings set crit_cap:30%");
    terminal.refusal("hits boss:king", "health_multiplier");
    terminal.ok("hits boss:king health_multiplier:2");
    terminal.ok("boss save name:king health_multiplier:2");
    terminal.ok("hits boss:king");
}

#[test]
fn a_bad_value_blocks_only_the_questions_that_need_it_and_can_be_mended() {
    for bad in ["maybe", "", "{a: 1}", "[1]", "-4"] {
        let terminal = Terminal::by_the_guide();
        let settings = format!("settings:\n  private_replies: {bad}\n  max_health_cap: {bad}\n");
        let loadouts =
            format!("    loadouts:\n      me:\n        level: {bad}\n        sharpness: {bad}\n");
        terminal.write(
            "state/terminal.yml",
            format!(
                "version: 1\n{settings}members:\n  0:\n    name: a\n    default: me\n{loadouts}"
            ),
        );
        terminal.refusal("hits boss_level:25", "max_health_cap");
        terminal.ok("settings show");
        terminal.ok("settings set max_health_cap:4096");
        terminal.ok("settings reset only:private_replies");
        terminal.ok("loadout save name:me level:25");
        terminal.refusal("hits boss_level:25", "sharpness");
        terminal.ok("loadout save name:me unset:sharpness");
        // The guide's matched sword: a third of 70 HP.
        assert_figures(&terminal.ok("hits boss_level:25"), &[("damage", 23.33)]);
    }
}

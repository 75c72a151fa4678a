//! Every released format of the state file opens whole.

use crate::terminal::{Terminal, assert_figures};

const VERSION_1: &str = include_str!("../../fixtures/store-v1.yml");
const VERSION_2: &str = include_str!("../../fixtures/store-v2.yml");

#[test]
fn each_version_opens_whole_and_is_written_back_whole_in_the_latest() {
    for fixture in [VERSION_1, VERSION_2] {
        let terminal = Terminal::new();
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
        assert_eq!(
            parsed(&terminal.read("state/terminal.yml")),
            parsed(VERSION_2.as_bytes())
        );
    }
}

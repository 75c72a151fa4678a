//! A server's files: how the plugin reads them, and as people save them.

use serde_json::{Value, json};

use super::{KING, with_dungeon, with_file, with_files, zip};
use crate::terminal::{assert_figures, assert_has, text, warning};

fn audit_one(bytes: impl AsRef<[u8]>) -> Value {
    with_file("a.yml", bytes).ok("audit file:a.yml")["rows"][0].take()
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{KING}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let variants = [
        format!("\u{feff}{KING}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        KING.replace('\n', "\r\n").into_bytes(),
        format!("---\n# The king\n\n{}", KING.replace('\n', "  # note\n\n")).into_bytes(),
        KING.replace("true", "on").replace(": 25", ": '25'").into_bytes(),
        format!("level: 3\nhealthMultiplier: 99\n{KING}").into_bytes(),
        format!(
            "base: &base\n  healthMultiplier: 7\n<<: *base\n{}",
            KING.replace("healthMultiplier: 7.0\n", "")
        )
        .into_bytes(),
    ];
    let clean = audit_one(KING);
    assert_figures(&clean, &[("boss_level", 25.0), ("boss_health", 490.0), ("hits_to_die", 4.0)]);
    assert_eq!(
        (&clean["name"], &clean["tier"], &clean["warnings"]),
        (&json!("Roi Noyé 王"), &json!("boss"), &json!([]))
    );
    for variant in variants {
        assert_eq!(audit_one(&variant), clean, "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn what_the_plugin_would_misread_is_computed_its_way_with_the_fix() {
    for (line, figure, read, fix) in [
        ("damageMultiplier: \"2\"", "damage", 0.0, "`damageMultiplier`: 2 instead"),
        ("healthMultiplier: 1,5", "boss_health", 70.0, "`healthMultiplier`: 1.5 instead"),
        ("level: 25.0", "boss_level", 1.0, "`level`: 25 instead"),
        ("level: 010", "boss_level", 8.0, "`level`: 10 instead"),
        ("HealthMultiplier: 7", "boss_health", 70.0, "`healthMultiplier`"),
        ("scaledCombat: 'true'", "boss_health", 70.0, "`scaledCombat`: true instead"),
        ("phases: two.yml:0.5", "phases", 1.0, "list"),
        ("phases: [two.yml]", "phases", 1.0, "switches every phase off"),
        (
            "damageModifiers: ['material:diamond_sword,multiplier:2']",
            "hits_to_kill",
            70.0 / 23.33,
            "capitals",
        ),
    ] {
        let row = audit_one(format!("level: 25\n{line}\n"));
        assert_figures(&row, &[(figure, read)]);
        assert_has(warning(&row, "misread"), &["a.yml", fix]);
    }
    assert_figures(&audit_one("level: 0\nhealthMultiplier: -3"), &[("boss_health", 2.1875)]);
}

#[test]
fn the_mode_follows_the_plugins_precedence() {
    for (keys, mode) in [
        ("", "standard"),
        ("normalizedCombat: yes", "normalized"),
        ("isRegionalBoss: true\nnormalizedCombat: false", "normalized"),
        ("instanced: true", "normalized"),
        ("instanced: true\nnormalizedCombat: true\nscaledCombat: true", "scaled"),
    ] {
        assert_eq!(audit_one(format!("level: 25\n{keys}"))["mode"], mode, "{keys}");
    }
    let terminal = with_file("a.yml", "level: 25\nisRegionalBoss: true");
    terminal.ok("boss import file:a.yml");
    terminal.ok("settings set normalize_regional:false standard_to_boss:2");
    assert_figures(&terminal.ok("hits boss:a"), &[("damage", 46.67)]);
}

#[test]
fn phases_are_thresholds_on_one_bar_and_the_crossing_hit_is_lost() {
    let (terminal, imported) = with_dungeon(&["boss", "import"]);
    assert_figures(&imported, &[("imported", 7.0)]);
    // 40 % of 980 is 8.4 hits, so 9; then 60 % of the second file's 1,400.
    let hits = 9.0 + 840.0 / 46.67;
    assert_figures(
        &terminal.ok("hits boss:Crypt Keeper"),
        &[("boss_health", 980.0), ("hits", hits), ("whole_hits", 27.0)],
    );
    assert_figures(
        &terminal.ok("enrage boss:keeper.yml timer:1m plugin_version:guide"),
        &[("kill_seconds", 27.0 * 0.65)],
    );
    assert_has(text(&terminal.ok("boss-damage boss:keeper")), &["Phase 2 hits hardest: 31.2"]);
}

#[test]
fn an_imported_boss_keeps_its_modifiers_immunity_and_dynamic_level() {
    let (terminal, _) = with_dungeon(&["boss", "import"]);
    let damage = |weapon: &str| terminal.ok(&format!("hits boss:wisp level:25 weapon:{weapon}"));
    assert_figures(&damage("sword"), &[("boss_health", 210.0), ("damage", 11.67)]);
    assert_figures(&damage("golden_axe"), &[("damage", 59.03)]);
    assert_figures(&damage("iron_sword"), &[("damage", 23.33)]);
    assert_has(warning(&damage("bow"), "arrow_immune"), &["immune"]);
    assert_figures(&terminal.ok("hits boss:wisp level:25 players:4"), &[("boss_health", 630.0)]);
}

#[test]
fn a_zip_may_have_folders_and_a_macs_clutter() {
    let files: [(&str, &[u8]); 5] = [
        ("pack/Donjon é/king.yml", KING.as_bytes()),
        ("__MACOSX/pack/._king.yml", b"\0\x05\x16\x07"),
        ("pack/.DS_Store", b"\0"),
        ("pack/readme.txt", b"level: 3"),
        ("pack\\old\\king.yml", b"level: 3"),
    ];
    let terminal = with_file("pack.ZIP", zip(files));
    let imported = terminal.ok("boss import file:pack.ZIP");
    assert_eq!(imported["warnings"].as_array().unwrap().len(), 1);
    assert_has(warning(&imported, "duplicate_file"), &["old"]);
    assert_figures(&terminal.ok("hits boss:king"), &[("boss_health", 490.0)]);
}

#[test]
fn names_in_a_zip_made_on_windows_keep_their_accents() {
    let mut archive = zip([("roi_noy?.yml", KING.as_bytes())]);
    for at in 0..archive.len() {
        if archive[at..].starts_with(b"?.yml") {
            // é in code page 437.
            archive[at] = 0x82;
        }
    }
    let audit = with_file("a.zip", archive).ok("audit file:a.zip");
    assert_eq!(audit["rows"][0]["file"], "roi_noyé.yml");
}

#[test]
fn a_preset_or_a_level_over_an_imported_boss_keeps_its_phases_and_modifiers() {
    let terminal = with_files(&[
        (
            "d/king.yml",
            "level: 20\nphases: [p2.yml:0.5]\ndamageModifiers: ['material:DIAMOND_SWORD,multiplier:2']",
        ),
        ("d/p2.yml", "level: 25\nhealthMultiplier: 8"),
    ]);
    terminal.ok("boss import file:d");
    terminal.ok("boss save name:king boss:boss boss_level:25");
    // Half of 490 HP at 46.67 a hit, then half of level 30's 1,120 against a level 25 player:
    // 46.67 × 2^(−5 ÷ 7.5) × (0.5 + 0.5 × 25 ÷ 30) is 26.95.
    let hits = [("boss_health", 490.0), ("damage", 46.67), ("hits", 6.0 + 560.0 / 26.95)];
    assert_figures(&terminal.ok("hits boss:king"), &hits);
}

//! A server's files: how the plugin reads them, as people save them, and the limits.

use std::io::Write;

use serde_json::{Value, json};

use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

const DUNGEON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/dungeon");
const KING: &str = "name: '$bossLevel &5Roi Noyé 王'\nlevel: 25\nnormalizedCombat: true\nhealthMultiplier: 7.0\ndamageMultiplier: 1.25\n";

pub fn zip<'f>(files: impl IntoIterator<Item = (&'f str, &'f [u8])>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> Terminal {
    let terminal = Terminal::new();
    terminal.write(name, bytes);
    terminal
}

fn audit_one(bytes: impl AsRef<[u8]>) -> Value {
    with_file("a.yml", bytes).ok("audit file:a.yml")["rows"][0].take()
}

fn with_dungeon(question: &[&str]) -> (Terminal, Value) {
    let terminal = Terminal::new();
    let output = terminal.run(&[question, &[DUNGEON, "--json"]].concat());
    (terminal, serde_json::from_slice(&output.stdout).unwrap())
}

fn row<'a>(audit: &'a Value, file: &str) -> &'a Value {
    audit["rows"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["file"] == file)
        .unwrap()
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{KING}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<u8>>()
    };
    let variants = [
        format!("\u{feff}{KING}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        KING.replace('\n', "\r\n").into_bytes(),
        format!("---\n# The king\n\n{}", KING.replace('\n', "  # note\n\n")).into_bytes(),
        KING.replace("true", "on")
            .replace(": 25", ": '25'")
            .into_bytes(),
        format!("level: 3\nhealthMultiplier: 99\n{KING}").into_bytes(),
        format!(
            "base: &base\n  healthMultiplier: 7\n<<: *base\n{}",
            KING.replace("healthMultiplier: 7.0\n", "")
        )
        .into_bytes(),
    ];
    let clean = audit_one(KING);
    assert_figures(
        &clean,
        &[
            ("boss_level", 25.0),
            ("boss_health", 490.0),
            ("hits_to_die", 4.0),
        ],
    );
    assert_eq!(
        (&clean["name"], &clean["tier"], &clean["warnings"]),
        (&json!("Roi Noyé 王"), &json!("boss"), &json!([]))
    );
    for variant in variants {
        assert_eq!(
            audit_one(&variant),
            clean,
            "{}",
            String::from_utf8_lossy(&variant)
        );
    }
}

#[test]
fn what_the_plugin_would_misread_is_computed_its_way_with_the_fix() {
    for (line, figure, read, fix) in [
        (
            "damageMultiplier: \"2\"",
            "damage",
            0.0,
            "`damageMultiplier`: 2 instead",
        ),
        (
            "healthMultiplier: 1,5",
            "boss_health",
            70.0,
            "`healthMultiplier`: 1.5 instead",
        ),
        ("level: 25.0", "boss_level", 1.0, "`level`: 25 instead"),
        ("level: 010", "boss_level", 8.0, "`level`: 10 instead"),
        (
            "HealthMultiplier: 7",
            "boss_health",
            70.0,
            "`healthMultiplier`",
        ),
        (
            "scaledCombat: 'true'",
            "boss_health",
            70.0,
            "`scaledCombat`: true instead",
        ),
        ("phases: two.yml:0.5", "phases", 1.0, "list"),
        (
            "phases: [two.yml]",
            "phases",
            1.0,
            "switches every phase off",
        ),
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
    assert_figures(
        &audit_one("level: 0\nhealthMultiplier: -3"),
        &[("boss_health", 2.1875)],
    );
}

#[test]
fn the_mode_follows_the_plugins_precedence() {
    for (keys, mode) in [
        ("", "standard"),
        ("normalizedCombat: yes", "normalized"),
        (
            "isRegionalBoss: true\nnormalizedCombat: false",
            "normalized",
        ),
        ("instanced: true", "normalized"),
        (
            "instanced: true\nnormalizedCombat: true\nscaledCombat: true",
            "scaled",
        ),
    ] {
        assert_eq!(
            audit_one(format!("level: 25\n{keys}"))["mode"],
            mode,
            "{keys}"
        );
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
        &terminal.ok("enrage boss:keeper.yml timer:1m"),
        &[("kill_seconds", hits * 0.65)],
    );
    assert_has(
        text(&terminal.ok("boss-damage boss:keeper")),
        &["Phase 2 hits hardest: 31.2"],
    );
}

#[test]
fn an_imported_boss_keeps_its_modifiers_immunity_and_dynamic_level() {
    let (terminal, _) = with_dungeon(&["boss", "import"]);
    let damage = |weapon: &str| terminal.ok(&format!("hits boss:wisp level:25 weapon:{weapon}"));
    assert_figures(
        &damage("sword"),
        &[("boss_health", 210.0), ("damage", 11.67)],
    );
    assert_figures(&damage("golden_axe"), &[("damage", 59.03)]);
    assert_figures(&damage("iron_sword"), &[("damage", 23.33)]);
    assert_has(warning(&damage("bow"), "arrow_immune"), &["immune"]);
    assert_figures(
        &terminal.ok("hits boss:wisp level:25 players:4"),
        &[("boss_health", 630.0)],
    );
}

#[test]
fn an_audit_leads_with_what_is_wrong() {
    let (_, audit) = with_dungeon(&["audit", "--level", "25"]);
    assert_eq!(audit["warnings"][0]["code"], "broken_file");
    assert_has(warning(&audit, "broken_file"), &["broken.yml, line 3"]);
    assert_has(
        warning(row(&audit, "titan.yml"), "health_cap"),
        &["maxHealth.max", "358400"],
    );
    assert_has(
        warning(row(&audit, "titan.yml"), "one_shot_cap"),
        &["68 HP"],
    );
    assert_has(
        warning(row(&audit, "wisp.yml"), "health_cap"),
        &["from level 42"],
    );
    assert_has(
        warning(row(&audit, "summoner.yml"), "tough_reinforcement"),
        &["ghoul.yml"],
    );
    assert_has(
        warning(row(&audit, "unfinished.yml"), "missing_phase"),
        &["never_written.yml"],
    );
    assert_has(
        warning(&audit, "ignored_setting"),
        &["--standard-to-boss", "normalized"],
    );
    // Summoned by a normalized boss, and a later phase of one.
    assert_eq!(
        [
            &row(&audit, "ghoul.yml")["mode"],
            &row(&audit, "keeper_enraged.yml")["mode"]
        ],
        ["normalized"; 2]
    );
    assert_figures(row(&audit, "keeper_enraged.yml"), &[("boss_level", 30.0)]);
}

#[test]
fn fail_on_warning_is_for_a_servers_ci() {
    let terminal = with_file("bosses/king.yml", KING);
    assert_eq!(
        terminal
            .run(&["audit", "bosses", "--fail-on-warning"])
            .status
            .code(),
        Some(0)
    );
    terminal.write("bosses/flat.yml", "level: 60\nhealthMultiplier: 7");
    assert_eq!(
        terminal
            .run(&["audit", "bosses", "--fail-on-warning"])
            .status
            .code(),
        Some(1)
    );
    terminal.write(
        "bosses/spigot.yml",
        "settings: {attribute: {maxHealth: {max: 1.0E7}}}",
    );
    assert_eq!(
        terminal
            .run(&["audit", "bosses", "--fail-on-warning"])
            .status
            .code(),
        Some(0)
    );
}

#[test]
fn names_in_the_csv_stay_text() {
    let terminal = with_file("-a.yml", "name: '=1+1;@SUM(A1)'\nlevel: 25");
    assert!(
        terminal
            .run(&["audit", ".", "--csv", "out.csv", "--chart", "out.png"])
            .status
            .success()
    );
    assert_has(
        String::from_utf8(terminal.read("out.csv")).unwrap(),
        &["'-a.yml,'=1+1;'@SUM(A1),standard,standard"],
    );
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
fn settings_import_reports_changes_and_old_keys_and_keeps_nothing_else() {
    let combat = "damageToEliteMobMultiplierV2: 1.1\ndamageToPlayerMultiplier: 3\nmaximumCriticalStrikeChance: '0.9'\nwebhook: hunter2\n";
    let spigot = "password: hunter2\nsettings:\n  attribute:\n    maxHealth:\n      max: 1.7976931348623157E308\n";
    let files = [
        ("MobCombatSettings.yml", combat),
        ("spigot.yml", spigot),
        ("skills.yml", "armorSkillHealthBonusEnabled: off"),
        ("ItemSettings.yml", "useEliteEnchantments: no"),
    ];
    let terminal = with_file(
        "all.zip",
        zip(files.map(|(name, text)| (name, text.as_bytes()))),
    );
    terminal.ok("settings set scaled_to_boss:5 game:origin");
    let answer = terminal.ok("settings import file:all.zip");
    let kept = json!({"standard_to_boss": 1.1, "max_health_cap": f64::MAX, "armor_health_bonus": false, "elite_enchantments": false, "game": "origin"});
    assert_eq!(answer["saved"], kept);
    assert_has(
        text(&answer),
        &["5 settings changed", "--scaled-to-boss 5 → 1"],
    );
    assert_has(warning(&answer, "old_keys"), &["damageToPlayerMultiplier"]);
    assert_has(
        warning(&answer, "misread"),
        &["maximumCriticalStrikeChance", "40%"],
    );
    assert!(
        !format!(
            "{answer}{}",
            String::from_utf8(terminal.read("state/terminal.yml")).unwrap()
        )
        .contains("hunter2")
    );
}

#[test]
fn an_export_restores_settings_and_bosses_elsewhere() {
    let (source, _) = with_dungeon(&["boss", "import"]);
    source.ok("settings set max_health_cap:1e300 crit_cap:33% language:en");
    source.ok("boss save name:010 boss_level:9");
    source.ok("boss save name:on boss_level:9");
    let export = source.run(&["settings", "export"]).stdout;
    let target = with_file("export.yml", &export);
    target.ok("settings set crit_stacking:additive");
    target.ok("settings import file:export.yml");
    assert_eq!(
        target.read("state/terminal.yml"),
        source.read("state/terminal.yml")
    );
}

#[test]
fn the_first_export_format_always_imports() {
    let terminal = with_file("export.yml", include_str!("../../fixtures/export-v1.yml"));
    terminal.ok("settings import file:export.yml");
    assert_figures(
        &terminal.ok("hits boss:keeper"),
        &[
            ("boss_health", 980.0),
            ("damage", 93.33),
            ("whole_hits", 5.0 + 10.0),
        ],
    );
}

#[test]
fn an_export_edited_by_hand_is_read_as_typed_values_are() {
    let terminal = with_file(
        "e.yml",
        "bossmath_export: 1\nsettings: {crit_cap: 50%, game: Origin, scaled_to_boss: '1,5'}",
    );
    assert_eq!(
        terminal.ok("settings import file:e.yml")["saved"],
        json!({"crit_cap": 0.5, "game": "origin", "scaled_to_boss": 1.5})
    );
}

#[test]
fn a_failed_import_changes_nothing_and_names_the_cause() {
    let terminal = Terminal::new();
    terminal.ok("settings set crit_cap:33");
    let before = terminal.read("state/terminal.yml");
    for (command, name, content, cause) in [
        (
            "settings",
            "MobCombatSettings.yml",
            "Base damage dealt to players: 2\nShow health on hit: false",
            "too old",
        ),
        (
            "settings",
            "spigot.yml",
            "password: hunter2\n\tsettings: [",
            "line 2",
        ),
        ("settings", "spigot.yml", "", "is empty"),
        ("settings", "a.yml", KING, "no settings file"),
        (
            "settings",
            "e.yml",
            "bossmath_export: 1\nsettings: {crit_cap: 0.1, game: chess}",
            "--game",
        ),
        ("settings", "e.yml", "bossmath_export: 2", "newer"),
        ("boss", "spigot.yml", "settings: {}", "no EliteMobs boss"),
        ("boss", "a.zip", "not a zip", "not a zip"),
        ("boss", "a.yml", "", "no EliteMobs boss"),
    ] {
        terminal.write(name, content);
        let message = terminal.refusal(&format!("{command} import file:{name}"), "file");
        assert!(
            message.contains(cause) && !message.contains("hunter2"),
            "{message}"
        );
        assert_eq!(terminal.read("state/terminal.yml"), before);
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let aliases: String = (1..30)
        .map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1))
        .collect();
    let names: Vec<String> = (0..50_001).map(|n| format!("{n}/")).collect();
    let mut many = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    names.iter().for_each(|name| {
        many.add_directory(name, zip::write::SimpleFileOptions::default())
            .unwrap()
    });
    for (name, bytes, cause) in [
        (
            "a.yml",
            format!("level: 1\na0: &a0 [x]\n{aliases}").into_bytes(),
            "limit on aliases",
        ),
        (
            "a.yml",
            format!("level: {}", "[".repeat(60_000)).into_bytes(),
            "nesting",
        ),
        (
            "a.yml",
            format!("level: [{}]", "1,".repeat(500_000)).into_bytes(),
            "on values",
        ),
        (
            "a.yml",
            format!("level: [{}]", "[],".repeat(200_000)).into_bytes(),
            "on values",
        ),
        ("a.yml", vec![b'#'; 5 << 20], "4 MiB"),
        ("a.yml", vec![b'#'; 51 << 20], "50 MiB"),
        ("a.zip", many.finish().unwrap().into_inner(), "50,000 files"),
    ] {
        assert_has(
            with_file(name, bytes).refusal(&format!("audit file:{name}"), "file"),
            &[cause],
        );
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
        ("pack.tar.gz", b"\x1f\x8b\x08"),
    ] {
        let refusal = with_file(name, bytes).refusal(&format!("audit file:{name}"), "file");
        assert_has(refusal, &["as a .zip"]);
    }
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
fn an_export_imports_again_whatever_its_bosses_are_called() {
    let source = Terminal::new();
    let titles = [
        "No",
        "on",
        "1:30",
        "1_000",
        "010",
        "0x1F",
        "1e3",
        "1e999",
        ".inf",
        "inf",
        "null",
        "TRUE",
        "0o17",
        "+12",
        "a: b",
        "# a",
        "<<",
        "---",
        "2001-01-01",
    ];
    for (number, title) in titles.iter().enumerate() {
        source.write(
            &format!("bosses/{number}.yml"),
            format!("name: '{title}'\nlevel: 5"),
        );
    }
    for name in ["No", "null", "1_000", "bossmath_export", "bosses"] {
        source.write(&format!("bosses/{name}.yml"), "level: 5");
    }
    source.ok("boss import file:bosses");
    let target = with_file("export.yml", source.run(&["settings", "export"]).stdout);
    target.ok("settings import file:export.yml");
    assert_eq!(
        target.read("state/terminal.yml"),
        source.read("state/terminal.yml")
    );
}

#[test]
fn an_export_may_hold_more_values_than_any_other_file() {
    let phase = "    - {threshold: 0.5, options: {mode: normalized, health_multiplier: 2}}\n";
    let bosses: String = (0..5000)
        .map(|number| format!("  b{number}:\n    phases:\n{}", phase.repeat(5)))
        .collect();
    let terminal = with_file("e.yml", format!("bossmath_export: 1\nbosses:\n{bosses}"));
    assert_has(
        text(&terminal.ok("settings import file:e.yml")),
        &["5,000 bosses"],
    );
}

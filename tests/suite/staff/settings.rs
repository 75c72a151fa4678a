//! Importing settings files, and exports.

use serde_json::json;

use super::{KING, with_dungeon, with_file, zip};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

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
    let terminal = with_file("all.zip", zip(files.map(|(name, text)| (name, text.as_bytes()))));
    terminal.ok("settings set scaled_to_boss:5 game:origin");
    let answer = terminal.ok("settings import file:all.zip");
    let kept = json!({"standard_to_boss": 1.1, "max_health_cap": f64::MAX, "armor_health_bonus": false, "elite_enchantments": false, "game": "origin"});
    assert_eq!(answer["saved"], kept);
    assert_has(text(&answer), &["5 settings changed", "--scaled-to-boss 5 → 1"]);
    assert_has(warning(&answer, "old_keys"), &["damageToPlayerMultiplier"]);
    assert_has(warning(&answer, "misread"), &["maximumCriticalStrikeChance", "40%"]);
    assert!(
        !format!("{answer}{}", String::from_utf8(terminal.read("state/terminal.yml")).unwrap())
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
    assert_eq!(target.read("state/terminal.yml"), source.read("state/terminal.yml"));
}

#[test]
fn the_first_export_format_always_imports() {
    let terminal = with_file("export.yml", include_str!("../../fixtures/export-v1.yml"));
    terminal.ok("settings import file:export.yml");
    assert_figures(
        &terminal.ok("hits boss:keeper"),
        &[("boss_health", 980.0), ("damage", 93.33), ("whole_hits", 5.0 + 10.0)],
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
        ("settings", "spigot.yml", "password: hunter2\n\tsettings: [", "line 2"),
        ("settings", "spigot.yml", "", "is empty"),
        ("settings", "a.yml", KING, "no settings file"),
        (
            "settings",
            "e.yml",
            "bossmath_export: 1\nsettings: {crit_cap: 0.1, game: chess}",
            "--game",
        ),
        ("settings", "e.yml", "bossmath_export: 5\nbosses: {a: {odd: 1}}", "newer"),
        ("boss", "spigot.yml", "settings: {}", "no EliteMobs boss"),
        ("boss", "a.zip", "not a zip", "not a zip"),
        ("boss", "a.yml", "", "no EliteMobs boss"),
    ] {
        terminal.write(name, content);
        let message = terminal.refusal(&format!("{command} import file:{name}"), "file");
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
        assert_eq!(terminal.read("state/terminal.yml"), before);
    }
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
        source.write(&format!("bosses/{number}.yml"), format!("name: '{title}'\nlevel: 5"));
    }
    for name in ["No", "null", "1_000", "bossmath_export", "bosses"] {
        source.write(&format!("bosses/{name}.yml"), "level: 5");
    }
    source.ok("boss import file:bosses");
    let target = with_file("export.yml", source.run(&["settings", "export"]).stdout);
    target.ok("settings import file:export.yml");
    assert_eq!(target.read("state/terminal.yml"), source.read("state/terminal.yml"));
}

#[test]
fn an_export_may_hold_more_values_than_any_other_file() {
    let phase = "    - {threshold: 0.5, options: {mode: normalized, health_multiplier: 2}}\n";
    let bosses: String =
        (0..5000).map(|number| format!("  b{number}:\n    phases:\n{}", phase.repeat(5))).collect();
    let terminal = with_file("e.yml", format!("bossmath_export: 1\nbosses:\n{bosses}"));
    assert_has(text(&terminal.ok("settings import file:e.yml")), &["5,000 bosses"]);
}

#[test]
fn the_second_export_format_always_imports() {
    let terminal = with_file("export.yml", include_str!("../../fixtures/export-v2.yml"));
    terminal.ok("settings import file:export.yml");
    let shown = terminal.ok("boss show name:keeper");
    // A script's ×2 on a fifth of 78 HP.
    assert_figures(&shown, &[("hardest_hit", 31.2)]);
    assert_has(text(&shown), &["immune to arrows on mythic", "up to 60 raw"]);
}

#[test]
fn a_lone_settings_file_imports_under_any_name() {
    for name in ["MobCombatSettings (1).yml", "Copy of combat.yml"] {
        let terminal = with_file(name, "damageToPlayerMultiplierV2: 2");
        let answer = terminal.ok(&format!("settings import file:{name}"));
        assert_eq!(answer["saved"], json!({"standard_to_player": 2}));
    }
}

#[test]
fn attribute_scaling_is_on_in_a_file_that_does_not_turn_it_off() {
    for (line, saved) in [
        ("useAttributeScaling: true", json!({})),
        ("useModels: true", json!({})),
        ("useAttributeScaling: false", json!({"attribute_scaling": false})),
    ] {
        let terminal = with_file("CustomModels.yml", line);
        assert_eq!(terminal.ok("settings import file:CustomModels.yml")["saved"], saved);
    }
}

#[test]
fn a_sync_past_its_limit_of_phases_is_refused_and_can_be_imported() {
    let terminal = Terminal::new();
    let phases = String::from_iter((1..=32).map(|it| format!("- later.yml:0.{:02}\n", 99 - it)));
    // 313 bosses of 32 later phases have 10,016.
    for number in 0..313 {
        let path = format!("server/custombosses/boss{number}.yml");
        terminal.write(&path, format!("level: 20\nphases:\n{phases}"));
    }
    terminal.write("server/custombosses/later.yml", "level: 20\n");
    terminal.write("server/MobCombatSettings.yml", "damageToPlayerMultiplierV2: 1\n");
    let refusal = terminal.refusal("settings sync file:server", "file");
    assert_has(refusal, &["10,000 later phases", "boss import"]);
    assert_figures(&terminal.ok("boss import file:server"), &[("imported", 314.0)]);
}

//! Players and staff are given the same figures for a place.

use proptest::collection::vec;
use proptest::prelude::{Strategy, proptest};
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{mob, package};
use crate::terminal::Terminal;

const SHARED: [&str; 5] =
    ["spawns", "lowest_level", "recommended_level", "clear_seconds", "danger"];

/// A boss's level, its count, and the rest of its file.
fn boss() -> impl Strategy<Value = (&'static str, usize, String)> {
    let levels = select(&["dynamic", "8", "25", "31", "60"][..]);
    let more = select(
        &[
            "",
            "removeAfterDeath: true\n",
            "entityType: PILLAGER\n",
            "phases: ['last.yml:0.4']\n",
            "mountedEntity: last.yml\n",
            "scaledCombat: true\n",
            "powers: [flamethrower.yml, {filename: invulnerability_arrow.yml, difficultyID: 1}]\n",
        ][..],
    );
    (levels, 1..4_usize, 1..30_u32, more).prop_map(|(level, count, health, more)| {
        (level, count, format!("healthMultiplier: {}\n{more}", f64::from(health) / 2.0))
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 16,
        rng_seed: RngSeed::Fixed(29),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn fight_and_audit_agree_on_any_place(
        bosses in vec(boss(), 1..5),
        kind in select(&["OPEN_DUNGEON", "INSTANCED_DUNGEON", "DYNAMIC_DUNGEON"][..]),
        skills in select(&["level:12", "level:40", "sword_skill:60 armor_skill:45"][..]),
        player in select(&["", "weapon:bow", "players:3", "crit_chance:30%"][..]),
        boss_level in 5..70_u32,
    ) {
        let terminal = Terminal::new();
        let instanced = format!("instanced: {}\n", kind != "OPEN_DUNGEON");
        let mut waves = "arenaName: Pit\nbossList:\n".to_owned();
        terminal.write("em/MobCombatSettings.yml", "normalizedDamageToPlayerMultiplier: 0.8");
        terminal.write("em/content_packages/crypt.yml", package("Crypt", "crypt", kind));
        terminal.write("em/custombosses/last.yml", "level: 33\nhealthMultiplier: 9");
        terminal.write("em/custombosses/rat.yml", mob("Rat", "20", "crypt", 1, 5) + &instanced);
        for (index, (level, count, more)) in bosses.iter().enumerate() {
            let file = mob("Boss", level, "crypt", *count, 5) + more + &instanced;
            terminal.write(&format!("em/custombosses/b{index}.yml"), file);
            waves += &format!("- wave={}:boss=b{index}.yml\n", index / 2 + 1).repeat(*count);
        }
        terminal.write("em/customarenas/pit.yml", waves);
        terminal.ok("settings sync file:em");

        let options = format!("{skills} {player} boss_level:{boss_level}");
        let audits = ["", "file:em"].map(|file| terminal.ok(&format!("audit {options} {file}")));
        for (name, list) in [("Crypt", "dungeons"), ("Pit", "arenas")] {
            let fight = terminal.ok(&format!("fight dungeon:{name} {options}"));
            for place in audits.iter().map(|audit| &audit[list][0]) {
                assert_eq!(fight["verdict"], place["verdict"], "{name}");
                for key in SHARED {
                    let [ours, theirs] = [&fight, place].map(|it| it["figures"].get(key).unwrap());
                    let close = |(a, b): (f64, f64)| (a - b).abs() <= 1e-9 * a;
                    let agree = ours.as_f64().zip(theirs.as_f64()).map_or(ours == theirs, close);
                    assert!(agree, "{name}: {key} is {ours} and {theirs}");
                }
            }
        }
    }
}

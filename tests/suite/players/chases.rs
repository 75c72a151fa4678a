//! The drops that `/gear` says are worth chasing, on the example server.

use proptest::prelude::{prop_assert, proptest};
use serde_json::Value;

use crate::fights::{assert_within, config, figure};
use crate::terminal::{Terminal, assert_figures, assert_has, text};

fn example() -> Terminal {
    let terminal = Terminal::new();
    terminal.ok(concat!("settings sync file:", env!("CARGO_MANIFEST_DIR"), "/examples/server"));
    terminal
}

fn drops(terminal: &Terminal, player: &str) -> Vec<Value> {
    terminal.ok(&format!("gear {player}"))["drops"].as_array().unwrap().clone()
}

#[test]
fn a_drop_comes_with_its_boss_place_chance_and_wait() {
    let (terminal, player) = (example(), "sword_skill:35 armor_skill:27");
    let [hood] = &drops(&terminal, player)[..] else { panic!() };
    let names = ["name", "boss", "place", "slot"].map(|key| hood[key].as_str().unwrap());
    assert_eq!(names, ["Archer's Hood", "Keep Archer", "The Sunken Keep", "helmet"]);
    assert_figures(hood, &[("chance", 0.02), ("kills", 50.0)]);
    // Strength I is a fifth more damage. Ten archers each come back after 3 minutes.
    assert_within(figure(hood, "change"), 0.2, 0.001);
    assert_within(figure(hood, "wait_seconds"), 50.0 * 180.0 / 10.0, 0.01);
    assert_has(text(&terminal.ok(&format!("gear {player}"))), &["Archer's Hood (+20% damage): 2%"]);
}

#[test]
fn a_drop_is_left_out_if_it_cannot_be_worn_won_or_felt() {
    let terminal = example();
    let names = |player: &str| -> Vec<String> {
        drops(&terminal, player).iter().map(|it| it["name"].as_str().unwrap().to_owned()).collect()
    };
    // The hood is level 27, and the king who drops the shield is too hard until about level 38.
    assert_eq!(names("sword_skill:35 armor_skill:26"), [""; 0]);
    assert_eq!(names("sword_skill:35 armor_skill:27 strength:1"), [""; 0]);
    assert_eq!(names("sword_skill:50 armor_skill:30"), ["Shield of the Tide", "Archer's Hood"]);
}

proptest! {
    #![proptest_config(config(6))]

    #[test]
    fn each_drop_gains_what_it_claims_once_it_is_worn(skill in 45..70u32, armor in 30..36u32, behind in 0..6u32) {
        let (terminal, worn) = (example(), armor - behind);
        let player = format!("sword_skill:{skill} armor_skill:{armor} armor_level:{worn} bonuses:flurry,evasion");
        let strength = |more: &str| {
            let dps = figure(&terminal.ok(&format!("hits boss:boss boss_level:{skill} {player} {more}")), "dps");
            dps * figure(&terminal.ok(&format!("boss-damage boss:boss boss_level:{armor} {player} {more}")), "fight_hits")
        };
        let drops = drops(&terminal, &player);
        prop_assert!(!drops.is_empty());
        for drop in drops {
            let worn = if drop["slot"] == "helmet" { "helmet:27 strength:1" } else { "resistance:1" };
            let gain = strength(worn) / strength("") - 1.0;
            prop_assert!((gain - figure(&drop, "change")).abs() < 1e-6, "{drop}: {gain}");
            let upgrade = terminal.ok(&format!("upgrade item:\"{}\" {player}", drop["name"].as_str().unwrap()));
            prop_assert!((gain - figure(&upgrade, "change")).abs() < 0.001, "{upgrade}: {gain}");
        }
    }
}

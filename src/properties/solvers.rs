//! What is solved for, fed back in, reaches its target.

use proptest::prelude::*;
use proptest::sample::select;

use super::{answer_to, config, figure};

fn modes() -> impl Strategy<Value = &'static str> {
    select(&["normalized", "standard", "scaled"][..])
}

fn weapons() -> impl Strategy<Value = &'static str> {
    select(
        &["sword", "iron_axe", "mace", "hoe", "trident", "spear", "bow", "crossbow", "staff"][..],
    )
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn better_gear_never_does_worse(
        (boss, level, multiplier, mode, weapon) in (1..120u32, 1..120u32, 0.1..50.0f64, modes(), weapons()),
        (now, more) in (0..130u32, 1..20u32),
        attack in select(&["weapon_level", "sharpness", "crit_chance", "strength", "bonus_damage"][..]),
        defence in select(&["armor_level", "helmet", "protection", "hand_protection", "resistance", "bonus_reduction", "absorption", "extra_health"][..]),
    ) {
        // With attribute scaling, a higher weapon hits for less, and swings sooner only by whole ticks.
        let fight = format!("boss_level:{boss} level:{level} health_multiplier:{multiplier} mode:{mode} weapon:{weapon} attribute_scaling:false");
        let seconds = |value: u32| figure(&format!("hits {fight} {attack}:{value}"), "seconds");
        prop_assert!(seconds(now + more) <= seconds(now));
        let hits = |value: u32| figure(&format!("boss-damage {fight} {defence}:{value}"), "whole_hits");
        prop_assert!(hits(now + more) >= hits(now));
    }

    #[test]
    fn tuning_then_asking_returns_the_target(
        (boss, behind, players, mode, weapon) in (10..120u32, 0..6u32, 1..9u32, modes(), weapons()),
        (to_kill, to_die, instanced, crit) in (3..3000u32, 2..40u32, any::<bool>(), select(&[0, 25][..])),
    ) {
        let party = format!("level:{} players:{players} weapon:{weapon} crit_chance:{crit} instanced:{instanced} mode:{mode}", boss - behind);
        let tuned = answer_to(&format!("tune boss_level:{boss} {party} hits_to_kill:{to_kill} hits_to_die:{to_die}"));
        // From the YAML itself, as staff would paste it.
        let pasted = |key: &str| tuned.snippets.iter().flat_map(|(_, text)| text.lines()).find_map(|line| line.trim().strip_prefix(key)).unwrap_or("2048");
        let fight = format!("boss_level:{boss} {party} health_multiplier:{} damage_multiplier:{} max_health_cap:{}", pasted("healthMultiplier: "), pasted("damageMultiplier: "), pasted("max: "));
        prop_assert_eq!(crate::calc::round_up(figure(&format!("hits {fight}"), "hits")), f64::from(to_kill));
        prop_assert_eq!(figure(&format!("boss-damage {fight}"), "whole_hits"), f64::from(to_die));
    }
}

proptest! {
    #![proptest_config(config(25))]

    #[test]
    fn the_level_needed_is_the_first_that_works(boss in 5..70u32, hits in 2..12u32, seconds in 3..60u32, boots in 1..30u32) {
        // The 30 HP of Advanced Combat let a beginner outlast more capped hits than a middling player.
        let fight = format!("boss_level:{boss} boss:boss boots:{boots} advanced_combat:false");
        let asked = format!("gear {fight} survive_hits:{hits} kill_time:{seconds}");
        let first = |works: &dyn Fn(u32) -> bool| (1..=500).find(|level| works(*level)).map_or(f64::INFINITY, f64::from);
        prop_assert_eq!(figure(&asked, "level_to_survive"), first(&|level| figure(&format!("boss-damage {fight} level:{level}"), "whole_hits") > f64::from(hits)));
        prop_assert_eq!(figure(&asked, "level_to_kill"), first(&|level| figure(&format!("hits {fight} level:{level}"), "seconds") <= f64::from(seconds) + 1e-9));
    }

    #[test]
    fn the_break_even_is_the_first_skill_that_wins(boss in 20..45u32, lead in 3..8u32, weapon in weapons()) {
        let (fight, loser) = (format!("boss_level:{boss} boss:world-boss max_health_cap:1M"), format!("weapon:{weapon} weapon_level:{boss}"));
        let compared = format!("compare {fight} bonuses:none a:\"{loser} weapon_skill:{boss}\" b:\"level:{}\"", boss + lead);
        let to_beat = figure(&format!("hits {fight} level:{}", boss + lead), "dps");
        let first = (boss..500).find(|skill| figure(&format!("hits {fight} {loser} weapon_skill:{skill}"), "dps") > to_beat + 1e-9);
        prop_assert_eq!(figure(&compared, "break_even_skill"), f64::from(first.unwrap()));
    }

    #[test]
    fn the_lethal_height_is_the_first_that_kills(density in 0..=5u32, protection in 0..=16u32, target in select(&["iron", "netherite", "ravager"][..])) {
        let smash = format!("mace density:{density} target:{target} target_protection:{protection} target_health:60");
        let lethal = figure(&smash, "lethal_height");
        let scanned = (0..).map(|halves| f64::from(halves) / 2.0).find(|height| figure(&format!("{smash} height:{height}"), "damage_taken") >= 60.0 - 1e-9).unwrap();
        prop_assert!(scanned - 0.5 <= lethal + 1e-6 && lethal <= scanned + 1e-6);
    }
}

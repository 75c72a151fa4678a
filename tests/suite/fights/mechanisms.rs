//! The five mechanisms of skill bonuses. Damage is counted in matched sword hits, of 13 ticks.
//! A matched player dies in five hits, which come every 40 ticks.

use serde_json::Value;

use super::{answer, assert_within, boss, figure};
use crate::terminal::{assert_figures, assert_has, text, warning};

fn hits(level: u32, size: u32, options: &str) -> Value {
    answer(&format!("hits {} {options}", boss(level, size)))
}

fn takes(level: u32, size: u32, options: &str, count: f64, ticks: f64) {
    let expected = [("fight_hits", count), ("seconds", ticks / 20.0)];
    assert_figures(&hits(level, size, options), &expected);
}

fn lasts(options: &str) -> f64 {
    figure(&answer(&format!("fight {options}")), "hits_to_die")
}

#[test]
fn a_factor_reads_the_bosss_health_before_the_hit() {
    // 21 hits take it to 30 %. Finishing Flourish then doubles each, so the last 9 take 5.
    takes(50, 30, "bonuses:finishing_flourish", 26.0, 26.0 * 13.0);
    // Duelist adds 75 % to every hit on a lone boss: 30 / 1.75 is 17.1.
    takes(50, 30, "bonuses:duelist", 18.0, 18.0 * 13.0);
    takes(50, 30, "bonuses:duelist other_elites:1", 30.0, 30.0 * 13.0);
}

#[test]
fn a_cooldown_starts_ready() {
    // The boss is worth 24 fireballs. Sunfall adds 2.25 to the first, and to the one 400 ticks
    // later: 19 deal 23.5.
    takes(75, 30, "weapon:staff bonuses:sunfall", 20.0, 20.0 * 40.0);
}

#[test]
fn devastating_blow_cannot_come_twice_running() {
    // It adds 110 % on a roll of 20 %, which its 30 ticks turn into 0.2 / 1.2 of axe swings.
    let each = 1.6_f64.sqrt() * (1.0 + 1.1 / 6.0);
    let answer = hits(60, 3000, "weapon:axe bonuses:devastating_blow");
    assert_within(figure(&answer, "seconds"), 3000.0 / each, 0.005);
    assert!(figure(&answer, "seconds_low") < figure(&answer, "seconds"));
    assert!(figure(&answer, "seconds_high") > figure(&answer, "seconds"));
}

#[test]
fn riposte_needs_a_block_and_spends_its_cooldown_when_it_lands() {
    // The block at 0 arms the hit at 13. It is ready again 160 ticks later, for the block at 200
    // and the hit at 208. Each adds 1.33, which leaves 27.34.
    takes(50, 30, "bonuses:riposte situation:I block", 28.0, 364.0);
    takes(50, 30, "bonuses:riposte", 30.0, 390.0);
}

#[test]
fn stacks_are_read_then_raised_and_lapse_together() {
    // Barrage adds 8 % a stack: five arrows deal 5.8, and the other 24.2 go 1.4 at a time.
    takes(50, 30, "weapon:bow bonuses:barrage", 23.0, 23.0 * 20.0);
    takes(50, 30, "weapon:bow bonuses:barrage ticks:50", 23.0, 1150.0);
    takes(50, 30, "weapon:bow bonuses:barrage ticks:51", 30.0, 1530.0);
}

#[test]
fn momentum_loses_one_stack_at_a_time() {
    // After 40 ticks, each swing's stack is gone by the next. 30 / 1.265 is 23.7 swings.
    takes(50, 30, "weapon:axe bonuses:momentum ticks:40", 24.0, 960.0);
    // At 5 % a stack, eight swings deal 9.4, and the other 14.3 go 1.4 at a time.
    takes(50, 30, "weapon:axe bonuses:momentum ticks:39", 19.0, 741.0);
}

#[test]
fn a_buff_starts_with_the_next_hit() {
    // The boss is worth 36.7 mace hits. The five within 200 ticks of the first deal 4.25 each,
    // which leaves 14.5.
    let options = "weapon:mace bonuses:avatar_of_judgment";
    takes(75, 60, options, 21.0, 21.0 * 34.0);
}

#[test]
fn flurry_shortens_each_swing_as_it_stacks() {
    // 1.6 + 0.095 a stack is 12, 12, 11, 11 and then 10 ticks.
    takes(30, 9, "bonuses:flurry", 9.0, 46.0 + 5.0 * 10.0);
}

#[test]
fn a_mark_for_everyone_helps_an_ally_and_one_with_an_owner_does_not() {
    // They take turns, 20 ticks apart each. Hunter's Mark (+31 %) is up unless the last nine
    // arrows all failed a roll of 45 %.
    let ticks = |party: &str| {
        let question = format!("fight {} party:\"{party}\"", boss(100, 3000));
        20.0 * figure(&answer(&question), "seconds")
    };
    let up = 1.0 - 0.55_f64.powi(9);
    let round = 2.0 + 0.31 * up;
    let alone = ticks("weapon:bow bonuses:hunters_mark; weapon:bow");
    assert_within(alone, 20.0 * 3000.0 / round, 0.005);
    // Expose Weakness (+30 %) lasts 100 ticks from a roll of 40 %: its owner's next four swings,
    // and the ally's next five.
    let round = 2.0 + 0.3 * (2.0 - 0.6_f64.powi(4) - 0.6_f64.powi(5));
    let shared = ticks("bonuses:expose_weakness; weapon:bow");
    assert_within(shared, 20.0 * 3000.0 / round, 0.005);
}

#[test]
fn side_damage_meets_the_window_and_can_hold_back_a_hit() {
    // The boss is worth 8.93 missiles. Of Starfall's bolts of 1.1, the one at 0 is larger than
    // the missile and the one at 10 is outside its window. That one holds the next missile to 20,
    // and the 5.73 left take six.
    let options = "weapon:wand bonuses:starfall_volley";
    takes(100, 6, options, 7.0, 20.0 + 6.0 * 11.0);
    // With no window, the seventh bolt kills, at 12.
    let options = format!("{options} invulnerability_window:false");
    takes(100, 6, &options, 2.0, 22.0);
}

#[test]
fn storm_caller_lands_inside_its_own_hit() {
    // As much again, a quarter of the time. A trident swings every 19 ticks.
    let each = (1.6_f64 / 1.1).sqrt() * 1.25;
    let answer = hits(50, 3000, "weapon:trident bonuses:storm_caller");
    assert_within(figure(&answer, "seconds"), 0.95 * 3000.0 / each, 0.005);
}

#[test]
fn a_bleed_gives_a_range() {
    // Wound's pulses come with the axe's own swings, and are all lost. At best, a swing is
    // followed by a pulse of 19 % unless it and the two before all failed a roll of 24 %.
    let swings = (3000.0 / 1.6_f64.sqrt()).ceil();
    let answer = hits(60, 3000, "weapon:axe bonuses:wound");
    assert_figures(&answer, &[("seconds", swings)]);
    // A swing that procs comes first, and replaces the pulse that was due.
    let pulses = 0.76 * (1.0 - 0.76_f64.powi(3));
    let best = figure(&answer, "seconds_best_bleeds");
    assert_within(best, swings / (1.0 + 0.19 * pulses), 0.005);
    assert!(figure(&answer, "seconds_low") <= best);
    assert_has(answer["details"].to_string(), &["if all of it lands", "from Wound"]);
}

#[test]
fn fortify_counts_the_stacks_held_before_each_hit() {
    // 1 + 0.9 + 0.8 + 0.7 + 0.6 + 0.5 + 0.5 hits' worth.
    assert_within(lasts("boss_level:50 bonuses:fortify"), 7.0, 1e-9);
}

#[test]
fn a_save_cancels_a_lethal_hit_and_a_heal_comes_before_one() {
    // Last Stand cancels the fifth hit of 33.6, and leaves 2 HP.
    let hits = lasts("boss_level:75 bonuses:last_stand");
    assert_within(hits, 5.0 + 2.0 / 33.6, 1e-9);
    // Second Wind heals 40 %, which is two hits, as the fourth comes.
    assert_within(lasts("boss_level:50 bonuses:second_wind"), 7.0, 1e-9);
    // Divine Shield leaves 4 HP of 118. At an attack a second, the next meets its 40 ticks.
    let hits = lasts("boss_level:50 weapon:mace bonuses:divine_shield boss_interval:1");
    assert_within(hits, 6.0 + 4.0 / 23.6, 1e-9);
}

#[test]
fn armor_bonuses_apply_in_the_order_picked() {
    // A hit is 18 %, which Battle Hardened halves to under Reactive Shielding's 10 %.
    let boss = "boss_level:75 damage_multiplier:0.9";
    let hits = lasts(&format!("{boss} bonuses:battle_hardened reactive_shielding"));
    assert_within(hits, 100.0 / 9.0, 1e-9);
    // Picked first, it covers three hits, which the floor of 15 % holds at 2.7 % each. It is
    // ready again after 19 s, for hits 11 to 13.
    let hits = lasts(&format!("{boss} bonuses:reactive_shielding battle_hardened"));
    assert_within(hits, 6.0 + (100.0 - 6.0 * 2.7) / 9.0, 1e-9);
}

#[test]
fn played_survival_agrees_with_the_closed_formula() {
    // Iron Stance takes off 60 %, and Evasion cancels a fifth.
    let options = "boss_level:50 damage_multiplier:1.3 situation:I stand still bonuses:iron_stance";
    assert_within(lasts(options), 5.0 / 1.3 / 0.4, 1e-9);
    let hits = lasts(&format!("{options} evasion"));
    assert_within(hits, 5.0 / 1.3 / 0.4 / 0.8, 0.015);
}

#[test]
fn a_player_who_heals_faster_than_they_are_hurt_never_dies() {
    let options = "boss_level:50 weapon:hoe bonuses:soul_drain damage_multiplier:0.05";
    assert_eq!(lasts(options), f64::INFINITY);
    let answer = answer(&format!("boss-damage {options}"));
    assert_has(text(&answer), &["outlast"]);
}

#[test]
fn a_bonus_that_does_nothing_against_a_lone_boss_says_so() {
    let answer = hits(50, 30, "weapon:bow bonuses:ricochet wind_runner");
    assert_figures(&answer, &[("seconds", 30.0)]);
    let said = warning(&answer, "bonus_not_counted");
    assert_has(said, &["never the boss): Ricochet", "Wind Runner"]);
}

#[test]
fn behaviour_is_off_until_it_is_said_in_either_language() {
    // Riptide Mastery adds 86 %, and half as much again in water under the rain.
    let ticks = |situation: &str| {
        let options = format!("weapon:trident bonuses:riptide_mastery situation:{situation}");
        figure(&hits(50, 300, &options), "fight_hits")
    };
    let plain = 300.0 / (1.6_f64 / 1.1).sqrt();
    assert_eq!(ticks("none"), plain.ceil());
    assert_eq!(ticks("in water"), (plain / 1.86).ceil());
    assert_eq!(ticks("dans l'eau, sous la pluie"), (plain / 2.29).ceil());
    // A party has an ally near, and Pack Hunter adds 40 %.
    let pack = "weapon:bow bonuses:pack_hunter players:2";
    takes(50, 30, pack, 22.0, 220.0);
    takes(50, 30, &format!("{pack} situation:we spread out"), 30.0, 300.0);
    // Overdraw adds 25 %, for a draw of 30 ticks.
    let options = "weapon:bow bonuses:overdraw situation:I hold my draw";
    takes(50, 30, options, 24.0, 720.0);
}

#[test]
fn every_bonus_changes_a_figure_or_is_named() {
    let rows: Vec<serde_yaml::Value> =
        serde_yaml::from_str(include_str!("../../../data/skill_bonuses.yml")).unwrap();
    assert_eq!(rows.len(), 104);
    let situations = [
        "none",
        "blocking standing_still long_draws low_health in_water boss_in_water ally_near \
         chain_kills boss_stays_put",
    ];
    for (row, situation) in rows.iter().flat_map(|row| situations.map(|it| (row, it))) {
        let (key, weapon) = (row["key"].as_str().unwrap(), row["family"].as_str());
        let options = format!(
            "{} crit_chance:40 damage_multiplier:3 situation:{situation} weapon:{}",
            boss(80, 45),
            weapon.unwrap_or("sword")
        );
        let changes = |command: &str, name: &str| {
            let with = answer(&format!("{command} {options} bonuses:{key}"));
            let without = answer(&format!("{command} {options}"));
            let notes = with["warnings"].to_string();
            let is_named = with["details"].to_string().contains("Next to no damage")
                || notes.contains("bonus_not_counted") && !notes.contains("see `/");
            is_named || (figure(&with, name) / figure(&without, name) - 1.0).abs() > 0.003
        };
        assert!(
            changes("hits", "seconds") || changes("boss-damage", "fight_hits"),
            "{key}, {situation}"
        );
    }
}

#[test]
fn explain_shares_the_damage_out_by_bonus() {
    // Of 26 hits, five were doubled.
    let answer = hits(50, 30, "bonuses:finishing_flourish");
    let steps = answer["steps"].as_array().unwrap();
    let step = |key: &str| steps.iter().find(|step| step["key"] == key).unwrap();
    let share = |key| step(key)["value"].as_f64().unwrap();
    assert_within(share("source_hits"), 100.0 * 26.0 / 31.0, 1e-9);
    assert_within(share("finishing_flourish"), 100.0 * 5.0 / 31.0, 1e-9);
}

//! `/modpack`.

use crate::terminal::{ask, assert_figures, assert_has, gives, text, warning};

#[test]
fn modpack_defences_combine() {
    let answer = ask(
        "modpack defense damage:10 health:40 armor:100 evasion_points:20 block_points:20 dodge:50 origin:athena armor_formula:vanilla",
    );
    assert_figures(
        &answer,
        &[("avoid_chance", 0.82), ("damage_taken", 1.5), ("effective_health", 40.0 / 0.15 / 0.18)],
    );
    assert_has(warning(&answer, "stat_capped"), &["Armor"]);
}

#[test]
fn armor_is_apotheosis_by_default_and_the_guides_figure_is_quoted() {
    // 250 x 125 / (125 + 100), where vanilla's armor stops 80 %.
    let answer = ask("modpack defense damage:250 armor:100");
    assert_figures(&answer, &[("damage_taken", 250.0 * 125.0 / 225.0)]);
    assert_has(text(&answer), &["guide says 50"]);
}

#[test]
fn an_origin_changes_the_hit_before_armor() {
    // Berserkergang makes 60 a hit of 78, which keeps 39 / (39 + 40).
    gives(
        "modpack defense damage:60 armor:40 origin:berserkergang",
        &[("damage_taken", 78.0 * 39.0 / 79.0)],
    );
}

#[test]
fn modpack_bows_and_spells() {
    gives(
        "modpack attack weapon_damage:6 arrow_damage:1.5 damage_bonus:20 draw_time:0.5 crit_chance:0",
        &[("hit", 10.8), ("dps", 21.6)],
    );
    gives(
        "modpack attack weapon_damage:10 crit_chance:200 crit_multiplier:4",
        &[("average_hit", 136.0)],
    );
    gives(
        "modpack spell cast_time:4s cast_speed:2 cooldown:10s cooldown_reduction:1.25",
        &[("cast_seconds", 0.5), ("cooldown_seconds", 7.5)],
    );
    gives("modpack spell cast_time:4s cast_speed:2 channelled:true", &[("cast_seconds", 8.0)]);
}

const ON_APOTHIC_ARMOR: &str =
    "modpack attack attack_speed:1 target_armor:20 armor_formula:apothic";

#[test]
fn fire_ignores_armor_but_not_protection() {
    // Armor keeps 10 / (10 + 20) of a hit of up to 20, and 16 Protection points keep 60 %.
    for (weapon, taken) in [
        ("weapon_damage:18", 6.0),
        ("weapon_damage:12 fire:6", 10.0),
        ("weapon_damage:12 fire:6 target_protection:IV", 6.0),
    ] {
        gives(
            &format!("{ON_APOTHIC_ARMOR} crit_chance:0 {weapon}"),
            &[("hit", 18.0), ("hit_taken", taken), ("dps", taken)],
        );
    }
}

#[test]
fn a_critical_meets_armor_at_its_own_size() {
    // A critical of 60 keeps 30 / (30 + 20), where the normal 20 keeps a third.
    gives(
        &format!("{ON_APOTHIC_ARMOR} weapon_damage:20 crit_chance:50 crit_multiplier:3"),
        &[("average_hit", 40.0), ("dps", (20.0 / 3.0 + 36.0) / 2.0)],
    );
}

#[test]
fn pierce_and_shred_are_valued_on_the_target() {
    // Shred halves the armor and pierce leaves 5 of it: 12 of 18 get through, in place of 6.
    let answer = ask(&format!(
        "{ON_APOTHIC_ARMOR} weapon_damage:18 crit_chance:0 armor_shred:50 armor_pierce:5"
    ));
    assert_figures(&answer, &[("hit_taken", 12.0)]);
    assert_has(text(&answer), &["worth +100%", "5 Armor Pierce gives +50%"]);
}

#[test]
fn attributes_are_taken_as_percentages() {
    for (typed, cooldown) in [("+20%", 48.0), ("120%", 48.0), ("20%", 48.0), ("-10%", 66.0)] {
        gives(
            &format!("modpack spell cooldown:60 cooldown_reduction:{typed}"),
            &[("cooldown_seconds", cooldown)],
        );
    }
    for bare in ["0.2", "20"] {
        let answer = ask(&format!("modpack spell cooldown:60 cooldown_reduction:{bare}"));
        assert_has(warning(&answer, "read_as"), &[&format!("×{bare}"), "+20%"]);
    }
    gives("modpack attribute base:1 add:2 000 3 thousand 2 100", &[("value", 5103.0)]);
}

#[test]
fn caps_are_pointed_out() {
    for (question, code, named) in [
        ("spell cooldown:60 cooldown_reduction:2", "soft_cap", "1.75"),
        ("attack weapon_damage:9 crit_chance:400", "crit_cap", "300%"),
    ] {
        assert_has(warning(&ask(&format!("modpack {question}")), code), &[named]);
    }
}

#[test]
fn a_kill_takes_the_hits_by_which_half_are_done() {
    // The average hit is 22.5, but three first hits in four deal 18.
    gives(
        "modpack attack weapon_damage:18 crit_chance:25 crit_multiplier:2 target_health:20",
        &[("whole_hits", 2.0)],
    );
    // Six hits need 4 criticals (34 %), and seven need 3 (77 %).
    let answer = ask(
        "modpack attack weapon_damage:10 crit_chance:50 crit_multiplier:2 attack_speed:2 target_health:100",
    );
    assert_figures(&answer, &[("whole_hits", 7.0), ("seconds", 3.5)]);
    assert_has(text(&answer), &["about 7 hits", "10 with no critical"]);
}

#[test]
fn a_channel_is_paid_by_the_second_and_a_spell_must_fit_the_pool() {
    // 300 max mana gives back 6 a second.
    let channel = "modpack spell mana_cost:28 channelled:true cast_time:5";
    gives(&format!("{channel} max_mana:300"), &[("mana_refill_seconds", 140.0 / 6.0)]);
    gives(&format!("{channel} max_mana:300 cast_speed:2"), &[("mana_refill_seconds", 280.0 / 6.0)]);
    // 100 mana, less 28 and plus 2 a second.
    assert_has(text(&ask(channel)), &["runs out after 3.8"]);
    let costly = ask("modpack spell mana_cost:150 max_mana:100 cooldown:25");
    assert_figures(&costly, &[("mana_refill_seconds", super::NEVER)]);
    assert_has(text(&costly), &["cannot cast"]);
}

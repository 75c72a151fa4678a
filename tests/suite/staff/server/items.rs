//! The gear that bosses drop, as a sync saves it.

use serde_json::json;

use super::{remove, stored, with_server};
use crate::terminal::{Terminal, assert_has, text, warning};

const SYNC: &str = "settings sync file:em";
const BLADE: &str = "name: '&5Dusk Blade'\nmaterial: IRON_SWORD\nenchantments:\n- DAMAGE_ALL,6\n\
    - DURABILITY,2\n- CRITICAL_STRIKES,2\npotionEffects:\n- INCREASE_DAMAGE,1,self,continuous\n\
    - POISON,0,target,onHit\n";

/// A king whose last phase has this `uniqueLootList`.
fn dropping(list: &str, items: &[(&str, &str)]) -> Terminal {
    let terminal = with_server();
    let king = "level: 30\nphases: ['king_2.yml:0.5']\nuniqueLootList: ['unused.yml']";
    terminal.write("em/custombosses/king.yml", king);
    terminal.write("em/custombosses/king_2.yml", format!("level: 30\nuniqueLootList:\n{list}"));
    for (name, file) in items.iter().chain(&[("unused", BLADE)]) {
        terminal.write(&format!("em/customitems/{name}.yml"), file);
    }
    terminal
}

#[test]
fn a_drop_has_half_its_vanilla_enchantments_unless_it_is_fixed() {
    let fixed = format!("{BLADE}scalability: FIXED\nlevel: 12");
    let list = "- blade.yml:0.5\n- filename=blade.yml:chance=0.5\n- {filename: relic.yml}";
    let terminal = dropping(list, &[("blade", BLADE), ("relic", &fixed)]);
    terminal.ok(SYNC);
    let levels =
        |sharpness: u32| json!({"sharpness": sharpness, "critical_strikes": 2, "strength": 2});
    let expected = json!([
        {"key": "blade", "name": "Dusk Blade", "kind": "iron_sword", "chance": 0.75,
            "levels": levels(3), "on_hit": ["poison"]},
        {"key": "relic", "name": "Dusk Blade", "kind": "iron_sword", "chance": 1.0,
            "level": 12, "is_fixed": true, "levels": levels(6), "on_hit": ["poison"]},
    ]);
    assert_eq!(stored(&terminal)["bosses"]["king"]["loot"], expected);
    assert_has(text(&terminal.ok("boss show name:king")), &["Drops:", "Dusk Blade (75%)"]);
}

#[test]
fn what_is_no_gear_or_is_out_of_reach_is_left_out() {
    let items = [
        ("cake", "material: COOKIE"),
        ("off", "material: BOW\nisEnabled: false"),
        ("class", "material: BOW\nitemType: CLASS_LOOT"),
        ("vip", "material: BOW"),
        ("wall", "material: SHIELD"),
        ("hat", "material: TURTLE_HELMET"),
    ];
    let list = "- cake.yml\n- off.yml\n- class.yml\n- vip.yml:1:rank.vip\n- wall.yml\n- hat.yml";
    let terminal = dropping(list, &items);
    terminal.ok(SYNC);
    let drops = terminal.ok("boss show name:king")["drops"].clone();
    let slots = Vec::from_iter(drops.as_array().unwrap().iter().map(|it| it["slot"].clone()));
    assert_eq!(slots, ["helmet", "off_hand"]);
}

#[test]
fn an_item_whose_file_is_broken_or_missing_is_named_and_stays_saved() {
    let terminal = dropping("- blade.yml:0.5", &[("blade", BLADE)]);
    terminal.ok(SYNC);
    let before = stored(&terminal)["bosses"].clone();
    for broken in ["", "material: [\n"] {
        terminal.write("em/customitems/blade.yml", broken);
        assert_has(warning(&terminal.ok(SYNC), "broken_file"), &["blade.yml"]);
        assert_eq!(stored(&terminal)["bosses"], before);
    }
    remove(&terminal, "em/customitems/blade.yml");
    assert_has(warning(&terminal.ok(SYNC), "missing_file"), &["blade.yml"]);
    assert_eq!(stored(&terminal)["bosses"], before);
}

#[test]
fn another_piece_of_a_set_is_never_suggested_for_a_missing_item() {
    let items = [("frost_giant_boots", BLADE), ("frost_giant_blade", BLADE)];
    let answer = dropping("- frost_giant_hood.yml\n- frost_gaint_blade.yml", &items).ok(SYNC);
    let missing = warning(&answer, "missing_file");
    assert!(missing.contains("mean frost_giant_blade") && !missing.contains("boots"), "{missing}");
}

//! `/upgrade`: a drop replaces one slot, and nothing else.

use crate::bot::Bot;
use crate::loopback::Who;
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

fn player(options: &str) -> Terminal {
    let terminal = Terminal::by_the_guide();
    terminal.ok(&format!("loadout save name:me default:true {options}"));
    terminal
}

#[test]
fn a_weapon_takes_the_old_ones_enchantments_with_it() {
    let terminal = player("level:30 weapon_level:27 sharpness:4 critical_strikes:1");
    let answer = terminal.ok("upgrade item:sword item_level:30 sharpness:2");
    // A third of 140 HP: x0.95 x1.1 with criticals at 10 %, against x1.05 with none.
    assert_figures(&answer, &[("change", 49.0 / (48.77 * 1.05) - 1.0)]);
    assert_eq!(answer["title"], "Keep yours: 4.3% less damage");
}

#[test]
fn a_piece_leaves_the_others_their_protection() {
    let terminal = player("level:30 armor_level:24 protection:3");
    // The score goes from 25 to 25 + (30 - 24 - 3 / 3) / 4, and a hit is 2 - score / 30 of a matched one.
    let change = (2.0 - 25.0 / 30.0) / (2.0 - 26.25 / 30.0) - 1.0;
    assert_figures(&terminal.ok("upgrade item:boots item_level:30"), &[("change", change)]);
}

#[test]
fn another_family_goes_by_its_own_skill() {
    let terminal = player("level:30 sword_skill:30 axe_skill:22");
    let answer = terminal.ok("upgrade item:axe item_level:25");
    assert_eq!(answer["figures"]["can_equip"], false);
    assert_has(text(&answer), &["cannot equip it yet", "Axes 25", "you have 22"]);
}

#[test]
fn a_skill_that_was_not_given_is_asked_for() {
    for skill in ["sword_skill:30", "weapon_skill:30"] {
        let terminal = player(skill);
        let bow = terminal.ok("upgrade item:bow item_level:40");
        assert_eq!(bow["title"], "What is your Bows skill?");
        assert_eq!(bow["figures"]["can_equip"], false);
        assert_has(warning(&bow, "borrowed_skill"), &["--bow-skill"]);
    }
    let boots = player("sword_skill:60 gear_score:40").ok("upgrade item:boots item_level:55");
    assert_eq!(boots["title"], "It is better than yours, if you have Armor skill 55");
}

#[test]
fn the_armors_sharpness_stays_when_the_weapon_changes() {
    let terminal = player("level:30 sharpness:12");
    let drop = "upgrade item:sword item_level:30 sharpness:4";
    assert_has(text(&terminal.ok(drop)), &["may be better", "--armor-sharpness"]);
    // Each level adds 2.5 % to a third of 140 HP: twelve levels before, and fourteen after.
    let placed = terminal.ok(&format!("{drop} armor_sharpness:10"));
    assert_figures(&placed, &[("change", 63.0 / 60.67 - 1.0)]);
}

#[test]
fn a_piece_with_sharpness_is_judged_on_damage_too() {
    let answer = player("level:30").ok("upgrade item:boots item_level:29 sharpness:4");
    // A quarter of a level less armor makes each hit 1 / 120 heavier.
    assert_eq!(answer["title"], "Equip it: +10% damage, −0.8% hits survived");
}

#[test]
fn quick_charge_leaves_with_the_old_crossbow() {
    let terminal = player("level:30 weapon:crossbow quick_charge:1");
    // A shot takes 25 ticks rather than 20.
    assert_figures(&terminal.ok("upgrade item:crossbow item_level:30"), &[("change", -0.2)]);
}

#[test]
fn it_asks_what_you_have_when_it_cannot_know() {
    assert_has(
        Terminal::by_the_guide().refusal("upgrade item:sword item_level:25", "loadout"),
        &["loadout edit"],
    );
}

#[tokio::test]
async fn equip_makes_the_loadout_what_the_answer_weighed() {
    for (language, equip) in [("en", "Equip"), ("fr", "Équiper")] {
        let bot = Bot::start().await;
        bot.ask(Who::STAFF, &format!("settings set language:{language}")).await;
        bot.ask(
            Who::MEMBER,
            "loadout save name:me default:true level:30 armor_level:24 protection:3 sharpness:4",
        )
        .await;
        for drop in ["item:boots item_level:30", "item:axe item_level:30 critical_strikes:2"] {
            let reply = bot.ask(Who::MEMBER, &format!("upgrade {drop}")).await;
            bot.click(Who::OTHER, &reply, equip).await.refuses(&[]);
            bot.click(Who::MEMBER, &reply, equip).await.says(&["me"]);
        }
        let decimal = |number: &str| {
            if language == "fr" { number.replace('.', ",") } else { number.to_owned() }
        };
        // The sheet rounds a score of 26.25 as the Gear page does.
        bot.ask(Who::MEMBER, "loadout show").await.says(&[&decimal("26.3")]);
        // A third of 140 HP at an axe's square root of 1.6, with no Sharpness left.
        bot.ask(Who::MEMBER, "hits more:plugin_version:guide")
            .await
            .says(&[&decimal("59.03"), "20"]);
    }
}

#[test]
fn a_verdict_that_hangs_on_where_the_criticals_are_says_so() {
    let answer =
        player("level:30 critical_strikes:3").ok("upgrade item:sword item_level:30 sharpness:2");
    assert_has(text(&answer), &["Keep yours", "If it is on your armor", "+5% damage"]);
}

#[test]
fn a_second_weapon_is_also_weighed_against_the_one_that_was_put_away() {
    let terminal = player("weapon:bow bow_skill:30 weapon_level:30 armor_skill:40");
    terminal.ok("loadout save name:me weapon:sword sword_skill:50");
    let answer = terminal.ok("upgrade item:bow item_level:30 sharpness:4");
    assert_eq!(answer["title"], "Better than your bow: 10% more damage");
    assert_has(text(&answer), &["sword in your hand still deals more"]);
}

#[test]
fn one_of_the_servers_items_is_weighed_by_its_name() {
    let terminal = player("level:30 weapon_level:30");
    terminal.write("server/custombosses/king.yml", "level: 30\nuniqueLootList:\n- fang.yml:0.5\n");
    terminal.write(
        "server/customitems/fang.yml",
        "material: DIAMOND_SWORD\nname: Royal Fang\npotionEffects:\n- STRENGTH,0,self,continuous\n- POISON,0,target,onHit\n",
    );
    terminal.write("server/MobCombatSettings.yml", "damageToPlayerMultiplierV2: 1.0\n");
    terminal.ok("settings sync file:server");
    // Strength I adds a fifth, and Sharpness IV a tenth of that.
    let answer = terminal.ok("upgrade item:royal fang");
    assert_has(text(&answer), &["Equip it: 20% more", "Royal Fang at level 30", "not counted"]);
    assert_eq!(terminal.ok("upgrade item:fang sharpness:4")["title"], "Equip it: 32% more damage");
    assert_eq!(terminal.ok("upgrade item:fang item_level:40")["figures"]["can_equip"], false);
    assert_has(terminal.refusal("upgrade item:swrod item_level:30", "item"), &["sword"]);
    terminal.refusal("upgrade item:sword", "item_level");
}

//! Each weapon family of a loadout keeps its own level and enchantments.

use serde_json::json;

use super::{saved_sheet, values};
use crate::bot::Bot;
use crate::loopback::Who;
use crate::terminal::{Terminal, assert_figures};

#[tokio::test]
async fn switching_weapon_and_back_loses_nothing_and_lends_nothing() {
    let (bot, who) = (Bot::start().await, Who::MEMBER);
    let sword = "weapon:iron_sword sword_skill:40 weapon_level:38 sharpness:5 crit_chance:20 armor_skill:40";
    let sheet = saved_sheet(&bot, sword).await;
    let weapons = bot.click(who, &sheet, "Switch weapon").await;
    let form = bot.click(who, &weapons, "bow").await;
    assert_eq!(values(&form), ["", "", "40", "40", ""]);
    let sheet = bot.submit(who, &form, &[("weapon_level", "20"), ("bow_skill", "22")]).await;
    let sheet = sheet.says(&["level 20 bow", "**Other weapons:** level 38 iron sword"]);
    assert_eq!(values(&bot.click(who, &sheet, "Enchantments").await)[0], "");

    let form = bot.click(who, &weapons, "sword").await;
    assert_eq!(values(&form), ["38", "40", "40", "40", ""]);
    let sheet = bot.submit(who, &form, &[]).await;
    let sheet = sheet.says(&["**Weapon:** level 38 iron sword", "**Other weapons:** level 20 bow"]);
    assert_eq!(values(&bot.click(who, &sheet, "Enchantments").await)[..3], ["5", "", "20%"]);
}

#[test]
fn a_question_takes_the_kept_weapon_or_else_one_as_good_as_that_in_hand() {
    let terminal = Terminal::by_the_guide();
    terminal.ok("loadout save name:me default:true level:25 weapon:sword sharpness:4");
    let saved = terminal.ok("loadout save name:me weapon:axe sharpness:2");
    assert_eq!(
        saved["saved"],
        json!({"level": 25, "weapon": "axe", "sharpness": 2, "sword.weapon": "sword", "sword.sharpness": 4})
    );
    // A matched sword takes a third of 70 HP, and each level of Sharpness adds 2.5 %.
    assert_figures(&terminal.ok("hits weapon:sword"), &[("damage", 25.67)]);
    assert_figures(&terminal.ok("hits weapon:sword sharpness:0"), &[("damage", 23.33)]);
    assert_eq!(terminal.ok("hits weapon:hoe")["inputs"]["sharpness"]["value"], 2);
}

#[test]
fn the_armors_sharpness_goes_with_whichever_weapon_is_in_hand() {
    let terminal = Terminal::new();
    terminal.ok("loadout save name:me default:true level:25 sharpness:10 armor_sharpness:6");
    terminal.ok("loadout save name:me weapon:axe sharpness:7");
    // New boots bring two more levels, and the sword still has its own four.
    terminal.ok("loadout save name:me sharpness:9 armor_sharpness:8");
    assert_eq!(terminal.ok("hits weapon:sword")["inputs"]["sharpness"]["value"], 12);
    assert_eq!(terminal.ok("loadout save name:me weapon:sword")["saved"]["axe.sharpness"], 1);
    assert!(terminal.refusal("hits sharpness:3", "sharpness").contains("give 11"));
}

//! The character sheet and its forms.

use super::{has_button, saved_sheet, values};
use crate::bot::Bot;
use crate::loopback::Who;
use crate::terminal::{Terminal, assert_figures, assert_has, text};

/// A matched level 30 player: 20 + 2 × 29 = 78 HP, of which a mob's hit takes a fifth, and 30 HP
/// more in a dungeon.
const MATCHED: [(&str, &str); 4] =
    [("weapon_level", "30"), ("axe_skill", "30"), ("gear_score", "30"), ("armor_skill", "30")];

#[tokio::test]
async fn three_taps_and_one_form_lead_from_help_to_a_fight_of_ones_own() {
    let english = ["Set up my character", "axe", "What can I beat?", "**108 HP**", "**7** hits"];
    let french =
        ["Créer mon personnage", "hache", "Que puis-je battre ?", "**108 PV**", "**7** coups"];
    for (who, [set_up, axe, beat, health, hits]) in
        [(Who::MEMBER, english), (Who::MEMBER.french(), french)]
    {
        let mut bot = Bot::start().await;
        let help = bot.ask(who, "help").await;
        let menu = bot.click(who, &help, set_up).await;
        assert!(menu.private);
        let form = bot.click(who, &menu, axe).await;
        assert_eq!(values(&form), [""; 5]);
        bot.restart().await;
        let sheet = bot.submit(who, &form, &MATCHED).await.says(&[health, hits]);
        assert!(sheet.is_update());
        let tapped = bot.click(who, &sheet, beat).await.says(&["20"]);
        let typed = bot.ask(who, "fight").await.says(&[]);
        assert_eq!(tapped.data["embeds"][0]["description"], typed.data["embeds"][0]["description"]);
    }
}

#[tokio::test]
async fn a_mistake_saves_nothing_and_keeps_what_was_typed() {
    let languages = [
        (Who::MEMBER, "Armor skill", "Fix it"),
        (Who::MEMBER.french(), "Compétence d'armure", "Corriger"),
    ];
    for (who, label, fix) in languages {
        let mut bot = Bot::start().await;
        let form = bot.ask(who, "loadout edit name:Épée longue weapon:axe").await;
        let typed = [("weapon_level", "30"), ("gear_score", "30,5"), (label, "3o: \"x\"")];
        let refusal = bot.submit(who, &form, &typed).await;
        refusal.clone().refuses(&[label, "3o"]);
        assert!(!bot.ask(who, "loadout list").await.text().contains("Épée"));
        bot.restart().await;
        let again = bot.click(who, &refusal, fix).await;
        assert_eq!(values(&again), ["30", "", "30,5", "3o: \"x\"", ""]);
        bot.submit(who, &again, &MATCHED).await.says(&["Épée longue", "108"]);
    }
}

#[tokio::test]
async fn a_form_opens_with_todays_values_and_changes_only_what_was_changed() {
    let bot = Bot::start().await;
    let pieces = "helmet:30 chestplate:30 leggings:30 boots:20 protection:3";
    let saved = format!(
        "weapon:axe weapon_skill:32 weapon_level:31 armor_skill:30 critical_strikes:2 {pieces}"
    );
    let sheet = saved_sheet(&bot, &saved).await;
    let form = bot.click(Who::MEMBER, &sheet, "Edit").await;
    // (30 + 30 + 30 + 20 + 4 × 3 ÷ 3) ÷ 4
    assert_eq!(values(&form), ["31", "32", "28.5", "30", ""]);
    // Two levels are worth 2^(2 ÷ 7.5) = 1.203.
    let sheet = bot.submit(Who::MEMBER, &form, &[("Axes skill", "34")]).await;
    let sheet = sheet.says(&["+20", "Axes skill 34", "Boots 20", "Critical Strikes 2"]);
    let form = bot.click(Who::MEMBER, &sheet, "Enchantments").await;
    let sheet = bot.submit(Who::MEMBER, &form, &[("Critical chance", "")]).await;
    assert!(!sheet.says(&["Boots 20"]).text().contains("critical chance"));
}

#[tokio::test]
async fn gear_that_a_form_showed_does_not_follow_a_new_skill() {
    let bot = Bot::start().await;
    let form = bot.click(Who::MEMBER, &saved_sheet(&bot, "level:30").await, "Edit").await;
    assert_eq!(values(&form), ["30", "30", "30", "30", ""]);
    bot.submit(Who::MEMBER, &form, &[("sword_skill", "33"), ("armor_skill", "33")])
        .await
        .says(&["level 30 sword, Swords skill 33", "melee armor 30, Armor skill 33"]);
}

#[tokio::test]
async fn each_weapon_keeps_its_own_skill_and_bonuses() {
    let bot = Bot::start().await;
    let who = Who::MEMBER;
    let sheet =
        saved_sheet(&bot, "weapon_skill:40 armor_skill:40 bonuses:riposte battle_hardened").await;
    let menu = bot.click(who, &sheet, "Switch weapon").await;
    let form = bot.click(who, &menu, "axe").await;
    assert_eq!(values(&form), ["", "", "40", "40", ""]);
    let sheet = bot.submit(who, &form, &[("axe_skill", "30")]).await;
    sheet.says(&[
        "Axes skill 30",
        "Swords 40",
        "**Bonuses:** Battle Hardened\n",
        "other weapons:** Riposte",
    ]);
    assert_eq!(values(&bot.ask(who, "loadout edit weapon:sword").await)[1], "40");
}

#[tokio::test]
async fn enchantments_and_pieces_are_one_more_tap_in_french_too() {
    let bot = Bot::start().await;
    let who = Who::MEMBER.french();
    saved_sheet(&bot, "level:30 gear_score:33 crit_chance:20").await;
    let sheet = bot.ask(who, "loadout show").await;
    let form = bot.click(who, &sheet, "Enchantements").await;
    assert_eq!(values(&form), ["", "", "20%", "", ""]);
    // Each level of Sharpness adds 2.5 %.
    let sheet = bot.submit(who, &form, &[("Tranchant et Puissance", "IV")]).await;
    let form = bot.click(who, &sheet.says(&["+10"]), "Pièces d'armure").await;
    let pieces = [("Casque", "30"), ("Plastron", "30"), ("Jambières", "30"), ("Bottes", "fer")];
    // Iron counts as level 4: (30 + 30 + 30 + 4) ÷ 4.
    let sheet = bot.submit(who, &form, &pieces).await.says(&["armure de mêlée 23,5"]);
    let form = bot.click(who, &sheet, "Pièces d'armure").await;
    assert_eq!(values(&form), ["30", "30", "30", "fer", ""]);
}

#[tokio::test]
async fn nobody_can_edit_another_members_loadout() {
    let bot = Bot::start().await;
    let sheet = saved_sheet(&bot, "level:10 weapon:axe").await;
    bot.click(Who::OTHER, &sheet, "Edit").await.refuses(&["member who asked"]);
    let seen = bot.ask(Who::OTHER, "loadout show name:main").await.says(&["user11"]);
    assert_eq!(seen.components().count(), 0);
    bot.ask(Who::OTHER, "loadout edit name:11/main").await.refuses(&[]);
    let form = bot.click(Who::MEMBER, &sheet, "Edit").await;
    bot.submit(Who::OTHER, &form, &MATCHED).await;
    bot.ask(Who::MEMBER, "loadout show").await.says(&["Axes skill 10"]);
}

#[tokio::test]
async fn a_form_from_another_members_buttons_leaves_their_message_alone() {
    let bot = Bot::start().await;
    let menu = bot.ask(Who::MEMBER, "loadout edit private:false").await;
    let form = bot.click(Who::OTHER, &menu, "axe").await;
    let sheet = bot.submit(Who::OTHER, &form, &MATCHED).await.says(&["108"]);
    assert!(sheet.private && !sheet.is_update());
}

#[tokio::test]
async fn a_form_saves_to_the_users_own_file_where_only_they_installed_the_app() {
    let bot = Bot::start().await;
    let who = Who { user_installed: true, ..Who::MEMBER };
    let form = bot.ask(who, "loadout edit weapon:axe").await;
    bot.submit(who, &form, &MATCHED).await.says(&[]);
    bot.ask(who, "loadout show").await.says(&["108"]);
    bot.ask(Who::MEMBER, "loadout show").await.says(&["no loadout yet"]);
}

#[tokio::test]
async fn only_a_first_loadout_becomes_the_default_without_a_tap() {
    let bot = Bot::start().await;
    saved_sheet(&bot, "level:10").await;
    let form = bot.ask(Who::MEMBER, "loadout edit name:second weapon:axe").await;
    let sheet = bot.submit(Who::MEMBER, &form, &MATCHED).await;
    bot.ask(Who::MEMBER, "loadout show").await.says(&["Loadout main"]);
    let sheet = bot.click(Who::MEMBER, &sheet, "Make default").await;
    assert!(!has_button(&sheet, "Make default"));
    bot.ask(Who::MEMBER, "loadout show").await.says(&["Loadout second"]);
}

#[tokio::test]
async fn an_answer_about_a_matched_player_offers_a_sheet_until_there_is_one() {
    let bot = Bot::start().await;
    let offer = "Set up my character";
    for command in ["hits", "boss-damage", "fight", "gear", "compare a:axe b:sword"] {
        let answer = bot.ask(Who::MEMBER, &format!("{command} boss_level:30")).await;
        assert!(has_button(&answer, offer), "{command}");
    }
    for question in ["mace height:10", "enrage health:1M timer:5m dps:4k"] {
        assert!(!has_button(&bot.ask(Who::MEMBER, question).await, offer), "{question}");
    }
    let refusal = bot.ask(Who::MEMBER, "upgrade item:axe item_level:30").await;
    bot.click(Who::MEMBER, &refusal, offer).await.says(&["Which weapon"]);
    saved_sheet(&bot, "level:30").await;
    let answer = bot.ask(Who::MEMBER, "hits boss_level:30").await;
    assert!(!has_button(&answer, offer));
    bot.click(Who::MEMBER, &answer, "Edit loadout").await.says(&["108 HP"]);
}

#[test]
fn a_terminal_fills_in_the_same_forms_with_options() {
    for (language, health) in [("en", "108 HP"), ("fr", "108 PV")] {
        let terminal = Terminal::new();
        let ask = |question: &str| terminal.ok(&format!("{question} language:{language}"));
        assert_has(text(&ask("hits boss_level:30")), &["bossmath loadout edit"]);
        assert_has(text(&ask("loadout edit")), &["--weapon", "crossbow"]);
        assert_has(text(&ask("loadout edit weapon:axe")), &["--axe-skill", "--gear-score"]);
        ask("loadout edit weapon:axe weapon_level:30 axe_skill:30 gear_score:30 armor_skill:30");
        let sheet = ask("loadout show");
        assert_has(text(&sheet), &[health]);
        assert_figures(&sheet, &[("player_health", 108.0), ("hits_to_die", 108.0 / 15.6)]);
        assert_eq!(
            sheet["figures"]["dps"].as_f64().unwrap(),
            ask("hits boss:boss boss_level:30")["figures"]["dps"]
        );
    }
}

#[tokio::test]
async fn a_forms_id_changes_with_its_values_and_only_with_them() {
    let bot = Bot::start().await;
    let mut ids = Vec::new();
    for level in [30, 30, 31] {
        let sheet = saved_sheet(&bot, &format!("level:31 weapon_level:{level}")).await;
        ids.push(bot.click(Who::MEMBER, &sheet, "Edit").await.data["custom_id"].clone());
    }
    assert!(ids[0] == ids[1] && ids[1] != ids[2], "{ids:?}");
    let longest = format!("loadout edit name:{} weapon:crossbow page:enchantments", "n".repeat(32));
    assert_eq!(values(&bot.ask(Who::MEMBER, &longest).await).len(), 5);
}

#[tokio::test]
async fn a_form_saves_to_the_loadout_and_the_weapon_that_it_was_opened_for() {
    let (bot, who) = (Bot::start().await, Who::MEMBER);
    saved_sheet(&bot, "level:30 weapon:iron_axe").await;
    let form = bot.ask(who, "loadout edit page:enchantments").await;
    bot.ask(who, "loadout save name:main weapon:bow").await;
    bot.ask(who, "loadout save name:other default:true level:10").await;
    bot.submit(who, &form, &[("sharpness", "4")]).await.says(&["main", "iron axe", "Power 4"]);
    let other = bot.ask(who, "loadout show").await.says(&["Loadout other"]);
    assert!(!other.text().contains("Sharpness"));
}

#[tokio::test]
async fn a_newcomer_is_told_of_the_last_tap_and_is_then_in_the_party() {
    let (bot, who) = (Bot::start().await, Who::OTHER);
    let fight = bot.ask(Who::MEMBER, "fight boss:boss boss_level:30 level:30").await;
    let weapons = bot.click(who, &fight, "Join").await.says(&["To join the party"]);
    let form = bot.click(who, &weapons, "axe").await;
    bot.submit(who, &form, &MATCHED).await.says(&["tap Join again"]);
    assert!(bot.click(who, &fight, "Join").await.says(&["user22"]).is_update());
}

#[test]
fn saving_and_listing_name_the_game() {
    let terminal = Terminal::new();
    assert_has(text(&terminal.ok("loadout save name:smash density:5")), &["smash saved (Mace)"]);
    terminal.ok("loadout save name:main default:true level:30");
    assert_has(text(&terminal.ok("loadout list")), &["EliteMobs: main (default)", "Mace: smash"]);
}

#[tokio::test]
async fn a_class_is_a_field_of_the_sheet_and_is_suggested() {
    let (bot, who) = (Bot::start().await, Who::MEMBER);
    let sheet = saved_sheet(&bot, "level:30 weapon:bow").await;
    assert_eq!(bot.suggest(who, "loadout edit class:palad…").await, ["paladin"]);
    assert!(
        bot.suggest(who, "loadout save name:main class:…").await[..3].contains(&"ranger".into())
    );
    let form = bot.click(who, &sheet, "Class").await;
    let sheet = bot.submit(who, &form, &[("class", "ranger"), ("class_level", "25")]).await;
    let sheet = sheet.says(&["**Class:** Ranger, level 25"]);
    assert_eq!(values(&bot.click(who, &sheet, "Class").await), ["Ranger", "25"]);
}

#[tokio::test]
async fn set_up_ends_with_the_best_bonuses_and_a_level_takes_one_tap() {
    let (bot, who) = (Bot::start().await, Who::MEMBER);
    let form = bot.ask(who, "loadout edit weapon:sword").await;
    let fields = [("sword_skill", "35"), ("armor_skill", "27"), ("Combat level", "30")];
    let sheet = bot.submit(who, &form, &fields).await.says(&["**Combat level:** 30\n"]);
    // The design's worked example picks these at Swords 35 and Armor 27.
    let picks = ["Flurry", "Expose Weakness", "Battle Hardened", "Evasion", "/em"];
    bot.click(who, &sheet, "Pick the best bonuses").await.says(&picks);

    let mut reply = bot.ask(who, "loadout show").await;
    assert!(!has_button(&reply, "Pick the best bonuses"));
    for button in ["Swords 36 ↑", "Swords 37 ↑", "Armor 28 ↑"] {
        reply = bot.click(who, &reply, button).await;
    }
    // Three skill levels are one combat level.
    bot.ask(who, "loadout show").await.says(&["Swords skill 37", "skill 28", "level:** 31"]);
}

#[tokio::test]
async fn a_drop_asks_for_its_skill_without_changing_the_weapon_in_hand() {
    let (bot, who) = (Bot::start().await, Who::MEMBER);
    saved_sheet(&bot, "weapon_skill:30 armor_skill:22 weapon_level:30").await;
    let question = "upgrade item:spear item_level:30";
    let asked = bot.ask(who, question).await.says(&["What is your Spears skill?"]);
    assert!(!has_button(&asked, "Equip") && !asked.text().contains("Equip it"));
    let form = bot.click(who, &asked, "Give my skill (Spears)").await;
    let sheet = bot.submit(who, &form, &[("spear_skill", "40")]).await;
    sheet.says(&["level 30 sword, Swords skill 30", "Spears 40"]);
    assert!(has_button(&bot.ask(who, question).await.says(&["Equip it"]), "Equip"));
}

#[tokio::test]
async fn kinds_of_item_and_the_best_bonuses_are_suggested() {
    let (bot, who) = (Bot::start().await, Who::MEMBER);
    assert_eq!(bot.suggest(who, "upgrade item:chestpl…").await, ["chestplate"]);
    saved_sheet(&bot, "level:30").await;
    assert_eq!(bot.suggest(who, "hits bonuses:…").await[0], "best");
}

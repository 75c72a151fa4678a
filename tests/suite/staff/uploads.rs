//! Files through Discord: deferral, downloads and what comes back.

use serde_json::json;

use super::tuned_files::unzip;
use super::{spawning, zip};
use crate::bot::Bot;
use crate::loopback::{Discord, GUILD, Who};
use crate::terminal::assert_has;

const BOSS: &[u8] = b"name: Titan\nlevel: 60\nhealthMultiplier: 7\ndamageMultiplier: '2'\n";

#[tokio::test]
async fn a_large_audit_is_deferred_and_sums_up_with_a_chart_and_the_whole_table() {
    let bot = Bot::start().await;
    let names: Vec<String> = (0..300).map(|number| format!("dungeon/{number:_>60}.yml")).collect();
    let archive = zip(names.iter().map(|name| (name.as_str(), BOSS)));
    let reply = bot
        .upload(Who::MEMBER, "audit players:4", "all.zip", &archive)
        .await
        .says(&["2 problems in 300 bosses", "and 297 more"]);
    assert_eq!((reply.callback, reply.private), (5, true));
    assert!(reply.file("chart.png").starts_with(b"\x89PNG"));
    assert_eq!(String::from_utf8_lossy(reply.file("audit.csv")).lines().count(), 301);
    assert!(
        bot.upload(Who::STAFF.french(), "boss import", "all.zip", &archive)
            .await
            .says(&["300 boss importés"])
            .private
    );
    bot.ask(Who::MEMBER, "boss list").await.says(&["300 saved bosses", "Page 1 of 20"]);
    assert_eq!(bot.suggest(Who::MEMBER, "hits boss:titan…").await.len(), 25);
}

#[tokio::test]
async fn a_manager_syncs_and_members_find_bosses_by_name_and_by_page() {
    let bot = Bot::start().await;
    let king =
        format!("name: Rat King\nlevel: 9\nphases: [a_phase.yml:0.5]\n{}", spawning("pit", 1));
    let others: Vec<String> = (0..20).map(|number| format!("custombosses/b{number}.yml")).collect();
    let files = [
        ("MobCombatSettings.yml", "damageToPlayerMultiplierV2: 1"),
        ("content_packages/pit.yml", "name: The Pit\nworldName: pit"),
        ("custombosses/king.yml", &king),
        ("custombosses/a_phase.yml", "name: Rat King\nlevel: 9"),
    ];
    let files = files.into_iter().chain(others.iter().map(|path| (path.as_str(), "level: 1")));
    let archive = zip(files.map(|(path, text)| (path, text.as_bytes())));
    let sync = |who| bot.upload(who, "settings sync", "em.zip", &archive);
    sync(Who::MEMBER).await.refuses(&["Manage Server"]);
    assert!(sync(Who::STAFF).await.says(&["22 bosses, 1 place"]).private);

    let suggested = bot.ask(Who::MEMBER, "hits boss:rat k…").await;
    let labels = [0, 1].map(|index| &suggested.data["choices"][index]["name"]);
    assert_eq!(
        labels,
        ["Rat King, level 9, The Pit (king)", "Rat King, level 9, The Pit, later phase (a_phase)"]
    );
    let first =
        bot.ask(Who::MEMBER, "boss list").await.says(&["Page 1 of 2", "The Pit", "+ Rat King"]);
    let second = bot.click(Who::MEMBER, &first, "Next").await;
    let second = second.says(&["Page 2 of 2", "In no place"]);
    assert!(second.is_update());
    let around = bot.click(Who::MEMBER, &second, "Next").await;
    around.says(&["Page 1 of 2"]).click_data("Previous");
}

#[tokio::test]
async fn an_export_moves_a_server_to_another_guild() {
    let bot = Bot::start().await;
    bot.ask(Who::STAFF, "settings set normalized_to_boss:2").await;
    bot.ask(Who::STAFF, "boss save name:king boss_level:25").await;
    let export = bot.ask(Who::STAFF, "settings export").await;
    let elsewhere = Who::STAFF.in_guild(GUILD + 1);
    bot.upload(
        elsewhere,
        "settings import",
        "bossmath-settings.yml",
        export.file("bossmath-settings.yml"),
    )
    .await
    .says(&["1 boss"]);
    bot.ask(elsewhere, "hits boss:king plugin_version:guide").await.says(&["46.67"]);
}

#[tokio::test]
async fn a_download_is_checked_for_its_size_status_and_host() {
    let bot = Bot::start().await;
    let import =
        async |attachment| bot.send(Who::STAFF, "boss import", Some(attachment)).reply().await;
    let mut declared_large = bot.discord.host("a.yml", BOSS);
    declared_large["size"] = json!(51 << 20);
    import(declared_large).await.refuses(&["50 MiB"]);
    assert_eq!(bot.discord.count("GET /attachments"), 0);

    let mut really_large = bot.discord.host("a.yml", &vec![b'#'; 51 << 20]);
    really_large["size"] = json!(5);
    import(really_large).await.refuses(&["50 MiB"]);

    bot.discord.fail("/attachments", 404, 1);
    import(bot.discord.host("a.yml", BOSS)).await.refuses(&["404", "Nothing changed"]);

    bot.upload(Who::MEMBER, "audit", "photo.zip", b"\x89PNG").await.refuses(&["not a zip"]);

    let stranger = Discord::start().await;
    import(stranger.host("a.yml", BOSS)).await.refuses(&["not one of Discord's"]);
    assert_eq!(stranger.count("GET"), 0);
    assert_has(bot.ask(Who::MEMBER, "boss list").await.text(), &["0 saved bosses"]);
}

#[tokio::test]
async fn a_dungeon_leads_its_audit_and_comes_back_tuned() {
    let bot = Bot::start().await;
    let rat = format!("level: 15\n{}", spawning("crypt", 9));
    let king = format!("name: King\nlevel: 20\nhealthMultiplier: 9\n{}", spawning("crypt", 1));
    let archive = zip([("d/rat.yml", rat.as_bytes()), ("d/king.yml", king.as_bytes())]);
    let audit = bot.upload(Who::MEMBER, "audit", "d.zip", &archive).await;
    let audit =
        audit.says(&["**crypt**: levels **15 to 20**. 10 spawns", "Most dangerous: **King**"]);
    let dungeons = String::from_utf8_lossy(audit.file("dungeons.csv"));
    assert_has(dungeons, &["crypt,crypt,,"]);
    bot.upload(Who::MEMBER.french(), "audit", "d.zip", &archive).await.says(&["10 apparitions"]);

    let tuned = bot.upload(Who::MEMBER, "tune boss_level:25", "d.zip", &archive).await;
    let files = unzip(tuned.says(&["2 files rebalanced", "20→25"]).file("tuned.zip"));
    assert_eq!(files["d/rat.yml"], rat.replace("level: 15", "level: 20"));
}

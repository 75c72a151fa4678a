//! A sync loses nothing unasked, and says what it was wrong to be sent.

use super::{edit, remove, stored, synced, with_server};
use crate::bot::Bot;
use crate::loopback::Who;
use crate::staff::{codes, spawning, zip};
use crate::terminal::{Terminal, assert_figures, assert_has, text, warning};

const SYNC: &str = "settings sync file:em";

fn content(terminal: &Terminal) -> [serde_json::Value; 2] {
    ["bosses", "places"].map(|section| stored(terminal)[section].clone())
}

#[test]
fn a_file_that_is_empty_or_unreadable_changes_nothing_and_is_named() {
    let terminal = synced();
    let before = content(&terminal);
    let files =
        ["custombosses", "content_packages", "customarenas"].into_iter().flat_map(|folder| {
            let entries = std::fs::read_dir(terminal.dir.path().join("em").join(folder)).unwrap();
            entries.map(move |it| (folder, it.unwrap().file_name().into_string().unwrap()))
        });
    // A hub's package makes no place, so nothing of it is saved.
    for (index, (folder, name)) in files.filter(|(_, name)| name != "guild.yml").enumerate() {
        let path = format!("em/{folder}/{name}");
        let whole = terminal.read(&path);
        terminal.write(&path, ["", "\tlevel: ["][index % 2]);
        assert_has(text(&terminal.ok(SYNC)), &[&name]);
        assert_eq!(content(&terminal), before, "{name}");
        terminal.write(&path, whole);
    }
}

#[test]
fn other_edits_still_arrive_beside_a_broken_file() {
    let terminal = synced();
    terminal.write("em/custombosses/mire_queen.yml", "");
    edit(&terminal, "em/custombosses/mire_cultist.yml", "Cooldown: 5", "Cooldown: 9");
    terminal.ok(SYNC);
    let spawns = &stored(&terminal)["places"]["The Mire"]["spawns"];
    assert_eq!(
        (&spawns[0]["respawn_minutes"], &spawns[2]["boss"]),
        (&9.into(), &"mire_queen".into())
    );
}

#[test]
fn losing_a_place_or_over_a_tenth_of_the_bosses_takes_confirm() {
    for (gone, said) in [
        (&["customarenas/ring.yml"][..], &["The Ring", "customarenas"][..]),
        (&["content_packages/tower.yml", "content_packages/mire.yml"], &["The Mire"]),
        (&["custombosses/rift_horror.yml"], &["The Rift"]),
        (
            &["custombosses/pet.yml", "custombosses/goblin.yml", "custombosses/mimic.yml"],
            &["3 of the 20"],
        ),
    ] {
        let terminal = synced();
        let before = terminal.read("state/terminal.yml");
        gone.iter().for_each(|file| remove(&terminal, &format!("em/{file}")));
        assert_has(terminal.refusal(SYNC, "confirm"), said);
        assert_eq!(terminal.run(&["settings", "sync", "em"]).status.code(), Some(2));
        assert_eq!(terminal.read("state/terminal.yml"), before);
        terminal.ok(&format!("{SYNC} confirm:true"));
        assert_ne!(terminal.read("state/terminal.yml"), before);
    }
}

#[test]
fn ordinary_edits_and_content_that_its_file_disables_take_no_confirm() {
    let terminal = synced();
    let disable = |file: &str| {
        let text = String::from_utf8(terminal.read(file)).unwrap();
        terminal.write(file, text + "\nisEnabled: false\n");
    };
    remove(&terminal, "em/custombosses/pet.yml");
    remove(&terminal, "em/custombosses/goblin.yml");
    edit(&terminal, "em/content_packages/mire.yml", "The Mire", "The Bog");
    disable("em/customarenas/ring.yml");
    disable("em/content_packages/vault.yml");
    disable("em/custombosses/rift_horror.yml");
    assert_figures(&terminal.ok(SYNC), &[("places", 1.0), ("bosses_removed", 2.0)]);
}

#[test]
fn a_repeated_sync_shows_only_new_warnings() {
    let terminal = with_server();
    terminal.write("em/custombosses/a.yml", "level: 5\nhealthMultiplier: '2'");
    assert_has(warning(&terminal.ok(SYNC), "misread"), &["a.yml"]);
    terminal.write("em/custombosses/b.yml", "level: 5\nhealthMultiplier: '2'");
    let again = terminal.ok(SYNC);
    assert!(warning(&again, "misread").starts_with("b.yml:"));
    assert_has(text(&again), &["same as at the last sync"]);
    assert!(codes(&terminal.ok(SYNC)).is_empty());
}

#[test]
fn every_upload_of_the_databases_password_is_pointed_out() {
    let terminal = with_server();
    terminal.write("em/Database.yml", "mysqlPassword: hunter2");
    let tune = "tune dungeon:mire boss_level:30";
    for command in
        ["settings sync", "settings sync", "settings import", "boss import", "audit", tune]
    {
        let answer = terminal.ok(&format!("{command} file:em"));
        assert_has(warning(&answer, "secret_file"), &["Database.yml", "select everything except"]);
        assert!(!answer.to_string().contains("hunter2"));
    }
}

#[test]
fn a_server_from_an_earlier_release_works_and_says_what_a_sync_would_add() {
    let terminal = with_server();
    terminal.write("state/terminal.yml", include_str!("../../../fixtures/store-v3.yml"));
    for question in ["fight level:30", "audit level:30"] {
        assert_has(text(&terminal.ok(question)), &["older bossmath", "attack rate"]);
    }
    terminal.ok(&format!("{SYNC} confirm:true"));
    assert!(!text(&terminal.ok("fight level:30")).contains("older bossmath"));
}

/// A dungeon behind a permission, whose boss has a summon of its own and one that it shares.
fn folder_with_a_secret_place() -> Vec<u8> {
    let summons = |files: &str| {
        let entry = |file| format!("- {{filename: {file}.yml, summonType: ON_HIT}}\n");
        format!("powers:\n{}", String::from_iter(files.split(' ').map(entry)))
    };
    let files = [
        ("MobCombatSettings.yml", "scaledDamageToEliteMultiplier: 1".to_owned()),
        ("content_packages/beta.yml", "name: Season Five\nworldName: beta\npermission: a.b".into()),
        (
            "custombosses/dummy.yml",
            format!("level: 20\n{}{}", spawning("beta", 1), summons("straw imp")),
        ),
        ("custombosses/rat.yml", format!("level: 20\n{}{}", spawning("pit", 1), summons("imp"))),
        ("custombosses/straw.yml", "level: 20".into()),
        ("custombosses/imp.yml", "level: 20".into()),
        ("custombosses/pumpkin.yml", "isEnabled: false\nphases: ['squash.yml:0.5']".into()),
        ("custombosses/squash.yml", "level: 20".into()),
        (
            "customarenas/next.yml",
            "isEnabled: false\nbossList: ['wave=1:boss=gladiator.yml']".into(),
        ),
        ("custombosses/gladiator.yml", "level: 20".into()),
    ];
    zip(files.iter().map(|(name, text)| (*name, text.as_bytes())))
}

#[tokio::test]
async fn a_place_is_hidden_with_its_own_bosses_until_a_manager_shows_it() {
    let (bot, folder) = (Bot::start().await, folder_with_a_secret_place());
    let sync = async || bot.upload(Who::STAFF, "settings sync", "em.zip", &folder).await;
    let seen = async || {
        let list = bot.ask(Who::MEMBER, "boss list").await.text();
        let names = ["rat", "imp", "dummy", "straw", "pumpkin", "squash", "gladiator"];
        Vec::from_iter(names.into_iter().filter(|name| list.contains(name)))
    };
    sync().await.says(&["Hidden from members", "Season Five"]);
    assert_eq!(seen().await, ["rat", "imp"]);

    bot.ask(Who::MEMBER, "settings place name:season listed:true")
        .await
        .refuses(&["Manage Server"]);
    bot.ask(Who::STAFF, "settings place name:season listed:true").await;
    bot.ask(Who::STAFF, "settings place name:pit listed:false").await;
    sync().await;
    assert_eq!(seen().await, ["imp", "dummy", "straw"]);
}

#[tokio::test]
async fn the_synced_server_is_exported_audited_and_tuned_for_managers_alone() {
    let bot = Bot::start().await;
    bot.upload(Who::STAFF, "settings sync", "em.zip", &folder_with_a_secret_place()).await;
    for question in ["settings export", "audit", "tune dungeon:pit hits_to_die:9"] {
        bot.ask(Who::MEMBER, question).await.refuses(&["Manage Server"]);
        let reply = bot.ask(Who::STAFF, question).await;
        assert!(reply.private && !reply.text().contains("Manage Server"), "{question}");
    }
}

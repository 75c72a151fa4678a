//! Nothing that was confirmed is lost.

use std::fs;

use crate::bot::{Bot, Pending, command, terminate};
use crate::loopback::{Discord, GUILD, Who, until};
use crate::terminal::{Terminal, assert_has};

fn guild_file() -> String {
    format!("state/guild-{GUILD}.yml")
}

fn saved_bosses(terminal: &Terminal) -> Vec<String> {
    let listed = terminal.ok(&format!("boss list --guild {GUILD}"));
    listed["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["name"].as_str().unwrap().to_owned())
        .collect()
}

#[tokio::test]
async fn kill_9_during_writes_loses_no_confirmed_save() {
    let mut bot = Bot::start().await;
    let mut confirmed = Vec::new();
    for round in 0..4 {
        let save = |number| {
            (
                format!("b{round}-{number}"),
                bot.send(Who::STAFF, &format!("boss save name:b{round}-{number}"), None),
            )
        };
        let saves: Vec<_> = (0..40).map(save).collect();
        // A save's first reply is its deferral, and its second the confirmation.
        let is_confirmed = |pending: &Pending| pending.0.len() == 2;
        until(|| saves.iter().filter(|(_, it)| is_confirmed(it)).count() > 3 * round).await;
        bot.process.kill().await.unwrap();
        let saves = saves.into_iter().filter(|(_, it)| is_confirmed(it));
        confirmed.extend(saves.map(|(name, _)| name));
        let saved = saved_bosses(&bot.terminal);
        assert!(confirmed.iter().all(|name| saved.contains(name)));
        bot.restart().await;
    }
    assert!(!confirmed.is_empty());
}

#[tokio::test]
async fn the_bot_and_terminals_saving_at_once_keep_every_change() {
    let bot = Bot::start().await;
    bot.ask(Who::STAFF, "boss save name:first").await.says(&[]);
    let in_terminal = |number| {
        bot.terminal
            .command(&["boss", "save", &format!("t{number}"), "--guild", &GUILD.to_string()])
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    let terminals: Vec<_> = (0..10).map(in_terminal).collect();
    let saves: Vec<_> = (0..30)
        .map(|number| bot.send(Who::STAFF, &format!("boss save name:d{number}"), None))
        .collect();
    for save in saves {
        save.reply().await.says(&["saved"]);
    }
    assert!(terminals.into_iter().all(|mut terminal| terminal.wait().unwrap().success()));
    bot.ask(Who::MEMBER, "boss list").await.says(&["41 saved bosses"]);
    // The same length as the cached file, which must not hide the change.
    for (multiplier, damage) in [(2, "45.53"), (3, "68.29")] {
        bot.terminal.ok(&format!("settings set --guild {GUILD} normalized_to_boss:{multiplier}"));
        bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&[&format!("You deal **{damage}**")]);
    }
}

#[tokio::test]
async fn a_damaged_or_newer_file_is_reported_and_left_alone() {
    let bot = Bot::start().await;
    for (content, report) in [
        ("version: 1\nbosses: [", "damaged"),
        ("", "damaged"),
        ("version: 1\nextra: 1", "damaged"),
        ("version: 99\nvaults: {}", "newer"),
    ] {
        bot.terminal.write(&guild_file(), content);
        bot.ask(Who::STAFF, "settings reset").await.refuses(&[report, "untouched"]);
        bot.ask(Who::MEMBER, "hits boss_level:25").await.refuses(&[report]);
        bot.ask(Who::MEMBER, "help").await.says(&[]);
        bot.ask(Who::STAFF.in_guild(GUILD + 1), "boss save name:fine").await.says(&[]);
        assert_eq!(bot.terminal.read(&guild_file()), content.as_bytes());
    }
    until(|| bot.log().contains("newer than")).await;
    assert_has(bot.log(), &["ERROR", &guild_file()]);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_gives_an_honest_error_and_keeps_the_old_data() {
    let bot = Bot::start().await;
    bot.ask(Who::STAFF, "boss save name:kept").await.says(&[]);
    std::os::unix::fs::symlink(
        "/dev/full",
        bot.terminal.dir.path().join(guild_file()).with_extension("tmp"),
    )
    .unwrap();
    bot.ask(Who::STAFF, "boss save name:lost").await.refuses(&["Not saved", "No space left"]);
    bot.ask(Who::STAFF, "boss save name:later").await.says(&[]);
    assert_eq!(saved_bosses(&bot.terminal), ["kept", "later"]);
}

#[tokio::test]
async fn a_state_folder_that_cannot_be_written_still_lets_questions_through() {
    let bot = Bot::start().await;
    // A file in the folder's place stops root as well, which permissions would not.
    bot.terminal.write("state", "");
    bot.ask(Who::STAFF, "settings set crit_cap:10").await.refuses(&["Not saved"]);
    bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&["22.76"]);
    assert_eq!(bot.terminal.run(&["boss", "save", "a"]).status.code(), Some(1));
}

#[tokio::test]
async fn a_save_that_must_wait_is_deferred_and_holds_up_nobody() {
    let bot = Bot::start_deferring().await;
    let lock = bot.hold_saves().await;
    let mut waiting = bot.send(Who::STAFF, "boss save name:second", None);
    assert_eq!(waiting.next().await.kind, Some(5));
    bot.ask(Who::MEMBER, "hits boss_level:25").await.says(&["22.76"]);
    drop(lock);
    assert_eq!(waiting.next().await.data["embeds"][0]["title"], "Boss second saved");
}

#[tokio::test]
async fn a_save_whose_interaction_discord_no_longer_knows_is_dropped() {
    // As for one that a resume replays, it is quick, and Discord is first asked just before the write.
    let bot = Bot::start().await;
    bot.ask(Who::STAFF, "boss save name:first").await.says(&[]);
    for change in ["boss save name:late", "privacy erase server:true confirm:true"] {
        bot.discord.fail("/callback", 404, 1);
        bot.ask(Who::STAFF, change).await.refuses(&["Nothing changed"]);
    }
    bot.ask(Who::STAFF, "boss save name:next").await.says(&[]);
    assert_eq!(saved_bosses(&bot.terminal), ["first", "next"]);

    let bot = Bot::start_deferring().await;
    let lock = bot.hold_saves().await;
    bot.discord.fail("/callback", 404, 1);
    bot.ask(Who::STAFF, "boss save name:late").await.refuses(&["Nothing changed"]);
    drop(lock);
    bot.ask(Who::STAFF, "boss save name:next").await.says(&[]);
    assert_eq!(saved_bosses(&bot.terminal), ["first", "next"]);
}

#[tokio::test]
async fn saves_that_outwait_their_token_or_a_stop_are_dropped_and_their_askers_told() {
    for (timeouts, notice) in [("token=200", "stopped waiting"), ("finish=0", "restarting")] {
        let mut bot =
            Bot::start_timed(Discord::start().await, &format!("defer=0 {timeouts}")).await;
        bot.terminal.ok(&format!("boss save --guild {GUILD} name:first"));
        let lock = fs::File::open(bot.terminal.state().join(format!("guild-{GUILD}.lock")));
        let lock = lock.inspect(|lock| lock.lock().unwrap());
        // One is at the lock, and two are behind it in the queue.
        let saves =
            ["a", "b", "c"].map(|it| bot.send(Who::STAFF, &format!("boss save name:{it}"), None));
        until(|| saves.iter().all(Pending::has_arrived)).await;
        if timeouts == "finish=0" {
            assert!(terminate(&mut bot.process).await.success());
        }
        for save in saves {
            assert_has(save.reply().await.text(), &[notice, "ask again"]);
        }
        drop(lock);
        bot.terminal.ok(&format!("boss save --guild {GUILD} name:next"));
        assert_eq!(saved_bosses(&bot.terminal), ["first", "next"]);
    }
}

#[tokio::test]
async fn two_processes_share_the_guilds_and_one_state_folder() {
    let bot = Bot::start_with(&[("SHARDS", "0-0/2")]).await;
    let mut second =
        bot.discord.spawn(command(&bot.discord, &bot.terminal).env("SHARDS", "1-1/2")).await;
    assert_eq!(
        [bot.discord.count("IDENTIFY [0, 2]"), bot.discord.count("IDENTIFY [1, 2]")],
        [1, 1]
    );
    let odd_guild = Who::STAFF.in_guild(GUILD + (1 << 22));
    bot.ask(Who::STAFF, "settings set normalized_to_boss:2").await.says(&[]);
    bot.ask(odd_guild, "hits boss_level:25").await.says(&["22.76"]);
    // One user's file, written by each process in turn.
    let (visiting, direct) =
        (Who { user_installed: true, ..odd_guild }, Who { guild: None, ..Who::STAFF });
    let saves: Vec<_> = (0..20)
        .map(|number| {
            bot.send([visiting, direct][number % 2], &format!("loadout save name:n{number}"), None)
        })
        .collect();
    for save in saves {
        save.reply().await.says(&["saved"]);
    }
    bot.ask(visiting, "loadout list").await.says(&["20 loadouts"]);
    assert!(terminate(&mut second).await.success());
    bot.ask(direct, "loadout list").await.says(&["20 loadouts"]);
}

#[test]
fn a_file_that_an_editor_gave_a_byte_order_mark_opens_and_can_be_saved() {
    let text = "\u{feff}version: 1\r\nsettings: {normalized_to_boss: 2}\r\n";
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf_16] {
        let terminal = Terminal::new();
        terminal.write("state/terminal.yml", bytes);
        terminal.ok("boss save name:king");
        assert_eq!(terminal.ok("settings show")["saved"]["normalized_to_boss"], 2.0);
    }
}

#[cfg(unix)]
#[test]
fn a_save_keeps_the_files_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let terminal = Terminal::new();
    terminal.ok("boss save name:first");
    let file = terminal.state().join("terminal.yml");
    for mode in [0o600, 0o660, 0o444] {
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        terminal.ok(&format!("boss save name:b{mode}"));
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn a_large_file_opens_whole_however_it_is_laid_out() {
    let boss = |n| format!("  b{n}:\n  # A note.\n    options:\n      boss_level: 30\n");
    let bosses: String = (0..1500).map(boss).collect();
    let settings = "settings:\n  normalized_to_boss: 2\n";
    let plain = format!(
        "version: 2\nbosses:\n{bosses}  last:\n    options: {{boss_level: 25}}\n{settings}"
    );
    let anchored = plain.replace("{boss_level: 25}", "*first").replacen(
        "options:\n      boss_level: 30",
        "options: &first {boss_level: 25}",
        1,
    );
    for text in [&plain, &plain.replace('\n', "\r\n"), &format!("# Ours\n{plain}"), &anchored] {
        let terminal = Terminal::new();
        terminal.write("state/terminal.yml", text);
        // The guide's 22.76 at level 25, doubled by the setting.
        assert_has(crate::terminal::text(&terminal.ok("hits boss:last")), &["45.53"]);
        terminal.ok("boss save name:new");
        let saved = String::from_utf8(terminal.read("state/terminal.yml")).unwrap();
        assert_eq!(saved.matches("boss_level").count(), 1501);
    }
    let terminal = Terminal::new();
    terminal.write("state/terminal.yml", plain.replace("  last:", "  last: 5\n  x:"));
    let refusal = terminal.run(&["hits", "--boss", "last"]).stderr;
    assert_has(String::from_utf8_lossy(&refusal), &["line 6,003"]);
}

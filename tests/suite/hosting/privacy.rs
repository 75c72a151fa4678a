//! Seeing and erasing what is stored about someone.

use std::collections::BTreeSet;

use serde_json::json;

use crate::bot::{Bot, Pending};
use crate::loopback::{Discord, GUILD, Who};
use crate::terminal::{Terminal, assert_figures, assert_has};

const USER: u64 = 300_000_000_000_000_007;
const MEMBER: Who = Who { user: USER, ..Who::MEMBER };
const DIRECT: Who = Who { guild: None, ..MEMBER };
const FILE: &str = "bossmath-my-data.yml";

/// The files whose name or content holds `text`.
fn files_with(terminal: &Terminal, text: impl ToString) -> BTreeSet<String> {
    let text = text.to_string();
    let entries = std::fs::read_dir(terminal.state()).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let content = |name: &str| std::fs::read_to_string(terminal.state().join(name)).unwrap();
    names.filter(|name| name.contains(&text) || content(name).contains(&text)).collect()
}

async fn with_loadouts() -> Bot {
    let bot = Bot::start().await;
    for (who, question) in [
        (MEMBER, "loadout save name:mine level:28"),
        (MEMBER, "loadout save name:spare"),
        (Who::OTHER, "loadout save name:theirs"),
        (Who::STAFF, "boss save name:king"),
        (MEMBER.in_guild(GUILD + 1), "loadout save name:abroad"),
        (DIRECT, "loadout save name:alone"),
        (DIRECT, "boss save name:pet"),
    ] {
        bot.ask(who, question).await.says(&[]);
    }
    bot
}

#[tokio::test]
async fn show_is_private_and_gives_only_the_askers_data_in_this_place() {
    let bot = with_loadouts().await;
    let shown = bot.ask(MEMBER, "privacy show").await.says(&["2 loadouts", "username"]);
    let file = String::from_utf8_lossy(shown.file(FILE));
    assert!(shown.private);
    assert_has(&file, &[&USER.to_string(), "mine", "level: 28", "spare"]);
    assert!(["theirs", "king", "abroad"].iter().all(|name| !file.contains(name)));

    let own = bot.ask(DIRECT.french(), "privacy show").await.says(&["1 équipement", "1 boss"]);
    assert_has(String::from_utf8_lossy(own.file(FILE)), &["alone", "pet"]);
    let nothing = bot.ask(Who::STAFF, "privacy show").await.says(&["Nothing is stored"]);
    assert!(nothing.files.is_empty());
    for command in ["show", "erase confirm:true"] {
        let question = format!("privacy {command} user:{USER}");
        bot.ask(Who::STAFF, &question).await.refuses(&["host"]);
    }
}

#[tokio::test]
async fn erase_needs_confirming_and_leaves_no_trace_of_the_member() {
    let bot = with_loadouts().await;
    bot.ask(MEMBER, "privacy erase").await.refuses(&["Nothing is erased yet", "confirm"]);
    bot.ask(MEMBER.french(), "privacy erase confirm:false").await.refuses(&["Rien"]);
    bot.ask(MEMBER, "privacy erase confirm:true").await.says(&["2 loadouts"]);
    bot.ask(DIRECT.french(), "privacy erase confirm:true").await.says(&["effacées"]);
    let abroad = format!("guild-{}.yml", GUILD + 1);
    assert_eq!(files_with(&bot.terminal, USER), [abroad].into());
    bot.ask(DIRECT, "privacy show").await.says(&["Nothing is stored"]);
    bot.ask(Who::OTHER, "hits boss:king boss_level:5 loadout:theirs").await.says(&[]);
}

#[tokio::test]
async fn only_a_manager_erases_a_server() {
    let bot = with_loadouts().await;
    let erase = "privacy erase server:true confirm:true";
    bot.ask(MEMBER, erase).await.refuses(&["Manage Server"]);
    bot.ask(Who::STAFF, "privacy erase server:true").await.refuses(&["3 loadouts, 1 boss"]);
    bot.ask(Who::STAFF, erase).await.says(&["3 loadouts, 1 boss"]);
    assert_eq!(files_with(&bot.terminal, GUILD), BTreeSet::new());
    bot.ask(MEMBER, "privacy show").await.says(&["Nothing is stored"]);
    bot.ask(MEMBER.in_guild(GUILD + 1), "privacy show").await.says(&["1 loadout"]);
}

#[tokio::test]
async fn a_host_erases_a_user_from_every_file_and_is_told_of_any_that_is_damaged() {
    let bot = with_loadouts().await;
    let terminal = &bot.terminal;
    let shown = terminal.ok(&format!("privacy show user:{USER}"));
    assert_figures(&shown, &[("files", 3.0), ("loadouts", 4.0)]);
    terminal.refusal(&format!("privacy erase user:{USER}"), "confirm");
    terminal.refusal("privacy erase user:someone confirm:true", "user");
    terminal.refusal("privacy erase user:5 server:true confirm:true", "server");

    terminal.write("state/guild-1.yml", "members: [");
    let erased = terminal.run(&["privacy", "erase", "--user", &USER.to_string(), "--confirm"]);
    assert_eq!(erased.status.code(), Some(1));
    assert_has(String::from_utf8_lossy(&erased.stderr), &["3 files", "guild-1.yml"]);
    assert_eq!(files_with(terminal, USER), BTreeSet::new());
    bot.ask(MEMBER, "privacy show").await.says(&["Nothing is stored"]);
    bot.ask(Who::OTHER, "privacy show").await.says(&["1 loadout"]);
}

#[tokio::test]
async fn a_tap_opens_a_private_file_only_through_a_control_that_the_message_has() {
    let bot = Bot::start().await;
    let visiting = |who| Who { user_installed: true, ..who };
    bot.ask(DIRECT, "loadout save name:secret default:true level:25 weapon:axe").await;
    let (id, other) = (USER.to_string(), Who::OTHER);
    let explain = "Explain";
    let theirs = bot.ask(visiting(other), "hits boss_level:25").await;
    let in_guild = bot.ask(MEMBER, "hits boss_level:25").await;
    let shared = bot.ask(visiting(MEMBER), "hits boss_level:25").await;
    for (message, who, custom_id) in [
        (&theirs, visiting(other), format!("1|{id}|eO|1|")),
        (&in_guild, other, format!("1|{id}|eO|1|")),
        (&shared, visiting(other), format!("1|{id}|O|1|loadout:secret")),
        (&in_guild, other, format!("1|{}|gO|1|", other.user)),
    ] {
        let data = json!({"custom_id": custom_id, "component_type": 2});
        let tap = bot.discord.interact(3, data, Some(bot.message(message)), &who);
        Pending(tap).reply().await.refuses(&["no longer works"]);
    }
    let mut chosen = shared.click_data("mace");
    chosen["values"] = json!(["mace loadout:secret"]);
    let tap = bot.discord.interact(3, chosen, Some(bot.message(&shared)), &visiting(other));
    Pending(tap).reply().await.refuses(&["no longer works"]);

    // What the asker showed stays open to others, and so does their copy of it. The guide's axe deals 29.15.
    let copy = bot.click(visiting(other), &shared, explain).await.says(&["29.15"]);
    bot.click(visiting(other), &copy, "Hide steps").await.says(&["29.15"]);
    // A button that an edit has just replaced.
    let replaced = bot.click(MEMBER, &in_guild, explain).await;
    let tap =
        bot.discord.interact(3, in_guild.click_data(explain), Some(bot.message(&replaced)), &other);
    Pending(tap).reply().await.says(&[]);
}

#[tokio::test]
async fn a_damaged_file_is_erased_by_its_owner_and_a_member_is_told_who_can() {
    let bot = Bot::start().await;
    let erase = "privacy erase confirm:true";
    for content in ["version: 2\nmembers: [: secret", "version: 99\nsecret: 1", ""] {
        for name in [format!("user-{USER}"), format!("guild-{GUILD}")] {
            bot.terminal.write(&format!("state/{name}.yml"), content);
        }
        bot.ask(DIRECT, erase).await.says(&["could not be read"]);
        bot.ask(MEMBER, erase).await.refuses(&["Manage Server", "nothing in it was erased"]);
        bot.ask(Who::STAFF, "privacy erase server:true")
            .await
            .refuses(&["could not be read", "confirm"]);
        assert_eq!(files_with(&bot.terminal, "").len(), 1);
        bot.ask(Who::STAFF, &format!("{erase} server:true")).await.says(&["could not be read"]);
        assert_eq!(files_with(&bot.terminal, ""), BTreeSet::new());
    }
}

#[tokio::test]
async fn erasing_takes_what_a_crash_or_a_refused_save_left() {
    let bot = Bot::start().await;
    let terminal = &bot.terminal;
    bot.ask(Who::STAFF, "boss save name:king").await.says(&[]);
    bot.ask(DIRECT, "boss delete name:none").await.refuses(&[]);
    terminal.write(&format!("state/guild-{GUILD}.tmp"), format!("members: {{{USER}: "));
    bot.ask(MEMBER, "privacy erase confirm:true").await.says(&[]);
    assert_eq!(files_with(terminal, USER), BTreeSet::new());

    for name in [format!("user-{USER}.lock"), "guild-7.tmp".to_owned()] {
        terminal.write(&format!("state/{name}"), USER.to_string());
    }
    terminal.ok(&format!("privacy erase user:{USER} confirm:true"));
    assert_eq!(files_with(terminal, USER), BTreeSet::new());
}

#[cfg(unix)]
#[test]
fn new_state_is_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;

    let terminal = Terminal::new();
    terminal.ok("boss save name:king");
    let mode = |name| terminal.state().join(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(["", "terminal.yml", "terminal.lock"].map(mode), [0o700, 0o600, 0o600]);
}

#[tokio::test]
async fn show_links_the_applications_privacy_policy() {
    let (discord, url) = (Discord::start().await, "https://example.test/privacy_policy");
    discord.state().privacy_policy_url = Some(url);
    Bot::start_on(discord, &[]).await.ask(MEMBER, "privacy show").await.says(&[url]);
}

#[tokio::test]
async fn the_preview_counts_everything_that_would_go() {
    let bot = with_loadouts().await;
    let boss = b"level: 5\nisRegionalBoss: true\nspawnLocations: ['pit,1,2,3,0,0']";
    bot.upload(DIRECT, "boss import", "rat.yml", boss).await.says(&[]);
    bot.ask(DIRECT, "settings set max_health_cap:5000").await.says(&[]);
    let everything = "1 loadout, 2 bosses, 1 place, 1 setting";
    bot.ask(DIRECT, "privacy erase").await.refuses(&[everything]);
    bot.ask(DIRECT, "privacy erase server:true").await.refuses(&[everything]);
    bot.ask(MEMBER, "privacy erase").await.refuses(&["(2 loadouts)"]);
    bot.ask(DIRECT, "privacy erase confirm:true").await.says(&[everything]);
}

//! Drives bots over the loopback Discord, and reads their CPU time and memory from Linux's `/proc`.

mod flood;
#[path = "../../tests/loopback/mod.rs"]
mod loopback;
mod process;
mod rate;
#[path = "../answers/servers.rs"]
#[allow(dead_code)]
mod servers;
mod synced;
mod uploads;

use std::path::PathBuf;

use clap::{ArgAction, ArgMatches, Command, arg, value_parser};

const BOSSMATH: &str = env!("CARGO_BIN_EXE_bossmath");

/// The value of `--synced` when it is given no folder.
const MADE_UP: &str = "made-up";

fn arguments() -> ArgMatches {
    let number = |flag: clap::Arg| flag.value_parser(value_parser!(u64).range(1..));
    Command::new("load")
        .arg(arg!(--question <TEXT> "What to ask; an n in braces runs from 1 to 100"))
        .arg(number(arg!(--count <N> "Interactions in a round")).default_value("50000"))
        .arg(number(arg!(--rounds <N> "Rounds to measure")).default_value("3"))
        .arg(number(arg!(--guilds <N> "Guilds that ask: 2,500, or 1 for an upload")))
        .arg(arg!(--stored "Give every guild a state file, and one member who asks"))
        .arg(
            arg!(--synced [FOLDER] "Compare 50 synced guilds with all: this server, or 250 made-up bosses")
                .value_parser(value_parser!(PathBuf))
                .default_missing_value(MADE_UP),
        )
        .arg(
            arg!(--bot <COMMAND> "Another bot to measure in the same run")
                .action(ArgAction::Append),
        )
        .arg(arg!(--flood "Time /hits while another guild floods the bot with the question"))
        .arg(
            arg!(--upload <FILE> "Send this file from every guild at once, and show peak memory")
                .value_parser(value_parser!(PathBuf)),
        )
        .arg(arg!(--bench).hide(true))
        .get_matches()
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let given = arguments();
    let number = |name: &str| given.get_one::<u64>(name).copied();
    let question = given.get_one::<String>("question").map(String::as_str);
    let rounds = number("rounds").unwrap();
    if given.get_flag("flood") {
        let questions = question.map_or_else(flood::costliest_questions, |it| vec![it.to_owned()]);
        return flood::measure(&questions, rounds).await;
    }
    if let Some(file) = given.get_one::<PathBuf>("upload") {
        let guilds = number("guilds").unwrap_or(1);
        return uploads::measure(question.unwrap_or("audit"), file, guilds).await;
    }
    let load = rate::Load {
        question: question.unwrap_or("hits boss_level:{n}"),
        count: number("count").unwrap(),
        guilds: number("guilds").unwrap_or(2500),
        state_file: given.get_flag("stored").then_some(rate::SMALL_STATE_FILE),
    };
    if let Some(folder) = given.get_one::<PathBuf>("synced") {
        let made_up = servers::server(250);
        let server = if folder == MADE_UP { made_up.path() } else { folder };
        return synced::measure(load, server, rounds).await;
    }
    let mut bots = vec![vec![BOSSMATH]];
    let others = given.get_many::<String>("bot").into_iter().flatten();
    bots.extend(others.map(|command| command.split(' ').collect()));
    load.measure(&bots, rounds).await;
}

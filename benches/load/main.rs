//! Drives bots over the loopback Discord, and reads their CPU time and memory from Linux's `/proc`.

#[path = "../../tests/loopback/mod.rs"]
mod loopback;

use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use clap::{ArgAction, ArgMatches, Command, arg, value_parser};
use loopback::{Delivery, Discord, GUILD, PATIENCE, Who};
use tokio::sync::mpsc::UnboundedReceiver;

const IN_FLIGHT: u64 = 64;
const DEFERRAL: u64 = 5;
const WARM_UP: u64 = 2000;
/// `/proc` counts CPU time in hundredths of a second.
const MICROSECONDS_PER_TICK: f64 = 10_000.0;

fn arguments() -> ArgMatches {
    let number = |flag: clap::Arg, default: &'static str| {
        flag.value_parser(value_parser!(u64).range(1..))
            .default_value(default)
    };
    Command::new("load")
        .arg(
            arg!(--question <TEXT> "What to ask; {n} runs from 1 to 100")
                .default_value("hits boss_level:{n}"),
        )
        .arg(number(arg!(--count <N> "Interactions in a round"), "50000"))
        .arg(number(
            arg!(--rounds <N> "Rounds, of which the median is shown"),
            "3",
        ))
        .arg(number(arg!(--guilds <N> "Guilds that ask in turn"), "2500"))
        .arg(arg!(--stored "Give every guild a state file, and one member who asks"))
        .arg(
            arg!(--bot <COMMAND> "Another bot to measure in the same run")
                .action(ArgAction::Append),
        )
        .arg(arg!(--bench).hide(true))
        .get_matches()
}

struct Load<'a> {
    question: &'a str,
    count: u64,
    guilds: u64,
    stored: bool,
}

fn cpu_microseconds(pid: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let user_and_system = stat
        .rsplit(") ")
        .next()
        .unwrap()
        .split(' ')
        .skip(11)
        .take(2);
    user_and_system
        .map(|ticks| ticks.parse::<f64>().unwrap())
        .sum::<f64>()
        * MICROSECONDS_PER_TICK
}

fn resident_mebibytes(pid: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let kibibytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .unwrap();
    kibibytes
        .trim_end_matches("kB")
        .trim()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}

async fn next_answer(deliveries: &mut UnboundedReceiver<Delivery>) {
    loop {
        let delivery = tokio::time::timeout(PATIENCE, deliveries.recv())
            .await
            .expect("no reply")
            .unwrap();
        if delivery.kind != Some(DEFERRAL) {
            return assert!(
                delivery.data["embeds"][0]["title"].is_string(),
                "not an answer: {}",
                delivery.data
            );
        }
    }
}

impl Load<'_> {
    fn guild(&self, index: u64) -> u64 {
        GUILD + index % self.guilds
    }

    fn store(&self, dir: &Path) {
        let guild_data = "version: 1\nsettings:\n  max_health_cap: 100000\nbosses:\n  king:\n    options:\n      boss_level: 35\n      \
                     health_multiplier: 7\nmembers:\n  1:\n    name: user1\n    default: main\n    loadouts:\n      main:\n        sharpness: 3\n";
        for guild in (0..self.guilds).map(|index| self.guild(index)) {
            std::fs::write(dir.join(format!("guild-{guild}.yml")), guild_data).unwrap();
            std::fs::write(dir.join(format!("guild-{guild}.lock")), "").unwrap();
        }
    }

    async fn drive(&self, discord: &Discord, range: std::ops::Range<u64>) {
        let questions: Vec<_> = (1..=100)
            .map(|n| discord.slash_data(&self.question.replace("{n}", &n.to_string()), None))
            .collect();
        let (listener, mut deliveries) = tokio::sync::mpsc::unbounded_channel();
        for index in range.start..range.end + IN_FLIGHT {
            if index < range.end {
                let who = Who {
                    user: if self.stored { 1 } else { 1000 + index },
                    ..Who::STAFF.in_guild(self.guild(index))
                };
                discord.interact_into(
                    listener.clone(),
                    2,
                    questions[index as usize % questions.len()].clone(),
                    None,
                    &who,
                );
            }
            if index >= range.start + IN_FLIGHT {
                next_answer(&mut deliveries).await;
            }
        }
    }

    /// Interactions a second, CPU microseconds for each, and resident MiB after a tenth and at the end.
    async fn measure(&self, bot: &[&str]) -> [f64; 4] {
        let (discord, state) = (Discord::start().await, tempfile::tempdir().unwrap());
        discord.state().under_load = true;
        if self.stored {
            self.store(state.path());
        }
        let process = discord
            .spawn(
                discord
                    .command(bot[0])
                    .args(&bot[1..])
                    .env("STATE_DIR", state.path())
                    .stderr(Stdio::null()),
            )
            .await;
        let pid = process.id().unwrap();
        self.drive(&discord, 0..WARM_UP).await;

        let (cpu, started, tenth) = (
            cpu_microseconds(pid),
            Instant::now(),
            WARM_UP + self.count / 10,
        );
        self.drive(&discord, WARM_UP..tenth).await;
        let early = resident_mebibytes(pid);
        self.drive(&discord, tenth..WARM_UP + self.count).await;
        let count = self.count as f64;
        [
            count / started.elapsed().as_secs_f64(),
            (cpu_microseconds(pid) - cpu) / count,
            early,
            resident_mebibytes(pid),
        ]
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let given = arguments();
    let number = |name: &str| *given.get_one::<u64>(name).unwrap();
    let load = Load {
        question: given.get_one::<String>("question").unwrap(),
        count: number("count"),
        guilds: number("guilds"),
        stored: given.get_flag("stored"),
    };
    let others = given
        .get_many::<String>("bot")
        .into_iter()
        .flatten()
        .map(|command| (command.as_str(), command.split(' ').collect()));
    let bots: Vec<(&str, Vec<&str>)> = [("bossmath", vec![env!("CARGO_BIN_EXE_bossmath")])]
        .into_iter()
        .chain(others)
        .collect();

    // Round by round, so that a busy moment on the machine falls on every bot alike.
    let mut results = vec![Vec::new(); bots.len()];
    for _ in 0..number("rounds") {
        for ((_, command), rounds) in bots.iter().zip(&mut results) {
            rounds.push(load.measure(command).await);
        }
    }
    println!(
        "{:>8} {:>8} {:>10} {:>8}  bot",
        "per s", "CPU us", "MiB at 10%", "MiB"
    );
    for ((name, _), rounds) in bots.iter().zip(&mut results) {
        let [rate, cpu, early, late] = [0, 1, 2, 3].map(|column| {
            rounds.sort_by(|a, b| a[column].total_cmp(&b[column]));
            rounds[rounds.len() / 2][column]
        });
        println!("{rate:8.0} {cpu:8.1} {early:10.1} {late:8.1}  {name}");
    }
}

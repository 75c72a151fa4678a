//! What an answer costs under a steady load, beside any other bots.

use std::path::Path;
use std::time::Instant;

use crate::loopback::{Discord, GUILD, Who};
use crate::process::{Process, next_answer};

/// As many as one member may have waiting for their files to be read.
const IN_FLIGHT: u64 = 64;
/// Enough for each of 2,500 guilds to have asked once.
const WARM_UP: u64 = 2500;

/// Settings, a boss and the asker's default loadout.
pub const SMALL_STATE_FILE: &str = "version: 1
settings:
  max_health_cap: 100000
bosses:
  king:
    options:
      boss_level: 35
      health_multiplier: 7
members:
  1:
    name: user1
    default: main
    loadouts:
      main:
        sharpness: 3
";

#[derive(Clone, Copy)]
pub struct Load<'a> {
    pub question: &'a str,
    pub count: u64,
    pub guilds: u64,
    /// What every guild has saved. Member 1 then asks every question.
    pub state_file: Option<&'a str>,
}

pub struct Round {
    per_second: f64,
    pub cpu_microseconds: f64,
    /// Resident after a tenth of the round.
    early_mebibytes: f64,
    pub mebibytes: f64,
}

impl Load<'_> {
    fn guild(&self, index: u64) -> u64 {
        GUILD + index % self.guilds
    }

    /// The guilds' files are links to one, so that thousands of large ones take no room.
    fn store(&self, dir: &Path, text: &str) {
        std::fs::write(dir.join("original"), text).unwrap();
        for guild in (0..self.guilds).map(|index| self.guild(index)) {
            std::fs::hard_link(dir.join("original"), dir.join(format!("guild-{guild}.yml")))
                .unwrap();
        }
    }

    async fn drive(&self, discord: &Discord, range: std::ops::Range<u64>) {
        let questions: Vec<_> = (1..=100)
            .map(|n| discord.slash_data(&self.question.replace("{n}", &n.to_string()), None))
            .collect();
        let (listener, mut deliveries) = tokio::sync::mpsc::unbounded_channel();
        for index in range.start..range.end + IN_FLIGHT - 1 {
            if index < range.end {
                let who = Who {
                    user: if self.state_file.is_some() { 1 } else { 1000 + index },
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
            if index + 1 >= range.start + IN_FLIGHT {
                next_answer(&mut deliveries).await;
            }
        }
    }

    pub async fn round(&self, bot: &[&str]) -> Round {
        let (discord, state) = (Discord::start().await, tempfile::tempdir().unwrap());
        if let Some(text) = self.state_file {
            self.store(state.path(), text);
        }
        let process = Process::start(&discord, bot, state.path()).await;
        self.drive(&discord, 0..WARM_UP).await;

        let (cpu, started) = (process.cpu_microseconds(), Instant::now());
        let tenth = WARM_UP + self.count / 10;
        self.drive(&discord, WARM_UP..tenth).await;
        let early_mebibytes = process.resident_mebibytes();
        self.drive(&discord, tenth..WARM_UP + self.count).await;
        let count = self.count as f64;
        Round {
            per_second: count / started.elapsed().as_secs_f64(),
            cpu_microseconds: (process.cpu_microseconds() - cpu) / count,
            early_mebibytes,
            mebibytes: process.resident_mebibytes(),
        }
    }

    /// Each bot is a program and its arguments.
    pub async fn measure(&self, bots: &[Vec<&str>], rounds: u64) {
        // Round by round, so that a busy moment on the machine falls on every bot alike.
        let mut results: Vec<Vec<Round>> = bots.iter().map(|_| Vec::new()).collect();
        for _ in 0..rounds {
            for (bot, rounds) in bots.iter().zip(&mut results) {
                rounds.push(self.round(bot).await);
            }
        }
        println!("{:>8} {:>8} {:>10} {:>8}  bot", "per s", "CPU us", "MiB at 10%", "MiB");
        for (bot, rounds) in bots.iter().zip(&results) {
            println!(
                "{:8.0} {:8.1} {:10.1} {:8.1}  {}",
                median(rounds, |round| round.per_second),
                median(rounds, |round| round.cpu_microseconds),
                median(rounds, |round| round.early_mebibytes),
                median(rounds, |round| round.mebibytes),
                bot.join(" "),
            );
        }
    }
}

pub fn median(rounds: &[Round], figure: impl Fn(&Round) -> f64) -> f64 {
    let mut figures: Vec<f64> = rounds.iter().map(figure).collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

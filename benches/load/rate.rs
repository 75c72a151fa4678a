//! What an answer costs under a steady load, beside any other bots.

use std::path::Path;
use std::time::Instant;

use crate::loopback::{Discord, GUILD, Who};
use crate::process::{Process, next_answer};

const IN_FLIGHT: u64 = 64;
const WARM_UP: u64 = 2000;

pub struct Load<'a> {
    pub question: &'a str,
    pub count: u64,
    pub guilds: u64,
    pub stored: bool,
}

struct Round {
    per_second: f64,
    cpu_microseconds: f64,
    /// Resident after a tenth of the round.
    early_mebibytes: f64,
    mebibytes: f64,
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

    async fn round(&self, bot: &[&str]) -> Round {
        let (discord, state) = (Discord::start().await, tempfile::tempdir().unwrap());
        if self.stored {
            self.store(state.path());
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

fn median(rounds: &[Round], figure: impl Fn(&Round) -> f64) -> f64 {
    let mut figures: Vec<f64> = rounds.iter().map(figure).collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

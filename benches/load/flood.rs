//! One guild's `/hits` while another keeps its queue full of the costliest questions.

use std::cell::Cell;
use std::fmt::Write;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::BOSSMATH;
use crate::loopback::{Discord, GUILD, Who};
use crate::process::{Process, next_answer};

/// As many questions as the queue accepts from one guild. They come from several members, so that
/// none is over their own limit.
const IN_FLIGHT: usize = 60;
const FLOODERS: usize = 6;
const PROBES: usize = 2000;
const PROBE_EVERY: Duration = Duration::from_millis(2);
/// What a flood may do to another guild's 99th percentile. A busy worker can keep the scheduler
/// thread off a shared core for a time slice.
const MAX_SLOWDOWN: f64 = 10.0;
const VICTIM: Who = Who { guild: Some(GUILD + 1), ..Who::MEMBER };

/// Questions with the most phases, the longest lists and party, and goals that a search never
/// reaches.
pub fn costliest_questions() -> Vec<String> {
    let many = ["1%"; 40].join(" ");
    let goals = "kill_time:1s survive_hits:1000000";
    let party = ["crit_chance:40"; 20].join("; ");
    let bonuses = "bonuses:lacerate vorpal_strike expose_weakness";
    let endless = "boss:king max_health_cap:1e12 level:100 boss_level:120";
    vec![
        format!("gear boss:king {goals} bonus_damage:{many} bonus_reduction:{many}"),
        format!("fight {endless} party:\"{party}\" {bonuses}"),
        format!("bonuses {endless} crit_chance:40"),
    ]
}

fn boss_of_32_phases() -> String {
    let mut file = "version: 2\nbosses:\n  king:\n    options: {boss_level: 35, health_multiplier: 50}\n    phases:\n".to_owned();
    for phase in 1..=32 {
        let threshold = 1.0 - f64::from(phase) / 33.0;
        writeln!(file, "    - {{threshold: {threshold}, options: {{boss_level: 35}}}}").unwrap();
    }
    file
}

async fn probe(discord: &Discord, probes: &[Value], latencies: &mut Vec<Duration>) {
    for data in probes.iter().cycle().take(PROBES).cloned() {
        tokio::time::sleep(PROBE_EVERY).await;
        let asked = Instant::now();
        next_answer(&mut discord.interact(2, data, None, &VICTIM)).await;
        latencies.push(asked.elapsed());
    }
}

/// Sends another question for each that is answered, until `is_over`. Gives how many were answered.
async fn flood(discord: &Discord, questions: &[Value], is_over: &Cell<bool>) -> usize {
    let (listener, mut deliveries) = tokio::sync::mpsc::unbounded_channel();
    let (mut sent, mut answered) = (0, 0);
    loop {
        while !is_over.get() && sent < answered + IN_FLIGHT {
            let who = Who { user: 100 + (sent % FLOODERS) as u64, ..Who::MEMBER };
            let data = questions[sent % questions.len()].clone();
            discord.interact_into(listener.clone(), 2, data, None, &who);
            sent += 1;
        }
        if answered == sent {
            return answered;
        }
        next_answer(&mut deliveries).await;
        answered += 1;
    }
}

fn percentile_us(sorted: &[Duration], percent: usize) -> f64 {
    sorted[sorted.len() * percent / 100].as_secs_f64() * 1e6
}

pub async fn measure(questions: &[String], rounds: u64) {
    let (discord, state) = (Discord::start().await, tempfile::tempdir().unwrap());
    std::fs::write(state.path().join(format!("guild-{GUILD}.yml")), boss_of_32_phases()).unwrap();
    let process = Process::start(&discord, &[BOSSMATH], state.path()).await;
    // The questions are made beforehand, since making one holds up the stand-in, whose delay would
    // count as the bot's.
    let as_sent = |question: &String| discord.slash_data(question, None);
    let questions: Vec<_> = questions.iter().map(as_sent).collect();
    let hits: Vec<_> =
        (1..=100).map(|level| as_sent(&format!("hits boss_level:{level}"))).collect();
    probe(&discord, &hits, &mut Vec::new()).await;

    // The two cases take turns, so that a busy moment on the machine falls on both alike.
    let (mut usual, mut flooded) = (Vec::new(), Vec::new());
    let (mut answered, mut flooding) = (0, Duration::ZERO);
    for _ in 0..rounds {
        probe(&discord, &hits, &mut usual).await;
        let (is_over, started) = (Cell::new(false), Instant::now());
        let probes = async {
            probe(&discord, &hits, &mut flooded).await;
            is_over.set(true);
        };
        answered += tokio::join!(flood(&discord, &questions, &is_over), probes).0;
        flooding += started.elapsed();
    }
    println!("{:>10} {:>10}  another guild's /hits", "median us", "99th us");
    for (name, latencies) in [("usual", &mut usual), ("during the flood", &mut flooded)] {
        latencies.sort();
        let [median, tail] = [50, 99].map(|percent| percentile_us(latencies, percent));
        println!("{median:10.0} {tail:10.0}  {name}");
    }
    println!(
        "99th percentile x{:.2} (limit x{MAX_SLOWDOWN}); the flood got {:.1} answers a second; peak {:.1} MiB",
        percentile_us(&flooded, 99) / percentile_us(&usual, 99),
        answered as f64 / flooding.as_secs_f64(),
        process.peak_mebibytes(),
    );
}

//! Whether a plain question costs more when thousands of synced guilds ask in turn than when few do.

use std::path::Path;
use std::process::Command;

use crate::BOSSMATH;
use crate::rate::{Load, median};

/// So few that all of their files fit in the bot's cache.
const FEW_GUILDS: u64 = 50;
const MAX_SLOWDOWN: f64 = 2.0;

/// The state file of a guild that has synced `server`, and whose member 1 has a default loadout.
fn synced_file(server: &Path) -> String {
    let state = tempfile::tempdir().unwrap();
    let sync = ["settings", "sync", server.to_str().unwrap()];
    for words in [&sync[..], &["loadout", "save", "main", "--sharpness", "3", "--default"]] {
        let ran =
            Command::new(BOSSMATH).args(words).env("STATE_DIR", state.path()).output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    }
    // The terminal is member 0, which is no id in Discord.
    let text = std::fs::read_to_string(state.path().join("terminal.yml")).unwrap();
    assert!(text.contains("\nmembers:\n  0:"));
    text.replace("\nmembers:\n  0:", "\nmembers:\n  1:")
}

pub async fn measure(load: Load<'_>, server: &Path, rounds: u64) {
    let text = synced_file(server);
    let many = Load { state_file: Some(&text), ..load };
    let mut results = [Load { guilds: FEW_GUILDS, ..many }, many].map(|load| (load, Vec::new()));
    // The two take turns, so that a busy moment on the machine falls on both alike.
    for _ in 0..rounds {
        for (load, rounds) in &mut results {
            rounds.push(load.round(&[BOSSMATH]).await);
        }
    }
    println!(
        "{:>8} {:>8} {:>8}  each with a file of {} KiB",
        "guilds",
        "CPU us",
        "MiB",
        text.len() >> 10
    );
    let [few, many] = results.map(|(load, rounds)| {
        let cpu = median(&rounds, |round| round.cpu_microseconds);
        println!("{:8} {cpu:8.1} {:8.1}", load.guilds, median(&rounds, |round| round.mebibytes));
        cpu
    });
    println!("CPU x{:.2} (limit x{MAX_SLOWDOWN})", many / few);
}

//! The bot's peak memory when guilds all send a file at once.

use std::path::Path;
use std::time::Instant;

use crate::BOSSMATH;
use crate::loopback::{Discord, GUILD, Who};
use crate::process::{Process, next_reply};

pub async fn measure(question: &str, file: &Path, guilds: u64) {
    let (discord, state) = (Discord::start().await, tempfile::tempdir().unwrap());
    let process = Process::start(&discord, &[BOSSMATH], state.path()).await;
    let name = file.file_name().unwrap().to_string_lossy();
    let attachment = discord.host(&name, &std::fs::read(file).unwrap());
    let (listener, mut deliveries) = tokio::sync::mpsc::unbounded_channel();
    let started = Instant::now();
    for index in 0..guilds {
        let who = Who { user: 100 + index, ..Who::STAFF.in_guild(GUILD + index) };
        let data = discord.slash_data(question, Some(attachment.clone()));
        discord.interact_into(listener.clone(), 2, data, None, &who);
    }
    let mut answered = 0;
    for _ in 0..guilds {
        let reply = next_reply(&mut deliveries).await.data;
        match reply["embeds"][0]["title"].as_str() {
            Some(_) => answered += 1,
            None => println!("refused: {}", reply["content"]),
        }
    }
    let (seconds, peak) = (started.elapsed().as_secs_f64(), process.peak_mebibytes());
    println!("{answered} of {guilds} answered in {seconds:.1} s; peak {peak:.1} MiB");
}

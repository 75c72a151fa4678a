//! The floor for the load benchmark: poise answering `/hits` with one line of arithmetic.
//! It has tokio's default runtime, or with `--one-thread` the kind that bossmath uses.

use poise::serenity_prelude::{ClientBuilder, CreateEmbed, Error, GatewayIntents, HttpBuilder};

/// Hits to kill
#[poise::command(slash_command)]
async fn hits(
    context: poise::Context<'_, (), Error>,
    #[description = "The boss's level"] boss_level: u32,
) -> Result<(), Error> {
    let embed = CreateEmbed::new()
        .title("3 hits")
        .description(format!("{:.2} HP", 2.1875 * (f64::from(boss_level) / 5.0).exp2()));
    context.send(poise::CreateReply::default().embed(embed)).await.map(drop)
}

async fn serve() -> Result<(), Error> {
    let [token, base, gateway] = ["DISCORD_TOKEN", "DISCORD_API_BASE", "DISCORD_GATEWAY"]
        .map(|name| std::env::var(name).expect(name));
    let options = poise::FrameworkOptions {
        commands: vec![hits()],
        manual_cooldowns: true,
        initialize_owners: false,
        ..Default::default()
    };
    let framework = poise::Framework::new(options, |context, _, framework| {
        Box::pin(poise::builtins::register_globally(context, &framework.options().commands))
    });
    let http = HttpBuilder::new(token).proxy(base).ratelimiter_disabled(true).build();
    let mut client =
        ClientBuilder::new_with_http(http, GatewayIntents::empty()).framework(framework).await?;
    *client.ws_url.lock().await = gateway;
    client.start().await
}

fn main() {
    let one_thread = std::env::args().any(|word| word == "--one-thread");
    let mut runtime = if one_thread {
        tokio::runtime::Builder::new_current_thread()
    } else {
        tokio::runtime::Builder::new_multi_thread()
    };
    runtime.enable_all().build().unwrap().block_on(serve()).unwrap();
}

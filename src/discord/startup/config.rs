//! The bot's environment variables.

use reqwest::Url;
use serenity::all::GuildId;

use super::exit_reason::ExitReason;
use crate::discord::transport::Timeouts;
use crate::discord::transport::gateway::Shards;

/// This type has no `Debug`, so that the token cannot end up in a log.
pub struct Config {
    pub token: String,
    pub api_base: Option<Url>,
    pub guild: Option<GuildId>,
    pub shards: Option<Shards>,
    pub timeouts: Timeouts,
}

/// An empty variable, as `.env.example` leaves them, is an unset one.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn parsed<T>(
    name: &'static str,
    expected: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, ExitReason> {
    variable(name)
        .map(|value| parse(&value).ok_or(ExitReason::BadVariable { name, expected }))
        .transpose()
}

impl Config {
    pub fn from_env() -> Result<Self, ExitReason> {
        let token = |text: &str| {
            Some(text.trim_start_matches("Bot ").to_owned())
                .filter(|token| token.bytes().all(|byte| byte.is_ascii_graphic()))
        };
        let origin = |text: &str| {
            Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
        };
        Ok(Self {
            token: parsed(
                "DISCORD_TOKEN",
                "the token from the application's Bot page, with nothing around it",
                token,
            )?
            .ok_or(ExitReason::NoToken)?,
            api_base: parsed(
                "DISCORD_API_BASE",
                "an origin such as http://127.0.0.1:8080",
                origin,
            )?,
            guild: parsed("DISCORD_GUILD_ID", "a server's id, in digits", |text| {
                text.parse().ok()
            })?,
            shards: parsed(
                "SHARDS",
                "FIRST-LAST/TOTAL, such as 0-1/4, with LAST under TOTAL",
                parse_shards,
            )?,
            timeouts: test_timeouts()?.unwrap_or(Timeouts::USUAL),
        })
    }
}

/// Tests shorten or lift the bot's deadlines. A release build never reads the variable.
fn test_timeouts() -> Result<Option<Timeouts>, ExitReason> {
    #[cfg(debug_assertions)]
    return parsed("BOSSMATH_TEST_TIMEOUTS", "unset", Timeouts::parse);
    #[cfg(not(debug_assertions))]
    Ok(None)
}

fn parse_shards(text: &str) -> Option<Shards> {
    let (range, total) = text.split_once('/')?;
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let [first, last, total] = [first, last, total].map(|number| number.trim().parse().ok());
    let (first, last, total) = (first?, last?, total?);
    (first <= last && last < total).then_some(Shards { first, last, total })
}

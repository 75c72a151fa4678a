//! Why the bot cannot start or go on, in words for its host.

use serenity::all::GuildId;

use crate::discord::transport::gateway::Fatal;

#[derive(Debug, thiserror::Error)]
pub enum ExitReason {
    #[error(
        "DISCORD_TOKEN is not set.\n\n\
         To run the bot, create an application at https://discord.com/developers/applications, copy the\n\
         token from its Bot page, and put it in the environment or in .env.\n\n\
         To ask from the terminal, which needs no token:\n  bossmath hits --boss-level 25\n  bossmath --help"
    )]
    NoToken,
    #[error("{name} must be {expected}")]
    BadVariable { name: &'static str, expected: &'static str },
    #[error(
        "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page and copy it again."
    )]
    BadToken,
    #[error(
        "Discord refused to list the commands in server {guild}, which DISCORD_GUILD_ID names: the app \
         is not installed there.\n\n\
         Open this link as a manager of that server, add the app, and start the bot again:\n  \
         {install_link}&scope=applications.commands&guild_id={guild}\n\n\
         Or unset DISCORD_GUILD_ID, to list the commands everywhere."
    )]
    NotInstalled { guild: GuildId, install_link: String },
    #[error("could not {action}: {cause}")]
    Failed { action: &'static str, cause: String },
}

impl ExitReason {
    pub fn failed<E: std::fmt::Display>(action: &'static str) -> impl Fn(E) -> Self {
        move |cause| Self::Failed { action, cause: cause.to_string() }
    }
}

impl From<Fatal> for ExitReason {
    fn from(fatal: Fatal) -> Self {
        match fatal {
            Fatal::Token => Self::BadToken,
            other => Self::failed("stay connected")(other),
        }
    }
}

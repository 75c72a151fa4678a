//! Start-up's calls: signing in, registering the commands, and finding the gateway.

use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use reqwest::header::AUTHORIZATION;
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{ApplicationId, BotGateway, CreateCommand, GuildId};

use super::definitions::{Visibility, definitions};
use super::exit_reason::ExitReason;
use crate::discord::transport::CommandIds;
use crate::discord::transport::failure::Failure;
use crate::discord::transport::rest::{Rest, RetryLimit};
use crate::store::Store;

pub struct Api<'a> {
    rest: &'a Rest,
    token: &'a str,
}

pub struct Registered {
    pub ids: CommandIds,
    pub is_global: bool,
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub privacy_policy_url: Option<String>,
    interactions_endpoint_url: Option<String>,
}

impl<'a> Api<'a> {
    pub fn new(rest: &'a Rest, token: &'a str) -> Self {
        Self { rest, token }
    }

    pub async fn sign_in(&self) -> Result<Application, ExitReason> {
        let found = self.call(Method::GET, "/applications/@me", None).await;
        let application: Application = found.map_err(exit_reason("sign in"))?;
        let endpoint = application.interactions_endpoint_url.as_ref();
        if endpoint.is_some_and(|url| !url.is_empty()) {
            tracing::error!(
                "this application has an Interactions Endpoint URL, so Discord sends every command \
                 there and none to this bot. Clear it on the General Information page."
            );
        }
        tracing::info!(
            link = install_link(application.id),
            "add the app to a server or an account"
        );
        Ok(application)
    }

    pub async fn register(
        &self,
        application: ApplicationId,
        mut guild: Option<GuildId>,
        store: &Store,
    ) -> Result<Registered, ExitReason> {
        let failed = exit_reason("register the commands");
        let global = commands_path(application, None);
        // The guilds that were given commands of their own are kept on disk, since READY names only
        // those that the bot is a member of, which may be none.
        let remembered = store.trial_guilds();
        let mut trials = remembered.clone();
        trials.extend(guild.map(NonZeroU64::from));
        if guild.is_some() && self.has_commands(&global).await.map_err(&failed)? {
            // Removing the global ones instead would take the bot from every other server.
            tracing::warn!(
                "DISCORD_GUILD_ID is ignored: the commands are already listed everywhere"
            );
            guild = None;
        }
        let definitions =
            definitions(guild.map_or(Visibility::Everywhere, |_| Visibility::InOneGuild));
        let path = commands_path(application, guild);
        let ids = self.call(Method::PUT, &path, Some(&definitions)).await;
        let ids = ids.map_err(|failure| match (failure, guild) {
            (Failure::Refused { status: StatusCode::FORBIDDEN, .. }, Some(guild)) => {
                ExitReason::NotInstalled { guild, install_link: install_link(application) }
            }
            (failure, _) => failed(failure),
        })?;
        tracing::info!(commands = definitions.len(), guild = guild.map(GuildId::get), "registered");
        for trial in trials.clone() {
            if guild.is_none() && self.clear_guild(application, trial.into()).await {
                trials.remove(&trial);
            }
        }
        if trials != remembered
            && let Err(error) = store.set_trial_guilds(&trials)
        {
            tracing::warn!(%error, "the trial's guild cannot be remembered");
        }
        Ok(Registered { ids, is_global: guild.is_none() })
    }

    /// Removes what a run with `DISCORD_GUILD_ID` registered, which Discord would list as well as
    /// the global commands. Gives `false` if it is worth trying again.
    pub async fn clear_guild(&self, application: ApplicationId, guild: GuildId) -> bool {
        let (path, guild) = (commands_path(application, Some(guild)), guild.get());
        let clear = async {
            if self.has_commands(&path).await? {
                self.call::<IgnoredAny>(Method::PUT, &path, Some(&[])).await?;
                tracing::info!(guild, "removed a trial's commands");
            }
            Ok(())
        };
        !clear.await.is_err_and(|failure: Failure| {
            tracing::warn!(guild, %failure, "a trial's commands may remain");
            failure.may_pass()
        })
    }

    async fn has_commands(&self, path: &str) -> Result<bool, Failure> {
        let listed: Vec<IgnoredAny> = self.call(Method::GET, path, None).await?;
        Ok(!listed.is_empty())
    }

    pub async fn find_gateway(&self) -> Result<BotGateway, ExitReason> {
        let found = self.call(Method::GET, "/gateway/bot", None).await;
        found.map_err(exit_reason("find the gateway"))
    }

    async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Option<&[CreateCommand]>,
    ) -> Result<T, Failure> {
        let request = || {
            let request = self.rest.request(method.clone(), path);
            let request = request.header(AUTHORIZATION, format!("Bot {}", self.token));
            match body {
                Some(body) => request.json(body),
                None => request,
            }
        };
        let retry_limit =
            RetryLimit { until: Instant::now() + Duration::from_secs(90), max_retries: 5 };
        Ok(self.rest.send(retry_limit, request).await?.json().await?)
    }
}

fn install_link(application: ApplicationId) -> String {
    format!("https://discord.com/oauth2/authorize?client_id={application}")
}

fn commands_path(application: ApplicationId, guild: Option<GuildId>) -> String {
    match guild {
        Some(guild) => format!("/applications/{application}/guilds/{guild}/commands"),
        None => format!("/applications/{application}/commands"),
    }
}

fn exit_reason(action: &'static str) -> impl Fn(Failure) -> ExitReason {
    move |failure| match failure {
        Failure::Refused { status: StatusCode::UNAUTHORIZED, .. } => ExitReason::BadToken,
        failure => ExitReason::failed(action)(failure),
    }
}

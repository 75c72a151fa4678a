//! Calls to Discord's API, each with a timeout and retried while there is still a point.
//! serenity's own client does not hand back a 429's delay once its rate limiter is off.

use std::time::{Duration, Instant};

use reqwest::header::{CONTENT_TYPE, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode, Url};

use crate::discord::startup::config::Config;

const TIMEOUT: Duration = Duration::from_secs(15);
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
const LONGEST_BACKOFF: Duration = Duration::from_secs(20);
const ATTACHMENT_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// A name and its content.
pub type File = (&'static str, Vec<u8>);

/// Holds no URL, since an interaction's has its token in it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the server answered {status}: {detail}")]
    Refused { status: StatusCode, detail: String },
    #[error("{0}")]
    Network(String),
    #[error("the address is not one of Discord's")]
    ForeignHost,
    #[error("the file is too large")]
    TooLarge,
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| {
            error.source()
        });
        Self::Network(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

/// How long to keep trying.
#[derive(Clone, Copy)]
pub struct Patience {
    pub until: Instant,
    /// Of errors; a 429 says itself how long to wait.
    pub max_retries: u32,
}

pub struct Rest {
    client: Client,
    api: String,
    api_base: Option<Url>,
}

impl Rest {
    pub fn new(config: &Config) -> reqwest::Result<Self> {
        let client = Client::builder()
            .timeout(TIMEOUT)
            .redirect(reqwest::redirect::Policy::none())
            .user_agent(concat!(
                "DiscordBot (bossmath, ",
                env!("CARGO_PKG_VERSION"),
                ")"
            ))
            .build()?;
        let origin = config
            .api_base
            .as_ref()
            .map_or("https://discord.com", |base| {
                base.as_str().trim_end_matches('/')
            });
        Ok(Self {
            client,
            api: format!("{origin}/api/v10"),
            api_base: config.api_base.clone(),
        })
    }

    pub fn client(&self) -> Client {
        self.client.clone()
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, [&self.api, path].concat())
    }

    pub fn with_body(
        &self,
        method: Method,
        path: &str,
        json: &str,
        files: &[File],
    ) -> RequestBuilder {
        let request = self.request(method, path);
        if files.is_empty() {
            return request
                .header(CONTENT_TYPE, "application/json")
                .body(json.to_owned());
        }
        let form = Form::new()
            .percent_encode_noop()
            .text("payload_json", json.to_owned());
        let add = |form: Form, (index, (name, bytes)): (usize, &File)| {
            form.part(
                format!("files[{index}]"),
                Part::bytes(bytes.clone()).file_name(*name),
            )
        };
        request.multipart(files.iter().enumerate().fold(form, add))
    }

    pub async fn send(
        &self,
        patience: Patience,
        request: impl Fn() -> RequestBuilder,
    ) -> Result<Response, Failure> {
        let (mut backoff, mut retries) = (FIRST_BACKOFF, 0);
        loop {
            let (failure, asked_wait) = match request().send().await {
                Ok(response) if response.status().is_success() => return Ok(response),
                Ok(response) => refusal(response).await,
                Err(error) => (error.into(), None),
            };
            let passing = !matches!(&failure, Failure::Refused { status, .. } if !status.is_server_error() && *status != StatusCode::TOO_MANY_REQUESTS);
            let wait = asked_wait.unwrap_or(backoff).max(FIRST_BACKOFF / 2);
            retries += u32::from(asked_wait.is_none());
            if !passing
                || retries > patience.max_retries
                || wait >= patience.until.saturating_duration_since(Instant::now())
            {
                return Err(failure);
            }
            tracing::debug!(%failure, ?wait, "retrying");
            tokio::time::sleep(wait).await;
            backoff = (backoff * 2).min(LONGEST_BACKOFF);
        }
    }

    pub async fn download(&self, address: &str, most_bytes: u64) -> Result<Vec<u8>, Failure> {
        let url = Url::parse(address)
            .ok()
            .filter(|url| may_download(url, self.api_base.as_ref()))
            .ok_or(Failure::ForeignHost)?;
        let patience = Patience {
            until: Instant::now() + TIMEOUT,
            max_retries: 2,
        };
        let mut response = self.send(patience, || self.client.get(url.clone())).await?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            bytes.extend_from_slice(&chunk);
            if bytes.len() as u64 > most_bytes {
                return Err(Failure::TooLarge);
            }
        }
        Ok(bytes)
    }
}

fn may_download(url: &Url, api_base: Option<&Url>) -> bool {
    let is_discords = url.scheme() == "https"
        && url.port().is_none()
        && url
            .host_str()
            .is_some_and(|host| ATTACHMENT_HOSTS.contains(&host));
    is_discords || api_base.is_some_and(|base| base.origin() == url.origin())
}

/// With the wait that a 429 asks for.
async fn refusal(mut response: Response) -> (Failure, Option<Duration>) {
    let status = response.status();
    let header = response
        .headers()
        .get(RETRY_AFTER)
        .and_then(|seconds| seconds.to_str().ok()?.parse::<f64>().ok());
    // One chunk holds any error of Discord's, and bounds what another server could send.
    let body = response.chunk().await.ok().flatten().unwrap_or_default();
    let body: serde_json::Value = serde_json::from_slice(&body).unwrap_or_default();
    let wait = body["retry_after"]
        .as_f64()
        .or(header)
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let detail = body["message"].as_str().unwrap_or("no detail").to_owned();
    (
        Failure::Refused { status, detail },
        wait.filter(|_| status == StatusCode::TOO_MANY_REQUESTS),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn downloads_come_only_from_discord_or_the_configured_origin() {
        let base = Url::parse("http://127.0.0.1:8080").unwrap();
        for (address, allowed) in [
            ("https://cdn.discordapp.com/attachments/1/2/a.yml", true),
            ("http://127.0.0.1:8080/attachments/1/a.yml", true),
            ("http://cdn.discordapp.com/a.yml", false),
            ("https://cdn.discordapp.com.example.test/a.yml", false),
            ("https://cdn.discordapp.com@example.test/a.yml", false),
            ("http://127.0.0.1:8081/a.yml", false),
            ("file:///a.yml", false),
        ] {
            assert_eq!(
                may_download(&Url::parse(address).unwrap(), Some(&base)),
                allowed,
                "{address}"
            );
        }
    }
}

//! Calls to Discord's API, each with a timeout and retried while there is still a point.
//! serenity's own client does not hand back a 429's delay once its rate limiter is off.

use std::time::{Duration, Instant};

use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response, Url};
use serenity::constants::USER_AGENT;

use super::Timeouts;
use super::failure::Failure;

const LONGEST_BACKOFF: Duration = Duration::from_secs(20);
/// A download's timeout grows by a second for each of these bytes.
const SLOWEST_BYTES_A_SECOND: u64 = 1 << 20;
const ATTACHMENT_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// A file's name and its content.
pub type File = (&'static str, Vec<u8>);

/// How long to keep trying.
#[derive(Clone, Copy)]
pub struct RetryLimit {
    pub until: Instant,
    /// Retries after a 429 do not count, since it says itself how long to wait.
    pub max_retries: u32,
}

#[derive(Clone)]
pub struct Rest {
    pub timeouts: Timeouts,
    client: Client,
    api: String,
    api_base: Option<Url>,
}

impl Rest {
    /// `api_base` stands in for Discord's own origin.
    pub fn new(api_base: Option<Url>, timeouts: Timeouts) -> reqwest::Result<Self> {
        let client = Client::builder()
            .timeout(timeouts.request)
            .redirect(reqwest::redirect::Policy::none())
            .user_agent(USER_AGENT)
            .build()?;
        let origin = api_base.as_ref().map_or("https://discord.com", Url::as_str);
        Ok(Self {
            timeouts,
            client,
            api: format!("{}/api/v10", origin.trim_end_matches('/')),
            api_base,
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
            return request.header(CONTENT_TYPE, "application/json").body(json.to_owned());
        }
        let mut form = Form::new().percent_encode_noop().text("payload_json", json.to_owned());
        for (index, (name, bytes)) in files.iter().enumerate() {
            let part = Part::bytes(bytes.clone()).file_name(*name);
            form = form.part(format!("files[{index}]"), part);
        }
        request.multipart(form)
    }

    pub async fn send(
        &self,
        retry_limit: RetryLimit,
        request: impl Fn() -> RequestBuilder,
    ) -> Result<Response, Failure> {
        let (mut backoff, mut retries) = (self.timeouts.retry, 0);
        loop {
            let failure = match request().send().await {
                Ok(response) if response.status().is_success() => return Ok(response),
                Ok(response) => Failure::of_response(response).await,
                Err(error) => error.into(),
            };
            let asked_wait = failure.retry_after();
            let wait = asked_wait.unwrap_or(backoff).max(self.timeouts.retry / 2);
            if asked_wait.is_none() {
                retries += 1;
            }
            let time_left = retry_limit.until.saturating_duration_since(Instant::now());
            if !failure.may_pass() || retries > retry_limit.max_retries || wait >= time_left {
                return Err(failure);
            }
            tracing::debug!(%failure, ?wait, "retrying");
            tokio::time::sleep(wait).await;
            backoff = (backoff * 2).min(LONGEST_BACKOFF);
        }
    }

    /// Downloads an attachment, and gives up as soon as it passes `most_bytes`.
    pub async fn download(&self, address: &str, most_bytes: u64) -> Result<Vec<u8>, Failure> {
        let url = Url::parse(address)
            .ok()
            .filter(|url| may_download(url, self.api_base.as_ref()))
            .ok_or(Failure::ForeignHost)?;
        let retry_limit =
            RetryLimit { until: Instant::now() + self.timeouts.download, max_retries: 2 };
        let timeout =
            self.timeouts.download + Duration::from_secs(most_bytes / SLOWEST_BYTES_A_SECOND);
        let request = || self.client.get(url.clone()).timeout(timeout);
        let mut response = self.send(retry_limit, request).await?;
        let mut bytes = Vec::with_capacity(most_bytes as usize);
        while let Some(chunk) = response.chunk().await? {
            if (bytes.len() + chunk.len()) as u64 > most_bytes {
                return Err(Failure::TooLarge);
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}

fn may_download(url: &Url, api_base: Option<&Url>) -> bool {
    let is_discords = url.scheme() == "https"
        && url.port().is_none()
        && url.host_str().is_some_and(|host| ATTACHMENT_HOSTS.contains(&host));
    is_discords || api_base.is_some_and(|base| base.origin() == url.origin())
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

//! Why a request to Discord failed, in words that are safe to log.

use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};
use serde_json::Value;

const ALREADY_ACKNOWLEDGED: u64 = 40060;
/// This is enough for any error of Discord's, and bounds what another server could send.
const MAX_BODY_BYTES: usize = 64 << 10;
const MAX_ERRORS_LISTED: usize = 10;

/// A failure never holds a URL, since an interaction's URL contains its token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the server answered {status}: {detail}")]
    Refused {
        status: StatusCode,
        /// Discord's own number for the error.
        code: Option<u64>,
        detail: String,
        retry_after: Option<Duration>,
    },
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
        let causes =
            std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        Self::Network(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

impl Failure {
    pub(super) async fn of_response(mut response: Response) -> Self {
        let mut bytes = Vec::new();
        while bytes.len() < MAX_BODY_BYTES
            && let Ok(Some(chunk)) = response.chunk().await
        {
            bytes.extend_from_slice(&chunk);
        }
        let body: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let header = response.headers().get(RETRY_AFTER);
        let seconds = body["retry_after"]
            .as_f64()
            .or_else(|| header?.to_str().ok()?.parse().ok())
            .filter(|_| response.status() == StatusCode::TOO_MANY_REQUESTS);
        Self::Refused {
            status: response.status(),
            code: body["code"].as_u64(),
            detail: detail(&body),
            retry_after: seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
        }
    }

    /// Whether the same request may succeed later.
    pub fn may_pass(&self) -> bool {
        match self {
            Self::Refused { status, .. } => {
                status.is_server_error() || *status == StatusCode::TOO_MANY_REQUESTS
            }
            _ => true,
        }
    }

    /// The wait that a 429 asks for.
    pub(super) fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Refused { retry_after, .. } => *retry_after,
            _ => None,
        }
    }

    /// Whether Discord objects to what was sent, so that something else may still get through.
    pub fn is_about_content(&self) -> bool {
        let Self::Refused { status, .. } = self else {
            return false;
        };
        let objections =
            [StatusCode::BAD_REQUEST, StatusCode::FORBIDDEN, StatusCode::PAYLOAD_TOO_LARGE];
        objections.contains(status) && !self.is_repeat()
    }

    /// Whether an earlier try had got through after all.
    pub fn is_repeat(&self) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == Some(ALREADY_ACKNOWLEDGED))
    }
}

/// Sums up an error's body, as in `Invalid Form Body; embeds.0.title: BASE_TYPE_MAX_LENGTH`.
fn detail(body: &Value) -> String {
    let mut parts = vec![body["message"].as_str().unwrap_or("no detail").to_owned()];
    list_errors(&body["errors"], &mut Vec::new(), &mut parts);
    parts.truncate(1 + MAX_ERRORS_LISTED);
    parts.join("; ")
}

/// Each error's place and code. Its message is left out, since it may quote what a user typed.
fn list_errors<'v>(node: &'v Value, path: &mut Vec<&'v str>, found: &mut Vec<String>) {
    for (key, child) in node.as_object().into_iter().flatten() {
        if key == "_errors" {
            let errors = child.as_array().into_iter().flatten();
            let codes = errors.filter_map(|error| error["code"].as_str());
            found.extend(codes.map(|code| format!("{}: {code}", path.join("."))));
        } else {
            path.push(key);
            list_errors(child, path, found);
            path.pop();
        }
    }
}

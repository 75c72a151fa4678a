//! Every wait that depends on the clock, so that tests can choose their own.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// Discord's limit for an interaction's first reply.
    pub acknowledge: Duration,
    /// Just under Discord's 15 minutes for the reply that follows a deferral.
    pub token: Duration,
    /// How long to work before deferring. It leaves time for the deferral to arrive, and to be
    /// retried.
    pub defer: Duration,
    /// How long to wait for a state file. Nothing can be deferred until the file has said whether
    /// replies are private.
    pub read: Duration,
    /// For one call to the API.
    pub request: Duration,
    /// For an attachment, which gets more for its size.
    pub download: Duration,
    /// Before a failed call or connection is first tried again.
    pub retry: Duration,
    /// For each step of connecting: the socket, and then identifying or resuming.
    pub handshake: Duration,
    /// For a heartbeat's acknowledgement.
    pub heartbeat: Duration,
    /// Discord's least gap between two identifies.
    pub identify: Duration,
    /// For unfinished work, once the bot has been asked to stop.
    pub finish: Duration,
}

impl Timeouts {
    pub const USUAL: Self = Self {
        acknowledge: Duration::from_secs(3),
        token: Duration::from_secs(15 * 60 - 15),
        defer: Duration::from_millis(800),
        read: Duration::from_millis(2400),
        request: Duration::from_secs(15),
        download: Duration::from_secs(15),
        retry: Duration::from_millis(100),
        handshake: Duration::from_secs(10),
        heartbeat: Duration::from_secs(8),
        identify: Duration::from_secs(5),
        finish: Duration::from_secs(5),
    };

    /// Reads `defer=0 read=60000`, in milliseconds.
    #[cfg(debug_assertions)]
    pub fn parse(text: &str) -> Option<Self> {
        let mut all = Self::USUAL;
        for pair in text.split_whitespace() {
            let (name, milliseconds) = pair.split_once('=')?;
            *match name {
                "acknowledge" => &mut all.acknowledge,
                "token" => &mut all.token,
                "defer" => &mut all.defer,
                "read" => &mut all.read,
                "request" => &mut all.request,
                "download" => &mut all.download,
                "retry" => &mut all.retry,
                "handshake" => &mut all.handshake,
                "heartbeat" => &mut all.heartbeat,
                "identify" => &mut all.identify,
                "finish" => &mut all.finish,
                _ => return None,
            } = Duration::from_millis(milliseconds.parse::<u32>().ok()?.into());
        }
        Some(all)
    }
}

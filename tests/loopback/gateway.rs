//! The gateway: identifying, resuming with a replay, and routing by shard.

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{Discord, State, TOKEN, payloads};

#[derive(Clone)]
pub enum Frame {
    Text(String),
    Close(u16),
    /// Drops the connection without a word.
    Cut,
    /// A close frame with no code.
    BareClose,
    /// Leaves the connection open, and never answers again.
    Silence,
}

/// The step that a connection never gets past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    Upgrade,
    Hello,
    /// Heartbeats are acknowledged, but no identify or resume.
    Session,
}

pub struct Session {
    shard: [u64; 2],
    sequence: usize,
    backlog: Vec<String>,
    socket: UnboundedSender<Frame>,
}

impl Session {
    fn send(&mut self, event: &str, data: &Value, keep: bool) {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"t":"{event}","s":{},"d":{data}}}"#, self.sequence);
        if keep {
            self.backlog.push(frame.clone());
        }
        drop(self.socket.send(Frame::Text(frame)));
    }
}

impl State {
    /// To the newest session of the guild's shard; direct messages go to shard 0.
    pub(super) fn dispatch(&mut self, guild: Option<u64>, event: &str, data: &Value) {
        let serves = |session: &&mut Session| {
            (guild.unwrap_or(0) >> 22) % session.shard[1] == session.shard[0]
        };
        self.sessions.iter_mut().rev().find(serves).expect("no shard serves this guild").send(
            event,
            data,
            !self.under_load,
        );
    }

    pub fn broadcast(&self, frame: Frame) {
        self.sessions.iter().for_each(|session| drop(session.socket.send(frame.clone())));
    }

    fn receive(&mut self, payload: &Value, socket: &UnboundedSender<Frame>, url: &str) {
        let data = &payload["d"];
        let reply = |frame: Frame| drop(socket.send(frame));
        match payload["op"].as_u64() {
            Some(1) => reply(Frame::Text(json!({"op": 11}).to_string())),
            Some(2) if !data["token"].as_str().is_some_and(|token| token.ends_with(TOKEN)) => {
                reply(Frame::Close(4004))
            }
            Some(2) if self.refuses_identifies.is_some() => {
                self.log.push("IDENTIFY refused".to_owned());
                reply(Frame::Close(self.refuses_identifies.unwrap()));
            }
            Some(2) => self.identify(data, socket, url),
            Some(6) => self.resume(data, socket),
            _ => {}
        }
    }

    fn identify(&mut self, data: &Value, socket: &UnboundedSender<Frame>, url: &str) {
        let shard = serde_json::from_value(data["shard"].clone()).unwrap_or([0, 1]);
        let mut session =
            Session { shard, sequence: 0, backlog: Vec::new(), socket: socket.clone() };
        let mut ready = payloads::ready(self.sessions.len(), shard, url);
        if self.is_in_no_guild {
            ready["guilds"] = json!([]);
        }
        session.send("READY", &ready, true);
        self.identifies_spent += 1;
        self.sessions.push(session);
        self.log.push(format!("IDENTIFY {shard:?} intents {}", data["intents"]));
    }

    fn resume(&mut self, data: &Value, socket: &UnboundedSender<Frame>) {
        let session =
            &mut self.sessions[data["session_id"].as_str().unwrap().parse::<usize>().unwrap()];
        session.socket = socket.clone();
        session
            .backlog
            .iter()
            .skip(data["seq"].as_u64().unwrap() as usize)
            .for_each(|missed| drop(socket.send(Frame::Text(missed.clone()))));
        session.send("RESUMED", &json!({}), true);
        self.log.push("RESUME".to_owned());
    }
}

pub async fn serve(discord: Discord, mut socket: WebSocket, stall: Option<Stall>) {
    let (sender, mut frames) = unbounded_channel();
    let heartbeat = discord.state().heartbeat.map_or(41_250, |it| it.as_millis());
    let hello = json!({"op": 10, "d": {"heartbeat_interval": heartbeat}});
    drop(sender.send(match stall {
        Some(Stall::Hello) => Frame::Silence,
        _ => Frame::Text(hello.to_string()),
    }));
    let receive = |text: &str| {
        let payload: Value = serde_json::from_str(text).unwrap();
        if stall.is_none() || payload["op"] == 1 {
            let url = discord.gateway_url().replace("gateway", "resume");
            discord.state().receive(&payload, &sender, &url);
        }
    };
    let farewell = loop {
        tokio::select! {
            Some(frame) = frames.recv() => match frame {
                Frame::Text(text) => drop(socket.send(text.into()).await),
                Frame::Close(code) => break Some(CloseFrame { code, reason: "".into() }),
                Frame::BareClose => break None,
                Frame::Cut => return,
                Frame::Silence => std::future::pending().await,
            },
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) => receive(&text),
                Some(Ok(Message::Close(Some(close)))) => {
                    discord.state().log.push(format!("CLOSE {}", close.code));
                }
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    };
    drop(socket.send(Message::Close(farewell)).await);
    // As a server should, it waits for the other side's close before it hangs up.
    while let Some(Ok(_)) = socket.recv().await {}
}

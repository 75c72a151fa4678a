//! A harness: the real binary, connected to the loopback Discord.

use std::process::ExitStatus;

use serde_json::{Value, json};
use tokio::process::{Child, Command};
use tokio::sync::mpsc::UnboundedReceiver;

use crate::loopback::{Delivery, Discord, GUILD, PATIENCE, Who};
use crate::terminal::{BINARY, Terminal, assert_has};

/// No deadline passes and no pause lasts, so that nothing depends on how busy the machine is.
const TIMEOUTS: &str = "acknowledge=600000 defer=600000 read=600000 request=600000 download=600000 \
    handshake=600000 heartbeat=600000 finish=600000 retry=10 identify=10";

pub struct Bot {
    pub discord: Discord,
    /// In the same folder as the bot.
    pub terminal: Terminal,
    pub process: Child,
}

/// An interaction's outcome: its acknowledgement and, after a deferral, what followed.
#[derive(Clone, Debug)]
pub struct Reply {
    pub callback: u64,
    pub private: bool,
    pub data: Value,
    pub files: Vec<(String, Vec<u8>)>,
    /// An update keeps that of the message which it replaces.
    message_id: Value,
    /// The message that was clicked.
    source: Option<Value>,
    user: u64,
}

pub struct Pending(pub UnboundedReceiver<Delivery>);

pub fn command(discord: &Discord, terminal: &Terminal) -> Command {
    let mut command = discord.command(BINARY);
    let log = std::fs::File::options()
        .create(true)
        .append(true)
        .open(terminal.dir.path().join("log"))
        .unwrap();
    command
        .current_dir(&terminal.dir)
        .env("STATE_DIR", "state")
        .env("BOSSMATH_TEST_TIMEOUTS", TIMEOUTS)
        .env("TMPDIR", terminal.dir.path())
        .stderr(log);
    command
}

pub async fn terminate(process: &mut Child) -> ExitStatus {
    Command::new("sh")
        .args(["-c", &format!("kill {}", process.id().unwrap())])
        .status()
        .await
        .unwrap();
    tokio::time::timeout(PATIENCE, process.wait()).await.unwrap().unwrap()
}

impl Bot {
    pub async fn start() -> Self {
        Self::start_with(&[]).await
    }

    /// For a test of those `timeouts`, which are in milliseconds: `defer=0 token=500`.
    pub async fn start_timed(discord: Discord, timeouts: &str) -> Self {
        let timeouts = format!("{TIMEOUTS} {timeouts}");
        Self::start_on(discord, &[("BOSSMATH_TEST_TIMEOUTS", &timeouts)]).await
    }

    /// One that defers whatever it queues.
    pub async fn start_deferring() -> Self {
        Self::start_timed(Discord::start().await, "defer=0").await
    }

    /// Keeps the guild's saves waiting until it is dropped. Only a guild with data has a lock.
    pub async fn hold_saves(&self) -> std::fs::File {
        self.ask(Who::STAFF, "boss save name:first").await.says(&[]);
        let lock = std::fs::File::open(self.terminal.state().join(format!("guild-{GUILD}.lock")));
        lock.inspect(|lock| lock.lock().unwrap()).unwrap()
    }

    pub async fn start_with(env: &[(&str, &str)]) -> Self {
        Self::start_on(Discord::start().await, env).await
    }

    pub async fn start_on(discord: Discord, env: &[(&str, &str)]) -> Self {
        let terminal = Terminal::new();
        let process = discord.spawn(command(&discord, &terminal).envs(env.iter().copied())).await;
        Self { discord, terminal, process }
    }

    pub async fn restart(&mut self) {
        if self.process.try_wait().unwrap().is_none() {
            assert!(terminate(&mut self.process).await.success());
        }
        self.process = self.discord.spawn(&mut command(&self.discord, &self.terminal)).await;
    }

    pub fn log(&self) -> String {
        String::from_utf8(self.terminal.read("log")).unwrap()
    }

    pub fn send(&self, who: Who, question: &str, attachment: Option<Value>) -> Pending {
        let kind = if question.ends_with('…') { 4 } else { 2 };
        Pending(self.discord.interact(
            kind,
            self.discord.slash_data(question, attachment),
            None,
            &who,
        ))
    }

    pub async fn ask(&self, who: Who, question: &str) -> Reply {
        self.send(who, question, None).reply().await
    }

    pub async fn upload(&self, who: Who, question: &str, name: &str, bytes: &[u8]) -> Reply {
        self.send(who, question, Some(self.discord.host(name, bytes))).reply().await
    }

    /// `question` ends with the text being typed and `…`. Gives the suggested values.
    pub async fn suggest(&self, who: Who, question: &str) -> Vec<String> {
        let reply = self.ask(who, question).await;
        reply.data["choices"]
            .as_array()
            .unwrap()
            .iter()
            .map(|choice| choice["value"].as_str().unwrap().to_owned())
            .collect()
    }

    /// `what` is a button's label or a menu's value.
    pub fn press(&self, who: Who, on: &Reply, what: &str) -> Pending {
        let data = on.click_data(what);
        Pending(self.discord.interact(3, data, Some(self.message(on)), &who))
    }

    /// `typed` names each field by its label or its id. The others keep what they were filled with.
    pub async fn submit(&self, who: Who, form: &Reply, typed: &[(&str, &str)]) -> Reply {
        let data = form.form_data(typed);
        Pending(self.discord.interact(5, data, form.source.clone(), &who)).reply().await
    }

    /// As it comes back with a click.
    pub fn message(&self, reply: &Reply) -> Value {
        let mut message = self.discord.message(&reply.data);
        message["id"] = reply.message_id.clone();
        (message["flags"], message["interaction_metadata"]) = match &reply.source {
            Some(source) if source["id"] == reply.message_id => {
                (source["flags"].clone(), source["interaction_metadata"].clone())
            }
            _ => (json!(if reply.private { 64 } else { 0 }), self.discord.metadata(reply.user)),
        };
        message
    }

    pub async fn click(&self, who: Who, on: &Reply, what: &str) -> Reply {
        self.press(who, on, what).reply().await
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.discord.assert_within_limits();
        }
    }
}

impl Pending {
    pub async fn next(&mut self) -> Delivery {
        tokio::time::timeout(PATIENCE, self.0.recv()).await.expect("no reply").unwrap()
    }

    pub fn has_arrived(&self) -> bool {
        !self.0.is_empty()
    }

    pub async fn reply(mut self) -> Reply {
        let first = self.next().await;
        let (callback, was_private) = (first.kind.unwrap(), first.data["flags"] == 64);
        let last = if matches!(callback, 5 | 6) { self.next().await } else { first };
        // What follows a deferred update is either its edit or a private message.
        let private = was_private || last.data["flags"] == 64;
        let message_id = match &last.source {
            Some(source) if matches!(callback, 6 | 7) && !private => source["id"].clone(),
            _ => json!(last.interaction.to_string()),
        };
        Reply {
            callback,
            private,
            data: last.data,
            files: last.files,
            message_id,
            source: last.source,
            user: last.user,
        }
    }
}

impl Reply {
    /// Of a click on the button with that label, or the menu that offers that value.
    pub fn click_data(&self, what: &str) -> Value {
        let offers = |component: &&Value| {
            let mut options = component["options"].as_array().into_iter().flatten();
            component["label"] == what || options.any(|option| option["value"] == what)
        };
        let component = self.components().find(offers);
        let component = component.unwrap_or_else(|| panic!("no {what} in {}", self.data));
        json!({"custom_id": component["custom_id"], "component_type": component["type"], "values": [what]})
    }

    pub fn form_data(&self, typed: &[(&str, &str)]) -> Value {
        assert_eq!(self.callback, 9, "not a form: {}", self.data);
        let is_named = |input: &Value, name| input["label"] == name || input["custom_id"] == name;
        for (name, _) in typed {
            let exists = self.components().any(|input| is_named(input, *name));
            assert!(exists, "no field {name} in {}", self.data);
        }
        let row = |input: &Value| {
            let given = typed.iter().find(|(name, _)| is_named(input, *name));
            let value = given.map(|(_, text)| *text).or(input["value"].as_str());
            let input = json!({"type": 4, "custom_id": input["custom_id"], "value": value.unwrap_or_default()});
            json!({"type": 1, "components": [input]})
        };
        let rows: Vec<Value> = self.components().map(row).collect();
        json!({"custom_id": self.data["custom_id"], "components": rows})
    }

    /// A form's labels, each with the value that it is filled with.
    pub fn fields(&self) -> Vec<(&str, &str)> {
        assert_eq!(self.callback, 9, "not a form: {}", self.data);
        let inputs = self.components();
        inputs
            .map(|input| {
                ["label", "value"].map(|key| input[key].as_str().unwrap_or_default()).into()
            })
            .collect()
    }

    pub fn text(&self) -> String {
        let embeds = self.data["embeds"].as_array().unwrap();
        let texts = embeds
            .iter()
            .flat_map(|embed| [&embed["title"], &embed["description"], &embed["footer"]["text"]]);
        // A refusal is all content. An answer's content is only its lines to tap.
        let refusal = (!self.is_answer()).then_some(&self.data["content"]);
        refusal.into_iter().chain(texts).filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
    }

    /// What stands outside the embeds.
    pub fn content(&self) -> &str {
        self.data["content"].as_str().unwrap()
    }

    pub fn components(&self) -> impl Iterator<Item = &Value> {
        self.data["components"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|row| row["components"].as_array().unwrap())
    }

    /// Only answers have a title.
    pub fn is_answer(&self) -> bool {
        self.data["embeds"][0]["title"].is_string()
    }

    pub fn is_update(&self) -> bool {
        matches!(self.callback, 6 | 7)
    }

    pub fn file(&self, name: &str) -> &[u8] {
        &self.files.iter().find(|(found, _)| found == name).unwrap_or_else(|| panic!("no {name}")).1
    }

    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        assert!(self.is_answer(), "{}", self.text());
        assert_has(self.text(), parts);
        self
    }

    #[track_caller]
    pub fn refuses(self, parts: &[&str]) {
        assert!(self.private && !self.is_answer(), "{}", self.text());
        assert_has(self.content(), parts);
    }
}

//! Sends the replies to one interaction: one acknowledgement, within Discord's deadline, and a
//! message whatever goes wrong.

use std::sync::Arc;
use std::time::{Duration, Instant};

use reqwest::Method;
use serde::Serialize;
use serde_json::json;
use serenity::all::{
    ApplicationId, CommandInteraction, ComponentInteraction, GuildId, InteractionId, MessageFlags,
    MessageId, ModalInteraction,
};
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep_until;
use tokio_util::task::AbortOnDropHandle;

use super::bot::Bot;
use super::caller;
use super::queue::apology;
use super::turns::Turn;
use crate::answer::Problem;
use crate::discord::reply::message::Message;
use crate::discord::transport::failure::Failure;
use crate::discord::transport::rest::{File, RetryLimit};
use crate::i18n::{Formatter, Language, say};
use crate::question::Caller;

/// A save asks for leave on this channel just before it writes, and is abandoned if it gets none.
pub type WriteRequests = mpsc::UnboundedReceiver<oneshot::Sender<()>>;

/// Where a reply goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// A new message that the whole channel sees.
    New,
    /// In place of the message that was clicked.
    Update,
    /// A new message that only the one who acted sees.
    PrivateCopy,
}

/// Discord's interaction callback types.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

/// Where an interaction's replies go.
#[derive(Clone, Copy)]
pub struct Address<'e> {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: &'e str,
    pub guild: Option<GuildId>,
    pub locale: &'e str,
    /// The message that was clicked, or whose button opened the form.
    pub message: Option<MessageId>,
}

/// One interaction, and how far its reply has got.
pub struct Exchange<'e> {
    pub bot: &'e Arc<Bot>,
    pub placement: Placement,
    pub(super) address: Address<'e>,
    pub(super) received: Instant,
    /// Set for a submitted form, which Discord does not let us answer with another form.
    is_submission: bool,
    deferral: Option<Callback>,
    _turn: Option<Turn>,
}

impl<'e> Exchange<'e> {
    pub(super) fn new(bot: &'e Arc<Bot>, address: Address<'e>) -> Self {
        Self {
            bot,
            placement: Placement::New,
            address,
            received: Instant::now(),
            is_submission: false,
            deferral: None,
            _turn: None,
        }
    }

    pub fn of_command(bot: &'e Arc<Bot>, command: &'e CommandInteraction) -> (Self, Caller) {
        let address = Address {
            id: command.id,
            application: command.application_id,
            token: &command.token,
            guild: command.guild_id,
            locale: &command.locale,
            message: None,
        };
        (Self::new(bot, address), caller::of_command(command))
    }

    pub fn of_click(bot: &'e Arc<Bot>, click: &'e ComponentInteraction) -> (Self, Caller) {
        let address = Address {
            id: click.id,
            application: click.application_id,
            token: &click.token,
            guild: click.guild_id,
            locale: &click.locale,
            message: Some(click.message.id),
        };
        (Self::new(bot, address), caller::of_click(click))
    }

    /// The caller's scope may need correcting: see [`caller::of_form`].
    pub fn of_form(bot: &'e Arc<Bot>, form: &'e ModalInteraction) -> (Self, Caller) {
        let address = Address {
            id: form.id,
            application: form.application_id,
            token: &form.token,
            guild: form.guild_id,
            locale: &form.locale,
            message: form.message.as_ref().map(|message| message.id),
        };
        let exchange = Self { is_submission: true, ..Self::new(bot, address) };
        (exchange, caller::of_form(form))
    }

    /// Waits until earlier clicks on the message have edited it, and gives the footer that they
    /// left. The reply will then update that message.
    pub async fn take_turn(
        &mut self,
        message: MessageId,
        carried: &str,
    ) -> Result<Option<String>, Problem> {
        self.placement = Placement::Update;
        let turns = &self.bot.turns;
        let (turn, (_, no_writes)) = (turns.take(message), mpsc::unbounded_channel());
        self._turn = Some(self.in_time(async { Ok(turn.await) }, no_writes).await?);
        Ok(turns.latest_footer(message, self.received, carried))
    }

    pub(super) fn is_deferred(&self) -> bool {
        self.deferral.is_some()
    }

    /// Waits for `work`, and defers if it is slow. The work is cancelled if the interaction expires
    /// or the bot stops, unless it has already been allowed to write.
    pub(super) async fn in_time<T: Send + 'static>(
        &mut self,
        work: impl Future<Output = Result<T, Problem>> + Send + 'static,
        mut writes: WriteRequests,
    ) -> Result<T, Problem> {
        // The work gets a task of its own, so that it keeps moving through the queue while the
        // deferral is sent.
        let mut work = AbortOnDropHandle::new(tokio::spawn(work));
        let (bot, received) = (self.bot, self.received);
        let after = |wait: Duration| sleep_until((received + wait).into());
        let (mut may_defer, mut is_writing) = (true, false);
        loop {
            tokio::select! {
                biased;
                done = &mut work => return done.unwrap_or_else(apology),
                () = bot.closing.cancelled(), if !is_writing => {
                    return Err(Problem::fault(say!("bot-stopping")));
                }
                () = after(bot.rest.timeouts.token), if !is_writing => return Err(expired()),
                () = after(bot.rest.timeouts.defer), if may_defer => {
                    may_defer = false;
                    if !self.defer().await && !is_writing {
                        return Err(expired());
                    }
                }
                Some(request) = writes.recv() => {
                    // Deferring before a write checks that the interaction is still valid, which
                    // one replayed after a resume may not be. An update is not deferred here, since
                    // it would look done before it is.
                    if self.placement != Placement::Update && !self.defer().await {
                        return Err(expired());
                    }
                    is_writing = request.send(()).is_ok();
                }
            }
        }
    }

    /// Defers the reply, which also fixes who will see it, and tells whether Discord still expects
    /// one. A second call does nothing.
    async fn defer(&mut self) -> bool {
        if self.is_deferred() {
            return true;
        }
        let (kind, flags) = match self.placement {
            Placement::New => (Callback::DeferredMessage, MessageFlags::empty()),
            Placement::PrivateCopy => (Callback::DeferredMessage, MessageFlags::EPHEMERAL),
            Placement::Update => (Callback::DeferredUpdate, MessageFlags::empty()),
        };
        let sent = self.acknowledge(kind, &json!({"flags": flags}), &[]).await;
        let failure = sent.err().filter(|failure| !failure.is_repeat());
        if let Some(failure) = &failure {
            tracing::warn!(%failure, "deferral not delivered");
        }
        // After a network error, Discord may have taken the deferral all the same.
        if failure.as_ref().is_none_or(Failure::may_pass) {
            self.deferral = Some(kind);
        }
        failure.is_none()
    }

    /// Sends the message. If Discord refuses it, as AutoMod may, a plain notice that quotes nobody
    /// is sent instead.
    pub(super) async fn deliver(
        &mut self,
        message: Message,
        language: Language,
    ) -> Result<(), Failure> {
        // A form can only be the first response. Later, the message is sent, with a button that
        // opens the form.
        if let Some(form) = message.form().filter(|_| !self.is_deferred() && !self.is_submission) {
            self.show_form(form).await;
            return Ok(());
        }
        // Sending a file could take the rest of the three seconds.
        if !message.files.is_empty() {
            Box::pin(self.defer()).await;
        }
        let message = message.private(self.is_new_and_private());
        let sent = match self.post(&message, &message.files).await {
            // An earlier try got through, and only Discord's response to it was lost.
            Err(failure) if failure.is_repeat() => Ok(()),
            sent => sent,
        };
        match (&sent, self.address.message) {
            (Ok(()), Some(clicked)) if self.placement == Placement::Update => {
                self.bot.turns.note_edit(clicked, || footer(&message));
            }
            (Err(failure), _) if failure.is_about_content() => {
                Box::pin(self.say_refused(language)).await;
            }
            _ => {}
        }
        sent
    }

    async fn say_refused(&mut self, language: Language) {
        self.placement = Placement::PrivateCopy;
        let text = Formatter::plain(language).text("reply-refused");
        let mut notice = json!({"content": text, "allowed_mentions": {"parse": []}});
        if self.is_new_and_private() {
            notice["flags"] = json!(MessageFlags::EPHEMERAL);
        }
        if let Err(failure) = self.post(&notice, &[]).await {
            tracing::warn!(%failure, "fallback not delivered");
        }
    }

    /// Whether the message needs the ephemeral flag. A deferred message got its flag with the
    /// deferral.
    fn is_new_and_private(&self) -> bool {
        self.placement == Placement::PrivateCopy && self.deferral != Some(Callback::DeferredMessage)
    }

    async fn post(&self, body: &impl Serialize, files: &[File]) -> Result<(), Failure> {
        let is_update = self.placement == Placement::Update;
        let (method, tail) = match self.deferral {
            None if is_update => return self.acknowledge(Callback::Update, body, files).await,
            None => return self.acknowledge(Callback::Message, body, files).await,
            // A refusal after a deferred update is a follow-up, so that the clicked message stays
            // as it is.
            Some(Callback::DeferredUpdate) if !is_update => (Method::POST, ""),
            Some(_) => (Method::PATCH, "/messages/@original"),
        };
        let Address { application, token, .. } = self.address;
        let path = format!("/webhooks/{application}/{token}{tail}");
        self.send(method, &path, to_json(body), files, self.bot.rest.timeouts.token).await
    }

    /// Opens a form, which must be the interaction's first response.
    async fn show_form(&mut self, form: &impl Serialize) {
        if let Err(failure) = self.acknowledge(Callback::Form, form, &[]).await {
            tracing::warn!(%failure, "form not delivered");
            if failure.is_about_content() {
                let language = Language::of_locale(self.address.locale);
                self.say_refused(language).await;
            }
        }
    }

    pub(super) async fn suggest_nothing(&self) {
        let data = json!({"choices": []});
        if let Err(failure) = self.acknowledge(Callback::Suggestions, &data, &[]).await {
            tracing::warn!(%failure, "suggestions not delivered");
        }
    }

    async fn acknowledge(
        &self,
        kind: Callback,
        data: &impl Serialize,
        files: &[File],
    ) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Response<T> {
            r#type: u8,
            data: T,
        }

        let Address { id, token, .. } = self.address;
        let path = format!("/interactions/{id}/{token}/callback");
        let r#type = kind as u8;
        let json = to_json(&Response { r#type, data });
        self.send(Method::POST, &path, json, files, self.bot.rest.timeouts.acknowledge).await
    }

    async fn send(
        &self,
        method: Method,
        path: &str,
        json: String,
        files: &[File],
        valid_for: Duration,
    ) -> Result<(), Failure> {
        let rest = &self.bot.rest;
        let retry_limit = RetryLimit { until: self.received + valid_for, max_retries: u32::MAX };
        let request = || rest.with_body(method.clone(), path, &json, files);
        // The future is boxed so that every interaction's own future stays small.
        Box::pin(rest.send(retry_limit, request)).await.map(drop)
    }
}

fn expired() -> Problem {
    Problem::fault(say!("reply-expired"))
}

fn to_json(body: &impl Serialize) -> String {
    serde_json::to_string(body).expect("a message is plain data")
}

fn footer(message: &Message) -> Option<String> {
    let message = json!(message);
    let mut embeds = message["embeds"].as_array()?.iter();
    embeds.find_map(|embed| Some(embed["footer"]["text"].as_str()?.to_owned()))
}

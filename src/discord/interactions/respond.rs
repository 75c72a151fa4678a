//! Answering one interaction: in time, once, and whatever goes wrong.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use reqwest::Method;
use serde::Serialize;
use serenity::all::{ApplicationId, Attachment, GuildId, InteractionId};

use super::throttle::Ticket;
use crate::answer::{Blame, Problem};
use crate::discord::Bot;
use crate::discord::reply::autocomplete::Suggestion;
use crate::discord::reply::click::View;
use crate::discord::reply::message::Message;
use crate::discord::transport::rest::{Failure, File, Patience};
use crate::engine::{Access, Caller, Question, Request, language_for};
use crate::i18n::{Arg, Language, say};
use crate::plugin_files::{self, MAX_UPLOAD_BYTES, Upload};
use crate::store::{GuildData, Scope};

const ACKNOWLEDGE_WITHIN: Duration = Duration::from_secs(3);
/// Leaves time for the deferral to arrive, and to be retried.
const DEFER_AFTER: Duration = Duration::from_millis(800);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    New,
    /// In place of the message that was clicked.
    Update,
    PrivateCopy,
}

/// Discord's interaction callback types.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
}

pub struct Exchange<'e> {
    pub bot: &'e Bot,
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: &'e str,
    pub guild: Option<GuildId>,

    pub received: Instant,
    pub placement: Placement,
}

/// A panic becomes an apology, here and on the blocking pool alike.
fn guarded<T>(work: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Problem::fault(say!("fault"))))
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    tokio::task::spawn_blocking(work)
        .await
        .unwrap_or_else(|_| Err(Problem::fault(say!("fault"))))
}

fn compose(question: &Question, view: View) -> Result<Message, Problem> {
    Ok(Message::answer(question, &question.answer()?, view))
}

impl Exchange<'_> {
    pub async fn answer(&self, request: Request, view: View, attachment: Option<&Attachment>) {
        let (command, fallback) = (request.spec.name, request.caller.language);
        let guild_data = self.guild_data(request.caller.scope).await;
        let read = guarded(|| Ok(request.read(&self.bot.store, guild_data)))
            .unwrap_or_else(|problem| Err((problem, fallback)));
        let (blame, sent) = match read {
            Ok(question) => self.run(question, view, attachment).await,
            Err((problem, language)) => (
                Some(problem.blame),
                self.refuse(&problem, language, false).await,
            ),
        };
        self.log(command, blame, sent);
    }

    pub async fn refuse_for(&self, caller: &Caller, problem: Problem) {
        let language = language_for(caller, self.guild_data(caller.scope).await.as_deref().ok());
        self.refuse_in(language, problem).await;
    }

    pub async fn refuse_in(&self, language: Language, problem: Problem) {
        self.log(
            "unknown",
            Some(problem.blame),
            self.refuse(&problem, language, false).await,
        );
    }

    pub async fn suggest(
        &self,
        caller: &Caller,
        suggestions: impl FnOnce(&GuildData, Language) -> Option<Vec<Suggestion>>,
    ) {
        let guild_data = self.guild_data(caller.scope).await.unwrap_or_default();
        let choices = guarded(|| {
            Ok(suggestions(
                &guild_data,
                language_for(caller, Some(&guild_data)),
            ))
        })
        .ok()
        .flatten()
        .unwrap_or_default();
        if let Err(failure) = self
            .acknowledge(
                Callback::Suggestions,
                &serde_json::json!({"choices": choices}),
                &[],
            )
            .await
        {
            tracing::warn!(%failure, "suggestions not delivered");
        }
    }

    async fn guild_data(&self, scope: Scope) -> Result<Arc<GuildData>, Problem> {
        if let Some(read) = self.bot.store.read_if_quick(scope) {
            return read;
        }
        let store = self.bot.store.clone();
        // The read goes on, so the next question finds it cached.
        let read = tokio::time::timeout(3 * DEFER_AFTER, blocking(move || store.read(scope))).await;
        read.unwrap_or_else(|_| Err(Problem::fault(say!("store-slow"))))
    }

    async fn run(
        &self,
        mut question: Question,
        view: View,
        attachment: Option<&Attachment>,
    ) -> (Option<Blame>, Result<(), Failure>) {
        question.wants_chart = view.chart;
        let (language, access) = (question.language, question.spec.access);
        // An import's warnings quote a server's files, and a deferral fixes who sees what follows.
        let private = question.is_private()
            || self.placement == Placement::PrivateCopy
            || attachment.is_some() && access == Access::Manages;
        let mut deferred = false;
        let composed = match self.admit(&question, attachment) {
            Err(problem) => Err(problem),
            Ok(None)
                if matches!(access, Access::Reads | Access::Nothing)
                    && !(question.spec.is_costly)(&question) =>
            {
                guarded(|| compose(&question, view))
            }
            Ok(ticket) => {
                // Boxed, so that the common path's future stays small.
                let mut work = Box::pin(self.work(question, view, attachment, ticket));
                let early =
                    tokio::time::timeout_at((self.received + DEFER_AFTER).into(), &mut work)
                        .await
                        .ok();
                match early {
                    // A quick refusal needs no deferral, and so can still be private.
                    Some(composed) if composed.is_err() || attachment.is_none() => composed,
                    // An audit's files could take the rest of the three seconds to send.
                    _ => {
                        let finish = async {
                            if let Some(composed) = early {
                                composed
                            } else {
                                work.await
                            }
                        };
                        let (deferral, composed) =
                            tokio::join!(Box::pin(self.defer(private)), finish);
                        deferral.unwrap_or_else(
                            |failure| tracing::warn!(%failure, "deferral not delivered"),
                        );
                        deferred = true;
                        composed
                    }
                }
            }
        };
        match composed {
            Ok(message) if deferred => (
                None,
                self.follow(Method::PATCH, "/messages/@original", &message)
                    .await,
            ),
            Ok(message) if self.placement == Placement::Update => (
                None,
                self.acknowledge(Callback::Update, &message, &message.files)
                    .await,
            ),
            Ok(message) => {
                let message = message.private(private);
                (
                    None,
                    self.acknowledge(Callback::Message, &message, &message.files)
                        .await,
                )
            }
            Err(problem) => (
                Some(problem.blame),
                self.refuse(&problem, language, deferred).await,
            ),
        }
    }

    /// Uploads and charts need a ticket. What is refused here costs nothing, and stays private.
    fn admit(
        &self,
        question: &Question,
        attachment: Option<&Attachment>,
    ) -> Result<Option<Ticket>, Problem> {
        let throttle = match (question.spec.file_option(), attachment) {
            (Some(opt), None) => return Err(Problem::missing(opt)),
            (Some(opt), Some(file)) if u64::from(file.size) > MAX_UPLOAD_BYTES => {
                return Err(Problem::input(opt, plugin_files::too_large()));
            }
            (Some(_), Some(_)) => &self.bot.uploads,
            (None, _) if question.wants_chart || question.spec.has_file => &self.bot.charts,
            (None, _) => return Ok(None),
        };
        let slow_down = |wait: Duration| {
            Problem::refused(say!(
                "slow-down",
                wait = Arg::Seconds(wait.as_secs_f64().ceil())
            ))
        };
        throttle
            .admit(
                question.caller.actor,
                self.guild.map(GuildId::get),
                Instant::now(),
            )
            .map(Some)
            .map_err(slow_down)
    }

    async fn work(
        &self,
        mut question: Question,
        view: View,
        attachment: Option<&Attachment>,
        ticket: Option<Ticket>,
    ) -> Result<Message, Problem> {
        if let (Some(opt), Some(file)) = (question.spec.file_option(), attachment) {
            let bytes = self
                .bot
                .rest
                .download(&file.url, MAX_UPLOAD_BYTES)
                .await
                .map_err(|failure| match failure {
                    Failure::TooLarge => Problem::refused(plugin_files::too_large()),
                    failure => Problem::fault(say!(
                        "upload-download-failed",
                        cause = Arg::typed(&failure.to_string())
                    )),
                })?;
            question.uploads.push((
                opt.name,
                Upload::Received {
                    name: file.filename.clone(),
                    bytes,
                },
            ));
        }
        let _turn = match &ticket {
            Some(ticket) => Some(ticket.turn().await),
            None => None,
        };
        blocking(move || compose(&question, view)).await
    }

    async fn defer(&self, private: bool) -> Result<(), Failure> {
        let kind = if self.placement == Placement::Update {
            Callback::DeferredUpdate
        } else {
            Callback::DeferredMessage
        };
        let flags = if private && self.placement != Placement::Update {
            serenity::all::MessageFlags::EPHEMERAL.bits()
        } else {
            0
        };
        self.acknowledge(kind, &serde_json::json!({"flags": flags}), &[])
            .await
    }

    async fn refuse(
        &self,
        problem: &Problem,
        language: Language,
        deferred: bool,
    ) -> Result<(), Failure> {
        let message = Message::problem(problem, language);
        match (deferred, self.placement) {
            (false, _) => {
                self.acknowledge(Callback::Message, &message.private(true), &[])
                    .await
            }
            // The answer that was clicked stays as it is.
            (true, Placement::Update) => {
                self.follow(Method::POST, "", &message.private(true)).await
            }
            (true, _) => {
                self.follow(Method::PATCH, "/messages/@original", &message)
                    .await
            }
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

        let path = format!("/interactions/{}/{}/callback", self.id, self.token);
        self.send(
            Method::POST,
            &path,
            json(&Response {
                r#type: kind as u8,
                data,
            }),
            files,
            ACKNOWLEDGE_WITHIN,
        )
        .await
    }

    async fn follow(&self, method: Method, tail: &str, message: &Message) -> Result<(), Failure> {
        let path = format!("/webhooks/{}/{}{tail}", self.application, self.token);
        self.send(method, &path, json(message), &message.files, TOKEN_LIFE)
            .await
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
        let patience = Patience {
            until: self.received + valid_for,
            max_retries: u32::MAX,
        };
        Box::pin(rest.send(patience, || {
            rest.with_body(method.clone(), path, &json, files)
        }))
        .await
        .map(drop)
    }

    fn log(&self, command: &str, blame: Option<Blame>, sent: Result<(), Failure>) {
        let (guild, duration_us) = (
            self.guild.map(GuildId::get),
            self.received.elapsed().as_micros() as u64,
        );
        let outcome = match blame {
            None => "answered",
            Some(Blame::Input) => "refused",
            Some(Blame::Fault) => "failed",
        };
        match sent {
            Ok(()) => tracing::info!(command, guild, duration_us, outcome),
            Err(failure) => {
                tracing::warn!(command, guild, duration_us, outcome, %failure, "reply not delivered")
            }
        }
    }
}

fn json(body: &impl Serialize) -> String {
    serde_json::to_string(body).expect("a message is plain data")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_becomes_a_fault_on_either_kind_of_thread() {
        let inline = guarded::<()>(|| panic!("on purpose"));
        let pooled = blocking::<()>(|| panic!("on purpose")).await;
        for result in [inline, pooled] {
            assert_eq!(result.unwrap_err().message.key, "fault");
        }
    }
}

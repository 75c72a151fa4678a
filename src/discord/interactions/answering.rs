//! Answers one request: reads it into a question, runs it, sends the reply and logs the outcome.

use std::sync::Arc;
use std::time::Instant;

use serenity::all::GuildId;
use tokio::sync::{mpsc, oneshot};

use super::exchange::{Exchange, Placement};
use super::job::{Job, searches_large_file};
use super::queue::guarded;
use super::sent_file::{Attachments, SentFile, sent_files};
use crate::answer::{Blame, Problem};
use crate::discord::reply::click::View;
use crate::discord::reply::fingerprint::{Fingerprint, SaveTarget};
use crate::discord::reply::form::SubmittedForm;
use crate::discord::reply::message::Message;
use crate::discord::reply::party::PartyChange;
use crate::i18n::{Language, say};
use crate::question::{Access, Caller, Question, Refusal, Request, language_for};
use crate::store::{Extent, GuildData, Store};

/// What the member did to make a request.
#[derive(Clone, Copy)]
pub enum Trigger<'s> {
    Command(&'s Attachments),
    /// A button that runs a command.
    Button,
    /// A button or menu whose command may save.
    SavingButton(&'s PendingSave),
    /// A tap that asks a message's question again.
    Footer,
    /// Join or Leave, and who tapped it.
    Party(PartyChange, &'s Caller),
    Form(&'s SubmittedForm, &'s Caller),
}

/// The message by which the store refuses a [`PendingSave`].
const OUT_OF_DATE: &str = "save-out-of-date";

/// A save that goes ahead only if its target is as it was when its button was drawn.
pub struct PendingSave {
    pub target: SaveTarget,
    /// `None`, for a button that carries no fingerprint, matches nothing.
    pub expected: Option<Fingerprint>,
    /// The question to answer if the target has changed or gone.
    pub instead: Request,
}

impl PendingSave {
    fn guard(&self, store: &Store, user: u64) -> Store {
        let (target, expected) = (self.target.clone(), self.expected);
        store.requiring(move |guild_data| {
            let is_unchanged = expected == Some(target.fingerprint(guild_data, user));
            is_unchanged.then_some(()).ok_or_else(|| Problem::refused(say!(OUT_OF_DATE)))
        })
    }
}

impl Exchange<'_> {
    pub async fn answer(&mut self, request: Request, view: View, trigger: Trigger<'_>) {
        let command = request.spec.name;
        let (mut composed, mut language) = self.attempt(request, view, trigger).await;
        if let (Err(problem), Trigger::SavingButton(save)) = (&composed, trigger)
            && problem.message.key == OUT_OF_DATE
        {
            (composed, language) = Box::pin(self.answer_instead(save, view)).await;
        }
        if let (Err(_), Trigger::Party(_, clicker)) = (&composed, trigger) {
            language = self.language_of(clicker).await;
        }
        let blame = composed.as_ref().err().map(|problem| problem.blame);
        let message = composed.unwrap_or_else(|problem| self.refusal(problem, trigger, language));
        self.finish(command, message, language, blame).await;
    }

    /// Gives the reply or the problem, and the language of either.
    async fn attempt(
        &mut self,
        mut request: Request,
        view: View,
        trigger: Trigger<'_>,
    ) -> (Result<Message, Problem>, Language) {
        if self.placement != Placement::New {
            let is_private = view.private || self.placement == Placement::PrivateCopy;
            request.caller.reply_is_private = Some(is_private);
        }
        match self.read(request).await {
            Ok(question) => {
                let language = question.language;
                (self.compose(question, view, trigger).await, language)
            }
            Err((problem, language)) => (Err(problem), language),
        }
    }

    /// Answers with today's data in place of a save that was out of date, and says so.
    async fn answer_instead(
        &mut self,
        save: &PendingSave,
        view: View,
    ) -> (Result<Message, Problem>, Language) {
        let (composed, language) = self.attempt(save.instead.clone(), view, Trigger::Footer).await;
        let composed = match composed {
            Ok(message) => Ok(message.with_notice(&say!("save-answered-again"), language)),
            Err(problem) => {
                let message = say!("save-not-answered", problem = problem.message);
                Err(Problem { message, ..problem })
            }
        };
        (composed, language)
    }

    pub async fn refuse_for(&mut self, caller: &Caller, problem: Problem) {
        let language = self.language_of(caller).await;
        self.refuse_in(language, problem).await;
    }

    pub async fn refuse_in(&mut self, language: Language, problem: Problem) {
        let blame = Some(problem.blame);
        let message = self.refusal(problem, Trigger::Button, language);
        self.finish("unknown", message, language, blame).await;
    }

    async fn language_of(&self, caller: &Caller) -> Language {
        language_for(caller, self.guild_data(caller, Extent::WithoutServer).await.ok().as_deref())
    }

    /// Words a refusal, and makes the reply private to the member who acted.
    fn refusal(&mut self, mut problem: Problem, trigger: Trigger, language: Language) -> Message {
        self.placement = Placement::PrivateCopy;
        match trigger {
            Trigger::Form(submitted, submitter) => {
                return submitted.refusal(&problem, submitter, language);
            }
            // When a party's question has no answer any more, as after its boss is deleted, Leave
            // ends the party for everyone.
            Trigger::Party(PartyChange::Leave, _) if problem.option.is_some() => {
                self.placement = Placement::Update;
                problem.message = say!("party-ended", problem = problem.message);
            }
            _ => {}
        }
        Message::problem(&problem, language)
    }

    /// Reads the caller's saved data without deferring, since a form cannot follow a deferral.
    pub async fn guild_data(
        &self,
        caller: &Caller,
        extent: Extent,
    ) -> Result<Arc<GuildData>, Problem> {
        match self.bot.store.read_if_quick(caller.scope, extent) {
            Some(read) => read,
            None => self.before_deadline(self.bot.load(caller, extent)).await,
        }
    }

    /// Waits for `work`, but gives up early enough to tell the member so within Discord's deadline.
    pub(super) async fn before_deadline<T>(
        &self,
        work: impl Future<Output = Result<T, Problem>>,
    ) -> Result<T, Problem> {
        let since = if self.is_deferred() { Instant::now() } else { self.received };
        let deadline = (since + self.bot.rest.timeouts.read).into();
        let done = tokio::time::timeout_at(deadline, Box::pin(work)).await;
        done.unwrap_or_else(|_| Err(Problem::fault(say!("store-slow"))))
    }

    async fn read(&self, request: Request) -> Result<Question, Refusal> {
        let guild_data = self.guild_data(&request.caller, request.extent()).await;
        let language = language_for(&request.caller, guild_data.as_deref().ok());
        let names = request.typed.iter().map(|(name, _)| name.as_str());
        let is_slow =
            guild_data.as_ref().is_ok_and(|data| searches_large_file(request.spec, names, data));
        let store = &self.bot.store;
        let read = if is_slow {
            let (caller, store) = (request.caller.clone(), store.clone());
            let read = move || request.read(&store, guild_data);
            self.before_deadline(self.bot.look_up(&caller, read)).await
        } else {
            guarded(|| Ok(request.read(store, guild_data)))
        };
        read.unwrap_or_else(|problem| Err((problem, language)))
    }

    async fn compose(
        &mut self,
        mut question: Question,
        view: View,
        trigger: Trigger<'_>,
    ) -> Result<Message, Problem> {
        let (attachments, party) = match trigger {
            Trigger::Command(attachments) => (Some(attachments), None),
            Trigger::Footer => (None, Some(PartyChange::Stay)),
            Trigger::Party(tapped, _) => (None, Some(tapped)),
            Trigger::Button | Trigger::SavingButton(_) | Trigger::Form(..) => (None, None),
        };
        question.is_example |= view.example;
        let files = sent_files(&question, attachments)?;
        // These replies are always private: an import's warnings quote a server's files, and a log
        // names its players.
        let is_import = !files.is_empty() && question.spec.access == Access::Manages;
        let is_confidential = is_import || files.iter().any(SentFile::may_be_log);
        if self.placement == Placement::New && (question.is_private() || is_confidential) {
            self.placement = Placement::PrivateCopy;
        }
        if let Trigger::SavingButton(save) = trigger {
            question.store = Arc::new(save.guard(&question.store, question.caller.user));
        }
        question.wants_chart = view.chart;
        let mut job = Job { question, view, files, party };
        let bot = self.bot;
        let Some(ticket) = guarded(|| job.ticket(bot))? else {
            return guarded(|| job.compose(bot));
        };
        let (requests, writes) = mpsc::unbounded_channel();
        job.question.store = Arc::new(job.question.store.asking(move || {
            let (request, leave) = oneshot::channel();
            requests.send(request).is_ok() && leave.blocking_recv().is_ok()
        }));
        // The deferral waits a moment, so that a job which is refused quickly still gets a private
        // reply.
        Box::pin(self.in_time(job.run(bot.clone(), ticket), writes)).await
    }

    pub async fn finish(
        &mut self,
        command: &str,
        message: Message,
        language: Language,
        blame: Option<Blame>,
    ) {
        let sent = self.deliver(message, language).await;
        let guild = self.address.guild.map(GuildId::get);
        let duration_us = self.received.elapsed().as_micros() as u64;
        let outcome = match blame {
            None => "answered",
            Some(Blame::Input) => "refused",
            Some(Blame::Fault) => "failed",
        };
        match sent {
            Ok(()) => tracing::info!(command, guild, duration_us, outcome),
            Err(failure) => {
                tracing::warn!(command, guild, duration_us, outcome, %failure, "reply not delivered");
            }
        }
    }
}

//! From a request to its reply, and the line that the log keeps of it.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::GuildId;

use super::exchange::{Exchange, Placement};
use super::job::{Job, searches_large_file};
use super::queues::{guarded, look_up};
use super::sent_file::Attachments;
use crate::answer::{Blame, Problem};
use crate::discord::reply::click::View;
use crate::discord::reply::message::Message;
use crate::engine::{Access, Caller, Question, Refusal, Request, language_for};
use crate::i18n::{Language, say};
use crate::store::{GuildData, Scope};

/// Nothing can be deferred until the file has said whether replies are private.
const READ_WITHIN: Duration = Duration::from_millis(2400);

/// Words a refusal.
type Wording<'w> = &'w (dyn Fn(&Problem, Language) -> Message + Sync);

impl Exchange<'_> {
    pub async fn answer(
        &mut self,
        request: Request,
        view: View,
        attachments: Option<&Attachments>,
    ) {
        self.respond(request, view, attachments, &Message::problem)
            .await;
    }

    pub async fn answer_or(&mut self, request: Request, view: View, refusal: Wording<'_>) {
        self.respond(request, view, None, refusal).await;
    }

    pub async fn refuse_for(&mut self, caller: &Caller, problem: Problem) {
        let guild_data = self.guild_data(caller.scope).await.ok();
        let language = language_for(caller, guild_data.as_deref());
        self.refuse_in(language, problem).await;
    }

    pub async fn refuse_in(&mut self, language: Language, problem: Problem) {
        let message = Message::problem(&problem, language);
        self.finish("unknown", message, language, Some(problem.blame))
            .await;
    }

    /// Never defers, so a form may follow.
    pub async fn guild_data(&self, scope: Scope) -> Result<Arc<GuildData>, Problem> {
        match self.bot.store.read_if_quick(scope) {
            Some(read) => read,
            None => self.before_deadline(self.bot.files.load(scope)).await,
        }
    }

    /// Gives up on `work` while there is still time to say so.
    pub(super) async fn before_deadline<T>(
        &self,
        work: impl Future<Output = Result<T, Problem>>,
    ) -> Result<T, Problem> {
        let work = Box::pin(work);
        if self.is_deferred() {
            return work.await;
        }
        let done = tokio::time::timeout_at((self.received + READ_WITHIN).into(), work).await;
        done.unwrap_or_else(|_| Err(Problem::fault(say!("store-slow"))))
    }

    async fn respond(
        &mut self,
        request: Request,
        view: View,
        attachments: Option<&Attachments>,
        refusal: Wording<'_>,
    ) {
        let command = request.spec.name;
        let (composed, language) = match self.read(request).await {
            Ok(question) => {
                let language = question.language;
                (self.compose(question, view, attachments).await, language)
            }
            Err((problem, language)) => (Err(problem), language),
        };
        let (message, blame) = match composed {
            Ok(message) => (message, None),
            Err(problem) => (refusal(&problem, language), Some(problem.blame)),
        };
        self.finish(command, message, language, blame).await;
    }

    async fn read(&self, request: Request) -> Result<Question, Refusal> {
        let guild_data = self.guild_data(request.caller.scope).await;
        let language = language_for(&request.caller, guild_data.as_deref().ok());
        let names = request.typed.iter().map(|(name, _)| name.as_str());
        let is_slow = guild_data
            .as_ref()
            .is_ok_and(|data| searches_large_file(request.spec, names, data));
        let store = &self.bot.store;
        let read = if is_slow {
            let (caller, store) = (request.caller.clone(), store.clone());
            let read = move || request.read(&store, guild_data);
            self.before_deadline(look_up(&self.bot.queues, &caller, read))
                .await
        } else {
            guarded(|| Ok(request.read(store, guild_data)))
        };
        read.unwrap_or_else(|problem| Err((problem, language)))
    }

    async fn compose(
        &mut self,
        question: Question,
        view: View,
        attachments: Option<&Attachments>,
    ) -> Result<Message, Problem> {
        let (is_private, access) = (question.is_private(), question.spec.access);
        let job = Job::admit(self.bot, question, view, attachments)?;
        let has_upload = job.has_upload();
        // An import's warnings quote a server's files.
        let is_import = has_upload && access == Access::Manages;
        if self.placement == Placement::New && (is_private || is_import) {
            self.placement = Placement::PrivateCopy;
        }
        if job.is_quick() {
            return job.run_here();
        }
        // A quick refusal needs no deferral, and so can still be private.
        let message = Box::pin(self.in_time(job.run_queued())).await?;
        // An audit's files could take the rest of the three seconds to send.
        if has_upload {
            self.defer().await;
        }
        Ok(message)
    }

    /// `blame` is a refusal's, which is for the one who acted alone.
    async fn finish(
        &mut self,
        command: &str,
        message: Message,
        language: Language,
        blame: Option<Blame>,
    ) {
        if blame.is_some() {
            self.placement = Placement::PrivateCopy;
        }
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

//! Where a question is answered: on the spot, or on another thread once its turn has come.

use std::sync::Arc;

use super::bot::Bot;
use super::idle_threads::on_idle_thread;
use super::queue::{Queue, Ticket};
use super::queues::{Queues, admit, guarded, off_thread};
use super::sent_file::{Attachments, SentFile, sent_files};
use crate::answer::Problem;
use crate::discord::reply;
use crate::discord::reply::click::View;
use crate::discord::reply::message::Message;
use crate::discord::transport::CommandIds;
use crate::engine::{Access, Question, Spec};
use crate::options::{Kind, Layer};
use crate::store::GuildData;

/// Past either, looking for a name that is not there can take a millisecond.
const MANY_BOSSES: usize = 200;
const MANY_MEMBERS: usize = 100;

pub struct Job<'j> {
    bot: &'j Bot,
    question: Question,
    view: View,
    files: Vec<SentFile<'j>>,
    /// `None` for work that takes less than a millisecond.
    ticket: Option<Ticket>,
    /// An import is a save too, and keeps its order among its server's others.
    save_ticket: Option<Ticket>,
}

impl<'j> Job<'j> {
    pub fn admit(
        bot: &'j Bot,
        mut question: Question,
        view: View,
        attachments: Option<&'j Attachments>,
    ) -> Result<Self, Problem> {
        question.wants_chart = view.chart;
        let files = sent_files(&question, attachments)?;
        let mut save_ticket = None;
        if !files.is_empty() && saves(question.spec) {
            save_ticket = Some(admit(&bot.queues.saves, &question.caller)?);
        }
        let queue = if files.is_empty() {
            guarded(|| Ok(queue_for(&bot.queues, &question)))?
        } else {
            Some(&bot.queues.uploads)
        };
        let ticket = match queue {
            Some(queue) => Some(admit(queue, &question.caller)?),
            None => None,
        };
        Ok(Self {
            bot,
            question,
            view,
            files,
            ticket,
            save_ticket,
        })
    }

    pub fn has_upload(&self) -> bool {
        !self.files.is_empty()
    }

    pub fn is_quick(&self) -> bool {
        self.ticket.is_none()
    }

    pub fn run_here(&self) -> Result<Message, Problem> {
        guarded(|| compose(&self.question, self.view, &self.bot.command_ids))
    }

    pub async fn run_queued(mut self) -> Result<Message, Problem> {
        // Otherwise a long queue would keep alive a copy of the file for each save made meanwhile.
        let guild_data = Arc::downgrade(&std::mem::take(&mut self.question.guild_data));
        if let Some(ticket) = &mut self.ticket {
            ticket.reach_front().await;
        }
        let bytes = self.files.iter().map(SentFile::most_bytes).sum();
        let _room = self.bot.queues.room_for_upload(bytes).await;
        for file in &self.files {
            let upload = file.download(self.bot).await?;
            self.question.uploads.push((file.opt.name, upload));
        }
        if let Some(ticket) = &mut self.save_ticket {
            ticket.reach_front().await;
        }
        self.question.guild_data = match guild_data.upgrade() {
            Some(unchanged) => unchanged,
            None => self.read_again().await?,
        };
        if let Some(ticket) = &mut self.ticket {
            ticket.take_worker().await;
        }
        let (question, view) = (self.question, self.view);
        let ids = self.bot.command_ids.clone();
        let work = move || compose(&question, view, &ids);
        if self.ticket.as_ref().is_some_and(Ticket::is_backlog) {
            on_idle_thread(work).await
        } else {
            off_thread(work).await
        }
    }

    async fn read_again(&self) -> Result<Arc<GuildData>, Problem> {
        let scope = self.question.caller.scope;
        let read = match self.bot.store.read_if_quick(scope) {
            Some(read) => read,
            None => self.bot.files.load(scope).await,
        };
        match self.question.spec.access {
            Access::Nothing => Ok(read.unwrap_or_default()),
            _ => read,
        }
    }
}

fn compose(question: &Question, view: View, ids: &CommandIds) -> Result<Message, Problem> {
    reply::compose(question, view, &|name| ids.mention(name))
}

fn saves(spec: &Spec) -> bool {
    matches!(spec.access, Access::SavesOwn | Access::Manages)
}

fn queue_for<'q>(queues: &'q Queues, question: &Question) -> Option<&'q Queue> {
    let spec = question.spec;
    let typed = question.args().iter();
    let typed = typed.filter(|(_, _, layer)| *layer == Layer::Typed);
    let names = typed.map(|(opt, ..)| opt.name);
    if saves(spec) {
        Some(&queues.saves)
    } else if question.wants_chart || (spec.has_file && spec.file_option().is_none()) {
        Some(&queues.charts)
    } else if (spec.is_costly)(question) {
        Some(&queues.calculations)
    } else if spec.access == Access::Lists || searches_large_file(spec, names, &question.guild_data)
    {
        Some(&queues.lookups)
    } else {
        None
    }
}

/// Whether any of the options that were typed is looked for among many saved things.
pub fn searches_large_file<'n>(
    spec: &Spec,
    mut typed: impl Iterator<Item = &'n str>,
    guild_data: &GuildData,
) -> bool {
    // What is not one of the command's options is `more`, which may hold any.
    let may_name_saved = |name| {
        spec.option(name)
            .is_none_or(|opt| matches!(opt.kind, Kind::Saved(_) | Kind::Name(_)))
    };
    let is_large = guild_data.bosses.len() > MANY_BOSSES || guild_data.members.len() > MANY_MEMBERS;
    is_large && typed.any(may_name_saved)
}

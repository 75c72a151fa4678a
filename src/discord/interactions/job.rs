//! Where a question is answered: on the spot, or on another thread once its turn has come.

use std::sync::Arc;

use super::bot::{Bot, SHARED_UPLOAD_BYTES};
use super::queue::{Ticket, Work};
use super::sent_file::SentFile;
use crate::answer::Problem;
use crate::discord::reply::click::View;
use crate::discord::reply::message::Message;
use crate::discord::reply::{self, party};
use crate::question::options::{Kind, Layer};
use crate::question::{Access, Question, Spec};
use crate::store::GuildData;

/// With more bosses or members than these, looking for a name that is not there can take a
/// millisecond.
const MANY_BOSSES: usize = 200;
const MANY_MEMBERS: usize = 100;

pub struct Job {
    pub question: Question,
    pub view: View,
    pub files: Vec<SentFile>,
    /// What the tap does to the party, for a question that comes back from a message.
    pub party: Option<party::PartyChange>,
}

impl Job {
    /// Takes a place in the queue, or gives `None` for work so short that it is done on the spot.
    pub fn ticket(&self, bot: &Bot) -> Result<Option<Ticket>, Problem> {
        let question = &self.question;
        let spec = question.spec;
        let typed = question.args().iter();
        let typed = typed.filter(|(_, _, layer)| *layer == Layer::Typed);
        let names = typed.map(|(opt, ..)| opt.name);
        let (work, has_file) = if !self.files.is_empty() {
            (Work::Upload, true)
        } else if question.wants_chart || (spec.has_file && spec.file_option().is_none()) {
            (Work::Calculation, true)
        } else if spec.access.saves() {
            (Work::Save, false)
        } else if (spec.is_costly)(question) {
            (Work::Calculation, false)
        } else if spec.access == Access::Lists
            || searches_large_file(spec, names, &question.guild_data)
        {
            (Work::Lookup, false)
        } else {
            return Ok(None);
        };
        bot.admit(work, &question.caller, has_file).map(Some)
    }

    pub fn compose(mut self, bot: &Bot) -> Result<Message, Problem> {
        if let Some(tapped) = self.party {
            party::settle(&mut self.question, tapped)?;
        }
        self.question.privacy_policy = bot.privacy_policy.clone();
        let mention = |name: &str| bot.command_ids.mention(name);
        reply::compose(&self.question, self.view, &mention)
    }

    /// Waits for the job's turn, then runs it on a worker. It lets go of the saved data while it
    /// waits, so that a long queue holds little memory.
    pub async fn run(mut self, bot: Arc<Bot>, mut ticket: Ticket) -> Result<Message, Problem> {
        self.question.guild_data = Arc::default();
        ticket.reach_front().await;
        // A command with two large files waits until it is the only upload.
        let bytes: u32 = self.files.iter().map(SentFile::most_bytes).sum();
        ticket.take(bot.upload_bytes.clone(), bytes.min(SHARED_UPLOAD_BYTES)).await;
        for file in &self.files {
            let upload = file.download(&bot.rest).await?;
            self.question.uploads.push((file.opt.name, upload));
        }
        let work = move || {
            self.question.reload()?;
            self.compose(&bot)
        };
        ticket.run(work).await
    }
}

/// Whether any of the options that were typed is looked for among many saved things.
pub fn searches_large_file<'n>(
    spec: &Spec,
    mut typed: impl Iterator<Item = &'n str>,
    guild_data: &GuildData,
) -> bool {
    // A name that is not one of the command's options is `more`, which may hold any of them.
    let may_name_saved = |name| {
        spec.option(name).is_none_or(|opt| matches!(opt.kind, Kind::Saved(_) | Kind::Name(_)))
    };
    let is_large =
        guild_data.server.bosses.len() > MANY_BOSSES || guild_data.members.len() > MANY_MEMBERS;
    is_large && typed.any(may_name_saved)
}

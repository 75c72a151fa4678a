//! Handles a click on a button or a menu, and a submitted form.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, ButtonKind, ComponentInteraction, ComponentInteractionDataKind, Message,
    MessageFlags, MessageInteractionMetadata, ModalInteraction, SelectMenuOption,
};

use super::answering::{PendingSave, Trigger};
use super::bot::Bot;
use super::exchange::{Exchange, Placement};
use crate::answer::Problem;
use crate::answer::action::Audience;
use crate::discord::reply::click::{Click, Intent, View, called_by};
use crate::discord::reply::fingerprint::SaveTarget;
use crate::discord::reply::form::{self, SubmittedForm};
use crate::discord::reply::message;
use crate::discord::reply::party::{self, PartyChange};
use crate::i18n::say;
use crate::question::options::Args;
use crate::question::{Access, Caller, Request, default_loadout};
use crate::store::{Extent, Scope};

/// The command that helps a member make their first loadout, then tells them to tap Join again.
const JOINING: &str = "loadout edit joining:true";

/// A click that is being answered.
struct Tap<'t> {
    exchange: Exchange<'t>,
    clicker: Caller,
    message: &'t Message,
}

pub async fn on_click(bot: &Arc<Bot>, interaction: &ComponentInteraction) {
    let (exchange, clicker) = Exchange::of_click(bot, interaction);
    let mut tap = Tap { exchange, clicker, message: &interaction.message };
    let chosen = match &interaction.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => Some(&values[..]),
        _ => None,
    };
    if let Err(problem) = tap.answer(&interaction.data.custom_id, chosen).await {
        tap.exchange.refuse_for(&tap.clicker, problem).await;
    }
}

pub async fn on_form(bot: &Arc<Bot>, interaction: &ModalInteraction) {
    let (mut exchange, mut submitter) = Exchange::of_form(bot, interaction);
    let mut fields = Vec::new();
    for component in interaction.data.components.iter().flat_map(|row| &row.components) {
        if let ActionRowComponent::InputText(input) = component {
            fields.push((input.custom_id.clone(), input.value.clone().unwrap_or_default()));
        }
    }
    let submitted = SubmittedForm::read(&interaction.data.custom_id, fields);
    if submitted.as_ref().is_some_and(|submitted| !submitted.in_guild) {
        submitter.scope = Scope::User(submitter.user);
    }
    let read = submitted.and_then(|submitted| Some((submitted.request(&submitter)?, submitted)));
    let Some((request, submitted)) = read else {
        return exchange.refuse_for(&submitter, stale()).await;
    };
    exchange.placement = match &interaction.message {
        Some(message) if submitted.replaces || is_private(message) => Placement::Update,
        _ => Placement::PrivateCopy,
    };
    let trigger = Trigger::Form(&submitted, &submitter);
    exchange.answer(request, View::default(), trigger).await;
}

impl Tap<'_> {
    async fn answer(&mut self, id: &str, chosen: Option<&[String]>) -> Result<(), Problem> {
        let mut click = Click::read(id, Some(self.footer())).ok_or_else(stale)?;
        if !carries(self.message, id, chosen) && !self.is_vouched_for(&click) {
            return Err(stale());
        }
        match chosen {
            Some([]) => click.text += "none",
            Some(values) => click.text += &values.join(" "),
            None => {}
        }
        match click.intent {
            Intent::Change => self.change(&click).await,
            Intent::Run(Audience::Asker) if click.asker != self.clicker.user => {
                Err(Problem::refused(say!("bad-askers-button")))
            }
            Intent::Run(_) => self.run(&click).await,
            Intent::Join | Intent::Leave => self.gather(&click).await,
            Intent::Retry => self.reopen_form().await,
        }
    }

    /// Whether to follow a click whose id the message does not carry. An edit may just have
    /// replaced the button, but a client can also send any id. So Discord must name the same asker,
    /// and the click must open no personal file but the clicker's.
    fn is_vouched_for(&self, click: &Click) -> bool {
        let asker = match self.message.interaction_metadata.as_deref() {
            Some(MessageInteractionMetadata::Command(sent)) => sent.user.id,
            Some(MessageInteractionMetadata::Component(sent)) => sent.user.id,
            Some(MessageInteractionMetadata::ModalSubmit(sent)) => sent.user.id,
            _ => return false,
        };
        asker == click.asker && (click.in_guild || asker == self.clicker.user)
    }

    fn footer(&self) -> &str {
        let mut footers = self.message.embeds.iter().flat_map(|embed| &embed.footer);
        footers.next().map_or("", |footer| &footer.text)
    }

    /// Only the asker may replace a public message. A private one is always the clicker's own.
    fn replaces_message(&self, click: &Click) -> bool {
        click.replaces && (is_private(self.message) || click.asker == self.clicker.user)
    }

    /// Waits for earlier clicks on this message, and gives the footer that they left, which the
    /// clicked message may not show yet.
    async fn latest_footer(&mut self) -> Result<String, Problem> {
        let carried = self.footer().to_owned();
        let latest = self.exchange.take_turn(self.message.id, &carried).await?;
        latest.ok_or_else(stale)
    }

    async fn reply(
        &mut self,
        request: Request,
        view: View,
        placement: Placement,
        trigger: Trigger<'_>,
    ) {
        let private = placement == Placement::PrivateCopy || is_private(self.message);
        self.exchange.placement = placement;
        let view = View { private, ..view };
        self.exchange.answer(request, view, trigger).await;
    }

    fn placement(&self, click: &Click) -> Placement {
        if self.replaces_message(click) { Placement::Update } else { Placement::PrivateCopy }
    }

    async fn change(&mut self, click: &Click) -> Result<(), Problem> {
        let footer = if self.replaces_message(click) && has_party(self.message) {
            self.latest_footer().await?
        } else {
            self.footer().to_owned()
        };
        let request = click.request(&footer, &self.clicker).ok_or_else(stale)?;
        self.reply(request, click.view, self.placement(click), Trigger::Footer).await;
        Ok(())
    }

    async fn run(&mut self, click: &Click) -> Result<(), Problem> {
        let request = called_by(&self.clicker, &click.text).ok_or_else(stale)?;
        let save = self.pending_save(click, &request);
        let trigger = save.as_ref().map_or(Trigger::Button, Trigger::SavingButton);
        let example = request.spec.access == Access::Reads && is_help(self.message);
        self.reply(request, View { example, ..click.view }, self.placement(click), trigger).await;
        Ok(())
    }

    /// If the save turns out to be out of date, the message's question is asked again. A message
    /// that has none, such as a character sheet, gives way to what is saved now.
    fn pending_save(&self, click: &Click, request: &Request) -> Option<PendingSave> {
        let target = SaveTarget::of(request.spec, &request.typed)?;
        let instead = click.unchanged(self.footer(), &self.clicker);
        let instead = instead.or_else(|| called_by(&self.clicker, &target.shown_by()));
        let instead = instead.expect("the commands that show what is saved exist");
        Some(PendingSave { target, expected: click.fingerprint, instead })
    }

    /// Handles Join and Leave. They edit the message for everyone, so it keeps the language that it
    /// was asked in.
    async fn gather(&mut self, click: &Click) -> Result<(), Problem> {
        if click.intent == Intent::Join && !self.has_default_loadout(click).await? {
            let request = called_by(&self.clicker, JOINING).ok_or_else(stale)?;
            self.reply(request, View::default(), Placement::PrivateCopy, Trigger::Button).await;
            return Ok(());
        }
        let footer = self.latest_footer().await?;
        let mut request = click.unchanged(&footer, &self.clicker).ok_or_else(stale)?;
        let mut tapped = PartyChange::Leave;
        if click.intent == Intent::Join {
            tapped = PartyChange::Join;
            party::start(&mut request, &click.text);
        }
        request.caller.language = click.typed_in;
        // A manager who joins a member's fight must not add advice for staff to it.
        request.caller.can_manage &= click.asker == self.clicker.user;
        let clicker = self.clicker.clone();
        let trigger = Trigger::Party(tapped, &clicker);
        self.reply(request, click.view, Placement::Update, trigger).await;
        Ok(())
    }

    async fn has_default_loadout(&mut self, click: &Click) -> Result<bool, Problem> {
        let request = click.unchanged(self.footer(), &self.clicker);
        let game = request.and_then(|request| (request.spec.game)(&Args::default()));
        let game = game.ok_or_else(stale)?;
        let guild_data = self.exchange.guild_data(&self.clicker, Extent::WithoutServer).await?;
        Ok(default_loadout(&guild_data, self.clicker.user, game.key()).is_some())
    }

    /// Opens a form again with what was typed. Its command saves nothing until it is given the
    /// fields, so it can run on the scheduler thread.
    async fn reopen_form(&mut self) -> Result<(), Problem> {
        let request = called_by(&self.clicker, form::call_in(self.footer())).ok_or_else(stale)?;
        let guild_data = self.exchange.guild_data(&self.clicker, request.extent()).await;
        let question = request.read(&self.exchange.bot.store, guild_data);
        let question = question.map_err(|(problem, _)| problem)?;
        let message = message::Message::reopened(&question, self.footer())?;
        self.exchange.placement = Placement::PrivateCopy;
        let (command, language) = (question.spec.name, question.language);
        self.exchange.finish(command, message, language, None).await;
        Ok(())
    }
}

fn stale() -> Problem {
    Problem::refused(say!("bad-stale-button"))
}

fn is_private(message: &Message) -> bool {
    let flags = message.flags.unwrap_or_default();
    flags.contains(MessageFlags::EPHEMERAL)
}

/// The id of each button and menu of the message, with the entries of a menu.
fn controls(message: &Message) -> impl Iterator<Item = (&str, &[SelectMenuOption])> {
    let components = message.components.iter().flat_map(|row| &row.components);
    components.filter_map(|component| match component {
        ActionRowComponent::Button(button) => match &button.data {
            ButtonKind::NonLink { custom_id, .. } => Some((custom_id.as_str(), &[][..])),
            _ => None,
        },
        ActionRowComponent::SelectMenu(menu) => {
            Some((menu.custom_id.as_deref()?, &menu.options[..]))
        }
        _ => None,
    })
}

fn carries(message: &Message, id: &str, chosen: Option<&[String]>) -> bool {
    controls(message).any(|(own, options)| {
        let is_offered = |value: &String| options.iter().any(|option| option.value == *value);
        own == id
            && chosen.is_none_or(|values| !options.is_empty() && values.iter().all(is_offered))
    })
}

/// Whether the message has a Join button, so that several members may be editing it at once.
fn has_party(message: &Message) -> bool {
    let mut clicks = controls(message).filter_map(|(id, _)| Click::read(id, None));
    clicks.any(|click| click.intent == Intent::Join)
}

/// Whether it is a page of `/help`, whose questions are all examples. Each page leads to another.
fn is_help(message: &Message) -> bool {
    let mut clicks = controls(message).filter_map(|(id, _)| Click::read(id, None));
    clicks.any(|click| click.text.split(' ').next() == Some("help"))
}

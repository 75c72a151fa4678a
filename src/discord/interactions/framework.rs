//! poise's part: it routes a command to its spec, checks who may run it, and completes its options.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use poise::{
    ApplicationContext, BoxFuture, CommandInteractionType, FrameworkContext, dispatch_autocomplete,
    dispatch_interaction,
};
use serenity::all::{
    CommandInteraction, CreateAutocompleteResponse, ResolvedOption, ResolvedValue,
};
use tokio::sync::Mutex;

use super::answering::Trigger;
use super::bot::Bot;
use super::exchange::Exchange;
use super::{caller, suggesting};
use crate::answer::Problem;
use crate::commands;
use crate::discord::reply::click::View;
use crate::i18n::{Arg, say};
use crate::question::options::AnyOpt;
use crate::question::{Access, Request, Spec, Typed};

type Data = Arc<Bot>;
type Command = poise::Command<Data, Infallible>;
type Context<'c> = ApplicationContext<'c, Data, Infallible>;
type Error<'e> = poise::FrameworkError<'e, Data, Infallible>;
pub type Options = poise::FrameworkOptions<Data, Infallible>;

pub fn options() -> Options {
    Options {
        commands: commands::top_level().map(|(name, specs)| command(name, specs)).collect(),
        // Otherwise poise remembers every user for ever.
        manual_cooldowns: true,
        initialize_owners: false,
        ..Default::default()
    }
}

/// Routes a command, or a keystroke in one. poise's `dispatch_event` would do the same, but its
/// future is so large that copying it shows in the cost of an answer.
pub async fn dispatch(
    framework: FrameworkContext<'_, Data, Infallible>,
    interaction: &CommandInteraction,
    kind: CommandInteractionType,
) {
    let (has_replied, data) = (&AtomicBool::new(false), &Mutex::new(Box::new(()) as _));
    let (options, tree) = (&interaction.data.options(), &mut Vec::new());
    let routed = match kind {
        CommandInteractionType::Command => {
            let command =
                dispatch_interaction(framework, interaction, has_replied, data, options, tree);
            Box::pin(command).await
        }
        CommandInteractionType::Autocomplete => {
            let keystroke =
                dispatch_autocomplete(framework, interaction, has_replied, data, options, tree);
            Box::pin(keystroke).await
        }
    };
    if let Err(error) = routed {
        Box::pin(on_error(error)).await;
    }
}

fn command(name: &'static str, specs: &[&'static Spec]) -> Command {
    match specs {
        [only] => leaf(only),
        _ => Command {
            name: name.into(),
            slash_action: Some(on_command),
            subcommands: specs.iter().copied().map(leaf).collect(),
            ..Default::default()
        },
    }
}

fn leaf(spec: &'static Spec) -> Command {
    let (top, sub) = spec.path();
    let mut command = Command {
        name: sub.unwrap_or(top).into(),
        custom_data: Box::new(spec),
        slash_action: Some(on_command),
        parameters: spec.registered().map(parameter).collect(),
        ..Default::default()
    };
    if spec.access == Access::Manages {
        command.checks.push(may_manage);
    }
    command
}

/// A poise parameter that only routes keystrokes. Options are registered from their own
/// declarations, since poise's parameters cannot hold a range or choices that come from a table.
fn parameter(opt: &'static AnyOpt) -> poise::CommandParameter<Data, Infallible> {
    poise::CommandParameter {
        name: opt.name.into(),
        autocomplete_callback: Some(on_keystroke),
        name_localizations: Default::default(),
        description: None,
        description_localizations: Default::default(),
        required: false,
        channel_types: None,
        choices: Default::default(),
        type_setter: None,
        __non_exhaustive: (),
    }
}

/// The command that was called, or `None` for a group that came without a subcommand.
fn spec_of(context: Context) -> Option<&'static Spec> {
    context.command().custom_data.downcast_ref().copied()
}

/// Checks Manage Server. poise's `required_permissions` will not do, since everyone manages their
/// own file in any server. Keystrokes pass, since suggestions only draw on what the caller may see.
fn may_manage(
    context: poise::Context<'_, Data, Infallible>,
) -> BoxFuture<'_, Result<bool, Infallible>> {
    let passes = matches!(context, poise::Context::Application(context)
        if context.interaction_type == CommandInteractionType::Autocomplete
            || caller::of_command(context.interaction).can_manage);
    Box::pin(std::future::ready(Ok(passes)))
}

fn on_command(context: Context<'_>) -> BoxFuture<'_, Result<(), Error<'_>>> {
    Box::pin(async move {
        let (bot, interaction) = (context.data(), context.interaction);
        let Some(spec) = spec_of(context) else {
            Box::pin(refuse(bot, interaction, unknown(interaction))).await;
            return Ok(());
        };
        let (mut exchange, caller) = Exchange::of_command(bot, interaction);
        let trigger = Trigger::Command(&interaction.data.resolved.attachments);
        let request = Request { spec, typed: typed(context.args), caller, typed_in: None };
        exchange.answer(request, View::default(), trigger).await;
        Ok(())
    })
}

fn on_keystroke<'k>(context: Context<'k>, _: &'k str) -> BoxFuture<'k, CreateAutocompleteResponse> {
    Box::pin(async move {
        let (exchange, caller) = Exchange::of_command(context.data(), context.interaction);
        let mut choices = Vec::new();
        if let Some(spec) = spec_of(context)
            && let Some(focused) = context.interaction.data.autocomplete()
            && let Some(opt) = spec.registered().find(|opt| opt.name == focused.name)
        {
            choices = suggesting::choices(&exchange, spec, opt, typed(context.args), caller).await;
        }
        CreateAutocompleteResponse::new().set_choices(choices)
    })
}

async fn on_error(error: Error<'_>) {
    let (bot, interaction) = match (&error, error.ctx()) {
        (Error::UnknownInteraction { framework, interaction, .. }, _) => {
            (framework.user_data, *interaction)
        }
        (_, Some(poise::Context::Application(context))) => (context.data(), context.interaction),
        _ => return,
    };
    let problem = match error {
        Error::UnknownInteraction { .. } => unknown(interaction),
        Error::CommandCheckFailed { .. } => Problem::refused(say!("bad-permission")),
        _ => Problem::fault(say!("fault")),
    };
    refuse(bot, interaction, problem).await;
}

async fn refuse(bot: &Arc<Bot>, interaction: &CommandInteraction, problem: Problem) {
    let (mut exchange, caller) = Exchange::of_command(bot, interaction);
    if interaction.data.autocomplete().is_some() {
        exchange.suggest_nothing().await;
    } else {
        exchange.refuse_for(&caller, problem).await;
    }
}

/// Discord may still list a command that an earlier release registered.
fn unknown(interaction: &CommandInteraction) -> Problem {
    let mut name = interaction.data.name.clone();
    for option in interaction.data.options() {
        if matches!(option.value, ResolvedValue::SubCommand(_)) {
            name = format!("{name} {}", option.name);
        }
    }
    Problem::refused(say!("bad-unknown-command", name = Arg::typed(&name)))
}

/// Turns every option into text, whatever type Discord gave it, so that one parser checks every
/// value.
fn typed(options: &[ResolvedOption]) -> Typed {
    let text = |value: &ResolvedValue| match value {
        ResolvedValue::String(text) | ResolvedValue::Autocomplete { value: text, .. } => {
            (*text).to_owned()
        }
        ResolvedValue::Integer(number) => number.to_string(),
        ResolvedValue::Number(number) => number.to_string(),
        ResolvedValue::Boolean(flag) => flag.to_string(),
        ResolvedValue::Attachment(file) => file.id.to_string(),
        _ => String::new(),
    };
    options.iter().map(|option| (option.name.to_owned(), text(&option.value))).collect()
}

//! poise's part: routing each interaction, and turning it into a request.

use std::sync::Arc;
use std::time::Instant;

use poise::{
    ApplicationContext, BoxFuture, Command, CommandInteractionType, FrameworkContext,
    FrameworkError,
};
use serenity::all::{
    CommandDataOption, CommandDataOptionValue, CommandInteraction, FullEvent, Interaction,
};

use super::caller::caller;
use super::components::on_click;
use super::respond::{Exchange, Placement};
use crate::answer::Problem;
use crate::commands;
use crate::discord::Bot;
use crate::discord::reply::autocomplete;
use crate::discord::reply::click::View;
use crate::engine::{Caller, Request, Spec, Typed};
use crate::i18n::{Arg, say};

type Data = Arc<Bot>;
type Never = std::convert::Infallible;

pub fn new(bot: Data) -> poise::Framework<Data, Never> {
    let options = poise::FrameworkOptions {
        commands: commands::top_level()
            .map(|(name, specs)| command(name, specs))
            .collect(),
        on_error: |error| Box::pin(on_error(error)),
        event_handler: |framework, event| Box::pin(on_event(framework, event)),
        // Otherwise poise remembers every user for ever.
        manual_cooldowns: true,
        initialize_owners: false,
        ..Default::default()
    };
    poise::Framework::new(options, move |_, _, _| Box::pin(async move { Ok(bot) }))
}

fn command(name: &'static str, specs: &[&'static Spec]) -> Command<Data, Never> {
    let leaf = |spec: &&'static Spec| Command {
        name: spec.path().1.unwrap_or(name).into(),
        slash_action: Some(on_command),
        ..Default::default()
    };
    match specs {
        [only] => leaf(only),
        _ => Command {
            name: name.into(),
            slash_action: Some(on_command),
            subcommands: specs.iter().map(leaf).collect(),
            ..Default::default()
        },
    }
}

fn on_command(
    context: ApplicationContext<'_, Data, Never>,
) -> BoxFuture<'_, Result<(), FrameworkError<'_, Data, Never>>> {
    Box::pin(async move {
        context
            .data()
            .running
            .track_future(answer(context.data(), context.interaction))
            .await;
        Ok(())
    })
}

pub(super) async fn answer(bot: &Bot, interaction: &CommandInteraction) {
    let (name, options) = leaf_options(interaction);
    let (exchange, caller) = (exchange(bot, interaction), command_caller(interaction));
    let Some(spec) = commands::named(&name) else {
        return exchange
            .refuse_for(
                &caller,
                Problem::refused(say!("bad-unknown-command", name = Arg::typed(&name))),
            )
            .await;
    };
    let attachment = options.iter().find_map(|option| {
        interaction
            .data
            .resolved
            .attachments
            .get(&option.value.as_attachment_id()?)
    });
    exchange
        .answer(
            Request {
                spec,
                typed: typed(options),
                caller,
                typed_in: None,
            },
            View::default(),
            attachment,
        )
        .await;
}

async fn on_error(error: FrameworkError<'_, Data, Never>) {
    match error {
        FrameworkError::UnknownInteraction {
            framework,
            interaction,
            ..
        } if focused(leaf_options(interaction).1).is_none() => {
            answer(framework.user_data, interaction).await;
        }
        FrameworkError::CommandPanic {
            ctx: poise::Context::Application(context),
            ..
        } if context.interaction_type == CommandInteractionType::Command => {
            let (interaction, fault) = (context.interaction, Problem::fault(say!("fault")));
            exchange(context.data(), interaction)
                .refuse_for(&command_caller(interaction), fault)
                .await;
        }
        // The rest concern autocomplete, which `on_event` answers.
        _ => {}
    }
}

/// poise routes neither components nor, without its macro's parameters, autocomplete.
async fn on_event(
    framework: FrameworkContext<'_, Data, Never>,
    event: &FullEvent,
) -> Result<(), Never> {
    let bot = framework.user_data;
    match event {
        FullEvent::InteractionCreate {
            interaction: Interaction::Component(click),
        } => bot.running.track_future(on_click(bot, click)).await,
        FullEvent::InteractionCreate {
            interaction: Interaction::Autocomplete(interaction),
        } => {
            let (name, options) = leaf_options(interaction);
            let (spec, caller, typed) = (
                commands::named(&name),
                command_caller(interaction),
                typed(options),
            );
            let suggest = |guild_data: &_, language| {
                let (spec, focused) = (spec?, focused(options)?);
                Some(autocomplete::suggestions(
                    spec,
                    spec.option(focused)?,
                    &typed,
                    &caller,
                    guild_data,
                    language,
                ))
            };
            bot.running
                .track_future(exchange(bot, interaction).suggest(&caller, suggest))
                .await;
        }
        _ => {}
    }
    Ok(())
}

fn exchange<'e>(bot: &'e Bot, interaction: &'e CommandInteraction) -> Exchange<'e> {
    Exchange {
        bot,
        id: interaction.id,
        application: interaction.application_id,
        token: &interaction.token,
        guild: interaction.guild_id,
        received: Instant::now(),
        placement: Placement::New,
    }
}

fn command_caller(interaction: &CommandInteraction) -> Caller {
    let CommandInteraction {
        guild_id,
        authorizing_integration_owners,
        user,
        member,
        locale,
        ..
    } = interaction;
    caller(
        *guild_id,
        authorizing_integration_owners,
        user,
        member.as_deref(),
        locale,
    )
}

/// The command's full name, and the options under it.
fn leaf_options(interaction: &CommandInteraction) -> (String, &[CommandDataOption]) {
    let (name, options) = (&interaction.data.name, &interaction.data.options);
    match options.first().map(|first| (&first.name, &first.value)) {
        Some((leaf, CommandDataOptionValue::SubCommand(options))) => {
            (format!("{name} {leaf}"), options)
        }
        _ => (name.clone(), options),
    }
}

fn focused(options: &[CommandDataOption]) -> Option<&str> {
    options
        .iter()
        .find(|option| matches!(option.value, CommandDataOptionValue::Autocomplete { .. }))
        .map(|option| option.name.as_str())
}

/// As text, whatever type Discord gave it, so that one parser checks every value.
fn typed(options: &[CommandDataOption]) -> Typed {
    let text = |value: &CommandDataOptionValue| match value {
        CommandDataOptionValue::String(text)
        | CommandDataOptionValue::Autocomplete { value: text, .. } => text.clone(),
        CommandDataOptionValue::Integer(number) => number.to_string(),
        CommandDataOptionValue::Number(number) => number.to_string(),
        CommandDataOptionValue::Boolean(flag) => flag.to_string(),
        CommandDataOptionValue::Attachment(id) => id.to_string(),
        _ => String::new(),
    };
    options
        .iter()
        .map(|option| (option.name.clone(), text(&option.value)))
        .collect()
}

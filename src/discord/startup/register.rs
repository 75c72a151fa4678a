//! Start-up's calls: registering the commands from their specs, and finding the gateway.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use reqwest::header::AUTHORIZATION;
use reqwest::{Method, StatusCode};
use serde::de::DeserializeOwned;
use serenity::all::{
    BotGateway, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};

use super::config::Config;
use crate::commands;
use crate::discord::Stop;
use crate::discord::transport::rest::{Failure, Patience, Rest};
use crate::engine::Spec;
use crate::i18n::{Arg, Formatter, Language, Style};
use crate::options::{AnyOpt, Kind, Notation};

pub const MAX_CHOICES: usize = 25;

pub async fn commands(rest: &Rest, config: &Config) -> Result<(), Stop> {
    let application: serde_json::Value = call(
        rest,
        config,
        "sign in",
        Method::GET,
        "/applications/@me",
        None,
    )
    .await?;
    let scope = config
        .guild
        .map(|id| format!("/guilds/{id}"))
        .unwrap_or_default();
    let path = format!(
        "/applications/{}{scope}/commands",
        application["id"].as_str().unwrap_or_default()
    );
    let definitions = definitions(config.guild.is_none());
    call::<serde::de::IgnoredAny>(
        rest,
        config,
        "register the commands",
        Method::PUT,
        &path,
        Some(&definitions),
    )
    .await?;
    tracing::info!(
        commands = definitions.len(),
        guild = config.guild,
        "registered"
    );
    Ok(())
}

pub async fn gateway(rest: &Rest, config: &Config) -> Result<BotGateway, Stop> {
    call(
        rest,
        config,
        "find the gateway",
        Method::GET,
        "/gateway/bot",
        None,
    )
    .await
}

async fn call<T: DeserializeOwned>(
    rest: &Rest,
    config: &Config,
    action: &'static str,
    method: Method,
    path: &str,
    body: Option<&[CreateCommand]>,
) -> Result<T, Stop> {
    let request = || {
        let request = rest
            .request(method.clone(), path)
            .header(AUTHORIZATION, format!("Bot {}", config.token));
        body.into_iter()
            .fold(request, |request, body| request.json(body))
    };
    match rest
        .send(
            Patience {
                until: Instant::now() + Duration::from_secs(90),
                max_retries: 5,
            },
            request,
        )
        .await
    {
        Ok(response) => response
            .json()
            .await
            .map_err(Failure::from)
            .map_err(Stop::failed(action)),
        Err(Failure::Refused {
            status: StatusCode::UNAUTHORIZED,
            ..
        }) => Err(Stop::BadToken),
        Err(failure) => Err(Stop::failed(action)(failure)),
    }
}

/// The text for any locale, then its translation for each locale that has one.
fn translated(
    text: impl Fn(Formatter) -> Cow<'static, str>,
) -> (String, Vec<(&'static str, String)>) {
    let text = |language| {
        text(Formatter {
            language,
            style: Style::Literal,
        })
        .into_owned()
    };
    let mut translations = Vec::new();
    for language in Language::ALL {
        for locale in language.conventions().discord_locales {
            translations.push((*locale, text(language)));
        }
    }
    (text(Language::FALLBACK), translations)
}

fn described(
    kind: CommandOptionType,
    name: &str,
    text: impl Fn(Formatter) -> Cow<'static, str>,
) -> CreateCommandOption {
    let (description, translations) = translated(text);
    let mut option = CreateCommandOption::new(kind, name, description);
    for (locale, text) in translations {
        option = option.description_localized(locale, text);
    }
    option
}

/// Permissions are checked on receipt rather than declared here: a command's reading
/// subcommands are for everyone, and Discord can only guard it whole.
fn definitions(global: bool) -> Vec<CreateCommand> {
    let definition = |(name, specs): (&str, &[&Spec])| {
        let (description, translations) =
            translated(|formatter| formatter.text(&format!("about-{name}")));
        let mut command = CreateCommand::new(name)
            .description(description)
            .set_options(match specs {
                [only] => options(only),
                _ => specs.iter().map(|spec| subcommand(spec)).collect(),
            });
        for (locale, text) in translations {
            command = command.description_localized(locale, text);
        }
        if !global {
            return command;
        }
        command
            .integration_types(vec![InstallationContext::Guild, InstallationContext::User])
            .contexts(vec![
                InteractionContext::Guild,
                InteractionContext::BotDm,
                InteractionContext::PrivateChannel,
            ])
    };
    commands::top_level().map(definition).collect()
}

fn subcommand(spec: &Spec) -> CreateCommandOption {
    let name = spec.path().1.unwrap_or(spec.name);
    described(CommandOptionType::SubCommand, name, |formatter| {
        spec.description(formatter)
    })
    .set_sub_options(options(spec))
}

fn options(spec: &Spec) -> Vec<CreateCommandOption> {
    spec.registered().map(|opt| option(spec, opt)).collect()
}

fn option(spec: &Spec, opt: &AnyOpt) -> CreateCommandOption {
    let required = spec
        .required
        .iter()
        .any(|required| required.name == opt.name);
    let of_type = |kind| {
        described(kind, opt.name, |formatter| spec.describe(opt, formatter)).required(required)
    };
    match opt.kind {
        Kind::Number(range) if range.notation == Notation::Whole => {
            let option = of_type(CommandOptionType::Integer).max_int_value(range.max as u64);
            if range.min < 0.0 {
                option.min_number_value(range.min)
            } else {
                option.min_int_value(range.min as u64)
            }
        }
        Kind::Flag => of_type(CommandOptionType::Boolean),
        Kind::File => of_type(CommandOptionType::Attachment),
        Kind::Choice(choices) if (choices.keys)().len() <= MAX_CHOICES => (choices.keys)()
            .iter()
            .fold(of_type(CommandOptionType::String), |option, key| {
                let (label, translations) =
                    translated(|formatter| formatter.show(&Arg::Label(choices.set, key)));
                option.add_string_choice_localized(label, *key, translations)
            }),
        Kind::Choice(_)
        | Kind::NumberOrChoice(..)
        | Kind::List(Kind::Choice(_))
        | Kind::Name(_)
        | Kind::Saved(_) => of_type(CommandOptionType::String).set_autocomplete(true),
        // Discord's own number option has mangled decimal commas.
        Kind::Number(_) | Kind::List(_) | Kind::Text => of_type(CommandOptionType::String),
    }
}

//! The definitions that are registered with Discord, made from the commands' specs.

use std::borrow::Cow;

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
};

use crate::commands;
use crate::discord::reply::autocomplete::MAX_CHOICES;
use crate::i18n::{Arg, Formatter, Language, Style};
use crate::question::Spec;
use crate::question::options::{AnyOpt, Kind, Notation};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Everywhere,
    InOneGuild,
}

/// The text for any locale, then its translation for each locale that has one.
fn translated(
    text: impl Fn(Formatter) -> Cow<'static, str>,
) -> (String, Vec<(&'static str, String)>) {
    let text = |language| text(Formatter { language, style: Style::Literal }).into_owned();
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
pub fn definitions(visibility: Visibility) -> Vec<CreateCommand> {
    let definition = |(name, specs): (&str, &[&Spec])| {
        let (description, translations) =
            translated(|formatter| formatter.text(&format!("about-{name}")));
        let mut command =
            CreateCommand::new(name).description(description).set_options(match specs {
                [only] => options(only),
                _ => specs.iter().map(|spec| subcommand(spec)).collect(),
            });
        for (locale, text) in translations {
            command = command.description_localized(locale, text);
        }
        if visibility == Visibility::InOneGuild {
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
    described(CommandOptionType::SubCommand, name, |formatter| spec.description(formatter))
        .set_sub_options(options(spec))
}

fn options(spec: &Spec) -> Vec<CreateCommandOption> {
    spec.registered().map(|opt| option(spec, opt)).collect()
}

fn option(spec: &Spec, opt: &AnyOpt) -> CreateCommandOption {
    let required = spec.required.iter().any(|required| required.name == opt.name);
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
        Kind::Choice(choices) if (choices.keys)().len() <= MAX_CHOICES => {
            (choices.keys)().iter().fold(of_type(CommandOptionType::String), |option, key| {
                let (label, translations) =
                    translated(|formatter| formatter.show(&Arg::Label(choices.set, key)));
                option.add_string_choice_localized(label, *key, translations)
            })
        }
        Kind::Choice(_)
        | Kind::NumberOrChoice(..)
        | Kind::List(Kind::Choice(_))
        | Kind::Name(_)
        | Kind::Saved(_) => of_type(CommandOptionType::String).set_autocomplete(true),
        // Discord's own number option has mangled decimal commas.
        Kind::Number(_) | Kind::List(_) | Kind::Text => of_type(CommandOptionType::String),
    }
}

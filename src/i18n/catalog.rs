//! The Fluent messages of `data/locales/`.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Formatter, Language, Style};

type Bundle = FluentBundle<Arc<FluentResource>>;
type Transform = fn(&str) -> Cow<str>;

macro_rules! sources {
    ($language:literal) => {
        [
            include_str!(concat!("../../data/locales/", $language, "/answers.ftl")),
            include_str!(concat!("../../data/locales/", $language, "/commands.ftl")),
            include_str!(concat!("../../data/locales/", $language, "/labels.ftl")),
            include_str!(concat!("../../data/locales/", $language, "/problems.ftl")),
            include_str!(concat!("../../data/locales/", $language, "/steps.ftl")),
            include_str!(concat!("../../data/locales/", $language, "/warnings.ftl")),
            include_str!("../../data/locales/bonuses.ftl"),
        ]
    };
}

fn sources(language: Language) -> (&'static str, [&'static str; 7]) {
    match language {
        Language::English => ("en", sources!("en")),
        Language::French => ("fr", sources!("fr")),
    }
}

fn bundle(language: Language, markdown: bool) -> &'static Bundle {
    static BUNDLES: [OnceLock<[Bundle; 2]>; 2] = [const { OnceLock::new() }; 2];
    let both_styles = BUNDLES[language as usize].get_or_init(|| {
        let (tag, sources) = sources(language);
        let parse =
            |source: &str| FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors);
        let resources = sources.map(|source| Arc::new(parse(source).expect("the locales parse")));
        // A transform sees the messages' own text only, and never a user's.
        let transforms: [Option<Transform>; 2] = [Some(without_bold), None];
        transforms.map(|transform| {
            let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
            bundle.set_use_isolating(false);
            bundle.set_transform(transform);
            for resource in &resources {
                bundle
                    .add_resource(resource.clone())
                    .expect("message keys are unique");
            }
            bundle
        })
    });
    &both_styles[usize::from(markdown)]
}

fn without_bold(text: &str) -> Cow<'_, str> {
    if text.contains("**") {
        text.replace("**", "").into()
    } else {
        text.into()
    }
}

pub fn format(
    formatter: Formatter,
    key: &str,
    args: Option<&FluentArgs>,
) -> Option<Cow<'static, str>> {
    let bundle = bundle(formatter.language, formatter.style == Style::Markdown);
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text)
}

/// Every name of a choice: its label in each language, and those in the label's `.also`.
pub fn aliases(set: &str, key: &str) -> Vec<String> {
    let mut names = Vec::new();
    for language in Language::ALL {
        let bundle = bundle(language, false);
        let Some(message) = bundle.get_message(&format!("{set}-{key}")) else {
            continue;
        };
        for pattern in message
            .value()
            .into_iter()
            .chain(message.get_attribute("also").map(|also| also.value()))
        {
            names.extend(
                bundle
                    .format_pattern(pattern, None, &mut Vec::new())
                    .split(" | ")
                    .map(str::to_owned),
            );
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each key, with the variables that its text uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        for line in sources(language).1.iter().flat_map(|source| source.lines()) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
            } else if !line.starts_with(' ') {
                continue;
            }
            let variables = line
                .split("{ $")
                .skip(1)
                .map(|rest| rest.split(' ').next().unwrap());
            messages.entry(key).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn both_languages_have_the_same_messages_and_variables() {
        let (english, french) = (messages(Language::English), messages(Language::French));
        assert!(english.keys().eq(french.keys()));
        for (key, variables) in &english {
            assert_eq!(variables, &french[key], "{key}");
        }
    }

    #[test]
    fn every_message_named_in_the_source_exists() {
        let known = messages(Language::English);
        let files = ["src", "commands"]
            .into_iter()
            .flat_map(walkdir::WalkDir::new)
            .map(Result::unwrap);
        let mut checked = 0;
        for file in
            files.filter(|file| file.file_type().is_file() && file.file_name() != "catalog.rs")
        {
            let source: String = std::fs::read_to_string(file.path())
                .unwrap()
                .split_whitespace()
                .collect();
            let steps = ["step", "cap", "floor", "product", "sum"]
                .map(|call| (format!(".{call}(\""), "step-"));
            for (call, prefix) in steps.into_iter().chain([("say!(\"".to_owned(), "")]) {
                for rest in source.split(&call).skip(1) {
                    let key = format!("{prefix}{}", rest.split('"').next().unwrap());
                    assert!(
                        known.contains_key(key.as_str()),
                        "{key} in {}",
                        file.path().display()
                    );
                    checked += 1;
                }
            }
        }
        assert!(checked > 100);
    }
}

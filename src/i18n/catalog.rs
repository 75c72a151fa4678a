//! The Fluent messages of `data/locales/`.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::{Formatter, Language, Style};

type Bundle = FluentBundle<Arc<FluentResource>>;
type Transform = fn(&str) -> Cow<str>;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/locales");

/// A language's folder has a folder of messages for each part of the program.
fn sources(language: Language) -> impl Iterator<Item = &'static str> {
    let folder = LOCALES.get_dir(language.conventions().tag);
    let files = folder.into_iter().flat_map(Dir::dirs).flat_map(Dir::files);
    files.filter_map(|file| file.contents_utf8())
}

fn bundle(language: Language, style: Style) -> &'static Bundle {
    const COUNT: usize = Language::ALL.len();
    static BUNDLES: [OnceLock<[Bundle; 2]>; COUNT] = [const { OnceLock::new() }; COUNT];
    let [plain, markdown] = BUNDLES[language as usize].get_or_init(|| load(language));
    if style == Style::Markdown { markdown } else { plain }
}

fn load(language: Language) -> [Bundle; 2] {
    let parse = |source: &str| {
        let parsed = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors);
        Arc::new(parsed.expect("the locales parse"))
    };
    let resources: Vec<_> = sources(language).map(parse).collect();
    // The plain bundle strips bold. A transform sees only the messages' own text, never a user's.
    let transforms: [Option<Transform>; 2] = [Some(without_bold), None];
    transforms.map(|transform| {
        let tag = language.conventions().tag.parse().expect("a language tag");
        let mut bundle = Bundle::new_concurrent(vec![tag]);
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        for resource in &resources {
            bundle.add_resource(resource.clone()).expect("message keys are unique");
        }
        bundle
    })
}

fn without_bold(text: &str) -> Cow<'_, str> {
    if text.contains("**") { text.replace("**", "").into() } else { text.into() }
}

/// A key may have a dot, as `10.9` does, which a Fluent id spells `_`.
fn id(key: &str) -> Cow<'_, str> {
    if key.contains('.') { key.replace('.', "_").into() } else { key.into() }
}

pub fn format(
    formatter: Formatter,
    key: &str,
    args: Option<&FluentArgs>,
) -> Option<Cow<'static, str>> {
    [formatter.language, Language::FALLBACK].into_iter().find_map(|language| {
        let bundle = bundle(language, formatter.style);
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(&id(key))?.value()?, args, &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    })
}

/// Every name of a choice: its label in each language, and those in the label's `.also`.
pub fn aliases(set: &str, key: &str) -> Vec<String> {
    let languages = Language::ALL.into_iter();
    languages.flat_map(|it| aliases_in(it, set, key)).collect()
}

pub fn aliases_in(language: Language, set: &str, key: &str) -> Vec<String> {
    let bundle = bundle(language, Style::Plain);
    let Some(message) = bundle.get_message(&id(&format!("{set}-{key}"))) else {
        return Vec::new();
    };
    let also = message.get_attribute("also").map(|also| also.value());
    let mut names = Vec::new();
    for pattern in message.value().into_iter().chain(also) {
        let text = bundle.format_pattern(pattern, None, &mut Vec::new());
        names.extend(text.split(" | ").map(str::to_owned));
    }
    names
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// The plugin shows these names in English to everyone.
    const ENGLISH_ONLY: &str = include_str!("../../data/locales/en/elitemobs/bonuses.ftl");

    /// Each key, with the variables that its text uses.
    fn messages(
        sources: impl Iterator<Item = &'static str>,
    ) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        for line in sources.flat_map(str::lines) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
            } else if !line.starts_with([' ', '}']) {
                continue;
            }
            let variables = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap());
            messages.entry(key).or_default().extend(variables);
        }
        messages
    }

    /// The text of every source file but this one.
    fn rust_files() -> Vec<String> {
        let files = ["src", "commands"].into_iter().flat_map(walkdir::WalkDir::new);
        let files = files.map(Result::unwrap).filter(|file| file.file_type().is_file());
        let others = files.filter(|file| file.file_name() != "catalog.rs");
        others.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
    }

    /// A label's key is put together from its set and its own name, so any key of a set counts.
    #[test]
    fn every_message_is_said() {
        let code = rust_files().concat();
        let english: String = sources(Language::English).collect();
        let is_set = |set: &str| {
            let uses = ["Label(\"@\"", "in \"@\"", "str = \"@\"", "set: \"@\"", "\"@-{"];
            uses.iter().any(|it| code.contains(&it.replace('@', set)))
        };
        let strings: BTreeSet<&str> = code.split('"').collect();
        let mut known_sets = BTreeMap::new();
        let mut unsaid = Vec::from_iter(messages(sources(Language::English)).into_keys());
        unsaid.retain(|key| {
            let mut sets = key.match_indices('-').map(|(end, _)| &key[..end]);
            !strings.contains(key)
                && !sets.any(|set| *known_sets.entry(set).or_insert_with(|| is_set(set)))
                && !english.contains(&format!("{{ {key} }}"))
        });
        assert!(unsaid.is_empty(), "nothing says {unsaid:#?}");
    }

    #[test]
    fn french_has_every_english_message_with_the_same_variables() {
        let english = messages(sources(Language::English));
        let french = messages(sources(Language::French).chain([ENGLISH_ONLY]));
        for key in english.keys().chain(french.keys()) {
            assert_eq!(english.get(key), french.get(key), "{key}");
        }
    }

    #[test]
    fn a_message_that_a_language_lacks_is_said_in_english() {
        let key = "bonus-vorpal_strike";
        assert!(!bundle(Language::French, Style::Plain).has_message(key));
        assert_eq!(Formatter::plain(Language::French).text(key), "Vorpal Strike");
    }

    #[test]
    fn every_message_named_in_the_source_exists() {
        let known = messages(sources(Language::English));
        let mut checked = 0;
        for source in rust_files() {
            let calls =
                source.split("say!(").skip(1).filter(|rest| rest.trim_start().starts_with('"'));
            // A warning's key follows its code, and may be a variable.
            let warnings = source.split("warning!(").skip(1).filter(|rest| {
                let key = rest.split(',').nth(1).unwrap_or_default();
                key.trim_start().starts_with('"')
            });
            for rest in calls.chain(warnings) {
                let key = rest.split('"').nth(1).unwrap();
                assert!(known.contains_key(key), "{key}");
                checked += 1;
            }
        }
        assert!(checked > 100);
    }
}

//! The options that belong to no one game or command.

use std::sync::LazyLock;

use crate::calc::keyed::Keyed;
use crate::i18n::Language;
use crate::question::options::{AnyOpt, Opt, Saved, Text};

/// Holds any other option as `name:value`, since Discord shows 25 at the most.
pub const MORE: Opt<Text> = Opt::text("more");
pub const PRIVATE: Opt<bool> = Opt::flag("private", false);
pub const PRIVATE_REPLIES: Opt<bool> = Opt::flag("private_replies", false);
pub const LANGUAGE: Opt<LanguageChoice> = Opt::choice("language").or_key("auto");
pub const LOADOUT: Opt<Text> = Opt::saved("loadout", Saved::Loadout);

pub const FILE: Opt<Text> = Opt::file("file");
/// Names of saved options to remove.
pub const UNSET: Opt<Text> = Opt::text("unset");

/// The upper limit of health, damage and other amounts that have none in their game.
pub const HUGE: f64 = 1e12;

/// What to save a loadout as, and whether it becomes the member's default for its game.
pub const LOADOUT_NAME: Opt<Text> = Opt::new_name("name", Saved::Loadout);
pub const DEFAULT: Opt<bool> = Opt::flag("default", false);

/// Every command takes these.
pub const COMMON: &[&AnyOpt] = &[&PRIVATE, &LANGUAGE, &PRIVATE_REPLIES];

/// The value of the `language` option. `None` stands for the asker's own language.
#[derive(Clone, Copy, Debug)]
pub struct LanguageChoice(pub Option<Language>);

impl Keyed for LanguageChoice {
    const SET: &'static str = "language";

    fn keys() -> &'static [&'static str] {
        static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let tags = Language::ALL.map(|language| language.conventions().tag);
            ["auto"].into_iter().chain(tags).collect()
        });
        &KEYS
    }

    fn from_key(key: &str) -> Option<Self> {
        Self::keys().contains(&key).then(|| Self(Language::of_tag(key)))
    }

    fn key(self) -> &'static str {
        self.0.map_or("auto", |language| language.conventions().tag)
    }
}

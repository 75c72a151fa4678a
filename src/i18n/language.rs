//! The table of languages. Another one takes a row here and a folder in `data/locales/`.

/// What sets a language apart, other than its messages.
#[derive(Debug)]
pub struct Conventions {
    /// The name of the language's folder, its value of the `language` option, and the start of its
    /// locales.
    pub tag: &'static str,
    /// The Discord locales that get this language's descriptions of commands. Every other locale
    /// gets English.
    pub discord_locales: &'static [&'static str],
    /// The language's flag in a button's id. Posted messages hold it, so it can never change.
    pub button_letter: Option<char>,
    pub decimal_mark: char,
    pub group_mark: char,
    pub percent_sign: &'static str,
}

macro_rules! languages {
    ($($name:ident => $conventions:expr),+ $(,)?) => {
        /// A language that answers are written in.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Language {
            $($name),+
        }

        impl Language {
            pub(crate) const ALL: [Self; [$(Self::$name),+].len()] = [$(Self::$name),+];

            pub(crate) fn conventions(self) -> &'static Conventions {
                match self {
                    $(Self::$name => &$conventions),+
                }
            }
        }
    };
}

languages! {
    English => Conventions {
        tag: "en",
        discord_locales: &[],
        button_letter: None,
        decimal_mark: '.',
        group_mark: ',',
        percent_sign: "%",
    },
    French => Conventions {
        tag: "fr",
        discord_locales: &["fr"],
        button_letter: Some('f'),
        decimal_mark: ',',
        group_mark: '\u{a0}',
        percent_sign: "\u{a0}%",
    },
}

impl Language {
    /// The language for a locale that we do not have, and for a message that a language lacks.
    pub(crate) const FALLBACK: Self = Self::English;

    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.conventions().tag == tag)
    }

    /// From a locale such as `fr`, `en-GB` or `fr_CA.UTF-8`.
    pub(crate) fn of_locale(locale: &str) -> Self {
        let tag = locale.split(['-', '_', '.']).next().unwrap_or(locale);
        Self::of_tag(tag).unwrap_or(Self::FALLBACK)
    }

    pub(crate) fn has_decimal_comma(self) -> bool {
        self.conventions().decimal_mark == ','
    }
}

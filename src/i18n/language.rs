//! The table of languages. Another one takes a row here and a folder in `data/locales/`.

/// What sets a language apart, other than its messages.
#[derive(Debug)]
pub struct Conventions {
    /// Names its folder, is the `language` option's value, and starts each of its locales.
    pub tag: &'static str,
    /// Those that get its descriptions of commands. English is what every other locale gets.
    pub discord_locales: &'static [&'static str],
    /// Stands for it in a button's id, so it can never change.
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
    /// Speaks for a locale that has no row, and for a message that a language lacks.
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

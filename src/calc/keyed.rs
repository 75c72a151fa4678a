//! Things that users name by a stable key: small enums, and the rows of `data/`.

pub trait Keyed: Copy + 'static {
    /// Also the prefix of its labels in the locales.
    const SET: &'static str;

    fn keys() -> &'static [&'static str];
    fn from_key(key: &str) -> Option<Self>;
    fn key(self) -> &'static str;

    fn all() -> impl Iterator<Item = Self> {
        Self::keys().iter().filter_map(|key| Self::from_key(key))
    }
}

macro_rules! keyed_enum {
    ($(#[$meta:meta])* $name:ident in $set:literal { $($variant:ident = $key:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
        pub enum $name {
            $(#[serde(rename = $key)] $variant),+
        }

        impl $crate::calc::keyed::Keyed for $name {
            const SET: &'static str = $set;

            fn keys() -> &'static [&'static str] {
                &[$($key),+]
            }

            fn from_key(key: &str) -> Option<Self> {
                match key {
                    $($key => Some(Self::$variant),)+
                    _ => None,
                }
            }

            fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key),+
                }
            }
        }
    };
}

/// Makes `&'static $row` keyed by the `key` field of each row of a file in `data/`.
macro_rules! keyed_table {
    ($row:ident in $set:literal from $file:literal) => {
        const _: () = {
            use std::sync::LazyLock;

            static ROWS: LazyLock<Vec<$row>> = LazyLock::new(|| {
                let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $file));
                serde_yaml::from_str(text).expect(concat!($file, " is checked by the tests"))
            });
            static KEYS: LazyLock<Vec<&str>> =
                LazyLock::new(|| ROWS.iter().map(|row| row.key).collect());

            impl $crate::calc::keyed::Keyed for &'static $row {
                const SET: &'static str = $set;

                fn keys() -> &'static [&'static str] {
                    &KEYS
                }

                fn from_key(key: &str) -> Option<Self> {
                    ROWS.iter().find(|row| row.key == key)
                }

                fn key(self) -> &'static str {
                    self.key
                }
            }
        };
    };
}

pub(crate) use {keyed_enum, keyed_table};

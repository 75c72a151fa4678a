//! Keeps an old button from saving over newer data. A button that saves carries a fingerprint of
//! what it would change, and saves only while that is as it was when the button was drawn.

use std::fmt;

use crate::commands;
use crate::question::common_options::LOADOUT_NAME;
use crate::question::{Access, Spec, Typed};
use crate::store::{GuildData, named};

/// What a command that saves would change.
#[derive(Clone, Debug)]
pub enum SaveTarget {
    /// One of the member's own loadouts, or with no name any of them.
    Loadout(Option<String>),
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u32);

impl SaveTarget {
    /// `None` for a command that saves nothing.
    pub fn of(spec: &Spec, typed: &Typed) -> Option<Self> {
        let name = typed.iter().find(|(name, _)| name == LOADOUT_NAME.name);
        match spec.access {
            Access::Nothing | Access::Reads | Access::Lists => None,
            Access::SavesOwn | Access::Erases => {
                Some(Self::Loadout(name.map(|(_, text)| text.clone())))
            }
            Access::Manages => Some(Self::Settings),
        }
    }

    /// The target of a call such as `loadout save name:main weapon_level:35`.
    pub fn of_call(call: &str) -> Option<Self> {
        let (spec, typed) = Spec::find_in(commands::ALL, call).ok()?;
        Self::of(spec, &typed)
    }

    pub fn fingerprint(&self, guild_data: &GuildData, user: u64) -> Fingerprint {
        let loadouts = guild_data.members.get(&user).map(|member| &member.loadouts);
        let json = match self {
            Self::Loadout(Some(name)) => {
                serde_json::to_vec(&loadouts.and_then(|loadouts| named(loadouts, name)))
            }
            Self::Loadout(None) => serde_json::to_vec(&loadouts),
            Self::Settings => serde_json::to_vec(&guild_data.settings),
        };
        // Posted buttons outlive an upgrade, and a CRC never changes, as the standard hasher may.
        let mut crc = flate2::Crc::new();
        crc.update(&json.expect("saved options are plain data"));
        Fingerprint(crc.sum())
    }

    /// The command that shows the target as it is now.
    pub fn shown_by(&self) -> String {
        match self {
            Self::Loadout(Some(name)) => format!("loadout show name:{name}"),
            Self::Loadout(None) => "loadout show".to_owned(),
            Self::Settings => "settings show".to_owned(),
        }
    }
}

impl Fingerprint {
    pub fn read(text: &str) -> Option<Self> {
        u32::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:x}", self.0)
    }
}

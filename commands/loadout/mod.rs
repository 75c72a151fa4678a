//! `/loadout`: a player's gear, described once.

mod delete;
mod list;
mod save;
mod show;

pub use self::delete::DELETE;
pub use self::list::LIST;
pub use self::save::SAVE;
pub use self::show::*;
use crate::options::{Opt, Saved, Text};

const NAME: Opt<Text> = Opt::saved("name", Saved::Loadout);

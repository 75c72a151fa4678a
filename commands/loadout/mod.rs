//! `/loadout`: a player's gear, described once.

mod delete;
mod edit;
mod forms;
mod list;
mod menus;
mod save;
mod sheet;
mod show;
mod submitted;

pub use self::delete::DELETE;
pub use self::edit::{EDIT, ask_for_skill};
pub use self::list::LIST;
pub use self::save::SAVE;
pub use self::show::SHOW;
use crate::question::options::{Opt, Saved, Text};

const NAME: Opt<Text> = Opt::saved("name", Saved::Loadout);

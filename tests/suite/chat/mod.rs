//! Buttons, menus, forms and suggestions.

mod help;
mod interactions;
mod party;
mod posted;
mod sheet;
mod suggestions;

use crate::bot::{Bot, Reply};
use crate::loopback::Who;

/// Chooses the entry of a menu that has this label.
async fn pick(bot: &Bot, who: Who, on: &Reply, label: &str) -> Reply {
    let mut entries = on
        .components()
        .flat_map(|menu| menu["options"].as_array())
        .flatten();
    let entry = entries.find(|entry| entry["label"] == label);
    let entry = entry.unwrap_or_else(|| panic!("no {label} in {}", on.data));
    bot.click(who, on, entry["value"].as_str().unwrap()).await
}

fn has_button(reply: &Reply, label: &str) -> bool {
    reply.components().any(|button| button["label"] == label)
}

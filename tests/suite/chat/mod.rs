//! Buttons, menus, forms and suggestions.

mod bonus_menus;
mod examples;
mod help;
mod hidden;
mod interactions;
mod old_saves;
mod party;
mod posted;
mod sheet;
mod suggestions;
mod weapons;

use crate::bot::{Bot, Reply};
use crate::loopback::Who;

/// Chooses the entry of a menu that has this label.
async fn pick(bot: &Bot, who: Who, on: &Reply, label: &str) -> Reply {
    let mut entries = on.components().flat_map(|menu| menu["options"].as_array()).flatten();
    let entry = entries.find(|entry| entry["label"] == label);
    let entry = entry.unwrap_or_else(|| panic!("no {label} in {}", on.data));
    bot.click(who, on, entry["value"].as_str().unwrap()).await
}

fn has_button(reply: &Reply, label: &str) -> bool {
    reply.components().any(|button| button["label"] == label)
}

/// What a form is filled with.
fn values(form: &Reply) -> Vec<&str> {
    form.fields().into_iter().map(|(_, value)| value).collect()
}

async fn saved_sheet(bot: &Bot, options: &str) -> Reply {
    let save = format!("loadout save name:main default:true {options}");
    bot.ask(Who::MEMBER, &save).await.says(&[]);
    bot.ask(Who::MEMBER, "loadout show").await
}

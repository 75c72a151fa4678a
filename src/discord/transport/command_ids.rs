//! The ids that Discord gave the commands when they were registered.

use serde::Deserialize;
use serenity::all::CommandId;

/// Reads from Discord's list of registered commands.
#[derive(Debug, Deserialize)]
pub struct CommandIds(Vec<Registered>);

#[derive(Debug, Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

impl CommandIds {
    /// `</boss import:ID>`, which puts the command in the input box when it is clicked.
    pub fn mention(&self, name: &str) -> Option<String> {
        let top_level = name.split(' ').next()?;
        let found = self.0.iter().find(|command| command.name == top_level)?;
        Some(format!("</{name}:{}>", found.id))
    }
}

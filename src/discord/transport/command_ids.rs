//! The ids that Discord gave the commands when they were registered.

use serde::Deserialize;
use serenity::all::CommandId;

/// Reads from Discord's list of registered commands.
#[derive(Debug, Default, Deserialize)]
pub struct CommandIds(Vec<Registered>);

#[derive(Debug, Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

impl CommandIds {
    /// Of a top-level command.
    pub fn get(&self, name: &str) -> Option<u64> {
        let found = self.0.iter().find(|command| command.name == name)?;
        Some(found.id.get())
    }

    /// `</boss import:ID>`, which puts the command in the input box when it is clicked.
    pub fn mention(&self, name: &str) -> Option<String> {
        let id = self.get(name.split(' ').next()?)?;
        Some(format!("</{name}:{id}>"))
    }
}

//! An instanced dungeon's difficulties, which decide the powers and the drops of its bosses.

use super::ServerBoss;
use crate::question::options::parse::fold;

/// The names that the official packages use, in the order of their ids.
pub const USUAL_DIFFICULTIES: [&str; 3] = ["normal", "hard", "mythic"];
/// The other words for each of those: the plugin's own, then the French.
const SYNONYMS: [&[&str]; 3] =
    [&["0", "easy", "facile", "normale"], &["1", "medium", "difficile"], &["2", "mythique"]];

/// The id that the plugin gives a word such as `hard`, whatever a package calls that difficulty.
pub fn usual_id(word: &str) -> Option<usize> {
    let word = fold(word);
    (0..SYNONYMS.len())
        .find(|id| word == USUAL_DIFFICULTIES[*id] || SYNONYMS[*id].contains(&&*word))
}

/// The one of `names` that `text` means: by its name, or else by the usual word for its rank.
pub fn difficulty_called<'n>(names: &[&'n str], text: &str) -> Option<&'n str> {
    let by_name = names.iter().find(|name| fold(name) == fold(text));
    by_name.or_else(|| names.get(usual_id(text)?)).copied()
}

impl ServerBoss {
    /// The default comes first. A boss whose package was not read, and whose powers or drops depend on the
    /// difficulty, has the usual ones.
    pub fn difficulty_names(&self) -> Vec<&str> {
        let depends = || {
            self.all_powers().any(|it| !it.only_on.is_empty())
                || self.loot.iter().any(|it| it.only_on.is_some())
        };
        if self.difficulties.is_empty() && depends() {
            return USUAL_DIFFICULTIES.into();
        }
        self.difficulties.iter().map(String::as_str).collect()
    }
}

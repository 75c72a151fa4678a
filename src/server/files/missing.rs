//! Names that lead to no file, told only when the upload would have held that file.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::layout::Role;
use super::references::distinct;
use super::upload::has_extension;
use crate::answer::{Warning, warning};
use crate::calc::elitemobs::analysis::powers::BuiltIn;
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::i18n::{Arg, say};
use crate::server::difficulty::USUAL_DIFFICULTIES;

/// The bosses and items that the plugin writes for itself when they are absent.
const OWN_BOSSES: &str = include_str!("../../../data/own_bosses.txt");
const OWN_ITEMS: &str = include_str!("../../../data/own_items.txt");
/// Pairs of letters compared in one upload, after which no name is suggested.
const MAX_COMPARISONS: usize = 100_000_000;

keyed_enum!(Use in "named-as" {
    Summon = "summon", Mount = "mount", Loot = "loot", Power = "power", Wave = "wave",
    Phase = "phase", Objective = "objective", Mimic = "mimic",
});

impl Use {
    fn role(self) -> Role {
        match self {
            Self::Summon
            | Self::Mount
            | Self::Wave
            | Self::Phase
            | Self::Objective
            | Self::Mimic => Role::Boss,
            Self::Loot => Role::Item,
            Self::Power => Role::Power,
        }
    }
}

/// The names of an upload's files, those that could not be read included.
pub struct FileNames {
    has_boss_folder: bool,
    has_lua: bool,
    known: HashMap<Role, BTreeSet<String>>,
    /// Boss files that are switched off.
    disabled: HashSet<String>,
    /// The roles that the upload has a folder for.
    folders: Vec<Role>,
    suggestions: HashMap<(Role, String), Option<String>>,
    comparisons_left: usize,
}

impl FileNames {
    pub fn new(has_boss_folder: bool) -> Self {
        let with_extension = |stem: &str| format!("{stem}.yml");
        let powers = <&BuiltIn>::keys().iter().map(|key| with_extension(key));
        let known = [
            (Role::Boss, OWN_BOSSES.lines().map(with_extension).collect()),
            (Role::Item, OWN_ITEMS.lines().map(with_extension).collect()),
            (Role::Power, powers.collect()),
        ];
        Self {
            has_boss_folder,
            has_lua: false,
            known: known.into(),
            disabled: HashSet::new(),
            folders: Vec::new(),
            suggestions: HashMap::new(),
            comparisons_left: MAX_COMPARISONS,
        }
    }

    pub fn add(&mut self, role: Role, name: &str) {
        if let Some(names) = self.known.get_mut(&role) {
            names.insert(name.to_owned());
            self.has_lua |= role == Role::Power && has_extension(name, &["lua"]);
        }
    }

    pub fn add_folder(&mut self, role: Role) {
        if !self.folders.contains(&role) {
            self.folders.push(role);
        }
    }

    pub fn has_folder(&self, role: Role) -> bool {
        self.folders.contains(&role)
    }

    pub fn disable(&mut self, boss: &str) {
        self.disabled.insert(boss.to_owned());
    }

    pub fn is_disabled(&self, boss: &str) -> bool {
        self.disabled.contains(boss)
    }

    pub fn has(&self, role: Role, name: &str) -> bool {
        self.known[&role].contains(name)
    }

    /// Whether the upload shows that the server has no such file.
    pub fn is_absent(&self, role: Role, name: &str) -> bool {
        match role {
            _ if self.has(role, name) => false,
            // No file of the plugin's has such a name.
            _ if !has_extension(name, &["yml", "yaml", "lua"]) => true,
            Role::Boss => self.has_boss_folder,
            // Many zips are made of the .yml files alone.
            Role::Power if has_extension(name, &["lua"]) => self.has_lua,
            _ => self.has_folder(role),
        }
    }

    /// The warning for `name`, which `file` uses, if the plugin will not find it.
    pub fn check(&mut self, file: &str, used_as: Use, name: &str) -> Option<Warning> {
        let (role, kind, typed) = (used_as.role(), Arg::label(used_as), Arg::typed(name));
        let warning = if role == Role::Boss && self.is_disabled(name) {
            warning!(DisabledFile, "warn-disabled_file", kind = kind, name = typed)
        } else if self.is_absent(role, name) {
            let hint = self.hint(role, name);
            warning!(MissingFile, "warn-missing_file", kind = kind, name = typed, hint = hint)
        } else {
            return None;
        };
        Some(warning.in_file(Arg::typed(file)))
    }

    /// Checks pairs of a file and what it summons. A dungeon often has a summon for each
    /// difficulty, all misnamed alike, which counts as one mistake.
    pub fn check_summons<'n>(
        &mut self,
        summons: impl IntoIterator<Item = (&'n String, &'n String)>,
    ) -> Vec<Warning> {
        let (mut warnings, mut alike) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for (file, name) in summons {
            if self.is_absent(Role::Boss, name) {
                let is_difficulty =
                    |word: &&str| USUAL_DIFFICULTIES.iter().any(|it| word.eq_ignore_ascii_case(it));
                let words: Vec<&str> =
                    name.split(['_', '.']).filter(|word| !is_difficulty(word)).collect();
                alike.entry(words).or_default().push((file, name));
            } else {
                warnings.extend(self.check(file, Use::Summon, name));
            }
        }
        for group in alike.values() {
            let (file, name) = group[0];
            let others = distinct(group.iter().map(|(_, name)| name)).len() - 1;
            if others == 0 {
                warnings.extend(
                    group.iter().filter_map(|(file, _)| self.check(file, Use::Summon, name)),
                );
            } else {
                let (hint, name) = (self.hint(Role::Boss, name), Arg::typed(name));
                let warning = warning!(
                    MissingFile,
                    "warn-missing_file-difficulties",
                    name = name,
                    others = others,
                    hint = hint
                );
                warnings.push(warning.in_file(Arg::typed(file)));
            }
        }
        warnings
    }

    /// A missing phase always gets a warning, even in a partial upload, since the figures lack it.
    pub fn missing_phase(&mut self, file: &str, name: &str) -> Warning {
        if self.is_disabled(name)
            && let Some(warning) = self.check(file, Use::Phase, name)
        {
            return warning;
        }
        let key = if self.is_absent(Role::Boss, name) {
            "warn-missing_phase-absent"
        } else {
            "warn-missing_phase"
        };
        let hint = self.hint(Role::Boss, name);
        warning!(MissingPhase, key, phase = Arg::typed(name), hint = hint).in_file(Arg::typed(file))
    }

    fn hint(&mut self, role: Role, name: &str) -> Arg {
        let (known, left) = (&self.known[&role], &mut self.comparisons_left);
        let suggestion = self.suggestions.entry((role, name.to_owned()));
        let is_meant = |other: &String| role != Role::Item || !is_another_item(name, other);
        match suggestion.or_insert_with(|| nearest(name, known, left).filter(is_meant)) {
            Some(nearest) => say!("missing-hint", name = Arg::typed(nearest)).into(),
            None => "".into(),
        }
    }
}

/// The items of a set differ by one whole word or by a number, as `frost_boots` and `frost_helmet`
/// do, whereas a slip of the hand changes a letter or so of a word.
fn is_another_item(name: &str, other: &str) -> bool {
    let words = |name: &str| {
        Vec::from_iter(name.to_lowercase().split(['_', '-', ' ', '.']).map(str::to_owned))
    };
    let (words, others) = (words(name), words(other));
    if words.len() != others.len() {
        return strsim::osa_distance(&words.concat(), &others.concat()) > 1;
    }
    words.iter().zip(&others).any(|(word, other)| {
        let digits = |word: &str| word.replace(|c: char| !c.is_ascii_digit(), "");
        strsim::osa_distance(word, other) > 1 + word.len() / 8 || digits(word) != digits(other)
    })
}

/// The name that differs least, when it differs by no more than a slip of the hand would.
fn nearest(name: &str, known: &BTreeSet<String>, comparisons_left: &mut usize) -> Option<String> {
    let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase();
    let wanted = stem(name);
    let mut most_edits = wanted.len().div_ceil(4);
    let mut nearest = None;
    for other in known.iter().filter(|other| *other != name) {
        *comparisons_left = comparisons_left.saturating_sub(other.len());
        let candidate = stem(other);
        if *comparisons_left == 0 {
            return None;
        } else if candidate.len().abs_diff(wanted.len()) > most_edits {
            continue;
        }
        *comparisons_left = comparisons_left.saturating_sub(wanted.len() * candidate.len());
        let edits = strsim::osa_distance(&wanted, &candidate);
        if edits < most_edits || edits == most_edits && nearest.is_none() {
            (nearest, most_edits) = (Some(other), edits);
        }
    }
    nearest.cloned()
}

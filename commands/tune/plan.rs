//! The edits that a tuning makes to an upload, and the files that it has to leave as they are.

use std::collections::{BTreeMap, HashSet};

use super::selection::Selection;
use super::{Goal, Tuned};
use crate::answer::{Warning, warning};
use crate::i18n::{Arg, Phrase};
use crate::server::files::patch::leftovers::{Leftover, Move};
use crate::server::files::patch::place::{self, Shift};
use crate::server::files::{Edit, Patcher, ServerFiles, Unsafe, Upload, patch, whole_path};
use crate::server::uploaded::fixed_levels;

pub struct Plan {
    pub shift: Option<Shift>,
    /// By index into the upload's bosses.
    pub edits: BTreeMap<usize, Vec<Edit>>,
    /// The path of the package or the arena's file, once it is in the zip.
    pub moved_place: Option<String>,
    /// By path.
    left_out: BTreeMap<String, Unsafe>,
}

/// What brings the highest fixed level of those that spawn to `wanted`, unless it is there.
pub fn shift(files: &ServerFiles, selection: &Selection, wanted: i32) -> Option<Shift> {
    let (lowest, highest) = fixed_levels(files, selection.fought())
        .or_else(|| fixed_levels(files, selection.files.iter().copied()))?;
    let by = wanted - highest;
    (by != 0).then_some(Shift { by, lowest, highest })
}

impl Plan {
    /// Each file is tried first, so that the factors make up for those which have to stay.
    pub fn new(
        files: &ServerFiles,
        selection: &Selection,
        shift: Option<Shift>,
        goal: Goal,
        upload: &Upload,
    ) -> Result<Self, Phrase> {
        let (mut edits, mut left_out) = (BTreeMap::new(), BTreeMap::new());
        let mut patcher = Patcher::new(upload)?;
        for &index in &selection.files {
            let file = &files.bosses[index].file;
            let fixed = files.level(index).and(file.level);
            let moved = fixed.zip(shift).map(|(level, shift)| shift.apply(level));
            let moved = moved.filter(|level| Some(*level) != fixed).map(Edit::Level);
            let trial = Vec::from_iter(moved.into_iter().chain(goal.trial_edits(file)));
            match patcher.with(&file.path, |bytes| patch::check(bytes, &trial))? {
                Ok(()) => drop(edits.insert(index, Vec::from_iter(moved))),
                Err(why) => drop(left_out.insert(file.path.clone(), why)),
            }
        }
        let name = |index: &usize| &files.bosses[*index].file.name;
        let names: HashSet<&String> = edits.keys().map(name).collect();
        for boss in &files.bosses {
            if boss.is_duplicate && names.contains(&boss.file.name) {
                left_out.insert(boss.file.path.clone(), Unsafe::SameName);
            }
        }
        Ok(Self { shift, edits, moved_place: None, left_out })
    }

    pub fn move_levels(&self, files: &mut ServerFiles) {
        for (index, edits) in &self.edits {
            if let [Edit::Level(level)] = edits[..] {
                files.bosses[*index].file.level = Some(level);
            }
        }
    }

    pub fn scale(&mut self, files: &ServerFiles, tuned: Tuned) {
        for (index, edits) in &mut self.edits {
            let file = &files.bosses[*index].file;
            let (health, damage) = (file.health_multiplier, file.damage_multiplier);
            let as_it_is = [Edit::HealthMultiplier(health), Edit::DamageMultiplier(damage)];
            let scaled = tuned.edits(health, damage).into_iter();
            edits.extend(scaled.filter(|edit| !as_it_is.contains(edit)));
        }
        self.edits.retain(|_, edits| !edits.is_empty());
    }

    /// `own_file` is the path of the package or the arena's file, where that moves too.
    pub fn zip(
        &mut self,
        files: &ServerFiles,
        own_file: Option<&str>,
        upload: &Upload,
    ) -> Result<Vec<u8>, Phrase> {
        let mut patcher = Patcher::new(upload)?;
        for (index, edits) in std::mem::take(&mut self.edits) {
            let path = &files.bosses[index].file.path;
            match patcher.patched(path, &edits)? {
                Ok(bytes) => {
                    patcher.add(path, &bytes)?;
                    self.edits.insert(index, edits);
                }
                Err(why) => drop(self.left_out.insert(path.clone(), why)),
            }
        }
        if let Some((path, shift)) = own_file.zip(self.shift) {
            let changed = |old: &[u8]| Ok(Some(place::moved(old, shift)?).filter(|new| new != old));
            match patcher.with(path, changed)? {
                Ok(Some(bytes)) => {
                    patcher.add(path, &bytes)?;
                    self.moved_place = Some(path.to_owned());
                }
                Ok(None) => {}
                Err(why) => drop(self.left_out.insert(path.to_owned(), why)),
            }
        }
        patcher.finish()
    }

    /// What follows the bosses' levels and is not ours to edit.
    pub fn leftovers(
        &self,
        files: &ServerFiles,
        selection: &Selection,
        own_file: Option<&str>,
        upload: &Upload,
    ) -> Result<Vec<Leftover>, Phrase> {
        let Some(shift) = self.shift else {
            return Ok(Vec::new());
        };
        let moved = || selection.files.iter().map(|boss| &files.bosses[*boss].file);
        let names = Move {
            shift,
            path: own_file,
            worlds: selection.place.map_or(&[], |place| place.worlds(files)),
            bosses: moved().map(|file| &*file.name).collect(),
            loot: moved().flat_map(|file| file.loot.clone()).collect(),
        };
        names.leftovers(upload)
    }

    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.left_out.iter().map(|(path, why)| {
            let (path, why) = (whole_path(path), Arg::label(*why));
            warning!(NotPatched, "warn-not_patched", path = path, why = why)
        })
    }
}

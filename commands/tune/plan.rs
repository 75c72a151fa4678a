//! The edits that a tuning makes to an upload, and the files that it has to leave as they are.

use std::collections::{BTreeMap, HashSet};

use super::selection::Selection;
use super::{Goal, Tuned};
use crate::answer::{Warning, warning};
use crate::games::elitemobs::inspection::Inspection;
use crate::i18n::{Arg, Phrase};
use crate::server::Server;
use crate::server::files::patch::leftovers::{Leftover, Move};
use crate::server::files::patch::place::{self, Shift};
use crate::server::files::{BossFile, Edit, Patcher, Unsafe, Upload, patch, whole_path};

pub struct Plan {
    pub shift: Option<Shift>,
    /// Each boss's entry is under its key.
    pub edits: BTreeMap<String, Vec<Edit>>,
    /// The path of the package or the arena's file, once it is in the zip.
    pub moved_place: Option<String>,
    /// By path.
    left_out: BTreeMap<String, Unsafe>,
}

/// The change of level that brings the place's highest boss to `wanted`. It is `None` if that boss
/// is there already.
pub fn shift(server: &Server, selection: &Selection, wanted: i32) -> Option<Shift> {
    let (lowest, highest) = (server.fixed_levels(selection.fought()))
        .or_else(|| server.fixed_levels(selection.keys.iter().map(String::as_str)))?;
    let by = wanted - highest;
    (by != 0).then_some(Shift { by, lowest, highest })
}

fn file<'i>(inspection: &'i Inspection, key: &str) -> &'i BossFile {
    &inspection.file(key).expect("each boss of an upload has a file").file
}

impl Plan {
    /// Tries patching each file first, so that the factors can make up for the files that cannot be
    /// patched.
    pub fn new(
        inspection: &Inspection,
        selection: &Selection,
        shift: Option<Shift>,
        goal: Goal,
        upload: Option<&Upload>,
    ) -> Result<Self, Phrase> {
        let (mut edits, mut left_out) = (BTreeMap::new(), BTreeMap::new());
        let mut patcher = upload.map(Patcher::new).transpose()?;
        for key in &selection.keys {
            let (stats, file) =
                (&inspection.boss(key).stats, inspection.file(key).map(|it| &it.file));
            // A later phase with no level in its file has its first phase's, and follows that.
            let fixed = stats.level.filter(|_| file.is_none_or(|file| file.level.is_some()));
            let moved = fixed.zip(shift).map(|(level, shift)| shift.apply(level));
            let moved = moved.filter(|level| Some(*level) != fixed).map(Edit::Level);
            let trial = Vec::from_iter(moved.into_iter().chain(goal.trial_edits(stats)));
            if let (Some(patcher), Some(file)) = (&mut patcher, file)
                && let Err(why) = patcher.with(&file.path, |bytes| patch::check(bytes, &trial))?
            {
                left_out.insert(file.path.clone(), why);
            } else {
                edits.insert(key.clone(), Vec::from_iter(moved));
            }
        }
        let names: HashSet<&String> =
            edits.keys().filter_map(|key| Some(&inspection.file(key)?.file.name)).collect();
        for boss in &inspection.files.bosses {
            if boss.is_duplicate && names.contains(&boss.file.name) {
                left_out.insert(boss.file.path.clone(), Unsafe::SameName);
            }
        }
        Ok(Self { shift, edits, moved_place: None, left_out })
    }

    pub fn scale(&mut self, inspection: &Inspection, tuned: Tuned) {
        for (key, edits) in &mut self.edits {
            let [health, damage] = inspection.boss(key).stats.multipliers();
            let as_it_is = [Edit::HealthMultiplier(health), Edit::DamageMultiplier(damage)];
            let scaled = tuned.edits(health, damage).into_iter();
            edits.extend(scaled.filter(|edit| !as_it_is.contains(edit)));
        }
        self.edits.retain(|_, edits| !edits.is_empty());
    }

    /// `own_file` is the path of the package or the arena's file, where that moves too.
    pub fn zip(
        &mut self,
        inspection: &Inspection,
        own_file: Option<&str>,
        upload: &Upload,
    ) -> Result<Vec<u8>, Phrase> {
        let mut patcher = Patcher::new(upload)?;
        for (key, edits) in std::mem::take(&mut self.edits) {
            let path = &file(inspection, &key).path;
            match patcher.patched(path, &edits)? {
                Ok(bytes) => {
                    patcher.add(path, &bytes)?;
                    self.edits.insert(key, edits);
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

    /// What should move with the bosses' levels, and has to be edited by hand.
    pub fn leftovers(
        &self,
        inspection: &Inspection,
        selection: &Selection,
        own_file: Option<&str>,
        upload: &Upload,
    ) -> Result<Vec<Leftover>, Phrase> {
        let Some(shift) = self.shift else {
            return Ok(Vec::new());
        };
        let moved = || selection.keys.iter().map(|key| file(inspection, key));
        let names = Move {
            shift,
            path: own_file,
            worlds: &selection.place.worlds,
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

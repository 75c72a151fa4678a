//! Everything that an audit finds in one upload, before it is worded.

use std::collections::HashSet;

use super::bosses::Audited;
use super::places::Places;
use crate::answer::{Problem, Warning, warning};
use crate::calc::elitemobs::Mode;
use crate::calc::elitemobs::analysis::audit::{self, IdleMultiplier, Toward};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::rules::{TO_BOSS, TO_PLAYER};
use crate::i18n::Arg;
use crate::server::files::ServerFiles;
use crate::server::uploaded::{Place, Server};

pub struct Report {
    pub server: Server,
    pub audited: Audited,
    pub places: Places,
    /// What is wrong in the files that are not bosses', and what many bosses have in common.
    overall: Vec<Warning>,
}

impl Report {
    /// Of every file, or `only` of these places and of the files that are met in them.
    pub fn of(server: Server, only: Option<Vec<Place>>) -> Result<Self, Problem> {
        let files = &server.files;
        let is_whole = only.is_none();
        let places = only.unwrap_or_else(|| Place::all(files).collect());
        let bosses = if is_whole {
            Vec::from_iter(0..files.bosses.len())
        } else {
            files.with_company(places.iter().flat_map(|place| place.bosses(files)))
        };
        let audited = Audited::of(&server, &bosses)?;
        let mut overall = audited.overall_warnings(&server);
        // A multiplier that one dungeon does not use may be another's.
        if is_whole {
            let in_use: Vec<Mode> = Mode::all().filter(|mode| audited.has_mode(*mode)).collect();
            let idle = audit::idle_multipliers(&model::rules(&server.setup.args), &in_use);
            overall.splice(0..0, idle.into_iter().map(idle_multiplier));
        }
        let elsewhere = files_of_other_places(files, &places, &bosses);
        let is_here = |warning: &&Warning| {
            let file = warning.about_file.as_ref().map(|about| &about.0);
            !matches!(file, Some(Arg::Typed(name)) if elsewhere.contains(&**name))
        };
        overall.splice(0..0, files.warnings.iter().filter(is_here).cloned());
        Ok(Self { places: Places::of(&server, &audited, places)?, server, audited, overall })
    }

    /// One for each file that has it.
    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        let files = &self.server.files;
        let settings = files.settings.iter();
        let in_settings = settings.flat_map(|file| file.warnings.iter().chain(&file.old_keys));
        files
            .unusable
            .iter()
            .chain(in_settings)
            .chain(&self.overall)
            .chain(self.audited.own_warnings(files))
    }
}

/// The names of the packages, arenas and power files that are not those of `places` and `bosses`.
fn files_of_other_places<'f>(
    files: &'f ServerFiles,
    places: &[Place],
    bosses: &[usize],
) -> HashSet<&'f str> {
    let names = |places: &[Place], bosses: &[usize]| -> HashSet<&'f str> {
        let powers = bosses.iter().flat_map(|boss| &files.bosses[*boss].file.powers);
        let own = places.iter().filter_map(|place| place.file_name(files));
        own.chain(powers.map(|entry| &*entry.file)).collect()
    };
    let all = names(&Vec::from_iter(Place::all(files)), &Vec::from_iter(0..files.bosses.len()));
    &all - &names(places, bosses)
}

fn idle_multiplier(idle: IdleMultiplier) -> Warning {
    let by_mode = match idle.toward {
        Toward::Boss => TO_BOSS,
        Toward::Player => TO_PLAYER,
    };
    warning!(
        IgnoredSetting,
        "warn-ignored_setting-audit",
        option = Arg::Flag(by_mode[idle.mode as usize].name),
        mode = Arg::label(idle.mode),
        meant = Arg::Flag(by_mode[idle.meant as usize].name),
        in_use = Arg::label(idle.meant)
    )
}

//! Everything that an audit finds on one server, before it is worded.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::bosses::AuditedBosses;
use super::places::Places;
use crate::answer::{Problem, Warning, warning};
use crate::calc::elitemobs::Mode;
use crate::calc::elitemobs::analysis::audit::{self, IdleMultiplier, Toward};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::inspection::Inspection;
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::rules::{TO_BOSS, TO_PLAYER};
use crate::i18n::Arg;
use crate::server::{NamedPlace, ServerPlace};

pub struct Report {
    pub inspection: Inspection,
    pub audited: AuditedBosses,
    pub places: Places,
    /// What is wrong in the files that are not bosses', and what many bosses have in common.
    overall: Vec<Warning>,
}

impl Report {
    /// Of the whole server, or `only` of one place and of the bosses that are met in it.
    pub fn of(inspection: Inspection, only: Option<&ServerPlace>) -> Result<Self, Problem> {
        let server = &inspection.server;
        let is_wanted = |(_, place): &NamedPlace| only.is_none_or(|only| only.is_same_place(place));
        let places = Vec::from_iter(inspection.places().filter(is_wanted));
        let bosses = match only {
            Some(_) => {
                Vec::from_iter(server.with_company(places.iter().flat_map(|it| it.1.bosses())))
            }
            None => Vec::from_iter(server.bosses.keys().map(String::as_str)),
        };
        let audited = AuditedBosses::of(&inspection, &bosses)?;
        let elsewhere = files_of_other_places(&inspection, &places, &bosses);
        let is_here = |warning: &&Warning| {
            let file = warning.about_file.as_ref().map(|about| &about.0);
            !matches!(file, Some(Arg::Typed(name)) if elsewhere.contains(&**name))
        };
        let mut overall = Vec::from_iter(inspection.files.warnings.iter().filter(is_here).cloned());
        // A multiplier that one dungeon does not use may be another's.
        if only.is_none() {
            let in_use: Vec<Mode> = Mode::all().filter(|mode| audited.has_mode(*mode)).collect();
            let idle = audit::idle_multipliers(&model::rules(&inspection.setup.args), &in_use);
            overall.extend(idle.into_iter().map(idle_multiplier));
        }
        overall.extend(inspection.unknown_cap_warning(audited.0.keys())?);
        overall.extend(audited.overall_warnings(&inspection));
        let places = Places::of(&inspection, &audited, &places)?;
        Ok(Self { inspection, audited, places, overall })
    }

    pub fn gaps(&self) -> Vec<RangeInclusive<i32>> {
        self.places.gaps(model::rules(&self.inspection.setup.args).xp_window)
    }

    /// Every file's warnings, before they are grouped.
    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        let files = &self.inspection.files;
        let of_bosses = self.audited.all().flat_map(|each| &each.warnings);
        files.unusable.iter().chain(files.settings_warnings()).chain(&self.overall).chain(of_bosses)
    }
}

/// The names of the packages, arenas and power files that are not those of `places` and `bosses`.
fn files_of_other_places<'i>(
    inspection: &'i Inspection,
    places: &[NamedPlace<'i>],
    bosses: &[&str],
) -> HashSet<&'i str> {
    let names = |places: &[NamedPlace<'i>], bosses: &[&str]| -> HashSet<&'i str> {
        let files = bosses.iter().filter_map(|key| inspection.file(key));
        let powers = files.flat_map(|linked| &linked.file.powers).map(|entry| &*entry.file);
        places
            .iter()
            .filter_map(|(_, place)| place.entrance.file.as_deref())
            .chain(powers)
            .collect()
    };
    let all_bosses = Vec::from_iter(inspection.server.bosses.keys().map(String::as_str));
    &names(&Vec::from_iter(inspection.places()), &all_bosses) - &names(places, bosses)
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

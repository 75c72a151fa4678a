//! `/settings sync`: a server's rules, bosses and places from one upload.

use std::collections::BTreeSet;

use super::import::put_rules;
use super::{CONFIRM, changing};
use crate::answer::{Answer, Problem, Warning, WarningCode};
use crate::games::elitemobs::inspection::Inspection;
use crate::games::elitemobs::options::rules::MAX_HEALTH_CAP;
use crate::i18n::{Arg, Phrase, say};
use crate::question::common_options::FILE;
use crate::question::{Question, Setup};
use crate::server::files::{COMBAT_FILE, ServerFiles};
use crate::server::findings::{self, some_of};
use crate::server::sync::{Loss, Synced};
use crate::server::{LastSync, uploads};
use crate::store::Scope;

const MAX_HIDDEN_NAMED: usize = 20;
/// A sync holds more copies of a server in memory than an import does, so it takes fewer phases.
const MAX_LATER_PHASES: usize = 10_000;

pub fn run(question: &Question) -> Result<Answer, Problem> {
    let inspection = Inspection::of_upload(&Setup::default(), read_whole(question)?)?;
    let is_cap_saved = question.guild_data.settings.contains_key(MAX_HEALTH_CAP.name);
    let cap = inspection
        .unknown_cap_warning(inspection.server.bosses.keys().filter(|_| !is_cap_saved))?;
    let files = &inspection.files;
    let (mut synced, mut warnings, mut known) = (Synced::default(), Vec::new(), BTreeSet::new());
    let mut answer = changing(question, |guild_data| {
        synced = Synced::of(&guild_data.server, files).map_err(|why| Problem::input(&FILE, why))?;
        if let Some(loss) = synced.loss.as_ref().filter(|_| !question.args().get(&CONFIRM)) {
            return Err(unconfirmed(loss));
        }
        let others = cap.iter().chain(files.settings_warnings()).chain(&synced.clashes);
        warnings.extend(others.chain(files.content_warnings()).cloned());
        known = guild_data.server.last_sync.take().unwrap_or_default().warnings;
        put_rules(files, guild_data);
        guild_data.server = synced.server.clone();
        guild_data.server.last_sync = Some(LastSync {
            is_before_version_10: files.is_before_version_10(),
            warnings: warnings.iter().map(checksum).collect(),
        });
        Ok(Vec::new())
    })?;

    let is_same = answer.lines.is_empty() && synced.bosses.is_none() && synced.places.is_none();
    answer.title = say!(
        if is_same { "sync-same" } else { "sync-done" },
        bosses = synced.bosses.total,
        places = synced.places.total
    );
    answer.lines.extend(lines(&synced));
    answer.lines.extend(who_gains(question, &synced));
    answer.lines.extend(uploads::left_out(files));
    answer.add_figures(figures(&synced).map(|(key, count)| (key, count as f64)));
    // Each upload of the secrets is one more copy of them, so that warning is always repeated.
    let is_new =
        |it: &&Warning| it.code == WarningCode::SecretFile || !known.contains(&checksum(it));
    let (new, repeated): (Vec<_>, Vec<_>) = warnings.iter().partition(is_new);
    answer.warnings = findings::grouped(new);
    if !repeated.is_empty() {
        answer.lines.push(say!("sync-known-warnings", count = findings::grouped(repeated).len()));
    }
    Ok(answer)
}

fn checksum(warning: &Warning) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(format!("{:?}", warning.message).as_bytes());
    crc.sum()
}

fn unconfirmed(loss: &Loss) -> Problem {
    let names = |names: &[String]| some_of(names, |name| Arg::typed(name));
    let (places, bosses) = (&loss.places, &loss.bosses);
    let places = (!places.is_empty())
        .then(|| say!("sync-loses-places", count = places.len(), names = names(places)));
    let bosses = (!bosses.is_empty()).then(|| {
        say!("sync-loses-bosses", count = bosses.len(), all = loss.imported, names = names(bosses))
    });
    let (lost, causes) =
        (Arg::list(places.into_iter().chain(bosses)), Arg::list(loss.causes.clone()));
    let confirm = Arg::Flag(CONFIRM.name);
    Problem::input(
        &CONFIRM,
        say!("sync-unconfirmed", lost = lost, causes = causes, confirm = confirm),
    )
}

/// Who can use what was synced, and which places members will not see.
fn who_gains(question: &Question, synced: &Synced) -> Vec<Phrase> {
    if matches!(question.caller.scope, Scope::User(_)) {
        return vec![say!("sync-for-you-alone")];
    }
    let hidden = Vec::from_iter(synced.server.open_places().filter(|(_, it)| it.is_hidden()));
    let hidden = (!hidden.is_empty()).then(|| {
        say!(
            "sync-places-hidden",
            names =
                Arg::list(hidden.iter().take(MAX_HIDDEN_NAMED).map(|(name, _)| Arg::typed(name)))
        )
    });
    let next = (!synced.places.added.is_empty()).then(|| say!("sync-next"));
    hidden.into_iter().chain(next).collect()
}

/// Reads the upload, and refuses a part of a folder: that would look as if all the rest had been
/// deleted.
fn read_whole(question: &Question) -> Result<ServerFiles, Problem> {
    let files = uploads::read(question, &FILE)?;
    if files.bosses.iter().map(|boss| boss.phases.len()).sum::<usize>() > MAX_LATER_PHASES {
        return Err(Problem::input(&FILE, say!("sync-too-many-phases", most = MAX_LATER_PHASES)));
    }
    let has_bosses = files.has_boss_folder && !files.bosses.is_empty();
    let has_rules = files.settings.iter().any(|file| file.name == COMBAT_FILE);
    let message = match (has_bosses, has_rules) {
        (true, true) => return Ok(files),
        _ if files.export.is_some() => say!("sync-is-export"),
        (true, false) => say!("sync-no-rules"),
        (false, _) if files.bosses.is_empty() => say!("sync-no-bosses"),
        (false, _) => say!("sync-loose-bosses"),
    };
    let message = match files.unusable.first() {
        Some(cause) => say!("sync-with-cause", refusal = message, cause = cause.clone()),
        None => message,
    };
    Err(Problem::input(&FILE, message))
}

fn lines(synced: &Synced) -> Vec<Phrase> {
    let (bosses, places) = (&synced.bosses, &synced.places);
    let unreadable = Vec::from_iter(synced.kept_unreadable.iter().cloned());
    let lists = [
        ("sync-places-added", &places.added),
        ("sync-places-changed", &places.changed),
        ("sync-places-removed", &places.removed),
        ("sync-bosses-added", &bosses.added),
        ("sync-bosses-changed", &bosses.changed),
        ("sync-bosses-removed", &bosses.removed),
        ("sync-kept-unreadable", &unreadable),
        ("sync-kept-by-hand", &synced.kept_by_hand),
        ("sync-kept-earlier", &synced.kept_earlier),
    ];
    let told = lists.into_iter().filter(|(_, names)| !names.is_empty());
    told.map(|(key, names)| {
        say!(key, count = names.len(), names = some_of(names, |name| Arg::typed(name)))
    })
    .collect()
}

fn figures(synced: &Synced) -> [(&'static str, usize); 9] {
    let (bosses, places) = (&synced.bosses, &synced.places);
    [
        ("bosses", bosses.total),
        ("bosses_added", bosses.added.len()),
        ("bosses_changed", bosses.changed.len()),
        ("bosses_removed", bosses.removed.len()),
        ("bosses_kept", synced.kept_by_hand.len() + synced.kept_earlier.len()),
        ("places", places.total),
        ("places_added", places.added.len()),
        ("places_changed", places.changed.len()),
        ("places_removed", places.removed.len()),
    ]
}

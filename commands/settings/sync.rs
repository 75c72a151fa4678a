//! `/settings sync`: a server's rules, bosses and places from one upload.

use super::changing;
use super::import::put_rules;
use crate::answer::{Answer, Problem};
use crate::answer::{Warning, warning};
use crate::calc::elitemobs::analysis::audit;
use crate::games::elitemobs::inspection::Inspection;
use crate::games::elitemobs::options::rules::MAX_HEALTH_CAP;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::question::Setup;
use crate::question::common_options::FILE;
use crate::server::files::{COMBAT_FILE, ServerFiles};
use crate::server::findings::{self, some_of};
use crate::server::sync::Synced;
use crate::server::uploads;

pub fn run(question: &Question) -> Result<Answer, Problem> {
    let inspection = Inspection::of_upload(&Setup::default(), read_whole(question)?);
    let files = &inspection.files;
    let is_cap_saved = question.guild_data.settings.contains_key(MAX_HEALTH_CAP.name);
    let cap = if is_cap_saved { None } else { cap_warning(&inspection)? };
    let mut synced = Synced::default();
    let mut answer = changing(question, |guild_data| {
        put_rules(files, guild_data);
        synced = Synced::of(&guild_data.server, files).map_err(|why| Problem::input(&FILE, why))?;
        guild_data.server = synced.server.clone();
        Ok(Vec::new())
    })?;

    let is_same = answer.lines.is_empty() && synced.bosses.is_none() && synced.places.is_none();
    answer.title = say!(
        if is_same { "sync-same" } else { "sync-done" },
        bosses = synced.bosses.total,
        places = synced.places.total
    );
    answer.lines.extend(lines(&synced));
    answer.lines.extend(uploads::left_out(files));
    answer.add_figures(figures(&synced).map(|(key, count)| (key, count as f64)));
    let others = cap.iter().chain(files.settings_warnings()).chain(&synced.clashes);
    answer.warnings = findings::grouped(others.chain(files.content_warnings()));
    Ok(answer)
}

/// A part of the folder would look as if all the rest had been deleted.
fn read_whole(question: &Question) -> Result<ServerFiles, Problem> {
    let files = uploads::read(question, &FILE)?;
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

fn cap_warning(inspection: &Inspection) -> Result<Option<Warning>, Problem> {
    if inspection.is_cap_known() {
        return Ok(None);
    }
    let mut shortened = Vec::new();
    for (key, boss) in &inspection.server.bosses {
        if boss.is_loaded() && !inspection.is_later_phase(key) {
            let fight = inspection.fight(key)?;
            let flattening = if fight.encounter.is_dynamic() && inspection.summoner(key).is_none() {
                audit::flattening_at_any_level(&fight)
            } else {
                audit::flattening(&fight)
            };
            shortened.extend(flattening.map(|_| key));
        }
    }
    Ok((!shortened.is_empty()).then(|| {
        warning!(
            CapUnknown,
            "warn-cap_unknown-sync",
            cap = Arg::Amount(inspection.setup.args.get(&MAX_HEALTH_CAP)),
            count = shortened.len(),
            option = Arg::Flag(MAX_HEALTH_CAP.name)
        )
    }))
}

fn lines(synced: &Synced) -> Vec<Phrase> {
    let (bosses, places) = (&synced.bosses, &synced.places);
    let lists = [
        ("sync-places-added", &places.added),
        ("sync-places-changed", &places.changed),
        ("sync-places-removed", &places.removed),
        ("sync-bosses-added", &bosses.added),
        ("sync-bosses-changed", &bosses.changed),
        ("sync-bosses-removed", &bosses.removed),
        ("sync-kept-by-hand", &synced.kept_by_hand),
        ("sync-kept-earlier", &synced.kept_earlier),
    ];
    let told = lists.into_iter().filter(|(_, names)| !names.is_empty());
    let mut lines: Vec<Phrase> = told
        .map(|(key, names)| {
            say!(key, count = names.len(), names = some_of(names, |name| Arg::typed(name)))
        })
        .collect();
    if !places.added.is_empty() {
        lines.push(say!("sync-next"));
    }
    lines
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

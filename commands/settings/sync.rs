//! `/settings sync`: a server's rules, bosses and places from one upload.

use std::collections::HashSet;

use super::changing;
use super::import::{put_rules, rule_warnings};
use crate::answer::{Answer, Problem, Warning, warning};
use crate::calc::elitemobs::analysis::audit;
use crate::games::elitemobs::options::rules::MAX_HEALTH_CAP;
use crate::i18n::{Arg, Phrase, say};
use crate::question::common_options::FILE;
use crate::question::{Question, Setup};
use crate::server::files::{COMBAT_FILE, ServerFiles};
use crate::server::uploaded::findings::{self, some_of};
use crate::server::uploaded::saved::{Import, put_all};
use crate::server::uploaded::{self, Server};
use crate::server::{SavedBy, ServerPlaces};
use crate::store::GuildData;

pub fn run(question: &Question) -> Result<Answer, Problem> {
    let server = Server::new(&Setup::default(), read_whole(question)?);
    let files = &server.files;
    let is_cap_saved = question.guild_data.settings.contains_key(MAX_HEALTH_CAP.name);
    let cap = if is_cap_saved { None } else { cap_warning(&server)? };
    let mut synced = Synced::default();
    let mut answer = changing(question, |guild_data| {
        put_rules(files, guild_data);
        synced = Synced::of(files, guild_data)?;
        Ok(Vec::new())
    })?;

    let is_same = answer.lines.is_empty() && synced.bosses.is_none() && synced.places.is_none();
    answer.title = say!(
        if is_same { "sync-same" } else { "sync-done" },
        bosses = synced.bosses.total,
        places = synced.places.total
    );
    answer.lines.extend(synced.lines());
    answer.lines.extend(uploaded::left_out(files));
    answer.add_figures(synced.figures().map(|(key, count)| (key, count as f64)));
    let in_bosses = files.bosses.iter().flat_map(|boss| &boss.file.warnings);
    let in_files = files.unusable.iter().chain(&files.warnings).chain(in_bosses);
    let others = cap.iter().chain(rule_warnings(files)).chain(&synced.clashes);
    answer.warnings = findings::grouped(others.chain(in_files));
    Ok(answer)
}

/// A part of the folder would look as if all the rest had been deleted.
fn read_whole(question: &Question) -> Result<ServerFiles, Problem> {
    let files = uploaded::read(question, &FILE)?;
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

fn cap_warning(server: &Server) -> Result<Option<Warning>, Problem> {
    if server.is_cap_known() {
        return Ok(None);
    }
    let mut shortened = Vec::new();
    for (index, boss) in server.files.bosses.iter().enumerate() {
        if boss.is_loaded() && boss.first_phase.is_none() {
            let fight = server.fight(index)?;
            let flattening = if fight.encounter.is_dynamic() && boss.summoner.is_none() {
                audit::flattening_at_any_level(&fight)
            } else {
                audit::flattening(&fight)
            };
            shortened.extend(flattening.map(|_| index));
        }
    }
    Ok((!shortened.is_empty()).then(|| {
        warning!(
            CapUnknown,
            "warn-cap_unknown-sync",
            cap = Arg::Amount(server.setup.args.get(&MAX_HEALTH_CAP)),
            count = shortened.len(),
            option = Arg::Flag(MAX_HEALTH_CAP.name)
        )
    }))
}

/// What became of the bosses, or of the places, by the names that players know.
#[derive(Default)]
struct Changes {
    /// In the upload.
    total: usize,
    added: Vec<String>,
    changed: Vec<String>,
    removed: Vec<String>,
}

#[derive(Default)]
struct Synced {
    bosses: Changes,
    places: Changes,
    /// Saved by hand under the name of a file.
    kept_by_hand: Vec<String>,
    /// From an earlier release's import, with no file in this upload.
    kept_earlier: Vec<String>,
    clashes: Vec<Warning>,
}

impl Synced {
    fn of(files: &ServerFiles, guild_data: &mut GuildData) -> Result<Self, Problem> {
        let old_places = std::mem::take(&mut guild_data.server.places);
        let import = Import::new(files, guild_data);
        let mut synced = Self::default();
        let keys: HashSet<&String> = import.keys().collect();
        synced.bosses.total = keys.len();
        // The bosses that are gone make room before the new ones take it.
        guild_data.server.bosses.retain(|key, boss| {
            let list = match (boss.source, keys.contains(key)) {
                (SavedBy::Import, false) => {
                    synced.bosses.removed.push(boss.name(key).to_owned());
                    return false;
                }
                (SavedBy::Hand, true) => &mut synced.kept_by_hand,
                (SavedBy::EarlierImport, false) => &mut synced.kept_earlier,
                (SavedBy::Hand, false) | (SavedBy::Import | SavedBy::EarlierImport, true) => {
                    return true;
                }
            };
            list.push(key.clone());
            true
        });
        for (key, boss) in import.bosses() {
            let list = match guild_data.server.bosses.get(&key) {
                None => &mut synced.bosses.added,
                Some(old) if old.source == SavedBy::Hand || old.fights_like(&boss) => continue,
                Some(_) => &mut synced.bosses.changed,
            };
            list.push(boss.name(&key).to_owned());
        }
        let kept: HashSet<&String> = synced.kept_by_hand.iter().collect();
        let from_files = import.bosses().filter(|(key, _)| !kept.contains(key));
        put_all(guild_data, from_files, &FILE)?;
        import.put_places(guild_data, &FILE)?;
        synced.places = Changes::of_places(&old_places, &guild_data.server.places);
        synced.clashes = import.clashes;
        Ok(synced)
    }

    fn lines(&self) -> Vec<Phrase> {
        let (bosses, places) = (&self.bosses, &self.places);
        let lists = [
            ("sync-places-added", &places.added),
            ("sync-places-changed", &places.changed),
            ("sync-places-removed", &places.removed),
            ("sync-bosses-added", &bosses.added),
            ("sync-bosses-changed", &bosses.changed),
            ("sync-bosses-removed", &bosses.removed),
            ("sync-kept-by-hand", &self.kept_by_hand),
            ("sync-kept-earlier", &self.kept_earlier),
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

    fn figures(&self) -> [(&'static str, usize); 9] {
        let (bosses, places) = (&self.bosses, &self.places);
        [
            ("bosses", bosses.total),
            ("bosses_added", bosses.added.len()),
            ("bosses_changed", bosses.changed.len()),
            ("bosses_removed", bosses.removed.len()),
            ("bosses_kept", self.kept_by_hand.len() + self.kept_earlier.len()),
            ("places", places.total),
            ("places_added", places.added.len()),
            ("places_changed", places.changed.len()),
            ("places_removed", places.removed.len()),
        ]
    }
}

impl Changes {
    fn of_places(old: &ServerPlaces, new: &ServerPlaces) -> Self {
        let only_in = |these: &ServerPlaces, others: &ServerPlaces| {
            these.keys().filter(|name| !others.contains_key(*name)).cloned().collect()
        };
        let changed =
            new.iter().filter(|(name, place)| old.get(*name).is_some_and(|old| old != *place));
        Self {
            total: new.len(),
            added: only_in(new, old),
            changed: changed.map(|(name, _)| name.clone()).collect(),
            removed: only_in(old, new),
        }
    }

    fn is_none(&self) -> bool {
        self.added.is_empty() && self.changed.is_empty() && self.removed.is_empty()
    }
}

//! `/settings import`: the rules in a server's files, or all of an export.

use std::sync::Arc;

use super::changing;
use crate::answer::{Answer, Problem};
use crate::games::settings;
use crate::i18n::Arg::{self, Count};
use crate::i18n::{Language, say};
use crate::question::Question;
use crate::question::common_options::FILE;
use crate::question::options::parse::Reader;
use crate::question::options::{AnyOpt, Values};
use crate::server::files::{Export, ServerFiles};
use crate::server::{BossStats, MAX_PLACE_NAME_CHARS, Server, boss_key, findings, uploads};
use crate::store::GuildData;

pub fn run(question: &Question) -> Result<Answer, Problem> {
    let files = uploads::read(question, &FILE)?;
    if files.settings.is_empty() && files.export.is_none() {
        return Err(uploads::nothing_usable(&files, &FILE, say!("upload-no-settings")));
    }
    let mut answer = changing(question, |guild_data| {
        let mut lines = Vec::new();
        if let Some(path) = &files.export {
            let export = read_export(question, path)?;
            guild_data.settings = export.settings;
            let count = Count(export.bosses.len() as f64);
            lines.push(say!("settings-restored", count = count));
            let places = export.places.values().filter(|place| place.is_open()).count();
            lines.extend((places > 0).then(|| say!("boss-imported-places", count = places)));
            let bosses =
                export.bosses.into_iter().map(|(key, boss)| (key, Arc::new(boss))).collect();
            let exported = Server { bosses, places: export.places, last_sync: export.last_sync };
            guild_data.server.restore(exported).map_err(|why| Problem::input(&FILE, why))?;
        }
        put_rules(&files, guild_data);
        Ok(lines)
    })?;
    if !files.settings.is_empty() {
        let names = Arg::list(files.settings.iter().map(|file| file.name));
        answer.lines.push(say!("settings-read", files = names));
    }
    if !files.bosses.is_empty() {
        answer.lines.push(say!("settings-use-sync", count = files.bosses.len()));
    }
    answer.lines.extend(uploads::old_version(&files));
    answer.warnings = findings::grouped(files.unusable.iter().chain(files.settings_warnings()));
    Ok(answer)
}

pub fn put_rules(files: &ServerFiles, guild_data: &mut GuildData) {
    for setting in files.settings.iter().flat_map(|file| &file.settings) {
        let name = setting.opt.name;
        match &setting.value {
            Some(value) => guild_data.settings.insert(name.to_owned(), value.clone()),
            None => guild_data.settings.remove(name),
        };
    }
}

/// Reads an export. It may have been edited, so all of it is checked before anything is saved.
fn read_export(question: &Question, path: &str) -> Result<Export, Problem> {
    let damaged = || Problem::input(&FILE, say!("upload-bad-export"));
    let upload = uploads::upload(question, &FILE)?;
    let mut export = Export::read(upload, path).map_err(|why| Problem::input(&FILE, why))?;
    mend(&mut export.settings, |name| settings::all().find(|opt| opt.name == name))?;
    for (name, place) in &export.places {
        if !(1..=MAX_PLACE_NAME_CHARS).contains(&name.chars().count()) || !place.is_sound() {
            return Err(damaged());
        }
    }
    for (name, boss) in &mut export.bosses {
        if boss_key(name) != *name || !boss.is_sound() {
            return Err(damaged());
        }
        for stats in boss.phases.iter_mut().map(|phase| &mut phase.stats).chain([&mut boss.stats]) {
            mend(&mut stats.invalid, BossStats::option)?;
            *stats = stats.as_options().into();
        }
    }
    Ok(export)
}

/// A value that was edited into text, such as `Scaled` or `"50%"`, is read as if it were typed.
fn mend(
    values: &mut Values,
    declared: impl Fn(&str) -> Option<&'static AnyOpt>,
) -> Result<(), Problem> {
    for (name, value) in values {
        let opt = declared(name).ok_or_else(|| {
            Problem::input(&FILE, say!("bad-unknown-option", name = Arg::typed(name)))
        })?;
        if !opt.kind.allows(value) {
            let read = Reader::new(Language::English).read(opt, &opt.kind.write(value));
            *value = read.map_err(|problem| Problem::input(&FILE, problem.message))?;
        }
    }
    Ok(())
}

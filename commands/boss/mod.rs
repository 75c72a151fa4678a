//! `/boss`: the server's own bosses.

use std::collections::HashMap;

use super::shared::elite::bosses::{find_boss, preset_names, save_name};
use super::shared::elite::dungeon;
use super::shared::options::boss::*;
use super::shared::options::rules::NORMALIZE_REGIONAL;
use super::shared::options::{FILE, UNSET};
use super::shared::saving;
use crate::answer::{Answer, Problem, Row, Table, Tone, warning};
use crate::engine::{Access, Layers, Question, Spec};
use crate::i18n::Arg::{self, Amount, Count, Percent, Precise, Times};
use crate::i18n::{Phrase, say};
use crate::options::parse::fold;
use crate::options::{AnyOpt, Opt, Saved, Text, Value, Values};
use crate::store::{GuildData, MAX_BOSSES, SavedBoss, named};

const NEW_NAME: Opt<Text> = Opt::new_name("name", Saved::Boss);
const NAME: Opt<Text> = Opt::saved("name", Saved::Boss);
const SEARCH: Opt<Text> = Opt::text("search");

pub static SAVE: Spec = Spec {
    shown: &[
        &NEW_NAME,
        &BOSS_LEVEL,
        &BOSS,
        &HEALTH_MULTIPLIER,
        &DAMAGE_MULTIPLIER,
        &MODE,
        &INSTANCED,
        &PLAYERS,
        &ARROW_IMMUNE,
        &UNSET,
    ],
    groups: &[GROUP],
    required: &[&NEW_NAME],
    access: Access::Manages,
    layers: Layers::None,
    example: "name:drowned-king boss_level:35 health_multiplier:7 damage_multiplier:1.4",
    ..Spec::new("boss save", save)
};
pub static IMPORT: Spec = Spec {
    shown: &[&FILE],
    required: &[&FILE],
    access: Access::Manages,
    layers: Layers::None,
    ..Spec::new("boss import", import)
};
pub static SHOW: Spec = Spec {
    shown: &[&NAME],
    required: &[&NAME],
    layers: Layers::None,
    example: "name:miniboss",
    ..Spec::new("boss show", show)
};
pub static LIST: Spec = Spec {
    shown: &[&SEARCH],
    access: Access::Lists,
    layers: Layers::None,
    ..Spec::new("boss list", list)
};
pub static DELETE: Spec = Spec {
    shown: &[&NAME],
    required: &[&NAME],
    access: Access::Manages,
    layers: Layers::None,
    example: "name:drowned-king",
    ..Spec::new("boss delete", delete)
};

/// Replaces bosses of the same name, whatever its case. Returns how many it replaced.
pub fn put_all(
    guild_data: &mut GuildData,
    bosses: impl IntoIterator<Item = (String, SavedBoss)>,
    within: &AnyOpt,
) -> Result<usize, Problem> {
    let mut keys: HashMap<String, String> = guild_data
        .bosses
        .keys()
        .map(|key| (key.to_lowercase(), key.clone()))
        .collect();
    let mut replaced = 0;
    for (name, boss) in bosses {
        let key = keys.entry(name.to_lowercase()).or_insert(name);
        replaced += usize::from(guild_data.bosses.insert(key.clone(), boss).is_some());
    }
    if guild_data.bosses.len() > MAX_BOSSES {
        return Err(Problem::input(
            within,
            say!("bad-boss-limit", most = Count(MAX_BOSSES as f64)),
        ));
    }
    Ok(replaced)
}

fn save(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let typed_name = args.require_text(&NEW_NAME)?;
    question.store.update(question.caller.scope, |guild_data| {
        // An imported boss may have a longer name than one that is typed.
        let (name, mut boss) = match named(&guild_data.bosses, typed_name) {
            Some((name, boss)) => (name.clone(), boss.clone()),
            None => (
                saving::new_name(&NEW_NAME, typed_name)?,
                SavedBoss::default(),
            ),
        };
        if let Some(text) = args.text(&BOSS) {
            let copied = SavedBoss::clone(&find_boss(guild_data, text, &BOSS)?.saved);
            boss = SavedBoss {
                title: boss.title,
                options: boss.options.into_iter().chain(copied.options).collect(),
                ..copied
            };
        }
        boss.options = saving::without_unset(args, GROUP, &boss.options)?;
        if args.has(&MODE) {
            // A mode that was asked for is not left to the server's rule on regional bosses.
            boss.options.remove(REGIONAL.name);
        }
        boss.options.extend(args.values_of(GROUP.iter().copied()));
        let answer = Answer {
            tone: Tone::Good,
            ..described(say!("boss-saved", name = Arg::typed(&name)), &boss)
        };
        put_all(guild_data, [(name, boss)], &NEW_NAME).map(|_| answer)
    })
}

fn import(question: &Question) -> Result<Answer, Problem> {
    let found = dungeon::uploaded(question)?;
    if found.bosses.is_empty() {
        return Err(dungeon::nothing_usable(&found, say!("upload-no-boss")));
    }
    let mut warnings = found.unusable.clone();
    let mut bosses: Vec<(String, SavedBoss)> = Vec::new();
    let mut taken = HashMap::new();
    for boss in &found.bosses {
        warnings.extend(boss.file.warnings.iter().cloned());
        let name = save_name(&boss.file.name);
        match taken.get(&name.to_lowercase()) {
            None => bosses.push((name.clone(), dungeon::saved_boss(&found, boss))),
            // Files of the very same name have their warning already.
            Some(first) if *first == &boss.file.name => {}
            Some(_) => warnings.push(warning!(
                DuplicateFile,
                "warn-duplicate_file",
                file = Arg::typed(&boss.file.path)
            )),
        }
        taken.entry(name.to_lowercase()).or_insert(&boss.file.name);
    }
    let replaced = question.store.update(question.caller.scope, |guild_data| {
        put_all(guild_data, bosses.iter().cloned(), &FILE)
    })?;

    let title = say!(
        "boss-imported",
        count = Count(bosses.len() as f64),
        replaced = Count(replaced as f64)
    );
    let mut answer = match &bosses[..] {
        [(name, boss)] => described(say!("boss-saved", name = Arg::typed(name)), boss),
        _ => listed(title, bosses.iter().map(|(name, boss)| (name, boss))),
    };
    answer.add_figures([
        ("imported", bosses.len() as f64),
        ("replaced", replaced as f64),
    ]);
    answer.lines.extend(dungeon::passed_over(&found));
    answer
        .lines
        .extend((!found.configs.is_empty()).then(|| say!("boss-settings-left")));
    Ok(Answer {
        tone: Tone::Good,
        warnings,
        ..answer
    })
}

fn described(title: Phrase, boss: &SavedBoss) -> Answer {
    let mut answer = Answer::new(title);
    answer.lines.extend(
        boss.title
            .iter()
            .map(|title| say!("boss-known-as", title = Arg::typed(title))),
    );
    answer
        .lines
        .extend((!boss.options.contains_key(BOSS_LEVEL.name)).then(|| say!("boss-dynamic")));
    answer
        .lines
        .extend(saving::lines(&boss.options, GROUP.iter().copied()));
    if boss.options.get(REGIONAL.name) == Some(&Value::Flag(true)) {
        answer.lines.push(say!(
            "boss-regional",
            option = Arg::Flag(NORMALIZE_REGIONAL.name)
        ));
    }
    if !boss.modifiers.is_empty() {
        let modifiers = boss.modifiers.iter().map(|(item, factor)| {
            say!(
                "boss-modifier",
                item = Arg::typed(item),
                factor = Times(*factor)
            )
        });
        answer
            .lines
            .push(say!("boss-modifiers", list = Arg::list(modifiers)));
    }
    if !boss.phases.is_empty() {
        let mut table = Table::new([
            say!("column-phase"),
            say!("column-from"),
            say!("column-health-multiplier"),
            say!("column-damage-multiplier"),
        ]);
        for (number, phase) in (2..).map(f64::from).zip(&boss.phases) {
            let [health, damage] = multipliers(&phase.options).map(Amount);
            table.rows.push(vec![
                Count(number),
                Percent(phase.threshold),
                health,
                damage,
            ]);
        }
        answer.tables.push(table);
    }
    answer.saved = Some(boss.options.clone());
    answer
}

fn multipliers(options: &Values) -> [f64; 2] {
    [&HEALTH_MULTIPLIER, &DAMAGE_MULTIPLIER]
        .map(|opt| options.get(opt.name).and_then(Value::number).unwrap_or(1.0))
}

fn listed<'b>(title: Phrase, bosses: impl Iterator<Item = (&'b String, &'b SavedBoss)>) -> Answer {
    let mut answer = Answer::new(title);
    let mut table = Table::new([
        say!("column-boss"),
        say!("column-level"),
        say!("column-health-multiplier"),
    ]);
    for (name, boss) in bosses {
        let level = boss.options.get(BOSS_LEVEL.name).and_then(Value::number);
        let [health, damage] = multipliers(&boss.options);
        table.rows.push(vec![
            Arg::Typed(name.clone()),
            level.map_or_else(|| say!("dynamic-short").into(), Count),
            Precise(health),
        ]);
        let names = vec![
            ("name", name.clone()),
            ("title", boss.title.clone().unwrap_or_default()),
        ];
        answer.rows.push(Row::new(
            names,
            [
                ("boss_level", level.unwrap_or(f64::INFINITY)),
                ("health_multiplier", health),
                ("damage_multiplier", damage),
            ],
        ));
    }
    answer
        .tables
        .extend((!table.rows.is_empty()).then_some(table));
    answer
}

fn show(question: &Question) -> Result<Answer, Problem> {
    let boss = find_boss(
        &question.guild_data,
        question.args().require_text(&NAME)?,
        &NAME,
    )?;
    Ok(described(
        say!("boss-title", name = Arg::typed(&boss.key)),
        &boss.saved,
    ))
}

fn list(question: &Question) -> Result<Answer, Problem> {
    let wanted = fold(question.args().text(&SEARCH).unwrap_or_default());
    let matches = |(name, boss): &(&String, &SavedBoss)| {
        [Some(*name), boss.title.as_ref()]
            .into_iter()
            .flatten()
            .any(|name| fold(name).contains(&wanted))
    };
    let found: Vec<_> = question.guild_data.bosses.iter().filter(matches).collect();
    let mut answer = listed(
        say!("boss-list", count = Count(found.len() as f64)),
        found.into_iter(),
    );
    answer
        .lines
        .push(say!("boss-presets", presets = preset_names()));
    Ok(answer)
}

fn delete(question: &Question) -> Result<Answer, Problem> {
    let text = question.args().require_text(&NAME)?;
    question.store.update(question.caller.scope, |guild_data| {
        let key = find_boss(guild_data, text, &NAME)?.key;
        let boss = guild_data.bosses.remove(&key).ok_or_else(|| {
            Problem::input(&NAME, say!("bad-preset-delete", name = Arg::typed(&key)))
        })?;
        let held = say!(
            "deleted-held",
            options = saving::summary(&boss.options, GROUP)
        );
        Ok(Answer {
            lines: vec![held],
            ..Answer::new(say!("boss-deleted", name = Arg::typed(&key)))
        })
    })
}

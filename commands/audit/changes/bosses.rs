//! What differs in each boss between two uploads. Files are matched by name, as the plugin knows them.

use std::collections::{BTreeMap, BTreeSet};

use crate::answer::Row;
use crate::calc::elitemobs::analysis::summary::FightSummary;
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::calc::round_up;
use crate::commands::audit::report::Report;
use crate::games::elitemobs::about;
use crate::games::elitemobs::inspection::from_to;
use crate::i18n::Arg::{self, Amount, Count, Precise};
use crate::i18n::{Formatter, Language, Phrase, say};
use crate::server::files::LinkedBoss;
use crate::server::findings::some_of;

keyed_enum!(Change in "change" {
    Broken = "broken", Changed = "changed", Added = "added", Removed = "removed",
});

pub struct Difference {
    file: String,
    pub change: Change,
    differs: Vec<Phrase>,
    /// Its figures before and after.
    sides: [Option<Figures>; 2],
}

#[derive(Clone, Copy, PartialEq)]
struct Figures {
    fight: FightSummary,
    hardest_hit: f64,
    spawns: u32,
}

/// One boss in one upload.
struct BossVersion<'r> {
    boss: &'r LinkedBoss,
    figures: Figures,
    /// The number of each wave that has it, with its count there.
    waves: Vec<(u32, u32)>,
}

fn by_name(report: &Report) -> BTreeMap<&str, BossVersion<'_>> {
    let inspection = &report.inspection;
    let mut waves = BTreeMap::<&str, Vec<(u32, u32)>>::new();
    for (_, arena) in inspection.places().filter(|(_, place)| place.is_arena()) {
        for spawn in &arena.spawns {
            waves.entry(&spawn.boss).or_default().push((spawn.wave, spawn.count));
        }
    }
    let sides = report.audited.all().filter_map(|checked| {
        let boss = inspection.file(&checked.key).filter(|boss| !boss.is_duplicate)?;
        let figures = Figures {
            fight: checked.summary,
            hardest_hit: checked.hardest_hit,
            spawns: boss.file.spawn_count(),
        };
        let waves = waves.remove(&*checked.key).unwrap_or_default();
        Some((&*boss.file.name, BossVersion { boss, figures, waves }))
    });
    sides.collect()
}

pub fn differences(before: &Report, after: &Report) -> Vec<Difference> {
    let (mut old, new) = (by_name(before), by_name(after));
    let new = new.into_iter().map(|(name, side)| (name, [old.remove(name), Some(side)]));
    let mut pairs = Vec::from_iter(new);
    pairs.extend(old.into_iter().map(|(name, side)| (name, [Some(side), None])));
    let is_broken =
        |report: &Report, name: &str| report.inspection.files.broken.iter().any(|it| it == name);
    let mut differences = Vec::new();
    for (name, sides) in pairs {
        let (change, differs) = match &sides {
            [Some(old), Some(new)] => (Change::Changed, differs(old, new)),
            [None, _] if is_broken(before, name) => {
                (Change::Broken, vec![say!("differs-was-broken")])
            }
            [None, _] => (Change::Added, vec![say!("differs-added")]),
            [_, None] if is_broken(after, name) => {
                (Change::Broken, vec![say!("differs-is-broken")])
            }
            [_, None] => (Change::Removed, vec![say!("differs-removed")]),
        };
        if !differs.is_empty() {
            differences.push(Difference {
                file: name.to_owned(),
                change,
                differs,
                sides: sides.map(|side| side.map(|it| it.figures)),
            });
        }
    }
    differences.sort_by_key(|difference| difference.change as u8);
    differences
}

/// Reads one figure of a boss.
type FigureOf = fn(Figures) -> f64;
/// Reads one property of a boss, as it is shown.
type ValueOf = fn(&BossVersion) -> Arg;
/// Reads one of a boss's lists, whose order does not count.
type ListOf = fn(&BossVersion) -> Vec<String>;

/// Lists the keys that were edited, then the figures of the fight that moved.
fn differs(old: &BossVersion, new: &BossVersion) -> Vec<Phrase> {
    let values: [(&str, ValueOf); 7] = [
        ("differs-enabled", |it| if it.boss.file.is_enabled { "true" } else { "false" }.into()),
        ("differs-level", |it| match it.boss.file.level {
            Some(level) => level.into(),
            None => say!("dynamic-short").into(),
        }),
        ("differs-health", |it| Precise(it.boss.file.health_multiplier)),
        ("differs-damage", |it| Precise(it.boss.file.damage_multiplier)),
        ("differs-mode", |it| Arg::label(it.figures.fight.mode)),
        ("differs-spawns", |it| it.boss.file.spawn_count().into()),
        ("differs-mount", |it| it.boss.file.mount.as_deref().map_or("–".into(), Arg::typed)),
    ];
    let lists: [(&str, ListOf); 5] = [
        ("differs-worlds", |it| it.boss.file.spawns.keys().cloned().collect()),
        ("differs-waves", |it| {
            let told = |(wave, count): &(u32, u32)| match count {
                1 => wave.to_string(),
                _ => format!("{wave} (×{count})"),
            };
            it.waves.iter().map(told).collect()
        }),
        ("differs-phases", |it| {
            let phases = it.boss.file.phases.iter();
            phases.map(|(file, at)| format!("{file}:{at}")).collect()
        }),
        ("differs-powers", |it| {
            let entries = it.boss.file.powers.iter();
            entries.map(|entry| entry.file.clone()).collect()
        }),
        ("differs-modifiers", |it| {
            let modifiers = it.boss.file.modifiers.iter();
            modifiers.map(|(item, factor)| format!("{item}:{factor}")).collect()
        }),
    ];
    let felt: [(&str, ValueOf); 4] = [
        ("differs-time", |it| about(it.figures.fight.seconds)),
        ("differs-to-die", |it| Count(round_up(it.figures.fight.hits_to_die))),
        ("differs-hardest-hit", |it| Amount(it.figures.hardest_hit)),
        ("differs-verdict", |it| Arg::label(it.figures.fight.verdict)),
    ];
    let value = |(key, of): (&'static str, ValueOf)| {
        let (old, new) = (of(old), of(new));
        (old != new).then(|| say!(key, change = from_to(old, new)))
    };
    let mut differs = Vec::from_iter(values.into_iter().filter_map(value));
    for (key, of) in lists {
        let (old, new) = (BTreeSet::from_iter(of(old)), BTreeSet::from_iter(of(new)));
        let added = new.difference(&old).map(|item| format!("+{item}"));
        let removed = old.difference(&new).map(|item| format!("−{item}"));
        if let items @ [_, ..] = &Vec::from_iter(added.chain(removed))[..] {
            differs.push(say!(key, change = some_of(items, |item| Arg::typed(item))));
        }
    }
    if old.boss.file.powers == new.boss.file.powers && old.boss.powers != new.boss.powers
        || old.boss.file.scripts != new.boss.file.scripts
    {
        differs.push(say!("differs-scripts"));
    }
    differs.extend(felt.into_iter().filter_map(value));
    if differs.is_empty() && (old.figures != new.figures || old.boss.powers != new.boss.powers) {
        differs.push(say!("differs-slightly"));
    }
    differs
}

impl Difference {
    pub fn line(&self) -> Phrase {
        let differs = Arg::list(self.differs.iter().cloned());
        say!("audit-boss-differs", file = Arg::typed(&self.file), differs = differs)
    }

    pub fn row(&self, language: Language) -> Row {
        let figures: [(&str, &str, FigureOf); 6] = [
            ("boss_level", "boss_level_before", |it| it.fight.level.into()),
            ("seconds", "seconds_before", |it| it.fight.seconds),
            ("hits_to_die", "hits_to_die_before", |it| it.fight.hits_to_die),
            ("hardest_hit", "hardest_hit_before", |it| it.hardest_hit),
            ("danger", "danger_before", |it| it.fight.danger),
            ("spawns", "spawns_before", |it| it.spawns.into()),
        ];
        let figures = figures.into_iter().flat_map(|(key, key_before, take)| {
            // JSON has `null` for the side that a boss is not on.
            let [old, new] = self.sides.map(|side| side.map_or(f64::INFINITY, take));
            [(key, new), (key_before, old)]
        });
        let differs = Formatter::plain(language).show(&Arg::list(self.differs.iter().cloned()));
        let names = vec![
            ("file", self.file.clone()),
            ("change", self.change.key().into()),
            ("differs", differs.into_owned()),
        ];
        Row::new(names, figures)
    }
}

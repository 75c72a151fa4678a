//! Every boss of the server, or the presets, from the best to farm down.

use std::collections::HashSet;

use super::PARTY;
use super::roster::Roster;
use crate::answer::chart::{Bar, Bars, Chart};
use crate::answer::{Answer, Problem, Row, Table, Tone, Warning, WhatIf, warning};
use crate::calc::elitemobs::analysis::farming::Prospect;
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::elitemobs::{Fight, Mode};
use crate::calc::keyed::Keyed;
use crate::calc::round_up;
use crate::commands::shared::elite::{about, assumed, bosses, warnings};
use crate::commands::shared::options::boss::BOSS;
use crate::commands::shared::options::player::LEVEL;
use crate::engine::{NamedBoss, Question};
use crate::i18n::Arg::{self, Amount, Count};
use crate::i18n::{Formatter, Phrase, say};

/// Bosses times members. Each pair is a few thousand events at most.
const MAX_PAIRS: usize = 10_000;
/// In the text. The JSON has them all.
const MAX_LISTED: usize = 8;
/// What a menu of Discord's holds.
const MAX_CHOICES: usize = 25;

/// The plugin pays no XP for what a boss summons.
const SUMMONED_PRESET: &str = "reinforcement";

struct Entry {
    key: String,
    name: Arg,
    /// `None` for a boss that is scaled to the player.
    level: Option<i32>,
    prospect: Prospect,
    /// The health cap shortens its fight.
    is_flattened: bool,
}

pub fn answer(question: &Question, roster: &Roster) -> Result<Answer, Problem> {
    if roster.level().is_none() {
        let (level, boss) = (Arg::Flag(LEVEL.name), Arg::Flag(BOSS.name));
        let message = say!("bad-nobody-to-rank-for", level = level, boss = boss);
        return Err(Problem::input(&LEVEL, message));
    }
    let bosses = bosses_of(question)?;
    let (count, members) = (bosses.len(), roster.setups().len());
    if count * members > MAX_PAIRS {
        let (most, boss) = ((MAX_PAIRS / count) as u32, Arg::Flag(BOSS.name));
        let message = say!("bad-ranking-size", most = most, boss = boss);
        return Err(Problem::input(&PARTY, message));
    }
    let mut entries = Vec::with_capacity(count);
    for boss in bosses {
        let (key, name) = (boss.key.clone(), boss.name.clone());
        let mut setup = question.setup.clone();
        bosses::add_boss(&mut setup, boss)?;
        let mut fight = roster.fight(&setup)?;
        if question.guild_data.bosses.is_empty() && key == SUMMONED_PRESET {
            fight.encounter.first_mut().drops_xp = false;
        }
        entries.push(Entry {
            key,
            name,
            level: (fight.boss().mode != Mode::Scaled).then_some(fight.boss().level),
            prospect: fight.prospect(count),
            is_flattened: fight.is_flattened(),
        });
    }
    entries.sort_by(|a, b| a.prospect.order(&b.prospect));

    let mut answer = verdict(&entries);
    add_list(&mut answer, &entries, Formatter::plain(question.language));
    let fight = roster.fight(&question.setup)?;
    add_notes(&mut answer, question, roster, &fight);
    answer.warnings.extend(health_cap(&entries, &fight));
    if entries.iter().any(|entry| entry.prospect.is_rough) {
        answer.warnings.push(warnings::imprecise());
    }
    answer.chart = question.wants_chart.then(|| chart(&entries));
    Ok(answer)
}

fn health_cap(entries: &[Entry], fight: &Fight) -> Option<Warning> {
    let flattened = entries.iter().take(MAX_LISTED).filter(|it| it.is_flattened);
    let names: Vec<Arg> = flattened.map(|entry| entry.name.clone()).collect();
    let cap = Amount(fight.rules.max_health_cap);
    (!names.is_empty()).then(|| {
        warning!(
            HealthCap,
            "warn-health_cap-farm",
            cap = cap,
            names = Arg::List(names)
        )
    })
}

fn bosses_of(question: &Question) -> Result<Vec<NamedBoss>, Problem> {
    let guild_data = &question.guild_data;
    if guild_data.bosses.is_empty() {
        let presets = <&Preset>::keys().iter();
        return presets
            .map(|key| bosses::find_boss(guild_data, key, &BOSS))
            .collect();
    }
    // A later phase is saved under its own name too, but is met only through the first.
    let phases = guild_data.bosses.values().flat_map(|boss| &boss.phases);
    let later: HashSet<String> = phases
        .filter_map(|phase| Some(bosses::save_name(phase.file.as_ref()?).to_lowercase()))
        .collect();
    let saved = guild_data.bosses.iter();
    Ok(saved
        .filter(|(key, boss)| !boss.phases.is_empty() || !later.contains(&key.to_lowercase()))
        .map(|(key, boss)| NamedBoss::new(key, boss.clone()))
        .collect())
}

impl Entry {
    fn full_name(&self) -> Phrase {
        match self.level {
            Some(level) => say!("boss-with-level", name = self.name.clone(), level = level),
            None => say!("boss-scaled", name = self.name.clone()),
        }
    }

    fn xp_per_minute(&self) -> Arg {
        Amount(self.prospect.xp_per_minute.round())
    }
}

fn verdict(entries: &[Entry]) -> Answer {
    let best = &entries[0];
    let (prospect, boss) = (best.prospect, best.full_name());
    let (title, tone) = match prospect.verdict {
        Verdict::Deadly => (say!("farm-all-deadly"), Tone::Bad),
        _ if prospect.xp_per_kill == 0.0 => (say!("farm-no-xp"), Tone::Neutral),
        Verdict::Hard => (say!("farm-title-hard", boss = boss), Tone::Neutral),
        _ => (say!("farm-title", boss = boss), Tone::Good),
    };
    let mut answer = Answer {
        tone,
        ..Answer::new(title)
    };
    if prospect.verdict != Verdict::Deadly && prospect.xp_per_kill > 0.0 {
        answer.lines.push(say!(
            "farm-best",
            xp = Amount(prospect.xp_per_kill),
            time = about(prospect.seconds),
            hits = Count(round_up(prospect.hits_to_die))
        ));
    }
    let beaten = entries
        .iter()
        .filter(|it| it.prospect.verdict <= Verdict::Fair);
    let (fair, all) = (beaten.count() as u32, entries.len() as u32);
    answer.lines.push(if fair == all {
        say!("farm-all-fair")
    } else {
        say!("farm-count", fair = fair, all = all)
    });
    answer
}

fn add_list(answer: &mut Answer, entries: &[Entry], formatter: Formatter) {
    answer
        .tables
        .push(table(&entries[..entries.len().min(MAX_LISTED)]));
    answer.rows = entries.iter().map(|entry| row(entry, formatter)).collect();
    let choice = |entry: &Entry| {
        let (boss, verdict) = (entry.full_name(), Arg::label(entry.prospect.verdict));
        let label = say!("farm-choice", boss = boss, verdict = verdict);
        (entry.key.clone(), label.into())
    };
    answer.what_ifs.push(WhatIf::Menu {
        opt: &BOSS,
        clears: &[],
        current: String::new(),
        choices: entries.iter().take(MAX_CHOICES).map(choice).collect(),
    });
}

/// A phone has room for two columns of figures, and the verdict takes one only if it varies.
fn table(entries: &[Entry]) -> Table {
    let verdicts_differ = entries
        .iter()
        .any(|it| it.prospect.verdict != entries[0].prospect.verdict);
    let mut table = Table::new([
        say!("column-foe"),
        say!("column-xp-a-minute"),
        say!("column-time"),
        say!("column-lasts"),
    ]);
    for entry in entries {
        let prospect = entry.prospect;
        table.rows.push(vec![
            entry.name.clone(),
            entry.xp_per_minute(),
            about(prospect.seconds),
            Count(round_up(prospect.hits_to_die)),
        ]);
    }
    if verdicts_differ {
        table.header.insert(1, say!("column-verdict").into());
        for (row, entry) in table.rows.iter_mut().zip(entries) {
            row.insert(1, Arg::label(entry.prospect.verdict));
        }
    }
    table.phone_columns = 3;
    table
}

fn row(entry: &Entry, formatter: Formatter) -> Row {
    let prospect = entry.prospect;
    let names = vec![
        ("name", entry.key.clone()),
        ("title", formatter.show(&entry.name).into_owned()),
        ("verdict", prospect.verdict.key().to_owned()),
    ];
    let figures = [
        ("seconds", prospect.seconds),
        ("hits_to_die", prospect.hits_to_die),
        ("xp_per_kill", prospect.xp_per_kill),
        ("xp_per_minute", prospect.xp_per_minute),
    ];
    let level = entry.level.map(|level| ("level", f64::from(level)));
    Row::new(names, figures.into_iter().chain(level))
}

/// `fight` is against a plain elite, which is enough for what concerns the players alone.
fn add_notes(answer: &mut Answer, question: &Question, roster: &Roster, fight: &Fight) {
    let setup = &question.setup;
    answer.is_about_others = roster.is_party();
    if roster.is_party() {
        answer.assumed.push(say!("assumed-members"));
        answer.assumed.push(say!("assumed-first-member"));
    } else {
        answer.warnings = warnings::gear(setup, fight);
        answer.assumed.extend(assumed::sources(setup));
    }
    if question.guild_data.bosses.is_empty() {
        answer.assumed.push(say!("assumed-presets"));
    }
    answer.assumed.push(say!("assumed-only-hitting"));
    let halves = [Half::Attack, Half::Defence];
    answer
        .assumed
        .extend(assumed::behaviour(setup, fight, &halves));
}

fn chart(entries: &[Entry]) -> Chart {
    let bar = |entry: &Entry| {
        let (name, verdict) = (entry.name.clone(), Arg::label(entry.prospect.verdict));
        Bar {
            name: say!("farm-choice", boss = name, verdict = verdict).into(),
            value: entry.prospect.xp_per_minute,
            uncapped: entry.prospect.xp_per_minute,
        }
    };
    Chart::Bars(Bars {
        title: say!("chart-farm"),
        legend: (say!("chart-xp-a-minute"), say!("chart-xp-a-minute")),
        bars: entries.iter().take(2 * MAX_LISTED).map(bar).collect(),
    })
}

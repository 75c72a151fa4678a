//! `before`: what an edit changed, boss by boss.

use std::collections::BTreeMap;

use super::BEFORE;
use super::bosses::Audited;
use crate::answer::{Answer, Attachment, Problem, Row, Table};
use crate::calc::elitemobs::analysis::audit::Measure;
use crate::calc::elitemobs::analysis::powers::Power;
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::calc::round_up;
use crate::commands::shared::elite::about;
use crate::commands::shared::elite::dungeon::{self, Players, Server, from_to};
use crate::engine::{Question, Setup};
use crate::i18n::Arg::{self, Count};
use crate::i18n::say;
use crate::plugin_files::{Linked, ServerFiles};
use crate::store::Modifiers;

keyed_enum!(Change in "change" { Changed = "changed", Added = "added", Removed = "removed" });

/// What players would notice of one file.
#[derive(PartialEq)]
struct State {
    measure: Measure,
    health_multiplier: f64,
    damage_multiplier: f64,
    is_enabled: bool,
    spawns: u32,
    modifiers: Modifiers,
    powers: Vec<Power>,
}

impl State {
    fn new(boss: &Linked, measure: Measure) -> Self {
        Self {
            measure,
            health_multiplier: boss.file.health_multiplier,
            damage_multiplier: boss.file.damage_multiplier,
            is_enabled: boss.file.is_enabled,
            spawns: boss.file.spawn_count(),
            modifiers: boss.file.modifiers.clone(),
            powers: boss.powers.clone(),
        }
    }
}

struct Difference {
    file: String,
    change: Change,
    before: Option<Measure>,
    after: Option<Measure>,
}

/// By file name, as the plugin knows them: moving a file to another folder changes nothing.
pub struct Before(BTreeMap<String, State>);

impl Before {
    /// A settings file that only one upload has holds for both, so `setup` gets those of this one.
    pub fn read(
        question: &Question,
        after: &ServerFiles,
        setup: &mut Setup,
    ) -> Result<Self, Problem> {
        let files = dungeon::read_bosses(question, &BEFORE)?;
        let mut own_setup = setup.clone();
        dungeon::apply_settings(&mut own_setup, &after.settings);
        dungeon::apply_settings(setup, &files.settings);
        let server = Server::new(&own_setup, files);
        let mut states = BTreeMap::new();
        for (index, boss) in server.files.bosses.iter().enumerate() {
            if !boss.is_duplicate {
                let measure = server.measure(index, Players::MatchedToIt)?;
                states.insert(boss.file.name.clone(), State::new(boss, measure));
            }
        }
        Ok(Self(states))
    }

    fn differences(mut self, server: &Server, audited: &Audited) -> Vec<Difference> {
        let mut differences = Vec::new();
        let bosses = server.files.bosses.iter().zip(&audited.0);
        for (boss, checked) in bosses.filter(|(boss, _)| !boss.is_duplicate) {
            let before = self.0.remove(&boss.file.name);
            let change = match &before {
                None => Change::Added,
                Some(before) if *before == State::new(boss, checked.measure) => continue,
                Some(_) => Change::Changed,
            };
            differences.push(Difference {
                file: boss.file.name.clone(),
                change,
                before: before.map(|state| state.measure),
                after: Some(checked.measure),
            });
        }
        differences.extend(self.0.into_iter().map(|(file, state)| Difference {
            file,
            change: Change::Removed,
            before: Some(state.measure),
            after: None,
        }));
        differences.sort_by_key(|difference| difference.change as u8);
        differences
    }

    pub fn add_changes(self, answer: &mut Answer, server: &Server, audited: &Audited) {
        let differences = self.differences(server, audited);
        let count = |change: Change| {
            differences
                .iter()
                .filter(|each| each.change == change)
                .count()
        };
        let title = match differences.len() {
            0 => say!("audit-unchanged"),
            _ => say!(
                "audit-changes",
                changed = count(Change::Changed),
                added = count(Change::Added),
                removed = count(Change::Removed)
            ),
        };
        let verdict = std::mem::replace(&mut answer.title, title);
        answer.lines.push(say!("audit-now", verdict = verdict));
        if !differences.is_empty() {
            answer.tables.push(table(&differences));
            let (file, list) = ("changes.csv", "changes");
            answer.attachments.push(Attachment::ListCsv { file, list });
        }
        answer
            .lists
            .push(("changes", differences.into_iter().map(row).collect()));
    }
}

fn table(differences: &[Difference]) -> Table {
    let header = [
        "column-file",
        "column-time",
        "column-to-die",
        "column-level",
    ];
    let mut table = Table::new(header.map(|key| say!(key)));
    table.phone_columns = 3;
    for Difference {
        file,
        before,
        after,
        ..
    } in differences
    {
        let cell = |show: fn(&Measure) -> Arg| {
            from_to(before.as_ref().map(show), after.as_ref().map(show))
        };
        table.rows.push(vec![
            Arg::typed(file),
            cell(|measure| about(measure.seconds)),
            cell(|measure| Count(round_up(measure.hits_to_die))),
            cell(|measure| measure.level.into()),
        ]);
    }
    table
}

fn row(
    Difference {
        file,
        change,
        before,
        after,
    }: Difference,
) -> Row {
    // JSON has `null` for the side that a boss is not on.
    let of = |side: Option<Measure>, figure: fn(Measure) -> f64| side.map_or(f64::INFINITY, figure);
    let figures = [
        ("boss_level", of(after, |measure| measure.level.into())),
        (
            "boss_level_before",
            of(before, |measure| measure.level.into()),
        ),
        ("seconds", of(after, |measure| measure.seconds)),
        ("seconds_before", of(before, |measure| measure.seconds)),
        ("hits_to_die", of(after, |measure| measure.hits_to_die)),
        (
            "hits_to_die_before",
            of(before, |measure| measure.hits_to_die),
        ),
        ("hardest_hit", of(after, |measure| measure.hardest_hit)),
        (
            "hardest_hit_before",
            of(before, |measure| measure.hardest_hit),
        ),
    ];
    Row::new(
        vec![("file", file), ("change", change.key().into())],
        figures,
    )
}

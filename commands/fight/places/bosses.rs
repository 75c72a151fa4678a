//! Single bosses, from the best to farm down. This is the answer on a server with no places.

use std::collections::HashSet;

use super::outing::Outing;
use super::{MAX_CHOICES, words};
use crate::answer::chart::{Bar, Bars, Chart};
use crate::answer::{Answer, Problem, Row, Table, Tone, Warning, WhatIf, warning};
use crate::calc::elitemobs::Mode;
use crate::calc::elitemobs::analysis::places::{JudgedFight, Pay, Place, Visit};
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::keyed::Keyed;
use crate::calc::round_up;
use crate::games::elitemobs::options::boss::BOSS;
use crate::games::elitemobs::{about, places};
use crate::i18n::Arg::{self, Amount, Count};
use crate::i18n::say;
use crate::question::Question;

/// How many the text lists. The JSON has them all.
const MAX_LISTED: usize = 8;

/// A boss, with the weapon XP of one kill.
#[derive(Clone, Copy)]
pub struct RankedBoss<'v> {
    pub judged: &'v JudgedFight<'v>,
    pub xp: f64,
}

impl RankedBoss<'_> {
    /// The rate counts only the hitting, with no time between kills.
    fn xp_per_minute(self) -> f64 {
        60.0 * self.xp / self.judged.summary.seconds
    }

    fn verdict(self) -> Verdict {
        self.judged.summary.verdict
    }

    pub fn row(self) -> Row {
        let (boss, fight) = (self.judged.boss, self.judged.summary);
        let names = vec![
            ("name", boss.key.clone()),
            ("title", boss.name.clone()),
            ("verdict", fight.verdict.key().to_owned()),
        ];
        let figures = [
            ("danger", fight.danger),
            ("seconds", fight.seconds),
            ("hits_to_die", fight.hits_to_die),
            ("xp_per_kill", self.xp),
            ("xp_per_minute", self.xp_per_minute()),
        ];
        let level = (fight.mode != Mode::Scaled).then_some(("level", f64::from(fight.level)));
        Row::new(names, figures.into_iter().chain(level))
    }
}

/// Each boss once: those that are fair or easier, then the hard, then the deadly, by what they pay.
pub fn best_first<'v>(visits: &'v [(Visit<'v>, Pay)]) -> Vec<RankedBoss<'v>> {
    let all = visits.iter().flat_map(|(visit, pay)| visit.fights.iter().zip(&pay.kills));
    let mut ranked =
        Vec::from_iter(all.map(|(judged, kill)| RankedBoss { judged, xp: kill.weapon }));
    let group = |it: &RankedBoss| it.verdict().max(Verdict::Fair);
    ranked.sort_by(|a, b| {
        let by_pay = b.xp_per_minute().total_cmp(&a.xp_per_minute());
        group(a).cmp(&group(b)).then(by_pay).then(a.judged.boss.key.cmp(&b.judged.boss.key))
    });
    let mut seen = HashSet::new();
    ranked.retain(|it| seen.insert(&it.judged.boss.key));
    ranked
}

/// The bosses that were saved by hand or came without their folder, gathered as one place. Nothing
/// says where they are met, but someone saved them to be fought.
pub fn unplaced(question: &Question) -> Result<Option<Place>, Problem> {
    let server = &question.guild_data.server;
    let later_phases = server.first_phases();
    let keys = server.bosses.iter().filter(|(_, boss)| boss.route.is_none());
    let keys = keys.map(|(key, _)| key.as_str()).filter(|key| !later_phases.contains_key(key));
    places::place(server, "", &places::of_bosses(keys), question.args())
}

/// The ranking of single bosses. `ranked` must not be empty.
pub fn answer(outing: &Outing, ranked: &[RankedBoss]) -> Answer {
    let first = |count: usize| &ranked[..ranked.len().min(count)];
    let mut answer = verdict(ranked);
    answer.tables.push(table(first(MAX_LISTED)));
    answer.what_ifs.push(WhatIf::Menu {
        opt: &BOSS,
        clears: &[],
        current: String::new(),
        choices: first(MAX_CHOICES).iter().map(|it| words::choice(it.judged)).collect(),
    });
    answer.assumed.push(say!("assumed-only-hitting"));
    answer.warnings.extend(health_cap(outing, first(MAX_LISTED)));
    answer.chart = outing.question.wants_chart.then(|| chart(first(2 * MAX_LISTED)));
    answer
}

fn health_cap(outing: &Outing, listed: &[RankedBoss]) -> Option<Warning> {
    let flattened = listed.iter().filter(|it| it.judged.fight.is_flattened());
    let names = Vec::from_iter(flattened.map(|it| Arg::typed(&it.judged.boss.name)));
    let cap = Amount(outing.plain().rules.max_health_cap);
    (!names.is_empty())
        .then(|| warning!(HealthCap, "warn-health_cap-farm", cap = cap, names = Arg::List(names)))
}

fn verdict(ranked: &[RankedBoss]) -> Answer {
    let (best, boss) = (ranked[0], words::boss_name(ranked[0].judged));
    let (title, tone) = match best.verdict() {
        Verdict::Deadly => (say!("farm-all-deadly"), Tone::Bad),
        _ if best.xp == 0.0 => (say!("farm-no-xp"), Tone::Neutral),
        Verdict::Hard => (say!("farm-title-hard", boss = boss), Tone::Neutral),
        Verdict::Trivial | Verdict::Easy | Verdict::Fair => {
            (say!("farm-title", boss = boss), Tone::Good)
        }
    };
    let mut answer = Answer { tone, ..Answer::new(title) };
    if best.verdict() != Verdict::Deadly && best.xp > 0.0 {
        let fight = best.judged.summary;
        let (time, hits) = (about(fight.seconds), Count(round_up(fight.hits_to_die)));
        answer.lines.push(say!("farm-best", xp = Amount(best.xp), time = time, hits = hits));
    }
    answer.lines.push(match ranked.iter().filter(|it| it.verdict() <= Verdict::Fair).count() {
        fair if fair == ranked.len() => say!("farm-all-fair"),
        fair => say!("farm-count", fair = fair, all = ranked.len()),
    });
    answer
}

/// A phone has room for two columns of figures, and the verdict takes one only if it varies.
fn table(listed: &[RankedBoss]) -> Table {
    let header = ["column-foe", "column-xp-a-minute", "column-time", "column-lasts"];
    let mut table = Table::new(header.map(|key| say!(key)));
    for each in listed {
        table.rows.push(vec![
            Arg::typed(&each.judged.boss.name),
            Amount(each.xp_per_minute().round()),
            about(each.judged.summary.seconds),
            Count(round_up(each.judged.summary.hits_to_die) - 1.0),
        ]);
    }
    if listed.iter().any(|it| it.verdict() != listed[0].verdict()) {
        table.header.insert(1, say!("column-verdict").into());
        for (row, each) in table.rows.iter_mut().zip(listed) {
            row.insert(1, Arg::label(each.verdict()));
        }
    }
    table.phone_columns = 3;
    table
}

fn chart(listed: &[RankedBoss]) -> Chart {
    let bar = |each: &RankedBoss| {
        let (name, verdict) = (Arg::typed(&each.judged.boss.name), Arg::label(each.verdict()));
        let name = say!("farm-choice", boss = name, verdict = verdict).into();
        Bar { name, value: each.xp_per_minute(), uncapped: each.xp_per_minute() }
    };
    Chart::Bars(Bars {
        title: say!("chart-farm"),
        legend: (say!("chart-xp-a-minute"), say!("chart-xp-a-minute")),
        bars: listed.iter().map(bar).collect(),
    })
}

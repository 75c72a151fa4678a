//! Each dungeon against one party, and each wave against players of its level.

use std::ops::RangeInclusive;

use super::bosses::AuditedBosses;
use crate::answer::Problem;
use crate::calc::elitemobs::MAX_LEVEL;
use crate::calc::elitemobs::analysis::places::{Clear, Stage, Visit, pacing};
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::inspection::Inspection;
use crate::server::{NamedPlace, Route, ServerPlace};

/// The audited places, by level. The enchantment challenges share one entry.
pub struct Places(pub Vec<PlaceReport>);

pub struct PlaceReport {
    pub name: String,
    pub saved: ServerPlace,
    /// Whether it stands for all the challenges.
    pub is_several: bool,
    pub levels: RangeInclusive<i32>,
    pub is_dynamic: bool,
    pub clear: Clear,
    /// How many different bosses spawn in it.
    pub bosses: usize,
    /// Whether the health cap shortens any of its fights.
    pub is_cut_short: bool,
    pub useless_families: Vec<Family>,
    /// The keys of a dungeon's bosses that stand out from the rest, the hardest first.
    pub spikes: Vec<String>,
    /// Empty for a dungeon.
    pub waves: Vec<Wave>,
}

pub struct Wave {
    pub number: u32,
    pub level: i32,
    pub clear: Clear,
    pub worst_mob: Verdict,
    /// What its danger would be without the health cap.
    pub intended_danger: f64,
}

impl Places {
    pub fn of(
        inspection: &Inspection,
        audited: &AuditedBosses,
        places: &[NamedPlace],
    ) -> Result<Self, Problem> {
        let visitors = inspection.visitors()?;
        let budget = Budget::for_places(audited.0.len());
        let (mut reports, mut challenges) = (Vec::new(), None::<PlaceReport>);
        for (name, saved) in places {
            let place = inspection.place(name, saved)?;
            let report = PlaceReport::of(saved, &place.visit(&visitors, budget), audited);
            match &mut challenges {
                _ if report.route() != Route::Challenge => reports.push(report),
                Some(all) => all.add_challenge(report),
                None => challenges = Some(report),
            }
        }
        reports.extend(challenges);
        reports.sort_by_key(|report| (*report.levels.end(), *report.levels.start()));
        Ok(Self(reports))
    }

    /// The places that players can choose to go to.
    pub fn open(&self) -> impl Iterator<Item = &PlaceReport> {
        self.0.iter().filter(|report| report.saved.is_open())
    }

    /// The levels at which no place pays. One place alone is no progression, a dynamic one serves
    /// every level, and any other goes on paying until players are `xp_window` levels past it.
    pub fn gaps(&self, xp_window: Option<u32>) -> Vec<RangeInclusive<i32>> {
        if self.open().count() < 2 || self.open().any(|report| report.is_dynamic) {
            return Vec::new();
        }
        let window = xp_window.unwrap_or(MAX_LEVEL) as i32;
        let paying = self.open().filter(|report| !report.saved.skills_excluded);
        pacing::gaps(paying.map(|it| *it.levels.start()..=it.levels.end() + window).collect())
    }
}

impl PlaceReport {
    fn of(saved: &ServerPlace, visit: &Visit, audited: &AuditedBosses) -> Self {
        let mut keys = Vec::from_iter(visit.fought().map(|judged| judged.boss.key.as_str()));
        keys.sort_unstable();
        keys.dedup();
        let checked = || keys.iter().map(|key| audited.get(key));
        let is_useless = |family: &Family| checked().any(|it| it.useless_families.contains(family));
        Self {
            name: visit.place.name.clone(),
            saved: saved.clone(),
            is_several: false,
            levels: visit.lowest_level()..=visit.recommended_level(),
            is_dynamic: visit.place.is_dynamic(),
            clear: visit.clear(),
            bosses: keys.len(),
            is_cut_short: checked().any(|each| each.is_cut_short()),
            useless_families: Family::all().filter(is_useless).collect(),
            spikes: if saved.is_arena() { Vec::new() } else { spikes(saved, visit, audited) },
            waves: if saved.is_arena() { waves(visit, audited) } else { Vec::new() },
        }
    }

    pub fn route(&self) -> Route {
        self.saved.closed.unwrap_or(Route::Place)
    }

    /// Merges another challenge into this entry. A player is sent to one at a time, so the longest
    /// gives the time of a clear.
    fn add_challenge(&mut self, other: Self) {
        let (lowest, highest) = other.levels.into_inner();
        self.levels = lowest.min(*self.levels.start())..=highest.max(*self.levels.end());
        self.is_dynamic &= other.is_dynamic;
        self.is_cut_short |= other.is_cut_short;
        self.is_several = true;
        self.bosses += other.bosses;
        let (own, other) = (self.clear, other.clear);
        self.clear = Clear {
            spawns: own.spawns + other.spawns,
            whole_hits: own.whole_hits.max(other.whole_hits),
            seconds: own.seconds.max(other.seconds),
            hits_to_die: own.hits_to_die.min(other.hits_to_die),
            hardest_hit: own.hardest_hit.max(other.hardest_hit),
            verdict: own.verdict.max(other.verdict),
            danger: own.danger.max(other.danger),
        };
    }

    /// Of waves that are equally hard, this is the earliest.
    pub fn hardest_wave(&self) -> Option<&Wave> {
        let rank = |wave: &Wave| (wave.clear.verdict, wave.clear.danger);
        self.waves.iter().reduce(|best, next| if rank(next) > rank(best) { next } else { best })
    }

    /// The number of spawns, with those of an arena that have no file.
    pub fn spawns(&self) -> u32 {
        self.clear.spawns + self.saved.unknown_spawns
    }
}

/// The keys of a dungeon's difficulty spikes. Each boss is judged against players of its own level,
/// as they meet it on their way up.
fn spikes(saved: &ServerPlace, visit: &Visit, audited: &AuditedBosses) -> Vec<String> {
    let bosses = Vec::from_iter(visit.fought().map(|it| (audited.get(&it.boss.key), it.count)));
    let (mut main, mut others): (Vec<_>, Vec<_>) =
        bosses.into_iter().partition(|(boss, _)| saved.objectives.contains(&boss.key));
    if main.is_empty() {
        let fights = Vec::from_iter(others.iter().map(|(boss, count)| (boss.summary, *count)));
        main.extend(pacing::main_boss(&fights).map(|index| others.remove(index)));
    }
    // A main boss that the health cap has flattened does not make spikes of the others.
    let main_danger = main.iter().map(|(boss, _)| boss.intended_danger()).fold(0.0, f64::max);
    let fights = Vec::from_iter(others.iter().map(|(boss, _)| boss.summary));
    let spikes = pacing::spikes(&fights, main_danger).into_iter();
    spikes.map(|index| others[index].0.key.clone()).collect()
}

fn waves(visit: &Visit, audited: &AuditedBosses) -> Vec<Wave> {
    let wave = |(stage, clear): (&Stage, Clear)| {
        let mobs = || stage.fought().map(|(index, count)| (&visit.fights[index], count));
        let intended = mobs().map(|(mob, count)| {
            f64::from(count) * mob.summary.danger * audited.get(&mob.boss.key).shortened_by()
        });
        Wave {
            number: stage.wave,
            level: mobs().map(|(mob, _)| mob.summary.highest_level).fold(1, i32::max),
            clear,
            worst_mob: mobs().map(|(mob, _)| mob.summary.verdict).fold(Verdict::Trivial, Ord::max),
            intended_danger: intended.sum(),
        }
    };
    visit.stages.iter().zip(visit.wave_clears()).map(wave).collect()
}

//! Each dungeon against one party, and each wave against players of its level.

use std::ops::RangeInclusive;

use super::bosses::Audited;
use crate::answer::Problem;
use crate::calc::elitemobs::analysis::dungeon::{self, Clear, Spawned};
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::weapon::Family;
use crate::server::Route;
use crate::server::files::Dungeon;
use crate::server::uploaded::{Place, Server, Stage};

/// By level. The enchantment challenges are one.
pub struct Places(pub Vec<PlaceReport>);

pub struct PlaceReport {
    pub place: Place,
    pub route: Route,
    /// It stands for all the challenges.
    pub is_several: bool,
    pub levels: RangeInclusive<i32>,
    pub is_dynamic: bool,
    pub clear: Clear,
    /// How many files spawn in it.
    pub bosses: usize,
    /// Whether the health cap shortens any of its fights.
    pub is_cut_short: bool,
    pub useless_families: Vec<Family>,
    /// A dungeon's, as indexes into the upload's bosses, the hardest first.
    pub spikes: Vec<usize>,
    /// An arena's.
    pub waves: Vec<Wave>,
}

pub struct Wave {
    pub number: u32,
    pub level: i32,
    pub clear: Clear,
    pub worst_mob: Verdict,
    /// Were it not for the health cap.
    pub intended_danger: f64,
}

impl Places {
    pub fn of(server: &Server, audited: &Audited, places: Vec<Place>) -> Result<Self, Problem> {
        let (mut reports, mut challenges) = (Vec::new(), None::<PlaceReport>);
        for place in places {
            let report = PlaceReport::of(server, audited, place)?;
            match &mut challenges {
                _ if report.route != Route::Challenge => reports.push(report),
                Some(all) => all.add_challenge(report),
                None => challenges = Some(report),
            }
        }
        reports.extend(challenges);
        reports.sort_by_key(|report| (*report.levels.end(), *report.levels.start()));
        Ok(Self(reports))
    }

    /// Those that players can choose to go to.
    pub fn open(&self) -> impl Iterator<Item = &PlaceReport> {
        self.0.iter().filter(|report| report.route == Route::Place)
    }

    /// One place alone is no progression, and a dynamic one serves every level.
    pub fn gaps(&self) -> Vec<RangeInclusive<i32>> {
        if self.open().count() < 2 || self.open().any(|report| report.is_dynamic) {
            return Vec::new();
        }
        dungeon::gaps(self.open().map(|report| report.levels.clone()).collect())
    }
}

fn measured(server: &Server, audited: &Audited, stage: &Stage) -> Result<Vec<Spawned>, Problem> {
    let each = stage.met.iter().map(|met| {
        let own = audited.get(met.boss).measure;
        let measure = if [met.level, stage.level] == [own.level; 2] {
            own
        } else {
            server.measure(&server.fight_in(stage, met)?)?
        };
        Ok(Spawned { measure, count: met.count })
    });
    each.collect()
}

/// Each boss is taken against players of its own level, as they meet it on their way up.
fn spikes(server: &Server, audited: &Audited, dungeon: &Dungeon) -> Vec<usize> {
    let is_objective =
        |boss: &usize| dungeon.objectives.contains(&server.files.bosses[*boss].file.name);
    let bosses = dungeon.spawns.iter().map(|spawn| spawn.boss);
    let (mut main, mut others): (Vec<usize>, Vec<usize>) = bosses.partition(is_objective);
    if main.is_empty() {
        let spawned = dungeon
            .spawns
            .iter()
            .map(|spawn| Spawned { measure: audited.get(spawn.boss).measure, count: spawn.count });
        let last = dungeon::main_boss(&Vec::from_iter(spawned));
        main.extend(last.map(|index| others.remove(index)));
    }
    // A main boss that the health cap has flattened does not make spikes of the others.
    let of_main = main.iter().map(|boss| audited.get(*boss).intended_danger());
    let fights = Vec::from_iter(others.iter().map(|boss| audited.get(*boss).measure));
    let spikes = dungeon::spikes(&fights, of_main.fold(0.0, f64::max));
    spikes.into_iter().map(|index| others[index]).collect()
}

impl PlaceReport {
    fn of(server: &Server, audited: &Audited, place: Place) -> Result<Self, Problem> {
        let files = &server.files;
        let mut bosses = Vec::from_iter(place.bosses(files));
        bosses.sort_unstable();
        bosses.dedup();
        let checked = || bosses.iter().map(|boss| audited.get(*boss));
        let mut report = Self {
            place,
            route: Route::Place,
            is_several: false,
            levels: 1..=1,
            is_dynamic: true,
            clear: Clear::sum([]),
            bosses: bosses.len(),
            is_cut_short: checked().any(|each| each.is_cut_short()),
            useless_families: Vec::new(),
            spikes: Vec::new(),
            waves: Vec::new(),
        };
        for family in checked().flat_map(|each| &each.useless_families) {
            if !report.useless_families.contains(family) {
                report.useless_families.push(*family);
            }
        }
        match place {
            Place::Dungeon(index) => {
                let dungeon = &files.dungeons[index];
                let stage = server.stage(&dungeon.spawns)?;
                let spawned = measured(server, audited, &stage)?;
                report.route = dungeon.route;
                report.levels = stage.lowest_level..=stage.level;
                report.is_dynamic = stage.is_dynamic;
                report.clear = Clear::of(&spawned);
                report.spikes = spikes(server, audited, dungeon);
            }
            Place::Arena(index) => {
                let (mut lowest, mut highest) = (i32::MAX, 1);
                for (&number, spawns) in &files.arenas[index].waves {
                    let stage = server.stage(spawns)?;
                    let (level, spawned) = (stage.level, measured(server, audited, &stage)?);
                    let fought = stage.met.iter().zip(&spawned).filter(|(met, _)| met.count > 0);
                    let intended = fought.map(|(met, each)| {
                        f64::from(met.count)
                            * each.measure.danger
                            * audited.get(met.boss).shortened_by()
                    });
                    report.waves.push(Wave {
                        number,
                        level,
                        clear: Clear::of_wave(&spawned),
                        worst_mob: Clear::of(&spawned).verdict,
                        intended_danger: intended.sum(),
                    });
                    report.is_dynamic &= stage.is_dynamic;
                    (lowest, highest) = (lowest.min(stage.lowest_level), highest.max(level));
                }
                report.levels = lowest..=highest;
                report.clear = Clear::sum(report.waves.iter().map(|wave| wave.clear));
            }
        }
        Ok(report)
    }

    /// A player is sent to one challenge at a time, so the clear is the longest one's.
    fn add_challenge(&mut self, other: Self) {
        let (lowest, highest) = other.levels.into_inner();
        self.levels = lowest.min(*self.levels.start())..=highest.max(*self.levels.end());
        self.is_dynamic &= other.is_dynamic;
        self.is_cut_short |= other.is_cut_short;
        self.is_several = true;
        self.bosses += other.bosses;
        self.clear = Clear {
            seconds: self.clear.seconds.max(other.clear.seconds),
            ..Clear::sum([self.clear, other.clear])
        };
    }

    /// Of equals, the earliest.
    pub fn hardest_wave(&self) -> Option<&Wave> {
        let harder = |best: &Wave, next: &Wave| next.clear.is_harder_than(&best.clear);
        self.waves.iter().reduce(|best, next| if harder(best, next) { next } else { best })
    }

    /// With those of an arena that have no file here.
    pub fn spawns(&self, server: &Server) -> u32 {
        self.clear.spawns + self.unknown_spawns(server)
    }

    pub fn wave_count(&self, server: &Server) -> u32 {
        match self.place {
            Place::Dungeon(_) => 0,
            Place::Arena(index) => server.files.arenas[index].wave_count,
        }
    }

    pub fn unknown_spawns(&self, server: &Server) -> u32 {
        match self.place {
            Place::Dungeon(_) => 0,
            Place::Arena(index) => server.files.arenas[index].unknown_spawns,
        }
    }
}

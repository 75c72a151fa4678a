//! Each dungeon and arena against one party, which shows the curve that matched players hide.

use super::bosses::Audited;
use crate::answer::{Answer, Attachment, Problem, Row, Table};
use crate::calc::elitemobs::analysis::dungeon::{self, Clear, Spawned};
use crate::calc::round_up;
use crate::commands::shared::elite::about;
use crate::commands::shared::elite::dungeon::{Players, Server, findings};
use crate::i18n::Arg::{self, Count};
use crate::i18n::{Phrase, say};
use crate::plugin_files::{Arena, Dungeon, Spawn};

/// More than these go into a table.
const IN_LINES: usize = 3;

pub struct Places<'s> {
    /// By level.
    pub dungeons: Vec<DungeonReport<'s>>,
    pub arenas: Vec<ArenaReport<'s>>,
}

pub struct DungeonReport<'s> {
    pub dungeon: &'s Dungeon,
    level: i32,
    lowest_level: i32,
    clear: Clear,
    /// Of one kill of each of `dungeon.spawns`, as a multiple of the typical one's.
    pub difficulties: Vec<f64>,
    /// Indexes into `dungeon.spawns`, the hardest first.
    pub spikes: Vec<usize>,
}

pub struct ArenaReport<'s> {
    pub arena: &'s Arena,
    level: i32,
    pub waves: Vec<Wave>,
    /// An index into `waves`.
    pub hardest: usize,
}

pub struct Wave {
    pub number: u32,
    level: i32,
    clear: Clear,
    /// As a multiple of the typical wave's.
    pub difficulty: f64,
}

impl<'s> Places<'s> {
    pub fn of(server: &'s Server) -> Result<Self, Problem> {
        let files = &server.files;
        // Files that never spawn by themselves, such as reinforcements, still hit.
        let mut company = vec![Vec::new(); files.dungeons.len()];
        for (index, boss) in files.bosses.iter().enumerate() {
            if let Some(home) = boss.dungeon.filter(|_| boss.file.spawns.is_empty()) {
                company[home].push(Spawn {
                    boss: index,
                    count: 0,
                });
            }
        }
        let mut dungeons = Vec::new();
        for (dungeon, company) in files.dungeons.iter().zip(&company) {
            dungeons.push(DungeonReport::of(server, dungeon, company)?);
        }
        dungeons.sort_by_key(|report| report.level);
        let arenas = files
            .arenas
            .iter()
            .map(|arena| ArenaReport::of(server, arena));
        Ok(Self {
            dungeons,
            arenas: arenas.collect::<Result<_, _>>()?,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.dungeons.is_empty() && self.arenas.is_empty()
    }

    pub fn add_text(&self, answer: &mut Answer, server: &Server, audited: &Audited) {
        let mut largest: Vec<&DungeonReport> = self.dungeons.iter().collect();
        if largest.len() > IN_LINES {
            answer.tables.push(self.dungeon_table());
            largest.sort_by_key(|report| std::cmp::Reverse(report.clear.spawns));
            largest.truncate(IN_LINES);
        }
        answer
            .lines
            .extend(largest.iter().map(|report| report.line(server, audited)));
        answer.lines.extend(
            self.arenas
                .iter()
                .take(IN_LINES)
                .map(|report| report.line(audited)),
        );
        if self.arenas.len() > IN_LINES {
            answer.lines.push(say!(
                "audit-more-arenas",
                count = self.arenas.len() - IN_LINES
            ));
        }
        if let ([], [only]) = (&self.dungeons[..], &self.arenas[..])
            && only.waves.len() > 1
        {
            answer.tables.push(only.table());
        }
    }

    pub fn add_lists(&self, answer: &mut Answer, server: &Server) {
        let dungeons = self.dungeons.iter().map(|report| report.row(server));
        let arenas = self.arenas.iter().map(ArenaReport::row);
        let waves = self.arenas.iter().flat_map(ArenaReport::wave_rows);
        let lists = [
            ("dungeons", "dungeons.csv", Vec::from_iter(dungeons)),
            ("arenas", "arenas.csv", arenas.collect()),
            ("waves", "waves.csv", waves.collect()),
        ];
        for (list, file, rows) in lists {
            if !rows.is_empty() {
                answer.attachments.push(Attachment::ListCsv { file, list });
            }
            answer.lists.push((list, rows));
        }
    }

    fn dungeon_table(&self) -> Table {
        let mut table = table_of("column-dungeon");
        for report in &self.dungeons {
            let name = Arg::typed(&report.dungeon.name);
            table.rows.push(cells(name, report.level, &report.clear));
        }
        table
    }
}

fn table_of(what: &'static str) -> Table {
    let header = [
        what,
        "column-level",
        "column-clear",
        "column-spawns",
        "column-to-die",
    ];
    Table {
        phone_columns: 3,
        ..Table::new(header.map(|key| say!(key)))
    }
}

fn cells(name: Arg, level: i32, clear: &Clear) -> Vec<Arg> {
    let (time, hits) = (about(clear.seconds), Count(round_up(clear.hits_to_die)));
    vec![name, level.into(), time, clear.spawns.into(), hits]
}

/// A time that the health cap has cut says so, since it may be a hundredth of the designer's.
fn time(seconds: f64, mut spawns: impl Iterator<Item = Spawn>, audited: &Audited) -> Phrase {
    let is_cut = spawns.any(|spawn| {
        let flattening = audited.0[spawn.boss].flattening;
        flattening.is_some_and(|flattening| flattening.uncapped_hits.is_some())
    });
    say!(
        if is_cut {
            "audit-time-capped"
        } else {
            "audit-time"
        },
        time = about(seconds)
    )
}

fn relative(mut difficulties: Vec<f64>) -> Vec<f64> {
    let typical = dungeon::typical(&difficulties);
    for difficulty in &mut difficulties {
        *difficulty /= typical;
    }
    difficulties
}

impl<'s> DungeonReport<'s> {
    fn of(server: &Server, dungeon: &'s Dungeon, company: &[Spawn]) -> Result<Self, Problem> {
        let level = server.level_for(dungeon.spawns.iter().copied())?;
        let spawned = server.measure_all(&dungeon.spawns, Players::AtLevel(level))?;
        let company = server.measure_all(company, Players::AtLevel(level))?;
        let difficulty = |each: &Spawned| dungeon::difficulty(&each.measure);
        let difficulties = relative(spawned.iter().map(difficulty).collect());
        Ok(Self {
            dungeon,
            level,
            lowest_level: spawned
                .iter()
                .map(|each| each.measure.level)
                .fold(level, i32::min),
            spikes: dungeon::spikes(&difficulties),
            difficulties,
            clear: Clear::of(spawned.into_iter().chain(company)),
        })
    }

    fn line(&self, server: &Server, audited: &Audited) -> Phrase {
        let name = |spike: &usize| server.name(self.dungeon.spawns[*spike].boss);
        let spikes: Arg = match self.spikes.len() {
            0 => "".into(),
            count => say!(
                "audit-spikes",
                count = count,
                list = findings::some_of(&self.spikes, name)
            )
            .into(),
        };
        let mut spawned = self.dungeon.spawns.iter();
        let is_dynamic = spawned.all(|spawn| server.files.level(spawn.boss).is_none());
        say!(
            if is_dynamic {
                "audit-dungeon-dynamic"
            } else {
                "audit-dungeon"
            },
            name = Arg::typed(&self.dungeon.name),
            level = self.level,
            spawns = self.clear.spawns,
            time = time(
                self.clear.seconds,
                self.dungeon.spawns.iter().copied(),
                audited
            ),
            spikes = spikes
        )
    }

    fn row(&self, server: &Server) -> Row {
        let file = |spike: &usize| {
            &*server.files.bosses[self.dungeon.spawns[*spike].boss]
                .file
                .name
        };
        let names = vec![
            ("name", self.dungeon.name.clone()),
            ("world", self.dungeon.world.clone()),
            (
                "spikes",
                Vec::from_iter(self.spikes.iter().map(file)).join(", "),
            ),
        ];
        let figures = [
            ("spawns", self.clear.spawns.into()),
            ("bosses", self.dungeon.spawns.len() as f64),
            ("recommended_level", self.level.into()),
            ("lowest_level", self.lowest_level.into()),
            ("clear_seconds", self.clear.seconds),
            ("hits_to_die", self.clear.hits_to_die),
            ("hardest_hit", self.clear.hardest_hit),
        ];
        Row::new(names, figures)
    }
}

impl<'s> ArenaReport<'s> {
    fn of(server: &Server, arena: &'s Arena) -> Result<Self, Problem> {
        let level = server.level_for(arena.spawns())?;
        let mut clears = Vec::new();
        for spawns in arena.waves.values() {
            clears.push(Clear::of(
                server.measure_all(spawns, Players::AtLevel(level))?,
            ));
        }
        let difficulties = relative(clears.iter().map(|clear| clear.difficulty).collect());
        let mut waves = Vec::new();
        for (index, (number, spawns)) in arena.waves.iter().enumerate() {
            waves.push(Wave {
                number: *number,
                level: server.level_for(spawns.iter().copied())?,
                clear: clears[index],
                difficulty: difficulties[index],
            });
        }
        Ok(Self {
            arena,
            level,
            waves,
            hardest: dungeon::hardest(&clears).expect("an arena has a wave"),
        })
    }

    fn spawns(&self) -> u32 {
        let known: u32 = self.waves.iter().map(|wave| wave.clear.spawns).sum();
        known + self.arena.unknown_spawns
    }

    fn seconds(&self) -> f64 {
        self.waves.iter().map(|wave| wave.clear.seconds).sum()
    }

    fn line(&self, audited: &Audited) -> Phrase {
        let unknown: Arg = match self.arena.unknown_spawns {
            0 => "".into(),
            count => say!("audit-unknown-spawns", count = count).into(),
        };
        say!(
            "audit-arena",
            name = Arg::typed(&self.arena.name),
            level = self.level,
            waves = self.arena.wave_count,
            time = time(self.seconds(), self.arena.spawns(), audited),
            hardest = self.waves[self.hardest].number,
            unknown = unknown
        )
    }

    fn table(&self) -> Table {
        let mut table = table_of("column-wave");
        for wave in &self.waves {
            table
                .rows
                .push(cells(wave.number.into(), wave.level, &wave.clear));
        }
        table
    }

    fn row(&self) -> Row {
        let figures = [
            ("waves", self.arena.wave_count.into()),
            ("spawns", self.spawns().into()),
            ("hardest_wave", self.waves[self.hardest].number.into()),
            ("recommended_level", self.level.into()),
            ("clear_seconds", self.seconds()),
        ];
        Row::new(vec![("name", self.arena.name.clone())], figures)
    }

    fn wave_rows(&self) -> impl Iterator<Item = Row> {
        self.waves.iter().map(|wave| {
            let figures = [
                ("wave", wave.number.into()),
                ("spawns", wave.clear.spawns.into()),
                ("boss_level", wave.level.into()),
                ("clear_seconds", wave.clear.seconds),
                ("hits_to_die", wave.clear.hits_to_die),
                ("hardest_hit", wave.clear.hardest_hit),
                ("difficulty", wave.difficulty),
            ];
            Row::new(vec![("arena", self.arena.name.clone())], figures)
        })
    }
}

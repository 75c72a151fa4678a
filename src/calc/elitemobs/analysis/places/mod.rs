//! Dungeons and arenas: how hard they are, and what they pay.
//!
//! A boss may be met in many places and waves, so each is judged once, and a place names it by its
//! index in the list of fights.

mod hour;
mod opening;

use std::cmp::Ordering;
use std::ops::RangeInclusive;

pub use self::hour::Hour;
pub use self::opening::Levelling;
use super::farming::Prospect;
use super::verdict::Verdict;

#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    pub fight: usize,
    pub count: u32,
    /// 0 outside arenas.
    pub wave: u32,
    /// From one's death until it pays again: its respawn, or its lock-out. Infinite for never.
    pub wait_seconds: f64,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub is_arena: bool,
    /// Never empty. An arena's are in the order of their waves.
    pub spawns: Vec<Spawn>,
    /// How many can go in together.
    pub players: RangeInclusive<u32>,
}

/// One fight of a place: a dungeon's boss, however many times it spawns, or an arena's wave.
#[derive(Clone, Copy, Debug)]
pub struct Bout<'p> {
    pub spawns: &'p [Spawn],
    pub count: u32,
    pub level: i32,
    /// From here on, figures are for one kill of the boss, or for the whole wave.
    pub verdict: Verdict,
    pub danger: f64,
    pub seconds: f64,
    pub xp: f64,
}

/// What one party can expect of a place.
#[derive(Clone, Debug)]
pub struct Visit<'p> {
    pub place: &'p Place,
    /// A dungeon's by level, and an arena's by wave.
    pub bouts: Vec<Bout<'p>>,
    pub spawns: u32,
    pub lowest_level: i32,
    /// The highest that players will meet, in any phase.
    pub highest_level: i32,
    /// These four are for every spawn once, whatever its verdict.
    pub hitting_seconds: f64,
    pub total_seconds: f64,
    pub xp_per_clear: f64,
    pub armor_xp_per_clear: f64,
    /// Whether it takes a party of this size.
    pub admits: bool,
    pub hour: Hour,
}

impl Place {
    fn groups(&self) -> impl Iterator<Item = &[Spawn]> {
        self.spawns.chunk_by(|a, b| self.is_arena && a.wave == b.wave)
    }

    fn spawn_count(&self) -> u32 {
        self.spawns.iter().map(|spawn| spawn.count).sum()
    }

    /// The fight of `spawns`, which are one of [`Self::groups`].
    pub fn bout<'p>(
        &self,
        spawns: &'p [Spawn],
        mut prospect: impl FnMut(usize) -> Prospect,
    ) -> Bout<'p> {
        let mut bout = Bout {
            spawns,
            count: 0,
            level: i32::MIN,
            verdict: Verdict::Trivial,
            danger: 0.0,
            seconds: 0.0,
            xp: 0.0,
        };
        for spawn in spawns {
            let one = prospect(spawn.fight);
            let together = f64::from(if self.is_arena { spawn.count } else { 1 });
            bout.count += spawn.count;
            bout.level = bout.level.max(one.level);
            // A mob that is worse than its danger says, as one at the one-shot cap is, stays so.
            bout.verdict = bout.verdict.max(one.verdict);
            bout.danger += together * one.danger;
            bout.seconds += together * one.seconds;
            bout.xp += together * one.xp_per_kill;
        }
        if self.is_arena {
            bout.verdict = bout.verdict.max(Verdict::of(bout.danger));
        }
        bout
    }

    /// Whether it is worth going in: half of a dungeon's spawns are fair or easier, or an arena's
    /// first wave is. It judges no more fights than it takes to know.
    fn is_open(&self, mut prospect: impl FnMut(usize) -> Prospect) -> bool {
        let (all, mut fair, mut unfair) = (self.spawn_count(), 0, 0);
        for spawns in self.groups() {
            let bout = self.bout(spawns, &mut prospect);
            if self.is_arena {
                return bout.is_fair();
            }
            if bout.is_fair() {
                fair += bout.count;
            } else {
                unfair += bout.count;
            }
            if 2 * fair >= all || 2 * unfair > all {
                break;
            }
        }
        2 * fair >= all
    }

    /// `between_kills` is in seconds, and an arena takes it once a wave.
    pub fn visit(&self, prospects: &[Prospect], players: u32, between_kills: f64) -> Visit<'_> {
        let prospect = |fight: usize| prospects[fight];
        let mut bouts: Vec<Bout> = self.groups().map(|it| self.bout(it, prospect)).collect();
        if !self.is_arena {
            bouts.sort_by(|a, b| a.level.cmp(&b.level).then(a.against(b)));
        }
        let each = || self.spawns.iter().map(|it| (it.count, prospect(it.fight)));
        let total = |figure: fn(&Prospect) -> f64| -> f64 {
            let figures = each().map(|(count, one)| f64::from(count) * figure(&one));
            figures.sum()
        };
        let (spawns, hitting_seconds) = (self.spawn_count(), total(|one| one.seconds));
        let pauses = if self.is_arena { bouts.len() as f64 } else { f64::from(spawns) };
        let admits = self.players.contains(&players);
        let hour = match (admits && self.is_open(prospect), self.is_arena) {
            (false, _) => Hour::default(),
            (true, true) => Hour::in_arena(&bouts, between_kills),
            (true, false) => Hour::in_dungeon(&bouts, between_kills),
        };
        Visit {
            place: self,
            bouts,
            spawns,
            lowest_level: each().map(|it| it.1.level).fold(i32::MAX, i32::min),
            highest_level: each().map(|it| it.1.highest_level).fold(1, i32::max),
            hitting_seconds,
            total_seconds: hitting_seconds + pauses * between_kills,
            xp_per_clear: total(|one| one.xp_per_kill),
            armor_xp_per_clear: total(|one| one.armor_xp_per_kill),
            admits,
            hour,
        }
    }
}

impl Bout<'_> {
    /// Or easier.
    pub fn is_fair(&self) -> bool {
        self.verdict <= Verdict::Fair
    }

    /// Whether it is worse than fair, and than its danger says, because so few hits kill.
    pub fn hits_too_hard(&self) -> bool {
        self.verdict > Verdict::of(self.danger).max(Verdict::Fair)
    }

    /// The easier comes first.
    pub fn against(&self, other: &Self) -> Ordering {
        let by_verdict = self.verdict.cmp(&other.verdict);
        by_verdict.then(self.danger.total_cmp(&other.danger))
    }

    /// A dungeon's boss, or the first of a wave's.
    pub fn first(&self) -> Spawn {
        self.spawns[0]
    }
}

impl<'p> Visit<'p> {
    /// The place's verdict is this fight's.
    pub fn hardest(&self) -> &Bout<'p> {
        let hardest = self.bouts.iter().max_by(|a, b| a.against(b));
        hardest.expect("a place has a spawn")
    }

    pub fn danger(&self) -> f64 {
        self.bouts.iter().map(|bout| bout.danger).fold(0.0, f64::max)
    }

    /// The fights before the first that is worse than fair, and that one.
    pub fn reach(&self) -> (&[Bout<'p>], Option<&Bout<'p>>) {
        let passed = self.bouts.iter().take_while(|bout| bout.is_fair()).count();
        (&self.bouts[..passed], self.bouts.get(passed))
    }

    /// The fights that its hour draws on.
    pub fn farmed(&self) -> impl Iterator<Item = &Bout<'p>> {
        let reached = if self.place.is_arena { self.reach().0 } else { &self.bouts };
        reached.iter().filter(|bout| bout.is_fair())
    }

    pub fn fair_spawns(&self) -> u32 {
        let fair = self.bouts.iter().filter(|bout| bout.is_fair());
        fair.map(|bout| bout.count).sum()
    }

    /// The level of the fight on which its opening is likely to turn.
    pub fn gate_level(&self) -> i32 {
        let mut passed = 0;
        let gate = self.bouts.iter().find(|bout| {
            passed += bout.count;
            self.place.is_arena || 2 * passed >= self.spawns
        });
        gate.expect("the last fight is past half").level
    }

    /// The better first: by what it pays, then those still to open, the nearest first.
    pub fn order(&self, other: &Self) -> Ordering {
        let rest = |visit: &Self| (visit.hour.is_open, visit.gate_level());
        let by_pay = other.hour.xp.total_cmp(&self.hour.xp);
        by_pay.then_with(|| rest(self).cmp(&rest(other)))
    }
}

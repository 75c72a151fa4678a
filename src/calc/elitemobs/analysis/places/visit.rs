//! Judging each fight of a place for one party.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::choices::offered_levels;
use super::{DYNAMIC_LEVEL, Kind, Place, PlaceBoss, Spawn, Visitors};
use crate::calc::elitemobs::analysis::summary::FightSummary;
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{Fight, Rules};

/// What one party can expect of a place's fights.
#[derive(Clone, Debug)]
pub struct Visit<'p> {
    pub place: &'p Place,
    pub fights: Vec<JudgedFight<'p>>,
    /// A dungeon's are by level, and an arena's by wave. There is at least one.
    pub stages: Vec<Stage>,
    /// Whether the place takes a party of this size.
    pub admits: bool,
    /// The level that we picked for a dynamic dungeon, when the visitors had chosen none.
    pub picked_level: Option<i32>,
    pub budget: Budget,
}

/// One boss at one level. It is judged once, however many waves have it.
#[derive(Clone, Debug)]
pub struct JudgedFight<'p> {
    pub boss: &'p PlaceBoss,
    pub fight: Fight,
    pub summary: FightSummary,
    /// How many times a clear kills it.
    pub count: u32,
}

/// What a party takes on in one go: a dungeon's boss, or a whole wave of an arena.
#[derive(Clone, Debug)]
pub struct Stage {
    /// Each an index into [`Visit::fights`], with how many of it come at once.
    pub mobs: Vec<(usize, u32)>,
    /// 0 outside arenas.
    pub wave: u32,
    /// How many times a clear has it, which is once for a wave.
    pub repeats: u32,
    /// The time from its death until it pays again, which is infinite for never.
    pub wait_seconds: f64,
    /// The highest level at which any of its mobs starts.
    pub level: i32,
    pub verdict: Verdict,
    pub danger: f64,
    pub seconds: f64,
}

impl Place {
    /// A dynamic dungeon is judged at the highest level on offer at which it is fair, or else at the
    /// lowest.
    pub fn visit(&self, visitors: &Visitors, budget: Budget) -> Visit<'_> {
        let has_level = visitors.dynamic_level.is_some() || visitors.are_matched;
        if self.kind != Kind::DynamicDungeon || has_level {
            return self.judge(visitors, budget);
        }
        let at = |level: i32| Visitors { dynamic_level: Some(level), ..visitors.clone() };
        let visit_at =
            |level: i32| Visit { picked_level: Some(level), ..self.judge(&at(level), budget) };
        // One fight usually rules a level out, which saves judging all the others.
        let toughest = self.toughest_spawn();
        let may_be_fair = |level: &i32| {
            let fight = self.fight(toughest, toughest.level.unwrap_or(*level), &at(*level), None);
            fight.summary(budget).verdict <= Verdict::Fair
        };
        let levels = offered_levels(visitors.fight.player().combat_level());
        let mut higher = levels[1..].iter().copied().rev().filter(may_be_fair).map(visit_at);
        higher.find(|visit| visit.hardest().is_fair()).unwrap_or_else(|| visit_at(levels[0]))
    }

    /// The spawn that is likely to be the hardest, going by its multipliers.
    fn toughest_spawn(&self) -> &Spawn {
        let toughness = |spawn: &Spawn| {
            let phases = self.bosses[spawn.boss].encounter.phases().iter();
            phases
                .map(|it| it.boss.health_multiplier * it.boss.damage_multiplier)
                .fold(0.0, f64::max)
        };
        let fought = self.spawns.iter().filter(|spawn| spawn.count > 0);
        fought.max_by(|a, b| toughness(a).total_cmp(&toughness(b))).expect("a place has a spawn")
    }

    fn judge(&self, visitors: &Visitors, budget: Budget) -> Visit<'_> {
        let admits = self.players.contains(&visitors.fight.party.size());
        let mut visit = Visit {
            place: self,
            fights: Vec::new(),
            stages: Vec::new(),
            admits,
            picked_level: None,
            budget,
        };
        let mut known = HashMap::new();
        for spawns in self.spawns.chunk_by(|a, b| a.wave == b.wave) {
            let (dynamic_level, players_level) = self.levels(spawns, visitors);
            let mut mobs = Vec::new();
            for spawn in spawns {
                let level = spawn.level.unwrap_or(dynamic_level);
                let index = *known.entry((spawn.boss, level, players_level)).or_insert_with(|| {
                    let fight = self.fight(spawn, level, visitors, players_level);
                    let (boss, summary) = (&self.bosses[spawn.boss], fight.summary(budget));
                    visit.fights.push(JudgedFight { boss, fight, summary, count: 0 });
                    visit.fights.len() - 1
                });
                visit.fights[index].count += spawn.count;
                if self.is_arena() {
                    mobs.push((index, spawn.count));
                } else if spawn.count > 0 {
                    let stage = visit.stage(vec![(index, 1)], spawn);
                    visit.stages.push(Stage { repeats: spawn.count, ..stage });
                }
            }
            if mobs.iter().any(|(_, count)| *count > 0) {
                visit.stages.push(visit.stage(mobs, &spawns[0]));
            }
        }
        if !self.is_arena() {
            visit.stages.sort_by(|a, b| a.level.cmp(&b.level).then(a.compare(b)));
        }
        visit
    }

    /// For one dungeon or wave: the level of its dynamic bosses, and that of the players where they
    /// are matched to it.
    fn levels(&self, spawns: &[Spawn], visitors: &Visitors) -> (i32, Option<u32>) {
        let fixed = self.highest_fixed_level_among(spawns);
        let followed = (!visitors.are_matched).then(|| visitors.fight.party.combat_level() as i32);
        let dynamic = visitors.dynamic_level.or(followed).or(fixed).unwrap_or(DYNAMIC_LEVEL);
        let fought = spawns.iter().filter(|spawn| spawn.count > 0);
        let highest = fought.map(|it| it.level.unwrap_or(dynamic)).chain(fixed).fold(1, i32::max);
        (dynamic, visitors.are_matched.then_some(highest as u32))
    }

    fn fight(&self, spawn: &Spawn, level: i32, visitors: &Visitors, matched: Option<u32>) -> Fight {
        let mut encounter = self.bosses[spawn.boss].encounter.at_level(level);
        if let Some(difficulty) = &self.difficulty {
            encounter = encounter.on_difficulty(difficulty);
        }
        encounter.follows_players = spawn.level.is_none() && visitors.dynamic_level.is_none();
        let Fight { rules, party, scene, .. } = &visitors.fight;
        let party =
            party.map(|player| matched.map_or_else(|| player.clone(), |it| player.at_level(it)));
        let rules =
            Rules { skills_excluded: rules.skills_excluded || self.skills_excluded, ..*rules };
        Fight { rules, encounter, party, scene: *scene }
    }
}

impl Stage {
    /// Whether it is fair or easier.
    pub fn is_fair(&self) -> bool {
        self.verdict <= Verdict::Fair
    }

    /// Whether it is worse than fair, and than its danger says, because so few hits kill.
    pub fn hits_too_hard(&self) -> bool {
        self.verdict > Verdict::of(self.danger).max(Verdict::Fair)
    }

    /// Orders stages from the easiest to the hardest.
    pub fn compare(&self, other: &Self) -> Ordering {
        self.verdict.cmp(&other.verdict).then(self.danger.total_cmp(&other.danger))
    }

    /// The fight of a dungeon's stage, as an index into [`Visit::fights`].
    pub fn fight(&self) -> usize {
        self.mobs[0].0
    }

    /// The fights that have to be won, each with how many of it come at once.
    pub fn fought(&self) -> impl Iterator<Item = (usize, u32)> {
        self.mobs.iter().copied().filter(|(_, count)| *count > 0)
    }

    /// How many kills it adds to a clear.
    pub fn spawns(&self) -> u32 {
        self.repeats * self.mobs.iter().map(|(_, count)| count).sum::<u32>()
    }
}

/// A wave's mobs come at once, so its danger is the sum of theirs. A mob that is worse than its
/// danger says, because two hits kill, makes the wave so too.
fn judge_together(mobs: impl Iterator<Item = (FightSummary, u32)>) -> (Verdict, f64) {
    let (worst, danger) = mobs.fold((Verdict::Trivial, 0.0), |(worst, danger), (mob, count)| {
        (worst.max(mob.verdict), danger + f64::from(count) * mob.danger)
    });
    (worst.max(Verdict::of(danger)), danger)
}

impl<'p> Visit<'p> {
    fn stage(&self, mobs: Vec<(usize, u32)>, first: &Spawn) -> Stage {
        let fought = || {
            let fought = mobs.iter().filter(|(_, count)| *count > 0);
            fought.map(|&(index, count)| (self.fights[index].summary, count))
        };
        let (verdict, danger) = judge_together(fought());
        Stage {
            wave: first.wave,
            repeats: 1,
            wait_seconds: first.wait_seconds,
            level: fought().map(|(mob, _)| mob.level).fold(i32::MIN, i32::max),
            verdict,
            danger,
            seconds: fought().map(|(mob, count)| f64::from(count) * mob.seconds).sum(),
            mobs,
        }
    }

    /// Whether a stage would be fair or easier, with each of its fights changed.
    pub fn would_be_fair(&self, stage: &Stage, change: impl Fn(&Fight) -> Fight) -> bool {
        let again = |(index, count): (usize, u32)| {
            (change(&self.fights[index].fight).summary(self.budget), count)
        };
        judge_together(stage.fought().map(again)).0 <= Verdict::Fair
    }

    /// Whether it is worth going in: half of a dungeon's spawns are fair or easier, or an arena's
    /// first wave is. It asks `is_fair` about no more stages than it takes to know.
    pub(super) fn is_open_if(&self, is_fair: impl Fn(&Stage) -> bool) -> bool {
        if self.place.is_arena() {
            return is_fair(&self.stages[0]);
        }
        let (all, mut fair, mut unfair) = (self.spawns(), 0, 0);
        for stage in &self.stages {
            *(if is_fair(stage) { &mut fair } else { &mut unfair }) += stage.repeats;
            if 2 * fair >= all || 2 * unfair > all {
                break;
            }
        }
        2 * fair >= all
    }

    /// Whether the party can get in, and win enough of its fights for it to be worth going.
    pub fn is_open(&self) -> bool {
        self.admits && self.is_open_if(Stage::is_fair)
    }

    /// The fights that a clear has to win.
    pub fn fought(&self) -> impl Iterator<Item = &JudgedFight<'p>> {
        self.fights.iter().filter(|judged| judged.count > 0)
    }

    /// The place's verdict is this stage's. Of equals, it is the earliest.
    pub fn hardest(&self) -> &Stage {
        self.stages.iter().rev().max_by(|a, b| a.compare(b)).expect("a place has a stage")
    }

    /// The highest danger of any stage.
    pub fn danger(&self) -> f64 {
        self.stages.iter().map(|stage| stage.danger).fold(0.0, f64::max)
    }

    /// The stages before the first that is worse than fair, and that one.
    pub fn reach(&self) -> (&[Stage], Option<&Stage>) {
        let passed = self.stages.iter().take_while(|stage| stage.is_fair()).count();
        (&self.stages[..passed], self.stages.get(passed))
    }

    /// The stages that the party can farm. In an arena, the first unfair wave ends the run.
    pub fn farmed(&self) -> impl Iterator<Item = &Stage> + Clone {
        let reached = if self.place.is_arena() { self.reach().0 } else { &self.stages };
        reached.iter().filter(|stage| stage.is_fair())
    }

    pub fn spawns(&self) -> u32 {
        self.stages.iter().map(Stage::spawns).sum()
    }

    pub fn fair_spawns(&self) -> u32 {
        self.stages.iter().filter(|stage| stage.is_fair()).map(Stage::spawns).sum()
    }

    /// The time that a clear spends hitting.
    pub fn hitting_seconds(&self) -> f64 {
        self.stages.iter().map(|stage| f64::from(stage.repeats) * stage.seconds).sum()
    }

    pub fn lowest_level(&self) -> i32 {
        self.fought().map(|judged| judged.summary.level).fold(i32::MAX, i32::min)
    }

    /// The highest level that players will meet, in any phase.
    pub fn highest_level(&self) -> i32 {
        self.fought().map(|judged| judged.summary.highest_level).fold(1, i32::max)
    }

    /// The level to go in at: the one that is chosen for a dynamic dungeon, or else its highest.
    pub fn recommended_level(&self) -> i32 {
        let chosen = self.fought().find(|judged| judged.fight.encounter.is_dynamic());
        let chosen = chosen.filter(|_| self.place.kind == Kind::DynamicDungeon);
        chosen.map_or_else(|| self.highest_level(), |judged| judged.summary.level)
    }

    /// The level of the stage that is likely to decide whether the place is open.
    pub fn gate_level(&self) -> i32 {
        let (all, mut passed) = (self.spawns(), 0);
        let gate = self.stages.iter().find(|stage| {
            passed += stage.spawns();
            self.place.is_arena() || 2 * passed >= all
        });
        gate.expect("the last stage is past half").level
    }
}

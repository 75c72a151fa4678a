//! The best three bonuses of one skill, by a race between every set that is unlocked.

use crate::calc::elitemobs::bonuses::table::{Effect, Factor};
use crate::calc::elitemobs::bonuses::{Bonus, Half, MAX_PER_SKILL, Uncounted};
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::elitemobs::{Encounter, Fight, Party, Phase};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;

/// The budget is split so many ways in the race's first two heats. Ten bonuses make 120 sets of
/// three, so the first is only enough to tell a hopeless set from a good one.
const FIRST_HEAT: usize = 200;
const SECOND_HEAT: usize = 50;
/// For each heat, the split of the budget and the most sets that go on. The winner runs once more
/// alone, for the figure that an answer shows.
const HEATS: [(usize, usize); 4] = [(FIRST_HEAT, 16), (SECOND_HEAT, 4), (4, 1), (1, 1)];
/// A skill has at most so many bonuses.
const BONUSES: usize = 10;
/// A set this many standard errors behind the best is hopeless.
const HOPELESS_ERRORS: f64 = 3.0;
/// Few runs can miss a rare proc and show no error at all.
const LEAST_MARGIN: f64 = 0.02;

/// A smaller gain is a simulation's noise.
pub const MIN_GAIN: f64 = 0.005;

type Set = Vec<&'static Bonus>;

/// Seconds to kill for a weapon's bonuses, and hits to die for the armor's.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub figure: f64,
    /// A lower cost is better. `smooth_cost` is not rounded to whole hits, and breaks ties.
    cost: f64,
    smooth_cost: f64,
    /// The figure's standard error, as a share of it.
    pub error: f64,
    pub is_rough: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Worth {
    pub bonus: &'static Bonus,
    /// Its score with no other bonus of its skill.
    pub alone: Score,
    pub uncounted: Option<Uncounted>,
}

#[derive(Clone, Debug)]
pub struct Pick {
    /// The bonuses in the order in which to pick them. A slot that nothing improves gets a harmless
    /// one.
    pub bonuses: Set,
    pub with: Score,
    pub without: Score,
    /// Every unlocked bonus, the best first.
    pub worths: Vec<Worth>,
    pub sets_tried: usize,
}

impl Score {
    /// The share gained over `other`, in damage a second or in hits survived. `None` when either is
    /// "never".
    pub fn gain_over(&self, other: &Self) -> Option<f64> {
        Some(other.smooth_cost / self.smooth_cost - 1.0).filter(|gain| gain.is_finite())
    }

    /// Whether it is better by more than a simulation's noise.
    fn beats(&self, other: &Self) -> bool {
        match self.gain_over(other) {
            Some(gain) => gain >= MIN_GAIN,
            None => self.figure != other.figure,
        }
    }

    fn order(&self, other: &Self) -> std::cmp::Ordering {
        let tie = self.smooth_cost.total_cmp(&other.smooth_cost);
        self.cost.total_cmp(&other.cost).then(tie)
    }
}

/// The choice of one skill's bonuses: the held weapon's for attack, the armor's for defence.
#[derive(Clone, Copy)]
pub struct Choice<'f> {
    pub fight: &'f Fight,
    pub half: Half,
    pub budget: Budget,
}

impl Fight {
    /// Whether the lead has unlocked any bonus for their weapon or their armor.
    pub fn can_pick_bonuses(&self) -> bool {
        <&Bonus>::all().any(|bonus| bonus.unusable(&self.duel()).is_none())
    }

    /// A member's bonuses once they have the best ones here for their weapon and for their armor.
    /// Only picks that add something are listed, and those of their other weapons stay.
    pub fn best_bonuses(&self, member: usize) -> Set {
        let budget = Budget::QUESTION.split(self.party.members().len());
        let player = self.party.members()[member].player.clone();
        let mut fight = self.with_party(Party::alike(player, self.party.size()));
        for half in [Half::Attack, Half::Defence] {
            let choice = Choice { fight: &fight, half, budget };
            if choice.family() != Some(Family::Unarmed) {
                fight = choice.fight_with(&choice.best_set());
            }
        }
        fight.player().bonuses.clone()
    }
}

impl Choice<'_> {
    /// The weapon family whose bonuses are chosen, or `None` for the armor.
    pub fn family(&self) -> Option<Family> {
        (self.half == Half::Attack).then_some(self.fight.player().attacker.weapon.family)
    }

    /// Every bonus of this skill, locked ones included.
    pub fn bonuses(&self) -> impl Iterator<Item = &'static Bonus> + use<> {
        let family = self.family();
        <&Bonus>::all().filter(move |bonus| bonus.family == family)
    }

    /// `own` with `set` in place of this skill's.
    pub fn replacing(&self, own: &[&'static Bonus], set: &[&'static Bonus]) -> Set {
        let others = own.iter().filter(|bonus| bonus.family != self.family());
        others.chain(set).copied().collect()
    }

    pub fn fight_with(&self, set: &[&'static Bonus]) -> Fight {
        let mut fight = self.fight.clone();
        let player = fight.party.lead_mut();
        player.bonuses = self.replacing(&player.bonuses, set);
        fight
    }

    /// The fight with all of the skill's bonuses at once. No player can have it, but it shows
    /// everything that any set depends on.
    pub fn with_every_bonus(&self) -> Fight {
        self.fight_with(&self.bonuses().collect::<Set>())
    }

    pub fn score(&self, set: &[&'static Bonus], budget: Budget) -> Score {
        let fight = self.fight_with(set);
        if self.half == Half::Defence {
            let survival = fight.threat(fight.player(), budget).survival;
            return Score {
                figure: survival.hits,
                cost: survival.hits.recip(),
                smooth_cost: survival.hits.recip(),
                error: survival.error,
                is_rough: survival.is_rough,
            };
        }
        let kill = fight.kill_with(budget, &mut Trace::off());
        Score {
            figure: kill.seconds,
            cost: kill.seconds,
            smooth_cost: kill.smooth_seconds,
            error: kill.played.as_ref().map_or(0.0, |played| played.error),
            is_rough: kill.is_rough(),
        }
    }

    pub fn best(&self) -> Pick {
        let without = self.score(&[], self.budget);
        let worths = self.worths(without);
        let (live, idle): (Vec<&Worth>, Vec<&Worth>) =
            worths.iter().partition(|worth| worth.uncounted.is_none());
        let sets = self.sets(&live.iter().map(|worth| worth.bonus).collect::<Set>());
        let sets_tried = sets.len();
        let (mut bonuses, with) = self.race(sets);
        // A free slot is best filled by a bonus that helps the other half of the fight.
        let mut fillers = idle;
        fillers.sort_by_key(|worth| match worth.uncounted {
            Some(Uncounted::OtherHalf) if !self.is_idle_elsewhere(worth.bonus) => 0,
            Some(Uncounted::Needs(_)) => 1,
            _ => 2,
        });
        let places = MAX_PER_SKILL - bonuses.len();
        bonuses.extend(fillers.iter().take(places).map(|worth| worth.bonus));
        if with.figure.is_infinite() && without.figure.is_infinite() {
            // The boss cannot be hurt, or cannot hurt: there is nothing to choose by.
            bonuses.clear();
        }
        Pick { bonuses, with, without, worths, sets_tried }
    }

    /// The winning set alone, without any bonus that it does as well without.
    pub fn best_set(&self) -> Set {
        // Only the hardest phase counts for survival, and no bonus changes which that is.
        if self.half == Half::Defence && self.fight.encounter.phases().len() > 1 {
            let phase = self.fight.encounter.phases()
                [self.fight.hardest_phase(self.fight.player()).0]
                .clone();
            let encounter = Encounter::new(Phase { threshold: 1.0, ..phase }, [], false);
            return Choice { fight: &Fight { encounter, ..self.fight.clone() }, ..*self }
                .best_set();
        }
        let duel = self.fight.duel();
        let live: Set =
            self.bonuses().filter(|it| it.uncounted(&duel, self.half).is_none()).collect();
        let (mut set, _) = self.race(self.sets(&live));
        let with = self.score(&set, self.budget.split(SECOND_HEAT));
        for bonus in set.clone() {
            let others: Set = set.iter().copied().filter(|it| *it != bonus).collect();
            if !with.beats(&self.score(&others, self.budget.split(SECOND_HEAT))) {
                set = others;
            }
        }
        set
    }

    /// The picks that add something here. The others' slots are free.
    pub fn useful(&self, pick: &Pick) -> Set {
        let is_useful = |bonus: &&'static Bonus| {
            let worth = pick.worths.iter().find(|it| it.bonus == *bonus && it.uncounted.is_none());
            // One that does nothing alone may still help the others.
            let others: Set = pick.bonuses.iter().copied().filter(|it| it != bonus).collect();
            worth.is_some_and(|worth| {
                worth.alone.beats(&pick.without)
                    || pick.with.beats(&self.score(&others, self.budget.split(BONUSES)))
            })
        };
        pick.bonuses.iter().copied().filter(is_useful).collect()
    }

    fn is_idle_elsewhere(&self, bonus: &Bonus) -> bool {
        let other = match self.half {
            Half::Attack => Half::Defence,
            Half::Defence => Half::Attack,
        };
        bonus.uncounted(&self.fight.duel(), other).is_some()
    }

    fn worths(&self, without: Score) -> Vec<Worth> {
        let duel = self.fight.duel();
        let weigh = |bonus: &'static Bonus| {
            let uncounted = bonus.uncounted(&duel, self.half);
            let alone = match uncounted {
                Some(_) => without,
                None => self.score(&[bonus], self.budget.split(BONUSES)),
            };
            Worth { bonus, alone, uncounted }
        };
        let unlocked = self.bonuses().filter(|it| it.unusable(&duel).is_none());
        let mut worths: Vec<Worth> = unlocked.map(weigh).collect();
        worths.sort_by(|a, b| {
            let by_worth = a.alone.smooth_cost.total_cmp(&b.alone.smooth_cost);
            let idle = a.uncounted.is_some().cmp(&b.uncounted.is_some());
            idle.then(by_worth)
        });
        worths
    }

    /// Every set that is worth trying, the fullest first. A set leaves a slot free only if whatever
    /// could fill it might do harm, as side damage that opens an invulnerability window does.
    fn sets(&self, live: &[&'static Bonus]) -> Vec<Set> {
        let may_harm = |bonus: &Bonus| matches!(bonus.effect, Effect::Side(_)) || bonus.draw > 0.0;
        let chosen = |bits: u32| {
            let bonuses = live.iter().enumerate();
            let chosen = bonuses.filter(|(index, _)| bits >> index & 1 == 1);
            chosen.map(|(_, bonus)| *bonus).collect::<Set>()
        };
        let mut sets: Vec<Set> = (0..1_u32 << live.len())
            .filter(|bits| bits.count_ones() as usize <= MAX_PER_SKILL)
            .map(chosen)
            .filter(|set| {
                set.len() == MAX_PER_SKILL || live.iter().all(|it| may_harm(it) || set.contains(it))
            })
            .map(|set| self.in_best_order(set))
            .collect();
        sets.sort_by_key(|set| std::cmp::Reverse(set.len()));
        sets
    }

    /// Armor bonuses each see what the one before has left. A weapon's order matters only in that
    /// a bleed includes Vorpal Strike if that comes first.
    fn in_best_order(&self, mut set: Set) -> Set {
        if self.half == Half::Attack {
            set.sort_by_key(|bonus| bonus.effect != Effect::Factor(Factor::MultiplyLast));
            return set;
        }
        let mut orders = Vec::new();
        for _ in 0..2 {
            for _ in 0..set.len() {
                orders.push((set.clone(), self.score(&set, self.budget.split(FIRST_HEAT))));
                set.rotate_left(1);
            }
            set.reverse();
        }
        let best = orders.into_iter().min_by(|a, b| a.1.order(&b.1));
        best.map_or(set, |(order, _)| order)
    }

    /// Every set has the same luck, and only those still in the running get more runs.
    fn race(&self, mut sets: Vec<Set>) -> (Set, Score) {
        let mut results = Vec::new();
        for (shares, places) in HEATS {
            let budget = self.budget.split(shares);
            let run = |set: Set| (self.score(&set, budget), set);
            results = sets.into_iter().map(run).collect();
            results.sort_by(|a, b| a.0.order(&b.0));
            let best = results[0].0;
            results.truncate(places);
            results.retain(|(score, _)| {
                let margin = LEAST_MARGIN + HOPELESS_ERRORS * score.error.hypot(best.error);
                score.cost <= best.cost * (1.0 + margin)
            });
            sets = results.iter().map(|(_, set)| set.clone()).collect();
        }
        let (score, set) = results.swap_remove(0);
        (set, score)
    }
}

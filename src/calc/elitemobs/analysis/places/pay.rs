//! What the judged fights of a place pay, at a rate that can be kept up.

use super::{JudgedFight, Kind, Stage, Visit};
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::xp::{Hunter, Reward};
use crate::calc::elitemobs::{Player, Rules};
use crate::calc::trace::Trace;

const HOUR: f64 = 3600.0;
/// Our guess at the walk to a dungeon's next mob.
pub const SECONDS_BETWEEN_KILLS: f64 = 10.0;
/// Our guess at the time to reach each mob of a wave.
const SECONDS_TO_A_MOB: f64 = 2.0;
/// The 21st wild elite in 30 minutes stops their rewards (FarmingProtection).
const WILD_KILLS_AN_HOUR: f64 = 40.0;

/// The levels that decide what a kill pays a player.
#[derive(Clone, Copy, Debug)]
pub struct Skills {
    pub weapon: u32,
    pub armor: u32,
    pub combat_level: u32,
}

/// XP is for the lead's share of the damage.
#[derive(Clone, Debug, Default)]
pub struct Pay {
    /// The reward for one kill of each of [`Visit::fights`].
    pub kills: Vec<Reward>,
    /// The reward for killing every spawn once, whatever its verdict.
    pub clear: Reward,
    /// The time of that clear, with the pauses between its fights.
    pub clear_seconds: f64,
    /// For the fights that are fair or easier: an hour of them, or each once under a lock-out.
    /// A place that is not open pays nothing.
    pub farmed: Reward,
    /// The time that it takes to earn `farmed`, which is short where a place runs out of mobs.
    pub farmed_seconds: f64,
    /// The fights of a dungeon that `farmed` comes from, the one that pays the most of it first.
    pub targets: Vec<usize>,
    has_lockout: bool,
}

impl Skills {
    pub fn of(player: &Player) -> Self {
        let (weapon, armor) = (player.attacker.skill, player.defender.skill);
        Self { weapon, armor, combat_level: player.combat_level() }
    }

    /// The weapon XP of one wild elite, which is scaled to the player (SkillXPCalculator).
    pub fn wild_xp(self) -> f64 {
        f64::from(self.combat_level).powi(2)
    }

    /// The most that wild elites can pay in an hour. Without farming protection there is no limit.
    pub fn wild_xp_per_hour(self, rules: &Rules) -> Option<f64> {
        rules.xp_window.map(|_| WILD_KILLS_AN_HOUR * self.wild_xp())
    }
}

impl JudgedFight<'_> {
    /// Farming protection tests the weapon's skill and the armor's apart (SkillXPHandler).
    pub fn pay(&self, skills: Skills) -> Reward {
        let (damage_share, combat_level) = (self.summary.damage_share, skills.combat_level);
        let hunter = Hunter { damage_share, combat_level, ..self.fight.hunter() };
        let reward = self.fight.reward(&hunter, &mut Trace::off()).unwrap_or_default();
        let last_paid = hunter.last_paid_level(self.fight.encounter.last()).unwrap_or(u32::MAX);
        let paid = |xp: f64, skill: u32| if skill <= last_paid { xp } else { 0.0 };
        Reward {
            weapon: paid(reward.weapon, skills.weapon),
            armor: paid(reward.armor, skills.armor),
        }
    }
}

impl Pay {
    /// `None` under a lock-out, where a second clear pays nothing for hours or days.
    pub fn hourly(&self) -> Option<Reward> {
        (!self.has_lockout).then_some(self.farmed)
    }

    /// The reward for one kill of a dungeon's boss, or for a whole wave.
    pub fn of_stage(&self, stage: &Stage) -> Reward {
        total(stage.fought().map(|(index, count)| (self.kills[index], f64::from(count))))
    }

    /// Whether enough of the hour is left to go elsewhere.
    pub fn runs_out(&self) -> bool {
        self.farmed_seconds < 0.8 * HOUR
    }
}

impl Visit<'_> {
    /// `between_kills` is in seconds, and replaces the pause that [`Self::pause`] would take.
    pub fn pay(&self, skills: Skills, between_kills: Option<f64>) -> Pay {
        let pause = self.pause(between_kills);
        let cost = |stage: &Stage| self.seconds_for(stage, pause);
        let kills: Vec<Reward> = self.fights.iter().map(|judged| judged.pay(skills)).collect();
        let counts = self.fights.iter().map(|judged| f64::from(judged.count));
        let mut pay = Pay {
            clear: total(kills.iter().copied().zip(counts)),
            clear_seconds: self.stages.iter().map(|it| f64::from(it.repeats) * cost(it)).sum(),
            kills,
            has_lockout: self.place.lockout_seconds.is_some(),
            ..Pay::default()
        };
        if self.is_open() && self.place.is_arena() {
            self.restart_arena(&mut pay, cost);
        } else if self.is_open() {
            self.farm_dungeon(&mut pay, cost);
        }
        pay
    }

    /// The time that one fight or wave takes, with the `pause` before it.
    fn seconds_for(&self, stage: &Stage, pause: f64) -> f64 {
        let mobs = if self.place.is_arena() { stage.spawns() } else { 0 };
        stage.seconds + pause + f64::from(mobs) * SECONDS_TO_A_MOB
    }

    /// The time by the clock from one kill of a fight to the next, for someone who hunts only that
    /// one. They wait for it to respawn or for the lock-out, or play the arena up to its wave again.
    pub fn seconds_between_kills_of(&self, fight: usize) -> f64 {
        let count = |stage: &Stage| -> f64 {
            let mobs = stage.fought().filter(|(index, _)| *index == fight);
            mobs.map(|(_, count)| f64::from(stage.repeats * count)).sum()
        };
        let (pause, mut least) = (self.pause(None), f64::INFINITY);
        if self.place.is_arena() {
            let (mut seconds, mut kills) = (0.0, 0.0);
            for wave in self.farmed() {
                (seconds, kills) = (seconds + self.seconds_for(wave, pause), kills + count(wave));
                least = least.min(seconds / kills);
            }
            return least;
        }
        let each_second = |stage: &Stage| count(stage) / (stage.seconds + stage.wait_seconds);
        let respawning = self.stages.iter().map(each_second).sum::<f64>().recip();
        respawning.max(self.fights[fight].summary.seconds + pause)
    }

    /// The seconds before each kill of a dungeon, or before each wave of an arena.
    pub fn pause(&self, between_kills: Option<f64>) -> f64 {
        let own = match self.place.kind {
            Kind::Arena { delay_seconds } => delay_seconds,
            Kind::Dungeon | Kind::DynamicDungeon => None,
        };
        between_kills.or(own).unwrap_or(SECONDS_BETWEEN_KILLS)
    }

    /// An arena is played up to its first wave that is worse than fair, and restarted.
    fn restart_arena(&self, pay: &mut Pay, cost: impl Fn(&Stage) -> f64) {
        let runs = HOUR / self.farmed().map(cost).sum::<f64>();
        pay.farmed = total(self.farmed().map(|wave| (pay.of_stage(wave), runs)));
        pay.farmed_seconds = HOUR;
    }

    /// The time goes to the kills that pay the most for it, for as long as there are some.
    fn farm_dungeon(&self, pay: &mut Pay, cost: impl Fn(&Stage) -> f64) {
        let rate = |stage: &Stage| pay.of_stage(stage).weapon / cost(stage);
        let mut paying = Vec::from_iter(self.farmed().filter(|stage| rate(stage) > 0.0));
        paying.sort_by(|a, b| rate(b).total_cmp(&rate(a)));
        let (mut spent, mut kills) = (0.0, Vec::new());
        for stage in paying {
            let count = if pay.has_lockout {
                f64::from(stage.repeats)
            } else {
                kills_an_hour(stage).min((HOUR - spent) / cost(stage))
            };
            // A sliver is what rounding leaves of an hour that is full.
            if count > 1e-9 {
                kills.push((stage.fight(), count));
                spent += count * cost(stage);
            }
        }
        let earned = |&(fight, kills): &(usize, f64)| kills * pay.kills[fight].weapon;
        kills.sort_by(|a, b| earned(b).total_cmp(&earned(a)));
        pay.farmed = total(kills.iter().map(|&(fight, kills)| (pay.kills[fight], kills)));
        pay.farmed_seconds = spent;
        pay.targets = kills.iter().map(|(fight, _)| *fight).collect();
    }
}

/// A spawn dies as often as it comes back, fractions kept. Nobody chains fair fights, so one of
/// those counts once an hour at most.
fn kills_an_hour(stage: &Stage) -> f64 {
    let most = if stage.verdict == Verdict::Fair { 1.0 } else { f64::INFINITY };
    f64::from(stage.repeats) * (HOUR / stage.wait_seconds).min(most)
}

/// Adds up rewards, each multiplied by its count.
fn total(rewards: impl Iterator<Item = (Reward, f64)>) -> Reward {
    rewards.fold(Reward::default(), |sum, (reward, times)| Reward {
        weapon: sum.weapon + times * reward.weapon,
        armor: sum.armor + times * reward.armor,
    })
}

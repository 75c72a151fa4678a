//! What the judged fights of a place pay.

use super::{JudgedFight, Stage, Visit};
use crate::calc::elitemobs::Player;
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::xp::{Hunter, Reward};
use crate::calc::trace::Trace;

const HOUR: f64 = 3600.0;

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
    /// For one kill of each of [`Visit::fights`].
    pub kills: Vec<Reward>,
    /// For every spawn once, whatever its verdict.
    pub clear: Reward,
    /// The time of that clear, with the pauses between its fights.
    pub clear_seconds: f64,
    /// For an hour of the fights that are fair or easier. A place that is not open pays nothing.
    pub farmed: Reward,
    /// The time that it takes to earn `farmed`, which is short where a place runs out of mobs.
    pub farmed_seconds: f64,
    /// The fights of a dungeon that `farmed` comes from, the one that pays the most of it first.
    pub targets: Vec<usize>,
}

impl Skills {
    pub fn of(player: &Player) -> Self {
        let (weapon, armor) = (player.attacker.skill, player.defender.skill);
        Self { weapon, armor, combat_level: player.combat_level() }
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
    /// For one kill of a dungeon's boss, or for a whole wave.
    pub fn of_stage(&self, stage: &Stage) -> Reward {
        total(stage.fought().map(|(index, count)| (self.kills[index], f64::from(count))))
    }

    /// Whether enough of the hour is left to go elsewhere.
    pub fn runs_out(&self) -> bool {
        self.farmed_seconds < 0.8 * HOUR
    }
}

impl Visit<'_> {
    /// `between_kills` is in seconds, and an arena takes it once a wave.
    pub fn pay(&self, skills: Skills, between_kills: f64) -> Pay {
        let kills: Vec<Reward> = self.fights.iter().map(|judged| judged.pay(skills)).collect();
        let counts = self.fights.iter().map(|judged| f64::from(judged.count));
        let pauses: u32 = self.stages.iter().map(|stage| stage.repeats).sum();
        let mut pay = Pay {
            clear: total(kills.iter().copied().zip(counts)),
            clear_seconds: self.hitting_seconds() + f64::from(pauses) * between_kills,
            kills,
            ..Pay::default()
        };
        if self.is_open() && self.place.is_arena() {
            self.restart_arena(&mut pay, between_kills);
        } else if self.is_open() {
            self.fill_hour(&mut pay, between_kills);
        }
        pay
    }

    /// An arena is played up to its first wave that is worse than fair, and restarted.
    fn restart_arena(&self, pay: &mut Pay, between_kills: f64) {
        let seconds: f64 = self.farmed().map(|wave| wave.seconds + between_kills).sum();
        pay.farmed = total(self.farmed().map(|wave| (pay.of_stage(wave), HOUR / seconds)));
        pay.farmed_seconds = HOUR;
    }

    /// A dungeon's hour goes to the kills that pay the most for their time, while there are some.
    fn fill_hour(&self, pay: &mut Pay, between_kills: f64) {
        let cost = |stage: &Stage| stage.seconds + between_kills;
        let rate = |stage: &Stage| pay.of_stage(stage).weapon / cost(stage);
        let mut paying = Vec::from_iter(self.farmed().filter(|stage| rate(stage) > 0.0));
        paying.sort_by(|a, b| rate(b).total_cmp(&rate(a)));
        let (mut left, mut kills) = (HOUR, Vec::new());
        for stage in paying {
            let seconds = left.min(most_kills(stage) * cost(stage));
            if seconds > 0.0 {
                kills.push((stage.fight(), seconds / cost(stage)));
                left -= seconds;
            }
        }
        let earned = |&(fight, kills): &(usize, f64)| kills * pay.kills[fight].weapon;
        kills.sort_by(|a, b| earned(b).total_cmp(&earned(a)));
        pay.farmed = total(kills.iter().map(|&(fight, kills)| (pay.kills[fight], kills)));
        pay.farmed_seconds = HOUR - left;
        pay.targets = kills.iter().map(|(fight, _)| *fight).collect();
    }
}

/// Every spawn is up as the hour starts. Nobody chains fair fights, so those count once.
fn most_kills(stage: &Stage) -> f64 {
    let each = if stage.verdict == Verdict::Fair {
        1.0
    } else {
        (HOUR / (stage.seconds + stage.wait_seconds)).ceil().max(1.0)
    };
    f64::from(stage.repeats) * each
}

/// The sum of each reward, so many times over.
fn total(rewards: impl Iterator<Item = (Reward, f64)>) -> Reward {
    rewards.fold(Reward::default(), |sum, (reward, times)| Reward {
        weapon: sum.weapon + times * reward.weapon,
        armor: sum.armor + times * reward.armor,
    })
}

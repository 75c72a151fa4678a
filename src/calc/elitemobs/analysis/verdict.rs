//! How hard a fight is, by its danger: the health bars lost if every attack lands.

use super::powers::{HardestHit, hardest_use};
use crate::calc::elitemobs::boss::RAISED_HEALTH_CAP;
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::kill::Kill;
use crate::calc::elitemobs::simulation::{Budget, Survival};
use crate::calc::elitemobs::{Fight, Phase, Player};
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::calc::trace::Trace;

/// The danger from which a fight is easy, fair, hard and deadly.
pub const DANGER_SCALE: [f64; 4] = [0.25, 1.0, 5.0, 10.0];
/// A member who deals less than this share of the best member's damage is "carried": they are told
/// to stay back, and do not count in the verdict's exceptions.
const CARRIED: f64 = 0.1;
/// The powers that can kill take this long to wind up, so a shorter fight never sees them.
const SECONDS_BEFORE_A_POWER: f64 = 2.0;
/// A search for a fair fight first judges each try roughly, and splits its budget so many ways.
const GLANCES: usize = 200;
/// Such a rough judgement is seldom further off than this share.
const GLANCE_ERROR: f64 = 0.1;

keyed_enum!(
    #[derive(PartialOrd, Ord)]
    Verdict in "verdict" {
        Trivial = "trivial", Easy = "easy", Fair = "fair", Hard = "hard", Deadly = "deadly",
    }
);

keyed_enum!(Step in "step" { Attacks = "attacks", Danger = "danger" });

/// What a verdict rests on. Each exception makes it harder than its danger alone would.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Danger,
    CannotHurtIt,
    /// Two ordinary hits kill each member.
    TwoHits,
    /// One use of a power can kill a member.
    Power,
}

/// What the boss's hardest phase does to one player.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub phase: usize,
    pub incoming: IncomingHit,
    pub survival: Survival,
    /// The seconds between its attacks, which is infinite for a boss that has only its powers.
    pub interval: f64,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub reason: Reason,
    /// The health bars lost if every attack lands. It is infinite in a fight that never ends.
    pub danger: f64,
    /// How many times the boss attacks, over the whole party.
    pub attacks: f64,
    pub kill: Kill,
    /// `threats` and `shares` have one entry for each member. A share is one player's part of the
    /// damage.
    pub threats: Vec<Threat>,
    pub shares: Vec<f64>,
}

impl Verdict {
    pub fn of(danger: f64) -> Self {
        let mut under = Self::all().zip(DANGER_SCALE);
        let found = under.find(|(_, limit)| danger < *limit);
        found.map_or(Self::Deadly, |(verdict, _)| verdict)
    }
}

impl Judgement {
    pub fn is_carried(&self, member: usize) -> bool {
        let best = self.shares.iter().copied().fold(0.0, f64::max);
        self.shares[member] < best * CARRIED
    }

    pub fn carried(&self) -> Vec<usize> {
        (0..self.shares.len()).filter(|member| self.is_carried(*member)).collect()
    }

    /// The members who are not carried.
    pub fn fighters(&self) -> impl Iterator<Item = usize> {
        (0..self.shares.len()).filter(|member| !self.is_carried(*member))
    }

    /// The fighter who dies first.
    pub fn frailest(&self) -> usize {
        let hits = |member: &usize| self.threats[*member].survival.hits;
        let frailest = self.fighters().min_by(|a, b| hits(a).total_cmp(&hits(b)));
        frailest.expect("the best member is not carried")
    }

    /// Whether the budget ran out before the usual precision was reached.
    pub fn is_rough(&self) -> bool {
        self.kill.is_rough() || self.threats.iter().any(|it| it.survival.is_rough)
    }

    /// Whether more runs could put it on the other side of "fair".
    fn is_a_close_call(&self) -> bool {
        let near = |figure: f64, limit: f64| (figure / limit - 1.0).abs() < GLANCE_ERROR;
        let [_, easy, fair, _] = DANGER_SCALE;
        let hits = || self.fighters().map(|member| self.threats[member].survival);
        let may_take_two = hits().any(|it| it.is_played && near(it.hits, 2.0));
        near(self.danger, fair)
            || self.reason == Reason::TwoHits && near(self.danger, easy)
            || may_take_two && self.danger < fair
    }
}

impl Fight {
    /// The phase that deals `player` the most a second, counting what the one-shot cap holds back.
    /// Of phases that deal as much, it is the first.
    pub fn hardest_phase(&self, player: &Player) -> (usize, IncomingHit) {
        let weigh = |(index, phase): (usize, &Phase)| {
            let duel = self.duel_against(player, &phase.boss);
            let hit = duel.incoming_hit(&phase.boss, &mut Trace::off());
            let rate = hit.before_bonuses / self.scene.interval_of(&phase.boss);
            ((rate, hit.before_bonuses, hit.over_ceiling), (index, hit))
        };
        let phases = self.encounter.phases().iter().enumerate().map(weigh);
        let hardest = phases.reduce(|a, b| if b.0 > a.0 { b } else { a });
        hardest.expect("an encounter has a phase").1
    }

    pub fn threat(&self, player: &Player, budget: Budget) -> Threat {
        let (phase, incoming) = self.hardest_phase(player);
        let boss = &self.encounter.phases()[phase].boss;
        let survival = self.duel_against(player, boss).survival(boss, budget);
        Threat { phase, incoming, survival, interval: self.scene.interval_of(boss) }
    }

    pub fn judge(&self, budget: Budget, trace: &mut Trace) -> Judgement {
        self.judge_kill(self.kill_with(budget, &mut Trace::off()), budget, trace)
    }

    /// The fight once the health cap is raised, if its verdict is then harder than it is `now`.
    pub fn judged_if_raised(&self, now: Verdict) -> Option<Judgement> {
        if !self.is_flattened() || self.rules.max_health_cap >= RAISED_HEALTH_CAP {
            return None;
        }
        let mut raised = self.clone();
        raised.rules.max_health_cap = RAISED_HEALTH_CAP;
        Some(raised.judge(Budget::QUESTION, &mut Trace::off())).filter(|it| it.verdict > now)
    }

    /// Whether it is fair or easier, as a full answer would judge it. It is quick where that is plain.
    pub fn is_fair(&self) -> bool {
        let mut judged = self.judge(Budget::QUESTION.split(GLANCES), &mut Trace::off());
        if judged.is_a_close_call() {
            judged = self.judge(Budget::QUESTION, &mut Trace::off());
        }
        judged.verdict <= Verdict::Fair
    }

    /// Judges the fight from a kill that has already been worked out.
    pub fn judge_kill(&self, kill: Kill, budget: Budget, trace: &mut Trace) -> Judgement {
        let members = self.party.members();
        let shares = members.iter().zip(kill.shares());
        // The members' survival is simulated out of one budget.
        let budget = budget.split(members.len());
        let mut judged = Judgement {
            verdict: Verdict::Deadly,
            reason: Reason::CannotHurtIt,
            danger: f64::INFINITY,
            attacks: f64::INFINITY,
            threats: members.iter().map(|it| self.threat(&it.player, budget)).collect(),
            shares: shares.map(|(member, share)| share / f64::from(member.count)).collect(),
            kill,
        };
        if judged.kill.seconds.is_finite() {
            judged.attacks = judged.kill.seconds / judged.threats[judged.frailest()].interval;
            judged.danger = self.danger(&judged, trace);
            (judged.verdict, judged.reason) = self.with_exceptions(&judged);
        }
        judged
    }

    /// The boss goes for whoever hurts it, so each player takes its attacks by their share of the
    /// damage, and their death matters by the same share.
    fn danger(&self, judged: &Judgement, trace: &mut Trace) -> f64 {
        if judged.attacks == 0.0 {
            return 0.0;
        }
        let inputs = [judged.kill.seconds, judged.threats[judged.frailest()].interval];
        let attacks = trace.step(Step::Attacks, "{} ÷ {}", &inputs, judged.attacks);
        let mut terms = Vec::new();
        for (index, member) in self.party.members().iter().enumerate() {
            let (share, hits) = (judged.shares[index], judged.threats[index].survival.hits);
            let weight = f64::from(member.count) * share * share;
            if hits.is_infinite() {
                continue;
            }
            let danger = attacks * weight / hits;
            terms.push(if self.party.size() == 1 {
                trace.step(Step::Danger, "{} ÷ {}", &[attacks, hits], danger)
            } else {
                let inputs = [attacks, member.count.into(), share, hits];
                trace.step(Step::Danger, "{} × {} × {}^2 ÷ {}", &inputs, danger)
            });
        }
        match terms.split_first() {
            Some((first, others)) => trace.sum(Step::Danger, *first, others),
            None => 0.0,
        }
    }

    fn with_exceptions(&self, judged: &Judgement) -> (Verdict, Reason) {
        let verdict = Verdict::of(judged.danger);
        let threats = || judged.fighters().map(|member| &judged.threats[member]);
        if verdict <= Verdict::Fair
            && judged.attacks > 0.0
            && threats().all(|it| it.survival.whole_hits() <= 2.0)
        {
            let harder = if verdict == Verdict::Fair { Verdict::Hard } else { Verdict::Fair };
            (harder, Reason::TwoHits)
        } else if verdict < Verdict::Fair && self.lethal_power(judged).is_some() {
            (Verdict::Fair, Reason::Power)
        } else {
            (verdict, Reason::Danger)
        }
    }

    /// A fighter whom one use of a power can kill from full health, in a fight that lasts long
    /// enough for the boss to use it.
    pub fn lethal_power(&self, judged: &Judgement) -> Option<(usize, HardestHit<'_>)> {
        let powers = || self.encounter.phases().iter().map(|phase| &phase.powers[..]);
        if judged.kill.seconds <= SECONDS_BEFORE_A_POWER || powers().all(<[_]>::is_empty) {
            return None;
        }
        judged.fighters().find_map(|member| {
            let duel = self.duel_of(&self.party.members()[member].player);
            let hit = hardest_use(duel, &self.encounter, powers());
            (hit.power.is_some() && hit.hits_to_die <= 1.0).then_some((member, hit))
        })
    }
}

//! How hard a fight is, on the scale of the documentation's table of level gaps.

use crate::calc::elitemobs::behaviour::Situation;
use crate::calc::elitemobs::defence::{Defender, IncomingHit};
use crate::calc::elitemobs::offence::Attacker;
use crate::calc::elitemobs::simulation::{Effort, Survival};
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::weapon::{Attack, Family};
use crate::calc::elitemobs::{
    Fight, LEVELS_PER_DOUBLING, MAX_LEVEL, Mode, Player, TrackedGear, gear_curve,
};
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::calc::trace::Trace;

/// The table has a row every five levels, and a gap takes the nearest.
pub const FAIR_GAP: f64 = 2.5;
pub const DEADLY_GAP: f64 = 7.5;
/// After so many, the search for a fair level halves what is left.
const GUESSES: u32 = 5;

keyed_enum!(
    #[derive(PartialOrd, Ord)]
    Verdict in "verdict" {
        Trivial = "trivial", Easy = "easy", Fair = "fair", Hard = "hard", Deadly = "deadly",
    }
);

/// What a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    /// The party does as well as plain players so many levels under the boss.
    Gap(f64),
    /// A hit on this member is at the one-shot cap, or kills outright.
    OneShot(usize),
    CannotHurtIt,
    /// It can kill no member.
    Harmless,
}

/// What the boss's hardest phase does to one player.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub phase: usize,
    pub incoming: IncomingHit,
    pub survival: Survival,
}

impl Ground {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Harmless => Verdict::Trivial,
            Self::Gap(gap) if gap < -DEADLY_GAP => Verdict::Trivial,
            Self::Gap(gap) if gap < -FAIR_GAP => Verdict::Easy,
            Self::Gap(gap) if gap <= FAIR_GAP => Verdict::Fair,
            Self::Gap(gap) if gap <= DEADLY_GAP => Verdict::Hard,
            _ => Verdict::Deadly,
        }
    }
}

impl Threat {
    pub fn is_one_shot(&self) -> bool {
        let is_capped = self.incoming.over_ceiling.is_some() && self.incoming.before_bonuses > 0.0;
        is_capped || self.survival.whole_hits() <= 1.0
    }
}

impl Fight {
    /// The first phase that hits `player` hardest, counting what the one-shot cap holds back.
    pub fn hardest_phase(&self, player: &Player) -> (usize, IncomingHit) {
        let (duel, phases) = (self.duel_of(player), self.encounter.phases().iter());
        let hits = phases.map(|phase| duel.incoming_hit(&phase.boss, &mut Trace::off()));
        let size = |hit: &IncomingHit| (hit.before_bonuses, hit.over_ceiling);
        let harder = |a: (usize, IncomingHit), b: (usize, IncomingHit)| {
            if size(&b.1) > size(&a.1) { b } else { a }
        };
        hits.enumerate()
            .reduce(harder)
            .expect("an encounter has a phase")
    }

    pub fn threat(&self, player: &Player, effort: Effort) -> Threat {
        let (phase, incoming) = self.hardest_phase(player);
        let boss = &self.encounter.phases()[phase].boss;
        Threat {
            phase,
            incoming,
            survival: self.duel_of(player).survival(boss, effort),
        }
    }

    /// Compares the party with as many matched players, who hold the same weapons and have no
    /// bonus or enchantment: the time to kill, over the hits that the weakest survives.
    /// It always takes the same effort, so that [`Self::fair_from_level`] agrees with it.
    pub fn judge(&self, trace: &mut Trace) -> Ground {
        let members = self.party.members();
        let threats: Vec<Threat> = members
            .iter()
            .map(|member| self.threat(&member.player, Effort::SCAN))
            .collect();
        if let Some(member) = threats.iter().position(Threat::is_one_shot) {
            return Ground::OneShot(member);
        }
        let seconds = self.quick_kill().smooth_seconds;
        if seconds.is_infinite() {
            return Ground::CannotHurtIt;
        }
        if threats.iter().all(|it| it.survival.hits.is_infinite()) {
            return Ground::Harmless;
        }
        let matched = Self {
            party: self.party.map(|player| self.matched(player)),
            ..self.clone()
        };
        let usual = matched.quick_kill().smooth_seconds;
        let slower = ratio(Step::Slower, seconds, usual, trace);
        let hits = threats.iter().zip(matched.party.members());
        let frailty =
            |(usual, own): &(f64, f64)| ratio(Step::Frailer, *usual, *own, &mut Trace::off());
        let (usual, own) = hits
            .map(|(threat, usual)| (matched.uncapped_hits(&usual.player), threat.survival.hits))
            .filter(|(_, own)| own.is_finite())
            .max_by(|a, b| frailty(a).total_cmp(&frailty(b)))
            .expect("it can kill some member");
        let frailer = ratio(Step::Frailer, usual, own, trace);
        let gap = gap_of(slower * frailer, self.level_faced(self.player()) as i32);
        Ground::Gap(trace.step(Step::Gap, "{}", &[gap], gap))
    }

    /// The lowest level at which the fight is fair or easier, for every member, with the gear that
    /// was described. Scaled combat has no such level: it is fair at any, or gear must change.
    pub fn fair_from_level(&self, now: Verdict) -> Option<u32> {
        if self.boss().mode == Mode::Scaled {
            return (now <= Verdict::Fair).then_some(1);
        }
        let (mut unfair, mut fair) = (0, MAX_LEVEL + 1);
        let mut next = self.level_faced(self.player());
        for tries in 0.. {
            if fair - unfair == 1 {
                break;
            }
            let level = next.clamp(unfair + 1, fair - 1);
            let party = self.party.map(|player| player.at_level(level));
            let ground = Self {
                party,
                ..self.clone()
            }
            .judge(&mut Trace::off());
            if ground.verdict() <= Verdict::Fair {
                fair = level;
            } else {
                unfair = level;
            }
            // A level closes the gap by about one, so the gap says where to look.
            next = match ground {
                Ground::Gap(gap) if tries < GUESSES => {
                    (f64::from(level) + gap - FAIR_GAP).ceil() as u32
                }
                _ => unfair.midpoint(fair),
            };
        }
        (fair <= MAX_LEVEL).then_some(fair)
    }

    fn level_faced(&self, player: &Player) -> u32 {
        self.boss().level_against(player.attacker.skill).max(1) as u32
    }

    /// As if the one-shot cap did not spare them.
    fn uncapped_hits(&self, player: &Player) -> f64 {
        let hit = self.hardest_phase(player).1;
        hit.over_ceiling
            .map_or(hit.hits, |damage| hit.player_health / damage)
    }

    fn matched(&self, player: &Player) -> Player {
        let level = self.level_faced(player);
        Player {
            attacker: matched_attacker(&player.attacker, level),
            defender: Defender {
                skill: level,
                pieces: [level; 4],
                protection: 0,
                type_protection: [0; 5],
                hand_protection: 0,
                other_score: 0.0,
                resistance: 0,
                blocking: false,
                bonus_reduction: Vec::new(),
                extra_health: 0.0,
                absorption: 0.0,
                ..player.defender
            },
            bonuses: Vec::new(),
            situation: Situation::default(),
            tracked_gear: TrackedGear {
                weapon: true,
                pieces: [true; 4],
            },
        }
    }
}

fn matched_attacker(own: &Attacker, level: u32) -> Attacker {
    let weapon = match own.weapon.family {
        Family::Unarmed => Keyed::from_key("sword").expect("weapons.yml has it"),
        _ => own.weapon,
    };
    Attacker {
        weapon,
        attack: match own.attack {
            Attack::Projectile => Attack::Projectile,
            _ => weapon.family.usual_attack(),
        },
        skill: level,
        weapon_level: level,
        given_speed: None,
        is_vanilla: false,
        ticks: None,
        hits_per_second: None,
        launch_velocity: weapon.family.launch_velocity(),
        arrow_multiplier: 1.0,
        base_power: None,
        blast_distance: 0.0,
        strength: 0,
        weakness: 0,
        sharpness: 0,
        smite: 0,
        bane: 0,
        thorns: 0,
        crit_chance: 0.0,
        bonus_damage: Vec::new(),
        raw_hit: None,
    }
}

/// "Never" is no yardstick, so it sets neither side apart.
fn ratio(step: Step, of: f64, to: f64, trace: &mut Trace) -> f64 {
    if of.is_finite() && to.is_finite() {
        trace.step(step, "{} ÷ {}", &[of, to], of / to)
    } else {
        1.0
    }
}

/// The gap at which a plain player, with gear of their own level, would fare `worse` times as
/// badly as a matched one. Each level counts twice: in the time, and in the hits survived.
fn gap_of(worse: f64, boss_level: i32) -> f64 {
    let at = |gap: f64| {
        let gear = (f64::from(boss_level) - gap).max(0.0);
        let curve = gear_curve(Step::GearReduction, gear, boss_level, &mut Trace::off());
        (2.0 * gap / LEVELS_PER_DOUBLING).exp2() * 2.0 * (1.0 - curve) / (0.5 + curve)
    };
    let (mut low, mut high) = (-f64::from(MAX_LEVEL), f64::from(MAX_LEVEL));
    for _ in 0..24 {
        let middle = low.midpoint(high);
        if at(middle) < worse {
            low = middle;
        } else {
            high = middle;
        }
    }
    // Adding 0 turns a gap of -0 into 0.
    (high * 100.0).round() / 100.0 + 0.0
}

//! One run of a fight, from event to event. Its storage is made once, and reused by every run.

use std::collections::{BinaryHeap, VecDeque};

use super::FLOAT_NOISE;
use super::dice::Dice;
use super::plan::{MAX_RULES, Plan, Span, Window};
use super::pulses::Pending;
use crate::calc::elitemobs::pace::WINDOW_TICKS;

pub struct Runner<'p> {
    pub(super) plan: &'p Plan,
    /// The boss's health is divided by this, for a fight too long to play out.
    shrink: f64,
    pub(super) seats: Vec<Seat>,
    /// The players' next swings, earliest first.
    queue: VecDeque<Turn>,
    pub(super) marks: Vec<Placed>,
    /// For each kind of bleed, the number of the firing that is on the boss now.
    pub(super) bleeds: Vec<u64>,
    pub(super) firings: u64,
    pub(super) pending: BinaryHeap<Pending>,
    pub(super) boss: Target,
    pub(super) now: f64,
    most_offered: f64,
    combined_rate: f64,
    /// The tick of the boss's first attack. It is infinite when no bonus reacts to being hit.
    first_attack: f64,
    pub(super) wasted_hits: f64,
    /// Each member's damage, summed over all runs so far.
    pub tallies: Vec<Tally>,
}

/// One player's state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    pub member: usize,
    pub dice: Dice,
    pub hits: u64,
    pub speed_stacks: usize,
    pub slots: [Slot; MAX_RULES],
}

/// One rule's state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub ready_at: f64,
    pub raised_at: f64,
    pub stacks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Turn {
    ready_at: f64,
    seat: usize,
}

/// A mark on the boss.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placed {
    pub until: f64,
    pub value: f64,
    pub for_everyone: bool,
    pub seat: usize,
    pub rule: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Target {
    pub phase: usize,
    pub bar: f64,
    pub health: f64,
    /// The health at which this phase ends.
    floor: f64,
    window_ends: f64,
    last_dealt: f64,
    pub pinned_until: f64,
    is_dead: bool,
}

/// Where one member's damage came from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Health removed. The other figures include what overflowed.
    pub removed: f64,
    pub plain: f64,
    pub criticals: f64,
    pub by_rule: [f64; MAX_RULES],
}

impl Tally {
    pub fn times(&self, factor: f64) -> Self {
        Self {
            removed: self.removed * factor,
            plain: self.plain * factor,
            criticals: self.criticals * factor,
            by_rule: self.by_rule.map(|damage| damage * factor),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub ticks: f64,
    /// The time when the hit that ends a phase counts only by the part of it that was needed.
    pub smooth_ticks: f64,
    pub hits: f64,
    pub events: u64,
}

/// The next swing: who, and when.
#[derive(Clone, Copy)]
struct Swing {
    place: usize,
    at: f64,
}

const FRESH: Slot = Slot { ready_at: 0.0, raised_at: f64::NEG_INFINITY, stacks: 0 };

impl<'p> Runner<'p> {
    /// The plan must be one that [`Plan::can_end`].
    pub fn new(plan: &'p Plan, shrink: f64) -> Self {
        let seat = |member| Seat {
            member,
            dice: Dice::of_run(0),
            hits: 0,
            speed_stacks: 0,
            slots: [FRESH; MAX_RULES],
        };
        let members = plan.members.iter().enumerate();
        let seats: Vec<Seat> = members
            .flat_map(|(index, member)| std::iter::repeat_n(seat(index), member.count as usize))
            .collect();
        let blows = plan.members.iter().flat_map(|member| &member.blows);
        let answers = plan.rules().any(|it| it.action.answers_the_boss());
        Self {
            plan,
            shrink,
            queue: VecDeque::with_capacity(seats.len()),
            marks: vec![Placed::default(); plan.marks],
            bleeds: vec![0; plan.bleeds],
            firings: 0,
            pending: BinaryHeap::with_capacity(if plan.has_side_damage() {
                16 * seats.len()
            } else {
                0
            }),
            seats,
            boss: Target::default(),
            now: 0.0,
            most_offered: blows.map(|blow| blow.offered).fold(0.0, f64::max),
            combined_rate: plan.combined_rate(),
            first_attack: if answers { 0.0 } else { f64::INFINITY },
            wasted_hits: 0.0,
            tallies: vec![Tally::default(); plan.members.len()],
        }
    }

    /// Plays one run. `watch` is told the time and the share of the bar that is left, after each event.
    pub fn run(&mut self, number: u32, mut watch: impl FnMut(f64, f64)) -> Run {
        let dice = Dice::of_run(number);
        self.start(dice);
        let mut attack_at = self.first_attack;
        let (mut hits, mut attacks, mut pulses) = (0, 0, 0);
        let mut swing = self.next_swing();
        while !self.boss.is_dead {
            let pulse_at = self.pending.peek().map_or(f64::INFINITY, |next| next.at);
            if swing.at <= pulse_at && swing.at <= attack_at {
                self.swing(swing);
                hits += 1;
            } else if pulse_at <= attack_at {
                self.pulse();
                pulses += 1;
            } else {
                self.now = attack_at;
                self.answer_attack(attacks, dice);
                attack_at += self.plan.boss_interval;
                attacks += 1;
            }
            watch(self.now * self.shrink, self.boss.health / self.boss.bar);
            swing = self.next_swing();
        }
        // Each phase resets every seat.
        let resets = self.seats.len() * self.plan.spans.len();
        let events = hits + attacks + pulses + resets as u64;
        let hits = hits as f64;
        let ticks = swing.at.max(hits / self.combined_rate) * self.shrink;
        Run {
            ticks,
            smooth_ticks: ticks * (1.0 - self.wasted_hits / hits),
            hits: hits * self.shrink,
            events,
        }
    }

    fn start(&mut self, dice: Dice) {
        self.queue.clear();
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.dice = dice.nth(index as u64);
            (seat.hits, seat.speed_stacks) = (0, 0);
            seat.slots = [FRESH; MAX_RULES];
            self.queue.push_back(Turn { ready_at: 0.0, seat: index });
        }
        (self.now, self.wasted_hits) = (0.0, 0.0);
        self.spawn(0);
    }

    /// Each phase is a new creature, with no window, mark or bleed.
    fn spawn(&mut self, phase: usize) {
        let Span { bar, from, to } = self.plan.spans[phase];
        let bar = bar / self.shrink;
        self.boss = Target {
            phase,
            bar,
            health: bar * from,
            floor: bar * (to + (from - to) * FLOAT_NOISE),
            ..Target::default()
        };
        self.marks.fill(Placed::default());
        self.pending.clear();
    }

    /// Who swings next, and when. A player whose hit the window would drop waits for it to close.
    fn next_swing(&self) -> Swing {
        let at = |turn: &Turn| turn.ready_at.max(self.now);
        let first = at(&self.queue[0]);
        if first >= self.boss.window_ends {
            return Swing { place: 0, at: first };
        }
        if self.most_offered > self.boss.last_dealt {
            let inside = self.queue.iter().enumerate();
            for (place, turn) in inside.take_while(|(_, turn)| at(turn) < self.boss.window_ends) {
                let member = &self.plan.members[self.seats[turn.seat].member];
                if member.blows[self.boss.phase].offered > self.boss.last_dealt {
                    let at = at(turn);
                    return Swing { place, at };
                }
                if self.plan.members.len() == 1 {
                    break;
                }
            }
        }
        Swing { place: 0, at: self.boss.window_ends }
    }

    fn swing(&mut self, swing: Swing) {
        let Turn { ready_at, seat } = match swing.place {
            0 => self.queue.pop_front(),
            place => self.queue.remove(place),
        }
        .expect("the place is in the queue");
        self.now = swing.at;
        self.strike(seat, swing.at - ready_at);
        let state = &self.seats[seat];
        let turn = Turn {
            ready_at: swing.at + self.plan.members[state.member].waits[state.speed_stacks],
            seat,
        };
        if self.queue.back().is_none_or(|last| *last < turn) {
            self.queue.push_back(turn);
        } else {
            let place = self.queue.partition_point(|other| *other < turn);
            self.queue.insert(place, turn);
        }
    }

    /// Whether a hit with this vanilla damage would land now.
    pub(super) fn admits(&self, offered: f64) -> bool {
        self.now >= self.boss.window_ends || offered > self.boss.last_dealt
    }

    /// Records a hit that has landed. One that lands inside a window does not extend it.
    pub(super) fn open_window(&mut self, dealt: f64) {
        self.boss.last_dealt = dealt;
        if self.now >= self.boss.window_ends && self.plan.window != Window::Off {
            self.boss.window_ends = self.now + WINDOW_TICKS;
        }
    }

    /// Damages the boss. When that ends a phase or the fight, returns the damage that was wasted.
    pub(super) fn hurt(&mut self, member: usize, damage: f64) -> Option<f64> {
        let left = self.boss.health - self.boss.floor;
        self.tallies[member].removed += damage.min(left);
        if damage < left {
            self.boss.health -= damage;
            return None;
        }
        if self.boss.phase + 1 < self.plan.spans.len() {
            self.spawn(self.boss.phase + 1);
            self.forget_target();
        } else {
            (self.boss.health, self.boss.is_dead) = (0.0, true);
        }
        Some(damage - left)
    }
}

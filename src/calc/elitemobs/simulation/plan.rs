//! A fight reduced to plain numbers, for each player and phase. Times are in ticks.

use crate::calc::elitemobs::CRIT_MULTIPLIER;
use crate::calc::elitemobs::bonuses::table::Basis;
use crate::calc::elitemobs::bonuses::{Bonus, Gate};
use crate::calc::elitemobs::pace::WINDOW_TICKS;

/// The most rules that a player has: a weapon's three bonuses, and the two of armor that add damage.
pub const MAX_RULES: usize = 5;
/// How many attack speeds a player can have: one for each count of Flurry's stacks, from 0 to 5.
pub const PACES: usize = 6;

#[derive(Clone, Debug)]
pub struct Plan {
    pub spans: Vec<Span>,
    pub members: Vec<Member>,
    pub window: Window,
    /// How many kinds of mark, and then of bleed, the party can put on the boss.
    pub marks: usize,
    pub bleeds: usize,
    /// The ticks between the boss's attacks, which take the players in turn.
    pub boss_interval: f64,
}

/// Minecraft's invulnerability window: for 10 ticks after a hit lands, the boss ignores any hit that
/// is not larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    On,
    /// The best that timing can do: bleeds neither meet a window nor open one.
    SparesBleeds,
    Off,
}

/// The part of the health bar that one phase covers.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub bar: f64,
    pub from: f64,
    pub to: f64,
}

/// One player, or several who are alike.
#[derive(Clone, Debug)]
pub struct Member {
    pub count: u32,
    /// The ticks from one hit to the next, for each count of Flurry's stacks.
    pub waits: [f64; PACES],
    pub early: Option<EarlySwing>,
    pub crit_chance: f64,
    /// The factor on every hit: 1, plus the bonuses that never change during the fight.
    pub steady: f64,
    /// The named bonuses within `steady`. The rest of it was typed as percentages.
    pub steady_bonuses: Vec<Steady>,
    /// This player's hit in each phase.
    pub blows: Vec<Blow>,
    /// The bonuses that change during the fight, in the order in which the player picked them.
    pub rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug)]
pub struct Steady {
    pub bonus: &'static Bonus,
    pub value: f64,
}

/// A swing before the weapon has recharged. It goes on charging while the window holds it back.
#[derive(Clone, Copy, Debug)]
pub struct EarlySwing {
    pub ticks: f64,
    /// The ticks of a full recharge, for each count of Flurry's stacks.
    pub recharges: [f64; PACES],
}

/// One player's hit in one phase.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    /// The damage before criticals and bonuses.
    pub damage: f64,
    /// The hit's vanilla damage. Inside a window, it lands only if this exceeds the last damage dealt.
    pub offered: f64,
    /// The boss's hit on this player, before their bonuses.
    pub taken: f64,
    /// The class's factor, which `damage` includes and side damage gets once.
    pub class: f64,
}

/// A bonus that has state, or luck.
#[derive(Clone, Debug)]
pub struct Rule {
    pub bonus: &'static Bonus,
    pub action: Action,
    pub value: f64,
    pub gate: Gate,
    pub chance: f64,
    pub stream: u64,
    pub cooldown: f64,
    /// The ticks for which Impaler pins the boss, during which nobody's Impaler fires.
    pub pins: f64,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Add,
    MultiplyLast,
    Stack(Stack),
    Mark(Mark),
    Side(Pulses),
    /// Multiplies the first hit within this many ticks of a block.
    Riposte(f64),
    /// Adrenaline Surge, which multiplies every hit within this many ticks of being hit.
    Surge(f64),
    /// Damages the boss when it attacks this player.
    Counterattack,
}

#[derive(Clone, Copy, Debug)]
pub struct Stack {
    pub most: u32,
    pub outlasts: f64,
    pub fades: bool,
    pub gives_speed: bool,
    pub on_target: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub kind: usize,
    pub ticks: f64,
    pub for_everyone: bool,
}

/// Side damage on a schedule: the first pulse `after` the hit, then one `every` so many ticks,
/// `times` in all.
#[derive(Clone, Copy, Debug)]
pub struct Pulses {
    pub of: Basis,
    pub after: f64,
    pub times: u32,
    pub every: f64,
    pub together: u32,
    /// The boss has one of each kind, and a new one replaces the old.
    pub bleed_kind: Option<usize>,
    pub before_window: bool,
    pub shares_critical: bool,
    /// Whether what lands of it depends on the players' rhythm.
    pub is_timed: bool,
}

/// Whether the window holds back the hits of players who are all alike and have no rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Never,
    Always,
}

impl Span {
    pub fn health(&self) -> f64 {
        self.bar * (self.from - self.to)
    }
}

impl Action {
    pub fn answers_the_boss(self) -> bool {
        matches!(self, Self::Riposte(_) | Self::Surge(_) | Self::Counterattack)
    }
}

impl Member {
    pub fn fastest_wait(&self) -> f64 {
        self.waits[PACES - 1]
    }

    /// The hits a tick of all the players that this member stands for, at their fastest.
    fn rate(&self) -> f64 {
        f64::from(self.count) / self.fastest_wait()
    }

    fn least_damage(&self, phase: usize) -> f64 {
        self.blows[phase].damage * self.steady.max(0.0)
    }
}

impl Plan {
    pub fn players(&self) -> u32 {
        self.members.iter().map(|member| member.count).sum()
    }

    /// Hits a tick, if nothing held anyone back.
    pub fn combined_rate(&self) -> f64 {
        self.members.iter().map(Member::rate).sum()
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.members.iter().flat_map(|member| &member.rules)
    }

    pub fn has_luck(&self) -> bool {
        let is_luck = |chance: f64| chance > 0.0 && chance < 1.0;
        self.members.iter().any(|each| is_luck(each.crit_chance))
            || self.rules().any(|rule| is_luck(rule.chance))
    }

    pub fn has_side_damage(&self) -> bool {
        self.rules().any(|rule| matches!(rule.action, Action::Side(_) | Action::Counterattack))
    }

    pub fn has_bleeds(&self) -> bool {
        self.rules().any(|rule| matches!(rule.action, Action::Side(pulses) if pulses.is_timed))
    }

    /// Whether somebody can hurt the boss in each phase.
    pub fn can_end(&self) -> bool {
        (0..self.spans.len()).all(|phase| self.can_hurt(phase))
    }

    pub(super) fn can_hurt(&self, phase: usize) -> bool {
        self.members.iter().any(|it| it.least_damage(phase) > 0.0)
    }

    /// Whether the window can drop anything.
    pub fn may_be_held(&self) -> bool {
        let is_slow = match &self.members[..] {
            [member] => member.fastest_wait() >= WINDOW_TICKS * f64::from(member.count),
            _ => false,
        };
        self.window != Window::Off && (!is_slow || self.has_side_damage())
    }

    /// How the window acts in a fight that a formula can answer. `None` when it must be simulated.
    pub fn closed_hold(&self) -> Option<Hold> {
        let [member] = &self.members[..] else {
            return None;
        };
        if !member.rules.is_empty() {
            return None;
        }
        let critical = if member.crit_chance > 0.0 { CRIT_MULTIPLIER } else { 1.0 };
        let dealt = |blow: &Blow| blow.damage * member.steady;
        let beats_the_last = |blow: &Blow| blow.offered > dealt(blow) * critical;
        if !self.may_be_held() || member.blows.iter().all(beats_the_last) {
            return Some(Hold::Never);
        }
        // The hit that ends a phase opens no window, and an early swing charges while it waits.
        match member.blows[..] {
            [blow] if blow.offered <= dealt(&blow) && member.early.is_none() => Some(Hold::Always),
            _ => None,
        }
    }

    /// An upper bound on the swings and the boss's attacks in one run, give or take one swing for
    /// each player and phase.
    pub fn most_events(&self) -> f64 {
        let queue = match self.window {
            Window::Off => 0.0,
            _ => WINDOW_TICKS * f64::from(self.players()),
        };
        let slowest = |member: &Member| f64::from(member.count) / (member.waits[0] + queue);
        let attacks = if self.rules().any(|rule| rule.action.answers_the_boss()) {
            1.0 / self.boss_interval
        } else {
            0.0
        };
        let events = |(phase, span): (usize, &Span)| {
            let health = span.health();
            let damage = || self.members.iter().map(move |it| it.least_damage(phase));
            let per_tick: f64 =
                damage().zip(&self.members).map(|(damage, member)| damage * slowest(member)).sum();
            let ticks = health / per_tick;
            let weakest = damage().fold(f64::INFINITY, f64::min);
            (health / weakest).min(ticks * self.combined_rate()) + ticks * attacks
        };
        self.spans.iter().enumerate().map(events).sum()
    }
}

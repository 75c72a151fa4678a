//! The factor that makes fights last as long as is wanted. It multiplies the bosses' health, or
//! divides the server's multiplier on the damage that they take.

use super::seek::seek;
use super::{
    FEW_FIGHTS, LEAST_FACTOR, MOST_FACTOR, Multipliers, Scale, Search, TOLERANCE, Target,
    Unreachable,
};
use crate::calc::elitemobs::kill::Kill;
use crate::calc::elitemobs::{Fight, Mode};
use crate::calc::trace::Trace;
use crate::calc::{round_up, solve};

/// A server's multiplier serves every level, so it is not fitted to one level's rounding.
const SERVER_TOLERANCE: f64 = 5e-3;

#[derive(Clone, Copy, Debug)]
pub enum FightLength {
    Hits(u32),
    Seconds(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct TunedHealth {
    pub scale: Scale,
    /// The cap to set, when the server's health cap keeps the target out of reach.
    pub raised_cap: Option<RaisedCap>,
}

#[derive(Clone, Copy, Debug)]
pub struct RaisedCap {
    pub needed: f64,
    /// The longest that the server's own cap allows.
    pub longest: Total,
}

/// The hits and the time of all the fights, each counted as many times as it is fought.
#[derive(Clone, Copy, Debug, Default)]
pub struct Total {
    /// Whole hits, or their mean where bonuses have to be simulated.
    pub hits: f64,
    pub seconds: f64,
}

/// The same sum by the closed formula alone, which is cheap.
#[derive(Clone, Copy, Default)]
struct PlainHits {
    /// Health over the average hit.
    ratio: f64,
    whole: f64,
}

/// The fights, under one health cap.
#[derive(Clone, Copy)]
struct FightsUnderCap<'t> {
    targets: &'t [Target],
    cap: f64,
    search: Search,
}

impl FightLength {
    fn wanted(self) -> f64 {
        match self {
            Self::Hits(hits) => hits.into(),
            Self::Seconds(seconds) => seconds,
        }
    }

    fn of(self, total: Total) -> f64 {
        match self {
            Self::Hits(_) => total.hits,
            Self::Seconds(_) => total.seconds,
        }
    }
}

impl FightsUnderCap<'_> {
    fn scaled(self, target: &Target, scale: Scale) -> Fight {
        let mut fight = target.fight.clone();
        fight.rules.max_health_cap = self.cap;
        if let Multipliers::Server(mode) = self.search.tuned_by {
            let to_boss = &mut fight.rules.to_boss[mode as usize];
            *to_boss = scale.inverse().apply(*to_boss);
            return fight;
        }
        for (boss, is_fixed) in fight.encounter.bosses_mut().zip(&target.is_fixed) {
            if !is_fixed {
                boss.health_multiplier = scale.apply(boss.health_multiplier);
            }
        }
        fight
    }

    /// The fights under this scale, each with its count.
    fn fights(self, scale: Scale) -> impl Iterator<Item = (Fight, f64)> {
        let fought = self.targets.iter().filter(|target| target.count > 0);
        fought.map(move |target| (self.scaled(target, scale), target.count.into()))
    }

    fn total(self, factor: f64) -> Total {
        let mut total = Total::default();
        for (fight, count) in self.fights(Scale::exact(factor)) {
            let kill = fight.kill_with(self.search.budget, &mut Trace::off());
            total.hits += count * counted_hits(&fight, &kill);
            total.seconds += count * kill.seconds;
        }
        total
    }

    fn plain_hits(self, scale: Scale) -> PlainHits {
        let mut hits = PlainHits::default();
        for (fight, count) in self.fights(scale) {
            let ratio = fight.plain_hits();
            hits.ratio += count * ratio;
            hits.whole += count * round_up(ratio);
        }
        hits
    }

    /// The factor at which the last hit is used whole, so that a little more damage does not change
    /// the count.
    fn factor_for_plain_hits(self, hits: f64) -> Option<f64> {
        let at = |factor: f64| self.plain_hits(Scale::exact(factor));
        // Many fights never all end on a whole hit.
        if self.targets.iter().filter(|it| it.count > 0).count() > FEW_FIGHTS {
            return None;
        }
        let reached = solve::least(LEAST_FACTOR, MOST_FACTOR, |factor| at(factor).ratio >= hits)?;
        // The game's rounding, or two phases at once, can step over the target.
        let mut sides = [reached, reached.next_down()].into_iter();
        sides.find(|factor| at(*factor).whole == hits)
    }

    /// The factor that comes nearest to `length`. A fight grows a whole hit at a time, so few
    /// lengths can be met exactly.
    fn factor_for(self, length: FightLength) -> Option<f64> {
        let length_at = |factor: f64| length.of(self.total(factor));
        let miss = |factor: f64| (length_at(factor) - length.wanted()).abs();
        if let FightLength::Hits(hits) = length
            && let Some(factor) = self.factor_for_plain_hits(hits.into())
            && miss(factor) == 0.0
        {
            return Some(factor);
        }
        let near = seek(length.wanted(), self.search.tries, length_at)?;
        let whole = self.factor_for_plain_hits(self.plain_hits(Scale::exact(near)).whole);
        Some(whole.filter(|whole| miss(*whole) <= miss(near)).unwrap_or(near))
    }

    /// In scaled combat, a hit on a capped bar is so small that its rounding skips whole counts.
    fn steps_over(self, length: FightLength) -> bool {
        let (FightLength::Hits(hits), [only]) = (length, self.targets) else {
            return false;
        };
        let is_scaled =
            matches!(only.fight.encounter.phases(), [phase] if phase.boss.mode == Mode::Scaled);
        is_scaled && self.factor_for_plain_hits(hits.into()).is_none()
    }

    fn rounded(self, factor: f64) -> Scale {
        let exact = self.plain_hits(Scale::exact(factor));
        let tolerance = match self.search.tuned_by {
            Multipliers::Files => TOLERANCE,
            Multipliers::Server(_) => SERVER_TOLERANCE,
        };
        Scale::exact(factor).shortest(self.search.fewest_digits(self.targets), |scale| {
            let hits = self.plain_hits(scale);
            hits.whole == exact.whole && (hits.ratio / exact.ratio - 1.0).abs() < tolerance
        })
    }
}

/// What "hits to kill" is tuned on: [`Kill::hits`] leaves out the bonuses that only a simulation counts.
pub fn counted_hits(fight: &Fight, kill: &Kill) -> f64 {
    if fight.is_simulated() && !fight.player().bonuses.is_empty() {
        kill.fight_hits
    } else {
        round_up(kill.hits)
    }
}

/// `targets` is not empty, and all share their rules.
pub fn tune_health(
    targets: &[Target],
    length: FightLength,
    search: Search,
) -> Result<TunedHealth, Unreachable> {
    let cap = targets[0].fight.rules.max_health_cap;
    let on_the_server = FightsUnderCap { targets, cap, search };
    let shortest = on_the_server.total(LEAST_FACTOR);
    if !shortest.seconds.is_finite() {
        return Err(Unreachable::NoHealthFits);
    } else if length.of(shortest) > length.wanted() && shortest.hits > 1.0 {
        return Err(Unreachable::TooShort(shortest));
    }
    let steps_over = search.tuned_by == Multipliers::Files && on_the_server.steps_over(length);
    if !steps_over && let Some(factor) = on_the_server.factor_for(length) {
        return Ok(TunedHealth { scale: on_the_server.rounded(factor), raised_cap: None });
    }
    if search.tuned_by != Multipliers::Files {
        return Err(Unreachable::NoHealthFits);
    }
    let uncapped = FightsUnderCap { cap: f64::MAX, ..on_the_server };
    let factor = uncapped.factor_for(length).ok_or(Unreachable::NoHealthFits)?;
    let scale = uncapped.rounded(factor);
    let needed = |target: &Target| {
        let [exact, rounded] =
            [Scale::exact(factor), scale].map(|scale| on_the_server.scaled(target, scale));
        exact.cap_needed().max(rounded.cap_needed())
    };
    let raised_cap = Some(RaisedCap {
        needed: targets.iter().map(needed).fold(cap, f64::max),
        longest: on_the_server.total(MOST_FACTOR),
    });
    Ok(TunedHealth { scale, raised_cap })
}

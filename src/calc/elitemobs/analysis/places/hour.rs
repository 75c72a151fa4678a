//! The most weapon XP in a first hour, from fights that are fair or easier.

use super::Bout;
use crate::calc::elitemobs::analysis::verdict::Verdict;

const HOUR: f64 = 3600.0;

#[derive(Clone, Debug, Default)]
pub struct Hour {
    /// Whether the place is worth going into. One that is not pays nothing.
    pub is_open: bool,
    pub xp: f64,
    /// Less than the hour, where the place runs out of things to kill.
    pub busy_seconds: f64,
    /// A dungeon's fights, the one that pays the most of the hour first.
    pub targets: Vec<usize>,
}

impl Hour {
    /// The hour goes to the kills that pay the most for their time, for as long as there are some.
    pub(super) fn in_dungeon(bouts: &[Bout], between_kills: f64) -> Self {
        let cost = |bout: &Bout| bout.seconds + between_kills;
        let mut paying: Vec<&Bout> = bouts.iter().collect();
        paying.retain(|bout| bout.is_fair() && bout.xp > 0.0);
        paying.sort_by(|a, b| (b.xp / cost(b)).total_cmp(&(a.xp / cost(a))));
        let (mut left, mut earned) = (HOUR, Vec::new());
        for bout in paying {
            let seconds = left.min(most_kills(bout) * cost(bout));
            if seconds > 0.0 {
                earned.push((bout.first().fight, seconds / cost(bout) * bout.xp));
                left -= seconds;
            }
        }
        earned.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self {
            is_open: true,
            xp: earned.iter().fold(0.0, |sum, (_, xp)| sum + xp),
            busy_seconds: HOUR - left,
            targets: earned.iter().map(|(fight, _)| *fight).collect(),
        }
    }

    /// It is played up to its first wave that is worse than fair, and restarted.
    pub(super) fn in_arena(waves: &[Bout], between_kills: f64) -> Self {
        let run = || waves.iter().take_while(|wave| wave.is_fair());
        let seconds: f64 = run().map(|wave| wave.seconds + between_kills).sum();
        let xp: f64 = run().map(|wave| wave.xp).sum();
        Self { is_open: true, xp: xp * HOUR / seconds, busy_seconds: HOUR, targets: Vec::new() }
    }

    /// Whether enough of it is left to go elsewhere.
    pub fn runs_out(&self) -> bool {
        self.busy_seconds < 0.8 * HOUR
    }
}

/// Every spawn is up as the hour starts. Nobody chains fair fights, so those count once.
fn most_kills(bout: &Bout) -> f64 {
    let each = if bout.verdict == Verdict::Fair {
        1.0
    } else {
        let cycle = bout.seconds + bout.first().wait_seconds;
        (HOUR / cycle).ceil().max(1.0)
    };
    f64::from(bout.count) * each
}

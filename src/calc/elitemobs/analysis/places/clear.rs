//! A whole place, or one wave, in the totals that staff tune it by.

use super::{Stage, Visit};
use crate::calc::elitemobs::analysis::audit;
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::round_up;

#[derive(Clone, Copy, Debug)]
pub struct Clear {
    pub spawns: u32,
    pub whole_hits: f64,
    /// The time spent hitting.
    pub seconds: f64,
    /// The hits that kill a player, from the mob that hits hardest. That may be a summon.
    pub hits_to_die: f64,
    /// The hardest single hit, with the powers of every difficulty.
    pub hardest_hit: f64,
    pub verdict: Verdict,
    pub danger: f64,
}

impl Visit<'_> {
    pub fn clear(&self) -> Clear {
        let mobs = self.fights.iter().map(|judged| judged.count).enumerate();
        self.total(mobs, &self.hardest_hits(), self.hardest().verdict, self.danger())
    }

    /// One for each stage of an arena.
    pub fn wave_clears(&self) -> Vec<Clear> {
        let hits = self.hardest_hits();
        let of = |it: &Stage| self.total(it.mobs.iter().copied(), &hits, it.verdict, it.danger);
        self.stages.iter().map(of).collect()
    }

    fn hardest_hits(&self) -> Vec<f64> {
        self.fights
            .iter()
            .map(|judged| audit::hardest_hit(&judged.with_all_powers()).damage)
            .collect()
    }

    fn total(
        &self,
        mobs: impl Iterator<Item = (usize, u32)>,
        hardest_hits: &[f64],
        verdict: Verdict,
        danger: f64,
    ) -> Clear {
        let mut clear = Clear {
            spawns: 0,
            whole_hits: 0.0,
            seconds: 0.0,
            hits_to_die: f64::INFINITY,
            hardest_hit: 0.0,
            verdict,
            danger,
        };
        for (index, count) in mobs {
            let mob = self.fights[index].summary;
            clear.hits_to_die = clear.hits_to_die.min(mob.hits_to_die);
            clear.hardest_hit = clear.hardest_hit.max(hardest_hits[index]);
            // A summon that cannot be hurt must not make the clear endless.
            if count > 0 {
                clear.spawns += count;
                clear.whole_hits += f64::from(count) * round_up(mob.hits_to_kill);
                clear.seconds += f64::from(count) * mob.seconds;
            }
        }
        clear
    }
}

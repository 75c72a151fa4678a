//! Where a fight's damage came from.

use super::plan::{Action, Plan};
use super::run::Tally;
use crate::calc::elitemobs::CRIT_MULTIPLIER;
use crate::calc::elitemobs::bonuses::Bonus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Hits,
    Criticals,
    /// Bonuses given as percentages.
    Unnamed,
    Bonus(&'static Bonus),
}

#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub source: Source,
    /// The damage in an average fight, including what was wasted on a hit that ended a phase.
    pub damage: f64,
}

impl Plan {
    /// The whole party's damage by source, largest first. A bonus that never fired is listed at 0.
    pub fn sources(&self, tallies: &[Tally]) -> Vec<Share> {
        let mut shares: Vec<Share> = Vec::new();
        let mut add = |source, damage| match shares.iter_mut().find(|it| it.source == source) {
            Some(share) => share.damage += damage,
            None if damage == 0.0 && !matches!(source, Source::Bonus(_)) => {}
            None => shares.push(Share { source, damage }),
        };
        for (member, tally) in self.members.iter().zip(tallies) {
            add(Source::Hits, tally.plain);
            add(Source::Criticals, tally.criticals);
            let (base, mut unnamed) = (tally.plain + tally.criticals, member.steady - 1.0);
            for steady in &member.steady_bonuses {
                add(Source::Bonus(steady.bonus), base * steady.value);
                unnamed -= steady.value;
            }
            if unnamed.abs() > super::FLOAT_NOISE {
                add(Source::Unnamed, base * unnamed);
            }
            for (rule, damage) in member.rules.iter().zip(tally.by_rule) {
                if !matches!(rule.action, Action::Stack(stack) if stack.gives_speed) {
                    add(Source::Bonus(rule.bonus), damage);
                }
            }
        }
        shares.sort_by(|a, b| b.damage.total_cmp(&a.damage));
        shares
    }

    /// The tally of a fight that was not simulated, from the party's `hits` in each phase.
    pub fn tally_of(&self, hits: impl Iterator<Item = f64>) -> Tally {
        let member = &self.members[0];
        let blows = member.blows.iter().zip(hits);
        let plain: f64 = blows.map(|(blow, hits)| blow.damage * hits).sum();
        Tally {
            removed: self.spans.iter().map(|span| span.health()).sum(),
            plain,
            criticals: plain * member.crit_chance * (CRIT_MULTIPLIER - 1.0),
            ..Tally::default()
        }
    }
}

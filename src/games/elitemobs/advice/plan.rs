//! The plan for an unfair fight, as numbered steps.

use super::{all_of, bonus_names, numbered, one_of, purchases, route, skill_name};
use crate::calc::elitemobs::adviser::{Plan, Route, Step, StepKind};
use crate::calc::elitemobs::{Party, Player};
use crate::i18n::{Arg, Phrase, say};

/// A plan, with what it takes to word it.
pub struct PlanText<'t> {
    pub plan: &'t Plan,
    /// The party as it is today.
    pub party: &'t Party,
    /// Each member's name. It is empty for the asker alone, who is spoken to.
    pub names: Vec<Arg>,
    /// The route towards the levels that the plan asks for.
    pub route: Option<Route>,
}

/// One member before and after a step.
type Changed<'p> = (usize, &'p Player, &'p Player);

fn changed<'p>(before: &'p Party, after: &'p Party) -> Vec<Changed<'p>> {
    let members = before.members().iter().zip(after.members()).enumerate();
    let players = members.map(|(member, (old, new))| (member, &old.player, &new.player));
    players.filter(|(_, old, new)| old != new).collect()
}

impl PlanText<'_> {
    pub fn lines(&self) -> Vec<Phrase> {
        let mut lines = Vec::from_iter(self.plan.is_resisted.then(|| say!("plan-resisted")));
        if self.plan.ways.is_empty() {
            lines.push(say!("plan-out-of-reach"));
        } else {
            lines.extend(numbered(self.steps(&self.plan.ways)));
        }
        lines
    }

    /// The whole plan through one of its ways, in one text.
    pub fn through(&self, way: &[Step]) -> Phrase {
        let steps = self.steps(&[way.to_vec()]).into_iter();
        steps
            .reduce(|first, second| say!("plan-then", first = first, second = second))
            .expect("a plan has a step")
    }

    /// The hours that a way's levels take, where the server's places go that far.
    pub fn hours(&self, way: &[Step]) -> Option<f64> {
        let route = self.route.as_ref()?;
        way.iter().any(|step| step.kind == StepKind::Levels(route.ends_at)).then(|| route.hours())
    }

    /// Each member's bonuses, which a party's plan has no room for.
    pub fn details(&self) -> Vec<Phrase> {
        let picks = self.first_steps().filter(|(step, _)| step.kind == StepKind::Bonuses);
        let members = Vec::from_iter(picks.flat_map(|(step, before)| changed(before, &step.party)));
        let line = |&(member, old, new): &Changed| {
            let step = say!("plan-bonuses", names = bonus_names(old, new));
            say!("plan-member", name = self.names[member].clone(), step = step)
        };
        if members.len() > 1 { members.iter().map(line).collect() } else { Vec::new() }
    }

    /// Each of the first steps, with the party as it was before it.
    fn first_steps(&self) -> impl Iterator<Item = (&Step, &Party)> {
        let before = [self.party].into_iter().chain(self.plan.first.iter().map(|step| &step.party));
        self.plan.first.iter().zip(before)
    }

    fn steps(&self, ways: &[Vec<Step>]) -> Vec<Phrase> {
        let mut steps = Vec::from_iter(
            self.first_steps().flat_map(|(step, before)| self.first_step(step, before)),
        );
        let ready = self.plan.first.last().map_or(self.party, |step| &step.party);
        let words = |way: &Vec<Step>| all_of(way.iter().map(|step| self.way(step, ready)));
        match (ways[0].is_empty(), steps.pop()) {
            (true, last) => steps.extend(last.map(|step| say!("plan-enough", step = step))),
            (false, Some(last)) => {
                steps.extend([last, say!("plan-ways-then", ways = one_of(ways.iter().map(words)))])
            }
            (false, None) => steps.push(say!("plan-ways", ways = one_of(ways.iter().map(words)))),
        }
        steps
    }

    /// A line for the one member who takes the step, or else one for all of them.
    fn first_step(&self, step: &Step, before: &Party) -> Vec<Phrase> {
        let members = changed(before, &step.party);
        let line = |&(member, old, new): &Changed| {
            let line = match step.kind {
                StepKind::Weapon => say!(
                    "plan-weapon",
                    new = Arg::label(new.attacker.weapon.family),
                    level = new.attacker.weapon_level
                ),
                StepKind::Bonuses => say!("plan-bonuses", names = bonus_names(old, new)),
                _ => say!("plan-shop", items = purchases(old, new)),
            };
            match self.names.get(member) {
                Some(name) => say!("plan-member", name = name.clone(), step = line),
                None => line,
            }
        };
        let names = || all_of(members.iter().map(|(member, ..)| self.names[*member].clone()));
        match step.kind {
            StepKind::Bonuses if members.len() > 1 => {
                vec![say!("plan-bonuses-party", names = names())]
            }
            StepKind::ShopGear if members.len() > 1 => {
                vec![say!("plan-shop-party", names = names())]
            }
            _ => members.iter().map(line).collect(),
        }
    }

    fn way(&self, step: &Step, before: &Party) -> Phrase {
        let level = match step.kind {
            StepKind::Friends(count) => return say!("way-friends", count = count),
            StepKind::Levels(level) => level,
            _ => return say!("way-strength"),
        };
        let words = match changed(before, &step.party)[..] {
            [(_, _, player)] if self.names.is_empty() => {
                say!("way-levels", skill = skill_name(player), level = level)
            }
            _ => say!("way-levels-party", level = level),
        };
        match &self.route {
            Some(route) if route.ends_at == level => {
                say!("way-with-cost", way = words, cost = route::cost(route))
            }
            Some(route) if route.runs_out && !route.legs.is_empty() => {
                say!("way-past-places", way = words, level = route.ends_at)
            }
            _ => words,
        }
    }
}

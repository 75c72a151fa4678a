//! The plan for a fight that is worse than fair, from its cheapest step to its dearest.

use super::Yardstick;
use crate::calc::elitemobs::analysis::items::{Item, ItemKind};
use crate::calc::elitemobs::analysis::verdict::Judgement;
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::skills::SHOP_LEVEL;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Party, Player, RESISTED};
use crate::calc::keyed::Keyed;
use crate::calc::solve::lowest;
use crate::calc::trace::Trace;

/// The plugin's parties hold so many.
pub const PARTY_SIZE: u32 = 5;
/// The strongest Strength that can be brewed.
const STRENGTH_POTION: u32 = 2;
/// Weapons differ a little in any fight, so a switch has to be this many times faster.
const WORTH_A_SWITCH: f64 = 1.25;
/// Levels get very slow past the shop's last, so a plan asks for at most so many there.
const MOST_SLOW_LEVELS: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// Take up another weapon, in place of one that the boss resists.
    Weapon,
    Bonuses,
    ShopGear,
    /// Train the held weapon to this level, and buy gear to match.
    Levels(u32),
    Strength,
    /// Bring so many more players.
    Friends(u32),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub kind: StepKind,
    /// The party once this step and those before it are taken. Friends are not in it.
    pub party: Party,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// What is free or cheap, in the order in which to do it.
    pub first: Vec<Step>,
    /// The ways to make the fight fair after that, of which any one is enough. There is one empty
    /// way where `first` is enough, and there are none for a fight that is out of reach.
    pub ways: Vec<Vec<Step>>,
    /// Whether the boss resists everyone's weapon, and nobody has a better one.
    pub is_resisted: bool,
    /// The member whom any friends are taken to be like.
    pub model_friend: usize,
}

pub struct Planner<'p> {
    pub fight: &'p Fight,
    pub now: &'p Judgement,
    pub most_players: u32,
    /// Whether the fight is fair for a party. A fight in an arena is judged with its whole wave.
    pub is_fair: &'p dyn Fn(Party) -> bool,
}

impl Planner<'_> {
    pub fn plan(&self) -> Plan {
        let model_friend = self.now.fighters().next().unwrap_or(0);
        let mut plan = Plan { model_friend, ..Plan::default() };
        let mut party = self.fight.party.clone();
        for kind in [StepKind::Weapon, StepKind::Bonuses, StepKind::ShopGear] {
            let after = self.after(&party, kind);
            if after == party {
                continue;
            }
            party = after;
            plan.first.push(Step { kind, party: party.clone() });
            if (self.is_fair)(party.clone()) {
                plan.ways.push(Vec::new());
                return plan;
            }
        }
        plan.is_resisted = party.members().iter().all(|it| self.fight.resists(&it.player));
        plan.ways = self.ways_from(&party, model_friend);
        plan
    }

    /// Each dearer step that is enough alone, or else as few of them together as will do.
    fn ways_from(&self, party: &Party, model_friend: usize) -> Vec<Vec<Step>> {
        let most_friends = self.most_players.saturating_sub(party.size());
        let is_fair =
            |party: &Party, friends: u32| (self.is_fair)(party.joined_by(friends, model_friend));
        let friends_for = |party: &Party| (1..=most_friends).find(|count| is_fair(party, *count));
        let step = |kind: StepKind, party: &Party| Step { kind, party: party.clone() };

        let strong = self.after(party, StepKind::Strength);
        let potion = (strong != *party).then(|| step(StepKind::Strength, &strong));
        let mut ways = Vec::new();
        ways.extend(friends_for(party).map(|count| vec![step(StepKind::Friends(count), party)]));
        ways.extend(potion.clone().filter(|_| is_fair(&strong, 0)).map(|step| vec![step]));
        ways.extend(self.levels(party, |it| is_fair(it, 0)).map(|step| vec![step]));
        if !ways.is_empty() {
            return ways;
        }

        let mut together = Vec::from_iter(potion);
        if !is_fair(&strong, most_friends) {
            let Some(levels) = self.levels(&strong, |it| is_fair(it, most_friends)) else {
                return Vec::new();
            };
            together.push(levels);
        }
        let party = together.last().map_or(party, |step| &step.party).clone();
        if !is_fair(&party, 0) {
            together
                .extend(friends_for(&party).map(|count| step(StepKind::Friends(count), &party)));
        }
        vec![together]
    }

    /// The lowest level of weapon skill that `is_enough`.
    fn levels(&self, party: &Party, is_enough: impl Fn(&Party) -> bool) -> Option<Step> {
        let skills = self.takers().map(|member| party.members()[member].player.attacker.skill);
        let skill = skills.min()?;
        let top = (skill + MOST_SLOW_LEVELS).clamp(SHOP_LEVEL, MAX_LEVEL);
        let trained = |level: u32| self.after(party, StepKind::Levels(level));
        let guess = self.fight.likely_fair_level(self.now);
        let level = lowest(skill + 1..=top, guess, |level| is_enough(&trained(level)))?;
        Some(Step { kind: StepKind::Levels(level), party: trained(level) })
    }

    /// Whoever is carried stays back, unless it is their weapon that holds them back.
    fn takers(&self) -> impl Iterator<Item = usize> {
        let members = self.fight.party.members().iter().enumerate();
        let takes = |member: usize, player| {
            !self.now.is_carried(member) || self.fight.share_taken_from(player) < 1.0
        };
        members.filter(move |(member, it)| takes(*member, &it.player)).map(|(member, _)| member)
    }

    fn after(&self, party: &Party, kind: StepKind) -> Party {
        let mut after = party.clone();
        let yardstick = Yardstick::of(self.fight);
        let budget = Budget::QUESTION.split(party.members().len());
        let shop = |player: &Player| {
            yardstick.with_shop_gear(&yardstick.with_shop_gear(player, Half::Attack), Half::Defence)
        };
        for member in self.takers() {
            let player = after.player_mut(member);
            match kind {
                StepKind::Weapon => *player = self.with_better_weapon(player),
                StepKind::Bonuses => {
                    for half in [Half::Attack, Half::Defence] {
                        *player = yardstick.with_best_bonuses(player, half, budget);
                    }
                }
                StepKind::ShopGear => *player = shop(player),
                StepKind::Levels(level) => *player = shop(&player.with_skill_raised_to(level)),
                StepKind::Strength if !player.attacker.weapon.family.is_magic() => {
                    player.attacker.strength = player.attacker.strength.max(STRENGTH_POTION);
                }
                StepKind::Strength | StepKind::Friends(_) => {}
            }
        }
        after
    }

    /// The player with a shop weapon of the family that kills soonest, among those whose skill they
    /// have and that the boss takes far more from. Staves and wands need another plugin, so they
    /// count only for a player who names that skill.
    fn with_better_weapon(&self, player: &Player) -> Player {
        let pace = |player: &Player| {
            let fight = self.fight.with_party(Party::alike(player.clone(), 1));
            fight.kill_with(Budget::QUESTION.split(Family::COUNT), &mut Trace::off()).pace()
        };
        let may_hold = |family: &Family| match family {
            Family::Unarmed => false,
            Family::Staff | Family::Wand => player.other_skills.names(*family),
            _ => true,
        };
        let holding = |family: Family| {
            let (weapon, skill) = (<&Weapon>::from_key(family.key())?, player.skill_with(family)?);
            let mut other = player.clone();
            other.hold(weapon, skill);
            Item::plain(ItemKind::Weapon(weapon), skill.min(SHOP_LEVEL)).put_on(&mut other);
            (self.fight.share_taken_from(&other) > RESISTED * self.fight.share_taken_from(player))
                .then_some(other)
        };
        let mut best = player.clone();
        for other in Family::all().filter(may_hold).filter_map(holding) {
            if pace(&other) > pace(&best) * WORTH_A_SWITCH {
                best = other;
            }
        }
        best
    }
}

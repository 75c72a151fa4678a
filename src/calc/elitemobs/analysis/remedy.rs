//! The smallest real change that makes a fight fair. Every one has been tried.

use std::collections::BTreeSet;

use super::verdict::Judgement;
use super::what_if::{Upgrade, VANILLA_PROTECTION, VANILLA_SHARPNESS};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Party, Player};
use crate::calc::keyed::Keyed;
use crate::calc::solve::lowest;
use crate::calc::trace::Trace;

/// The plugin's parties hold so many.
pub const PARTY_SIZE: u32 = 5;
/// A boss resists a weapon when it takes at least so many times as much from another.
const RESISTED: f64 = 1.5;

/// Something that each member who fights does, unless they have it already.
#[derive(Clone, Copy, Debug)]
pub enum Lever {
    /// Takes it up in place of a weapon that the boss resists.
    Weapon(&'static Weapon),
    /// Buys gear at their skill's level.
    Gear(Half),
    /// Trains to this level, and buys gear to match.
    Skill(Half, u32),
    /// Gets vanilla's highest Sharpness, or Protection.
    Enchantment(Half),
}

#[derive(Clone, Debug)]
pub enum Remedy {
    /// `members` are those who change, and `party` what it is then.
    Changes { levers: Vec<Lever>, members: Vec<usize>, party: Party },
    /// So many more players just like the lead.
    Friends(u32),
}

/// A search for remedies to a fight that is worse than fair.
pub struct Search<'s> {
    pub fight: &'s Fight,
    pub now: &'s Judgement,
    pub most_players: u32,
    /// A member's skill with a weapon that they do not hold.
    pub skill_with: &'s dyn Fn(usize, Family) -> u32,
    /// [`Fight::is_fair`], unless the fight is a part of something larger.
    pub is_fair: &'s dyn Fn(&Fight) -> bool,
}

impl Search<'_> {
    /// What the players can do themselves, then how many friends would do instead.
    pub fn remedies(&self) -> Vec<Remedy> {
        let changes = self.levers().map(|levers| {
            let (party, members) = self.pulled(&levers);
            Remedy::Changes { levers, members, party }
        });
        changes.into_iter().chain(self.friends()).collect()
    }

    fn friends(&self) -> Option<Remedy> {
        let ([member], fight) = (self.fight.party.members(), self.fight) else {
            return None;
        };
        let with = |count: u32| fight.with_party(Party::alike(member.player.clone(), count));
        let enough =
            (member.count + 1..=self.most_players).find(|count| (self.is_fair)(&with(*count)))?;
        Some(Remedy::Friends(enough - member.count))
    }

    /// The shop is cheap, so it comes first. Enchantments are for when skills cannot help.
    fn levers(&self) -> Option<Vec<Lever>> {
        let halves = [Half::Attack, Half::Defence];
        let mut levers = Vec::from_iter(self.better_weapon().map(Lever::Weapon));
        levers.extend(halves.map(Lever::Gear));
        if self.pulled(&levers).1.is_empty() || !self.is_enough(&levers) {
            // A boss that follows the players would rise with any skill that passed it.
            let encounter = &self.fight.encounter;
            let top =
                if encounter.follows_players { encounter.level().max(1) as u32 } else { MAX_LEVEL };
            let trained =
                |level: u32| [&levers[..], &halves.map(|half| Lever::Skill(half, level))].concat();
            let guess = self.fight.likely_fair_level(self.now);
            levers = match lowest(1..=top, guess, |level| self.is_enough(&trained(level))) {
                Some(level) => trained(level),
                None => Some([trained(top), halves.map(Lever::Enchantment).into()].concat())
                    .filter(|all| self.is_enough(all))?,
            };
        }
        Some(self.trimmed(levers))
    }

    /// With each skill as low as will do, and without any lever that is not needed, dearest first.
    fn trimmed(&self, mut levers: Vec<Lever>) -> Vec<Lever> {
        for index in (0..levers.len()).rev() {
            if let Lever::Skill(half, level) = levers[index] {
                let is_enough = |lower: u32| {
                    let mut less = levers.clone();
                    less[index] = Lever::Skill(half, lower);
                    self.is_enough(&less)
                };
                let fighters =
                    self.now.fighters().map(|member| &self.fight.party.members()[member]);
                let has = fighters.map(|it| it.player.skill(half)).fold(level, u32::min);
                let needed = lowest(has..=level - 1, level - 1, is_enough).unwrap_or(level);
                levers[index] = Lever::Skill(half, needed);
            }
            let mut others = levers.clone();
            let lever = others.remove(index);
            let is_idle = self.is_idle(&others, lever);
            if is_idle || !matches!(lever, Lever::Skill(..)) && self.is_enough(&others) {
                levers = others;
            }
        }
        levers
    }

    fn is_enough(&self, levers: &[Lever]) -> bool {
        let (party, members) = self.pulled(levers);
        !members.is_empty() && (self.is_fair)(&self.fight.with_party(party))
    }

    /// Whether `lever` would change nobody, after `others`.
    fn is_idle(&self, others: &[Lever], lever: Lever) -> bool {
        let mut party = self.pulled(others).0;
        !self.takers(lever).any(|member| self.pull(lever, member, party.player_mut(member)))
    }

    /// The party after these levers, and the members whom they changed.
    fn pulled(&self, levers: &[Lever]) -> (Party, Vec<usize>) {
        let (mut party, mut changed) = (self.fight.party.clone(), BTreeSet::new());
        for lever in levers {
            let takers = self.takers(*lever);
            changed.extend(takers.filter(|it| self.pull(*lever, *it, party.player_mut(*it))));
        }
        (party, changed.into_iter().collect())
    }

    /// Whoever is carried stays back, unless it is their weapon that holds them back.
    fn takers(&self, lever: Lever) -> impl Iterator<Item = usize> {
        let is_for_all = matches!(lever, Lever::Weapon(_));
        (0..self.now.shares.len()).filter(move |member| is_for_all || !self.now.is_carried(*member))
    }

    /// Whether it changed the player.
    fn pull(&self, lever: Lever, member: usize, player: &mut Player) -> bool {
        let upgrades = match lever {
            Lever::Weapon(weapon)
                if self.taken(player, weapon)
                    > RESISTED * self.taken(player, player.attacker.weapon) =>
            {
                let skill = (self.skill_with)(member, weapon.family);
                player.hold(weapon, skill);
                vec![Upgrade::Weapon(skill), Upgrade::Sharpness(0)]
            }
            _ => Self::upgrades(lever, player),
        };
        upgrades.iter().for_each(|upgrade| upgrade.apply(player));
        !upgrades.is_empty()
    }

    fn upgrades(lever: Lever, player: &Player) -> Vec<Upgrade> {
        let (attacker, defender) = (&player.attacker, &player.defender);
        let gear = |half: Half, level: u32| match half {
            Half::Attack => (attacker.weapon_level < level).then_some(Upgrade::Weapon(level)),
            Half::Defence => {
                defender.pieces.iter().any(|it| *it < level).then_some(Upgrade::Armor(level))
            }
        };
        match lever {
            Lever::Gear(half) => Vec::from_iter(gear(half, player.skill(half))),
            Lever::Skill(half, level) if player.skill(half) < level => {
                let skill = match half {
                    Half::Attack => Upgrade::WeaponSkill(level),
                    Half::Defence => Upgrade::ArmorSkill(level),
                };
                [skill].into_iter().chain(gear(half, level)).collect()
            }
            Lever::Enchantment(Half::Attack) if attacker.sharpness < VANILLA_SHARPNESS => {
                vec![Upgrade::Sharpness(VANILLA_SHARPNESS)]
            }
            // A score read off the Gear page may hide any amount of Protection.
            Lever::Enchantment(Half::Defence)
                if defender.protection < VANILLA_PROTECTION && defender.other_score < 1.0 =>
            {
                vec![Upgrade::Protection(VANILLA_PROTECTION)]
            }
            Lever::Weapon(_) | Lever::Skill(..) | Lever::Enchantment(_) => Vec::new(),
        }
    }

    /// What the boss takes of this weapon's damage, in the phase that resists it most.
    fn taken(&self, player: &Player, weapon: &'static Weapon) -> f64 {
        let mut player = player.clone();
        player.hold(weapon, player.attacker.skill);
        let duel = self.fight.duel_of(&player);
        let bosses = self.fight.encounter.phases().iter().map(|phase| &phase.boss);
        let taken = bosses
            .map(|boss| if duel.arrows_bounce(boss) { 0.0 } else { boss.modifiers.of(weapon) });
        taken.fold(f64::INFINITY, f64::min)
    }

    /// The weapon with which the party would kill soonest, if that is sooner than now.
    fn better_weapon(&self) -> Option<&'static Weapon> {
        let families = Family::all().filter(|family| *family != Family::Unarmed);
        let mut best = (None, self.now.kill.pace());
        for weapon in families.filter_map(|family| <&Weapon>::from_key(family.key())) {
            let (party, changed) = self.pulled(&[Lever::Weapon(weapon)]);
            if changed.is_empty() {
                continue;
            }
            let fight = self.fight.with_party(party);
            let pace = fight.kill_with(Budget::QUESTION.split(200), &mut Trace::off()).pace();
            // Weapons differ by a little in any fight, and the commonest come first.
            if pace > best.1 * 1.25 {
                best = (Some(weapon), pace);
            }
        }
        best.0
    }
}

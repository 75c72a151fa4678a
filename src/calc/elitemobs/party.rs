//! The players of a fight.

use super::behaviour::Situation;
use super::bonuses::{Bonus, Half};
use super::defence::Defender;
use super::offence::Attacker;
use super::skills::OtherSkills;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub attacker: Attacker,
    pub defender: Defender,
    pub other_skills: OtherSkills,
    pub bonuses: Vec<&'static Bonus>,
    pub situation: Situation,
    pub tracked_gear: TrackedGear,
}

/// The items that nobody described, which are taken to be at their skill's level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrackedGear {
    pub weapon: bool,
    pub pieces: [bool; 4],
}

impl Player {
    pub fn skill(&self, half: Half) -> u32 {
        match half {
            Half::Attack => self.attacker.skill,
            Half::Defence => self.defender.skill,
        }
    }

    /// The player with every skill at `level`. Gear that nobody described follows.
    pub fn at_level(&self, level: u32) -> Self {
        let mut player = self.clone();
        player.attacker.skill = level;
        player.defender.skill = level;
        player.other_skills = OtherSkills::all_at(level);
        player.with_tracked_gear()
    }

    /// Brings the items that nobody described to their skill's level.
    pub(super) fn with_tracked_gear(mut self) -> Self {
        if self.tracked_gear.weapon {
            self.attacker.weapon_level = self.attacker.weapon.level_for(self.attacker.skill);
        }
        for (piece, tracks) in self.defender.pieces.iter_mut().zip(self.tracked_gear.pieces) {
            if tracks {
                *piece = self.defender.skill;
            }
        }
        self
    }

    /// The player with the same skills, and every item at `level`.
    pub fn geared_at(&self, level: u32) -> Self {
        let mut player = self.clone();
        player.attacker.weapon_level = level;
        player.defender.pieces = [level; 4];
        player.defender.other_score = 0.0;
        player
    }

    /// The player with both skills and gear at a boss's `level`.
    pub fn matched_to(&self, level: u32) -> Self {
        self.at_level(level).geared_at(level)
    }
}

/// A player, and how many there are just like them.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub player: Player,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Party {
    /// There is always a first member, the lead, to whom an answer speaks.
    members: Vec<Member>,
}

impl Party {
    pub fn alike(player: Player, count: u32) -> Self {
        Self { members: vec![Member { player, count }] }
    }

    /// A party of different players. `None` if there are none.
    pub fn of(players: impl IntoIterator<Item = Player>) -> Option<Self> {
        let one = |player| Member { player, count: 1 };
        let members: Vec<Member> = players.into_iter().map(one).collect();
        (!members.is_empty()).then_some(Self { members })
    }

    /// The same party, joined by so many players just like one of its members.
    pub fn joined_by(&self, count: u32, like: usize) -> Self {
        let mut party = self.clone();
        party.members[like].count += count;
        party
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The same party, with each player changed.
    pub fn map(&self, change: impl Fn(&Player) -> Player) -> Self {
        let changed =
            |member: &Member| Member { player: change(&member.player), count: member.count };
        Self { members: self.members.iter().map(changed).collect() }
    }

    pub fn lead(&self) -> &Player {
        &self.members[0].player
    }

    pub fn lead_mut(&mut self) -> &mut Player {
        &mut self.members[0].player
    }

    pub fn player_mut(&mut self, member: usize) -> &mut Player {
        &mut self.members[member].player
    }

    pub fn size(&self) -> u32 {
        self.members.iter().map(|member| member.count).sum()
    }
}

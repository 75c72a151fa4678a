//! A party against a boss, under a server's rules. A what-if is a method of this model.

use super::behaviour::{Scene, Situation};
use super::bonuses::Bonus;
use super::boss::Boss;
use super::defence::Defender;
use super::mob::Mob;
use super::offence::Attacker;
use super::{Encounter, Mode, Party, Player, Rules};

/// A boss resists a weapon when it takes at least so many times as much from others.
pub const RESISTED: f64 = 1.5;

#[derive(Clone, Debug)]
pub struct Fight {
    pub rules: Rules,
    pub encounter: Encounter,
    pub party: Party,
    pub scene: Scene,
}

/// One player's side of a fight, which is all that one hit either way depends on.
#[derive(Clone, Copy, Debug)]
pub struct Duel<'f> {
    pub rules: &'f Rules,
    pub attacker: &'f Attacker,
    pub defender: &'f Defender,
    pub bonuses: &'f [&'static Bonus],
    pub situation: Situation,
    pub scene: Scene,
    /// Whether the boss's ordinary attack is a projectile.
    pub boss_shoots: bool,
    /// The party's size.
    pub players: u32,
    /// Whether conditional, stacking and cooldown bonuses count on every hit.
    pub everything_up: bool,
}

impl Fight {
    /// The boss as the fight starts.
    pub fn boss(&self) -> &Boss {
        self.encounter.first()
    }

    /// The party's first member, to whom an answer speaks.
    pub fn player(&self) -> &Player {
        self.party.lead()
    }

    /// The first member's side of the fight.
    pub fn duel(&self) -> Duel<'_> {
        self.duel_of(self.player())
    }

    pub fn duel_of<'f>(&'f self, player: &'f Player) -> Duel<'f> {
        self.duel_against(player, self.boss())
    }

    /// One player's side of the fight against any phase of the boss.
    pub fn duel_against<'f>(&'f self, player: &'f Player, boss: &Boss) -> Duel<'f> {
        Duel {
            boss_shoots: boss.mob.is_some_and(Mob::shoots),
            rules: &self.rules,
            attacker: &player.attacker,
            defender: &player.defender,
            bonuses: &player.bonuses,
            situation: player.situation,
            scene: self.scene,
            players: self.party.size(),
            everything_up: false,
        }
    }

    /// The fight with `player` in place of the first member, and of all the players that it stands for.
    pub fn with_player(&self, player: Player) -> Self {
        let mut party = self.party.clone();
        *party.lead_mut() = player;
        self.with_party(party)
    }

    pub fn with_party(&self, party: Party) -> Self {
        Self { rules: self.rules, encounter: self.encounter.clone(), party, scene: self.scene }
    }

    /// The fight with every player at `level`, and the boss too if it follows them.
    pub fn with_players_at(&self, level: u32) -> Self {
        self.met_by(self.party.map(|player| player.at_level(level)))
    }

    /// The fight that another party would find: a dynamic boss takes that party's combat level.
    pub fn met_by(&self, party: Party) -> Self {
        let (level, fight) = (party.combat_level(), self.with_party(party));
        if self.encounter.follows_players && level != self.party.combat_level() {
            return fight.against_level(level as i32);
        }
        fight
    }

    /// Whether the boss rises with the players, so that levels alone never get them ahead of it.
    pub fn keeps_up_with_players(&self) -> bool {
        self.encounter.follows_players || self.boss().mode == Mode::Scaled
    }

    /// The share of the player's damage that the boss takes, in the phase that resists it most.
    pub fn share_taken_from(&self, player: &Player) -> f64 {
        let taken = |boss: &Boss| {
            let bounces = self.duel_of(player).arrows_bounce(boss);
            if bounces { 0.0 } else { boss.modifiers.of(player.attacker.weapon) }
        };
        self.encounter.phases().iter().map(|it| taken(&it.boss)).fold(f64::INFINITY, f64::min)
    }

    pub fn resists(&self, player: &Player) -> bool {
        self.share_taken_from(player) * RESISTED <= 1.0
    }

    pub fn without_health_cap(&self) -> Self {
        let mut fight = self.clone();
        fight.rules.max_health_cap = f64::MAX;
        fight
    }

    /// Whether the health cap shortens any phase.
    pub fn is_flattened(&self) -> bool {
        let (players, cap) = (self.party.size(), self.rules.max_health_cap);
        let mut phases = self.encounter.phases().iter();
        phases.any(|phase| phase.boss.is_flattened(players, cap))
    }

    pub fn against_level(&self, level: i32) -> Self {
        Self {
            rules: self.rules,
            encounter: self.encounter.at_level(level),
            party: self.party.clone(),
            scene: self.scene,
        }
    }
}

impl Duel<'_> {
    pub fn with_everything_up(self) -> Self {
        Self { everything_up: true, ..self }
    }
}

//! The rules by which an audit finds fault with one boss.

use super::powers::{self, HardestHit, Power};
use super::verdict::Verdict;
use crate::calc::elitemobs::boss::Boss;
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::elitemobs::xp::{Hunter, SOFT_CAP_LEVEL};
use crate::calc::elitemobs::{Encounter, Fight, Mode, Rules};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;

fn powers_of(encounter: &Encounter) -> impl Iterator<Item = &[Power]> {
    encounter.phases().iter().map(|phase| &phase.powers[..])
}

pub fn hardest_hit(fight: &Fight) -> HardestHit<'_> {
    powers::hardest_hit(fight.duel(), &fight.encounter, powers_of(&fight.encounter))
}

pub fn hardest_use(fight: &Fight) -> HardestHit<'_> {
    powers::hardest_use(fight.duel(), &fight.encounter, powers_of(&fight.encounter))
}

/// The weapon XP of a whole kill, for a player of the party's level.
pub fn xp_of_a_kill(fight: &Fight) -> f64 {
    let (boss, skill) = (fight.encounter.last(), fight.player().attacker.skill);
    let hunter = Hunter {
        combat_level: skill,
        damage_share: 1.0,
        weapon_share: 1.0,
        perk_bonus: 0.0,
        window: fight.rules.xp_window,
    };
    if boss.drops_xp && hunter.last_paid_level(boss).is_none_or(|last| skill <= last) {
        hunter.reward(boss, &mut Trace::off()).weapon
    } else {
        0.0
    }
}

/// The families whose usual weapon cannot hurt some phase.
pub fn useless_families(encounter: &Encounter) -> Vec<Family> {
    let bosses = || encounter.phases().iter().map(|phase| &phase.boss);
    if bosses().all(|boss| !boss.arrow_immune && boss.modifiers.by_material.is_empty()) {
        return Vec::new();
    }
    let is_useless = |family: &Family| {
        let weapon = <&Weapon>::from_key(family.key()).expect("weapons.yml has each family");
        bosses().any(|boss| {
            boss.arrow_immune && family.shoots_arrows() || boss.modifiers.of(weapon) == 0.0
        })
    };
    let families = Family::all().filter(|family| *family != Family::Unarmed);
    families.filter(is_useless).collect()
}

/// How the health cap shortens a fight.
#[derive(Clone, Copy, Debug)]
pub struct Flattening {
    /// The lowest cap that leaves it alone.
    pub cap_needed: f64,
    /// The hits that the kill would take without the cap. `None` when the cap only binds at a
    /// higher level.
    pub uncapped_hits: Option<f64>,
    /// The level from which the cap binds, for a boss that may be met at any level.
    pub from_level: Option<i32>,
}

pub fn flattening(fight: &Fight) -> Option<Flattening> {
    fight.is_flattened().then(|| Flattening {
        cap_needed: fight.cap_needed(),
        uncapped_hits: Some(fight.without_health_cap().plain_hits()),
        from_level: None,
    })
}

/// How the health cap shortens a dynamic boss, at any level that players can be expected to reach.
pub fn flattening_at_any_level(fight: &Fight) -> Option<Flattening> {
    let top = fight.encounter.level().max(SOFT_CAP_LEVEL as i32);
    let levels: Vec<i32> = (1..=top).collect();
    let spared = levels.partition_point(|level| !fight.against_level(*level).is_flattened());
    let from_level = *levels.get(spared)?;
    Some(Flattening {
        cap_needed: fight.against_level(top).cap_needed(),
        uncapped_hits: flattening(fight).and_then(|here| here.uncapped_hits),
        from_level: Some(from_level),
    })
}

/// The first phase's hit, when the one-shot ceiling holds it back.
pub fn at_one_shot_cap(fight: &Fight) -> Option<IncomingHit> {
    let hit = fight.duel().incoming_hit(fight.boss(), &mut Trace::off());
    hit.over_ceiling.map(|_| hit)
}

/// A reinforcement's health and its summoner's.
#[derive(Clone, Copy, Debug)]
pub struct TougherSummon {
    pub health: f64,
    pub summoners: f64,
}

/// Finds a reinforcement with more health than its summoner, unless it is harmless, like a crystal
/// to break or a few hits of trash. A reinforcement never gets an instance's party health.
pub fn tougher(fight: &Fight, reinforcement: &Boss) -> Option<TougherSummon> {
    let (players, cap) = (fight.party.size(), fight.rules.max_health_cap);
    let health = reinforcement.health(1, cap, &mut Trace::off());
    let summoners = fight.boss().health(players, cap, &mut Trace::off());
    if health <= summoners {
        return None;
    }
    let mut against_it = fight.clone();
    for boss in against_it.encounter.bosses_mut() {
        *boss = Boss { instanced: false, ..reinforcement.clone() };
    }
    let danger = against_it.judge(Budget::for_places(1), &mut Trace::off()).danger;
    (Verdict::of(danger) > Verdict::Trivial).then_some(TougherSummon { health, summoners })
}

#[derive(Clone, Copy, Debug)]
pub enum Toward {
    Boss,
    Player,
}

/// A multiplier that was changed, of a mode that no boss fights in.
#[derive(Clone, Copy, Debug)]
pub struct IdleMultiplier {
    pub toward: Toward,
    pub mode: Mode,
    /// The mode whose multiplier may have been meant, being in use and unchanged.
    pub meant: Mode,
}

pub fn idle_multipliers(rules: &Rules, in_use: &[Mode]) -> Vec<IdleMultiplier> {
    let mut idle = Vec::new();
    for (toward, by_mode) in [(Toward::Boss, rules.to_boss), (Toward::Player, rules.to_player)] {
        let is_changed = |mode: &Mode| by_mode[*mode as usize] != 1.0;
        let Some(meant) = in_use.iter().copied().find(|mode| !is_changed(mode)) else {
            continue;
        };
        // Wild elites are scaled, and have no file.
        let unused = Mode::all().filter(|mode| *mode != Mode::Scaled && !in_use.contains(mode));
        for mode in unused.filter(is_changed) {
            idle.push(IdleMultiplier { toward, mode, meant });
        }
    }
    idle
}

//! What a boss's powers do to a fight. How many of their hits land cannot be known, so none of
//! this goes into a time.

use serde::{Deserialize, Serialize};

use crate::calc::elitemobs::boss::Boss;
use crate::calc::elitemobs::defence::{DamageType, Defender};
use crate::calc::elitemobs::pace::WINDOW_TICKS;
use crate::calc::elitemobs::{Duel, Encounter};
use crate::calc::keyed::keyed_table;
use crate::calc::trace::Trace;

pub const MAX_AMOUNT: f64 = 1e6;
/// The plugin's worlds are always on Hard, where Minecraft raises a mob's damage by half.
pub const RAW_IN_A_DUNGEON: f64 = 1.5;
/// A boss keeps only its strongest so many powers of each effect.
const MAX_ALIKE: usize = 8;
/// The value of [`Power::times`] for a power that repeats until the fight is over.
pub const ENDLESS: u32 = 0;

/// What a power does to a fight, from what a player most needs to know to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    ArrowImmune,
    /// Multiplies its hit, after the one-shot ceiling.
    Amplifies,
    /// A melee hit through the formula, with a multiplier of its own.
    Strikes,
    /// Health points that no level, armor or ceiling changes.
    Raw,
    /// Minecraft's Instant Damage, in health points before Protection.
    Harms,
    Weakens,
    /// Multiplies the hits that it takes.
    Takes,
    Heals,
    Invulnerable,
    Shields,
    /// What it does is not known.
    Unread,
    Summons,
    HealsOthers,
    /// Ordinary hits, as explosions.
    Blasts,
    /// Ordinary hits, as projectiles.
    Shoots,
    Lava,
    Lightning,
    Withers,
    Poisons,
    Burns,
    /// Other damage that is Minecraft's own.
    Vanilla,
}

impl Effect {
    /// Whether powers of this effect are each named to a player, rather than merged into one note.
    pub fn is_told_by_name(self) -> bool {
        matches!(self, Self::Raw | Self::Unread | Self::Vanilla)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub effect: Effect,
    /// A built-in power's key, or the name of a script or a file.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// A multiplier, or health points, as the effect has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub amount: Option<f64>,
    /// The most raw damage from one use.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total: Option<f64>,
    /// How many hits of one use can land, where a script repeats its damage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub times: Option<u32>,
    /// The dungeon difficulties that have it. Empty means all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub only_on: Vec<String>,
}

impl Power {
    pub fn new(effect: Effect, name: &str) -> Self {
        Self {
            effect,
            name: name.to_owned(),
            amount: None,
            total: None,
            times: None,
            only_on: Vec::new(),
        }
    }

    pub fn always_stops_arrows(&self) -> bool {
        self.effect == Effect::ArrowImmune && self.only_on.is_empty()
    }

    pub fn is_sound(&self) -> bool {
        let mut amounts = self.amount.iter().chain(&self.total);
        amounts.all(|amount| (0.0..=MAX_AMOUNT).contains(amount))
    }

    /// About how many bytes it takes in memory.
    pub fn footprint(&self) -> usize {
        let texts = self.only_on.iter().chain([&self.name]);
        size_of::<Self>() + texts.map(|text| size_of::<String>() + text.len()).sum::<usize>()
    }

    /// Whether a player would be told the same of both, apart from the difficulties.
    fn is_like(&self, other: &Self) -> bool {
        (self.effect, self.amount, self.times) == (other.effect, other.amount, other.times)
            && (!self.effect.is_told_by_name() || self.name == other.name)
    }

    /// The most hits from one use. Where there is no bound, only the first is certain.
    pub fn hits_a_use(&self) -> f64 {
        match (self.total, self.amount) {
            (Some(total), Some(amount)) if amount > 0.0 => total / amount,
            _ => self.times.unwrap_or(1).max(1).into(),
        }
    }

    /// The damage of one use, by which powers of one effect are ordered.
    pub fn strength(&self) -> f64 {
        self.amount.unwrap_or(0.0) * self.hits_a_use()
    }
}

/// How many of a series of hits the invulnerability window lets in, given their number and spacing.
pub fn hits_that_land(times: f64, ticks_apart: f64) -> u32 {
    ((times - 1.0) / (WINDOW_TICKS / ticks_apart).ceil()) as u32 + 1
}

/// Minecraft's Instant Damage: 6 HP at level I, whose amplifier is 0, and twice as much for each
/// level more.
pub fn instant_damage(amplifier: f64) -> f64 {
    (6.0 * amplifier.trunc().exp2()).min(MAX_AMOUNT)
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuiltIn {
    key: &'static str,
    effect: Option<Effect>,
    amount: Option<f64>,
    total: Option<f64>,
}

keyed_table!(BuiltIn in "power" from "powers.yml");

impl BuiltIn {
    /// `None` when it changes no number.
    pub fn power(&self) -> Option<Power> {
        Some(Power { amount: self.amount, total: self.total, ..Power::new(self.effect?, self.key) })
    }
}

/// Powers without repeats, and of a bounded number.
pub struct PowerSet {
    /// Every difficulty of the boss's dungeon, where they are known.
    difficulties: Vec<String>,
    powers: Vec<Power>,
}

impl PowerSet {
    pub fn new(difficulties: Vec<String>) -> Self {
        Self { difficulties, powers: Vec::new() }
    }

    pub fn add(&mut self, power: Power) {
        if let Some(kept) = self.powers.iter_mut().find(|kept| kept.is_like(&power)) {
            if power.only_on.is_empty() {
                kept.only_on.clear();
            }
            for name in power.only_on {
                if (1..MAX_ALIKE).contains(&kept.only_on.len()) && !kept.only_on.contains(&name) {
                    kept.only_on.push(name);
                }
            }
            return;
        }
        let alike = self.powers.iter_mut();
        let alike: Vec<&mut Power> = alike.filter(|kept| kept.effect == power.effect).collect();
        if alike.len() < MAX_ALIKE {
            self.powers.push(power);
        } else if let Some(weakest) =
            alike.into_iter().min_by(|a, b| a.strength().total_cmp(&b.strength()))
            && weakest.strength() < power.strength()
        {
            *weakest = power;
        }
    }

    /// The powers ordered by effect, and within one effect from the strongest.
    pub fn into_sorted(mut self) -> Vec<Power> {
        for power in &mut self.powers {
            let has = |name: &String| power.only_on.contains(name);
            if !self.difficulties.is_empty() && self.difficulties.iter().all(has) {
                power.only_on.clear();
            }
        }
        self.powers.sort_by(|a, b| {
            let stronger = b.strength().total_cmp(&a.strength());
            a.effect.cmp(&b.effect).then(stronger)
        });
        self.powers.shrink_to_fit();
        self.powers
    }
}

#[derive(Clone, Copy, Debug)]
pub struct HardestHit<'p> {
    pub damage: f64,
    /// How many hits of that size kill from full health.
    pub hits_to_die: f64,
    pub player_health: f64,
    /// The one-shot ceiling holds each hit back.
    pub is_capped: bool,
    /// The phase's index, from 0.
    pub phase: usize,
    /// `None` for an ordinary hit.
    pub power: Option<&'p Power>,
}

impl HardestHit<'_> {
    pub fn share_of_health(&self) -> f64 {
        self.damage / self.player_health
    }
}

/// The hardest single hit over every phase and power. `powers` has a list for each phase.
/// Minecraft's own damage is left out, since vanilla armor is not modelled here.
pub fn hardest_hit<'p>(
    duel: Duel,
    encounter: &Encounter,
    powers: impl Iterator<Item = &'p [Power]>,
) -> HardestHit<'p> {
    hardest(duel, encounter, powers, |_| 1.0)
}

/// The same for one whole use of a power, on a player who takes all of its hits.
pub fn hardest_use<'p>(
    duel: Duel,
    encounter: &Encounter,
    powers: impl Iterator<Item = &'p [Power]>,
) -> HardestHit<'p> {
    hardest(duel, encounter, powers, Power::hits_a_use)
}

fn hardest<'p>(
    duel: Duel,
    encounter: &Encounter,
    mut powers: impl Iterator<Item = &'p [Power]>,
    hits_counted: fn(&Power) -> f64,
) -> HardestHit<'p> {
    let mut hardest = HardestHit {
        damage: 0.0,
        hits_to_die: f64::INFINITY,
        player_health: 1.0,
        is_capped: false,
        phase: 0,
        power: None,
    };
    for (phase, each) in encounter.phases().iter().enumerate() {
        let own = powers.next().unwrap_or_default();
        for power in [None].into_iter().chain(own.iter().map(Some)) {
            let Some((boss, defender)) = as_a_hit(duel, &each.boss, power) else {
                continue;
            };
            let defender = &defender;
            let hit = Duel { defender, ..duel }.incoming_hit(&boss, &mut Trace::off());
            let hits = power.map_or(1.0, hits_counted);
            if hit.damage * hits > hardest.damage {
                hardest = HardestHit {
                    damage: hit.damage * hits,
                    hits_to_die: hit.hits / hits,
                    player_health: hit.player_health,
                    is_capped: hit.over_ceiling.is_some(),
                    phase,
                    power,
                };
            }
        }
    }
    hardest
}

/// The boss and the defender whose ordinary hit is one hit of `power`.
fn as_a_hit(duel: Duel, boss: &Boss, power: Option<&Power>) -> Option<(Boss, Defender)> {
    let (mut boss, mut defender) = (boss.clone(), duel.defender.clone());
    let Some(power) = power else {
        return Some((boss, defender));
    };
    let amount = power.amount.unwrap_or(1.0);
    (defender.raw_damage, defender.explosion) = (None, None);
    boss.special_multiplier = 1.0;
    match power.effect {
        Effect::Strikes => {
            (boss.special_multiplier, defender.damage_type) = (amount, Some(DamageType::Melee))
        }
        Effect::Shoots => defender.damage_type = Some(DamageType::Projectile),
        Effect::Blasts => defender.damage_type = Some(DamageType::Explosion),
        Effect::Raw if boss.in_dungeon => defender.raw_damage = Some(amount * RAW_IN_A_DUNGEON),
        Effect::Raw => defender.raw_damage = Some(amount),
        Effect::Amplifies => {
            // The multiplier applies after the one-shot cap and before the player's bonuses, which
            // is where raw damage enters.
            let hit = Duel { defender: &defender, ..duel }.incoming_hit(&boss, &mut Trace::off());
            defender.raw_damage = Some(hit.before_bonuses * amount);
        }
        _ => return None,
    }
    Some((boss, defender))
}

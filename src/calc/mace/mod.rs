//! The mace's smash attack in Minecraft Java, after the game's `MaceItem` and `Player.attack`.

pub mod analysis;
mod target;

pub use self::target::Target;
use super::keyed::keyed_enum;
use super::steps::{Step, whole_hits};
use super::trace::Trace;
use super::vanilla::{self, TICKS_PER_SECOND};
use super::{over, round_up};

const MACE_DAMAGE: f64 = 6.0;
const MACE_SPEED: f64 = 0.6;
/// A fall of exactly this much is not yet a smash.
pub const SMASH_HEIGHT: f64 = 1.5;
/// The tallest world that the game allows, rounded up.
pub const MAX_HEIGHT: f64 = 4096.0;
pub const MAX_DENSITY: u32 = 5;
pub const MAX_BREACH: u32 = 4;
pub const MAX_WIND_BURST: u32 = 3;
/// Simulated: how high each level of Wind Burst throws the player, whatever the fall.
const WIND_BURST_BLOCKS: f64 = 8.0;

keyed_enum!(
    /// The game's critical multiplies the whole smash; the guide's, only the mace's own damage.
    Formula in "mace_formula" { Game = "game", Guide = "guide" }
);

impl Formula {
    pub fn other(self) -> Self {
        match self {
            Self::Game => Self::Guide,
            Self::Guide => Self::Game,
        }
    }
}

/// The enchantments that exclude each other, so that a mace has one at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enchantment {
    None,
    Density(u32),
    Breach(u32),
    Smite(u32),
    Bane(u32),
}

impl Enchantment {
    pub const BEST_DENSITY: Self = Self::Density(MAX_DENSITY);
    pub const BEST_BREACH: Self = Self::Breach(MAX_BREACH);

    pub fn density(self) -> u32 {
        match self {
            Self::Density(level) => level,
            _ => 0,
        }
    }

    fn breach(self) -> u32 {
        match self {
            Self::Breach(level) => level,
            _ => 0,
        }
    }

    /// The level of Smite or Bane that applies to this target.
    pub fn slayer_level(self, target: &Target) -> f64 {
        match (self, target.kind) {
            (Self::Smite(level), Some(kind)) => kind.slayer_level(level.into(), 0.0),
            (Self::Bane(level), Some(kind)) => kind.slayer_level(0.0, level.into()),
            _ => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Critical {
    /// The game's rule, for a player who is not sprinting.
    WhenFalling,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Smash {
    pub formula: Formula,
    pub enchantment: Enchantment,
    pub wind_burst: u32,
    pub strength: u32,
    pub weakness: u32,
    pub critical: Critical,
    /// The ticks since the last attack. `None` is a full charge.
    pub ticks: Option<u32>,
    pub target: Target,
}

impl Smash {
    /// The same swing with another mace.
    pub fn with(self, enchantment: Enchantment) -> Self {
        Self { enchantment, ..self }
    }

    fn charge(&self, trace: &mut Trace) -> f64 {
        let Some(ticks) = self.ticks.map(f64::from) else {
            return 1.0;
        };
        trace.step(
            Step::Charge,
            "min(1, ({} + 0.5) × {} ÷ 20)",
            &[ticks, MACE_SPEED],
            ((ticks + 0.5) * MACE_SPEED / TICKS_PER_SECOND).min(1.0),
        )
    }

    pub fn is_charged_for_critical(&self) -> bool {
        self.charge(&mut Trace::off()) > 0.9
    }

    pub fn is_critical(&self, height: f64) -> bool {
        let is_in_the_air = match self.critical {
            Critical::WhenFalling => height > 0.0,
            Critical::Always => true,
            Critical::Never => false,
        };
        is_in_the_air && self.is_charged_for_critical()
    }

    pub fn raw_damage(&self, height: f64, trace: &mut Trace) -> f64 {
        let potions = [3.0 * f64::from(self.strength), -4.0 * f64::from(self.weakness)];
        let attack = trace.sum(Step::MaceAttack, MACE_DAMAGE, &potions).max(0.0);
        let slayer = 2.5 * self.enchantment.slayer_level(&self.target);
        if attack == 0.0 && slayer == 0.0 {
            return trace.step(Step::NoHit, "0", &[], 0.0);
        }
        let charge = self.charge(trace);
        let attack = trace.product(Step::ChargedAttack, attack, &[0.2 + 0.8 * charge * charge]);
        let bonus = self.fall_bonus(height, trace);
        let critical = if self.is_critical(height) { 1.5 } else { 1.0 };
        let hit = match self.formula {
            Formula::Game => trace.step(
                Step::Smash,
                "({} + {}) × {}",
                &[attack, bonus, critical],
                (attack + bonus) * critical,
            ),
            Formula::Guide => trace.step(
                Step::Smash,
                "{} × {} + {}",
                &[attack, critical, bonus],
                attack * critical + bonus,
            ),
        };
        trace.sum(Step::WithSlayer, hit, &[slayer * charge])
    }

    fn fall_bonus(&self, height: f64, trace: &mut Trace) -> f64 {
        let (formula, fall) = match height {
            ..=SMASH_HEIGHT => return 0.0,
            ..=3.0 => ("4 × {}", 4.0 * height),
            ..=8.0 => ("12 + 2 × ({} − 3)", 2.0 * height + 6.0),
            _ => ("12 + 10 + ({} − 8)", height + 14.0),
        };
        trace.step(Step::FallBonus, formula, &[height], fall);
        let Enchantment::Density(level) = self.enchantment else {
            return fall;
        };
        let level = f64::from(level);
        trace.step(
            Step::Density,
            "{} + 0.5 × {} × {}",
            &[fall, level, height],
            fall + 0.5 * level * height,
        )
    }

    pub fn hit(&self, height: f64, trace: &mut Trace) -> Hit {
        let raw = self.raw_damage(height, trace);
        let taken = self.target.damage_taken(raw, self.enchantment.breach(), trace);
        Hit { raw, taken, kills: taken >= self.target.health * (1.0 - 1e-14) }
    }

    /// How many hits kill, when the first is `hit`, from `height`. With Wind Burst, each later one
    /// comes from the bounce of the one before.
    pub fn hits_to_kill(&self, hit: &Hit, height: f64, trace: &mut Trace) -> f64 {
        if hit.kills {
            return 1.0;
        }
        let health = self.target.health;
        let Some(bounce) = self.bounce_after(height) else {
            return whole_hits(health, hit.taken, trace).max(2.0);
        };
        let later = self.damage_from(bounce);
        let hits = 1.0 + round_up(over(health - hit.taken, later));
        trace.step(Step::BounceHits, "1 + ceil(({} − {}) ÷ {})", &[health, hit.taken, later], hits)
    }

    /// The height of the next smash. Only a smash sets Wind Burst off.
    pub fn bounce_after(&self, height: f64) -> Option<f64> {
        self.bounce_height().filter(|_| height > SMASH_HEIGHT)
    }

    pub fn damage_from(&self, height: f64) -> f64 {
        self.hit(height, &mut Trace::off()).taken
    }

    /// How high Wind Burst throws the player after a smash.
    pub fn bounce_height(&self) -> Option<f64> {
        (self.wind_burst > 0).then(|| WIND_BURST_BLOCKS * f64::from(self.wind_burst))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub raw: f64,
    pub taken: f64,
    pub kills: bool,
}

/// What softens the attacker's own fall. Armor points do not.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub feather_falling: u32,
    pub protection_points: f64,
    pub resistance: u32,
}

impl Landing {
    /// Fall damage for missing, as of Java 1.21.11.
    pub fn miss_damage(&self, height: f64, trace: &mut Trace) -> f64 {
        let fall = fall_damage(height);
        trace.step(Step::Miss, "max(0, floor({} − 3))", &[height], fall);
        let points = 3.0 * f64::from(self.feather_falling) + self.protection_points;
        let factors = [
            vanilla::resistance_factor(self.resistance, trace),
            vanilla::protection_factor(points, trace),
        ];
        trace.product(Step::MissTaken, fall, &factors)
    }
}

pub fn fall_damage(height: f64) -> f64 {
    (height - 3.0 + 1e-6).floor().max(0.0)
}

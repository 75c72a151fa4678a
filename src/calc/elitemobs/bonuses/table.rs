//! The rows of `skill_bonuses.yml`. Each bonus is one of five kinds of effect, which may also need a
//! condition, a chance and a cooldown. Times are in ticks, except cooldowns, which are in seconds.

use serde::Deserialize;

use super::Condition;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::keyed_table;
use crate::calc::vanilla::TICKS_PER_SECOND;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    key: &'static str,
    /// `None` for the armor skill.
    pub family: Option<Family>,
    pub unlock: u32,
    pub timing: Timing,
    pub effect: Effect,
    value: Option<Curve>,
    pub when: Option<Condition>,
    chance: Option<Curve>,
    cooldown: Option<Cooldown>,
    recharge: Option<Curve>,
    /// How long it pins the boss, during which it fires for nobody.
    #[serde(default)]
    pub pins: f64,
    /// How long a bow must be drawn for it.
    #[serde(default)]
    pub draw: f64,
    /// How long the player takes no damage after it saves them.
    #[serde(default)]
    pub invulnerable: f64,
    /// Whether a second block restarts Riposte's timer.
    #[serde(default)]
    pub rearms: bool,
}

keyed_table!(Bonus in "bonus" from "skill_bonuses.yml");

/// A bonus is the same one in every version.
impl PartialEq for Bonus {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    Passive,
    Proc,
    Conditional,
    Stacking,
    Cooldown,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Scales the hit that is being dealt or taken.
    Factor(Factor),
    /// Stacks, marks and buffs: a count that expires.
    Counter(Counter),
    /// Separate damage on a schedule.
    Side(Side),
    /// Cancels a hit, or heals.
    Save(Save),
    /// Does nothing against a lone boss.
    Nothing(Idle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Factor {
    /// Joins the sum of bonuses.
    Add,
    /// Stands outside the sum, on the first hit after a block.
    MultiplyAfterBlock,
    /// Stands outside the sum. A bleed includes it only if it was picked first.
    MultiplyLast,
    Reduce,
    /// A reduction that grows from nothing at half health to its whole value at none.
    ReduceWhenLow,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Counter {
    pub gives: Gives,
    pub stacks: u32,
    ticks: f64,
    ticks_per_level: f64,
    /// A buff that still counts on the tick when its time is up.
    holds_last_tick: bool,
    /// Loses one stack for each `ticks` without a hit, instead of all at once.
    pub fades: bool,
    pub holder: Holder,
}

impl Default for Counter {
    fn default() -> Self {
        Self {
            gives: Gives::Damage,
            stacks: 1,
            ticks: 0.0,
            ticks_per_level: 0.0,
            holds_last_tick: false,
            fades: false,
            holder: Holder::Player,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gives {
    Damage,
    /// Attacks a second, for the recharge alone.
    Speed,
    /// A reduction on later hits taken.
    Reduction,
    /// A reduction that covers the hit that raises it.
    Shield,
    /// A reduction on later hits taken, and Strength.
    Surge,
    /// Weakness on the boss, at the level of `value`. A version whose bosses ignore it gives none.
    Weakness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Player,
    /// Each player's own, but lost when the boss respawns for a phase.
    Target,
    /// A mark that helps the last player to place it.
    OneOwner,
    /// A mark that helps the whole party.
    Everyone,
    /// Raised by kills, so that one boss never raises it.
    Kills,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Side {
    /// What `value` is a share of.
    pub of: Basis,
    #[serde(default)]
    pub after: f64,
    #[serde(default = "one")]
    pub times: u32,
    #[serde(default)]
    pub every: f64,
    /// Arrows in each wave.
    together: Option<Curve>,
    /// How many elites its pulses take in turn.
    #[serde(default = "one")]
    pub targets: u32,
    /// Whether a new bleed of this kind ends the one on the boss, whichever player caused that.
    #[serde(default)]
    pub replaces: bool,
    /// Dealt inside the hit, before that opens its window.
    #[serde(default)]
    pub before_window: bool,
    /// Its arrows are critical when the hit that fired them was, instead of each rolling.
    #[serde(default)]
    pub shares_critical: bool,
}

fn one() -> u32 {
    1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Hit,
    HitWithoutCrit,
    /// An arrow at two thirds of a full draw, which runs no bonus.
    Arrow,
    HitTaken,
    /// The weapon's damage in plain Minecraft.
    VanillaAttack,
    /// One HP.
    Flat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Save {
    Evade,
    /// Cancels a lethal hit, and leaves `value` HP.
    Rescue,
    /// Cancels a lethal hit, and leaves `value` as a share of the player's health.
    RescueToShare,
    /// Heals a share of the player's health, before the hit lands.
    Heal,
    /// Heals that share once the hit has landed, which is too late for a lethal one.
    HealAfter,
    /// Heals a share of each hit dealt.
    Drain,
    /// Cancels a hit, and deals it back `value` times.
    Reflect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idle {
    Splash,
    Movement,
}

/// Base, growth per skill level, and an optional cap.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Curve(pub f64, pub f64, #[serde(default)] pub Option<f64>);

impl Curve {
    fn at(self, skill: u32) -> f64 {
        (self.0 + self.1 * f64::from(skill)).min(self.2.unwrap_or(f64::MAX))
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cooldown {
    Fixed(f64),
    /// Shrinks by 0.5 % for each skill level, down to half.
    Shrinking(f64),
    /// The seconds, less the curve's whole part.
    Less(f64, Curve),
}

impl Bonus {
    pub fn curve(&self) -> Option<Curve> {
        self.value
    }

    pub fn value(&self, skill: u32) -> f64 {
        self.value.map_or(0.0, |curve| curve.at(skill))
    }

    pub fn chance(&self, skill: u32) -> f64 {
        self.chance.map_or(1.0, |curve| curve.at(skill))
    }

    pub fn recharge(&self, skill: u32) -> f64 {
        self.recharge.map_or(1.0, |curve| curve.at(skill))
    }

    pub fn cooldown_ticks(&self, skill: u32) -> f64 {
        let seconds = match self.cooldown {
            None => 0.0,
            Some(Cooldown::Fixed(seconds)) => seconds,
            Some(Cooldown::Less(seconds, less)) => seconds - less.at(skill).floor(),
            Some(Cooldown::Shrinking(seconds)) => {
                let left = (1.0 - 0.005 * f64::from(skill)).max(0.5);
                (seconds * left).round().max(1.0)
            }
        };
        seconds * TICKS_PER_SECOND
    }
}

impl Counter {
    pub fn ticks(&self, skill: u32) -> f64 {
        (self.ticks + self.ticks_per_level * f64::from(skill)).floor()
    }

    /// The longest gap between hits that the counter survives. Stacks go once their limit is exceeded, while most marks
    /// and buffs are over when their time is up.
    pub fn outlasts(&self, skill: u32) -> f64 {
        if self.stacks > 1 || self.holds_last_tick {
            self.ticks(skill)
        } else {
            self.ticks(skill).next_down()
        }
    }
}

impl Side {
    pub fn together(&self, skill: u32) -> u32 {
        self.together.map_or(1, |curve| curve.at(skill) as u32)
    }

    /// Whether it pulses once a second, so that what lands depends on the players' rhythm.
    pub fn is_bleed(&self) -> bool {
        self.every >= TICKS_PER_SECOND
    }
}

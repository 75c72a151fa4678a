//! The labels that the plugin prints, and the figures that follow each. Its arrows and signs are
//! often mangled, so a label is the ASCII that a line starts with.

use crate::calc::elitemobs::analysis::debug_log::Field::{self, *};

/// The figures on a line. Each is the first number after its marker.
pub type Figures = &'static [(&'static str, Field)];

#[derive(Clone, Copy)]
pub enum Meaning {
    /// The formula of a hit dealt, which comes before its banner.
    StartsDealt(Figures),
    DealtBanner,
    TakenBanner,
    Mob(&'static str),
    Mode,
    Cause,
    Holds(Figures),
    /// The figures are on the next line, which has no label.
    Announces(Figures),
    /// In a wording that only this version has.
    OfVersion(&'static str, Figures),
    Ends(Figures),
}

use Meaning::{Announces, Ends, Holds, OfVersion, StartsDealt};

/// What each label means. A line takes the first label that it starts with.
#[rustfmt::skip]
pub const LABELS: &[(&str, Meaning)] = &[
    ("Inputs:", StartsDealt(&[("weaponSkillLv=", SkillLevel), ("weaponLv=", WeaponLevel), ("formula=", FormulaLevel)])),
    ("Base = mobHP", Announces(&[("=", Base)])),
    ("Attack speed factor", Holds(&[("=", SpeedFactor)])),
    ("cooldown speed", Holds(&[("=", RechargeSpeed)])),
    ("Skill adjustment = 2^((skillLv", Holds(&[(") =", SkillAdjustment)])),
    ("Weapon adjustment", Holds(&[("=", GearAdjustment)])),
    ("Attack cooldown", Holds(&[("=", Charge)])),
    ("Arrow velocity", Holds(&[("=", Velocity)])),
    ("ticks since last melee hit", Holds(&[("=", Ticks)])),
    ("Sweep multiplier", Holds(&[("=", Sweep)])),
    ("Equipment enchantment multiplier", Holds(&[("=", Sharpness)])),
    ("Enchantment multiplier", Holds(&[("=", Slayer)])),
    ("Arrow damage multiplier", Holds(&[("=", ArrowMultiplier)])),
    ("formulaDamage (", Holds(&[("=", FormulaDamage)])),
    ("Actual boss max HP", Holds(&[("=", RescaledTo)])),
    ("rescaledDamage", Holds(&[("=", Rescaled)])),
    ("EM DAMAGE: YOU", Meaning::DealtBanner),
    ("Target:", Meaning::Mob("Target:")),
    ("Cause:", Meaning::Cause),
    ("damageModifier", Holds(&[("=", Modifier)])),
    ("combatMultiplier", Holds(&[("=", ServerMultiplier)])),
    ("Crit ", Holds(&[("Crit", Critical)])),
    ("Damage entering", Holds(&[(":", BeforeBonuses)])),
    ("DAMAGE APPLIED TO MOB", Ends(&[(":", Applied), ("has", Health), ("/", MaxHealth)])),
    ("Event cancelled by", Ends(&[])),

    ("Per-mob damageMultiplier=", Holds(&[("=", DamageMultiplier), ("healthMultiplier=", HealthMultiplier)])),
    ("Combat path:", Meaning::Mode),
    ("Potion multiplier (source", OfVersion("10.9", &[("=", Potions)])),
    ("Potion multiplier (incoming", OfVersion("10.8", &[("=", Potions)])),
    ("Potion multiplier", Holds(&[("=", Potions)])),

    ("EM DAMAGE: ELITE", Meaning::TakenBanner),
    ("Mob:", Meaning::Mob("Mob:")),
    ("Player armor skill level", Holds(&[(":", SkillLevel), ("formula:", FormulaLevel)])),
    ("Base = playerMaxHP", Announces(&[("=", SkillHealth), (" =", Base)])),
    ("Skill adjustment = 2^((mobLv", Announces(&[(") =", SkillAdjustment)])),
    ("Gear adjustment", Holds(&[("=", GearAdjustment), ("gearScore=", GearScore)])),
    ("scaledDamage", Holds(&[("=", FormulaDamage)])),
    ("Per-mob damageMultiplier =", Holds(&[("=", BossMultiplier)])),
    ("Special multiplier", Holds(&[("=", SpecialMultiplier)])),
    ("Config multiplier", Holds(&[("=", ServerMultiplier)])),
    ("Pre-cap product", Holds(&[("=", Uncapped)])),
    ("1-shot cap", Holds(&[("=", Ceiling), ("final =", Capped)])),
    ("Blocking (", Holds(&[("Reduction=", BlockingReduction), ("):", Blocked)])),
    ("bypass=true", Holds(&[("damage =", RawDamage)])),
    ("DAMAGE APPLIED TO YOU", Ends(&[(":", Applied)])),
    ("Event cancelled? true", Ends(&[])),
];

/// The figures of the one line that sums a hit up.
pub const SUMMARY: Figures = &[
    (" Lv", MobLevel),
    ("Multiplier=", ServerMultiplier),
    ("MultiplierV2=", ServerMultiplier),
    ("finalApplied=", Applied),
    ("mobHP=", Health),
    ("/", MaxHealth),
];

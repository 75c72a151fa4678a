//! What `/mace` and a comparison both say of a smash.

use super::model::{landing, smash};
use super::options::{BANE, BREACH, HEIGHT, SMITE};
use crate::answer::{Problem, Warning, warning};
use crate::calc::keyed::Keyed;
use crate::calc::mace::analysis::Lethal;
use crate::calc::mace::{Enchantment, Hit, SMASH_HEIGHT, Smash, Target};
use crate::calc::trace::Trace;
use crate::i18n::Arg::{self, Amount, Count, Flag};
use crate::i18n::{Phrase, say};
use crate::question::options::Args;

const NUMERALS: [&str; 6] = ["0", "I", "II", "III", "IV", "V"];

pub struct Report {
    pub smash: Smash,
    pub lethal: Lethal,
    /// When a height is given.
    pub fall: Option<Fall>,
    pub trace: Trace,
}

#[derive(Clone, Copy)]
pub struct Fall {
    pub height: f64,
    pub hit: Hit,
    pub whole_hits: f64,
    pub miss_damage: f64,
}

impl Report {
    pub fn read(args: &Args) -> Result<Self, Problem> {
        let smash = smash(args)?;
        let mut report =
            Self { smash, lethal: smash.lethal(), fall: None, trace: Trace::default() };
        let height = args.get(&HEIGHT);
        let hit = smash.hit(height.unwrap_or(report.height()), &mut report.trace);
        report.fall = height.map(|height| Fall {
            height,
            hit,
            whole_hits: smash.hits_to_kill(&hit, height, &mut report.trace),
            miss_damage: landing(args).miss_damage(height, &mut report.trace),
        });
        Ok(report)
    }

    /// The height that was given, or else the lowest that kills.
    pub fn height(&self) -> f64 {
        let given = self.fall.map(|fall| fall.height);
        given.or(self.lethal.height()).unwrap_or(2.0 * SMASH_HEIGHT)
    }

    pub fn figures(&self) -> Vec<(&'static str, f64)> {
        let mut figures = vec![("lethal_height", self.lethal.height().unwrap_or(f64::INFINITY))];
        if let Some(fall) = self.fall {
            figures.extend([
                ("raw_damage", fall.hit.raw),
                ("damage_taken", fall.hit.taken),
                ("whole_hits", fall.whole_hits),
                ("miss_damage", fall.miss_damage),
            ]);
        }
        if let Some(height) = self.smash.breach_wins_below() {
            figures.push(("breach_wins_below", height));
        }
        if let Some(height) = self.smash.bounce_height() {
            figures.push(("wind_burst_height", height));
            figures.push(("wind_burst_damage", self.smash.damage_from(height)));
        }
        figures
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let Smash { enchantment, target, .. } = self.smash;
        let mut warnings = Vec::new();
        if self.fall.is_some_and(|fall| fall.height <= SMASH_HEIGHT) {
            warnings.push(warning!(NoSmash, "warn-no_smash"));
        }
        if !self.smash.lands() {
            warnings.push(warning!(NoEffect, "warn-no_effect-weakness"));
        }
        let applies = enchantment.slayer_level(&target) > 0.0;
        let (key, opt) = match enchantment {
            Enchantment::Smite(_) if !applies => ("warn-no_effect-kind", &SMITE),
            Enchantment::Bane(_) if !applies => ("warn-no_effect-kind", &BANE),
            Enchantment::Breach(_) if !target.is_armored() => ("warn-no_effect-unarmored", &BREACH),
            _ => return warnings,
        };
        warnings.push(warning!(NoEffect, key, option = Flag(opt.name)));
        warnings
    }

    pub fn assumed(&self) -> Vec<Phrase> {
        let mut assumed = vec![say!("assumed-java")];
        if self.smash.is_critical(self.height()) {
            assumed.push(say!("assumed-critical"));
        } else {
            assumed.push(say!("assumed-not-critical"));
        }
        if self.smash.ticks.is_none() {
            assumed.push(say!("assumed-full-charge"));
        }
        assumed.push(say!("assumed-no-elite"));
        assumed
    }
}

pub fn lethal_words(lethal: Lethal) -> Phrase {
    match lethal {
        Lethal::Never => say!("mace-lethal-never"),
        Lethal::PlainHit => say!("mace-lethal-ground"),
        Lethal::JumpCritical => say!("mace-lethal-jump"),
        Lethal::AnySmash => say!("mace-lethal-any"),
        Lethal::From(height) => say!("mace-lethal-from", height = blocks(height)),
    }
}

pub fn blocks(height: f64) -> Phrase {
    // French keeps the singular under two, which no plural rule sees once a number is text.
    if height < 2.0 && height != 1.0 {
        return say!("mace-blocks-under-two", height = Amount(height));
    }
    say!("mace-blocks", height = Count(height))
}

/// Names the target with the Protection that was used, which is easy to give wrongly or to forget.
pub fn described(target: &Target) -> Phrase {
    let (name, health) = (target_name(target), Amount(target.health));
    let points = target.protection_points;
    if points == 0.0 && !target.is_armored() {
        return say!("mace-target", name = name, health = health);
    }
    let protection = match points {
        0.0 => say!("mace-no-protection"),
        8.0 | 12.0 | 16.0 => say!(
            "mace-protection-level",
            level = NUMERALS[points as usize / 4],
            points = Count(points)
        ),
        _ => say!("mace-protection-points", points = Count(points)),
    };
    say!("mace-target-protected", name = name, health = health, protection = protection)
}

pub fn target_name(target: &Target) -> Arg {
    Arg::Label(<&Target>::SET, target.key)
}

pub fn enchantment_name(enchantment: Enchantment) -> Phrase {
    let (key, level) = match enchantment {
        Enchantment::None => return say!("mace-no-density"),
        Enchantment::Density(level) => ("mace-density", level),
        Enchantment::Breach(level) => ("mace-breach", level),
        Enchantment::Smite(level) => ("mace-smite", level),
        Enchantment::Bane(level) => ("mace-bane", level),
    };
    say!(key, level = NUMERALS[level as usize])
}

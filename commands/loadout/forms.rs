//! The forms of `/loadout edit`: what each one asks for, and what it opens filled with.

use super::sheet::{setup_of, tenths};
use crate::answer::Problem;
use crate::answer::action::Field;
use crate::calc::elitemobs::behaviour::Situation;
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::elitemobs::{CRIT_CHANCE_PER_LEVEL, Player};
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::calc::trace::Trace;
use crate::games::elitemobs::loadouts::weapons;
use crate::games::elitemobs::options::behaviour::SITUATION;
use crate::games::elitemobs::options::player::{
    self as options, ARMOR_LEVEL, ARMOR_MATERIAL, ARMOR_SKILL, CRIT_CHANCE, CRITICAL_STRIKES,
    GEAR_SCORE, LEVEL, PIECES, WEAPON, WEAPON_LEVEL, family_skill,
};
use crate::games::elitemobs::{bonus_words, model};
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::Question;
use crate::question::options::{AnyOpt, Args, Kind, Opt, Value, Values};

keyed_enum!(Page in "page" {
    Gear = "gear", Enchantments = "enchantments", Pieces = "pieces", Bonuses = "bonuses",
    Situation = "situation", Class = "class",
});

pub const PAGE: Opt<Page> = Opt::choice("page").or_key("gear");
/// Each replaces its own skill's part of `bonuses`.
pub const WEAPON_BONUSES: Opt<Vec<&Bonus>> = Opt::choices("weapon_bonuses");
pub const ARMOR_BONUSES: Opt<Vec<&Bonus>> = Opt::choices("armor_bonuses");

const ENCHANTMENTS: [&AnyOpt; 5] = [
    &options::SHARPNESS,
    &CRITICAL_STRIKES,
    &options::PROTECTION,
    &options::THORNS,
    &options::SMITE,
];

impl Page {
    pub fn button(self) -> Phrase {
        match self {
            Self::Gear => say!("button-edit"),
            _ => say!("button-page", page = Arg::label(self)),
        }
    }

    /// In Discord. A terminal lists every page as a form.
    pub fn has_menus(self) -> bool {
        matches!(self, Self::Bonuses | Self::Situation)
    }

    pub fn options(self, family: Family) -> Vec<&'static AnyOpt> {
        let armor: [&AnyOpt; 3] = [&GEAR_SCORE, &ARMOR_SKILL, &CRIT_CHANCE];
        match (self, family_skill(family)) {
            (Self::Gear, Some(skill)) => [&[WEAPON_LEVEL.any(), skill.any()], &armor[..]].concat(),
            (Self::Gear, None) => armor.into(),
            (Self::Enchantments, _) => ENCHANTMENTS.into(),
            (Self::Pieces, _) => {
                let pieces = PIECES.iter().map(|piece| piece.any());
                pieces.chain([options::PROTECTION.any()]).collect()
            }
            (Self::Bonuses, Some(_)) => vec![&WEAPON_BONUSES, &ARMOR_BONUSES],
            (Self::Bonuses, None) => vec![&ARMOR_BONUSES],
            (Self::Class, _) => vec![&options::CLASS, &options::CLASS_LEVEL],
            (Self::Situation, _) => vec![&SITUATION],
        }
    }
}

/// What a loadout says today, with `weapon` in hand.
pub struct Today {
    saved: Args,
    player: Player,
    pub weapon: &'static Weapon,
    /// Unset until a new loadout is first saved.
    pub is_saved: bool,
    switches_family: bool,
}

impl Today {
    pub fn new(question: &Question, values: Option<&Values>) -> Result<Self, Problem> {
        let (is_saved, nothing) = (values.is_some(), Values::new());
        let values = values.unwrap_or(&nothing);
        let held = weapons::held(values);
        let named = question.args().given(&WEAPON);
        let weapon = named.map_or(held, |named| weapons::meant(values, named));
        let saved = setup_of(question, &weapons::holding(values, weapon.family))?.args;
        let level = model::own_level(&saved).unwrap_or(1);
        Ok(Self {
            player: model::player(&saved, level as i32)?,
            weapon,
            is_saved,
            switches_family: weapon.family != held.family,
            saved,
        })
    }

    pub fn bonuses(&self) -> &[&'static Bonus] {
        &self.player.bonuses
    }

    pub fn situation(&self) -> Situation {
        self.player.situation
    }

    /// At the player's skill, under the server's version of the plugin.
    pub fn describe(&self, bonus: &Bonus) -> Phrase {
        let skill = self.skill_of(bonus.family).unwrap_or(0).max(bonus.unlock);
        bonus_words::describe_in(model::rules(&self.saved).ruleset, bonus, skill)
    }

    /// Here and below, no family stands for the armor skill.
    fn skill_of(&self, family: Option<Family>) -> Option<u32> {
        match family {
            Some(_) => self.weapon_skill(),
            None => self.armor_skill(),
        }
    }

    pub fn all_of(family: Option<Family>) -> impl Iterator<Item = &'static Bonus> {
        <&Bonus>::all().filter(move |bonus| bonus.family == family)
    }

    pub fn picked(&self, family: Option<Family>) -> Vec<&'static Bonus> {
        let all = self.bonuses().iter().copied();
        all.filter(|bonus| bonus.family == family).collect()
    }

    /// With any that was saved before its level, so that it can be taken off.
    pub fn unlocked(&self, family: Option<Family>) -> Vec<&'static Bonus> {
        let skill = self.skill_of(family).unwrap_or(u32::MAX);
        let is_open = |bonus: &&Bonus| bonus.unlock <= skill || self.bonuses().contains(bonus);
        Self::all_of(family).filter(is_open).collect()
    }

    pub fn field(&self, opt: &'static AnyOpt, formatter: Formatter) -> Field {
        let (label, hint) = if self.is_weapon_skill(opt) {
            let skill = Arg::Name(opt.name);
            let label = say!("form-skill", skill = skill);
            (label.into(), Arg::Label("hint", "weapon_skill"))
        } else {
            (Arg::Name(opt.name), self.hint(opt))
        };
        let value = match (self.value(opt), opt.kind) {
            (None, _) => String::new(),
            (Some(value), Kind::List(_) | Kind::Choice(_) | Kind::NumberOrChoice(..)) => {
                formatter.show(&opt.kind.show(&value)).into_owned()
            }
            (Some(value), kind) => kind.write(&value),
        };
        Field { opt, label, hint, value }
    }

    fn hint(&self, opt: &'static AnyOpt) -> Arg {
        let unlocked = |family| {
            let names = Arg::list(self.unlocked(family).into_iter().map(Arg::label));
            say!("hint-bonuses", names = names).into()
        };
        if opt.name == WEAPON_BONUSES.name {
            unlocked(Some(self.weapon.family))
        } else if opt.name == ARMOR_BONUSES.name {
            unlocked(None)
        } else if is_piece(opt) {
            Arg::Label("hint", "piece")
        } else {
            Arg::Label("hint", opt.name)
        }
    }

    /// `None` where the loadout neither says it nor implies it.
    pub fn value(&self, opt: &AnyOpt) -> Option<Value> {
        let number = |number: u32| Value::Number(number.into());
        let crit_chance = model::crit_chance(&self.saved);
        match opt.name {
            name if name == WEAPON_LEVEL.name => self.weapon_level().map(number),
            name if name == ARMOR_SKILL.name => self.armor_skill().map(number),
            name if name == GEAR_SCORE.name => self.gear_score().map(Value::Number),
            name if name == CRIT_CHANCE.name => crit_chance.map(Value::Number),
            name if name == CRITICAL_STRIKES.name => {
                let levels = crit_chance? * CRIT_CHANCE_PER_LEVEL.recip();
                Some(Value::Number(levels)).filter(|levels| opt.kind.allows(levels))
            }
            name if name == WEAPON_BONUSES.name => self.bonuses_of(Some(self.weapon.family)),
            name if name == ARMOR_BONUSES.name => self.bonuses_of(None),
            _ if self.is_weapon_skill(opt) => self.weapon_skill().map(number),
            _ if is_piece(opt) => {
                let sources = [opt, &ARMOR_MATERIAL, &ARMOR_LEVEL];
                sources.iter().find_map(|it| self.saved.value(it)).cloned()
            }
            _ => self.saved.value(opt).cloned(),
        }
    }

    /// Whether a value that comes back as it was shown must still be saved. Gear that nobody
    /// described would otherwise follow its skill, and only four pieces together replace a score.
    pub fn is_saved_unchanged(&self, opt: &AnyOpt) -> bool {
        let tracked = self.player.tracked_gear;
        opt.name == WEAPON_LEVEL.name && tracked.weapon
            || opt.name == GEAR_SCORE.name && tracked.pieces == [true; 4]
            || is_piece(opt)
    }

    fn is_weapon_skill(&self, opt: &AnyOpt) -> bool {
        family_skill(self.weapon.family).is_some_and(|skill| skill.name == opt.name)
    }

    fn weapon_skill(&self) -> Option<u32> {
        // A single `weapon_skill` was the other weapon's.
        let skill = if self.switches_family {
            family_skill(self.weapon.family)?
        } else {
            model::skill_option(&self.saved)
        };
        self.saved.get(skill).or(self.saved.get(&LEVEL))
    }

    fn weapon_level(&self) -> Option<u32> {
        if self.player.tracked_gear.weapon {
            self.weapon_skill().filter(|_| !self.switches_family)
        } else {
            Some(self.player.attacker.weapon_level)
        }
    }

    fn armor_skill(&self) -> Option<u32> {
        self.saved.get(&ARMOR_SKILL).or(self.saved.get(&LEVEL))
    }

    fn gear_score(&self) -> Option<f64> {
        if self.player.tracked_gear.pieces.contains(&true) && self.armor_skill().is_none() {
            return None;
        }
        let defender = &self.player.defender;
        let score = defender.gear_score(DamageType::Melee, &mut Trace::off());
        Some(tenths(score))
    }

    fn bonuses_of(&self, family: Option<Family>) -> Option<Value> {
        let keys: Vec<Value> = self.picked(family).iter().map(|bonus| bonus.key().into()).collect();
        (!keys.is_empty()).then_some(Value::List(keys))
    }
}

fn is_piece(opt: &AnyOpt) -> bool {
    PIECES.iter().any(|piece| piece.name == opt.name)
}

//! The forms of `/loadout edit`: what each one asks for, and what it opens filled with.

use super::sheet::{setup_of, tenths};
use crate::answer::Problem;
use crate::answer::action::Field;
use crate::calc::elitemobs::Player;
use crate::calc::elitemobs::behaviour::Situation;
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::calc::trace::Trace;
use crate::games::elitemobs::loadouts::weapons;
use crate::games::elitemobs::options::behaviour::SITUATION;
use crate::games::elitemobs::options::player::{
    self as options, ARMOR_LEVEL, ARMOR_MATERIAL, ARMOR_SKILL, CRIT_CHANCE, GEAR_SCORE, PIECES,
    WEAPON, WEAPON_LEVEL, family_skill,
};
use crate::games::elitemobs::{bonus_words, model};
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::Question;
use crate::question::options::{AnyOpt, Args, Kind, Opt, Value, Values};

keyed_enum!(Page in "page" {
    Gear = "gear", Enchantments = "enchantments", Pieces = "pieces", Bonuses = "bonuses",
    Situation = "situation", Class = "class", Skill = "skill",
});

pub const PAGE: Opt<Page> = Opt::choice("page").or_key("gear");
/// The weapon whose skill [`Page::Skill`] asks for, which need not be the one in hand.
pub const SKILL_OF: Opt<Option<Family>> = Opt::choice("skill_of");
/// These two each replace their own skill's part of `bonuses`.
pub const WEAPON_BONUSES: Opt<Vec<&Bonus>> = Opt::choices("weapon_bonuses");
pub const ARMOR_BONUSES: Opt<Vec<&Bonus>> = Opt::choices("armor_bonuses");

/// A form has room for five fields, so the last is the one that suits the weapon. Protection is
/// asked for with the pieces.
fn enchantments(family: Family) -> [&'static AnyOpt; 5] {
    let own: &AnyOpt = match family {
        Family::Crossbow => &options::QUICK_CHARGE,
        Family::Wand => &options::MULTICAST,
        _ => &options::SMITE,
    };
    [&options::SHARPNESS, &options::ARMOR_SHARPNESS, &CRIT_CHANCE, &options::THORNS, own]
}

impl Page {
    pub fn button(self) -> Phrase {
        match self {
            Self::Gear => say!("button-edit"),
            _ => say!("button-page", page = Arg::label(self)),
        }
    }

    /// Whether Discord shows this page as menus. A terminal lists every page as a form.
    pub fn has_menus(self) -> bool {
        matches!(self, Self::Bonuses | Self::Situation)
    }

    pub fn options(self, family: Family) -> Vec<&'static AnyOpt> {
        let armor: [&AnyOpt; 3] = [&GEAR_SCORE, &ARMOR_SKILL, &options::COMBAT_LEVEL];
        match (self, family_skill(family)) {
            (Self::Gear, Some(skill)) => [&[WEAPON_LEVEL.any(), skill.any()], &armor[..]].concat(),
            (Self::Gear, None) => armor.into(),
            (Self::Enchantments, _) => enchantments(family).into(),
            (Self::Skill, skill) => vec![skill.unwrap_or(&ARMOR_SKILL)],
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

/// A loadout as a form finds it, with `weapon` in hand.
pub struct Current {
    saved: Args,
    player: Player,
    pub weapon: &'static Weapon,
    /// False for a loadout that has not been saved yet.
    pub is_saved: bool,
    switches_family: bool,
}

impl Current {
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

    /// What a bonus does at the player's skill, under the server's version of the plugin.
    pub fn describe(&self, bonus: &Bonus) -> Phrase {
        let skill = self.skill_of(bonus.family).unwrap_or(0).max(bonus.unlock);
        bonus_words::describe_in(model::rules(&self.saved).ruleset, bonus, skill)
    }

    /// Here and below, a `family` of `None` stands for the armor skill.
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

    /// The bonuses to offer. One that was saved while still locked is included, so that it can be
    /// taken off.
    pub fn unlocked(&self, family: Option<Family>) -> Vec<&'static Bonus> {
        let skill = self.skill_of(family).unwrap_or(u32::MAX);
        let is_open = |bonus: &&Bonus| bonus.unlock <= skill || self.bonuses().contains(bonus);
        Self::all_of(family).filter(is_open).collect()
    }

    pub fn field(&self, opt: &'static AnyOpt, formatter: Formatter) -> Field {
        let mut skills = Family::all().filter_map(family_skill);
        let (label, hint) = if skills.any(|skill| skill.name == opt.name) {
            let hint = if self.is_weapon_skill(opt) { "weapon_skill" } else { "other_skill" };
            (say!("form-skill", skill = Arg::Name(opt.name)).into(), Arg::Label("hint", hint))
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

    /// What a field opens filled with: `None` where the loadout neither says it nor implies it.
    pub fn value(&self, opt: &AnyOpt) -> Option<Value> {
        let number = |number: u32| Value::Number(number.into());
        match opt.name {
            name if name == WEAPON_LEVEL.name => self.weapon_level().map(number),
            name if name == ARMOR_SKILL.name => self.armor_skill().map(number),
            name if name == GEAR_SCORE.name => self.gear_score().map(Value::Number),
            name if name == CRIT_CHANCE.name => model::crit_chance(&self.saved).map(Value::Number),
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
        model::given_skill(&self.saved, Some(self.weapon.family))
    }

    fn weapon_level(&self) -> Option<u32> {
        if self.player.tracked_gear.weapon {
            self.weapon_skill().filter(|_| !self.switches_family)
        } else {
            Some(self.player.attacker.weapon_level)
        }
    }

    fn armor_skill(&self) -> Option<u32> {
        model::given_skill(&self.saved, None)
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

//! A player before and after they put on an item, and the button that saves the change.

use crate::answer::Problem;
use crate::answer::action::{Action, Call};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::adviser::Yardstick;
use crate::calc::elitemobs::analysis::best_bonuses::Choice;
use crate::calc::elitemobs::analysis::change::Change;
use crate::calc::elitemobs::analysis::items::{Item, ItemKind};
use crate::calc::elitemobs::bonuses::{Bonus, Half};
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::weapon::Family;
use crate::commands::loadout::ask_for_skill;
use crate::games::elitemobs::model::{self, yardstick};
use crate::games::elitemobs::options::player::{self, ARMOR_SHARPNESS, BONUSES, LEVEL};
use crate::games::elitemobs::{self, changes, loadouts};
use crate::i18n::{Arg, say};
use crate::question::common_options::LOADOUT_NAME;
use crate::question::options::{Opt, Values};
use crate::question::{Question, Setup};

pub struct Swap<'s> {
    pub setup: &'s Setup,
    pub item: Item,
    pub before: Fight,
    pub after: Fight,
    pub change: Change,
    pub access: Access,
    /// The bonuses that the new weapon was given, where the old one had some and it had none.
    pub picks: Vec<&'static Bonus>,
}

/// Whether the player's skill lets them use the item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Allowed,
    /// Their skill, which is under the item's level.
    TooLow(u32),
    /// The skill was not given. The item can be weighed, as it uses the same skill as the old one.
    Unchecked,
    /// It is a weapon of a family whose skill was not given, so nothing is known of its worth.
    Unknown,
}

/// The family whose skill an item needs, or `None` for the armor skill.
pub fn skill_of(item: &Item) -> Option<Family> {
    match item.kind {
        ItemKind::Weapon(weapon) => Some(weapon.family),
        ItemKind::Armor(_) | ItemKind::OffHand => None,
    }
}

impl<'s> Swap<'s> {
    pub fn new(setup: &'s Setup, item: Item) -> Result<Self, Problem> {
        let half = if skill_of(&item).is_some() { Half::Attack } else { Half::Defence };
        let before = yardstick::fight(setup, half)?;
        let access = access(setup, &before, &item);
        let mut player = before.player().clone();
        if let ItemKind::Weapon(weapon) = item.kind {
            player.hold(weapon, player.skill_with(weapon.family).unwrap_or(1));
        }
        item.put_on(&mut player);
        let mut after = before.with_player(player);
        let mut picks = Vec::new();
        if has_weapon_bonuses(&before) && !has_weapon_bonuses(&after) && access != Access::Unknown {
            let choice = Choice { fight: &after, half, budget: Budget::QUESTION };
            picks = choice.best_set();
            after = choice.fight_with(&picks);
        }
        // An item can change the other half of a fight too, which has its own typical boss.
        let attack = yardstick::fight(setup, Half::Attack)?;
        let defence = yardstick::fight(setup, Half::Defence)?;
        let change = Yardstick { attack, defence }.change(before.player(), after.player());
        Ok(Self { setup, item, before, after, change, access, picks })
    }

    pub fn is_weapon(&self) -> bool {
        skill_of(&self.item).is_some()
    }

    pub fn skill_option(&self) -> &'static Opt<Option<u32>> {
        player::option_of_skill(skill_of(&self.item))
    }

    /// Equip, or the form that asks for the missing skill. Both need a loadout of the asker's.
    pub fn next_step(&self, question: &Question) -> Option<Action> {
        let found =
            question.loadout_of(self.setup).filter(|it| it.owner == question.caller.user)?;
        match self.access {
            Access::Allowed => {
                let call = self.equip(found.name, &found.loadout.options);
                Some(Action::for_asker(say!("drop-equip"), call))
            }
            Access::Unchecked | Access::Unknown => {
                let label = say!("button-give-skill", skill = Arg::Name(self.skill_option().name));
                Some(Action::for_asker(label, ask_for_skill(found.name, skill_of(&self.item))))
            }
            Access::TooLow(_) => None,
        }
    }

    /// The save that turns the loadout `name` into the player who was weighed.
    fn equip(&self, name: &str, saved: &Values) -> Call {
        let args = &self.setup.args;
        // The old item is given level 0, so that the new one's is saved even where it equals the
        // skill. Otherwise the item would go on rising with that skill.
        let mut old = self.before.player().clone();
        match self.item.kind {
            ItemKind::Weapon(_) => {
                (old.tracked_gear.weapon, old.attacker.weapon_level) = (false, 0)
            }
            ItemKind::Armor(piece) => {
                old.tracked_gear.pieces[piece as usize] = false;
                old.defender.pieces[piece as usize] = 0;
            }
            ItemKind::OffHand => {}
        }
        let new = self.after.player();
        let mut call = Call::to("loadout save").with(&LOADOUT_NAME, name);
        call.options.extend(changes::gear(args, &old, new));
        // What the question added to the loadout is saved too, where the verdict rests on it.
        if args.is_typed(&ARMOR_SHARPNESS) {
            call.options.retain(|(opt, _)| opt.name != ARMOR_SHARPNESS.name);
            call = call.with(&ARMOR_SHARPNESS, new.attacker.armor_sharpness.to_string());
        }
        let opt = self.skill_option();
        let is_typed = args.is_typed(opt)
            || args.is_typed(&LEVEL) && !args.has(opt)
            || self.is_weapon() && args.is_typed(&player::WEAPON_SKILL);
        if let Some(skill) = model::given_skill(args, skill_of(&self.item)).filter(|_| is_typed) {
            call = call.with(opt, skill.to_string());
        }
        if let Some(bonuses) = loadouts::bonuses_after(saved, &self.picks) {
            call = call.with(&BONUSES, bonuses);
        }
        call
    }
}

fn access(setup: &Setup, before: &Fight, item: &Item) -> Access {
    if matches!(item.kind, ItemKind::OffHand) {
        return Access::Allowed;
    }
    let (args, skill) = (&setup.args, skill_of(item));
    let allows = |skill: u32| before.rules.can_equip(item.level, skill);
    // A player of whom nothing is known has every skill at the boss's level.
    let matched = elitemobs::is_made_up(args).then_some(before.player().attacker.skill);
    let is_held = skill == Some(model::weapon(args).family) && !model::is_held_skill_unknown(args);
    match model::given_skill(args, skill).or(matched) {
        Some(level) if allows(level) => Access::Allowed,
        Some(level) => Access::TooLow(level),
        None if skill.is_some() && !is_held => Access::Unknown,
        None if allows(1) => Access::Allowed,
        None => Access::Unchecked,
    }
}

fn has_weapon_bonuses(fight: &Fight) -> bool {
    let player = fight.player();
    player.bonuses.iter().any(|bonus| bonus.family == Some(player.attacker.weapon.family))
}

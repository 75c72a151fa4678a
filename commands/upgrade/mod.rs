//! `/upgrade`: is this drop better than what I have?

mod notes;
mod swap;
mod verdict;

use self::swap::{Swap, skill_of};
use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::MAX_LEVEL;
use crate::calc::elitemobs::analysis::items::{Item, ItemKind};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::loadouts::weapons;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL};
use crate::games::elitemobs::options::player;
use crate::games::elitemobs::{self, model};
use crate::i18n::{Arg, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::{AnyOpt, Args, Layer, Opt, Part};
use crate::question::{Layers, Question, Setup, Spec};

const ITEM: Opt<Option<ItemKind>> = Opt::choice("item");
const ITEM_LEVEL: Opt<Option<u32>> = Opt::whole("item_level", 1, MAX_LEVEL);
/// In this command, these options describe the item rather than the player.
const ENCHANTMENTS: &[&AnyOpt] = &[
    &player::SHARPNESS,
    &player::CRITICAL_STRIKES,
    &player::CRIT_CHANCE,
    &player::SMITE,
    &player::BANE,
    &player::QUICK_CHARGE,
    &player::MULTICAST,
    &player::PROTECTION,
    &player::TYPE_PROTECTION,
    &player::PROJECTILE_PROTECTION,
    &player::BLAST_PROTECTION,
    &player::FIRE_PROTECTION,
];

pub static UPGRADE: Spec = Spec {
    shown: &[
        &ITEM,
        &ITEM_LEVEL,
        &player::SHARPNESS,
        &player::CRITICAL_STRIKES,
        &player::PROTECTION,
        &BOSS,
        &BOSS_LEVEL,
        &LOADOUT,
        &player::LEVEL,
        &player::ARMOR_SHARPNESS,
    ],
    groups: elitemobs::GROUPS,
    required: &[&ITEM, &ITEM_LEVEL],
    game: elitemobs::game,
    layers: Layers::Personal,
    is_costly: |_| true,
    example: "item:sword item_level:27 sharpness:4 level:30",
    ..Spec::new("upgrade", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    weigh(question, item(question.args())?)
}

/// The answer about any item, wherever its description came from.
fn weigh(question: &Question, item: Item) -> Result<Answer, Problem> {
    let setup = without_the_item(question)?;
    if model::met_level(&setup.args).is_none() {
        let message = say!("bad-nothing-to-replace", level = Arg::Flag(player::LEVEL.name));
        return Err(Problem::input(&LOADOUT, message).offering_set_up());
    }
    let swap = Swap::new(&setup, item)?;
    let mut answer = verdict::answer(&swap);
    notes::add(&mut answer, &swap);
    if let Some(holding) = holding_the_kept_weapon(question, &setup, &item)? {
        notes::add_kept_weapon(&mut answer, &swap, &Swap::new(&holding, item)?);
    }
    answer.actions.extend(swap.next_step(question));
    answer.reads = Part::COMBAT;
    Ok(answer)
}

/// The item that the typed options describe.
fn item(args: &Args) -> Result<Item, Problem> {
    let mut typed = args.clone();
    typed.retain(|opt, _| ENCHANTMENTS.iter().any(|it| it.name == opt.name) && args.is_typed(opt));
    let enchanted = model::player(&typed, 1)?;
    Ok(Item {
        kind: args.require(&ITEM)?,
        level: args.require(&ITEM_LEVEL)?,
        sharpness: enchanted.attacker.sharpness,
        smite: enchanted.attacker.smite,
        bane: enchanted.attacker.bane,
        quick_charge: enchanted.attacker.quick_charge,
        multicast: enchanted.attacker.multicast,
        crit_chance: enchanted.attacker.crit_chance,
        protection: enchanted.defender.protection,
        type_protection: enchanted.defender.type_protection,
        strength: 0,
        weakness: 0,
        resistance: 0,
    })
}

/// The player as they are: the typed enchantments are the item's, so the loadout's come back.
fn without_the_item(question: &Question) -> Result<Setup, Problem> {
    let mut setup = question.setup.clone();
    setup.args.retain(|opt, _| ENCHANTMENTS.iter().all(|enchantment| enchantment.name != opt.name));
    setup.add_loadout(question.game(), question.loadout_of(&question.setup))?;
    Ok(setup)
}

/// The same player with the weapon of the item's family that their loadout has put away, if any.
fn holding_the_kept_weapon(
    question: &Question,
    setup: &Setup,
    item: &Item,
) -> Result<Option<Setup>, Problem> {
    let found = question.loadout_of(setup);
    let kept = found.map(|found| weapons::kept(&found.loadout.options)).unwrap_or_default();
    let Some((weapon, _)) = kept.iter().find(|(it, _)| Some(it.family) == skill_of(item)) else {
        return Ok(None);
    };
    let mut holding = setup.clone();
    holding.args.retain(|opt, layer| layer != Layer::Loadout && opt.name != player::ATTACK.name);
    holding.args.set(&player::WEAPON, weapon.key().into(), Layer::Typed);
    holding.add_loadout(question.game(), found)?;
    Ok(Some(holding))
}

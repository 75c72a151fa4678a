//! `/upgrade`: is this drop better than what I have?

mod notes;
mod swap;
mod verdict;

use self::swap::{Swap, skill_of};
use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::MAX_LEVEL;
use crate::calc::elitemobs::analysis::items::{Item, ItemKind};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::bosses::find_item;
use crate::games::elitemobs::loadouts::weapons;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL};
use crate::games::elitemobs::options::player;
use crate::games::elitemobs::{self, model};
use crate::i18n::{Arg, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::{AnyOpt, Args, Choices, Layer, Opt, Part, Saved, Text, parse};
use crate::question::{Layers, Question, Setup, Spec};
use crate::store::GuildData;

const ITEM: Opt<Text> = Opt::saved("item", Saved::Item);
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
    required: &[&ITEM],
    reads_first: name_the_kind_by_its_key,
    game: elitemobs::game,
    layers: Layers::Personal,
    is_costly: |_| true,
    example: "item:sword item_level:27 sharpness:4 level:30",
    ..Spec::new("upgrade", run)
};

/// Writes a kind of item as its key, whatever language it was typed in.
fn name_the_kind_by_its_key(args: &mut Args, _: &GuildData) {
    let kind = args.text(&ITEM).and_then(|text| parse::choice(&Choices::of::<ItemKind>(), text));
    if let Some(key) = kind {
        args.set(&ITEM, key.into(), Layer::Typed);
    }
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let text = args.require_text(&ITEM)?;
    if let Some(kind) = ItemKind::from_key(text) {
        let level = match kind {
            ItemKind::OffHand => 1,
            _ => args.require(&ITEM_LEVEL)?,
        };
        return weigh(question, with_typed_enchantments(Item::plain(kind, level), args)?);
    }
    let Some((loot, boss_level)) = find_item(&question.guild_data.server, text, &ITEM)? else {
        let names = question.guild_data.server.drops().map(|(_, loot)| loot.name.as_str());
        let kinds = ItemKind::keys().iter().copied();
        return Err(Problem::invalid(&ITEM, text).suggesting(text, names.chain(kinds)));
    };
    // A dynamic boss has the level at which this player meets it.
    let mut item = loot.item_at(boss_level.or(model::met_level(args)).unwrap_or(1));
    item.level = args.get(&ITEM_LEVEL).unwrap_or(item.level);
    let mut answer = weigh(question, with_typed_enchantments(item, args)?)?;
    answer.lines.insert(0, say!("drop-named", name = Arg::typed(&loot.name), level = item.level));
    if !loot.on_hit.is_empty() {
        let effects = Arg::list(loot.on_hit.iter().map(|name| Arg::typed(name)));
        answer.lines.push(say!("drop-on-hit", effects = effects));
    }
    Ok(answer)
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

/// `item` with each enchantment that was typed in place of its own.
fn with_typed_enchantments(mut item: Item, args: &Args) -> Result<Item, Problem> {
    let mut typed = args.clone();
    typed.retain(|opt, layer| {
        layer == Layer::Typed && ENCHANTMENTS.iter().any(|it| it.name == opt.name)
    });
    for (opt, level) in [
        (&player::SHARPNESS, &mut item.sharpness),
        (&player::SMITE, &mut item.smite),
        (&player::BANE, &mut item.bane),
        (&player::QUICK_CHARGE, &mut item.quick_charge),
        (&player::MULTICAST, &mut item.multicast),
        (&player::PROTECTION, &mut item.protection),
    ] {
        *level = typed.given(opt).unwrap_or(*level);
    }
    item.crit_chance = model::crit_chance(&typed).unwrap_or(item.crit_chance);
    let by_type = model::player(&typed, 1)?.defender.type_protection;
    for (level, typed) in item.type_protection.iter_mut().zip(by_type).filter(|it| it.1 > 0) {
        *level = typed;
    }
    Ok(item)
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

//! `/upgrade`: is this drop better than what I have?

mod notes;

use self::notes::{add_armor_notes, add_weapon_notes};
use crate::answer::action::{Action, Call};
use crate::answer::{Answer, Figure, Problem, Tone};
use crate::calc::elitemobs::analysis::items::{Item, ItemKind};
use crate::calc::elitemobs::analysis::what_if::Change;
use crate::games::elitemobs::loadouts::{against_a_boss, names_a_boss};
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL};
use crate::games::elitemobs::options::player;
use crate::games::elitemobs::{self, assumed, changes, model, remedies};
use crate::question::common_options::LOADOUT_NAME;
use crate::question::options::Part;

use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Player};

use crate::calc::trace::Trace;
use crate::i18n::Arg::{self, Amount, Percent};
use crate::i18n::{Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::{AnyOpt, Args, Opt};
use crate::question::{Layers, Question, Setup, Spec};

const ITEM: Opt<Option<ItemKind>> = Opt::choice("item");
const ITEM_LEVEL: Opt<Option<u32>> = Opt::whole("item_level", 1, MAX_LEVEL);
/// Here these describe the item, and not the player.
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
/// Less would be shown as 0 %.
const MIN_CHANGE: f64 = 0.0005;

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
    let (item, setup) = (item(question.args())?, without_the_item(question)?);
    let before = fight(&setup)?;
    let after = before.with_player(equipped(&setup, &before, &item));
    let change = Change::between(&before, &after);
    let player = after.player();
    let (share, skill) = match item.kind {
        ItemKind::Weapon(_) => (change.damage, player.attacker.skill),
        ItemKind::Armor(_) => (change.hits_survived, player.defender.skill),
    };
    let can_equip = before.rules.can_equip(item.level, skill);

    let mut answer = verdict(&item, share, &after);
    if !can_equip {
        let (name, level) = (skill_name(&item), item.level);
        let locked = if is_skill_given(&setup.args, &item) {
            say!("drop-locked", skill = name, level = level, now = skill)
        } else {
            say!("drop-locked-assumed", skill = name, level = level, now = skill)
        };
        let worth = if answer.tone == Tone::Good {
            say!("drop-worth-waiting")
        } else {
            say!("drop-not-worth-waiting")
        };
        answer.title = locked;
        answer.lines.push(worth);
        answer.tone = Tone::Bad;
    }
    answer.figures =
        vec![("change", Figure::or_never(share)), ("can_equip", Figure::Flag(can_equip))];
    add_details(&mut answer, &item, [&before, &after], change);
    let other_case = share.and_then(|share| if_criticals_differ(&item, &before, &after, share));
    answer.lines.extend(other_case);
    if elitemobs::is_made_up(&setup.args) {
        answer.lines.insert(0, say!("typical-player"));
        answer.tone = Tone::Neutral;
    }
    answer.assumed = assumed::boss(&setup, &before);
    match item.kind {
        ItemKind::Weapon(weapon) => {
            add_weapon_notes(&mut answer, &setup, weapon.family, before.player(), &after)
        }
        ItemKind::Armor(piece) => add_armor_notes(&mut answer, &setup.args, piece, before.player()),
    }
    answer.reads = Part::COMBAT;
    if can_equip && setup.owner == Some(question.caller.user) {
        let name = setup.loadout.clone().unwrap_or_default();
        let mut call = Call::to("loadout save").with(&LOADOUT_NAME, name);
        // The item has a level of its own from now on, even where that is the skill's.
        let mut described = before.player().clone();
        match item.kind {
            ItemKind::Weapon(_) => {
                (described.tracked_gear.weapon, described.attacker.weapon_level) = (false, 0)
            }
            ItemKind::Armor(piece) => {
                described.tracked_gear.pieces[piece as usize] = false;
                described.defender.pieces[piece as usize] = 0;
            }
        }
        call.options.extend(changes::gear(&setup.args, &described, player));
        answer.actions.push(Action::for_asker(say!("drop-equip"), call));
    }
    Ok(answer)
}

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
    })
}

/// The loadout's own enchantments, which the item's had covered.
fn without_the_item(question: &Question) -> Result<Setup, Problem> {
    let mut setup = question.setup.clone();
    setup.args.retain(|opt, _| ENCHANTMENTS.iter().all(|enchantment| enchantment.name != opt.name));
    setup.add_loadout(question.game(), question.loadout_of(&question.setup))?;
    Ok(setup)
}

fn fight(setup: &Setup) -> Result<Fight, Problem> {
    if model::met_level(&setup.args).is_none() {
        return Err(Problem::input(
            &LOADOUT,
            say!("bad-nothing-to-replace", level = Arg::Flag(player::LEVEL.name)),
        )
        .offering_set_up());
    }
    let fight = model::fight(setup)?;
    Ok(if names_a_boss(&setup.args) { fight } else { against_a_boss(fight) })
}

fn equipped(setup: &Setup, fight: &Fight, item: &Item) -> Player {
    let mut player = fight.player().clone();
    if let ItemKind::Weapon(weapon) = item.kind {
        player.hold(weapon, remedies::skill_with(setup, fight, weapon.family));
    }
    item.put_on(&mut player);
    player
}

/// A loadout does not say which item its critical chance is on. The verdict takes it to be on the
/// weapon, and this is the line for when the opposite would turn the verdict round.
fn if_criticals_differ(item: &Item, before: &Fight, after: &Fight, share: f64) -> Option<Phrase> {
    let had = before.player().attacker.crit_chance;
    if had == 0.0 || matches!(item.kind, ItemKind::Armor(_)) {
        return None;
    }
    let mut kept = after.player().clone();
    kept.attacker.crit_chance += had;
    let other = Change::between(before, &after.with_player(kept)).damage?;
    (share < MIN_CHANGE && other >= MIN_CHANGE)
        .then(|| say!("drop-criticals-elsewhere", chance = Percent(had), gain = Arg::Gain(other)))
}

fn is_skill_given(args: &Args, item: &Item) -> bool {
    let skill = match item.kind {
        ItemKind::Weapon(weapon) => model::skill_option_for(args, weapon.family),
        ItemKind::Armor(_) => &player::ARMOR_SKILL,
    };
    args.has_any(&[skill, &player::LEVEL])
}

fn skill_name(item: &Item) -> Arg {
    let own = match item.kind {
        ItemKind::Weapon(weapon) => player::family_skill(weapon.family),
        ItemKind::Armor(_) => None,
    };
    Arg::Name(own.unwrap_or(&player::ARMOR_SKILL).name)
}

fn verdict(item: &Item, share: Option<f64>, after: &Fight) -> Answer {
    let is_weapon = matches!(item.kind, ItemKind::Weapon(_));
    let size = Percent(share.unwrap_or(0.0).abs());
    let (title, tone) = match share {
        None if is_weapon && after.kill(&mut Trace::off()).dps > 0.0 => {
            (say!("drop-only"), Tone::Good)
        }
        Some(share) if share >= MIN_CHANGE && is_weapon => {
            (say!("drop-more-damage", share = size), Tone::Good)
        }
        Some(share) if share >= MIN_CHANGE => (say!("drop-more-hits", share = size), Tone::Good),
        Some(share) if share <= -MIN_CHANGE && is_weapon => {
            (say!("drop-less-damage", share = size), Tone::Bad)
        }
        Some(share) if share <= -MIN_CHANGE => (say!("drop-fewer-hits", share = size), Tone::Bad),
        _ => (say!("drop-same"), Tone::Neutral),
    };
    Answer { tone, ..Answer::new(title) }
}

fn add_details(answer: &mut Answer, item: &Item, fights: [&Fight; 2], change: Change) {
    let mut traces = [Trace::default(), Trace::default()];
    let is_felt = |share: &f64| share.abs() >= MIN_CHANGE;
    let side_effect: Option<Phrase>;
    if let ItemKind::Weapon(_) = item.kind {
        let [before, after] = [0, 1].map(|index| fights[index].kill(&mut traces[index]).dps);
        answer.add_figures([("dps", after), ("dps_before", before)]);
        answer.lines.push(say!("drop-dps", after = Amount(after), before = Amount(before)));
        side_effect = change
            .hits_survived
            .filter(is_felt)
            .map(|share| say!("gain-survival", survival = Arg::Gain(share)));
    } else {
        for (fight, trace) in fights.iter().zip(&mut traces) {
            fight.duel().incoming_hit(fight.boss(), trace);
        }
        let [before, after] = fights.map(|fight| fight.threat(fight.player(), Budget::QUESTION));
        let (hits_before, hits) = (before.survival.hits, after.survival.hits);
        answer.add_figures([("hits_to_die", hits), ("hits_to_die_before", hits_before)]);
        answer.lines.push(say!(
            "drop-hits",
            after = Amount(hits),
            before = Amount(hits_before),
            score = Amount(after.incoming.gear.score),
            old_score = Amount(before.incoming.gear.score)
        ));
        side_effect = change
            .damage
            .filter(is_felt)
            .map(|share| say!("gain-damage", damage = Arg::Gain(share)));
    }
    if let Some(gain) = side_effect {
        answer.lines.push(say!("drop-also", gain = gain));
    }
    let [yours, new] = traces;
    answer.traces =
        vec![(Some(say!("drop-yours").into()), yours), (Some(say!("drop-new").into()), new)];
}

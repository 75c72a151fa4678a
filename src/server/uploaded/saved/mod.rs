//! Uploaded files as saved bosses.

mod import;

use serde::Deserialize;

pub use self::import::{Import, put_all};
use crate::calc::elitemobs::ModeClaims;
use crate::calc::elitemobs::analysis::powers::Power;
use crate::calc::elitemobs::xp::pays_xp;
use crate::calc::keyed::{Keyed, keyed_table};
use crate::calc::vanilla::MobKind;
use crate::games::elitemobs::bosses::save_name;
use crate::games::elitemobs::options::boss::{
    ARROW_IMMUNE, BOSS_KIND, BOSS_LEVEL, DAMAGE_MULTIPLIER, DROPS_XP, HEALTH_MULTIPLIER,
    IN_DUNGEON, INSTANCED, MODE, REGIONAL,
};
use crate::question::options::{AnyOpt, Value, Values};
use crate::server::files::{Linked, LinkedPhase, ServerFiles};
use crate::server::{BossPhase, Route, SavedBy, ServerBoss};

pub fn saved_boss(files: &ServerFiles, index: usize) -> ServerBoss {
    let (mut saved, boss) = (without_powers(files, index), &files.bosses[index]);
    saved.title = boss.file.title.clone();
    saved.source = SavedBy::Import;
    // A file that came alone may well be named by one that did not.
    saved.route =
        Some(boss.route).filter(|route| *route != Route::Nowhere || files.has_boss_folder);
    saved.powers = boss.powers.clone();
    for (phase, linked) in saved.phases.iter_mut().zip(&boss.phases) {
        let own = &files.bosses[linked.boss];
        phase.powers = own.powers.clone();
        phase.file = Some(own.file.name.clone());
    }
    saved
}

/// All that the model of a fight is built from.
pub fn without_powers(files: &ServerFiles, index: usize) -> ServerBoss {
    let boss = &files.bosses[index];
    let first = &files.bosses[boss.first_phase.unwrap_or(index)];
    let mut own = options(boss, files.level(index), boss);
    if first.file.instanced {
        own.insert(INSTANCED.name.to_owned(), Value::Flag(true));
    }
    if files.is_in_plugins_world(index) {
        own.insert(IN_DUNGEON.name.to_owned(), Value::Flag(true));
    }
    let phase = |phase: &LinkedPhase| {
        let later = &files.bosses[phase.boss];
        BossPhase {
            threshold: phase.threshold,
            options: options(later, later.file.level, boss),
            modifiers: later.file.modifiers.clone(),
            ..BossPhase::default()
        }
    };
    ServerBoss {
        options: own,
        modifiers: boss.file.modifiers.clone(),
        phases: boss.phases.iter().map(phase).collect(),
        ..ServerBoss::default()
    }
}

/// `scaledCombat` comes from the file itself, and whether it is normalized from `fight`.
fn options(own: &Linked, level: Option<i32>, fight: &Linked) -> Values {
    let file = &own.file;
    let claims =
        ModeClaims { scaled: file.scaled, normalized: fight.normalized, regional: fight.regional };
    // What the server makes of `regional` is decided at each question.
    let mode = claims.decide(false);
    let is_immune = own.powers.iter().any(Power::always_stops_arrows);
    let drops_xp = pays_xp(&save_name(&file.name), file.drops_xp, fight.is_only_summoned());
    let values: [(&AnyOpt, Option<Value>); 7] = [
        (&BOSS_LEVEL, level.map(|level| Value::Number(level.into()))),
        (&HEALTH_MULTIPLIER, Some(Value::Number(file.health_multiplier))),
        (&DAMAGE_MULTIPLIER, Some(Value::Number(file.damage_multiplier))),
        (&REGIONAL, Some(Value::Flag(fight.regional))),
        (&ARROW_IMMUNE, Some(Value::Flag(is_immune))),
        (&DROPS_XP, Some(Value::Flag(drops_xp))),
        (&BOSS_KIND, Some(kind(&file.entity_type).key().into())),
    ];
    let changed = values.into_iter().filter_map(|(opt, value)| {
        Some((opt, value.filter(|value| Some(value) != opt.default().as_ref())?))
    });
    changed
        .chain([(MODE.any(), mode.key().into())])
        .map(|(opt, value)| (opt.name.to_owned(), value))
        .collect()
}

/// The mobs that Smite or Bane of Arthropods bites on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SlainMob {
    key: &'static str,
    kind: MobKind,
}

keyed_table!(SlainMob in "mob" from "undead_and_arthropods.yml");

fn kind(entity_type: &str) -> MobKind {
    <&SlainMob>::from_key(entity_type).map_or(MobKind::Other, |mob| mob.kind)
}

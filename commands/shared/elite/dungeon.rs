//! Uploaded files as saved bosses and settings.

use crate::answer::Problem;
use crate::answer::Warning;
use crate::calc::elitemobs::Mode;
use crate::calc::keyed::Keyed;
use crate::calc::vanilla::MobKind;
use crate::commands::shared::options::boss::*;
use crate::commands::shared::options::{FILE, rules};
use crate::engine::Question;
use crate::i18n::{Arg, Phrase, say};
use crate::options::{AnyOpt, Value, Values};
use crate::plugin_files::{BossFile, Linked, ServerFiles, Setting};
use crate::store::{SavedBoss, SavedPhase};

pub fn uploaded(question: &Question) -> Result<ServerFiles, Problem> {
    let upload = question
        .upload(&FILE)
        .ok_or_else(|| Problem::missing(&FILE))?;
    ServerFiles::read(upload).map_err(|message| Problem::input(&FILE, message))
}

/// Refuses an upload with nothing of use in it, naming the cause when a file shows one.
pub fn nothing_usable(dungeon: &ServerFiles, otherwise: Phrase) -> Problem {
    Problem::input(
        &FILE,
        dungeon.unusable.first().map_or(otherwise, |cause| {
            say!("upload-nothing-usable", cause = cause.clone())
        }),
    )
}

/// Every rule that the upload's settings files decide, and what they get wrong.
pub fn settings(dungeon: &ServerFiles) -> (Vec<Setting>, Vec<Warning>) {
    let (mut settings, mut warnings) = (Vec::new(), Vec::new());
    for (config, root) in &dungeon.configs {
        let (read, misread) = config.read(root, rules::ELITEMOBS);
        settings.extend(read);
        warnings.extend(misread);
    }
    (settings, warnings)
}

pub fn saved_boss(dungeon: &ServerFiles, boss: &Linked) -> SavedBoss {
    let first = boss
        .first_phase
        .map_or(boss, |index| &dungeon.bosses[index]);
    let mut own = options(&boss.file, boss);
    if first.file.instanced {
        own.insert(INSTANCED.name.to_owned(), Value::Flag(true));
    }
    // A dynamic phase keeps the level that the fight has.
    if let Some(level) = boss.file.level.or(first.file.level) {
        own.insert(BOSS_LEVEL.name.to_owned(), Value::Number(level));
    }
    let phase = |(index, threshold): &(usize, f64)| {
        let file = &dungeon.bosses[*index].file;
        SavedPhase {
            threshold: *threshold,
            options: options(file, boss),
            modifiers: file.modifiers.clone(),
        }
    };
    SavedBoss {
        title: boss.file.title.clone(),
        options: own,
        modifiers: boss.file.modifiers.clone(),
        phases: boss.phases.iter().map(phase).collect(),
    }
}

/// `scaledCombat` comes from the file itself, and whether it is normalized from `fight`.
fn options(file: &BossFile, fight: &Linked) -> Values {
    let mode = match (file.scaled, fight.normalized) {
        (true, _) => Mode::Scaled,
        (_, true) => Mode::Normalized,
        _ => Mode::Standard,
    };
    let values: [(&AnyOpt, Option<Value>); 7] = [
        (&BOSS_LEVEL, file.level.map(Value::Number)),
        (
            &HEALTH_MULTIPLIER,
            Some(Value::Number(file.health_multiplier)),
        ),
        (
            &DAMAGE_MULTIPLIER,
            Some(Value::Number(file.damage_multiplier)),
        ),
        (&REGIONAL, Some(Value::Flag(fight.regional))),
        (&ARROW_IMMUNE, Some(Value::Flag(file.arrow_immune))),
        (&DROPS_XP, Some(Value::Flag(file.drops_xp))),
        (&BOSS_KIND, Some(kind(&file.entity_type).key().into())),
    ];
    let changed = values.into_iter().filter_map(|(opt, value)| {
        Some((
            opt,
            value.filter(|value| Some(value) != opt.default().as_ref())?,
        ))
    });
    changed
        .chain([(MODE.any(), mode.key().into())])
        .map(|(opt, value)| (opt.name.to_owned(), value))
        .collect()
}

/// The plugin checks a few Java classes, not Minecraft's own categories.
fn kind(entity_type: &str) -> MobKind {
    match entity_type {
        "zombie" | "husk" | "drowned" | "zombie_villager" | "zombified_piglin" | "skeleton"
        | "wither" | "skeleton_horse" | "zombie_horse" => MobKind::Undead,
        "spider" | "cave_spider" | "silverfish" => MobKind::Arthropod,
        _ => MobKind::Other,
    }
}

/// So that a boss file which was not recognised does not go missing in silence.
pub fn passed_over(dungeon: &ServerFiles) -> Option<Phrase> {
    let first = dungeon.passed_over.first()?;
    Some(say!(
        "upload-passed-over",
        count = Arg::Count(dungeon.passed_over.len() as f64),
        file = Arg::typed(first)
    ))
}

//! `/boss save`: a new boss, or changes to one that keep the rest of it.

use std::sync::Arc;

use super::NEW_NAME;
use super::describe::described;
use crate::answer::{Answer, Problem, Tone};
use crate::games::elitemobs::bosses::find_boss;
use crate::games::elitemobs::options::boss::{BOSS, GROUP, MODE};
use crate::i18n::{Arg, say};
use crate::question::options::Args;
use crate::question::{Question, saving};
use crate::server::files::MAX_FILE_LEVEL;
use crate::server::{BossStats, SavedBy, ServerBoss};
use crate::store::named;

pub fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let typed_name = args.require_text(&NEW_NAME)?;
    question.store.update(question.caller.scope, |guild_data| {
        // An imported boss may have a longer name than one that is typed.
        let (name, mut boss) = match named(&guild_data.server.bosses, typed_name) {
            Some((name, boss)) => (name.clone(), ServerBoss::clone(boss)),
            None => (saving::new_name(&NEW_NAME, typed_name)?, ServerBoss::default()),
        };
        if let Some(text) = args.text(&BOSS) {
            copy_into(&mut boss, &find_boss(guild_data, text, &BOSS)?.saved);
        }
        change(&mut boss, args)?;
        boss.source = SavedBy::Hand;
        let mut answer = described(say!("boss-saved", name = Arg::typed(&name)), &boss);
        answer.tone = Tone::Good;
        let saved = guild_data.server.put_bosses([(name, Arc::new(boss))]);
        saved.map_err(|why| Problem::input(&NEW_NAME, why))?;
        Ok(answer)
    })
}

/// Copies `source` over `boss`. What `source` lacks stays as it was: a preset has no phases, for
/// example.
fn copy_into(boss: &mut ServerBoss, source: &ServerBoss) {
    move_phases(boss, source.stats.level);
    overwrite(&mut boss.stats, &source.stats);
    boss.mob = source.mob.or(boss.mob);
    if !source.phases.is_empty() {
        boss.phases = source.phases.clone();
    }
    if !source.modifiers.is_empty() {
        boss.modifiers = source.modifiers.clone();
    }
    if !source.powers.is_empty() {
        boss.powers = source.powers.clone();
    }
}

fn change(boss: &mut ServerBoss, args: &Args) -> Result<(), Problem> {
    let typed = BossStats::typed_in(args);
    move_phases(boss, typed.level);
    boss.stats = saving::without_unset(args, GROUP, &boss.stats.as_options())?.into();
    if args.has(&MODE) {
        // A mode that was asked for is not left to the server's rule on regional bosses.
        boss.stats.regional = None;
    }
    overwrite(&mut boss.stats, &typed);
    if boss.stats.arrow_immune != Some(true) {
        boss.powers.retain(|power| !power.always_stops_arrows());
    }
    Ok(())
}

/// Applies the new stats as options, so that a new value also replaces an invalid one of the same
/// name.
fn overwrite(stats: &mut BossStats, new: &BossStats) {
    let mut options = stats.as_options();
    options.extend(new.as_options());
    *stats = options.into();
}

/// Moves the later phases by as many levels as the first, as a question that typed `level` would.
fn move_phases(boss: &mut ServerBoss, level: Option<i32>) {
    let (Some(old), Some(new)) = (boss.stats.level, level) else {
        return;
    };
    let most = MAX_FILE_LEVEL as i32;
    for own in boss.phases.iter_mut().filter_map(|phase| phase.stats.level.as_mut()) {
        *own = (*own + new - old).clamp(-most, most);
    }
}

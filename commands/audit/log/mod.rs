//! `/audit` of a server's log: the hits that `/em debug` printed, against our formulas.

mod meetings;
mod server;

use crate::answer::{Answer, Problem, Row, Tone, Warning, warning};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::debug_log::{Difference, Loss, Mob, Review};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::rules;
use crate::i18n::Arg::{self, Percent, Precise};
use crate::i18n::{Phrase, say};
use crate::question::common_options::FILE;
use crate::question::{Question, Setup};
use crate::server::debug_log;
use crate::server::files::Upload;
use crate::server::uploads;

/// `None` for a file that is not a log.
pub fn answer(question: &Question) -> Result<Option<Answer>, Problem> {
    let upload = uploads::upload(question, &FILE)?;
    if !Upload::is_log_name(&upload.name()) {
        return Ok(None);
    }
    let mut fight = bare_fight(question)?;
    let mut review = Review::default();
    debug_log::read(upload, |hit| review.add(hit, &mut fight))
        .map_err(|message| Problem::input(&FILE, message))?;
    if review.meetings.is_empty() {
        // Discord turns a long paste into a `.txt`, whatever it holds.
        let is_yaml = upload.name().to_lowercase().ends_with(".txt")
            && uploads::read(question, &FILE)
                .is_ok_and(|files| !files.bosses.is_empty() || !files.settings.is_empty());
        return match is_yaml {
            true => Ok(None),
            false => Err(Problem::input(&FILE, say!("log-no-hit"))),
        };
    }

    let mut answer = verdict(&review);
    let mut found = meetings::add(&mut answer, &review, question);
    add_differences(&mut answer, &review);
    add_losses(&mut answer, &review);
    found.extend(server::add(&mut answer, &review, question));
    answer.facts.push(("found", found.into_iter().collect()));
    if review.has_unknown_speed {
        answer.assumed.push(say!("log-assumed-speed"));
    }
    answer.warnings.extend(ignored_options(question));
    answer.is_about_others = true;
    Ok(Some(answer))
}

fn is_rule(name: &str) -> bool {
    rules::ELITEMOBS.iter().any(|rule| rule.name == name)
}

/// The server's rules alone, since the log says who fought what.
fn bare_fight(question: &Question) -> Result<Fight, Problem> {
    let mut setup = Setup::default();
    setup.args.clone_from(question.args());
    setup.args.retain(|opt, _| is_rule(opt.name));
    model::fight_at(&setup, 1)
}

fn ignored_options(question: &Question) -> Option<Warning> {
    let spec = question.spec;
    let own = spec.shown.iter().chain(spec.groups.iter().copied().flatten());
    let mut names: Vec<&str> = own
        .filter(|opt| question.args().is_typed(opt) && opt.name != FILE.name && !is_rule(opt.name))
        .map(|opt| opt.name)
        .collect();
    names.sort_unstable();
    names.dedup();
    let options = Arg::list(names.iter().copied().map(Arg::Flag));
    (!names.is_empty()).then(|| warning!(NoEffect, "log-ignored-options", options = options))
}

fn verdict(review: &Review) -> Answer {
    let (agreeing, differing, unchecked) =
        (review.agreeing, review.differing(), review.unchecked());
    let mut losses = review.losses.values().filter_map(|loss| loss.loss());
    let is_changed = losses.any(|loss| matches!(loss, Loss::Changed { .. }));
    let (tone, title) = match (agreeing, differing, is_changed) {
        (_, 1.., _) => {
            let count = agreeing + differing;
            let title = say!("log-title-differ", differing = differing, count = count);
            (Tone::Bad, title)
        }
        (0, 0, true) => (Tone::Bad, say!("log-title-only-changed")),
        (0, 0, false) => (Tone::Neutral, say!("log-title-unchecked")),
        (_, 0, true) => (Tone::Bad, say!("log-title-changed", count = agreeing)),
        (_, 0, false) => (Tone::Good, say!("log-title-agree", count = agreeing)),
    };
    let mut answer = Answer::new(title);
    answer.tone = tone;
    if unchecked > 0 {
        answer.lines.push(say!("log-unchecked", count = unchecked));
    }
    let [dealt, taken] = review.hits;
    let counts = [
        ("hits_dealt", dealt),
        ("hits_taken", taken),
        ("hits_agreeing", agreeing),
        ("hits_differing", differing),
        ("hits_unchecked", unchecked),
    ];
    answer.add_figures(counts.map(|(name, count)| (name, count as f64)));
    answer
}

fn add_differences(answer: &mut Answer, review: &Review) {
    let mut rows = Vec::new();
    for (difference, count) in &review.differences {
        let Difference { line, direction, factor, logged, ours } = *difference;
        answer.warnings.push(warning!(
            FormulaDiffers,
            "log-differs",
            count = *count,
            direction = direction.key(),
            factor = Arg::label(factor),
            logged = Precise(logged),
            ours = Precise(ours),
            line = Arg::Plain(line.to_string().into())
        ));
        let names = [("direction", direction.key()), ("factor", factor.key())];
        rows.push(Row::new(
            names.map(|(name, key)| (name, key.to_owned())).into(),
            [("hits", *count as f64), ("line", line as f64), ("logged", logged), ("ours", ours)],
        ));
    }
    answer.lists.push(("differences", rows));
}

/// Speaks of the mob that shows it best, since a plugin that changes hits changes them on many.
fn add_losses(answer: &mut Answer, review: &Review) {
    let mut losses: Vec<_> = review.losses.iter().collect();
    losses.sort_by_key(|(_, loss)| std::cmp::Reverse(loss.followed()));
    let losses = losses.into_iter().filter_map(|(mob, loss)| Some((mob, loss.loss()?)));
    let gravest = losses.min_by_key(|(_, loss)| match loss {
        Loss::Changed { .. } => 0,
        Loss::MoreEachTime { .. } => 1,
        Loss::AsDealt | Loss::Uneven => 2,
    });
    let Some((mob, loss)) = gravest else { return };
    let mob = name_of(mob);
    let line = match loss {
        Loss::Changed { share } => {
            answer.add_figures([("health_lost_share", share)]);
            let share = Percent(hundredths(share));
            let warning = warning!(DamageChanged, "log-loss-changed", mob = mob, share = share);
            return answer.warnings.push(warning);
        }
        Loss::MoreEachTime { share } => {
            let share = Percent(hundredths(share));
            say!("log-loss-more", mob = mob, share = share)
        }
        Loss::AsDealt => say!("log-loss-as-dealt", mob = mob),
        Loss::Uneven => say!("log-loss-uneven", mob = mob),
    };
    answer.lines.push(line);
}

fn name_of(mob: &Mob) -> Phrase {
    say!("log-mob", kind = Arg::typed(&mob.entity_type), level = mob.level)
}

/// Further digits of a mean, or of a share of rounded figures, would be noise.
fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

//! What an audit leads with: the unfair fights, and the powers that hit hardest.

use super::bosses::{AuditedBoss, PowerHit};
use super::place_words;
use super::places::Wave;
use super::report::Report;
use crate::answer::{Answer, Problem, Table};
use crate::calc::elitemobs::analysis::audit;
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::round_up;
use crate::games::elitemobs::warnings::tenths;
use crate::games::elitemobs::{about, powers};
use crate::i18n::Arg::{self, Amount, Count, Percent};
use crate::i18n::{Phrase, say};
use crate::server::Route;
use crate::server::findings::some_of;

pub const BOSSES_LISTED: usize = 15;
const POWERS_NAMED: usize = 3;
const NOTES_IN_A_LINE: usize = 8;
/// A power that takes less of a player's health is not worth a line.
const NOTABLE_SHARE: f64 = 0.4;

/// The fights that players have to win, the worst first. Nobody has to kill a summon or a mount, so
/// those count in no verdict, here or in a place's.
pub fn fights(report: &Report) -> Vec<&AuditedBoss> {
    let mut fights = met(report);
    fights.retain(|each| owner(report, each).is_none());
    fights
}

/// For a summon or a mount, the message that names it as its owner's, and that owner's key.
fn owner<'r>(report: &'r Report, boss: &AuditedBoss) -> Option<(&'static str, &'r str)> {
    let message = match report.inspection.boss(&boss.key).route? {
        Route::Mount => "audit-mount-of",
        Route::Summon => "audit-summon-of",
        _ => return None,
    };
    // Bosses that only summon one another would otherwise leave no fight at all.
    let owner = report.inspection.summoner(&boss.key);
    Some((message, owner.filter(|owner| report.inspection.summoner(owner) != Some(&boss.key))?))
}

/// The bosses that players can meet, the worst first. A later phase counts in its first one's figures.
fn met(report: &Report) -> Vec<&AuditedBoss> {
    let is_a_fight = |each: &&AuditedBoss| {
        let (inspection, boss) = (&report.inspection, report.inspection.boss(&each.key));
        boss.is_loaded()
            && !inspection.is_later_phase(&each.key)
            && boss.route != Some(Route::NotInstalled)
    };
    let mut fights = Vec::from_iter(report.audited.all().filter(is_a_fight));
    fights.sort_by(|a, b| {
        let (a, b) = (a.summary, b.summary);
        b.verdict.cmp(&a.verdict).then(b.danger.total_cmp(&a.danger))
    });
    fights
}

/// A boss or a wave, with its verdict.
pub struct RatedFight {
    name: Arg,
    level: i32,
    verdict: Verdict,
    danger: f64,
    hits_to_die: f64,
}

impl RatedFight {
    fn of(report: &Report, AuditedBoss { key, summary, .. }: &AuditedBoss) -> Self {
        Self {
            name: report.inspection.name(key),
            level: summary.level,
            verdict: summary.verdict,
            danger: summary.danger,
            hits_to_die: round_up(summary.hits_to_die),
        }
    }

    fn told(&self) -> Arg {
        let key = if self.danger.is_infinite() {
            "audit-fight-endless"
        } else if self.verdict > Verdict::of(self.danger) && self.hits_to_die <= 2.0 {
            "audit-fight-sudden"
        } else {
            "audit-fight"
        };
        Arg::from(say!(
            key,
            name = self.name.clone(),
            level = self.level,
            verdict = Arg::label(self.verdict),
            danger = danger(self.danger),
            hits = Count(self.hits_to_die)
        ))
    }
}

/// The hard and deadly fights, the worst first. A wave is listed only if none of its mobs is.
pub fn unfair(report: &Report) -> Vec<RatedFight> {
    let bosses = fights(report).into_iter().filter(|it| it.summary.verdict > Verdict::Fair);
    let mut unfair = Vec::from_iter(bosses.map(|each| RatedFight::of(report, each)));
    for arena in &report.places.0 {
        let is_unfair =
            |it: &&Wave| it.clear.verdict > Verdict::Fair && it.worst_mob <= Verdict::Fair;
        unfair.extend(arena.waves.iter().filter(is_unfair).map(|wave| RatedFight {
            name:
                say!("audit-wave-of", wave = wave.number, arena = place_words::name(arena)).into(),
            level: wave.level,
            verdict: wave.clear.verdict,
            danger: wave.clear.danger,
            hits_to_die: round_up(wave.clear.hits_to_die),
        }));
    }
    unfair.sort_by(|a, b| b.verdict.cmp(&a.verdict).then(b.danger.total_cmp(&a.danger)));
    unfair
}

/// "2 deadly fights and 3 hard ones"
pub fn count(report: &Report) -> Phrase {
    let unfair = unfair(report);
    let deadly = unfair.partition_point(|each| each.verdict == Verdict::Deadly);
    let hard = unfair.len() - deadly;
    let key = match (deadly, hard) {
        (0, 0) if hidden_by_the_cap(report).is_empty() => "audit-all-fair",
        (0, 0) => "audit-fair-under-cap",
        (_, 0) => "audit-deadly",
        (0, _) => "audit-hard",
        _ => "audit-deadly-and-hard",
    };
    say!(key, deadly = deadly, hard = hard)
}

/// The fights that are fair or easier only because the health cap cuts them short.
fn hidden_by_the_cap(report: &Report) -> Vec<&AuditedBoss> {
    let mut hidden = fights(report);
    hidden.retain(|each| {
        each.summary.verdict <= Verdict::Fair && Verdict::of(each.intended_danger()) > Verdict::Fair
    });
    hidden.sort_by(|a, b| b.intended_danger().total_cmp(&a.intended_danger()));
    hidden
}

pub fn add_lines(answer: &mut Answer, report: &Report) -> Result<(), Problem> {
    let (inspection, fights) = (&report.inspection, fights(report));
    let Some(worst) = fights.first() else {
        return Ok(());
    };
    answer.lines.push(match &unfair(report)[..] {
        [] => say!("audit-most-dangerous", list = RatedFight::of(report, worst).told()),
        unfair => say!("audit-unfair", list = some_of(unfair, RatedFight::told)),
    });
    answer.details.push(say!("audit-danger-means"));
    if let hidden @ [_, ..] = &hidden_by_the_cap(report)[..] {
        let list = some_of(hidden, |each| inspection.name(&each.key));
        answer.lines.push(say!("audit-hidden-by-cap", list = list));
    }
    let met = met(report);
    let unfair_company = met.iter().filter(|each| each.summary.verdict > Verdict::Fair);
    let unfair_company = Vec::from_iter(unfair_company.filter_map(|each| {
        let ((message, owner), verdict) = (owner(report, each)?, Arg::label(each.summary.verdict));
        Some(say!(
            message,
            name = inspection.name(&each.key),
            owner = inspection.name(owner),
            verdict = verdict
        ))
    }));
    if !unfair_company.is_empty() {
        answer.lines.push(say!(
            "audit-unfair-company",
            list = some_of(&unfair_company, |it| it.clone().into())
        ));
    }
    if let [only] = met[..] {
        let fight = inspection.fight(&only.key)?;
        let hit = powers::hit_in_words(&audit::hardest_hit(&fight), &fight);
        answer.lines.push(say!("powers-hardest-hit", hit = hit));
        let all = inspection.boss(&only.key).all_powers();
        answer.lines.extend(powers::line(all, NOTES_IN_A_LINE));
    }
    let singles = hardest(report, &met, |each| each.power_hit.as_deref());
    answer.lines.extend(singles.map(|list| say!("audit-power-hits", list = list)));
    let volleys = hardest(report, &met, |each| each.volley.as_deref());
    answer.lines.extend(volleys.map(|list| say!("audit-volleys", list = list)));
    Ok(())
}

/// The powers that take the largest share of a player's health. A built-in power is named once,
/// with its worst boss.
fn hardest(
    report: &Report,
    fights: &[&AuditedBoss],
    of: fn(&AuditedBoss) -> Option<&PowerHit>,
) -> Option<Arg> {
    let mut hits = Vec::from_iter(fights.iter().filter_map(|each| Some((&*each.key, of(each)?))));
    hits.retain(|(_, hit)| hit.share_of_health >= NOTABLE_SHARE);
    hits.sort_by(|a, b| b.1.share_of_health.total_cmp(&a.1.share_of_health));
    let mut named: Vec<(&str, &PowerHit)> = Vec::new();
    for (boss, hit) in hits {
        if named.len() < POWERS_NAMED && named.iter().all(|(_, other)| other.power != hit.power) {
            named.push((boss, hit));
        }
    }
    let told = named.iter().map(|(boss, hit)| {
        say!(
            if hit.is_capped { "audit-power-capped" } else { "audit-power" },
            power = powers::name(&hit.power),
            boss = report.inspection.name(boss),
            share = Percent((hit.share_of_health * 100.0).round() / 100.0)
        )
    });
    (!named.is_empty()).then(|| Arg::list(told))
}

/// Formats a danger. Tenths would show every trash mob as 0.1, and hundredths are noise on a boss.
pub fn danger(danger: f64) -> Arg {
    Amount(match danger {
        ..1.0 => danger,
        ..100.0 => tenths(danger),
        _ => danger.round(),
    })
}

/// The worst fights. The rows and the CSV have them all.
pub fn table(report: &Report) -> Option<Table> {
    let header = [
        "column-boss",
        "column-level",
        "column-audit-verdict",
        "column-audit-danger",
        "column-time",
        "column-to-die",
        "column-health",
        "column-to-kill",
        "column-hardest-hit",
        "column-tier",
    ];
    let mut table = Table::new(header.map(|key| say!(key)));
    table.phone_columns = 3;
    for AuditedBoss { key, summary, hardest_hit, .. } in
        fights(report).into_iter().take(BOSSES_LISTED)
    {
        let tier = Preset::nearest(report.inspection.boss(key).stats.multipliers()[0]);
        table.rows.push(vec![
            report.inspection.name(key),
            summary.level.into(),
            Arg::label(summary.verdict),
            danger(summary.danger),
            about(summary.seconds),
            Count(round_up(summary.hits_to_die)),
            Amount(summary.health.round()),
            Amount(tenths(summary.hits_to_kill)),
            Amount(tenths(*hardest_hit)),
            Arg::label(tier),
        ]);
    }
    (!table.rows.is_empty()).then_some(table)
}

//! What limits how often hits land, and how well a time is known.

use crate::answer::{Warning, warning};
use crate::calc::elitemobs::kill::{Kill, WindowCost};
use crate::calc::elitemobs::{Duel, Fight};
use crate::calc::trace::Trace;
use crate::games::elitemobs::about;
use crate::games::elitemobs::options::player::TICKS;
use crate::i18n::{Arg, say};

/// The invulnerability window is shown once it makes a lone fight so many times as long.
const WORTH_TELLING: f64 = 1.1;

pub fn pace(fight: &Fight, kill: &Kill) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if let Some(seconds) = fight.throttled_seconds(kill, &mut Trace::off())
        && let Some(autoclicker) = fight.rules.autoclicker
    {
        warnings.push(warning!(
            Autoclicker,
            "warn-autoclicker",
            limit = autoclicker.limit,
            penalty = Arg::Seconds(autoclicker.penalty_seconds),
            time = Arg::Seconds(seconds)
        ));
    }
    // A lone player with a bleed is already told what the window costs, in the line on bleeds.
    let is_said = fight.party.size() == 1 && kill.plan.has_bleeds();
    if let Some(cost) = kill.window_cost().filter(|_| !is_said) {
        // The time includes this cost. A party can do little about it, and a small one changes nothing.
        let is_detail =
            fight.party.size() > 1 || kill.seconds < cost.seconds_without * WORTH_TELLING;
        warnings.push(Warning { is_detail, ..window(fight, kill, cost) });
    }
    if kill.is_rough() {
        warnings.push(imprecise());
    }
    warnings
}

pub fn imprecise() -> Warning {
    warning!(Imprecise, "warn-imprecise")
}

/// What the invulnerability window means for these players.
fn window(fight: &Fight, kill: &Kill, cost: WindowCost) -> Warning {
    let players = fight.party.size();
    let lost = 1.0 - kill.fight_hits / kill.seconds / cost.rate_without;
    let percent = (lost * 100.0).round();
    let lost = Arg::Percent(percent / 100.0);
    let meaning = match cost.players_to_fill {
        Some(enough) if players > enough => {
            let weapon = Arg::label(fight.player().attacker.weapon.family);
            say!("window-full", enough = enough, weapon = weapon)
        }
        _ if percent < 2.0 => say!("window-side-damage"),
        _ if players > 1 => say!("window-party", lost = lost),
        _ if kill.plan.has_side_damage() => say!("window-side-damage"),
        _ => say!("window-solo", lost = lost),
    };
    warning!(
        InvulnerabilityWindow,
        "warn-invulnerability_window",
        meaning = meaning,
        time = about(cost.seconds_without)
    )
}

pub(super) fn uncharged(duel: &Duel) -> Option<Warning> {
    let (attacker, speed) = (duel.attacker, duel.attack_speed());
    let is_faster = attacker.hits_per_second.is_some_and(|rate| rate > speed);
    (attacker.swings() && attacker.ticks.is_none() && is_faster).then(|| {
        warning!(
            UnchargedPace,
            "warn-uncharged_pace",
            speed = Arg::Amount(speed),
            ticks = Arg::Flag(TICKS.name)
        )
    })
}

//! The server's cap on health, for those who can raise it and for those who cannot.

use super::tenths;
use crate::answer::{Warning, warning};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::kill::Kill;
use crate::games::elitemobs::model;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Setup;

/// The warning for a player. It comes only when the cap changes the fight, and names no file to edit.
fn health_cap(setup: &Setup, fight: &Fight, kill: &Kill) -> Option<Warning> {
    let cap = Arg::Amount(fight.rules.max_health_cap);
    let effect = flattening(fight, kill)?;
    Some(if model::is_cap_known(&setup.args) {
        warning!(HealthCap, "warn-health_cap-player", cap = cap, effect = effect)
    } else {
        warning!(HealthCap, "warn-health_cap-player-assumed", cap = cap, effect = effect)
    })
}

/// The player's warning and, for a manager, how to raise the cap. That advice waits behind Explain,
/// since players read a manager's answers too.
pub fn health_cap_with_advice(setup: &Setup, fight: &Fight, kill: &Kill) -> Vec<Warning> {
    let mut warnings = Vec::from_iter(health_cap(setup, fight, kill));
    let (cap, needed) = (fight.rules.max_health_cap, fight.cap_needed());
    if setup.can_manage && needed > cap.ceil() {
        let key =
            if fight.is_flattened() { "warn-health_cap-raise" } else { "warn-health_cap-frozen" };
        let advice = warning!(HealthCap, key, cap = Arg::Amount(cap), needed = yaml_number(needed));
        warnings.push(advice.behind_explain());
    }
    warnings
}

/// "3 hits instead of 120", when the health cap shortens the fight.
fn flattening(fight: &Fight, kill: &Kill) -> Option<Phrase> {
    if !fight.is_flattened() {
        return None;
    }
    if kill.hits.is_infinite() || kill.has_more_than_plain_hits() {
        return Some(say!(
            "flattened-health",
            health = Arg::Amount(kill.boss_health),
            intended = Arg::Amount(fight.cap_needed())
        ));
    }
    Some(say!(
        "flattened-hits",
        hits = Arg::Amount(tenths(kill.hits)),
        intended = Arg::Amount(tenths(fight.without_health_cap().plain_hits()))
    ))
}

/// A whole number as it must be typed into a file: ungrouped, and never rounded down.
pub fn yaml_number(number: f64) -> Arg {
    let text = if number < 1e15 { number.to_string() } else { format!("{:.2e}", number * 1.01) };
    Arg::Plain(text.into())
}

//! The text of `phases`: `2M/90s; 3M/2m/5k`.

use super::options::{HEALING, HEALTH, PHASES, TIMER};
use crate::answer::Problem;
use crate::calc::enrage::{Phase, Pool};
use crate::i18n::{Arg, say};
use crate::question::options::AnyOpt;
use crate::question::options::parse::{ITEM_ENDS, Reader};

const MAX_PHASES: usize = 12;

/// `healing` is for the phases that give none.
pub fn read(text: &str, healing: f64, reader: &mut Reader) -> Result<Vec<Phase>, Problem> {
    let mut phases = Vec::new();
    for piece in split(text) {
        let Some(phase) = phase(piece, healing, reader).filter(|_| phases.len() < MAX_PHASES)
        else {
            let message = say!(
                "bad-phase",
                option = Arg::Flag(PHASES.name),
                text = Arg::typed(piece),
                most = MAX_PHASES
            );
            return Err(Problem::input(&PHASES, message));
        };
        phases.push(phase);
    }
    if phases.is_empty() {
        return Err(Problem::invalid(&PHASES, text));
    }
    Ok(phases)
}

/// Spaces separate phases too, where they are not part of a number or a time.
fn split(text: &str) -> Vec<&str> {
    let mut phases = Vec::new();
    for piece in text.split(ITEM_ENDS).flat_map(|piece| piece.split(", ")) {
        let mut words = piece.split_whitespace();
        let is_phase = |word: &str| {
            !word.starts_with(char::is_alphabetic) && word.trim_matches('/').contains('/')
        };
        if words.all(is_phase) {
            phases.extend(piece.split_whitespace());
        } else {
            phases.push(piece.trim());
        }
    }
    phases
}

fn phase(text: &str, healing: f64, reader: &mut Reader) -> Option<Phase> {
    let mut number = |opt: &AnyOpt, text: &str| reader.read(opt, text).ok()?.number();
    let (health, seconds, healing) = match text.splitn(3, '/').collect::<Vec<_>>()[..] {
        [health, seconds] => (health, seconds, healing),
        [health, seconds, own] => (health, seconds, number(&HEALING, own)?),
        _ => return None,
    };
    Some(Phase {
        pool: Pool { health: number(&HEALTH, health)?, healing },
        seconds: number(&TIMER, seconds)?,
    })
}

//! What each place pays, and how dangerous each fight of one is.

use super::JudgedPlace;
use super::words::{stage_name, two_digits};
use crate::answer::chart::{Bar, Bars, Chart};
use crate::calc::elitemobs::analysis::places::{Stage, Visit};
use crate::calc::elitemobs::analysis::verdict::{DANGER_SCALE, Verdict};
use crate::i18n::{Arg, Phrase, say};

/// More bars than this cannot be read on a phone.
const MAX_BARS: usize = 24;

fn bar(name: impl Into<Arg>, value: f64) -> Bar {
    Bar { name: name.into(), value, uncapped: value }
}

/// `places` all pay by the hour, or all by the clear.
pub fn pay(places: &[JudgedPlace], legend: Phrase) -> Chart {
    let of =
        |place: &JudgedPlace| bar(Arg::typed(place.name()), two_digits(place.pay.farmed.weapon));
    Chart::Bars(Bars {
        title: say!("chart-farm"),
        legend: (legend.clone(), legend),
        bars: places.iter().take(MAX_BARS).map(of).collect(),
    })
}

/// A bar for each fight, in its verdict's colour. Where there are too many, neighbours share the
/// bar of the hardest among them.
pub fn danger(visit: &Visit) -> Chart {
    let (mut bars, mut verdicts, mut has_mark) = (Vec::new(), Vec::new(), false);
    for group in visit.stages.chunks(visit.stages.len().div_ceil(MAX_BARS)) {
        let hardest = group.iter().max_by(|a, b| a.compare(b)).expect("a chunk is not empty");
        let mut name = bar_name(visit, group, hardest);
        if hardest.hits_too_hard() {
            (name, has_mark) = (say!("chart-visit-marked", name = name), true);
        }
        bars.push(bar(name, hardest.danger));
        verdicts.push(hardest.verdict);
    }
    let legend =
        say!(if has_mark { "chart-visit-bars-lost-marked" } else { "chart-visit-bars-lost" });
    let title = say!("chart-visit", name = Arg::typed(&visit.place.name));
    let [_, fair, hard, deadly] = DANGER_SCALE;
    let grades = [fair, hard, deadly].map(|from| (from, Arg::label(Verdict::of(from))));
    let tones = verdicts.into_iter().map(super::words::tone).collect();
    Chart::Graded(Bars { title, legend: (legend.clone(), legend), bars }, grades.into(), tones)
}

fn bar_name(visit: &Visit, group: &[Stage], hardest: &Stage) -> Phrase {
    match group {
        [first, .., last] if visit.place.is_arena() => {
            say!("chart-visit-waves", first = first.wave, last = last.wave)
        }
        _ if visit.place.is_arena() => stage_name(visit, hardest),
        _ => {
            let name = Arg::typed(&visit.fights[hardest.fight()].boss.name);
            say!("chart-visit-boss", level = hardest.level, name = name)
        }
    }
}

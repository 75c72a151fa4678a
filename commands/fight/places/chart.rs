//! What each place pays, and how dangerous each fight of one is.

use super::words::{stage_name, two_digits};
use crate::answer::chart::{Bar, Bars, Chart, Lines, Mark, Series};
use crate::calc::elitemobs::analysis::places::{Stage, Visit};
use crate::calc::elitemobs::analysis::verdict::{DANGER_SCALE, Verdict};
use crate::i18n::{Arg, say};

/// More bars than this cannot be read on a phone.
const MAX_BARS: usize = 24;

fn bar(name: Arg, value: f64) -> Bar {
    Bar { name, value, uncapped: value }
}

pub fn pay<'n>(rates: impl Iterator<Item = (&'n str, f64)>) -> Chart {
    let bars = rates.map(|(name, xp)| bar(Arg::typed(name), two_digits(xp)));
    Chart::Bars(Bars {
        title: say!("chart-farm"),
        legend: (say!("chart-xp-an-hour"), say!("chart-xp-an-hour")),
        bars: bars.take(MAX_BARS).collect(),
    })
}

/// A bar for each fight, or a curve through them where there are many.
pub fn danger(visit: &Visit) -> Chart {
    let (stages, title) =
        (&visit.stages, say!("chart-visit", name = Arg::typed(&visit.place.name)));
    let [_, fair, hard, deadly] = DANGER_SCALE;
    if stages.len() <= MAX_BARS {
        let of = |stage: &Stage| {
            let name = if visit.place.is_arena() {
                stage_name(visit, stage)
            } else {
                let name = Arg::typed(&visit.fights[stage.fight()].boss.name);
                say!("chart-visit-boss", level = stage.level, name = name)
            };
            if stage.hits_too_hard() {
                return bar(say!("chart-visit-marked", name = name).into(), stage.danger);
            }
            bar(name.into(), stage.danger)
        };
        let legend = if stages.iter().any(Stage::hits_too_hard) {
            say!("chart-visit-bars-lost-marked")
        } else {
            say!("chart-visit-bars-lost")
        };
        let bars =
            Bars { title, legend: (legend.clone(), legend), bars: stages.iter().map(of).collect() };
        let grades = [fair, hard, deadly].map(|from| (from, Arg::label(Verdict::of(from))));
        return Chart::Graded(bars, grades.into());
    }
    let (x_label, xs): (_, Vec<f64>) = if visit.place.is_arena() {
        let waves = stages.iter().map(|wave| wave.wave.into());
        (say!("chart-visit-wave"), waves.collect())
    } else if stages[0].level == stages[stages.len() - 1].level {
        let ranks = (1..=stages.len()).map(|rank| rank as f64);
        (say!("chart-visit-rank"), ranks.collect())
    } else {
        // The fights of one level share the room up to the next.
        let spread = stages.chunk_by(|a, b| a.level == b.level).flat_map(|same| {
            let (level, count) = (f64::from(same[0].level), same.len());
            (0..count).map(move |index| level + index as f64 / count as f64)
        });
        (say!("chart-visit-level"), spread.collect())
    };
    let points: Vec<_> = xs.into_iter().zip(stages.iter().map(|it| it.danger)).collect();
    Chart::Lines(Lines {
        title,
        x_label,
        series: vec![Series {
            name: say!("chart-visit-bars-lost").into(),
            dot: points.get(visit.reach().0.len()).copied(),
            points,
        }],
        marks: vec![Mark::AtY(hard, say!("chart-visit-hard"))],
        may_be_logarithmic: true,
    })
}

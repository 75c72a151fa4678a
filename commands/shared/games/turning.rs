//! Where a comparison turns, along the one input that each game varies.

use crate::answer::chart::{Series, up_to};
use crate::answer::{Answer, Figure, Problem};
use crate::calc::solve::Lead;
use crate::engine::Comparison;
use crate::i18n::{Phrase, say};
use crate::options::Args;

pub struct Axis<Build> {
    pub lead: fn(&Build, &Build) -> Lead,
    /// "5.3 blocks"
    pub point: fn(f64) -> Phrase,
    /// "from any height"
    pub anywhere: Phrase,
}

/// Each contender's, in the order of the rows.
pub fn builds<Build>(
    comparison: &Comparison,
    read: fn(&Args) -> Result<Build, Problem>,
) -> Result<Vec<Build>, Problem> {
    comparison
        .contenders
        .iter()
        .map(|contender| read(&contender.slot.setup.args))
        .collect()
}

/// A line for each build but the winner. Returns the turning points, for a chart to cover.
pub fn add_turns<Build>(
    answer: &mut Answer,
    comparison: &Comparison,
    builds: &[Build],
    axis: &Axis<Build>,
) -> Vec<f64> {
    let contenders = &comparison.contenders;
    let winner = contenders
        .iter()
        .position(|each| comparison.rank(each) == 1)
        .unwrap_or(0);
    let score = |index: usize| contenders[index].standing.scores[0].value;
    let mut points = Vec::new();
    for other in (0..builds.len()).filter(|index| *index != winner) {
        let (mut leader, mut lead) = (other, (axis.lead)(&builds[other], &builds[winner]));
        let is_tied = score(other) == score(winner);
        if is_tied && lead == Lead::Never {
            (leader, lead) = (winner, (axis.lead)(&builds[winner], &builds[other]));
        }
        let name = contenders[leader].name.clone();
        let (key, figure, point) = match lead {
            Lead::From(point) => ("turn-from", "ahead_from", point),
            Lead::Below(point) => ("turn-below", "ahead_below", point),
            Lead::Never if is_tied => continue,
            Lead::Never | Lead::Always => {
                let key = if lead == Lead::Never {
                    "turn-never"
                } else {
                    "turn-always"
                };
                answer
                    .lines
                    .push(say!(key, name = name, anywhere = axis.anywhere.clone()));
                continue;
            }
        };
        answer
            .lines
            .push(say!(key, name = name, point = (axis.point)(point)));
        answer.rows[leader]
            .figures
            .push((figure, Figure::Number(point)));
        points.push(point);
    }
    points
}

/// A curve for each build from 0 to `end`, with a dot at its own `now`.
pub fn curves<Build>(
    comparison: &Comparison,
    builds: &[Build],
    end: f64,
    now: impl Fn(&Build) -> f64,
    value: impl Fn(&Build, f64) -> f64,
) -> Vec<Series> {
    let mut series = Vec::new();
    for (contender, build) in comparison.contenders.iter().zip(builds) {
        series.push(Series::of(
            contender.name.clone(),
            up_to(end),
            Some(now(build)),
            |x| value(build, x),
        ));
    }
    series
}

/// A little past the largest of `points`.
pub fn end_of(points: impl IntoIterator<Item = f64>, at_least: f64) -> f64 {
    (points.into_iter().fold(0.0, f64::max) * 1.3).max(at_least)
}

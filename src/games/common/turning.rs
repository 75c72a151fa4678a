//! Where one build overtakes another as an input grows: the mace's height, the target's armor in
//! the modpack, or its crit resistance in Origin.

use crate::answer::chart::Series;
use crate::answer::{Answer, Figure, Problem};
use crate::calc::solve::Lead;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Comparison;
use crate::question::options::Args;

/// More crossings than this would not read as a sentence.
const MAX_STRETCHES: usize = 3;

/// The input along which a game compares builds, and how to word a point of it.
pub struct Axis<Build> {
    pub leads: fn(&Build, &Build) -> Vec<Lead>,
    /// "5.3"
    pub number: fn(f64) -> Arg,
    /// "5.3 blocks"
    pub point: fn(f64) -> Phrase,
    /// "whatever the height"
    pub anywhere: Phrase,
}

/// Each contender's build, in the order of the rows.
pub fn builds<Build>(
    comparison: &Comparison,
    read: impl Fn(&Args) -> Result<Build, Problem>,
) -> Result<Vec<Build>, Problem> {
    comparison.contenders.iter().map(|contender| read(&contender.slot.setup.args)).collect()
}

/// A line for each build but the winner. Returns the turning points, for a chart to cover.
pub fn add_turns<Build>(
    answer: &mut Answer,
    comparison: &Comparison,
    builds: &[Build],
    axis: &Axis<Build>,
) -> Vec<f64> {
    let contenders = &comparison.contenders;
    let winner = contenders.iter().position(|each| comparison.rank(each) == 1).unwrap_or(0);
    let score = |index: usize| contenders[index].standing.scores[0].value;
    let mut points = Vec::new();
    for other in (0..builds.len()).filter(|index| *index != winner) {
        let is_tied = score(other) == score(winner);
        let (mut leader, mut leads) = (other, (axis.leads)(&builds[other], &builds[winner]));
        if is_tied {
            // Of two equals, the one to name is the one that ends up ahead.
            let theirs = (axis.leads)(&builds[winner], &builds[other]);
            if leads.is_empty() || theirs.last().is_some_and(|lead| lead.below.is_none()) {
                (leader, leads) = (winner, theirs);
            }
        }
        if is_tied && leads.is_empty() {
            continue;
        }
        answer.lines.push(axis.line(contenders[leader].name.clone(), &leads));
        if let Some(first) = leads.first() {
            let ends = [("ahead_from", first.from), ("ahead_below", first.below)];
            let ends =
                ends.into_iter().filter_map(|(name, end)| Some((name, Figure::Number(end?))));
            answer.rows[leader].figures.extend(ends);
        }
        points.extend(leads.iter().flat_map(|lead| [lead.from, lead.below]).flatten());
    }
    points
}

impl<Build> Axis<Build> {
    fn line(&self, name: Arg, leads: &[Lead]) -> Phrase {
        let mut stretches = Vec::new();
        for lead in leads.iter().take(MAX_STRETCHES) {
            stretches.push(match (lead.from, lead.below) {
                (None, None) => {
                    return say!("turn-always", name = name, anywhere = self.anywhere.clone());
                }
                (Some(from), None) => say!("turn-from", point = (self.point)(from)),
                (None, Some(below)) => say!("turn-below", point = (self.point)(below)),
                (Some(from), Some(below)) => {
                    say!("turn-between", from = (self.number)(from), point = (self.point)(below))
                }
            });
        }
        let joined = stretches
            .into_iter()
            .reduce(|first, second| say!("turn-and", first = first, second = second));
        match joined {
            Some(stretches) => say!("turn-ahead", name = name, stretches = stretches),
            None => say!("turn-never", name = name, anywhere = self.anywhere.clone()),
        }
    }
}

/// A curve for each build over `xs`, with a dot at its own `now`.
pub fn curves<Build>(
    comparison: &Comparison,
    builds: &[Build],
    xs: impl Iterator<Item = f64> + Clone,
    now: impl Fn(&Build) -> f64,
    value: impl Fn(&Build, f64) -> f64,
) -> Vec<Series> {
    let mut series = Vec::new();
    for (contender, build) in comparison.contenders.iter().zip(builds) {
        series.push(Series::of(contender.name.clone(), xs.clone(), Some(now(build)), |x| {
            value(build, x)
        }));
    }
    series
}

/// A little past the largest of `points`.
pub fn end_of(points: impl IntoIterator<Item = f64>, at_least: f64) -> f64 {
    (points.into_iter().fold(0.0, f64::max) * 1.3).max(at_least)
}

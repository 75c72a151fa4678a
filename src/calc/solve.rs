//! Finding the input that reaches a target, by rerunning the formula.

use std::ops::RangeInclusive;

/// The first of `range` that is `enough`, given that every later one is too. The search leaves
/// `guess` in strides that double, and bisects once it has the answer between two tries.
fn search(
    range: RangeInclusive<u64>,
    guess: u64,
    mut stride: u64,
    enough: impl Fn(u64) -> bool,
) -> Option<u64> {
    // The answer is in `low..=high`, where one past the end stands for none.
    let (mut low, mut high, mut next) = (*range.start(), range.end() + 1, guess);
    while low < high {
        let tried = next.clamp(low, high - 1);
        if enough(tried) {
            high = tried;
            next = tried.saturating_sub(stride).max(low.midpoint(high));
        } else {
            low = tried + 1;
            next = tried.saturating_add(stride).min(low.midpoint(high));
        }
        stride = stride.saturating_mul(2);
    }
    range.contains(&low).then_some(low)
}

/// The first of `levels` that is `enough`, given that every later one is too. A good `guess` saves work.
pub fn lowest(
    levels: RangeInclusive<u32>,
    guess: u32,
    enough: impl Fn(u32) -> bool,
) -> Option<u32> {
    let range = u64::from(*levels.start())..=u64::from(*levels.end());
    search(range, guess.into(), 1, |level| enough(level as u32)).map(|level| level as u32)
}

/// The least value in `low..=high` that is `enough`, given that every larger one is too.
/// Both bounds must be non-negative. `None` means that a cap keeps the target out of reach.
pub fn least(low: f64, high: f64, enough: impl Fn(f64) -> bool) -> Option<f64> {
    if enough(low) {
        return Some(low);
    }
    // Non-negative floats sort as their bits do, so 64 halvings are exact at any magnitude.
    let (low, high) = (low.to_bits(), high.to_bits());
    search(low + 1..=high, high, u64::MAX, |bits| enough(f64::from_bits(bits))).map(f64::from_bits)
}

/// The first of `levels` that is `enough`, where a later one may not be. It tries one level in each
/// `stride` and the last, and then goes back over the levels that it has just skipped.
pub fn scan(levels: RangeInclusive<u32>, stride: u32, enough: impl Fn(u32) -> bool) -> Option<u32> {
    let (first, last) = (*levels.start(), *levels.end());
    let tries = (first..last).step_by(stride as usize).chain([last]);
    let found = tries.filter(|level| levels.contains(level)).find(|level| enough(*level))?;
    let mut skipped = first.max(found.saturating_sub(stride - 1))..found;
    skipped.find(|level| enough(*level)).or(Some(found))
}

/// A stretch of one input over which a build is ahead of another. `None` is no end on that side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    pub from: Option<f64>,
    pub below: Option<f64>,
}

/// Two curves can cross more than once, so this gives every stretch, lowest first.
/// `samples` rise from 0 or more, close enough that no two crossings fall between neighbours.
pub fn leads(samples: &[f64], ours: impl Fn(f64) -> f64, theirs: impl Fn(f64) -> f64) -> Vec<Lead> {
    let is_ahead = |x: f64| ours(x) > theirs(x) * (1.0 + 1e-12);
    let mut leads = Vec::new();
    let mut open = is_ahead(samples[0]).then_some(Lead { from: None, below: None });
    for pair in samples.windows(2) {
        let ahead = is_ahead(pair[1]);
        if ahead == open.is_some() {
            continue;
        }
        let crossing = least(pair[0], pair[1], |x| is_ahead(x) == ahead);
        match open.take() {
            Some(lead) => leads.push(Lead { below: crossing, ..lead }),
            None => open = Some(Lead { from: crossing, below: None }),
        }
    }
    leads.extend(open);
    leads
}

const SAMPLES: u32 = 400;

/// From `low` to `high`, closest together near `low`, where the games' curves bend.
pub fn samples(low: f64, high: f64) -> Vec<f64> {
    let at = |index: u32| low + (high - low) * (f64::from(index) / f64::from(SAMPLES)).powi(2);
    (0..=SAMPLES).map(at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_can_be_found_whatever_the_guess_or_the_stride() {
        for wanted in 1..=501 {
            let (enough, expected) = (|level| level >= wanted, (wanted <= 500).then_some(wanted));
            for start in [1, 10, 499] {
                assert_eq!(lowest(1..=500, start, enough), expected);
                assert_eq!(scan(1..=500, start, enough), expected);
            }
        }
    }

    #[test]
    fn a_lead_has_both_its_ends() {
        // The parabola is over the line between 2 and 6.
        let (xs, parabola) = (samples(0.0, 10.0), |x: f64| 20.0 - (x - 4.0).powi(2));
        let rounded = |leads: Vec<Lead>| -> Vec<_> {
            let round = |end: Option<f64>| end.map(|x| (x * 1e9).round() / 1e9);
            leads.iter().map(|lead| (round(lead.from), round(lead.below))).collect()
        };
        assert_eq!(rounded(leads(&xs, parabola, |_| 16.0)), [(Some(2.0), Some(6.0))]);
        assert_eq!(rounded(leads(&xs, |_| 16.0, parabola)), [(None, Some(2.0)), (Some(6.0), None)]);
        assert_eq!(leads(&xs, |x| x, |x| x), []);
    }

    #[test]
    fn agrees_with_a_scan_over_a_curve_with_plateaus() {
        let curve = |x: f64| (x * 3.0).floor().min(200.0);
        for target in 0..=210 {
            let enough = |x: f64| curve(x) >= f64::from(target);
            let scanned = (0..=100_000).map(|i| f64::from(i) / 1000.0).find(|x| enough(*x));
            match (least(0.0, 100.0, enough), scanned) {
                (Some(solved), Some(scanned)) => assert!((solved - scanned).abs() <= 1e-3),
                (solved, scanned) => assert_eq!(solved, scanned),
            }
        }
    }
}

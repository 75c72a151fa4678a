//! Finding the input that reaches a target, by rerunning the formula.

/// The least value in `low..=high` that is `enough`, given that every larger one is too.
/// Both bounds must be non-negative. `None` means that a cap keeps the target out of reach.
pub fn least(low: f64, high: f64, enough: impl Fn(f64) -> bool) -> Option<f64> {
    if enough(low) {
        return Some(low);
    }
    if !enough(high) {
        return None;
    }
    // Non-negative floats sort as their bits do, so 64 halvings are exact at any magnitude.
    let (mut short, mut reached) = (low.to_bits(), high.to_bits());
    while reached - short > 1 {
        let middle = short + (reached - short) / 2;
        if enough(f64::from_bits(middle)) {
            reached = middle;
        } else {
            short = middle;
        }
    }
    Some(f64::from_bits(reached))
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

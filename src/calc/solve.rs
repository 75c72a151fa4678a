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

/// Where one build is ahead of another, along one input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    Never,
    Always,
    /// From this value up.
    From(f64),
    Below(f64),
}

/// Two curves can cross more than once, so this finds the crossing nearest to `now`.
/// `samples` rise from 0 or more, close enough that no two crossings fall between neighbours.
pub fn lead(
    samples: &[f64],
    now: f64,
    ours: impl Fn(f64) -> f64,
    theirs: impl Fn(f64) -> f64,
) -> Lead {
    let is_ahead = |x: f64| ours(x) > theirs(x) * (1.0 + 1e-12);
    let ahead: Vec<bool> = samples.iter().map(|x| is_ahead(*x)).collect();
    let changes = (1..samples.len()).filter(|at| ahead[at - 1] != ahead[*at]);
    let crossings = changes.filter_map(|at| {
        let crossing = least(samples[at - 1], samples[at], |x| is_ahead(x) == ahead[at])?;
        Some((crossing, ahead[at]))
    });
    match crossings.min_by(|a, b| (a.0 - now).abs().total_cmp(&(b.0 - now).abs())) {
        Some((crossing, true)) => Lead::From(crossing),
        Some((crossing, false)) => Lead::Below(crossing),
        None if ahead[0] => Lead::Always,
        None => Lead::Never,
    }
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
    fn of_two_crossings_the_nearer_is_found() {
        // The parabola is over the line between 2 and 6.
        let turn = |now| {
            lead(
                &samples(0.0, 10.0),
                now,
                |x| 20.0 - (x - 4.0).powi(2),
                |_| 16.0,
            )
        };
        assert!(matches!(turn(1.0), Lead::From(x) if (x - 2.0).abs() < 1e-9));
        assert!(matches!(turn(9.0), Lead::Below(x) if (x - 6.0).abs() < 1e-9));
        assert_eq!(lead(&samples(0.0, 10.0), 1.0, |x| x, |x| x), Lead::Never);
    }

    #[test]
    fn agrees_with_a_scan_over_a_curve_with_plateaus() {
        let curve = |x: f64| (x * 3.0).floor().min(200.0);
        for target in 0..=210 {
            let enough = |x: f64| curve(x) >= f64::from(target);
            let scanned = (0..=100_000)
                .map(|i| f64::from(i) / 1000.0)
                .find(|x| enough(*x));
            match (least(0.0, 100.0, enough), scanned) {
                (Some(solved), Some(scanned)) => assert!((solved - scanned).abs() <= 1e-3),
                (solved, scanned) => assert_eq!(solved, scanned),
            }
        }
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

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

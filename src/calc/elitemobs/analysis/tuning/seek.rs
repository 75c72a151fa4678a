//! Finding a factor in few tries, since each one fights every boss again.
//!
//! [`crate::calc::solve`] bisects to the last bit, which takes some sixty tries. This interpolates,
//! and settles for the nearest factor that it has tried.

use super::{LEAST_FACTOR, MOST_FACTOR, TOLERANCE};

#[derive(Clone, Copy)]
struct Tried {
    factor: f64,
    value: f64,
}

/// The factor whose value is nearest to `wanted`, of those tried. `value_at` rises with the
/// factor, about in proportion but by steps. `None` when no factor is large enough.
pub fn seek(wanted: f64, tries: u32, value_at: impl Fn(f64) -> f64) -> Option<f64> {
    let (mut short, mut long) = (None::<Tried>, None::<Tried>);
    let (mut factor, mut was_long, mut on_one_side) = (1.0, false, 0);
    for _ in 0..tries {
        let value = value_at(factor);
        if value == wanted || (value - wanted).abs() < (wanted * TOLERANCE).min(0.5) {
            return Some(factor);
        }
        let is_long = value > wanted;
        on_one_side = if is_long == was_long { on_one_side + 1 } else { 1 };
        was_long = is_long;
        *(if is_long { &mut long } else { &mut short }) = Some(Tried { factor, value });
        let next = match (short, long) {
            (Some(short), Some(long)) if long.factor <= short.factor * (1.0 + TOLERANCE / 10.0) => {
                break;
            }
            // A straight line that keeps falling on one side has met a step or a cap.
            (Some(short), Some(long)) if on_one_side > 1 || long.value.is_infinite() => {
                (short.factor * long.factor).sqrt()
            }
            (Some(short), Some(long)) => {
                let share = (wanted - short.value) / (long.value - short.value);
                short.factor + share * (long.factor - short.factor)
            }
            // Ever bolder, to get off a flat stretch.
            _ => factor * (wanted / value).powf(f64::from(on_one_side - 1).exp2()),
        };
        let next = next.clamp(LEAST_FACTOR, MOST_FACTOR);
        if std::mem::replace(&mut factor, next) == next {
            break;
        }
    }
    if long.is_none() && value_at(MOST_FACTOR) < wanted {
        return None;
    }
    let miss = |tried: &Tried| (tried.value - wanted).abs();
    let sides = long.into_iter().chain(short);
    Some(sides.min_by(|a, b| miss(a).total_cmp(&miss(b)))?.factor)
}

//! Scales with round ticks.

use crate::i18n::{Arg, Formatter};

const TICKS: f64 = 6.0;

pub struct Axis {
    low: f64,
    high: f64,
    logarithmic: bool,
    pub ticks: Vec<f64>,
}

impl Axis {
    /// An axis exactly from `low` to `high`.
    pub fn spanning(low: f64, high: f64) -> Self {
        let high = if high > low { high } else { low + 1.0 };
        let step = round_step(high - low);
        let first = (low / step).ceil();
        let ticks = (0..=2 * TICKS as u32).map(|index| (first + f64::from(index)) * step);
        Self {
            low,
            high,
            logarithmic: false,
            ticks: ticks.filter(|tick| *tick <= high * (1.0 + 1e-9)).collect(),
        }
    }

    /// An axis from 0 to a round number above `high`.
    pub fn from_zero(high: f64) -> Self {
        let high = match high {
            ..1e-9 => 1.0,
            // A share in percent has no room above it.
            100.0 => high,
            _ => high * 1.05,
        };
        let step = round_step(high);
        Self::spanning(0.0, (high / step).ceil() * step)
    }

    pub fn logarithmic(low: f64, high: f64) -> Self {
        let decades = (high / low).log10();
        let (low, high) = (low / 1.2, high * 1.2);
        let multiples: &[f64] = if decades <= 2.5 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let powers = (low.log10().floor() as i32..=high.log10().ceil() as i32)
            .step_by((decades / TICKS).ceil().max(1.0) as usize);
        let ticks = powers
            .flat_map(|power| multiples.iter().map(move |multiple| multiple * 10f64.powi(power)));
        Self {
            low,
            high,
            logarithmic: true,
            ticks: ticks.filter(|tick| (low..=high).contains(tick)).collect(),
        }
    }

    /// Where `value` sits, from 0 at the low end to 1 at the high end.
    pub fn share(&self, value: f64) -> f64 {
        if self.logarithmic {
            (value / self.low).ln() / (self.high / self.low).ln()
        } else {
            (value - self.low) / (self.high - self.low)
        }
    }
}

fn round_step(span: f64) -> f64 {
    let rough = span / TICKS;
    let power = 10f64.powf(rough.log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|multiple| multiple * power)
        .find(|step| *step >= rough)
        .unwrap_or(10.0 * power)
}

pub fn short_number(number: f64, formatter: Formatter) -> String {
    let (scaled, suffix) = match number.abs() {
        1e9.. => return format!("{number:.1e}").replace(".0e", "e"),
        1e6.. => (number / 1e6, "M"),
        1e4.. => (number / 1e3, "k"),
        _ => (number, ""),
    };
    format!("{}{suffix}", formatter.show(&Arg::Amount(scaled)))
}

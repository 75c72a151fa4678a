//! What a chart shows, before it is drawn.

use std::ops::RangeInclusive;

use super::Tone;
use crate::i18n::{Arg, Phrase};

#[derive(Clone, Debug)]
pub enum Chart {
    Lines(Lines),
    /// The first curve, with the range that luck gives it.
    Spread(Lines, Band),
    Bars(Bars),
    /// Bars with labelled lines across them, by rising value, as far as the longest bar goes. Each
    /// bar has the colour of its tone, and is plain when it has none.
    Graded(Bars, Vec<(f64, Arg)>, Vec<Tone>),
    Ranges(Ranges),
}

#[derive(Clone, Debug)]
pub struct Lines {
    /// The title, which also says what the vertical axis measures.
    pub title: Phrase,
    pub x_label: Phrase,
    pub series: Vec<Series>,
    pub marks: Vec<Mark>,
    /// Whether a wide range may use a logarithmic scale, which cannot show 0.
    pub may_be_logarithmic: bool,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub name: Arg,
    /// The points, by rising x. An infinite y leaves a gap.
    pub points: Vec<(f64, f64)>,
    /// Where the question itself sits.
    pub dot: Option<(f64, f64)>,
}

/// The area between two curves.
#[derive(Clone, Debug)]
pub struct Band {
    pub name: Phrase,
    pub low: Vec<(f64, f64)>,
    pub high: Vec<(f64, f64)>,
}

/// A labelled line across the chart, such as a cap or a timer.
#[derive(Clone, Debug)]
pub enum Mark {
    AtX(f64, Phrase),
    AtY(f64, Phrase),
}

#[derive(Clone, Debug)]
pub struct Bars {
    pub title: Phrase,
    /// What the filled part and the outline stand for.
    pub legend: (Phrase, Phrase),
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub name: Arg,
    pub value: f64,
    /// What the value would be without a cap.
    pub uncapped: f64,
}

/// Named stretches of whole numbers on one axis, such as each dungeon's levels.
#[derive(Clone, Debug)]
pub struct Ranges {
    pub title: Phrase,
    pub x_label: Phrase,
    /// `None` covers the whole axis, and is labelled `whole_axis`.
    pub ranges: Vec<(Arg, Option<RangeInclusive<i32>>)>,
    pub whole_axis: Phrase,
    /// Stretches that are shaded across the whole chart.
    pub gaps: Vec<RangeInclusive<i32>>,
    pub gap_legend: Phrase,
}

impl Series {
    pub fn of(
        name: impl Into<Arg>,
        xs: impl Iterator<Item = f64>,
        at: Option<f64>,
        y: impl Fn(f64) -> f64,
    ) -> Self {
        Self {
            name: name.into(),
            points: xs.map(|x| (x, y(x))).collect(),
            dot: at.map(|x| (x, y(x))),
        }
    }
}

/// Enough points from 0 to `end` for a curve to look smooth.
pub fn up_to(end: f64) -> impl Iterator<Item = f64> + Clone {
    (0..=120).map(move |index| end * f64::from(index) / 120.0)
}

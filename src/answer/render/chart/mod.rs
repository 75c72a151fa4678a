//! Charts, laid out as SVG and drawn to PNG.

mod axis;
mod bars;
mod canvas;
mod lines;
mod ranges;

use crate::answer::chart::Chart;
use crate::i18n::{Formatter, Language};

pub const FILE_NAME: &str = "chart.png";

pub fn png(chart: &Chart, language: Language) -> Vec<u8> {
    let formatter = Formatter::plain(language);
    match chart {
        Chart::Lines(chart) => lines::draw(chart, None, formatter),
        Chart::Spread(chart, band) => lines::draw(chart, Some(band), formatter),
        Chart::Ranges(chart) => ranges::draw(chart, formatter),
        Chart::Bars(chart) => bars::draw(chart, &[], &[], formatter),
        Chart::Graded(chart, marks, tones) => bars::draw(chart, marks, tones, formatter),
    }
    .into_png()
}

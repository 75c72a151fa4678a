//! Named stretches of one axis, with the gaps between them shaded.

use super::axis::{Axis, short_number};
use super::canvas::{Anchor, Canvas, GRID_PEN, MARGIN, PENS, WIDTH, fitted, text_width};
use crate::answer::chart::Ranges;
use crate::i18n::Formatter;

const ROW: f64 = 36.0;
const BAR: f64 = 24.0;
const NAME_WIDTH: f64 = 250.0;
/// The shortest bar in pixels, so that a single level shows on a long axis.
const SHORTEST: f64 = 8.0;
const GAP: &str = "#f8dfcc";

pub fn draw(chart: &Ranges, formatter: Formatter) -> Canvas {
    let top = if chart.gaps.is_empty() { 68.0 } else { 104.0 };
    let bottom = top + ROW * chart.ranges.len() as f64;
    let mut canvas = Canvas::titled(&formatter.say(&chart.title), bottom + 76.0);
    let name = |name| fitted(&formatter.show(name), NAME_WIDTH);
    let names: Vec<String> = chart.ranges.iter().map(|(each, _)| name(each)).collect();
    let widest = names.iter().map(|name| text_width(name)).fold(0.0, f64::max);
    let (left, right) = (MARGIN + widest + 12.0, WIDTH - 2.0 * MARGIN);
    let ends = chart.ranges.iter().flat_map(|(_, range)| range);
    let axis = Axis::from_zero(ends.map(|range| *range.end()).max().unwrap_or(100).into());
    let x_at = |value: f64| left + axis.share(value).clamp(0.0, 1.0) * (right - left);
    let edges = |start: i32, end: i32| (x_at(f64::from(start) - 0.5), x_at(f64::from(end) + 0.5));

    if !chart.gaps.is_empty() {
        canvas.rectangle((MARGIN, 62.0), (30.0, 20.0), GAP, "none");
        let legend = formatter.say(&chart.gap_legend);
        canvas.text((MARGIN + 40.0, 80.0), Anchor::Start, &legend);
    }
    for gap in &chart.gaps {
        let (from, to) = edges(*gap.start(), *gap.end());
        canvas.rectangle((from, top), (to - from, bottom - top), GAP, "none");
    }
    for tick in &axis.ticks {
        let (x, label) = (x_at(*tick), short_number(*tick, formatter));
        canvas.line(&[(x, top), (x, bottom)], GRID_PEN);
        canvas.text((x, bottom + 28.0), Anchor::Middle, &label);
    }
    let x_label = formatter.say(&chart.x_label);
    canvas.text(((left + right) / 2.0, bottom + 60.0), Anchor::Middle, &x_label);

    for (index, (name, (_, range))) in names.iter().zip(&chart.ranges).enumerate() {
        let y = top + ROW * index as f64 + (ROW - BAR) / 2.0;
        canvas.text((left - 12.0, y + 20.0), Anchor::End, name);
        let Some((start, end)) = range.as_ref().map(|it| (*it.start(), *it.end())) else {
            canvas.rectangle((left, y), (right - left, BAR), "white", PENS[0].colour);
            let label = formatter.say(&chart.whole_axis);
            canvas.text(((left + right) / 2.0, y + 20.0), Anchor::Middle, &label);
            continue;
        };
        let (from, to) = edges(start, end);
        let spare = (SHORTEST - (to - from)).max(0.0) / 2.0;
        let (from, to) = (from - spare, to + spare);
        canvas.rectangle((from, y), (to - from, BAR), PENS[0].colour, "none");
        let label = if start == end { end.to_string() } else { format!("{start}–{end}") };
        if to + 8.0 + text_width(&label) < WIDTH {
            canvas.text((to + 8.0, y + 20.0), Anchor::Start, &label);
        } else {
            canvas.label(((from - 8.0 - text_width(&label)).max(left), y + 20.0), &label);
        }
    }
    canvas
}

//! Curves on two axes, with a legend and marked caps.

use super::axis::{Axis, short_number};
use super::canvas::{Anchor, Canvas, GRID_PEN, MARGIN, MARK_PEN, PENS, WIDTH, fitted, text_width};
use crate::answer::chart::{Band, Lines, Mark};
use crate::i18n::{Formatter, say};

const HEIGHT: f64 = 540.0;
const LEGEND_ROW: f64 = 32.0;
const SWATCH: f64 = 56.0;
/// Past this ratio of highest to lowest, a linear scale hides the low end.
const WIDE_RANGE: f64 = 30.0;
/// The first pen's colour, washed out.
const BAND: &str = "#b3d5e8";

struct Plot {
    x: Axis,
    y: Axis,
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
}

impl Plot {
    fn x_at(&self, x: f64) -> f64 {
        self.left + self.x.share(x) * (self.right - self.left)
    }

    fn y_at(&self, y: f64) -> f64 {
        self.bottom - self.y.share(y) * (self.bottom - self.top)
    }

    /// `None` for a point that is off the chart, or infinite.
    fn place(&self, (x, y): (f64, f64)) -> Option<(f64, f64)> {
        let inside = |share: f64| (-1e-6..=1.0 + 1e-6).contains(&share);
        (inside(self.x.share(x)) && inside(self.y.share(y))).then(|| (self.x_at(x), self.y_at(y)))
    }
}

pub fn draw(chart: &Lines, band: Option<&Band>, formatter: Formatter) -> Canvas {
    let (x, y, logarithmic) = axes(chart);
    let title = if logarithmic {
        say!("chart-logarithmic", title = chart.title.clone())
    } else {
        chart.title.clone()
    };
    let mut canvas = Canvas::titled(&formatter.say(&title), HEIGHT);
    let top = draw_legend(&mut canvas, chart, band, formatter) + 24.0;
    let widest_tick =
        y.ticks.iter().map(|tick| text_width(&short_number(*tick, formatter))).fold(0.0, f64::max);
    let plot = Plot {
        x,
        y,
        left: MARGIN + widest_tick + 10.0,
        right: WIDTH - 2.0 * MARGIN,
        top,
        bottom: HEIGHT - 80.0,
    };

    if let Some(band) = band {
        let outline = band.low.iter().chain(band.high.iter().rev());
        let outline: Vec<_> = outline.filter_map(|point| plot.place(*point)).collect();
        canvas.area(&outline, BAND);
    }
    draw_grid(&mut canvas, &plot, formatter);
    canvas.text(
        ((plot.left + plot.right) / 2.0, HEIGHT - 16.0),
        Anchor::Middle,
        &formatter.say(&chart.x_label),
    );

    draw_curves(&mut canvas, &plot, chart, formatter);
    canvas
}

fn draw_grid(canvas: &mut Canvas, plot: &Plot, formatter: Formatter) {
    for tick in &plot.y.ticks {
        let y = plot.y_at(*tick);
        canvas.line(&[(plot.left, y), (plot.right, y)], GRID_PEN);
        canvas.text((plot.left - 10.0, y + 8.0), Anchor::End, &short_number(*tick, formatter));
    }
    for tick in &plot.x.ticks {
        let x = plot.x_at(*tick);
        canvas.line(&[(x, plot.top), (x, plot.bottom)], GRID_PEN);
        canvas.text((x, plot.bottom + 30.0), Anchor::Middle, &short_number(*tick, formatter));
    }
}

fn draw_curves(canvas: &mut Canvas, plot: &Plot, chart: &Lines, formatter: Formatter) {
    for (series, pen) in chart.series.iter().zip(PENS) {
        let placed: Vec<_> = series.points.iter().map(|point| plot.place(*point)).collect();
        for run in placed.split(Option::is_none).filter(|run| run.len() > 1) {
            canvas.line(&run.iter().flatten().copied().collect::<Vec<_>>(), pen);
        }
    }
    for mark in &chart.marks {
        draw_mark(canvas, plot, mark, formatter);
    }
    for (series, pen) in chart.series.iter().zip(PENS) {
        if let Some(at) = series.dot.and_then(|dot| plot.place(dot)) {
            canvas.dot(at, pen.colour);
        }
    }
}

fn axes(chart: &Lines) -> (Axis, Axis, bool) {
    let points = || chart.series.iter().flat_map(|series| &series.points);
    let marked = chart
        .marks
        .iter()
        .filter_map(|mark| if let Mark::AtY(y, _) = mark { Some(*y) } else { None });
    let (first, last) = extent(points().map(|point| point.0));
    let (lowest, highest) =
        extent(points().map(|point| point.1).chain(marked).filter(|y| y.is_finite() && *y > 0.0));
    let logarithmic = chart.may_be_logarithmic && highest > lowest * WIDE_RANGE;
    let y = if logarithmic { Axis::logarithmic(lowest, highest) } else { Axis::from_zero(highest) };
    (Axis::spanning(first, last), y, logarithmic)
}

fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::MAX, 0.0), |(low, high), value| (low.min(value), high.max(value)))
}

/// Returns where the legend ends.
fn draw_legend(
    canvas: &mut Canvas,
    chart: &Lines,
    band: Option<&Band>,
    formatter: Formatter,
) -> f64 {
    let (mut x, mut y) = (MARGIN, 80.0);
    for (series, pen) in chart.series.iter().zip(PENS) {
        let name = fitted(&formatter.show(&series.name), WIDTH - 2.0 * MARGIN - SWATCH);
        let width = SWATCH + text_width(&name);
        if x + width > WIDTH - MARGIN {
            (x, y) = (MARGIN, y + LEGEND_ROW);
        }
        canvas.line(&[(x, y - 8.0), (x + SWATCH - 10.0, y - 8.0)], pen);
        canvas.text((x + SWATCH, y), Anchor::Start, &name);
        x += width + 26.0;
    }
    if let Some(band) = band {
        canvas.rectangle((x, y - 18.0), (SWATCH - 10.0, 20.0), BAND, "none");
        canvas.text((x + SWATCH, y), Anchor::Start, &formatter.say(&band.name));
    }
    y
}

fn draw_mark(canvas: &mut Canvas, plot: &Plot, mark: &Mark, formatter: Formatter) {
    match mark {
        Mark::AtX(x, label) if (0.0..=1.0).contains(&plot.x.share(*x)) => {
            let (x, label) = (plot.x_at(*x), formatter.say(label));
            canvas.line(&[(x, plot.top), (x, plot.bottom)], MARK_PEN);
            let width = text_width(&label);
            let start = if x + 10.0 + width < WIDTH - MARGIN { x + 10.0 } else { x - 10.0 - width };
            canvas.label((start, plot.top + 22.0), &label);
        }
        Mark::AtY(y, label) if (0.0..=1.0).contains(&plot.y.share(*y)) => {
            let y = plot.y_at(*y);
            canvas.line(&[(plot.left, y), (plot.right, y)], MARK_PEN);
            canvas.label((plot.left + 10.0, y - 10.0), &formatter.say(label));
        }
        _ => {}
    }
}

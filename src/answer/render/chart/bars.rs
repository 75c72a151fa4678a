//! Named bars, with an outline for what a cap took away.

use super::axis::short_number;
use super::canvas::{Anchor, Canvas, MARGIN, MARK_PEN, PENS, WIDTH, fitted, text_width};
use crate::answer::Tone;
use crate::answer::chart::{Bar, Bars};
use crate::i18n::{Arg, Formatter};

const TOP: f64 = 104.0;
const ROW: f64 = 38.0;
const BAR: f64 = 26.0;
const NAME_WIDTH: f64 = 290.0;
const FILLED: &str = PENS[0].colour;
const OUTLINED: &str = PENS[1].colour;
/// A toned bar stops at so many times the last mark, so that a huge one does not hide the others.
const PAST_THE_MARKS: f64 = 2.0;

fn colour(tone: Option<&Tone>) -> &'static str {
    match tone {
        None => FILLED,
        Some(Tone::Good) => PENS[2].colour,
        Some(Tone::Neutral) => "#e69f00",
        Some(Tone::Bad) => "#b2182b",
    }
}

pub fn draw(chart: &Bars, marks: &[(f64, Arg)], tones: &[Tone], formatter: Formatter) -> Canvas {
    let bottom = TOP + ROW * chart.bars.len() as f64;
    let below = if marks.is_empty() { 12.0 } else { ROW };
    let mut canvas = Canvas::titled(&formatter.say(&chart.title), bottom + below);
    let is_capped = |bar: &Bar| bar.uncapped > bar.value * 1.01;
    let legend = [(&chart.legend.0, FILLED, "none"), (&chart.legend.1, "none", OUTLINED)];
    let mut x = MARGIN;
    for (label, fill, stroke) in
        legend.into_iter().take(1 + usize::from(chart.bars.iter().any(is_capped)))
    {
        let label = formatter.say(label);
        // Toned bars have no one colour to show beside their label.
        if tones.is_empty() {
            canvas.rectangle((x, 62.0), (30.0, 20.0), fill, stroke);
            x += 40.0;
        }
        canvas.text((x, 80.0), Anchor::Start, &label);
        x += text_width(&label) + 30.0;
    }

    let figure = |bar: &Bar| {
        let show = |value: f64| {
            let precision = match value {
                ..0.1 => 100.0,
                ..10.0 => 10.0,
                _ => 1.0,
            };
            short_number((value * precision).round() / precision, formatter)
        };
        if is_capped(bar) {
            format!("{} / {}", show(bar.value), show(bar.uncapped))
        } else {
            show(bar.value)
        }
    };
    let left = MARGIN + NAME_WIDTH + 12.0;
    let room = WIDTH
        - MARGIN
        - left
        - 10.0
        - chart.bars.iter().map(|bar| text_width(&figure(bar))).fold(0.0, f64::max);
    let longest = chart
        .bars
        .iter()
        .flat_map(|bar| [bar.value, bar.uncapped])
        .filter(|value| value.is_finite())
        .fold(1.0, f64::max);
    let last_mark = marks.last().filter(|_| !tones.is_empty());
    let longest = last_mark.map_or(longest, |(value, _)| longest.min(PAST_THE_MARKS * value));
    let length = |value: f64| (value / longest).min(1.0) * room + 2.0;
    let mut free_from = 0.0;
    for (value, label) in marks.iter().filter(|(value, _)| *value <= longest) {
        let (x, label) = (left + length(*value), formatter.show(label));
        let start = (x + 6.0).min(WIDTH - text_width(&label) - 4.0);
        if start > free_from {
            canvas.line(&[(x, TOP - 6.0), (x, bottom + 2.0)], MARK_PEN);
            canvas.text((start, bottom + 22.0), Anchor::Start, &label);
            free_from = start + text_width(&label);
        }
    }
    for (index, bar) in chart.bars.iter().enumerate() {
        let y = TOP + ROW * index as f64;
        canvas.text(
            (left - 12.0, y + 21.0),
            Anchor::End,
            &fitted(&formatter.show(&bar.name), NAME_WIDTH),
        );
        if is_capped(bar) {
            canvas.rectangle(
                (left + 1.0, y + 1.0),
                (length(bar.uncapped), BAR - 2.0),
                "none",
                OUTLINED,
            );
        }
        canvas.rectangle((left, y), (length(bar.value), BAR), colour(tones.get(index)), "none");
        canvas.label((left + length(bar.value.max(bar.uncapped)) + 8.0, y + 21.0), &figure(bar));
    }
    canvas
}

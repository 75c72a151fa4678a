//! The few shapes that charts are made of, in type large enough for a phone.

use std::sync::LazyLock;

use resvg::{tiny_skia, usvg};
use skrifa::charmap::Charmap;

use crate::i18n::{clip, printable};

pub const WIDTH: f64 = 800.0;
pub const MARGIN: f64 = 20.0;
pub const TEXT_SIZE: f64 = 22.0;
const TITLE_SIZE: f64 = 27.0;
const INK: &str = "#1f2328";
pub const GRID_PEN: Pen = Pen { colour: "#dde1e6", width: 1.5, dashes: "none" };
pub const MARK_PEN: Pen = Pen { colour: INK, width: 2.0, dashes: "4 4" };

/// Okabe and Ito's colours, each with its own dashes so that colour is never the only cue.
pub const PENS: [Pen; 4] = [
    Pen { colour: "#0072b2", width: 5.0, dashes: "none" },
    Pen { colour: "#d55e00", width: 5.0, dashes: "16 7" },
    Pen { colour: "#009e73", width: 5.0, dashes: "5 6" },
    Pen { colour: "#cc79a7", width: 5.0, dashes: "18 6 5 6" },
];

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: &'static str,
    pub width: f64,
    pub dashes: &'static str,
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub struct Canvas {
    svg: String,
    height: f64,
}

/// The text with each run of characters that DejaVu Sans lacks, such as Chinese or Thai, spelt in
/// Latin letters. The font would draw those as boxes.
fn drawable(text: &str) -> String {
    static GLYPHS: LazyLock<Charmap> = LazyLock::new(|| {
        Charmap::new(&skrifa::FontRef::new(dejavu::sans::regular()).expect("the font is sound"))
    });
    let has_glyph = |c: &char| c.is_ascii() || GLYPHS.map(*c).is_some();
    let chars = Vec::from_iter(printable(text));
    let runs = chars.chunk_by(|a, b| has_glyph(a) == has_glyph(b)).map(|run| {
        let text = String::from_iter(run);
        if has_glyph(&run[0]) {
            return text;
        }
        printable(deunicode::deunicode_with_tofu(&text, "?").trim()).collect()
    });
    runs.collect()
}

/// An estimate from DejaVu Sans's widths, close enough to lay out labels.
pub fn text_width(text: &str) -> f64 {
    let ems = |c: char| match c {
        ' ' | '\u{a0}' | '.' | ',' | ':' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.31,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.4,
        'm' | 'w' | 'M' | 'W' | '%' | '…' | '×' | '−' | '+' => 0.95,
        'a'..='z' | '0'..='9' | 'à'..='ÿ' => 0.63,
        _ => 0.72,
    };
    drawable(text).chars().map(ems).sum::<f64>() * TEXT_SIZE
}

/// The text, cut short with an ellipsis if it is wider than `width`.
pub fn fitted(text: &str, width: f64) -> String {
    let text = &drawable(text);
    let mut lengths = (1..=text.chars().count()).rev();
    lengths
        .find_map(|length| Some(clip(text, length)).filter(|text| text_width(text) <= width))
        .unwrap_or_default()
        .into_owned()
}

fn listed(points: &[(f64, f64)]) -> String {
    let each = points.iter().map(|(x, y)| format!("{x:.1},{y:.1} "));
    each.collect()
}

impl Canvas {
    pub fn titled(title: &str, height: f64) -> Self {
        let mut canvas = Self { svg: String::new(), height };
        let room = (WIDTH - 2.0 * MARGIN) * TEXT_SIZE / TITLE_SIZE;
        canvas.write(
            (MARGIN, 42.0),
            Anchor::Start,
            &fitted(title, room),
            &format!("font-size='{TITLE_SIZE}'"),
        );
        canvas
    }

    pub fn text(&mut self, at: (f64, f64), anchor: Anchor, text: &str) {
        self.write(at, anchor, text, "");
    }

    /// Writes text on a white patch, so that it stays legible over a curve.
    pub fn label(&mut self, (x, y): (f64, f64), text: &str) {
        let width = text_width(text) + 8.0;
        self.svg += &format!(
            "<rect x='{:.1}' y='{:.1}' width='{width:.1}' height='27' fill='white' fill-opacity='0.85'/>",
            x - 4.0,
            y - 21.0
        );
        self.text((x, y), Anchor::Start, text);
    }

    fn write(&mut self, (x, y): (f64, f64), anchor: Anchor, text: &str, attributes: &str) {
        let anchor = ["start", "middle", "end"][anchor as usize];
        let text = drawable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        self.svg += &format!(
            "<text x='{x:.1}' y='{y:.1}' text-anchor='{anchor}' {attributes}>{text}</text>"
        );
    }

    pub fn line(&mut self, points: &[(f64, f64)], Pen { colour, width, dashes }: Pen) {
        let points = listed(points);
        self.svg += &format!(
            "<polyline points='{points}' fill='none' stroke='{colour}' stroke-width='{width}' stroke-dasharray='{dashes}' stroke-linejoin='round'/>"
        );
    }

    pub fn area(&mut self, outline: &[(f64, f64)], fill: &str) {
        self.svg += &format!("<polygon points='{}' fill='{fill}'/>", listed(outline));
    }

    pub fn dot(&mut self, (x, y): (f64, f64), colour: &str) {
        self.svg += &format!(
            "<circle cx='{x:.1}' cy='{y:.1}' r='10' fill='{colour}' stroke='white' stroke-width='3'/>"
        );
    }

    pub fn rectangle(
        &mut self,
        (x, y): (f64, f64),
        (width, height): (f64, f64),
        fill: &str,
        stroke: &str,
    ) {
        self.svg += &format!(
            "<rect x='{x:.1}' y='{y:.1}' width='{width:.1}' height='{height}' fill='{fill}' stroke='{stroke}' stroke-width='2'/>"
        );
    }

    pub fn into_png(self) -> Vec<u8> {
        static FONT: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
            usvg::FontdbResolver::new(|| {
                let mut fonts = usvg::fontdb::Database::new();
                fonts.load_font_source(usvg::fontdb::Source::Binary(std::sync::Arc::new(
                    dejavu::sans::regular(),
                )));
                fonts
            })
        });
        let Self { svg, height } = self;
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{height}' font-family='DejaVu Sans' font-size='{TEXT_SIZE}' fill='{INK}'>{svg}</svg>"
        );
        let resolvers = usvg::Resolvers { font: &*FONT, ..Default::default() };
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &resolvers)
            .expect("our own SVG is well formed");
        let mut pixels =
            tiny_skia::Pixmap::new(WIDTH as u32, height as u32).expect("the size is not zero");
        pixels.fill(tiny_skia::Color::WHITE);
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
        encode(&pixels).expect("writing to memory")
    }
}

/// The pixmap's own encoder takes three times as long.
fn encode(pixels: &tiny_skia::Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.data())?;
    writer.finish().map(|()| bytes)
}

#[cfg(test)]
mod tests {
    use super::drawable;

    #[test]
    fn only_what_the_font_lacks_is_spelt_in_latin_letters() {
        assert_eq!(drawable("Épée Король ×2"), "Épée Король ×2");
        assert_eq!(drawable("北京 (é)"), "Bei Jing (é)");
        for name in ["ดาบใหญ่", "तलवार", "つるぎ", "검"] {
            let label = drawable(name);
            assert!(label.is_ascii() && label.contains(char::is_alphabetic), "{label}");
        }
    }
}

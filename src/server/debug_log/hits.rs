//! Lines gathered into hits. A bonus may deal a hit in the middle of another, and the lines of
//! several players may cross, so each player's hits are a stack.

use super::labels::{Figures, LABELS, Meaning, SUMMARY};
use super::line::{self, Line, constant_after, number_after};
use crate::calc::elitemobs::Mode;
use crate::calc::elitemobs::analysis::debug_log::{Direction, Field, LoggedHit};
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::keyed::Keyed;

/// With more open hits than this, the oldest was cut short and will never end.
const MAX_OPEN: usize = 64;

struct OpenHit {
    hit: LoggedHit,
    /// What the next line holds, if it has no label.
    announced: Figures,
    /// An ended hit stays on the stack for one more line, so that its summary is not counted again.
    has_ended: bool,
}

pub struct OpenHits<V> {
    open: Vec<OpenHit>,
    visit: V,
}

impl<V: FnMut(&LoggedHit)> OpenHits<V> {
    pub fn new(visit: V) -> Self {
        let open = Vec::new();
        Self { open, visit }
    }

    pub fn add(&mut self, number: usize, text: &str) {
        if !line::may_be_debug(text) {
            return;
        }
        let text = line::uncoloured(text);
        let Some(line) = Line::read(&text) else {
            return;
        };
        let ended = self.top(&line).filter(|top| self.open[*top].has_ended);
        let ended = ended.map(|top| self.open.remove(top));
        if !line.is_summary {
            self.add_detail(number, &line);
        } else if ended.is_none()
            && let Some(hit) = summarised(number, &line)
        {
            (self.visit)(&hit);
        }
    }

    fn top(&self, line: &Line) -> Option<usize> {
        let mut open = self.open.iter();
        open.rposition(|open| open.hit.player == line.player)
    }

    fn add_detail(&mut self, number: usize, line: &Line) -> Option<()> {
        let labelled = line.text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
        let meaning = LABELS.iter().find(|(label, _)| labelled.starts_with(label));
        let meaning = meaning.map(|(_, meaning)| *meaning);
        self.start(number, line, meaning);

        let top = self.top(line)?;
        let open = &mut self.open[top];
        let (hit, announced) = (&mut open.hit, std::mem::take(&mut open.announced));
        let mut text = labelled;
        let figures = match meaning {
            None if line.text.starts_with('=') => {
                text = line.text;
                announced
            }
            None | Some(Meaning::DealtBanner | Meaning::TakenBanner) => &[],
            Some(Meaning::Mob(label)) => {
                constant_after(text, label)?.clone_into(&mut hit.entity_type);
                &[(" Lv", Field::MobLevel)]
            }
            Some(Meaning::Mode) => {
                hit.mode = mode(text, "path:");
                &[]
            }
            Some(Meaning::Cause) => {
                hit.is_sweep = text.contains("SWEEP");
                &[]
            }
            Some(Meaning::Announces(figures)) => {
                open.announced = figures;
                &[]
            }
            Some(Meaning::OfVersion(version, figures)) => {
                hit.ruleset = Keyed::from_key(version);
                figures
            }
            Some(Meaning::Ends(figures)) => {
                open.has_ended = true;
                figures
            }
            Some(Meaning::StartsDealt(figures) | Meaning::Holds(figures)) => figures,
        };
        if let Some(name) = constant_after(text, "damageType=") {
            hit.damage_type =
                DamageType::from_key(&name.to_lowercase()).unwrap_or(DamageType::Other);
        }
        // A figure that comes twice is another hit's, whose start is missing.
        if figures.iter().any(|(_, field)| hit.has(*field)) {
            self.open.remove(top);
            return None;
        }
        add_figures(hit, text, figures);
        if open.has_ended {
            (self.visit)(&open.hit);
        }
        Some(())
    }

    /// Opens a hit, if the line starts one.
    fn start(&mut self, number: usize, line: &Line, meaning: Option<Meaning>) -> Option<()> {
        let direction = match meaning? {
            Meaning::StartsDealt(_) | Meaning::DealtBanner => Direction::Dealt,
            Meaning::TakenBanner => Direction::Taken,
            _ => return None,
        };
        if let Some(top) = self.top(line) {
            let hit = &self.open[top].hit;
            let awaits_banner = hit.direction == Direction::Dealt && !hit.has(Field::MobLevel);
            if awaits_banner && matches!(meaning?, Meaning::DealtBanner) {
                return None;
            }
            // Only while its bonuses run can a hit hold another. Otherwise it was cut short.
            if !hit.has(Field::BeforeBonuses) && !hit.has(Field::Capped) {
                self.open.remove(top);
            }
        }
        if self.open.len() == MAX_OPEN {
            self.open.remove(0);
        }
        self.open.push(OpenHit {
            hit: LoggedHit::new(number, line.player, direction),
            announced: &[],
            has_ended: false,
        });
        Some(())
    }
}

/// The hit of a summary that came without its details, as in a log that was filtered.
fn summarised(number: usize, line: &Line) -> Option<LoggedHit> {
    let text = line.text;
    let (direction, entity_type) = match constant_after(text, "target=") {
        Some(entity_type) => (Direction::Dealt, entity_type),
        None => (Direction::Taken, constant_after(text, "source=")?),
    };
    let mut hit = LoggedHit::new(number, line.player, direction);
    entity_type.clone_into(&mut hit.entity_type);
    hit.mode = mode(text, "path=");
    add_figures(&mut hit, text, SUMMARY);
    if text.contains("cancelled=true") {
        hit.figures.remove(&Field::Applied);
    }
    Some(hit)
}

fn add_figures(hit: &mut LoggedHit, text: &str, figures: Figures) {
    let read = |(marker, field): &(&str, Field)| Some((*field, number_after(text, marker)?));
    hit.figures.extend(figures.iter().filter_map(read));
}

fn mode(text: &str, marker: &str) -> Option<Mode> {
    match constant_after(text, marker)? {
        "NORMALIZED" => Some(Mode::Normalized),
        "SCALED" => Some(Mode::Scaled),
        "DEFAULT" | "DEFAULT_V" => Some(Mode::Standard),
        _ => None,
    }
}

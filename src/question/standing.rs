//! How a loadout does in a comparison, in terms that every game can give.

use std::cmp::Ordering;

use super::{Question, Slot};
use crate::answer::{Figures, Warning};
use crate::calc::trace::Trace;
use crate::i18n::{Arg, Phrase};

/// A factor that differs by less than this explains nothing.
const MIN_DECIDING_RATIO: f64 = 1.0005;

#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// The scores, most important first. The first that differs between two loadouts ranks them.
    pub scores: Vec<Score>,
    /// The figures of its JSON row, under the names that the game's own command gives them.
    pub figures: Figures,
    /// The table's headings and this loadout's cells. Three fit a phone.
    pub columns: Vec<(Phrase, Arg)>,
    pub warnings: Vec<Warning>,
    pub assumed: Vec<Phrase>,
    pub trace: Trace,
}

#[derive(Clone, Debug)]
pub struct Score {
    /// Higher is better. `None` is a loadout that gets nowhere.
    pub value: Option<f64>,
    /// The value with its unit, as in "A wins: 24.5 damage against 21 damage".
    pub shown: Arg,
    /// What the value is proportional to, in the same order for every loadout.
    pub factors: Vec<(f64, Phrase)>,
}

#[derive(Clone, Debug)]
pub struct Contender {
    /// Its label, such as "A (tank)".
    pub name: Arg,
    pub slot: Slot,
    pub standing: Standing,
}

#[derive(Debug)]
pub struct Comparison<'q> {
    pub question: &'q Question,
    /// At least two, in the order that they were given, which is that of the answer's rows.
    pub contenders: Vec<Contender>,
}

impl Standing {
    /// The first pair of scores in which the two differ.
    pub fn first_difference<'s>(&'s self, other: &'s Self) -> Option<(&'s Score, &'s Score)> {
        let mut pairs = self.scores.iter().zip(&other.scores);
        pairs.find(|(ours, theirs)| ours.value != theirs.value)
    }

    /// `Less` is better, so that sorting puts the winner first.
    fn order(&self, other: &Self) -> Ordering {
        let order = self
            .first_difference(other)
            .and_then(|(ours, theirs)| theirs.value.partial_cmp(&ours.value));
        order.unwrap_or(Ordering::Equal)
    }
}

impl Score {
    /// The factor that does most to put this score above the other, with its ratio. The value is a
    /// product, so that is the largest ratio between like factors.
    pub fn deciding_factor(&self, other: &Self) -> Option<(f64, &Phrase)> {
        let pairs = self.factors.iter().zip(&other.factors);
        pairs
            .map(|((ours, name), (theirs, _))| (ours / theirs, name))
            .filter(|(ratio, _)| *ratio > MIN_DECIDING_RATIO)
            .max_by(|a, b| a.0.total_cmp(&b.0))
    }
}

impl Comparison<'_> {
    /// The contenders, best first. Equals keep their order.
    pub fn ranked(&self) -> Vec<&Contender> {
        let mut ranked: Vec<&Contender> = self.contenders.iter().collect();
        ranked.sort_by(|a, b| a.standing.order(&b.standing));
        ranked
    }

    /// The contender's rank, from 1. Equals share a rank.
    pub fn rank(&self, contender: &Contender) -> usize {
        let is_better = |other: &&Contender| other.standing.order(&contender.standing).is_lt();
        1 + self.contenders.iter().filter(is_better).count()
    }
}

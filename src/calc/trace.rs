//! The steps that a formula records as it runs, from which Explain is written.

use std::borrow::Cow;

use super::keyed::Keyed;

#[derive(Clone, Debug, PartialEq)]
pub struct RecordedStep {
    /// With `key`, names the step's label in the locales.
    pub set: &'static str,
    pub key: &'static str,
    /// Arithmetic with one `{}` for each input.
    pub formula: Cow<'static, str>,
    pub inputs: Vec<f64>,
    pub value: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    steps: Vec<RecordedStep>,
    muted: bool,
}

impl Trace {
    /// For tables, charts and solvers, which rerun a formula and keep only its result.
    pub fn off() -> Self {
        Self { steps: Vec::new(), muted: true }
    }

    pub fn steps(&self) -> &[RecordedStep] {
        &self.steps
    }

    pub fn has<K: Keyed>(&self, step: K) -> bool {
        self.value(step).is_some()
    }

    /// That of the first such step.
    pub fn value<K: Keyed>(&self, step: K) -> Option<f64> {
        let is_it = |recorded: &&RecordedStep| recorded.set == K::SET && recorded.key == step.key();
        Some(self.steps.iter().find(is_it)?.value)
    }

    /// `step` is one of a game's steps, or a bonus or a debuff that lends its name.
    pub fn step(
        &mut self,
        step: impl Keyed,
        formula: &'static str,
        inputs: &[f64],
        value: f64,
    ) -> f64 {
        self.record(step, formula.into(), inputs, value)
    }

    /// Recorded only when the cap binds.
    pub fn cap(&mut self, step: impl Keyed, value: f64, most: f64) -> f64 {
        if value > most { self.step(step, "min({}, {})", &[value, most], most) } else { value }
    }

    /// Recorded only when the floor binds.
    pub fn floor(&mut self, step: impl Keyed, value: f64, least: f64) -> f64 {
        if value < least { self.step(step, "max({}, {})", &[value, least], least) } else { value }
    }

    /// Multiplies from left to right, as the games do. Factors of 1 are left out of the record.
    pub fn product(&mut self, step: impl Keyed, first: f64, factors: &[f64]) -> f64 {
        let value = factors.iter().fold(first, |product, factor| product * factor);
        self.chain(step, " × ", first, factors, 1.0, value)
    }

    /// Terms of 0 are left out of the record.
    pub fn sum(&mut self, step: impl Keyed, first: f64, terms: &[f64]) -> f64 {
        let value = terms.iter().fold(first, |sum, term| sum + term);
        self.chain(step, " + ", first, terms, 0.0, value)
    }

    fn chain(
        &mut self,
        step: impl Keyed,
        operator: &str,
        first: f64,
        rest: &[f64],
        neutral: f64,
        value: f64,
    ) -> f64 {
        if self.muted || rest.iter().all(|operand| *operand == neutral) {
            return value;
        }
        let mut inputs = vec![first];
        inputs.extend(rest.iter().filter(|operand| **operand != neutral));
        let formula = vec!["{}"; inputs.len()].join(operator);
        self.record(step, formula.into(), &inputs, value)
    }

    fn record<K: Keyed>(
        &mut self,
        step: K,
        formula: Cow<'static, str>,
        inputs: &[f64],
        value: f64,
    ) -> f64 {
        if !self.muted {
            self.steps.push(RecordedStep {
                set: K::SET,
                key: step.key(),
                formula,
                inputs: inputs.to_vec(),
                value,
            });
        }
        value
    }
}

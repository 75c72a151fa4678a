//! How the three kinds of bonus combine. See the modpack guide, "Comment les bonus s'additionnent".

use crate::calc::steps::Step;
use crate::calc::trace::Trace;

#[derive(Clone, Debug)]
pub struct Attribute {
    pub base: f64,
    pub added: Vec<f64>,
    pub of_base: Vec<f64>,
    pub of_total: Vec<f64>,
}

impl Attribute {
    pub fn value(&self, trace: &mut Trace) -> f64 {
        let flat = trace.sum(Step::AttributeFlat, self.base, &self.added);
        let mut factors = vec![trace.sum(Step::AttributeBasePercent, 1.0, &self.of_base)];
        factors.extend(self.of_total.iter().map(|bonus| 1.0 + bonus));
        trace.product(Step::Attribute, flat, &factors)
    }
}

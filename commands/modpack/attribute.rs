//! `/modpack attribute`: how the three kinds of bonus combine.

use crate::answer::{Answer, Problem};
use crate::calc::modpack::attribute;
use crate::calc::trace::Trace;
use crate::commands::shared::options::HUGE;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{Amount, Precise};
use crate::i18n::say;
use crate::options::{Kind, Opt};

const BASE: Opt<Option<f64>> = Opt::decimal("base", -HUGE, HUGE);
const ADD: Opt<Vec<f64>> = Opt::numbers("add", &Kind::decimal(-HUGE, HUGE));
const BASE_PERCENT: Opt<Vec<f64>> = Opt::numbers("base_percent", &Kind::percent(-100.0, 10_000.0));
const TOTAL_PERCENT: Opt<Vec<f64>> = Opt::numbers("total_percent", &Kind::percent(-1.0, 10_000.0));

pub static ATTRIBUTE: Spec = Spec {
    shown: &[&BASE, &ADD, &BASE_PERCENT, &TOTAL_PERCENT],
    required: &[&BASE],
    example: "base:10 add:2 3 base_percent:10% 10% total_percent:50% 50%",
    ..Spec::new("modpack attribute", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let base = args.require(&BASE)?;
    let bonuses = [&ADD, &BASE_PERCENT, &TOTAL_PERCENT].map(|opt| args.get(opt));
    let mut trace = Trace::default();
    let value = attribute(base, &bonuses[0], &bonuses[1], &bonuses[2], &mut trace);
    let gain_from = |kind: usize, bonus: f64| {
        let mut more = bonuses.clone();
        more[kind].push(bonus);
        Amount(attribute(base, &more[0], &more[1], &more[2], &mut Trace::off()) - value)
    };
    let mut answer = Answer::explained(
        say!(
            "attribute-title",
            base = Precise(base),
            value = Precise(value)
        ),
        trace,
    );
    answer.add_figures([("value", value)]);
    answer.lines.push(say!(
        "attribute-next",
        flat = gain_from(0, 1.0),
        base = gain_from(1, 0.1),
        total = gain_from(2, 0.1)
    ));
    answer.assumed.push(say!("assumed-unclamped"));
    Ok(answer)
}

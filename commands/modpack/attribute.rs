//! `/modpack attribute`: how the three kinds of bonus combine.

use crate::answer::{Answer, Problem};
use crate::calc::modpack::Attribute;
use crate::calc::trace::Trace;
use crate::i18n::Arg::{Amount, Precise};
use crate::i18n::say;
use crate::question::common_options::HUGE;
use crate::question::options::{Kind, Notation, Opt, Range};
use crate::question::{Question, Spec};

const BASE: Opt<Option<f64>> = Opt::decimal("base", -HUGE, HUGE);
const ADD: Opt<Vec<f64>> = Opt::numbers("add", &Kind::decimal(-HUGE, HUGE));
const BASE_PERCENT: Opt<Vec<f64>> = Opt::numbers("base_percent", &Kind::percent(-100.0, 10_000.0));
const TOTAL_PERCENT: Opt<Vec<f64>> = Opt::numbers(
    "total_percent",
    &Kind::Number(Range { notation: Notation::Factor, min: -1.0, max: 10_000.0 }),
);

pub static ATTRIBUTE: Spec = Spec {
    shown: &[&BASE, &ADD, &BASE_PERCENT, &TOTAL_PERCENT],
    required: &[&BASE],
    example: "base:10 add:2 3 base_percent:10% 10% total_percent:50% 50%",
    needs_server: false,
    ..Spec::new("modpack attribute", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let attribute = Attribute {
        base: args.require(&BASE)?,
        added: args.get(&ADD),
        of_base: args.get(&BASE_PERCENT),
        of_total: args.get(&TOTAL_PERCENT),
    };
    let mut trace = Trace::default();
    let value = attribute.value(&mut trace);
    let title = say!("attribute-title", base = Precise(attribute.base), value = Precise(value));
    let mut answer = Answer::explained(title, trace);
    answer.add_figures([("value", value)]);
    let next = attribute.next_bonus();
    answer.lines.push(say!(
        "attribute-next",
        flat = Amount(next.flat),
        base = Amount(next.of_base),
        total = Amount(next.of_total)
    ));
    answer.assumed.push(say!("assumed-unclamped"));
    Ok(answer)
}

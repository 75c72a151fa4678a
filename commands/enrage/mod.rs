//! `/enrage`: do we beat the timer?

mod chart;
mod elite;
mod input;
mod options;
mod phases;
mod timed;
mod verdict;
mod words;

use self::input::EnrageQuestion;
use self::options::{
    ATTACKS_PER_SECOND, DPS, GAME_TYPE, HEALING, HEALTH, MARGIN, PHASES, REDUCTION, ROSTER, TIMER,
    UPTIME, WIPED_AFTER, WIPED_AT, WIPED_HEALTH,
};

use crate::answer::{Answer, Problem};
use crate::calc::trace::Trace;
use crate::games::elitemobs;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL, PLAYERS};
use crate::i18n::Arg::{Gain, Percent};
use crate::i18n::say;
use crate::question::common_options::LOADOUT;
use crate::question::{Layers, Question, Spec};

pub static ENRAGE: Spec = Spec {
    shown: &[
        &HEALTH,
        &TIMER,
        &PLAYERS,
        &DPS,
        &ROSTER,
        &WIPED_AT,
        &WIPED_AFTER,
        &WIPED_HEALTH,
        &HEALING,
        &REDUCTION,
        &ATTACKS_PER_SECOND,
        &UPTIME,
        &MARGIN,
        &PHASES,
        &GAME_TYPE,
        &BOSS,
        &BOSS_LEVEL,
        &LOADOUT,
    ],
    groups: elitemobs::GROUPS,
    game: elitemobs::game,
    layers: Layers::Personal,
    prepare: input::prepare,
    is_costly: elite::is_costly,
    is_blank: |_| true,
    form: &[&HEALTH, &TIMER, &PLAYERS, &DPS],
    has_chart: true,
    example: "health:2.4M timer:5m players:8 dps:1100",
    needs_server: false,
    ..Spec::new("enrage", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let (mut answer, mut trace) = (Answer::untitled(), Trace::default());
    let (asked, words) = input::read(question, &mut answer, &mut trace)?;
    match &asked {
        EnrageQuestion::Timed { check, dps } => {
            timed::add(&mut answer, check, *dps, &words, &mut trace)
        }
        EnrageQuestion::Untimed { pool, dps } => {
            verdict::add_untimed(&mut answer, *pool, *dps, &words, &mut trace)
        }
        EnrageQuestion::Sizing { phase, dps } => {
            timed::add_sizing(&mut answer, *phase, *dps, &words, &mut trace)
        }
        EnrageQuestion::Wipe { wipe, dps } => {
            verdict::add_wipe(&mut answer, wipe, *dps, &words, &mut trace)
        }
    }
    let heading = (!answer.rows.is_empty()).then(|| say!("enrage-whole").into());
    answer.traces.push((heading, trace));

    let uptime = words.raid.uptime;
    match asked {
        // A wipe's pace already includes the group's downtime.
        EnrageQuestion::Wipe { .. } => {}
        _ if uptime < 1.0 => answer.lines.push(say!(
            "enrage-uptime",
            uptime = Percent(uptime),
            more = Gain(1.0 / uptime - 1.0)
        )),
        _ => answer.assumed.push(say!("assumed-no-downtime")),
    }
    answer.is_chart_plain = chart::is_plain(&asked);
    answer.chart = question.wants_chart.then(|| chart::draw(&asked, &words));
    Ok(answer)
}

//! `/fight`: can I beat it, can we, and where should I farm?

mod outlook;
mod ranking;
mod roster;

use self::roster::Roster;
use super::shared::elite;
use super::shared::options::{behaviour, boss, player};
use crate::answer::{Answer, Problem};
use crate::engine::options::LOADOUT;
use crate::engine::{Layers, Question, Spec};
use crate::options::{Opt, Saved, Text};

const PARTY: Opt<Text> = Opt::saved("party", Saved::Contender);
const TIMER: Opt<Option<f64>> = Opt::duration("timer", 0.05, 3.6e7);

pub static FIGHT: Spec = Spec {
    shown: &[
        &boss::BOSS,
        &boss::BOSS_LEVEL,
        &PARTY,
        &TIMER,
        &LOADOUT,
        &player::LEVEL,
        &player::WEAPON,
        &player::BONUSES,
        &behaviour::SITUATION,
        &boss::PLAYERS,
        &boss::INSTANCED,
        &boss::MODE,
    ],
    groups: elite::GROUPS,
    game: elite::game,
    layers: Layers::Personal,
    is_costly: |_| true,
    has_chart: true,
    example: "boss:boss boss_level:35 level:28",
    ..Spec::new("fight", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let roster = Roster::read(question)?;
    if question.args().has_any(&[&boss::BOSS, &boss::BOSS_LEVEL]) {
        outlook::answer(question, &roster)
    } else {
        ranking::answer(question, &roster, ranking::level(&roster)?)
    }
}

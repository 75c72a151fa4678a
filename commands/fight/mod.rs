//! `/fight`: can I beat it, can we, and where should I farm?

mod one_boss;
mod places;
mod roster;

use self::roster::Roster;
use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::analysis::places::SECONDS_BETWEEN_KILLS;
use crate::games::elitemobs::options::boss::DUNGEON;
use crate::games::elitemobs::options::{behaviour, boss, player};
use crate::games::elitemobs::{self, bosses};
use crate::question::common_options::LOADOUT;
use crate::question::options::{Args, Layer, Opt, Saved, Text};
use crate::question::{Layers, Question, Spec};
use crate::store::GuildData;

const BETWEEN_KILLS: Opt<f64> =
    Opt::duration("between_kills", 0.0, 3600.0).or(SECONDS_BETWEEN_KILLS);
const PARTY: Opt<Text> = Opt::saved("party", Saved::Contender);
const TIMER: Opt<Option<f64>> = Opt::duration("timer", 0.05, 3.6e7);

pub static FIGHT: Spec = Spec {
    shown: &[
        &boss::BOSS,
        &DUNGEON,
        &boss::BOSS_LEVEL,
        &boss::DIFFICULTY,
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
        &BETWEEN_KILLS,
    ],
    groups: elitemobs::GROUPS,
    game: elitemobs::game,
    reads_first: read_a_place_in_boss,
    layers: Layers::Personal,
    is_costly: |_| true,
    has_chart: true,
    example: "boss:boss boss_level:35 level:28",
    ..Spec::new("fight", run)
};

/// Players type a dungeon's name in the first option that they see.
fn read_a_place_in_boss(args: &mut Args, guild_data: &GuildData) {
    let text = args.text(&boss::BOSS).filter(|_| !args.has(&DUNGEON));
    if let Some(name) = text.and_then(|text| bosses::place_meant(guild_data, text)) {
        args.retain(|opt, _| opt.name != boss::BOSS.name);
        args.set(&DUNGEON, name.as_str().into(), Layer::Typed);
    }
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let roster = Roster::read(question)?;
    if let Some(text) = question.args().text(&DUNGEON) {
        places::one::answer(question, &roster, text)
    } else if question.args().has_any(&[&boss::BOSS, &boss::BOSS_LEVEL]) {
        one_boss::answer(question, &roster)
    } else {
        places::best::answer(question, &roster)
    }
}

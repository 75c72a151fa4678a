//! `/enrage`'s options: a pool of health, several phases, or an EliteMobs boss.

use crate::answer::{Answer, Problem, WarningCode};
use crate::calc::enrage::{Phase, ROUND_SECONDS, Raid};
use crate::calc::keyed::keyed_enum;
use crate::calc::trace::Trace;
use crate::commands::shared::elite::model;
use crate::commands::shared::elite::{assumed, boss_name, warnings};
use crate::commands::shared::options::boss::{BOSS, BOSS_LEVEL, PLAYERS};
use crate::engine::Question;
use crate::engine::options::LOADOUT;
use crate::i18n::Arg::{self, Amount, Count};
use crate::i18n::say;
use crate::options::parse::Reader;
use crate::options::{AnyOpt, Notation, Opt, Text};

keyed_enum!(GameType in "game_type" { Video = "video", Tabletop = "tabletop" });

const MAX_HEALTH: f64 = 1e24;
const MAX_PHASES: usize = 12;

pub const HEALTH: Opt<Option<f64>> = Opt::decimal("health", 0.01, MAX_HEALTH);
pub const TIMER: Opt<Option<f64>> = Opt::duration("timer", 0.05, 3.6e7);
pub const HEALING: Opt<f64> = Opt::decimal("healing", 0.0, MAX_HEALTH).or(0.0);
pub const REDUCTION: Opt<f64> = Opt::percent("reduction", 0.0, 0.999_99).or(0.0);
pub const ATTACKS_PER_SECOND: Opt<Option<f64>> = Opt::decimal("attacks_per_second", 0.0001, 1e6);
pub const UPTIME: Opt<f64> = Opt::percent("uptime", 0.001, 1.0).or(1.0);
pub const MARGIN: Opt<f64> = Opt::percent("margin", 0.0, 10.0).or(0.0);
pub const DPS: Opt<Option<f64>> = Opt::written("dps", Notation::PerPlayer, 0.0, MAX_HEALTH);
pub const PHASES: Opt<Text> = Opt::text("phases");
pub const GAME_TYPE: Opt<GameType> = Opt::choice("game_type").or_key("video");

pub struct Encounter {
    pub raid: Raid,
    /// At least one.
    pub phases: Vec<Phase>,
    pub timer: Option<f64>,
    /// Each player's, while active.
    pub dps: Option<f64>,
    pub tabletop: bool,
}

impl Encounter {
    /// What it finds along the way goes into `answer`.
    pub fn read(question: &Question, answer: &mut Answer) -> Result<Self, Problem> {
        let args = question.args();
        args.exclusive(&HEALTH, &PHASES)?;
        let tabletop = args.get(&GAME_TYPE) == GameType::Tabletop;
        let (mut health, mut dps) = (args.get(&HEALTH), args.get(&DPS));
        let mut attacks_per_second = args
            .get(&ATTACKS_PER_SECOND)
            .or(tabletop.then_some(1.0 / ROUND_SECONDS));
        if args.has_any(&[&BOSS, &BOSS_LEVEL, &LOADOUT]) {
            let (boss_health, loadout_dps, rate) = from_elitemobs(question, answer)?;
            attacks_per_second = attacks_per_second.or(dps.is_none().then_some(rate));
            (health, dps) = (health.or(Some(boss_health)), dps.or(Some(loadout_dps)));
        }
        let healing = args.get(&HEALING);
        let phases = match args.text(&PHASES) {
            Some(text) => {
                let mut reader = Reader::new(question.typed_in);
                let phases = read_phases(text, healing, &mut reader)?;
                answer.warnings.extend(reader.notes);
                phases
            }
            None => vec![Phase {
                health: health.ok_or_else(|| Problem::missing(&HEALTH))?,
                seconds: args.require(&TIMER)?,
                healing,
            }],
        };
        let raid = Raid {
            players: f64::from(args.get(&PLAYERS)),
            reduction: args.get(&REDUCTION),
            uptime: args.get(&UPTIME),
            margin: args.get(&MARGIN),
            attacks_per_second,
        };
        Ok(Self {
            raid,
            phases,
            timer: args.get(&TIMER),
            dps,
            tabletop,
        })
    }
}

/// The health to remove, a player's damage rate, and their hits per second.
fn from_elitemobs(question: &Question, answer: &mut Answer) -> Result<(f64, f64, f64), Problem> {
    let setup = &question.setup;
    let fight = model::fight(setup)?;
    let mut trace = Trace::default();
    let kill = fight.kill(&mut trace);
    let name = boss_name(setup, &fight);
    answer.traces.push((Some(name.clone().into()), trace));
    answer.lines.push(say!(
        "enrage-elite",
        boss = name,
        health = Amount(kill.boss_health),
        damage = Amount(kill.hit.average)
    ));
    let mut health = kill.boss_health;
    if kill.stages.len() > 1 && kill.hits.is_finite() {
        // Counted in hits, which holds what is lost at each threshold and each phase's own bar.
        health = kill.hits * kill.hit.average;
        answer.lines.push(say!(
            "enrage-elite-phases",
            count = Count(kill.stages.len() as f64),
            health = Amount(health)
        ));
    }
    answer.warnings = warnings::attack(setup, &fight, &kill);
    answer
        .warnings
        .retain(|warning| warning.code != WarningCode::RoundingSliver);
    answer.assumed = assumed::boss(setup, &fight);
    answer.assumed.extend(assumed::attack(setup, &fight));
    Ok((
        health,
        if kill.hits.is_finite() { kill.dps } else { 0.0 },
        kill.hits_per_second,
    ))
}

/// `2M/90s; 3M/2m/5k`. Spaces separate phases too, where they are not part of a number or a time.
fn read_phases(text: &str, healing: f64, reader: &mut Reader) -> Result<Vec<Phase>, Problem> {
    let mut phases = Vec::new();
    for piece in text
        .split(';')
        .flat_map(|piece| piece.split(", "))
        .map(str::trim)
        .filter(|piece| !piece.is_empty())
    {
        let by_word = piece
            .split_whitespace()
            .all(|word| word.trim_matches('/').contains('/'));
        for phase in if by_word {
            piece.split_whitespace().collect()
        } else {
            vec![piece]
        } {
            let bad = || {
                Problem::input(
                    &PHASES,
                    say!(
                        "bad-phase",
                        option = Arg::Flag(PHASES.name),
                        text = Arg::typed(phase),
                        most = Count(MAX_PHASES as f64)
                    ),
                )
            };
            let parts: Vec<&str> = phase.split('/').collect();
            let mut part =
                |index: usize, opt: &AnyOpt| reader.read(opt, parts.get(index)?).ok()?.number();
            let (health, seconds) = (
                part(0, &HEALTH).ok_or_else(bad)?,
                part(1, &TIMER).ok_or_else(bad)?,
            );
            let healing = if parts.len() > 2 {
                part(2, &HEALING).ok_or_else(bad)?
            } else {
                healing
            };
            if parts.len() > 3 || phases.len() == MAX_PHASES {
                return Err(bad());
            }
            phases.push(Phase {
                health,
                seconds,
                healing,
            });
        }
    }
    if phases.is_empty() {
        Err(Problem::invalid(&PHASES, text))
    } else {
        Ok(phases)
    }
}

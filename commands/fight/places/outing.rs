//! The asker's party on its way round the server's places.

use super::super::roster::Roster;
use super::super::{BETWEEN_KILLS, PARTY};
use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::places::{Pay, Place, Skills, Visit, Visitors};
use crate::calc::elitemobs::analysis::summary::MAX_DUELS;
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::simulation::Budget;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL, IN_DUNGEON};
use crate::games::elitemobs::options::rules::{TO_BOSS, TO_PLAYER};
use crate::games::elitemobs::{assumed, warnings};
use crate::i18n::{Arg, say};
use crate::question::Question;
use crate::question::options::{Layer, Value};

pub struct Outing<'q> {
    pub question: &'q Question,
    pub roster: &'q Roster<'q>,
    visitors: Visitors,
}

impl<'q> Outing<'q> {
    /// A player who gave no skill is at `level`.
    pub fn new(question: &'q Question, roster: &'q Roster, level: u32) -> Result<Self, Problem> {
        let mut setup = question.setup.clone();
        setup.args.set(&BOSS_LEVEL, Value::Number(level.into()), Layer::Typed);
        let visitors = Visitors {
            fight: roster.fight(&setup)?,
            are_matched: false,
            dynamic_level: question.args().get(&BOSS_LEVEL),
        };
        Ok(Self { question, roster, visitors })
    }

    /// The party against a plain elite, which is enough for what concerns the players alone.
    pub fn plain(&self) -> &Fight {
        &self.visitors.fight
    }

    pub fn players(&self) -> u32 {
        self.plain().party.size()
    }

    /// The skills of the party's first member, whom the XP is for.
    pub fn skills(&self) -> Skills {
        Skills::of(self.plain().player())
    }

    /// Judges each place, and says what it pays the party's first member.
    pub fn visit<'p>(&self, places: &'p [Place]) -> Result<Vec<(Visit<'p>, Pay)>, Problem> {
        let bosses = || places.iter().flat_map(|place| &place.bosses);
        let phases: usize = bosses().map(|boss| boss.encounter.phases().len()).sum();
        if phases * self.plain().duels() > MAX_DUELS {
            return Err(too_many(phases));
        }
        let budget = Budget::for_places(bosses().count());
        let between_kills = self.question.args().given(&BETWEEN_KILLS);
        let judge = |place: &'p Place| {
            let visit = place.visit(&self.visitors, budget);
            let pay = visit.pay(self.skills(), between_kills);
            (visit, pay)
        };
        Ok(places.iter().map(judge).collect())
    }

    /// The warnings and assumptions that do not depend on the boss.
    pub fn add_notes(&self, answer: &mut Answer, visits: &[&Visit]) {
        // Each boss has its own mode and its own world, so notes on the plain elite's would mislead.
        let (mut setup, fight) = (self.question.setup.clone(), self.plain());
        let by_mode = [TO_BOSS, TO_PLAYER].concat();
        setup.args.set(&IN_DUNGEON, Value::Flag(true), Layer::Typed);
        let sources = assumed::sources(&setup);
        setup.args.retain(|opt, _| by_mode.iter().all(|it| it.name != opt.name));
        let setup = &setup;
        answer.add_figures([("combat_level", self.skills().combat_level.into())]);
        if self.question.caller.can_manage && self.question.guild_data.server.needs_a_new_sync() {
            answer.lines.push(say!("sync-again"));
        }
        answer.is_about_others = self.roster.is_party();
        if self.roster.is_party() {
            answer.assumed.push(say!("assumed-xp-of-first"));
            answer.details.push(say!("visit-members"));
        } else {
            answer.warnings.extend(warnings::gear(setup, fight));
            answer.assumed.extend(sources);
            answer.caveats.extend(assumed::combat_level(setup));
        }
        answer.assumed.extend(assumed::version(setup, fight));
        answer.assumed.extend(assumed::behaviour(setup, fight, &[Half::Attack, Half::Defence]));
        answer.assumed.push(say!("assumed-gear-matches"));
        let is_rough = |visit: &&&Visit| visit.fights.iter().any(|it| it.summary.is_rough);
        if let Some(visit) = visits.iter().find(is_rough) {
            // Only a size that lowers the usual precision is worth a line.
            let is_usual = visit.budget >= Budget::for_places(1);
            let rough = warnings::imprecise();
            answer.warnings.push(if is_usual { rough.behind_explain() } else { rough });
        }
    }
}

fn too_many(phases: usize) -> Problem {
    let boss = Arg::Flag(BOSS.name);
    let message = match MAX_DUELS / phases {
        0 => say!("bad-too-many-foes", boss = boss),
        most => say!("bad-ranking-size", most = most, boss = boss),
    };
    Problem::input(&PARTY, message)
}

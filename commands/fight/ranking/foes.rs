//! Many bosses against one party, each judged once.

use super::super::PARTY;
use super::super::roster::Roster;
use crate::answer::{Answer, Problem, Row};
use crate::calc::elitemobs::analysis::farming::{MAX_DUELS, Prospect};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::{Fight, Mode, Party};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL, IN_DUNGEON};
use crate::games::elitemobs::options::rules::{TO_BOSS, TO_PLAYER};
use crate::games::elitemobs::{assumed, bosses, model, warnings};
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::options::{Layer, Value};
use crate::question::{NamedBoss, Question};

/// The three lists share their indexes.
pub struct Foes {
    /// Each one's key and name.
    names: Vec<(String, Arg)>,
    pub fights: Vec<Fight>,
    pub prospects: Vec<Prospect>,
    /// Against a plain elite, which is enough for what concerns the players alone.
    pub plain: Fight,
    pub effort: Effort,
}

impl Foes {
    /// The players are the same against every boss, and at `level` in whatever they leave unsaid.
    /// A dynamic boss is at `boss_level`, or else at theirs.
    pub fn judge(
        question: &Question,
        roster: &Roster,
        bosses: Vec<NamedBoss>,
        level: u32,
        effort_for: fn(usize, usize) -> Effort,
    ) -> Result<Self, Problem> {
        let phases: usize = bosses.iter().map(|boss| 1 + boss.saved.phases.len()).sum();
        let dynamic_level = question.args().get(&BOSS_LEVEL).unwrap_or(level as i32);
        let mut common = question.setup.clone();
        let own_level = Value::Number(level.into());
        common.args.set(&BOSS_LEVEL, own_level, Layer::Typed);
        let plain = roster.fight(&common)?;
        common.args.retain(|opt, _| opt.name != BOSS_LEVEL.name);

        let (mut names, mut fights, mut duels) = (Vec::new(), Vec::new(), 0);
        for boss in bosses {
            let is_saved = question.guild_data.server.bosses.contains_key(&boss.key);
            let preset = <&Preset>::from_key(&boss.key).filter(|_| !is_saved);
            names.push((boss.key.clone(), boss.name.clone()));
            let mut setup = common.clone();
            bosses::add_boss(&mut setup, boss)?;
            let mut fight = model::fight_at(&setup, dynamic_level)?;
            // A saved boss may say how many players it is meant for.
            fight.party = if roster.is_party() {
                plain.party.clone()
            } else {
                Party::alike(plain.player().clone(), fight.party.size())
            };
            fight.encounter.follows_players &= !question.args().has(&BOSS_LEVEL);
            if preset.is_some_and(Preset::is_summoned) {
                fight.encounter.first_mut().drops_xp = false;
            }
            duels += fight.duels();
            if duels > MAX_DUELS {
                return Err(too_many(phases));
            }
            fights.push(fight);
        }
        let effort = effort_for(fights.len(), plain.party.members().len());
        Ok(Self {
            names,
            prospects: fights.iter().map(|fight| fight.prospect(effort)).collect(),
            fights,
            plain,
            effort,
        })
    }

    pub fn key(&self, foe: usize) -> &str {
        &self.names[foe].0
    }

    pub fn name(&self, foe: usize) -> Arg {
        self.names[foe].1.clone()
    }

    /// `None` for a boss that is scaled to the player.
    fn level(&self, foe: usize) -> Option<i32> {
        let boss = self.fights[foe].boss();
        (boss.mode != Mode::Scaled).then_some(boss.level)
    }

    pub fn full_name(&self, foe: usize) -> Phrase {
        match self.level(foe) {
            Some(level) => say!("boss-with-level", name = self.name(foe), level = level),
            None => say!("boss-scaled", name = self.name(foe)),
        }
    }

    /// For a menu.
    pub fn choice(&self, foe: usize) -> (String, Arg) {
        let (boss, verdict) = (self.full_name(foe), Arg::label(self.prospects[foe].verdict));
        let label = say!("farm-choice", boss = boss, verdict = verdict);
        (self.key(foe).to_owned(), label.into())
    }

    pub fn row(&self, foe: usize, formatter: Formatter) -> Row {
        let prospect = &self.prospects[foe];
        let names = vec![
            ("name", self.key(foe).to_owned()),
            ("title", formatter.show(&self.names[foe].1).into_owned()),
            ("verdict", prospect.verdict.key().to_owned()),
        ];
        let figures = [
            ("danger", prospect.danger),
            ("seconds", prospect.seconds),
            ("hits_to_die", prospect.hits_to_die),
            ("xp_per_kill", prospect.xp_per_kill),
            ("xp_per_minute", prospect.xp_per_minute()),
        ];
        let level = self.level(foe).map(|level| ("level", f64::from(level)));
        Row::new(names, figures.into_iter().chain(level))
    }

    /// The warnings and assumptions that do not depend on the boss.
    pub fn add_notes(&self, answer: &mut Answer, question: &Question, roster: &Roster) {
        // Each boss has its own mode and its own world, so notes on the plain elite's would mislead.
        let (mut setup, fight) = (question.setup.clone(), &self.plain);
        let by_mode = [TO_BOSS, TO_PLAYER].concat();
        setup.args.set(&IN_DUNGEON, Value::Flag(true), Layer::Typed);
        let sources = assumed::sources(&setup);
        setup.args.retain(|opt, _| by_mode.iter().all(|it| it.name != opt.name));
        let setup = &setup;
        answer.is_about_others = roster.is_party();
        if roster.is_party() {
            answer.assumed.push(say!("assumed-xp-of-first"));
            answer.details.push(say!("visit-members"));
        } else {
            answer.warnings.extend(warnings::gear(setup, fight));
            answer.assumed.extend(sources);
        }
        let halves = [Half::Attack, Half::Defence];
        answer.assumed.extend(assumed::version(setup, &self.fights[0]));
        let usual = assumed::behaviour(setup, fight, &halves);
        if !usual.is_empty() {
            answer.details.push(say!("assumed", list = Arg::list(usual)));
        }
        answer.assumed.extend(assumed::verdict(fight));
        if self.prospects.iter().any(|prospect| prospect.is_rough) {
            // Only a size that lowers the usual precision is worth a line.
            let is_usual = self.effort.events >= Effort::for_places(1, 1).events;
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

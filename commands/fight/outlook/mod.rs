//! One boss: the verdict, what it rests on, and each member's part.

mod lines;

use super::TIMER;
use super::roster::Roster;
use crate::answer::action::MAX_PARTY;
use crate::answer::{Answer, Figure, Problem, Row, Table, Tone};
use crate::calc::elitemobs::analysis::verdict::{Ground, Threat, Verdict};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::kill::{Kill, Luck};
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::{Fight, Party};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::commands::shared::elite::{
    assumed, boss_name, charts, powers, warnings, what_if, whole_fight,
};
use crate::commands::shared::options::player::{ARMOR_SKILL, BONUS_DAMAGE, WEAPON_SKILL};
use crate::engine::{Question, Setup};
use crate::i18n::Arg::{self, Count, Percent};
use crate::i18n::{Formatter, say};
use crate::options::Part;

struct Outlook<'r> {
    roster: &'r Roster<'r>,
    fight: Fight,
    kill: Kill,
    luck: Luck,
    /// By member.
    threats: Vec<Threat>,
    /// The member who dies first.
    weakest: usize,
    ground: Ground,
    fair_from: Option<u32>,
}

pub fn answer(question: &Question, roster: &Roster) -> Result<Answer, Problem> {
    let (setup, timer) = (&question.setup, question.args().get(&TIMER));
    let mut answer = Answer::untitled();
    let outlook = Outlook::new(roster, roster.fight(setup)?, &mut answer);
    let (fight, kill) = (&outlook.fight, &outlook.kill);

    outlook.add_verdict(&mut answer, setup);
    outlook.add_figures(&mut answer);
    answer.lines.push(outlook.time_and_danger());
    answer
        .lines
        .extend(whole_fight::bleeds(kill, &outlook.luck));
    if let Some(timer) = timer {
        outlook.add_timer(&mut answer, timer);
    }
    answer.lines.extend(outlook.way_forward(setup));
    answer.lines.push(outlook.rule());
    outlook.add_members(&mut answer, Formatter::plain(question.language));
    powers::add(&mut answer, setup, &outlook.as_the_weakest());
    whole_fight::explain(&mut answer, kill);
    outlook.add_notes(&mut answer, setup);

    let player = fight.player();
    answer.what_ifs = if roster.is_party() {
        what_if::boss_levels(fight, None).into()
    } else {
        let weapon = (WEAPON_SKILL.any(), player.attacker.skill);
        what_if::levels(
            setup,
            fight,
            &[weapon, (&ARMOR_SKILL, player.defender.skill)],
        )
    };
    answer.actions.push(roster.gather(fight));
    answer.chart = question
        .wants_chart
        .then(|| charts::health_over_time(kill, &outlook.luck, timer));
    Ok(answer)
}

impl<'r> Outlook<'r> {
    /// Its steps go into `answer`.
    fn new(roster: &'r Roster<'r>, fight: Fight, answer: &mut Answer) -> Self {
        let [mut attack, mut defence, mut judged] = [(); 3].map(|()| Trace::default());
        let kill = fight.kill(&mut attack);
        let members = fight.party.members();
        let threats: Vec<Threat> = members
            .iter()
            .map(|member| fight.threat(&member.player, Effort::FULL))
            .collect();
        let hits = |index: &usize| threats[*index].survival.hits;
        let weakest = (0..threats.len()).min_by(|a, b| hits(a).total_cmp(&hits(b)));
        let weakest = weakest.expect("a party has a member");
        let Threat {
            phase, survival, ..
        } = threats[weakest];
        let boss = &fight.encounter.phases()[phase].boss;
        let duel = fight.duel_of(&members[weakest].player);
        duel.incoming_hit(boss, &mut defence);
        if survival.is_played {
            defence.step(Step::Survived, "{}", &[survival.hits], survival.hits);
        }
        let ground = fight.judge(&mut judged);
        answer.traces = vec![
            (Some(say!("explain-attack").into()), attack),
            (Some(say!("explain-defence").into()), defence),
            (Some(say!("explain-verdict").into()), judged),
        ];
        answer.traces.retain(|(_, trace)| !trace.steps().is_empty());
        Self {
            roster,
            luck: kill.luck(),
            fair_from: fight.fair_from_level(ground.verdict()),
            fight,
            kill,
            threats,
            weakest,
            ground,
        }
    }

    fn name(&self, member: usize) -> Arg {
        self.roster.name(member, &self.fight)
    }

    fn is_mixed(&self) -> bool {
        self.threats.len() > 1
    }

    fn as_the_weakest(&self) -> Fight {
        let player = self.fight.party.members()[self.weakest].player.clone();
        Fight {
            party: Party::alike(player, self.fight.party.size()),
            ..self.fight.clone()
        }
    }

    fn add_verdict(&self, answer: &mut Answer, setup: &Setup) {
        let (boss, players) = (boss_name(setup, &self.fight), self.fight.party.size());
        let verdict = self.ground.verdict();
        let word = Arg::label(verdict);
        answer.title = match self.ground {
            Ground::CannotHurtIt => say!("hits-never", boss = boss),
            Ground::OneShot(member) if self.is_mixed() => {
                say!("fight-title-member", boss = boss, name = self.name(member))
            }
            _ => say!(
                "fight-title",
                boss = boss,
                verdict = word,
                players = players
            ),
        };
        answer.tone = match verdict {
            Verdict::Trivial | Verdict::Easy | Verdict::Fair => Tone::Good,
            Verdict::Hard => Tone::Neutral,
            Verdict::Deadly => Tone::Bad,
        };
        answer.facts.push(("verdict", verdict.key().into()));
    }

    fn add_figures(&self, answer: &mut Answer) {
        whole_fight::add_time_figures(answer, &self.kill, &self.luck);
        let survival = self.threats[self.weakest].survival;
        answer.add_figures([
            ("boss_health", self.kill.boss_health),
            ("hits_to_die", survival.hits),
            ("whole_hits_to_die", survival.whole_hits()),
        ]);
        let fair_from = ("fair_from_level", Figure::or_never(self.fair_from));
        answer.figures.push(fair_from);
        if let Ground::Gap(gap) = self.ground {
            answer.add_figures([("level_gap", gap)]);
        }
    }

    /// Players who are alike have a row each, up to the size of a party.
    fn add_members(&self, answer: &mut Answer, formatter: Formatter) {
        let header = [
            say!("column-who"),
            say!("column-share"),
            say!("column-lasts"),
        ];
        let mut table = Table::new(header);
        let members = self.fight.party.members().iter().zip(self.kill.shares());
        for (index, (member, share)) in members.enumerate() {
            let (name, survival) = (self.name(index), self.threats[index].survival);
            let figures = [
                ("damage_share", share / f64::from(member.count)),
                ("hits_to_die", survival.hits),
            ];
            let row = Row::new(vec![("name", formatter.show(&name).into_owned())], figures);
            let rows = MAX_PARTY.min(member.count as usize);
            answer.rows.extend(std::iter::repeat_n(row, rows));
            let share = Percent((share * 100.0).round() / 100.0);
            table
                .rows
                .push(vec![name, share, Count(survival.whole_hits())]);
        }
        if self.is_mixed() {
            answer.tables.push(table);
        }
    }

    fn add_notes(&self, answer: &mut Answer, setup: &Setup) {
        let (fight, roster) = (&self.fight, self.roster);
        answer.warnings = roster.warnings(fight);
        answer
            .warnings
            .extend(warnings::kill_itself(setup, fight, &self.kill));
        if !self.kill.is_rough() && self.threats.iter().any(|it| it.survival.is_rough) {
            answer.warnings.push(warnings::imprecise());
        }
        (answer.reads, answer.is_about_others) = (Part::COMBAT, roster.is_party());
        let assumed = &mut answer.assumed;
        if roster.is_party() {
            assumed.extend(assumed::boss_alone(setup, fight));
            assumed.push(say!("assumed-members"));
            assumed.push(say!("assumed-no-misses"));
        } else {
            assumed.extend(assumed::boss(setup, fight));
            assumed.extend(assumed::defence(setup, fight));
            assumed.extend(assumed::attack(setup, fight));
            assumed.extend(assumed::no_bonuses(setup, &BONUS_DAMAGE));
        }
        assumed.extend(assumed::behaviour(
            setup,
            fight,
            &[Half::Attack, Half::Defence],
        ));
    }
}

//! One boss: the verdict, what it rests on, and each member's part.

mod briefing;
mod lines;

use super::TIMER;
use super::roster::Roster;
use crate::answer::action::MAX_PARTY;
use crate::answer::{Answer, Figure, Problem, Row, Table, Tone, WarningCode};
use crate::calc::elitemobs::adviser::{PARTY_SIZE, Planner};
use crate::calc::elitemobs::analysis::verdict::{Judgement, Reason, Threat, Verdict};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::kill::Luck;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::{Fight, Party};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::player::{ARMOR_SKILL, BONUS_DAMAGE, WEAPON_SKILL};
use crate::games::elitemobs::{
    self, assumed, boss_name, charts, model, powers, warnings, what_if, whole_fight,
};
use crate::i18n::Arg::{self, Count, Percent};
use crate::i18n::{Formatter, say};
use crate::question::options::Part;
use crate::question::{Question, Setup};

struct JudgedBoss<'r> {
    roster: &'r Roster<'r>,
    fight: Fight,
    judged: Judgement,
    luck: Luck,
    /// The harder fight on a server that has raised its health cap, where we only assume it has not.
    if_raised: Option<Judgement>,
}

pub fn answer(question: &Question, roster: &Roster) -> Result<Answer, Problem> {
    let (setup, timer) = (&question.setup, question.args().get(&TIMER));
    let mut answer = Answer::untitled();
    let boss = JudgedBoss::new(roster, setup, &mut answer)?;
    let (fight, judged, kill) = (&boss.fight, &boss.judged, &boss.judged.kill);

    boss.add_verdict(&mut answer, setup);
    boss.add_figures(&mut answer);
    answer.lines = boss.briefing();
    answer.lines.extend(boss.if_the_cap_is_raised());
    answer.lines.push(boss.what_it_takes());
    answer.lines.extend(boss.two_hits());
    answer.lines.extend(boss.unread_powers());
    answer.lines.extend(boss.carried());
    if let Some(timer) = timer {
        boss.add_timer(&mut answer, timer);
    }
    if judged.verdict > Verdict::Fair {
        let is_fair = &|party| fight.met_by(party).is_fair();
        roster.advise(
            &mut answer,
            &Planner { fight, now: judged, most_players: PARTY_SIZE, is_fair },
        )?;
    } else {
        answer.advice = Some(Vec::new());
    }
    answer.lines.extend(boss.weak_hits().or_else(|| boss.crowding()));
    if setup.boss.is_some()
        && question.caller.can_manage
        && question.guild_data.server.needs_a_new_sync()
    {
        answer.lines.push(say!("sync-again"));
    }
    boss.add_members(&mut answer, Formatter::plain(question.language));
    boss.add_powers(&mut answer, setup);
    answer.details.push(boss.scale());
    answer.details.extend(whole_fight::bleeds(kill, &boss.luck));
    whole_fight::explain(&mut answer, kill);
    boss.add_notes(&mut answer, setup);

    let player = fight.player();
    answer.what_ifs = if roster.is_party() {
        what_if::boss_levels(fight, None).into()
    } else {
        let weapon = (WEAPON_SKILL.any(), player.attacker.skill);
        what_if::levels(setup, fight, &[weapon, (&ARMOR_SKILL, player.defender.skill)])
    };
    answer.actions.push(roster.gather(fight));
    answer.is_chart_plain = !kill.plan.has_luck() && kill.stages.len() == 1 && timer.is_none();
    // A boss that dies to one hit leaves nothing to draw.
    answer.chart = (question.wants_chart && kill.fight_hits > 1.0)
        .then(|| charts::health_over_time(kill, &boss.luck, timer));
    Ok(answer)
}

impl<'r> JudgedBoss<'r> {
    /// Judges the fight, and puts the steps of that judgement into `answer`.
    fn new(roster: &'r Roster<'r>, setup: &Setup, answer: &mut Answer) -> Result<Self, Problem> {
        let fight = roster.fight(setup)?;
        let [mut attack, mut defence, mut verdict] = [(); 3].map(|()| Trace::default());
        let judged = fight.judge_kill(fight.kill(&mut attack), Budget::QUESTION, &mut verdict);
        let frailest = judged.frailest();
        let Threat { phase, survival, .. } = judged.threats[frailest];
        let boss = &fight.encounter.phases()[phase].boss;
        let duel = fight.duel_against(&fight.party.members()[frailest].player, boss);
        duel.incoming_hit(boss, &mut defence);
        if survival.is_played {
            defence.step(Step::Survived, "{}", &[survival.hits], survival.hits);
        }
        answer.traces = vec![
            (Some(say!("explain-attack").into()), attack),
            (Some(say!("explain-defence").into()), defence),
            (Some(say!("explain-verdict").into()), verdict),
        ];
        answer.traces.retain(|(_, trace)| !trace.steps().is_empty());
        let is_known = model::is_cap_known(&setup.args);
        let if_raised = if is_known { None } else { fight.judged_if_raised(judged.verdict) };
        Ok(Self { roster, luck: judged.kill.luck(), fight, judged, if_raised })
    }

    fn name(&self, member: usize) -> Arg {
        self.roster.name(member, &self.fight)
    }

    fn is_mixed(&self) -> bool {
        self.judged.threats.len() > 1
    }

    /// The member who dies first, even one who adds little damage and should stay back.
    fn weakest(&self) -> usize {
        let threats = self.judged.threats.iter().map(|it| it.survival.hits).enumerate();
        threats.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(member, _)| member)
    }

    /// Lists the boss's powers behind Explain. The only one that is shown is one that can kill, in
    /// [`Self::briefing`].
    fn add_powers(&self, answer: &mut Answer, setup: &Setup) {
        let player = self.fight.party.members()[self.weakest()].player.clone();
        let as_the_weakest = self.fight.with_party(Party::alike(player, self.fight.party.size()));
        let said = answer.lines.len();
        powers::add(answer, setup, &as_the_weakest);
        answer.details.extend(answer.lines.split_off(said));
    }

    fn add_verdict(&self, answer: &mut Answer, setup: &Setup) {
        let (boss, players) = (boss_name(setup, &self.fight), self.fight.party.size());
        let (verdict, if_raised) =
            (self.judged.verdict, self.if_raised.as_ref().map(|it| it.verdict));
        let is_made_up = !self.roster.is_party() && elitemobs::is_made_up(&setup.args);
        let whom: Arg = if is_made_up {
            say!("fight-whom-typical", players = players).into()
        } else if players == 1 && !self.roster.is_the_asker() {
            self.name(0)
        } else {
            say!("fight-whom", players = players).into()
        };
        answer.title = match self.judged.reason {
            Reason::CannotHurtIt => say!("hits-never", boss = boss),
            _ => match if_raised {
                Some(raised) => say!(
                    "fight-title-cap",
                    boss = boss,
                    raised = Arg::label(raised),
                    whom = whom,
                    verdict = Arg::label(verdict)
                ),
                None => {
                    say!("fight-title", boss = boss, verdict = Arg::label(verdict), whom = whom)
                }
            },
        };
        answer.tone = match if_raised.unwrap_or(verdict) {
            _ if is_made_up => Tone::Neutral,
            Verdict::Trivial | Verdict::Easy | Verdict::Fair => Tone::Good,
            Verdict::Hard => Tone::Neutral,
            Verdict::Deadly => Tone::Bad,
        };
        answer.facts.push(("verdict", verdict.key().into()));
        answer.facts.extend(if_raised.map(|it| ("verdict_if_raised", it.key().into())));
    }

    fn add_figures(&self, answer: &mut Answer) {
        let (fight, judged) = (&self.fight, &self.judged);
        whole_fight::add_time_figures(answer, &judged.kill, &self.luck);
        let survival = judged.threats[self.weakest()].survival;
        answer.add_figures([
            ("danger", judged.danger),
            ("combat_level", fight.party.combat_level().into()),
            ("boss_health", judged.kill.boss_health),
            ("hits_to_die", survival.hits),
            ("whole_hits_to_die", survival.whole_hits()),
        ]);
        let fair_from = Figure::or_never(fight.fair_from_level(judged));
        answer.figures.push(("fair_from_level", fair_from));
    }

    /// Players who are alike have a row each, up to the size of a party.
    fn add_members(&self, answer: &mut Answer, formatter: Formatter) {
        let header = [say!("column-who"), say!("column-share"), say!("column-lasts")];
        let mut table = Table::new(header);
        let members = self.fight.party.members().iter().zip(self.judged.kill.shares());
        for (index, (member, share)) in members.enumerate() {
            let (name, survival) = (self.name(index), self.judged.threats[index].survival);
            let figures =
                [("damage_share", share / f64::from(member.count)), ("hits_to_die", survival.hits)];
            let row = Row::new(vec![("name", formatter.show(&name).into_owned())], figures);
            let rows = MAX_PARTY.min(member.count as usize);
            answer.rows.extend(std::iter::repeat_n(row, rows));
            let share = Percent((share * 100.0).round() / 100.0);
            table.rows.push(vec![name, share, Count(survival.whole_hits() - 1.0)]);
        }
        if self.is_mixed() {
            answer.tables.push(table);
        }
    }

    fn add_notes(&self, answer: &mut Answer, setup: &Setup) {
        let (fight, roster) = (&self.fight, self.roster);
        answer.warnings = roster.warnings(fight, &self.judged.carried());
        answer.warnings.extend(warnings::kill_itself(setup, fight, &self.judged.kill));
        if !self.judged.kill.is_rough() && self.judged.is_rough() {
            answer.warnings.push(warnings::imprecise());
        }
        // The title, the briefing and the count of hits have said these in fewer words.
        for warning in &mut answer.warnings {
            warning.is_detail |= match warning.code {
                WarningCode::OneShotCap | WarningCode::ArrowImmune => true,
                code => code == WarningCode::HealthCap && self.if_raised.is_some(),
            };
        }
        (answer.reads, answer.is_about_others) = (Part::COMBAT, roster.is_party());
        let assumed = &mut answer.assumed;
        if roster.is_party() {
            assumed.extend(assumed::boss_alone(setup, fight));
            assumed.extend([say!("assumed-members"), say!("assumed-no-misses")]);
        } else {
            assumed.extend(assumed::boss(setup, fight));
            assumed.extend(assumed::defence(setup, fight));
            assumed.extend(assumed::attack(setup, fight));
        }
        assumed.extend(assumed::behaviour(setup, fight, &[Half::Attack, Half::Defence]));
        for phrase in assumed::verdict(fight) {
            if !assumed.contains(&phrase) {
                assumed.push(phrase);
            }
        }
        if !roster.is_party() {
            // For a player that we made up, the title already says so.
            if model::own_level(&setup.args).is_some() {
                answer.caveats.extend(assumed::who(setup, fight));
            }
            // A plan starts by naming the bonuses to pick.
            if self.judged.verdict <= Verdict::Fair && fight.can_pick_bonuses() {
                answer.caveats.extend(assumed::no_bonuses(setup, &BONUS_DAMAGE));
            }
        }
    }
}

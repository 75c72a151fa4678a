//! Who fights: the asker, or the members of `party`.

use super::PARTY;
use crate::answer::action::{Action, Change, MAX_PARTY};
use crate::answer::{Advice, Answer, Problem, Row, Warning};
use crate::calc::elitemobs::adviser::{Plan, Planner, Step, StepKind};
use crate::calc::elitemobs::{Fight, Party};
use crate::games::elitemobs::advice::plan::PlanText;
use crate::games::elitemobs::options::boss::{BOSS_LEVEL, PLAYERS};
use crate::games::elitemobs::options::player::LEVEL;
use crate::games::elitemobs::{EliteMobs, advice, changes, loadouts, model, warnings};
use crate::i18n::{Arg, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::Layer;
use crate::question::options::parse::{pairs, party};
use crate::question::{Game, NO_LOADOUT, Question, Setup, Slot};

pub struct Roster<'q> {
    question: &'q Question,
    /// The members of `party`. It is empty when the asker fights alone, or with others just like
    /// them.
    members: Vec<Slot>,
}

impl<'q> Roster<'q> {
    pub fn read(question: &'q Question) -> Result<Self, Problem> {
        let args = question.args();
        let mut members = Vec::new();
        if let Some(text) = args.text(&PARTY) {
            args.exclusive(&PARTY, &PLAYERS)?;
            let slots = question.party(&PARTY, text)?;
            members = without_repeats(slots, &party::members(text));
            check(&members)?;
        }
        Ok(Self { question, members })
    }

    pub fn is_party(&self) -> bool {
        !self.members.is_empty()
    }

    /// The options of each member, in the order of the fight's party.
    pub fn setups(&self) -> Vec<&Setup> {
        if self.is_party() {
            self.members.iter().map(|slot| &slot.setup).collect()
        } else {
            vec![&self.question.setup]
        }
    }

    /// The party's highest combat level, which a dynamic boss takes as its own.
    pub fn level(&self) -> Option<u32> {
        let setups = self.setups().into_iter();
        setups.filter_map(|it| model::own_level(&it.args)).max()
    }

    /// The party's fight against the boss of `setup`.
    pub fn fight(&self, setup: &Setup) -> Result<Fight, Problem> {
        let level = setup.args.get(&BOSS_LEVEL);
        let level = level.or(self.level().map(|level| level as i32));
        let level = level.ok_or_else(|| Problem::missing(&BOSS_LEVEL))?;
        let mut fight = model::fight_at(setup, level)?;
        let player = |slot: &Slot| {
            model::player(&slot.setup.args, fight.encounter.level())
                .map_err(|problem| problem.within(&PARTY))
        };
        let players: Vec<_> = self.members.iter().map(player).collect::<Result<_, _>>()?;
        if let Some(party) = Party::of(players) {
            fight.party = party;
        }
        for (index, slot) in self.members.iter().enumerate() {
            model::pick_bonuses(&mut fight, index, &slot.setup.args);
        }
        Ok(fight)
    }

    /// A member's name in the answer: their own, or their loadout's if they bring several. It is
    /// never a Discord id.
    pub fn name(&self, index: usize, fight: &Fight) -> Arg {
        let (question, setups) = (self.question, self.setups());
        let setup = setups[index];
        let brings_one = setups.iter().filter(|it| it.owner == setup.owner).count() == 1;
        let owner = setup.owner.and_then(|id| question.guild_data.members.get(&id));
        match (owner, &setup.loadout) {
            (Some(owner), _) if brings_one && !question.caller.in_terminal => {
                Arg::typed(&owner.name)
            }
            (_, Some(loadout)) => Arg::typed(loadout),
            (_, None) => {
                let attacker = &fight.party.members()[index].player.attacker;
                let (number, weapon) = (index as u32 + 1, Arg::label(attacker.weapon.family));
                let level = attacker.skill;
                say!("fight-member", number = number, weapon = weapon, level = level).into()
            }
        }
    }

    /// The fight as each member sees it, with the party at its size.
    fn views<'f>(&'f self, fight: &'f Fight) -> impl Iterator<Item = (&'f Setup, Fight)> {
        let views = fight.party.members().iter().map(|member| Fight {
            party: Party::alike(member.player.clone(), fight.party.size()),
            ..fight.clone()
        });
        self.setups().into_iter().zip(views)
    }

    /// The warnings about each member, under that member's name unless everyone has the same one.
    /// Those about the members who `stay_back` wait behind Explain.
    pub fn warnings(&self, fight: &Fight, stay_back: &[usize]) -> Vec<Warning> {
        let of_one = |(setup, view): (&Setup, Fight)| {
            let incoming = view.hardest_phase(view.player()).1;
            let mut own = warnings::player(&setup.args, &view, &incoming);
            if self.is_party() {
                own.extend(setup.notes.iter().cloned());
            }
            own
        };
        let names = (0..).map(|index| self.name(index, fight));
        let mut each: Vec<_> =
            self.views(fight).map(of_one).zip(names).map(|(own, name)| (name, own)).collect();
        for member in stay_back {
            let own = std::mem::take(&mut each[*member].1).into_iter();
            each[*member].1 = own.map(Warning::behind_explain).collect();
        }
        Warning::merged(&each, |code| code)
    }

    /// Gives the plan for a fight that is worse than fair, in lines and in `advice`.
    pub fn advise(&self, answer: &mut Answer, planner: &Planner) -> Result<(), Problem> {
        let (question, party, plan) = (self.question, &planner.fight.party, planner.plan());
        let text = PlanText {
            plan: &plan,
            party,
            names: (0..self.members.len()).map(|member| self.name(member, planner.fight)).collect(),
            route: advice::route::for_plan(
                &question.guild_data.server,
                &question.setup,
                party,
                &plan,
            )?,
        };
        answer.lines.extend(text.lines());
        answer.details.extend(text.details());
        let entry = |way: &Vec<Step>| Advice {
            text: text.through(way),
            options: self.options_for(party, &plan, way),
            row: Row::new(Vec::new(), text.hours(way).map(|hours| ("hours", hours))),
        };
        answer.advice = Some(plan.ways.iter().map(entry).collect());
        let picked = plan.first.iter().find(|step| step.kind == StepKind::Bonuses);
        if let Some(step) = picked.filter(|_| !self.is_party() && !plan.ways.is_empty()) {
            let picks = advice::new_bonuses(party.lead(), step.party.lead());
            answer.actions.extend(loadouts::save_bonuses(question, &picks));
        }
        Ok(())
    }

    /// The options that ask about the fight once the plan has been followed through `way`.
    fn options_for(&self, today: &Party, plan: &Plan, way: &[Step]) -> Vec<Change> {
        let last = way.last().or(plan.first.last()).expect("a plan has a step");
        let friends = if let StepKind::Friends(count) = last.kind { count } else { 0 };
        let changes = |member: usize| {
            let [before, after] = [today, &last.party].map(|it| &it.members()[member].player);
            changes::as_options(&self.setups()[member].args, before, after)
        };
        if !self.is_party() {
            let players = (PLAYERS.any(), (today.size() + friends).to_string());
            return changes(0).into_iter().chain((friends > 0).then_some(players)).collect();
        }
        let members = (0..self.members.len()).chain((0..friends).map(|_| plan.model_friend));
        let texts: Vec<String> =
            members.map(|it| self.written(&self.members[it], &changes(it))).collect();
        vec![(&PARTY, texts.join("; "))]
    }

    /// A member as `party` takes them, with `changes` over what their slot says.
    fn written(&self, slot: &Slot, changes: &[Change]) -> String {
        let mut words = Vec::new();
        if let (Some(owner), Some(name)) = (slot.setup.owner, &slot.setup.loadout) {
            let is_own = owner == self.question.caller.user;
            words.push(if is_own { name.clone() } else { format!("{owner}/{name}") });
        }
        for (opt, value, _) in slot.own.iter() {
            if opt.name != LOADOUT.name && changes.iter().all(|(new, _)| new.name != opt.name) {
                words.push(pairs::write(opt.name, &opt.kind.write(value)));
            }
        }
        words.extend(changes.iter().map(|(opt, text)| pairs::write(opt.name, text)));
        if words.is_empty() { NO_LOADOUT.to_owned() } else { words.join(" ") }
    }

    /// Whether it is the asker alone, as opposed to a party of one who may be someone else.
    pub fn is_the_asker(&self) -> bool {
        let is_theirs =
            |slot: &Slot| slot.setup.owner.is_none_or(|it| it == self.question.caller.user);
        self.members.len() <= 1 && self.members.iter().all(is_theirs)
    }

    /// The Join and Leave buttons. They turn an asker who is alone into the first member of a
    /// party.
    pub fn gather(&self, fight: &Fight) -> Action {
        let mut changes: Vec<Change> = Vec::new();
        if !self.is_party() {
            let setup = &self.question.setup;
            let mut typed = setup.args.iter().filter(|(.., layer)| *layer == Layer::Typed);
            // The tap moves the typed options into the first member.
            let first = match (setup.owner, &setup.loadout) {
                (Some(owner), Some(name)) => format!("{owner}/{name}"),
                _ if typed.any(|(opt, ..)| EliteMobs.describes_player(opt.name)) => String::new(),
                _ => pairs::write(LEVEL.name, &fight.player().attacker.skill.to_string()),
            };
            changes = vec![(&PLAYERS, String::new()), (&PARTY, first)];
        }
        Action::Party { opt: &PARTY, changes }
    }
}

/// Drops a member who is mentioned twice, since a person fights once. A loadout's name may be
/// repeated, to stand for several players.
fn without_repeats(slots: Vec<Slot>, texts: &[&str]) -> Vec<Slot> {
    let is_mention = |text: &str| text.starts_with(['@', '<']) && !text.contains([' ', '/']);
    let owners: Vec<_> = slots.iter().map(|slot| slot.setup.owner).collect();
    let is_repeat = |at: usize| {
        let counts = |other: usize| other < at || !is_mention(texts[other]);
        is_mention(texts[at]) && (0..owners.len()).any(|it| owners[it] == owners[at] && counts(it))
    };
    let kept = slots.into_iter().enumerate();
    let kept = kept.filter(|(at, _)| !is_repeat(*at));
    kept.map(|(_, slot)| slot).collect()
}

fn check(members: &[Slot]) -> Result<(), Problem> {
    let party = Arg::Flag(PARTY.name);
    if !(1..=MAX_PARTY).contains(&members.len()) {
        let (most, count) = (MAX_PARTY as u32, members.len() as u32);
        let message = say!("bad-party-size", party = party, most = most, count = count);
        return Err(Problem::input(&PARTY, message));
    }
    let mut own = members.iter().flat_map(|slot| slot.own.iter());
    match own.find(|(opt, ..)| !EliteMobs.describes_player(opt.name) && opt.name != LOADOUT.name) {
        Some((opt, ..)) => {
            let message = say!("bad-party-option", party = party, option = Arg::Flag(opt.name));
            Err(Problem::input(&PARTY, message))
        }
        None => Ok(()),
    }
}

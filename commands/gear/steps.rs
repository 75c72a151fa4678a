//! What to do next, from what is free to what takes the longest.

use super::drops;
use crate::answer::{Advice, Answer, Problem, Row, Tone};
use crate::calc::elitemobs::adviser::{
    Enchantment, Improvement, NextSteps, PARTY_SIZE, Planner, Traveller, Yardstick,
};
use crate::calc::elitemobs::analysis::change::Change;
use crate::calc::elitemobs::analysis::places::Skills;
use crate::calc::elitemobs::analysis::verdict::{Judgement, Verdict};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{Fight, Player, xp};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::games::elitemobs::advice::plan::PlanText;
use crate::games::elitemobs::advice::{self, gain, route};
use crate::games::elitemobs::model::yardstick::names_a_boss;
use crate::games::elitemobs::options::player::{ARMOR_LEVEL, BONUSES, WEAPON_LEVEL, WEAPON_SKILL};
use crate::games::elitemobs::{changes, loadouts};
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;

/// The asker's way forward, step by step.
struct Steps<'s> {
    question: &'s Question,
    /// The fight that was asked about, or else one against a standard elite.
    fight: &'s Fight,
    yardstick: Yardstick,
    lines: Vec<Phrase>,
    advice: Vec<Advice>,
}

pub fn add_steps(
    answer: &mut Answer,
    question: &Question,
    fight: &Fight,
    now: &Judgement,
) -> Result<(), Problem> {
    let (setup, player) = (&question.setup, fight.player());
    let places = route::places(&question.guild_data.server, setup)?;
    let traveller = route::traveller(&places, setup, player)?;
    let typical = Yardstick::at_skills_of(player, &traveller.typical);
    let has_boss = names_a_boss(&setup.args);
    let yardstick = if has_boss { Yardstick::of(fight) } else { typical };
    let NextSteps { bonuses, weapon, armor, level } = yardstick.next_steps(player);
    answer.details.extend(enchantments(&yardstick, player));

    let mut steps = Steps { question, fight, yardstick, lines: Vec::new(), advice: Vec::new() };
    if let Some(step) = &bonuses {
        steps.add_bonuses(step);
    }
    steps.add_shop(weapon.as_ref(), armor.as_ref());
    let chases = traveller.drops();
    steps.lines.extend(chases.iter().map(drops::line));
    drops::add_rows(answer, &chases);
    if let Some(step) = &level {
        steps.add_level(step, &traveller);
    }
    answer.advice = Some(steps.advice);

    if has_boss && now.verdict > Verdict::Fair {
        return add_plan(answer, question, fight, now);
    }
    if steps.lines.is_empty() {
        answer.lines.push(say!("gear-nothing"));
    }
    answer.lines.extend(advice::numbered(steps.lines));
    let picks = bonuses.map(|step| advice::new_bonuses(player, &step.player));
    answer.actions.extend(picks.and_then(|picks| loadouts::save_bonuses(question, &picks)));
    if !has_boss {
        answer.assumed.push(say!("assumed-typical-boss"));
    }
    if places.is_empty() {
        answer.details.push(say!("gear-sync"));
    }
    Ok(())
}

/// Against a boss that is too hard, the steps give way to the plan that `/fight` would give.
fn add_plan(
    answer: &mut Answer,
    question: &Question,
    fight: &Fight,
    now: &Judgement,
) -> Result<(), Problem> {
    let is_fair = &|party| fight.met_by(party).is_fair();
    let plan = Planner { fight, now, most_players: PARTY_SIZE, is_fair }.plan();
    let route = route::for_plan(&question.guild_data.server, &question.setup, &fight.party, &plan)?;
    answer.tone = Tone::Neutral;
    answer.lines.push(say!("gear-unfair", verdict = Arg::label(now.verdict)));
    answer
        .lines
        .extend(PlanText { plan: &plan, party: &fight.party, names: Vec::new(), route }.lines());
    Ok(())
}

impl Steps<'_> {
    fn player(&self) -> &Player {
        self.fight.player()
    }

    fn add_bonuses(&mut self, step: &Improvement) {
        let names = advice::bonus_names(self.player(), &step.player);
        let line = say!("gear-bonuses", names = names, gain = gain(step.change));
        self.advice.push(self.entry(BONUSES.name, step, line.clone(), []));
        self.lines.push(line);
    }

    /// The weapon and the armor share a line, and have an entry each.
    fn add_shop(&mut self, weapon: Option<&Improvement>, armor: Option<&Improvement>) {
        let player = self.fight.player();
        let line = |after: &Player, change: Change| {
            say!("gear-shop", items = advice::purchases(player, after), gain = gain(change))
        };
        if let Some(step) = weapon {
            let level = ("level", step.player.attacker.weapon_level.into());
            self.advice.push(self.entry(
                WEAPON_LEVEL.name,
                step,
                line(&step.player, step.change),
                [level],
            ));
        }
        if let Some(step) = armor {
            let pieces = advice::bought_pieces(player, &step.player);
            let name = if pieces.len() == 1 { pieces[0].0.key() } else { ARMOR_LEVEL.name };
            let level = ("level", pieces[0].1.into());
            self.advice.push(self.entry(name, step, line(&step.player, step.change), [level]));
        }
        self.lines.extend(match (weapon, armor) {
            (Some(weapon), Some(_)) => {
                let both = self.yardstick.with_shop_gear(&weapon.player, Half::Defence);
                Some(line(&both, self.yardstick.change(player, &both)))
            }
            (one, other) => one.or(other).map(|step| line(&step.player, step.change)),
        });
    }

    /// Its cost is in hours where the server has a place for it, and otherwise in clears or kills.
    fn add_level(&mut self, step: &Improvement, traveller: &Traveller) {
        let (player, level, off) = (self.player(), step.player.attacker.skill, &mut Trace::off());
        let needed = xp::between(player.attacker.skill, level);
        let hunter = self.fight.hunter();
        let reward = self.fight.reward(&hunter, off).unwrap_or_default();
        let kills = self.fight.kills_needed(&hunter, reward.weapon, level - 1, level, off).kills;
        let route = Some(traveller.route(level)).filter(|route| route.ends_at == level);
        let clears = || {
            let (visit, xp) = traveller.clears().into_iter().next()?;
            let place = Arg::typed(&visit.place.name);
            Some(say!("cost-clears", clears = Arg::Count((needed / xp).ceil()), place = place))
        };
        let cost = route.as_ref().map(route::cost).or_else(clears).unwrap_or_else(|| {
            match kills.filter(|_| names_a_boss(self.question.args())) {
                Some(kills) => say!("cost-kills", kills = Arg::Count(kills)),
                None => say!(
                    "cost-wild",
                    kills = Arg::Count((needed / Skills::of(player).wild_xp()).ceil())
                ),
            }
        });
        let skill = advice::skill_name(player);
        let line = say!(
            "gear-next-level",
            skill = skill,
            level = level,
            cost = cost,
            gain = gain(step.change)
        );
        let second_weapon = route::second_weapon(traveller, level - 1).filter(|_| route.is_none());
        let costs = [kills.map(|it| ("kills", it)), route.map(|it| ("hours", it.hours()))];
        let figures = [("level", level.into())].into_iter().chain(costs.into_iter().flatten());
        self.advice.push(self.entry(WEAPON_SKILL.name, step, line.clone(), figures));
        self.lines.push(line);
        self.lines.extend(second_weapon);
    }

    /// `upgrade` is the option that the step changes.
    fn entry(
        &self,
        upgrade: &str,
        step: &Improvement,
        text: Phrase,
        figures: impl IntoIterator<Item = (&'static str, f64)>,
    ) -> Advice {
        let Change { damage, hits_survived } = step.change;
        let change = damage.filter(|gain| *gain > 0.0).or(hits_survived);
        let after = self.fight.met_by(self.fight.with_player(step.player.clone()).party);
        let danger = after.judge(Budget::QUESTION, &mut Trace::off()).danger;
        let own = [("change", change.unwrap_or(0.0)), ("danger", danger)];
        Advice {
            text,
            options: changes::as_options(self.question.args(), self.player(), &step.player),
            row: Row::new(vec![("upgrade", upgrade.to_owned())], own.into_iter().chain(figures)),
        }
    }
}

/// What each enchantment would be worth, and why none is advised.
fn enchantments(yardstick: &Yardstick, player: &Player) -> Option<Phrase> {
    let words = |(enchantment, change): (Enchantment, Change)| match enchantment {
        Enchantment::Sharpness(level) => {
            say!("enchantment-sharpness", level = level, gain = gain(change))
        }
        Enchantment::Protection(level) => {
            say!("enchantment-protection", level = level, gain = gain(change))
        }
        Enchantment::CriticalStrikes => say!("enchantment-critical", gain = gain(change)),
    };
    let all = Vec::from_iter(yardstick.enchantments(player).into_iter().map(words));
    (!all.is_empty()).then(|| say!("gear-enchantments", list = Arg::list(all)))
}

//! What loadouts and comparisons need to know of EliteMobs.

use super::bosses::{add_boss, find_boss};
use super::loadouts::weapons;
use super::{loadouts, model, offers, standing};
use crate::answer::{Answer, Problem, Warning};
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::elitemobs::class::Class;
use crate::calc::elitemobs::weapon::Weapon;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::boss::{self, BOSS};
use crate::games::elitemobs::options::player::{self, WEAPON, Wanted};
use crate::games::elitemobs::options::{behaviour, rules};
use crate::i18n::Phrase;
use crate::question::options::{AnyOpt, Args, Choices, Layer, Value, Values, parse};
use crate::question::{Comparison, Game, Question, Setup, Standing};
use crate::store::GuildData;

#[derive(Debug)]
pub struct EliteMobs;

impl Game for EliteMobs {
    fn key(&self) -> &'static str {
        "elitemobs"
    }

    fn loadout_options(&self) -> &'static [&'static AnyOpt] {
        player::GROUP
    }

    fn describes_player(&self, name: &str) -> bool {
        name != player::SKILLS_EXCLUDED.name && player::GROUP.iter().any(|opt| opt.name == name)
    }

    fn other_options(&self) -> &'static [&'static [&'static AnyOpt]] {
        &[&[&BOSS], boss::GROUP, behaviour::SCENE, rules::ELITEMOBS]
    }

    fn standing(&self, setup: &Setup, all: &[&Setup]) -> Result<Standing, Problem> {
        standing::standing(setup, all)
    }

    fn add_turning_points(
        &self,
        comparison: &Comparison,
        answer: &mut Answer,
    ) -> Result<(), Problem> {
        standing::add_turning_points(comparison, answer)
    }

    /// A weapon or a class. A name that a class shares with a bonus, such as Harvester, is left to
    /// the bonus.
    fn bare_choice(&self, word: &str) -> Option<(&'static AnyOpt, Value)> {
        if let Some(weapon) = parse::choice(&Choices::of::<&Weapon>(), word) {
            return Some((&WEAPON, weapon.into()));
        }
        let class = parse::choice(&Choices::of::<&Class>(), word)?;
        let is_bonus = parse::choice(&Choices::of::<&Bonus>(), word).is_some();
        (!is_bonus).then(|| (player::CLASS.any(), class.into()))
    }

    fn percentage(&self, opt: &AnyOpt, args: &Args) -> Option<f64> {
        if opt.name == player::CRIT_CHANCE.name {
            return model::crit_chance(args);
        }
        args.value(opt)?.number()
    }

    /// The held weapon's classes come first. Of bonuses, only the held weapon's and the armor's are
    /// kept, unless the text matches none of those.
    fn narrow(&self, set: &str, keys: &mut Vec<&'static str>, typed: &Args, saved: &Values) {
        if saved.is_empty() && !typed.has(&WEAPON) {
            return;
        }
        let weapon = typed.given(&WEAPON).unwrap_or(weapons::held(saved));
        if set == <&Class>::SET {
            let suits = |class: &Class| class.weapons.contains(&weapon.family);
            keys.sort_by_key(|key| !<&Class>::from_key(key).is_some_and(suits));
        }
        if set != <&Bonus>::SET {
            return;
        }
        let matching = || keys.iter().filter_map(|key| <&Bonus>::from_key(key));
        let usable: Vec<_> = [Some(weapon.family), None]
            .into_iter()
            .flat_map(|skill| matching().filter(move |bonus| bonus.family == skill))
            .map(Keyed::key)
            .collect();
        if !usable.is_empty() {
            keys.retain(|key| *key == Wanted::Best.key());
            keys.extend(usable);
        }
    }

    fn switched(&self, typed: &mut Args, saved: &Values, is_saving: bool) -> Option<Values> {
        weapons::switched(typed, saved, is_saving)
    }

    fn displaced(&self, typed: &Args, saved: &Values) -> Vec<&'static AnyOpt> {
        loadouts::displaced(typed, saved)
    }

    fn notes(&self, typed: &Args, _saved: &Values) -> Vec<Warning> {
        loadouts::notes(typed)
    }

    fn add_opponent(&self, setup: &mut Setup, guild_data: &GuildData) -> Result<(), Problem> {
        if guild_data.has_places() {
            model::assume_raised_cap(&mut setup.args);
        }
        let Some(text) = setup.args.text(&BOSS) else {
            return Ok(());
        };
        let boss = find_boss(guild_data, text, &BOSS)?;
        setup.args.retain(|_, layer| layer != Layer::Boss);
        setup.args.set(&BOSS, boss.key.as_str().into(), Layer::Typed);
        add_boss(setup, boss)
    }

    fn settle(
        &self,
        typed: &Args,
        before: &Values,
        after: &mut Values,
    ) -> Result<Vec<Warning>, Problem> {
        loadouts::settle(typed, before, after)
    }

    fn add_offers(&self, question: &Question, answer: &mut Answer) {
        offers::add(question, answer);
    }

    fn gain(&self, before: &Setup, after: &Setup) -> Option<Phrase> {
        loadouts::gain(before, after)
    }
}

//! The modpack, as the engine sees it.

use std::sync::LazyLock;

use super::{
    ATTACK_SPEED, DAMAGE, OF_A_BOW, OF_A_MELEE_WEAPON, OF_THE_ATTACK, OF_THE_CASTER,
    OF_THE_DEFENCE, OF_THE_TARGET, attack, standing,
};
use crate::answer::{Answer, Problem};
use crate::games::damage_gain;
use crate::games::settings::{ARMOR_FORMULA, CRIT_STACKING};
use crate::i18n::Phrase;
use crate::question::options::{AnyOpt, Args, Values};
use crate::question::{Comparison, Game, Setup, Standing};

#[derive(Debug)]
pub struct Modpack;

impl Game for Modpack {
    fn key(&self) -> &'static str {
        "modpack"
    }

    fn loadout_options(&self) -> &'static [&'static AnyOpt] {
        static ALL: LazyLock<Vec<&AnyOpt>> = LazyLock::new(|| {
            [OF_THE_ATTACK, OF_A_MELEE_WEAPON, OF_A_BOW, OF_THE_DEFENCE, OF_THE_CASTER].concat()
        });
        &ALL
    }

    fn other_options(&self) -> &'static [&'static [&'static AnyOpt]] {
        &[OF_THE_TARGET, &[&DAMAGE, &ARMOR_FORMULA, &CRIT_STACKING]]
    }

    fn standing(&self, setup: &Setup, all: &[&Setup]) -> Result<Standing, Problem> {
        standing::standing(&setup.args, all)
    }

    fn add_turning_points(
        &self,
        comparison: &Comparison,
        answer: &mut Answer,
    ) -> Result<(), Problem> {
        standing::add_turning_points(comparison, answer)
    }

    /// An attack speed puts a melee weapon in place of a saved bow.
    fn displaced(&self, typed: &Args, _: &Values) -> Vec<&'static AnyOpt> {
        if typed.is_typed(&ATTACK_SPEED) && !OF_A_BOW.iter().any(|opt| typed.is_typed(opt)) {
            OF_A_BOW.to_vec()
        } else {
            Vec::new()
        }
    }

    fn gain(&self, before: &Setup, after: &Setup) -> Option<Phrase> {
        let dps = |setup: &Setup| Some(attack(&setup.args).ok()?.dps());
        damage_gain(dps(before)?, dps(after)?)
    }
}

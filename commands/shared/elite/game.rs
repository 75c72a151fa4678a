//! EliteMobs, as the engine sees it.

use super::bosses::{add_boss, find_boss};
use crate::answer::Problem;
use crate::commands::shared::options::boss::BOSS;
use crate::commands::shared::options::player::{
    self, ARMOR_LEVEL, ARMOR_MATERIAL, GEAR_SCORE, OF_THE_WEAPON, VANILLA_WEAPON, WEAPON,
    WEAPON_LEVEL,
};
use crate::engine::{Game, Setup};
use crate::options::{AnyOpt, Args, Layer, Values};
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

    fn displaced(&self, typed: &Args, saved: &Values) -> Vec<&'static AnyOpt> {
        let saved_weapon = saved.get(WEAPON.name).cloned().or_else(|| WEAPON.default());
        let mut displaced = Vec::new();
        if typed.is_typed(&WEAPON) && typed.value(&WEAPON) != saved_weapon.as_ref() {
            displaced.extend(OF_THE_WEAPON);
        }
        if typed.is_typed(&WEAPON_LEVEL) {
            displaced.push(VANILLA_WEAPON.any());
        }
        if typed.is_typed(&ARMOR_LEVEL) {
            displaced.push(&ARMOR_MATERIAL);
        }
        if typed.is_typed(&ARMOR_LEVEL) || typed.is_typed(&ARMOR_MATERIAL) {
            displaced.push(&GEAR_SCORE);
        }
        displaced
    }

    fn add_opponent(&self, setup: &mut Setup, guild_data: &GuildData) -> Result<(), Problem> {
        let Some(text) = setup.args.text(&BOSS) else {
            return Ok(());
        };
        let boss = find_boss(guild_data, text, &BOSS)?;
        setup
            .args
            .set(&BOSS, boss.key.as_str().into(), Layer::Typed);
        add_boss(setup, boss)
    }
}

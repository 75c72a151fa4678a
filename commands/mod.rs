//! One file for each slash command.

mod audit;
mod bonuses;
mod boss;
mod boss_damage;
mod compare;
mod crit;
mod enrage;
mod fight;
mod gear;
mod help;
mod hits;
mod loadout;
mod mace;
mod modpack;
mod origin;
mod privacy;
mod settings;
mod tune;
mod upgrade;
mod xp;

use crate::question::Spec;

/// Subcommands of one command stand together.
pub static ALL: &[&Spec] = &[
    &fight::FIGHT,
    &hits::HITS,
    &boss_damage::BOSS_DAMAGE,
    &bonuses::BONUSES,
    &gear::GEAR,
    &upgrade::UPGRADE,
    &compare::COMPARE,
    &xp::XP,
    &crit::CRIT,
    &mace::MACE,
    &enrage::ENRAGE,
    &modpack::ATTRIBUTE,
    &modpack::DEFENSE,
    &modpack::ATTACK,
    &modpack::SPELL,
    &origin::ORIGIN,
    &loadout::EDIT,
    &loadout::SAVE,
    &loadout::SHOW,
    &loadout::LIST,
    &loadout::DELETE,
    &boss::SAVE,
    &boss::IMPORT,
    &boss::SHOW,
    &boss::LIST,
    &boss::DELETE,
    &audit::AUDIT,
    &tune::TUNE,
    &settings::SHOW,
    &settings::SET,
    &settings::RESET,
    &settings::SYNC,
    &settings::PLACE,
    &settings::IMPORT,
    &settings::EXPORT,
    &privacy::SHOW,
    &privacy::ERASE,
    &help::HELP,
];

pub fn named(name: &str) -> Option<&'static Spec> {
    ALL.iter().copied().find(|spec| spec.name == name)
}

/// Each top-level command: one spec, or its subcommands'.
pub fn top_level() -> impl Iterator<Item = (&'static str, &'static [&'static Spec])> {
    ALL.chunk_by(|a, b| a.path().0 == b.path().0).map(|specs| (specs[0].path().0, specs))
}

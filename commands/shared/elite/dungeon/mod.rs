//! An upload as a server: its rules, and a fight with each of its bosses.

pub mod findings;
pub mod saved;
mod uploads;

pub use self::uploads::*;
use super::bosses::add_boss;
use super::{assumed, model};
use crate::answer::Problem;
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::audit::Measure;
use crate::calc::elitemobs::analysis::dungeon::{Spawned, highest_level};
use crate::calc::elitemobs::analysis::powers::Power;
use crate::calc::elitemobs::simulation::Effort;
use crate::commands::shared::options::FILE;
use crate::commands::shared::options::boss::{self, PLAYERS};
use crate::commands::shared::options::player::BONUSES;
use crate::commands::shared::options::rules::MAX_HEALTH_CAP;
use crate::engine::{NamedBoss, Setup};
use crate::i18n::{Arg, Formatter, Language, Phrase, say};
use crate::options::{AnyOpt, Layer};
use crate::plugin_files::{Arena, ServerFiles, SettingsFile, Spawn};

/// For a dynamic boss when no level is given: under the cap for every recommended tier.
pub const DYNAMIC_LEVEL: i32 = 20;
/// Of an upload's fights, when bonuses or criticals have to be played out in each.
const MAX_PLAYED_IN_FULL: usize = 200;
const MAX_PLAYED: usize = 5000;

/// A table's cell: "20→30", or one of them where they read the same.
pub fn from_to(before: Option<Arg>, after: Option<Arg>) -> Arg {
    let [before, after] = [before, after].map(|side| side.unwrap_or_else(|| "–".into()));
    let formatter = Formatter::plain(Language::English);
    if formatter.show(&before) == formatter.show(&after) {
        return after;
    }
    say!("from-to", before = before, after = after).into()
}

/// Whom a boss is measured against, for whatever the options leave unsaid.
#[derive(Clone, Copy, Debug)]
pub enum Players {
    MatchedToIt,
    AtLevel(i32),
}

pub struct Server {
    pub files: ServerFiles,
    /// The players and the rules, with no boss.
    pub setup: Setup,
    /// The level that was given for dynamic bosses.
    pub dynamic_level: Option<i32>,
    /// The loadout and the saved settings, where the question has them.
    sources: Vec<Phrase>,
    /// One for each boss, and one more for each dungeon and wave that has it.
    fights: usize,
}

impl Server {
    /// The upload's settings files win over the saved settings, and typed options over both.
    pub fn new(setup: &Setup, files: ServerFiles) -> Self {
        let sources = assumed::sources(setup);
        let mut setup = setup.clone();
        setup.boss = None;
        setup.args.retain(|_, layer| layer != Layer::Boss);
        let dynamic_level = model::met_level(&setup.args);
        let is_a_files =
            |opt: &AnyOpt| opt.name != PLAYERS.name && boss::stored(opt.name).is_some();
        setup.args.retain(|opt, _| !is_a_files(opt));
        apply_settings(&mut setup, &files.settings);
        let in_dungeons = files.dungeons.iter().flat_map(|dungeon| &dungeon.spawns);
        let in_arenas = files.arenas.iter().flat_map(Arena::spawns);
        Self {
            fights: files.bosses.len() + in_dungeons.count() + in_arenas.count(),
            files,
            setup,
            dynamic_level,
            sources,
        }
    }

    pub fn is_cap_known(&self) -> bool {
        self.setup.args.has(&MAX_HEALTH_CAP)
    }

    pub fn fight(&self, index: usize, players: Players) -> Result<Fight, Problem> {
        // Players who meet a dynamic reinforcement are matched to the boss that calls it.
        let summoner = self.files.bosses[index].summoner;
        let summoners_level = summoner.and_then(|summoner| self.files.level(summoner));
        let level = self.dynamic_level.or(summoners_level);
        let mut setup = self.setup.clone();
        add_boss(
            &mut setup,
            NamedBoss::new("", saved::without_powers(&self.files, index)),
        )?;
        let mut fight = model::fight_at(&setup, level.unwrap_or(DYNAMIC_LEVEL))?;
        if let Players::AtLevel(level) = players {
            *fight.party.lead_mut() = model::player(&setup.args, level)?;
        }
        Ok(fight)
    }

    /// Its name in the game, or else its file's.
    pub fn name(&self, index: usize) -> Arg {
        let file = &self.files.bosses[index].file;
        Arg::typed(file.title.as_deref().unwrap_or(&file.name))
    }

    /// One list for each phase.
    pub fn powers(&self, index: usize) -> impl Iterator<Item = &[Power]> {
        let phases = self.files.phase_files(index);
        phases.map(|file| &self.files.bosses[file].powers[..])
    }

    /// `fight` is that with the boss at `index`.
    pub fn measure_of(&self, index: usize, fight: &Fight) -> Result<Measure, Problem> {
        let is_played = || !fight.player().bonuses.is_empty() || fight.is_costly();
        let effort = if self.fights <= MAX_PLAYED_IN_FULL || !is_played() {
            Effort::FULL
        } else if self.fights <= MAX_PLAYED {
            Effort::SCAN
        } else {
            let message = say!("upload-too-many-played", most = MAX_PLAYED);
            return Err(Problem::input(&FILE, message));
        };
        Ok(Measure::of(fight, self.powers(index), effort))
    }

    pub fn measure(&self, index: usize, players: Players) -> Result<Measure, Problem> {
        self.measure_of(index, &self.fight(index, players)?)
    }

    pub fn measure_all(&self, spawns: &[Spawn], players: Players) -> Result<Vec<Spawned>, Problem> {
        let measured = spawns.iter().map(|spawn| {
            Ok(Spawned {
                measure: self.measure(spawn.boss, players)?,
                count: spawn.count,
            })
        });
        measured.collect()
    }

    /// The level to advertise for a place where these spawn.
    pub fn level_for(&self, spawns: impl IntoIterator<Item = Spawn>) -> Result<i32, Problem> {
        let mut level = 1;
        for spawn in spawns {
            let fight = self.fight(spawn.boss, Players::MatchedToIt)?;
            level = level.max(highest_level(&fight.encounter));
        }
        Ok(level)
    }

    /// `otherwise` says who the players are when no level was given for them.
    pub fn assumptions(
        &self,
        otherwise: &'static str,
        bosses: impl IntoIterator<Item = usize>,
    ) -> Vec<Phrase> {
        let args = &self.setup.args;
        let mut assumed = self.sources.clone();
        if !self.files.settings.is_empty() {
            let files = Arg::list(self.files.settings.iter().map(|file| file.name));
            assumed.push(say!("assumed-uploaded-settings", files = files));
        }
        let players = args.get(&PLAYERS);
        assumed.push(match model::own_level(args) {
            Some(level) => say!("assumed-party", players = players, level = level),
            None => say!(otherwise, players = players),
        });
        if bosses
            .into_iter()
            .any(|boss| self.files.level(boss).is_none())
        {
            assumed.push(match self.dynamic_level {
                Some(level) => say!("assumed-dynamic-at", level = level),
                None => say!("assumed-dynamic-level", level = DYNAMIC_LEVEL),
            });
        }
        assumed.push(say!("assumed-hitting-only"));
        if self.fights > MAX_PLAYED_IN_FULL && args.has(&BONUSES) {
            assumed.push(say!("assumed-rough-times"));
        }
        assumed
    }
}

pub fn apply_settings(setup: &mut Setup, files: &[SettingsFile]) {
    for setting in files.iter().flat_map(|file| &file.settings) {
        let args = &mut setup.args;
        args.retain(|opt, layer| layer != Layer::Settings || opt.name != setting.opt.name);
        if let Some(value) = &setting.value {
            args.set(setting.opt, value.clone(), Layer::Settings);
        }
    }
}

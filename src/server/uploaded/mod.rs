//! An upload as a server: its rules, and a fight with each of its bosses.

pub mod findings;
pub mod saved;
mod stage;
mod uploads;

use std::cell::Cell;

pub use self::stage::{DUNGEON, Met, Place, Stage, fixed_levels};
pub use self::uploads::*;
use crate::answer::Problem;
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::audit::Measure;
use crate::calc::elitemobs::analysis::powers::Power;
use crate::calc::elitemobs::simulation::Effort;
use crate::games::elitemobs::bosses::add_boss;
use crate::games::elitemobs::options::boss::{self, BOSS_LEVEL, PLAYERS};
use crate::games::elitemobs::options::player::BONUSES;
use crate::games::elitemobs::{assumed, model};
use crate::i18n::{Arg, Formatter, Language, Phrase, say};
use crate::question::common_options::FILE;
use crate::question::options::{AnyOpt, Layer, Value};
use crate::question::{NamedBoss, Setup};
use crate::server::files::{Arena, ServerFiles, SettingsFile};

/// For a dynamic boss when no level is given: under the cap for every recommended tier.
pub const DYNAMIC_LEVEL: i32 = 20;
/// Of an upload's fights, when bonuses or criticals have to be played out in each.
const MAX_PLAYED_IN_FULL: usize = 200;
const MAX_PLAYED: usize = 5000;
/// Places that share long chains of summons would otherwise take the square of an upload's size.
const MEETINGS_A_FIGHT: usize = 10;
const SPARE_MEETINGS: usize = 10_000;

/// A table's cell: "20→30", or one of them where they read the same.
pub fn from_to(before: Option<Arg>, after: Option<Arg>) -> Arg {
    let [before, after] = [before, after].map(|side| side.unwrap_or_else(|| "–".into()));
    let formatter = Formatter::plain(Language::English);
    if formatter.show(&before) == formatter.show(&after) {
        return after;
    }
    say!("from-to", before = before, after = after).into()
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
    /// In place of the effort that so many fights would get, where they are played out.
    pub lowered_effort: Option<Effort>,
    meetings_left: Cell<usize>,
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
        let fights = files.bosses.len() + in_dungeons.count() + in_arenas.count();
        Self {
            fights,
            lowered_effort: None,
            meetings_left: Cell::new(MEETINGS_A_FIGHT * fights + SPARE_MEETINGS),
            files,
            setup,
            dynamic_level,
            sources,
        }
    }

    pub fn is_cap_known(&self) -> bool {
        model::is_cap_known(&self.setup.args)
    }

    /// Against players matched to it, for whatever the options leave unsaid.
    pub fn fight(&self, index: usize) -> Result<Fight, Problem> {
        // Players who meet a dynamic reinforcement are matched to the boss that calls it.
        let summoners = || self.files.level(self.files.bosses[index].summoner?);
        let level = self.files.level(index).or(self.dynamic_level);
        self.fight_at(index, level.or_else(summoners).unwrap_or(DYNAMIC_LEVEL))
    }

    /// Likewise, against players of the stage's level.
    pub fn fight_in(&self, stage: &Stage, met: &Met) -> Result<Fight, Problem> {
        let mut fight = self.fight_at(met.boss, met.level)?;
        if stage.level != met.level {
            *fight.party.lead_mut() = model::player(&self.setup.args, stage.level)?;
        }
        Ok(fight)
    }

    fn fight_at(&self, index: usize, level: i32) -> Result<Fight, Problem> {
        let mut saved = saved::without_powers(&self.files, index);
        if let Some(own) = saved.options.get_mut(BOSS_LEVEL.name) {
            *own = Value::Number(level.into());
        }
        let later = saved.phases.iter_mut().map(|phase| &mut phase.powers);
        for (powers, own) in [&mut saved.powers].into_iter().chain(later).zip(self.powers(index)) {
            *powers = own.to_vec();
        }
        let mut setup = self.setup.clone();
        add_boss(&mut setup, NamedBoss::new("", saved))?;
        model::fight_at(&setup, level)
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

    pub fn measure(&self, fight: &Fight) -> Result<Measure, Problem> {
        let is_played = || !fight.player().bonuses.is_empty() || fight.is_costly();
        let effort = if let Some(lowered) = self.lowered_effort {
            lowered
        } else if self.fights <= MAX_PLAYED_IN_FULL || !is_played() {
            Effort::FULL
        } else if self.fights <= MAX_PLAYED {
            Effort::SCAN
        } else {
            let message = say!("upload-too-many-played", most = MAX_PLAYED);
            return Err(Problem::input(&FILE, message));
        };
        Ok(Measure::of(fight, effort))
    }

    /// With which `count` fights can be played a dozen times over for the cost of a few audits.
    pub fn effort_to_repeat(&self, count: usize) -> Effort {
        if self.fights <= MAX_PLAYED_IN_FULL || 12 * count <= self.fights {
            Effort::SCAN
        } else {
            Effort::GLANCE
        }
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
        let bosses = Vec::from_iter(bosses);
        if let Some(Ok(fight)) = bosses.first().map(|boss| self.fight(*boss)) {
            assumed.extend(assumed::version(&self.setup, &fight));
        }
        if bosses.iter().any(|boss| self.files.level(*boss).is_none()) {
            assumed.push(match self.dynamic_level {
                Some(level) => say!("assumed-dynamic-at", level = level),
                None => say!("assumed-dynamic-level", level = DYNAMIC_LEVEL),
            });
        }
        assumed.push(say!("assumed-hitting-only"));
        if self.lowered_effort.is_some() {
            assumed.push(say!("assumed-rough-tuning"));
        } else if self.fights > MAX_PLAYED_IN_FULL && args.has(&BONUSES) {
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

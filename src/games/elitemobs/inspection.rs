//! A whole server with the players and the rules to try it with, as `/audit` and `/tune` need it.

use std::cell::Cell;
use std::collections::HashMap;

use super::options::boss::{self, PLAYERS};
use super::options::player::BONUSES;
use super::options::rules::MAX_HEALTH_CAP;
use super::warnings::yaml_number;
use super::{assumed, model, places};
use crate::answer::{Problem, Warning, warning};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::audit::{self, Flattening};
use crate::calc::elitemobs::analysis::places::{DYNAMIC_LEVEL, Place, Visitors};
use crate::calc::elitemobs::boss::MIN_HEALTH_CAP;
use crate::calc::elitemobs::simulation::Budget;
use crate::i18n::{Arg, Formatter, Language, Phrase, say};
use crate::question::common_options::FILE;
use crate::question::options::{AnyOpt, Layer};
use crate::question::{Question, Setup};
use crate::server::files::{LinkedBoss, ServerFiles, SettingsFile};
use crate::server::findings::some_of;
use crate::server::{BossStats, NamedPlace, Route, Server, ServerBoss, ServerPlace};

/// Past so many fights, each one's share of the budget no longer gives the usual precision.
const MANY_FIGHTS: usize = 50;
/// Places that share long chains of summons would otherwise take the square of a server's size,
/// so the spawns of all the places that a question builds are bounded by these two.
const SPAWNS_A_FIGHT: usize = 10;
const SPARE_SPAWNS: usize = 10_000;
const NAMES_OFFERED: usize = 12;

pub struct Inspection {
    pub server: Server,
    /// The upload that the server was read from. It is empty for a server from the store.
    pub files: ServerFiles,
    /// The players and the rules, with no boss.
    pub setup: Setup,
    /// The level that was given for dynamic bosses.
    pub dynamic_level: Option<i32>,
    /// Each fight's share of the budget in a tuning whose fights are simulated.
    pub tuning_budget: Option<Budget>,
    /// By a boss's key: the boss that it is a later phase of, and the first that summons or rides it.
    first_phases: HashMap<String, String>,
    summoners: HashMap<String, String>,
    /// The loadout and the saved settings, where the question has them.
    sources: Vec<Phrase>,
    /// One for each boss, and one more for each dungeon and wave that has it.
    fights: usize,
    spawns_left: Cell<usize>,
}

impl Inspection {
    /// The upload's settings files win over the saved settings, and typed options over both.
    pub fn of_upload(setup: &Setup, files: ServerFiles) -> Result<Self, Problem> {
        Self::new(setup, files.to_server(), files)
    }

    /// The synced server. It is staff's, so only a manager may ask.
    pub fn of_saved(question: &Question) -> Result<Self, Problem> {
        let (server, file) = (&question.guild_data.server, Arg::Flag(FILE.name));
        if !question.caller.can_manage {
            return Err(Problem::input(&FILE, say!("bad-synced-is-staffs", file = file)));
        } else if server.bosses.is_empty() {
            return Err(Problem::input(&FILE, say!("bad-nothing-synced", file = file)));
        }
        Self::new(&question.setup, server.clone(), ServerFiles::default())
    }

    fn new(setup: &Setup, server: Server, files: ServerFiles) -> Result<Self, Problem> {
        let sources = assumed::sources(setup);
        let mut setup = setup.clone();
        setup.boss = None;
        setup.args.retain(|_, layer| layer != Layer::Boss);
        let dynamic_level = model::met_level(&setup.args);
        let describes_a_boss = |opt: &AnyOpt| {
            opt.name != PLAYERS.name && boss::GROUP.iter().any(|own| own.name == opt.name)
        };
        setup.args.retain(|opt, _| !describes_a_boss(opt));
        apply_settings(&mut setup, &files.settings);
        if files.is_whole_folder() {
            model::assume_raised_cap(&mut setup.args);
        }
        let setup = model::with_bonuses_picked(&setup)?;
        let spawns: usize = server.places.values().map(|place| place.spawns.len()).sum();
        let fights = server.bosses.len() + spawns;
        let owned = |links: HashMap<&str, &str>| {
            links.into_iter().map(|(key, other)| (key.to_owned(), other.to_owned())).collect()
        };
        Ok(Self {
            first_phases: owned(server.first_phases()),
            summoners: owned(server.summoners()),
            server,
            files,
            setup,
            dynamic_level,
            tuning_budget: None,
            sources,
            fights,
            spawns_left: Cell::new(SPAWNS_A_FIGHT * fights + SPARE_SPAWNS),
        })
    }

    pub fn boss(&self, key: &str) -> &ServerBoss {
        &self.server.bosses[key]
    }

    /// `None` for a server from the store.
    pub fn file(&self, key: &str) -> Option<&LinkedBoss> {
        self.files.file_of(self.boss(key))
    }

    /// The boss's name in the game, or else its file's.
    pub fn name(&self, key: &str) -> Arg {
        let boss = self.boss(key);
        Arg::typed(boss.name(boss.file_name(key)))
    }

    pub fn file_name(&self, key: &str) -> Arg {
        Arg::typed(self.boss(key).file_name(key))
    }

    pub fn is_later_phase(&self, key: &str) -> bool {
        self.first_phases.contains_key(key)
    }

    /// The key of the first boss that summons or rides this one.
    pub fn summoner(&self, key: &str) -> Option<&str> {
        self.summoners.get(key).map(String::as_str)
    }

    /// Every place, whether or not players can go there, but for an arena that is switched off.
    pub fn places(&self) -> impl Iterator<Item = NamedPlace<'_>> + Clone {
        self.server.places.iter().filter(|(_, place)| place.closed != Some(Route::Disabled))
    }

    pub fn is_before_version_10(&self) -> bool {
        self.files.is_before_version_10() || self.server.is_before_version_10()
    }

    pub fn is_cap_known(&self) -> bool {
        model::is_cap_known(&self.setup.args)
    }

    /// One boss, against players who are matched to it in whatever the options leave unsaid.
    pub fn fight(&self, key: &str) -> Result<Fight, Problem> {
        let boss = self.boss(key);
        model::check_boss(key, boss, &self.setup.args)?;
        // Players who meet a dynamic summon are matched to the boss that calls it.
        let summoners = || self.boss(self.summoner(key)?).stats.level;
        let level = boss.stats.level.or(self.dynamic_level).or_else(summoners);
        let level = level.unwrap_or(DYNAMIC_LEVEL);
        let mut fight = model::fight_at(&self.setup, level)?;
        fight.encounter = model::encounter_of(boss, &BossStats::default(), &fight.rules, level);
        Ok(fight)
    }

    /// A place with its summons and mounts.
    pub fn place(&self, name: &str, saved: &ServerPlace) -> Result<Place, Problem> {
        let (args, left) = (&self.setup.args, self.spawns_left.get());
        let has_level = self.dynamic_level.is_some();
        let place = places::place_with_company(&self.server, (name, saved), args, has_level, left)?;
        let place = place.ok_or_else(|| Problem::input(&FILE, say!("upload-too-complex")))?;
        self.spawns_left.set(left - place.spawns.len());
        Ok(place)
    }

    /// The players who go into each place.
    pub fn visitors(&self) -> Result<Visitors, Problem> {
        let level = model::own_level(&self.setup.args);
        let fight = model::fight_at(&self.setup, level.map_or(DYNAMIC_LEVEL, |it| it as i32))?;
        Ok(Visitors { fight, are_matched: level.is_none(), dynamic_level: self.dynamic_level })
    }

    /// The share of each of the server's fights.
    pub fn budget(&self) -> Budget {
        self.tuning_budget.unwrap_or(Budget::QUESTION.split(self.fights))
    }

    /// `otherwise` is the message that says who the players are when no level was given for them.
    pub fn assumptions(&self, otherwise: &'static str, bosses: &[&str]) -> Vec<Phrase> {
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
        if let Some(Ok(fight)) = bosses.first().map(|key| self.fight(key)) {
            assumed.extend(assumed::version(&self.setup, &fight));
        }
        if bosses.iter().any(|key| self.boss(key).stats.level.is_none()) {
            assumed.push(match self.dynamic_level {
                Some(level) => say!("assumed-dynamic-at", level = level),
                None => say!("assumed-dynamic-level", level = DYNAMIC_LEVEL),
            });
        }
        assumed.push(say!("assumed-hitting-only"));
        if self.tuning_budget.is_some() {
            assumed.push(say!("assumed-rough-tuning"));
        } else if self.fights > MANY_FIGHTS && args.has(&BONUSES) {
            assumed.push(say!("assumed-rough-times"));
        }
        assumed
    }

    /// How the health cap shortens a boss's `fight`, at any level at which it can be met.
    pub fn flattening(&self, key: &str, fight: &Fight) -> Option<Flattening> {
        // A dynamic summon is only met where its summoner is.
        let is_summoned_at_a_level =
            self.summoner(key).is_some_and(|it| self.boss(it).stats.level.is_some());
        if fight.encounter.is_dynamic() && self.dynamic_level.is_none() && !is_summoned_at_a_level {
            audit::flattening_at_any_level(fight)
        } else {
            audit::flattening(fight)
        }
    }

    /// One warning for all the bosses that a known health cap flattens, with the cap that frees them.
    pub fn cap_warning(&self, flattened: &[&str], needed: f64) -> Option<Warning> {
        (self.is_cap_known() && !flattened.is_empty()).then(|| {
            warning!(
                HealthCap,
                "warn-health_cap-server",
                cap = Arg::Amount(self.setup.args.get(&MAX_HEALTH_CAP)),
                count = flattened.len(),
                files = some_of(flattened, |key| self.file_name(key)),
                needed = yaml_number(needed)
            )
        })
    }

    /// Asks for `spigot.yml`, when the health cap is unknown and the plugin's own would shorten a
    /// fight with one of these bosses.
    pub fn unknown_cap_warning<'k>(
        &self,
        keys: impl IntoIterator<Item = &'k String>,
    ) -> Result<Option<Warning>, Problem> {
        let mut shortened = Vec::new();
        for key in keys.into_iter().filter(|key| !self.is_cap_known() && self.boss(key).is_loaded())
        {
            let mut fight = self.fight(key)?;
            fight.rules.max_health_cap = MIN_HEALTH_CAP;
            shortened.extend(self.flattening(key, &fight).map(|_| key));
        }
        let cap = self.setup.args.get(&MAX_HEALTH_CAP);
        Ok((!shortened.is_empty()).then(|| {
            warning!(
                CapUnknown,
                if cap > MIN_HEALTH_CAP {
                    "warn-cap_unknown-raised"
                } else {
                    "warn-cap_unknown-upload"
                },
                cap = Arg::Amount(MIN_HEALTH_CAP),
                count = shortened.len(),
                files = some_of(&shortened, |key| self.file_name(key)),
                option = Arg::Flag(MAX_HEALTH_CAP.name)
            )
        }))
    }
}

/// Replaces the saved settings with those that these files decide.
pub fn apply_settings(setup: &mut Setup, files: &[SettingsFile]) {
    for setting in files.iter().flat_map(|file| &file.settings) {
        let args = &mut setup.args;
        args.retain(|opt, layer| layer != Layer::Settings || opt.name != setting.opt.name);
        if let Some(value) = &setting.value {
            args.set(setting.opt, value.clone(), Layer::Settings);
        }
    }
}

/// The names of some places, for a refusal to choose from.
pub fn offered(places: &[NamedPlace]) -> Arg {
    let names = places.iter().map(|(name, _)| Arg::typed(name));
    let more = (places.len() > NAMES_OFFERED).then(|| "…".into());
    Arg::list(names.take(NAMES_OFFERED).chain(more))
}

/// "20→30", or only the second where the two read the same.
pub fn from_to(before: Arg, after: Arg) -> Arg {
    let formatter = Formatter::plain(Language::English);
    if formatter.show(&before) == formatter.show(&after) {
        return after;
    }
    say!("from-to", before = before, after = after).into()
}

//! Each boss's file against players matched to it, and what is wrong with that fight.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::answer::{Problem, Warning, warning};
use crate::calc::elitemobs::analysis::audit::{self, Flattening, Measure};
use crate::calc::elitemobs::analysis::powers::{HardestHit, Power};
use crate::calc::elitemobs::boss::Boss;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::elitemobs::{Fight, Mode};
use crate::i18n::Arg::{self, Amount};
use crate::server::files::{BossFile, Linked, ServerFiles};
use crate::server::uploaded::{Server, findings};

/// For one summoner, so that neither the work nor the warnings grow with the square of the files.
const REINFORCEMENTS_TRIED: usize = 32;
const TOUGH_REINFORCEMENTS_TOLD: usize = 2;

/// In the order of the upload's bosses.
pub struct Audited(pub Vec<Checked>);

pub struct Checked {
    /// An index into the upload's bosses.
    pub boss: usize,
    pub measure: Measure,
    pub flattening: Option<Flattening>,
    /// Its hardest single hit, where a power deals it.
    pub power_hit: Option<Box<PowerHit>>,
    /// Its hardest use of a power, where that takes several hits.
    pub volley: Option<Box<PowerHit>>,
    pub useless_families: Vec<Family>,
    /// Kept apart, since the answer has one warning for all such bosses.
    pub one_shot: Option<Box<Warning>>,
    /// Those of its fight. Its file has others.
    pub warnings: Vec<Warning>,
}

pub struct PowerHit {
    pub power: Power,
    pub share_of_health: f64,
    pub is_capped: bool,
}

impl PowerHit {
    fn of(hit: HardestHit) -> Option<Box<Self>> {
        Some(Box::new(Self {
            power: hit.power?.clone(),
            share_of_health: hit.share_of_health(),
            is_capped: hit.is_capped,
        }))
    }
}

impl Checked {
    /// How many times as long it would last without the health cap.
    pub fn shortened_by(&self) -> f64 {
        let hits = self.flattening.and_then(|each| each.uncapped_hits);
        let hits = hits.filter(|hits| hits.is_finite());
        hits.map_or(1.0, |hits| (hits / self.measure.hits_to_kill.max(1.0)).max(1.0))
    }

    pub fn intended_danger(&self) -> f64 {
        self.measure.danger * self.shortened_by()
    }

    pub fn is_cut_short(&self) -> bool {
        self.flattening.is_some_and(|it| it.uncapped_hits.is_some())
    }
}

impl Audited {
    /// `bosses` is sorted.
    pub fn of(server: &Server, bosses: &[usize]) -> Result<Self, Problem> {
        let (mut checked, mut summoned) = (Vec::with_capacity(bosses.len()), BTreeMap::new());
        for &boss in bosses {
            checked.push(check(server, boss, &mut summoned)?);
        }
        Ok(Self(checked))
    }

    pub fn get(&self, boss: usize) -> &Checked {
        &self.0[self.0.partition_point(|each| each.boss < boss)]
    }

    pub fn has_mode(&self, mode: Mode) -> bool {
        self.0.iter().any(|each| each.measure.mode == mode)
    }

    /// The one health cap that frees them all.
    pub fn cap_needed(&self) -> f64 {
        let flattened = self.0.iter().filter_map(|each| each.flattening);
        flattened.map(|each| each.cap_needed).fold(0.0, f64::max)
    }

    /// For what many bosses have in common, though with figures of their own.
    pub fn overall_warnings(&self, server: &Server) -> Vec<Warning> {
        let those = |has: fn(&&Checked) -> bool| -> Vec<usize> {
            self.0.iter().filter(has).map(|each| each.boss).collect()
        };
        let flattened = those(|each| each.flattening.is_some());
        let cap = findings::health_cap(server, &flattened, self.cap_needed());
        let one_shot = match those(|each| each.one_shot.is_some())[..] {
            [] => None,
            [only] => self.get(only).one_shot.as_deref().cloned(),
            ref several => {
                let name = |index: &usize| Arg::typed(&server.files.bosses[*index].file.name);
                let (files, count) = (findings::some_of(several, name), several.len());
                Some(warning!(OneShotCap, "warn-one_shot_cap-many", files = files, count = count))
            }
        };
        cap.into_iter().chain(one_shot).collect()
    }

    /// Those that [`Self::overall_warnings`] does not cover.
    pub fn own_warnings<'a>(&'a self, files: &'a ServerFiles) -> impl Iterator<Item = &'a Warning> {
        let own =
            |each: &'a Checked| files.bosses[each.boss].file.warnings.iter().chain(&each.warnings);
        self.0.iter().flat_map(own)
    }
}

/// `summoned` keeps the first phase of each reinforcement met so far.
fn check(
    server: &Server,
    index: usize,
    summoned: &mut BTreeMap<usize, Boss>,
) -> Result<Checked, Problem> {
    let (boss, fight) = (&server.files.bosses[index], server.fight(index)?);
    let mut checked = Checked {
        boss: index,
        measure: server.measure(&fight)?,
        flattening: None,
        power_hit: None,
        volley: None,
        useless_families: audit::useless_families(&fight.encounter),
        one_shot: None,
        warnings: Vec::new(),
    };
    if !boss.is_loaded() {
        return Ok(checked);
    }
    if checked.measure.hardest_hit > checked.measure.damage {
        checked.power_hit = PowerHit::of(audit::hardest_hit(&fight));
    }
    if server.powers(index).flatten().any(|power| power.hits_a_use() > 1.0) {
        let hardest = PowerHit::of(audit::hardest_use(&fight));
        checked.volley = hardest.filter(|it| it.power.hits_a_use() > 1.0);
    }
    // A dynamic reinforcement is only met where its summoner is.
    let is_summoned_at_a_level =
        boss.summoner.is_some_and(|summoner| server.files.level(summoner).is_some());
    let is_met_at_any_level =
        fight.encounter.is_dynamic() && server.dynamic_level.is_none() && !is_summoned_at_a_level;
    checked.flattening = if is_met_at_any_level {
        audit::flattening_at_any_level(&fight)
    } else {
        audit::flattening(&fight)
    };
    checked.one_shot = audit::at_one_shot_cap(&fight).map(|hit| {
        Box::new(
            warning!(
                OneShotCap,
                "warn-one_shot_cap-audit",
                uncapped = Amount(hit.over_ceiling.unwrap_or(hit.damage)),
                health = Amount(hit.player_health)
            )
            .in_file(Arg::typed(&boss.file.name)),
        )
    });
    checked.warnings = fight_warnings(&boss.file, &fight);
    checked.warnings.extend(tough_reinforcements(server, boss, &fight, summoned)?);
    Ok(checked)
}

fn fight_warnings(file: &BossFile, fight: &Fight) -> Vec<Warning> {
    let (name, mode) = (|| Arg::typed(&file.name), fight.boss().mode);
    let mut warnings = Vec::new();
    let is_overruled = match file.normalized {
        Some(true) => mode == Mode::Scaled,
        Some(false) => mode == Mode::Normalized && (file.regional || file.instanced),
        None => false,
    };
    if is_overruled {
        let mode = Arg::label(mode);
        warnings.push(
            warning!(IgnoredSetting, "warn-ignored_setting-mode", mode = mode).in_file(name()),
        );
    }
    if fight.duel().arrows_bounce(fight.boss()) {
        warnings.push(warning!(ArrowImmune, "warn-arrow_immune-audit").in_file(name()));
    }
    warnings
}

fn tough_reinforcements(
    server: &Server,
    boss: &Linked,
    fight: &Fight,
    summoned: &mut BTreeMap<usize, Boss>,
) -> Result<Vec<Warning>, Problem> {
    let mut warnings = Vec::new();
    // What a built-in power calls is the plugin's own design.
    let own = boss.reinforcements.iter().filter(|it| !it.is_built_in);
    for other in own.take(REINFORCEMENTS_TRIED) {
        if let Entry::Vacant(slot) = summoned.entry(other.boss) {
            slot.insert(server.fight(other.boss)?.boss().clone());
        }
        let mut called = summoned[&other.boss].clone();
        if other.inherits_level || server.files.level(other.boss).is_none() {
            called.level = fight.boss().level;
        }
        warnings.extend(audit::tougher(fight, &called).map(|tougher| {
            warning!(
                ToughReinforcement,
                "warn-tough_reinforcement",
                reinforcement = Arg::typed(&server.files.bosses[other.boss].file.name),
                health = Amount(tougher.health),
                own = Amount(tougher.summoners)
            )
            .in_file(Arg::typed(&boss.file.name))
        }));
        if warnings.len() == TOUGH_REINFORCEMENTS_TOLD {
            break;
        }
    }
    Ok(warnings)
}

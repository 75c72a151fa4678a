//! Each boss against players matched to it, and what is wrong with that fight.

use std::collections::BTreeMap;

use crate::answer::{Problem, Warning, warning};
use crate::calc::elitemobs::analysis::audit::{self, Flattening};
use crate::calc::elitemobs::analysis::powers::{HardestHit, Power};
use crate::calc::elitemobs::analysis::summary::FightSummary;
use crate::calc::elitemobs::boss::Boss;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::elitemobs::{Fight, Mode};
use crate::games::elitemobs::inspection::Inspection;
use crate::i18n::Arg::{self, Amount};
use crate::server::files::BossFile;
use crate::server::findings;

/// How many summons of one boss are checked, so that the work does not grow with the square of the
/// number of files.
const REINFORCEMENTS_TRIED: usize = 32;
const TOUGH_REINFORCEMENTS_TOLD: usize = 2;

/// Each boss's entry is under its key.
pub struct AuditedBosses(pub BTreeMap<String, AuditedBoss>);

pub struct AuditedBoss {
    pub key: String,
    pub summary: FightSummary,
    /// Its hardest single hit, powers included.
    pub hardest_hit: f64,
    pub flattening: Option<Flattening>,
    /// Its hardest single hit, if a power deals it.
    pub power_hit: Option<Box<PowerHit>>,
    /// Its hardest use of a power, where that takes several hits.
    pub volley: Option<Box<PowerHit>>,
    pub useless_families: Vec<Family>,
    /// The warning that its hit reaches the one-shot cap. It is kept apart, since the answer has
    /// one warning for all such bosses.
    pub one_shot: Option<Box<Warning>>,
    /// The warnings about its file, then those about its fight.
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

impl AuditedBoss {
    /// How many times as long it would last without the health cap.
    pub fn shortened_by(&self) -> f64 {
        let hits = self.flattening.and_then(|each| each.uncapped_hits);
        let hits = hits.filter(|hits| hits.is_finite());
        hits.map_or(1.0, |hits| (hits / self.summary.hits_to_kill.max(1.0)).max(1.0))
    }

    pub fn intended_danger(&self) -> f64 {
        self.summary.danger * self.shortened_by()
    }

    pub fn is_cut_short(&self) -> bool {
        self.flattening.is_some_and(|it| it.uncapped_hits.is_some())
    }
}

impl AuditedBosses {
    pub fn of(inspection: &Inspection, keys: &[&str]) -> Result<Self, Problem> {
        let (mut checked, mut summoned) = (BTreeMap::new(), BTreeMap::new());
        for key in keys {
            checked.insert((*key).to_owned(), check(inspection, key, &mut summoned)?);
        }
        Ok(Self(checked))
    }

    pub fn get(&self, key: &str) -> &AuditedBoss {
        &self.0[key]
    }

    pub fn all(&self) -> impl Iterator<Item = &AuditedBoss> {
        self.0.values()
    }

    pub fn has_mode(&self, mode: Mode) -> bool {
        self.all().any(|each| each.summary.mode == mode)
    }

    /// The lowest health cap that shortens none of the bosses.
    pub fn cap_needed(&self) -> f64 {
        let flattened = self.all().filter_map(|each| each.flattening);
        flattened.map(|each| each.cap_needed).fold(0.0, f64::max)
    }

    /// One warning for each fault that many bosses share.
    pub fn overall_warnings(&self, inspection: &Inspection) -> Vec<Warning> {
        let those = |has: fn(&&AuditedBoss) -> bool| -> Vec<&str> {
            self.all().filter(has).map(|each| each.key.as_str()).collect()
        };
        let flattened = those(|each| each.flattening.is_some());
        let cap = inspection.cap_warning(&flattened, self.cap_needed());
        let one_shot = match those(|each| each.one_shot.is_some())[..] {
            [] => None,
            [only] => self.get(only).one_shot.as_deref().cloned(),
            ref several => {
                let files = findings::some_of(several, |key| inspection.file_name(key));
                let count = several.len();
                Some(warning!(OneShotCap, "warn-one_shot_cap-many", files = files, count = count))
            }
        };
        cap.into_iter().chain(one_shot).collect()
    }
}

/// Audits one boss. `summoned` is a cache of the first phase of each summon met so far.
fn check(
    inspection: &Inspection,
    key: &str,
    summoned: &mut BTreeMap<String, Boss>,
) -> Result<AuditedBoss, Problem> {
    let (boss, fight) = (inspection.boss(key), inspection.fight(key)?);
    let (file, hardest) = (inspection.file(key).map(|it| &it.file), audit::hardest_hit(&fight));
    let mut checked = AuditedBoss {
        key: key.to_owned(),
        summary: fight.summary(inspection.budget()),
        hardest_hit: hardest.damage,
        flattening: None,
        power_hit: None,
        volley: None,
        useless_families: audit::useless_families(&fight.encounter),
        one_shot: None,
        warnings: file.map(|file| file.warnings.clone()).unwrap_or_default(),
    };
    if !boss.is_loaded() {
        return Ok(checked);
    }
    if hardest.damage > checked.summary.damage {
        checked.power_hit = PowerHit::of(hardest);
    }
    if boss.all_powers().any(|power| power.hits_a_use() > 1.0) {
        let hardest = PowerHit::of(audit::hardest_use(&fight));
        checked.volley = hardest.filter(|it| it.power.hits_a_use() > 1.0);
    }
    checked.flattening = inspection.flattening(key, &fight);
    checked.one_shot = audit::at_one_shot_cap(&fight).map(|hit| {
        Box::new(
            warning!(
                OneShotCap,
                "warn-one_shot_cap-audit",
                uncapped = Amount(hit.over_ceiling.unwrap_or(hit.damage)),
                health = Amount(hit.player_health)
            )
            .in_file(inspection.file_name(key)),
        )
    });
    let mut own = Vec::from_iter(file.and_then(|file| overruled_mode(file, fight.boss().mode)));
    if fight.duel().arrows_bounce(fight.boss()) {
        own.push(warning!(ArrowImmune, "warn-arrow_immune-audit"));
    }
    own.extend(tough_summons(inspection, key, &fight, summoned)?);
    checked.warnings.extend(own.into_iter().map(|it| it.in_file(inspection.file_name(key))));
    Ok(checked)
}

fn overruled_mode(file: &BossFile, mode: Mode) -> Option<Warning> {
    let is_overruled = match file.normalized? {
        true => mode == Mode::Scaled,
        false => mode == Mode::Normalized && (file.regional || file.instanced),
    };
    is_overruled
        .then(|| warning!(IgnoredSetting, "warn-ignored_setting-mode", mode = Arg::label(mode)))
}

fn tough_summons(
    inspection: &Inspection,
    key: &str,
    fight: &Fight,
    summoned: &mut BTreeMap<String, Boss>,
) -> Result<Vec<Warning>, Problem> {
    let mut warnings = Vec::new();
    // What a built-in power calls is the plugin's own design.
    let own = inspection.boss(key).summons.iter().filter(|it| !it.is_built_in);
    let own = own.filter(|it| inspection.server.bosses.contains_key(&it.boss));
    for other in own.take(REINFORCEMENTS_TRIED) {
        if !summoned.contains_key(&other.boss) {
            summoned.insert(other.boss.clone(), inspection.fight(&other.boss)?.boss().clone());
        }
        let mut called = summoned[&other.boss].clone();
        if other.inherits_level || inspection.boss(&other.boss).stats.level.is_none() {
            called.level = fight.boss().level;
        }
        warnings.extend(audit::tougher(fight, &called).map(|tougher| {
            warning!(
                ToughReinforcement,
                "warn-tough_reinforcement",
                reinforcement = inspection.file_name(&other.boss),
                health = Amount(tougher.health),
                own = Amount(tougher.summoners)
            )
        }));
        if warnings.len() == TOUGH_REINFORCEMENTS_TOLD {
            break;
        }
    }
    Ok(warnings)
}

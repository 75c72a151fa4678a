//! Each boss's file against players matched to it: its row, and what is wrong with it.

use crate::answer::{Answer, Problem, Row, Table, Warning, WarningCode, warning};
use crate::calc::elitemobs::analysis::audit::{self, Flattening, Measure};
use crate::calc::elitemobs::analysis::powers::hardest_hit;
use crate::calc::elitemobs::boss::{Boss, Preset};
use crate::calc::elitemobs::{Fight, Mode};
use crate::calc::keyed::Keyed;
use crate::calc::round_up;
use crate::commands::shared::elite::dungeon::{Players, Server, findings};
use crate::commands::shared::elite::warnings::{tenths, yaml_number};
use crate::commands::shared::elite::{about, powers};
use crate::i18n::Arg::{self, Amount, Count};
use crate::i18n::{Formatter, Language, say};
use crate::plugin_files::{BossFile, Linked};

const NOTES_IN_A_LINE: usize = 8;
const NOTES_IN_A_ROW: usize = 16;
/// For one summoner, so that their number does not grow with the square of the files'.
const TOUGH_REINFORCEMENTS_TOLD: usize = 2;

/// One for each of the upload's bosses, in their order.
pub struct Audited(pub Vec<Checked>);

pub struct Checked {
    pub measure: Measure,
    pub flattening: Option<Flattening>,
    warnings: Vec<Warning>,
}

impl Checked {
    /// Without the health cap.
    pub fn intended_hits(&self) -> f64 {
        let uncapped = self.flattening.and_then(|each| each.uncapped_hits);
        uncapped.unwrap_or(self.measure.hits_to_kill)
    }
}

impl Audited {
    pub fn of(server: &Server) -> Result<Self, Problem> {
        let all = 0..server.files.bosses.len();
        let as_summoned = |index| Ok(server.fight(index, Players::MatchedToIt)?.boss().clone());
        let bosses: Vec<Boss> = all
            .clone()
            .map(as_summoned)
            .collect::<Result<_, Problem>>()?;
        let checked = all.map(|index| check(server, index, &bosses));
        checked.collect::<Result<_, _>>().map(Self)
    }

    pub fn has_mode(&self, mode: Mode) -> bool {
        self.0.iter().any(|each| each.measure.mode == mode)
    }

    fn cap_needed(&self) -> f64 {
        let flattened = self.0.iter().filter_map(|each| each.flattening);
        flattened.map(|each| each.cap_needed).fold(0.0, f64::max)
    }

    /// For what many bosses have in common, though with figures of their own.
    pub fn overall_warnings(&self, server: &Server) -> Vec<Warning> {
        let all = || 0..self.0.len();
        let flattened: Vec<usize> = all()
            .filter(|index| self.0[*index].flattening.is_some())
            .collect();
        let mut warnings =
            Vec::from_iter(findings::health_cap(server, &flattened, self.cap_needed()));

        let one_shot = |index: &usize| {
            let mut own = self.0[*index].warnings.iter();
            own.find(|warning| warning.code == WarningCode::OneShotCap)
        };
        let deadly: Vec<usize> = all().filter(|index| one_shot(index).is_some()).collect();
        if deadly.len() > 1 {
            let name = |index: &usize| Arg::typed(&server.files.bosses[*index].file.name);
            let (files, count) = (findings::some_of(&deadly, name), deadly.len());
            warnings.push(warning!(
                OneShotCap,
                "warn-one_shot_cap-many",
                files = files,
                count = count
            ));
        } else {
            warnings.extend(deadly.iter().filter_map(one_shot).cloned());
        }
        warnings
    }

    /// Those that [`Self::overall_warnings`] does not cover.
    pub fn own_warnings(&self) -> impl Iterator<Item = &Warning> {
        let all = self.0.iter().flat_map(|each| &each.warnings);
        all.filter(|warning| warning.code != WarningCode::OneShotCap)
    }

    /// The longest first, were it not for the cap. A later phase counts in its first one's figures.
    pub fn fights(&self, server: &Server) -> Vec<usize> {
        let mut fights: Vec<usize> = (0..self.0.len()).collect();
        fights.retain(|index| server.files.bosses[*index].first_phase.is_none());
        let hits = |index: &usize| self.0[*index].intended_hits();
        fights.sort_by(|a, b| hits(b).total_cmp(&hits(a)));
        fights
    }

    /// The table of bosses, and the toughest one's hardest hit and powers.
    pub fn add_text(&self, answer: &mut Answer, server: &Server) -> Result<(), Problem> {
        let fights = self.fights(server);
        let Some(&toughest) = fights.first() else {
            return Ok(());
        };
        let fight = server.fight(toughest, Players::MatchedToIt)?;
        let hit = hardest_hit(fight.duel(), &fight.encounter, server.powers(toughest));
        let (name, hit) = (server.name(toughest), powers::hit_in_words(&hit, &fight));
        let key = if fights.len() == 1 {
            "audit-hardest-hit"
        } else {
            "audit-toughest"
        };
        answer.lines.push(say!(key, name = name, hit = hit));
        answer.lines.extend(powers::line(
            server.powers(toughest).flatten(),
            NOTES_IN_A_LINE,
        ));
        answer.tables.push(self.table(server, &fights));
        Ok(())
    }

    fn table(&self, server: &Server, fights: &[usize]) -> Table {
        let mut table = Table::new([
            say!("column-boss"),
            say!("column-level"),
            say!("column-time"),
            say!("column-to-die"),
            say!("column-health"),
            say!("column-to-kill"),
            say!("column-hardest-hit"),
            say!("column-tier"),
        ]);
        table.phone_columns = 4;
        for &index in fights {
            let measure = &self.0[index].measure;
            let tier = Preset::nearest(server.files.bosses[index].file.health_multiplier);
            table.rows.push(vec![
                server.name(index),
                measure.level.into(),
                about(measure.seconds),
                Count(round_up(measure.hits_to_die)),
                Amount(measure.health.round()),
                Amount(tenths(measure.hits_to_kill)),
                Amount(tenths(measure.hardest_hit)),
                Arg::label(tier),
            ]);
        }
        table
    }

    pub fn into_rows(self, server: &Server, language: Language) -> Vec<Row> {
        let needed = self.cap_needed();
        let with_index = self.0.into_iter().enumerate();
        let rows = with_index.map(|(index, mut checked)| {
            if server.is_cap_known() {
                let file = &server.files.bosses[index].file;
                checked.warnings.extend(flattened(file, &checked, needed));
            }
            Row {
                warnings: checked.warnings,
                ..row(server, index, &checked.measure, language)
            }
        });
        rows.collect()
    }
}

/// `bosses` has each file's first phase.
fn check(server: &Server, index: usize, bosses: &[Boss]) -> Result<Checked, Problem> {
    let (boss, fight) = (
        &server.files.bosses[index],
        server.fight(index, Players::MatchedToIt)?,
    );
    let mut checked = Checked {
        measure: server.measure_of(index, &fight)?,
        flattening: None,
        warnings: boss.file.warnings.clone(),
    };
    if !boss.file.is_enabled {
        return Ok(checked);
    }
    // A dynamic reinforcement is only met where its summoner is.
    let is_summoned_at_a_level = boss
        .summoner
        .is_some_and(|summoner| server.files.level(summoner).is_some());
    let is_met_at_any_level =
        fight.encounter.is_dynamic() && server.dynamic_level.is_none() && !is_summoned_at_a_level;
    checked.flattening = if is_met_at_any_level {
        audit::flattening_at_any_level(&fight)
    } else {
        audit::flattening(&fight)
    };
    checked.warnings.extend(fight_warnings(&boss.file, &fight));
    checked
        .warnings
        .extend(tough_reinforcements(server, boss, &fight, bosses));
    Ok(checked)
}

fn fight_warnings(file: &BossFile, fight: &Fight) -> Vec<Warning> {
    let name = || Arg::typed(&file.name);
    let mut warnings = Vec::new();
    if let Some(hit) = audit::at_one_shot_cap(fight) {
        warnings.push(warning!(
            OneShotCap,
            "warn-one_shot_cap-audit",
            file = name(),
            uncapped = Amount(hit.over_ceiling.unwrap_or(hit.damage)),
            health = Amount(hit.player_health)
        ));
    }
    let mode = fight.boss().mode;
    let is_overruled = match file.normalized {
        Some(true) => mode == Mode::Scaled,
        Some(false) => mode == Mode::Normalized && (file.regional || file.instanced),
        None => false,
    };
    if is_overruled {
        let mode = Arg::label(mode);
        warnings.push(warning!(
            IgnoredSetting,
            "warn-ignored_setting-mode",
            file = name(),
            mode = mode
        ));
    }
    if fight.duel().arrows_bounce(fight.boss()) {
        warnings.push(warning!(
            ArrowImmune,
            "warn-arrow_immune-audit",
            file = name()
        ));
    }
    warnings
}

fn tough_reinforcements(
    server: &Server,
    boss: &Linked,
    fight: &Fight,
    bosses: &[Boss],
) -> Vec<Warning> {
    let tougher = boss.reinforcements.iter().filter_map(|other| {
        let mut summoned = bosses[other.boss].clone();
        if other.inherits_level || server.files.level(other.boss).is_none() {
            summoned.level = fight.boss().level;
        }
        let tougher = audit::tougher(fight, &summoned)?;
        Some(warning!(
            ToughReinforcement,
            "warn-tough_reinforcement",
            file = Arg::typed(&boss.file.name),
            reinforcement = Arg::typed(&server.files.bosses[other.boss].file.name),
            health = Amount(tougher.health),
            own = Amount(tougher.summoners)
        ))
    });
    tougher.take(TOUGH_REINFORCEMENTS_TOLD).collect()
}

/// `needed` is the one cap for the whole upload.
fn flattened(file: &BossFile, checked: &Checked, needed: f64) -> Option<Warning> {
    let (flattening, hits) = (checked.flattening?, checked.measure.hits_to_kill);
    let mut how: Vec<Arg> = Vec::new();
    if let Some(intended) = flattening.uncapped_hits.filter(|hits| hits.is_finite()) {
        let (hits, intended) = (Amount(tenths(hits)), Amount(tenths(intended)));
        how.push(say!("audit-flattened-hits", hits = hits, intended = intended).into());
    }
    if let Some(level) = flattening.from_level {
        how.push(say!("audit-flattened-from", level = level).into());
    }
    if how.is_empty() {
        how.push(
            say!(
                "audit-flattened-health",
                health = Amount(checked.measure.health)
            )
            .into(),
        );
    }
    Some(warning!(
        HealthCap,
        "warn-health_cap-audit",
        file = Arg::typed(&file.name),
        how = Arg::List(how),
        needed = yaml_number(needed)
    ))
}

fn row(server: &Server, index: usize, measure: &Measure, language: Language) -> Row {
    let boss = &server.files.bosses[index];
    let file = &boss.file;
    let dungeon = boss
        .dungeon
        .map(|home| server.files.dungeons[home].name.clone());
    let mut notes = powers::notes(server.powers(index).flatten(), None);
    notes.truncate(NOTES_IN_A_ROW);
    let names = vec![
        ("file", file.name.clone()),
        ("name", file.title.clone().unwrap_or_default()),
        ("mode", measure.mode.key().to_owned()),
        ("tier", Preset::nearest(file.health_multiplier).key().into()),
        ("path", file.path.clone()),
        ("dungeon", dungeon.unwrap_or_default()),
        (
            "powers",
            Formatter::plain(language)
                .show(&Arg::List(notes))
                .into_owned(),
        ),
    ];
    let figures = [
        ("boss_level", measure.level.into()),
        ("boss_health", measure.health),
        ("hits_to_kill", measure.hits_to_kill),
        ("seconds", measure.seconds),
        ("damage", measure.damage),
        ("hits_to_die", measure.hits_to_die),
        ("health_multiplier", file.health_multiplier),
        ("damage_multiplier", file.damage_multiplier),
        ("phases", 1.0 + boss.phases.len() as f64),
        ("hardest_hit", measure.hardest_hit),
        ("spawns", file.spawn_count().into()),
    ];
    Row::new(names, figures)
}

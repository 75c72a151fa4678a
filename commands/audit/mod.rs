//! `/audit`: every boss of a dungeon, starting with what is wrong.

use super::shared::elite;
use super::shared::elite::bosses::{add_boss, save_name};
use super::shared::elite::warnings::{self, tenths, uncapped_hits, yaml_number};
use super::shared::elite::{about, assumed, dungeon};
use super::shared::options::FILE;
use super::shared::options::boss::PLAYERS;
use super::shared::options::player::{self, LEVEL, WEAPON};
use super::shared::options::rules::{self, NORMALIZE_REGIONAL, TO_BOSS, TO_PLAYER};
use crate::answer::chart::{Bar, Bars, Chart};
use crate::answer::{Answer, Attachment, Problem, Row, Table, Tone, Warning, WarningCode, warning};
use crate::calc::elitemobs::boss::Preset;
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::kill::Kill;
use crate::calc::elitemobs::xp::SOFT_CAP_LEVEL;
use crate::calc::elitemobs::{Fight, Mode};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::commands::shared::elite::model;
use crate::engine::options::LOADOUT;
use crate::engine::{NamedBoss, Question, Setup, Spec};
use crate::options::Layer;
use crate::plugin_files::{Linked, ServerFiles};

use crate::i18n::Arg::{self, Amount, Count};
use crate::i18n::{Phrase, say};

/// For a dynamic boss when no level is given: under the cap for every recommended tier.
const DYNAMIC_LEVEL: i32 = 20;
const BARS: usize = 12;
const FILES_NAMED: usize = 2;
/// Warning codes, the gravest first.
const GRAVITY: [WarningCode; 11] = [
    WarningCode::BrokenFile,
    WarningCode::MissingPhase,
    WarningCode::HealthCap,
    WarningCode::Misread,
    WarningCode::OneShotCap,
    WarningCode::ToughReinforcement,
    WarningCode::IgnoredSetting,
    WarningCode::OutOfRange,
    WarningCode::DuplicateFile,
    WarningCode::TooOld,
    WarningCode::ArrowImmune,
];

pub static AUDIT: Spec = Spec {
    shown: &[&FILE, &LEVEL, &PLAYERS, &LOADOUT, &WEAPON],
    groups: &[player::GROUP, rules::ELITEMOBS],
    required: &[&FILE],
    has_chart: true,
    has_file: true,
    game: elite::game,
    is_costly: |_| true,
    ..Spec::new("audit", run)
};

struct Audited<'d> {
    boss: &'d Linked,
    fight: Fight,
    kill: Kill,
    incoming: IncomingHit,
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let found = dungeon::uploaded(question)?;
    let (settings, misread) = dungeon::settings(&found);
    if found.bosses.is_empty() && found.configs.is_empty() {
        return Err(dungeon::nothing_usable(&found, say!("upload-no-boss")));
    }
    // The upload's own settings files describe the server that it came from.
    let mut setup = question.setup.clone();
    setup.args.retain(|opt, layer| {
        layer != Layer::Settings || settings.iter().all(|(decided, _)| decided.name != opt.name)
    });
    settings
        .into_iter()
        .filter_map(|(opt, value)| Some((opt, value?)))
        .for_each(|(opt, value)| setup.args.set(opt, value, Layer::Settings));

    let audited = found
        .bosses
        .iter()
        .map(|boss| audit(&setup, &found, boss))
        .collect::<Result<Vec<_>, _>>()?;
    let rows: Vec<Row> = audited
        .iter()
        .map(|each| row(each, problems(&setup, each, &audited)))
        .collect();
    let mut warnings: Vec<Warning> = found
        .unusable
        .iter()
        .cloned()
        .chain(misread)
        .chain(ignored_multipliers(&setup, &audited))
        .collect();
    let is_flattened = |row: &Row| {
        row.warnings
            .iter()
            .any(|warning| warning.code == WarningCode::HealthCap)
    };
    for (row, each) in rows.iter().zip(&audited) {
        // The first phase's warning covers the whole fight.
        let is_covered = each
            .boss
            .first_phase
            .is_some_and(|first| is_flattened(&rows[first]));
        warnings.extend(
            row.warnings
                .iter()
                .filter(|warning| !(is_covered && warning.code == WarningCode::HealthCap))
                .cloned(),
        );
    }
    warnings.sort_by_key(|warning| GRAVITY.iter().position(|code| *code == warning.code));

    let (bosses, count) = (Count(rows.len() as f64), Count(warnings.len() as f64));
    let mut answer = if warnings.is_empty() && rows.is_empty() {
        Answer::new(say!("audit-no-boss"))
    } else if warnings.is_empty() {
        Answer {
            tone: Tone::Good,
            ..Answer::new(say!("audit-clean", bosses = bosses))
        }
    } else {
        Answer {
            tone: Tone::Bad,
            ..Answer::new(say!("audit-title", bosses = bosses, count = count))
        }
    };
    answer.add_figures([
        ("bosses", rows.len() as f64),
        ("warnings", warnings.len() as f64),
    ]);
    let kinds = || warnings.chunk_by(|a, b| a.code == b.code);
    answer.lines = kinds().map(summary).collect();
    answer.lines.extend(
        found
            .configs
            .iter()
            .filter_map(|(config, root)| config.ignored_keys(root))
            .map(|warning| warning.message),
    );
    // A phone shows only the first few, so one of each kind goes ahead.
    let warnings = kinds()
        .map(|kind| &kind[0])
        .chain(kinds().flat_map(|kind| &kind[1..]))
        .cloned()
        .collect();
    answer.lines.extend(dungeon::passed_over(&found));
    // A later phase counts in its first one's figures, and has a row of its own in the CSV.
    let mut toughest: Vec<&Audited> = audited
        .iter()
        .filter(|each| each.boss.first_phase.is_none())
        .collect();
    toughest.sort_by(|a, b| b.kill.hits.total_cmp(&a.kill.hits));
    answer
        .tables
        .extend((!toughest.is_empty()).then(|| table(&toughest)));
    answer.chart = Some(chart(&toughest));
    answer.attachments.push(Attachment::Csv("audit.csv"));
    answer.assumed = assumptions(&setup, &found);
    Ok(Answer {
        rows,
        warnings,
        ..answer
    })
}

fn audit<'d>(setup: &Setup, found: &ServerFiles, boss: &'d Linked) -> Result<Audited<'d>, Problem> {
    let mut setup = setup.clone();
    add_boss(
        &mut setup,
        NamedBoss::new(
            &save_name(&boss.file.name),
            dungeon::saved_boss(found, boss),
        ),
    )?;
    // Players who meet a dynamic reinforcement are matched to the boss that calls it.
    let summoner_level = boss
        .summoner
        .and_then(|summoner| Some(found.bosses[summoner].file.level? as i32));
    let level = model::met_level(&setup.args).or(summoner_level);
    let fight = model::fight_at(&setup, level.unwrap_or(DYNAMIC_LEVEL))?;
    Ok(Audited {
        boss,
        kill: fight.kill(&mut Trace::off()),
        incoming: fight.duel().incoming_hit(fight.boss(), &mut Trace::off()),
        fight,
    })
}

fn is_dynamic(each: &Audited, all: &[Audited]) -> bool {
    each.boss.file.level.is_none()
        && each
            .boss
            .first_phase
            .is_none_or(|first| all[first].boss.file.level.is_none())
}

fn problems(setup: &Setup, each: &Audited, all: &[Audited]) -> Vec<Warning> {
    let Audited {
        boss,
        fight,
        kill,
        incoming,
    } = each;
    let (players, cap) = (fight.party.size(), fight.rules.max_health_cap);
    let file = || Arg::typed(&boss.file.name);
    let mut problems = boss.file.warnings.clone();

    let flattened_from = is_dynamic(each, all)
        .then(|| {
            fight
                .encounter
                .first_level(|moved| moved.first().is_flattened(players, cap))
        })
        .flatten();
    if let Some(effect) = warnings::flattening(fight, kill) {
        let since = flattened_from.map_or_else(
            || "".into(),
            |level| Arg::from(say!("audit-since", level = level)),
        );
        problems.push(warning!(
            HealthCap,
            "warn-health_cap-audit",
            file = file(),
            effect = effect,
            needed = yaml_number(fight.cap_needed()),
            since = since
        ));
    } else if let Some(level) = flattened_from.filter(|level| *level <= SOFT_CAP_LEVEL as i32) {
        let needed = yaml_number(
            fight
                .encounter
                .at_level(SOFT_CAP_LEVEL as i32)
                .first()
                .cap_needed(players),
        );
        problems.push(warning!(
            HealthCap,
            "warn-health_cap-dynamic",
            file = file(),
            level = level,
            needed = needed
        ));
    }
    if let Some(uncapped) = incoming.over_ceiling {
        problems.push(warning!(
            OneShotCap,
            "warn-one_shot_cap-audit",
            file = file(),
            uncapped = Amount(uncapped),
            health = Amount(incoming.player_health)
        ));
    }
    for (index, inherits_level) in &boss.reinforcements {
        let other = &all[*index];
        let level = if *inherits_level {
            fight.boss().level
        } else {
            other.fight.boss().level
        };
        let health =
            other
                .fight
                .encounter
                .at_level(level)
                .first()
                .health(players, cap, &mut Trace::off());
        if health > kill.boss_health {
            let (name, own) = (Arg::typed(&other.boss.file.name), Amount(kill.boss_health));
            problems.push(warning!(
                ToughReinforcement,
                "warn-tough_reinforcement",
                file = file(),
                reinforcement = name,
                health = Amount(health),
                own = own
            ));
        }
    }
    let overruled = match boss.file.normalized {
        Some(true) => boss.file.scaled,
        Some(false) => {
            (boss.file.regional || boss.file.instanced)
                && !boss.file.scaled
                && setup.args.get(&NORMALIZE_REGIONAL)
        }
        None => false,
    };
    problems.extend(overruled.then(|| {
        warning!(
            IgnoredSetting,
            "warn-ignored_setting-mode",
            file = file(),
            mode = Arg::label(fight.boss().mode)
        )
    }));
    problems.extend(
        fight
            .duel()
            .arrows_bounce(fight.boss())
            .then(|| warning!(ArrowImmune, "warn-arrow_immune-audit", file = file())),
    );
    problems
}

/// Once for each mode that these bosses use.
fn ignored_multipliers(setup: &Setup, audited: &[Audited]) -> Vec<Warning> {
    let modes =
        Mode::all().filter(|mode| audited.iter().any(|each| each.fight.boss().mode == *mode));
    modes
        .flat_map(|mode| {
            [TO_BOSS, TO_PLAYER]
                .map(|by_mode| warnings::ignored_multipliers(&setup.args, &by_mode, mode))
        })
        .flatten()
        .collect()
}

fn row(
    Audited {
        boss,
        fight,
        kill,
        incoming,
    }: &Audited,
    warnings: Vec<Warning>,
) -> Row {
    let names = vec![
        ("file", boss.file.name.clone()),
        ("name", boss.file.title.clone().unwrap_or_default()),
        ("mode", fight.boss().mode.key().to_owned()),
        (
            "tier",
            Preset::nearest(fight.boss().health_multiplier)
                .key()
                .to_owned(),
        ),
        ("path", boss.file.path.clone()),
    ];
    let figures = [
        ("boss_level", fight.boss().level.into()),
        ("boss_health", kill.boss_health),
        ("hits_to_kill", kill.hits),
        ("seconds", kill.seconds),
        ("damage", incoming.damage),
        ("hits_to_die", incoming.hits),
        ("health_multiplier", fight.boss().health_multiplier),
        ("damage_multiplier", fight.boss().damage_multiplier),
        ("phases", kill.stages.len() as f64),
    ];
    Row {
        warnings,
        ..Row::new(names, figures)
    }
}

/// One line for warnings of one kind, naming the first files.
fn summary(warnings: &[Warning]) -> Phrase {
    let files = warnings.iter().filter_map(|warning| {
        warning
            .message
            .args
            .iter()
            .find(|(name, _)| *name == "file" || *name == "option")
    });
    let more = (warnings.len() > FILES_NAMED).then_some(Arg::from("…"));
    let files = Arg::list(
        files
            .take(FILES_NAMED)
            .map(|(_, file)| file.clone())
            .chain(more),
    );
    say!(
        "audit-summary",
        kind = Arg::label(warnings[0].code),
        count = Count(warnings.len() as f64),
        files = files
    )
}

fn short_name(each: &Audited) -> Arg {
    Arg::typed(
        each.boss
            .file
            .title
            .as_deref()
            .unwrap_or(&each.boss.file.name),
    )
}

fn table(toughest: &[&Audited]) -> Table {
    let on_a_phone = [
        say!("column-boss"),
        say!("column-level"),
        say!("column-health"),
        say!("column-to-kill"),
        say!("column-to-die"),
    ];
    let phone_columns = on_a_phone.len();
    let mut table = Table {
        phone_columns,
        ..Table::new(
            on_a_phone
                .into_iter()
                .chain([say!("column-time"), say!("column-tier")]),
        )
    };
    for each @ Audited {
        fight,
        kill,
        incoming,
        ..
    } in toughest
    {
        table.rows.push(vec![
            short_name(each),
            fight.boss().level.into(),
            Amount(kill.boss_health.round()),
            Amount(tenths(kill.hits)),
            Count(incoming.whole_hits),
            about(kill.seconds),
            Arg::label(Preset::nearest(fight.boss().health_multiplier)),
        ]);
    }
    table
}

fn chart(audited: &[&Audited]) -> Chart {
    let fights = audited.iter().filter(|each| each.kill.hits.is_finite());
    let mut bars: Vec<Bar> = fights
        .map(|each| Bar {
            name: short_name(each),
            value: each.kill.hits,
            uncapped: uncapped_hits(&each.fight),
        })
        .collect();
    bars.sort_by(|a, b| b.uncapped.total_cmp(&a.uncapped));
    bars.truncate(BARS);
    Chart::Bars(Bars {
        title: say!("chart-audit"),
        legend: (say!("chart-audit-actual"), say!("chart-audit-uncapped")),
        bars,
    })
}

fn assumptions(setup: &Setup, found: &ServerFiles) -> Vec<Phrase> {
    let mut assumed = assumed::sources(setup);
    assumed.extend((!found.configs.is_empty()).then(|| {
        say!(
            "assumed-uploaded-settings",
            files = Arg::list(found.configs.iter().map(|(config, _)| config.file))
        )
    }));
    let players = Count(f64::from(setup.args.get(&PLAYERS)));
    match model::met_level(&setup.args) {
        Some(level) => assumed.push(say!("assumed-party", players = players, level = level)),
        None => {
            assumed.push(say!("assumed-matched-party", players = players));
            assumed.extend(
                found
                    .bosses
                    .iter()
                    .any(|boss| boss.file.level.is_none())
                    .then(|| say!("assumed-dynamic-level", level = DYNAMIC_LEVEL)),
            );
        }
    }
    assumed.push(say!("assumed-no-powers"));
    assumed
}

//! Saved bosses in words: one in full, or many in a table.

use crate::answer::{Answer, Problem, Row, Table};
use crate::calc::elitemobs::Fight;
use crate::commands::shared::elite::bosses::add_boss;
use crate::commands::shared::elite::dungeon::DYNAMIC_LEVEL;
use crate::commands::shared::elite::{model, powers};
use crate::commands::shared::options::boss::{
    BOSS_LEVEL, DAMAGE_MULTIPLIER, GROUP, HEALTH_MULTIPLIER, REGIONAL,
};
use crate::commands::shared::options::rules::{self, NORMALIZE_REGIONAL};
use crate::commands::shared::saving;
use crate::engine::{Caller, NamedBoss, Setup};
use crate::i18n::Arg::{self, Amount, Count, Percent, Precise, Times};
use crate::i18n::{Phrase, say};
use crate::options::{Layer, Value, Values};
use crate::store::{GuildData, SavedBoss};

pub fn described(title: Phrase, boss: &SavedBoss) -> Answer {
    let mut answer = Answer::new(title);
    let lines = &mut answer.lines;
    if let Some(title) = &boss.title {
        lines.push(say!("boss-known-as", title = Arg::typed(title)));
    }
    if !boss.options.contains_key(BOSS_LEVEL.name) {
        lines.push(say!("boss-dynamic"));
    }
    lines.extend(saving::lines(&boss.options, GROUP.iter().copied()));
    if boss.options.get(REGIONAL.name) == Some(&Value::Flag(true)) {
        lines.push(say!(
            "boss-regional",
            option = Arg::Flag(NORMALIZE_REGIONAL.name)
        ));
    }
    if !boss.modifiers.is_empty() {
        let modifiers = boss.modifiers.iter().map(|(item, factor)| {
            say!(
                "boss-modifier",
                item = Arg::typed(item),
                factor = Times(*factor)
            )
        });
        lines.push(say!("boss-modifiers", list = Arg::list(modifiers)));
    }
    lines.extend(powers::line(boss.all_powers(), usize::MAX));
    if !boss.phases.is_empty() {
        answer.tables.push(phases(boss));
    }
    answer.saved = Some(boss.options.clone());
    answer
}

fn phases(boss: &SavedBoss) -> Table {
    let mut table = Table::new([
        say!("column-phase"),
        say!("column-from"),
        say!("column-health-multiplier"),
        say!("column-damage-multiplier"),
    ]);
    for (number, phase) in (2_u32..).zip(&boss.phases) {
        let [health, damage] = multipliers(&phase.options).map(Amount);
        let row = vec![number.into(), Percent(phase.threshold), health, damage];
        table.rows.push(row);
    }
    table
}

/// Against a matched player. A boss or a setting that was edited into nonsense is still shown.
pub fn add_hardest_hit(answer: &mut Answer, guild_data: &GuildData, boss: NamedBoss) {
    let mut setup = Setup::default();
    if let Ok(fight) = matched_fight(&mut setup, guild_data, boss) {
        let hit = powers::hardest_hit(&setup, &fight);
        answer.add_figures([("hardest_hit", hit.damage)]);
        let hit = powers::hit_in_words(&hit, &fight);
        let level = fight.player().defender.skill;
        answer
            .lines
            .push(say!("boss-hardest-hit", hit = hit, level = level));
    }
}

fn matched_fight(
    setup: &mut Setup,
    guild_data: &GuildData,
    boss: NamedBoss,
) -> Result<Fight, Problem> {
    let rule = |name: &str| rules::all().find(|opt| opt.name == name);
    setup
        .args
        .add_stored(&guild_data.settings, Layer::Settings, rule)?;
    add_boss(setup, boss)?;
    model::fight_at(setup, DYNAMIC_LEVEL)
}

fn multipliers(options: &Values) -> [f64; 2] {
    [&HEALTH_MULTIPLIER, &DAMAGE_MULTIPLIER]
        .map(|opt| options.get(opt.name).and_then(Value::number).unwrap_or(1.0))
}

/// One boss in a list.
pub struct Listed {
    level: Option<f64>,
    health_multiplier: f64,
    row: Row,
}

pub fn row(name: &str, boss: &SavedBoss) -> Listed {
    let level = boss.options.get(BOSS_LEVEL.name).and_then(Value::number);
    let [health, damage] = multipliers(&boss.options);
    let title = boss.title.clone().unwrap_or_default();
    let figures = [
        ("boss_level", level.unwrap_or(f64::INFINITY)),
        ("health_multiplier", health),
        ("damage_multiplier", damage),
    ];
    Listed {
        level,
        health_multiplier: health,
        row: Row::new(vec![("name", name.to_owned()), ("title", title)], figures),
    }
}

/// In Discord, where only a few fit: the strongest, under the names that players know.
pub fn listed(title: Phrase, bosses: Vec<Listed>, caller: &Caller) -> Answer {
    let mut table = Table::new([
        say!("column-boss"),
        say!("column-level"),
        say!("column-health-multiplier"),
    ]);
    let mut shown = Vec::from_iter(&bosses);
    if !caller.in_terminal {
        shown.sort_by(|a, b| b.health_multiplier.total_cmp(&a.health_multiplier));
    }
    for boss in shown {
        let [name, title] = [0, 1].map(|column| &boss.row.names[column].1);
        let is_by_title = !caller.in_terminal && !title.is_empty();
        table.rows.push(vec![
            Arg::Typed(if is_by_title { title } else { name }.clone()),
            boss.level
                .map_or_else(|| say!("dynamic-short").into(), Count),
            Precise(boss.health_multiplier),
        ]);
    }
    let mut answer = Answer::new(title);
    if !table.rows.is_empty() {
        answer.tables.push(table);
    }
    answer.rows = bosses.into_iter().map(|boss| boss.row).collect();
    answer
}

//! One saved boss in words.

use crate::answer::{Answer, Problem, Table};
use crate::calc::elitemobs::Fight;
use crate::games::elitemobs::bosses::add_boss;
use crate::games::elitemobs::options::boss::{
    BOSS_LEVEL, DAMAGE_MULTIPLIER, GROUP, HEALTH_MULTIPLIER, REGIONAL,
};
use crate::games::elitemobs::options::rules::NORMALIZE_REGIONAL;
use crate::games::elitemobs::{model, powers};
use crate::games::settings;
use crate::i18n::Arg::{self, Amount, Percent, Times};
use crate::i18n::{Phrase, say};
use crate::question::options::{Layer, Value, Values};
use crate::question::saving;
use crate::question::{NamedBoss, Setup};
use crate::server::ServerBoss;
use crate::server::uploaded::DYNAMIC_LEVEL;
use crate::store::GuildData;

pub fn described(title: Phrase, boss: &ServerBoss) -> Answer {
    let mut answer = Answer::new(title);
    let lines = &mut answer.lines;
    if let Some(title) = &boss.title {
        lines.push(say!("boss-known-as", title = Arg::typed(title)));
    }
    if let Some(place) = &boss.place {
        lines.push(say!("boss-met-in", place = Arg::typed(place)));
    }
    if !boss.options.contains_key(BOSS_LEVEL.name) {
        lines.push(say!("boss-dynamic"));
    }
    lines.extend(saving::lines(&boss.options, GROUP.iter().copied()));
    if boss.options.get(REGIONAL.name) == Some(&Value::Flag(true)) {
        lines.push(say!("boss-regional", option = Arg::Flag(NORMALIZE_REGIONAL.name)));
    }
    if !boss.modifiers.is_empty() {
        let modifiers = boss.modifiers.iter().map(|(item, factor)| {
            say!("boss-modifier", item = Arg::typed(item), factor = Times(*factor))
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

fn phases(boss: &ServerBoss) -> Table {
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
        answer.lines.push(say!("boss-hardest-hit", hit = hit, level = level));
    }
}

fn matched_fight(
    setup: &mut Setup,
    guild_data: &GuildData,
    boss: NamedBoss,
) -> Result<Fight, Problem> {
    let rule = |name: &str| settings::all().find(|opt| opt.name == name);
    setup.args.add_stored(&guild_data.settings, Layer::Settings, rule)?;
    add_boss(setup, boss)?;
    model::fight_at(setup, DYNAMIC_LEVEL)
}

pub fn multipliers(options: &Values) -> [f64; 2] {
    [&HEALTH_MULTIPLIER, &DAMAGE_MULTIPLIER]
        .map(|opt| options.get(opt.name).and_then(Value::number).unwrap_or(1.0))
}

//! One saved boss in words.

use crate::answer::{Answer, Problem, Row, Table};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::places::{DYNAMIC_LEVEL, Loot};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::bosses::add_boss;
use crate::games::elitemobs::options::boss::GROUP;
use crate::games::elitemobs::options::rules::NORMALIZE_REGIONAL;
use crate::games::elitemobs::{model, powers};
use crate::games::settings;
use crate::i18n::Arg::{self, Amount, Percent, Times};
use crate::i18n::{Phrase, say};
use crate::question::options::Layer;
use crate::question::saving;
use crate::question::{NamedBoss, Setup};
use crate::server::ServerBoss;
use crate::store::GuildData;

const DROPS_NAMED: usize = 12;

pub fn described(title: Phrase, boss: &ServerBoss) -> Answer {
    let options = boss.stats.as_options();
    let mut answer = Answer::new(title);
    let lines = &mut answer.lines;
    if let Some(title) = &boss.title {
        lines.push(say!("boss-known-as", title = Arg::typed(title)));
    }
    if let Some(place) = &boss.place {
        lines.push(say!("boss-met-in", place = Arg::typed(place)));
    }
    if boss.stats.level.is_none() {
        lines.push(say!("boss-dynamic"));
    }
    lines.extend(saving::lines(&options, GROUP.iter().copied()));
    if boss.stats.regional == Some(true) {
        lines.push(say!("boss-regional", option = Arg::Flag(NORMALIZE_REGIONAL.name)));
    }
    if !boss.modifiers.is_empty() {
        let modifiers = boss.modifiers.iter().map(|(item, factor)| {
            say!("boss-modifier", item = Arg::typed(item), factor = Times(*factor))
        });
        lines.push(say!("boss-modifiers", list = Arg::list(modifiers)));
    }
    lines.extend(powers::line(boss.all_powers(), usize::MAX));
    if !boss.loot.is_empty() {
        add_drops(&mut answer, boss);
    }
    if !boss.phases.is_empty() {
        answer.tables.push(phases(boss));
    }
    answer.saved = Some(options);
    answer
}

/// Lists the boss's drops, the likeliest first.
fn add_drops(answer: &mut Answer, boss: &ServerBoss) {
    let mut loot = Vec::from_iter(&boss.loot);
    loot.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    let told = loot.iter().take(DROPS_NAMED).map(|loot| {
        let (name, chance) = (Arg::typed(&loot.name), Percent((loot.chance * 1e4).round() / 1e4));
        let key = if loot.only_on.is_some() { "boss-drop-on" } else { "boss-drop" };
        let difficulty = Arg::typed(loot.only_on.as_deref().unwrap_or_default());
        say!(key, name = name, chance = chance, difficulty = difficulty)
    });
    let list = match loot.len().saturating_sub(DROPS_NAMED) {
        0 => Arg::list(told),
        more => say!("and-more", list = Arg::list(told), count = more).into(),
    };
    answer.lines.push(say!("boss-drops", list = list));
    let row = |loot: &&Loot| {
        let names = vec![
            ("name", loot.name.clone()),
            ("key", loot.key.clone()),
            ("slot", loot.kind.key().to_owned()),
            ("difficulty", loot.only_on.clone().unwrap_or_default()),
        ];
        Row::new(names, [("chance", loot.chance)])
    };
    answer.lists.push(("drops", loot.iter().map(row).collect()));
}

fn phases(boss: &ServerBoss) -> Table {
    let mut table = Table::new([
        say!("column-phase"),
        say!("column-from"),
        say!("column-health-multiplier"),
        say!("column-damage-multiplier"),
    ]);
    for (number, phase) in (2_u32..).zip(&boss.phases) {
        let [health, damage] = phase.stats.multipliers().map(Amount);
        let row = vec![number.into(), Percent(phase.threshold), health, damage];
        table.rows.push(row);
    }
    table
}

/// Adds the boss's hardest hit on a matched player. It adds nothing, rather than failing, when a
/// hand edit has made the boss or a setting invalid.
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

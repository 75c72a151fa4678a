//! `/boss`: the server's own bosses.

mod describe;
mod import;
mod list;
mod save;

use self::describe::described;
use crate::answer::{Answer, Problem};
use crate::games::elitemobs::bosses::{find_boss, is_whole_name, labelled};
use crate::games::elitemobs::options::boss::{
    ARROW_IMMUNE, BOSS, BOSS_LEVEL, DAMAGE_MULTIPLIER, GROUP, HEALTH_MULTIPLIER, INSTANCED, MODE,
    PLAYERS,
};
use crate::i18n::{Arg, say};
use crate::question::common_options::{FILE, UNSET};
use crate::question::options::{Opt, Saved, Text};
use crate::question::saving;
use crate::question::{Access, Layers, Question, Spec};

const NEW_NAME: Opt<Text> = Opt::new_name("name", Saved::Boss);
const NAME: Opt<Text> = Opt::saved("name", Saved::Boss);
const SEARCH: Opt<Text> = Opt::text("search");
const PAGE: Opt<u32> = Opt::whole("page", 1, 1000).or(1);

pub static SAVE: Spec = Spec {
    shown: &[
        &NEW_NAME,
        &BOSS_LEVEL,
        &BOSS,
        &HEALTH_MULTIPLIER,
        &DAMAGE_MULTIPLIER,
        &MODE,
        &INSTANCED,
        &PLAYERS,
        &ARROW_IMMUNE,
        &UNSET,
    ],
    groups: &[GROUP],
    required: &[&NEW_NAME],
    access: Access::Manages,
    layers: Layers::None,
    example: "name:drowned-king boss_level:35 health_multiplier:7 damage_multiplier:1.4",
    ..Spec::new("boss save", save::run)
};
pub static IMPORT: Spec = Spec {
    shown: &[&FILE],
    required: &[&FILE],
    access: Access::Manages,
    layers: Layers::None,
    ..Spec::new("boss import", import::run)
};
pub static SHOW: Spec = Spec {
    shown: &[&NAME],
    required: &[&NAME],
    layers: Layers::None,
    example: "name:miniboss",
    ..Spec::new("boss show", show)
};
pub static LIST: Spec = Spec {
    shown: &[&SEARCH, &PAGE],
    access: Access::Lists,
    layers: Layers::None,
    ..Spec::new("boss list", list::run)
};
pub static DELETE: Spec = Spec {
    shown: &[&NAME],
    required: &[&NAME],
    access: Access::Manages,
    layers: Layers::None,
    example: "name:drowned-king",
    ..Spec::new("boss delete", delete)
};

fn show(question: &Question) -> Result<Answer, Problem> {
    let name = question.args().require_text(&NAME)?;
    let boss = find_boss(&question.guild_data, name, &NAME)?;
    let is_preset = !question.guild_data.server.bosses.contains_key(&boss.key);
    let title = if is_preset {
        say!("boss-preset", name = boss.name.clone())
    } else {
        say!("boss-title", name = Arg::typed(&boss.key))
    };
    let mut answer = described(title, &boss.saved);
    describe::add_hardest_hit(&mut answer, &question.guild_data, boss);
    Ok(answer)
}

fn delete(question: &Question) -> Result<Answer, Problem> {
    let text = question.args().require_text(&NAME)?;
    question.store.update(question.caller.scope, |guild_data| {
        let key = find_boss(guild_data, text, &NAME)?.key;
        // A part of a name is enough to ask about a boss, but not to delete it.
        if let Some(boss) =
            guild_data.server.bosses.get(&key).filter(|boss| !is_whole_name(text, &key, boss))
        {
            let name = Arg::Typed(labelled(&key, boss));
            return Err(Problem::input(
                &NAME,
                say!("bad-delete-part", text = Arg::typed(text), name = name),
            ));
        }
        let boss = guild_data.server.bosses.remove(&key).ok_or_else(|| {
            Problem::input(&NAME, say!("bad-preset-delete", name = Arg::typed(&key)))
        })?;
        guild_data.server.tidy_places();
        let held = say!("deleted-held", options = saving::summary(&boss.stats.as_options(), GROUP));
        Ok(Answer {
            lines: vec![held],
            ..Answer::new(say!("boss-deleted", name = Arg::typed(&key)))
        })
    })
}

//! `/settings`: the server's rules.

mod import;
mod sync;

use crate::answer::{Answer, Attachment, Problem, Tone};
use crate::games::elitemobs::bosses::find_place;
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::rules;
use crate::games::settings;
use crate::i18n::Arg::{self, Count, Flag};
use crate::i18n::{Phrase, say};
use crate::question::common_options::FILE;
use crate::question::common_options::{LANGUAGE, PRIVATE_REPLIES};
use crate::question::options::{AnyOpt, Args, Layer, Opt, Saved, Text, Value, Values};
use crate::question::saving;
use crate::question::{Access, Layers, Question, Spec};
use crate::server::files::Export;
use crate::store::GuildData;

const ONLY: Opt<Text> = Opt::text("only");
const CONFIRM: Opt<bool> = Opt::flag("confirm", false);

const PLACE_NAME: Opt<Text> = Opt::saved("name", Saved::Place);
const LISTED: Opt<Option<bool>> = Opt::optional_flag("listed");

const fn managing(name: &'static str, run: fn(&Question) -> Result<Answer, Problem>) -> Spec {
    Spec { access: Access::Manages, layers: Layers::None, ..Spec::new(name, run) }
}

pub static SHOW: Spec = Spec { layers: Layers::None, ..Spec::new("settings show", show) };
pub static SET: Spec = Spec {
    shown: &[
        &LANGUAGE,
        &PRIVATE_REPLIES,
        &rules::MAX_HEALTH_CAP,
        &rules::NORMALIZED_TO_BOSS,
        &rules::NORMALIZED_TO_PLAYER,
        &rules::STANDARD_TO_BOSS,
        &rules::STANDARD_TO_PLAYER,
        &rules::SCALED_TO_BOSS,
        &rules::SCALED_TO_PLAYER,
        &rules::ARMOR_HEALTH_BONUS,
        &rules::ADVANCED_COMBAT,
        &rules::CRIT_CAP,
        &rules::BLOCKING_REDUCTION,
        &rules::STRENGTH_PER_LEVEL,
        &rules::WEAKNESS_PER_LEVEL,
        &rules::RESISTANCE_PER_LEVEL,
        &rules::ELITE_ENCHANTMENTS,
        &rules::NORMALIZE_REGIONAL,
        &settings::GAME,
        &settings::MACE_FORMULA,
        &settings::CRIT_STACKING,
        &settings::ARMOR_FORMULA,
        &settings::SOFT_CAP_KNEE,
    ],
    groups: &[rules::ELITEMOBS, settings::OTHERS],
    example: "max_health_cap:100k",
    ..managing("settings set", set)
};
pub static RESET: Spec =
    Spec { shown: &[&ONLY], example: "only:max_health_cap", ..managing("settings reset", reset) };
pub static SYNC: Spec =
    Spec { shown: &[&FILE, &CONFIRM], required: &[&FILE], ..managing("settings sync", sync::run) };
pub static IMPORT: Spec =
    Spec { shown: &[&FILE], required: &[&FILE], ..managing("settings import", import::run) };
pub static EXPORT: Spec =
    Spec { has_file: true, is_private: true, ..managing("settings export", export) };
pub static PLACE: Spec = Spec {
    shown: &[&PLACE_NAME, &LISTED],
    required: &[&PLACE_NAME, &LISTED],
    is_private: true,
    example: "name:sewers listed:false",
    ..managing("settings place", place)
};

fn show(question: &Question) -> Result<Answer, Problem> {
    let settings = &question.guild_data.settings;
    let mut answer = Answer::new(say!("settings-title", count = Count(settings.len() as f64)));
    let shown = |opt: &AnyOpt, value: &Value| {
        say!("saved-option", option = Flag(opt.name), value = opt.kind.show(value))
    };
    answer.lines = saving::lines(settings, settings::all());
    let defaults = settings::all()
        .filter(|opt| !settings.contains_key(opt.name))
        .filter_map(|opt| Some(shown(opt, &in_force(settings, opt)?)));
    answer.lines.push(say!("settings-defaults", list = Arg::list(defaults)));
    answer.saved = Some(settings.clone());
    Ok(answer)
}

/// A rule's saved value, or else its default, which for two of them is the version's.
fn in_force(settings: &Values, opt: &AnyOpt) -> Option<Value> {
    let default = || {
        if opt.name != rules::ADVANCED_COMBAT.name && opt.name != rules::ATTRIBUTE_SCALING.name {
            return opt.default();
        }
        let mut args = Args::default();
        let version = |name: &str| {
            (name == rules::PLUGIN_VERSION.name).then_some(rules::PLUGIN_VERSION.any())
        };
        args.add_stored(settings, Layer::Settings, version).ok()?;
        let rules = model::rules(&args);
        let is_scaling = opt.name == rules::ATTRIBUTE_SCALING.name;
        Some(Value::Flag(if is_scaling {
            rules.has_attribute_scaling()
        } else {
            rules.has_advanced_combat()
        }))
    };
    settings.get(opt.name).cloned().or_else(default)
}

/// Applies `change`, and answers with each rule whose value it moved.
fn changing(
    question: &Question,
    change: impl FnOnce(&mut GuildData) -> Result<Vec<Phrase>, Problem>,
) -> Result<Answer, Problem> {
    question.store.update(question.caller.scope, |guild_data| {
        let before = guild_data.settings.clone();
        let more_lines = change(guild_data)?;
        let line = |opt: &AnyOpt| {
            let [old, new] =
                [&before, &guild_data.settings].map(|settings| in_force(settings, opt));
            let show = |value: &Option<Value>| {
                value.as_ref().map_or("–".into(), |value| opt.kind.show(value))
            };
            (old != new).then(|| {
                say!("settings-change", option = Flag(opt.name), old = show(&old), new = show(&new))
            })
        };
        let mut lines: Vec<Phrase> = settings::all().filter_map(line).collect();
        let mut answer = Answer::new(say!("settings-changed", count = Count(lines.len() as f64)));
        answer.add_figures([("changed", lines.len() as f64)]);
        lines.extend(more_lines);
        Ok(Answer { tone: Tone::Good, lines, saved: Some(guild_data.settings.clone()), ..answer })
    })
}

fn set(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let typed = args.values_of(settings::all().filter(|opt| args.layer(opt) == Layer::Typed));
    if typed.is_empty() {
        return Err(Problem::refused(say!(
            "bad-nothing-to-set",
            example = Flag(rules::MAX_HEALTH_CAP.name)
        )));
    }
    changing(question, |guild_data| {
        guild_data.settings.extend(typed);
        Ok(Vec::new())
    })
}

fn reset(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let only = saving::named_options(args, &ONLY, settings::all())?;
    changing(question, |guild_data| {
        guild_data
            .settings
            .retain(|name, _| args.has(&ONLY) && only.iter().all(|opt| opt.name != name));
        Ok(vec![say!("settings-rest-kept")])
    })
}

fn place(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let (text, is_listed) = (args.require_text(&PLACE_NAME)?, args.require(&LISTED)?);
    question.store.update(question.caller.scope, |guild_data| {
        let name = find_place(&guild_data.server, text, &PLACE_NAME)?.0.clone();
        guild_data.server.places.entry(name.clone()).and_modify(|it| it.shown = Some(is_listed));
        let title = if is_listed { "settings-place-shown" } else { "settings-place-hidden" };
        Ok(Answer {
            tone: Tone::Good,
            lines: vec![say!("settings-place-lasts")],
            ..Answer::new(say!(title, name = Arg::typed(&name)))
        })
    })
}

fn export(question: &Question) -> Result<Answer, Problem> {
    let GuildData { settings, server, .. } = &*question.guild_data;
    let (bosses, places) = (&server.bosses, server.open_places().count());
    let text = Export::write(settings, server).map_err(|_| Problem::fault(say!("fault")))?;
    let mut answer = Answer::new(say!(
        "settings-exported",
        settings = Count(settings.len() as f64),
        bosses = Count(bosses.len() as f64)
    ));
    if places > 0 {
        answer.lines.push(say!("boss-imported-places", count = places));
    }
    answer.lines.push(say!("settings-export-usage"));
    answer.attachments.push(Attachment::Yaml("bossmath-settings.yml", text));
    Ok(answer)
}

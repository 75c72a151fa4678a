//! `/crit`: what are my criticals worth?

use crate::answer::chart::{Chart, Lines, Mark, Series, up_to};
use crate::answer::{Answer, Problem, Warning, warning};
use crate::calc::Criticals;
use crate::calc::crit::{BestStat, CritAdvice, CritRule};
use crate::calc::elitemobs::Ruleset;
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::games::common::add_assumptions;
use crate::games::elitemobs::options::player::{CRIT_CHANCE, CRITICAL_STRIKES};
use crate::games::elitemobs::options::rules::CRIT_CAP;
use crate::games::elitemobs::{EliteMobs, model};
use crate::games::modpack::options::{CRIT_MULTIPLIER, CRIT_STACKING};
use crate::games::modpack::{self, Modpack};
use crate::games::origin::options::{
    CRIT_DAMAGE, CRIT_DAMAGE_RESISTANCE, CRIT_RESISTANCE, DEBUFFS, TARGET,
};
use crate::games::origin::{self, Origin};
use crate::games::settings::{GAME, Game};
use crate::i18n::Arg::{self, Flag, Gain, Percent, Times};
use crate::i18n::{Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::parse::Reader;
use crate::question::options::{AnyOpt, Args, FromValue, Layer};
use crate::question::{Example, Game as _, Layers, Question, Setup, Spec, Typed, typed_for};
use crate::store::GuildData;

/// The chart's second curve has this much more crit damage.
const CHARTED_EXTRA_DAMAGE: f64 = 0.5;

pub static CRIT: Spec = Spec {
    shown: &[
        &GAME,
        &CRIT_CHANCE,
        &CRITICAL_STRIKES,
        &CRIT_MULTIPLIER,
        &CRIT_STACKING,
        &CRIT_DAMAGE,
        &CRIT_RESISTANCE,
        &CRIT_DAMAGE_RESISTANCE,
        &TARGET,
        &DEBUFFS,
        &LOADOUT,
    ],
    groups: &[&[&CRIT_CAP]],
    layers: Layers::Personal,
    is_blank: |args| !args.has_any(&[&CRIT_CHANCE, &CRITICAL_STRIKES]),
    form: &[&CRIT_CHANCE, &CRIT_MULTIPLIER],
    example_for: |args| Some(example(args.get(&GAME))),
    prepare,
    has_chart: true,
    example: "game:apotheosis crit_chance:150% crit_multiplier:3",
    game: |args| match game(args) {
        Game::EliteMobs => Some(&EliteMobs),
        Game::Apotheosis => Some(&Modpack),
        Game::Origin => Some(&Origin),
    },
    needs_server: false,
    ..Spec::new("crit", run)
};

/// The options that only one game has.
const OWN_OPTIONS: [(Game, &[&AnyOpt]); 3] = [
    (Game::EliteMobs, &[&CRIT_CAP, &CRITICAL_STRIKES]),
    (Game::Apotheosis, &[&CRIT_MULTIPLIER, &CRIT_STACKING]),
    (Game::Origin, &[&CRIT_DAMAGE, &CRIT_RESISTANCE, &CRIT_DAMAGE_RESISTANCE, &TARGET, &DEBUFFS]),
];

/// With any of these, the question is about Origin whatever the server's game.
const ORIGIN_TARGET: &[&AnyOpt] = &[&CRIT_RESISTANCE, &CRIT_DAMAGE_RESISTANCE, &TARGET, &DEBUFFS];

/// The game that is typed, or else the one with the most of its own options typed. The server's
/// settles a tie.
fn game(args: &Args) -> Game {
    let usual = args.get(&GAME);
    let typed = |options: &[&AnyOpt]| options.iter().filter(|opt| args.is_typed(opt)).count();
    let games = OWN_OPTIONS.into_iter();
    match games.max_by_key(|(game, options)| (typed(options), *game == usual)) {
        Some((likeliest, _)) if !args.is_typed(&GAME) => likeliest,
        _ => usual,
    }
}

/// `crit_damage` is Origin's stat, and also Apotheosis's own name for its multiplier.
fn prepare(typed: &mut Typed, reader: &mut Reader, guild_data: &GuildData) {
    let named = typed_for(typed, &GAME).and_then(|(_, text)| reader.read(&GAME, text).ok());
    let mut has = |opt: &'static AnyOpt| typed_for(typed, opt).is_some();
    let is_apotheosis = |value| Game::from_value(value) == Some(Game::Apotheosis);
    let is_meant = match &named {
        Some(game) => is_apotheosis(game),
        None if ORIGIN_TARGET.iter().any(|opt| has(opt)) => false,
        None => {
            has(&CRIT_STACKING) || guild_data.settings.get(GAME.name).is_some_and(is_apotheosis)
        }
    };
    if is_meant && !has(&CRIT_MULTIPLIER) {
        Modpack.reword(typed);
    }
}

/// What a bare `/crit` shows on a server of this game, and what its form asks.
fn example(game: Game) -> Example {
    match game {
        Game::EliteMobs => {
            Example { options: "game:elitemobs critical_strikes:2", form: &[&CRITICAL_STRIKES] }
        }
        Game::Apotheosis => {
            Example { options: CRIT.example, form: &[&CRIT_CHANCE, &CRIT_MULTIPLIER] }
        }
        Game::Origin => Example {
            options: "game:origin crit_chance:60% crit_damage:140%",
            form: &[&CRIT_CHANCE, &CRIT_DAMAGE],
        },
    }
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let game = game(args);
    let rule = rule(args, game);
    let mut trace = Trace::default();
    let criticals = rule.criticals(&mut trace);
    let (average, advice) = (criticals.average_multiplier, rule.advice());

    let title = say!(
        "crit-title",
        game = Arg::label(game),
        average = Times(average),
        gain = Gain(average - 1.0)
    );
    let mut answer = Answer::explained(title, trace);
    answer.add_figures([
        ("effective_chance", criticals.chance),
        ("min_multiplier", criticals.min_multiplier),
        ("max_multiplier", criticals.max_multiplier),
        ("average_multiplier", average),
        ("chance_gain", advice.chance_gain),
        ("damage_gain", advice.damage_gain),
    ]);
    answer.facts.push(("game", game.key().into()));
    answer.lines = vec![rolls(&criticals), advice_line(&advice)];
    add_notes(&mut answer, &question.setup, &rule);
    answer.warnings.extend(idle_loadout(&question.setup));
    // Only Apotheosis's chained criticals bend the curve below its cap.
    answer.is_chart_plain = game != Game::Apotheosis;
    answer.chart = question.wants_chart.then(|| chart(&rule));
    Ok(answer)
}

fn rule(args: &Args, game: Game) -> CritRule {
    match game {
        Game::EliteMobs => CritRule::EliteMobs {
            chance: model::crit_chance(args).unwrap_or(0.0),
            cap: args.get(&CRIT_CAP),
        },
        Game::Apotheosis => CritRule::Apotheosis(modpack::model::crit_stats(args)),
        Game::Origin => CritRule::Origin(origin::model::crit_stats(args)),
    }
}

fn rolls(criticals: &Criticals) -> Phrase {
    let (least, most) = (Times(criticals.min_multiplier), Times(criticals.max_multiplier));
    match criticals.chance {
        ..1.0 => say!("crit-sometimes", chance = Percent(criticals.chance), most = most),
        _ if criticals.min_multiplier == criticals.max_multiplier => {
            say!("crit-always", most = most)
        }
        chance => {
            say!("crit-chained", least = least, chance = Percent(chance.fract()), most = most)
        }
    }
}

fn advice_line(advice: &CritAdvice) -> Phrase {
    let (chance, damage) = (Gain(advice.chance_gain), Gain(advice.damage_gain));
    match advice.best {
        BestStat::OnlyChance => say!(
            "crit-only-chance",
            chance = chance,
            sharpness = Gain(Ruleset::latest().damage_per_enchantment)
        ),
        BestStat::Neither => say!("crit-neither"),
        BestStat::Either => say!("crit-even", chance = chance),
        BestStat::Chance => say!("crit-more-chance", chance = chance, damage = damage),
        BestStat::Damage => say!("crit-more-damage", chance = chance, damage = damage),
    }
}

fn add_notes(answer: &mut Answer, setup: &Setup, rule: &CritRule) {
    let args = &setup.args;
    if rule.wastes_chance() {
        let cap = Percent(rule.useful_chance());
        answer.warnings.push(warning!(CritCap, "warn-crit_cap", cap = cap));
    }
    answer.warnings.extend(other_games_options(args));
    let has_strikes = matches!(rule, CritRule::EliteMobs { .. }) && args.has(&CRITICAL_STRIKES);
    let mut shown = Vec::new();
    if !args.has(&CRIT_CHANCE) && !has_strikes {
        shown.push(say!("assumed-crit-chance", chance = Percent(rule.chance())));
    }
    let others = match rule {
        CritRule::EliteMobs { .. } => Vec::new(),
        CritRule::Apotheosis(stats) => modpack::words::assumed_of_criticals(args, stats),
        CritRule::Origin(stats) => {
            answer.warnings.extend(origin::words::crit_warnings(args, stats));
            shown.extend(origin::words::guessed(args, stats));
            origin::words::assumed_of_criticals(args, stats)
        }
    };
    add_assumptions(answer, setup, shown, others);
}

/// Warns of typed options that belong to another game, and names that game.
fn other_games_options(args: &Args) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for (owner, options) in OWN_OPTIONS {
        let typed = options.iter().filter(|opt| args.is_typed(opt));
        let names: Vec<Arg> = typed.map(|opt| Flag(opt.name)).collect();
        if owner != game(args) && !names.is_empty() {
            warnings.push(warning!(
                NoEffect,
                "warn-no_effect-game",
                options = Arg::List(names),
                owner = Arg::label(owner),
                game = Flag(GAME.name)
            ));
        }
    }
    warnings
}

fn idle_loadout(setup: &Setup) -> Option<Warning> {
    let name = setup.loadout.as_deref()?;
    let is_lent = |opt: &&AnyOpt| setup.args.layer(opt) == Layer::Loadout;
    (setup.args.is_typed(&LOADOUT) && !CRIT.shown.iter().any(is_lent)).then(|| {
        warning!(
            NoEffect,
            "warn-no_effect-crit-loadout",
            option = Flag(LOADOUT.name),
            name = Arg::typed(name)
        )
    })
}

fn chart(rule: &CritRule) -> Chart {
    let (chance, useful) = (rule.chance(), rule.useful_chance());
    let end = (useful.min(2.0 * chance + 1.0) * 1.2).max(chance * 1.1).max(0.6);
    let curve = |name: Phrase, rule: &CritRule, at: Option<f64>| {
        Series::of(name, up_to(end * 100.0), at, |percent| {
            rule.at_chance(percent / 100.0).average()
        })
    };
    let mut series = vec![curve(say!("chart-your-crits"), rule, Some(chance * 100.0))];
    if let Some(harder) = rule.with_more_damage(CHARTED_EXTRA_DAMAGE) {
        let name = say!("chart-more-crit-damage", more = Gain(CHARTED_EXTRA_DAMAGE));
        series.push(curve(name, &harder, None));
    }
    Chart::Lines(Lines {
        title: say!("chart-average-multiplier"),
        x_label: say!("chart-crit-chance"),
        series,
        marks: vec![Mark::AtX(useful * 100.0, say!("chart-crit-cap", cap = Percent(useful)))],
        may_be_logarithmic: true,
    })
}

//! `/crit`: what are my criticals worth?

use super::origin::{self, CRIT_DAMAGE, CRIT_DAMAGE_RESISTANCE, CRIT_RESISTANCE, DEBUFFS, TARGET};
use super::shared::elite;
use super::shared::elite::assumed;
use super::shared::options::player::CRIT_CHANCE;
use super::shared::options::rules::{CRIT_CAP, CRIT_STACKING, GAME, Game};
use crate::answer::chart::{Chart, Lines, Mark, Series, up_to};
use crate::answer::{Answer, Problem, Warning, warning};
use crate::calc::Criticals;
use crate::calc::apotheosis::{self, BASE_CRIT_CHANCE, BASE_CRIT_MULTIPLIER, Stacking};
use crate::calc::elitemobs::{self, CRIT_CHANCE_PER_LEVEL, DAMAGE_PER_ENCHANTMENT};
use crate::calc::origin::CritStats;
use crate::calc::trace::Trace;
use crate::engine::options::LOADOUT;
use crate::engine::{Layers, Question, Spec};
use crate::i18n::Arg::{self, Flag, Gain, Percent, Times};
use crate::i18n::{Phrase, say};
use crate::options::{AnyOpt, Args, Layer, Opt};

pub const CRIT_MULTIPLIER: Opt<f64> =
    Opt::decimal("crit_multiplier", 1.0, 100.0).or(BASE_CRIT_MULTIPLIER);

/// Chance and damage are compared for this much more of each.
const STEP: f64 = CRIT_CHANCE_PER_LEVEL;

pub static CRIT: Spec = Spec {
    shown: &[
        &GAME,
        &CRIT_CHANCE,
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
    has_chart: true,
    example: "game:apotheosis crit_chance:150% crit_multiplier:3",
    game: elite::game,
    ..Spec::new("crit", run)
};

enum Rule {
    EliteMobs { cap: f64 },
    Apotheosis { multiplier: f64, stacking: Stacking },
    Origin(CritStats),
}

impl Rule {
    /// With `extra_damage` added to the critical damage, in the games that have such a stat.
    fn criticals(&self, chance: f64, extra_damage: f64, trace: &mut Trace) -> Criticals {
        match self {
            Self::EliteMobs { cap } => elitemobs::criticals(chance, *cap, trace),
            Self::Apotheosis {
                multiplier,
                stacking,
            } => apotheosis::criticals(chance, multiplier + extra_damage, *stacking, trace),
            Self::Origin(stats) => CritStats {
                chance,
                damage: stats.damage + extra_damage,
                ..stats.clone()
            }
            .criticals(trace),
        }
    }

    fn average(&self, chance: f64, extra_damage: f64) -> f64 {
        self.criticals(chance, extra_damage, &mut Trace::off())
            .average_multiplier
    }

    /// The chance past which more of it adds nothing.
    fn useful_chance(&self) -> f64 {
        match self {
            Self::EliteMobs { cap } => *cap,
            Self::Apotheosis { multiplier, .. } => apotheosis::useful_crit_chance(*multiplier),
            Self::Origin(stats) => 1.0 + stats.resistance_left(&mut Trace::off()),
        }
    }
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let game: Game = args.get(&GAME);
    // Loadouts describe EliteMobs gear.
    let given = args
        .get(&CRIT_CHANCE)
        .filter(|_| game == Game::EliteMobs || args.layer(&CRIT_CHANCE) == Layer::Typed);
    let chance = given.unwrap_or(if game == Game::Apotheosis {
        BASE_CRIT_CHANCE
    } else {
        0.0
    });
    let rule = match game {
        Game::EliteMobs => Rule::EliteMobs {
            cap: args.get(&CRIT_CAP),
        },
        Game::Apotheosis => Rule::Apotheosis {
            multiplier: args.get(&CRIT_MULTIPLIER),
            stacking: args.get(&CRIT_STACKING),
        },
        Game::Origin => Rule::Origin(origin::crit_stats(args)),
    };
    let mut trace = Trace::default();
    let criticals = rule.criticals(chance, 0.0, &mut trace);
    let average = criticals.average_multiplier;
    let (chance_gain, damage_gain) = (
        rule.average(chance + STEP, 0.0) / average - 1.0,
        rule.average(chance, STEP) / average - 1.0,
    );

    let mut answer = Answer::explained(
        say!(
            "crit-title",
            game = Arg::label(game),
            average = Times(average),
            gain = Gain(average - 1.0)
        ),
        trace,
    );
    answer.add_figures([
        ("effective_chance", criticals.chance),
        ("min_multiplier", criticals.min_multiplier),
        ("max_multiplier", criticals.max_multiplier),
        ("average_multiplier", average),
        ("chance_gain", chance_gain),
        ("damage_gain", damage_gain),
    ]);
    answer.lines.push(rolls(&criticals));
    answer.lines.push(advice(game, chance_gain, damage_gain));
    if chance > rule.useful_chance() + 1e-12 {
        answer.warnings.push(warning!(
            CritCap,
            "warn-crit_cap",
            cap = Percent(rule.useful_chance())
        ));
    }
    answer.warnings.extend(other_games_options(args, game));
    if game == Game::EliteMobs {
        answer.assumed = assumed::sources(&question.setup);
    }
    answer.assumed.extend(
        given
            .is_none()
            .then(|| say!("assumed-crit-chance", chance = Percent(chance))),
    );
    match &rule {
        Rule::EliteMobs { .. } => {}
        Rule::Apotheosis {
            multiplier,
            stacking,
        } => answer.assumed.push(say!(
            "assumed-apotheosis",
            multiplier = Times(*multiplier),
            stacking = Arg::label(*stacking)
        )),
        Rule::Origin(stats) => origin::add_crit_notes(&mut answer, args, stats, &criticals),
    }
    answer.chart = question.wants_chart.then(|| chart(&rule, chance));
    Ok(answer)
}

fn rolls(criticals: &Criticals) -> Phrase {
    let (least, most) = (
        Times(criticals.min_multiplier),
        Times(criticals.max_multiplier),
    );
    match criticals.chance {
        ..1.0 => say!(
            "crit-sometimes",
            chance = Percent(criticals.chance),
            most = most
        ),
        _ if criticals.min_multiplier == criticals.max_multiplier => {
            say!("crit-always", most = most)
        }
        chance => say!(
            "crit-chained",
            least = least,
            chance = Percent(chance.fract()),
            most = most
        ),
    }
}

fn advice(game: Game, chance_gain: f64, damage_gain: f64) -> Phrase {
    let (chance, damage) = (Gain(chance_gain), Gain(damage_gain));
    match (chance_gain > 1e-12, damage_gain > 1e-12) {
        (true, _) if game == Game::EliteMobs => {
            say!(
                "crit-only-chance",
                chance = chance,
                sharpness = Gain(DAMAGE_PER_ENCHANTMENT)
            )
        }
        (false, false) => say!("crit-neither"),
        _ if (chance_gain - damage_gain).abs() < 1e-9 => say!("crit-even", chance = chance),
        _ if chance_gain > damage_gain => {
            say!("crit-more-chance", chance = chance, damage = damage)
        }
        _ => say!("crit-more-damage", chance = chance, damage = damage),
    }
}

/// The usual cause is a forgotten `game`.
fn other_games_options(args: &Args, game: Game) -> Option<Warning> {
    let owners: [(Game, &[&AnyOpt]); 3] = [
        (Game::EliteMobs, &[&CRIT_CAP, &LOADOUT]),
        (Game::Apotheosis, &[&CRIT_MULTIPLIER, &CRIT_STACKING]),
        (
            Game::Origin,
            &[
                &CRIT_DAMAGE,
                &CRIT_RESISTANCE,
                &CRIT_DAMAGE_RESISTANCE,
                &TARGET,
                &DEBUFFS,
            ],
        ),
    ];
    owners
        .into_iter()
        .filter(|(owner, _)| *owner != game)
        .find_map(|(owner, options)| {
            let typed = options.iter().find(|opt| args.layer(opt) == Layer::Typed)?;
            Some(warning!(
                NoEffect,
                "warn-no_effect-game",
                option = Flag(typed.name),
                owner = Arg::label(owner),
                game = Flag(GAME.name)
            ))
        })
}

fn chart(rule: &Rule, chance: f64) -> Chart {
    let useful = rule.useful_chance();
    let end = (useful.min(2.0 * chance + 1.0) * 1.2)
        .max(chance * 1.1)
        .max(0.6);
    let percents = up_to(end * 100.0);
    let mut series = vec![Series::of(
        say!("chart-your-crits"),
        percents.clone(),
        Some(chance * 100.0),
        |percent| rule.average(percent / 100.0, 0.0),
    )];
    if !matches!(rule, Rule::EliteMobs { .. }) {
        series.push(Series::of(
            say!("chart-more-crit-damage", more = Gain(0.5)),
            percents,
            None,
            |percent| rule.average(percent / 100.0, 0.5),
        ));
    }
    Chart::Lines(Lines {
        title: say!("chart-average-multiplier"),
        x_label: say!("chart-crit-chance"),
        series,
        marks: vec![Mark::AtX(
            useful * 100.0,
            say!("chart-crit-cap", cap = Percent(useful)),
        )],
        may_be_logarithmic: true,
    })
}

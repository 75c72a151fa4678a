//! `/tune`: from the fight that staff want to the multipliers that give it.

use super::shared::elite;
use super::shared::elite::warnings::{self, yaml_number};
use super::shared::elite::{about, assumed};
use super::shared::options::boss::*;
use super::shared::options::player::{self, LEVEL, WEAPON};
use super::shared::options::rules;
use crate::answer::{Answer, Problem, warning};
use crate::calc::elitemobs::boss::{Boss, Preset};
use crate::calc::elitemobs::{Fight, Mode};
use crate::calc::trace::Trace;
use crate::calc::{round_up, solve};
use crate::commands::shared::elite::model;
use crate::engine::options::LOADOUT;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{self, Amount, Count, Flag};
use crate::i18n::say;
use crate::options::{Args, Opt};
use crate::plugin_files::MAX_MULTIPLIER;

const HITS_TO_KILL: Opt<Option<u32>> = Opt::whole("hits_to_kill", 1, 10_000_000);
const FIGHT_TIME: Opt<Option<f64>> = Opt::duration("fight_time", 0.05, 86_400.0);
const HITS_TO_DIE: Opt<Option<f64>> = Opt::decimal("hits_to_die", 1.0, 1e6);
const MIN_MULTIPLIER: f64 = 1e-6;

pub static TUNE: Spec = Spec {
    shown: &[
        &BOSS_LEVEL,
        &FIGHT_TIME,
        &HITS_TO_KILL,
        &HITS_TO_DIE,
        &PLAYERS,
        &LEVEL,
        &LOADOUT,
        &WEAPON,
        &INSTANCED,
        &MODE,
    ],
    groups: &[
        &[
            &LEGACY_HEALTH,
            &DAMAGE_MODIFIER,
            &BOSS_KIND,
            &BOSS_STRENGTH,
            &BOSS_WEAKNESS,
            &SPECIAL_MULTIPLIER,
        ],
        player::GROUP,
        rules::ELITEMOBS,
    ],
    example: "boss_level:30 fight_time:90s hits_to_die:4 players:4",
    game: elite::game,
    is_costly: |_| true,
    ..Spec::new("tune", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let (setup, args) = (&question.setup, question.args());
    args.exclusive(&HITS_TO_KILL, &FIGHT_TIME)?;
    // `fight` takes the multipliers as they are pasted, so that the check is of those.
    let mut fight = model::fight(setup)?;
    let hits_in = |seconds: f64| {
        (seconds * fight.duel().hits_per_second(&mut Trace::off()) * f64::from(fight.party.size()))
            .round()
            .max(1.0)
    };
    let (to_kill, to_die) = (
        args.get(&HITS_TO_KILL)
            .map(f64::from)
            .or(args.get(&FIGHT_TIME).map(hits_in)),
        args.get(&HITS_TO_DIE),
    );
    if to_kill.is_none() && to_die.is_none() {
        return Err(Problem::input(
            &FIGHT_TIME,
            say!(
                "bad-no-target",
                options = Arg::list(
                    [FIGHT_TIME.any(), &HITS_TO_KILL, &HITS_TO_DIE].map(|opt| Flag(opt.name))
                )
            ),
        ));
    }

    let mut answer = Answer::untitled();
    let mut keys = Vec::new();
    let mut cap = None;
    if let Some(hits) = to_kill {
        cap = tune_health(&mut answer, &mut fight, args, hits)?;
        keys.push(("healthMultiplier", fight.boss().health_multiplier));
    }
    if let Some(hits) = to_die {
        tune_damage(&mut answer, &mut fight, hits)?;
        keys.push(("damageMultiplier", fight.boss().damage_multiplier));
    }
    answer.add_figures([("required_health_cap", cap.unwrap_or(f64::INFINITY))]);
    let pasted = |(key, value): &(&str, f64)| format!("{key}: {}", yaml_float(*value));
    // As in the file, in any language: the plugin would misread a decimal comma.
    answer.title = say!(
        "tune-title",
        list = Arg::list(keys.iter().map(|(key, value)| say!(
            "tune-key",
            key = *key,
            value = Arg::Plain(yaml_float(*value).into())
        )))
    );

    let mut yaml = vec![format!("level: {}", fight.boss().level)];
    yaml.extend(match fight.boss().mode {
        Mode::Normalized => Some("normalizedCombat: true".to_owned()),
        Mode::Scaled => Some("scaledCombat: true".to_owned()),
        Mode::Standard => None,
    });
    yaml.extend(
        fight
            .boss()
            .instanced
            .then(|| "instanced: true".to_owned())
            .into_iter()
            .chain(keys.iter().map(pasted)),
    );
    answer.snippets.push(("yaml", yaml.join("\n")));
    if let Some(Arg::Plain(cap)) = cap.map(yaml_number) {
        answer.snippets.push((
            "yaml",
            format!("# spigot.yml\nsettings:\n  attribute:\n    maxHealth:\n      max: {cap}"),
        ));
    }
    answer.assumed = assumed::boss(setup, &fight);
    answer.assumed.extend(
        to_kill
            .iter()
            .flat_map(|_| assumed::attack(setup, &fight))
            .chain(to_die.iter().flat_map(|_| assumed::defence(setup, &fight))),
    );
    answer.assumed.extend(
        (fight.party.size() > 1 && !args.has(&INSTANCED)).then(|| say!("assumed-not-instanced")),
    );
    answer
        .assumed
        .extend(assumed::no_bonuses(setup, &player::BONUS_DAMAGE));
    answer.warnings.extend(warnings::gear(setup, &fight));
    Ok(answer)
}

fn yaml_float(number: f64) -> String {
    if number.fract() == 0.0 {
        format!("{number:.1}")
    } else {
        number.to_string()
    }
}

/// The shortest decimal next to `exact`, on the side that `round` picks, that still `holds`.
fn shortest(exact: f64, round: fn(f64) -> f64, holds: impl Fn(f64) -> bool) -> f64 {
    let at = |places: i32| {
        [f64::round, round].map(|round| round(exact * 10f64.powi(places)) / 10f64.powi(places))
    };
    (0..=12)
        .flat_map(at)
        .find(|rounded| *rounded > 0.0 && holds(*rounded))
        .unwrap_or(exact)
}

/// Returns the cap that the target needs, when the server's is too low.
fn tune_health(
    answer: &mut Answer,
    fight: &mut Fight,
    args: &Args,
    target: f64,
) -> Result<Option<f64>, Problem> {
    let server_cap = fight.rules.max_health_cap;
    let hits_at = |multiplier: f64, cap: f64| {
        let mut tried = fight.clone();
        (
            tried.encounter.first_mut().health_multiplier,
            tried.rules.max_health_cap,
        ) = (multiplier, cap);
        tried.kill(&mut Trace::off()).hits
    };
    let is_close = |hits: f64| round_up(hits) == target && hits > target * (1.0 - 2e-4);
    let solve = |cap: f64| {
        let reached = solve::least(MIN_MULTIPLIER, MAX_MULTIPLIER, |multiplier| {
            hits_at(multiplier, cap) >= target
        })?;
        // In scaled combat under a cap, the game's rounding can step over the target.
        [reached, reached.next_down()]
            .into_iter()
            .find(|multiplier| {
                *multiplier >= MIN_MULTIPLIER && round_up(hits_at(*multiplier, cap)) == target
            })
    };
    let Some((exact, cap)) = [server_cap, f64::MAX]
        .into_iter()
        .find_map(|cap| Some((solve(cap)?, cap)))
    else {
        let fewest = hits_at(MIN_MULTIPLIER, server_cap);
        let problem = if fewest.is_finite() && fewest > target {
            say!("bad-tune-health-floor", hits = Count(round_up(fewest)))
        } else {
            say!("bad-tune-health")
        };
        return Err(Problem::input(
            if args.has(&FIGHT_TIME) {
                &FIGHT_TIME
            } else {
                &HITS_TO_KILL
            },
            problem,
        ));
    };
    let pasted = shortest(exact, f64::floor, |multiplier| {
        is_close(hits_at(multiplier, cap))
    });
    let most_hits = hits_at(MAX_MULTIPLIER, server_cap);

    fight.encounter.first_mut().health_multiplier = exact.max(pasted);
    let needed = (cap > server_cap).then(|| fight.boss().cap_needed(fight.party.size()));
    (
        fight.encounter.first_mut().health_multiplier,
        fight.rules.max_health_cap,
    ) = (pasted, needed.unwrap_or(server_cap));
    let mut trace = Trace::default();
    let kill = fight.kill(&mut trace);
    answer.add_figures([
        ("health_multiplier", exact),
        ("boss_health", kill.boss_health),
        ("hits_to_kill", kill.hits),
        ("seconds", kill.seconds),
    ]);
    let tier = Arg::label(Preset::nearest(pasted));
    answer.lines.push(say!(
        "tune-health",
        health = Amount(kill.boss_health),
        hits = Count(round_up(kill.hits)),
        time = about(kill.seconds),
        players = fight.party.size(),
        tier = tier
    ));
    answer.traces.push((Some("healthMultiplier".into()), trace));
    answer.warnings.extend(needed.map(|needed| {
        warning!(
            HealthCap,
            "warn-health_cap-tune",
            cap = Amount(server_cap),
            hits = Count(round_up(most_hits)),
            needed = yaml_number(needed)
        )
    }));
    answer.warnings.extend(warnings::pace(fight, &kill));
    Ok(needed)
}

fn tune_damage(answer: &mut Answer, fight: &mut Fight, target: f64) -> Result<(), Problem> {
    let hits_at = |multiplier: f64| {
        fight
            .duel()
            .incoming_hit(
                &Boss {
                    damage_multiplier: multiplier,
                    ..fight.boss().clone()
                },
                &mut Trace::off(),
            )
            .hits
    };
    // The one-shot ceiling keeps any multiplier from killing faster than this.
    let fewest = hits_at(MAX_MULTIPLIER);
    let reachable = target.max(fewest);
    let exact = solve::least(0.0, MAX_MULTIPLIER, |multiplier| {
        hits_at(multiplier) <= reachable
    })
    .filter(|_| fewest.is_finite());
    let exact = exact.ok_or_else(|| Problem::input(&HITS_TO_DIE, say!("bad-tune-damage")))?;
    let holds = |multiplier: f64| {
        (reachable * (1.0 - 2e-4)..=reachable * (1.0 + 1e-12)).contains(&hits_at(multiplier))
    };
    fight.encounter.first_mut().damage_multiplier = shortest(exact, f64::ceil, holds);

    let mut trace = Trace::default();
    let incoming = fight.duel().incoming_hit(fight.boss(), &mut trace);
    answer.add_figures([("damage_multiplier", exact), ("hits_to_die", incoming.hits)]);
    answer.lines.push(say!(
        "tune-damage",
        damage = Amount(incoming.damage),
        health = Amount(incoming.player_health),
        hits = Count(incoming.whole_hits)
    ));
    answer.traces.push((Some("damageMultiplier".into()), trace));
    answer.warnings.extend((fewest > target).then(|| {
        warning!(
            OneShotCap,
            "warn-one_shot_cap-tune",
            hits = Count(incoming.whole_hits)
        )
    }));
    Ok(())
}

//! `/tune`: from the fight that staff want to the multipliers that give it.

mod files;
mod plan;
mod report;
mod selection;
mod server;
mod snippet;

use crate::answer::{Answer, Problem, warning};
use crate::calc::elitemobs::analysis::tuning::{
    self, FightLength, Search, Target, TunedDamage, TunedHealth, Unreachable,
};
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::keyed::Keyed;
use crate::calc::round_up;
use crate::games::elitemobs;
use crate::games::elitemobs::about;
use crate::games::elitemobs::options::boss::{
    BOSS, BOSS_KIND, BOSS_LEVEL, BOSS_STRENGTH, BOSS_WEAKNESS, DAMAGE_MODIFIER, DUNGEON, INSTANCED,
    LEGACY_HEALTH, MODE, PLAYERS, SPECIAL_MULTIPLIER,
};
use crate::games::elitemobs::options::player::{self, LEVEL, WEAPON};
use crate::games::elitemobs::options::rules::{self, MAX_HEALTH_CAP};
use crate::games::elitemobs::warnings::yaml_number;
use crate::i18n::Arg::{self, Amount, Count, Flag};
use crate::i18n::say;
use crate::question::common_options::FILE;
use crate::question::common_options::LOADOUT;
use crate::question::options::{AnyOpt, Args, Opt};
use crate::question::{Question, Spec};
use crate::server::BossStats;
use crate::server::files::Edit;

const HITS_TO_KILL: Opt<Option<u32>> = Opt::whole("hits_to_kill", 1, 10_000_000);
const FIGHT_TIME: Opt<Option<f64>> = Opt::duration("fight_time", 0.05, 86_400.0);
const HITS_TO_DIE: Opt<Option<f64>> = Opt::decimal("hits_to_die", 1.0, 1e6);
const SERVER: Opt<bool> = Opt::flag("server", false);

/// The options that describe a boss, which its file decides instead.
const OF_THE_BOSS: &[&AnyOpt] = &[
    &INSTANCED,
    &MODE,
    &LEGACY_HEALTH,
    &DAMAGE_MODIFIER,
    &BOSS_KIND,
    &BOSS_STRENGTH,
    &BOSS_WEAKNESS,
    &SPECIAL_MULTIPLIER,
];

pub static TUNE: Spec = Spec {
    shown: &[
        &BOSS_LEVEL,
        &FIGHT_TIME,
        &HITS_TO_KILL,
        &HITS_TO_DIE,
        &PLAYERS,
        &BOSS,
        &SERVER,
        &FILE,
        &DUNGEON,
        &LEVEL,
        &LOADOUT,
        &WEAPON,
        &INSTANCED,
        &MODE,
    ],
    groups: &[OF_THE_BOSS, player::GROUP, rules::ELITEMOBS],
    example: "boss_level:30 fight_time:90s hits_to_die:4 players:4",
    has_file: true,
    private_with: &[&DUNGEON],
    game: elitemobs::game,
    is_costly: |_| true,
    ..Spec::new("tune", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    args.exclusive(&HITS_TO_KILL, &FIGHT_TIME)?;
    let hits = args.get(&HITS_TO_KILL).map(FightLength::Hits);
    let goal = Goal {
        length: hits.or(args.get(&FIGHT_TIME).map(FightLength::Seconds)),
        hits_to_die: args.get(&HITS_TO_DIE),
    };
    let is_about_files = question.upload(&FILE).is_some() || args.has(&DUNGEON);
    let moves_files = is_about_files && args.is_typed(&BOSS_LEVEL) && !args.get(&SERVER);
    if goal.length.is_none() && goal.hits_to_die.is_none() && !moves_files {
        let targets = [FIGHT_TIME.any(), &HITS_TO_KILL, &HITS_TO_DIE];
        let options = Arg::list(targets.map(|opt| Flag(opt.name)));
        return Err(Problem::input(&FIGHT_TIME, say!("bad-no-target", options = options)));
    }
    if args.get(&SERVER) {
        server::run(question, goal)
    } else if is_about_files {
        files::run(question, goal)
    } else {
        snippet::run(question, goal)
    }
}

/// How hard the tuned fight, or the hardest of several, is for the players that it was tuned for.
fn add_verdict(answer: &mut Answer, verdict: Verdict, fights: u32) {
    let key = if fights > 1 { "tune-verdict-hardest" } else { "tune-verdict" };
    answer.lines.push(say!(key, verdict = Arg::label(verdict)));
    answer.facts.push(("verdict", verdict.key().into()));
}

#[derive(Clone, Copy)]
struct Goal {
    length: Option<FightLength>,
    hits_to_die: Option<f64>,
}

#[derive(Clone, Copy)]
struct Tuned {
    health: Option<TunedHealth>,
    damage: Option<TunedDamage>,
}

impl Goal {
    fn solve(self, targets: &[Target], search: Search) -> Result<Tuned, Problem> {
        let health = self.length.map(|length| tuning::tune_health(targets, length, search));
        let damage = self.hits_to_die.map(|hits| tuning::tune_damage(targets, hits, search));
        Ok(Tuned {
            health: health.transpose().map_err(|why| self.refusal(why))?,
            damage: damage.transpose().map_err(|why| self.refusal(why))?,
        })
    }

    fn refusal(self, why: Unreachable) -> Problem {
        let length: &AnyOpt = match self.length {
            Some(FightLength::Seconds(_)) => &FIGHT_TIME,
            _ => &HITS_TO_KILL,
        };
        match why {
            Unreachable::TooShort(least) => {
                let (hits, time) = (Count(least.hits.round()), about(least.seconds));
                Problem::input(length, say!("bad-tune-health-floor", hits = hits, time = time))
            }
            Unreachable::NoHealthFits => Problem::input(length, say!("bad-tune-health")),
            Unreachable::NoDamageFits => Problem::input(&HITS_TO_DIE, say!("bad-tune-damage")),
        }
    }

    /// An edit of each key that tuning a boss with these stats may change.
    fn trial_edits(self, stats: &BossStats) -> Vec<Edit> {
        let (mut edits, [health, damage]) = (Vec::new(), stats.multipliers());
        if self.length.is_some() {
            edits.push(Edit::HealthMultiplier(health + 1.0));
        }
        if self.hits_to_die.is_some() {
            edits.push(Edit::DamageMultiplier(damage + 1.0));
        }
        edits
    }
}

impl Tuned {
    /// The edits for one file or phase that has these multipliers.
    fn edits(self, health_multiplier: f64, damage_multiplier: f64) -> Vec<Edit> {
        let health = self.health.map(|health| health.scale.apply(health_multiplier));
        let damage = self.damage.map(|damage| damage.scale.apply(damage_multiplier));
        let edits = [health.map(Edit::HealthMultiplier), damage.map(Edit::DamageMultiplier)];
        edits.into_iter().flatten().collect()
    }

    fn apply(self, stats: &mut BossStats) {
        let [health, damage] = stats.multipliers();
        stats.health_multiplier = Some(self.health.map_or(health, |it| it.scale.apply(health)));
        stats.damage_multiplier = Some(self.damage.map_or(damage, |it| it.scale.apply(damage)));
    }

    fn raised_cap(self) -> Option<f64> {
        Some(self.health?.raised_cap?.needed)
    }

    /// The cap that the target needs, and the ceiling that keeps it out of reach.
    fn add_limits(self, answer: &mut Answer, args: &Args, hits_to_die: f64) {
        let needed = self.raised_cap().unwrap_or(f64::INFINITY);
        answer.add_figures([("required_health_cap", needed)]);
        if let Some(raised) = self.health.and_then(|health| health.raised_cap) {
            let key = if elitemobs::model::is_cap_known(args) {
                "warn-health_cap-tune"
            } else {
                "warn-health_cap-tune-assumed"
            };
            answer.warnings.push(warning!(
                HealthCap,
                key,
                cap = Amount(args.get(&MAX_HEALTH_CAP)),
                hits = Count(raised.longest.hits.round()),
                needed = yaml_number(needed)
            ));
            if let Arg::Plain(cap) = yaml_number(needed) {
                let yaml = format!(
                    "# spigot.yml\nsettings:\n  attribute:\n    maxHealth:\n      max: {cap}"
                );
                answer.snippets.push(("yaml", yaml));
            }
        }
        if self.damage.is_some_and(|damage| damage.is_at_ceiling) {
            let hits = Count(round_up(hits_to_die));
            answer.warnings.push(warning!(OneShotCap, "warn-one_shot_cap-tune", hits = hits));
        }
    }
}

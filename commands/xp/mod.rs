//! `/xp`: how many kills to the next level, and where do I get them?

mod route;
mod time;

use crate::answer::{Answer, Figure, Problem, Tone, Warning, warning};
use crate::calc::elitemobs::analysis::leveling::KillsNeeded;
use crate::calc::elitemobs::analysis::places::Place;
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::xp::{self, Hunter, SOFT_CAP_LEVEL};
use crate::calc::elitemobs::{MAX_LEVEL, Mode, Player};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::boss::{
    BOSS, BOSS_LEVEL, DAMAGE_MULTIPLIER, DIFFICULTY, DUNGEON, HEALTH_MULTIPLIER, MODE,
};
use crate::games::elitemobs::options::player::{ARMOR_SKILL, COMBAT_LEVEL, LEVEL, WEAPON_SKILL};
use crate::games::elitemobs::{self, advice, assumed, boss_name, bosses, model, places};
use crate::i18n::Arg::{self, Amount, Count, Flag};
use crate::i18n::{Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::Part;
use crate::question::options::{Args, Layer, Opt, Value};
use crate::question::{Layers, Question, Setup, Spec};
use crate::server::Server;

const SKILL_LEVEL: Opt<Option<u32>> = Opt::whole("skill_level", 1, MAX_LEVEL);
const TARGET_LEVEL: Opt<Option<u32>> = Opt::whole("target_level", 1, MAX_LEVEL + 1);
const DAMAGE_SHARE: Opt<f64> = Opt::percent("damage_share", 0.0, 1.0).or(1.0);
const WEAPON_SHARE: Opt<f64> = Opt::percent("weapon_share", 0.0, 1.0).or(1.0);
const XP_BONUS: Opt<f64> = Opt::percent("xp_bonus", -1.0, 1000.0).or(0.0);

pub static XP: Spec = Spec {
    shown: &[
        &SKILL_LEVEL,
        &TARGET_LEVEL,
        &BOSS_LEVEL,
        &BOSS,
        &DUNGEON,
        &LOADOUT,
        &DAMAGE_SHARE,
        &WEAPON_SHARE,
        &COMBAT_LEVEL,
        &XP_BONUS,
        &HEALTH_MULTIPLIER,
        &DAMAGE_MULTIPLIER,
        &MODE,
        &ARMOR_SKILL,
        &DIFFICULTY,
    ],
    groups: elitemobs::GROUPS,
    game: elitemobs::game,
    layers: Layers::Personal,
    is_costly: |_| true,
    has_chart: true,
    example: "skill_level:20 target_level:25 boss_level:22 boss:miniboss",
    ..Spec::new("xp", run)
};

/// A skill's level now, and the one to reach.
#[derive(Clone, Copy)]
struct Climb {
    from: u32,
    to: u32,
}

/// `skill_level` is the held weapon's skill. Given alone, it stands for every skill.
fn with_skill_level(setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    if let Some(level) = setup.args.get(&SKILL_LEVEL) {
        let is_alone = model::own_level(&setup.args).is_none();
        let opt = if is_alone { &LEVEL } else { &WEAPON_SKILL };
        setup.args.set(opt, Value::Number(level.into()), Layer::Typed);
    }
    setup
}

/// With no boss named, the kills are those of wild elites, which every server has and which pay
/// any skill. A dungeon's mob of the player's combat level may be too far under it to pay at all.
fn with_its_boss(setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    if !model::yardstick::names_a_boss(&setup.args) && !setup.args.has(&MODE) {
        setup.args.set(&MODE, Mode::Scaled.key().into(), Layer::Typed);
    }
    setup
}

/// The climb of the weapon's skill, then that of the armor's, which goes to the same target or else
/// to its next level.
fn climbs(args: &Args, player: &Player) -> Result<[Climb; 2], Problem> {
    let (from, armor) = (player.attacker.skill, player.defender.skill);
    let target = args.get(&TARGET_LEVEL);
    if target.is_some_and(|target| target <= from) {
        return Err(Problem::input(
            &TARGET_LEVEL,
            say!("bad-target-level", option = Flag(TARGET_LEVEL.name), skill = from),
        ));
    }
    Ok([from, armor].map(|from| Climb { from, to: target.unwrap_or(0).max(from + 1) }))
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let setup = &with_skill_level(&question.setup);
    let args = &setup.args;
    let fight =
        model::fight(&with_its_boss(setup)).map_err(|problem| match model::met_level(args) {
            Some(_) => problem,
            None => model::or_set_up(Problem::missing(&SKILL_LEVEL)),
        })?;
    let [climb, armor_climb] = climbs(args, fight.player())?;
    let hunter = Hunter {
        damage_share: args.get(&DAMAGE_SHARE),
        weapon_share: args.get(&WEAPON_SHARE),
        perk_bonus: args.get(&XP_BONUS),
        ..fight.hunter()
    };
    let mut trace = Trace::default();
    let to_next = xp::to_next_level(climb.from, &mut trace);
    let paid = fight.reward(&hunter, &mut trace);
    let reward = paid.unwrap_or_default();
    let weapon = fight.kills_needed(&hunter, reward.weapon, climb.from, climb.to, &mut trace);
    let armor = fight.kills_needed(
        &hunter,
        reward.armor,
        armor_climb.from,
        armor_climb.to,
        &mut Trace::off(),
    );

    let mut answer = verdict(climb, &weapon);
    answer.add_figures([
        ("combat_level", hunter.combat_level.into()),
        ("xp_to_next_level", to_next),
        ("xp_to_target", weapon.xp_needed),
        ("xp_per_kill", weapon.xp_per_kill),
        ("armor_xp_per_kill", armor.xp_per_kill),
    ]);
    answer.figures.push(("kills", Figure::or_never(weapon.kills)));
    answer.figures.push(("armor_kills", Figure::or_never(armor.kills)));
    answer.lines = vec![
        armor_line(armor_climb, &armor),
        say!(
            "xp-per-kill",
            boss = boss_name(setup, &fight),
            weapon = Amount(weapon.xp_per_kill),
            armor = Amount(armor.xp_per_kill)
        ),
        cost_line(climb, &weapon, to_next),
    ];
    answer.warnings = match paid {
        Some(_) => limits(&hunter, climb, &weapon, &trace),
        None => vec![warning!(NoXp, "warn-no_xp")],
    };
    answer.reads = &[Part::Xp];
    answer.traces.push((None, trace));
    answer.assumed = assumed::boss(setup, &fight);
    let loadout =
        setup.loadout.as_deref().map(|name| say!("assumed-loadout", name = Arg::typed(name)));
    answer.caveats.extend(loadout.into_iter().chain(assumed::combat_level(setup)));
    if !args.has(&DAMAGE_SHARE) {
        answer.assumed.push(say!("assumed-solo"));
    }

    let server = &question.guild_data.server;
    let places = places_to_farm(server, setup)?;
    answer.is_chart_plain = true;
    if !places.is_empty() {
        route::tell(&mut answer, question, setup, &places, fight.player())?;
    } else if let Some(kills) = weapon.kills
        && model::yardstick::names_a_boss(args)
        // Farming protection stops the rewards of wild elites, so their time is not a matter of damage.
        && fight.boss().mode != Mode::Scaled
    {
        time::add(&mut answer, server, setup, &fight, kills)?;
        answer.reads = Part::ALL;
    }
    Ok(answer)
}

/// The places that a route may go through: the one that is named, or all when no boss is.
fn places_to_farm(server: &Server, setup: &Setup) -> Result<Vec<Place>, Problem> {
    let args = &setup.args;
    args.exclusive(&BOSS, &DUNGEON)?;
    if let Some(text) = args.text(&DUNGEON) {
        let (name, saved) = bosses::find_place(server, text, &DUNGEON)?;
        Ok(Vec::from_iter(places::place(server, name, saved, args)?))
    } else if model::yardstick::names_a_boss(args) || args.has(&MODE) {
        Ok(Vec::new())
    } else {
        advice::route::places(server, setup)
    }
}

fn verdict(Climb { from, to }: Climb, needed: &KillsNeeded) -> Answer {
    match needed.kills {
        Some(kills) => Answer::new(say!("xp-title", from = from, to = to, kills = Count(kills))),
        None => Answer { tone: Tone::Bad, ..Answer::new(say!("xp-never", from = from, to = to)) },
    }
}

fn armor_line(Climb { from, to }: Climb, needed: &KillsNeeded) -> Phrase {
    match needed.kills {
        Some(kills) => say!("xp-armor", from = from, to = to, kills = Count(kills)),
        None => say!("xp-armor-never", from = from, to = to),
    }
}

fn cost_line(climb: Climb, needed: &KillsNeeded, to_next: f64) -> Phrase {
    if climb.to == climb.from + 1 {
        say!("xp-next", next = Amount(to_next))
    } else {
        say!("xp-needed", total = Amount(needed.xp_needed), next = Amount(to_next))
    }
}

fn limits(hunter: &Hunter, climb: Climb, needed: &KillsNeeded, trace: &Trace) -> Vec<Warning> {
    let (mut warnings, window) = (Vec::new(), hunter.window.unwrap_or(0));
    if let Some(last) = needed.stops_at {
        warnings.push(warning!(XpWindow, "warn-xp_window-low", window = window, last = last));
    }
    if trace.has(Step::XpWindow) && needed.xp_per_kill > 0.0 {
        warnings.push(warning!(
            XpWindow,
            "warn-xp_window",
            window = window,
            level = hunter.combat_level + window
        ));
    }
    if climb.to - 1 > SOFT_CAP_LEVEL {
        warnings.push(warning!(XpSoftCap, "warn-xp_soft_cap"));
    }
    warnings
}

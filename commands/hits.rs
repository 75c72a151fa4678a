//! `/hits`: how long until it dies?

use crate::answer::{Answer, Problem, Row, Tone};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::kill::{Kill, Luck};
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::{behaviour, boss, player};
use crate::games::elitemobs::{
    self, about, assumed, boss_name, charts, last_sliver, model, warnings, what_if, whole_fight,
    wiki,
};
use crate::i18n::Arg::{self, Amount, Count, Percent, Times};
use crate::i18n::{Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::Part;
use crate::question::{Layers, Question, Setup, Spec};

pub static HITS: Spec = Spec {
    shown: &[
        &boss::BOSS_LEVEL,
        &boss::BOSS,
        &LOADOUT,
        &player::LEVEL,
        &player::WEAPON,
        &player::WEAPON_SKILL,
        &player::WEAPON_LEVEL,
        &player::SHARPNESS,
        &player::CRIT_CHANCE,
        &player::BONUSES,
        &player::STRENGTH,
        &player::ATTACK,
        &boss::PLAYERS,
        &boss::INSTANCED,
        &boss::HEALTH_MULTIPLIER,
        &boss::MODE,
        &player::HITS_PER_SECOND,
        &player::CRITICAL_STRIKES,
        &behaviour::SITUATION,
    ],
    groups: elitemobs::GROUPS,
    game: elitemobs::game,
    layers: Layers::Personal,
    is_blank: elitemobs::offers::has_no_level,
    form: elitemobs::offers::FORM,
    is_costly: whole_fight::is_costly,
    has_chart: true,
    example: "boss_level:35 boss:boss level:28",
    needs_server: false,
    ..Spec::new("hits", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let setup = &question.setup;
    let fight = model::fight(setup)?;
    let mut trace = Trace::default();
    let kill = fight.kill(&mut trace);
    let thorns = fight.duel().thorns_damage(fight.boss(), kill.boss_health, &mut trace);
    let throttled = fight.throttled_seconds(&kill, &mut trace);
    let luck = kill.luck();

    let mut answer = Answer::explained(title(setup, &fight, &kill), trace);
    if kill.seconds.is_infinite() {
        answer.tone = Tone::Bad;
    }
    add_figures(&mut answer, &fight, &kill, &luck);
    answer.add_figures([("thorns_damage", thorns)]);
    answer.add_figures(throttled.map(|seconds| ("throttled_seconds", seconds)));
    add_lines(&mut answer, &fight, &kill, &luck);
    if thorns > 0.0 {
        let damage = Amount(thorns);
        answer.lines.push(say!("hits-thorns", damage = damage));
    }
    answer.lines.extend(main_factor(&fight, &kill));
    answer.lines.extend(wiki::hits_to_kill(setup, &fight, &kill));
    whole_fight::explain(&mut answer, &kill);
    add_notes(&mut answer, setup, &fight, &kill);

    let skill = fight.player().attacker.skill;
    answer.what_ifs = what_if::levels(setup, &fight, &[(&player::WEAPON_SKILL, skill)]);
    answer.what_ifs.push(what_if::weapons(&fight));
    answer.chart = question.wants_chart.then(|| charts::hits_to_kill(&fight));
    Ok(answer)
}

fn title(setup: &Setup, fight: &Fight, kill: &Kill) -> Phrase {
    let boss = boss_name(setup, fight);
    if kill.seconds.is_infinite() {
        return say!("hits-never", boss = boss);
    }
    let (hits, time) = (Count(kill.fight_hits.round()), about(kill.seconds));
    say!("hits-title", boss = boss, hits = hits, time = time)
}

fn add_figures(answer: &mut Answer, fight: &Fight, kill: &Kill, luck: &Luck) {
    let hit = kill.hit;
    answer.add_figures([
        ("boss_health", kill.boss_health),
        ("damage", hit.damage),
        ("critical_damage", hit.critical),
        ("average_damage", hit.average),
        ("hits", kill.hits),
        ("whole_hits", kill.whole_hits),
        ("hits_per_second", kill.hits_per_second),
        ("dps", kill.dps),
        ("skill_adjustment", hit.factors.skill),
        ("weapon_adjustment", hit.factors.weapon),
        ("attack_speed_factor", hit.factors.speed),
    ]);
    whole_fight::add_time_figures(answer, kill, luck);
    if let Some(odds) = luck.odds {
        answer.add_figures([
            ("hits_median", odds.half_the_time),
            ("hits_95", odds.nineteen_in_twenty),
        ]);
    }
    if !fight.player().bonuses.is_empty() {
        let best = fight.everything_up();
        answer.add_figures([
            ("best_average_damage", best.average_damage),
            ("best_hits", best.hits),
            ("best_seconds", best.seconds),
        ]);
    }
}

fn add_lines(answer: &mut Answer, fight: &Fight, kill: &Kill, luck: &Luck) {
    let (health, dps) = (Amount(kill.boss_health), Amount(kill.dps));
    let dps = say!("hits-dps", dps = dps, players = fight.party.size());
    if kill.seconds.is_finite() && kill.has_more_than_plain_hits() {
        answer.lines.push(say!(
            "hits-whole-fight",
            damage = Amount(kill.dps / kill.hits_per_second),
            health = health,
            dps = dps
        ));
        whole_fight::add_bonus_shares(answer, kill);
        answer.details.extend(spread(kill, luck));
    } else {
        let damage = Amount(kill.hit.damage);
        let line = say!("hits-damage", damage = damage, health = health);
        answer.lines.push(line);
        if kill.seconds.is_infinite() {
            return;
        }
        let is_plain = kill.hit.crit_chance == 0.0 && kill.stages.len() == 1;
        answer.lines.push(match last_sliver(kill.hits, kill.hit.damage).filter(|_| is_plain) {
            Some((fewer, left)) => say!("hits-sliver", fewer = fewer, left = left, dps = dps),
            None => say!("hits-ratio", hits = Amount(kill.hits), dps = dps),
        });
        add_criticals(answer, kill, luck);
    }
    answer.lines.extend(party(fight, kill));
    add_phases(answer, kill);
}

fn spread(kill: &Kill, luck: &Luck) -> Option<Phrase> {
    let (low, high) = (about(luck.low_seconds), about(luck.high_seconds));
    whole_fight::bleeds(kill, luck)
        .or_else(|| (low != high).then(|| say!("hits-spread", low = low, high = high)))
}

fn add_criticals(answer: &mut Answer, kill: &Kill, luck: &Luck) {
    let hit = kill.hit;
    if hit.crit_chance > 0.0 {
        answer.lines.push(say!(
            "hits-criticals",
            chance = Percent(hit.crit_chance),
            critical = Amount(hit.critical),
            average = Amount(hit.average)
        ));
    }
    let Some(odds) = luck.odds.filter(|it| it.half_the_time != kill.whole_hits) else {
        return;
    };
    let (half, most) = (Count(odds.half_the_time), Count(odds.nineteen_in_twenty));
    let worst = Count(kill.whole_hits);
    answer.lines.push(if odds.exact {
        say!("hits-odds", half = half, most = most, worst = worst)
    } else {
        say!("hits-odds-about", half = half, most = most, worst = worst)
    });
}

fn party(fight: &Fight, kill: &Kill) -> Option<Phrase> {
    let players = Some(fight.party.size()).filter(|players| *players > 1)?;
    let each = Amount(warnings::tenths(kill.fight_hits / f64::from(players)));
    let factor = fight.boss().party_factor(players);
    Some(if factor > 1.0 {
        let factor = Times(factor);
        say!("hits-party-instanced", players = players, each = each, factor = factor)
    } else {
        say!("hits-party", players = players, each = each)
    })
}

fn add_phases(answer: &mut Answer, kill: &Kill) {
    if kill.stages.len() == 1 {
        return;
    }
    let (stages, count) = (kill.stages.iter(), Count(kill.stages.len() as f64));
    let hits = stages.clone().map(|it| it.hits_of(it.hit.average));
    answer.lines.push(if kill.has_more_than_plain_hits() {
        say!("hits-phases-count", count = count)
    } else {
        let hits = Arg::list(hits.clone().map(Count));
        say!("hits-phases", count = count, hits = hits)
    });
    let rows = stages.zip(hits).map(|(stage, hits)| {
        let figures = [
            ("threshold", stage.from),
            ("health", stage.health),
            ("damage", stage.hit.damage),
            ("hits", hits),
        ];
        Row::new(Vec::new(), figures)
    });
    answer.lists.push(("phases", rows.collect()));
}

fn add_notes(answer: &mut Answer, setup: &Setup, fight: &Fight, kill: &Kill) {
    // This answer is about damage dealt, but it still warns a player whom one hit nearly kills.
    let one_shot = warnings::one_shot_cap(&fight.hardest_phase(fight.player()).1);
    answer.reads = match one_shot {
        Some(_) => Part::COMBAT,
        None => elitemobs::reads(fight, Half::Attack),
    };
    answer.warnings.extend(one_shot);
    answer.warnings.extend(warnings::attack(setup, fight, kill));
    answer.caveats.extend(assumed::who(setup, fight));
    let assumed = &mut answer.assumed;
    assumed.extend(assumed::boss(setup, fight));
    assumed.extend(assumed::attack(setup, fight));
    assumed.extend(assumed::behaviour(setup, fight, &[Half::Attack]));
    assumed.extend(assumed::no_bonuses(setup, &player::BONUS_DAMAGE));
}

/// Names the factor that matters most. Bonuses that build up over the fight are left out, since
/// they have a line of their own.
fn main_factor(fight: &Fight, kill: &Kill) -> Option<Phrase> {
    let factors = kill.hit.factors;
    let (skill, level) = fight.duel().wielded_levels();
    let mob = fight.boss().level_against(skill);
    // A wand's or a staff's base power is part of the weapon, so it must not be named as a
    // weakness.
    let attacker = &fight.player().attacker;
    let delivery = factors.delivery / attacker.weapon.family.base_power(attacker.attack);
    let bonuses = if kill.has_more_than_plain_hits() { 1.0 } else { factors.bonuses };
    let named = [
        (factors.skill, say!("factor-skill", skill = skill, mob = mob)),
        (factors.weapon, say!("factor-weapon", level = level, mob = mob)),
        (delivery, say!("factor-delivery")),
        (factors.potions, say!("factor-potions")),
        (factors.enchantments, say!("factor-enchantments")),
        (factors.modifier, say!("factor-modifier")),
        (factors.server, say!("factor-server")),
        (factors.class, say!("factor-class")),
        (bonuses, say!("factor-bonuses")),
    ];
    elitemobs::main_factor(named, |factor| factor)
}

//! `/boss-damage`: how hard does it hit me?

use crate::answer::{Answer, Problem, Tone};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::simulation::{Budget, Survival};
use crate::calc::elitemobs::steps::Step;
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::{behaviour, boss, player};
use crate::games::elitemobs::{
    self, assumed, boss_name, charts, last_sliver, model, powers, warnings, what_if, whole_fight,
    wiki,
};
use crate::i18n::Arg::{self, Amount, Count, Percent};
use crate::i18n::{Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::{Layers, Question, Setup, Spec};

pub static BOSS_DAMAGE: Spec = Spec {
    shown: &[
        &boss::BOSS_LEVEL,
        &boss::BOSS,
        &LOADOUT,
        &player::LEVEL,
        &player::ARMOR_SKILL,
        &player::ARMOR_LEVEL,
        &player::ARMOR_MATERIAL,
        &player::PROTECTION,
        &player::DAMAGE_TYPE,
        &player::TYPE_PROTECTION,
        &player::RESISTANCE,
        &player::BLOCKING,
        &player::BONUSES,
        &boss::DAMAGE_MULTIPLIER,
        &boss::MODE,
        &player::GEAR_SCORE,
        &behaviour::SITUATION,
    ],
    groups: elitemobs::GROUPS,
    game: elitemobs::game,
    layers: Layers::Personal,
    is_blank: elitemobs::offers::has_no_level,
    form: elitemobs::offers::FORM,
    is_costly: whole_fight::is_costly,
    has_chart: true,
    example: "boss_level:30 level:25 protection:4",
    needs_server: false,
    ..Spec::new("boss-damage", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let setup = &question.setup;
    let fight = model::fight(setup)?;
    let (duel, mut trace) = (fight.duel(), Trace::default());
    let incoming = duel.incoming_hit(fight.boss(), &mut trace);
    let survival = duel.survival(fight.boss(), Budget::QUESTION);
    if survival.is_played {
        trace.step(Step::Survived, "{}", &[survival.hits], survival.hits);
    }

    let mut answer = verdict(setup, &fight, survival);
    add_figures(&mut answer, &fight, &incoming);
    answer.add_figures([("fight_hits", survival.hits)]);
    if duel.blocks_projectile() {
        answer.lines.push(unblocked(&fight));
    } else {
        add_lines(&mut answer, &fight, &incoming, survival);
        if trace.has(Step::TotalReductionCap) {
            answer.lines.push(say!("blow-reduction-cap"));
        }
        add_hardest_phase(&mut answer, &fight, survival);
        answer.lines.extend(main_factor(&fight, &incoming));
        answer.lines.extend(wiki::hits_to_die(setup, &fight, survival.whole_hits()));
    }
    powers::add(&mut answer, setup, &fight);
    answer.traces.push((None, trace));

    answer.warnings = warnings::defence(setup, &fight, &incoming);
    if survival.is_rough {
        answer.warnings.push(warnings::imprecise());
    }
    answer.reads = elitemobs::reads(&fight, Half::Defence);
    answer.caveats.extend(assumed::who(setup, &fight));
    let assumed = &mut answer.assumed;
    assumed.extend(assumed::boss(setup, &fight));
    assumed.extend(assumed::defence(setup, &fight));
    assumed.extend(assumed::behaviour(setup, &fight, &[Half::Defence]));
    assumed.extend(assumed::no_bonuses(setup, &player::BONUS_REDUCTION));
    let skill = duel.defender.skill;
    answer.what_ifs = what_if::levels(setup, &fight, &[(&player::ARMOR_SKILL, skill)]);
    answer.chart = question.wants_chart.then(|| charts::hits_to_die(&fight));
    Ok(answer)
}

fn verdict(setup: &Setup, fight: &Fight, survival: Survival) -> Answer {
    let (boss, hits) = (boss_name(setup, fight), survival.whole_hits());
    let (title, tone) = if fight.duel().blocks_projectile() {
        (say!("blow-blocked", boss = boss), Tone::Good)
    } else if hits.is_finite() {
        let tone = if hits <= 2.0 { Tone::Bad } else { Tone::Neutral };
        (say!("blow-title", boss = boss, hits = Count(hits)), tone)
    } else if survival.is_played {
        (say!("blow-outhealed", boss = boss), Tone::Good)
    } else {
        (say!("blow-harmless", boss = boss), Tone::Good)
    };
    Answer { tone, ..Answer::new(title) }
}

fn add_figures(answer: &mut Answer, fight: &Fight, incoming: &IncomingHit) {
    answer.add_figures([
        ("player_health", incoming.player_health),
        ("damage", incoming.damage),
        ("average_damage", incoming.damage * incoming.lands),
        ("hits", incoming.hits),
        ("whole_hits", incoming.whole_hits),
        ("skill_adjustment", incoming.skill_adjustment),
        ("gear_score", incoming.gear.score),
        ("gear_reduction", incoming.gear.reduction),
        ("gear_adjustment", incoming.gear.adjustment),
    ]);
    if !fight.player().bonuses.is_empty() {
        let duel = fight.duel().with_everything_up();
        let best = duel.incoming_hit(fight.boss(), &mut Trace::off());
        answer.add_figures([("best_damage", best.damage), ("best_hits", best.hits)]);
    }
}

fn unblocked(fight: &Fight) -> Phrase {
    let mut open = fight.clone();
    open.party.lead_mut().defender.blocking = false;
    let hit = open.duel().incoming_hit(open.boss(), &mut Trace::off());
    let (damage, health) = (Amount(hit.damage), Amount(hit.player_health));
    say!("blow-unblocked", damage = damage, health = health)
}

fn add_lines(answer: &mut Answer, fight: &Fight, incoming: &IncomingHit, survival: Survival) {
    let (lines, duel) = (&mut answer.lines, fight.duel());
    let (damage, health) = (Amount(incoming.damage), Amount(incoming.player_health));
    lines.push(say!("blow-damage", damage = damage, health = health));
    if let Some((fewer, left)) = last_sliver(incoming.hits, incoming.damage * incoming.lands) {
        lines.push(say!("blow-sliver", fewer = fewer, left = left));
    } else if incoming.hits.is_finite() {
        let (hits, reduction) = (Amount(incoming.hits), Percent(incoming.gear.reduction));
        lines.push(say!("blow-ratio", hits = hits, reduction = reduction));
    }
    if duel.defender.absorption > 0.0 {
        let absorption = Amount(duel.defender.absorption);
        lines.push(say!("blow-absorption", absorption = absorption));
    }
    if incoming.lands < 1.0 {
        lines.push(say!("blow-evasion", chance = Percent(1.0 - incoming.lands)));
    }
    if survival.is_played && survival.hits.is_finite() {
        lines.push(say!(
            "blow-bonuses",
            names = Arg::list(duel.guards_with_state().map(Arg::label)),
            hits = Amount(survival.hits)
        ));
    }
}

fn add_hardest_phase(answer: &mut Answer, fight: &Fight, first: Survival) {
    if fight.encounter.phases().len() == 1 {
        return;
    }
    let threat = fight.threat(fight.player(), Budget::QUESTION);
    if threat.survival.hits < first.hits {
        answer.lines.push(say!(
            "blow-phase",
            phase = Count(threat.phase as f64 + 1.0),
            damage = Amount(threat.incoming.damage),
            hits = Count(threat.survival.whole_hits())
        ));
    }
}

fn main_factor(fight: &Fight, incoming: &IncomingHit) -> Option<Phrase> {
    let (duel, boss) = (fight.duel(), fight.boss());
    if duel.defender.raw_damage.is_some() {
        return None;
    }
    let (skill, mob) = (fight.rules.skill(duel.defender.skill), duel.mob_level_faced(boss));
    let score = Amount(incoming.gear.score);
    let named = [
        (incoming.skill_adjustment, say!("factor-armor-skill", skill = skill, mob = mob)),
        (incoming.gear.adjustment, say!("factor-gear", score = score, mob = mob)),
        (boss.damage_multiplier * boss.special_multiplier, say!("factor-boss")),
        (fight.rules.to_player[boss.mode as usize], say!("factor-server")),
        (incoming.class, say!("factor-class")),
    ];
    elitemobs::main_factor(named, f64::recip)
}

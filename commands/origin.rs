//! `/origin`: a hit in The Seven Deadly Sins: Origin.

use crate::answer::{Answer, Problem};
use crate::calc::crit::CritRule;
use crate::calc::origin::{Attack, Hit};
use crate::calc::trace::Trace;
use crate::games::common::Kill;
use crate::games::common::add_assumptions;
use crate::games::origin::options::*;
use crate::games::origin::words::damage;
use crate::games::origin::{Origin, model, words};
use crate::i18n::Arg::{Gain, Percent};
use crate::i18n::{Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::{Layers, Question, Spec};

pub static ORIGIN: Spec = Spec {
    shown: &[
        &ATK,
        &ELEMENTAL_ATK,
        &ATK_BONUS,
        &POTENTIAL,
        &SKILL,
        &DAMAGE_BONUS,
        &CRIT_CHANCE,
        &CRIT_DAMAGE,
        &TARGET,
        &TARGET_HEALTH,
        &DEBUFFS,
        &DAMAGE_TAKEN,
        &WEAKNESS_POINTS,
        &ELEMENTAL_RESISTANCE,
        &DEFENSE,
        &DISTANCE,
        &CRIT_RESISTANCE,
        &CRIT_DAMAGE_RESISTANCE,
        &DEFENSE_CONSTANT,
        &LOADOUT,
    ],
    game: |_| Some(&Origin),
    layers: Layers::Personal,
    example: "atk:12500 skill:185% damage_bonus:100% crit_chance:60% crit_damage:140% debuffs:deep_wound",
    needs_server: false,
    ..Spec::new("origin", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let attack = model::attack(args)?;
    let mut trace = Trace::default();
    let hit = attack.hit(&mut trace);
    let kill = Kill::read(args, hit.normal, hit.roll(), &mut trace);

    let title = if args.has(&DEFENSE) { "origin-title" } else { "origin-title-undefended" };
    let mut answer = Answer::explained(say!(title, average = damage(hit.average)), trace);
    answer.add_figures(words::figures(&hit, kill.as_ref()));
    answer.lines.extend(kill.map(|kill| kill.line(None)));
    answer.lines.extend(lines(&attack, &hit, args.has(&ATK_BONUS)));
    if attack.crit.chance > 0.0 {
        answer.details.push(say!(
            "origin-chance",
            effective = Percent(hit.criticals.chance),
            chance = Percent(attack.crit.chance),
            resistance = Percent(attack.crit.resistance_left(&mut Trace::off()))
        ));
    }
    answer.warnings = words::warnings(args, &attack, &hit);
    add_assumptions(
        &mut answer,
        &question.setup,
        words::guessed(args, &attack.crit),
        words::assumed(args, &attack),
    );
    Ok(answer)
}

fn lines(attack: &Attack, hit: &Hit, knows_atk_bonus: bool) -> Vec<Phrase> {
    let mut lines =
        vec![say!("origin-hits", normal = damage(hit.normal), critical = damage(hit.critical),)];
    if hit.debuff_sum != 0.0 && attack.damage_bonus == 0.0 {
        lines.push(say!("origin-debuffs-alone", gain = Gain(hit.debuff_gain)));
    } else if hit.debuff_sum != 0.0 {
        lines.push(say!(
            "origin-debuffs",
            sum = Gain(hit.debuff_sum),
            gain = Gain(hit.debuff_gain),
            own = Gain(attack.damage_bonus)
        ));
    }
    // With no crit stats given, "criticals add nothing" would be about a hero that we made up.
    if hit.average > 0.0 && attack.crit.chance > 0.0 && attack.crit.damage > 0.0 {
        // The attack on a hero's sheet already holds their ATK %, so its gain is only a ceiling.
        let criticals = CritRule::Origin(attack.crit.clone()).advice();
        lines.push(say!(
            if knows_atk_bonus { "origin-next" } else { "origin-next-atk-unknown" },
            atk = Gain(attack.atk_bonus_gain()),
            chance = Gain(criticals.chance_gain),
            damage = Gain(criticals.damage_gain)
        ));
    }
    lines
}

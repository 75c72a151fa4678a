//! Each player against each kind of mob: what made the hits large or small, and with what gear.

use std::cmp::Reverse;

use serde_json::Value;

use super::{hundredths, name_of};
use crate::answer::{Answer, Attachment, Figure, Row};
use crate::calc::elitemobs::analysis::debug_log::{Cause, Direction, Hits, Meeting, Mob, Review};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::player::{
    ARMOR_SKILL, GEAR_SCORE, SHARPNESS, WEAPON_LEVEL, WEAPON_SKILL,
};
use crate::i18n::Arg::{self, Amount, Times};
use crate::i18n::{Phrase, say};
use crate::question::Question;

const SHOWN_ON_A_PHONE: usize = 2;
const SHOWN_IN_A_TERMINAL: usize = 10;
const MOST_CAUSES: usize = 4;

/// Gives the numbers of the player in the longest fight, by their options' names.
pub fn add(
    answer: &mut Answer,
    review: &Review,
    question: &Question,
) -> Vec<(&'static str, Value)> {
    let mut meetings: Vec<_> = review.meetings.iter().collect();
    meetings.sort_by_key(|(_, meeting)| Reverse(meeting.hits()));
    let in_terminal = question.caller.in_terminal;
    let shown = if in_terminal { SHOWN_IN_A_TERMINAL } else { SHOWN_ON_A_PHONE };
    let mut players = Vec::new();
    for ((player, mob), meeting) in meetings.iter().take(shown) {
        answer.lines.push(heading(player, mob));
        answer.lines.extend(hit_lines(Direction::Taken, &meeting.taken));
        answer.lines.extend(hit_lines(Direction::Dealt, &meeting.dealt));
        if !players.contains(&player) {
            players.push(player);
        }
    }
    let left_out = meetings.len().saturating_sub(shown);
    if left_out > 0 {
        answer.lines.push(say!("log-more-meetings", count = left_out));
    }
    if left_out > 0 || in_terminal {
        answer.attachments.push(Attachment::Csv("hits.csv"));
    }
    answer.lines.extend(players.iter().filter_map(|player| gear_line(review, player)));
    answer.rows =
        meetings.iter().map(|((player, mob), meeting)| row(player, mob, meeting)).collect();
    let numbers = players.first().map(|player| numbers(review, player));
    let as_json = |(name, number): (&'static str, f64)| match number.fract() == 0.0 {
        true => (name, Value::from(number as i64)),
        false => (name, Value::from(number)),
    };
    numbers.into_iter().flatten().map(as_json).collect()
}

fn player_name(player: &str) -> Arg {
    match player {
        "" => say!("log-nameless").into(),
        name => Arg::typed(name),
    }
}

fn heading(player: &str, mob: &Mob) -> Phrase {
    let (player, name) = (player_name(player), name_of(mob));
    match mob.health_multiplier().filter(|health| *health != 1.0) {
        Some(health) => {
            say!("log-meeting-tough", player = player, mob = name, health = Times(health))
        }
        None => say!("log-meeting", player = player, mob = name),
    }
}

fn hit_lines(direction: Direction, hits: &Hits) -> impl Iterator<Item = Phrase> {
    let direction = direction.key();
    let ordinary = hits.ordinary.get().zip(hits.base.get());
    let ordinary = ordinary.map(|(damage, base)| {
        let mut causes = hits.causes();
        causes.truncate(MOST_CAUSES);
        let (up, down): (Vec<_>, Vec<_>) =
            causes.into_iter().partition(|(_, factor)| *factor > 1.0);
        let key = match (up.is_empty(), down.is_empty()) {
            (true, true) => "log-why-nothing",
            (false, true) => "log-why-up",
            (true, false) => "log-why-down",
            (false, false) => "log-why-both",
        };
        let [up, down] = [up, down].map(|causes| Arg::list(causes.into_iter().map(cause)));
        say!(
            "log-hits",
            direction = direction,
            count = hits.ordinary.count,
            damage = Amount(damage),
            base = Amount(base),
            why = say!(key, up = up, down = down)
        )
    });
    let other = hits.other.get().map(|damage| {
        let count = hits.other.count;
        say!("log-other-hits", direction = direction, count = count, damage = Amount(damage))
    });
    ordinary.into_iter().chain(other)
}

fn cause((cause, factor): (Cause, f64)) -> Phrase {
    // Weak armor raises a hit, and a weak weapon lowers one.
    let is_weak = (cause == Cause::Armor) == (factor > 1.0);
    let cause = if [Cause::Armor, Cause::Weapon].contains(&cause) {
        let side = if is_weak { "under" } else { "over" };
        say!("log-cause-gear", gear = Arg::label(cause), side = side).into()
    } else {
        Arg::label(cause)
    };
    let factor = if factor < 0.1 { factor } else { hundredths(factor) };
    say!("log-cause", cause = cause, factor = Times(factor))
}

fn numbers(review: &Review, player: &str) -> Vec<(&'static str, f64)> {
    let (wielded, armor) = review.gear_of(player);
    let wielded = wielded.map(|wielded| {
        [
            (WEAPON_SKILL.name, wielded.skill.into()),
            (WEAPON_LEVEL.name, wielded.weapon_level.into()),
            (SHARPNESS.name, wielded.sharpness.into()),
        ]
    });
    let armor = armor
        .map(|armor| [(ARMOR_SKILL.name, armor.skill.into()), (GEAR_SCORE.name, armor.gear_score)]);
    let wielded = wielded.into_iter().flatten();
    wielded.chain(armor.into_iter().flatten()).collect()
}

fn gear_line(review: &Review, player: &str) -> Option<Phrase> {
    let numbers = numbers(review, player);
    let list = Arg::list(numbers.iter().map(|(name, number)| {
        say!("saved-option", option = Arg::Name(name), value = Amount(*number))
    }));
    (!numbers.is_empty()).then(|| say!("log-player", player = player_name(player), list = list))
}

fn row(player: &str, mob: &Mob, meeting: &Meeting) -> Row {
    let Meeting { dealt, taken, wielded, armor } = meeting;
    let names = vec![("player", player.to_owned()), ("mob", mob.entity_type.clone())];
    let mut row = Row::new(
        names,
        [
            ("boss_level", mob.level.into()),
            ("hits_dealt", dealt.count as f64),
            ("hits_taken", taken.count as f64),
            ("hits_agreeing", (dealt.agreeing + taken.agreeing) as f64),
        ],
    );
    let shown = [
        ("health_multiplier", mob.health_multiplier()),
        ("damage_multiplier", mob.damage_multiplier()),
        ("damage_dealt", dealt.ordinary.get()),
        ("damage_taken", taken.ordinary.get()),
        (WEAPON_SKILL.name, wielded.map(|it| it.skill.into())),
        (WEAPON_LEVEL.name, wielded.map(|it| it.weapon_level.into())),
        (SHARPNESS.name, wielded.map(|it| it.sharpness.into())),
        (ARMOR_SKILL.name, armor.map(|it| it.skill.into())),
        (GEAR_SCORE.name, armor.map(|it| it.gear_score)),
    ];
    row.figures.extend(shown.map(|(name, number)| (name, Figure::or_never(number))));
    row
}

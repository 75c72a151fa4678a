//! The sentences under the verdict.

use super::JudgedBoss;
use crate::answer::{Answer, Figure, Tone};
use crate::calc::elitemobs::analysis::verdict::{DANGER_SCALE, Reason};
use crate::games::elitemobs::about;
use crate::i18n::Arg::{self, Amount, Count, Percent};
use crate::i18n::{Phrase, say};

/// A weapon skill this far behind deals under half as much.
const SKILL_GAP: u32 = 8;
/// The invulnerability window is worth a line once it makes a fight so many times as long.
const CROWDED: f64 = 1.25;

impl JudgedBoss<'_> {
    /// "About 21 s of hitting. It attacks some 11 times, and you can take 1."
    pub(super) fn what_it_takes(&self) -> Phrase {
        let (judged, players) = (&self.judged, self.fight.party.size());
        let taken = |member: usize| judged.threats[member].survival.whole_hits() - 1.0;
        let (frailest, hits) = (judged.frailest(), taken(judged.frailest()));
        let is_everyone = (0..judged.threats.len()).all(|member| taken(member) == hits);
        let can_take = if hits.is_infinite() {
            say!("fight-no-danger")
        } else if is_everyone && (players > 1 || self.roster.is_the_asker()) {
            say!("fight-can-take", players = players, hits = Count(hits))
        } else {
            say!("fight-member-can-take", name = self.name(frailest), hits = Count(hits))
        };
        let (time, attacks) = (about(judged.kill.seconds), judged.attacks);
        if attacks.is_infinite() {
            say!("fight-endless", can_take = can_take)
        } else if attacks == 0.0 {
            say!("fight-time-no-attack", time = time)
        } else if attacks < 1.5 {
            say!("fight-time-brief", time = time, can_take = can_take)
        } else {
            say!("fight-time", time = time, attacks = Count(attacks.round()), can_take = can_take)
        }
    }

    /// Tells apart the two verdicts of a title, when the server's health cap is not known.
    pub(super) fn if_the_cap_is_raised(&self) -> Option<Phrase> {
        let time = about(self.if_raised.as_ref()?.kill.seconds);
        Some(say!("fight-if-raised", time = time, cap = Amount(self.fight.rules.max_health_cap)))
    }

    /// Why the fight is harder than its figures look.
    pub(super) fn two_hits(&self) -> Option<Phrase> {
        (self.judged.reason == Reason::TwoHits).then(|| say!("fight-two-hits"))
    }

    /// Who adds little and should stay back, with the reason.
    pub(super) fn carried(&self) -> Vec<Phrase> {
        let (fight, carried) = (&self.fight, self.judged.carried());
        let player = |member: usize| &fight.party.members()[member].player;
        let best = self.judged.fighters().map(|member| player(member).attacker.skill).max();
        let reason = |member: usize| match player(member) {
            player if fight.resists(player) => say!("carried-resisted"),
            player if Some(player.attacker.skill + SKILL_GAP) <= best => say!("carried-skill"),
            _ => say!("carried-weapon"),
        };
        let mut groups: Vec<(Phrase, Vec<Arg>)> = Vec::new();
        for member in carried {
            match groups.iter_mut().find(|(known, _)| *known == reason(member)) {
                Some((_, names)) => names.push(self.name(member)),
                None => groups.push((reason(member), vec![self.name(member)])),
            }
        }
        let line = |(reason, names): (Phrase, Vec<Arg>)| {
            say!("fight-carried", count = names.len(), names = Arg::List(names), reason = reason)
        };
        groups.into_iter().map(line).collect()
    }

    /// Why a large party is barely faster than a small one.
    pub(super) fn crowding(&self) -> Option<Phrase> {
        let (players, kill) = (self.fight.party.size(), &self.judged.kill);
        if players <= 2 || kill.seconds.is_infinite() {
            return None;
        }
        let is_held =
            kill.window_cost().is_some_and(|it| kill.seconds > it.seconds_without * CROWDED);
        let factor = self.fight.boss().party_factor(players);
        match (is_held, factor > 1.0) {
            (true, true) => Some(say!("fight-crowded-instance", factor = Arg::Times(factor))),
            (true, false) => Some(say!("fight-crowded")),
            (false, true) => Some(say!("fight-instance", factor = Arg::Times(factor))),
            (false, false) => None,
        }
    }

    /// At low levels a weaker party kills faster, which looks like a mistake.
    pub(super) fn weak_hits(&self) -> Option<Phrase> {
        let fight = &self.fight;
        // A carried member's weak hits say nothing about the others'.
        let is_even = fight.party.size() > 1 && self.judged.carried().is_empty();
        if !is_even || self.judged.kill.seconds.is_infinite() {
            return None;
        }
        // Three levels of skill change the damage by about a third, which is enough to tell whether
        // this party is near the point where its hits stop slipping through.
        let slips = |by: i32| {
            let other = fight.party.map(|player| {
                let mut player = player.clone();
                player.attacker.skill = player.attacker.skill.saturating_add_signed(by).max(1);
                player
            });
            fight.with_party(other).slips_through_the_window()
        };
        match (slips(0), slips(-3), slips(3)) {
            (true, _, false) => Some(say!("fight-slips")),
            (false, true, _) => Some(say!("fight-no-longer-slips")),
            _ => None,
        }
    }

    pub(super) fn scale(&self) -> Phrase {
        let [easy, fair, hard, deadly] = DANGER_SCALE.map(Amount);
        match self.judged.reason {
            Reason::CannotHurtIt => say!("fight-rule-never"),
            Reason::Danger | Reason::TwoHits | Reason::Power => say!(
                "fight-scale",
                danger = Amount(self.judged.danger),
                easy = easy,
                fair = fair,
                hard = hard,
                deadly = deadly
            ),
        }
    }

    pub(super) fn add_timer(&self, answer: &mut Answer, timer: f64) {
        let (seconds, limit) = (self.judged.kill.seconds, Arg::Seconds(timer));
        let beats = seconds <= timer * (1.0 + 1e-12);
        answer.figures.push(("beats_timer", Figure::Flag(beats)));
        if seconds.is_infinite() {
            return;
        }
        if !beats {
            answer.tone = Tone::Bad;
            let title = answer.title.clone();
            answer.title = say!("fight-title-slow", title = title);
        }
        answer.lines.push(if !beats {
            let more = Percent(((seconds / timer - 1.0) * 100.0).ceil() / 100.0);
            say!("fight-timer-missed", timer = limit, more = more)
        } else if self.luck.high_seconds > timer * (1.0 + 1e-12) {
            let time = about(self.luck.high_seconds);
            say!("fight-timer-close", timer = limit, time = time)
        } else {
            say!("fight-timer-beaten", timer = limit, spare = about(timer - seconds))
        });
    }
}

//! The sentences under the verdict.

use super::Outlook;
use crate::answer::{Answer, Figure, Tone};
use crate::calc::elitemobs::analysis::upgrades::{Upgrade, advice};
use crate::calc::elitemobs::analysis::verdict::{DEADLY_GAP, FAIR_GAP, Ground, Threat, Verdict};
use crate::calc::elitemobs::{Fight, Mode};
use crate::commands::shared::elite::about;
use crate::commands::shared::options::boss::BOSS_LEVEL;
use crate::engine::Setup;
use crate::i18n::Arg::{self, Amount, Count, Percent};
use crate::i18n::{Phrase, say};

impl Outlook<'_> {
    pub(super) fn time_and_danger(&self) -> Phrase {
        let hits = self.threats[self.weakest].survival.whole_hits();
        let lasts_longer = |threat: &Threat| threat.survival.whole_hits() > hits;
        let danger = if hits.is_infinite() {
            say!("fight-no-danger")
        } else if self.threats.iter().any(lasts_longer) {
            let name = self.name(self.weakest);
            say!("fight-dies-first", name = name, hits = Count(hits))
        } else {
            let players = self.fight.party.size();
            say!("fight-danger", players = players, hits = Count(hits))
        };
        if self.kill.seconds.is_infinite() {
            return say!("fight-endless", danger = danger);
        }
        say!(
            "fight-time",
            time = about(self.kill.seconds),
            danger = danger
        )
    }

    pub(super) fn add_timer(&self, answer: &mut Answer, timer: f64) {
        let (seconds, limit) = (self.kill.seconds, Arg::Seconds(timer));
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
            say!(
                "fight-timer-beaten",
                timer = limit,
                spare = about(timer - seconds)
            )
        });
    }

    /// The level to reach, and the item to replace. A boss that follows the player has no such level.
    pub(super) fn way_forward(&self, setup: &Setup) -> Vec<Phrase> {
        let mut lines = Vec::new();
        let follows = self.fight.boss().mode == Mode::Scaled || !setup.args.has(&BOSS_LEVEL);
        let mut gear = self
            .fight
            .party
            .members()
            .iter()
            .map(|it| it.player.tracked_gear);
        let keeps_gear = gear.any(|gear| !gear.weapon || gear.pieces.contains(&false));
        let is_news = self.ground.verdict() > Verdict::Fair || !self.is_mixed();
        match self.fair_from.filter(|_| is_news && !follows) {
            Some(level) if keeps_gear => lines.push(say!("fight-fair-same-gear", level = level)),
            Some(level) => lines.push(say!("fight-fair-from", level = level)),
            None => {}
        }
        if !self.is_mixed() && keeps_gear {
            lines.extend(weakest_item(&self.fight));
        }
        lines
    }

    pub(super) fn rule(&self) -> Phrase {
        match self.ground {
            Ground::Gap(gap) => {
                let (fair, deadly) = (Amount(FAIR_GAP), Amount(DEADLY_GAP));
                let levels = Count(gap.abs().round());
                let stands = match gap {
                    0.5.. => say!("fight-gap-under", levels = levels),
                    ..=-0.5 => say!("fight-gap-over", levels = levels),
                    _ => say!("fight-gap-none"),
                };
                say!(
                    "fight-rule-gap",
                    stands = stands,
                    fair = fair,
                    deadly = deadly
                )
            }
            Ground::OneShot(_) => say!("fight-rule-one-shot"),
            Ground::Harmless => say!("fight-rule-harmless"),
            Ground::CannotHurtIt => say!("fight-rule-never"),
        }
    }
}

/// Bonuses scale every item's worth alike, so the closed formula can rank them.
fn weakest_item(fight: &Fight) -> Option<Phrase> {
    let mut plain = fight.clone();
    plain.party.lead_mut().bonuses.clear();
    let player = fight.player();
    advice(&plain).into_iter().find_map(|each| {
        let (item, level, skill) = match each.upgrade {
            Upgrade::Weapon(level) => (
                Arg::label(player.attacker.weapon),
                level,
                player.attacker.skill,
            ),
            Upgrade::Piece(piece, level) => (Arg::label(piece), level, player.defender.skill),
            Upgrade::Armor(level) => (say!("armor").into(), level, player.defender.skill),
            _ => return None,
        };
        (level <= skill).then(|| say!("fight-weakest-item", item = item, level = level))
    })
}

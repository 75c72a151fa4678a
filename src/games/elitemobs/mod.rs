//! EliteMobs as the commands see it: its options, how they become `calc`'s model, its loadouts and
//! its words.

pub mod advice;
pub mod assumed;
pub mod bonus_words;
pub mod bosses;
pub mod changes;
pub mod charts;
mod game;
pub mod inspection;
pub mod loadouts;
pub mod model;
pub mod offers;
pub mod options;
pub mod places;
pub mod powers;
mod standing;
pub mod warnings;
pub mod what_if;
pub mod whole_fight;
pub mod wiki;

pub use self::game::EliteMobs;
use self::options::{behaviour, boss, player, rules};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::{Fight, Mode};
use crate::calc::round_up;
use crate::i18n::{Arg, Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::{AnyOpt, Args, Part};
use crate::question::{Game, Setup};

/// Every option that describes a fight.
pub const GROUPS: &[&[&AnyOpt]] =
    &[&[&boss::BOSS, &LOADOUT], boss::GROUP, player::GROUP, behaviour::SCENE, rules::ELITEMOBS];

/// The value of [`crate::question::Spec::game`] for an EliteMobs command.
pub fn game(_: &Args) -> Option<&'static dyn Game> {
    Some(&EliteMobs)
}

/// The parts of a question that an answer about one half of a fight depends on. A bonus can tie the
/// halves together: a counterattack depends on the hit taken, and a drain on the hit dealt.
pub fn reads(fight: &Fight, half: Half) -> &'static [Part] {
    match half {
        _ if !fight.player().bonuses.is_empty() => Part::COMBAT,
        Half::Attack => &[Part::Attack],
        Half::Defence => &[Part::Defence],
    }
}

/// Whether nothing at all is known of the player, so that an answer is about one that we made up.
pub fn is_made_up(args: &Args) -> bool {
    !args.has_any(player::GROUP)
}

/// "Drowned King (level 35)"
pub fn boss_name(setup: &Setup, fight: &Fight) -> Phrase {
    let name =
        setup.boss.as_ref().map_or_else(|| say!("boss-unnamed").into(), |boss| boss.name.clone());
    if fight.boss().mode == Mode::Scaled {
        return say!("boss-scaled", name = name);
    }
    say!("boss-with-level", name = name, level = fight.boss().level)
}

/// A time rounded for a headline, where tenths of a long fight would only be noise.
pub fn about(seconds: f64) -> Arg {
    Arg::Seconds(if seconds >= 20.0 {
        seconds.round()
    } else {
        (seconds * 10.0).round().max(1.0) / 10.0
    })
}

/// A count such as 3.002 is shown as 3, which reads as a mistake under a title that says 4 hits.
/// This gives the hits before the last, and the health that they leave of hits of this `damage`.
pub fn last_sliver(hits: f64, damage: f64) -> Option<(Arg, Arg)> {
    let fewer = round_up(hits) - 1.0;
    let left = Arg::Amount(((hits - fewer) * damage).max(0.01));
    (fewer >= 1.0 && hits - fewer < 0.05).then_some((Arg::Count(fewer), left))
}

/// The factor that costs the player the most, or else the one that gives the most.
/// `benefit` is above 1 for a factor in the player's favour.
pub fn main_factor<const N: usize>(
    mut factors: [(f64, Phrase); N],
    benefit: fn(f64) -> f64,
) -> Option<Phrase> {
    factors.sort_by(|a, b| benefit(a.0).total_cmp(&benefit(b.0)));
    let mut factors = factors.into_iter();
    let (worst, best) = (factors.next()?, factors.next_back()?);
    if benefit(worst.0) < 0.995 {
        return Some(say!("factor-worst", factor = worst.1, times = Arg::Times(worst.0)));
    }
    (benefit(best.0) > 1.005)
        .then(|| say!("factor-best", factor = best.1, times = Arg::Times(best.0)))
}

//! The figure that the plugin's wiki gives, for staff who know its tables and would take ours for a
//! mistake.

use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::kill::Kill;
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::rules;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Setup;
use crate::question::options::Layer;

/// The wiki's tables are for a bare question, so a server's rules or a saved player rule them out.
fn is_comparable(setup: &Setup) -> bool {
    let has_rule = rules::ELITEMOBS.iter().any(|opt| setup.args.layer(opt) > Layer::Default);
    let is_saved_boss = setup.boss.as_ref().is_some_and(|it| !matches!(it.name, Arg::Label(..)));
    !has_rule && setup.loadout.is_none() && !is_saved_boss
}

/// "The wiki says 3 hits", where that is not our count.
pub fn hits_to_kill(setup: &Setup, fight: &Fight, kill: &Kill) -> Option<Phrase> {
    if !is_comparable(setup) || kill.fight_hits != kill.whole_hits || kill.seconds.is_infinite() {
        return None;
    }
    let guide = fight.by_the_guide();
    let hits = guide.unrounded_hits();
    let key =
        if guide.duel().attack_speed() != fight.duel().attack_speed() && hits < kill.whole_hits {
            "wiki-hits-speed"
        } else if fight.duel().slayer_levels(fight.boss()) > 0 && hits > kill.whole_hits {
            "wiki-hits-slayer"
        } else {
            return None;
        };
    Some(say!(key, hits = Arg::Count(hits)))
}

/// The same for the hits that kill the player. `ours` is that count in the answer's title.
pub fn hits_to_die(setup: &Setup, fight: &Fight, ours: f64) -> Option<Phrase> {
    if !is_comparable(setup) || !fight.player().bonuses.is_empty() {
        return None;
    }
    let guide = fight.by_the_guide();
    let hits = guide.duel().incoming_hit(guide.boss(), &mut Trace::off()).whole_hits;
    let key = if fight.boss().in_dungeon { "wiki-die-inside" } else { "wiki-die-outside" };
    (hits != ours && hits.is_finite()).then(|| say!(key, hits = Arg::Count(hits)))
}

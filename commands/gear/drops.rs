//! The drops that are worth chasing, in words and in rows.

use crate::answer::{Answer, Row};
use crate::calc::elitemobs::adviser::Chase;
use crate::games::elitemobs::advice::{gain, rough_hours};
use crate::i18n::{Arg, Phrase, say};

/// "Chase Firework Shield (+67% hits survived): 15% from Rocketeer in The Fireworks, about 40 h."
pub fn line(chase: &Chase) -> Phrase {
    let Chase { loot, boss, place, .. } = chase;
    let mut place = Arg::typed(&place.name);
    if let Some(difficulty) = &loot.only_on {
        place =
            say!("drops-on-difficulty", place = place, difficulty = Arg::typed(difficulty)).into();
    }
    say!(
        "gear-drop",
        item = Arg::typed(&loot.name),
        gain = gain(chase.change),
        chance = Arg::Percent(loot.chance),
        boss = Arg::typed(&boss.name),
        place = place,
        time = rough_hours(chase.wait_seconds / 3600.0)
    )
}

/// Adds the list `drops`, and what their lines leave out.
pub fn add_rows(answer: &mut Answer, chases: &[Chase]) {
    let row = |&Chase { loot, boss, place, change, wait_seconds }: &Chase| {
        let names = [
            ("name", &*loot.name),
            ("boss", &boss.name),
            ("place", &place.name),
            ("slot", loot.slot()),
        ];
        let figures = [
            ("change", change.overall()),
            ("chance", loot.chance),
            ("kills", loot.mean_kills()),
            ("wait_seconds", wait_seconds),
        ];
        Row::new(names.map(|(key, text)| (key, text.to_owned())).into(), figures)
    };
    answer.lists.push(("drops", chases.iter().map(row).collect()));
    for loot in chases.iter().map(|chase| chase.loot).filter(|loot| !loot.on_hit.is_empty()) {
        let effects = Arg::list(loot.on_hit.iter().map(|name| Arg::typed(name)));
        answer.details.push(say!("drops-on-hit", item = Arg::typed(&loot.name), effects = effects));
    }
    if !chases.is_empty() {
        answer.details.push(say!("drops-method"));
    }
}

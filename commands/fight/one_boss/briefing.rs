//! What a player must know of a boss before the figures: what it shrugs off, and what kills.

use super::JudgedBoss;
use crate::calc::elitemobs::Phase;
use crate::calc::elitemobs::analysis::powers::{Effect, Power};
use crate::games::elitemobs::advice::all_of;
use crate::games::elitemobs::powers;
use crate::i18n::{Arg, Phrase, say};

/// More names of unread powers would not change what the reader does.
const MAX_UNREAD_NAMED: usize = 3;

impl JudgedBoss<'_> {
    /// The lines that come first.
    pub(super) fn briefing(&self) -> Vec<Phrase> {
        self.resistances().into_iter().chain(self.lethal_power()).collect()
    }

    /// One line for each kind of weapon in the party that the boss resists.
    fn resistances(&self) -> Vec<Phrase> {
        let (fight, mut lines) = (&self.fight, Vec::new());
        for player in
            fight.party.members().iter().map(|it| &it.player).filter(|it| fight.resists(it))
        {
            let weapon = Arg::label(player.attacker.weapon);
            let bounces = |phase: &Phase| fight.duel_of(player).arrows_bounce(&phase.boss);
            let line = match fight.share_taken_from(player) {
                _ if fight.encounter.phases().iter().any(bounces) => say!("brief-arrows"),
                0.0 => say!("brief-immune", weapon = weapon),
                share => say!("brief-resists", weapon = weapon, share = Arg::Percent(share)),
            };
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    fn lethal_power(&self) -> Option<Phrase> {
        let (member, hit) = self.fight.lethal_power(&self.judged)?;
        let power = hit.power?;
        let (name, tell) = (powers::on_its_difficulties(powers::name(power), power), tell(power));
        Some(if self.roster.is_party() {
            say!("brief-power-member", power = name, name = self.name(member), tell = tell)
        } else {
            say!("brief-power", power = name, tell = tell)
        })
    }

    /// Says that the verdict leaves out the powers that are written in Lua.
    pub(super) fn unread_powers(&self) -> Option<Phrase> {
        let mut names = Vec::new();
        let all = self.fight.encounter.phases().iter().flat_map(|phase| phase.powers.iter());
        for name in all.filter(|power| power.effect == Effect::Unread).map(powers::name) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let count = names.len();
        if count > MAX_UNREAD_NAMED {
            return Some(say!("brief-unread-many", count = count));
        }
        (count > 0).then(|| say!("brief-unread", count = count, names = all_of(names)))
    }
}

/// What a power that can kill looks like, and how to avoid it. Of a script, only its hits are known.
fn tell(power: &Power) -> Phrase {
    match (power.effect, power.name.as_str()) {
        (Effect::Raw, "flamethrower") => say!("tell-flamethrower"),
        (Effect::Raw, "flame_pyre") => say!("tell-flame_pyre"),
        (Effect::Raw, "photon_ray") => say!("tell-photon_ray"),
        (Effect::Raw, "gold_shotgun") => say!("tell-gold_shotgun"),
        (Effect::Raw, "ender_dragon_shockwave") => say!("tell-shockwave"),
        (Effect::Amplifies, _) => say!("tell-amplifies"),
        _ if power.hits_a_use() > 1.0 => say!("tell-repeats"),
        _ => say!("tell-script"),
    }
}

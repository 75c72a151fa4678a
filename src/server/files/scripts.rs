//! What an `eliteScript` section does to a fight. Its zones and conditions are not followed.

use super::budget::text_bytes;
use super::node::Node;
use super::references::{self, distinct, is_true};
use super::scalar::Scalar;
use crate::calc::elitemobs::analysis::powers::{
    ENDLESS, Effect, MAX_AMOUNT, Power, hits_that_land, instant_damage,
};
use crate::i18n::clip;

const MAX_NAME_CHARS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scripts {
    /// For each effect, only the strongest actions: the hardest single hit, and the hardest whole
    /// use.
    pub powers: Vec<Power>,
    pub summons: Vec<String>,
}

impl Scripts {
    pub fn read(root: &Node) -> Self {
        let (mut powers, mut summons) = (Vec::<Power>::new(), Vec::new());
        for (name, script) in root.get("eliteScript").map_or(&[][..], Node::entries) {
            let context = Script::read(script);
            for action in script.get("Actions").map_or(&[][..], Node::items) {
                let Some(mut power) = context.power(action) else {
                    continue;
                };
                power.name = clip(name, MAX_NAME_CHARS).into_owned();
                if power.effect == Effect::Summons {
                    summons.extend(action.text_of("sValue").map(references::name));
                }
                keep_if_strongest(&mut powers, power);
            }
        }
        Self { powers, summons: distinct(summons) }
    }

    pub fn bytes(&self) -> usize {
        self.powers.iter().map(Power::footprint).sum::<usize>() + text_bytes(&self.summons)
    }
}

/// Keeps two of an effect at most: its hardest hit, and its hardest use.
fn keep_if_strongest(powers: &mut Vec<Power>, power: Power) {
    let effect = power.effect;
    let mut alike: Vec<Power> = powers.extract_if(.., |it| it.effect == effect).collect();
    alike.push(power);
    let best = |rank: fn(&Power) -> (f64, f64)| {
        let better = |best, next| if rank(next) > rank(best) { next } else { best };
        alike.iter().reduce(better).cloned()
    };
    let by_hit = best(|it| (it.amount.unwrap_or(0.0), it.strength()));
    let by_use = best(|it| (it.strength(), it.amount.unwrap_or(0.0)));
    powers.extend(by_use.filter(|it| Some(it) != by_hit.as_ref()));
    powers.extend(by_hit);
}

/// What a script's actions depend on.
struct Script {
    follows_its_hit: bool,
    follows_a_hit_on_it: bool,
    zone_spares_players: bool,
}

impl Script {
    fn read(script: &Node) -> Self {
        let events = || script.get("Events").into_iter().flat_map(Node::texts);
        let filter = script.get("Zone").and_then(|zone| zone.text_of("filter"));
        Self {
            follows_its_hit: events().any(|event| event == "PlayerDamagedByEliteMobEvent"),
            follows_a_hit_on_it: events().any(|event| {
                matches!(event, "EliteMobDamagedByPlayerEvent" | "EliteMobDamagedEvent")
            }),
            zone_spares_players: filter.is_some_and(|it| it.eq_ignore_ascii_case("ELITE")),
        }
    }

    fn power(&self, action: &Node) -> Option<Power> {
        let target = target(action);
        let on_itself = target == "SELF";
        let on_players = match target.as_str() {
            "SELF" | "SELF_SPAWN" | "NEARBY_MOBS" | "NEARBY_ELITES" => false,
            "ZONE_FULL" | "ZONE_BORDER" => !self.zone_spares_players,
            _ => true,
        };
        let multiplier = number(action, "multiplier").unwrap_or(1.0);
        // After a wait, the hit that it would change has landed.
        let is_at_once = number(action, "wait").unwrap_or(0.0) == 0.0;
        let (effect, amount) = match action.text_of("action")?.to_ascii_uppercase().as_str() {
            // Against a player, `amount` is not the damage.
            "DAMAGE" if on_players => (Effect::Strikes, Some(multiplier)),
            "MODIFY_DAMAGE" if is_at_once && self.follows_its_hit => {
                (Effect::Amplifies, Some(multiplier))
            }
            "MODIFY_DAMAGE" if is_at_once && self.follows_a_hit_on_it => {
                (Effect::Takes, Some(multiplier))
            }
            "HEAL" if on_itself => (Effect::Heals, number(action, "amount").or(Some(1.0))),
            "MAKE_INVULNERABLE"
                if on_itself && action.text_of("invulnerable").is_none_or(is_true) =>
            {
                (Effect::Invulnerable, None)
            }
            "POTION_EFFECT" if on_players => potion(action)?,
            "SET_ON_FIRE" if on_players => (Effect::Burns, None),
            "PLACE_BLOCK" if action.text_of("material")?.eq_ignore_ascii_case("LAVA") => {
                (Effect::Lava, None)
            }
            "STRIKE_LIGHTNING" => (Effect::Lightning, None),
            "SUMMON_REINFORCEMENT" => (Effect::Summons, None),
            _ => return None,
        };
        Some(Power {
            amount,
            times: times(action).filter(|_| effect == Effect::Strikes),
            ..Power::new(effect, "")
        })
    }
}

/// `times` counts only with `repeatEvery`, and is without end by default.
fn times(action: &Node) -> Option<u32> {
    let ticks_apart = number(action, "repeatEvery").filter(|ticks| *ticks >= 1.0)?;
    match number(action, "times").filter(|times| *times >= 1.0) {
        Some(times) => Some(hits_that_land(times, ticks_apart)).filter(|hits| *hits > 1),
        None => Some(ENDLESS),
    }
}

/// Older scripts have the type in place of the map.
fn target(action: &Node) -> String {
    let target = action.get_any_case("Target");
    let kind = target.and_then(|target| target.text().or_else(|| target.text_of("targetType")));
    kind.unwrap_or("SELF").to_ascii_uppercase()
}

fn potion(action: &Node) -> Option<(Effect, Option<f64>)> {
    let kind = action.text_of("potionEffectType")?.to_ascii_uppercase();
    let amplifier = number(action, "amplifier").unwrap_or(0.0);
    Some(match kind.as_str() {
        "WEAKNESS" => (Effect::Weakens, None),
        "POISON" => (Effect::Poisons, None),
        "WITHER" => (Effect::Withers, None),
        "HARM" | "INSTANT_DAMAGE" => (Effect::Harms, Some(instant_damage(amplifier))),
        _ => return None,
    })
}

/// Reads a number. A random range such as `1~2.5` gives its top.
fn number(action: &Node, key: &str) -> Option<f64> {
    let node = action.get_any_case(key)?;
    let number = match node.scalar() {
        Scalar::Integer(number) | Scalar::Float(number) => number,
        _ => {
            let ends = node.text()?.split('~');
            ends.filter_map(|end| end.trim().parse().ok()).reduce(f64::max)?
        }
    };
    number.is_finite().then(|| number.clamp(0.0, MAX_AMOUNT))
}

//! Every command takes a saved character to be the same player, however uneven their skills.

use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Guild, config, named};
use crate::answer::{Action, Answer};

const FAMILIES: &[&str] = &["sword", "axe", "mace", "spear", "bow", "crossbow"];

#[derive(Clone, Debug)]
struct Character {
    family: &'static str,
    skill: u32,
    armor: u32,
    /// The skill of a hoe that they also trained.
    second: Option<u32>,
    /// Whether they give the combat level, rather than the second skill itself.
    gives_combat_level: bool,
    /// Whether they give `weapon_skill`, rather than the family's own option.
    gives_weapon_skill: bool,
    extras: &'static str,
}

fn characters() -> impl Strategy<Value = Character> {
    let extras = &["", "sharpness:9 armor_sharpness:6", "crit_chance:20", "bonuses:best"][..];
    let shares = (50..90u32, option::of(10..100u32));
    (select(FAMILIES), 12..100u32, shares, any::<[bool; 2]>(), select(extras)).prop_map(
        |(family, skill, (armor, second), [gives_combat_level, gives_weapon_skill], extras)| {
            Character {
                family,
                skill,
                armor: skill * armor / 100,
                second: second.map(|percent| skill * percent / 100),
                gives_combat_level,
                gives_weapon_skill,
                extras,
            }
        },
    )
}

impl Character {
    /// The plugin's CombatLevelCalculator.
    fn combat_level(&self) -> u32 {
        (self.skill + self.second.unwrap_or(1) + self.armor) / 3
    }

    fn saved(&self) -> Guild {
        let Self { family, skill, armor, extras, .. } = self;
        let name = if self.gives_weapon_skill { "weapon" } else { family };
        let second = match self.second {
            _ if self.gives_combat_level => format!("combat_level:{}", self.combat_level()),
            Some(second) => format!("hoe_skill:{second}"),
            None => String::new(),
        };
        let boss = "level: dynamic\nhealthMultiplier: 30\nnormalizedCombat: true\n";
        let guild = Guild::with_files(&[("drifter.yml", boss)]);
        guild.ask("settings set max_health_cap:1e15");
        guild.ask(&format!(
            "loadout save name:me default:true weapon:{family} {name}_skill:{skill} \
             weapon_level:{} armor_skill:{armor} gear_score:{} {second} {extras}",
            skill - 3,
            armor - 2,
        ));
        guild
    }
}

/// The command that the answer's Equip button runs.
fn equip(answer: &Answer) -> Option<String> {
    answer.actions.iter().find_map(|action| match action {
        Action::Button { call, .. } if call.command == "loadout save" => Some(call.to_string()),
        _ => None,
    })
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn every_command_meets_a_dynamic_boss_at_the_combat_level(character in characters()) {
        let (guild, level) = (character.saved(), character.combat_level());
        let figures = |question: &str| guild.ask(&format!("{question} boss:drifter")).figures;
        for figures in [guild.ask("loadout show").figures, figures("fight"), figures("xp")] {
            prop_assert_eq!(named(&figures, "combat_level"), f64::from(level));
        }
        let hits = figures(&format!("hits boss_level:{level}"));
        let compared = guild.ask("compare a:me b:weapon_level:1 boss:drifter");
        for figures in [&figures("hits"), &figures("fight"), &compared.rows[0].figures] {
            prop_assert_eq!(named(figures, "seconds"), named(&hits, "seconds"));
        }
        let weighed = figures(&format!("upgrade item:{} item_level:5", character.family));
        prop_assert_eq!(named(&weighed, "dps_before"), named(&hits, "dps"));
        let survived = named(&figures("upgrade item:boots item_level:5"), "hits_to_die_before");
        prop_assert_eq!(survived, named(&figures("fight"), "hits_to_die"));
        prop_assert_eq!(survived, named(&compared.rows[0].figures, "hits_to_die"));
    }

    #[test]
    fn with_no_boss_named_they_measure_against_one_of_the_weapons_level(character in characters()) {
        let Character { family, skill, .. } = character;
        let guild = character.saved();
        let dps = named(&guild.ask(&format!("hits boss:boss boss_level:{skill}")).figures, "dps");
        prop_assert_eq!(named(&guild.ask("loadout show").figures, "dps"), dps);
        prop_assert_eq!(named(&guild.ask("compare a:me b:weapon_level:1").rows[0].figures, "dps"), dps);

        let weighed = guild.ask(&format!("upgrade item:{family} item_level:{skill} sharpness:2"));
        prop_assert_eq!(named(&weighed.figures, "dps_before"), dps);
        guild.ask(&equip(&weighed).expect("the item is at their skill"));
        let sheet = guild.ask("loadout show").figures;
        prop_assert_eq!(named(&sheet, "dps"), named(&weighed.figures, "dps"));
        prop_assert_eq!(named(&sheet, "combat_level"), f64::from(character.combat_level()));
    }

    #[test]
    fn a_skill_that_was_not_given_is_1_until_it_is(character in characters()) {
        let (guild, skill) = (character.saved(), character.skill);
        let figure = |question: &str, name: &str| named(&guild.ask(question).figures, name);
        for (command, name) in [("hits", "dps"), ("fight", "seconds"), ("xp", "xp_to_next_level")] {
            let question = format!("{command} boss:drifter weapon:trident");
            prop_assert_eq!(figure(&question, name), figure(&format!("{question} trident_skill:1"), name));
        }
        let drop = format!("upgrade item:trident item_level:{skill}");
        prop_assert_eq!(equip(&guild.ask(&drop)), None);

        let weighed = guild.ask(&format!("{drop} trident_skill:{skill}"));
        guild.ask(&equip(&weighed).expect("the skill was given"));
        prop_assert_eq!(figure("loadout show", "dps"), named(&weighed.figures, "dps"));
    }
}

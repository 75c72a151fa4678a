//! An EliteMobs loadout as a character sheet.

use super::forms::{PAGE, Page};
use super::{EDIT, NAME, SAVE};
use crate::answer::action::{Action, Call};
use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::analysis::best_bonuses::Choice;
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::elitemobs::{Fight, MAX_LEVEL};
use crate::calc::keyed::Keyed;
use crate::calc::round_up;
use crate::calc::trace::Trace;
use crate::games::elitemobs::loadouts::{saved_bonuses, shown_dps, weapons};
use crate::games::elitemobs::model::yardstick;
use crate::games::elitemobs::options::player::{
    self as player, BONUSES, WEAPON, Wanted, family_skill,
};
use crate::games::elitemobs::options::rules;
use crate::games::elitemobs::{EliteMobs, model};
use crate::i18n::{Arg, Phrase, say};
use crate::question::common_options::DEFAULT;
use crate::question::common_options::LOADOUT;
use crate::question::options::{AnyOpt, Args, Layer, Values};
use crate::question::saving;
use crate::question::{Question, Setup};

/// The options of the sheet's Pieces line, and below it those of its Enchantments line.
const PIECES: &[&AnyOpt] = &[
    &player::ARMOR_LEVEL,
    &player::ARMOR_MATERIAL,
    &player::HELMET,
    &player::CHESTPLATE,
    &player::LEGGINGS,
    &player::BOOTS,
];
const ENCHANTMENTS: &[&AnyOpt] = &[
    &player::SHARPNESS,
    &player::ARMOR_SHARPNESS,
    &player::QUICK_CHARGE,
    &player::MULTICAST,
    &player::SMITE,
    &player::BANE,
    &player::CRITICAL_STRIKES,
    &player::PROTECTION,
    &player::PROJECTILE_PROTECTION,
    &player::BLAST_PROTECTION,
    &player::FIRE_PROTECTION,
    &player::THORNS,
];

/// A sheet this long leaves out the reminder that it is the default.
const MOST_LINES: usize = 8;

/// Enough to tell whether any bonus helps, though not which is best.
const GLANCE: Budget = Budget::QUESTION.split(10);

pub struct Sheet<'s> {
    pub name: &'s str,
    pub values: &'s Values,
    pub is_default: bool,
}

/// A loadout under the server's rules, with nothing typed.
pub fn setup_of(question: &Question, values: &Values) -> Result<Setup, Problem> {
    let mut setup = Setup::default();
    let rule = |name: &str| rules::ELITEMOBS.iter().copied().find(|it| it.name == name);
    let settings = &question.guild_data.settings;
    setup.args.add_stored(settings, Layer::Settings, rule)?;
    setup.add_loadout_values(&EliteMobs, values)?;
    Ok(setup)
}

impl Sheet<'_> {
    pub fn describe(&self, question: &Question, answer: &mut Answer) {
        let mut left = self.values.clone();
        // A file that was edited by hand still shows what it holds.
        if let Err(problem) = self.add_character(question, answer, &mut left) {
            answer.lines.push(problem.message);
        }
        answer.lines.extend(take_class(&mut left));
        let skills: Vec<&AnyOpt> =
            Family::all().filter_map(|family| Some(family_skill(family)?.any())).collect();
        let sections =
            [("pieces", PIECES), ("enchantments", ENCHANTMENTS), ("skills", &skills[..])];
        for (section, options) in sections {
            answer.lines.extend(take_section(section, options, &mut left));
        }
        answer.lines.extend(kept_weapons(self.values));
        answer.lines.extend(self.take_bonuses(&mut left));
        answer.lines.extend(take_section("other", player::GROUP, &mut left));
    }

    /// Adds the figures, the weapon, the armor and the combat level, and takes from `left` the
    /// values that they show.
    fn add_character(
        &self,
        question: &Question,
        answer: &mut Answer,
        left: &mut Values,
    ) -> Result<(), Problem> {
        let setup = setup_of(question, self.values)?;
        let args = &setup.args;
        let (Some(weapon_level), Some(armor_level)) =
            (yardstick::level_for(args, Half::Attack), yardstick::level_for(args, Half::Defence))
        else {
            answer.lines.push(say!("sheet-no-level"));
            return Ok(());
        };
        let fight = model::fight_at(&setup, armor_level)?;
        add_figures(answer, &yardstick::typical_fight(&setup, weapon_level)?, &fight);
        answer.lines.push(weapon_line(args, &fight));
        answer.lines.push(armor_line(args, &fight));
        answer.lines.push(combat_level_line(question, args, &fight));
        let shown: [&AnyOpt; 9] = [
            &player::COMBAT_LEVEL,
            &player::SECOND_SKILL,
            &player::LEVEL,
            &WEAPON,
            &player::WEAPON_LEVEL,
            model::skill_option(args),
            &player::CRIT_CHANCE,
            &player::GEAR_SCORE,
            &player::ARMOR_SKILL,
        ];
        left.retain(|name, _| shown.iter().all(|opt| opt.name != name));
        model::check_class(args)
    }

    /// A line for the bonuses of the held weapon and the armor, and one for those of other weapons.
    fn take_bonuses(&self, left: &mut Values) -> Vec<Phrase> {
        left.remove(BONUSES.name);
        let held = weapons::held(self.values).family;
        let (active, idle): (Vec<_>, Vec<_>) = saved_bonuses(self.values)
            .into_iter()
            .partition(|bonus| bonus.family.is_none_or(|family| family == held));
        [("bonuses", active), ("idle-bonuses", idle)]
            .into_iter()
            .filter(|(_, bonuses)| !bonuses.is_empty())
            .map(|(key, bonuses)| section(key, bonuses.into_iter().map(Arg::label).collect()))
            .collect()
    }

    /// Tells the owner how answers come to use this loadout.
    pub fn usage(&self, question: &Question) -> Phrase {
        let option = Arg::Flag(LOADOUT.name);
        if self.is_default {
            say!("sheet-is-default")
        } else if question.caller.in_terminal {
            let default = Arg::Flag(DEFAULT.name);
            say!("loadout-usage", option = option, default = default)
        } else {
            say!("sheet-not-default", option = option)
        }
    }

    /// Buttons that raise the held weapon's skill and the armor's by a level, where those are known.
    pub fn level_ups(&self, question: &Question) -> Vec<(Phrase, Call)> {
        let Ok(Setup { args, .. }) = setup_of(question, self.values) else {
            return Vec::new();
        };
        let held = Some(model::weapon(&args).family).filter(|it| *it != Family::Unarmed);
        let level_up = |skill: Option<Family>| {
            let level = model::given_skill(&args, skill).filter(|it| *it < MAX_LEVEL)? + 1;
            let opt = player::option_of_skill(skill);
            let name = skill.map_or(Arg::Label("section", "armor"), |_| Arg::Name(opt.name));
            // A loadout that gives `weapon_skill` goes on using it.
            let is_generic = skill.is_some() && args.has(&player::WEAPON_SKILL);
            let opt = if is_generic { &player::WEAPON_SKILL } else { opt };
            let call = Call::to(SAVE.name).with(&NAME, self.name).with(opt, level.to_string());
            Some((say!("button-raise", skill = name, level = level), call))
        };
        held.map(Some).into_iter().chain([None]).filter_map(level_up).collect()
    }

    /// Offers to pick bonuses, where the held weapon or the armor has none and some would help.
    pub fn offer_bonuses(&self, question: &Question, answer: &mut Answer) {
        let Ok(setup) = setup_of(question, self.values) else {
            return;
        };
        let saved = saved_bonuses(self.values);
        let skills = [Some(model::weapon(&setup.args).family), None];
        let would_gain = |(skill, half): (Option<Family>, Half)| {
            model::given_skill(&setup.args, skill).is_some()
                && saved.iter().all(|it| it.family != skill)
                && yardstick::fight(&setup, half).is_ok_and(|fight| {
                    !Choice { fight: &fight, half, budget: GLANCE }.best_set().is_empty()
                })
        };
        if !skills.into_iter().zip([Half::Attack, Half::Defence]).any(would_gain) {
            return;
        }
        let kept = saved.iter().filter(|it| skills.contains(&it.family)).map(|it| it.key());
        let wanted: Vec<&str> = kept.chain([Wanted::Best.key()]).collect();
        let call = Call::to(SAVE.name).with(&NAME, self.name).with(&BONUSES, wanted.join(" "));
        answer.lines.push(if question.caller.in_terminal {
            say!("sheet-offer-bonuses-terminal", option = Arg::Flag(BONUSES.name))
        } else {
            say!("sheet-offer-bonuses")
        });
        answer.actions.push(Action::for_asker(say!("button-pick-best"), call));
    }

    pub fn offer_edits(&self, question: &Question, answer: &mut Answer) {
        self.offer_bonuses(question, answer);
        if !self.is_default || answer.lines.len() < MOST_LINES {
            answer.lines.push(self.usage(question));
        }
        let edit = || Call::to(EDIT.name).with(&NAME, self.name);
        let fight = Call::to("fight").with(&LOADOUT, self.name);
        let mut buttons = vec![(say!("button-what-can-i-beat"), fight)];
        buttons.extend(self.level_ups(question));
        // The Bonuses page leads to the situation, and `/upgrade` to another weapon's skill.
        for page in Page::all().filter(|page| !matches!(page, Page::Situation | Page::Skill)) {
            buttons.push((page.button(), edit().with(&PAGE, page.key())));
        }
        buttons.push((say!("button-switch-weapon"), edit()));
        if !self.is_default {
            buttons.push((say!("button-make-default"), edit().with(&DEFAULT, "true")));
        }
        for (label, call) in buttons {
            answer.actions.push(Action::for_asker(label, call));
        }
    }
}

/// Damage is measured over the `long` fight, in which bonuses show, and survival in the other.
fn add_figures(answer: &mut Answer, long: &Fight, fight: &Fight) {
    let dps = long.kill(&mut Trace::off()).dps;
    let hit = fight.duel().incoming_hit(fight.boss(), &mut Trace::off());
    let hits = fight.duel().survival(fight.boss(), Budget::QUESTION).hits;
    answer.add_figures([("player_health", hit.player_health), ("dps", dps), ("hits_to_die", hits)]);
    answer.add_figures([("combat_level", fight.player().combat_level().into())]);
    let death = if hits.is_finite() {
        say!("sheet-hits-to-die", hits = Arg::Count(round_up(hits)))
    } else {
        say!("sheet-never-dies")
    };
    answer.lines.push(say!(
        "sheet-figures",
        health = Arg::Amount(hit.player_health),
        dps = shown_dps(dps),
        death = death,
        boss_level = long.encounter.level(),
        level = Arg::Count(fight.encounter.level().into())
    ));
}

fn weapon_line(args: &Args, fight: &Fight) -> Phrase {
    let attacker = &fight.player().attacker;
    let mut values = vec![Arg::label(attacker.weapon)];
    if let Some(skill) = family_skill(attacker.weapon.family) {
        let level = attacker.weapon_level;
        values[0] = say!("sheet-weapon", weapon = values[0].clone(), level = level).into();
        values.push(skill_value(
            args,
            model::skill_option(args),
            Arg::Name(skill.name),
            attacker.skill,
        ));
    }
    if attacker.crit_chance > 0.0 {
        let chance = Arg::Percent(attacker.crit_chance);
        values.push(say!("sheet-critical", chance = chance).into());
    }
    section("weapon", values)
}

fn combat_level_line(question: &Question, args: &Args, fight: &Fight) -> Phrase {
    let level = fight.player().combat_level();
    let how = if question.caller.in_terminal {
        Arg::Flag(player::COMBAT_LEVEL.name)
    } else {
        Page::Gear.button().into()
    };
    let value = if model::is_combat_level_guessed(args) {
        say!("sheet-combat-level-guessed", level = level, how = how).into()
    } else {
        level.into()
    };
    section("combat-level", vec![value])
}

fn take_class(left: &mut Values) -> Option<Phrase> {
    let mut class = player::CLASS.kind.show(&left.remove(player::CLASS.name)?);
    if let Some(level) = left.remove(player::CLASS_LEVEL.name) {
        let level = player::CLASS_LEVEL.kind.show(&level);
        class = say!("sheet-class", class = class, level = level).into();
    }
    Some(section("class", vec![class]))
}

fn kept_weapons(saved: &Values) -> Option<Phrase> {
    let describe = |(weapon, values): (&'static Weapon, Values)| {
        let mut weapon = Arg::label(weapon);
        if let Some(level) = values.get(player::WEAPON_LEVEL.name) {
            let level = player::WEAPON_LEVEL.kind.show(level);
            weapon = say!("sheet-weapon", weapon = weapon, level = level).into();
        }
        let options = ENCHANTMENTS.iter().copied().chain([player::CRIT_CHANCE.any()]);
        match saving::lines(&values, options) {
            lines if lines.is_empty() => weapon,
            lines => say!("sheet-kept", weapon = weapon, enchantments = Arg::list(lines)).into(),
        }
    };
    let kept: Vec<Arg> = weapons::kept(saved).into_iter().map(describe).collect();
    (!kept.is_empty()).then(|| section("kept", kept))
}

fn armor_line(args: &Args, fight: &Fight) -> Phrase {
    let defender = &fight.player().defender;
    let score = defender.gear_score(DamageType::Melee, &mut Trace::off());
    let skill = &player::ARMOR_SKILL;
    let values = vec![
        say!("sheet-score", score = Arg::Amount(tenths(score))).into(),
        skill_value(args, skill, Arg::Label("section", "armor"), defender.skill),
    ];
    section("armor", values)
}

/// A skill's level, or that the loadout does not give it.
fn skill_value(args: &Args, opt: &AnyOpt, name: Arg, level: u32) -> Arg {
    if args.has(opt) || args.has(&player::LEVEL) {
        say!("sheet-skill", name = name, level = level).into()
    } else {
        say!("sheet-skill-unknown", name = name).into()
    }
}

fn take_section(
    key: &'static str,
    options: &[&'static AnyOpt],
    left: &mut Values,
) -> Option<Phrase> {
    let values = saving::lines(left, options.iter().copied());
    left.retain(|name, _| options.iter().all(|opt| opt.name != name));
    (!values.is_empty()).then(|| section(key, values.into_iter().map(Arg::from).collect()))
}

fn section(key: &'static str, values: Vec<Arg>) -> Phrase {
    let title = Arg::Label("section", key);
    say!("sheet-line", title = title, values = Arg::List(values))
}

/// Rounds to one decimal, as the Gear page does.
pub fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

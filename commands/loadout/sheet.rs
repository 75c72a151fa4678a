//! An EliteMobs loadout as a character sheet.

use super::forms::{PAGE, Page};
use super::{EDIT, NAME};
use crate::answer::action::{Action, Call};
use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::keyed::Keyed;
use crate::calc::round_up;
use crate::calc::trace::Trace;
use crate::games::elitemobs::loadouts::weapons;
use crate::games::elitemobs::options::player::{self as player, BONUSES, WEAPON, family_skill};
use crate::games::elitemobs::options::rules;
use crate::games::elitemobs::{EliteMobs, model};
use crate::i18n::{Arg, Phrase, say};
use crate::question::common_options::DEFAULT;
use crate::question::common_options::LOADOUT;
use crate::question::options::{AnyOpt, Args, Layer, Values};
use crate::question::saving;
use crate::question::{Question, Setup};

/// The lines of saved values that stand under the weapon's and the armor's.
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
    &player::SMITE,
    &player::BANE,
    &player::CRITICAL_STRIKES,
    &player::PROTECTION,
    &player::PROJECTILE_PROTECTION,
    &player::BLAST_PROTECTION,
    &player::FIRE_PROTECTION,
    &player::THORNS,
];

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

    /// The figures, the weapon and the armor. Takes from `left` the values that these show.
    fn add_character(
        &self,
        question: &Question,
        answer: &mut Answer,
        left: &mut Values,
    ) -> Result<(), Problem> {
        let setup = setup_of(question, self.values)?;
        let args = &setup.args;
        if model::own_level(args).is_none() {
            answer.lines.push(say!("sheet-no-level"));
            return Ok(());
        }
        let fight = model::fight(&setup)?;
        add_figures(answer, &fight);
        answer.lines.push(weapon_line(args, &fight));
        answer.lines.push(armor_line(args, &fight));
        let shown: [&AnyOpt; 7] = [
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

    /// Those of the held weapon and the armor, then those that wait for another weapon.
    fn take_bonuses(&self, left: &mut Values) -> Vec<Phrase> {
        let mut args = Args::default();
        let read =
            |name: &str| [BONUSES.any(), WEAPON.any()].into_iter().find(|it| it.name == name);
        if args.add_stored(self.values, Layer::Loadout, read).is_err() {
            return Vec::new();
        }
        left.remove(BONUSES.name);
        let held = args.get(&WEAPON).family;
        let (active, idle): (Vec<_>, Vec<_>) = args
            .get(&BONUSES)
            .into_iter()
            .partition(|bonus| bonus.family.is_none_or(|family| family == held));
        [("bonuses", active), ("idle-bonuses", idle)]
            .into_iter()
            .filter(|(_, bonuses)| !bonuses.is_empty())
            .map(|(key, bonuses)| section(key, bonuses.into_iter().map(Arg::label).collect()))
            .collect()
    }

    /// How its owner puts it to use.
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

    pub fn offer_edits(&self, question: &Question, answer: &mut Answer) {
        answer.lines.push(self.usage(question));
        let edit = || Call::to(EDIT.name).with(&NAME, self.name);
        let fight = Call::to("fight").with(&LOADOUT, self.name);
        let mut buttons = vec![(say!("button-what-can-i-beat"), fight)];
        // The Bonuses page leads to the situation, which matters only to bonuses.
        for page in Page::all().filter(|page| *page != Page::Situation) {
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

fn add_figures(answer: &mut Answer, fight: &Fight) {
    let dps = fight.kill(&mut Trace::off()).dps;
    let hit = fight.duel().incoming_hit(fight.boss(), &mut Trace::off());
    let hits = fight.duel().survival(fight.boss(), Budget::QUESTION).hits;
    answer.add_figures([("player_health", hit.player_health), ("dps", dps), ("hits_to_die", hits)]);
    let death = if hits.is_finite() {
        say!("sheet-hits-to-die", hits = Arg::Count(round_up(hits)))
    } else {
        say!("sheet-never-dies")
    };
    answer.lines.push(say!(
        "sheet-figures",
        health = Arg::Amount(hit.player_health),
        dps = Arg::Amount(tenths(dps)),
        death = death,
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

/// A skill that the loadout leaves unsaid follows the boss's level.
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

/// As the Gear page rounds.
pub fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

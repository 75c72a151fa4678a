//! The pages of `/loadout edit` that are picked from menus: bonuses, and how one plays.

use super::forms::{ARMOR_BONUSES, Current, PAGE, Page, WEAPON_BONUSES};
use super::{EDIT, NAME, SHOW};
use crate::answer::Answer;
use crate::answer::action::{Action, Audience, Call, Entry, Menu};
use crate::calc::elitemobs::behaviour::Habit;
use crate::calc::elitemobs::bonuses::{Bonus, MAX_PER_SKILL};
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::behaviour::SITUATION;
use crate::i18n::{Arg, Phrase, say};
use crate::question::options::{AnyOpt, Value};

pub struct Menus<'m> {
    pub name: &'m str,
    pub page: Page,
    pub current: &'m Current,
}

impl Menus<'_> {
    /// Each pick is saved at once, and draws the page again.
    pub fn add_to(&self, answer: &mut Answer) {
        let done = Call::to(SHOW.name).with(&NAME, self.name);
        let done = self.current.is_saved.then(|| Action::for_asker(say!("button-done"), done));
        answer.actions.extend(done);
        let other = if self.page == Page::Situation {
            self.add_situation(answer);
            Page::Bonuses
        } else {
            answer.lines.push(say!("pick-bonuses"));
            self.add_weapon(answer);
            self.add_armor(answer);
            Page::Situation
        };
        answer.actions.push(Action::for_asker(other.button(), self.call(other)));
    }

    fn call(&self, page: Page) -> Call {
        Call::to(EDIT.name).with(&NAME, self.name).with(&PAGE, page.key())
    }

    fn menu(
        &self,
        placeholder: Phrase,
        opt: &'static AnyOpt,
        entries: Vec<Entry>,
        most: Option<usize>,
    ) -> Action {
        Action::Menu(Menu {
            placeholder,
            call: self.call(self.page),
            opt,
            entries,
            most,
            audience: Audience::Asker,
        })
    }

    fn add_situation(&self, answer: &mut Answer) {
        let entry = |habit: Habit| Entry {
            is_picked: self.current.situation().has(habit),
            ..Entry::new(habit.key(), Arg::label(habit))
        };
        let (entries, most) = (Habit::all().map(entry).collect(), Habit::keys().len());
        answer.lines.push(say!("pick-situation"));
        answer.actions.push(self.menu(say!("menu-situation"), &SITUATION, entries, Some(most)));
    }

    /// With a line that says when the first one unlocks, if there is none yet.
    fn unlocked(&self, family: Option<Family>, answer: &mut Answer) -> Vec<&'static Bonus> {
        let unlocked = self.current.unlocked(family);
        let first = Current::all_of(family).map(|bonus| bonus.unlock).min();
        if let Some(level) = first.filter(|_| unlocked.is_empty()) {
            let skill = family.map_or(Arg::Label("section", "armor"), Arg::label);
            answer.lines.push(say!("pick-locked", skill = skill, level = level));
        }
        unlocked
    }

    /// The Gear page gives a bonus's effect and not its name, so an entry has both.
    fn entry(&self, bonus: &'static Bonus) -> Entry {
        Entry {
            about: Some(self.current.describe(bonus)),
            is_picked: self.current.bonuses().contains(&bonus),
            ..Entry::new(bonus.key(), Arg::label(bonus))
        }
    }

    fn add_weapon(&self, answer: &mut Answer) {
        let family = self.current.weapon.family;
        let unlocked = self.unlocked(Some(family), answer);
        let entries = unlocked.into_iter().map(|it| self.entry(it)).collect();
        let about = say!("menu-weapon-bonuses", weapon = Arg::label(family));
        answer.actions.push(self.menu(about, &WEAPON_BONUSES, entries, Some(MAX_PER_SKILL)));
    }

    /// A menu for each place, since Discord does not keep the order of several picks. An entry's
    /// value is the whole list that picking it makes.
    fn add_armor(&self, answer: &mut Answer) {
        let (picked, unlocked) = (self.current.picked(None), self.unlocked(None, answer));
        let written = |list: &[&'static Bonus]| {
            let keys = list.iter().map(|bonus| bonus.key().into());
            ARMOR_BONUSES.kind.write(&Value::List(keys.collect()))
        };
        for place in 0..MAX_PER_SKILL.min(picked.len() + 1) {
            let mut entries = Vec::new();
            for &bonus in &unlocked {
                let mut list = picked.clone();
                match (picked.iter().position(|it| *it == bonus), list.get_mut(place)) {
                    (Some(_), None) => continue,
                    (Some(other), Some(_)) => list.swap(place, other),
                    (None, Some(old)) => *old = bonus,
                    (None, None) => list.push(bonus),
                }
                entries.push(Entry {
                    value: written(&list),
                    label: say!("pick-place", place = place + 1, bonus = Arg::label(bonus)).into(),
                    is_picked: list == picked,
                    ..self.entry(bonus)
                });
            }
            if place < picked.len() {
                let rest = [&picked[..place], &picked[place + 1..]].concat();
                entries.push(Entry::new(written(&rest), say!("menu-no-bonus")));
            }
            let about = say!("menu-armor-bonus", place = place + 1);
            answer.actions.push(self.menu(about, &ARMOR_BONUSES, entries, None));
        }
    }
}

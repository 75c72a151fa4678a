//! `/help` alone: what can be asked, and the way to a first answer.

use super::{COMMAND, HELP, call, for_a_button, spelled};
use crate::answer::Answer;
use crate::answer::action::{Action, Call, Entry};
use crate::commands;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::question::common_options::COMMON;

/// Discord has a button for this many of the first [`QUESTIONS`]. The terminal lists them all.
const QUESTION_BUTTONS: usize = 5;

/// What people ask, most often first: the key of its wording, and an example that answers it. An
/// example that gives no level is answered for the reader's own loadout.
const QUESTIONS: &[(&str, &str)] = &[
    ("win", "fight boss:boss boss_level:35"),
    ("farm", "fight level:30"),
    ("drop", "upgrade item:sword item_level:30 sharpness:3 level:30"),
    ("improve", "gear boss:boss boss_level:30 level:28 boots:iron"),
    ("bonuses", "bonuses boss:boss boss_level:50"),
    ("party", "fight boss:boss party:\"level:35; level:33 weapon:axe\""),
    ("time", "hits boss:miniboss boss_level:30"),
    ("survive", "boss-damage boss:boss boss_level:30"),
    ("weapon", "compare a:axe b:sword boss:boss boss_level:30"),
    ("xp", "xp skill_level:20 boss:miniboss boss_level:22"),
    ("enrage", "enrage health:2.4M timer:5m players:8 dps:1100"),
    ("crit", "crit game:elitemobs crit_chance:20%"),
    ("mace", "mace height:20 density:5 target:netherite"),
    ("modpack", "modpack defense damage:40 health:60 armor:30 toughness:12"),
    ("origin", "origin atk:12500 skill:185% crit_chance:60% crit_damage:140%"),
    ("tune", "tune boss_level:30 fight_time:90s hits_to_die:4 players:4"),
];

pub fn answer(question: &Question) -> Answer {
    let mut answer = Answer::new(say!("help-title"));
    let set_up = Call::to("loadout edit");
    if question.caller.in_terminal {
        answer.lines = terminal_lines(question, &set_up);
        return answer;
    }
    answer.lines = vec![say!("help-start"), say!("help-rest")];
    let first_step = needs_syncing(question).then(|| say!("help-sync-first"));
    let above_embed = first_step.into_iter().chain([say!("help-embeds")]);
    let entries = commands::top_level().map(|(name, _)| about(name)).collect();
    let buttons =
        questions().take(QUESTION_BUTTONS).map(|(label, call)| (label, for_a_button(call)));
    answer.actions = vec![
        Action::Commands(above_embed.collect()),
        Action::for_anyone(say!("button-set-up"), set_up),
        Action::Choice(buttons.collect()),
        Action::menu(say!("menu-commands"), Call::to(HELP.name), &COMMAND, entries),
    ];
    answer
}

/// Whether to tell a manager to sync. Settings for the language or privacy of replies do not count
/// as a sync.
fn needs_syncing(question: &Question) -> bool {
    let (caller, saved) = (&question.caller, &question.guild_data);
    let is_common = |name: &String| COMMON.iter().any(|opt| opt.name == name);
    caller.can_manage
        && caller.is_in_a_server()
        && !saved.has_places()
        && saved.server.is_empty()
        && saved.settings.keys().all(is_common)
}

fn questions() -> impl Iterator<Item = (Arg, Call)> {
    let asked = |&(key, example)| Some((Arg::Label("ask", key), call(example)?));
    QUESTIONS.iter().filter_map(asked)
}

fn about(name: &'static str) -> Entry {
    let label = say!(
        "help-command-title",
        name = Arg::Label("command", name),
        about = Arg::Label("about", name)
    );
    Entry::new(name, label)
}

/// A terminal has no buttons or menus, and room to list what they hold.
fn terminal_lines(question: &Question, set_up: &Call) -> Vec<Phrase> {
    let mut lines = vec![say!("help-start-with", call = spelled(question, set_up))];
    for (label, call) in questions() {
        let example = spelled(question, &call);
        lines.push(say!("help-question", question = label, example = example));
    }
    for (name, _) in commands::top_level() {
        lines.push(say!(
            "help-command",
            name = spelled(question, &Call::to(name)),
            about = Arg::Label("about", name)
        ));
    }
    lines.push(say!("help-details", option = Arg::Flag(COMMAND.name)));
    lines
}

#[cfg(test)]
mod tests {
    use super::{QUESTIONS, questions};

    #[test]
    fn every_question_names_a_command_and_its_options() {
        assert_eq!(questions().count(), QUESTIONS.len());
    }
}

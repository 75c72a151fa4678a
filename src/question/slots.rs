//! Slots. A slot describes a player in one option, by a loadout or a mention, by `name:value`
//! options, or by both.

use super::common_options::LOADOUT;
use super::loadouts::{
    FoundLoadout, NO_LOADOUT, default_loadout, find_loadout, member_meant, mentioned, owned_by,
    username_or_id,
};
use super::names::{
    Typed, bare_option, bare_words, find_option, option_named, owned_pairs, read_options,
};
use super::{Game, Question, Setup};
use crate::answer::{Problem, Warning, warning};
use crate::i18n::{Arg, ZERO_WIDTH_SPACE, say};
use crate::question::options::parse::{Reader, pairs, party, unquoted, without_noise};
use crate::question::options::{AnyOpt, Args, Kind, Layer, Notation, Value};
use crate::store::same_name;

#[derive(Clone, Debug)]
pub struct Slot {
    /// The question's own options, with the slot's over them and its loadout under them.
    pub setup: Setup,
    /// What the slot itself says, a bare choice included.
    pub own: Args,
    /// Whether the slot named no loadout, and took the one that it was offered.
    pub inherits: bool,
}

/// What a slot's text names before its options.
#[derive(Clone, Copy)]
enum SlotLoadout<'g> {
    Nothing,
    NoLoadout,
    Loadout(FoundLoadout<'g>),
}

impl Question {
    /// Reads the slot of a comparison that `within` holds. One that names no loadout builds on
    /// `inherited`, and a percentage with a `+` adds to the one that it would replace. Whatever
    /// should be pointed out about it goes into its setup's notes.
    pub fn slot(
        &self,
        within: &AnyOpt,
        text: &str,
        inherited: Option<FoundLoadout>,
    ) -> Result<Slot, Problem> {
        let (named, mut typed) = self.parts(within, text)?;
        let game = self.game();
        let has_plus = |text: &str| unquoted(text).starts_with('+');
        let mut notes = Vec::new();
        if typed.iter().any(|(_, text)| has_plus(text)) {
            let mut others = typed.clone();
            others.retain(|(_, text)| !has_plus(text));
            let under = self.layered(named, &others, inherited)?.setup;
            for (name, text) in typed.iter_mut().filter(|(_, text)| has_plus(text)) {
                let opt = option_named(name, game.options(), within)?;
                notes.extend(self.add_to(&under, opt, text)?);
            }
        }
        let mut slot = self.layered(named, &typed, inherited)?;
        slot.setup.notes.extend(notes);
        Ok(slot)
    }

    /// The member whose loadout a slot names, if it names one. This fails only when that loadout
    /// cannot be found, whatever else may be wrong with the slot.
    pub fn slot_owner(&self, within: &AnyOpt, text: &str) -> Result<Option<u64>, Problem> {
        Ok(match self.parts(within, text)?.0 {
            SlotLoadout::Loadout(found) => Some(found.owner),
            SlotLoadout::Nothing | SlotLoadout::NoLoadout => None,
        })
    }

    /// Turns `text`, which has a `+`, into its total with what `under` holds, and says so.
    fn add_to(
        &self,
        under: &Setup,
        opt: &AnyOpt,
        text: &mut String,
    ) -> Result<Option<Warning>, Problem> {
        let typed = Reader::new(self.typed_in).read(opt, text)?;
        let (option, kind) = (Arg::Name(opt.name), opt.kind);
        if let (Value::List(more), Some(saved @ Value::List(before))) =
            (&typed, under.args.value(opt))
        {
            *text = kind.write(&Value::List([&before[..], more].concat()));
            let (more, before) = (kind.show(&typed), kind.show(saved));
            let note = warning!(
                ReadAs,
                "warn-read_as-appended",
                option = option,
                more = more,
                before = before
            );
            return Ok(Some(note));
        }
        // A loadout that leaves the option out still has its default, such as the modpack's 5 % of
        // criticals.
        let default = opt.default().and_then(|value| value.number());
        let before = self.game().percentage(opt, &under.args);
        let before = before.or(default.filter(|_| under.loadout.is_some()));
        let (Kind::Number(range), Value::Number(number), Some(before)) = (kind, typed, before)
        else {
            return Ok(None);
        };
        let more = match range.notation {
            // The parser has already added the percentage to the attribute's base value, so take
            // that base off again.
            Notation::Multiplier | Notation::Reduction if text.contains('%') => {
                number - default.unwrap_or(1.0)
            }
            _ if before == 0.0 => return Ok(None),
            Notation::Percent => number,
            _ => {
                let (text, before) = (Arg::typed(text), range.show(before));
                let note = warning!(
                    ReadAs,
                    "warn-read_as-replaced",
                    option = option,
                    text = text,
                    before = before
                );
                return Ok(Some(note));
            }
        };
        let total = without_noise(before + more);
        *text = kind.write(&Value::Number(total));
        Ok(Some(warning!(
            ReadAs,
            "warn-read_as-added",
            option = option,
            before = Arg::Percent(before),
            more = Arg::Percent(more),
            value = Arg::Percent(total)
        )))
    }

    /// The loadout that a slot names, and its options, a bare one included.
    fn parts(&self, within: &AnyOpt, text: &str) -> Result<(SlotLoadout<'_>, Typed), Problem> {
        let game = self.game();
        let mut typed = owned_pairs(pairs::split(text).pairs);
        // A name copied from one of our messages may have a space of no width.
        let name = &unquoted(loadout_name(text)).replace(ZERO_WIDTH_SPACE, "");
        let named = match self.named(game, name, within) {
            Ok(named) => named,
            Err(problem) => {
                let (opt, text) =
                    bare_option(game, name).ok_or_else(|| self.with_nearest_word(problem, name))?;
                typed.push((opt.name.to_owned(), text));
                SlotLoadout::Nothing
            }
        };
        Ok((named, typed))
    }

    fn layered(
        &self,
        named: SlotLoadout,
        typed: &Typed,
        inherited: Option<FoundLoadout>,
    ) -> Result<Slot, Problem> {
        let game = self.game();
        let mut reader = Reader::new(self.typed_in);
        let mut typed = typed.clone();
        game.reword(&mut typed);
        let own = read_options(&typed, game.options().chain([LOADOUT.any()]), &mut reader)?;

        let mut setup = Setup {
            args: self.args().clone(),
            boss: self.setup.boss.clone(),
            game: Some(game),
            can_manage: self.setup.can_manage,
            ..Setup::default()
        };
        setup.args.retain(|_, layer| layer != Layer::Loadout);
        for (opt, value, layer) in own.iter() {
            setup.args.set(opt, value.clone(), layer);
        }
        if own.iter().any(|(opt, ..)| !game.holds(opt)) {
            game.add_opponent(&mut setup, &self.guild_data)?;
        }
        let inherits = matches!(named, SlotLoadout::Nothing) && inherited.is_some();
        let loadout = match named {
            SlotLoadout::Nothing => inherited,
            SlotLoadout::NoLoadout => None,
            SlotLoadout::Loadout(found) => Some(found),
        };
        setup.add_loadout(game, loadout)?;
        setup.notes.extend(reader.notes);
        Ok(Slot { setup, own, inherits })
    }

    /// Reads a party's slots. Members inherit nothing from each other, nor from the asker's default
    /// loadout.
    pub fn party(&self, within: &AnyOpt, text: &str) -> Result<Vec<Slot>, Problem> {
        party::members(text)
            .into_iter()
            .map(|member| {
                self.parts(within, member)
                    .and_then(|(named, typed)| self.layered(named, &typed, None))
                    .map_err(|problem| problem.within(within))
            })
            .collect()
    }

    fn named(
        &self,
        game: &'static dyn Game,
        name: &str,
        within: &AnyOpt,
    ) -> Result<SlotLoadout<'_>, Problem> {
        if name.is_empty() {
            return Ok(SlotLoadout::Nothing);
        }
        if same_name(name, NO_LOADOUT) {
            return Ok(SlotLoadout::NoLoadout);
        }
        let found = match member_meant(&self.guild_data, name, within)? {
            Some(member) => default_loadout(&self.guild_data, member, game.key())
                .ok_or_else(|| self.no_default(member, within))?,
            None => find_loadout(&self.guild_data, &self.caller, name, within)?,
        };
        if found.loadout.game != game.key() {
            let message =
                say!("bad-loadout-game", name = Arg::typed(found.name), game = game.label());
            return Err(Problem::input(within, message));
        }
        Ok(SlotLoadout::Loadout(found))
    }

    fn with_nearest_word(&self, problem: Problem, name: &str) -> Problem {
        let mut members = self.guild_data.members.keys();
        if members.any(|id| owned_by(&self.guild_data, *id, name).is_some()) {
            return problem;
        }
        problem.suggesting(name, bare_words(self.game()))
    }

    fn no_default(&self, member: u64, within: &AnyOpt) -> Problem {
        let message = match self.guild_data.members.get(&member) {
            _ if member == self.caller.actor => {
                return Problem::input(within, say!("bad-no-default-own")).offering_set_up();
            }
            Some(known) => say!("bad-no-default", member = Arg::typed(&known.name)),
            None => say!("bad-no-default-unknown"),
        };
        Problem::input(within, message)
    }

    /// The same slots as a footer writes them: another member's loadout after its owner's name,
    /// so that it cannot come to mean the asker's own, and a mention as `@ana`, since a footer
    /// shows `<@123>` as it is.
    pub(super) fn with_owners(&self, text: &str) -> String {
        let guild_data = &*self.guild_data;
        let qualified = |slot: &str| {
            let name = loadout_name(slot);
            let found = find_loadout(guild_data, &self.caller, name, &LOADOUT);
            let written = match (mentioned(name), found) {
                (Some(member), _) => format!("@{}", username_or_id(guild_data, member)),
                (None, Ok(found)) if found.owner != self.caller.user => {
                    format!("{}/{}", username_or_id(guild_data, found.owner), found.name)
                }
                _ => return slot.to_owned(),
            };
            // The name is a part of `slot`, and the same letters may stand earlier in it.
            let start = name.as_ptr() as usize - slot.as_ptr() as usize;
            [&slot[..start], &written, &slot[start + name.len()..]].concat()
        };
        let slots: Vec<String> = party::members(text).into_iter().map(qualified).collect();
        party::write(&slots)
    }
}

/// A slot's `loadout` option, or else all that comes before its first option.
pub(super) fn loadout_name(slot: &str) -> &str {
    let split = pairs::split(slot);
    let is_loadout = |name: &str| find_option(name, [LOADOUT.any()].into_iter()).is_some();
    let option = split.pairs.iter().find(|(name, _)| is_loadout(name));
    option.map_or(split.lead, |(_, text)| text)
}

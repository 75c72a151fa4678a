//! From option names, as they were typed, to the options that they mean.

use super::Game;
use super::common_options::MORE;
use crate::answer::Problem;
use crate::i18n::{self, Arg, Language, OPTION_NAMES, say};
use crate::question::options::parse::{self, Reader, fold, pairs};
use crate::question::options::{AnyOpt, Args, Kind, Layer};

const MAX_NAME_WORDS: usize = 5;

/// Option names with their text, as they were typed.
pub type Typed = Vec<(String, String)>;

pub fn owned_pairs(pairs: Vec<(String, &str)>) -> Typed {
    pairs.into_iter().map(|(name, text)| (name, text.to_owned())).collect()
}

/// The name and the text typed for `opt`, whichever language named it.
pub fn typed_for<'t>(
    typed: &'t mut Typed,
    opt: &'static AnyOpt,
) -> Option<&'t mut (String, String)> {
    typed.iter_mut().find(|(name, _)| find_option(name, [opt].into_iter()).is_some())
}

/// Replaces `more` with the options in it.
pub fn unpack_more(typed: Typed) -> Result<Typed, Problem> {
    let mut unpacked = Typed::with_capacity(typed.len());
    for (name, text) in typed {
        if name != MORE.name {
            unpacked.push((name, text));
            continue;
        }
        parse::within_limit(&MORE, &text)?;
        // Quotes may wrap it all, or only its last value.
        let split = pairs::split(parse::unquoted(text.trim()));
        if !split.lead.is_empty() {
            return Err(Problem::input(&MORE, say!("bad-more", text = Arg::typed(split.lead))));
        }
        unpacked.extend(owned_pairs(split.pairs));
    }
    Ok(unpacked)
}

pub fn read_options(
    typed: &Typed,
    options: impl Iterator<Item = &'static AnyOpt> + Clone,
    reader: &mut Reader,
) -> Result<Args, Problem> {
    let mut args = Args::default();
    for (name, text) in typed {
        let opt = option_named(name, options.clone(), &MORE)?;
        let value = reader.read(opt, text)?;
        if args.value(opt).is_some_and(|earlier| *earlier != value) {
            return Err(Problem::input(opt, say!("bad-twice", option = Arg::Flag(opt.name))));
        }
        args.set(opt, value, Layer::Typed);
    }
    Ok(args)
}

/// Finds an option, or refuses and blames `within`, the option whose text held the name.
pub fn option_named(
    name: &str,
    options: impl Iterator<Item = &'static AnyOpt> + Clone,
    within: &AnyOpt,
) -> Result<&'static AnyOpt, Problem> {
    let unknown = || Problem::input(within, say!("bad-unknown-option", name = Arg::typed(name)));
    find_option(name, options.clone())
        .ok_or_else(|| unknown().suggesting(name, options.map(|opt| opt.name)))
}

/// Finds an option by its own name, or else by what any language calls it.
pub fn find_option(
    name: &str,
    mut options: impl Iterator<Item = &'static AnyOpt> + Clone,
) -> Option<&'static AnyOpt> {
    if let Some(exact) = options.clone().find(|opt| opt.name == name) {
        return Some(exact);
    }
    let wanted = fold(name);
    if wanted.is_empty() {
        return None;
    }
    options
        .find(|opt| i18n::aliases(OPTION_NAMES, opt.name).iter().any(|alias| fold(alias) == wanted))
}

/// The option and the text that a slot's words stand for: `axe`, `sharpness 5` or `lacerate`.
pub fn bare_option(game: &dyn Game, words: &str) -> Option<(&'static AnyOpt, String)> {
    if let Some((opt, value)) = game.bare_choice(words) {
        return Some((opt, opt.kind.write(&value)));
    }
    let options = game.loadout_options().iter().copied();
    let reads = |opt: &AnyOpt, text| Reader::new(Language::FALLBACK).read(opt, text).is_ok();
    let is_list_of_names = |opt: &&AnyOpt| matches!(opt.kind, Kind::List(Kind::Choice(_)));
    let mut lists = options.clone().filter(is_list_of_names);
    if let Some(opt) = lists.find(|opt| reads(opt, words)) {
        return Some((opt, words.to_owned()));
    }
    let spaces: Vec<_> = words.match_indices(' ').take(MAX_NAME_WORDS).collect();
    spaces.into_iter().rev().find_map(|(at, _)| {
        let (name, text) = (words[..at].to_lowercase(), words[at..].trim());
        let opt = find_option(&name.replace(' ', "_"), options.clone())?;
        // Any number is taken, so that one out of range is refused with that option's own message.
        let is_value = text.contains(|c: char| c.is_ascii_digit()) || reads(opt, text);
        is_value.then(|| (opt, text.to_owned()))
    })
}

/// What a misspelt word in a slot may have been meant as.
pub fn bare_words(game: &dyn Game) -> impl Iterator<Item = &'static str> {
    game.loadout_options().iter().flat_map(move |opt| {
        let keys = match opt.kind {
            Kind::Choice(choices) | Kind::List(&Kind::Choice(choices)) => (choices.keys)(),
            _ => &[],
        };
        let is_list = matches!(opt.kind, Kind::List(_));
        let keys = keys.iter().copied();
        keys.filter(move |key| is_list || game.bare_choice(key).is_some()).chain([opt.name])
    })
}

//! From option names, as they were typed, to the options that they mean.

use super::options::MORE;
use crate::answer::Problem;
use crate::i18n::{self, Arg, OPTION_NAMES, say};
use crate::options::parse::{self, Reader, fold, pairs};
use crate::options::{AnyOpt, Args, Layer};

/// Option names with their text, as they were typed.
pub type Typed = Vec<(String, String)>;

pub fn owned_pairs(pairs: Vec<(String, &str)>) -> Typed {
    pairs
        .into_iter()
        .map(|(name, text)| (name, text.to_owned()))
        .collect()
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
            return Err(Problem::input(
                &MORE,
                say!("bad-more", text = Arg::typed(split.lead)),
            ));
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
            return Err(Problem::input(
                opt,
                say!("bad-twice", option = Arg::Flag(opt.name)),
            ));
        }
        args.set(opt, value, Layer::Typed);
    }
    Ok(args)
}

/// `within` is the option whose text held the name.
pub fn option_named(
    name: &str,
    options: impl Iterator<Item = &'static AnyOpt> + Clone,
    within: &AnyOpt,
) -> Result<&'static AnyOpt, Problem> {
    let unknown = || Problem::input(within, say!("bad-unknown-option", name = Arg::typed(name)));
    find_option(name, options.clone())
        .ok_or_else(|| unknown().suggesting(name, options.map(|opt| opt.name)))
}

/// By its own name, or else by what any language calls it.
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
    options.find(|opt| {
        i18n::aliases(OPTION_NAMES, opt.name)
            .iter()
            .any(|alias| fold(alias) == wanted)
    })
}

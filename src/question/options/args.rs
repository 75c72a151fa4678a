//! The values of one question, each with the layer that it came from.

use std::fmt::Debug;

use serde::Serialize;

use super::{AnyOpt, FromValue, Opt, Text, Value, Values};
use crate::answer::Problem;
use crate::i18n::{Arg, say};

/// Later layers win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    Default,
    Settings,
    Boss,
    Loadout,
    Typed,
}

#[derive(Clone, Debug)]
struct Given {
    opt: &'static AnyOpt,
    value: Value,
    layer: Layer,
}

#[derive(Clone, Debug, Default)]
pub struct Args(Vec<Given>);

impl Args {
    /// Sets a value, unless a higher layer has set one.
    pub fn set(&mut self, opt: &'static AnyOpt, value: Value, layer: Layer) {
        match self.0.iter_mut().find(|given| given.opt.name == opt.name) {
            Some(given) if given.layer > layer => {}
            Some(given) => *given = Given { opt, value, layer },
            None => self.0.push(Given { opt, value, layer }),
        }
    }

    /// Stored values are checked again, since a file can be edited by hand. One that a higher
    /// layer covers does not matter.
    pub fn add_stored(
        &mut self,
        values: &Values,
        layer: Layer,
        declared: impl Fn(&str) -> Option<&'static AnyOpt>,
    ) -> Result<(), Problem> {
        for (name, value) in values {
            let Some(opt) = declared(name) else { continue };
            if self.layer(opt) > layer {
                continue;
            }
            if !opt.kind.allows(value) {
                let message = say!(
                    "bad-stored",
                    option = Arg::Flag(opt.name),
                    accepted = opt.kind.accepted()
                );
                return Err(Problem::input(opt, message));
            }
            self.set(opt, value.clone(), layer);
        }
        Ok(())
    }

    pub fn retain(&mut self, keep: impl Fn(&AnyOpt, Layer) -> bool) {
        self.0.retain(|given| keep(given.opt, given.layer));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static AnyOpt, &Value, Layer)> {
        self.0.iter().map(|given| (given.opt, &given.value, given.layer))
    }

    /// What was given for these options, ready to be stored.
    pub fn values_of(&self, options: impl IntoIterator<Item = &'static AnyOpt>) -> Values {
        let entry = |opt: &AnyOpt| Some((opt.name.to_owned(), self.value(opt)?.clone()));
        options.into_iter().filter_map(entry).collect()
    }

    fn find(&self, name: &str) -> Option<&Given> {
        self.0.iter().find(|given| given.opt.name == name)
    }

    pub fn layer(&self, opt: &AnyOpt) -> Layer {
        self.find(opt.name).map_or(Layer::Default, |given| given.layer)
    }

    pub fn is_typed(&self, opt: &AnyOpt) -> bool {
        self.layer(opt) == Layer::Typed
    }

    /// Whether any layer but the default has a value.
    pub fn has(&self, opt: &AnyOpt) -> bool {
        self.find(opt.name).is_some()
    }

    pub fn has_any(&self, options: &[&AnyOpt]) -> bool {
        options.iter().any(|opt| self.has(opt))
    }

    pub fn value(&self, opt: &AnyOpt) -> Option<&Value> {
        self.find(opt.name).map(|given| &given.value)
    }

    /// The value from the highest layer, or else the default.
    pub fn get<T: FromValue>(&self, opt: &Opt<T>) -> T {
        self.given(opt)
            .or_else(|| T::from_value(&opt.default()?))
            .or_else(T::when_absent)
            .expect("an option's type has a value for when it is absent, or else it has a default")
    }

    /// `None` where [`Self::get`] would give the default.
    pub fn given<T: FromValue>(&self, opt: &Opt<T>) -> Option<T> {
        T::from_value(&self.find(opt.name)?.value)
    }

    pub fn require<T: FromValue + Debug + 'static>(
        &self,
        opt: &Opt<Option<T>>,
    ) -> Result<T, Problem> {
        self.get(opt).ok_or_else(|| Problem::missing(opt))
    }

    pub fn text(&self, opt: &Opt<Text>) -> Option<&str> {
        self.value(opt)?.text()
    }

    pub fn require_text(&self, opt: &Opt<Text>) -> Result<&str, Problem> {
        self.text(opt).ok_or_else(|| Problem::missing(opt))
    }

    /// Refuses two options that cannot go together.
    pub fn exclusive(&self, first: &AnyOpt, second: &AnyOpt) -> Result<(), Problem> {
        if self.has(first) && self.has(second) {
            let message = say!(
                "bad-exclusive",
                first = Arg::Flag(first.name),
                second = Arg::Flag(second.name)
            );
            return Err(Problem::input(second, message));
        }
        Ok(())
    }
}

//! The values of one question, each with the layer that it came from.

use serde::Serialize;

use super::{Opt, Value, Values};
use crate::answer::Problem;
use crate::calc::keyed::Keyed;
use crate::i18n::say;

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
    opt: &'static Opt,
    value: Value,
    layer: Layer,
}

#[derive(Clone, Debug, Default)]
pub struct Args(Vec<Given>);

impl Args {
    /// Has no effect on a value from a higher layer.
    pub fn set(&mut self, opt: &'static Opt, value: Value, layer: Layer) {
        match self.0.iter_mut().find(|given| given.opt.name == opt.name) {
            Some(given) if given.layer > layer => {}
            Some(given) => *given = Given { opt, value, layer },
            None => self.0.push(Given { opt, value, layer }),
        }
    }

    pub fn set_number(&mut self, opt: &'static Opt, number: f64) {
        self.set(opt, Value::Number(number), Layer::Typed);
    }

    pub fn retain(&mut self, keep: impl Fn(&Opt, Layer) -> bool) {
        self.0.retain(|given| keep(given.opt, given.layer));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Opt, &Value, Layer)> {
        self.0
            .iter()
            .map(|given| (given.opt, &given.value, given.layer))
    }

    /// What was given for these options, ready to be stored.
    pub fn values_of(&self, options: impl IntoIterator<Item = &'static Opt>) -> Values {
        options
            .into_iter()
            .filter_map(|opt| Some((opt.name.to_owned(), self.given(opt)?.clone())))
            .collect()
    }

    fn find(&self, opt: &Opt) -> Option<&Given> {
        self.0.iter().find(|given| given.opt.name == opt.name)
    }

    pub fn layer(&self, opt: &Opt) -> Layer {
        self.find(opt).map_or(Layer::Default, |given| given.layer)
    }

    /// Whether any layer but the default has a value.
    pub fn has(&self, opt: &Opt) -> bool {
        self.find(opt).is_some()
    }

    pub fn given(&self, opt: &Opt) -> Option<&Value> {
        self.find(opt).map(|given| &given.value)
    }

    pub fn given_number(&self, opt: &Opt) -> Option<f64> {
        self.given(opt)?.number()
    }

    pub fn given_choice<K: Keyed>(&self, opt: &Opt) -> Option<K> {
        K::from_key(self.text(opt)?)
    }

    pub fn text(&self, opt: &Opt) -> Option<&str> {
        self.given(opt)?.text()
    }

    pub fn need_number(&self, opt: &'static Opt) -> Result<f64, Problem> {
        self.given_number(opt).ok_or_else(|| Problem::missing(opt))
    }

    pub fn need_text(&self, opt: &'static Opt) -> Result<&str, Problem> {
        self.text(opt).ok_or_else(|| Problem::missing(opt))
    }

    /// For an option that is declared with a default, as are `flag` and `choice`.
    pub fn number(&self, opt: &Opt) -> f64 {
        let number = self.given_number(opt).or_else(|| opt.default()?.number());
        number.unwrap_or_else(|| panic!("{} has no default", opt.name))
    }

    pub fn flag(&self, opt: &Opt) -> bool {
        self.given(opt).cloned().or_else(|| opt.default()) == Some(Value::Flag(true))
    }

    pub fn choice<K: Keyed>(&self, opt: &Opt) -> K {
        let choice = self
            .given_choice(opt)
            .or_else(|| K::from_key(opt.default_key()?));
        choice.unwrap_or_else(|| panic!("{} has no default", opt.name))
    }

    fn list(&self, opt: &Opt) -> &[Value] {
        match self.given(opt) {
            Some(Value::List(items)) => items,
            _ => &[],
        }
    }

    pub fn numbers(&self, opt: &Opt) -> Vec<f64> {
        self.list(opt).iter().filter_map(Value::number).collect()
    }

    pub fn choices<K: Keyed>(&self, opt: &Opt) -> Vec<K> {
        self.list(opt)
            .iter()
            .filter_map(|item| K::from_key(item.text()?))
            .collect()
    }

    /// Refuses two options that cannot go together.
    pub fn exclusive(&self, first: &'static Opt, second: &'static Opt) -> Result<(), Problem> {
        use crate::i18n::Arg::Flag;
        if self.has(first) && self.has(second) {
            return Err(Problem::input(
                second,
                say!(
                    "bad-exclusive",
                    first = Flag(first.name),
                    second = Flag(second.name)
                ),
            ));
        }
        Ok(())
    }
}

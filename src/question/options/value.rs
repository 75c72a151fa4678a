//! An option's value, as it is layered and stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    /// Percentages are fractions, and durations seconds.
    #[serde(serialize_with = "whole_when_it_is")]
    Number(f64),
    Text(String),
    List(Vec<Value>),
    /// What no option takes, in a file edited by hand. It is kept until someone mends it.
    Other(Box<serde_yaml::Value>),
}

/// By option name.
pub type Values = BTreeMap<String, Value>;

impl Value {
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

fn whole_when_it_is<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if number.fract() == 0.0 && number.abs() < 1e15 {
        serializer.serialize_i64(*number as i64)
    } else {
        serializer.serialize_f64(*number)
    }
}

//! Serde's complaints, in a designer's words.

use std::fmt;

use serde::de::{self, Expected, Unexpected};

use super::fault::Fault;
use super::tree::Node;
use crate::text::{likeliest, suggestion};

/// Tells nodes apart for as long as their tree stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity(usize);

impl Identity {
    pub fn of(node: &Node) -> Self {
        Self(std::ptr::from_ref(node).addr())
    }
}

#[derive(Debug)]
pub enum Kind {
    Value,
    /// With the key that was probably meant.
    UnknownKey(Option<&'static str>),
    Missing(&'static str),
    /// This verb was set aside, which leaves its table empty.
    Lost(String),
}

/// The value that an error is about.
#[derive(Debug)]
pub struct Culprit {
    pub node: Identity,
    pub path: String,
}

#[derive(Debug)]
pub struct Details {
    pub kind: Kind,
    pub fault: Fault,
    pub culprit: Option<Culprit>,
}

#[derive(Debug)]
pub struct DecodeError(pub Box<Details>);

impl DecodeError {
    pub fn new(kind: Kind, cause: String, help: Option<String>) -> Self {
        let fault = Fault { help, ..Fault::new(cause, None) };
        Self(Box::new(Details { kind, fault, culprit: None }))
    }

    fn of_unknown_word(mut self) -> Self {
        self.0.fault.is_unknown_word = true;
        self
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.fault.cause)
    }
}

impl std::error::Error for DecodeError {}

fn describe(found: Unexpected<'_>) -> String {
    match found {
        Unexpected::Float(number) if number.is_nan() => "nan".into(),
        Unexpected::Float(number) if number.abs() >= 1e15 => format!("{number:e}"),
        Unexpected::Float(number) => number.to_string(),
        Unexpected::Bool(flag) => flag.to_string(),
        Unexpected::Str(text) => {
            format!("the text \"{}\"", text.chars().take(40).collect::<String>())
        }
        Unexpected::Seq => "a list".into(),
        Unexpected::Map => "a table".into(),
        other => other.to_string(),
    }
}

impl de::Error for DecodeError {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::new(Kind::Value, cause.to_string(), None)
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let expected = match expected.to_string() {
            name if name.starts_with("struct ") || name == "a map" => "a table of keys".into(),
            name if name == "a boolean" => "true or false".into(),
            name => name,
        };
        let help = match found {
            Unexpected::Str(text) => match text.trim().trim_end_matches('%').trim() {
                bare if bare.parse::<f64>().is_ok() || bare.parse::<bool>().is_ok() => {
                    Some(format!("write it without quotes: {bare}"))
                }
                bare if bare.replace(',', ".").parse::<f64>().is_ok() => {
                    Some("write it without quotes, and a decimal comma as a point".into())
                }
                _ => None,
            },
            _ => None,
        };
        Self::new(Kind::Value, format!("expected {expected}, found {}", describe(found)), help)
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        let help = suggestion(word, known.iter().copied());
        Self::new(Kind::Value, format!("`{word}` means nothing here"), Some(help)).of_unknown_word()
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        let kind = Kind::UnknownKey(likeliest(key, known.iter().copied()));
        Self::new(kind, "there is no such key".into(), Some(suggestion(key, known.iter().copied())))
            .of_unknown_word()
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(Kind::Missing(key), format!("the key `{key}` is missing"), None)
    }
}

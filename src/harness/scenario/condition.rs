//! What a value must be.

use std::fmt;

use serde_json::{Value as Json, json};

use crate::balance::Fault;
use crate::balance::tree::{Node, Value};
use crate::text::suggestion;

pub const WORDS: [&str; 5] = ["is", "not", "at_least", "at_most", "has"];

/// All of its parts must hold.
pub struct Condition(Vec<Part>);

enum Part {
    Is(Json),
    Not(Json),
    AtLeast(f64),
    AtMost(f64),
    /// A list holds this item.
    Has(Json),
}

impl Condition {
    /// A plain value, or a table of [`WORDS`].
    pub fn read(node: &Node) -> Result<Self, Fault> {
        let Value::Table(entries) = &node.value else {
            return Ok(Self(vec![Part::Is(plain(node))]));
        };
        let part = |(word, node): (&String, &Node)| match (word.as_str(), &node.value) {
            ("is", _) => Ok(Part::Is(plain(node))),
            ("not", _) => Ok(Part::Not(plain(node))),
            ("has", _) => Ok(Part::Has(plain(node))),
            ("at_least", Value::Number(least)) => Ok(Part::AtLeast(*least)),
            ("at_most", Value::Number(most)) => Ok(Part::AtMost(*most)),
            ("at_least" | "at_most", _) => {
                Err(Fault::new(format!("`{word}` needs a number"), Some(node.place.clone())))
            }
            _ => Err(Fault::new(format!("`{word}` is no condition"), Some(node.key_place.clone()))
                .help(suggestion(word, WORDS))),
        };
        if entries.is_empty() {
            let fault = Fault::new("this needs a condition", Some(node.place.clone()));
            return Err(fault.help(suggestion("", WORDS)));
        }
        entries.iter().map(part).collect::<Result<_, _>>().map(Self)
    }

    pub fn holds(&self, value: &Json) -> bool {
        // The simulation's numbers have 24 bits, so that is how closely they are compared.
        let number = value.as_f64().map(|it| it as f32);
        self.0.iter().all(|part| match part {
            Part::Is(wanted) => is_same(value, wanted),
            Part::Not(unwanted) => !is_same(value, unwanted),
            Part::AtLeast(least) => number.is_some_and(|it| it >= *least as f32),
            Part::AtMost(most) => number.is_some_and(|it| it <= *most as f32),
            Part::Has(item) => value.as_array().into_iter().flatten().any(|it| is_same(it, item)),
        })
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let said = self.0.iter().map(|part| match part {
            Part::Is(value) => shown(value),
            Part::Not(value) => format!("anything but {}", shown(value)),
            Part::AtLeast(least) => format!("at least {least}"),
            Part::AtMost(most) => format!("at most {most}"),
            Part::Has(item) => format!("a list with {}", shown(item)),
        });
        f.write_str(&Vec::from_iter(said).join(" and "))
    }
}

pub fn shown(value: &Json) -> String {
    const LONGEST: usize = 200;
    match value {
        Json::Number(number) if number.is_f64() => {
            (number.as_f64().unwrap_or_default() as f32).to_string()
        }
        _ if value.to_string().chars().count() > LONGEST => {
            value.to_string().chars().take(LONGEST).chain("…".chars()).collect()
        }
        _ => value.to_string(),
    }
}

fn is_same(actual: &Json, wanted: &Json) -> bool {
    match (actual, wanted) {
        (Json::Number(whole), _) if whole.is_u64() => whole.as_f64() == wanted.as_f64(),
        (Json::Number(_), Json::Number(_)) => shown(actual) == shown(wanted),
        (Json::Array(a), Json::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        // TOML has no word for it.
        (Json::Null, _) => wanted == "null",
        _ => actual == wanted,
    }
}

fn plain(node: &Node) -> Json {
    match &node.value {
        Value::Bool(flag) => json!(flag),
        Value::Number(number) => json!(number),
        Value::Text(text) => json!(text),
        Value::List(items) => items.iter().map(plain).collect(),
        Value::Table(entries) => entries.iter().map(|(key, it)| (key.clone(), plain(it))).collect(),
    }
}

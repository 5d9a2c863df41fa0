//! A serde deserializer over the merged tree that keeps places, resolves links and finds every fault.
//!
//! Serde stops at its first error. So the culprit is set aside, the shipped value stands in for it
//! if there is one, and decoding starts again.

use std::collections::BTreeSet;

use serde::de::value::{MapDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error as _, Unexpected, Visitor};
use serde::forward_to_deserialize_any;

use super::decode_error::{Culprit, DecodeError, Details, Identity, Kind};
use super::fault::Fault;
use super::tree::{Node, Value, dotted};
use crate::text::{likeliest, suggestion};

pub const MOST_FAULTS: usize = 50;

pub struct Decoded<T> {
    /// With faults, this is good only for finding more of them: its ids may be wrong.
    pub value: Option<T>,
    pub faults: Vec<Fault>,
    /// The keys that have been reported, or were probably meant by a misspelt one.
    pub reported: Vec<String>,
}

/// `shipped` is asked for only after a fault, so reading a sound replay never parses those tables.
pub fn decode<T: DeserializeOwned>(
    root: &Node,
    shipped: fn() -> Option<&'static Node>,
) -> Decoded<T> {
    let mut set_aside = BTreeSet::new();
    let mut decoded = Decoded { value: None, faults: Vec::new(), reported: Vec::new() };
    while decoded.faults.len() < MOST_FAULTS && !set_aside.contains(&Identity::of(root)) {
        let stand_ins = if set_aside.is_empty() { None } else { shipped() };
        let cursor = Cursor { node: root, key: "", parent: None, stand_ins, set_aside: &set_aside };
        let error = match cursor.read(std::marker::PhantomData::<T>) {
            Ok(value) => return Decoded { value: Some(value), ..decoded },
            Err(error) => error,
        };
        let Details { kind, fault, culprit: Some(culprit) } = *error.0 else { break };
        let subject = match &kind {
            Kind::Missing(key) => dotted(&culprit.path, key),
            Kind::Lost(key) => dotted(&culprit.path, key),
            _ => culprit.path.clone(),
        };
        if !decoded.reported.iter().any(|earlier| is_within(&subject, earlier)) {
            decoded.faults.push(fault);
        }
        if let Kind::UnknownKey(Some(meant)) = kind {
            let table = subject.rsplit_once('.').map_or("", |(table, _)| table);
            decoded.reported.push(dotted(table, meant));
        }
        decoded.reported.push(culprit.path);
        set_aside.insert(culprit.node);
    }
    decoded
}

pub fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    node: &'a Node,
    key: &'a str,
    parent: Option<&'a Cursor<'a>>,
    stand_ins: Option<&'a Node>,
    set_aside: &'a BTreeSet<Identity>,
}

impl<'a> Cursor<'a> {
    fn path(&self) -> String {
        self.parent.map_or_else(String::new, |parent| dotted(&parent.path(), self.key))
    }

    fn child(&'a self, key: &'a str, node: &'a Node) -> Option<Cursor<'a>> {
        let stand_ins = self.stand_ins.and_then(|shipped| shipped.child(key));
        let usable = |node: &&Node| !self.set_aside.contains(&Identity::of(node));
        let node = Some(node).filter(usable).or(stand_ins.filter(usable))?;
        Some(Cursor { node, key, parent: Some(self), stand_ins, set_aside: self.set_aside })
    }

    fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, DecodeError> {
        seed.deserialize(self).map_err(|error| self.blame(error, false))
    }

    /// Reads this node's key as a value, so that keys can be names, numbers or links.
    fn read_key<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, DecodeError> {
        seed.deserialize(Key(self)).map_err(|error| self.blame(error, true))
    }

    /// The innermost node that sees an error pass is its culprit.
    fn blame(&self, mut error: DecodeError, key_is_wrong: bool) -> DecodeError {
        let details = &mut *error.0;
        if details.culprit.is_some() {
            return error;
        }
        let path = self.path();
        let is_missing = matches!(details.kind, Kind::Missing(_));
        if is_missing && let Some(parent) = self.parent {
            let siblings = parent.node.keys().filter(|sibling| *sibling != self.key);
            details.fault.help = likeliest(self.key, siblings)
                .map(|known| format!("this makes a new entry; did you mean `{known}`?"));
        }
        if !path.is_empty() {
            let node = self.node;
            details.fault.cause = format!("`{path}`: {}", details.fault.cause);
            details.fault.place = Some(
                if key_is_wrong || is_missing { &node.key_place } else { &node.place }.clone(),
            );
        }
        details.culprit = Some(Culprit { node: Identity::of(self.node), path });
        error
    }

    /// Looks `name` up in a group at the top level, or else in one of the entry that it stands in.
    fn link<'de, V: Visitor<'de>>(
        &self,
        group: &str,
        name: &str,
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        let ancestors: Vec<_> =
            std::iter::successors(self.parent, |cursor| cursor.parent).collect();
        let mut scopes = ancestors.iter().rev().step_by(2).take(2);
        let entries = scopes.find_map(|scope| scope.node.child(group));
        let names = || entries.into_iter().flat_map(Node::keys);
        match names().position(|known| known == name) {
            Some(index) => visitor.visit_map(MapDeserializer::new([(index, name)].into_iter())),
            None => {
                let cause = format!("there is no {group} named `{name}`");
                Err(DecodeError::new(Kind::Value, cause, Some(suggestion(name, names()))))
            }
        }
    }

    fn found(&self) -> Unexpected<'a> {
        match &self.node.value {
            Value::Bool(flag) => Unexpected::Bool(*flag),
            Value::Number(number) => Unexpected::Float(*number),
            Value::Text(text) => Unexpected::Str(text),
            Value::List(_) => Unexpected::Seq,
            Value::Table(_) => Unexpected::Map,
        }
    }
}

impl<'de> de::Deserializer<'de> for Cursor<'_> {
    type Error = DecodeError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        match &self.node.value {
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => visitor.visit_f64(*number),
            Value::Text(text) => visitor.visit_str(text),
            Value::List(_) => Err(DecodeError::invalid_type(Unexpected::Seq, &visitor)),
            Value::Table(entries) => {
                let children = entries.iter().filter_map(|(key, node)| self.child(key, node));
                visitor.visit_map(Children { children, current: None })
            }
        }
    }

    /// A list of one may go without brackets.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        let Value::List(items) = &self.node.value else {
            return visitor.visit_seq(Children { children: [self].into_iter(), current: None });
        };
        let keys: Vec<String> = (1..=items.len()).map(|at| at.to_string()).collect();
        let children = keys.iter().zip(items).filter_map(|(key, node)| self.child(key, node));
        visitor.visit_seq(Children { children, current: None })
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        group: &'static str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        match &self.node.value {
            Value::Text(name) => self.link(group, name, visitor),
            _ => Err(DecodeError::invalid_type(self.found(), &visitor)),
        }
    }

    /// Merging leaves a lower layer's verb beside the one that replaces it: the highest counts.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        let expected = || format!("one of `{}`", known.join("`, `"));
        let entries = match &self.node.value {
            Value::Text(word) => return visitor.visit_enum(Word(word)),
            Value::Table(entries) => entries,
            _ => return Err(DecodeError::invalid_type(self.found(), &expected().as_str())),
        };
        let top = entries.values().map(|node| node.height).max();
        let mut verbs = entries.iter().filter(|(_, node)| Some(node.height) == top);
        match (verbs.next(), verbs.next()) {
            (Some((key, node)), None) => match self.child(key, node) {
                Some(verb) => visitor.visit_enum(verb),
                None => Err(DecodeError::new(Kind::Lost(key.clone()), String::new(), None)),
            },
            (Some((first, _)), Some((second, _))) => Err(DecodeError::custom(format!(
                "`{first}` and `{second}` cannot share one table; each verb needs its own"
            ))),
            (None, _) => Err(DecodeError::custom(format!("expected {}", expected()))),
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        tuple map struct identifier ignored_any
    }
}

struct Key<'a>(Cursor<'a>);

impl<'de> de::Deserializer<'de> for Key<'_> {
    type Error = DecodeError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        visitor.visit_str(self.0.key)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        group: &'static str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        self.0.link(group, self.0.key, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        visitor.visit_enum(Word(self.0.key))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple map struct identifier ignored_any
    }
}

struct Children<'a, I> {
    children: I,
    current: Option<Cursor<'a>>,
}

impl<'de, 'a, I: Iterator<Item = Cursor<'a>>> de::SeqAccess<'de> for Children<'a, I> {
    type Error = DecodeError;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, DecodeError> {
        self.children.next().map(|item| item.read(seed)).transpose()
    }
}

impl<'de, 'a, I: Iterator<Item = Cursor<'a>>> de::MapAccess<'de> for Children<'a, I> {
    type Error = DecodeError;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, DecodeError> {
        self.current = self.children.next();
        self.current.map(|entry| entry.read_key(seed)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<S::Value, DecodeError> {
        self.current.ok_or_else(|| DecodeError::custom("a value has no key"))?.read(seed)
    }
}

impl<'de> de::EnumAccess<'de> for Cursor<'_> {
    type Error = DecodeError;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self), DecodeError> {
        Ok((self.read_key(seed)?, self))
    }
}

/// A bare word where a verb or a choice belongs. As a verb it has no keys.
struct Word<'a>(&'a str);

impl<'de> de::EnumAccess<'de> for Word<'_> {
    type Error = DecodeError;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self), DecodeError> {
        Ok((seed.deserialize(StrDeserializer::<DecodeError>::new(self.0))?, self))
    }
}

/// Verbs are variants that hold one struct, and choices are variants that hold nothing.
macro_rules! variant_access {
    ($holder:ty, |$this:ident, $seed:ident| $read:expr) => {
        impl<'de> de::VariantAccess<'de> for $holder {
            type Error = DecodeError;

            fn unit_variant(self) -> Result<(), DecodeError> {
                self.newtype_variant::<NoKeys>().map(drop)
            }

            fn newtype_variant_seed<S: DeserializeSeed<'de>>(
                $this,
                $seed: S,
            ) -> Result<S::Value, DecodeError> {
                $read
            }

            fn tuple_variant<V: Visitor<'de>>(self, _: usize, v: V) -> Result<V::Value, DecodeError> {
                Err(DecodeError::invalid_type(Unexpected::TupleVariant, &v))
            }

            fn struct_variant<V: Visitor<'de>>(
                self,
                _: &'static [&'static str],
                v: V,
            ) -> Result<V::Value, DecodeError> {
                Err(DecodeError::invalid_type(Unexpected::StructVariant, &v))
            }
        }
    };
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct NoKeys {}

variant_access!(Cursor<'_>, |self, seed| self.read(seed));
variant_access!(Word<'_>, |self, seed| {
    seed.deserialize(MapDeserializer::new(std::iter::empty::<(&str, &str)>()))
});

//! Named and numbered entries, and the typed ids that stand for them in the simulation.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize, Serializer};

const LONGEST_NAME: usize = 40;
const HIGHEST_ORDINAL: u32 = 100;

/// The name of an entry or a tag. It is safe in a file name, a page and a dotted key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(inline, description = "")]
pub struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
        if (1..=LONGEST_NAME).contains(&name.len()) && name.bytes().all(plain) {
            Ok(Self(name))
        } else {
            Err(format!("a name is 1 to {LONGEST_NAME} lower-case letters, digits or `_`"))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The key of a numbered entry, such as the 3 of `room.3`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "String", into = "String")]
#[schemars(inline, description = "", extend("pattern" = "^[1-9][0-9]*$"))]
pub struct Ordinal(pub u32);

impl TryFrom<String> for Ordinal {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        match key.parse() {
            Ok(number @ 1..=HIGHEST_ORDINAL) if key == number.to_string() => Ok(Self(number)),
            _ => Err(format!("entries here are numbered from 1 to {HIGHEST_ORDINAL}")),
        }
    }
}

impl From<Ordinal> for String {
    fn from(ordinal: Ordinal) -> Self {
        ordinal.0.to_string()
    }
}

/// Something that lives in a named group and can be linked to.
pub trait Entry {
    /// The group's key, such as `enemy`.
    const GROUP: &'static str;
}

/// An entry's place among the sorted names of its group. Try one from a file with [`Group::holds`].
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    fn at(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// Entries by name.
#[derive(Debug)]
pub struct Group<T>(Vec<(Name, T)>);

impl<T> Group<T> {
    pub fn find(&self, name: &str) -> Option<Id<T>> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(name)).ok().map(Id::at)
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.find(name).map(|id| &self[id])
    }

    pub fn holds(&self, id: Id<T>) -> bool {
        self.0.len() > id.index()
    }

    pub fn name(&self, id: Id<T>) -> &str {
        self.0[id.index()].0.as_str()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(_, entry)| entry)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &str, &T)> {
        self.0.iter().enumerate().map(|(at, (name, entry))| (Id::at(at), name.as_str(), entry))
    }
}

impl<T> Default for Group<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Index<Id<T>> for Group<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.0[id.index()].1
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Group<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        BTreeMap::<Name, T>::deserialize(source).map(|sorted| Self(sorted.into_iter().collect()))
    }
}

impl<T: Serialize> Serialize for Group<T> {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        sink.collect_map(self.0.iter().map(|(name, entry)| (name, entry)))
    }
}

impl<T: JsonSchema> JsonSchema for Group<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}Group", T::schema_name()).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        BTreeMap::<String, T>::json_schema(generator)
    }
}

/// A name that the decoder has found in its group, so that it cannot dangle.
pub struct Link<T> {
    pub id: Id<T>,
    pub name: String,
}

impl<T> Clone for Link<T> {
    fn clone(&self) -> Self {
        Self { id: self.id, name: self.name.clone() }
    }
}

impl<T> fmt::Debug for Link<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl<T> PartialEq for Link<T> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<T> Eq for Link<T> {}

impl<T> PartialOrd for Link<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Link<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.id.0.cmp(&other.id.0)
    }
}

/// A link asks for a tuple struct named after its group; the decoder answers with index and name.
impl<'de, T: Entry> Deserialize<'de> for Link<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct Found;

        impl<'de> Visitor<'de> for Found {
            type Value = (usize, String);

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a name in quotes")
            }

            fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                map.next_entry()?.ok_or_else(|| de::Error::invalid_length(0, &self))
            }
        }

        let (index, name) = source.deserialize_tuple_struct(T::GROUP, 2, Found)?;
        Ok(Self { id: Id::at(index), name })
    }
}

impl<T> Serialize for Link<T> {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        sink.serialize_str(&self.name)
    }
}

impl<T: Entry> JsonSchema for Link<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}_link", T::GROUP).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "x-group": T::GROUP })
    }
}

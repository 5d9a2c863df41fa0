//! Layers of TOML text in; checked, immutable tables with typed ids out.

mod check;
mod clashes;
pub(crate) mod decode;
mod decode_error;
pub(crate) mod extends;
mod fault;
pub(crate) mod files;
mod firepower;
mod flood;
mod forecast;
mod generator;
mod layer;
mod layers;
mod manifest;
mod map;
mod names;
mod outline;
mod parse;
mod pins;
mod preamble;
pub(crate) mod schema;
mod stencil;
mod tech_tree;
pub(crate) mod tree;
pub(crate) mod units;
pub(crate) mod wording;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock, OnceLock};

pub use decode::is_within;
pub use fault::{Fault, Place, TablesError};
pub use firepower::Firepower;
pub use flood::Flood;
pub use forecast::{Forecast, shots_to_kill};
pub use generator::generate as generate_floor;
pub use layers::{TablesBuilder, read_document, shipped_files};
pub use manifest::{LONGEST_NAME as LONGEST_MOD_NAME, Manifest};
pub use map::{MOST_HAZARDS, MOST_PROPS, Map, TILE, Tile, shared as shared_map};
pub use names::{Entry, Group, Id};
pub use outline::Outline;
pub use preamble::FORMAT;
pub use schema::{Attribute, PerAttribute, Rules};
pub use stencil::Orientation;
pub use tech_tree::TreePlan;

use tree::{Node, dotted};

/// Every number and piece of content that affects an outcome. Cheap to clone.
#[derive(Clone)]
pub struct Tables(Arc<TablesInner>);

struct TablesInner {
    rules: Rules,
    tree: Node,
    warnings: Vec<Fault>,
    text: OnceLock<String>,
}

/// A key with two values. `None` means that those tables lack it.
pub struct Difference {
    pub key: String,
    pub old: Option<toml::Value>,
    pub new: Option<toml::Value>,
}

impl Tables {
    fn new(rules: Rules, tree: Node, warnings: Vec<Fault>) -> Self {
        Self(Arc::new(TablesInner { rules, tree, warnings, text: OnceLock::new() }))
    }

    /// The tables that are built into the game.
    pub fn shipped() -> Self {
        static SHIPPED: LazyLock<Tables> =
            LazyLock::new(|| Tables::builder().build().expect("the built-in tables have faults"));
        SHIPPED.clone()
    }

    /// Starts from the shipped tables, to lay changes over them.
    pub fn builder() -> TablesBuilder {
        TablesBuilder::default()
    }

    /// The number at a dotted key, such as `player.health`.
    pub fn number(&self, key: &str) -> Option<f64> {
        let value = self.values().remove(key)?;
        value.as_float().or(value.as_integer().map(|whole| whole as f64))
    }

    /// The price of an attribute's next shop rank, or `None` if all are owned.
    pub fn shop_price(&self, ranks_owned: u32) -> Option<u32> {
        self.rules().shop.price(ranks_owned)
    }

    /// Every dotted key that holds a number, in order.
    pub fn numeric_keys(&self) -> Vec<String> {
        self.values()
            .into_iter()
            .filter(|(_, value)| value.is_float() || value.is_integer())
            .map(|(key, _)| key)
            .collect()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.0.rules
    }

    pub(crate) fn warnings(&self) -> &[Fault] {
        &self.0.warnings
    }

    /// The merged tables with every default written out, as a replay carries them.
    pub(crate) fn text(&self) -> &str {
        let write = || toml::to_string(self.rules()).expect("decoded tables are valid TOML");
        self.0.text.get_or_init(write)
    }

    pub(crate) fn from_text(text: &str) -> Result<Self, TablesError> {
        layers::carried(text)
    }

    /// Every dotted key with its value, defaults included.
    pub(crate) fn values(&self) -> BTreeMap<String, toml::Value> {
        let mut values = BTreeMap::new();
        flatten(
            String::new(),
            self.text().parse::<toml::Table>().unwrap_or_default().into(),
            &mut values,
        );
        values
    }

    /// The keys whose values differ in `newer`, in order.
    pub(crate) fn differences(&self, newer: &Self) -> Vec<Difference> {
        let old = self.values();
        let new = newer.values();
        let keys: BTreeSet<&String> = old.keys().chain(new.keys()).collect();
        let differing = keys.into_iter().filter(|key| old.get(*key) != new.get(*key));
        let describe = |key: &String| Difference {
            key: key.clone(),
            old: old.get(key).cloned(),
            new: new.get(key).cloned(),
        };
        differing.map(describe).collect()
    }

    /// The name of each entry of each group.
    pub(crate) fn entry_names(&self) -> impl Iterator<Item = &str> {
        let tree = &self.0.tree;
        tree.keys().filter_map(|group| tree.child(group)).flat_map(Node::keys)
    }

    /// Where a key was set; `None` if it has its default.
    pub(crate) fn origin(&self, key: &str) -> Option<&Place> {
        self.0.tree.find(key).map(|node| &node.key_place)
    }
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}

fn flatten(path: String, value: toml::Value, into: &mut BTreeMap<String, toml::Value>) {
    match value {
        toml::Value::Table(entries) if !entries.is_empty() => {
            entries.into_iter().for_each(|(key, value)| flatten(dotted(&path, &key), value, into));
        }
        toml::Value::Array(mut items) if items.iter().any(toml::Value::is_table) => {
            if items.len() == 1 {
                return flatten(path, items.remove(0), into);
            }
            for (index, item) in items.into_iter().enumerate() {
                flatten(format!("{path}.{}", index + 1), item, into);
            }
        }
        leaf => drop(into.insert(path, leaf)),
    }
}

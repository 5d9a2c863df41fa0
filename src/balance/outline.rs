//! What one mod's tables touch, read without the layers around it.

use std::collections::BTreeSet;

use super::layers::{SHIPPED_TREE, read_alone};
use super::tree::{Node, Value, dotted};
use super::{Manifest, TablesError};
use crate::package::Package;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub manifest: Option<Manifest>,
    /// It leaves out all that lies beneath it.
    pub stands_alone: bool,
    /// The entries that the game does not ship, as `enemy.lancer`.
    pub added: BTreeSet<String>,
    /// Every dotted key that it sets.
    pub keys: BTreeSet<String>,
}

impl Outline {
    pub fn of(package: &Package) -> Result<Self, TablesError> {
        let Some((tree, preamble)) = read_alone(package)? else { return Ok(Self::default()) };
        let stands_alone = preamble.stands_alone().is_some();
        let mut outline = Self { manifest: preamble.manifest, stands_alone, ..Self::default() };
        outline.note("", &tree);
        Ok(outline)
    }

    fn note(&mut self, path: &str, node: &Node) {
        let Value::Table(entries) = &node.value else {
            self.keys.insert(path.into());
            return;
        };
        let is_shipped = || SHIPPED_TREE.as_ref().is_some_and(|tree| tree.find(path).is_some());
        if path.matches('.').count() == 1 && !is_shipped() {
            self.added.insert(path.into());
        }
        entries.iter().for_each(|(key, child)| self.note(&dotted(path, key), child));
    }

    /// The keys that it sets outside its own entries.
    pub fn changed(&self) -> impl Iterator<Item = &str> {
        let is_own = |key: &str| {
            key.match_indices('.').nth(1).is_some_and(|(at, _)| self.added.contains(&key[..at]))
        };
        self.keys.iter().map(String::as_str).filter(move |key| !is_own(key))
    }
}

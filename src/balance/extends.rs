//! `extends`: an entry that starts as a copy of another of its group.

use std::collections::BTreeMap;

use super::fault::Fault;
use super::tree::{Node, Value};
use crate::text::suggestion;

pub const KEY: &str = "extends";

/// The groups whose entries may have it.
pub const GROUPS: [&str; 13] = [
    "weapon",
    "enemy",
    "zone",
    "status",
    "trait",
    "biome",
    "relic",
    "building",
    "companion",
    "spell",
    "perk",
    "drone",
    "twist",
];

/// Whether and where a card is offered is its own affair.
const NOT_INHERITED: [&str; 2] = ["tech", "enabled"];
/// What is inherited lies this far below its layer, and so below anything that the heir says.
const SINKING: i64 = 1 << 20;
/// A safety limit on the values that are copied in all.
const MOST_COPIED: usize = 200_000;

/// Writes every heir out in full.
pub fn resolve(tree: &mut Node, faults: &mut Vec<Fault>) {
    let mut copied = 0;
    for group in GROUPS {
        if let Some(Node { value: Value::Table(entries), .. }) = tree.child_mut(group) {
            let heirs =
                entries.iter_mut().filter_map(|(name, it)| Some((name.clone(), it.take(KEY)?)));
            let waiting = heirs.collect();
            Family { group, entries, waiting, copied: &mut copied, faults }.resolve();
        }
    }
}

struct Family<'a> {
    group: &'a str,
    entries: &'a mut BTreeMap<String, Node>,
    /// The heirs that are not written out yet, each with the value of its `extends`.
    waiting: BTreeMap<String, Node>,
    copied: &'a mut usize,
    faults: &'a mut Vec<Fault>,
}

impl Family<'_> {
    fn resolve(mut self) {
        while let Some(first) = self.waiting.pop_first() {
            // Up through the parents that wait themselves, and then down again.
            let mut line = vec![first];
            while let Some((_, Node { value: Value::Text(parent), .. })) = line.last()
                && let Some(next) = self.waiting.remove_entry(parent)
            {
                line.push(next);
            }
            if let Some(fault) = self.circle_in(&line) {
                self.faults.push(fault);
                continue;
            }
            for (heir, link) in line.into_iter().rev() {
                let fault = self.inherit(&heir, link).err();
                self.faults.extend(fault);
            }
        }
    }

    fn circle_in(&self, line: &[(String, Node)]) -> Option<Fault> {
        let (heir, Node { value: Value::Text(parent), place, .. }) = line.last()? else {
            return None;
        };
        let start = line.iter().position(|(name, _)| name == parent)?;
        let ring: Vec<&str> = line[start..].iter().map(|(name, _)| name.as_str()).collect();
        let cause =
            format!("`{}.{heir}` extends `{}`", self.group, ring.join("`, which extends `"));
        Some(Fault::new(cause, Some(place.clone())).help("take `extends` out of one of them"))
    }

    fn inherit(&mut self, heir: &str, link: Node) -> Result<(), Fault> {
        let group = self.group;
        let fault = |cause: &str| {
            Fault::new(format!("`{group}.{heir}.{KEY}`: {cause}"), Some(link.place.clone()))
        };
        let Value::Text(parent) = &link.value else {
            return Err(fault("expected a name in quotes"));
        };
        if *self.copied > MOST_COPIED {
            return Err(fault("entries inherit more than 200,000 values in all"));
        }
        let Some(mut whole) = self.entries.get(parent).cloned() else {
            let help = suggestion(parent, self.entries.keys().map(String::as_str));
            return Err(fault(&format!("there is no {group} named `{parent}`")).help(help));
        };
        for key in NOT_INHERITED {
            whole.take(key);
        }
        whole.visit(&mut |node| {
            node.height.0 -= SINKING;
            *self.copied += 1;
        });
        if let Some(own) = self.entries.remove(heir) {
            whole.overlay(own, self.faults);
            self.entries.insert(heir.into(), whole);
        }
        Ok(())
    }
}

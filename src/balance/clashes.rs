//! Layers that were written for format 1 keep their names, even those that shipped entries have since taken.

use super::fault::Fault;
use super::tree::{Node, Value};

/// `group.name` for each entry that release 1.0 shipped. It never changes.
const FIRST_NAMES: &str = include_str!("format_1_names.txt");
/// No two entries of these groups may share a name.
const CARD_GROUPS: [&str; 6] = ["weapon", "building", "relic", "spell", "perk", "drone"];

/// Format 1 has no such groups, so their entries leave only with what they depend on.
const NEW_GROUPS: [&str; 4] = ["prop", "piece", "pact", "feat"];

/// The shipped entries that are newer than format 1.
#[derive(Clone, Default)]
pub struct Newcomers(Vec<(String, String)>);

impl Newcomers {
    pub fn of(shipped: &Node) -> Self {
        let is_new = |group: &str, name: &str| {
            FIRST_NAMES.lines().all(|line| line.split_once('.') != Some((group, name)))
        };
        let mut entries = Vec::new();
        for group in
            super::extends::GROUPS.into_iter().chain(["layout", "terrain"]).chain(NEW_GROUPS)
        {
            let names = shipped.child(group).into_iter().flat_map(Node::keys);
            entries.extend(
                names.filter(|name| is_new(group, name)).map(|name| (group.into(), name.into())),
            );
        }
        Self(entries)
    }

    /// Takes those out of `lower` whose names `upper` uses, and those that depend on them.
    ///
    /// Returns a warning for each such name.
    pub fn make_way(&mut self, lower: &mut Node, upper: &Node) -> Vec<Fault> {
        let mut warnings = Vec::new();
        let mut leaving = Vec::new();
        for entry in std::mem::take(&mut self.0) {
            let Some(rival) = rival_in(upper, &entry) else {
                self.0.push(entry);
                continue;
            };
            let (group, name) = &entry;
            let cause =
                format!("the shipped `{group}.{name}` is left out, since this has its name");
            let help = "to change the shipped one, write `format = 2` at the top; to have both, rename this";
            warnings.push(Fault::warning(cause, Some(rival.key_place.clone())).help(help));
            leaving.push(entry);
        }
        while let Some((group, name)) = leaving.pop() {
            let gone = lower.child_mut(&group).and_then(|entries| entries.take(&name));
            let marks = gone.as_ref().and_then(|entry| text_at(entry, "mark")).unwrap_or_default();
            leaving.extend(self.0.extract_if(.., |(group, other)| {
                let entry = lower.child_mut(group).and_then(|entries| entries.child_mut(other));
                entry.is_some_and(|entry| draws(entry, marks) || mentions(entry, &name))
            }));
        }
        warnings
    }
}

fn rival_in<'a>(layer: &'a Node, (group, name): &(String, String)) -> Option<&'a Node> {
    if NEW_GROUPS.contains(&group.as_str()) {
        return None;
    }
    let named = |group: &str| layer.child(group)?.child(name);
    let other_cards = CARD_GROUPS.into_iter().filter(|_| CARD_GROUPS.contains(&group.as_str()));
    named(group).or_else(|| other_cards.filter_map(named).next())
}

fn text_at<'a>(entry: &'a Node, key: &str) -> Option<&'a str> {
    if let Value::Text(text) = &entry.child(key)?.value { Some(text) } else { None }
}

/// Whether its map has one of a prop's marks.
fn draws(entry: &Node, marks: &str) -> bool {
    text_at(entry, "map").is_some_and(|map| map.contains(|mark| marks.contains(mark)))
}

fn mentions(entry: &mut Node, name: &str) -> bool {
    let mut found = false;
    entry.visit(&mut |node| found |= matches!(&node.value, Value::Text(text) if text == name));
    found
}

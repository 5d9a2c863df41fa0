//! Layers that were written for format 1 keep their names, even those that shipped entries have since taken.

use super::extends::GROUPS;
use super::fault::Fault;
use super::tree::{Node, Value};

/// `group.name` for each entry that release 1.0 shipped. It never changes.
const FIRST_NAMES: &str = include_str!("format_1_names.txt");
/// No two entries of these groups may share a name.
const CARD_GROUPS: [&str; 6] = ["weapon", "building", "relic", "spell", "perk", "drone"];

/// Format 1 has no such groups, so their entries leave only with a card that they name.
const NEW_GROUPS: [&str; 2] = ["pact", "feat"];

const SUFFIX: &str = "_ii";
/// What these keys hold may be spelt like a renamed entry, and is something else.
const NO_LINKS: [&str; 5] = ["tech", "cards", "tags", "start", "to"];

/// The shipped entries that are newer than format 1.
#[derive(Clone, Default)]
pub struct Newcomers(Vec<(String, String)>);

impl Newcomers {
    pub fn of(shipped: &Node) -> Self {
        let is_new = |group: &str, name: &str| {
            FIRST_NAMES.lines().all(|line| line.split_once('.') != Some((group, name)))
        };
        let mut entries = Vec::new();
        for group in GROUPS.into_iter().chain(["layout", "terrain"]).chain(NEW_GROUPS) {
            let names = shipped.child(group).into_iter().flat_map(Node::keys);
            entries.extend(
                names.filter(|name| is_new(group, name)).map(|name| (group.into(), name.into())),
            );
        }
        Self(entries)
    }

    /// Frees the names in `lower` that `upper` uses. A card leaves, with what depends on it.
    /// Anything else is renamed, since a room or a boss may need it.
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
            let is_card = is_card(lower, group, name);
            let fate =
                if is_card { "left out".into() } else { format!("renamed `{name}{SUFFIX}`") };
            let cause = format!("the shipped `{group}.{name}` is {fate}, since this has its name");
            let help = "to change the shipped one, write `format = 2` at the top; to have both, rename this";
            warnings.push(Fault::warning(cause, Some(rival.key_place.clone())).help(help));
            if is_card {
                leaving.push(entry);
            } else {
                rename(lower, group, name);
            }
        }
        while let Some((group, name)) = leaving.pop() {
            lower.child_mut(&group).and_then(|entries| entries.take(&name));
            leaving.extend(self.0.extract_if(.., |(group, other)| {
                let entry = lower.child_mut(group).and_then(|entries| entries.child_mut(other));
                entry.is_some_and(|entry| mentions(entry, &name))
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

/// A weapon without a `tech` is only ever fired by something else.
fn is_card(tree: &Node, group: &str, name: &str) -> bool {
    CARD_GROUPS.contains(&group)
        && (group != "weapon" || tree.find(&format!("weapon.{name}.tech")).is_some())
}

fn rename(tree: &mut Node, group: &str, name: &str) {
    tree.child_mut(group).into_iter().for_each(|entries| rename_key(entries, name));
    rename_links(tree, group, name);
}

fn rename_key(table: &mut Node, name: &str) {
    if let Value::Table(entries) = &mut table.value
        && let Some(entry) = entries.remove(name)
    {
        entries.insert(format!("{name}{SUFFIX}"), entry);
    }
}

fn rename_links(node: &mut Node, group: &str, name: &str) {
    // Waves count enemies by name.
    if group == "enemy" && matches!(node.child(name), Some(Node { value: Value::Number(_), .. })) {
        rename_key(node, name);
    }
    match &mut node.value {
        Value::Text(text) if text == name => text.push_str(SUFFIX),
        Value::List(items) => items.iter_mut().for_each(|item| rename_links(item, group, name)),
        Value::Table(entries) => {
            for (key, child) in entries {
                let is_text = matches!(child.value, Value::Text(_));
                let names_another_group = is_text && key != group && GROUPS.contains(&key.as_str());
                if !names_another_group && !NO_LINKS.contains(&key.as_str()) {
                    rename_links(child, group, name);
                }
            }
        }
        _ => {}
    }
}

fn mentions(entry: &mut Node, name: &str) -> bool {
    let mut found = false;
    entry.visit(&mut |node| found |= matches!(&node.value, Value::Text(text) if text == name));
    found
}

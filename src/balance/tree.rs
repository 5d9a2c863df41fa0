//! The merged tree of all layers, in which every value still knows where it was written.

use std::collections::BTreeMap;

use super::fault::{Fault, Place};

/// A layer's height in the stack. Higher layers win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Height(pub i64);

#[derive(Clone, Debug)]
pub enum Value {
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    Table(BTreeMap<String, Node>),
}

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub key_place: Place,
    pub place: Place,
    pub height: Height,
}

impl Node {
    /// An entry of a table, or an item of a list counted from 1.
    pub fn child(&self, key: &str) -> Option<&Node> {
        match &self.value {
            Value::Table(entries) => entries.get(key),
            Value::List(items) => match key.parse::<usize>() {
                Ok(position) => items.get(position.checked_sub(1)?),
                Err(_) if items.len() == 1 => items[0].child(key),
                Err(_) => None,
            },
            _ => None,
        }
    }

    pub fn find(&self, path: &str) -> Option<&Node> {
        path.split('.').try_fold(self, Node::child)
    }

    /// The node at `path`, or else the deepest one on the way there.
    pub fn find_nearest(&self, path: &str) -> &Node {
        let mut node = self;
        for key in path.split('.') {
            let Some(child) = node.child(key) else { break };
            node = child;
        }
        node
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        let entries = match &self.value {
            Value::Table(entries) => Some(entries),
            _ => None,
        };
        entries.into_iter().flat_map(|entries| entries.keys().map(String::as_str))
    }

    pub fn child_mut(&mut self, key: &str) -> Option<&mut Node> {
        match &mut self.value {
            Value::Table(entries) => entries.get_mut(key),
            _ => None,
        }
    }

    /// Itself and all within it.
    pub fn visit(&mut self, visitor: &mut impl FnMut(&mut Node)) {
        visitor(self);
        match &mut self.value {
            Value::Table(entries) => entries.values_mut().for_each(|node| node.visit(visitor)),
            Value::List(items) => items.iter_mut().for_each(|node| node.visit(visitor)),
            _ => {}
        }
    }

    pub fn at_height(&self, height: Height) -> Self {
        let mut copy = self.clone();
        copy.visit(&mut |node| node.height = height);
        copy
    }

    pub fn take(&mut self, key: &str) -> Option<Node> {
        match &mut self.value {
            Value::Table(entries) => entries.remove(key),
            _ => None,
        }
    }

    /// Adds another file of the same folder. No key may be set twice.
    pub fn join(&mut self, other: Node, path: &str, faults: &mut Vec<Fault>) {
        let (Value::Table(entries), Value::Table(more)) = (&mut self.value, other.value) else {
            let cause = format!("`{path}` is set in two files of one folder");
            let help = format!("it is also set at {}; keep one", self.key_place);
            return faults.push(Fault::new(cause, Some(other.key_place)).help(help));
        };
        for (key, node) in more {
            match entries.get_mut(&key) {
                Some(known) => known.join(node, &dotted(path, &key), faults),
                None => drop(entries.insert(key, node)),
            }
        }
    }

    /// Lays a higher layer over this one, key by key.
    pub fn overlay(&mut self, upper: Node, faults: &mut Vec<Fault>) {
        let numbered = upper.keys().all(|key| key.parse::<usize>().is_ok());
        let Node { value, key_place, place, height } = upper;
        match (&mut self.value, value) {
            (Value::Table(entries), Value::Table(more)) => {
                for (key, node) in more {
                    match entries.get_mut(&key) {
                        Some(known) => known.overlay(node, faults),
                        None => drop(entries.insert(key, node)),
                    }
                }
            }
            (Value::List(items), Value::Table(more)) if numbered => {
                let count = items.len();
                for (key, node) in more {
                    let index = key.parse().ok().and_then(|at: usize| at.checked_sub(1));
                    match index.and_then(|index| items.get_mut(index)) {
                        Some(item) => item.overlay(node, faults),
                        None => faults.push(
                            Fault::new(
                                format!("this list has no item {key}"),
                                Some(node.key_place),
                            )
                            .help(format!("its items are numbered from 1 to {count}")),
                        ),
                    }
                }
            }
            // One item needs no brackets, so it needs no number either.
            (Value::List(items), value @ Value::Table(_)) if items.len() == 1 => {
                let key_place = key_place.clone();
                let place = place.clone();
                items[0].overlay(Node { value, key_place, place, height }, faults);
            }
            (lower, value) => *lower = value,
        }
        (self.key_place, self.place, self.height) = (key_place, place, height);
    }
}

pub fn dotted(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }
}

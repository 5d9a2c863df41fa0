//! What a mod adds and changes, and where two of them collide.

use std::collections::{BTreeMap, BTreeSet};

use crate::balance::Outline;
use crate::balance::files::text_of;
use crate::language::say;
use crate::package::{ASSETS, Package};
use crate::text::printable;

const LOOKS: [&str; 4] = ["looks.toml", "rigs.toml", "effects.toml", "materials.toml"];
/// Of a long list, this many are named.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug)]
pub struct Reach {
    tables: Outline,
    /// Files, entries and messages, each of which replaces any of its name beneath it.
    assets: BTreeSet<String>,
    /// How many of those there are, by what a player would call them.
    art: BTreeMap<&'static str, u64>,
}

impl Reach {
    pub fn new(package: &Package, tables: Outline) -> Self {
        let mut reach = Self { tables, assets: BTreeSet::new(), art: BTreeMap::new() };
        for (path, bytes) in package.files_in(ASSETS) {
            let (kind, names) = match path.split_once('/') {
                Some(("sprites", _)) => ("sprite", vec![path.into()]),
                Some(("music", _)) => ("tune", vec![path.into()]),
                Some(("voice", _)) => ("sound", vec![path.into()]),
                Some(("words", rest)) => ("text", messages(rest, bytes)),
                None if path == "sounds.toml" => ("sound", entries(bytes)),
                None if LOOKS.contains(&path) => ("look", entries(bytes)),
                _ => continue,
            };
            *reach.art.entry(kind).or_default() += names.len() as u64;
            reach.assets.extend(names);
        }
        reach
    }

    /// Whether an entry such as `enemy.lancer` is its own.
    pub fn adds(&self, entry: &str) -> bool {
        self.tables.added.contains(entry)
    }

    /// A sentence each.
    pub fn describe(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.tables.stands_alone {
            lines.push(say!("mods-replaces"));
        }
        let mut groups: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (group, name) in self.tables.added.iter().filter_map(|key| key.split_once('.')) {
            groups.entry(group).or_default().push(name);
        }
        let added = groups.iter().map(|(group, names)| match names[..] {
            [name] => format!("{group} {name}"),
            _ => format!("{group} ×{}", names.len()),
        });
        let art = self.art.iter().filter(|(_, count)| **count > 0);
        let lists = [
            ("mods-adds", Vec::from_iter(added).join(", ")),
            ("mods-changes", some_of(self.tables.changed().collect())),
            (
                "mods-has",
                Vec::from_iter(art.map(|(kind, count)| say!(format!("mods-{kind}s"), n = count)))
                    .join(", "),
            ),
        ];
        let said = lists.into_iter().filter(|(_, list)| !list.is_empty());
        lines.extend(said.map(|(message, list)| printable(&say!(message, list = list))));
        lines
    }

    /// What both set, so that the `later` one's stands. `None` if they keep apart.
    pub fn collision(&self, later: &Self) -> Option<String> {
        if later.tables.stands_alone && !self.tables.keys.is_empty() {
            return Some(say!("mods-all-tables"));
        }
        let keys = self.tables.keys.intersection(&later.tables.keys);
        let shared = keys.chain(self.assets.intersection(&later.assets));
        Some(printable(&some_of(shared.map(String::as_str).collect()))).filter(|it| !it.is_empty())
    }
}

fn some_of(names: Vec<&str>) -> String {
    match names.len() {
        ..=MOST_NAMED => names.join(", "),
        count => {
            say!("mods-and-more", list = names[..MOST_NAMED].join(", "), n = count - MOST_NAMED)
        }
    }
}

/// As `enemy.lancer` or `emblem.relic.comet`.
fn entries(toml: &[u8]) -> Vec<String> {
    fn walk(path: String, value: &toml::Value, depth: usize, into: &mut Vec<String>) {
        match value.as_table().filter(|_| depth > 0) {
            Some(table) => {
                table
                    .iter()
                    .for_each(|(key, it)| walk(format!("{path}.{key}"), it, depth - 1, into));
            }
            None => into.push(path),
        }
    }
    let mut names = Vec::new();
    let file: toml::Table = text_of(toml).parse().unwrap_or_default();
    for (group, value) in file.iter().filter(|(_, value)| value.is_table()) {
        walk(group.clone(), value, if group == "emblem" { 2 } else { 1 }, &mut names);
    }
    names
}

/// As `en/relic-comet`.
fn messages(path: &str, fluent: &[u8]) -> Vec<String> {
    let language = path.split('/').next().unwrap_or_default();
    let text = text_of(fluent);
    let starts = text.lines().filter(|line| line.starts_with(|it: char| it.is_ascii_alphabetic()));
    let ids = starts.filter_map(|line| line.split_once('='));
    ids.map(|(id, _)| format!("{language}/{}", id.trim())).collect()
}

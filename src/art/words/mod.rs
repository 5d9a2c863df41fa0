//! What content is called and says in each language, from the Fluent files in `words/`.

mod reader;
mod sentence;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod translations;

use std::collections::BTreeMap;
use std::sync::Arc;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub use reader::{WordsFault, WordsReader};
pub use sentence::{KEYWORDS, Sentence};

use crate::balance::schema::Card;
use crate::balance::{Rules, Tables};
use crate::language::{ENGLISH, Phrasebook};
use crate::text::titled;

pub struct Language {
    /// As its speakers write it.
    pub name: String,
    pub phrasebook: Arc<Phrasebook>,
    pub words: Words,
}

/// By tag. English is always among them.
pub struct Languages(BTreeMap<String, Language>);

impl Languages {
    pub fn all(&self) -> impl Iterator<Item = &Language> + Clone {
        self.0.values()
    }

    /// English, for a tag that is not among them.
    pub fn get(&self, tag: &str) -> &Language {
        self.0.get(tag).unwrap_or_else(|| &self.0[ENGLISH])
    }

    /// The one that best meets some wishes, of which the first counts most. `de` meets `de_AT.UTF-8`.
    pub fn find(&self, wishes: &[impl AsRef<str>]) -> Option<&Language> {
        let parse = |tag: &str| tag.split('.').next()?.trim().parse::<LanguageIdentifier>().ok();
        let wishes = Vec::from_iter(wishes.iter().filter_map(|it| parse(it.as_ref())));
        let known = Vec::from_iter(self.0.keys().filter_map(|it| parse(it)));
        let found = negotiate_languages(&wishes, &known, None, NegotiationStrategy::Lookup);
        self.0.get(&found.first()?.to_string())
    }
}

#[derive(Clone, Default)]
pub struct Words {
    /// By message id, such as `relic-redline`.
    cards: BTreeMap<String, CardWords>,
    /// By what follows `ending-`.
    endings: BTreeMap<String, String>,
    /// The gods' names and lines, by what follows `god-` in their message ids.
    gods: BTreeMap<String, String>,
    /// Elites' names, by what follows `elite-`.
    elites: BTreeMap<String, String>,
}

/// What a biome's god says at its door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GodLine<'a> {
    pub god: &'a str,
    pub line: &'a str,
}

#[derive(Clone, Default)]
struct CardWords {
    name: Option<String>,
    sentence: Option<Sentence>,
    flavour: Option<String>,
}

impl Words {
    fn of(&self, rules: &Rules, card: Card) -> Option<&CardWords> {
        self.cards.get(&message_id(rules, card))
    }

    /// A card with no words is called by its key in the tables.
    pub fn name(&self, rules: &Rules, card: Card) -> String {
        let written = self.of(rules, card).and_then(|it| it.name.clone());
        written.unwrap_or_else(|| titled(rules.card_name(card)))
    }

    pub fn sentence(&self, rules: &Rules, card: Card) -> Option<&Sentence> {
        self.of(rules, card)?.sentence.as_ref()
    }

    pub fn flavour(&self, rules: &Rules, card: Card) -> Option<&str> {
        self.of(rules, card)?.flavour.as_deref()
    }

    /// Any `number` picks one.
    pub fn elite_name(&self, number: u16) -> &str {
        self.elites
            .values()
            .nth(number as usize % self.elites.len().max(1))
            .map_or("", String::as_str)
    }

    /// Any `number` picks a line. `None` for a biome whose god has no name or no lines.
    pub fn god_line(&self, biome: &str, number: u32) -> Option<GodLine<'_>> {
        let god = self.gods.get(biome)?;
        let lines = Vec::from_iter((1..).map_while(|it| self.gods.get(&format!("{biome}-{it}"))));
        let line = lines[(number as usize).checked_rem(lines.len())?];
        Some(GodLine { god, line })
    }

    /// Such as the line under a boss's name.
    pub fn entry_flavour(&self, group: &str, name: &str) -> &str {
        self.cards
            .get(&format!("{group}-{name}"))
            .and_then(|it| it.flavour.as_deref())
            .unwrap_or("")
    }

    /// How to survive an enemy or a zone.
    pub fn tip(&self, group: &str, name: &str) -> &str {
        self.entry_sentence(group, name).map_or("", |it| &it.text)
    }

    /// For an entry of the tables that is no card, such as a twist.
    pub fn entry_sentence(&self, group: &str, name: &str) -> Option<&Sentence> {
        self.cards.get(&format!("{group}-{name}"))?.sentence.as_ref()
    }

    /// The ids of messages that the game does not ship, and for which the tables have no entry.
    pub fn strays<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = &'a str> {
        let is_in = |id: &str, tables: &Tables| tables.origin(&id.replacen('-', ".", 1)).is_some();
        let ids = self.cards.keys().map(String::as_str);
        // These name what has no table of its own.
        let is_free = |id: &str| id.starts_with("family-") || id.starts_with("paint-");
        ids.filter(move |id| !is_free(id) && !is_in(id, tables) && !is_in(id, &Tables::shipped()))
    }

    /// A heading, such as `trial`, or a line, such as `trial-1`.
    pub fn ending(&self, key: &str) -> &str {
        self.endings.get(key).map_or("", String::as_str)
    }
}

fn message_id(rules: &Rules, card: Card) -> String {
    format!("{}-{}", card.group(), rules.card_name(card))
}

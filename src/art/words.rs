//! What cards, twists, elites and gods say, from the Fluent files in `words/en/`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::ast;

use crate::balance::schema::Card;
use crate::balance::{Rules, Tables};
use crate::text::{printable, titled};

/// The group of emblems that gives keywords their colours.
pub const KEYWORDS: &str = "keyword";

const LONGEST_TEXT: usize = 400;
/// The parser recurses at each one.
const MOST_BRACKETS: usize = 400;

#[derive(Default)]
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

#[derive(Default)]
struct CardWords {
    name: Option<String>,
    sentence: Option<Sentence>,
    flavour: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence {
    pub text: String,
    /// Stretches of `text`, each with the name of its keyword.
    pub keywords: Vec<(Range<usize>, String)>,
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

    /// For an entry of the tables that is no card, such as a twist.
    pub fn entry_name(&self, group: &str, name: &str) -> String {
        let written = self.cards.get(&format!("{group}-{name}")).and_then(|it| it.name.clone());
        written.unwrap_or_else(|| titled(name))
    }

    pub fn entry_sentence(&self, group: &str, name: &str) -> Option<&Sentence> {
        self.cards.get(&format!("{group}-{name}"))?.sentence.as_ref()
    }

    /// The ids of messages that the game does not ship, and for which the tables have no entry.
    pub fn strays<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = &'a str> {
        let is_in = |id: &str, tables: &Tables| tables.origin(&id.replacen('-', ".", 1)).is_some();
        let ids = self.cards.keys().map(String::as_str);
        ids.filter(move |id| !is_in(id, tables) && !is_in(id, &Tables::shipped()))
    }

    /// A heading, such as `trial`, or a line, such as `trial-1`.
    pub fn ending(&self, key: &str) -> &str {
        self.endings.get(key).map_or("", String::as_str)
    }
}

fn message_id(rules: &Rules, card: Card) -> String {
    format!("{}-{}", card.group(), rules.card_name(card))
}

impl Sentence {
    /// Reads `Run <heat>hot</heat>.`
    fn parse(mut markup: &str, is_keyword: impl Fn(&str) -> bool) -> Result<Self, String> {
        let mut sentence = Self::default();
        while let Some((before, rest)) = markup.split_once('<') {
            let (tag, rest) = rest.split_once('>').ok_or("a `<` has no `>`")?;
            if !is_keyword(tag) {
                return Err(format!("there is no `{tag}` under [emblem.{KEYWORDS}] in looks.toml"));
            }
            let (word, rest) = rest
                .split_once(&format!("</{tag}>"))
                .filter(|(word, _)| !word.contains('<'))
                .ok_or_else(|| format!("`<{tag}>` must be closed before any other tag"))?;
            sentence.text += before;
            let start = sentence.text.len();
            sentence.text += word;
            sentence.keywords.push((start..sentence.text.len(), tag.into()));
            markup = rest;
        }
        sentence.text += markup;
        Ok(sentence)
    }
}

#[derive(Debug)]
pub struct WordsFault {
    pub line: usize,
    pub cause: String,
}

/// A file that has been parsed, and whose messages have yet to be read.
pub struct WordsFile(Rc<FluentResource>);

/// A message may use any term of its own layer or of one beneath, so reading takes two passes.
pub struct WordsReader {
    bundle: FluentBundle<Rc<FluentResource>>,
    words: Words,
}

impl Default for WordsReader {
    fn default() -> Self {
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
        // The typefaces have no glyphs for the marks that isolate directions.
        bundle.set_use_isolating(false);
        Self { bundle, words: Words::default() }
    }
}

impl WordsReader {
    pub fn parse(&mut self, bytes: &[u8]) -> Result<WordsFile, WordsFault> {
        let fault = |offset: usize, cause: String| {
            let line = 1 + bytes.iter().take(offset).filter(|it| **it == b'\n').count();
            WordsFault { line, cause: printable(&cause) }
        };
        let source = str::from_utf8(bytes)
            .map_err(|error| fault(error.valid_up_to(), "it is not UTF-8".into()))?;
        // Editors on Windows add a byte order mark.
        let text = source.trim_start_matches('\u{feff}');
        if let Some((offset, _)) = source.match_indices(['{', '(']).nth(MOST_BRACKETS) {
            return Err(fault(offset, format!("a file may open {MOST_BRACKETS} brackets at most")));
        }
        let resource = match FluentResource::try_new(text.into()) {
            Ok(resource) => Rc::new(resource),
            Err((_, errors)) => {
                let first = errors.first().map(|it| (it.pos.start, it.kind.to_string()));
                let (offset, cause) = first.unwrap_or_default();
                return Err(fault(offset + source.len() - text.len(), cause));
            }
        };
        self.bundle.add_resource_overriding(resource.clone());
        Ok(WordsFile(resource))
    }

    pub fn read(
        &mut self,
        WordsFile(file): &WordsFile,
        is_keyword: impl Fn(&str) -> bool,
    ) -> Result<(), WordsFault> {
        for entry in file.entries() {
            let ast::Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let card = self.card(message, &is_keyword).map_err(|cause| {
                let opens_it = |line: &str| line.split('=').next().map(str::trim_end) == Some(id);
                let line = 1 + file.source().lines().position(opens_it).unwrap_or(0);
                WordsFault { line, cause: printable(&format!("in `{id}`, {cause}")) }
            })?;
            if let Some(key) = id.strip_prefix("god-") {
                self.words.gods.extend(card.name.map(|text| (key.into(), text)));
            } else if let Some(key) = id.strip_prefix("ending-") {
                self.words.endings.extend(card.name.map(|text| (key.into(), text)));
            } else if let Some(key) = id.strip_prefix("elite-") {
                self.words.elites.extend(card.name.map(|text| (key.into(), text)));
            } else {
                self.words.cards.insert(id.into(), card);
            }
        }
        Ok(())
    }

    fn card(
        &self,
        message: &ast::Message<&str>,
        is_keyword: &impl Fn(&str) -> bool,
    ) -> Result<CardWords, String> {
        let name = message.value.as_ref().map(|value| self.format(value)).transpose()?;
        let mut card = CardWords { name, ..CardWords::default() };
        for attribute in &message.attributes {
            let text = self.format(&attribute.value)?;
            match attribute.id.name {
                "sentence" => card.sentence = Some(Sentence::parse(&text, is_keyword)?),
                "flavour" => card.flavour = Some(text),
                other => return Err(format!("`.{other}` is neither `.sentence` nor `.flavour`")),
            }
        }
        Ok(card)
    }

    /// On one line, however it was written.
    fn format(&self, pattern: &ast::Pattern<&str>) -> Result<String, String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, None, &mut errors);
        match errors.first() {
            Some(error) => Err(error.to_string()),
            None if text.chars().count() > LONGEST_TEXT => {
                Err(format!("a text may have {LONGEST_TEXT} characters at most"))
            }
            None => Ok(Vec::from_iter(text.split_whitespace()).join(" ")),
        }
    }

    pub fn finish(self) -> Words {
        self.words
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::art::{AssetLayer, Assets};

    /// All but the weapons and buildings that only other cards' rules use.
    fn shown_cards(rules: &Rules) -> Vec<Card> {
        let built_in =
            rules.drone.values().flat_map(|it| [&it.weapon, &it.second_weapon]).flatten();
        let guns = built_in.chain([&rules.player.weapon]).map(|link| Card::Weapon(link.id));
        let wares = rules.cards().filter(|card| rules.card_price(*card).is_some());
        rules.techs().chain(wares).chain(guns).collect()
    }

    fn layered(file: &[u8]) -> Result<Assets, String> {
        let layer = AssetLayer::new("mod").with_file("words/en/mine.ftl", file.to_vec());
        Assets::layered(&[layer]).map_err(|error| error.to_string())
    }

    #[test]
    fn every_shipped_card_has_its_words_and_no_words_lack_their_card() {
        let (tables, assets) = (Tables::shipped(), Assets::shipped());
        let cards = shown_cards(tables.rules());
        let mut wanted =
            BTreeSet::from_iter(cards.iter().map(|it| message_id(tables.rules(), *it)));
        wanted.extend(tables.rules().pact.names().map(|name| format!("pact-{name}")));
        wanted.extend(tables.rules().feat.names().map(|name| format!("feat-{name}")));
        wanted.extend(tables.rules().twist.names().map(|name| format!("twist-{name}")));
        let written = BTreeSet::from_iter(assets.words().cards.keys().cloned());
        assert_eq!(Vec::from_iter(wanted.symmetric_difference(&written)), Vec::<&String>::new());
    }

    #[test]
    fn each_shipped_card_says_one_short_sentence_with_no_number_in_it() {
        let numbers = ["two", "three", "four", "five", "ten", "half", "twice", "double", "triple"];
        for (id, card) in &Assets::shipped().words().cards {
            let text = &card.sentence.as_ref().unwrap_or_else(|| panic!("{id}")).text;
            assert!(card.name.is_some() && text.len() <= 80, "{id}");
            assert_eq!(text.find('.'), Some(text.len() - 1), "{id}");
            assert!(!text.contains(|it: char| it.is_ascii_digit()), "{id}");
            let mut words = text.split(|it: char| !it.is_alphabetic());
            assert!(!words.any(|it| numbers.contains(&it.to_lowercase().as_str())), "{id}");
        }
    }

    #[test]
    fn each_shipped_biome_has_a_god_with_six_short_lines() {
        let assets = Assets::shipped();
        for biome in Tables::shipped().rules().biome.names() {
            let said = (0..20).map(|number| assets.words().god_line(biome, number).unwrap());
            let lines = BTreeSet::from_iter(said.map(|it| it.line));
            assert_eq!(lines.len(), 6, "{biome}");
            assert_eq!(lines.iter().find(|line| line.len() > 60), None);
        }
    }

    #[test]
    fn a_mods_god_speaks_only_with_a_name_and_a_line() {
        let file = b"god-bog = Ooze\ngod-bog-1 = Glub.\ngod-cave = Echo\ngod-dune-1 = Hiss.";
        let assets = layered(file).unwrap();
        let said = ["bog", "cave", "dune", "reef"].map(|it| assets.words().god_line(it, u32::MAX));
        assert_eq!(said, [Some(GodLine { god: "Ooze", line: "Glub." }), None, None, None]);
    }

    #[test]
    fn a_layer_replaces_a_cards_words_and_may_use_terms() {
        let file = "\u{feff}-hot = <heat>glühend</heat>\r\nrelic-redline = Rot\r\n  .sentence = Sei\r\n    { -hot }.";
        let (tables, assets) = (Tables::shipped(), layered(file.as_bytes()).unwrap());
        let (rules, card) = (tables.rules(), tables.rules().card("redline").unwrap());
        assert_eq!(assets.words().name(rules, card), "Rot");
        let keywords = vec![(4..12, "heat".into())];
        let expected = Sentence { text: "Sei glühend.".into(), keywords };
        assert_eq!(assets.words().sentence(rules, card), Some(&expected));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_name_and_line() {
        let cases: [(&[u8], &str); 8] = [
            (b"relic-b B", "Expected a token"),
            (b"relic-b = \xff", "not UTF-8"),
            (b"relic-b = B\n  .sentense = Oh.", "`.sentense` is neither"),
            (b"relic-b = B\n  .sentence = <hot>Oh</hot>.", "no `hot` under [emblem.keyword]"),
            (b"relic-b = B\n  .sentence = <heat>Oh.", "must be closed"),
            (b"relic-b = B\n  .sentence = 1 < 2", "has no `>`"),
            (b"relic-b = { -nothing }", "-nothing"),
            (b"relic-b = { relic-b }", "yclic"),
        ];
        for (fault, cause) in cases {
            let error = layered(&[b"relic-a = A\n\n", fault].concat()).unwrap_err();
            assert!(error.starts_with("mod/words/en/mine.ftl:3: "), "{error}");
            assert!(error.contains(cause), "{error}");
        }
    }
}

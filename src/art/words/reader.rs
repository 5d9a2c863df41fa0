//! Reading and checking the Fluent files of one layer after another.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use unic_langid::LanguageIdentifier;

use super::{CardWords, Language, Languages, Sentence, Words};
use crate::language::{ENGLISH, Phrasebook};
use crate::text::printable;

/// The messages in this folder of the shipped files are those that the code asks for.
const INTERFACE: &str = "words/en/interface/";
const OWN_NAME: &str = "language-name";

const LONGEST_TEXT: usize = 400;
/// The parser recurses at each one.
const MOST_BRACKETS: usize = 400;
const MOST_LANGUAGES: usize = 40;

#[derive(Debug)]
pub struct WordsFault {
    pub path: String,
    pub line: usize,
    pub cause: String,
}

#[derive(Default)]
pub struct WordsReader {
    /// By tag.
    drafts: BTreeMap<String, Draft>,
    /// The variables that the code gives to each of its messages.
    interface: BTreeMap<String, Vec<String>>,
}

/// What the layers so far have in one language.
#[derive(Default)]
struct Draft {
    files: Vec<Arc<FluentResource>>,
    name: Option<String>,
    words: Words,
}

impl WordsReader {
    /// A message may use any term of its own layer or of one beneath, so reading takes two passes.
    pub fn add<'a>(
        &mut self,
        layer: impl Iterator<Item = (&'a str, &'a [u8])>,
        is_keyword: impl Fn(&str) -> bool,
    ) -> Result<(), WordsFault> {
        let is_the_first = self.drafts.is_empty();
        let mut parsed: BTreeMap<String, Vec<_>> = BTreeMap::new();
        for (path, bytes) in layer {
            let tag = self.language_of(path).map_err(|cause| fault(path, 1, &cause))?;
            let file = Arc::new(parse(bytes).map_err(|(line, cause)| fault(path, line, &cause))?);
            if is_the_first && path.starts_with(INTERFACE) {
                let given = |it: &Message<&str>| it.value.iter().flat_map(variables).collect();
                self.interface.extend(messages(&file).map(|it| (it.id.name.into(), given(it))));
            }
            self.drafts.entry(tag.clone()).or_default().files.push(Arc::clone(&file));
            parsed.entry(tag).or_default().push((path, file));
        }
        for (tag, files) in parsed {
            let phrasebook = self.phrasebook(&tag);
            for (path, file) in files {
                for message in messages(&file) {
                    self.read(&phrasebook, message, &is_keyword).map_err(|cause| {
                        let id = message.id.name;
                        fault(path, line_of(&file, id), &format!("in `{id}`, {cause}"))
                    })?;
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Languages {
        let language = |(tag, own): (&String, &Draft)| {
            let mut words = self.drafts[ENGLISH].words.clone();
            let Words { cards, endings, gods, elites } = own.words.clone();
            words.cards.extend(cards);
            words.endings.extend(endings);
            words.gods.extend(gods);
            words.elites.extend(elites);
            let name = own.name.clone().unwrap_or_else(|| tag.clone());
            (tag.clone(), Language { name, phrasebook: Arc::new(self.phrasebook(tag)), words })
        };
        Languages(self.drafts.iter().map(language).collect())
    }

    fn language_of(&self, path: &str) -> Result<String, String> {
        let folder = path.split('/').nth(1).unwrap_or_default();
        let tag =
            folder.parse::<LanguageIdentifier>().ok().filter(|it| it.language.as_str().len() < 4);
        let tag =
            tag.ok_or("its folder must be named by a language tag, such as `en` or `pt-BR`")?;
        if self.drafts.len() >= MOST_LANGUAGES && !self.drafts.contains_key(&tag.to_string()) {
            return Err(format!("there may be {MOST_LANGUAGES} languages at most"));
        }
        Ok(tag.to_string())
    }

    fn phrasebook(&self, tag: &str) -> Phrasebook {
        let drafts = [ENGLISH, tag].into_iter().filter_map(|it| self.drafts.get(it));
        Phrasebook::new(tag, drafts.flat_map(|draft| &draft.files))
    }

    fn read(
        &mut self,
        phrasebook: &Phrasebook,
        message: &Message<&str>,
        is_keyword: &impl Fn(&str) -> bool,
    ) -> Result<(), String> {
        let id = message.id.name;
        let draft = self.drafts.entry(phrasebook.tag.clone()).or_default();
        if let Some(given) = self.interface.get(id) {
            let value = message.value.as_ref().ok_or("there is no text")?;
            if let Some(stray) = variables(value).iter().find(|it| !given.contains(it)) {
                return Err(format!("there is no `${stray}`, since the English has none"));
            }
            let text = format(phrasebook, value, given)?;
            if id == OWN_NAME {
                draft.name = Some(text);
            }
            return Ok(());
        }
        let card = card(phrasebook, message, is_keyword)?;
        let words = &mut draft.words;
        if let Some(key) = id.strip_prefix("god-") {
            words.gods.extend(card.name.map(|text| (key.into(), text)));
        } else if let Some(key) = id.strip_prefix("ending-") {
            words.endings.extend(card.name.map(|text| (key.into(), text)));
        } else if let Some(key) = id.strip_prefix("elite-") {
            words.elites.extend(card.name.map(|text| (key.into(), text)));
        } else {
            words.cards.insert(id.into(), card);
        }
        Ok(())
    }
}

fn fault(path: &str, line: usize, cause: &str) -> WordsFault {
    WordsFault { path: path.into(), line, cause: printable(cause) }
}

/// The error has its line.
fn parse(bytes: &[u8]) -> Result<FluentResource, (usize, String)> {
    let line = |offset: usize| 1 + bytes.iter().take(offset).filter(|it| **it == b'\n').count();
    let source = str::from_utf8(bytes)
        .map_err(|error| (line(error.valid_up_to()), "it is not UTF-8".into()))?;
    // Editors on Windows add a byte order mark.
    let text = source.trim_start_matches('\u{feff}');
    if let Some((offset, _)) = source.match_indices(['{', '(']).nth(MOST_BRACKETS) {
        return Err((line(offset), format!("a file may open {MOST_BRACKETS} brackets at most")));
    }
    FluentResource::try_new(text.into()).map_err(|(_, errors)| {
        let first = errors.first().map(|it| (it.pos.start, it.kind.to_string()));
        let (offset, cause) = first.unwrap_or_default();
        (line(offset + source.len() - text.len()), cause)
    })
}

pub(super) fn messages(file: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    file.entries().filter_map(|entry| if let Entry::Message(it) = entry { Some(it) } else { None })
}

fn line_of(file: &FluentResource, id: &str) -> usize {
    let opens_it = |line: &str| line.split('=').next().map(str::trim_end) == Some(id);
    1 + file.source().lines().position(opens_it).unwrap_or(0)
}

/// In all of its variants.
pub(super) fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    fn of_inline(inline: &InlineExpression<&str>) -> BTreeSet<String> {
        match inline {
            InlineExpression::VariableReference { id } => [id.name.into()].into(),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().flat_map(of_inline).collect()
            }
            InlineExpression::Placeable { expression } => of(expression),
            _ => BTreeSet::new(),
        }
    }
    fn of(expression: &Expression<&str>) -> BTreeSet<String> {
        match expression {
            Expression::Inline(inline) => of_inline(inline),
            Expression::Select { selector, variants } => variants
                .iter()
                .flat_map(|it| variables(&it.value))
                .chain(of_inline(selector))
                .collect(),
        }
    }
    let in_element = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => of(expression),
        PatternElement::TextElement { .. } => BTreeSet::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn card(
    phrasebook: &Phrasebook,
    message: &Message<&str>,
    is_keyword: &impl Fn(&str) -> bool,
) -> Result<CardWords, String> {
    let name = message.value.as_ref().map(|value| format(phrasebook, value, &[])).transpose()?;
    let mut card = CardWords { name, ..CardWords::default() };
    for attribute in &message.attributes {
        let text = format(phrasebook, &attribute.value, &[])?;
        match attribute.id.name {
            "sentence" => card.sentence = Some(Sentence::parse(&text, is_keyword)?),
            "flavour" => card.flavour = Some(text),
            other => return Err(format!("`.{other}` is neither `.sentence` nor `.flavour`")),
        }
    }
    Ok(card)
}

/// On one line, however it was written.
fn format(
    phrasebook: &Phrasebook,
    pattern: &Pattern<&str>,
    variables: &[String],
) -> Result<String, String> {
    let text = phrasebook.try_out(pattern, variables)?;
    if text.chars().count() > LONGEST_TEXT {
        return Err(format!("a text may have {LONGEST_TEXT} characters at most"));
    }
    Ok(Vec::from_iter(text.split_whitespace()).join(" "))
}

//! A sentence in which keywords are marked.

use std::ops::Range;

/// The group of emblems that gives keywords their colours.
pub const KEYWORDS: &str = "keyword";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence {
    pub text: String,
    /// Stretches of `text`, each with the name of its keyword.
    pub keywords: Vec<(Range<usize>, String)>,
}

impl Sentence {
    /// Reads `Run <heat>hot</heat>.`
    pub(super) fn parse(
        mut markup: &str,
        is_keyword: impl Fn(&str) -> bool,
    ) -> Result<Self, String> {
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

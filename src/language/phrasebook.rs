//! One language's messages, with English beneath them for any that it lacks.

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use super::arguments::written;

pub const ENGLISH: &str = "en";

/// Messages are given other messages, so a mod's could otherwise grow without bound.
const MOST_BYTES: usize = 4000;

static ENGLISH_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/words/en");

pub struct Phrasebook {
    pub tag: String,
    pub(super) thousands_mark: String,
    pub(super) decimal_mark: String,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl Phrasebook {
    /// A message in a later file replaces one in an earlier.
    pub fn new<'a>(tag: &str, files: impl IntoIterator<Item = &'a Arc<FluentResource>>) -> Self {
        let language: LanguageIdentifier = tag.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The typefaces have no glyphs for the marks that isolate directions.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(written(&number.as_string())),
            _ => None,
        }));
        let lower = bundle.add_function("LOWER", |given, _| match given {
            [FluentValue::String(text)] => text.to_lowercase().into(),
            _ => FluentValue::Error,
        });
        lower.expect("a new bundle has no functions");
        files.into_iter().for_each(|file| bundle.add_resource_overriding(Arc::clone(file)));
        let mut phrasebook = Self {
            tag: tag.into(),
            thousands_mark: String::new(),
            decimal_mark: String::new(),
            bundle,
        };
        let mark = |id| phrasebook.format(id, Vec::new()).unwrap_or_default();
        (phrasebook.thousands_mark, phrasebook.decimal_mark) =
            (mark("number-thousands"), mark("number-decimal"));
        phrasebook
    }

    pub fn shipped_english() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Phrasebook>> = LazyLock::new(|| {
            let files = ENGLISH_FILES.files().chain(ENGLISH_FILES.dirs().flat_map(Dir::files));
            let parsed = files.filter_map(|file| {
                FluentResource::try_new(file.contents_utf8()?.into()).ok().map(Arc::new)
            });
            Arc::new(Phrasebook::new(ENGLISH, &Vec::from_iter(parsed)))
        });
        Arc::clone(&SHIPPED)
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    pub(super) fn format(
        &self,
        id: &str,
        arguments: Vec<(&'static str, FluentValue<'static>)>,
    ) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let arguments = FluentArgs::from_iter(arguments);
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
        Some(text[..text.floor_char_boundary(MOST_BYTES)].replace('\n', " "))
    }

    /// With each of `variables` standing for nothing. The error is the first thing that it lacks.
    pub fn try_out(&self, pattern: &Pattern<&str>, variables: &[String]) -> Result<String, String> {
        let arguments = FluentArgs::from_iter(variables.iter().map(|name| (name.as_str(), "")));
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.first().map_or(Ok(text.into()), |error| Err(error.to_string()))
    }
}

//! What is wrong with a set of tables, told as a compiler would.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::printable;

/// One text that sets keys: a file, or a `--set`.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// A stretch of a source.
#[derive(Clone, Debug)]
pub struct Place {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Place {
    fn start(&self) -> usize {
        self.source.text.floor_char_boundary(self.span.start)
    }

    pub fn line(&self) -> usize {
        self.source.text[..self.start()].matches('\n').count() + 1
    }

    /// The line on which the span starts, and the part of that line that it covers.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        let text = &self.source.text;
        let start = self.start();
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let end = text.floor_char_boundary(self.span.end).clamp(start, line_end);
        (&text[line_start..line_end], start - line_start..end - line_start)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", printable(&self.source.name), self.line())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub severity: Severity,
    pub cause: String,
    pub help: Option<String>,
    pub place: Option<Place>,
    /// It is about a key or a verb that this version lacks, and a later one may have.
    pub is_unknown_word: bool,
}

impl Fault {
    pub fn new(cause: impl Into<String>, place: Option<Place>) -> Self {
        Self {
            severity: Severity::Error,
            cause: cause.into(),
            help: None,
            place,
            is_unknown_word: false,
        }
    }

    pub fn warning(cause: impl Into<String>, place: Option<Place>) -> Self {
        Self { severity: Severity::Warning, ..Self::new(cause, place) }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// File, line, cause and fix, for a place with room for only a sentence or two.
    pub fn brief(&self) -> String {
        let place = self.place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
        let help = self.help.as_ref().map(|help| format!("; {help}")).unwrap_or_default();
        printable(&format!("{place}{}{help}", self.cause))
    }

    pub fn render(&self, coloured: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut group = Group::with_title(level.primary_title(printable(&self.cause)));
        if let Some(place) = &self.place {
            let (line, span) = place.excerpt();
            let snippet = Snippet::source(line)
                .line_start(place.line())
                .path(printable(&place.source.name))
                .annotation(AnnotationKind::Primary.span(span));
            group = group.element(snippet);
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable(help)));
        }
        if coloured { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

/// Why tables could not be built. Displays every fault with its file, line and cause.
#[derive(Clone)]
pub struct TablesError {
    pub(crate) faults: Vec<Fault>,
    pub(crate) unreadable: bool,
}

impl From<Vec<Fault>> for TablesError {
    fn from(faults: Vec<Fault>) -> Self {
        Self { faults, unreadable: false }
    }
}

impl fmt::Display for TablesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rendered: Vec<String> = self.faults.iter().map(|fault| fault.render(false)).collect();
        f.write_str(&rendered.join("\n\n"))
    }
}

/// The same as `Display`, so that `unwrap` in a test shows the diagnostics.
impl fmt::Debug for TablesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for TablesError {}

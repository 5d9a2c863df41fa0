//! All that a player reads comes from Fluent messages, in the language that this thread speaks.
//!
//! A thread speaks the shipped English until it is told otherwise. Only the window tells it, so
//! JSON, tables and replays never change with the language.

mod arguments;
mod phrasebook;

use std::cell::RefCell;
use std::sync::Arc;

use fluent_bundle::FluentValue;

pub use arguments::{Argument, grouped};
pub use phrasebook::{ENGLISH, Phrasebook};

use crate::text::titled;

thread_local! {
    static SPOKEN: RefCell<Arc<Phrasebook>> = RefCell::new(Phrasebook::shipped_english());
}

/// `say!("room-cleared", room = 3)` is that message, with `$room` filled in.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::message(
            &$id,
            vec![$((stringify!($name), $crate::language::Argument::value(&$value))),*],
        )
    };
}
pub(crate) use say;

pub fn speak(phrasebook: &Arc<Phrasebook>) {
    SPOKEN.set(Arc::clone(phrasebook));
}

pub fn spoken() -> Arc<Phrasebook> {
    SPOKEN.with_borrow(Arc::clone)
}

pub fn message(id: &str, arguments: Vec<(&'static str, FluentValue<'static>)>) -> String {
    let text = spoken().format(id, arguments);
    #[cfg(test)]
    assert!(text.is_some(), "there is no message `{id}`");
    text.unwrap_or_else(|| id.into())
}

/// What an entry of the tables is called. One with no words goes by its key.
pub fn name_of(group: &str, key: &str) -> String {
    spoken().format(&format!("{group}-{key}"), Vec::new()).unwrap_or_else(|| titled(key))
}

/// The id of a variant's message, such as `stat-ram_damage`.
pub fn id_of(family: &str, variant: impl std::fmt::Debug) -> String {
    let mut id = format!("{family}-");
    for (at, letter) in format!("{variant:?}").char_indices() {
        id.extend((at > 0 && letter.is_uppercase()).then_some('_'));
        id.push(letter.to_ascii_lowercase());
    }
    id
}

/// `a and b`.
pub fn all_of(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|a, b| say!("list-and", first = a, second = b)).unwrap_or_default()
}

/// `a or b`.
pub fn any_of(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|a, b| say!("list-or", first = a, second = b)).unwrap_or_default()
}

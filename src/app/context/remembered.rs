//! What closed screens leave for the next time that they open, such as the tab that was on show.

use std::any::{Any, TypeId};
use std::collections::HashMap;

/// One value of each type, so a screen's own type is its key and no list names them all.
#[derive(Default)]
pub struct Remembered(HashMap<TypeId, Box<dyn Any>>);

impl Remembered {
    pub fn keep<T: Any>(&mut self, value: T) {
        self.0.insert(TypeId::of::<T>(), Box::new(value));
    }

    pub fn recall<T: Any + Clone + Default>(&self) -> T {
        let kept = self.0.get(&TypeId::of::<T>());
        kept.and_then(|value| value.downcast_ref()).cloned().unwrap_or_default()
    }
}

//! Prepared queries, kept by their type.
//!
//! An unprepared query searches each archetype for each component, which in a room of a few
//! enemies is a fifth of a tick. hecs's own cache takes a lock, and that costs as much.

use std::any::Any;
use std::panic::AssertUnwindSafe;

use hecs::{PreparedQuery, Query};

/// It only saves work: a query prepares itself again whenever the world's archetypes change.
#[derive(Default)]
pub struct Queries(AssertUnwindSafe<anymap3::Map<dyn Any + Send + Sync>>);

impl Queries {
    #[inline]
    pub fn of<Q: Query + 'static>(&mut self) -> &mut PreparedQuery<Q> {
        &mut self.0.entry().or_insert_with(|| Idle(PreparedQuery::<Q>::new())).0
    }
}

/// A query between two uses. A run must be able to move between threads.
struct Idle<Q: Query>(PreparedQuery<Q>);

// SAFETY: it holds no components, only their columns' numbers and the pointers of its last view.
// hecs overwrites those pointers before it reads them, and every use needs `&mut`.
unsafe impl<Q: Query> Send for Idle<Q> {}
unsafe impl<Q: Query> Sync for Idle<Q> {}

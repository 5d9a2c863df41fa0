//! Damage, effects and triggers. Each can cause the others, so here alone may calls recurse.

mod area;
mod building;
mod context;
mod credit;
mod damage;
mod effects;
mod effort;
mod firing;
mod healing;
mod parts;
mod props;
mod rules;
mod score;
mod spawning;
mod statuses;
mod triggers;

pub use area::is_on;
pub use building::Site;
pub use context::{Combat, CombatState, TriggerEvent, context_of, context_of_player};
pub use damage::{Hit, HitResult};
pub use effort::Effort;
pub use healing::Allowance;
pub use spawning::MOST_ENEMIES;
pub use triggers::DEEPEST;

//! The one way in which anything is healed.

use hecs::Entity;

use super::context::Combat;
use crate::balance::schema::Stats;
use crate::sim::state::{Body, Event, Health, Player};

/// Whether healing counts against what a player may be healed in one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    Drawn,
    Spared,
}

impl Combat<'_> {
    pub fn heal(&mut self, target: Entity, amount: f32, allowance: Allowance) {
        type Patient<'a> = (&'a Body, &'a mut Health, &'a Stats, Option<&'a mut Player>);
        let Some((body, health, stats, player)) = self.field.actors.get::<Patient<'_>>(target)
        else {
            return;
        };
        let mut amount = amount.min(health.max - health.current) * f32::from(health.is_alive());
        if let Some(player) = player
            && allowance == Allowance::Drawn
        {
            amount = amount.min(player.healing_left(stats));
            player.healed += amount;
        }
        if amount > 0.0 {
            health.current = (health.current + amount).min(health.max);
            self.events.push(Event::Healed { id: body.id, at: body.position, amount });
        }
    }
}

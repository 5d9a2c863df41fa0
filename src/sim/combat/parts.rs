//! What passes between a hull and its parts in a fight.

use hecs::Entity;

use super::context::Combat;
use super::damage::Hit;
use crate::balance::schema::Means;
use crate::math::Vec2;
use crate::sim::arena::BodyId;
use crate::sim::state::{Attachment, Body, Foe};

impl Combat<'_> {
    /// The hull's share of what a part has `lost` to a hit. Like a status, it passes the hull's guards.
    pub(super) fn pass_to_hull(&mut self, attachment: Attachment, hit: Hit, lost: f32) {
        let damage = lost * attachment.passes;
        // A hull is never a part, so this goes no deeper.
        if let Some(hull) = self.field.actors.find(attachment.owner).filter(|_| damage > 0.0) {
            self.strike(hull, Hit { means: Means::Status, damage, knockback: 0.0, ..hit });
        }
    }

    /// Takes a hull's parts along on its jump.
    pub(super) fn shift_parts(&mut self, hull: BodyId, jump: Vec2) {
        if !self.field.actors.has_machines {
            return;
        }
        for (body, foe) in self.field.actors.query::<(&mut Body, &Foe)>() {
            if foe.assembly.attachment().is_some_and(|it| it.owner == hull) {
                body.position += jump;
                body.previous = body.position;
            }
        }
    }

    /// The hull of a part, if a player at `at` is in the lane that the hull itself would sweep.
    pub fn hull_bearing_down(&mut self, part: Entity, at: Vec2, radius: f32) -> Option<Entity> {
        let actors = &mut self.field.actors;
        let owner = actors.get::<&Foe>(part)?.assembly.attachment()?.owner;
        let hull = actors.find(owner)?;
        let body = actors.get::<&Body>(hull)?;
        let way = body.velocity.unit();
        let offset = at - body.position;
        let is_in_lane = way.perpendicular().dot(offset).abs() < body.radius + radius;
        (way.dot(offset) > 0.0 && is_in_lane).then_some(hull)
    }
}

//! How a part shows what its hull is doing.

use super::room::View;
use super::values::PartView;
use crate::balance::schema::Enemy;
use crate::math::Vec2;
use crate::sim::arena::BodyId;
use crate::sim::state::{Assembly, Body, Brain, Foe, Kind};

/// A hull, as its parts need to know it.
pub struct Hull<'a> {
    pub plan: &'a Enemy,
    pub brain: Brain,
    id: BodyId,
    position: Vec2,
    /// How many of its segments have been shown, and where the last one was.
    segments: u32,
    tail_end: Vec2,
}

/// The room's hulls, by id.
pub struct Hulls<'a>(Vec<Hull<'a>>);

impl<'a> Hulls<'a> {
    pub fn of(view: View<'a>) -> Self {
        if !view.actors().has_machines {
            return Self(Vec::new());
        }
        let hulls =
            view.actors().map::<(&Body, &Foe, &Brain), _>(Kind::Enemy, |(body, foe, brain)| {
                let Body { id, position, .. } = *body;
                let plan = &view.rules().enemy[foe.kind];
                let hull =
                    Hull { plan, brain: *brain, id, position, segments: 0, tail_end: position };
                matches!(foe.assembly, Assembly::Hull { .. }).then_some(hull)
            });
        Self(hulls.flatten().collect())
    }

    /// `None` for what is no part. Segments must be asked for in spawn order.
    pub fn holding(&mut self, body: &Body, foe: &Foe) -> Option<(&Hull<'a>, PartView<'a>)> {
        let attachment = foe.assembly.attachment()?;
        let owner = attachment.owner;
        let place = self.0.binary_search_by_key(&owner, |hull| hull.id).ok()?;
        let hull = &mut self.0[place];
        let part = match attachment.mount {
            Some(mount) => {
                let mount = hull.plan.part.name(mount);
                PartView { owner, mount, anchor: hull.position, segment: None }
            }
            None => {
                let anchor = std::mem::replace(&mut hull.tail_end, body.position);
                hull.segments += 1;
                PartView { owner, mount: "tail", anchor, segment: Some(hull.segments - 1) }
            }
        };
        Some((hull, part))
    }
}

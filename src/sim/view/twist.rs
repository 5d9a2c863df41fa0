//! The part of the view that shows a room's door, its twist and its elites.

use serde::Serialize;

use super::room::View;
use crate::balance::Rules;
use crate::math::{Rect, Ticks, Vec2, lerp};
use crate::sim::run::Door;
use crate::sim::state::{Core, Elite};
use crate::sim::systems::twists;

/// How a room's twist stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TwistView<'a> {
    /// Its name in the tables.
    pub kind: &'a str,
    /// How many circles are filled and couriers caught, and how many the prize takes.
    pub goal: Option<(u32, u32)>,
    pub circle: Option<CircleView>,
    pub enclosure: Option<Enclosure>,
    /// In darkness: how far the player can see.
    pub light: Option<f32>,
    /// Since its elite's card was picked up.
    pub since_find: Option<Ticks>,
}

/// The circle that is to be held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CircleView {
    pub position: Vec2,
    pub radius: f32,
    /// From 0 to 1, when it is full.
    pub progress: f32,
}

/// The ground that closing walls leave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Enclosure {
    pub centre: Vec2,
    pub size: Vec2,
}

impl Enclosure {
    pub(crate) fn rect(self) -> Rect {
        Rect::around(self.centre, self.size)
    }
}

/// What an elite has that others of its kind lack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct EliteView<'a> {
    pub traits: [Option<&'a str>; 2],
    /// Picks its name from a list, by the remainder.
    pub name: u16,
    /// It is the one that the room's door showed.
    pub hunted: bool,
}

impl<'a> EliteView<'a> {
    pub(super) fn of(rules: &'a Rules, elite: Elite) -> Self {
        let traits = elite.traits.map(|id| id.map(|id| rules.traits.name(id)));
        Self { traits, name: elite.name, hunted: elite.is_hunted }
    }
}

impl<'a> View<'a> {
    /// This room, as its door showed it.
    pub fn door(self) -> Door {
        self.run.room().door(self.rules(), self.seat)
    }

    pub fn twist(self) -> Option<TwistView<'a>> {
        let rules = self.rules();
        let id = self.context().difficulty.door.twist?;
        let twist = &rules.twist[id];
        let state = &self.state().twist;
        let report = self.report();
        let is_on = !report.cleared;
        let circle =
            twist.circles.as_ref().zip(state.circle()).map(|(plan, position)| CircleView {
                position,
                radius: plan.radius.get(),
                progress: state.held.part_of(twists::time_to_fill(plan, self.context().difficulty)),
            });
        let ground =
            twist.walls.as_ref().map(|it| twists::enclosure(it, self.walls(), report.ticks));
        let heat = self.actors().player_component::<Core>(self.seat).heat;
        let glow = (heat / rules.core.warning.get().max(1.0)).min(1.0);
        let light =
            twist.darkness.as_ref().map(|it| lerp(it.cold_radius.get(), it.hot_radius.get(), glow));
        Some(TwistView {
            kind: rules.twist.name(id),
            goal: twists::goal(twist, state),
            circle: circle.filter(|_| is_on),
            enclosure: ground
                .map(|it| Enclosure { centre: it.centre(), size: it.size() })
                .filter(|_| is_on),
            light: light.filter(|_| is_on),
            since_find: state.found_at.map(|at| self.state().now - at),
        })
    }
}

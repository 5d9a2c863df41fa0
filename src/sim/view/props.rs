//! The part of the view that shows props.

use serde::Serialize;

use super::room::View;
use crate::balance::Tile;
use crate::math::{Ticks, Vec2};
use crate::sim::arena::Walls;
use crate::sim::state::PropState;

/// A solid prop that still stands.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct PropView<'a> {
    pub kind: &'a str,
    pub position: Vec2,
    pub radius: f32,
    /// The share of its health that is left.
    pub integrity: f32,
    /// How long until it bursts, once it is lit.
    pub fuse: Option<Ticks>,
    /// How long ago it was last hit or bumped.
    pub since_struck: Option<Ticks>,
}

/// One tile of a conveyor.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct ConveyorView<'a> {
    pub kind: &'a str,
    pub position: Vec2,
    /// What it adds to a body on it, in pixels a second.
    pub velocity: Vec2,
}

impl<'a> View<'a> {
    /// From the top of the room down.
    pub fn props(self) -> impl Iterator<Item = PropView<'a>> {
        let now = self.context().now;
        let standing = self.field().props.all().filter(|(_, it)| it.state != PropState::Broken);
        standing.map(move |(_, prop)| PropView {
            kind: self.rules().prop.name(prop.kind),
            position: prop.at,
            radius: prop.radius,
            integrity: prop.integrity,
            fuse: match prop.state {
                PropState::Lit { until } => Some(until - now),
                _ => None,
            },
            since_struck: prop.struck_at.map(|then| now - then),
        })
    }

    pub fn conveyors(self) -> impl Iterator<Item = ConveyorView<'a>> {
        let rules = self.rules();
        self.walls().map().props(rules).filter_map(move |(tile, marked)| {
            let velocity = marked.facing() * marked.prop.conveys?.get();
            Some(ConveyorView {
                kind: rules.prop.name(marked.kind),
                position: tile.centre(),
                velocity,
            })
        })
    }

    /// Whether neither a wall nor a prop would stop a shot between two points.
    pub fn has_clear_shot(self, from: Vec2, to: Vec2) -> bool {
        self.walls().line_is_clear(from, to)
            && self.field().props.first_shot(from, to - from).is_none()
    }

    /// The room's walls, with each standing prop as a tile of water, for finding ways around them.
    pub(crate) fn walls_and_props(self) -> Walls {
        Walls::new(self.walls().map().flooded(self.props().map(|it| Tile::at(it.position))))
    }
}

//! The solid props of a room. Conveyors never change, so they are read from the map.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::balance::{Id, MOST_PROPS, Map, Rules, schema};
use crate::math::{Ticks, Vec2, sweep};

/// A shot meets a prop this far outside it, so that none slips between two neighbours.
const SHOT_MARGIN: f32 = 4.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Prop {
    pub kind: Id<schema::Prop>,
    pub at: Vec2,
    pub radius: f32,
    pub state: PropState,
    /// The share of its health that is left.
    pub integrity: f32,
    /// When it was last hit or bumped.
    pub struck_at: Option<Ticks>,
    pub rammable_from: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PropState {
    Standing,
    /// Its health is gone, and it stands until its zone has given warning.
    Lit {
        until: Ticks,
    },
    Broken,
}

/// A prop's place in its room's list, which never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PropId(usize);

/// From the top of the room down, so that those near a place are found by bisection.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Props(Vec<Prop>);

impl Props {
    pub fn new(rules: &Rules, map: &Map) -> Self {
        let solid = map.props(rules).filter(|(_, it)| it.prop.is_solid()).take(MOST_PROPS);
        let props = solid.map(|(tile, marked)| Prop {
            kind: marked.kind,
            at: tile.centre(),
            radius: marked.prop.radius.get(),
            state: PropState::Standing,
            integrity: 1.0,
            struck_at: None,
            rammable_from: Ticks::ZERO,
        });
        Self(props.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether these could be what has become of the props that a room began with.
    pub fn follow_from(&self, first: &Self) -> bool {
        let follows = |(now, first): (&Prop, &Prop)| {
            (now.kind, now.at, now.radius) == (first.kind, first.at, first.radius)
                && (0.0..=1.0).contains(&now.integrity)
        };
        self.0.len() == first.0.len() && self.0.iter().zip(&first.0).all(follows)
    }

    /// The broken ones too.
    pub fn all(&self) -> impl ExactSizeIterator<Item = (PropId, &Prop)> {
        self.0.iter().enumerate().map(|(place, prop)| (PropId(place), prop))
    }

    /// Those that stand and may come within `reach` of a segment.
    pub fn near(&self, from: Vec2, to: Vec2, reach: f32) -> impl Iterator<Item = (PropId, &Prop)> {
        let reach = reach + schema::Prop::LARGEST_RADIUS;
        let places = self.between(from.y.min(to.y) - reach, from.y.max(to.y) + reach);
        let columns = from.x.min(to.x) - reach..=from.x.max(to.x) + reach;
        places
            .map(|place| (PropId(place), &self.0[place]))
            .filter(move |(_, it)| columns.contains(&it.at.x) && it.state != PropState::Broken)
    }

    fn between(&self, top: f32, bottom: f32) -> Range<usize> {
        self.0.partition_point(|it| it.at.y < top)..self.0.partition_point(|it| it.at.y <= bottom)
    }

    /// Those that stand and overlap a circle.
    pub fn touching(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = (PropId, &Prop)> {
        let near = self.near(centre, centre, radius);
        near.filter(move |(_, it)| it.at.distance(centre) < radius + it.radius)
    }

    /// The first that a shot meets along `path`, and how much of it (0 to 1) comes before.
    pub fn first_shot(&self, from: Vec2, path: Vec2) -> Option<(PropId, f32)> {
        let ahead = self
            .near(from, from + path, SHOT_MARGIN)
            .filter(|(_, it)| (it.at - from).dot(path) > 0.0);
        let met = ahead
            .filter_map(|(id, it)| Some((id, sweep(from, path, it.at, it.radius + SHOT_MARGIN)?)));
        met.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// How far a shot can fly, whichever way and up to `most`, and meet none.
    pub fn open_range(&self, from: Vec2, most: f32) -> f32 {
        // The second margin covers rounding.
        let margin = 2.0 * SHOT_MARGIN;
        let near = self.near(from, from, most + margin);
        near.map(|(_, it)| it.at.distance(from) - it.radius - margin).fold(most, f32::min)
    }
}

impl std::ops::Index<PropId> for Props {
    type Output = Prop;

    fn index(&self, id: PropId) -> &Prop {
        &self.0[id.0]
    }
}

impl std::ops::IndexMut<PropId> for Props {
    fn index_mut(&mut self, id: PropId) -> &mut Prop {
        &mut self.0[id.0]
    }
}

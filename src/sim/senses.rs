//! What every enemy knows in a tick.

use hecs::Entity;

use super::actors::Actors;
use super::buildings::Built;
use super::components::{Body, BodyId, Brain, Foe};
use super::walls::{SIGHT_MARGIN, Walls};
use crate::balance::schema::{Enemy, Escort, Role, State, Steer, Tier};
use crate::balance::{Id, Rules};
use crate::math::{Rect, Vec2};
use crate::rng::Stream;

const SPOT_TRIES: u32 = 12;
/// Wards and guards are looked for among this many of the oldest enemies.
const MOST_WARDS: usize = 64;
/// What crosses the room passes the player by up to this much.
const CROSSING_SPREAD: f32 = 200.0;

pub struct Senses<'a> {
    /// Whom they are after: the player, or a building that lures them.
    pub quarry: Body,
    pub walls: &'a Walls,
    /// Where they may start an attack.
    pub sight: Rect,
    rules: &'a Rules,
    tier: Option<Id<Tier>>,
    allies: Vec<(BodyId, Id<Enemy>, Vec2)>,
}

impl<'a> Senses<'a> {
    pub fn new(rules: &'a Rules, walls: &'a Walls, actors: &mut Actors) -> Self {
        let (player, tier) = (*actors.player_mut().0, actors.breed.tier);
        let sight = walls.view_around(player.position).inset(SIGHT_MARGIN);
        let lure = |entity: &Entity| {
            let (body, built) = actors.world.query_one_mut::<(&Body, &Built)>(*entity).ok()?;
            rules.building[built.kind].lures.then_some(*body)
        };
        let quarry = actors.buildings.iter().rev().find_map(lure).unwrap_or(player);
        let mut allies = Vec::new();
        if actors.minds_allies {
            let parts = actors.world.view_mut::<(&Body, &Foe)>();
            let listed = actors.enemies.iter().take(MOST_WARDS).filter_map(|it| parts.get(*it));
            allies.reserve(actors.enemies.len().min(MOST_WARDS));
            allies.extend(listed.map(|(body, foe)| (body.id, foe.kind, body.position)));
        }
        Self { quarry, walls, sight, rules, tier, allies }
    }

    pub fn is_on_or_above(&self, tier: Id<Tier>) -> bool {
        let rank = |id: Id<Tier>| self.rules.tier[id].rank.get();
        self.tier.is_some_and(|own| rank(own) >= rank(tier))
    }

    /// Brings up to date what is too dear to work out in every tick.
    pub fn look(&self, state: &State, body: &Body, brain: &mut Brain) {
        let (from, to) = (body.position, self.quarry.position);
        brain.sees_quarry = self.walls.line_is_clear(from, to);
        brain.has_straight_way =
            brain.sees_quarry && self.walls.lane_is_clear(from, to, body.radius);
        if let Some(Steer::Escort(escort)) = &state.steer {
            brain.post = self.post(escort, body);
        }
    }

    pub fn has_guard(&self, body: &Body, reach: f32) -> bool {
        self.allies.iter().any(|(id, kind, at)| {
            *id != body.id
                && self.rules.enemy[*kind].role == Role::Regular
                && at.distance(body.position) <= reach
        })
    }

    /// Where an escort should stand, if it can get there in a straight line.
    fn post(&self, escort: &Escort, body: &Body) -> Option<Vec2> {
        let is_ward = |id: BodyId, kind: Id<Enemy>| {
            id != body.id && self.rules.enemy[kind].tags.iter().any(|tag| escort.tags.contains(tag))
        };
        let wards = self.allies.iter().filter(|(id, kind, _)| is_ward(*id, *kind)).map(|it| it.2);
        let distance = |at: &Vec2| at.distance(body.position);
        let ward = wards.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let post = ward + (self.quarry.position - ward).unit() * escort.ahead.get();
        [post, ward]
            .into_iter()
            .find(|at| self.walls.dry_part(body.position, *at - body.position) >= 1.0)
    }

    /// Where the quarry gets to in a straight line, short of any wall.
    pub fn quarry_after(&self, seconds: f32) -> Vec2 {
        let Body { position, velocity, .. } = self.quarry;
        if seconds <= 0.0 {
            return position;
        }
        let path = velocity * seconds;
        position + path * (0.95 * self.walls.dry_part(position, path))
    }

    pub fn spot_beside(&self, body: &Body, distance: f32, rng: &mut Stream) -> Vec2 {
        let centre = self.quarry.position;
        let is_free = |at: &Vec2| {
            self.walls.fits(*at, body.radius)
                && self.sight.contains(*at)
                && self.walls.line_is_clear(centre, *at)
        };
        let mut spots = (0..SPOT_TRIES).map(|_| centre + rng.direction() * distance);
        spots.find(is_free).unwrap_or(body.position)
    }

    pub fn far_side(&self, body: &Body, rng: &mut Stream) -> Vec2 {
        let (size, by_way_of) =
            (self.walls.size(), self.quarry.position + rng.direction() * CROSSING_SPREAD);
        let beyond = body.position
            + (by_way_of - body.position).unit_or(Vec2::RIGHT) * size.x.max(size.y) * 0.6;
        Rect::new(0.0, 0.0, size.x, size.y).inset(2.0 * SIGHT_MARGIN).nearest(beyond)
    }
}

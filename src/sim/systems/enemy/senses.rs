//! What enemies know in a tick.

use crate::balance::Id;
use crate::balance::schema::{Enemy, Escort, Role, State, Steer};
use crate::math::{Rect, Vec2};
use crate::rng::Stream;
use crate::sim::arena::{BodyId, SIGHT_MARGIN};
use crate::sim::setup::TickContext;
use crate::sim::state::{Actors, Body, Brain, Foe, Kind, PerSeat, Seat, Structure};

const SPOT_TRIES: u32 = 12;
/// Wards and guards are looked for among this many of the oldest enemies.
const MOST_ALLIES: usize = 64;
/// What crosses the room passes its target by up to this much.
const CROSSING_SPREAD: f32 = 200.0;

/// Whom an enemy is after.
#[derive(Clone, Copy)]
pub struct Target {
    pub position: Vec2,
    velocity: Vec2,
    seat: Seat,
}

impl Target {
    fn of(body: &Body) -> Self {
        Self {
            position: body.position,
            velocity: body.velocity,
            seat: body.seat.unwrap_or_default(),
        }
    }

    pub fn is_moving(self) -> bool {
        self.velocity != Vec2::ZERO
    }
}

struct Ally {
    id: BodyId,
    kind: Id<Enemy>,
    at: Vec2,
}

/// What is the same for every enemy.
pub struct Surroundings<'a> {
    pub tick: TickContext<'a>,
    /// Where they may start an attack.
    pub sight: Rect,
    /// The flying players, or the newest building that lures.
    targets: PerSeat<Target>,
    allies: Vec<Ally>,
    /// The hull and the kind of each part in the room.
    parts: Vec<(BodyId, Id<Enemy>)>,
}

impl<'a> Surroundings<'a> {
    pub fn new(tick: TickContext<'a>, actors: &mut Actors) -> Self {
        let mut targets = PerSeat::new();
        for seat in actors.flying() {
            targets.push(Target::of(actors.player::<&Body>(seat)));
        }
        let sight = tick.sight_of(&targets.iter().map(|it| it.position).collect::<PerSeat<_>>());
        if let Some(lure) = newest_lure(tick, actors) {
            targets.clear();
            targets.push(lure);
        }
        let mut allies = Vec::new();
        if actors.minds_allies {
            allies.reserve(actors.count(Kind::Enemy).min(MOST_ALLIES));
            actors.for_each::<(&Foe, &Body)>(&[Kind::Enemy], |_, (foe, body)| {
                if allies.len() < MOST_ALLIES {
                    allies.push(Ally { id: body.id, kind: foe.kind, at: body.position });
                }
            });
        }
        let mut parts = Vec::new();
        if actors.has_machines {
            let part_of = |foe: &Foe| Some((foe.assembly.attachment()?.owner, foe.kind));
            parts.extend(actors.query::<&Foe>().filter_map(part_of));
        }
        Self { tick, sight, targets, allies, parts }
    }

    #[inline]
    pub fn senses_of(&self, foe: &Foe, position: Vec2) -> Senses<'_, 'a> {
        let target = match self.targets.as_slice() {
            [only] => *only,
            all => {
                let of = |seat: Seat| all.iter().find(|it| it.seat == seat);
                let nearest =
                    || of(Seat::nearest(all.iter().map(|it| (it.seat, it.position)), position));
                *foe.attention.and_then(|it| of(it.seat)).or_else(nearest).unwrap_or(&all[0])
            }
        };
        Senses { room: self, target }
    }
}

fn newest_lure(tick: TickContext<'_>, actors: &mut Actors) -> Option<Target> {
    (0..actors.count(Kind::Building)).rev().find_map(|place| {
        let building = actors.nth(Kind::Building, place);
        let kind = actors.get::<&Structure>(building)?.kind;
        if !tick.rules.building[kind].lures {
            return None;
        }
        actors.get::<&Body>(building).map(Target::of)
    })
}

/// What one enemy knows.
#[derive(Clone, Copy)]
pub struct Senses<'s, 'a> {
    pub room: &'s Surroundings<'a>,
    pub target: Target,
}

impl Senses<'_, '_> {
    /// Brings up to date what is too dear to work out in every tick.
    pub fn look(&self, state: &State, body: &Body, brain: &mut Brain) {
        let walls = self.room.tick.walls;
        let goal = self.target.position;
        let is_open = walls.has_wide_berth(body.position, goal, body.radius);
        brain.sees_target = is_open || walls.line_is_clear(body.position, goal);
        brain.has_straight_way =
            is_open || brain.sees_target && walls.lane_is_clear(body.position, goal, body.radius);
        if let Some(Steer::Escort(escort)) = &state.steer {
            brain.post = self.post(escort, body);
        }
    }

    fn allies_of(&self, body: &Body) -> impl Iterator<Item = (&Enemy, Vec2)> {
        let others = self.room.allies.iter().filter(|ally| ally.id != body.id);
        others.map(|ally| (&self.room.tick.rules.enemy[ally.kind], ally.at))
    }

    pub fn has_part(&self, hull: &Body, kind: Id<Enemy>) -> bool {
        self.room.parts.contains(&(hull.id, kind))
    }

    pub fn has_guard(&self, body: &Body, reach: f32) -> bool {
        self.allies_of(body)
            .any(|(ally, at)| ally.role == Role::Regular && at.distance(body.position) <= reach)
    }

    /// Where an escort should stand, if it can get there in a straight line.
    fn post(&self, escort: &Escort, body: &Body) -> Option<Vec2> {
        let is_ward = |ally: &Enemy| ally.tags.iter().any(|tag| escort.tags.contains(tag));
        let wards = self.allies_of(body).filter(|(ally, _)| is_ward(ally)).map(|(_, at)| at);
        let distance = |at: &Vec2| at.distance(body.position);
        let ward = wards.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let post = ward + (self.target.position - ward).unit() * escort.ahead.get();
        let walls = self.room.tick.walls;
        let is_in_reach =
            |at: &Vec2| walls.raycast_floor(body.position, *at - body.position) >= 1.0;
        [post, ward].into_iter().find(is_in_reach)
    }

    /// Where the target gets to in a straight line, short of any wall.
    #[inline]
    pub fn target_after(&self, seconds: f32) -> Vec2 {
        let Target { position, velocity, .. } = self.target;
        if seconds <= 0.0 {
            return position;
        }
        let path = velocity * seconds;
        position + path * (0.95 * self.room.tick.walls.raycast_floor(position, path))
    }

    pub fn spot_beside_target(&self, body: &Body, distance: f32, rng: &mut Stream) -> Vec2 {
        let walls = self.room.tick.walls;
        let centre = self.target.position;
        let is_free = |at: &Vec2| {
            walls.fits(*at, body.radius)
                && self.room.sight.contains(*at)
                && walls.line_is_clear(centre, *at)
        };
        let mut spots = (0..SPOT_TRIES).map(|_| centre + rng.direction() * distance);
        spots.find(is_free).unwrap_or(body.position)
    }

    pub fn far_side(&self, body: &Body, rng: &mut Stream) -> Vec2 {
        let room = self.room.tick.walls.bounds();
        let by_way_of = self.target.position + rng.direction() * CROSSING_SPREAD;
        let way = (by_way_of - body.position).unit_or(Vec2::RIGHT);
        room.inset(2.0 * SIGHT_MARGIN).nearest(body.position + way * room.w.max(room.h) * 0.6)
    }
}

//! Finding spots for enemies to appear on, away from the players.

use crate::balance::schema::Enemy;
use crate::balance::{Id, Map, Tile};
use crate::math::{Vec2, vec2};
use crate::rng::Stream;
use crate::sim::setup::{TickContext, elites};
use crate::sim::state::{Actors, Elite, Event, Marker, Origin, Pack, PerSeat, Spawner};

const TRIES: u32 = 40;
/// A sortie forms up this far from its monolith, and a step further with each try.
const HOME_RADIUS: f32 = 220.0;
const HOME_STEP: f32 = 10.0;
/// Space for a boss's parts, beyond its hull.
const STAGE_MARGIN: f32 = 100.0;
/// No pack is put on the tile of any of this many of the latest markers.
const MARKERS_AVOIDED: usize = 32;

pub struct Placement<'a> {
    tick: TickContext<'a>,
    players: PerSeat<Vec2>,
}

impl<'a> Placement<'a> {
    pub fn new(tick: TickContext<'a>, actors: &mut Actors) -> Self {
        Self { tick, players: actors.player_positions() }
    }

    pub fn nearest_player(&self, to: Vec2) -> Vec2 {
        let gap = |at: &Vec2| (*at - to).length_squared();
        self.players.iter().copied().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(to)
    }

    fn gap(&self, at: Vec2) -> f32 {
        at.distance(self.nearest_player(at))
    }

    /// Puts down a pack's markers, near `home` if it has one.
    pub fn mark(
        &self,
        Pack(members): &Pack,
        origin: Origin,
        home: Option<Vec2>,
        spawner: &mut Spawner,
        events: &mut Vec<Event>,
    ) {
        let TickContext { rules, now, .. } = self.tick;
        let elite =
            members.first().and_then(|it| elites::by_chance(self.tick, *it, &mut spawner.rng));
        let elite_at = |place: usize| elite.filter(|_| place == 0);
        let radii =
            (0..).zip(members).map(|(place, it)| elites::radius(rules, *it, elite_at(place)));
        let radius = radii.fold(0.0, f32::max);
        let near_home = home.and_then(|home| self.spot_near(home, radius, &mut spawner.rng));
        let makes_an_entrance =
            members.first().is_some_and(|it| rules.enemy[*it].entrance_seconds.get() > 0.0);
        let leader = near_home
            .or_else(|| makes_an_entrance.then(|| self.stage(radius)).flatten())
            .unwrap_or_else(|| self.spot_anywhere(radius, spawner));
        let due = now + rules.spawning.marker_seconds.ticks();
        for (place, &kind) in members.iter().enumerate() {
            let at = if place == 0 {
                leader
            } else {
                self.spot_beside(leader, radius, &mut spawner.rng)
            };
            spawner.markers.push(Marker { kind, at, due, origin, elite: elite_at(place) });
            events.push(Event::Marked { at });
        }
    }

    /// Puts down the marker of one enemy, as it is.
    pub fn mark_one(
        &self,
        kind: Id<Enemy>,
        elite: Option<Elite>,
        origin: Origin,
        spawner: &mut Spawner,
        events: &mut Vec<Event>,
    ) {
        let TickContext { rules, now, .. } = self.tick;
        let at = self.spot_anywhere(elites::radius(rules, kind, elite), spawner);
        let due = now + rules.spawning.marker_seconds.ticks();
        spawner.markers.push(Marker { kind, at, due, origin, elite });
        events.push(Event::Marked { at });
    }

    /// Whether a player stands too near a marker whose time has come.
    pub fn must_move_on(&self, at: Vec2, radius: f32) -> bool {
        let spawning = &self.tick.rules.spawning;
        let too_near = spawning.keep_clear.get() + radius;
        // In a room too small to hold the distance, moving on would never end.
        self.gap(at) < too_near
            && self.gap(self.farthest_spot(radius)) >= too_near.max(spawning.nearest.get())
    }

    fn is_roomy(&self, tile: Tile, radius: f32) -> bool {
        let map = self.tick.walls.map();
        map.clearance(tile) >= Map::clearance_for(radius) && !self.is_on_a_prop(tile)
    }

    fn is_on_a_prop(&self, tile: Tile) -> bool {
        let marked = self.tick.rules.prop_marked(self.tick.walls.map().mark(tile));
        marked.is_some_and(|it| it.prop.is_solid())
    }

    fn is_far_enough(&self, at: Vec2) -> bool {
        self.gap(at) >= self.tick.rules.spawning.nearest.get()
    }

    fn spot_beside(&self, leader: Vec2, radius: f32, rng: &mut Stream) -> Vec2 {
        let reach = self.tick.rules.spawning.pack_radius.get();
        let mut spots =
            (0..TRIES).map(|_| leader + rng.direction() * (reach * rng.between(0.5, 1.0)));
        let is_free =
            |at: Vec2| self.tick.walls.fits(at, radius) && !self.is_on_a_prop(Tile::at(at));
        spots.find(|at| is_free(*at) && self.is_far_enough(*at)).unwrap_or(leader)
    }

    fn spot_near(&self, home: Vec2, radius: f32, rng: &mut Stream) -> Option<Vec2> {
        let spot = |tried: u32| home + rng.direction() * (HOME_RADIUS + HOME_STEP * tried as f32);
        let is_good =
            |tile: &Tile| self.is_roomy(*tile, radius) && self.is_far_enough(tile.centre());
        (0..TRIES).map(spot).map(Tile::at).find(is_good).map(Tile::centre)
    }

    /// The most open ground, and the nearest of that, so that an entrance is seen whole.
    fn stage(&self, radius: f32) -> Option<Vec2> {
        let map = self.tick.walls.map();
        let ample = Map::clearance_for(radius + STAGE_MARGIN);
        let spots =
            map.tiles().filter(|it| self.is_roomy(*it, radius) && self.is_far_enough(it.centre()));
        let cramp = |tile: &Tile| {
            (ample.saturating_sub(map.clearance(*tile)), self.gap(tile.centre()) as u32)
        };
        spots.min_by_key(cramp).map(Tile::centre)
    }

    fn spot_anywhere(&self, radius: f32, Spawner { markers, rng, .. }: &mut Spawner) -> Vec2 {
        let spawning = &self.tick.rules.spawning;
        let size = self.tick.walls.size();
        let band = spawning.nearest.get()..=spawning.farthest.get();
        for _ in 0..TRIES {
            let tile = Tile::at(vec2(rng.unit() * size.x, rng.unit() * size.y));
            let is_taken =
                markers.iter().rev().take(MARKERS_AVOIDED).any(|it| Tile::at(it.at) == tile);
            if self.is_roomy(tile, radius) && band.contains(&self.gap(tile.centre())) && !is_taken {
                return tile.centre();
            }
        }
        self.farthest_spot(radius)
    }

    fn farthest_spot(&self, radius: f32) -> Vec2 {
        let map = self.tick.walls.map();
        let spots = map.tiles().filter(|tile| self.is_roomy(*tile, radius)).map(Tile::centre);
        spots.max_by(|a, b| self.gap(*a).total_cmp(&self.gap(*b))).unwrap_or(map.entry.centre())
    }
}

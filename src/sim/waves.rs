//! Bringing a room's waves in, behind markers.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::actors::Actors;
use super::components::{Foe, Origin};
use super::event::Event;
use super::mission::Sortie;
use super::muster::{Pack, Wave};
use super::walls::Walls;
use crate::balance::schema::{Enemy, Spawning};
use crate::balance::{Id, Map, Rules, Tile};
use crate::math::{Ticks, Vec2, vec2};
use crate::rng::{Purpose, Stream};

const PLACEMENT_TRIES: u32 = 40;
/// A sortie forms up this far from its monolith, or further if there is no room.
const HOME_RADIUS: f32 = 220.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Marker {
    pub kind: Id<Enemy>,
    pub at: Vec2,
    pub due: Ticks,
    pub origin: Origin,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Waves {
    pub room: u32,
    pub count: u32,
    pub to_come: VecDeque<Wave>,
    /// The packs of the current wave that have no markers yet, and when they get them.
    pub queued: VecDeque<(Ticks, Pack)>,
    pub markers: Vec<Marker>,
    began_at: Ticks,
    threat_at_start: f32,
    pub rng: Stream,
}

impl Waves {
    pub fn new(mut waves: Vec<Wave>, seed: &str, room: u32) -> Self {
        waves.retain(|wave| !wave.packs.is_empty());
        Self {
            room,
            count: waves.len() as u32,
            to_come: waves.into(),
            queued: VecDeque::new(),
            markers: Vec::new(),
            began_at: Ticks::ZERO,
            threat_at_start: 0.0,
            rng: Stream::new(seed, Purpose::Placement, room),
        }
    }

    pub fn begun(&self) -> u32 {
        self.count - self.to_come.len() as u32
    }

    pub fn have_all_come(&self) -> bool {
        self.to_come.is_empty() && self.queued.is_empty() && self.markers.is_empty()
    }

    pub fn advance(
        &mut self,
        rules: &Rules,
        now: Ticks,
        walls: &Walls,
        actors: &mut Actors,
        events: &mut Vec<Event>,
    ) {
        if self.is_next_due(rules, now, actors) {
            self.begin_next(rules, now, events);
        }
        if self.queued.is_empty() && self.markers.is_empty() {
            return;
        }
        let player = actors.player_mut().0.position;
        while let Some((_, pack)) = self.queued.pop_front_if(|(due, _)| *due <= now) {
            self.mark(rules, now, (walls, player), (&pack, Origin::Wave, None), events);
        }
        let due: Vec<Marker> = self.markers.extract_if(.., |marker| marker.due <= now).collect();
        for Marker { kind, at, origin, .. } in due {
            let too_near = rules.spawning.keep_clear.get() + rules.enemy[kind].radius.get();
            // In a room too small to hold the distance, moving on would never end.
            let is_crowded = at.distance(player) < too_near
                && farthest_spot(walls, player, rules.enemy[kind].radius.get()).distance(player)
                    >= too_near.max(rules.spawning.nearest.get());
            if is_crowded {
                self.mark(rules, now, (walls, player), (&Pack(vec![kind]), origin, None), events);
            } else {
                events.push(actors.spawn_enemy(rules, kind, (at, player), origin, now));
            }
        }
    }

    fn is_next_due(&self, rules: &Rules, now: Ticks, actors: &mut Actors) -> bool {
        let Some(next) = self.to_come.front().filter(|_| self.queued.is_empty()) else {
            return false;
        };
        let foes = actors.world.view_mut::<&Foe>();
        let alive = actors.enemies.iter().filter_map(|entity| foes.get(*entity));
        let kinds = alive.filter(|foe| foe.required).map(|foe| foe.kind);
        let kinds = kinds.chain(self.markers.iter().map(|marker| marker.kind));
        let threat: f32 = kinds.map(|kind| rules.enemy[kind].threat.get()).sum();
        let spawning = &rules.spawning;
        self.begun() == 0
            || threat <= next.thinned * self.threat_at_start
            || now - self.began_at >= spawning.longest_wave_seconds.ticks()
    }

    fn begin_next(&mut self, rules: &Rules, now: Ticks, events: &mut Vec<Event>) {
        let Some(Wave { packs, .. }) = self.to_come.pop_front() else { return };
        self.began_at = now;
        self.threat_at_start = packs.iter().map(|pack| pack.threat(rules)).sum();
        let gap = rules.room(self.room).wave_seconds.get() / packs.len() as f32;
        for (place, pack) in packs.into_iter().enumerate() {
            let turn = if place == 0 { 0.0 } else { place as f32 + self.rng.unit() };
            self.queued.push_back((now + Ticks::from_seconds(gap * turn), pack));
        }
        events.push(Event::WaveStarted { wave: self.begun() });
    }

    pub fn send(
        &mut self,
        rules: &Rules,
        now: Ticks,
        ground: (&Walls, Vec2),
        Sortie { from, packs, origin }: Sortie,
        events: &mut Vec<Event>,
    ) {
        for pack in &packs {
            self.mark(rules, now, ground, (pack, origin, Some(from)), events);
        }
    }

    /// Puts down a pack's markers, near `home` if it has one.
    fn mark(
        &mut self,
        rules: &Rules,
        now: Ticks,
        (walls, player): (&Walls, Vec2),
        (Pack(members), origin, home): (&Pack, Origin, Option<Vec2>),
        events: &mut Vec<Event>,
    ) {
        let widths = members.iter().map(|kind| rules.enemy[*kind].radius.get());
        let (spawning, radius) = (&rules.spawning, widths.fold(0.0, f32::max));
        let leader = (home
            .and_then(|home| self.find_spot_near(home, spawning, (walls, player), radius)))
        .unwrap_or_else(|| self.find_spot(spawning, walls, player, radius));
        for (member, &kind) in members.iter().enumerate() {
            let beside = |rng: &mut Stream| {
                leader + rng.direction() * (spawning.pack_radius.get() * rng.between(0.5, 1.0))
            };
            let is_good = |at: &Vec2| {
                walls.fits(*at, radius) && at.distance(player) >= spawning.nearest.get()
            };
            let tries = if member == 0 { 0 } else { PLACEMENT_TRIES };
            let at = (0..tries).map(|_| beside(&mut self.rng)).find(is_good).unwrap_or(leader);
            self.markers.push(Marker {
                kind,
                at,
                due: now + spawning.marker_seconds.ticks(),
                origin,
            });
            events.push(Event::Marked { at });
        }
    }

    fn find_spot_near(
        &mut self,
        home: Vec2,
        spawning: &Spawning,
        (walls, player): (&Walls, Vec2),
        radius: f32,
    ) -> Option<Vec2> {
        let mut tiles = (0..PLACEMENT_TRIES).map(|tried| {
            Tile::at(home + self.rng.direction() * (HOME_RADIUS + 10.0 * tried as f32))
        });
        let is_good = |tile: &Tile| {
            walls.map().clearance(*tile) >= Map::clearance_for(radius)
                && tile.centre().distance(player) >= spawning.nearest.get()
        };
        tiles.find(is_good).map(Tile::centre)
    }

    fn find_spot(&mut self, spawning: &Spawning, walls: &Walls, player: Vec2, radius: f32) -> Vec2 {
        let (map, size) = (walls.map(), walls.size());
        let band = spawning.nearest.get()..=spawning.farthest.get();
        for _ in 0..PLACEMENT_TRIES {
            let tile = Tile::at(vec2(self.rng.unit() * size.x, self.rng.unit() * size.y));
            let is_taken = self.markers.iter().rev().take(32).any(|it| Tile::at(it.at) == tile);
            if map.clearance(tile) >= Map::clearance_for(radius)
                && band.contains(&tile.centre().distance(player))
                && !is_taken
            {
                return tile.centre();
            }
        }
        farthest_spot(walls, player, radius)
    }
}

fn farthest_spot(walls: &Walls, player: Vec2, radius: f32) -> Vec2 {
    let map = walls.map();
    let roomy = map.tiles().filter(|tile| map.clearance(*tile) >= Map::clearance_for(radius));
    let by_distance = |a: &Vec2, b: &Vec2| a.distance(player).total_cmp(&b.distance(player));
    roomy.map(Tile::centre).max_by(by_distance).unwrap_or(map.entry.centre())
}

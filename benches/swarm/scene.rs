//! What all three ways start from. Shots pierce and bounce, and chasers cannot die, so counts hold.

use std::f32::consts::{PI, TAU};

use ten_rounds::{Tables, Vec2, vec2};
use xxhash_rust::xxh3::xxh3_64;

/// Small enough for 20,000 to fit on the largest map.
pub const RADIUS: f32 = 8.0;
pub const SPEED: f32 = 150.0;
pub const ACCELERATION: f32 = 1200.0;
pub const SHOT_RADIUS: f32 = 3.0;
pub const SHOT_SPEED: f32 = 450.0;
pub const TICK: f32 = 1.0 / 60.0;
/// The thickness of the wall all around.
pub const WALL: f32 = 40.0;
const BODY_AREAS_EACH: f32 = 25.0;

pub trait Swarm {
    fn new(scene: &Scene) -> Self;
    /// Returns the hits of this tick.
    fn step(&mut self) -> usize;
    /// Of chasers and of shots.
    fn counts(&self) -> (usize, usize);
}

pub struct Scene {
    /// Of the square floor, without its walls.
    pub side: f32,
    /// The chasers' goal.
    pub centre: Vec2,
    pub chasers: Vec<Vec2>,
    /// Places and directions.
    pub shots: Vec<(Vec2, Vec2)>,
    pub tables: Tables,
}

impl Scene {
    pub fn new(count: usize) -> Self {
        let tiles =
            ((count as f32 * BODY_AREAS_EACH * PI * RADIUS * RADIUS).sqrt() / WALL) as usize;
        let (side, mut drawn) = (tiles as f32 * WALL, 0u32);
        let mut unit = || {
            drawn += 1;
            (xxh3_64(&drawn.to_le_bytes()) >> 40) as f32 / (1 << 24) as f32
        };
        let mut draw = || {
            let place = vec2(unit(), unit()) * (side - 2.0 * RADIUS) + Vec2::splat(WALL + RADIUS);
            (place, Vec2::from_angle(unit() * TAU))
        };
        let chasers = (0..count).map(|_| draw().0).collect();
        let shots = (0..4 * count).map(|_| draw()).collect();
        Self { side, centre: Vec2::splat(WALL + side / 2.0), chasers, shots, tables: tables(tiles) }
    }
}

fn tables(tiles: usize) -> Tables {
    let (edge, row) = ("#".repeat(tiles + 2), format!("#{}#\n", ".".repeat(tiles)));
    let map = format!("{edge}\n{}{edge}", row.repeat(tiles).replacen("..", "@P", 1));
    let text = format!(
        "layout.dock.map = \"\"\"\n{map}\"\"\"
        player.damage = 1
        enemy.chaser = {{ health = 1000000, damage = 0, radius = {RADIUS}, speed = {SPEED}, acceleration = {ACCELERATION} }}
        weapon.slug_gun = {{ speed = {SHOT_SPEED}, radius = {SHOT_RADIUS}, range = 10000, knockback = 0, pierce = 1000, bounces = 1000 }}"
    );
    Tables::builder().toml("swarm", &text).build().expect("the swarm's tables are sound")
}

/// A shot's path for the next tick, turned back if it has reached a wall.
pub fn bounced(place: Vec2, path: Vec2, side: f32) -> Vec2 {
    let turned = |at: f32, along: f32| {
        if (WALL..WALL + side).contains(&(at + along)) { along } else { -along }
    };
    vec2(turned(place.x, path.x), turned(place.y, path.y))
}

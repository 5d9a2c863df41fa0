//! A campaign's world as a planet, for its ending.

use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;

use super::charts::Raster;
use super::noise::smooth;
use super::{Colour, Looks, palette};
use crate::balance::Rules;
use crate::campaign::World;
use crate::math::{Vec2, vec2};

const SIDE: usize = 560;
/// How far from the middle of the board the planet's rim lies, in widths of the board.
const HORIZON: f32 = 0.82;
const MIDDLE: Vec2 = vec2(0.5, 0.5);

const DEEPS: Colour = Colour::hex(0x0a2f66);
const SHALLOWS: Colour = Colour::hex(0x1f9ac4);
const SAND: Colour = Colour::hex(0xe8d9a8);
const GRASS: Colour = Colour::hex(0x3f8f56);

/// Where a place of the board lies on a disc of radius 1.
pub fn project(place: Vec2) -> Vec2 {
    let offset = place - MIDDLE;
    offset.unit() * (FRAC_PI_2 * (offset.length() / HORIZON).min(1.0)).sin()
}

/// In full daylight. It fills the picture, and the corners repeat its rim.
pub fn paint(rules: &Rules, looks: &Looks, seed: &str) -> Rc<Raster> {
    let world = World::new(seed);
    let lights = Vec::from_iter(rules.biome.names().map(|it| looks.biome(Some(it)).lights[0]));
    let light_at = |place: Vec2| {
        let band = (world.climate(place) * lights.len() as f32 - 0.5).max(0.0);
        let light = |step| lights.get(band as usize + step).or(lights.last()).copied();
        light(0).zip(light(1)).map_or(GRASS, |(near, far)| near.mix(far, band.fract()))
    };
    Raster::paint(SIDE, SIDE, |x, y| {
        let on_disc = (vec2(x as f32, y as f32) / (SIDE - 1) as f32 - MIDDLE) * 2.0;
        let place =
            MIDDLE + on_disc.unit() * (HORIZON * on_disc.length().min(1.0).asin() / FRAC_PI_2);
        let grain = |scale: f32, salt| smooth((place + MIDDLE) * scale, 256, salt) - 0.5;
        let height = world.height(place) + 0.07 * grain(38.0, 1) + 0.035 * grain(90.0, 2);
        let mut ground = DEEPS.mix(SHALLOWS, (1.0 + 2.6 * height).max(0.0).powi(3));
        if height > 0.0 {
            let land =
                GRASS.mix(light_at(place), 0.45).shaded(0.8 + 0.5 * height + 0.16 * grain(70.0, 3));
            let land = SAND.mix(land, height / 0.05).mix(palette::WHITE, 4.0 * (height - 0.62));
            ground = ground.mix(land, height / 0.012);
        }
        let drawn_out = vec2(place.x + 0.12 * grain(5.0, 4), 2.6 * place.y + 0.3 * grain(7.0, 5));
        let cloud = smooth((drawn_out + MIDDLE) * 6.0, 256, 6) + 0.3 * grain(30.0, 7);
        ground.mix(palette::WHITE, (3.0 * (cloud - 0.68)).min(0.7))
    })
}

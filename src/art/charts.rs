//! Pictures that are worked out from a seed or a map: the campaign's world, and floor plans.

use std::rc::Rc;

use super::{BiomeLook, Colour, Looks, palette};
use crate::balance::{Map, Rules, TILE, Tile};
use crate::campaign::{Campaign, Sector, World};
use crate::math::{Vec2, lerp, vec2};

const WORLD_SIDE: usize = 840;
/// The noise is sampled once for this many pixels each way.
const STRIDE: usize = 4;
/// The height between two contour lines.
const CONTOUR: f32 = 0.13;
/// A sector's land reaches this far where it has no neighbour.
const TERRITORY: f32 = 0.16;
const PIXELS_PER_TILE: usize = 4;

/// Premultiplied pixels, row by row.
#[derive(Debug)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Raster {
    pub(super) fn paint(
        width: usize,
        height: usize,
        colour: impl Fn(usize, usize) -> Colour,
    ) -> Rc<Self> {
        let mut pixels = Vec::with_capacity(4 * width * height);
        for y in 0..height {
            (0..width).for_each(|x| pixels.extend(colour(x, y).bytes()));
        }
        Rc::new(Self { width, height, pixels })
    }
}

/// A noise field, sampled coarsely and blended in between.
struct Samples(Vec<f32>);

impl Samples {
    const SIDE: usize = WORLD_SIDE / STRIDE + 1;

    fn of(field: impl Fn(Vec2) -> f32) -> Self {
        let place = |at: usize| {
            vec2((at % Self::SIDE) as f32, (at / Self::SIDE) as f32) / (Self::SIDE - 1) as f32
        };
        Self((0..Self::SIDE * Self::SIDE).map(|at| field(place(at))).collect())
    }

    /// The value at a pixel, and its change from one pixel to the next.
    fn at(&self, x: usize, y: usize) -> (f32, Vec2) {
        let first = y / STRIDE * Self::SIDE + x / STRIDE;
        let [a, b, c, d] = [0, 1, Self::SIDE, Self::SIDE + 1].map(|step| self.0[first + step]);
        let across = (x % STRIDE) as f32 / STRIDE as f32;
        let down = (y % STRIDE) as f32 / STRIDE as f32;
        let upper = lerp(a, b, across);
        let lower = lerp(c, d, across);
        (lerp(upper, lower, down), vec2(lerp(b - a, d - c, down), lower - upper) / STRIDE as f32)
    }
}

/// How brightly land shows where it belongs to no sector.
const WILD_GLOW: f32 = 0.4;

/// How much of a pixel a line of this half-width covers, `gap` pixels from its middle.
fn line(gap: f32, half_width: f32) -> f32 {
    (half_width + 0.5 - gap.abs()).clamp(0.0, 1.0)
}

/// Land is lit where it is won or open, and dim beyond.
pub fn world(rules: &Rules, looks: &Looks, campaign: &Campaign) -> Rc<Raster> {
    let fields = World::new(&campaign.seed);
    let heights = Samples::of(|at| fields.height(at));
    let climates = Samples::of(|at| fields.climate(at));
    let mut lights: Vec<Colour> =
        rules.biome.names().map(|it| looks.biome(Some(it)).lights[0]).collect();
    lights.extend(lights.is_empty().then_some(looks.biome(None).lights[0]));
    let glow =
        |id| if campaign.is_won(id) { 1.0 } else { 0.5 + 0.35 * f32::from(campaign.is_open(id)) };
    // A stored board keeps its biomes, though the tables may since have shared the climates anew.
    let site = |(id, sector): (_, &Sector)| Site {
        place: sector.place,
        glow: glow(id),
        light: looks.biome(sector.biome.as_deref()).lights[0],
    };
    let sites: Vec<Site> = campaign.board.ids().zip(&campaign.board.sectors).map(site).collect();

    Raster::paint(WORLD_SIDE, WORLD_SIDE, |x, y| {
        let place = vec2(x as f32, y as f32) / WORLD_SIDE as f32;
        let (height, slope) = heights.at(x, y);
        let steepness = slope.length().max(1e-5);
        let inland = height / steepness;
        let is_grid = x % 60 == 0 || y % 60 == 0;
        let shallows = (1.0 + height * 2.6).max(0.0);
        let ripples = [-0.07, -0.16].map(|depth| line((height - depth) / steepness, 0.4));
        let mut colour = palette::VOID.mix(palette::WATER, 0.22 + 0.6 * shallows * shallows);
        colour = colour.plus(
            palette::PLAYER
                .glowing(0.07 * ripples[0] + 0.035 * ripples[1] + 0.025 * f32::from(is_grid)),
        );
        if inland > -2.0 {
            let band = (climates.at(x, y).0 * lights.len() as f32 - 0.5).max(0.0);
            let [near, far] =
                [0, 1].map(|step| lights[(band as usize + step).min(lights.len() - 1)]);
            let wild = near.mix(far, (band.fract() - 0.5) * 9.0 + 0.5);
            let (site, border) = territory(&sites, place);
            let (light, glow) = site.map_or((wild, WILD_GLOW), |it| (it.light, it.glow));
            let terrace = (height / CONTOUR).floor().max(0.0);
            let relief = (slope.x + slope.y) * 9.0;
            let contour = line((height - (height / CONTOUR).round() * CONTOUR) / steepness, 0.4);
            let strength = 0.24 + 0.04 * terrace + relief.clamp(-0.07, 0.07) + 0.1 * contour;
            let land = palette::FLOOR.mix(light, strength * glow).mix(palette::VOID, 0.75 * border);
            let coast = palette::FLOOR.mix(light.mix(palette::WHITE, 0.3), 0.25 + 0.65 * glow);
            colour = colour.mix(land, inland + 0.5).mix(coast, line(inland, 0.8));
        }
        colour
    })
}

/// A sector, as the world map shows it.
struct Site {
    place: Vec2,
    glow: f32,
    light: Colour,
}

/// The sector that a place belongs to, and how much of a border lies on it.
fn territory(sites: &[Site], place: Vec2) -> (Option<&Site>, f32) {
    let mut nearest = TERRITORY * TERRITORY;
    let mut second = f32::MAX;
    let mut owner = None;
    for site in sites {
        let squared = (site.place - place).length_squared();
        if squared < nearest {
            second = nearest;
            nearest = squared;
            owner = Some(site);
        } else {
            second = second.min(squared);
        }
    }
    (owner, line((second.sqrt() - nearest.sqrt()) * WORLD_SIDE as f32 / 2.0, 0.8))
}

/// Walls are left clear.
pub fn floor_plan(map: &Map, look: &BiomeLook) -> Rc<Raster> {
    let pixels = |length: f32| (length / TILE) as usize * PIXELS_PER_TILE;
    let floor = palette::MUTED.mix(look.lights[0], 0.3).shaded(0.55);
    Raster::paint(pixels(map.size().x), pixels(map.size().y), |x, y| {
        let tile = Tile { column: (x / PIXELS_PER_TILE) as i32, row: (y / PIXELS_PER_TILE) as i32 };
        match (map.clearance(tile), map.is_water(tile)) {
            (_, true) => palette::WATER.shaded(1.35),
            (0, _) => palette::CLEAR,
            (1, _) => floor.mix(look.lights[0], 0.25),
            _ => floor,
        }
    })
}

/// A room as its door shows it: walls that catch the light, pale props, and a dot on each hazard.
pub fn room_plan(map: &Map, look: &BiomeLook) -> Rc<Raster> {
    const SIDE: usize = 8;
    let pixels = |length: f32| (length / TILE) as usize * SIDE;
    let light = look.lights[0];
    let floor = palette::FLOOR.mix(light, 0.13);
    Raster::paint(pixels(map.size().x), pixels(map.size().y), |x, y| {
        let at = vec2(x as f32 + 0.5, y as f32 + 0.5) * (TILE / SIDE as f32);
        let tile = Tile::at(at);
        let is_near = |spot: &Tile, reach: f32| spot.centre().distance(at) < reach;
        let borders_floor = |reach: f32| {
            let ways = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
            ways.iter().any(|(x, y)| !map.is_wall(Tile::at(at + vec2(*x, *y) * reach)))
        };
        if map.is_wall(tile) {
            let edge = if borders_floor(8.0) { 0.9 } else { 0.4 * f32::from(borders_floor(TILE)) };
            light.faded(edge)
        } else if map.is_water(tile) {
            palette::WATER.shaded(1.7)
        } else if map.hazards.iter().any(|spot| is_near(spot, 22.0)) {
            palette::DANGER.shaded(0.8)
        } else if map.is_marked(tile) {
            floor.mix(palette::WHITE, 0.3)
        } else if is_near(&map.pad, 44.0) && !is_near(&map.pad, 30.0) {
            palette::PLAYER
        } else {
            floor
        }
    })
}

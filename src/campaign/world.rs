//! The two noise fields of a world map: land and biome. Places run from 0 to 1 each way.

use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};

use crate::math::Vec2;
use crate::rng::{Purpose, Stream};

/// OpenSimplex noise from about -1 to 1, with features of `size`.
pub struct Field(FastNoiseLite);

impl Field {
    pub fn new(rng: &mut Stream, size: f32, octaves: i32) -> Self {
        let mut noise = FastNoiseLite::with_seed(rng.below(1 << 24) as i32);
        noise.set_noise_type(Some(NoiseType::OpenSimplex2));
        noise.set_fractal_type(Some(FractalType::FBm));
        noise.set_fractal_octaves(Some(octaves));
        noise.set_frequency(Some(1.0 / size));
        Self(noise)
    }

    pub fn at(&self, place: Vec2) -> f32 {
        // The noise is zero at its origin whatever the seed.
        self.0.get_noise_2d(place.x + 61.7, place.y + 37.3)
    }
}

pub struct World {
    land: Field,
    biome: Field,
}

impl World {
    pub fn new(seed: &str) -> Self {
        let mut rng = Stream::new(seed, Purpose::Board, 0);
        Self { land: Field::new(&mut rng, 0.42, 5), biome: Field::new(&mut rng, 0.75, 3) }
    }

    /// Land lies above 0. It sinks toward the edges, so that the world is an island or several.
    pub fn height(&self, place: Vec2) -> f32 {
        let off = (place - Vec2::splat(0.5)) * 2.0;
        let rim = off.x * off.x * off.x * off.x + off.y * off.y * off.y * off.y;
        self.land.at(place) + 0.3 - 0.2 * off.length_squared() - 0.55 * rim
    }

    /// From 0 to 1, spread about evenly. Biomes share that range in the order of their names.
    pub fn climate(&self, place: Vec2) -> f32 {
        (0.5 + self.biome.at(place) * 0.95).clamp(0.0, 0.999)
    }
}

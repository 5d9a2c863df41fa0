//! An ending as the window and the speakers get it: what it shows, and when.

use std::ops::Range;
use std::rc::Rc;

use crate::art::charts::Raster;
use crate::art::{Colour, Look, Sprite};
use crate::math::{Vec2, lerp};

/// One moment of an ending. Its picture depends on nothing else.
#[derive(Clone, Debug)]
pub struct Film {
    pub story: Rc<Story>,
    pub seconds: f32,
    /// The setting for flashes, from 0 to 1.
    pub flash: f32,
}

#[derive(Debug)]
pub struct Story {
    pub drone: Look,
    /// The icons of the cards that won it.
    pub cards: Vec<(Sprite, Colour)>,
    pub plot: Plot,
}

#[derive(Debug)]
pub enum Plot {
    Escape(Escape),
    Sunrise(Sunrise),
}

/// A trial's: the gods go dark, and the drone flies out through every door.
#[derive(Debug)]
pub struct Escape {
    /// Their masks.
    pub gods: Vec<(Sprite, Colour)>,
    pub doors: Vec<Colour>,
}

impl Escape {
    pub const FALLS: Range<f32> = 2.2..5.7;
    pub const FLIGHT: Range<f32> = 6.6..10.8;

    pub fn fall_of(&self, god: usize) -> f32 {
        lerp(Self::FALLS.start, Self::FALLS.end, god as f32 / self.gods.len() as f32)
    }
}

/// A campaign's: daylight spreads over the world from its first sector, and puts out the monoliths.
#[derive(Debug)]
pub struct Sunrise {
    pub globe: Rc<Raster>,
    /// On a disc of radius 1.
    pub sectors: Vec<Vec2>,
    pub links: Vec<[Vec2; 2]>,
}

impl Sunrise {
    pub const SPREAD: Range<f32> = 3.0..11.0;

    /// When the light gets to a place on the disc.
    pub fn dawn_at(place: Vec2) -> f32 {
        lerp(Self::SPREAD.start, Self::SPREAD.end, place.length())
    }
}

impl Plot {
    /// When the sun comes out.
    pub fn climax(&self) -> f32 {
        match self {
            Self::Escape(_) => Escape::FLIGHT.end,
            Self::Sunrise(_) => Sunrise::SPREAD.end,
        }
    }
}

impl Film {
    /// The score's name, and the intensity at which to play it.
    pub fn music(&self) -> (&'static str, f32) {
        let plot = &self.story.plot;
        let piece = match plot {
            Plot::Escape(_) => "escape",
            Plot::Sunrise(_) => "sunrise",
        };
        (piece, (self.seconds / plot.climax()).min(1.0))
    }
}

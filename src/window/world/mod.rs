//! What stands and moves in a room or in the hangar.

pub mod bodies;
mod charge;
mod companions;
pub mod elites;
pub mod figure;
mod hangar;
mod heat;
pub mod indicators;
mod legs;
pub mod machines;
mod motion;
pub mod ornaments;
pub mod own_shots;
pub mod player;
pub mod portrait;
pub mod power;
pub mod props;
pub mod shots;
pub mod twist;
pub mod warnings;
pub mod zones;

pub use hangar::Hangar;
pub use motion::{Motion, Motions};

use crate::app::Settings;
use crate::art::{Colour, Looks, Visuals};
use crate::sim::View;

/// How much each of `count` alike things may show, so that many are not much louder than `few`.
pub fn share_among(count: usize, few: usize) -> f32 {
    (few as f32 / count.max(few) as f32).sqrt()
}

/// One moment of a room, and how to show it.
#[derive(Clone, Copy)]
pub struct DrawContext<'a> {
    pub view: View<'a>,
    pub looks: &'a Looks,
    pub visuals: &'a Visuals,
    pub settings: &'a Settings,
    pub motions: &'a Motions,
    /// Of the drone.
    pub paint: Option<Colour>,
    /// How far the frame lies between the last tick and the one before, from 0 to 1.
    pub blend: f32,
    /// Game time in seconds, which stands still in hit-stop.
    pub time: f32,
}

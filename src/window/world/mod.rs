//! What stands in a room or in the hangar, each drawn from the present state alone.

pub mod bodies;
pub mod figure;
mod floor;
mod hangar;
pub mod indicators;
mod jolt;
pub mod player;
pub mod shots;
mod walls;
pub mod warnings;
mod water;

pub use floor::Floor;
pub use hangar::Hangar;
pub use jolt::Jolts;

use crate::app::Settings;
use crate::art::Looks;
use crate::sim::View;

/// One moment of a room, and how to show it.
#[derive(Clone, Copy)]
pub struct DrawContext<'a> {
    pub view: View<'a>,
    pub looks: &'a Looks,
    pub settings: &'a Settings,
    pub jolts: &'a Jolts,
    /// How far the frame lies between the last tick and the one before, from 0 to 1.
    pub blend: f32,
    /// Game time in seconds, which stands still in hit-stop.
    pub time: f32,
}

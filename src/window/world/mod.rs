//! What stands and moves in a room or in the hangar.

pub mod bodies;
mod charge;
mod companions;
pub mod elites;
pub mod figure;
pub mod ghost;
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
pub mod team;
pub mod twist;
pub mod warnings;
pub mod zones;

pub use hangar::Hangar;
pub use motion::{Motion, Motions};

use crate::app::Settings;
use crate::art::{Colour, Looks, Visuals, palette};
use crate::math::Vec2;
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

impl<'a> DrawContext<'a> {
    /// The same moment from each seat, in order. In a team, each drone wears its seat's colour.
    pub fn seats(self) -> impl Iterator<Item = Self> + Clone {
        self.view.seats().map(move |view| self.from(view))
    }

    pub fn from(self, view: View<'a>) -> Self {
        let paint = view.is_a_team().then(|| self.looks.seat(view.seat()).colour).or(self.paint);
        Self { view, paint, ..self }
    }

    /// The colour of what is this player's own.
    pub fn own_colour(self) -> Colour {
        if self.view.is_a_team() {
            self.looks.seat(self.view.seat()).colour
        } else {
            palette::PLAYER
        }
    }

    /// Where this player's drone is drawn.
    pub fn drone(self) -> Vec2 {
        let player = self.view.player();
        player.previous.lerp(player.position, self.blend)
    }
}

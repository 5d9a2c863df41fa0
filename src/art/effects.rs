//! `assets/effects.toml`: an effect is a list of emitters, each of which throws out one kind of particle.

use serde::Deserialize;

use super::{Colour, Sprite};

const MOST_PARTICLES_OF_AN_EMITTER: f32 = 200.0;
/// A greater size was surely meant in pixels, and would fill the screen.
const MOST_RADII: f32 = 10.0;

/// The form of a particle. It also decides which of the player's settings govern it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// A sprite that stays upright.
    Mote,
    /// A sprite that points along its flight.
    Streak,
    /// A sprite that tumbles.
    Chip,
    /// A sprite that tumbles, and then lies on the floor for good.
    Debris,
    /// A sprite that stains the floor for good.
    Mark,
    /// A brief bright sprite.
    Flash,
    /// A ball of flame that cools to soot.
    Fire,
    Smoke,
    Ring,
    /// The part of a ring that a blow covers.
    Sweep,
    /// This and `Bolt` run from the event's place to its end.
    Beam,
    Bolt,
    /// Light on the floor.
    Light,
    /// A ring that bends the room.
    Shock,
}

impl Form {
    pub fn is_a_line(self) -> bool {
        matches!(self, Self::Beam | Self::Bolt)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Emitter {
    pub form: Form,
    pub sprite: Sprite,
    /// Without one it takes the colour of whatever set it off.
    pub colour: Option<Colour>,
    pub opacity: f32,
    /// It adds light to what lies under it, and blooms.
    pub glows: bool,
    /// A fraction is a chance.
    pub count: f32,
    /// Further particles on High quality.
    pub extra: f32,
    /// The lengths below are multiples of the event's radius, and not pixels.
    pub in_radii: bool,
    /// The width at birth and at the end.
    pub size: [f32; 2],
    /// The least and the most.
    pub speed: [f32; 2],
    /// How far from the event's place it may begin, in any direction.
    pub scatter: f32,
    /// How far along the event's direction it begins.
    pub ahead: f32,
    /// It begins at the far end of a beam or a bolt.
    pub at_end: bool,
    /// A steady speed up the screen.
    pub rise: f32,
    /// Its heading is `turn` degrees from the event's direction, give or take `spread`.
    pub turn: f32,
    pub spread: f32,
    pub drag: f32,
    pub seconds: f32,
    /// The longest that it may wait before it shows.
    pub delay: f32,
    /// How much size and life differ between particles, as a share.
    pub vary: f32,
}

impl Default for Emitter {
    fn default() -> Self {
        Self {
            form: Form::Mote,
            sprite: Sprite::named("glow"),
            colour: None,
            opacity: 1.0,
            glows: false,
            count: 1.0,
            extra: 0.0,
            in_radii: false,
            size: [20.0; 2],
            speed: [0.0; 2],
            scatter: 0.0,
            ahead: 0.0,
            at_end: false,
            rise: 0.0,
            turn: 0.0,
            spread: 180.0,
            drag: 5.5,
            seconds: 0.3,
            delay: 0.0,
            vary: 0.0,
        }
    }
}

impl Emitter {
    pub(super) fn check(&self) -> Result<(), String> {
        if !(0.0..=MOST_PARTICLES_OF_AN_EMITTER).contains(&(self.count + self.extra)) {
            Err(format!(
                "`count` and `extra` add up to between 0 and {MOST_PARTICLES_OF_AN_EMITTER}"
            ))
        } else if self.seconds <= 0.0 {
            Err("`seconds` must be above 0".into())
        } else if !(0.0..1.0).contains(&self.vary) {
            Err("`vary` must be at least 0 and below 1".into())
        } else if self.in_radii && self.size.iter().any(|size| *size > MOST_RADII) {
            Err(format!("with `in_radii`, `size` must be at most {MOST_RADII}"))
        } else if self.drag < 0.0 {
            Err("`drag` cannot be negative".into())
        } else {
            Ok(())
        }
    }
}

//! All that a person, a bot or a replay can do in one tick.

use std::f32::consts::TAU;

use crate::balance::Attribute;
use crate::balance::schema::MOST_ACTIVES;
use crate::math::{Vec2, vec2};

const REACH_STEP: f32 = 64.0;
const FIRE: u16 = 1;
const THRUST: u16 = 1 << 1;
const BUILD: u16 = 1 << 2;
const SPELLS: [u16; MOST_ACTIVES] = [1 << 3, 1 << 4, 1 << 5, 1 << 6];

/// One tick's controls. They are quantised as they are set, so what is played is what is recorded.
///
/// ```
/// use ten_rounds::{Input, vec2};
/// let strafe = Input::idle().moving(vec2(0.0, -1.0)).aiming(vec2(300.0, 0.0)).firing(true);
/// assert!(strafe.is_firing());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub(crate) movement: [i8; 2],
    pub(crate) aim: u16,
    pub(crate) reach: u8,
    pub(crate) buttons: u16,
    pub(crate) command: Option<Command>,
}

/// A choice, as opposed to a held control. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Takes the vault's card at this place, counted from 0.
    Take(u8),
    /// Takes none of them.
    SkipVault,
    /// Spends a reroll on other cards.
    Reroll,
    /// Buys an upgrade with bullets.
    Upgrade(Attribute),
    /// Keeps the bullets instead.
    SkipUpgrade,
    /// Picks the next room's mutation, once the upgrade is settled, and goes there.
    Mutate(Attribute),
    /// From now on the player takes this many percent less damage, up to 90.
    Assist(u8),
    /// Ends the run as a defeat.
    Abandon,
}

impl Input {
    pub(crate) const MOVE_STEPS: f32 = 16.0;
    pub(crate) const AIM_STEPS: u16 = 2048;

    /// No control touched, aiming right.
    pub fn idle() -> Self {
        Self::default()
    }

    /// Moves that way; a length of 1 or more is full speed.
    pub fn moving(self, direction: Vec2) -> Self {
        let steps = direction.capped(1.0) * Self::MOVE_STEPS;
        Self { movement: [steps.x.round() as i8, steps.y.round() as i8], ..self }
    }

    /// Aims at the point that lies `offset` from the drone.
    pub fn aiming(self, offset: Vec2) -> Self {
        let steps = (offset.angle() / TAU * f32::from(Self::AIM_STEPS)).round() as i32;
        let aim = steps.rem_euclid(Self::AIM_STEPS.into()) as u16;
        Self { aim, reach: (offset.length() / REACH_STEP).round() as u8, ..self }
    }

    pub fn firing(self, held: bool) -> Self {
        self.with_button(FIRE, held)
    }

    pub fn thrusting(self, held: bool) -> Self {
        self.with_button(THRUST, held)
    }

    /// Each press puts up one building.
    pub fn building(self, held: bool) -> Self {
        self.with_button(BUILD, held)
    }

    /// Casts the active spell in this slot, counted from 0, whenever it is ready.
    pub fn casting(self, slot: usize, held: bool) -> Self {
        self.with_button(SPELLS.get(slot).copied().unwrap_or(0), held)
    }

    pub fn commanding(self, command: Command) -> Self {
        Self { command: Some(command), ..self }
    }

    fn with_button(self, button: u16, held: bool) -> Self {
        let buttons = if held { self.buttons | button } else { self.buttons & !button };
        Self { buttons, ..self }
    }

    pub fn is_firing(self) -> bool {
        self.buttons & FIRE != 0
    }

    pub fn is_thrusting(self) -> bool {
        self.buttons & THRUST != 0
    }

    pub fn is_building(self) -> bool {
        self.buttons & BUILD != 0
    }

    pub fn is_casting(self, slot: usize) -> bool {
        SPELLS.get(slot).is_some_and(|button| self.buttons & button != 0)
    }

    /// The direction of movement, at most 1 long.
    pub fn movement(self) -> Vec2 {
        (vec2(self.movement[0].into(), self.movement[1].into()) / Self::MOVE_STEPS).capped(1.0)
    }

    /// The aim in radians, clockwise from the right.
    pub fn aim_angle(self) -> f32 {
        f32::from(self.aim) * (TAU / f32::from(Self::AIM_STEPS))
    }

    /// Roughly how far away the aim is, in pixels.
    pub fn aim_reach(self) -> f32 {
        f32::from(self.reach) * REACH_STEP
    }

    pub fn command(self) -> Option<Command> {
        self.command
    }
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::idle().commanding(command)
    }
}

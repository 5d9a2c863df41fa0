//! The swell, flash and recoil of bodies, which spring back to rest.

use std::collections::BTreeMap;

use crate::sim::BodyId;

const SPRING_STIFFNESS: f32 = 200.0;
const SPRING_DAMPING: f32 = 10.0;

/// What a blow or a shot has just done to a body's picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Jolt {
    pub swell: f32,
    pub flash: f32,
    pub recoil: f32,
    swell_speed: f32,
}

impl Jolt {
    pub fn recoiling(recoil: f32) -> Self {
        Self { recoil, ..Self::default() }
    }

    /// A large body hardly gives under a blow, and would dazzle if it flashed as much.
    pub fn for_radius(self, radius: f32) -> Self {
        let give = (22.0 / radius).min(1.0).powi(2);
        Self { swell: self.swell * give, flash: self.flash * give, ..self }
    }

    /// Returns whether anything is left of it.
    fn settle(&mut self, dt: f32) -> bool {
        // Short steps keep the spring stable at any frame rate.
        let steps = (dt * 240.0).ceil().max(1.0);
        for _ in 0..steps as u32 {
            self.swell_speed -=
                (SPRING_STIFFNESS * self.swell + SPRING_DAMPING * self.swell_speed) * dt / steps;
            self.swell += self.swell_speed * dt / steps;
        }
        self.flash = (self.flash - 10.0 * dt).max(0.0);
        self.recoil = (self.recoil - 7.0 * dt).max(0.0);
        self.swell.abs() + self.swell_speed.abs() + self.flash + self.recoil > 0.01
    }
}

/// The jolt of each body that has not yet come to rest.
#[derive(Default)]
pub struct Jolts(BTreeMap<BodyId, Jolt>);

impl Jolts {
    pub fn of(&self, id: BodyId) -> Jolt {
        self.0.get(&id).copied().unwrap_or_default()
    }

    pub fn of_mut(&mut self, id: BodyId) -> &mut Jolt {
        self.0.entry(id).or_default()
    }

    pub fn advance(&mut self, dt: f32) {
        self.0.retain(|_, jolt| jolt.settle(dt));
    }
}

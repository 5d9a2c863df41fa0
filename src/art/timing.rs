//! When the moments of a boss's entrance and death come, so that picture, sound and camera agree.

/// The share of an entrance after which the hull is on the floor. Its parts then unfold.
pub const LANDING: f32 = 0.3;
/// The share of an entrance after which its lamps come on.
pub const IGNITION: f32 = 0.8;
/// From the killing blow until the wreck blows up.
pub const DETONATION_SECONDS: f32 = 1.7;
/// From the killing blow until the smoke has thinned.
pub const DEATH_SECONDS: f32 = 2.9;

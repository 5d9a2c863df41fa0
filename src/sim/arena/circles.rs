//! The colliders' circles, packed tightly and tested four at a time.

use wide::{f32x4, u32x4};

use super::collider::{BodyId, Collider};
use crate::math::Vec2;

/// How many circles one test covers.
pub const LANES: usize = 4;
/// A test errs on the near side by this many pixels, which covers its rounding.
const SLACK: f32 = 0.25;
/// Follows the last circle, so that a test may begin at any place.
const PADDING: [f32; 4] = [1e18, 1e18, 0.0, 0.0];

/// Each is its `x`, its `y`, its radius and the bits of its id.
#[derive(Clone, Debug, Default)]
pub struct Circles(Vec<f32x4>);

impl Circles {
    pub fn fill(&mut self, colliders: &[Collider]) {
        let pack =
            |it: &Collider| [it.position.x, it.position.y, it.radius, f32::from_bits(it.id.0)];
        self.0.clear();
        self.0.extend(colliders.iter().map(pack).chain([PADDING; LANES]).map(f32x4::from_array));
    }

    /// A bit for each of the [`LANES`] circles from `first` on that comes within `reach` of `centre`.
    #[inline(always)]
    pub fn near(&self, first: usize, centre: Vec2, reach: f32, except: BodyId) -> u32 {
        let circles = self.0[first..].first_chunk().expect("the list is padded");
        let [xs, ys, radii, ids] = f32x4::transpose(*circles);
        let across = xs - centre.x;
        let down = ys - centre.y;
        let limit = radii + (reach + SLACK);
        let is_near = (across * across + down * down).simd_le(limit * limit);
        is_near.to_bitmask() & !ids.to_bits().simd_eq(u32x4::splat(except.0)).to_bitmask()
    }
}

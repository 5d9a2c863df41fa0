//! The safety limit on what effects may do in one tick, whatever the tables ask for.

use super::context::Combat;
use crate::math::Vec2;

/// Past this many effects in one tick, or as much work, the rest do nothing.
const MOST_EFFECTS: u32 = 20_000;
/// Looking at this many bodies, shots, tiles or rules takes about as long as one effect.
const LOOKS_PER_EFFECT: u32 = 16;

/// What a tick's effects have cost so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    effects: u32,
    looks: u32,
}

impl Effort {
    pub fn in_effects(self) -> u32 {
        self.effects.saturating_add(self.looks / LOOKS_PER_EFFECT)
    }
}

impl Combat<'_> {
    /// Pays for one effect. Returns whether the tick had the effort left.
    pub fn spend_effort(&mut self) -> bool {
        let effort = &mut self.state.effort;
        effort.effects = effort.effects.saturating_add(1);
        effort.in_effects() <= MOST_EFFECTS
    }

    /// Pays for looking through `count` things. Returns whether the tick had the effort left.
    pub(super) fn spend_looks(&mut self, count: usize) -> bool {
        if !self.tick.version.caps_searching() {
            return true;
        }
        let effort = &mut self.state.effort;
        effort.looks = effort.looks.saturating_add(count as u32);
        effort.in_effects() <= MOST_EFFECTS
    }

    /// Pays for a search of the grid within `reach` of a segment.
    pub fn spend_search(&mut self, from: Vec2, to: Vec2, reach: f32) -> bool {
        self.spend_looks(self.grid.count_along(from, to, reach))
    }

    /// Pays for making things that each take about as long as an effect.
    pub(super) fn spend_making(&mut self, count: usize) -> bool {
        self.spend_looks(count * LOOKS_PER_EFFECT as usize)
    }
}

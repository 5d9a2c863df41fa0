//! Where the pointer is, also while the system holds the real one still.

use crate::math::{Vec2, vec2};

#[derive(Debug, Default)]
pub struct Pointer {
    /// In the window's real pixels.
    position: Option<Vec2>,
    mode: Mode,
}

#[derive(Clone, Copy, Debug, Default)]
enum Mode {
    #[default]
    Free,
    /// macroquad reports the sum of all moves, which has no bounds. The first is only the start,
    /// because on macOS it holds the jump to the place where the real pointer waits.
    Locked { sum: Option<Vec2>, scale: f32 },
    /// The real pointer is still where it waited, and not where ours is drawn.
    Unlocked,
}

impl Pointer {
    /// `scale` is the number of real pixels in a unit of motion.
    pub fn lock(&mut self, scale: f32) {
        self.mode = Mode::Locked { sum: None, scale };
    }

    pub fn unlock(&mut self) {
        self.mode = Mode::Unlocked;
    }

    pub fn moved(&mut self, reported: Vec2, window: Vec2) -> Vec2 {
        let Mode::Locked { sum, scale } = &mut self.mode else {
            self.mode = Mode::Free;
            return *self.position.insert(reported);
        };
        let step = reported - sum.replace(reported).unwrap_or(reported);
        let free = self.position.unwrap_or(window / 2.0) + step * *scale;
        *self.position.insert(vec2(free.x.clamp(0.0, window.x), free.y.clamp(0.0, window.y)))
    }

    /// A click lands where the player sees the pointer.
    pub fn clicked(&mut self, reported: Vec2) -> Vec2 {
        match self.mode {
            Mode::Free => *self.position.insert(reported),
            Mode::Locked { .. } | Mode::Unlocked => *self.position.get_or_insert(reported),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locked_pointer_stops_at_the_edge_comes_straight_back_and_clicks_where_it_is_drawn() {
        let window = vec2(800.0, 600.0);
        let waiting = vec2(100.0, 100.0);
        let mut pointer = Pointer::default();
        pointer.moved(waiting, window);
        pointer.lock(2.0);
        let places =
            [400.0, 410.0, 5000.0, 4990.0].map(|sum| pointer.moved(vec2(sum, 0.0), window));
        assert_eq!(places, [100.0, 120.0, 800.0, 780.0].map(|x| vec2(x, 100.0)));
        assert_eq!(pointer.clicked(waiting), places[3]);
        pointer.unlock();
        assert_eq!(pointer.clicked(waiting), places[3]);
        assert_eq!(pointer.moved(vec2(101.0, 100.0), window), vec2(101.0, 100.0));
        assert_eq!(pointer.clicked(waiting), waiting);
    }
}

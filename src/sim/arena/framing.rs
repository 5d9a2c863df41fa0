//! What the screen shows of a room. Enemies attack only from there, so it is one of the rules.

use super::walls::Walls;
use crate::math::{Rect, Vec2, vec2};

/// How much of a room the screen shows, unless it has pulled back.
pub const VIEW_SIZE: Vec2 = vec2(1280.0, 720.0);
/// How far the window's camera may stray from the simulation's. What lies this far inside the
/// simulation's view is therefore on screen.
pub const SIGHT_MARGIN: f32 = 40.0;
/// How many times its usual size the view may grow to.
pub const WIDEST_ZOOM: f32 = 1.4;
/// How far the view reaches past the room's edge, which keeps the HUD off the floor.
const OVERSCAN: Vec2 = vec2(40.0, 70.0);
/// A team's HUD is taller.
const TEAM_OVERSCAN: Vec2 = vec2(40.0, 80.0);
/// The view pulls back to leave this much around each player of a team, for as long as it can.
const ELBOW_ROOM: Vec2 = vec2(300.0, 220.0);
/// And it always leaves this much, at the usual scale.
const LEAST_ROOM: Vec2 = vec2(64.0, 90.0);

impl Walls {
    /// What the screen shows while it follows `focus`.
    pub(crate) fn view_around(&self, focus: Vec2) -> Rect {
        self.view_at(focus, OVERSCAN, 1.0)
    }

    /// What it shows while it holds a team whose flying players are at these positions.
    pub(crate) fn view_of_team(&self, players: &[Vec2]) -> Rect {
        let spread = Rect::holding(players);
        let zoom_for = |size: Vec2, view: Vec2| f32::max(size.x / view.x, size.y / view.y);
        let wanted = zoom_for(spread.size() + ELBOW_ROOM * 2.0, VIEW_SIZE);
        let whole_room = zoom_for(self.size(), VIEW_SIZE - TEAM_OVERSCAN * 2.0);
        let zoom = wanted.min(whole_room).clamp(1.0, WIDEST_ZOOM);
        self.view_at(spread.centre(), TEAM_OVERSCAN, zoom)
    }

    fn view_at(&self, focus: Vec2, overscan: Vec2, zoom: f32) -> Rect {
        let play = self.size() + overscan * (2.0 * zoom) - VIEW_SIZE * zoom;
        let centres = Rect::around(self.size() / 2.0, vec2(play.x.max(0.0), play.y.max(0.0)));
        Rect::around(centres.nearest(focus), VIEW_SIZE * zoom)
    }
}

/// How far apart a team may fly, across and down.
pub fn widest_spread() -> Vec2 {
    (VIEW_SIZE - LEAST_ROOM * 2.0) * WIDEST_ZOOM
}

//! A replay's timeline at its slimmest, above a page that leaves no room for the full controls.

use crate::app::play::Session;
use crate::app::ui::{Control, Page, within};
use crate::art::{Sprite, palette};

/// Shows nothing unless the run is a recording. Left and right turn it wherever the focus is.
pub fn lay_out<I: Copy + PartialEq>(page: &mut Page<'_, I>, session: &Session, timeline: I) {
    let Some(viewer) = session.viewer() else { return };
    // The track is as wide as the fight's, so that a drag can go from one to the other.
    let panel = page.at(10.0, 0.0, 940.0, 16.0);
    let track = within(panel, 32.0, 6.0, 876.0, 4.0);
    let played = session.run.tick().part_of(viewer.length());
    page.control(panel, timeline, palette::STEEL, Control::Slider(track));
    page.on_sideways(timeline);
    page.bar(track, played, palette::PLAYER);
    page.fill(within(track, track.w * played - 2.0, -4.0, 4.0, 12.0), palette::WHITE);
    if viewer.is_paused {
        page.icon(within(panel, 12.0, 2.0, 12.0, 12.0), Sprite::named("icon_pause"), palette::TEXT);
    }
}

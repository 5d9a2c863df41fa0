//! Drawing the endings. Each picture is worked out from the time alone, so nothing is kept.

mod daylight;
mod hall;
mod set;
mod shaft;
mod sunrise;

use self::set::{Set, ramp};
use crate::app::{Escape, Film, Plot};
use crate::art::palette;
use crate::math::Rect;
use crate::window::gfx::Painter;

pub fn draw(painter: &mut Painter, film: &Film, canvas: Rect) {
    let mut set = Set { painter, canvas, story: &film.story, now: film.seconds, flash: film.flash };
    match &film.story.plot {
        Plot::Escape(escape) => draw_escape(&mut set, escape),
        Plot::Sunrise(plot) => sunrise::draw(&mut set, plot),
    }
    // The lines are read against this.
    let foot = Rect { y: set.at(0.0, 170.0).y, h: canvas.h / 2.0 - 170.0, ..canvas };
    set.sky(foot, palette::CLEAR, palette::VOID.faded(0.85));
}

/// Three shots. The first cut is hidden in darkness, and the second in light.
fn draw_escape(set: &mut Set<'_>, escape: &Escape) {
    let flight = Escape::FLIGHT;
    let now = set.now;
    if now < flight.start {
        hall::draw(set, escape);
    } else if now < flight.end {
        shaft::draw(set, escape);
    } else {
        daylight::draw(set, now - flight.end);
    }
    let dark = 1.0 - ramp((now - flight.start).abs(), 0.0, 0.35);
    let glare = ramp(now, flight.end - 0.6, flight.end) - ramp(now, flight.end, flight.end + 1.4);
    let white = palette::VOID.mix(daylight::SUNLIGHT, 0.25 + 0.75 * set.flash);
    set.painter.rect(set.canvas, palette::VOID.faded(dark));
    set.painter.rect(set.canvas, white.faded(glare));
}

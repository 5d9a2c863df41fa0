//! A replay's timeline and buttons, above the HUD's bottom row.

use super::Intent;
use crate::app::play::{Transport, Viewer};
use crate::app::ui::TARGET;
use crate::app::ui::{Control, Page, Shape, display, within};
use crate::art::{Sprite, palette};
use crate::language::say;
use crate::math::{Rect, Ticks, Vec2};
use crate::replay::Mark;

/// Room numbers keep this far apart.
const NUMBER_GAP: f32 = 26.0;

pub fn lay_out(page: &mut Page<'_, Intent>, viewer: &Viewer, now: Ticks) {
    let area = page.hud_area();
    let [bar, side, height] = if page.is_touched { [TARGET; 3] } else { [54.0, 56.0, 40.0] };
    let tall = bar + 6.0 + height;
    let frame = Rect::new(area.centre().x - 460.0, area.bottom() - 76.0 - tall, 920.0, tall);
    page.add(frame, Shape::Layer);
    timeline(page, Rect { h: bar, ..frame }, viewer, now);

    let row = |x: f32, width: f32| within(frame, x, bar + 6.0, width, height);
    let pause =
        if viewer.is_paused { Sprite::named("icon_play") } else { Sprite::named("icon_pause") };
    let buttons = [
        (0.0, pause, Transport::Pause),
        (70.0, Sprite::named("icon_step"), Transport::Step),
        (140.0, Sprite::named("icon_slower"), Transport::Slower),
        (286.0, Sprite::named("icon_faster"), Transport::Faster),
    ];
    for (x, icon, transport) in buttons {
        page.hotspot(row(x, side), Intent::Transport(transport), palette::PLAYER);
        page.icon(Rect::around(row(x, side).centre(), Vec2::splat(22.0)), icon, palette::TEXT);
    }
    let readings = [
        (row(210.0, 72.0), say!("viewer-rate", rate = viewer.rate())),
        (row(364.0, 192.0), format!("{now} / {}", viewer.length())),
    ];
    for (rect, text) in readings {
        page.plate(rect);
        page.label(rect.inset(4.0), text, display(16.0).centred());
    }
    page.button(
        row(574.0, 140.0),
        Sprite::named("icon_settings"),
        say!("viewer-menu"),
        Intent::Menu,
    );
    page.button(
        row(720.0, 200.0),
        Sprite::named("icon_joystick"),
        say!("viewer-take-over"),
        Intent::TakeOver,
    );
}

fn timeline(page: &mut Page<'_, Intent>, panel: Rect, viewer: &Viewer, now: Ticks) {
    let track = within(panel, 22.0, 33.0, panel.w - 44.0, 6.0);
    let x_of = |tick: Ticks| track.w * tick.part_of(viewer.length());
    page.control(panel, Intent::Timeline, palette::STEEL, Control::Slider(track));
    page.on_accept(Intent::Timeline);
    page.on_sideways(Intent::Timeline);
    page.bar(track, now.part_of(viewer.length()), palette::PLAYER);

    // Each kind has its own height and side, so that colour is not all that tells them apart.
    let mut numbered_at = f32::MIN;
    // A mission is one room, whose number only says how hard it is.
    let has_rooms = viewer.replay.summary().sector.is_none();
    for &(tick, mark) in &viewer.marks {
        let x = x_of(tick);
        let tick_mark = |y: f32, w: f32, h: f32| within(track, x - w / 2.0, y, w, h);
        match mark {
            Mark::Hit => page.fill(tick_mark(9.0, 2.0, 6.0), palette::ENEMY),
            Mark::Shutdown => page.fill(tick_mark(-4.0, 6.0, 14.0), palette::HEAT),
            Mark::Monolith => page.fill(tick_mark(-14.0, 3.0, 20.0), palette::COIN),
            Mark::Room(room) => {
                page.fill(tick_mark(-7.0, 2.0, 13.0), palette::TEXT);
                if has_rooms && x >= numbered_at + NUMBER_GAP {
                    numbered_at = x;
                    page.label(
                        tick_mark(-25.0, 36.0, 16.0),
                        room.to_string(),
                        display(11.0).coloured(palette::MUTED).centred(),
                    );
                }
            }
        }
    }
    page.fill(within(track, x_of(now) - 2.0, -8.0, 4.0, 22.0), palette::WHITE);
}

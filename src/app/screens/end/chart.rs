//! How the run went, room by room.

use crate::app::screens::parts::tiles;
use crate::app::ui::{Page, display, within};
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::Trait;
use crate::language::{grouped, say};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{RoomReport, View};

const CHARTED_ROOMS: usize = 10;
const LABEL_WIDTH: f32 = 150.0;

pub fn lay_out<I>(page: &mut Page<'_, I>, panel: Rect, view: View<'_>) {
    page.panel(panel, palette::STEEL);
    let all: Vec<&RoomReport> = view.reports().collect();
    let reports = &all[all.len().saturating_sub(CHARTED_ROOMS)..];
    let first = reports.first().map_or(1, |report| report.room);
    let pitch = (panel.w - LABEL_WIDTH - 20.0) / CHARTED_ROOMS as f32;
    let cell = |column: usize, y: f32, h: f32| {
        within(panel, LABEL_WIDTH + pitch * column as f32, y, pitch, h)
    };
    let caption = |page: &mut Page<'_, I>, y: f32, text: String, colour: Colour| {
        page.label(
            within(panel, 22.0, y, LABEL_WIDTH - 26.0, 24.0),
            text,
            display(15.0).coloured(colour),
        );
    };

    caption(page, 8.0, say!("chart-room"), palette::MUTED);
    for (column, room) in (first..=view.last_room()).take(CHARTED_ROOMS).enumerate() {
        let colour = if column < reports.len() { palette::TEXT } else { palette::STEEL };
        page.label(
            cell(column, 8.0, 24.0),
            room.to_string(),
            display(16.0).coloured(colour).centred(),
        );
    }
    let bullets: Vec<u32> = reports.iter().map(|report| report.bullets).collect();
    let health: Vec<u32> = reports.iter().map(|report| report.health).collect();
    for (floor, name, colour, values) in [
        (98.0, say!("chart-bullets"), palette::PLAYER, bullets),
        (164.0, say!("chart-health"), palette::HEALTH, health),
    ] {
        caption(page, floor - 28.0, name, colour);
        page.fill(within(panel, 22.0, floor, panel.w - 44.0, 1.0), palette::STEEL);
        let most = values.iter().copied().max().unwrap_or(1).max(1) as f32;
        for (column, value) in values.into_iter().enumerate() {
            let height = 2.0 + 38.0 * value as f32 / most;
            let bar = cell(column, floor - height, height);
            page.fill(within(bar, 16.0, 0.0, bar.w - 32.0, bar.h), colour.faded(0.45));
            page.fill(within(bar, 16.0, 0.0, bar.w - 32.0, 2.0), colour);
            page.label(
                cell(column, floor - height - 21.0, 20.0),
                grouped(value),
                display(14.0).coloured(colour).centred(),
            );
        }
    }
    if reports.iter().any(|report| report.mutation.is_some()) {
        caption(page, 176.0, say!("chart-mutation"), palette::MUTED);
    }
    if reports.len() > 1 {
        caption(page, 210.0, say!("chart-cards"), palette::MUTED);
    }
    for (column, report) in reports.iter().enumerate() {
        let icon = |y: f32| Rect::around(cell(column, y, 24.0).centre(), Vec2::splat(26.0));
        if let Some(attribute) = report.mutation {
            let shift = vec2(if report.traits.is_empty() { 0.0 } else { 14.0 }, 0.0);
            page.icon(
                icon(176.0).moved(-shift),
                page.looks().attribute[attribute].mutation_icon,
                palette::VIOLET,
            );
            if let Some(name) = report.traits.first() {
                page.icon(
                    icon(176.0).moved(shift),
                    page.looks().of::<Trait>(name).icon,
                    palette::VIOLET,
                );
            }
        }
        if report.met_par() {
            page.icon(
                icon(8.0).inset(5.0).moved(vec2(24.0, 0.0)),
                Sprite::named("icon_par"),
                palette::COIN,
            );
        }
        if let Some(Some(attribute)) = view.upgrades().get((report.room as usize).wrapping_sub(1)) {
            let look = &page.looks().attribute[*attribute];
            page.icon(icon(210.0).moved(vec2(14.0, 0.0)), look.icon, look.colour);
        }
        if let Some(card) = report.taken.as_deref().and_then(|name| view.rules().card(name)) {
            tiles::picture(page, icon(210.0).moved(vec2(-14.0, 0.0)), view.rules(), card);
        }
    }
}

//! A team's HUD: a plate for each seat, along the bottom.

use super::core;
use crate::app::context::Context;
use crate::app::screens::parts::{seats, words};
use crate::app::ui::{Page, display, within};
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::{Building, School, Spell};
use crate::language::{grouped, say};
use crate::math::Rect;
use crate::sim::{CoreState, PlayerView, View};
use crate::text::whole_or_one;

const HEIGHT: f32 = 56.0;
const WIDEST: f32 = 300.0;
const GAP: f32 = 6.0;
/// Where the rows begin, beside the marker.
const LEFT: f32 = 46.0;
/// For the figure at the end of a bar.
const FIGURE: f32 = 42.0;

pub fn place<I>(page: &Page<'_, I>, view: View<'_>) -> Rect {
    let area = page.hud_area();
    let count = view.players() as f32;
    let pitch = ((area.w - GAP) / count).min(WIDEST + GAP);
    let left = area.centre().x - (pitch * count - GAP) / 2.0;
    let x = left + pitch * view.seat().index() as f32;
    Rect::new(x, page.status_line().y - HEIGHT, pitch - GAP, HEIGHT)
}

pub fn lay_out<I>(page: &mut Page<'_, I>, plate: Rect, view: View<'_>, cx: &Context) {
    let player = view.player();
    let colour = page.looks().seat(view.seat()).colour;
    page.plate(plate);
    page.fill(within(plate, 6.0, 0.0, plate.w - 12.0, 2.0), colour);
    seats::marker(page, within(plate, 7.0, 6.0, 32.0, 32.0), view.seat());
    if seats::is_a_bots(cx, view.seat()) {
        page.label(
            within(plate, 3.0, 39.0, 40.0, 14.0),
            say!("seat-bot"),
            display(11.0).coloured(colour).centred(),
        );
    }
    let row = |index: f32| within(plate, LEFT, 4.0 + 16.5 * index, plate.w - LEFT - 8.0, 15.0);
    match player.wreck {
        Some(wreck) => {
            page.label(row(0.0), say!("seat-wrecked"), display(14.0).coloured(palette::ENEMY));
            page.label(row(1.0), say!("seat-rescue"), display(12.0));
            page.bar(within(row(2.0), 0.0, 4.0, row(2.0).w, 7.0), wreck.charge, palette::HEAT);
        }
        None => {
            health(page, row(0.0), &player);
            heat(page, row(1.0), view, &player);
            arms(page, row(2.0), view, &player);
        }
    }
}

/// An icon, the place for a bar that it returns, and a figure.
fn meter<I>(page: &mut Page<'_, I>, row: Rect, icon: Sprite, text: &str, colour: Colour) -> Rect {
    page.icon(within(row, 0.0, 1.0, 13.0, 13.0), icon, colour);
    let figure = within(row, row.w - FIGURE, 0.0, FIGURE, row.h);
    page.label(figure, text, display(12.0).coloured(colour).right());
    within(row, 18.0, 4.0, row.w - 20.0 - FIGURE, 7.0)
}

fn health<I>(page: &mut Page<'_, I>, row: Rect, player: &PlayerView) {
    let colour = words::health_colour(player);
    let bar = meter(
        page,
        row,
        Sprite::named("icon_health"),
        &grouped(whole_or_one(player.health)),
        colour,
    );
    page.bar(bar, player.health / player.max_health, colour);
}

fn heat<I>(page: &mut Page<'_, I>, row: Rect, view: View<'_>, player: &PlayerView) {
    let (word, colour) = core::state(player);
    let is_cool = player.core == CoreState::Online && !player.hot && player.chain.is_none();
    let text = if is_cool { words::amount(player.heat) } else { word };
    let bar = meter(page, row, Sprite::named("icon_heat"), &text, colour);
    core::bar(page, bar, view, player);
}

/// Bullets, and from the right the building and the spells, dim while they are not ready.
fn arms<I>(page: &mut Page<'_, I>, row: Rect, view: View<'_>, player: &PlayerView) {
    const PITCH: f32 = 17.0;
    let colour = if player.dry { palette::HEAT } else { palette::PLAYER };
    page.icon(within(row, 0.0, 1.0, 13.0, 13.0), Sprite::named("icon_bullet"), colour);
    let bullets =
        if player.dry { say!("seat-dry", n = player.bullets) } else { grouped(player.bullets) };
    page.label(within(row, 18.0, 0.0, 68.0, row.h), bullets, display(14.0).coloured(colour));

    let looks = page.looks();
    let spells = view.spells().map(|it| {
        (looks.of::<Spell>(it.name).icon, looks.of::<School>(it.school).colour, it.charge >= 1.0)
    });
    let building = view.building().map(|(name, price)| {
        (looks.of::<Building>(name).icon, palette::HEALTH, player.bullets >= price)
    });
    let slots = Vec::from_iter(spells.chain(building));
    for (index, (icon, colour, is_ready)) in slots.into_iter().rev().enumerate() {
        let square = within(row, row.w - 15.0 - PITCH * index as f32, 0.0, 15.0, 15.0);
        let is_ready = is_ready && player.core == CoreState::Online;
        page.icon(square, icon, colour.faded(if is_ready { 1.0 } else { 0.3 }));
    }
}

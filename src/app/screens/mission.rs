//! What the HUD and the end screen show of a mission.

use super::{pips, tiles};
use crate::app::Session;
use crate::app::page::{Page, Shape, body, display, within};
use crate::art::{Sprite, looks, palette};
use crate::balance::schema::{Role, Status};
use crate::math::{Rect, Vec2};
use crate::sim::View;
use crate::text::titled;

const MOST_SHOWN: usize = 6;

/// In place of the room's waves.
pub fn progress(page: &mut Page, plate: Rect, view: View<'_>, (standing, all): (u32, u32)) {
    let style = display(15.0).coloured(palette::MUTED).right();
    page.figure(
        within(plate, 176.0, 40.0, 90.0, 20.0),
        Sprite::named("icon_clock"),
        view.report().ticks.to_string(),
        style,
    );
    page.icon(
        within(plate, 12.0, 39.0, 22.0, 22.0),
        Sprite::named("icon_monolith"),
        palette::ENEMY,
    );
    pips(page, within(plate, 40.0, 46.0, 130.0, 8.0), all, standing, palette::ENEMY);
}

pub fn minimap(page: &mut Page, plate: Rect, session: &Session) {
    let (view, Some(plan)) = (session.run.view(), &session.minimap) else { return };
    page.add(plate, Shape::Plate { solid: false });
    let map = page.picture(plate.inset(7.0), plan);
    let spot = |at: Vec2| map.corner() + at * (map.w / view.walls().size().x);
    for enemy in view.enemies() {
        match enemy.role {
            Role::Monolith => {
                page.dot(spot(enemy.position), 11.0, palette::VOID);
                page.dot(spot(enemy.position), 7.0, palette::ENEMY);
            }
            Role::Block => page.dot(spot(enemy.position), 3.5, looks().enemy(enemy.kind).colour),
            _ => page.dot(spot(enemy.position), 2.0, palette::ENEMY),
        }
    }
    drone_mark(page, spot(view.player().position));
}

/// A cross, so that it differs from the rest by more than its colour.
pub fn drone_mark(page: &mut Page, at: Vec2) {
    for (length, width, colour) in [(13.0, 6.0, palette::VOID), (10.0, 3.0, palette::WHITE)] {
        page.fill(Rect::around(at, Vec2 { x: length, y: width }), colour);
        page.fill(Rect::around(at, Vec2 { x: width, y: length }), colour);
    }
}

/// What broken blocks have given, from the corner of `row`.
pub fn boons(page: &mut Page, row: Rect, view: View<'_>) {
    for (index, (name, stacks)) in view.boons().into_iter().take(MOST_SHOWN).enumerate() {
        let (cell, look) =
            (within(row, 52.0 * index as f32, 0.0, 48.0, row.h), looks().of::<Status>(name));
        page.add(cell, Shape::Plate { solid: false });
        page.icon(within(cell, 5.0, 5.0, 18.0, 18.0), look.icon, look.colour);
        page.label(
            within(cell, 25.0, 4.0, 19.0, 20.0),
            stacks.to_string(),
            display(13.0).coloured(look.colour).centred(),
        );
    }
}

/// The monoliths' technologies, and what became of them.
pub fn spoils(page: &mut Page, panel: Rect, view: View<'_>, is_won: bool) {
    let (rules, (standing, all)) = (view.rules(), view.monoliths().unwrap_or_default());
    let (title, colour) = if is_won { ("Kept", palette::HEALTH) } else { ("Lost", palette::HEAT) };
    page.panel(panel, palette::STEEL);
    page.label(within(panel, 24.0, 18.0, 300.0, 30.0), title, display(24.0).coloured(colour));
    let fallen = format!("{} of {all} destroyed", all - standing);
    page.figure(
        within(panel, 500.0, 20.0, 356.0, 26.0),
        Sprite::named("icon_monolith"),
        fallen,
        display(18.0).right(),
    );
    let cards: Vec<_> =
        view.taken().iter().filter_map(|name| rules.card(name)).take(MOST_SHOWN).collect();
    page.opacity = if is_won { 1.0 } else { 0.5 };
    for (index, &card) in cards.iter().enumerate() {
        let x = panel.w / 2.0 + 144.0 * (index as f32 - cards.len() as f32 / 2.0);
        tiles::picture(page, within(panel, x + 32.0, 90.0, 80.0, 80.0), rules, card);
        let style = body(16.0).coloured(palette::TEXT).centred();
        page.paragraph(
            within(panel, x + 4.0, 178.0, 136.0, 56.0),
            titled(rules.card_name(card)),
            style,
        );
    }
    page.opacity = 1.0;
    let note = match is_won {
        true => "These and your starting card are yours for the rest of the campaign.",
        false => "What you picked for this mission may be offered again.",
    };
    page.label(
        within(panel, 24.0, panel.h - 50.0, panel.w - 48.0, 28.0),
        note,
        body(16.0).centred(),
    );
}

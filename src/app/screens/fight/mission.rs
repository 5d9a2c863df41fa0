//! What the HUD shows of a mission.

use crate::app::play::Session;
use crate::app::screens::parts::maps::{drone_mark, monolith_mark};
use crate::app::ui::{Page, display, within};
use crate::art::palette;
use crate::balance::schema::{Role, Status};
use crate::math::{Rect, Vec2};
use crate::sim::View;

const MOST_BOONS_SHOWN: usize = 6;

pub fn minimap<I>(page: &mut Page<'_, I>, plate: Rect, session: &Session) {
    let Some(plan) = &session.minimap else { return };
    let view = session.run.view();
    page.plate(plate);
    let map = page.picture(plate.inset(7.0), plan);
    let spot = |at: Vec2| map.corner() + at * (map.w / view.walls().size().x);
    for enemy in view.enemies() {
        match enemy.role {
            Role::Monolith => monolith_mark(page, spot(enemy.position), 7.0),
            Role::Block => {
                page.dot(spot(enemy.position), 3.5, page.looks().enemy(enemy.kind).colour)
            }
            _ => page.dot(spot(enemy.position), 2.0, palette::ENEMY),
        }
    }
    drone_mark(page, spot(view.player().position));
}

/// What broken blocks have given, from the corner of `row`.
pub fn boons<I>(page: &mut Page<'_, I>, row: Rect, view: View<'_>) {
    for (index, (name, stacks)) in view.boons().into_iter().take(MOST_BOONS_SHOWN).enumerate() {
        let cell = within(row, 52.0 * index as f32, 0.0, 48.0, row.h);
        let look = page.looks().of::<Status>(name);
        page.plate(cell);
        page.icon(within(cell, 5.0, 5.0, 18.0, 18.0), look.icon, look.colour);
        page.label(
            within(cell, 25.0, 4.0, 19.0, 20.0),
            stacks.to_string(),
            display(13.0).coloured(look.colour).centred(),
        );
    }
}

//! A mission's technologies, and what became of them.

use crate::app::screens::parts::tiles;
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::math::Rect;
use crate::sim::View;
use crate::text::titled;

const MOST_SHOWN: usize = 6;

pub fn lay_out<I>(page: &mut Page<'_, I>, panel: Rect, view: View<'_>, is_won: bool) {
    let rules = view.rules();
    let (standing, all) = view.monoliths().unwrap_or_default();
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
    let note = if is_won {
        "These and your starting card are yours for the rest of the campaign."
    } else {
        "What you picked for this mission may be offered again."
    };
    page.label(
        within(panel, 24.0, panel.h - 50.0, panel.w - 48.0, 28.0),
        note,
        body(16.0).centred(),
    );
}

//! Picking a technology.

use super::{Intent, frame};
use crate::app::play::Session;
use crate::app::screens::parts::tiles;
use crate::app::ui::{Page, Shape, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::schema::Card;
use crate::math::Rect;
use crate::sim::{Command, View};

const MOST_CHILDREN: usize = 4;

pub fn lay_out(page: &mut Page<'_, Intent>, session: &Session) {
    let view = session.run.view();
    let takes_picks = session.is_played_by_hand();
    let cards = view.vault_cards();
    let stats = view.coming_stats();

    page.figure(
        page.at(28.0, 96.0, 260.0, 30.0),
        Sprite::named("icon_vault"),
        "The vault",
        display(22.0).coloured(palette::COIN),
    );
    let note = if view.mission().is_some() {
        "Take one. Win the mission to keep it"
    } else if view.report().met_par() {
        "Take one for the run. It costs nothing"
    } else {
        "Take one. Meet par, and there are more to choose from"
    };
    page.label(page.at(300.0, 96.0, 632.0, 30.0), note, body(16.0).right());

    for (place, &card) in (0u8..).zip(cards) {
        let rect = tiles::card_box(page, place.into(), cards.len(), 140.0);
        frame(
            page,
            rect,
            place.into(),
            page.looks().card(view.rules(), card).1,
            Command::Take(place),
            takes_picks,
        );
        tiles::face(page, rect, view.rules(), card, &stats);
        consequences(page, rect, view, card);
        page.add(rect, Shape::CardEnd);
    }
    if takes_picks {
        let rerolls = view.rerolls();
        let skip = Intent::Choose(Command::SkipVault);
        page.button(
            page.at(if rerolls > 0 { 232.0 } else { 360.0 }, 636.0, 240.0, 44.0),
            Sprite::named("icon_skip"),
            "Take none",
            skip,
        );
        if rerolls > 0 {
            page.button(
                page.at(488.0, 636.0, 240.0, 44.0),
                Sprite::named("icon_reroll"),
                &format!("Reroll · {rerolls}"),
                Intent::Choose(Command::Reroll),
            );
        }
    }
}

/// What it replaces, and what it leads to.
fn consequences(page: &mut Page<'_, Intent>, rect: Rect, view: View<'_>, card: Card) {
    let rules = view.rules();
    let kit = view.kit();
    let inner = rect.w - 24.0;
    let replaced = match card {
        Card::Weapon(_) => Some(Card::Weapon(kit.weapon)),
        Card::Building(_) => kit.building.map(Card::Building),
        _ => None,
    };
    if let Some(replaced) = replaced {
        let text = format!("Replaces {}", rules.card_name(replaced).replace('_', " "));
        page.label(
            within(rect, 12.0, 382.0, inner, 22.0),
            text,
            body(14.0).coloured(palette::HEAT).centred(),
        );
    }
    let children: Vec<Card> =
        rules.techs().filter(|it| rules.parent(*it) == Some(card)).take(MOST_CHILDREN).collect();
    if !children.is_empty() {
        page.label(within(rect, 12.0, 408.0, inner, 20.0), "Leads to", body(14.0).centred());
    }
    for (index, child) in children.iter().enumerate() {
        let x = rect.w / 2.0 + 40.0 * (index as f32 - children.len() as f32 / 2.0) + 4.0;
        tiles::picture(page, within(rect, x, 432.0, 32.0, 32.0), rules, *child);
    }
}

//! Picking a technology after a room.

use super::cards::{frame, header};
use super::tiles;
use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::{App, Screen, Session};
use crate::art::{Sprite, looks, palette};
use crate::balance::schema::Card;
use crate::balance::{Rules, wording};
use crate::math::Rect;
use crate::sim::{Command, View};
use crate::text::titled;

const CARD_WIDTH: f32 = 220.0;
const CARD_PITCH: f32 = 228.0;
const MOST_CHILDREN: usize = 4;

pub fn lay_out(page: &mut Page, app: &App, session: &Session) {
    let (view, takes_picks) = (session.run.view(), session.is_played_by_hand());
    let cards = view.vault_cards();
    page.shade(0.86);
    header(page, view);
    page.back = Some(Intent::Go(Screen::Pause));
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
        let rect = self::place(page, (place.into(), cards.len()), 140.0);
        frame(
            page,
            rect,
            place.into(),
            looks().card(view.rules(), card).1,
            takes_picks.then_some(Command::Take(place)),
        );
        face(page, rect, view.rules(), card);
        consequences(page, rect, view, card);
    }
    if takes_picks {
        let (rerolls, skip) = (view.rerolls(), Intent::Choose(Command::SkipVault));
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
    if app.guard > 0.0 {
        page.items.iter_mut().for_each(|item| item.shape.unlight());
    }
}

/// The box of one of a row of cards.
pub fn place(page: &Page, (index, count): (usize, usize), top: f32) -> Rect {
    let left = 480.0 - (CARD_PITCH * (count as f32 - 1.0) + CARD_WIDTH) / 2.0;
    page.at(left + CARD_PITCH * index as f32, top, CARD_WIDTH, 478.0)
}

pub fn face(page: &mut Page, rect: Rect, rules: &Rules, card: Card) {
    let inner = rect.w - 24.0;
    let colour = looks().card(rules, card).1;
    tiles::picture(page, within(rect, rect.w / 2.0 - 44.0, 24.0, 88.0, 88.0), rules, card);
    page.label(
        within(rect, 8.0, 124.0, rect.w - 16.0, 28.0),
        titled(rules.card_name(card)),
        display(19.0).centred(),
    );
    page.label(
        within(rect, 8.0, 152.0, rect.w - 16.0, 22.0),
        tiles::kind(rules, card),
        body(14.0).coloured(colour).centred(),
    );
    page.fill(within(rect, 24.0, 182.0, rect.w - 48.0, 1.0), colour.faded(0.5));
    page.paragraph(
        within(rect, 12.0, 188.0, inner, 190.0),
        wording::card(rules, card),
        body(16.0).coloured(palette::TEXT).centred(),
    );
}

/// What it replaces, and what it leads to.
fn consequences(page: &mut Page, rect: Rect, view: View<'_>, card: Card) {
    let (rules, kit, inner) = (view.rules(), view.kit(), rect.w - 24.0);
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

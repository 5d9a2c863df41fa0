//! Before a mission: choosing among the kept weapons and buildings, and one card from the offer.

use super::tiles::{self, Caption};
use super::{back_button, vault};
use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::{App, Screen};
use crate::art::{Sprite, looks, palette};
use crate::balance::Rules;
use crate::balance::schema::Card;
use crate::campaign::SectorId;
use crate::math::{Rect, Vec2};
use crate::text::counted;

pub fn lay_out(page: &mut Page, app: &App, sector: SectorId) {
    let (rules, Some(campaign)) = (app.tables.rules(), app.campaign()) else { return };
    let (offer, kept): (_, Vec<Card>) = (campaign.offer(rules), campaign.kept(rules).collect());
    page.shade(0.9);
    page.label(
        page.at(28.0, 18.0, 260.0, 42.0),
        format!("Sector {}", sector.number()),
        display(36.0),
    );
    let note = match offer.is_empty() {
        true => "You have every technology, so you start with more bullets",
        false => "Take one. You keep it only if you win; lose, and it locks",
    };
    page.label(page.at(290.0, 26.0, 642.0, 30.0), note, body(16.0).right());

    for (place, &(card, is_locked)) in offer.iter().enumerate() {
        let rect = Rect { h: 384.0, ..vault::place(page, (place, offer.len()), 72.0) };
        if is_locked {
            page.opacity = 0.35;
            page.panel(rect, palette::STEEL);
        } else {
            page.hotspot(rect, Intent::Launch(sector, Some(card)), looks().card(rules, card).1);
        }
        vault::face(page, rect, rules, card);
        page.opacity = 1.0;
        if is_locked {
            page.icon(
                within(rect, rect.w - 44.0, 14.0, 30.0, 30.0),
                Sprite::named("icon_lock"),
                palette::HEAT,
            );
        }
    }

    let of_kind =
        |wanted: fn(&Card) -> bool| kept.iter().copied().filter(wanted).collect::<Vec<_>>();
    let captions = [
        rack(
            page,
            page.at(28.0, 468.0, 540.0, 48.0),
            rules,
            &of_kind(|it| matches!(it, Card::Weapon(_))),
        ),
        rack(
            page,
            page.at(596.0, 468.0, 336.0, 48.0),
            rules,
            &of_kind(|it| matches!(it, Card::Building(_))),
        ),
    ];
    let relics = counted(of_kind(|it| matches!(it, Card::Relic(_))).len() as u64, "relic");
    let text = match kept.is_empty() {
        true => "Nothing yet. Each monolith offers a technology, and a won mission keeps them all.",
        false => {
            "All relics come along. Choose one weapon and one building; a new card replaces your choice."
        }
    };
    let usual = || Caption::new("Kept from won missions", &relics, text, palette::MUTED);
    captions
        .into_iter()
        .flatten()
        .next()
        .unwrap_or_else(usual)
        .show(page, page.at(28.0, 526.0, 904.0, 108.0));

    let text = if offer.is_empty() { "Launch" } else { "Take none" };
    page.button(
        page.at(692.0, 646.0, 240.0, 46.0),
        Sprite::named("icon_play"),
        text,
        Intent::Launch(sector, None),
    );
    back_button(page, page.at(28.0, 646.0, 180.0, 46.0), Screen::Board);
}

/// Cards of one kind, of which the last is the one that is carried.
fn rack(page: &mut Page, row: Rect, rules: &Rules, cards: &[Card]) -> Option<Caption> {
    let (pitch, mut caption) = ((row.w / cards.len() as f32).min(54.0), None);
    // In the tables' order, so that choosing one does not move it.
    for (index, card) in rules.cards().filter(|card| cards.contains(card)).enumerate() {
        let (rect, is_carried) = (
            within(row, pitch * index as f32, 0.0, pitch * 0.9, row.h),
            cards.last() == Some(&card),
        );
        if page.hotspot(
            rect,
            Intent::Carry(card),
            if is_carried { palette::HEALTH } else { palette::STEEL },
        ) {
            caption = Some(Caption::of(rules, card));
        }
        page.opacity = if is_carried { 1.0 } else { 0.5 };
        tiles::picture(page, Rect::around(rect.centre(), Vec2::splat(rect.w * 0.62)), rules, card);
        page.opacity = 1.0;
        if is_carried {
            page.fill(within(rect, 4.0, rect.h + 3.0, rect.w - 8.0, 3.0), palette::HEALTH);
        }
    }
    caption
}

//! The three doors into the next room. From the top, each shows its floor, its twist, its prize and its mutation.

use super::rows::{heading, place};
use super::{Intent, budget, frame, mutation};
use crate::app::play::Session;
use crate::app::screens::parts::doors as words;
use crate::app::screens::parts::words::attribute_title;
use crate::app::ui::{Page, Shape, body, display, within};
use crate::art::{Colour, GodLine, Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::Biome;
use crate::language::{name_of, say};
use crate::math::{Rect, Vec2};
use crate::sim::MutationCard;
use crate::sim::{Command, Door, Offer, View};

const MARGIN: f32 = 18.0;
const PLAN_BOTTOM: f32 = 126.0;
/// The opacity of the doors while an upgrade is chosen.
const RESTING: f32 = 0.6;

/// How much a door says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    All,
    /// Without the biome's rule and its god, which can wait.
    Least,
}

/// `view` is from the seat that picks.
pub fn lay_out(
    page: &mut Page<'_, Intent>,
    session: &Session,
    view: View<'_>,
    offer: &Offer,
    takes_picks: bool,
    detail: Detail,
) {
    let bought = view.upgrades().last().copied().flatten();
    let upgrade = match bought {
        Some(it) => say!("doors-installed", attribute = attribute_title(it)),
        None => say!("doors-no-upgrade"),
    };
    let stays = view.rules().beyond(view.room() + 1).is_some();
    let term = if stays { say!("doors-stays") } else { say!("doors-lasts") };
    let is_short = |card: &MutationCard| {
        view.player().bullets < budget::expected(view, offer, card.bullets_needed) / 2
    };
    let is_in_need = !stays && offer.mutations.iter().all(is_short);
    let note = if is_in_need { say!("doors-short") } else { format!("{upgrade} · {term}") };
    heading(page, 82.0, &title(view), &note, palette::VIOLET);
    for (index, card) in offer.mutations.iter().enumerate() {
        let rect = place(page, index, 114.0, 584.0);
        let light = floor_light(page, &card.door);
        frame(page, rect, index, light, Command::Mutate(card.attribute), takes_picks);
        upper_half(page, rect, session, view, card);
        if detail == Detail::All {
            biome(page, rect, view, &card.door);
            god_line(page, line(rect, 164.0, 34.0), view, &card.door, index);
        }
        let lower = within(rect, 0.0, rect.h - mutation::HEIGHT, rect.w, mutation::HEIGHT);
        mutation::lay_out(page, lower, view, offer, card);
        page.add(rect, Shape::CardEnd);
    }
}

/// Smaller, under the upgrades, so that the player knows what they are buying for.
pub fn glimpse(page: &mut Page<'_, Intent>, session: &Session, offer: &Offer) {
    let view = session.run.view();
    page.opacity = RESTING;
    heading(page, 386.0, &title(view), &say!("doors-next"), palette::VIOLET);
    for (index, card) in offer.mutations.iter().enumerate() {
        let rect = place(page, index, 422.0, 276.0);
        page.panel(rect, floor_light(page, &card.door));
        floor(page, rect, session, &card.door);
        biome(page, rect, view, &card.door);
        let challenge = words::challenge(page, view.rules(), &card.door);
        page.badge(line(rect, 174.0, 24.0), challenge.badge, display(17.0));
        let mutation = mutation::badge(page, card);
        page.badge(line(rect, 204.0, 24.0), mutation, display(17.0));
        prize(page, line(rect, 236.0, 22.0), view, &card.door);
    }
    page.opacity = 1.0;
}

fn title(view: View<'_>) -> String {
    say!("doors-title", room = view.room() + 1)
}

fn line(card: Rect, top: f32, height: f32) -> Rect {
    within(card, MARGIN, top, card.w - 2.0 * MARGIN, height)
}

fn divide(page: &mut Page<'_, Intent>, line: Rect, light: Colour) {
    page.fill(line, light.faded(0.35));
}

pub fn floor_light(page: &Page<'_, Intent>, door: &Door) -> Colour {
    page.looks().biome(door.biome.as_deref()).lights[0]
}

/// The room's plan, with whoever rules it.
fn floor(page: &mut Page<'_, Intent>, card: Rect, session: &Session, door: &Door) {
    let rules = session.run.view().rules();
    let area = line(card, 12.0, PLAN_BOTTOM - 14.0);
    let plan = page.picture(area, &session.door_plans.of(door, page.looks()));
    page.fill(area, palette::VOID.faded((1.0 - page.opacity) / RESTING));
    let elite = door.elite.as_ref().map(|elite| (&elite.kind, 0.7));
    if let Some((kind, size)) = door.boss.as_ref().map(|boss| (boss, 1.0)).or(elite) {
        let square = Rect::around(plan.centre(), Vec2::splat(size * area.h));
        page.enemy(square, rules, kind);
    }
}

pub fn biome(page: &mut Page<'_, Intent>, card: Rect, view: View<'_>, door: &Door) {
    if let Some(name) = &door.biome {
        let rule = words::biome_rule(view.rules(), name);
        let text = format!("{} · {rule}", name_of(Biome::GROUP, name));
        let style = body(13.0).coloured(floor_light(page, door).mix(palette::WHITE, 0.3)).centred();
        let height = if page.is_touched { 72.0 } else { 36.0 };
        let place = within(card, 10.0, PLAN_BOTTOM + 1.0, card.w - 20.0, height);
        page.paragraph(place, &text, page.fitting(&text, style, 10.0, place));
    }
}

fn god_line(page: &mut Page<'_, Intent>, area: Rect, view: View<'_>, door: &Door, index: usize) {
    let luck = words::luck(view.seed(), view.room()) + index as u32;
    let Some(GodLine { god, line }) =
        door.biome.as_ref().and_then(|it| page.words().god_line(it, luck))
    else {
        return;
    };
    page.paragraph(area, format!("{god}: {line}"), body(13.0).centred());
}

fn prize(page: &mut Page<'_, Intent>, line: Rect, view: View<'_>, door: &Door) {
    if let Some(badge) = words::prize(page, view.rules(), door) {
        let style = page.fitting(&badge.text, body(15.0), 11.0, Rect { w: line.w - 34.0, ..line });
        page.badge(line, badge, style);
    }
}

/// Its plan, its twist and its prize.
pub fn upper_half(
    page: &mut Page<'_, Intent>,
    rect: Rect,
    session: &Session,
    view: View<'_>,
    card: &MutationCard,
) {
    let light = floor_light(page, &card.door);
    floor(page, rect, session, &card.door);
    if session.ghost.as_ref().and_then(|it| it.door_into(view.room() + 1)) == Some(card.attribute) {
        page.icon(within(rect, 10.0, 10.0, 26.0, 26.0), Sprite::named("icon_ghost"), palette::TEXT);
    }
    divide(page, line(rect, 202.0, 1.0), light);
    let challenge = words::challenge(page, view.rules(), &card.door);
    page.badge(line(rect, 208.0, 24.0), challenge.badge, display(17.0));
    let area = line(rect, 233.0, 52.0);
    let style = page.fitting(&challenge.detail.text, body(14.0), 11.0, area);
    page.prose(area, &challenge.detail, style);
    prize(page, line(rect, 288.0, 22.0), view, &card.door);
    divide(page, line(rect, 315.0, 1.0), light);
}

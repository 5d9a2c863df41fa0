//! Choosing the drone and the spells of the next run.

use super::shop::{for_sale, spells_by_school};
use super::tiles::{self, Caption, Face};
use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::tutorial::bound;
use crate::app::{App, Screen};
use crate::art::{Sprite, looks, palette};
use crate::balance::schema::{Card, School};
use crate::balance::wording;
use crate::controls::Action;
use crate::math::{Rect, Vec2};
use crate::progress::Ware;
use crate::text::titled;

pub fn lay_out(page: &mut Page, app: &App) {
    let (profile, rules) = (app.saves.profile(), app.tables.rules());
    page.shade(0.86);
    page.label(page.at(40.0, 36.0, 400.0, 48.0), "Loadout", display(46.0));
    let slots = profile.owned(rules, Ware::Slot);
    let note = match slots {
        0 => "Active spells need a slot from the shop".into(),
        _ => format!(
            "{} of {slots} slots filled. A passive spell needs none",
            slots - profile.free_slots(rules)
        ),
    };
    page.label(page.at(400.0, 50.0, 520.0, 28.0), note, body(17.0).right());

    let drones: Vec<Card> = for_sale(rules).filter(|card| matches!(card, Card::Drone(_))).collect();
    let captions = [
        cards(page, app, page.at(40.0, 108.0, 280.0, 390.0), 2, &drones),
        cards(page, app, page.at(350.0, 162.0, 570.0, 336.0), 5, &spells_by_school(rules)),
        gods(page, app, page.at(350.0, 108.0, 570.0, 46.0)),
    ];
    if let Some(caption) = captions.into_iter().flatten().next() {
        caption.show(page, page.at(40.0, 510.0, 880.0, 112.0));
    }
    let back = Intent::Go(Screen::Title);
    page.button(page.at(40.0, 634.0, 180.0, 46.0), Sprite::named("icon_back"), "Back", back);
    page.button(
        page.at(232.0, 634.0, 180.0, 46.0),
        Sprite::named("icon_shop"),
        "Shop",
        Intent::Go(Screen::Shop),
    );
    page.button(
        page.at(720.0, 634.0, 200.0, 46.0),
        Sprite::named("icon_play"),
        "New run",
        Intent::NewRun,
    );
    page.back = Some(back);
}

fn cards(
    page: &mut Page,
    app: &App,
    area: Rect,
    columns: usize,
    cards: &[Card],
) -> Option<Caption> {
    let (profile, rules) = (app.saves.profile(), app.tables.rules());
    let spells = profile.spells(rules);
    tiles::shelf(page, (area, columns), (rules, cards), |card| {
        let slot =
            spells.iter().position(|id| Card::Spell(*id) == card && rules.spell[*id].is_active());
        let key = slot.and_then(|slot| {
            bound(app.settings(), app.hands.device, Action::SPELLS[slot]).into_iter().next()
        });
        let line = match (profile.has(rules, card), profile.is_equipped(rules, card)) {
            (_, true) => (Sprite::named("icon_check"), key.unwrap_or("On".into()), palette::HEALTH),
            (true, _) => (Sprite::named("icon_slot"), "Off".into(), palette::MUTED),
            (false, _) => (Sprite::named("icon_lock"), "Shop".into(), palette::MUTED),
        };
        Face { intent: Intent::Equip(card), line, is_faded: !profile.has(rules, card) }
    })
}

fn gods(page: &mut Page, app: &App, row: Rect) -> Option<Caption> {
    let (rules, mut caption) = (app.tables.rules(), None);
    let width = (row.w + 8.0) / rules.school.names().count() as f32;
    for (index, (_, name, school)) in rules.school.iter().enumerate() {
        let (rect, look) = (
            within(row, width * index as f32, 0.0, width - 8.0, row.h),
            looks().of::<School>(name),
        );
        if page.hotspot(rect, Intent::Read(index), look.colour) {
            let [power, orb] = [&school.power, &school.orb]
                .map(|it| wording::fitting(rules, rules.status[it.id].fitting()));
            let seconds = rules.status[school.power.id].seconds.get();
            let text =
                format!("As the first orb, for {seconds} s: {power}. As a later orb: {orb}.");
            let kind = format!("Released at {} casts", rules.player.orbs.get());
            caption =
                Some(Caption::new(&format!("{} god", titled(name)), &kind, text, look.colour));
        }
        page.icon(Rect::around(rect.centre(), Vec2::splat(28.0)), look.icon, look.colour);
    }
    caption
}

//! The pause menu, beside the status sheet.

use super::{amount, attribute_title, gain};
use crate::app::intent::Intent;
use crate::app::page::{Page, Shape, body, display, within};
use crate::app::{App, Question, Screen, Session};
use crate::art::{Sprite, looks, palette};
use crate::balance::Attribute;
use crate::math::Rect;
use crate::sim::View;
use crate::text::grouped;

pub fn lay_out(page: &mut Page, session: &Session) {
    let view = session.run.view();
    page.shade(0.8);
    page.label(page.at(40.0, 96.0, 320.0, 50.0), "Paused", display(46.0));
    let leave = if session.id().is_some() { "Save and leave" } else { "Leave" };
    let abandon = (
        Sprite::named("icon_skull"),
        "Abandon run",
        Intent::Go(Screen::Confirm(Question::AbandonRun)),
    );
    let buttons = [
        (Sprite::named("icon_play"), "Resume", Intent::Resume),
        (Sprite::named("icon_settings"), "Settings", App::settings_screen()),
        match session.is_a_recording() {
            true => (Sprite::named("icon_restart"), "Watch again", Intent::WatchAgain),
            false => (Sprite::named("icon_back"), leave, Intent::Leave(Screen::Title)),
        },
        (Sprite::named("icon_quit"), "Quit game", Intent::Quit),
    ];
    for (index, (icon, text, intent)) in
        buttons.into_iter().chain(session.is_played_by_hand().then_some(abandon)).enumerate()
    {
        page.button(page.at(40.0, 176.0 + 64.0 * index as f32, 310.0, 52.0), icon, text, intent);
    }
    super::end::seed(page, page.at(40.0, 592.0, 310.0, 24.0), view);
    page.back = Some(Intent::Resume);
    sheet(page, page.at(390.0, 96.0, 530.0, 528.0), view);
}

fn sheet(page: &mut Page, panel: Rect, view: View<'_>) {
    let player = view.player();
    page.panel(panel, palette::STEEL);
    page.add(within(panel, 20.0, 16.0, 200.0, 200.0), Shape::Portrait(&looks().player));
    let health = format!("{}/{}", amount(player.health.ceil()), amount(player.max_health.ceil()));
    let carried = [
        (
            Sprite::named("icon_room"),
            format!("Room {} of {}", view.room(), view.rules().last_room()),
            palette::TEXT,
        ),
        (Sprite::named("icon_health"), health, palette::HEALTH),
        (Sprite::named("icon_bullet"), grouped(player.bullets), palette::PLAYER),
        (Sprite::named("icon_coin"), grouped(view.coins()), palette::COIN),
        (Sprite::named("icon_heat"), format!("Ram {}", amount(player.ram_damage)), palette::HEAT),
    ];
    for (index, (icon, text, colour)) in carried.into_iter().enumerate() {
        page.figure(
            within(panel, 250.0, 30.0 + 36.0 * index as f32, 256.0, 26.0),
            icon,
            text,
            display(20.0).coloured(colour),
        );
    }

    let column = |index: usize, y: f32| within(panel, 172.0 + 85.0 * index as f32, y, 80.0, 26.0);
    for (index, name) in ["Base", "Shop", "Run", "Total"].into_iter().enumerate() {
        page.label(column(index, 236.0), name, display(13.0).coloured(palette::MUTED).right());
    }
    for (row, attribute) in Attribute::ALL.into_iter().enumerate() {
        let (stat, look, y) =
            (view.stat(attribute), &looks().attribute[attribute], 276.0 + 42.0 * row as f32);
        page.fill(within(panel, 24.0, y - 9.0, panel.w - 48.0, 1.0), palette::STEEL.faded(0.6));
        page.figure(
            within(panel, 24.0, y, 146.0, 26.0),
            look.icon,
            attribute_title(attribute),
            display(18.0).coloured(look.colour),
        );
        let parts = [amount(stat.base), gain(attribute, stat.shop), gain(attribute, stat.upgrades)];
        for (index, part) in parts.into_iter().enumerate() {
            page.label(column(index, y), part, display(17.0).coloured(palette::MUTED).right());
        }
        page.label(column(3, y), amount(stat.value), display(21.0).right());
    }

    page.label(
        within(panel, 24.0, 416.0, 300.0, 22.0),
        "Upgrades",
        display(13.0).coloured(palette::MUTED),
    );
    let slots = (view.rules().last_room() as usize - 1).min(9);
    let recent = &view.upgrades()[view.upgrades().len().saturating_sub(slots)..];
    for index in 0..slots {
        let slot = within(panel, 24.0 + 54.0 * index as f32, 446.0, 48.0, 48.0);
        let look =
            recent.get(index).map(|pick| pick.map(|attribute| &looks().attribute[attribute]));
        page.panel(slot, look.flatten().map_or(palette::STEEL, |look| look.colour));
        match look {
            Some(Some(look)) => page.icon(slot.inset(10.0), look.icon, look.colour),
            Some(None) => page.icon(slot.inset(14.0), Sprite::named("icon_skip"), palette::MUTED),
            None => page.label(
                slot,
                (index + 1).to_string(),
                body(15.0).coloured(palette::STEEL).centred(),
            ),
        }
    }
}

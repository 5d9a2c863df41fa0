//! The status sheet: the live drone, where its stats come from, and all that it carries.

use super::Intent;
use crate::app::screens::parts::words::{amount, attribute_title, change, gain};
use crate::app::screens::parts::{goals, marks, tiles};
use crate::app::ui::{Badge, Caption, Page, display, grid, within};
use crate::art::{Colour, Sprite, palette};
use crate::balance::Attribute;
use crate::balance::schema::{Card, Pact, Stat};
use crate::math::{Rect, Vec2};
use crate::sim::View;
use crate::text::{grouped, whole_or_one};

pub fn lay_out(page: &mut Page<'_, Intent>, panel: Rect, view: View<'_>, paint: Option<Colour>) {
    page.panel(Rect { h: 492.0, ..panel }, palette::STEEL);
    let drone = page.looks().drone(view.drone()).painted(paint);
    page.portrait(within(panel, 24.0, 10.0, 150.0, 150.0), &drone);
    figures(page, within(panel, 190.0, 22.0, 330.0, 120.0), view);
    let on_a_stat = stats(page, within(panel, 16.0, 160.0, panel.w - 32.0, 180.0), view);
    let on_a_card = carried(page, within(panel, 16.0, 352.0, panel.w - 32.0, 128.0), view);
    let hint = || {
        Caption::new(
            "Status",
            "",
            "Point at a stat to see where it comes from, or at a card to read it.",
            palette::MUTED,
        )
    };
    on_a_stat
        .or(on_a_card)
        .unwrap_or_else(hint)
        .show(page, within(panel, 0.0, 500.0, panel.w, panel.h - 500.0));
}

fn figures(page: &mut Page<'_, Intent>, area: Rect, view: View<'_>) {
    let player = view.player();
    let place = match view.mission() {
        Some(mission) => format!("Sector {}", mission.sector),
        None if view.last_room() > view.rules().last_room() => format!("Room {}", view.room()),
        None => format!("{} of {}", view.room(), view.last_room()),
    };
    let healing = format!("+{} left", amount(player.healing_left));
    let figures = [
        Badge::new(Sprite::named("icon_room"), place, palette::TEXT),
        Badge::new(Sprite::named("icon_coin"), grouped(view.coins()), palette::COIN),
        Badge::new(
            Sprite::named("icon_health"),
            grouped(whole_or_one(player.health)),
            palette::HEALTH,
        ),
        Badge::new(Sprite::named("icon_bullet"), grouped(player.bullets), palette::PLAYER),
        Badge::new(Sprite::named("icon_score"), grouped(view.score()), palette::MUTED),
        Badge::new(Sprite::named("pickup_health"), healing, palette::HEALTH),
    ];
    for (index, figure) in figures.into_iter().enumerate() {
        let cell = within(area, 168.0 * (index % 2) as f32, 42.0 * (index / 2) as f32, 162.0, 26.0);
        page.badge(cell, figure, display(19.0));
    }
}

/// A row of the table of stats.
struct StatRow {
    stat: Stat,
    name: Badge,
    /// The base, and what the shop and this run's upgrades add to it.
    parts: [String; 3],
}

fn stats(page: &mut Page<'_, Intent>, area: Rect, view: View<'_>) -> Option<Caption> {
    let column =
        |row: Rect, index: usize| within(row, 134.0 + 72.0 * index as f32, 3.0, 70.0, row.h - 6.0);
    for (index, name) in ["Base", "Shop", "Run", "Cards", "Total"].into_iter().enumerate() {
        page.label(
            column(Rect { h: 26.0, ..area }, index),
            name,
            display(13.0).coloured(palette::MUTED).right(),
        );
    }
    let of_attribute = |attribute: Attribute| {
        let value = view.stat(attribute);
        let look = &page.looks().attribute[attribute];
        StatRow {
            stat: Stat::from(attribute),
            name: Badge::new(look.icon, attribute_title(attribute), look.colour),
            parts: [
                amount(value.base),
                gain(attribute, value.shop),
                gain(attribute, value.upgrades),
            ],
        }
    };
    let ram = StatRow {
        stat: Stat::RamDamage,
        name: Badge::new(Sprite::named("icon_heat"), "Ram", palette::HEAT),
        parts: [amount(view.base_stats()[Stat::RamDamage]), String::new(), String::new()],
    };
    let rows = Attribute::ALL.map(of_attribute).into_iter().chain([ram]);
    let mut caption = None;
    for (index, StatRow { stat, name, parts }) in rows.enumerate() {
        let row = within(area, 0.0, 26.0 + 39.0 * index as f32, area.w, 35.0);
        if page.hotspot(row, Intent::Read(index), name.colour) {
            caption = Some(sources(view, stat, &name.text, name.colour));
        }
        page.badge(within(row, 10.0, 6.0, 124.0, 23.0), name, display(15.0));
        let base = view.base_stats()[stat];
        let total =
            if stat == Stat::RamDamage { view.stats().ram_damage() } else { view.stats()[stat] };
        for (index, part) in parts.into_iter().chain([change(base, total)]).enumerate() {
            page.label(column(row, index), part, display(15.0).coloured(palette::MUTED).right());
        }
        page.label(column(row, 4), amount(total), display(19.0).right());
    }
    caption
}

fn sources(view: View<'_>, stat: Stat, title: &str, colour: Colour) -> Caption {
    let shares = view.stat_sources(stat).into_iter().map(|share| {
        let by = [(share.add, ""), (share.percent, "%")].into_iter().filter(|(by, _)| *by != 0.0);
        let by: Vec<String> = by.map(|(by, unit)| format!("{by:+}{unit}")).collect();
        format!(
            "{} {}{}",
            share.source.replace('_', " "),
            by.join(" "),
            if share.counts { "" } else { " (not now)" }
        )
    });
    let start = format!("{} before cards", amount(view.base_stats()[stat]));
    Caption::new(
        title,
        "",
        std::iter::once(start).chain(shares).collect::<Vec<_>>().join(", "),
        colour,
    )
}

fn carried(page: &mut Page<'_, Intent>, area: Rect, view: View<'_>) -> Option<Caption> {
    const STATS: usize = 4;
    let cards: Vec<Card> = view.kit().carried().collect();
    let mut caption = None;
    let pacts = view.pacts().ranks();
    let mut cells = grid(area, 10, cards.len() + pacts.len()).enumerate();
    for (card, (index, rect)) in cards.into_iter().zip(cells.by_ref()) {
        let (icon, _) = page.looks().card(view.rules(), card);
        let colour = marks::accent(page.looks(), view.rules(), card);
        if page.hotspot(rect, Intent::Read(STATS + index), colour) {
            caption = Some(tiles::caption(page, view.rules(), card, &view.stats()));
        }
        page.icon(Rect::around(rect.centre(), Vec2::splat(0.7 * rect.w.min(rect.h))), icon, colour);
    }
    for (&(id, rank), (index, rect)) in pacts.iter().zip(cells) {
        if page.hotspot(rect, Intent::Read(STATS + index), goals::PACT) {
            caption = Some(goals::pact_caption(page, view.rules(), id, rank));
        }
        let icon = page.looks().of::<Pact>(view.rules().pact.name(id)).icon;
        page.icon(
            Rect::around(rect.centre(), Vec2::splat(0.7 * rect.w.min(rect.h))),
            icon,
            goals::PACT,
        );
    }
    caption
}

//! The status sheet: the live drone, where its stats come from, and all that it carries.

use super::Intent;
use crate::app::screens::parts::words::{amount, attribute_title, change, gain};
use crate::app::screens::parts::{goals, marks, tiles};
use crate::app::ui::{Badge, Caption, Page, display, grid, within};
use crate::art::{Colour, Sprite, palette};
use crate::balance::Attribute;
use crate::balance::schema::{Card, Pact, Stat};
use crate::language::{grouped, name_of, say};
use crate::math::{Rect, Vec2};
use crate::sim::View;
use crate::text::whole_or_one;

pub fn lay_out(page: &mut Page<'_, Intent>, panel: Rect, view: View<'_>, paint: Option<Colour>) {
    page.panel(Rect { h: 492.0, ..panel }, palette::STEEL);
    let drone = page.looks().drone(view.drone()).painted(paint);
    page.portrait(within(panel, 24.0, 10.0, 150.0, 150.0), &drone);
    figures(page, within(panel, 190.0, 22.0, 330.0, 120.0), view);
    let on_a_stat = stats(page, within(panel, 16.0, 160.0, panel.w - 32.0, 180.0), view);
    let on_a_card = carried(page, within(panel, 16.0, 352.0, panel.w - 32.0, 128.0), view);
    let hint = || Caption::new(say!("sheet-title"), "", say!("sheet-hint"), palette::MUTED);
    on_a_stat
        .or(on_a_card)
        .unwrap_or_else(hint)
        .show(page, within(panel, 0.0, 500.0, panel.w, panel.h - 500.0));
}

fn figures(page: &mut Page<'_, Intent>, area: Rect, view: View<'_>) {
    let player = view.player();
    let place = match view.mission() {
        Some(mission) => say!("sector", sector = mission.sector),
        None if view.last_room() > view.rules().last_room() => say!("room", room = view.room()),
        None => say!("count-of", done = view.room(), all = view.last_room()),
    };
    let healing = say!("sheet-healing", n = amount(player.healing_left));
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
    for (index, name) in ["sheet-base", "sheet-shop", "sheet-run", "sheet-cards", "sheet-total"]
        .into_iter()
        .enumerate()
    {
        page.label(
            column(Rect { h: 26.0, ..area }, index),
            say!(name),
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
        name: Badge::new(Sprite::named("icon_heat"), say!("sheet-ram"), palette::HEAT),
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
        let by: Vec<String> = by
            .map(|(by, unit)| {
                format!(
                    "{}{}{unit}",
                    if by < 0.0 { "−" } else { "+" },
                    say!("number", n = by.abs())
                )
            })
            .collect();
        let name = name_of(share.source.group(), view.rules().source_name(share.source));
        let text = format!("{name} {}", by.join(" "));
        if share.counts { text } else { say!("sheet-not-now", source = text) }
    });
    let start = say!("sheet-before-cards", amount = amount(view.base_stats()[stat]));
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

/// Each stat, card and pact, for a touch screen.
pub fn entries(page: &Page<'_, Intent>, view: View<'_>) -> Vec<(Sprite, Caption)> {
    let (rules, looks) = (view.rules(), page.looks());
    let stats = Attribute::ALL.map(|attribute| {
        let (look, stat) = (&looks.attribute[attribute], Stat::from(attribute));
        let title = format!("{} {}", attribute_title(attribute), amount(view.stats()[stat]));
        (look.icon, sources(view, stat, &title, look.colour))
    });
    let kit = view.kit();
    let cards = kit
        .carried()
        .map(|card| (looks.card(rules, card).0, tiles::caption(page, rules, card, &view.stats())));
    let sworn = view.pacts();
    let pacts = sworn.ranks().iter().map(|&(id, rank)| {
        (looks.of::<Pact>(rules.pact.name(id)).icon, goals::pact_caption(page, rules, id, rank))
    });
    stats.into_iter().chain(cards).chain(pacts).collect()
}

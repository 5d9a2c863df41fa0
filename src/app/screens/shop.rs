//! The shop: ranks, spells, perks and drones.

use super::hangar::purse;
use super::tiles::{self, Caption, Face};
use super::{amount, attribute_title, gain, pips};
use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::{App, Screen, Shelf};
use crate::art::{Colour, Sprite, looks, palette};
use crate::balance::schema::{Card, MOST_ACTIVES};
use crate::balance::{Attribute, Rules};
use crate::math::Rect;
use crate::progress::Ware;
use crate::sim::Stat;
use crate::text::grouped;

pub fn lay_out(page: &mut Page, app: &App) {
    let (rules, area) = (app.tables.rules(), page.at(40.0, 156.0, 500.0, 422.0));
    page.label(
        page.at(40.0, 36.0, 400.0, 48.0),
        if app.is_refunding { "Refunds" } else { "Shop" },
        display(46.0),
    );
    purse(page, app.saves.profile().coins);
    let of_kind = |wanted: fn(&Card) -> bool| for_sale(rules).filter(wanted).collect::<Vec<_>>();
    let caption = match app.shelf {
        Shelf::Ranks => {
            for (index, attribute) in Attribute::ALL.into_iter().enumerate() {
                rank(page, app, within(area, 0.0, 146.0 * index as f32, 500.0, 130.0), attribute);
            }
            None
        }
        Shelf::Spells => {
            let in_grid = cards(page, app, Rect { h: 340.0, ..area }, 5, &spells_by_school(rules));
            slot(page, app, within(area, 0.0, 352.0, 500.0, 70.0)).or(in_grid)
        }
        Shelf::Perks => cards(page, app, area, 4, &of_kind(|it| matches!(it, Card::Perk(_)))),
        Shelf::Drones => cards(page, app, area, 3, &of_kind(|it| matches!(it, Card::Drone(_)))),
    };
    if let Some(caption) = caption {
        caption.show(page, page.at(560.0, 450.0, 370.0, 204.0));
    }
    let shelves = [
        ("Ranks", Shelf::Ranks),
        ("Spells", Shelf::Spells),
        ("Perks", Shelf::Perks),
        ("Drones", Shelf::Drones),
    ];
    let tabs = shelves.map(|(name, shelf)| (name, Intent::Shelf(shelf), shelf == app.shelf));
    tiles::tabs(page, page.at(40.0, 100.0, 500.0, 42.0), &tabs, palette::COIN);

    let back = Intent::Go(if app.shops_for_campaign { Screen::Board } else { Screen::Title });
    let onward = match app.shops_for_campaign {
        true => (Sprite::named("icon_back"), "Hangar", Intent::Go(Screen::Title)),
        false => (Sprite::named("icon_play"), "New run", Intent::NewRun),
    };
    let buttons = [
        (Sprite::named("icon_back"), "Back", back),
        (
            Sprite::named("icon_refund"),
            if app.is_refunding { "Done" } else { "Refund" },
            Intent::ToggleRefunds,
        ),
        onward,
    ];
    for (index, (icon, text, intent)) in buttons.into_iter().enumerate() {
        page.button(page.at(40.0 + 170.0 * index as f32, 608.0, 160.0, 44.0), icon, text, intent);
    }
    page.back = Some(back);
}

/// Cheapest first.
pub fn for_sale(rules: &Rules) -> impl Iterator<Item = Card> {
    let mut cards: Vec<_> =
        rules.cards().filter_map(|card| Some((rules.card_price(card)?, card))).collect();
    cards.sort_by_key(|(price, _)| *price);
    cards.into_iter().map(|(_, card)| card)
}

/// In rows, so that each school is a column with its passive spell last.
pub fn spells_by_school(rules: &Rules) -> Vec<Card> {
    let mut spells: Vec<_> = for_sale(rules)
        .filter_map(|card| if let Card::Spell(id) = card { Some(id) } else { None })
        .collect();
    spells.sort_by_key(|id| !rules.spell[*id].is_active());
    let school = |index: usize| rules.spell[spells[index]].school.id.index();
    let mut order: Vec<usize> = (0..spells.len()).collect();
    order.sort_by_key(|at| {
        ((0..*at).filter(|before| school(*before) == school(*at)).count(), school(*at))
    });
    order.into_iter().map(|at| Card::Spell(spells[at])).collect()
}

/// What pressing it would cost or pay.
fn tag(app: &App, ware: Ware) -> (Sprite, String, Colour) {
    let (profile, rules) = (app.saves.profile(), app.tables.rules());
    match (app.is_refunding, profile.refund_due(rules, ware), profile.price(rules, ware)) {
        (true, Some(paid), _) => {
            (Sprite::named("icon_refund"), format!("+{}", grouped(paid)), palette::HEALTH)
        }
        (true, None, _) => (Sprite::named("icon_refund"), "0".into(), palette::STEEL),
        (false, _, Some(price)) => {
            let colour =
                if u64::from(price) <= profile.coins { palette::COIN } else { palette::MUTED };
            (Sprite::named("icon_coin"), grouped(price), colour)
        }
        (false, _, None) if matches!(ware, Ware::Card(card @ Card::Spell(_)) if !profile.is_equipped(rules, card)) => {
            (Sprite::named("icon_slot"), "Off".into(), palette::HEAT)
        }
        (false, _, None) => (
            Sprite::named("icon_check"),
            if matches!(ware, Ware::Card(_)) { "Own" } else { "Max" }.into(),
            palette::HEALTH,
        ),
    }
}

fn cards(
    page: &mut Page,
    app: &App,
    area: Rect,
    columns: usize,
    cards: &[Card],
) -> Option<Caption> {
    tiles::shelf(page, (area, columns), (app.tables.rules(), cards), |card| {
        let ware = Ware::Card(card);
        Face { intent: Intent::Buy(ware), line: tag(app, ware), is_faded: false }
    })
}

fn slot(page: &mut Page, app: &App, card: Rect) -> Option<Caption> {
    let (rules, (icon, price, colour)) = (app.tables.rules(), tag(app, Ware::Slot));
    let is_focused = page.hotspot(card, Intent::Buy(Ware::Slot), palette::VIOLET);
    page.figure(
        within(card, 18.0, 20.0, 200.0, 30.0),
        Sprite::named("icon_slot"),
        "Spell slot",
        display(19.0),
    );
    let (most, owned) = (
        rules.shop.slot.len().min(MOST_ACTIVES) as u32,
        app.saves.profile().owned(rules, Ware::Slot),
    );
    pips(page, within(card, 226.0, 30.0, 110.0, 10.0), most, owned, palette::VIOLET);
    page.figure(
        within(card, 344.0, 21.0, 136.0, 28.0),
        icon,
        price,
        display(24.0).coloured(colour).right(),
    );
    let text =
        "Each active spell needs a slot. One passive spell needs none. Change them under Loadout.";
    is_focused.then(|| {
        Caption::new("Spell slot", &format!("You have {owned} of {most}"), text, palette::VIOLET)
    })
}

fn rank(page: &mut Page, app: &App, card: Rect, attribute: Attribute) {
    let (profile, rules, look) =
        (app.saves.profile(), app.tables.rules(), &looks().attribute[attribute]);
    let (ranks, most) = (profile.owned(rules, Ware::Rank(attribute)), rules.shop.ranks.get());
    let value = |ranks| amount(Stat::new(rules, attribute, ranks, 0.0).value);
    page.hotspot(card, Intent::Buy(Ware::Rank(attribute)), look.colour);
    page.icon(within(card, 20.0, 20.0, 60.0, 60.0), look.icon, look.colour);
    let title = format!(
        "{} {}",
        attribute_title(attribute),
        gain(attribute, rules.shop.per_rank(attribute))
    );
    page.label(within(card, 98.0, 18.0, 240.0, 32.0), title, display(26.0));
    pips(page, within(card, 20.0, 100.0, 376.0, 10.0), most, ranks, look.colour);
    page.label(
        within(card, 402.0, 93.0, 78.0, 24.0),
        format!("{ranks}/{most}"),
        display(16.0).coloured(palette::MUTED).right(),
    );

    let (change, price_box) =
        (within(card, 98.0, 54.0, 210.0, 28.0), within(card, 344.0, 20.0, 136.0, 28.0));
    let change_style = display(20.0).coloured(look.colour);
    let (icon, tag, colour) = tag(app, Ware::Rank(attribute));
    page.figure(price_box, icon, tag, display(24.0).coloured(colour).right());
    let Some(price) = profile.price(rules, Ware::Rank(attribute)).filter(|_| !app.is_refunding)
    else {
        return page.label(change, value(ranks), change_style);
    };
    page.label(change, format!("{} → {}", value(ranks), value(ranks + 1)), change_style);
    let verdict = match u64::from(price).saturating_sub(profile.coins) {
        0 => "Buy".into(),
        short => format!("{} short", grouped(short)),
    };
    page.label(
        within(card, 320.0, 54.0, 160.0, 28.0),
        verdict,
        body(16.0).coloured(colour).right(),
    );
}

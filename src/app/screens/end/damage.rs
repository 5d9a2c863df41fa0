//! What dealt the run's damage, by card.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::app::ui::{Badge, Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Rules;
use crate::language::{grouped, say};
use crate::math::Rect;
use crate::sim::{Dealer, View};

const MOST_SHOWN: usize = 5;

pub fn lay_out<I>(page: &mut Page<'_, I>, panel: Rect, view: View<'_>) {
    let rules = view.rules();
    let shares = shares(view);
    let total: u64 = shares.iter().map(|(_, damage)| damage).sum();
    page.panel(panel, palette::STEEL);
    let heading = display(15.0).coloured(palette::MUTED);
    page.label(within(panel, 22.0, 8.0, 124.0, 24.0), say!("dealt-title"), heading);
    if total == 0 {
        let place = within(panel, 22.0, 40.0, panel.w - 44.0, 30.0);
        return page.label(place, say!("dealt-nothing"), body(16.0).centred());
    }
    let corner = within(panel, panel.w - 162.0, 8.0, 140.0, 24.0);
    page.label(corner, grouped(total), display(15.0).right());

    let mut bar = within(panel, 150.0, 14.0, panel.w - 320.0, 12.0);
    let whole_width = bar.w;
    let pitch = (panel.w - 36.0) / MOST_SHOWN as f32;
    for (index, (dealer, damage)) in shares.into_iter().enumerate() {
        let share = damage as f32 / total as f32;
        let Badge { icon, text, colour } = badge(page, rules, dealer);
        // Neighbours of one family share a colour, so every other one is darker.
        let shade = colour.shaded(if index % 2 == 0 { 1.0 } else { 0.7 });
        page.fill(Rect { w: (whole_width * share - 2.0).max(1.0), ..bar }, shade);
        bar.x += whole_width * share;

        let cell = within(panel, 22.0 + pitch * index as f32, 38.0, pitch - 6.0, 48.0);
        let picture = within(cell, 0.0, 6.0, 34.0, 34.0);
        page.icon(picture, icon, colour);
        let steps = if share < 0.01 { 10.0 } else { 1.0 };
        let percent = say!("percent", n = (100.0 * share * steps).round() / steps);
        let line = |y: f32| within(cell, 42.0, y, cell.w - 42.0, 23.0);
        page.label(line(0.0), percent, display(17.0).coloured(colour));
        let style = body(14.0).coloured(palette::TEXT);
        page.label(line(23.0), page.fitted(&text, style, cell.w - 42.0), style);
    }
}

/// Most first. Whatever would not fit joins `Dealer::Other`, which comes last.
fn shares(view: View<'_>) -> Vec<(Dealer, u64)> {
    let mut by_name: BTreeMap<&str, u64> = BTreeMap::new();
    for (name, damage) in view.reports().flat_map(|report| &report.damage) {
        *by_name.entry(name).or_default() += u64::from(*damage);
    }
    let total: u64 = by_name.values().sum();
    let named = by_name.into_iter().map(|(name, dealt)| (Dealer::named(view.rules(), name), dealt));
    let mut shares =
        Vec::from_iter(named.filter(|(dealer, dealt)| *dealer != Dealer::Other && *dealt > 0));
    shares.sort_by_key(|(_, dealt)| Reverse(*dealt));

    let rest = |shares: &[(Dealer, u64)]| total - shares.iter().map(|it| it.1).sum::<u64>();
    if shares.len() > MOST_SHOWN || rest(&shares) > 0 {
        shares.truncate(MOST_SHOWN - 1);
        shares.push((Dealer::Other, rest(&shares)));
    }
    shares
}

fn badge<I>(page: &Page<'_, I>, rules: &Rules, dealer: Dealer) -> Badge {
    match dealer {
        Dealer::Card(card) => {
            let (icon, colour) = page.looks().card(rules, card);
            Badge::new(icon, page.words().name(rules, card), colour)
        }
        Dealer::Ram => {
            Badge::new(Sprite::named("perk_ram_plate"), say!("dealt-rams"), palette::HEAT)
        }
        Dealer::Power => {
            Badge::new(Sprite::named("school_holy"), say!("dealt-gods"), palette::COIN)
        }
        Dealer::Other => {
            Badge::new(Sprite::named("icon_modes"), say!("dealt-other"), palette::MUTED)
        }
    }
}

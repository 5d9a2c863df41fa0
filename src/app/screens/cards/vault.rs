//! Picking a technology.

use super::{Intent, frame};
use crate::app::play::Session;
use crate::app::screens::parts::face::{self, Face};
use crate::app::screens::parts::{marks, tiles};
use crate::app::ui::{Caption, Page, Prose, Shape, body, display};
use crate::art::{Sprite, palette};
use crate::balance::schema::{Card, Stats};
use crate::language::say;
use crate::sim::{Command, View};

const TOP: f32 = 124.0;
/// The cards leave room below them for the one in focus, unless none can have it.
const CARD_HEIGHT: f32 = 350.0;
const TALL_CARD_HEIGHT: f32 = 490.0;
const MOST_NAMED: usize = 4;

pub fn lay_out(page: &mut Page<'_, Intent>, session: &Session) {
    let view = session.run.view();
    let rules = view.rules();
    let takes_picks = session.is_played_by_hand();
    let cards = view.vault_cards();
    let stats = view.coming_stats();

    heading(page, view);
    let height = if takes_picks { CARD_HEIGHT } else { TALL_CARD_HEIGHT };
    for (place, &card) in (0u8..).zip(cards) {
        let rect = face::place(page, place.into(), cards.len(), TOP, height);
        let accent = marks::accent(page.looks(), rules, card);
        frame(page, rect, place.into(), accent, Command::Take(place), takes_picks);
        let (replaces, completes) = (view.replaced_by(card), view.completed_by(card));
        Face { rules, card, stats: &stats, replaces, completes }.show(page, rect);
        page.add(rect, Shape::CardEnd);
    }
    if takes_picks {
        buttons(page, view.rerolls());
        close_up(page, view, &stats);
    }
}

fn heading(page: &mut Page<'_, Intent>, view: View<'_>) {
    page.figure(
        page.at(28.0, 88.0, 260.0, 28.0),
        Sprite::named("icon_vault"),
        say!("vault-title"),
        display(22.0).coloured(palette::COIN),
    );
    let note = if view.mission().is_some() {
        say!("vault-mission")
    } else if view.report().met_par() {
        say!("vault-at-par")
    } else {
        say!("vault-below-par")
    };
    page.label(page.at(300.0, 88.0, 632.0, 28.0), note, body(16.0).right());
}

fn buttons(page: &mut Page<'_, Intent>, rerolls: u32) {
    let [left, right] = [448.0, 700.0].map(|x| page.at(x, 652.0, 240.0, 40.0));
    let skip = Intent::Choose(Command::SkipVault);
    page.button(right, Sprite::named("icon_skip"), say!("take-none"), skip);
    if rerolls > 0 {
        let text = say!("vault-reroll", n = rerolls);
        page.button(left, Sprite::named("icon_reroll"), &text, Intent::Choose(Command::Reroll));
    }
}

/// The live scene of the card in focus, and all that there is to say of it.
fn close_up(page: &mut Page<'_, Intent>, view: View<'_>, stats: &Stats) {
    let screen = page.at(20.0, 484.0, 416.0, 208.0);
    let focused = match page.focus() {
        Some(Intent::Choose(Command::Take(place))) => view.vault_cards().get(usize::from(place)),
        _ => None,
    };
    let caption = match focused {
        Some(&card) => {
            page.demo(screen, card, marks::accent(page.looks(), view.rules(), card));
            details(page, view, card, stats)
        }
        None => {
            page.panel(screen, palette::STEEL);
            Caption::new(say!("vault-title"), "", say!("vault-hint"), palette::MUTED)
        }
    };
    caption.show(page, page.at(448.0, 484.0, 492.0, 160.0));
}

pub fn details(page: &Page<'_, Intent>, view: View<'_>, card: Card, stats: &Stats) -> Caption {
    let rules = view.rules();
    let mut prose = Prose::from(tiles::figures(rules, card, stats).as_str());
    // A name alone says nothing of what the recipe is worth.
    if let [recipe] = view.completed_by(card)[..]
        && let Some(sentence) = page.words().sentence(rules, recipe)
    {
        let text = format!("{}: {}", page.words().name(rules, recipe), sentence.text);
        return Caption {
            text: prose.below(&text, palette::COIN),
            ..tiles::caption(page, rules, card, stats)
        };
    }
    let children = rules.techs().filter(|it| rules.parent(*it) == Some(card)).collect();
    let outlooks = [("card-completes-these", view.completed_by(card)), ("card-leads-to", children)];
    for (message, cards) in outlooks {
        let names = cards.iter().take(MOST_NAMED).map(|it| page.words().name(rules, *it));
        let more = cards.len().saturating_sub(MOST_NAMED);
        if !cards.is_empty() {
            let list = Vec::from_iter(names).join(", ");
            prose = prose.below(&say!(message, names = list, more = more), palette::COIN);
        }
    }
    if let Some(flavour) = page.words().flavour(rules, card) {
        prose = prose.below(&say!("card-flavour", flavour = flavour), palette::MUTED);
    }
    Caption { text: prose, ..tiles::caption(page, rules, card, stats) }
}

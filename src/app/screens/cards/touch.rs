//! The choices on a touch screen: a tap picks a card, and a button takes it.

use super::{Intent, doors, mutation, upgrades, vault};
use crate::app::play::Session;
use crate::app::screens::parts::face::{self, Face};
use crate::app::screens::parts::{marks, words};
use crate::app::ui::{Page, Shape, Sheet, body, within};
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::Trait;
use crate::language::say;
use crate::math::Rect;
use crate::sim::{Command, Offer, Phase, View};

const TOP: f32 = 81.0;
const HEIGHT: f32 = 362.0;

/// `view` is from the seat that chooses.
pub fn lay_out(page: &mut Page<'_, Intent>, session: &Session, view: View<'_>, takes_picks: bool) {
    let choices = Vec::from_iter(choices(view).into_iter().filter(|_| takes_picks));
    let safe = super::safe_choice(view).filter(|it| choices.contains(it));
    let picked = page.picked(safe.iter().chain(&choices).map(|it| Intent::Choose(*it)));
    frame(session, view, picked).show(page);
    let cards = Cards { view, picked };
    match (view.phase(), view.offer()) {
        (Phase::Vault, _) => cards.vault(page),
        (Phase::Upgrade, Some(offer)) => cards.upgrades(page, &offer),
        (Phase::Mutate, Some(offer)) => cards.doors(page, session, &offer),
        _ => {}
    }
}

fn choices(view: View<'_>) -> Vec<Command> {
    match (view.phase(), view.offer()) {
        (Phase::Vault, _) => (0..view.vault_cards().len() as u8).map(Command::Take).collect(),
        (Phase::Upgrade, Some(offer)) => {
            offer.upgrades.iter().map(|it| Command::Upgrade(it.attribute)).collect()
        }
        (Phase::Mutate, Some(offer)) => {
            offer.mutations.iter().map(|it| Command::Mutate(it.attribute)).collect()
        }
        _ => Vec::new(),
    }
}

/// The title must also say why there are few cards, or no prize.
fn outcome(view: View<'_>) -> String {
    if !view.report().met_par() {
        format!("{} · {}", say!("room", room = view.room()), say!("end-par-missed"))
    } else if view.door().prize.is_some() && view.report().prize.is_none() {
        format!("{} · {}", say!("room", room = view.room()), say!("cleared-no-prize"))
    } else {
        say!("cleared-room", room = view.room())
    }
}

fn frame(session: &Session, view: View<'_>, picked: Option<Intent>) -> Sheet<Intent> {
    let title = match view.phase() {
        Phase::Vault if view.mission().is_some() => say!("cleared-monolith"),
        Phase::Vault => outcome(view),
        Phase::Upgrade => say!("upgrade-title"),
        Phase::Mutate => say!("doors-title", room = view.room() + 1),
        _ => say!("seat-ready"),
    };
    let mut sheet = Sheet::new(title, None);
    sheet.back = Some((Sprite::named("icon_pause"), Intent::Pause));
    sheet.figures = words::resources(view).into();
    if let Some(viewer) = session.viewer() {
        sheet.add_button(
            if viewer.is_paused { "icon_play" } else { "icon_pause" },
            String::new(),
            Intent::Timeline,
        );
    }
    let Some(picked) = picked else { return sheet };
    sheet.has_details = view.phase() != Phase::Upgrade;
    if view.phase() == Phase::Vault && view.rerolls() > 0 {
        sheet.add_button(
            "icon_reroll",
            say!("vault-reroll", n = view.rerolls()),
            Intent::Choose(Command::Reroll),
        );
    }
    match view.phase() {
        Phase::Vault => {
            sheet.add_button("icon_skip", say!("take-none"), Intent::Choose(Command::SkipVault))
        }
        Phase::Upgrade => sheet.add_button(
            "icon_skip",
            say!("upgrade-skip"),
            Intent::Choose(Command::SkipUpgrade),
        ),
        _ => {}
    }
    let verb = if view.phase() == Phase::Mutate { say!("touch-enter") } else { say!("touch-take") };
    sheet.add_button("icon_check", verb, picked);
    sheet
}

struct Cards<'a> {
    view: View<'a>,
    /// `None` while somebody else is choosing.
    picked: Option<Intent>,
}

impl Cards<'_> {
    fn open(&self, page: &mut Page<'_, Intent>, rect: Rect, accent: Colour, command: Command) {
        page.add(rect, Shape::Card(command));
        match self.picked {
            Some(picked) => {
                page.pick(rect, Intent::Choose(command), accent, picked == Intent::Choose(command))
            }
            None => page.panel(rect, accent),
        }
    }

    fn vault(&self, page: &mut Page<'_, Intent>) {
        let (view, rules) = (self.view, self.view.rules());
        let (cards, stats) = (view.vault_cards(), &view.coming_stats());
        if let Some(Intent::Choose(Command::Take(place))) = self.picked.filter(|_| page.leaf() == 1)
        {
            let card = cards[usize::from(place)];
            page.demo(
                page.at(8.0, 150.0, 440.0, 224.0),
                card,
                marks::accent(page.looks(), rules, card),
            );
            let caption = vault::details(page, view, card, stats);
            return caption.show(page, page.at(456.0, TOP, 496.0, HEIGHT));
        }
        for (place, &card) in (0u8..).zip(cards) {
            let rect = face::place(page, place.into(), cards.len(), TOP, HEIGHT);
            self.open(page, rect, marks::accent(page.looks(), rules, card), Command::Take(place));
            let (replaces, completes) = (view.replaced_by(card), view.completed_by(card));
            Face { rules, card, stats, replaces, completes }.show(page, rect);
            page.add(rect, Shape::CardEnd);
        }
    }

    fn upgrades(&self, page: &mut Page<'_, Intent>, offer: &Offer) {
        for (index, card) in offer.upgrades.iter().enumerate() {
            let rect = column(page, index, TOP + 70.0, 210.0);
            self.open(
                page,
                rect,
                page.looks().attribute[card.attribute].colour,
                Command::Upgrade(card.attribute),
            );
            upgrades::upgrade(page, rect, self.view, offer, card);
            page.add(rect, Shape::CardEnd);
        }
    }

    fn doors(&self, page: &mut Page<'_, Intent>, session: &Session, offer: &Offer) {
        for (index, card) in offer.mutations.iter().enumerate() {
            let rect = column(page, index, TOP, HEIGHT);
            self.open(
                page,
                rect,
                doors::floor_light(page, &card.door),
                Command::Mutate(card.attribute),
            );
            if page.leaf() == 1 {
                mutation::lay_out(
                    page,
                    Rect { h: mutation::HEIGHT, ..rect },
                    self.view,
                    offer,
                    card,
                );
            } else {
                doors::upper_half(page, rect, session, self.view, card);
                doors::biome(page, rect, self.view, &card.door);
                for name in card.traits.iter().take(1) {
                    let icon = page.looks().of::<Trait>(name).icon;
                    page.icon(within(rect, rect.w - 40.0, 12.0, 28.0, 28.0), icon, palette::VIOLET);
                }
                let mut badge = mutation::badge(page, card);
                badge.text =
                    say!("banner-mutation", mutation = badge.text, gain = mutation::gain(card));
                page.badge(within(rect, 18.0, 326.0, rect.w - 30.0, 24.0), badge, body(15.0));
            }
            page.add(rect, Shape::CardEnd);
        }
    }
}

fn column(page: &Page<'_, Intent>, index: usize, top: f32, height: f32) -> Rect {
    page.at(8.0 + 318.0 * index as f32, top, 308.0, height)
}

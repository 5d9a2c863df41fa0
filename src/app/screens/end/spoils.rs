//! A mission's technologies, and what became of them.

use crate::app::context::Context;
use crate::app::play::Session;
use crate::app::screens::parts::tiles;
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::schema::Card;
use crate::language::say;
use crate::math::Rect;

const MOST_SHOWN: usize = 6;

pub fn lay_out<I>(page: &mut Page<'_, I>, panel: Rect, session: &Session, cx: &Context) {
    let view = session.run.view();
    let rules = view.rules();
    let is_won = session.is_won();
    // Only the campaign knows the starting card, and it forgets it once that is kept.
    let campaign = cx.campaign().filter(|_| session.counts() && !is_won);
    let start = campaign.and_then(|campaign| campaign.last_pick(rules));
    let taken = view.taken().iter().filter_map(|name| rules.card(name));
    let cards: Vec<Card> = start.into_iter().chain(taken).take(MOST_SHOWN).collect();
    let (standing, all) = view.monoliths().unwrap_or_default();
    let (title, colour) = match (session.counts(), is_won) {
        (false, _) => (say!("spoils-taken"), palette::TEXT),
        (true, true) => (say!("spoils-kept"), palette::HEALTH),
        (true, false) if cards.is_empty() => (say!("spoils-nothing-lost"), palette::TEXT),
        (true, false) => (say!("spoils-lost"), palette::HEAT),
    };
    page.panel(panel, palette::STEEL);
    page.label(within(panel, 24.0, 18.0, 300.0, 30.0), title, display(24.0).coloured(colour));
    let fallen = say!("spoils-destroyed", fallen = all - standing, all = all);
    page.figure(
        within(panel, 500.0, 20.0, 356.0, 26.0),
        Sprite::named("icon_monolith"),
        fallen,
        display(18.0).right(),
    );
    page.opacity = if is_won { 1.0 } else { 0.5 };
    for (index, &card) in cards.iter().enumerate() {
        let x = panel.w / 2.0 + 144.0 * (index as f32 - cards.len() as f32 / 2.0);
        tiles::picture(page, within(panel, x + 40.0, 58.0, 64.0, 64.0), rules, card);
        let style = body(16.0).coloured(palette::TEXT).centred();
        page.paragraph(
            within(panel, x + 4.0, 126.0, 136.0, 54.0),
            cx.assets.words().name(rules, card),
            style,
        );
    }
    page.opacity = 1.0;
    let note = match (session.counts(), is_won) {
        (false, _) => say!("spoils-practice"),
        (true, true) => say!("spoils-yours"),
        (true, false) => {
            let start = start.zip(campaign).map(|(card, campaign)| {
                let name = cx.assets.words().name(rules, card);
                if campaign.offer(rules).contains(&(card, true)) {
                    say!("spoils-locked", name = name)
                } else {
                    say!("spoils-on-offer", name = name)
                }
            });
            let taken = (!view.taken().is_empty()).then(|| say!("spoils-again"));
            let fates = Vec::from_iter(start.into_iter().chain(taken));
            if fates.is_empty() { say!("spoils-no-card") } else { fates.join(" ") }
        }
    };
    let place = within(panel, 24.0, panel.h - 64.0, panel.w - 48.0, 58.0);
    page.paragraph(place, note, body(16.0).centred());
}

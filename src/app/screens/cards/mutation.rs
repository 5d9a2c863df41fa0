//! The lower half of a door: what the enemies gain, and the bounty for it.

use super::Intent;
use super::rows::{budget, face, kill_line};
use crate::app::screens::parts::words::{amount, trait_text};
use crate::app::ui::{Badge, Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Attribute;
use crate::balance::schema::Trait;
use crate::math::Rect;
use crate::sim::{Bounty, MutationCard, Offer, View};
use crate::text::{grouped, titled, whole_or_one};

pub const HEIGHT: f32 = 276.0;

pub fn lay_out(
    page: &mut Page<'_, Intent>,
    rect: Rect,
    view: View<'_>,
    offer: &Offer,
    card: &MutationCard,
) {
    let name = card.attribute.name();
    // Mutations that have stayed make the next one a smaller share.
    let percent = if card.before > 0.0 { 100.0 * (card.after / card.before - 1.0) } else { 0.0 };
    let look = &page.looks().attribute[card.attribute];
    face(
        page,
        rect,
        look.mutation_icon,
        &look.mutation_name,
        &format!("{:+.0}% {name}", percent.round()),
        palette::ENEMY,
    );
    let enemy = view.rules().economy.yardstick.name.replace('_', " ");
    let [before, after] = if card.attribute == Attribute::Damage {
        [offer.blow, card.blow].map(|blow| grouped(whole_or_one(blow)))
    } else {
        [card.before, card.after].map(amount)
    };
    let effect = match card.attribute {
        Attribute::Health => kill_line(view, offer.shots_to_kill, card.shots_to_kill),
        Attribute::Damage => format!("A {enemy} hits you for {after}, not {before}"),
        Attribute::Speed => format!("A {enemy} runs at {after}, not {before}"),
    };
    page.label(
        within(rect, 18.0, 82.0, rect.w - 36.0, 26.0),
        effect,
        body(16.0).coloured(palette::TEXT),
    );
    let inner = rect.w - 36.0;
    let mut bullets = view.player().bullets;
    if let Some(name) = card.traits.first() {
        let icon = page.looks().of::<Trait>(name).icon;
        let style = display(16.0).coloured(palette::VIOLET.mix(palette::WHITE, 0.35));
        page.figure(within(rect, 18.0, 114.0, inner, 22.0), icon, titled(name), style);
        page.paragraph(
            within(rect, 18.0, 138.0, inner, 54.0),
            trait_text(view.rules(), name),
            body(14.0),
        );
    }
    let bounty = match card.bounty {
        Bounty::None => None,
        Bounty::Coins(coins) => {
            let text = format!("+{} on clearing", grouped(coins));
            Some(Badge::new(Sprite::named("icon_coin"), text, palette::COIN))
        }
        Bounty::Bullets(paid) => {
            bullets = bullets.saturating_add(paid);
            let text = format!("+{} now", grouped(paid));
            Some(Badge::new(Sprite::named("icon_bullet"), text, palette::PLAYER))
        }
    };
    if let Some(bounty) = bounty {
        page.icon(
            within(rect, rect.w - 40.0, 196.0, 22.0, 22.0),
            Sprite::named("icon_bounty"),
            palette::MUTED,
        );
        page.badge(within(rect, 18.0, 196.0, inner - 30.0, 22.0), bounty, display(16.0));
    }
    budget(page, rect, bullets, card.bullets_needed);
}

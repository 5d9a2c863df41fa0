//! The lower half of a door: what the enemies gain, and the bounty for it.

use super::rows::{face, kill_line};
use super::{Intent, budget};
use crate::app::screens::parts::words::mutation_name;
use crate::app::screens::parts::words::{amount, trait_text};
use crate::app::ui::{Badge, Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Attribute;
use crate::balance::schema::Enemy;
use crate::balance::schema::Trait;
use crate::balance::{Entry, wording};
use crate::language::{grouped, name_of, say};
use crate::math::Rect;
use crate::sim::{Bounty, MutationCard, Offer, View};
use crate::text::whole_or_one;

pub const HEIGHT: f32 = 276.0;

pub fn lay_out(
    page: &mut Page<'_, Intent>,
    rect: Rect,
    view: View<'_>,
    offer: &Offer,
    card: &MutationCard,
) {
    let look = &page.looks().attribute[card.attribute];
    face(
        page,
        rect,
        look.mutation_icon,
        &say!("door-enemies", mutation = mutation_name(card.attribute)),
        &gain(card),
        palette::ENEMY,
    );
    let enemy = name_of(Enemy::GROUP, &view.rules().economy.yardstick.name);
    let [before, after] = if card.attribute == Attribute::Damage {
        [offer.blow, card.blow].map(|blow| grouped(whole_or_one(blow)))
    } else {
        [card.before, card.after].map(amount)
    };
    let effect = match card.attribute {
        Attribute::Health => kill_line(view, offer.shots_to_kill, card.shots_to_kill),
        Attribute::Damage => say!("door-blow", enemy = enemy, after = after, before = before),
        Attribute::Speed => say!("door-speed", enemy = enemy, after = after, before = before),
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
        page.figure(
            within(rect, 18.0, 114.0, inner, 22.0),
            icon,
            name_of(Trait::GROUP, name),
            style,
        );
        page.paragraph(
            within(rect, 18.0, 138.0, inner, 54.0),
            trait_text(view.rules(), name),
            body(14.0),
        );
    }
    let bounty = match card.bounty {
        Bounty::None => None,
        Bounty::Coins(coins) => {
            let text = say!("bounty-coins", n = coins);
            Some(Badge::new(Sprite::named("icon_coin"), text, palette::COIN))
        }
        Bounty::Bullets(paid) => {
            bullets = bullets.saturating_add(paid);
            let text = say!("bounty-bullets", n = paid);
            Some(Badge::new(Sprite::named("icon_bullet"), text, palette::PLAYER))
        }
    };
    if let Some(bounty) = bounty {
        page.badge(within(rect, 18.0, 196.0, inner, 22.0), bounty, display(16.0));
    }
    budget::lay_out(page, rect, bullets, budget::expected(view, offer, card.bullets_needed));
}

pub fn badge(page: &Page<'_, Intent>, card: &MutationCard) -> Badge {
    let icon = page.looks().attribute[card.attribute].mutation_icon;
    Badge::new(icon, mutation_name(card.attribute), palette::ENEMY)
}

/// Such as `+20% health`.
pub fn gain(card: &MutationCard) -> String {
    // Mutations that have stayed make the next one a smaller share.
    let percent = if card.before > 0.0 { 100.0 * (card.after / card.before - 1.0) } else { 0.0 };
    wording::share(card.attribute.into(), percent.round())
}

//! An upgrade for the player, above a glimpse of the doors.

use super::rows::{face, heading, kill_line, place};
use super::{Intent, budget, frame};
use crate::app::play::Session;
use crate::app::screens::parts::words::{amount, attribute_title, change};
use crate::app::ui::{Page, Shape, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Attribute;
use crate::language::say;
use crate::math::Rect;
use crate::sim::{Command, Offer, UpgradeCard, View};

pub fn lay_out(page: &mut Page<'_, Intent>, session: &Session, offer: &Offer) {
    let takes_picks = session.is_played_by_hand();
    heading(page, 90.0, &say!("upgrade-title"), &say!("upgrade-note"), palette::PLAYER);
    for (index, card) in offer.upgrades.iter().enumerate() {
        let rect = place(page, index, 126.0, 200.0);
        let colour = page.looks().attribute[card.attribute].colour;
        frame(page, rect, index, colour, Command::Upgrade(card.attribute), takes_picks);
        upgrade(page, rect, session.run.view(), offer, card);
        page.add(rect, Shape::CardEnd);
    }
    if takes_picks {
        let skip = Intent::Choose(Command::SkipUpgrade);
        page.button(
            place(page, 1, 336.0, 40.0),
            Sprite::named("icon_skip"),
            say!("upgrade-skip"),
            skip,
        );
    }
}

pub fn upgrade(
    page: &mut Page<'_, Intent>,
    rect: Rect,
    view: View<'_>,
    offer: &Offer,
    card: &UpgradeCard,
) {
    let attribute = card.attribute;
    let look = &page.looks().attribute[card.attribute];
    let title = format!("{} {}", attribute_title(attribute), change(card.before, card.after));
    face(
        page,
        rect,
        look.icon,
        &title,
        &format!("{} → {}", amount(card.before), amount(card.after)),
        look.colour,
    );
    let effect = match attribute {
        Attribute::Health => say!("upgrade-heals"),
        Attribute::Damage if offer.shots_to_kill == 1 => say!("upgrade-spare"),
        Attribute::Damage => kill_line(view, offer.shots_to_kill, card.shots_to_kill),
        Attribute::Speed => say!("upgrade-rams", damage = amount(card.ram_damage)),
    };
    page.label(
        within(rect, 18.0, 84.0, rect.w - 36.0, 26.0),
        effect,
        body(16.0).coloured(palette::TEXT),
    );
    let price = say!("upgrade-price", n = card.price);
    let style = display(18.0).coloured(palette::PLAYER);
    page.figure(
        within(rect, 16.0, 116.0, rect.w - 36.0, 24.0),
        Sprite::named("icon_bullet"),
        price,
        style,
    );
    match card.bullets_left {
        Some(left) => {
            budget::lay_out(page, rect, left, budget::expected(view, offer, card.bullets_needed))
        }
        None => {
            let style = display(17.0).coloured(palette::HEAT);
            page.figure(
                within(rect, 18.0, rect.h - 50.0, rect.w - 36.0, 24.0),
                Sprite::named("icon_lock"),
                say!("upgrade-too-dear"),
                style,
            );
        }
    }
}

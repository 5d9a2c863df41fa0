//! An upgrade for the player, and then a mutation for the enemies.

use super::{Intent, LEFT, frame};
use crate::app::play::Session;
use crate::app::screens::parts::words::{amount, attribute_title, change, trait_text};
use crate::app::ui::{Badge, Page, Shape, body, display, within};
use crate::art::{Colour, Sprite, palette};
use crate::balance::Attribute;
use crate::balance::schema::Trait;
use crate::math::Rect;
use crate::sim::{Bounty, Command, MutationCard, Offer, Phase, UpgradeCard, View};
use crate::text::{counted, grouped, titled, whole_or_one};

const CARD_WIDTH: f32 = 292.0;
const CARD_PITCH: f32 = 306.0;
/// The opacity of the row whose turn it is not.
const RESTING: f32 = 0.42;

pub fn lay_out(page: &mut Page<'_, Intent>, session: &Session, offer: &Offer) {
    let view = session.run.view();

    let is_upgrading = view.phase() == Phase::Upgrade;
    let takes_picks = session.is_played_by_hand();

    let bought = view.upgrades().last().copied().flatten().filter(|_| !is_upgrading);
    heading(
        page,
        90.0,
        is_upgrading,
        "1  Upgrade",
        "Paid in bullets, and yours for the run",
        palette::PLAYER,
    );
    for (index, card) in offer.upgrades.iter().enumerate() {
        let rect = page.at(LEFT + CARD_PITCH * index as f32, 126.0, CARD_WIDTH, 200.0);
        let look = &page.looks().attribute[card.attribute];
        page.opacity = if is_upgrading || bought == Some(card.attribute) { 1.0 } else { RESTING };
        frame(
            page,
            rect,
            index,
            look.colour,
            Command::Upgrade(card.attribute),
            is_upgrading && takes_picks,
        );
        if is_upgrading {
            upgrade(page, rect, view, offer, card)
        } else {
            settled(page, rect, card, bought)
        }
        page.add(rect, Shape::CardEnd);
    }
    page.opacity = 1.0;
    if is_upgrading && takes_picks {
        let skip = Intent::Choose(Command::SkipUpgrade);
        page.button(
            page.at(LEFT + CARD_PITCH, 336.0, CARD_WIDTH, 40.0),
            Sprite::named("icon_skip"),
            "Keep the bullets",
            skip,
        );
    }

    let note = match view.rules().beyond(view.room() + 1) {
        Some(_) => "The enemies get one, and keep it. You get its bounty".into(),
        None => {
            format!("The enemies get one, for room {} only. You get its bounty", view.room() + 1)
        }
    };
    heading(page, 386.0, !is_upgrading, "2  Mutate", &note, palette::VIOLET);
    page.opacity = if is_upgrading { RESTING } else { 1.0 };
    for (index, card) in offer.mutations.iter().enumerate() {
        let rect = page.at(LEFT + CARD_PITCH * index as f32, 422.0, CARD_WIDTH, 276.0);
        frame(
            page,
            rect,
            index,
            palette::VIOLET,
            Command::Mutate(card.attribute),
            !is_upgrading && takes_picks,
        );
        mutation(page, rect, view, offer, card);
        page.add(rect, Shape::CardEnd);
    }
    page.opacity = 1.0;
}

fn heading(
    page: &mut Page<'_, Intent>,
    y: f32,
    is_active: bool,
    title: &str,
    note: &str,
    colour: Colour,
) {
    page.opacity = if is_active { 1.0 } else { 0.6 };
    page.label(page.at(LEFT, y, 260.0, 30.0), title, display(22.0).coloured(colour));
    page.label(page.at(400.0, y, 532.0, 30.0), note, body(16.0).right());
}

/// The icon, the name, and the number that changes.
fn face(
    page: &mut Page<'_, Intent>,
    card: Rect,
    icon: Sprite,
    title: &str,
    change: &str,
    colour: Colour,
) {
    page.icon(within(card, 18.0, 20.0, 56.0, 56.0), icon, colour);
    page.label(within(card, 88.0, 18.0, 190.0, 30.0), title, display(22.0));
    page.label(within(card, 88.0, 50.0, 190.0, 28.0), change, display(20.0).coloured(colour));
}

/// What is left against what the next room is expected to take.
fn budget(page: &mut Page<'_, Intent>, card: Rect, have: u32, needed: u32) {
    let colour = if have >= needed { palette::PLAYER } else { palette::HEAT };
    let row = within(card, 18.0, card.h - 54.0, card.w - 36.0, 24.0);
    page.label(
        within(row, 0.0, 0.0, 84.0, row.h),
        format!("{} left", grouped(have)),
        body(15.0).coloured(colour),
    );
    let need = format!("next room takes ~{}", grouped(needed));
    page.label(within(row, 84.0, 0.0, row.w - 84.0, row.h), need, body(15.0).right());
    page.bar(within(row, 0.0, 30.0, row.w, 6.0), have as f32 / needed.max(1) as f32, colour);
}

fn kill_line(view: View<'_>, before: u32, after: u32) -> String {
    let enemy = view.rules().economy.yardstick.name.replace('_', " ");
    if before == after {
        format!("A {enemy} takes {}", counted(after, "shot"))
    } else {
        format!("A {enemy}: {} instead of {before}", counted(after, "shot"))
    }
}

fn upgrade(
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
        Attribute::Health => "Also heals you to full".into(),
        Attribute::Damage => kill_line(view, offer.shots_to_kill, card.shots_to_kill),
        Attribute::Speed => format!("Rams will do {} damage", amount(card.ram_damage)),
    };
    page.label(
        within(rect, 18.0, 84.0, rect.w - 36.0, 26.0),
        effect,
        body(16.0).coloured(palette::TEXT),
    );
    let price = format!("Costs {}", grouped(card.price));
    let style = display(18.0).coloured(palette::PLAYER);
    page.figure(
        within(rect, 16.0, 116.0, rect.w - 36.0, 24.0),
        Sprite::named("icon_bullet"),
        price,
        style,
    );
    match card.bullets_left {
        Some(left) => budget(page, rect, left, card.bullets_needed),
        None => {
            let style = display(17.0).coloured(palette::HEAT);
            page.figure(
                within(rect, 18.0, rect.h - 50.0, rect.w - 36.0, 24.0),
                Sprite::named("icon_lock"),
                "Too few bullets",
                style,
            );
        }
    }
}

/// An upgrade card once the choice has been made.
fn settled(page: &mut Page<'_, Intent>, rect: Rect, card: &UpgradeCard, bought: Option<Attribute>) {
    let attribute = card.attribute;
    let look = &page.looks().attribute[attribute];
    face(page, rect, look.icon, &attribute_title(attribute), &amount(card.before), look.colour);
    let verdict = if bought == Some(attribute) {
        Badge::new(Sprite::named("icon_check"), "Installed", look.colour)
    } else {
        Badge::new(Sprite::named("icon_skip"), "Passed over", palette::MUTED)
    };
    page.badge(within(rect, 18.0, 122.0, rect.w - 36.0, 30.0), verdict, display(22.0).centred());
}

fn mutation(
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

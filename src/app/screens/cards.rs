//! The one screen between rooms: an upgrade for the player, then a mutation for the enemies.

use super::{amount, attribute_title, gain, trait_text};
use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::{App, Screen, Session};
use crate::art::{Colour, Sprite, looks, palette};
use crate::balance::Attribute;
use crate::balance::schema::Trait;
use crate::controls::{Button, Key};
use crate::math::Rect;
use crate::sim::{Bounty, Command, MutationCard, Offer, Phase, UpgradeCard, View};
use crate::text::{counted, grouped, titled};

const CARD_WIDTH: f32 = 292.0;
const CARD_PITCH: f32 = 306.0;
const LEFT: f32 = 28.0;
const RESTING: f32 = 0.42;

pub fn lay_out(page: &mut Page, app: &App, session: &Session) {
    let view = session.run.view();
    let Some(offer) = view.offer() else { return };
    let is_upgrading = view.phase() == Phase::Upgrade;
    let takes_picks = session.is_played_by_hand();
    page.shade(0.86);
    header(page, view);
    page.back = Some(Intent::Go(Screen::Pause));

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
        let (rect, look) = (
            page.at(LEFT + CARD_PITCH * index as f32, 126.0, CARD_WIDTH, 200.0),
            &looks().attribute[card.attribute],
        );
        page.opacity = if is_upgrading || bought == Some(card.attribute) { 1.0 } else { RESTING };
        frame(
            page,
            rect,
            index,
            look.colour,
            (is_upgrading && takes_picks).then_some(Command::Upgrade(card.attribute)),
        );
        match is_upgrading {
            true => upgrade(page, rect, view, &offer, card),
            false => settled(page, rect, view, card.attribute, bought),
        }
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
            (!is_upgrading && takes_picks).then_some(Command::Mutate(card.attribute)),
        );
        mutation(page, rect, view, &offer, card);
    }
    page.opacity = 1.0;
    // While presses are ignored, nothing looks ready for one.
    if app.guard > 0.0 {
        page.items.iter_mut().for_each(|item| item.shape.unlight());
    }
}

pub fn header(page: &mut Page, view: View<'_>) {
    let (player, report, style) = (view.player(), view.report(), body(15.0));
    let (title, icon, detail, style, cause) = match view.monoliths() {
        Some((standing, all)) => {
            let left = format!("{standing} of {all} left");
            ("Monolith destroyed".into(), Sprite::named("icon_monolith"), left, style, "monolith")
        }
        None => {
            let (verdict, style) = if report.met_par() {
                ("met", style.coloured(palette::HEALTH))
            } else {
                ("missed", style)
            };
            let set = if view.rules().room(view.room()).par.is_some() {
                ", as set by the tables"
            } else {
                ""
            };
            let par = format!(
                "Par {verdict}: {} against {}{set}",
                grouped(report.score),
                grouped(report.par)
            );
            (
                format!("Room {} cleared", view.room()),
                Sprite::named("icon_par"),
                par,
                style,
                "clear",
            )
        }
    };
    page.label(page.at(LEFT, 16.0, 480.0, 40.0), title, display(36.0));
    page.figure(page.at(LEFT, 57.0, 520.0, 22.0), icon, detail, style);
    let paid = format!("+{} for the {cause}", counted(view.income(), "bullet"));
    page.label(
        page.at(600.0, 54.0, 332.0, 24.0),
        paid,
        body(15.0).coloured(palette::PLAYER).right(),
    );
    let health = format!("{}/{}", amount(player.health.ceil()), amount(player.max_health.ceil()));
    let style = display(26.0).right();
    page.figure(
        page.at(560.0, 22.0, 210.0, 28.0),
        Sprite::named("icon_health"),
        health,
        style.coloured(palette::HEALTH),
    );
    page.figure(
        page.at(790.0, 22.0, 142.0, 28.0),
        Sprite::named("icon_bullet"),
        grouped(player.bullets),
        style.coloured(palette::PLAYER),
    );
}

fn heading(page: &mut Page, y: f32, is_active: bool, title: &str, note: &str, colour: Colour) {
    page.opacity = if is_active { 1.0 } else { 0.6 };
    page.label(page.at(LEFT, y, 260.0, 30.0), title, display(22.0).coloured(colour));
    page.label(page.at(400.0, y, 532.0, 30.0), note, body(16.0).right());
}

pub fn frame(page: &mut Page, rect: Rect, index: usize, accent: Colour, command: Option<Command>) {
    let Some(intent) = command.map(Intent::Choose) else { return page.panel(rect, accent) };
    page.hotspot(rect, intent, accent);
    page.hotkeys.push((Button::Key(Key::Char(char::from(b'1' + index as u8))), intent));
}

/// The icon, the name, and the number that changes.
fn face(page: &mut Page, card: Rect, icon: Sprite, title: &str, change: &str, colour: Colour) {
    page.icon(within(card, 18.0, 20.0, 56.0, 56.0), icon, colour);
    page.label(within(card, 88.0, 18.0, 190.0, 30.0), title, display(22.0));
    page.label(within(card, 88.0, 50.0, 190.0, 28.0), change, display(20.0).coloured(colour));
}

/// What is left against what the next room is expected to take.
fn budget(page: &mut Page, card: Rect, have: u32, needed: u32) {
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
    match before == after {
        true => format!("A {enemy} takes {}", counted(after, "shot")),
        false => format!("A {enemy}: {} instead of {before}", counted(after, "shot")),
    }
}

fn upgrade(page: &mut Page, rect: Rect, view: View<'_>, offer: &Offer, card: &UpgradeCard) {
    let (attribute, look) = (card.attribute, &looks().attribute[card.attribute]);
    let raise = view.rules().room(view.room()).upgrade.amount(attribute);
    let title = format!("{} {}", attribute_title(attribute), gain(attribute, raise));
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
    let (price, style) =
        (format!("Costs {}", grouped(card.price)), display(18.0).coloured(palette::PLAYER));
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
fn settled(
    page: &mut Page,
    rect: Rect,
    view: View<'_>,
    attribute: Attribute,
    bought: Option<Attribute>,
) {
    let look = &looks().attribute[attribute];
    face(
        page,
        rect,
        look.icon,
        &attribute_title(attribute),
        &amount(view.stat(attribute).value),
        look.colour,
    );
    let (icon, verdict, colour) = match bought == Some(attribute) {
        true => (Sprite::named("icon_check"), "Installed", look.colour),
        false => (Sprite::named("icon_skip"), "Passed over", palette::MUTED),
    };
    page.figure(
        within(rect, 18.0, 122.0, rect.w - 36.0, 30.0),
        icon,
        verdict,
        display(22.0).coloured(colour).centred(),
    );
}

fn mutation(page: &mut Page, rect: Rect, view: View<'_>, offer: &Offer, card: &MutationCard) {
    let (name, look) = (card.attribute.name(), &looks().attribute[card.attribute]);
    face(
        page,
        rect,
        look.mutation_icon,
        &look.mutation_name,
        &format!("+{}% {name}", card.percent),
        palette::ENEMY,
    );
    let enemy = view.rules().economy.yardstick.name.replace('_', " ");
    let (before, after) = (amount(card.before), amount(card.after));
    let effect = match card.attribute {
        Attribute::Health => kill_line(view, offer.shots_to_kill, card.shots_to_kill),
        Attribute::Damage => format!("A {enemy} hits for {after}, not {before}"),
        Attribute::Speed => format!("A {enemy} runs at {after}, not {before}"),
    };
    page.label(
        within(rect, 18.0, 82.0, rect.w - 36.0, 26.0),
        effect,
        body(16.0).coloured(palette::TEXT),
    );
    let (inner, mut bullets) = (rect.w - 36.0, view.player().bullets);
    if let Some(name) = card.traits.first() {
        let (icon, style) = (
            looks().of::<Trait>(name).icon,
            display(16.0).coloured(palette::VIOLET.mix(palette::WHITE, 0.35)),
        );
        page.figure(within(rect, 18.0, 114.0, inner, 22.0), icon, titled(name), style);
        page.paragraph(
            within(rect, 18.0, 138.0, inner, 54.0),
            trait_text(view.rules(), name),
            body(14.0),
        );
    }
    let bounty = match card.bounty {
        Bounty::None => None,
        Bounty::Coins(coins) => Some((
            format!("+{} on clearing", grouped(coins)),
            Sprite::named("icon_coin"),
            palette::COIN,
        )),
        Bounty::Bullets(paid) => {
            bullets = bullets.saturating_add(paid);
            Some((format!("+{} now", grouped(paid)), Sprite::named("icon_bullet"), palette::PLAYER))
        }
    };
    if let Some((text, icon, colour)) = bounty {
        page.icon(
            within(rect, rect.w - 40.0, 196.0, 22.0, 22.0),
            Sprite::named("icon_bounty"),
            palette::MUTED,
        );
        page.figure(
            within(rect, 18.0, 196.0, inner - 30.0, 22.0),
            icon,
            text,
            display(16.0).coloured(colour),
        );
    }
    budget(page, rect, bullets, card.bullets_needed);
}

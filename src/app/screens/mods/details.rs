//! The panel that says what a mod is, what it changes and what is wrong with it.

use crate::app::context::Context;
use crate::app::screens::IN_BROWSER;
use crate::app::ui::Caption;
use crate::app::ui::{Page, body, display, within};
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::{Drone, Enemy, Role};
use crate::balance::{Entry, Manifest, Rules};
use crate::language::say;
use crate::math::Rect;
use crate::mods::Mod;
use crate::text::printable;

const MARGIN: f32 = 20.0;
const PICTURE: f32 = 70.0;
const LINE: f32 = 23.0;
const MOST_LINES_OF_ONE_PART: usize = 6;

pub fn show<I>(
    page: &mut Page<'_, I>,
    panel: Rect,
    cx: &Context,
    place: usize,
    stand_ins: &[String],
) {
    let library = &cx.mods.library;
    let installed = &library.mods()[place];
    let width = panel.w - 2.0 * MARGIN;
    page.panel(panel, if installed.fault.is_some() { palette::ENEMY } else { palette::PLAYER });
    let style = body(24.0).coloured(palette::WHITE);
    let name = page.fitted(&printable(&installed.name), style, width);
    page.label(within(panel, MARGIN, 14.0, width, 36.0), name, style);

    let fault = installed.fault.iter().map(|it| (say!("mods-fault", cause = it), palette::ENEMY));
    let collisions = library.collisions(place).into_iter().map(|it| (it, palette::COIN));
    let about = installed.contents.iter().flat_map(|it| about(it, stand_ins));
    let mut parts: Vec<_> = about.collect();
    // What needs the player's attention must not be cut off, so it follows the byline.
    let after_byline = parts.len().min(1);
    parts.splice(after_byline..after_byline, fault.chain(collisions));

    let loaded =
        installed.contents.as_ref().filter(|_| installed.is_on && installed.fault.is_none());
    let strip = within(panel, MARGIN, panel.h - PICTURE - 14.0, width, PICTURE);
    let has_pictures = loaded.is_some_and(|it| pictures(page, strip, cx.rules(), it));
    let bottom = panel.h - if has_pictures { PICTURE + 18.0 } else { 12.0 };
    let mut top = 54.0;
    for (text, colour) in parts.into_iter().filter(|(text, _)| !text.is_empty()) {
        let style = body(15.0).coloured(colour);
        let room = ((bottom - top) / LINE) as usize;
        let mut lines = page.wrap(&text, style, width);
        let kept = room.min(MOST_LINES_OF_ONE_PART);
        if lines.len() > kept && kept > 0 {
            let rest = lines.split_off(kept - 1).join(" ");
            lines.push(rest);
        }
        for line in lines.iter().take(kept) {
            page.label(
                within(panel, MARGIN, top, width, LINE),
                page.fitted(line, style, width),
                style,
            );
            top += LINE;
        }
        top += 9.0;
    }
}

/// Its drones, enemies and cards, as far as there is room. Returns whether it has any.
fn pictures<I>(page: &mut Page<'_, I>, strip: Rect, rules: &Rules, of: &Mod) -> bool {
    let is_own = |group: &str, name: &str| of.reach.adds(&format!("{group}.{name}"));
    let mut cells = (0..(strip.w / PICTURE) as usize)
        .map(|place| within(strip, PICTURE * place as f32, 0.0, PICTURE, PICTURE).inset(3.0));
    let room = cells.len();
    let drones = rules.drone.names().filter(|name| is_own(Drone::GROUP, name));
    for (name, cell) in drones.zip(&mut cells) {
        page.portrait(cell, page.looks().drone(Some(name)));
    }
    let enemies = rules
        .enemy
        .iter()
        .filter(|(_, name, it)| it.role != Role::Part && is_own(Enemy::GROUP, name));
    for ((_, name, _), cell) in enemies.zip(&mut cells) {
        page.enemy(cell, rules, name);
    }
    let cards = rules.techs().filter(|card| is_own(card.group(), rules.card_name(*card)));
    for (card, cell) in cards.zip(&mut cells) {
        let (icon, colour) = page.looks().card(rules, card);
        page.icon(cell.inset(10.0), icon, colour);
    }
    cells.len() < room
}

/// The first is its byline, which may be empty.
fn about(contents: &Mod, stand_ins: &[String]) -> Vec<(String, Colour)> {
    let Manifest { version, author, description, needs, .. } = &contents.manifest;
    let credits = [
        (!version.is_empty()).then(|| say!("mods-version", version = version)),
        (!author.is_empty()).then(|| say!("mods-author", author = author)),
    ]
    .into_iter()
    .flatten();
    let description = Vec::from_iter(description.split_whitespace()).join(" ");
    let mut parts = vec![
        (printable(&Vec::from_iter(credits).join(" · ")), palette::MUTED),
        (printable(&description), palette::TEXT),
    ];
    if !needs.is_empty() {
        parts.push((printable(&say!("mods-needs", list = needs.join(", "))), palette::PLAYER));
    }
    parts.extend(contents.reach.describe().into_iter().map(|line| (line, palette::PLAYER)));
    let is_own = |key: &&String| contents.reach.adds(key.trim_start_matches("emblem."));
    if let count @ 1.. = stand_ins.iter().filter(is_own).count() {
        parts.push((say!("mods-stand-ins", n = count), palette::COIN));
    }
    parts
}

/// In place of an empty list.
pub fn invitation<I>(page: &mut Page<'_, I>, panel: Rect) {
    page.panel(panel, palette::STEEL);
    let icon = within(panel, panel.w / 2.0 - 56.0, 70.0, 112.0, 112.0);
    page.icon(icon, Sprite::named("icon_mods"), palette::PLAYER);
    page.label(
        within(panel, 40.0, 208.0, panel.w - 80.0, 40.0),
        say!("mods-none"),
        display(28.0).centred(),
    );
    // Windows passes no dropped file on.
    let how = if IN_BROWSER || !cfg!(windows) {
        say!("mods-how")
    } else {
        say!("mods-how-without-dropping")
    };
    let text = format!("{} {how}", say!("mods-invitation"));
    page.paragraph(within(panel, 170.0, 262.0, panel.w - 340.0, 120.0), text, body(18.0).centred());
}

/// As much of the same as a touch screen has room for.
pub fn caption<I>(page: &Page<'_, I>, cx: &Context, place: usize) -> Caption {
    const MOST_LETTERS: usize = 300;
    let installed = &cx.mods.library.mods()[place];
    let fault = installed.fault.iter().map(|it| say!("mods-fault", cause = it));
    let about = installed.contents.iter().flat_map(|it| about(it, &[])).map(|(text, _)| text);
    let parts =
        fault.chain(cx.mods.library.collisions(place)).chain(about).filter(|it| !it.is_empty());
    let text = String::from_iter(Vec::from_iter(parts).join("\n").chars().take(MOST_LETTERS));
    Caption::new(page.fitted(&installed.name, display(20.0), 310.0), "", text, palette::PLAYER)
}

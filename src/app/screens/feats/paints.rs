//! The paints that feats pay, and the drone in the one that has the focus.

use super::Intent;
use crate::app::context::Context;
use crate::app::ui::{Page, display, grid, within};
use crate::art::{PAINTS, Sprite, palette};
use crate::balance::schema::Feat;
use crate::balance::{Id, Rules};
use crate::language::{name_of, say};
use crate::math::{Rect, Vec2};

const MOST_SHOWN: usize = 24;

fn paint_of(rules: &Rules, feat: Option<Id<Feat>>) -> Option<&str> {
    Some(rules.feat[feat?].paint.as_ref()?.as_str())
}

pub fn lay_out(page: &mut Page<'_, Intent>, panel: Rect, cx: &Context) {
    let rules = cx.rules();
    let profile = cx.profile();
    let colour_of = |name: &str| cx.assets.looks().emblem(PAINTS, name).colour;
    page.panel(panel, palette::STEEL);

    let payers = rules.feats().into_iter().filter(|id| rules.feat[*id].paint.is_some());
    let swatches = Vec::from_iter([None].into_iter().chain(payers.map(Some)).take(MOST_SHOWN));
    let cells = grid(within(panel, 14.0, 106.0, 260.0, 80.0), 5, swatches.len());
    let mut shown = profile.paint();
    for (cell, feat) in cells.zip(swatches) {
        let name = paint_of(rules, feat);
        let colour = name.map_or(palette::PLAYER.shaded(0.6), colour_of);
        let is_worn = name == profile.paint();
        if page.hotspot(cell, Intent::Paint(feat), if is_worn { palette::WHITE } else { colour }) {
            shown = name;
        }
        let middle = Rect::around(cell.centre(), Vec2::splat(0.55 * cell.h));
        if name.is_some_and(|name| !profile.has_paint(name)) {
            page.icon(middle, Sprite::named("icon_lock"), colour.mix(palette::STEEL, 0.6));
            continue;
        }
        page.fill(cell.inset(0.18 * cell.h), colour);
        if is_worn {
            page.fill(middle, palette::VOID.faded(0.7));
            page.icon(middle, Sprite::named("icon_check"), palette::WHITE);
        }
    }

    let drone = page.looks().drone(profile.drone(rules).map(|id| rules.drone.name(id)));
    page.portrait(within(panel, 8.0, 2.0, 104.0, 104.0), &drone.painted(shown.map(colour_of)));
    let heading = display(14.0).coloured(palette::MUTED);
    page.label(within(panel, 116.0, 26.0, 164.0, 22.0), say!("feats-paint"), heading);
    let name = page.fitted(&paint_name(shown), display(18.0), 164.0);
    page.label(within(panel, 116.0, 50.0, 164.0, 28.0), name, display(18.0));
}

pub fn choose(feat: Option<Id<Feat>>, cx: &mut Context) {
    if !cx.change_profile(|profile, rules| profile.choose_paint(paint_of(rules, feat))) {
        cx.refuse();
    }
}

/// What wears the next paint that is owned. `None` with no paints.
pub fn next(cx: &Context) -> Option<Intent> {
    let (rules, profile) = (cx.rules(), cx.profile());
    let is_owned =
        |id: &Id<Feat>| paint_of(rules, Some(*id)).is_some_and(|it| profile.has_paint(it));
    let owned = Vec::from_iter(rules.feats().into_iter().filter(is_owned));
    let worn = owned.iter().position(|id| paint_of(rules, Some(*id)) == profile.paint());
    let next = owned.get(worn.map_or(0, |place| place + 1)).copied();
    (!owned.is_empty()).then_some(Intent::Paint(next))
}

pub fn paint_name(paint: Option<&str>) -> String {
    paint.map_or_else(|| say!("feats-no-paint"), |name| name_of(PAINTS, name))
}

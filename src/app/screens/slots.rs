//! The HUD's spells, orbs and building, on either side of the core's gauge.

use crate::app::App;
use crate::app::page::{Page, Shape, display, within};
use crate::app::tutorial::bound;
use crate::art::{Colour, Sprite, looks, palette};
use crate::balance::schema::{Building, School, Spell};
use crate::controls::Action;
use crate::math::Rect;
use crate::sim::View;

const SIDE: f32 = 56.0;
const GAP: f32 = 4.0;
const MOST_ORBS_SHOWN: u32 = 6;
/// A longer name of a key is cut to this many letters.
const KEY_LETTERS: usize = 5;

pub fn lay_out(page: &mut Page, gauge: Rect, app: &App, view: View<'_>) {
    let (top, count) = (gauge.bottom() - SIDE, view.spells().count());
    let key = |action| {
        bound(app.settings(), app.hands.device, action).into_iter().next().unwrap_or_default()
    };
    for (index, (spell, action)) in view.spells().zip(Action::SPELLS).enumerate() {
        let rect = Rect::new(gauge.x - (SIDE + GAP) * (count - index) as f32, top, SIDE, SIDE);
        // A spell that would shut the core down says so.
        let overheats = view.player().heat + spell.heat >= view.rules().core.shutdown.get();
        let colour =
            if overheats { palette::ENEMY } else { looks().of::<School>(spell.school).colour };
        let word = if overheats && spell.charge >= 1.0 { "Hot".into() } else { key(action) };
        let icon = looks().of::<Spell>(spell.name).icon;
        if let Some(line) = slot(page, rect, (icon, colour), spell.charge) {
            page.label(line, initial(&word, KEY_LETTERS), display(11.0).centred());
        }
    }
    let mut x = gauge.right() + GAP;
    if count > 0 {
        x += orbs(page, Rect { x, ..gauge }, view) + GAP;
    }
    if let Some((name, price)) = view.building() {
        let (rect, icon) = (Rect::new(x, top, SIDE, SIDE), looks().of::<Building>(name).icon);
        let charge = view.player().bullets as f32 / price.max(1) as f32;
        if let Some(line) = slot(page, rect, (icon, palette::HEALTH), charge) {
            let (key, style) = (initial(&key(Action::Build), 2), display(11.0));
            page.label(Rect { w: 22.0, ..line }, key, style.centred());
            page.icon(
                within(line, 22.0, 3.0, 10.0, 10.0),
                Sprite::named("icon_bullet"),
                palette::PLAYER,
            );
            page.label(
                within(line, 33.0, 0.0, 21.0, line.h),
                price.to_string(),
                style.coloured(palette::PLAYER),
            );
        }
    }
}

/// `Right Bumper` as `RB`.
fn initial(name: &str, most: usize) -> String {
    match name.contains(' ') && name.len() > most {
        true => name.split(' ').filter_map(|word| word.chars().next()).collect(),
        false => name.chars().take(most).collect(),
    }
}

/// Returns the line under the icon, unless the bar of a slot that is not ready has taken it.
fn slot(
    page: &mut Page,
    rect: Rect,
    (icon, colour): (Sprite, Colour),
    charge: f32,
) -> Option<Rect> {
    page.add(rect, Shape::Plate { solid: true });
    let is_ready = charge >= 1.0;
    page.icon(
        within(rect, 13.0, 4.0, 30.0, 30.0),
        icon,
        if is_ready { colour } else { colour.faded(0.3) },
    );
    if !is_ready {
        page.bar(within(rect, 8.0, 42.0, SIDE - 16.0, 5.0), charge, colour);
    }
    is_ready.then(|| within(rect, 1.0, 37.0, SIDE - 2.0, 16.0))
}

/// Returns its width.
fn orbs(page: &mut Page, rect: Rect, view: View<'_>) -> f32 {
    let count = view.rules().player.orbs.get().min(MOST_ORBS_SHOWN);
    let (plate, mut held) = (Rect { w: 14.0 + 27.0 * count as f32, ..rect }, view.orbs());
    page.add(plate, Shape::Plate { solid: true });
    for index in 0..count {
        let place = within(plate, 8.0 + 27.0 * index as f32, 7.0, 24.0, 24.0);
        match held.next().map(|school| looks().of::<School>(school)) {
            Some(look) => page.icon(place, look.icon, look.colour),
            None => page.icon(place.inset(4.0), Sprite::named("icon_slot"), palette::STEEL),
        }
    }
    if let Some(power) = view.power() {
        let left = 1.0 - power.age.part_of(power.age + power.left);
        page.bar(
            within(plate, 8.0, 35.0, plate.w - 20.0, 5.0),
            left,
            looks().of::<School>(power.school).colour,
        );
    }
    plate.w
}

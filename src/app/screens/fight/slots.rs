//! The HUD's spells, orbs and building, on either side of the core's gauge.

use crate::app::context::Context;
use crate::app::ui::{Page, display, within};
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::{Building, School, Spell};
use crate::controls::Action;
use crate::language::say;
use crate::math::Rect;
use crate::sim::{CoreState, View};

const SIDE: f32 = 52.0;
const HEIGHT: f32 = 44.0;
const GAP: f32 = 4.0;
const MOST_ORBS_SHOWN: u32 = 6;
/// A longer name of a key is cut to this many letters.
const KEY_LETTERS: usize = 5;

pub fn lay_out<I>(page: &mut Page<'_, I>, gauge: Rect, cx: &Context, view: View<'_>) {
    let top = gauge.bottom() - HEIGHT;
    let count = view.spells().count();
    // The buttons under the thumbs show all but the orbs.
    if page.is_touched && cx.session.as_ref().is_some_and(|it| it.is_flown()) {
        if count > 0 {
            orbs(page, Rect { x: gauge.right() + GAP, ..gauge }, view);
        }
        return;
    }
    // Nothing works while the core is down or starting up.
    let is_online = view.player().core == CoreState::Online;
    let key = |action| cx.key_name(action).unwrap_or_default();
    for (index, (spell, action)) in view.spells().zip(Action::SPELLS).enumerate() {
        let rect = Rect::new(gauge.x - (SIDE + GAP) * (count - index) as f32, top, SIDE, HEIGHT);
        // A spell that would shut the core down says so.
        let overheats = view.player().heat + spell.heat >= view.rules().core.shutdown.get();
        let colour =
            if overheats { palette::ENEMY } else { page.looks().of::<School>(spell.school).colour };
        let word = if overheats && spell.charge >= 1.0 { say!("core-hot") } else { key(action) };
        let icon = page.looks().of::<Spell>(spell.name).icon;
        if let Some(line) = slot(page, rect, icon, colour, spell.charge, is_online) {
            page.label(line, initial(&word, KEY_LETTERS), display(11.0).centred());
        }
    }
    let mut x = gauge.right() + GAP;
    if count > 0 {
        x += orbs(page, Rect { x, ..gauge }, view) + GAP;
    }
    if let Some((name, price)) = view.building() {
        let rect = Rect::new(x, top, SIDE, HEIGHT);
        let icon = page.looks().of::<Building>(name).icon;
        let charge = view.player().bullets as f32 / price.max(1) as f32;
        if let Some(line) = slot(page, rect, icon, palette::HEALTH, charge, is_online) {
            let key = initial(&key(Action::Build), 2);
            let style = display(11.0);
            page.label(Rect { w: 20.0, ..line }, key, style.centred());
            page.icon(
                within(line, 20.0, 3.0, 10.0, 10.0),
                Sprite::named("icon_bullet"),
                palette::PLAYER,
            );
            page.label(
                within(line, 30.0, 0.0, 20.0, line.h),
                price.to_string(),
                style.coloured(palette::PLAYER),
            );
        }
    }
}

/// `Right Bumper` as `RB`.
fn initial(name: &str, most: usize) -> String {
    if name.contains(' ') && name.chars().count() > most {
        name.split(' ').filter_map(|word| word.chars().next()).collect()
    } else {
        name.chars().take(most).collect()
    }
}

/// Returns the line under the icon, unless the bar of a slot that is not ready has taken it.
fn slot<I>(
    page: &mut Page<'_, I>,
    rect: Rect,
    icon: Sprite,
    colour: Colour,
    charge: f32,
    is_online: bool,
) -> Option<Rect> {
    page.plate(rect);
    let is_ready = charge >= 1.0 && is_online;
    page.icon(
        within(rect, 14.0, 3.0, 24.0, 24.0),
        icon,
        if is_ready { colour } else { colour.faded(0.45) },
    );
    if !is_ready {
        page.bar(
            within(rect, 8.0, 33.0, SIDE - 16.0, 4.0),
            charge,
            if is_online { colour } else { palette::STEEL },
        );
    }
    is_ready.then(|| within(rect, 1.0, 27.0, SIDE - 2.0, 16.0))
}

/// Returns its width.
fn orbs<I>(page: &mut Page<'_, I>, rect: Rect, view: View<'_>) -> f32 {
    let count = view.rules().player.orbs.get().min(MOST_ORBS_SHOWN);
    let plate = Rect { w: 14.0 + 21.0 * count as f32, ..rect };
    let mut held = view.orbs();
    page.plate(plate);
    for index in 0..count {
        let place = within(plate, 8.0 + 21.0 * index as f32, 5.0, 18.0, 18.0);
        match held.next().map(|school| page.looks().of::<School>(school)) {
            Some(look) => page.icon(place, look.icon, look.colour),
            None => page.icon(place.inset(2.0), Sprite::named("icon_slot"), palette::STEEL),
        }
    }
    if let Some(power) = view.power() {
        let left = 1.0 - power.age.part_of(power.age + power.left);
        page.bar(
            within(plate, 8.0, 25.0, plate.w - 16.0, 3.0),
            left,
            page.looks().of::<School>(power.school).colour,
        );
    }
    plate.w
}

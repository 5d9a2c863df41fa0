//! The touch controls, drawn over the fight.

use crate::app::context::Context;
use crate::app::play::thumbs::{Grip, STICK_RADIUS, THRUST_RADIUS, ThumbLayout};
use crate::app::ui::{Page, Shape, within};
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::{Building, School, Spell};
use crate::controls::Action;
use crate::math::{Rect, Vec2};
use crate::sim::{CoreState, View};

const RESTING: f32 = 0.3;

pub fn lay_out<I>(page: &mut Page<'_, I>, cx: &Context) {
    let Some((layout, view)) = cx.thumb_layout().zip(cx.touched_view()) else { return };
    page.add(page.canvas, Shape::Layer);
    for (stick, colour) in [(Grip::Move, palette::PLAYER), (Grip::Aim, palette::TEXT)] {
        self::stick(page, cx, &layout, stick, colour);
    }
    for &(action, rect) in &layout.buttons {
        let (icon, colour, charge) = face(page, view, action);
        let is_ready =
            charge >= 1.0 && (view.player().core == CoreState::Online || action == Action::Pause);
        let is_held = cx.grips.on(Grip::Button(action)).is_some();
        disc(
            page,
            "thumb_ring",
            rect.centre(),
            rect.w / 2.0,
            colour.faded(if is_held { 1.0 } else { 0.6 }),
        );
        page.icon(rect.inset(17.0), icon, colour.faded(if is_ready { 0.95 } else { 0.35 }));
        if charge < 1.0 {
            page.bar(within(rect, 19.0, 52.0, 28.0, 4.0), charge, colour);
        }
    }
}

fn stick<I>(
    page: &mut Page<'_, I>,
    cx: &Context,
    layout: &ThumbLayout,
    stick: Grip,
    colour: Colour,
) {
    let thumb = cx.grips.on(stick);
    let (centre, at) =
        thumb.map_or((layout.rest(stick), layout.rest(stick)), |it| (it.centre, it.at));
    let colour = colour.faded(if thumb.is_some() { 0.7 } else { RESTING });
    let rim = if stick == Grip::Move { THRUST_RADIUS } else { STICK_RADIUS };
    disc(page, "thumb_ring", centre, STICK_RADIUS, colour);
    let is_thrusting = stick == Grip::Move && centre.distance(at) > rim;
    if stick == Grip::Move {
        disc(page, "thumb_rim", centre, rim, palette::HEAT.faded(colour.opacity()));
    }
    let knob = if is_thrusting { palette::HEAT } else { colour };
    disc(page, "thumb_knob", centre + (at - centre).capped(rim), 22.0, knob);
}

fn disc<I>(page: &mut Page<'_, I>, sprite: &str, centre: Vec2, radius: f32, colour: Colour) {
    let rect = Rect::around(centre, Vec2::splat(2.0 * radius));
    page.add(rect, Shape::Emblem { sprite: Sprite::named(sprite), colour });
}

/// A button's icon and colour, and how near it is to being ready.
fn face<I>(page: &Page<'_, I>, view: View<'_>, action: Action) -> (Sprite, Colour, f32) {
    let (looks, player) = (page.looks(), view.player());
    if let Some((spell, _)) = view.spells().zip(Action::SPELLS).find(|(_, it)| *it == action) {
        let overheats = player.heat + spell.heat >= view.rules().core.shutdown.get();
        let colour =
            if overheats { palette::ENEMY } else { looks.of::<School>(spell.school).colour };
        return (looks.of::<Spell>(spell.name).icon, colour, spell.charge);
    }
    match (action, view.building()) {
        (Action::Build, Some((name, price))) => (
            looks.of::<Building>(name).icon,
            palette::HEALTH,
            player.bullets as f32 / price.max(1) as f32,
        ),
        (Action::Thrust, _) => (Sprite::named("icon_heat"), palette::HEAT, 1.0),
        _ => (Sprite::named("icon_pause"), palette::MUTED, 1.0),
    }
}

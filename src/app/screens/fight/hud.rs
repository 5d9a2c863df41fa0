//! What surrounds the fight: one slim row at the top, and one at the bottom.

use super::{boss, mission, slots, twist};
use crate::app::context::Context;
use crate::app::play::Session;
use crate::app::screens::parts::words::{self, amount};
use crate::app::ui::{Page, Viewport, display, within};
use crate::art::{Sprite, palette};
use crate::balance::schema::{Role, Tier, Trait};
use crate::math::{Rect, Vec2, lerp};
use crate::sim::{CoreState, PlayerView, View};
use crate::text::grouped;

const MARGIN: f32 = 8.0;
const ROW: f32 = 34.0;
const LOW_HEALTH: f32 = 0.3;
/// How much of a part of the HUD shows with the drone or a boss under it, and with any other enemy.
const ASIDE: f32 = 0.5;
const HALF_ASIDE: f32 = 0.95;

pub fn lay_out<I>(page: &mut Page<'_, I>, cx: &Context, session: &Session) {
    let area = page.hud_area();
    let view = session.run.view();
    let player = view.player();
    let middle = area.centre().x;
    let place = |page: &mut Page<'_, I>, rect: Rect| {
        page.opacity = presence(rect, cx.viewport, session);
        rect
    };
    let plate = place(page, Rect::new(area.x + MARGIN, MARGIN, 326.0, ROW));
    resources(page, plate, &player);
    let below = Rect::new(plate.x, plate.bottom() + 4.0, 0.0, 28.0);
    let taken = alerts(page, below, &player);
    mission::boons(page, Rect { x: below.x + taken, ..below }, view);
    let plate = place(page, Rect::new(middle - 140.0, MARGIN, 280.0, ROW));
    course(page, plate, view);
    let plate = place(page, Rect::new(area.right() - MARGIN - 326.0, MARGIN, 326.0, ROW));
    earnings(page, plate, view);
    let plate = place(page, Rect::new(area.right() - MARGIN - 168.0, below.y, 168.0, 116.0));
    mission::minimap(page, plate, session);
    if let Some(enemy) = view.enemies().find(|enemy| enemy.role == Role::Boss) {
        let rect = place(
            page,
            Rect::new(middle - boss::BAR_SIZE.x / 2.0, below.y, boss::BAR_SIZE.x, boss::BAR_SIZE.y),
        );
        boss::bar(page, rect, session, &enemy);
    }
    if view.enemies().all(|enemy| enemy.role != Role::Boss) {
        let row = place(page, Rect::new(middle - 140.0, below.y, 280.0, 26.0));
        twist::progress(page, row, view);
    }
    let gauge = Rect::new(middle - 180.0, page.status_line().y - 30.0, 360.0, 30.0);
    place(page, Rect::around(gauge.centre(), gauge.size() + Vec2::RIGHT * 300.0));
    core_gauge(page, gauge, view, &player);
    slots::lay_out(page, gauge, cx, view);
    page.opacity = 1.0;
}

/// A part of the HUD fades as a body comes under it.
fn presence(rect: Rect, viewport: Viewport, session: &Session) -> f32 {
    const FADE_DISTANCE: f32 = 36.0;
    let view = session.run.view();
    let in_room =
        |point: Vec2| viewport.to_world(point * viewport.canvas_scale(), session.camera.stage());
    let covered = Rect::around(
        in_room(rect.centre()),
        in_room(rect.corner() + rect.size()) - in_room(rect.corner()),
    );
    let allowed = |at: Vec2, radius: f32, least: f32| {
        lerp(
            least,
            1.0,
            ((covered.nearest(at).distance(at) - radius) / FADE_DISTANCE).clamp(0.0, 1.0),
        )
    };
    let by_enemies = view.enemies().map(|it| {
        allowed(
            it.position,
            it.radius,
            if matches!(it.role, Role::Boss | Role::Part) { ASIDE } else { HALF_ASIDE },
        )
    });
    by_enemies.fold(allowed(view.player().position, view.player().radius, ASIDE), f32::min)
}

fn resources<I>(page: &mut Page<'_, I>, plate: Rect, player: &PlayerView) {
    page.plate(plate);
    let share = player.health / player.max_health;
    let colour = if share <= LOW_HEALTH { palette::ENEMY } else { palette::HEALTH };
    page.icon(within(plate, 10.0, 8.0, 18.0, 18.0), Sprite::named("icon_health"), colour);
    page.bar(within(plate, 34.0, 12.0, 102.0, 10.0), share, colour);
    page.label(
        within(plate, 142.0, 5.0, 82.0, 24.0),
        words::health(player),
        display(14.0).coloured(colour),
    );

    let colour = if player.dry { palette::HEAT } else { palette::PLAYER };
    page.icon(within(plate, 225.0, 7.0, 20.0, 20.0), Sprite::named("icon_bullet"), colour);
    page.label(
        within(plate, 249.0, 3.0, 74.0, 28.0),
        grouped(player.bullets),
        display(21.0).coloured(colour),
    );
}

/// From the corner of `row`. Returns the width that they take.
fn alerts<I>(page: &mut Page<'_, I>, row: Rect, player: &PlayerView) -> f32 {
    let (icon, text, colour) = if player.dry {
        (Sprite::named("icon_warning"), "Dry · ram!".to_owned(), palette::HEAT)
    } else if player.spare_lives > 0 {
        (Sprite::named("perk_spare_life"), player.spare_lives.to_string(), palette::HEALTH)
    } else {
        return 0.0;
    };
    let style = display(14.0).coloured(colour);
    let plate = Rect { w: page.width(&text, style) + 48.0, ..row };
    page.plate(plate);
    page.figure(within(plate, 10.0, 5.0, plate.w - 20.0, 18.0), icon, text, style);
    plate.w + 4.0
}

fn course<I>(page: &mut Page<'_, I>, plate: Rect, view: View<'_>) {
    page.plate(plate);
    let place = view
        .mission()
        .map_or(format!("Room {}", view.room()), |it| format!("Sector {}", it.sector));
    page.label(within(plate, 12.0, 3.0, 108.0, 22.0), place, display(15.0));
    let looks = page.looks();
    let mutation = view.mutation().map(|attribute| looks.attribute[attribute].mutation_icon);
    let traits = view.report().traits.iter().map(|name| looks.of::<Trait>(name).icon);
    for (index, icon) in mutation.into_iter().chain(traits).take(4).enumerate() {
        page.icon(
            within(plate, 120.0 + 19.0 * index as f32, 5.0, 17.0, 17.0),
            icon,
            palette::VIOLET.mix(palette::WHITE, 0.3),
        );
    }
    let figure = within(plate, 196.0, 5.0, 76.0, 17.0);
    let pips = within(plate, 11.0, 27.0, plate.w - 22.0, 3.0);
    let style = display(13.0).coloured(palette::MUTED).right();
    if let Some((standing, all)) = view.monoliths() {
        page.figure(figure, Sprite::named("icon_clock"), view.report().ticks.to_string(), style);
        page.pips(pips, all, standing, palette::ENEMY);
    } else {
        let (wave, waves) = view.waves();
        let rooms = view.rules().last_room();
        page.figure(figure, Sprite::named("icon_wave"), format!("{wave}/{waves}"), style);
        page.pips(pips, rooms, (view.room() - 1) % rooms + 1, palette::PLAYER);
    }
}

fn earnings<I>(page: &mut Page<'_, I>, plate: Rect, view: View<'_>) {
    page.plate(plate);
    if let Some(look) = view.tier().map(|name| page.looks().of::<Tier>(name)) {
        page.icon(within(plate, 10.0, 8.0, 18.0, 18.0), look.icon, look.colour);
    }
    let coins = display(17.0).coloured(palette::COIN).right();
    page.figure(
        within(plate, 208.0, 6.0, 108.0, 22.0),
        Sprite::named("icon_coin"),
        grouped(view.coins()),
        coins,
    );

    let line = within(plate, 36.0, 5.0, 170.0, 17.0);
    if view.mission().is_some() {
        let style = display(13.0).coloured(palette::MUTED);
        return page.figure(
            Rect { y: line.y + 3.0, ..line },
            Sprite::named("icon_score"),
            grouped(view.score()),
            style,
        );
    }
    let report = view.report();
    let (icon, colour) = if report.score >= report.par {
        (Sprite::named("icon_check"), palette::HEALTH)
    } else {
        (Sprite::named("icon_par"), palette::MUTED)
    };
    let set = if view.rules().room(view.room()).par.is_some() { " set" } else { "" };
    page.figure(
        line,
        icon,
        format!("{}/{}{set}", grouped(report.score), grouped(report.par)),
        display(13.0).coloured(colour),
    );
    page.bar(
        within(plate, 36.0, 27.0, 150.0, 3.0),
        report.score as f32 / report.par.max(1) as f32,
        colour,
    );
}

fn core_gauge<I>(page: &mut Page<'_, I>, plate: Rect, view: View<'_>, player: &PlayerView) {
    let core = &view.rules().core;
    let part = |heat: f32| heat / core.shutdown.get();
    let (word, colour) = match player.core {
        CoreState::Shutdown => ("Down", palette::ENEMY),
        CoreState::Recovering { .. } => ("Boot", palette::COIN),
        CoreState::Online if player.hot => ("Hot", palette::HEAT.mix(palette::WHITE, 0.55)),
        CoreState::Online if player.chain.is_some() => {
            ("Hot", palette::HEAT.mix(palette::COIN, 0.7))
        }
        CoreState::Online => ("Core", palette::HEAT),
    };
    let chain = player.chain.filter(|links| *links > 0);
    let (icon, word) = match chain {
        Some(links) => (Sprite::named("icon_chain"), format!("Chain {links}")),
        None => (Sprite::named("icon_heat"), word.to_owned()),
    };
    page.plate(plate);
    page.figure(within(plate, 10.0, 6.0, 112.0, 18.0), icon, word, display(14.0).coloured(colour));
    page.label(
        within(plate, 306.0, 4.0, 46.0, 22.0),
        amount(player.heat),
        display(15.0).coloured(colour).right(),
    );
    let bar = within(plate, 124.0, 10.0, 180.0, 10.0);
    let warning = part(core.warning.get());
    let band = core.hot.as_ref().map(|hot| hot.above.get());
    if let Some(start) = band.map(part) {
        let width = bar.w * (warning - start).max(0.0);
        let strength = if player.chain.is_some() { 0.9 } else { 0.5 };
        page.fill(
            within(bar, bar.w * start, -3.0, width, bar.h + 6.0),
            palette::COIN.faded(strength),
        );
    }
    page.bar(bar, part(player.heat), colour);
    page.fill(
        within(bar, bar.w * warning, bar.h + 1.0, bar.w * (1.0 - warning), 2.0),
        palette::ENEMY,
    );
    for heat in [core.recovery.get(), core.warning.get()].into_iter().chain(band) {
        page.fill(within(bar, bar.w * part(heat) - 1.0, -3.0, 2.0, bar.h + 6.0), palette::TEXT);
    }
}

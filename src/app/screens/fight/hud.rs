//! What surrounds the fight: one slim row at the top, and one at the bottom.

use super::{boss, core, mission, race, seats, slots, twist};
use crate::app::context::Context;
use crate::app::play::Session;
use crate::app::screens::parts::words;
use crate::app::ui::{Page, Viewport, display, within};
use crate::art::{Sprite, palette};
use crate::balance::schema::{Role, Tier, Trait};
use crate::language::{grouped, say};
use crate::math::{Rect, Vec2, lerp};
use crate::sim::{PlayerView, View};

const MARGIN: f32 = 8.0;
const ROW: f32 = 34.0;
/// How much of a part of the HUD shows with the drone or a boss under it, and with any other enemy.
pub const ASIDE: f32 = 0.5;
const HALF_ASIDE: f32 = 0.8;

pub fn lay_out<I>(page: &mut Page<'_, I>, cx: &Context, session: &Session) {
    let area = page.hud_area();
    let view = session.run.view();
    let player = view.player();
    let middle = area.centre().x;
    let place = |page: &mut Page<'_, I>, rect: Rect| {
        page.opacity = presence(rect, cx.viewport, session, HALF_ASIDE);
        rect
    };
    let below = Rect::new(area.x + MARGIN, MARGIN + ROW + 4.0, 0.0, 28.0);
    if !view.is_a_team() {
        let plate = place(page, Rect::new(area.x + MARGIN, MARGIN, 326.0, ROW));
        resources(page, plate, &player);
        let taken = alerts(page, below, &player);
        mission::boons(page, Rect { x: below.x + taken, ..below }, view);
    }
    let plate = place(page, Rect::new(middle - 140.0, MARGIN, 280.0, ROW));
    course(page, plate, view);
    let plate = place(page, Rect::new(area.right() - MARGIN - 326.0, MARGIN, 326.0, ROW));
    earnings(page, plate, view);
    let plate = place(page, Rect::new(area.right() - MARGIN - 168.0, below.y, 168.0, 116.0));
    mission::minimap(page, plate, session);
    if let Some(gap) = session.ghost.as_ref().and_then(|ghost| ghost.gap(view)) {
        let top = if view.mission().is_some() { plate.bottom() + 4.0 } else { below.y };
        let plate = place(page, Rect { y: top, h: race::HEIGHT, ..plate });
        race::gap(page, plate, gap);
    }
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
    if view.is_a_team() {
        for seat in view.seats() {
            let plate = place(page, seats::place(page, seat));
            seats::lay_out(page, plate, seat, cx);
        }
    } else {
        let gauge = Rect::new(middle - 180.0, page.status_line().y - 30.0, 360.0, 30.0);
        place(page, Rect::around(gauge.centre(), gauge.size() + Vec2::RIGHT * 300.0));
        core::gauge(page, gauge, view, &player);
        slots::lay_out(page, gauge, cx, view);
    }
    page.opacity = 1.0;
}

/// A part of the HUD fades as a body comes under it: to `over_an_enemy` for a lesser one.
pub fn presence(rect: Rect, viewport: Viewport, session: &Session, over_an_enemy: f32) -> f32 {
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
            if matches!(it.role, Role::Boss | Role::Part) { ASIDE } else { over_an_enemy },
        )
    });
    let by_players =
        view.seats().map(View::player).map(|it| allowed(it.position, it.radius, ASIDE));
    by_enemies.chain(by_players).fold(1.0, f32::min)
}

fn resources<I>(page: &mut Page<'_, I>, plate: Rect, player: &PlayerView) {
    page.plate(plate);
    let share = player.health / player.max_health;
    let colour = words::health_colour(player);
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
        (Sprite::named("icon_warning"), say!("hud-dry"), palette::HEAT)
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
        .map_or(say!("room", room = view.room()), |it| say!("sector", sector = it.sector));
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
    let score = format!("{}/{}", grouped(report.score), grouped(report.par));
    let is_set = view.rules().room(view.room()).par.is_some();
    page.figure(
        line,
        icon,
        if is_set { say!("hud-set-par", score = score) } else { score },
        display(13.0).coloured(colour),
    );
    page.bar(
        within(plate, 36.0, 27.0, 150.0, 3.0),
        report.score as f32 / report.par.max(1) as f32,
        colour,
    );
}

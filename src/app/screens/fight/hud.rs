//! What surrounds the fight.

use super::{mission, slots};
use crate::app::context::Context;
use crate::app::play::Session;
use crate::app::screens::parts::words::{self, amount};
use crate::app::ui::{Page, Shape, Viewport, display, within};
use crate::art::{Sprite, palette};
use crate::balance::schema::{Role, Tier, Trait};
use crate::math::{Rect, Vec2};
use crate::sim::{CoreState, EnemyView, PlayerView, View};
use crate::text::grouped;

const MARGIN: f32 = 12.0;
const PLATE_HEIGHT: f32 = 68.0;
const LOW_HEALTH: f32 = 0.3;

pub fn lay_out<I>(page: &mut Page<'_, I>, cx: &Context, session: &Session) {
    let area = page.hud_area();
    let view = session.run.view();
    let player = view.player();
    let middle = area.centre().x;
    resources(page, Rect::new(area.x + MARGIN, MARGIN, 300.0, PLATE_HEIGHT), &player);
    course(page, Rect::new(middle - 140.0, MARGIN, 280.0, PLATE_HEIGHT), view);
    earnings(page, Rect::new(area.right() - MARGIN - 230.0, MARGIN, 230.0, PLATE_HEIGHT), view);
    mission::minimap(
        page,
        Rect::new(area.right() - MARGIN - 184.0, MARGIN + PLATE_HEIGHT + 6.0, 184.0, 128.0),
        session,
    );
    mission::boons(page, Rect::new(area.x + MARGIN, MARGIN + PLATE_HEIGHT + 6.0, 0.0, 28.0), view);
    let gauge = Rect::new(middle - 225.0, page.status_line().y - 46.0, 450.0, 46.0);
    core_gauge(page, gauge, view, &player);
    slots::lay_out(page, gauge, cx, view);

    if let Some(boss) = view.enemies().find(|enemy| enemy.role == Role::Boss) {
        boss_bar(
            page,
            Rect::new(middle - 280.0, MARGIN + PLATE_HEIGHT + 6.0, 560.0, 36.0),
            view,
            &boss,
        );
    }
    uncover_bodies(page, cx.viewport, session);
}

/// A plate turns see-through while the player or an enemy is under it.
fn uncover_bodies<I>(page: &mut Page<'_, I>, viewport: Viewport, session: &Session) {
    const MARGIN: f32 = 24.0;
    let view = session.run.view();

    let bodies: Vec<_> =
        view.enemies().map(|it| it.position).chain([view.player().position]).collect();
    let in_room =
        |point: Vec2| viewport.to_world(point * viewport.canvas_scale(), session.camera.centre);
    for item in page.items_mut() {
        if let Shape::Plate { solid } = &mut item.shape {
            let from = in_room(item.rect.corner());
            let to = in_room(item.rect.corner() + item.rect.size());
            let covered = Rect::around(from.lerp(to, 0.5), to - from).inset(-MARGIN);
            *solid = !bodies.iter().any(|at| covered.contains(*at));
        }
    }
}

fn boss_bar<I>(page: &mut Page<'_, I>, rect: Rect, view: View<'_>, boss: &EnemyView<'_>) {
    let colour = page.looks().enemy(boss.kind).colour;
    let name = display(17.0).coloured(colour.mix(palette::WHITE, 0.5)).centred();
    page.figure(
        within(rect, 0.0, 0.0, rect.w, 22.0),
        Sprite::named("icon_boss"),
        page.looks().title(boss.kind),
        name,
    );
    let bar = within(rect, 0.0, 26.0, rect.w, 10.0);
    page.bar(bar, boss.health / boss.max_health, colour);
    for phase in view.rules().enemy.get(boss.kind).into_iter().flat_map(|it| it.phase.values()) {
        page.fill(
            within(bar, phase.below_percent.of(bar.w) - 1.0, -2.0, 2.0, bar.h + 4.0),
            palette::TEXT,
        );
    }
}

fn resources<I>(page: &mut Page<'_, I>, plate: Rect, player: &PlayerView) {
    page.add(plate, Shape::Plate { solid: true });
    let share = player.health / player.max_health;
    let colour = if share <= LOW_HEALTH { palette::ENEMY } else { palette::HEALTH };
    page.icon(within(plate, 12.0, 8.0, 22.0, 22.0), Sprite::named("icon_health"), colour);
    page.bar(within(plate, 44.0, 12.0, 146.0, 14.0), share, colour);
    let health = words::health(player);
    page.label(
        within(plate, 196.0, 7.0, 94.0, 24.0),
        health,
        display(17.0).coloured(colour).right(),
    );

    let colour = if player.dry { palette::HEAT } else { palette::PLAYER };
    page.icon(within(plate, 10.0, 35.0, 26.0, 26.0), Sprite::named("icon_bullet"), colour);
    page.label(
        within(plate, 44.0, 33.0, 100.0, 30.0),
        grouped(player.bullets),
        display(28.0).coloured(colour),
    );
    if player.spare_lives > 0 && !player.dry {
        page.figure(
            within(plate, 220.0, 37.0, 70.0, 22.0),
            Sprite::named("perk_spare_life"),
            player.spare_lives.to_string(),
            display(16.0).coloured(palette::HEALTH).right(),
        );
    }
    if player.dry {
        page.label(
            within(plate, 150.0, 37.0, 140.0, 22.0),
            "Dry · ram!",
            display(16.0).coloured(colour).right(),
        );
    }
}

fn course<I>(page: &mut Page<'_, I>, plate: Rect, view: View<'_>) {
    page.add(plate, Shape::Plate { solid: true });
    let (wave, waves) = view.waves();
    page.label(
        within(plate, 14.0, 7.0, 130.0, 26.0),
        view.mission()
            .map_or(format!("Room {}", view.room()), |it| format!("Sector {}", it.sector)),
        display(22.0),
    );
    let looks = page.looks();
    let mutation = view.mutation().map(|attribute| looks.attribute[attribute].mutation_icon);
    let traits = view.report().traits.iter().map(|name| looks.of::<Trait>(name).icon);
    for (index, icon) in mutation.into_iter().chain(traits).take(4).enumerate() {
        page.icon(
            within(plate, 242.0 - 29.0 * index as f32, 8.0, 24.0, 24.0),
            icon,
            palette::VIOLET,
        );
    }
    if let Some((standing, all)) = view.monoliths() {
        return mission::progress(page, plate, view, standing, all);
    }
    let style = display(15.0).coloured(palette::MUTED).right();
    page.figure(
        within(plate, 184.0, 40.0, 82.0, 20.0),
        Sprite::named("icon_wave"),
        format!("{wave}/{waves}"),
        style,
    );
    page.pips(
        within(plate, 12.0, 46.0, 166.0, 8.0),
        view.rules().last_room(),
        (view.room() - 1) % view.rules().last_room() + 1,
        palette::PLAYER,
    );
}

fn earnings<I>(page: &mut Page<'_, I>, plate: Rect, view: View<'_>) {
    page.add(plate, Shape::Plate { solid: true });
    if let Some(look) = view.tier().map(|name| page.looks().of::<Tier>(name)) {
        page.icon(within(plate, 14.0, 9.0, 24.0, 24.0), look.icon, look.colour);
    }
    let coins = display(24.0).coloured(palette::COIN).right();
    page.figure(
        within(plate, 46.0, 8.0, 170.0, 26.0),
        Sprite::named("icon_coin"),
        grouped(view.coins()),
        coins,
    );

    if view.mission().is_some() {
        let line = within(plate, 12.0, 38.0, 204.0, 20.0);
        let style = display(15.0).coloured(palette::MUTED).right();
        return page.figure(line, Sprite::named("icon_score"), grouped(view.score()), style);
    }
    let report = view.report();
    let is_set = view.rules().room(view.room()).par.is_some();
    let (icon, colour) = if report.score >= report.par {
        (Sprite::named("icon_check"), palette::HEALTH)
    } else {
        (Sprite::named("icon_par"), palette::MUTED)
    };
    let text = format!(
        "{}/{}{}",
        grouped(report.score),
        grouped(report.par),
        if is_set { " set" } else { "" }
    );
    page.figure(
        within(plate, 12.0, 38.0, 204.0, 20.0),
        icon,
        text,
        display(15.0).coloured(colour).right(),
    );
    page.bar(
        within(plate, 14.0, 61.0, 196.0, 3.0),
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
        CoreState::Online if player.hot => ("Hot", palette::HEAT.mix(palette::WHITE, 0.35)),
        CoreState::Online => ("Core", palette::HEAT),
    };
    page.add(plate, Shape::Plate { solid: true });
    page.figure(
        within(plate, 12.0, 11.0, 92.0, 24.0),
        Sprite::named("icon_heat"),
        word,
        display(16.0).coloured(colour),
    );
    page.label(
        within(plate, 368.0, 11.0, 68.0, 24.0),
        amount(player.heat),
        display(18.0).coloured(colour).right(),
    );
    let bar = within(plate, 108.0, 9.0, 254.0, 14.0);
    let warning = part(core.warning.get());
    page.bar(bar, part(player.heat), colour);
    page.fill(
        within(bar, bar.w * warning, bar.h + 1.0, bar.w * (1.0 - warning), 2.0),
        palette::ENEMY,
    );
    for heat in [core.recovery.get(), core.warning.get()] {
        let x = bar.w * part(heat);
        page.fill(within(bar, x - 1.0, -3.0, 2.0, bar.h + 6.0), palette::TEXT);
        page.label(
            within(bar, x - 30.0, bar.h + 5.0, 60.0, 15.0),
            amount(heat),
            display(11.0).coloured(palette::MUTED).centred(),
        );
    }
}

//! What surrounds the fight.

use super::{amount, pips};
use crate::app::page::{Page, Shape, body, display, within};
use crate::app::tutorial::Lesson;
use crate::app::{App, Session};
use crate::art::{Colour, Sprite, looks, palette};
use crate::math::{Rect, vec2};
use crate::sim::{CoreState, Outcome, Overtime, Phase, PlayerView, VIEW_SIZE, View};
use crate::text::grouped;

const MARGIN: f32 = 12.0;
const PLATE_HEIGHT: f32 = 68.0;
const LOW_HEALTH: f32 = 0.3;

/// The HUD keeps to the fight's own width, however wide the window is.
pub fn area(page: &Page) -> Rect {
    Rect::around(page.canvas.centre(), vec2(page.canvas.w.min(VIEW_SIZE.x), page.canvas.h))
}

pub fn lay_out(page: &mut Page, app: &App, session: &Session) {
    let (area, view) = (area(page), session.run.view());
    let (player, middle) = (view.player(), area.centre().x);
    resources(page, Rect::new(area.x + MARGIN, MARGIN, 300.0, PLATE_HEIGHT), &player);
    course(page, Rect::new(middle - 140.0, MARGIN, 280.0, PLATE_HEIGHT), view);
    earnings(page, Rect::new(area.right() - MARGIN - 190.0, MARGIN, 190.0, PLATE_HEIGHT), view);
    core_gauge(
        page,
        Rect::new(middle - 225.0, area.bottom() - MARGIN - 46.0, 450.0, 46.0),
        view,
        &player,
    );

    let banner_box = Rect::new(middle - 330.0, area.centre().y - 236.0, 660.0, 76.0);
    if (0.05..1.0).contains(&app.restart_held) {
        banner(page, banner_box, ("Hold to restart", "", palette::TEXT));
        page.bar(within(banner_box, 200.0, 58.0, 260.0, 8.0), app.restart_held, palette::TEXT);
    } else if let Some((title, detail, colour)) = message(session, &player) {
        banner(page, banner_box, (&title, &detail, colour));
    }
    if let Some(lesson) = Lesson::due(view, app.saves.profile()).filter(|_| session.id().is_some())
    {
        prompt(page, area, lesson.prompt(app.settings(), app.hands.device));
    }
}

fn resources(page: &mut Page, plate: Rect, player: &PlayerView) {
    page.add(plate, Shape::Plate);
    let share = player.health / player.max_health;
    let colour = if share <= LOW_HEALTH { palette::ENEMY } else { palette::HEALTH };
    page.icon(within(plate, 12.0, 8.0, 22.0, 22.0), Sprite::named("icon_health"), colour);
    page.bar(within(plate, 44.0, 12.0, 146.0, 14.0), share, colour);
    let health = format!("{}/{}", amount(player.health.ceil()), amount(player.max_health.ceil()));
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
    if player.dry {
        page.label(
            within(plate, 150.0, 37.0, 140.0, 22.0),
            "Dry · ram!",
            display(16.0).coloured(colour).right(),
        );
    }
}

fn course(page: &mut Page, plate: Rect, view: View<'_>) {
    page.add(plate, Shape::Plate);
    let (wave, waves) = view.waves();
    page.label(
        within(plate, 14.0, 7.0, 130.0, 26.0),
        format!("Room {}", view.room()),
        display(22.0),
    );
    if let Some(look) = view.mutation().map(|attribute| &looks().attribute[attribute]) {
        let style = display(15.0).coloured(palette::VIOLET).right();
        page.figure(
            within(plate, 148.0, 9.0, 118.0, 22.0),
            look.mutation_icon,
            &look.mutation_name,
            style,
        );
    }
    let style = display(15.0).coloured(palette::MUTED).right();
    page.figure(
        within(plate, 184.0, 40.0, 82.0, 20.0),
        Sprite::named("icon_wave"),
        format!("{wave}/{waves}"),
        style,
    );
    pips(
        page,
        within(plate, 12.0, 46.0, 166.0, 8.0),
        view.rules().last_room(),
        view.room(),
        palette::PLAYER,
    );
}

fn earnings(page: &mut Page, plate: Rect, view: View<'_>) {
    page.add(plate, Shape::Plate);
    let coins = display(24.0).coloured(palette::COIN).right();
    page.figure(
        within(plate, 12.0, 8.0, 164.0, 26.0),
        Sprite::named("icon_coin"),
        grouped(view.coins()),
        coins,
    );
    let score = display(16.0).coloured(palette::MUTED).right();
    page.figure(
        within(plate, 12.0, 40.0, 164.0, 20.0),
        Sprite::named("icon_score"),
        grouped(view.score()),
        score,
    );
}

fn core_gauge(page: &mut Page, plate: Rect, view: View<'_>, player: &PlayerView) {
    let core = &view.rules().core;
    let part = |heat: f32| heat / core.shutdown.get();
    let (word, colour) = match player.core {
        CoreState::Shutdown => ("Down", palette::ENEMY),
        CoreState::Recovering { .. } => ("Boot", palette::COIN),
        CoreState::Online if player.hot => ("Hot", palette::HEAT.mix(palette::WHITE, 0.35)),
        CoreState::Online => ("Core", palette::HEAT),
    };
    page.add(plate, Shape::Plate);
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

fn message(session: &Session, player: &PlayerView) -> Option<(String, String, Colour)> {
    let view = session.run.view();
    let say =
        |title: &str, detail: &str, colour| Some((title.to_owned(), detail.to_owned(), colour));
    match (view.phase(), view.overtime(), player.core) {
        (Phase::Over, ..) if session.run.outcome() == Some(&Outcome::Victory) => {
            say("Victory", "", palette::COIN)
        }
        (Phase::Over, ..) => None,
        (Phase::Cleared, ..) => say("Room cleared", "", palette::HEALTH),
        (_, _, CoreState::Shutdown) => {
            say("Core shutdown", "Thrusters and weapons are dead until it cools", palette::ENEMY)
        }
        (_, Some(Overtime::Warning), _) => {
            say("Overtime", "Damage an enemy, or the arena will hurt you", palette::ENEMY)
        }
        (_, Some(Overtime::Hurting), _) => {
            say("Overtime", "Damage an enemy to stop it", palette::ENEMY)
        }
        (_, _, CoreState::Recovering { .. }) => {
            say("Core online", "Weapons are coming back", palette::COIN)
        }
        _ if player.hot => say("Overheating", "Let go of the thrusters", palette::HEAT),
        (Phase::Approach, ..) => {
            let detail = view.mutation().map(|attribute| {
                let percent = view.rules().room(view.room()).mutation.percent(attribute);
                format!(
                    "{} enemies: +{percent}% {}",
                    looks().attribute[attribute].mutation_name,
                    attribute.name()
                )
            });
            let is_last = view.room() == view.rules().last_room();
            let title = if is_last { "Final room" } else { "Fly to the pad" };
            let is_taught = view.room() == 1 && session.id().is_some();
            say(title, &detail.unwrap_or_default(), palette::TEXT).filter(|_| !is_taught)
        }
        _ => None,
    }
}

fn banner(page: &mut Page, rect: Rect, (title, detail, colour): (&str, &str, Colour)) {
    let width = page.width(title, display(38.0)).max(page.width(detail, body(18.0))).min(rect.w);
    let height = if detail.is_empty() { 44.0 } else { rect.h };
    page.add(
        within(rect, (rect.w - width) / 2.0 - 22.0, -6.0, width + 44.0, height + 12.0),
        Shape::Plate,
    );
    page.label(
        within(rect, 0.0, 0.0, rect.w, 44.0),
        title,
        display(38.0).coloured(colour).centred(),
    );
    if !detail.is_empty() {
        page.label(
            within(rect, 0.0, 46.0, rect.w, 28.0),
            detail,
            body(18.0).coloured(palette::TEXT).centred(),
        );
    }
}

fn prompt(page: &mut Page, area: Rect, (keys, text): (Vec<String>, &str)) {
    let style = body(19.0).coloured(palette::TEXT);
    let widths: Vec<f32> =
        keys.iter().map(|key| (page.width(key, display(14.0)) + 20.0).max(32.0)).collect();
    let keys_width: f32 = widths.iter().map(|width| width + 6.0).sum();
    let text_width = page.width(text, style).min(area.w - 70.0 - keys_width);
    let plate = Rect::around(
        vec2(area.centre().x, area.bottom() - 104.0),
        vec2(keys_width + text_width + 38.0, 50.0),
    );
    page.add(plate, Shape::Plate);
    let mut x = 12.0;
    for (key, width) in keys.iter().zip(widths) {
        page.keycap(within(plate, x, 9.0, width, 32.0), key);
        x += width + 6.0;
    }
    page.label(within(plate, x + 8.0, 0.0, text_width, plate.h), text, style);
}

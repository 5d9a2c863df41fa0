//! What the HUD says in words: banners and the tutorial's prompts.

use super::trait_text;
use crate::app::page::{Page, Shape, body, display, within};
use crate::app::tutorial::Lesson;
use crate::app::{App, Session};
use crate::art::{Colour, looks, palette};
use crate::balance::schema::{Role, School, Trait};
use crate::balance::wording;
use crate::math::{Rect, vec2};
use crate::sim::{CoreState, Outcome, Overtime, Phase, PlayerView, View};
use crate::text::{counted, grouped, titled};

const MOST_BRIEFED_TRAITS: usize = 3;
const MISSION_BANNER_SECONDS: f32 = 3.5;
const POWER_BANNER_SECONDS: f32 = 1.0;

pub fn lay_out(page: &mut Page, area: Rect, app: &App, session: &Session) {
    let (view, player) = (session.run.view(), session.run.view().player());
    let banner_box = Rect::new(area.centre().x - 330.0, area.centre().y - 216.0, 660.0, 76.0);
    if (0.05..1.0).contains(&app.restart_held) {
        banner(page, banner_box, ("Hold to restart", "", palette::TEXT));
        page.bar(within(banner_box, 200.0, 58.0, 260.0, 8.0), app.restart_held, palette::TEXT);
    } else if let Some((title, detail, colour)) = message(session, &player) {
        banner(page, banner_box, (&title, &detail, colour));
    }
    if is_arriving(view) {
        briefing(page, area, view);
    }
    if let Some(lesson) = Lesson::due(view, app.saves.profile()).filter(|_| session.id().is_some())
    {
        prompt(page, area, lesson.prompt(app.settings(), app.hands.device));
    }
}

/// Before the fight, or in a mission's first moments.
fn is_arriving(view: View<'_>) -> bool {
    view.phase() == Phase::Approach
        || view.mission().is_some() && view.tick().seconds() < MISSION_BANNER_SECONDS
}

/// What each of the room's traits does, while there is time to read it.
fn briefing(page: &mut Page, area: Rect, view: View<'_>) {
    for (index, name) in view.report().traits.iter().take(MOST_BRIEFED_TRAITS).enumerate() {
        let (text, style) = (
            format!("{} · {}", titled(name), trait_text(view.rules(), name)),
            body(16.0).coloured(palette::TEXT),
        );
        let width = page.width(&text, style).min(area.w - 100.0) + 60.0;
        let plate =
            Rect::around(area.centre() + vec2(0.0, 110.0 + 40.0 * index as f32), vec2(width, 36.0));
        page.add(plate, Shape::Plate { solid: false });
        page.figure(
            within(plate, 14.0, 6.0, width - 28.0, 24.0),
            looks().of::<Trait>(name).icon,
            text,
            style,
        );
    }
}

/// The biome's name and rule in its first room, and otherwise the mutation.
fn arrival(view: View<'_>) -> (String, String) {
    let (rules, room) = (view.rules(), view.room());
    let is_new = room == 1
        || view.mission().is_some()
        || rules.room(room - 1).biome != rules.room(room).biome;
    if let Some((name, biome)) =
        view.biome().and_then(|it| Some((it, rules.biome.get(it)?))).filter(|_| is_new)
    {
        let whom = if biome.for_everyone { "everyone" } else { "you" };
        let (name, rule) =
            (titled(name), format!("{} for {whom}", wording::fitting(rules, biome.fitting())));
        return match view.monoliths() {
            Some((_, all)) => {
                (format!("Destroy {}", counted(all, "monolith")), format!("{name}: {rule}"))
            }
            None => (name, rule),
        };
    }
    let detail = view.mutation().map(|attribute| {
        let percent = rules.mutation(room).percent(attribute);
        format!(
            "{} enemies: +{percent}% {}",
            looks().attribute[attribute].mutation_name,
            attribute.name()
        )
    });
    let title = if room == view.last_room() { "Final room" } else { "Fly to the pad" };
    (title.into(), detail.unwrap_or_default())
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
        (Phase::Cleared, ..) if view.mission().is_some() => say("Sector won", "", palette::HEALTH),
        (Phase::Cleared, ..) => {
            let (report, verdict) =
                (view.report(), if view.report().met_par() { "met" } else { "missed" });
            say(
                "Room cleared",
                &format!(
                    "Par {verdict}: {} against {}",
                    grouped(report.score),
                    grouped(report.par)
                ),
                palette::HEALTH,
            )
        }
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
        _ if view.power().is_some_and(|power| power.age.seconds() < POWER_BANNER_SECONDS) => {
            let power = view.power()?;
            let name = &view.rules().school.get(power.school)?.power.name;
            say(&titled(name), "", looks().of::<School>(power.school).colour)
        }
        _ if is_arriving(view) => {
            let ((title, detail), is_taught) =
                (arrival(view), view.room() == 1 && session.id().is_some());
            Some((title, detail, palette::TEXT)).filter(|_| !is_taught)
        }
        _ => {
            let boss = view.markers().find(|it| {
                view.rules().enemy.get(it.kind).is_some_and(|it| it.role == Role::Boss)
            })?;
            say(&looks().title(boss.kind), "", looks().enemy(boss.kind).colour)
        }
    }
}

fn banner(page: &mut Page, rect: Rect, (title, detail, colour): (&str, &str, Colour)) {
    let width = page.width(title, display(38.0)).max(page.width(detail, body(18.0))).min(rect.w);
    let height = if detail.is_empty() { 44.0 } else { rect.h };
    page.add(
        within(rect, (rect.w - width) / 2.0 - 22.0, -6.0, width + 44.0, height + 12.0),
        Shape::Plate { solid: false },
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
    page.add(plate, Shape::Plate { solid: false });
    let mut x = 12.0;
    for (key, width) in keys.iter().zip(widths) {
        page.keycap(within(plate, x, 9.0, width, 32.0), key);
        x += width + 6.0;
    }
    page.label(within(plate, x + 8.0, 0.0, text_width, plate.h), text, style);
}

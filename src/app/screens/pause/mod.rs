//! The pause menu, beside the status sheet.

mod sheet;

use super::confirm::{ConfirmScreen, Question};
use super::parts::seats;
use super::settings::SettingsScreen;
use super::team::SeatsScreen;
use super::{IN_BROWSER, launch, routes, seed};
use crate::app::context::Context;
use crate::app::cue::Chime;
use crate::app::play::Session;
use crate::app::screens::parts::words;
use crate::app::stack::{Screen, ScreenKind, Transition};
use crate::app::ui::TextButton;
use crate::app::ui::{Detail, Sheet, Tile};
use crate::app::ui::{Page, body, display, works_menus};
use crate::art::{Sprite, palette};
use crate::controls::{Action, Button, DeviceEvent};
use crate::language::say;
use crate::sim::Seat;
use crate::store::SaveState;

pub struct PauseScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Resume,
    Settings,
    Leave,
    Records,
    Download,
    Quit,
    Abandon,
    CopySeed,
    Race,
    /// To change who sits where.
    Seats,
    /// The status sheet of this seat.
    Show(Seat),
    /// A part of the status sheet, which is only read about while it has the focus.
    Read(usize),
}

impl Screen for PauseScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Pause;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(session) = &cx.session else { return };
        page.shade(0.8);
        page.label(page.at(40.0, 96.0, 320.0, 50.0), say!("pause-title"), display(46.0));
        for (index, button) in buttons(session, cx).into_iter().enumerate() {
            button.show(page, page.at(40.0, 176.0 + 64.0 * index as f32, 310.0, 52.0));
        }
        let is_a_team = session.run.view().is_a_team();
        if is_a_team {
            seat_row(page, session);
        }
        if session.counts()
            && let SaveState::Stopped(why) = cx.save_state()
        {
            let style = body(15.0).coloured(palette::HEAT);
            page.paragraph(
                page.at(40.0, 490.0, 310.0, 84.0),
                page.fitted(&why, style, 780.0),
                style,
            );
        }
        let view = session.run.view().from_seat(session.shown_seat).unwrap_or(session.run.view());
        let paint =
            if is_a_team { Some(page.looks().seat(view.seat()).colour) } else { cx.paint() };
        page.seed_button(
            page.at(40.0, 580.0, 310.0, 40.0),
            session.run.setup().world_seed(),
            Intent::CopySeed,
        );
        page.on_back(Intent::Resume);
        sheet::lay_out(page, page.at(390.0, 30.0, 540.0, 660.0), view, paint);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(session) = &cx.session else { return };
        let view = cx.touched_view().unwrap_or(session.run.view());
        let mut sheet = Sheet::new(say!("pause-title"), Intent::Resume);
        sheet.figures = words::resources(view).into();
        let mut buttons = buttons(session, cx);
        sheet.buttons.push(buttons.remove(0));
        buttons.push(TextButton::new(
            Sprite::named("icon_copy"),
            say!("touch-copy-seed"),
            Intent::CopySeed,
        ));
        sheet.tiles.extend(buttons.into_iter().map(|it| Tile::button(it.icon, it.text, it.intent)));
        let entries = sheet::entries(page, view);
        for (index, (icon, caption)) in entries.iter().enumerate() {
            sheet.tiles.push(Tile::pick(
                *icon,
                caption.title.clone(),
                caption.colour,
                Intent::Read(index),
            ));
        }
        sheet.show_with(page, |_, intent| {
            let Intent::Read(index) = intent else { return None };
            entries.get(index).map(|(_, caption)| Detail::of(caption.clone()))
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Resume => return Transition::BackToFirstButton,
            Intent::Settings => return Transition::push(SettingsScreen::default()),
            Intent::Abandon => return Transition::push(ConfirmScreen::new(Question::AbandonRun)),
            Intent::Leave => {
                cx.leave_run();
                return routes::title();
            }
            Intent::Records => {
                cx.leave_run();
                return routes::records(cx);
            }
            Intent::Race => return launch::race_recording(cx),
            Intent::Seats => return Transition::push(SeatsScreen::default()),
            Intent::Show(seat) => cx.session.iter_mut().for_each(|it| it.shown_seat = seat),
            Intent::Download => cx.download_replay(),
            Intent::Quit => cx.quit(),
            Intent::CopySeed => seed::copy_from(self, cx),
            Intent::Read(_) => cx.press_sound = None,
        }
        Transition::Stay
    }

    fn intercept(&mut self, event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
        on_pause_button(event, cx, Transition::BackToFirstButton)
    }
}

/// A button for each seat's status sheet, and one for changing seats.
fn seat_row(page: &mut Page<'_, Intent>, session: &Session) {
    for seat in session.run.seats() {
        let rect = page.at(40.0 + 46.0 * seat.index() as f32, 632.0, 42.0, 42.0);
        let is_shown = seat == session.shown_seat;
        page.hotspot(
            rect,
            Intent::Show(seat),
            if is_shown { page.looks().seat(seat).colour } else { palette::STEEL },
        );
        page.opacity = if is_shown { 1.0 } else { 0.6 };
        seats::marker(page, rect.inset(6.0), seat);
        page.opacity = 1.0;
    }
    if session.has_a_party() {
        page.button(
            page.at(226.0, 632.0, 124.0, 42.0),
            Sprite::named("icon_team"),
            say!("pause-seats"),
            Intent::Seats,
        );
    }
}

pub fn is_pause_button(button: Button, cx: &Context) -> bool {
    cx.settings().bindings.action(button) == Some(Action::Pause)
}

/// For a screen with a menu: the pause button leads there, unless it is one that works menus.
pub fn on_pause_button(
    event: DeviceEvent,
    cx: &mut Context,
    there: Transition,
) -> Option<Transition> {
    let DeviceEvent::Pressed(button) = event else { return None };
    if works_menus(button) || !is_pause_button(button, cx) {
        return None;
    }
    cx.chime(Chime::Back);
    Some(there)
}

fn buttons(session: &Session, cx: &Context) -> Vec<TextButton<Intent>> {
    let mut buttons = Vec::new();
    let mut add = |icon, text, intent| buttons.push(TextButton::new(icon, text, intent));
    add(Sprite::named("icon_play"), say!("resume"), Intent::Resume);
    add(Sprite::named("icon_settings"), say!("settings"), Intent::Settings);
    let is_a_team = session.run.view().is_a_team();
    if session.is_a_recording() {
        add(Sprite::named("icon_back"), say!("records"), Intent::Records);
    } else {
        let text = match cx.save_state() {
            _ if !session.counts() => say!("leave"),
            SaveState::Stopped(_) => say!("pause-leave-unsaved"),
            SaveState::Saved | SaveState::Writing => say!("save-and-leave"),
        };
        add(Sprite::named("icon_back"), text, Intent::Leave);
    }
    if IN_BROWSER {
        add(Sprite::named("icon_download"), say!("download-replay"), Intent::Download);
    } else {
        add(Sprite::named("icon_quit"), say!("pause-quit"), Intent::Quit);
    }
    if session.is_played_by_hand() {
        add(Sprite::named("icon_skull"), say!("pause-abandon"), Intent::Abandon);
    } else if session.is_a_recording() && !is_a_team {
        add(Sprite::named("icon_ghost"), say!("pause-race"), Intent::Race);
    }
    buttons
}

//! Settings and key bindings.

mod more;
mod touch;

use self::more::Transfer;
use super::rebind::RebindScreen;
use crate::app::context::Context;
use crate::app::cue::Chime;
use crate::app::settings::Settings;
use crate::app::settings::{Dial, Quality, Setting};
use crate::app::stack::{Screen, ScreenKind, Station, Transition};
use crate::app::ui::{Control, Page, Turn, body, display, within};
use crate::art::{Sprite, palette};
use crate::controls::{Action, Bindings, Slot};
use crate::language::{id_of, say};
use crate::math::Rect;
use crate::store::SaveFile;

const WIDTH: f32 = 600.0;

#[derive(Default)]
pub struct SettingsScreen {
    pub tab: SettingsTab,
    has_a_backup: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SettingsTab {
    #[default]
    General,
    Play,
    Controls,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Tab(SettingsTab),
    Adjust(Setting),
    Rebind(Action, Slot),
    /// One step down or up, for a touch screen.
    Nudge(Setting, Turn),
    Language,
    Transfer(Transfer),
    ResetBindings,
    Back,
}

impl Screen for SettingsScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Pause;
    const STATION: Option<Station> = Some(Station::Console);

    fn enter(&mut self, cx: &mut Context) -> Transition {
        self.has_a_backup =
            cx.session.is_none() && cx.saves.with_store(|it| SaveFile::backup(it).is_some());
        Transition::Stay
    }

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        // In the hangar the console stands to the right; over a fight the panel is alone.
        let left = if cx.session.is_some() { 180.0 } else { 40.0 };
        if cx.session.is_some() {
            page.shade(0.88);
        }
        let area = page.at(left, 0.0, WIDTH, 720.0);
        page.label(within(area, 0.0, 36.0, 400.0, 48.0), say!("settings"), display(46.0));
        let tabs =
            [SettingsTab::General, SettingsTab::Play, SettingsTab::Controls, SettingsTab::More];
        for (index, other) in tabs.into_iter().enumerate() {
            let rect = within(area, 152.0 * index as f32, 104.0, 144.0, 44.0);
            page.hotspot(rect, Intent::Tab(other), palette::VIOLET);
            let colour = if other == self.tab { palette::WHITE } else { palette::MUTED };
            if other == self.tab {
                page.fill(rect.inset(6.0), palette::VIOLET.shaded(0.7));
            }
            page.label(
                rect.inset(6.0),
                say!(id_of("tab", other)),
                display(19.0).coloured(colour).centred(),
            );
        }
        let list = within(area, 0.0, 166.0, WIDTH, 410.0);
        let help = match self.tab {
            SettingsTab::General => dials(page, cx, list, &Setting::GENERAL),
            SettingsTab::Play => dials(page, cx, list, &Setting::PLAY),
            SettingsTab::Controls => bindings(page, cx, list),
            SettingsTab::More => self.more(page, cx, list),
        };
        page.paragraph(within(area, 0.0, 578.0, WIDTH, 50.0), help, body(16.0));
        page.back_button(within(area, 0.0, 632.0, 180.0, 50.0), Intent::Back);
        if self.tab == SettingsTab::Controls {
            let rect = within(area, 360.0, 632.0, 240.0, 50.0);
            page.button(
                rect,
                Sprite::named("icon_keys"),
                say!("bindings-reset"),
                Intent::ResetBindings,
            );
        }
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        self.sheet(page, cx);
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Tab(tab) => {
                self.tab = tab;
                return Transition::Select;
            }
            Intent::Adjust(_) => {
                cx.press_sound = None;
                self.turn(intent, Turn::Cycle, cx);
            }
            Intent::Rebind(action, slot) => {
                return Transition::push(RebindScreen::new(action, slot));
            }
            Intent::Nudge(setting, turn) => self.turn(Intent::Adjust(setting), turn, cx),
            Intent::Language => cx.turn_language(true),
            Intent::Transfer(transfer) => return transfer.begin(cx),
            Intent::ResetBindings => {
                cx.change_settings(|settings| settings.bindings = Bindings::default());
            }
            Intent::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn turn(&mut self, control: Intent, turn: Turn, cx: &mut Context) {
        if control == Intent::Language {
            cx.turn_language(turn != Turn::Down);
        }
        if let Intent::Adjust(setting) = control
            && cx.change_settings(|settings| settings.dial(setting).turn(turn))
        {
            cx.chime(Chime::Move);
        }
    }
}

/// Returns the help for the row in focus.
fn dials(page: &mut Page<'_, Intent>, cx: &Context, list: Rect, settings: &[Setting]) -> String {
    let mut values = cx.settings().clone();
    let mut help = String::new();
    for (index, &setting) in settings.iter().enumerate() {
        let row = within(list, 0.0, 51.0 * index as f32, WIDTH, 45.0);
        let name = say!(id_of("setting", setting));
        let dial = values.dial(setting);
        let track = within(row, 300.0, 18.5, 180.0, 8.0);
        let control = match dial {
            Dial::Switch(_) => Control::Switch,
            Dial::Percent { .. } | Dial::Quality(_) => Control::Slider(track),
        };
        if page.control(row, Intent::Adjust(setting), palette::VIOLET, control) {
            help = say!(id_of("help", setting));
        }
        page.label(within(row, 20.0, 0.0, 270.0, row.h), name, body(19.0).coloured(palette::TEXT));
        match dial {
            Dial::Switch(is_on) => switch(page, within(row, 420.0, 10.5, 60.0, 24.0), *is_on),
            Dial::Quality(quality) => {
                slider(page, track, *quality as usize as f32 / (Quality::ALL.len() - 1) as f32)
            }
            Dial::Percent { value, min, max } => {
                slider(page, track, f32::from(*value - min) / f32::from(max - min))
            }
        }
        let reading = reading(&mut values, setting);
        page.label(within(row, 490.0, 0.0, 92.0, row.h), reading, display(18.0).right());
    }
    help
}

fn switch(page: &mut Page<'_, Intent>, track: Rect, is_on: bool) {
    page.bar(track, f32::from(is_on), palette::VIOLET);
    let knob = within(track, if is_on { 33.0 } else { 3.0 }, 3.0, 24.0, 18.0);
    page.fill(knob, if is_on { palette::WHITE } else { palette::MUTED });
}

fn slider(page: &mut Page<'_, Intent>, track: Rect, part: f32) {
    page.bar(track, part, palette::VIOLET);
    page.fill(within(track, part * (track.w - 6.0), -6.0, 6.0, 20.0), palette::TEXT);
}

/// Returns the help.
fn bindings(page: &mut Page<'_, Intent>, cx: &Context, list: Rect) -> String {
    let heading = display(13.0).coloured(palette::MUTED).centred();
    page.label(within(list, 144.0, 0.0, 302.0, 20.0), say!("bindings-keys"), heading);
    page.label(within(list, 452.0, 0.0, 148.0, 20.0), say!("bindings-pad"), heading);
    for (index, action) in Action::ALL.into_iter().enumerate() {
        let row = within(list, 0.0, 21.0 + 30.0 * index as f32, WIDTH, 27.0);
        page.label(
            within(row, 0.0, 0.0, 138.0, row.h),
            action.title(),
            body(18.0).coloured(palette::TEXT),
        );
        for (column, slot) in Slot::ALL.into_iter().enumerate() {
            let cell = within(row, 144.0 + 154.0 * column as f32, 0.0, 148.0, row.h);
            page.hotspot(cell, Intent::Rebind(action, slot), palette::VIOLET);
            let text = cx
                .settings()
                .bindings
                .button(action, slot)
                .map_or("-".into(), |it| cx.button_name(it));
            page.label(cell.inset(3.0), text, display(14.0).centred());
        }
    }
    say!("bindings-help")
}

fn reading(settings: &mut Settings, setting: Setting) -> String {
    match settings.dial(setting) {
        Dial::Switch(true) if setting == Setting::ThrustToggles => say!("thrust-toggle"),
        Dial::Switch(false) if setting == Setting::ThrustToggles => say!("thrust-hold"),
        Dial::Switch(true) => say!("on"),
        Dial::Switch(false) => say!("off"),
        Dial::Quality(quality) => say!(id_of("quality", quality)),
        Dial::Percent { value, .. } => say!("percent", n = *value),
    }
}

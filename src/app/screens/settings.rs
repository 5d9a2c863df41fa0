//! Settings and key bindings.

use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::settings::{Dial, Setting};
use crate::app::{App, Screen, Tab};
use crate::art::{Sprite, palette};
use crate::controls::{Action, Button, Preset, Slot};
use crate::math::Rect;
use crate::text::titled;

const WIDTH: f32 = 600.0;

pub fn lay_out(page: &mut Page, app: &App, tab: Tab) {
    // In the hangar the console stands to the right; over a fight the panel is alone.
    let (left, back) = match app.session() {
        None => (40.0, Screen::Title),
        Some(_) => (180.0, Screen::Pause),
    };
    if app.session().is_some() {
        page.shade(0.88);
    }
    let area = page.at(left, 0.0, WIDTH, 720.0);
    page.label(within(area, 0.0, 36.0, 400.0, 48.0), "Settings", display(46.0));
    let tabs = [(Tab::ScreenAndSound, "General"), (Tab::Play, "Play"), (Tab::Controls, "Controls")];
    for (index, (other, name)) in tabs.into_iter().enumerate() {
        let rect = within(area, 204.0 * index as f32, 104.0, 192.0, 44.0);
        page.hotspot(rect, Intent::Go(Screen::Settings(other)), palette::VIOLET);
        let colour = if other == tab { palette::WHITE } else { palette::MUTED };
        if other == tab {
            page.fill(rect.inset(6.0), palette::VIOLET.shaded(0.7));
        }
        page.label(rect.inset(6.0), name, display(19.0).coloured(colour).centred());
    }
    let list = within(area, 0.0, 166.0, WIDTH, 410.0);
    let help = match tab {
        Tab::ScreenAndSound => dials(page, app, list, Setting::SCREEN_AND_SOUND),
        Tab::Play => dials(page, app, list, Setting::PLAY),
        Tab::Controls => bindings(page, app, list),
    };
    page.paragraph(within(area, 0.0, 578.0, WIDTH, 50.0), help, body(16.0));
    page.button(
        within(area, 0.0, 632.0, 180.0, 50.0),
        Sprite::named("icon_back"),
        "Back",
        Intent::Go(back),
    );
    page.back = Some(Intent::Go(back));
    if tab == Tab::Controls {
        for (x, name, preset) in [(228.0, "WASD", Preset::Wasd), (420.0, "ZQSD", Preset::Zqsd)] {
            page.button(
                within(area, x, 632.0, 180.0, 50.0),
                Sprite::named("icon_keys"),
                name,
                Intent::UsePreset(preset),
            );
        }
    }
}

/// A setting's name, what it does, and the words for off and on.
fn wording(setting: Setting) -> (&'static str, &'static str, [&'static str; 2]) {
    let (name, help) = match setting {
        Setting::MasterVolume => ("Master volume", "The loudness of everything."),
        Setting::MusicVolume => ("Music", "The loudness of the music."),
        Setting::EffectsVolume => {
            ("Effects and voice", "All that the core says also shows on screen.")
        }
        Setting::Fullscreen => ("Fullscreen", "F11 switches it at any time."),
        Setting::TextSize => ("Text size", "Larger labels and descriptions."),
        Setting::HighContrast => {
            ("High contrast", "A plain dark floor, bright walls and outlined bodies.")
        }
        Setting::Flash => ("Flashes", "Hit flashes, blinking and the red edge when you are hurt."),
        Setting::Shake => ("Screen shake", "At 0 the camera only follows the drone."),
        Setting::HitStop => ("Hit-stop", "The short freezes and slow motion of heavy blows."),
        Setting::GameSpeed => ("Game speed", "Slows the whole fight. Nothing else changes."),
        Setting::DamageAssist => {
            ("Damage assist", "You take this much less damage. You still earn all coins.")
        }
        Setting::ThrustToggles => {
            return ("Thrust", "Hold the button, or tap it on and off.", ["Hold", "Toggle"]);
        }
        Setting::AutoAim => {
            ("Always auto-aim", "Otherwise the drone aims itself until you use mouse or stick.")
        }
        Setting::AimAssist => {
            ("Stick aim assist", "How far the right stick's aim is drawn to an enemy.")
        }
    };
    (name, help, ["Off", "On"])
}

/// Returns the help for the row in focus.
fn dials(page: &mut Page, app: &App, list: Rect, settings: [Setting; 7]) -> &'static str {
    let (mut values, mut help) = (app.settings().clone(), "");
    for (index, setting) in settings.into_iter().enumerate() {
        let row = within(list, 0.0, 58.0 * index as f32, WIDTH, 50.0);
        let (name, own_help, words) = wording(setting);
        if page.hotspot(row, Intent::Adjust(setting), palette::VIOLET) {
            help = own_help;
        }
        page.label(within(row, 20.0, 0.0, 270.0, row.h), name, body(19.0).coloured(palette::TEXT));
        let reading = match values.dial(setting) {
            Dial::Switch(on) => {
                let track = within(row, 420.0, 13.0, 60.0, 24.0);
                page.bar(track, f32::from(u8::from(*on)), palette::VIOLET);
                page.fill(
                    within(track, if *on { 33.0 } else { 3.0 }, 3.0, 24.0, 18.0),
                    if *on { palette::WHITE } else { palette::MUTED },
                );
                words[usize::from(*on)].to_owned()
            }
            Dial::Percent { value, least, most } => {
                let (track, part) = (
                    within(row, 300.0, 21.0, 180.0, 8.0),
                    f32::from(*value - least) / f32::from(most - least),
                );
                page.bar(track, part, palette::VIOLET);
                page.fill(within(track, part * (track.w - 6.0), -6.0, 6.0, 20.0), palette::TEXT);
                page.hotspots.last_mut().into_iter().for_each(|spot| spot.track = Some(track));
                format!("{value}%")
            }
        };
        page.label(within(row, 490.0, 0.0, 92.0, row.h), reading, display(18.0).right());
    }
    help
}

fn bindings(page: &mut Page, app: &App, list: Rect) -> &'static str {
    let heading = display(13.0).coloured(palette::MUTED).centred();
    page.label(within(list, 144.0, 0.0, 302.0, 20.0), "Keys and mouse", heading);
    page.label(within(list, 452.0, 0.0, 148.0, 20.0), "Gamepad", heading);
    for (index, action) in Action::ALL.into_iter().enumerate() {
        let row = within(list, 0.0, 21.0 + 30.0 * index as f32, WIDTH, 27.0);
        page.label(
            within(row, 0.0, 0.0, 138.0, row.h),
            titled(action.name()),
            body(18.0).coloured(palette::TEXT),
        );
        for (column, slot) in Slot::ALL.into_iter().enumerate() {
            let cell = within(row, 144.0 + 154.0 * column as f32, 0.0, 148.0, row.h);
            page.hotspot(cell, Intent::Rebind(action, slot), palette::VIOLET);
            let (text, colour) = match app.rebinding {
                Some((a, s, left)) if (a, s) == (action, slot) => {
                    (format!("Press... {}", left.ceil()), palette::COIN)
                }
                _ => (
                    app.settings().bindings.button(action, slot).map_or("-".into(), Button::label),
                    palette::TEXT,
                ),
            };
            page.label(cell.inset(3.0), text, display(14.0).coloured(colour).centred());
        }
    }
    match app.rebinding {
        Some(_) => "Press the new button. Escape cancels.",
        None => "Pick a box, then press its new button. The sticks always move and aim.",
    }
}

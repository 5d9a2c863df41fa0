//! Typing a seed, with keys on the screen for a mouse or a pad.

use super::launch;
use super::parts::words::emblem;
use crate::app::context::Context;
use crate::app::cue::Errand;
use crate::app::play::Plan;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Page, TextButton, body, display, within};
use crate::art::{Sprite, palette};
use crate::controls::{Button, DeviceEvent, Key};
use crate::progress::Course;
use crate::replay::Mode;
use crate::text::titled;

const KEYS: [&str; 3] = ["1234567890-/_", "abcdefghijklm", "nopqrstuvwxyz"];
/// A campaign adds to its seed, and the whole must stay within 200 characters.
const LONGEST_TYPED: usize = 180;

pub struct SeedScreen {
    draft: Draft,
}

/// What has been typed so far.
#[derive(Clone, Default)]
struct Draft(String);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Start(Mode),
    Type(char),
    Erase,
    Paste,
    Copy,
    Back,
}

impl Screen for SeedScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        page.shade(0.86);
        page.label(page.at(40.0, 36.0, 400.0, 48.0), "Type a seed", display(46.0));
        let note = "Any text will do. The same seed brings the same waves, offers and world.";
        page.label(page.at(40.0, 94.0, 880.0, 28.0), note, body(17.0));

        let rules = cx.rules();
        let modes = [
            (Mode::Trial, true),
            (Mode::Endless, rules.endless.is_some()),
            (Mode::Campaign, rules.campaign.is_some()),
        ];
        for (index, (mode, _)) in modes.into_iter().filter(|(_, exists)| *exists).enumerate() {
            let rect = page.at(40.0 + 298.0 * index as f32, 524.0, 284.0, 58.0);
            page.button(rect, emblem(mode).0, &titled(mode.name()), Intent::Start(mode));
        }

        let field = page.at(40.0, 146.0, 880.0, 72.0);
        let style = body(28.0).coloured(palette::WHITE);
        let mut shown = self.draft.0.as_str();
        while page.width(shown, style) > field.w - 70.0 {
            shown = &shown[shown.ceil_char_boundary(1)..];
        }
        page.panel(field, palette::COIN);
        page.label(within(field, 24.0, 0.0, field.w - 48.0, field.h), shown, style);
        page.fill(within(field, 27.0 + page.width(shown, style), 18.0, 3.0, 36.0), palette::COIN);

        for (row, keys) in KEYS.into_iter().enumerate() {
            for (column, letter) in keys.chars().enumerate() {
                let key =
                    page.at(40.0 + 68.3 * column as f32, 240.0 + 64.0 * row as f32, 60.0, 56.0);
                page.hotspot(key, Intent::Type(letter), palette::STEEL);
                page.label(
                    key.inset(6.0),
                    letter.to_string(),
                    body(24.0).coloured(palette::TEXT).centred(),
                );
            }
        }
        let tools = [
            TextButton::new(Sprite::named("icon_erase"), "Erase", Intent::Erase),
            TextButton::new(Sprite::named("icon_paste"), "Paste", Intent::Paste),
            TextButton::new(Sprite::named("icon_copy"), "Copy", Intent::Copy),
        ];
        for (index, button) in tools.into_iter().enumerate() {
            button.show(page, page.at(40.0 + 298.0 * index as f32, 438.0, 284.0, 44.0));
        }
        page.back_button(page.at(40.0, 630.0, 180.0, 48.0), Intent::Back);
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Start(mode) => return self.start(mode, cx),
            Intent::Type(letter) => self.edit(cx, |draft| draft.add(letter)),
            Intent::Erase => self.edit(cx, Draft::erase),
            Intent::Paste => cx.ask_window(Errand::Paste),
            Intent::Copy => copy_from(self, cx),
            Intent::Back => return Transition::Back,
        }
        Transition::Stay
    }

    /// Here keys write, instead of steering the menu.
    fn intercept(&mut self, event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
        match event {
            DeviceEvent::Typed(letter) => self.edit(cx, |draft| draft.add(letter)),
            DeviceEvent::Paste => cx.ask_window(Errand::Paste),
            DeviceEvent::Pressed(Button::Key(key)) | DeviceEvent::Repeated(Button::Key(key)) => {
                match key {
                    Key::Backspace => self.edit(cx, Draft::erase),
                    Key::Char(_) | Key::Space => {}
                    _ => return None,
                }
            }
            _ => return None,
        }
        Some(Transition::Stay)
    }

    fn seed(&self, _: &Context) -> Option<String> {
        Plan::typed_seed(&self.draft.0)
    }
}

impl SeedScreen {
    pub fn new(cx: &Context) -> Self {
        Self { draft: cx.remembered.recall() }
    }

    pub fn paste(&mut self, text: &str, cx: &mut Context) {
        let letters = text.trim().chars().filter(|letter| !letter.is_control());
        let length = letters.clone().count();
        if length == 0 {
            cx.notices.post("There is no text on the clipboard.");
        } else if self.draft.0.chars().count() + length > LONGEST_TYPED {
            cx.notices
                .post(format!("Cannot paste: a seed has at most {LONGEST_TYPED} characters."));
        } else {
            self.edit(cx, |draft| draft.0.extend(letters));
        }
    }

    fn edit(&mut self, cx: &mut Context, change: impl FnOnce(&mut Draft)) {
        change(&mut self.draft);
        cx.remembered.keep(self.draft.clone());
    }

    fn start(&self, mode: Mode, cx: &mut Context) -> Transition {
        let seed = Plan::typed_seed(&self.draft.0);
        if mode == Mode::Campaign {
            cx.plan = Plan { seed, ..Plan::default() };
            launch::offer_campaign(cx)
        } else {
            launch::start(Plan { seed, ..Plan::of(Course::new(mode, 1)) }, cx)
        }
    }
}

impl Draft {
    fn add(&mut self, letter: char) {
        if !letter.is_control() && self.0.chars().count() < LONGEST_TYPED {
            self.0.push(letter);
        }
    }

    fn erase(&mut self) {
        self.0.pop();
    }
}

/// To the clipboard. It also waits on this screen, for a pad has no clipboard.
pub fn copy(seed: Option<String>, cx: &mut Context) {
    let Some(seed) = seed else { return cx.notices.post("There is no seed to copy.") };
    let mut draft = Draft::default();
    seed.chars().for_each(|letter| draft.add(letter));
    cx.remembered.keep(draft);
    cx.ask_window(Errand::Copy(seed));
}

/// Copies the seed that a screen shows.
pub fn copy_from(screen: &impl Screen, cx: &mut Context) {
    copy(screen.seed(cx), cx);
}

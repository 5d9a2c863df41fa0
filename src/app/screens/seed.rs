//! Typing a seed, with keys on the screen for a mouse or a pad.

use super::launch;
use super::parts::words::{emblem, mode_name};
use crate::app::context::Context;
use crate::app::cue::Errand;
use crate::app::play::Plan;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Page, TextButton, body, display, within};
use crate::app::ui::{Sheet, TARGET};
use crate::art::{Sprite, palette};
use crate::controls::{Button, DeviceEvent, Key};
use crate::language::say;
use crate::math::Rect;
use crate::progress::Course;
use crate::replay::Mode;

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
        page.label(page.at(40.0, 36.0, 400.0, 48.0), say!("seed-title"), display(46.0));
        let note = say!("seed-note");
        page.label(page.at(40.0, 94.0, 880.0, 28.0), note, body(17.0));

        for (index, mode) in modes(cx).enumerate() {
            let rect = page.at(40.0 + 298.0 * index as f32, 524.0, 284.0, 58.0);
            page.button(rect, emblem(mode).0, mode_name(mode), Intent::Start(mode));
        }

        let field = page.at(40.0, 146.0, 880.0, 72.0);
        self.field(page, field);
        keys(page, page.at(40.0, 240.0, 880.0, 56.0));
        for (index, button) in tools().into_iter().enumerate() {
            button.show(page, page.at(40.0 + 298.0 * index as f32, 438.0, 284.0, 44.0));
        }
        page.back_button(page.at(40.0, 630.0, 180.0, 48.0), Intent::Back);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let mut sheet = Sheet::new(String::new(), Intent::Back);
        for mode in modes(cx).rev() {
            sheet.buttons.push(TextButton::new(
                emblem(mode).0,
                mode_name(mode),
                Intent::Start(mode),
            ));
        }
        sheet.show(page);
        self.field(page, page.at(82.0, 7.0, 870.0, TARGET));
        keys(page, page.at(8.0, 100.0, 944.0, TARGET));
        for (index, button) in tools().into_iter().enumerate() {
            button.show(page, page.at(8.0 + 317.0 * index as f32, 336.0, 310.0, TARGET));
        }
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
            cx.notices.post(say!("seed-no-text"));
        } else if self.draft.0.chars().count() + length > LONGEST_TYPED {
            cx.notices.post(say!("seed-too-long", n = LONGEST_TYPED));
        } else {
            self.edit(cx, |draft| draft.0.extend(letters));
        }
    }

    fn field(&self, page: &mut Page<'_, Intent>, field: Rect) {
        let style = body(28.0).coloured(palette::WHITE);
        let mut shown = self.draft.0.as_str();
        while page.width(shown, style) > field.w - 70.0 {
            shown = &shown[shown.ceil_char_boundary(1)..];
        }
        page.panel(field, palette::COIN);
        page.label(within(field, 24.0, 0.0, field.w - 48.0, field.h), shown, style);
        page.fill(within(field, 27.0 + page.width(shown, style), 18.0, 3.0, 36.0), palette::COIN);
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
    let Some(seed) = seed else { return cx.notices.post(say!("seed-none")) };
    let mut draft = Draft::default();
    seed.chars().for_each(|letter| draft.add(letter));
    cx.remembered.keep(draft);
    cx.ask_window(Errand::Copy(seed));
}

/// Copies the seed that a screen shows.
pub fn copy_from(screen: &impl Screen, cx: &mut Context) {
    copy(screen.seed(cx), cx);
}

fn modes(cx: &Context) -> impl DoubleEndedIterator<Item = Mode> {
    let endless = cx.rules().endless.as_ref().map(|_| Mode::Endless);
    [Some(Mode::Trial), endless, cx.rules().campaign.as_ref().map(|_| Mode::Campaign)]
        .into_iter()
        .flatten()
}

/// `top` is the box of the first row.
fn keys(page: &mut Page<'_, Intent>, top: Rect) {
    let pitch = (top.w + 6.0) / KEYS[0].len() as f32;
    for (row, keys) in KEYS.into_iter().enumerate() {
        for (column, letter) in keys.chars().enumerate() {
            let key =
                within(top, pitch * column as f32, (top.h + 8.0) * row as f32, pitch - 6.0, top.h);
            page.hotspot(key, Intent::Type(letter), palette::STEEL);
            page.label(
                key.inset(6.0),
                letter.to_string(),
                body(24.0).coloured(palette::TEXT).centred(),
            );
        }
    }
}

fn tools() -> [TextButton<Intent>; 3] {
    [
        TextButton::new(Sprite::named("icon_erase"), say!("seed-erase"), Intent::Erase),
        TextButton::new(Sprite::named("icon_paste"), say!("seed-paste"), Intent::Paste),
        TextButton::new(Sprite::named("icon_copy"), say!("seed-copy"), Intent::Copy),
    ]
}

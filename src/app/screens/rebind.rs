//! A binding that waits for its new button.

use crate::app::context::Context;
use crate::app::cue::Chime;
use crate::app::stack::{Screen, ScreenKind, Station, Transition};
use crate::app::ui::TARGET;
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::controls::{Action, BindRefusal, Button, Device, DeviceEvent, Key, MouseButton};
use crate::controls::{PadButton, Shortcut, Slot};
use crate::language::{all_of, say};
use crate::math::{Rect, vec2};

/// For a pad's box every button of the pad is an answer, so only time can cancel.
const WAIT_SECONDS: f32 = 8.0;
const LEFT_MOUSE: Button = Button::Mouse(MouseButton::Left);

pub struct RebindScreen {
    action: Action,
    slot: Slot,
    seconds_left: f32,
    /// Of the last button that was pressed.
    refusal: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Cancel,
    /// A click anywhere else is no answer.
    BindLeftMouse,
}

impl Screen for RebindScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Pause;
    const STATION: Option<Station> = None;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        page.shade(0.8);
        let panel = Rect::around(page.canvas.centre(), vec2(620.0, 300.0));
        page.panel(panel, palette::VIOLET);
        let title = self.action.title();
        page.label(within(panel, 30.0, 26.0, 560.0, 40.0), title, display(32.0).centred());
        let wanted = if self.slot == Slot::Pad { "pad" } else { "key" };
        let prompt = match cx.settings().bindings.button(self.action, self.slot) {
            Some(old) => say!("rebind-replace", wanted = wanted, old = cx.button_name(old)),
            None => say!("rebind-press", wanted = wanted),
        };
        let style = body(18.0).coloured(palette::TEXT).centred();
        page.paragraph(within(panel, 30.0, 74.0, 560.0, 60.0), prompt, style);
        if let Some(refusal) = &self.refusal {
            let style = body(17.0).coloured(palette::HEAT).centred();
            page.paragraph(within(panel, 30.0, 138.0, 560.0, 60.0), refusal, style);
        }
        let cancel = say!("rebind-cancel", seconds = self.seconds_left.ceil());
        let place = |x: f32| within(panel, x, 210.0, 260.0, TARGET);
        let left = if self.slot == Slot::Pad { 180.0 } else { 40.0 };
        page.button(place(left), Sprite::named("icon_back"), &cancel, Intent::Cancel);
        if self.slot != Slot::Pad {
            let icon = Sprite::named("icon_keys");
            page.button(place(320.0), icon, cx.button_name(LEFT_MOUSE), Intent::BindLeftMouse);
        }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        cx.press_sound = None;
        match intent {
            Intent::Cancel => cancel(cx),
            Intent::BindLeftMouse => self.bind(LEFT_MOUSE, cx),
        }
    }

    /// Every press but a click is an answer, and nothing but the pointer moves the focus.
    fn intercept(&mut self, event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
        match event {
            DeviceEvent::Pressed(LEFT_MOUSE) => None,
            DeviceEvent::Pressed(button) if self.is_cancelled_by(button) => Some(cancel(cx)),
            DeviceEvent::Pressed(button) => Some(self.bind(button, cx)),
            DeviceEvent::Repeated(_) | DeviceEvent::Sticks(..) => Some(Transition::Stay),
            _ => None,
        }
    }

    fn update(&mut self, dt: f32, _: &mut Context) -> Transition {
        self.seconds_left -= dt;
        if self.seconds_left > 0.0 { Transition::Stay } else { Transition::Back }
    }
}

impl RebindScreen {
    pub fn new(action: Action, slot: Slot) -> Self {
        Self { action, slot, seconds_left: WAIT_SECONDS, refusal: None }
    }

    /// The buttons that go back do so here too, unless this box can have them.
    fn is_cancelled_by(&self, button: Button) -> bool {
        matches!(button, Button::Key(Key::Escape) | Button::Pad(PadButton::B))
            && self.action.admits(self.slot, button).is_err()
    }

    fn bind(&mut self, button: Button, cx: &mut Context) -> Transition {
        cx.input.consume(button);
        let mut bindings = cx.settings().bindings.clone();
        let robbed = match bindings.bind(self.action, self.slot, button) {
            Ok(robbed) => robbed,
            Err(refusal) => {
                self.refusal = Some(self.explain(refusal, &cx.button_name(button)));
                self.seconds_left = WAIT_SECONDS;
                cx.chime(Chime::Refuse);
                return Transition::Stay;
            }
        };
        let device = if self.slot == Slot::Pad { Device::Pad } else { Device::Keys };
        let report = |action: Action| {
            let names = bindings.labels(action, device, &cx.input.layout);
            say!("rebind-done", action = action.title(), buttons = all_of(names))
        };
        let changed = [self.action].into_iter().chain(robbed);
        let reports = Vec::from_iter(changed.map(report));
        cx.notices.post(reports.join(" "));
        cx.change_settings(|settings| settings.bindings = bindings);
        cx.chime(Chime::Accept);
        Transition::Back
    }

    fn explain(&self, refusal: BindRefusal, name: &str) -> String {
        match refusal {
            BindRefusal::WrongDevice if self.slot == Slot::Pad => {
                say!("rebind-wants-pad")
            }
            BindRefusal::WrongDevice => say!("rebind-wants-key"),
            BindRefusal::NoSuchKey => say!("rebind-no-such-key", button = name),
            BindRefusal::KeptForPause => say!("rebind-for-pause", button = name),
            BindRefusal::KeptFor(Shortcut::Fullscreen) => {
                say!("rebind-for-fullscreen", button = name)
            }
            BindRefusal::KeptFor(_) => say!("rebind-for-debugging", button = name),
            BindRefusal::OnlyKeyOf(other) => {
                say!("rebind-only-key", button = name, action = other.title())
            }
        }
    }
}

fn cancel(cx: &mut Context) -> Transition {
    cx.chime(Chime::Back);
    Transition::Back
}

//! What a screen is.

use std::fmt::Debug;

use super::transition::Transition;
use crate::app::context::Context;
use crate::app::ui::{Page, Turn};
use crate::balance::Id;
use crate::balance::schema::Drone;
use crate::controls::{Controller, DeviceEvent};

/// A screen owns its state, lays out its page, and says where each press leads.
/// Only the top one of the stack is shown and called. Most need only `lay_out` and `act`.
pub trait Screen: 'static {
    /// What pressing something on its page means. The focus is one of these too.
    type Intent: Copy + PartialEq + Debug;

    const KIND: ScreenKind = ScreenKind::Menu;
    /// Where the hangar's camera goes. With `None` it stays where it is.
    const STATION: Option<Station> = Some(Station::Dock);

    /// Called for every frame.
    fn lay_out(&self, page: &mut Page<'_, Self::Intent>, cx: &Context);

    /// The same for a touch screen, where nothing may need hovering or be smaller than a fingertip.
    fn lay_out_for_touch(&self, page: &mut Page<'_, Self::Intent>, cx: &Context) {
        self.lay_out(page, cx);
    }

    fn act(&mut self, intent: Self::Intent, cx: &mut Context) -> Transition;

    /// A switch or a slider has been turned.
    fn turn(&mut self, _control: Self::Intent, _turn: Turn, _cx: &mut Context) {}

    /// Sees each event before the page does. `Some` keeps it from the page.
    fn intercept(&mut self, _event: DeviceEvent, _cx: &mut Context) -> Option<Transition> {
        None
    }

    /// Whether it needs to know who is behind each event. It then gets each pad's own events.
    fn tells_players_apart(&self, _cx: &Context) -> bool {
        false
    }

    /// If it does, this sees each event before anything else. `Some` keeps it from all that.
    fn hear(
        &mut self,
        _from: Controller,
        _event: DeviceEvent,
        _cx: &mut Context,
    ) -> Option<Transition> {
        None
    }

    /// It has come to the top, or the tables have changed under it.
    fn enter(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// A frame has passed, and the run has played its ticks.
    fn update(&mut self, _dt: f32, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// The seed that Ctrl+C copies.
    fn seed(&self, cx: &Context) -> Option<String> {
        cx.session.as_ref().map(|session| session.run.setup().world_seed().to_owned())
    }

    /// A drone to stand in the hangar instead of the player's own, while this has the focus.
    fn previewed_drone(_focus: Self::Intent) -> Option<Id<Drone>> {
        None
    }
}

/// How a screen stands to the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenKind {
    /// In the hangar, with no run.
    Menu,
    /// The run itself, with its HUD.
    Fight,
    /// The run has brought it up unasked, and goes on behind it.
    Interlude,
    /// Everything behind it stands still.
    Pause,
}

impl ScreenKind {
    pub fn lets_the_run_play(self) -> bool {
        matches!(self, Self::Fight | Self::Interlude)
    }
}

/// A place in the hangar, which lies behind the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Station {
    Console,
    Dock,
    Workbench,
}

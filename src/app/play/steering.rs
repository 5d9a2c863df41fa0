//! From what the player holds and points at to the simulation's input.

use crate::app::settings::{Settings, fraction};
use crate::balance::schema::Role;
use crate::controls::Device;
use crate::controls::{Action, Button, DeviceEvent, InputState};
use crate::math::{Ticks, Vec2, turn_between};
use crate::sim::{CoreState, EnemyView, Event, Input, Seat, View};

/// A click just before the gun is ready still fires it.
const FIRE_BUFFER: Ticks = Ticks(8);
/// At full strength, aim assist takes over within this many radians of an enemy.
const WIDEST_ASSIST: f32 = 0.35;
/// A thumb on glass has no rim to feel, so it gets this many times the help.
const THUMB_ASSIST: f32 = 2.0;
/// How far out the crosshair sits when a stick aims.
const STICK_REACH: f32 = 170.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum AimBy {
    /// Nothing that aims has been touched, so keys alone can play.
    #[default]
    Auto,
    /// The run was begun with a click, and the mouse has not moved since.
    IdlePointer,
    Pointer,
    Stick,
}

#[derive(Debug, Default)]
pub struct Steering {
    aim_by: AimBy,
    /// From the drone to the crosshair.
    pub aim: Vec2,
    fire_wanted_for: Ticks,
    thrust_latched: bool,
}

impl Steering {
    pub fn begin_with_the_mouse(&mut self) {
        self.aim_by = AimBy::IdlePointer;
    }

    pub fn handle(&mut self, event: DeviceEvent, settings: &Settings) {
        match event {
            DeviceEvent::Pointer(_) | DeviceEvent::Pressed(Button::Mouse(_)) => {
                self.aim_by = AimBy::Pointer
            }
            DeviceEvent::Sticks(_, aim) if aim != Vec2::ZERO => self.aim_by = AimBy::Stick,
            DeviceEvent::Thumbs(thumbs) if thumbs.aim == Vec2::ZERO => self.aim_by = AimBy::Auto,
            DeviceEvent::Thumbs(_) => self.aim_by = AimBy::Stick,
            _ => {}
        }
        if let DeviceEvent::Pressed(button) = event {
            match settings.bindings.action(button) {
                Some(Action::Fire) => {
                    self.fire_wanted_for = FIRE_BUFFER;
                    if self.aim_by == AimBy::IdlePointer {
                        self.aim_by = AimBy::Auto;
                    }
                }
                Some(Action::Thrust) => {
                    self.thrust_latched = settings.thrust_toggles && !self.thrust_latched
                }
                _ => {}
            }
        }
    }

    pub fn react(&mut self, seat: Seat, event: &Event) {
        match event {
            Event::Fired { id, .. } if *id == seat.body() => self.fire_wanted_for = Ticks::ZERO,
            _ if event.seat() != Some(seat) => {}
            Event::DryFired { .. } => self.fire_wanted_for = Ticks::ZERO,
            Event::CoreShutdown { .. } | Event::IncomePaid { .. } | Event::Wrecked { .. } => {
                self.let_go()
            }
            _ => {}
        }
    }

    pub fn let_go(&mut self) {
        self.thrust_latched = false;
        self.fire_wanted_for = Ticks::ZERO;
    }

    pub fn follows_pointer(&self, settings: &Settings) -> bool {
        matches!(self.aim_by, AimBy::Pointer | AimBy::IdlePointer) && !settings.auto_aim
    }

    /// `pointer` is in the room's pixels.
    pub fn input(
        &mut self,
        view: View<'_>,
        state: &InputState,
        pointer: Option<Vec2>,
        settings: &Settings,
    ) -> Input {
        let holds = |action| state.holds(&settings.bindings, action);
        let movement = state.movement(&settings.bindings);
        let is_touched = state.device == Device::Touch;
        let assist = fraction(settings.aim_assist) * if is_touched { THUMB_ASSIST } else { 1.0 };
        self.aim = match (self.aim_by, pointer, state.stick_aim) {
            _ if settings.auto_aim => self.auto_aim(view, movement),
            (AimBy::Pointer | AimBy::IdlePointer, Some(pointer), _) => {
                pointer - view.player().position
            }
            (AimBy::Stick, _, Some(stick)) => assisted(view, stick, assist),
            _ => self.auto_aim(view, movement),
        };
        let fire = holds(Action::Fire) || self.fire_wanted_for > Ticks::ZERO;
        self.fire_wanted_for = self.fire_wanted_for - Ticks::ONE;
        self.thrust_latched &= view.player().core != CoreState::Shutdown;
        let thrust = if settings.thrust_toggles && !is_touched {
            self.thrust_latched
        } else {
            holds(Action::Thrust)
        };

        let mut input =
            Input::idle().moving(movement).aiming(self.aim).firing(fire).thrusting(thrust);
        for (slot, action) in Action::SPELLS.into_iter().enumerate() {
            input = input.casting(slot, holds(action));
        }
        input.building(holds(Action::Build))
    }

    /// At the nearest target, or else ahead.
    fn auto_aim(&self, view: View<'_>, movement: Vec2) -> Vec2 {
        // A block is aimed at only when nothing else is.
        let is_calm = targets(view).all(|enemy| enemy.role == Role::Block);
        let from = view.player().position;
        let walkers = targets(view)
            .filter(|it| !it.airborne && (is_calm || it.role != Role::Block))
            .map(|enemy| led_offset(view, from, &enemy));
        let ahead = movement.unit_or(self.aim.unit_or(Vec2::RIGHT)) * STICK_REACH;
        walkers.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(ahead)
    }
}

/// The enemies that are fair game and in the clear.
fn targets(view: View<'_>) -> impl Iterator<Item = EnemyView<'_>> {
    let from = view.player().position;
    view.enemies().filter(move |enemy| {
        enemy.in_view
            && enemy.role != Role::Avoid
            && view.walls().line_is_clear(from, enemy.position)
    })
}

/// The stick's aim, drawn to the target that is nearest to it. `strength` is 1 at full.
fn assisted(view: View<'_>, stick: Vec2, strength: f32) -> Vec2 {
    let from = view.player().position;
    let error = |to: &Vec2| turn_between(stick.angle(), to.angle()).abs();
    targets(view)
        .map(|enemy| led_offset(view, from, &enemy))
        .filter(|to| error(to) < WIDEST_ASSIST * strength)
        .min_by(|a, b| error(a).total_cmp(&error(b)))
        .unwrap_or(stick * STICK_REACH)
}

/// Where to shoot so that the shot and the enemy arrive together.
fn led_offset(view: View<'_>, from: Vec2, enemy: &EnemyView<'_>) -> Vec2 {
    let flight = from.distance(enemy.position) / view.gun().speed.get().max(1.0);
    enemy.position + enemy.velocity * flight.min(0.5) - from
}

//! From what the player's hands are doing to the simulation's input.

use super::settings::{Settings, fraction};
use crate::balance::schema::Role;
use crate::controls::{Action, Button, DeviceEvent, Hands};
use crate::math::{Ticks, Vec2, turn_between};
use crate::sim::{BodyId, CoreState, EnemyView, Event, Input, View};

/// A click just before the gun is ready still fires it.
const FIRE_BUFFER: Ticks = Ticks(8);
/// At full strength, aim assist takes over within this many radians of an enemy.
const WIDEST_ASSIST: f32 = 0.35;
/// How far out the crosshair sits when a stick aims.
const STICK_REACH: f32 = 170.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum AimBy {
    /// Nothing that aims has been touched, so keys alone can play.
    #[default]
    Auto,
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
    pub fn feel(&mut self, event: DeviceEvent, settings: &Settings) {
        match event {
            DeviceEvent::Pointer(_) | DeviceEvent::Pressed(Button::Mouse(_)) => {
                self.aim_by = AimBy::Pointer
            }
            DeviceEvent::Sticks(_, aim) if aim != Vec2::ZERO => self.aim_by = AimBy::Stick,
            _ => {}
        }
        if let DeviceEvent::Pressed(button) = event {
            match settings.bindings.action(button) {
                Some(Action::Fire) => self.fire_wanted_for = FIRE_BUFFER,
                Some(Action::Thrust) => {
                    self.thrust_latched = settings.thrust_toggles && !self.thrust_latched
                }
                _ => {}
            }
        }
    }

    pub fn notice(&mut self, event: &Event) {
        match event {
            Event::Fired { id: BodyId::PLAYER, .. } | Event::DryFired {} => {
                self.fire_wanted_for = Ticks::ZERO
            }
            Event::CoreShutdown { .. } | Event::IncomePaid { .. } => self.let_go(),
            _ => {}
        }
    }

    pub fn let_go(&mut self) {
        (self.thrust_latched, self.fire_wanted_for) = (false, Ticks::ZERO);
    }

    pub fn follows_pointer(&self, settings: &Settings) -> bool {
        self.aim_by == AimBy::Pointer && !settings.auto_aim
    }

    /// `pointer` is in the room's pixels.
    pub fn input(
        &mut self,
        view: View<'_>,
        hands: &Hands,
        pointer: Option<Vec2>,
        settings: &Settings,
    ) -> Input {
        let (player, bindings) = (view.player(), &settings.bindings);
        let movement = hands.movement(bindings);
        let offset = |enemy: EnemyView<'_>| led_offset(view, player.position, &enemy);
        let is_open = |enemy: &EnemyView<'_>| {
            enemy.in_view
                && enemy.role != Role::Avoid
                && view.walls().line_is_clear(player.position, enemy.position)
        };
        let targets = || view.enemies().filter(is_open);
        self.aim = match (self.aim_by, pointer, hands.stick_aim) {
            (AimBy::Pointer, Some(pointer), _) if !settings.auto_aim => pointer - player.position,
            (AimBy::Stick, _, Some(stick)) if !settings.auto_aim => {
                let error = |to: &Vec2| turn_between(stick.angle(), to.angle()).abs();
                let near = targets()
                    .map(offset)
                    .filter(|to| error(to) < WIDEST_ASSIST * fraction(settings.aim_assist));
                near.min_by(|a, b| error(a).total_cmp(&error(b))).unwrap_or(stick * STICK_REACH)
            }
            _ => {
                // A block is aimed at only when nothing else is.
                let is_calm = targets().all(|enemy| enemy.role == Role::Block);
                let walkers = targets()
                    .filter(|it| !it.airborne && (is_calm || it.role != Role::Block))
                    .map(offset);
                let ahead = movement.unit_or(self.aim.unit_or(Vec2::RIGHT)) * STICK_REACH;
                walkers.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(ahead)
            }
        };
        let fire = hands.holds(bindings, Action::Fire) || self.fire_wanted_for > Ticks::ZERO;
        self.fire_wanted_for = self.fire_wanted_for - Ticks::ONE;
        self.thrust_latched &= player.core != CoreState::Shutdown;
        let thrust = match settings.thrust_toggles {
            true => self.thrust_latched,
            false => hands.holds(bindings, Action::Thrust),
        };
        let input = Input::idle().moving(movement).aiming(self.aim).firing(fire).thrusting(thrust);
        let cast =
            |input: Input, (slot, action)| input.casting(slot, hands.holds(bindings, action));
        Action::SPELLS
            .into_iter()
            .enumerate()
            .fold(input, cast)
            .building(hands.holds(bindings, Action::Build))
    }
}

/// Where to shoot so that the shot and the enemy arrive together.
fn led_offset(view: View<'_>, from: Vec2, enemy: &EnemyView<'_>) -> Vec2 {
    let flight = from.distance(enemy.position) / view.gun().speed.get().max(1.0);
    enemy.position + enemy.velocity * flight.min(0.5) - from
}

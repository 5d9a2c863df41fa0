//! The part of the view that is about a run's seats.

use serde::Serialize;

use super::room::View;
use crate::math::{Rect, Vec2};
use crate::sim::arena::{BodyId, SIGHT_MARGIN};
use crate::sim::state::{Body, Event, PerSeat, Player, Seat, Thrusters};
use crate::sim::systems::player::wrecks;

/// A player of a team who has fallen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WreckView {
    /// From 0 to 1, when it restarts.
    pub charge: f32,
    /// A friend who thrusts within this distance pours heat in.
    pub reach: f32,
}

impl<'a> View<'a> {
    /// Whom [`Self::player`], the cards and all else that is one player's mean. [`Run::view`](crate::Run::view) gives the first.
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// The same moment from each seat, in order.
    pub fn seats(self) -> impl Iterator<Item = Self> + Clone {
        self.run.seats().map(move |seat| Self { seat, ..self })
    }

    /// The same moment from another seat, if the run has it.
    pub fn from_seat(self, seat: Seat) -> Option<Self> {
        self.seats().nth(seat.index())
    }

    /// How many seats the run has.
    pub fn players(self) -> u32 {
        self.run.setup().players
    }

    pub(crate) fn is_a_team(self) -> bool {
        self.players() > 1
    }

    /// From each seat but this one.
    pub(crate) fn friends(self) -> impl Iterator<Item = Self> + Clone {
        self.seats().filter(move |it| it.seat != self.seat)
    }

    /// From the seat of the player with this body, if it is a player's.
    pub(crate) fn of_body(self, id: BodyId) -> Option<Self> {
        self.seats().find(|it| it.seat.body() == id)
    }

    /// From the seat of the player whom an event is about, or else from this one.
    pub(crate) fn about(self, event: &Event) -> Self {
        let own = match *event {
            Event::Fired { id, .. } | Event::Healed { id, .. } | Event::Teleported { id, .. } => {
                self.of_body(id)
            }
            Event::RelicActed { at, .. } => Some(self.nearest_to(at)),
            _ => event.seat().and_then(|seat| self.from_seat(seat)),
        };
        own.unwrap_or(self)
    }

    /// From the seat that picks this room's door.
    pub fn door_picker(self) -> Self {
        Self { seat: self.run.door_picker(), ..self }
    }

    /// The seats that are no wrecks. There is always one.
    pub(crate) fn flying(self) -> impl Iterator<Item = Self> + Clone {
        self.seats().filter(|it| !it.body().is_wreck)
    }

    /// From the seat of the flying player nearest to a place.
    pub(crate) fn nearest_to(self, at: Vec2) -> Self {
        let players = self.flying().map(|it| (it.seat, it.body().position));
        Self { seat: Seat::nearest(players, at), ..self }
    }

    fn body(self) -> Body {
        *self.actors().player_component::<Body>(self.seat)
    }

    pub(super) fn wreck(self, body: &Body, player: &Player) -> Option<WreckView> {
        let plan = &self.rules().teams.as_ref().filter(|_| body.is_wreck)?.wreck;
        let charge = player.poured / plan.heat_after(player.restarts);
        Some(WreckView { charge, reach: plan.reach.get() })
    }

    /// Whether this seat is giving heat to a wreck there.
    pub(crate) fn pours_into(self, wreck: Vec2) -> bool {
        let thrusters = self.actors().player_component::<Thrusters>(self.seat);
        let pours = |it| wrecks::is_pouring(it, &self.body(), &thrusters, wreck);
        self.rules().teams.iter().map(|it| &it.wreck).any(pours)
    }

    /// What the screen shows, `blend` of the way from the tick before to this one.
    pub(crate) fn framing(self, blend: f32) -> Rect {
        let at = |body: Body| body.previous.lerp(body.position, blend);
        self.context().view_of(&self.flying().map(|it| at(it.body())).collect::<PerSeat<_>>())
    }

    /// The part of the room that is certain to be on screen.
    pub(crate) fn sight(self) -> Rect {
        let players: PerSeat<Vec2> = self.flying().map(|it| it.body().position).collect();
        self.context().view_of(&players).inset(SIGHT_MARGIN)
    }
}

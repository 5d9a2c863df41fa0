//! Who sits where in a team, and what each of them is holding.

use crate::controls::{Button, Controller, DeviceEvent, InputState};
use crate::sim::{MOST_SEATS, PerSeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pilot {
    Person(Controller),
    Bot,
    /// The run waits until somebody takes the seat.
    Absent,
}

#[derive(Debug)]
struct Place {
    pilot: Pilot,
    input: InputState,
}

/// It outlasts a run, so that friends can go again without joining anew.
#[derive(Debug, Default)]
pub struct Party(PerSeat<Place>);

impl Party {
    pub fn of(pilots: impl IntoIterator<Item = Pilot>) -> Self {
        let mut party = Self::default();
        pilots.into_iter().for_each(|pilot| party.add(pilot));
        party
    }

    pub fn vacant(seats: usize) -> Self {
        Self::of(std::iter::repeat_n(Pilot::Absent, seats))
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn pilots(&self) -> impl Iterator<Item = (Seat, Pilot)> {
        Seat::ALL.into_iter().zip(self.0.iter().map(|place| place.pilot))
    }

    /// `None` past its last seat.
    pub fn pilot(&self, seat: Seat) -> Option<Pilot> {
        self.0.get(seat.index()).map(|place| place.pilot)
    }

    pub fn first(&self, pilot: Pilot) -> Option<Seat> {
        self.pilots().find(|(_, it)| *it == pilot).map(|(seat, _)| seat)
    }

    pub fn seat_of(&self, controller: Controller) -> Option<Seat> {
        self.first(Pilot::Person(controller))
    }

    pub fn people(&self) -> PerSeat<Seat> {
        let people = self.pilots().filter(|(_, pilot)| matches!(pilot, Pilot::Person(_)));
        people.map(|(seat, _)| seat).collect()
    }

    /// Every seat is taken, and not all by bots, who would earn coins with nobody there.
    pub fn is_ready(&self) -> bool {
        self.first(Pilot::Absent).is_none() && !self.people().is_empty()
    }

    /// Does nothing once it is full.
    pub fn add(&mut self, pilot: Pilot) {
        if self.size() < MOST_SEATS {
            self.0.push(Place { pilot, input: InputState::default() });
        }
    }

    /// A seat past the last is added as the next.
    pub fn seat(&mut self, seat: Seat, pilot: Pilot) {
        match self.0.get_mut(seat.index()) {
            Some(place) => *place = Place { pilot, input: InputState::default() },
            None => self.add(pilot),
        }
    }

    /// Those after it move up.
    pub fn remove(&mut self, seat: Seat) {
        self.0.pop_at(seat.index());
    }

    pub fn fill_with_bots(&mut self) {
        while let Some(seat) = self.first(Pilot::Absent) {
            self.seat(seat, Pilot::Bot);
        }
    }

    pub fn input(&self, seat: Seat) -> &InputState {
        &self.0[seat.index()].input
    }

    /// A press counts only `in_a_fight`, so that one for a menu does not go on to act there.
    pub fn handle(&mut self, from: Controller, event: DeviceEvent, in_a_fight: bool) {
        if event == DeviceEvent::FocusLost {
            return self.0.iter_mut().for_each(|place| place.input.handle(event));
        }
        let Some(seat) = self.seat_of(from) else { return };
        match event {
            DeviceEvent::PadLost => self.seat(seat, Pilot::Absent),
            DeviceEvent::Pressed(_) if !in_a_fight => {}
            _ => self.0[seat.index()].input.handle(event),
        }
    }

    /// That press was not meant for the fight.
    pub fn consume(&mut self, from: Controller, button: Button) {
        if let Some(seat) = self.seat_of(from) {
            self.0[seat.index()].input.consume(button);
        }
    }

    pub fn forget_taps(&mut self) {
        self.0.iter_mut().for_each(|place| place.input.forget_taps());
    }
}

/// What people are holding, whether they play alone or in a team.
pub struct Hands<'a> {
    /// Every device together.
    pub alone: &'a mut InputState,
    pub party: &'a mut Party,
}

impl Hands<'_> {
    pub fn forget_taps(&mut self) {
        self.alone.forget_taps();
        self.party.forget_taps();
    }
}

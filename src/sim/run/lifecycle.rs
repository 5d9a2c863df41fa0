//! A whole run: rooms in turn. The choices between them are in `choices.rs`.

use std::sync::OnceLock;

use serde::Serialize;

use super::hash::state_hash;
use super::journal::{Journal, MOST_TICKS};
use super::room::{Ending, Room};
use crate::balance::schema::Card;
use crate::balance::{PerAttribute, Tables};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::setup::{Carry, Ground, SeatSetup, Setup, SetupError};
use crate::sim::state::{Cause, Event, Input, Kind, MOST_SEATS, Outcome, PerSeat, Seat, Thrusters};

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// For the player to fly onto the start pad.
    Approach,
    Fight,
    /// For a short beat after the last kill to pass.
    Cleared,
    /// For [`Command::Take`](crate::Command::Take) or [`Command::SkipVault`](crate::Command::SkipVault). Time stands still.
    Vault,
    /// For [`Command::Upgrade`](crate::Command::Upgrade) or [`Command::SkipUpgrade`](crate::Command::SkipUpgrade). Time stands still.
    Upgrade,
    /// For [`Command::Mutate`](crate::Command::Mutate). Time stands still.
    Mutate,
    /// For nothing: see [`Run::outcome`].
    Over,
    /// Only in a team: for other seats to choose their cards, or for the one whose door it is.
    Waiting,
}

impl Phase {
    /// Cards or doors are on offer to somebody, and time stands still.
    pub fn is_at_cards(self) -> bool {
        matches!(self, Self::Vault | Self::Upgrade | Self::Mutate | Self::Waiting)
    }
}

/// How far a seat has got with its cards.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Vault(Vec<Card>),
    Upgrade,
    Made,
}

#[derive(Clone, Debug)]
pub(super) enum RunState {
    Approach,
    Fight,
    Cleared {
        left: Ticks,
    },
    /// Each seat chooses at its own pace.
    Cards(PerSeat<Choice>),
    Mutate,
    Over(Outcome),
}

/// One run of the game. The same tables, setup and inputs always give the same run.
///
/// A clone is a run of its own, which goes on from the same moment.
///
/// ```
/// use ten_rounds::{Input, Phase, Run, Setup, Tables};
/// let mut run = Run::new(&Tables::shipped(), Setup::new("demo"))?;
/// while run.view().phase() == Phase::Approach {
///     let view = run.view();
///     let to_pad = view.pad() - view.player().position;
///     run.step(Input::idle().moving(to_pad));
/// }
/// assert_eq!(run.view().phase(), Phase::Fight);
/// # Ok::<(), ten_rounds::SetupError>(())
/// ```
#[derive(Clone)]
pub struct Run {
    pub(super) tables: Tables,
    pub(super) setup: Setup,
    pub(super) carry: Carry,
    pub(super) room: Room,
    /// Behind each door, once it has been looked at. Cards look in every frame.
    pub(super) next_grounds: PerAttribute<OnceLock<Ground>>,
    /// What the last clear paid in bullets, by seat.
    pub(super) incomes: [u32; MOST_SEATS],
    pub(super) run_state: RunState,
    pub(super) journal: Journal,
    pub(super) events: Vec<Event>,
}

impl Run {
    pub fn new(tables: &Tables, setup: Setup) -> Result<Self, SetupError> {
        setup.check(tables.rules())?;
        let mut journal = Journal::new(setup.seat_count());
        journal.enter(Ticks::ZERO, Carry::starting(tables.rules(), &setup));
        Self::resume(tables, setup, journal)
    }

    /// Begins again at the door of the last room that `journal` entered, and forgets what followed.
    pub(crate) fn resume(
        tables: &Tables,
        setup: Setup,
        journal: Journal,
    ) -> Result<Self, SetupError> {
        let rules = tables.rules();
        setup.check(rules)?;
        let door = journal.last_door().filter(|(_, carry)| carry.suits(rules));
        let (tick, carry) = door.ok_or_else(|| {
            SetupError("these tables do not have the room that the run is in".into())
        })?;
        let room = Room::new(rules, &setup, &carry);
        let is_empty = room.actors().count(Kind::Enemy) == 0;
        Ok(Self {
            tables: tables.clone(),
            setup,
            carry,
            room,
            next_grounds: PerAttribute::default(),
            incomes: [0; MOST_SEATS],
            run_state: if is_empty { RunState::Approach } else { RunState::Fight },
            journal: journal.until(tick),
            events: Vec::new(),
        })
    }

    /// Plays one tick and says what happened. While cards wait, only a valid choice counts as one.
    ///
    /// The input is the first seat's, and any others are idle.
    pub fn step(&mut self, input: impl Into<Input>) -> &[Event] {
        self.step_all(&[input.into()])
    }

    /// As [`Self::step`], with an input for each seat in turn. A seat past the last input is idle.
    pub fn step_all(&mut self, inputs: &[Input]) -> &[Event] {
        let given = |seat: Seat| inputs.get(seat.index()).copied().unwrap_or_default();
        let inputs: PerSeat<Input> = self.seats().map(given).collect();
        self.events.clear();
        let was_moving = matches!(
            self.run_state,
            RunState::Approach | RunState::Fight | RunState::Cleared { .. }
        );
        let obeyed = self.obey_all(&inputs);
        if was_moving && self.outcome().is_none() {
            self.play(&inputs);
        }
        if was_moving || obeyed {
            self.journal.inputs.iter_mut().zip(inputs).for_each(|(all, input)| all.push(input));
            if self.is_out_of_time() {
                self.end(Outcome::Defeat(Cause::Overtime));
            }
            if self.tick().0.is_multiple_of(TICKS_PER_SECOND) {
                self.journal.hashes.push(self.hash() as u32);
                self.take_snapshot_if_due();
            }
        }
        &self.events
    }

    /// The run's seats, in order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::among(self.setup.seat_count())
    }

    /// `None` until the run is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.run_state {
            RunState::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> Ticks {
        self.journal.ticks()
    }

    /// A fingerprint of the present state, the same on every machine.
    pub fn hash(&self) -> u64 {
        state_hash(self.tick(), &self.room.state)
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// A setup that begins at this room's door, with the build that the run had there.
    pub(crate) fn setup_at_door(&self) -> Setup {
        let door = self.journal.last_door().map_or_else(|| self.carry.clone(), |(_, carry)| carry);
        if door.room == self.setup.room {
            return self.setup.clone();
        }

        let own = |seat: Seat| {
            let at_first = self.setup.seats.get(seat.index()).cloned().unwrap_or_default();
            SeatSetup {
                drone: at_first.drone,
                gifts: [at_first.gifts, door[seat].taken.clone()].concat(),
                upgrades: door[seat].upgrades.clone(),
                bullets: Some(door[seat].bullets),
                health: Some(door[seat].health),
            }
        };
        Setup {
            ranks: self.setup.ranks,
            players: self.setup.players,
            seats: self.seats().map(own).collect(),
            mutation: door.mutation,
            is_by_a_door: self.tables.rules().doors.is_some(),
            gifts: self.setup.gifts.clone(),
            drone: self.setup.drone.clone(),
            kept_mutations: door.kept_mutations,
            unpaid: self.setup.unpaid,
            first_room_unpaid: self.setup.first_room_unpaid,
            tier: self.setup.tier.clone(),
            pacts: self.setup.pacts.clone(),
            until_room: self.setup.until_room,
            rules_version: self.setup.rules_version,
            ..Setup::new(&self.setup.seed).room(door.room)
        }
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }

    pub(in crate::sim) fn room(&self) -> &Room {
        &self.room
    }

    pub(in crate::sim) fn carry(&self) -> &Carry {
        &self.carry
    }

    pub(in crate::sim) fn income(&self, seat: Seat) -> u32 {
        self.incomes[seat.index()]
    }

    pub(in crate::sim) fn phase(&self, seat: Seat) -> Phase {
        match &self.run_state {
            RunState::Approach => Phase::Approach,
            RunState::Fight => Phase::Fight,
            RunState::Cleared { .. } => Phase::Cleared,
            RunState::Cards(choices) => match choices[seat.index()] {
                Choice::Vault(_) => Phase::Vault,
                Choice::Upgrade => Phase::Upgrade,
                Choice::Made => Phase::Waiting,
            },
            RunState::Mutate if seat == self.door_picker() => Phase::Mutate,
            RunState::Mutate => Phase::Waiting,
            RunState::Over(_) => Phase::Over,
        }
    }

    fn is_out_of_time(&self) -> bool {
        self.tick().0 >= MOST_TICKS.0 / self.setup.players
            && self.setup.rules_version.always_ends()
            && self.outcome().is_none()
    }

    fn play(&mut self, inputs: &[Input]) {
        let is_fighting = matches!(self.run_state, RunState::Fight);
        self.room.tick(self.tables.rules(), inputs, is_fighting, &mut self.events);
        self.take_found_cards();
        let rules = self.tables.rules();
        let room = &mut self.room;
        let events = &mut self.events;
        match self.run_state {
            RunState::Approach if room.is_anyone_on_the_pad(rules) => {
                room.state.field.progress_at = room.state.now;
                events.push(Event::FightStarted {});
                self.run_state = RunState::Fight;
            }
            RunState::Fight => match room.judge(rules, events) {
                Some(Ending::Cleared) => self.clear_room(),
                Some(Ending::Died(cause)) => self.end(Outcome::Defeat(cause)),
                None if room.state.objective.is_reward_due(room.context(rules)) => {
                    self.pay_income()
                }
                None => {}
            },
            RunState::Cleared { left } if left <= Ticks::ONE => self.pay_income(),
            RunState::Cleared { left } => {
                self.run_state = RunState::Cleared { left: left - Ticks::ONE }
            }
            _ => {}
        }
    }

    fn clear_room(&mut self) {
        let rules = self.tables.rules();
        let room = self.carry.room;
        self.events.push(Event::RoomCleared { room });
        self.run_state = RunState::Cleared { left: rules.arena.cleared_seconds.ticks() };
        // A room with no door still has its last reward to give.
        if room >= self.setup.last_room(rules) && self.room.state.objective.leads_to_a_door() {
            self.end(Outcome::Victory);
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.cut_thrusters();
        self.events.push(Event::RunEnded { outcome: outcome.clone() });
        self.run_state = RunState::Over(outcome);
    }

    /// For when time stops, so that nobody is shown thrusting meanwhile.
    pub(super) fn cut_thrusters(&mut self) {
        for thrusters in self.room.actors_mut().query::<&mut Thrusters>() {
            thrusters.is_on = false;
        }
    }
}

impl std::fmt::Debug for Run {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { setup, carry, run_state, .. } = self;
        write!(
            f,
            "Run({:?}, room {}, tick {}, {run_state:?})",
            setup.seed,
            carry.room,
            self.tick().0
        )
    }
}

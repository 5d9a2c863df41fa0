//! A whole run: rooms in turn. The choices between them are in `choices.rs`.

use super::carry::Carry;
use super::event::{Cause, Event};
use super::hash::state_hash;
use super::input::Input;
use super::journal::Journal;
use super::room::{Ending, Room};
use super::setup::Setup;
use super::vetting::SetupError;
use super::view::View;
use crate::balance::Tables;
use crate::balance::schema::Card;
use crate::math::{TICKS_PER_SECOND, Ticks};

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Victory,
    Defeat(Cause),
}

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// For the player to fly onto the start pad.
    Approach,
    Fight,
    /// For a short beat after the last kill to pass.
    Cleared,
    /// For [`Command::Take`](super::Command::Take) or [`Command::SkipVault`](super::Command::SkipVault). Time stands still.
    Vault,
    /// For [`Command::Upgrade`](super::Command::Upgrade) or [`Command::SkipUpgrade`](super::Command::SkipUpgrade). Time stands still.
    Upgrade,
    /// For [`Command::Mutate`](super::Command::Mutate). Time stands still.
    Mutate,
    /// For nothing: see [`Run::outcome`].
    Over,
}

#[derive(Clone, Debug)]
pub(super) enum Stage {
    Approach,
    Fight,
    Cleared { left: Ticks },
    Vault(Vec<Card>),
    Upgrade,
    Mutate,
    Over(Outcome),
}

/// One run of the game. The same tables, setup and inputs always give the same run.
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
pub struct Run {
    pub(super) tables: Tables,
    pub(super) setup: Setup,
    pub(super) carry: Carry,
    pub(super) room: Room,
    /// What the last clear paid in bullets.
    pub(super) income: u32,
    pub(super) stage: Stage,
    pub(super) journal: Journal,
    pub(super) events: Vec<Event>,
}

impl Run {
    pub fn new(tables: &Tables, setup: Setup) -> Result<Self, SetupError> {
        setup.check(tables.rules())?;
        let mut journal = Journal::default();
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
        let stage = if room.actors.enemies.is_empty() { Stage::Approach } else { Stage::Fight };
        let (tables, journal) = (tables.clone(), journal.until(tick));
        Ok(Self { tables, setup, carry, room, income: 0, stage, journal, events: Vec::new() })
    }

    /// Plays one tick and says what happened. While cards wait, only a valid choice counts as one.
    pub fn step(&mut self, input: impl Into<Input>) -> &[Event] {
        let input = input.into();
        self.events.clear();
        let was_moving =
            matches!(self.stage, Stage::Approach | Stage::Fight | Stage::Cleared { .. });
        let obeyed = input.command.is_some_and(|command| {
            self.obey(command).map_err(|why| self.events.push(Event::Refused { why })).is_ok()
        });
        if was_moving {
            self.play(input);
        }
        if was_moving || obeyed {
            self.journal.inputs.push(input);
            if self.tick().0.is_multiple_of(TICKS_PER_SECOND) {
                self.journal.hashes.push(self.hash() as u32);
                self.take_snapshot_if_due();
            }
        }
        &self.events
    }

    pub fn view(&self) -> View<'_> {
        View::new(self)
    }

    /// `None` until the run is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.stage {
            Stage::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> Ticks {
        self.journal.ticks()
    }

    /// A fingerprint of the present state, the same on every machine.
    pub fn hash(&self) -> u64 {
        state_hash(self.tick(), &self.room)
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
        let (ranks, upgrades, mutation) = (self.setup.ranks, door.upgrades.clone(), door.mutation);
        let setup =
            Setup::new(&self.setup.seed).room(door.room).bullets(door.bullets).health(door.health);
        Setup {
            ranks,
            upgrades,
            mutation,
            gifts: self.setup.gifts.iter().chain(&door.taken).cloned().collect(),
            drone: self.setup.drone.clone(),
            kept_mutations: door.kept_mutations,
            unpaid: self.setup.unpaid,
            tier: self.setup.tier.clone(),
            until_room: self.setup.until_room,
            ..setup
        }
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }

    pub(super) fn phase(&self) -> Phase {
        match self.stage {
            Stage::Approach => Phase::Approach,
            Stage::Fight => Phase::Fight,
            Stage::Cleared { .. } => Phase::Cleared,
            Stage::Vault(_) => Phase::Vault,
            Stage::Upgrade => Phase::Upgrade,
            Stage::Mutate => Phase::Mutate,
            Stage::Over(_) => Phase::Over,
        }
    }

    fn play(&mut self, input: Input) {
        let (rules, room, events) = (self.tables.rules(), &mut self.room, &mut self.events);
        match self.stage {
            Stage::Approach => {
                room.tick(rules, input, false, events);
                if room.player_is_on_pad(rules) {
                    room.marks.progress_at = room.now;
                    events.push(Event::FightStarted {});
                    self.stage = Stage::Fight;
                }
            }
            Stage::Fight => {
                room.tick(rules, input, true, events);
                match room.judge(rules, events) {
                    Some(Ending::Cleared) => self.clear_room(),
                    Some(Ending::Died(cause)) => self.end(Outcome::Defeat(cause)),
                    None if room
                        .siege
                        .as_ref()
                        .is_some_and(|it| it.is_offer_due(rules, room.now)) =>
                    {
                        self.pay_income()
                    }
                    None => {}
                }
            }
            Stage::Cleared { left } => {
                room.tick(rules, input, false, events);
                self.stage = Stage::Cleared { left: left - Ticks::ONE };
                if left <= Ticks::ONE {
                    self.pay_income();
                }
            }
            Stage::Vault(_) | Stage::Upgrade | Stage::Mutate | Stage::Over(_) => {}
        }
    }

    fn clear_room(&mut self) {
        let (rules, room) = (self.tables.rules(), self.carry.room);
        self.events.push(Event::RoomCleared { room });
        self.stage = Stage::Cleared { left: rules.arena.cleared_seconds.ticks() };
        // A mission's last monolith still has its offer to make.
        if room >= self.setup.last_room(rules) && self.room.siege.is_none() {
            self.end(Outcome::Victory);
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.room.pilot.thrusting = false;
        self.events.push(Event::RunEnded { outcome: outcome.clone() });
        self.stage = Stage::Over(outcome);
    }
}

impl std::fmt::Debug for Run {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (seed, room, tick) = (&self.setup.seed, self.carry.room, self.tick().0);
        write!(f, "Run({seed:?}, room {room}, tick {tick}, {:?})", self.stage)
    }
}

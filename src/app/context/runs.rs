//! Beginning, playing, recording and putting away the run on screen.

use super::{Context, discoveries};
use crate::app::cue::{Cue, Errand};
use crate::app::play::{Driver, Ledger, Party, Pilot, Plan, Session};
use crate::balance::schema::Role;
use crate::controls::{Controller, Device};
use crate::language::say;
use crate::replay::{Mode, Replay, file_name};
use crate::sim::{Command, Event, Input, MOST_SEATS, Run, Seat, Setup, SetupError};

impl Context {
    /// Puts away the run on screen, and begins the planned one.
    pub fn begin_run(&mut self) -> Result<(), SetupError> {
        self.put_run_away();
        let setup = self.planned_setup()?;
        let run = Run::new(self.plan.tables.as_ref().unwrap_or(&self.tables), setup)?;
        let driver = match self.plan.bot {
            Some((build, skill)) => Driver::bot(build, skill),
            None if self.plan.counts() => Driver::Player(self.open_ledger(self.plan.course.mode())),
            None => Driver::Practice,
        };
        let ghost = self.plan.ghost.clone().filter(|ghost| ghost.setup == *run.setup());
        self.seat(Session::new(run, driver, self.assets.looks()).racing(ghost));
        self.record();
        Ok(())
    }

    fn planned_setup(&mut self) -> Result<Setup, SetupError> {
        let course = self.plan.course;
        let seed = self.plan.seed.clone().or_else(|| course.own_seed(&self.tables, self.today));
        let seed = seed.unwrap_or_else(|| self.fresh_seed());
        let mut own = self.plan.with_its_team(self.profile().setup(self.rules(), &seed));
        if let Some(tier) = &self.plan.tier {
            own = own.tier(tier);
        }
        if !self.plan.pacts.is_empty() {
            own = self.plan.pacts.iter().fold(own, |own, (name, rank)| own.pact(name, *rank));
        } else if course.takes_pacts() {
            own = self.profile().under_pacts(self.rules(), own);
        }
        let setup = match self.plan.campaign_sector().zip(self.campaign()) {
            Some((sector, campaign)) => {
                campaign.mission(self.rules(), own, (sector, self.plan.pick))?
            }
            None => course.setup(&self.tables, own)?,
        };
        Ok(match &self.plan.arrange {
            Some(arrange) => arrange(setup),
            None => setup,
        })
    }

    pub fn open_ledger(&mut self, mode: Mode) -> Ledger {
        self.open_sequel(mode, 0)
    }

    /// For a run that goes on from one that has been paid this much.
    pub fn open_sequel(&mut self, mode: Mode, paid: u64) -> Ledger {
        let id = self.saves.begin_run(mode, self.today, paid);
        if self.plan.seed.is_some() {
            self.saves.change_profile(|profile| profile.note_chosen_seed(id));
        }
        if mode == Mode::Campaign {
            let pick = self.plan.pick.take();
            self.change_profile(|profile, rules| {
                profile.campaign.as_mut().map(|it| it.begin(rules, pick))
            });
        }
        Ledger { id, mode }
    }

    /// Makes this the run on screen.
    pub fn take_on(&mut self, run: Run, driver: Driver) {
        self.seat(Session::new(run, driver, self.assets.looks()));
    }

    fn seat(&mut self, mut session: Session) {
        let seats = session.run.seats().count();
        if session.has_a_party() && self.party.size() != seats {
            self.party = Party::vacant(seats);
        }
        // Someone who clicked their way here aims with the mouse from the first tick.
        let at_the_mouse =
            if seats > 1 { self.party.seat_of(Controller::Keyboard) } else { Some(Seat::FIRST) };
        let was_clicked = self.input.pointer.is_some() && self.input.device == Device::Mouse;
        if let Some(seat) = at_the_mouse.filter(|_| was_clicked) {
            session.steering[seat.index()].begin_with_the_mouse();
        }
        self.session = Some(session);
        self.cues.push(Cue::NewRun);
    }

    /// Turns the recording on screen into practice, where going again restarts this room.
    /// Returns `false` if its run is over.
    pub fn take_over(&mut self) -> bool {
        self.seek();
        let Some(mut session) = self.session.take_if(|it| it.run.outcome().is_none()) else {
            return false;
        };
        let door = session.run.setup_at_door();
        self.plan = Plan {
            arrange: Some(Box::new(move |_| door.clone())),
            tables: Some(session.run.tables().clone()),
            ..Plan::default()
        };
        session.hand_over();
        if session.has_a_party() {
            self.party = Party::vacant(session.run.seats().count());
        }
        self.seat(session);
        true
    }

    /// Goes to the moment of a recording that was asked for, if one was.
    pub fn seek(&mut self) {
        let jump = self.session.as_mut().and_then(|session| session.seek(&self.settings.value));
        let Some(result) = jump else { return };
        self.cues.push(Cue::NewRun);
        if let Err(desync) = result {
            self.notices.post(say!("cannot-seek", cause = desync.to_string()));
        }
    }

    /// Plays one tick with this command, if the run is a person's.
    pub fn command(&mut self, command: Command) {
        self.command_for(Seat::FIRST, command);
    }

    pub fn command_for(&mut self, seat: Seat, command: Command) {
        if let Some(session) = self.session.as_mut().filter(|it| it.is_played_by_hand()) {
            let mut inputs = [Input::idle(); MOST_SEATS];
            inputs[seat.index()] = command.into();
            session.step(&inputs, &self.settings.value);
            self.digest_events();
        }
    }

    /// Notes what the player has learnt, saves at each turning point, and passes the events on as cues.
    pub fn digest_events(&mut self) {
        let Some(session) = &mut self.session else { return };
        let mut events = std::mem::take(&mut session.events);
        if session.has_a_party() {
            let is_a_bots = |event: &Event| {
                event.seat().and_then(|it| self.party.pilot(it)) == Some(Pilot::Bot)
            };
            events.retain(|event| !(is_a_bots(event) && is_only_advice(event)));
        }
        let beats = std::mem::take(&mut session.beats);
        if session.counts() {
            discoveries::note(&mut self.saves, session, &events);
        }
        events.iter().for_each(|event| self.caption_the_voice(event));
        if events.iter().any(is_turning_point) {
            self.record();
        }
        self.cues.extend(events.into_iter().map(Cue::Run));
        self.cues.extend(beats.into_iter().map(Cue::Beat));
    }

    /// Stores the run as it stands, and banks its coins if it counts.
    pub fn record(&mut self) {
        self.watching_feats(Self::store_run);
    }

    fn store_run(&mut self) {
        let Some(Session { driver, run, .. }) = &self.session else { return };
        match driver {
            Driver::Player(ledger) => self.saves.record(ledger.id, ledger.mode, run),
            Driver::Practice | Driver::Bot(_) => self.saves.record_practice(run),
            Driver::Recording(_) => {}
        }
    }

    pub fn put_run_away(&mut self) {
        self.record();
        self.session = None;
    }

    /// Puts the run away, and forgets how it was planned.
    pub fn leave_run(&mut self) {
        self.put_run_away();
        self.plan = Plan::default();
    }

    /// The run on screen as far as it has got, or the whole recording.
    pub fn download_replay(&mut self) {
        let Some(session) = &self.session else { return };
        let replay =
            session.viewer().map_or_else(|| Replay::of(&session.run), |it| it.replay.clone());
        let name = file_name(replay.setup().seed());
        self.ask_window(Errand::Download { name, bytes: replay.to_bytes() });
    }

    /// After a panic, stores the run and says where.
    pub fn rescue_run(&mut self) -> Option<String> {
        let run = self.salvage_run()?;
        Some(self.saves.rescue_run(&run))
    }

    /// Takes the run off the screen and records it, even from the middle of a tick.
    pub(super) fn salvage_run(&mut self) -> Option<Run> {
        let session = self.session.take().filter(|it| !it.is_a_recording())?;
        let ledger = session.ledger();
        // The last tick may be half done. Playing the room again stops just short of it.
        let run = Replay::of(&session.run).seek(session.run.tick()).unwrap_or(session.run);
        if let Some(ledger) = ledger {
            self.saves.record(ledger.id, ledger.mode, &run);
        }
        Some(run)
    }
}

/// It tells its player something, and would only distract the others.
fn is_only_advice(event: &Event) -> bool {
    matches!(
        event,
        Event::CoreWarning { .. }
            | Event::CoreRecovering { .. }
            | Event::DryFired { .. }
            | Event::SpellReady { .. }
            | Event::RanDry { .. }
    )
}

fn is_turning_point(event: &Event) -> bool {
    matches!(
        event,
        Event::RoomCleared { .. }
            | Event::RoomEntered { .. }
            | Event::RunEnded { .. }
            | Event::Killed { role: Role::Monolith, .. }
    )
}

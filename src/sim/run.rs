//! A whole run: rooms in turn, and the choices between them.

use super::breed::Bounty;
use super::carry::{Carry, MOST_ASSIST_PERCENT};
use super::event::{Cause, Event, Refusal};
use super::hash::state_hash;
use super::input::{Command, Input};
use super::journal::{Checkpoint, Journal};
use super::kit::Kit;
use super::room::{Ending, Room};
use super::setup::{Setup, SetupError};
use super::vault::{self, Deal};
use super::view::View;
use crate::balance::schema::{Card, Stat};
use crate::balance::{Attribute, Tables};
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
    /// For [`Command::Take`] or [`Command::SkipVault`]. Time stands still.
    Vault,
    /// For [`Command::Upgrade`] or [`Command::SkipUpgrade`]. Time stands still.
    Upgrade,
    /// For [`Command::Mutate`]. Time stands still.
    Mutate,
    /// For nothing: see [`Run::outcome`].
    Over,
}

#[derive(Clone, Debug)]
enum Stage {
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
    stage: Stage,
    journal: Journal,
    events: Vec<Event>,
}

impl Run {
    pub fn new(tables: &Tables, setup: Setup) -> Result<Self, SetupError> {
        setup.check(tables.rules())?;
        let first =
            Checkpoint { tick: Ticks::ZERO, carry: Carry::starting(tables.rules(), &setup) };
        Self::resume(tables, setup, Journal { checkpoints: vec![first], ..Journal::default() })
    }

    /// Begins again at the door of the last room that `journal` entered, and forgets what followed.
    pub(crate) fn resume(
        tables: &Tables,
        setup: Setup,
        journal: Journal,
    ) -> Result<Self, SetupError> {
        let rules = tables.rules();
        setup.check(rules)?;
        let door = journal.checkpoints.last().filter(|door| door.carry.suits(rules));
        let Checkpoint { tick, carry } = door.cloned().ok_or_else(|| {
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
        let door = self.journal.checkpoints.last().map_or(&self.carry, |door| &door.carry);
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

    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        match (command, &self.stage) {
            (_, Stage::Over(_)) => return Err(Refusal::NotNow),
            (Command::Take(place), Stage::Vault(cards)) => {
                let card = *cards.get(usize::from(place)).ok_or(Refusal::OutOfRange)?;
                self.take(card);
            }
            (Command::SkipVault, Stage::Vault(_)) => self.leave_vault(),
            (Command::Reroll, Stage::Vault(cards)) if self.rerolls_left() > 0 => {
                let passed_over = cards.clone();
                self.carry.rerolls_spent += 1;
                self.stage = Stage::Vault(self.deal(&passed_over));
                self.events.push(Event::VaultDealt { again: true });
            }
            (Command::Upgrade(attribute), Stage::Upgrade) => self.buy(attribute)?,
            (Command::SkipUpgrade, Stage::Upgrade) => {
                self.carry.upgrades.push(None);
                self.stage = Stage::Mutate;
            }
            (Command::Mutate(attribute), Stage::Mutate) => self.enter_next_room(attribute),
            (Command::Assist(percent), _) if percent > MOST_ASSIST_PERCENT => {
                return Err(Refusal::OutOfRange);
            }
            (Command::Assist(percent), _) => self.room.pilot.assist_percent = percent,
            (Command::Abandon, _) => self.end(Outcome::Defeat(Cause::Abandoned)),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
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

    fn pay_income(&mut self) {
        let rules = self.tables.rules();
        let usual = match &mut self.room.siege {
            Some(siege) => {
                self.room.pilot.healed = 0.0;
                siege.pay(rules)
            }
            None => rules.income(self.carry.room),
        };
        let cards = self.deal(&[]);
        let mut bullets =
            (usual * self.room.actors.player_stats().factor(Stat::Income)).round() as u32;
        if cards.is_empty() {
            bullets = bullets.saturating_add(rules.vault.empty_bullets.get());
        }
        self.room.gather_pickups(rules, &mut self.events);
        let pilot = &mut self.room.pilot;
        (pilot.bullets, pilot.thrusting) = (pilot.bullets.saturating_add(bullets), false);
        self.income = bullets;
        self.events.push(Event::IncomePaid { bullets });
        if cards.is_empty() {
            return self.leave_vault();
        }
        self.events.push(Event::VaultDealt { again: false });
        self.stage = Stage::Vault(cards);
    }

    fn leave_vault(&mut self) {
        let (room, campaign) = (&mut self.room, self.tables.rules().campaign.as_ref());
        match &room.siege {
            None => self.stage = Stage::Upgrade,
            Some(siege) if room.report.cleared && siege.owes() => self.pay_income(),
            Some(_) if room.report.cleared => self.end(Outcome::Victory),
            Some(_) => {
                let safe = campaign.map(|it| it.safe_seconds.ticks()).unwrap_or_default();
                room.pilot.safe_until = room.pilot.safe_until.max(room.now + safe);
                self.stage = Stage::Fight;
            }
        }
    }

    fn deal(&self, passed_over: &[Card]) -> Vec<Card> {
        let (number, met_par) = match &self.room.siege {
            Some(siege) => (siege.paid, true),
            None => (self.carry.room, self.room.report.met_par()),
        };
        let deal =
            Deal { seed: &self.setup.seed, number, rerolls: self.carry.rerolls_spent, met_par };
        vault::deal(self.tables.rules(), &self.room.pilot.kit, deal, passed_over)
    }

    pub(super) fn vault(&self) -> &[Card] {
        if let Stage::Vault(cards) = &self.stage { cards } else { &[] }
    }

    pub(super) fn rerolls_left(&self) -> u32 {
        (self.room.actors.player_stats()[Stat::Rerolls] as u32)
            .saturating_sub(self.carry.rerolls_spent)
    }

    fn take(&mut self, card: Card) {
        let name = self.tables.rules().card_name(card).to_owned();
        self.carry.taken.push(name.clone());
        self.room.report.taken = Some(name.clone());
        if self.room.siege.is_some() {
            // The fight goes on, so statuses and cooldowns must stay as they are.
            let (rules, room) = (self.tables.rules(), &mut self.room);
            if let Some(source) = card.source() {
                room.actors.player_gear_mut().fit(rules, source, room.now);
            }
            room.pilot.kit = Kit::new(rules, &self.setup, &self.carry.taken);
        } else {
            self.refit();
        }
        self.events.push(Event::CardTaken { name });
        self.leave_vault();
    }

    /// Brings the player up to date with the carry.
    fn refit(&mut self) {
        let (rules, room) = (self.tables.rules(), &mut self.room);
        let (gear, health) = (self.carry.gear(rules, &self.setup), room.actors.player_mut().1);
        health.most = gear.stats[Stat::Health];
        health.now = health.now.min(health.most);
        *room.actors.player_gear_mut() = gear;
        room.actors.note_player_stats();
        room.pilot.kit = Kit::new(rules, &self.setup, &self.carry.taken);
    }

    fn buy(&mut self, attribute: Attribute) -> Result<(), Refusal> {
        let (rules, pilot) = (self.tables.rules(), &mut self.room.pilot);
        let price = rules.room(self.carry.room).upgrade.price.get();
        pilot.bullets = pilot.bullets.checked_sub(price).ok_or(Refusal::TooFewBullets)?;
        self.carry.upgrades.push(Some(attribute));
        self.refit();
        if attribute == Attribute::Health {
            let health = self.room.actors.player_mut().1;
            health.now = health.most;
        }
        self.events.push(Event::Upgraded { attribute });
        self.stage = Stage::Mutate;
        Ok(())
    }

    fn enter_next_room(&mut self, mutation: Attribute) {
        let (rules, carry) = (self.tables.rules(), &mut self.carry);
        let bounty = carry.next_breed(rules, &self.setup, Some(mutation)).bounty;
        carry.kept_mutations = carry.mutations_to_keep(rules);
        carry.room += 1;
        carry.mutation = Some(mutation);
        carry.bullets = self.room.pilot.bullets;
        if let Bounty::Bullets(bullets) = bounty {
            carry.bullets = carry.bullets.saturating_add(bullets);
        }
        carry.health = self.room.actors.player().1.now;
        carry.lives_spent = self.room.pilot.lives_spent;
        carry.assist_percent = self.room.pilot.assist_percent;
        carry.reports.push(self.room.report.clone());
        self.room = Room::new(self.tables.rules(), &self.setup, carry);
        self.stage = Stage::Approach;
        self.events.push(Event::RoomEntered { room: carry.room });
        // The command that led here is not in the journal yet.
        let tick = self.journal.ticks() + Ticks::ONE;
        self.journal.checkpoints.push(Checkpoint { tick, carry: carry.clone() });
    }

    fn end(&mut self, outcome: Outcome) {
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

//! What a run does while time stands still: paying, dealing cards, and obeying commands.

use super::breed::Bounty;
use super::carry::MOST_ASSIST_PERCENT;
use super::event::{Cause, Event, Refusal};
use super::input::Command;
use super::kit::Kit;
use super::room::Room;
use super::run::{Outcome, Run, Stage};
use super::vault::{self, Deal};
use crate::balance::Attribute;
use crate::balance::schema::{Card, Stat};
use crate::math::Ticks;

impl Run {
    pub(super) fn obey(&mut self, command: Command) -> Result<(), Refusal> {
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

    pub(super) fn pay_income(&mut self) {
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
        self.journal.enter(tick, carry.clone());
    }
}

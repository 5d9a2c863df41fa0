//! What a run does while time stands still: paying, dealing cards, and obeying commands.

use super::lifecycle::{Choice, Phase, Run, RunState};
use super::room::Room;
use crate::balance::Attribute;
use crate::balance::schema::{Card, Stat, Stats};
use crate::math::Ticks;
use crate::sim::setup::{Bounty, Deal, Ground, MOST_ASSIST_PERCENT, deal};
use crate::sim::state::{
    Ammo, Cause, Command, Event, Gear, Health, Input, Kit, Outcome, Player, Refusal, RoomState,
    Seat,
};
use crate::sim::systems::player::life;
use crate::sim::systems::{AfterReward, OfferKey, companions};

impl Run {
    /// In the order of the seats. Returns whether any command was obeyed.
    pub(super) fn obey_all(&mut self, inputs: &[Input]) -> bool {
        let room = self.carry.room;
        let mut has_obeyed = false;
        for (seat, input) in self.seats().zip(inputs) {
            let Some(command) = input.command else { continue };
            // The door's checkpoint is taken, so a run resumed there would miss a later command.
            let result = if self.carry.room == room {
                self.obey(seat, command)
            } else {
                Err(Refusal::NotNow)
            };
            match result {
                Ok(()) => has_obeyed = true,
                Err(why) => self.events.push(Event::Refused { seat, why }),
            }
        }
        has_obeyed
    }

    fn obey(&mut self, seat: Seat, command: Command) -> Result<(), Refusal> {
        match (command, self.phase(seat)) {
            (_, Phase::Over) => return Err(Refusal::NotNow),
            (Command::Take(place), Phase::Vault) => {
                let card = *self.vault(seat).get(usize::from(place)).ok_or(Refusal::OutOfRange)?;
                self.take(seat, card);
            }
            (Command::SkipVault, Phase::Vault) => self.leave_vault(seat),
            (Command::Reroll, Phase::Vault) if self.rerolls_left(seat) > 0 => {
                self.carry[seat].rerolls_spent += 1;
                self.move_on(seat, Choice::Vault(self.deal(seat, self.vault(seat))));
                self.events.push(Event::VaultDealt { seat, again: true });
            }
            (Command::Upgrade(attribute), Phase::Upgrade) => self.buy(seat, attribute)?,
            (Command::SkipUpgrade, Phase::Upgrade) => {
                self.carry[seat].upgrades.push(None);
                self.move_on(seat, Choice::Made);
            }
            (Command::Mutate(attribute), Phase::Mutate) => self.enter_next_room(Some(attribute)),
            (Command::Assist(percent), _) if percent > MOST_ASSIST_PERCENT => {
                return Err(Refusal::OutOfRange);
            }
            (Command::Assist(percent), _) => {
                self.room.actors_mut().player::<&mut Player>(seat).assist_percent = percent;
            }
            (Command::Abandon, _) => self.end(Outcome::Defeat(Cause::Abandoned)),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// The doors open once every seat has made its choices.
    fn move_on(&mut self, seat: Seat, next: Choice) {
        let RunState::Cards(choices) = &mut self.run_state else { return };
        choices[seat.index()] = next;
        if choices.iter().all(|choice| *choice == Choice::Made) {
            self.run_state = RunState::Mutate;
        }
    }

    /// The seats take turns.
    pub(in crate::sim) fn door_picker(&self) -> Seat {
        Seat::ALL[(self.carry.room as usize - 1) % self.setup.seat_count()]
    }

    pub(super) fn pay_income(&mut self) {
        if self.setup.rules_version.spares_after_the_fight() {
            life::spare_the_fallen(self.room.actors_mut());
        }
        // Both change what the vault deals.
        self.room.gather_cards(self.tables.rules(), &mut self.events);
        self.take_found_cards();
        self.pay_prize();

        let rules = self.tables.rules();
        let RoomState { now, field, objective, .. } = &mut self.room.state;
        let usual = objective.take_reward(self.room.terms.at(rules, *now), &mut field.actors);
        self.room.gather_pickups(rules, &mut self.events);
        self.cut_thrusters();
        let offers = self.seats().map(|seat| Choice::Vault(self.deal(seat, &[])));
        self.run_state = RunState::Cards(offers.collect());
        self.seats().for_each(|seat| self.open_vault(seat, usual));
    }

    /// A vault with nothing left to offer pays bullets instead.
    fn open_vault(&mut self, seat: Seat, usual_income: f32) {
        let is_empty = self.vault(seat).is_empty();
        let (ammo, stats) = self.room.actors_mut().player::<(&mut Ammo, &Stats)>(seat);
        let mut bullets = (usual_income * stats.factor(Stat::Income)).round() as u32;
        if is_empty {
            bullets = bullets.saturating_add(self.tables.rules().vault.empty_bullets.get());
        }
        ammo.add(bullets);
        self.incomes[seat.index()] = bullets;
        self.events.push(Event::IncomePaid { seat, bullets });
        if is_empty {
            self.leave_vault(seat);
        } else {
            self.events.push(Event::VaultDealt { seat, again: false });
        }
    }

    fn leave_vault(&mut self, seat: Seat) {
        let tick = self.room.context(self.tables.rules());
        let now = tick.now;
        let RoomState { field, objective, .. } = &self.room.state;
        match objective.after_reward(tick, &field.report) {
            AfterReward::Upgrade => self.move_on(seat, Choice::Upgrade),
            AfterReward::AnotherReward => self.pay_income(),
            AfterReward::Victory => self.end(Outcome::Victory),
            AfterReward::Fight { safe } => {
                for player in self.room.actors_mut().query::<&mut Player>() {
                    player.keep_safe_until(now + safe);
                }
                self.run_state = RunState::Fight;
            }
        }
    }

    fn deal(&self, seat: Seat, passed_over: &[Card]) -> Vec<Card> {
        let RoomState { field, objective, .. } = &self.room.state;
        let OfferKey { number, met_par } = objective.offer_key(&field.report);
        let kit = field.actors.player_component::<Kit>(seat);
        let promised = field.actors.player_component::<Player>(seat).promised;
        let seed = seat.seed(&self.setup.seed);
        let which = Deal {
            rerolls: self.carry[seat].rerolls_spent,
            met_par,
            new_cards: 1 + usize::from(promised.is_some_and(|card| kit.owned.contains(&card))),
            leaning: self.leaning(),
            ..Deal::plain(&seed, number)
        };
        let rules = self.tables.rules();
        let mut offer = deal(rules, &kit, which, passed_over);
        self.room.terms.difficulty.pacts.withhold(rules, &mut offer);
        offer
    }

    pub(in crate::sim) fn vault(&self, seat: Seat) -> &[Card] {
        let RunState::Cards(choices) = &self.run_state else { return &[] };
        if let Choice::Vault(cards) = &choices[seat.index()] { cards } else { &[] }
    }

    pub(in crate::sim) fn rerolls_left(&self, seat: Seat) -> u32 {
        let owned = self.room.actors().player_component::<Stats>(seat)[Stat::Rerolls] as u32;
        owned.saturating_add(self.rerolls_won()).saturating_sub(self.carry[seat].rerolls_spent)
    }

    fn take(&mut self, seat: Seat, card: Card) {
        if seat == Seat::FIRST {
            self.room.state.field.report.taken = Some(self.tables.rules().card_name(card).into());
        }
        self.add_to_kit(seat, card);
        self.leave_vault(seat);
    }

    pub(super) fn add_to_kit(&mut self, seat: Seat, card: Card) {
        let name = self.tables.rules().card_name(card).to_owned();
        self.carry[seat].taken.push(name.clone());
        let RoomState { field, objective, .. } = &self.room.state;
        if field.report.cleared && objective.leads_to_a_door() {
            self.refit(seat);
        } else {
            self.fit_in_a_fight(seat, card);
        }
        let RoomState { now, field, .. } = &mut self.room.state;
        companions::spawn_missing(self.room.terms.at(self.tables.rules(), *now), &mut field.actors);
        self.events.push(Event::CardTaken { seat, name });
    }

    /// Statuses and cooldowns stay as they are.
    fn fit_in_a_fight(&mut self, seat: Seat, card: Card) {
        let rules = self.tables.rules();
        let now = self.room.state.now;
        let (gear, kit) = self.room.actors_mut().player::<(&mut Gear, &mut Kit)>(seat);
        if let Some(source) = card.source() {
            gear.fit(rules, source, now);
        }
        *kit = self.carry.kit(rules, &self.setup, seat);
    }

    /// Brings a player up to date with the carry.
    fn refit(&mut self, seat: Seat) {
        let rules = self.tables.rules();
        let (gear, stats, health, kit) =
            self.room.actors_mut().player::<(&mut Gear, &mut Stats, &mut Health, &mut Kit)>(seat);
        *gear = self.carry.gear(rules, &self.setup, seat);
        *stats = gear.stats(rules);
        *kit = self.carry.kit(rules, &self.setup, seat);
        health.set_max(stats[Stat::Health]);
    }

    fn buy(&mut self, seat: Seat, attribute: Attribute) -> Result<(), Refusal> {
        if self.room.actors_mut().player::<&Ammo>(seat).bullets < self.upgrade_price() {
            return Err(Refusal::TooFewBullets);
        }
        self.install(seat, attribute);
        Ok(())
    }

    pub(in crate::sim) fn upgrade_price(&self) -> u32 {
        let rules = self.tables.rules();
        let usual = rules.room(self.carry.room).upgrade.price.get();
        self.room.terms.difficulty.pacts.upgrade_price(rules, usual)
    }

    /// Takes as much of the price as there is.
    pub(super) fn install(&mut self, seat: Seat, attribute: Attribute) {
        let price = self.upgrade_price();
        let ammo = self.room.actors_mut().player::<&mut Ammo>(seat);
        ammo.spend(price.min(ammo.bullets));
        self.carry[seat].upgrades.push(Some(attribute));
        self.refit(seat);
        if attribute == Attribute::Health {
            let health = self.room.actors_mut().player::<&mut Health>(seat);
            health.current = health.max;
        }
        self.events.push(Event::Upgraded { seat, attribute });
        self.move_on(seat, Choice::Made);
    }

    pub(super) fn next_ground(&self, mutation: Option<Attribute>) -> Ground {
        let make = || Ground::new(self.tables.rules(), &self.setup, self.carry.room + 1, mutation);
        mutation.map_or_else(make, |door| self.next_grounds[door].get_or_init(make).clone())
    }

    /// Only a preview enters with no mutation.
    pub(super) fn enter_next_room(&mut self, mutation: Option<Attribute>) {
        let ground = self.next_ground(mutation);
        self.next_grounds = Default::default();
        let rules = self.tables.rules();
        let carry = &mut self.carry;
        let field = &mut self.room.state.field;
        let bounty = carry.next_difficulty(rules, &self.setup, mutation).bounty;
        for (seat, own) in field.actors.seats().zip(&mut carry.seats) {
            let (player, health, ammo) = field.actors.player::<(&Player, &Health, &mut Ammo)>(seat);
            if let Bounty::Bullets(bullets) = bounty {
                ammo.add(bullets);
            }
            own.bullets = ammo.bullets;
            own.health = health.current;
            own.lives_spent = player.lives_spent;
            own.assist_percent = player.assist_percent;
        }
        carry.kept_mutations = carry.mutations_to_keep(rules);
        carry.room += 1;
        carry.mutation = mutation;
        carry.reports.push(field.report.clone());

        self.room = Room::on(ground, rules, &self.setup, carry);
        self.run_state = RunState::Approach;
        self.events.push(Event::RoomEntered { room: carry.room });
        // The command that led here is not in the journal yet.
        let tick = self.journal.ticks() + Ticks::ONE;
        self.journal.enter(tick, carry.clone());
    }
}

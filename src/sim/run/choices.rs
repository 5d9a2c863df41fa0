//! What a run does while time stands still: paying, dealing cards, and obeying commands.

use super::lifecycle::{Run, Stage};
use super::room::Room;
use crate::balance::Attribute;
use crate::balance::schema::{Card, Stat, Stats};
use crate::math::Ticks;
use crate::sim::setup::{Bounty, Deal, Ground, MOST_ASSIST_PERCENT, deal};
use crate::sim::state::{
    Ammo, Cause, Command, Event, Gear, Health, Kit, Outcome, Player, Refusal, RoomState, Seat,
};
use crate::sim::systems::player::life;
use crate::sim::systems::{AfterReward, OfferKey, companions};

/// Commands, and the carry, are the first seat's.
const CHOOSER: Seat = Seat::FIRST;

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
            (Command::Mutate(attribute), Stage::Mutate) => self.enter_next_room(Some(attribute)),
            (Command::Assist(percent), _) if percent > MOST_ASSIST_PERCENT => {
                return Err(Refusal::OutOfRange);
            }
            (Command::Assist(percent), _) => {
                self.room.actors_mut().player::<&mut Player>(CHOOSER).assist_percent = percent;
            }
            (Command::Abandon, _) => self.end(Outcome::Defeat(Cause::Abandoned)),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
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
        let share = field.actors.player::<&Stats>(CHOOSER).factor(Stat::Income);
        let mut bullets = (usual * share).round() as u32;
        let cards = self.deal(&[]);
        if cards.is_empty() {
            bullets = bullets.saturating_add(rules.vault.empty_bullets.get());
        }
        self.room.gather_pickups(rules, &mut self.events);
        self.room.actors_mut().player::<&mut Ammo>(CHOOSER).add(bullets);
        self.cut_thrusters();
        self.income = bullets;
        self.events.push(Event::IncomePaid { bullets });
        if cards.is_empty() {
            return self.leave_vault();
        }
        self.events.push(Event::VaultDealt { again: false });
        self.stage = Stage::Vault(cards);
    }

    fn leave_vault(&mut self) {
        let tick = self.room.context(self.tables.rules());
        let now = tick.now;
        let RoomState { field, objective, .. } = &self.room.state;
        match objective.after_reward(tick, &field.report) {
            AfterReward::Upgrade => self.stage = Stage::Upgrade,
            AfterReward::AnotherReward => self.pay_income(),
            AfterReward::Victory => self.end(Outcome::Victory),
            AfterReward::Fight { safe } => {
                for player in self.room.actors_mut().query::<&mut Player>() {
                    player.keep_safe_until(now + safe);
                }
                self.stage = Stage::Fight;
            }
        }
    }

    fn deal(&self, passed_over: &[Card]) -> Vec<Card> {
        let RoomState { field, objective, .. } = &self.room.state;
        let OfferKey { number, met_par } = objective.offer_key(&field.report);
        let which = Deal {
            rerolls: self.carry.rerolls_spent,
            met_par,
            new_cards: 1 + usize::from(field.report.found.is_some()),
            leaning: self.leaning(),
            ..Deal::plain(&self.setup.seed, number)
        };
        let rules = self.tables.rules();
        let mut offer =
            deal(rules, &field.actors.player_component::<Kit>(CHOOSER), which, passed_over);
        self.room.terms.difficulty.pacts.withhold(rules, &mut offer);
        offer
    }

    pub(in crate::sim) fn vault(&self) -> &[Card] {
        if let Stage::Vault(cards) = &self.stage { cards } else { &[] }
    }

    pub(in crate::sim) fn rerolls_left(&self) -> u32 {
        let owned = self.room.actors().player_component::<Stats>(CHOOSER)[Stat::Rerolls] as u32;
        owned.saturating_add(self.rerolls_won()).saturating_sub(self.carry.rerolls_spent)
    }

    fn take(&mut self, card: Card) {
        self.room.state.field.report.taken = Some(self.tables.rules().card_name(card).into());
        self.add_to_kit(card);
        self.leave_vault();
    }

    pub(super) fn add_to_kit(&mut self, card: Card) {
        let name = self.tables.rules().card_name(card).to_owned();
        self.carry.taken.push(name.clone());
        let RoomState { field, objective, .. } = &self.room.state;
        if field.report.cleared && objective.leads_to_a_door() {
            self.refit();
        } else {
            self.fit_in_a_fight(card);
        }
        let RoomState { now, field, .. } = &mut self.room.state;
        companions::muster(self.room.terms.at(self.tables.rules(), *now), &mut field.actors);
        self.events.push(Event::CardTaken { name });
    }

    /// Statuses and cooldowns stay as they are.
    fn fit_in_a_fight(&mut self, card: Card) {
        let rules = self.tables.rules();
        let now = self.room.state.now;
        let (gear, kit) = self.room.actors_mut().player::<(&mut Gear, &mut Kit)>(CHOOSER);
        if let Some(source) = card.source() {
            gear.fit(rules, source, now);
        }
        *kit = self.setup.kit_in(rules, &self.carry.taken);
    }

    /// Brings the player up to date with the carry.
    fn refit(&mut self) {
        let rules = self.tables.rules();
        let (gear, stats, health, kit) =
            self.room
                .actors_mut()
                .player::<(&mut Gear, &mut Stats, &mut Health, &mut Kit)>(CHOOSER);
        *gear = self.carry.gear(rules, &self.setup);
        *stats = gear.stats(rules);
        *kit = self.setup.kit_in(rules, &self.carry.taken);
        health.set_max(stats[Stat::Health]);
    }

    fn buy(&mut self, attribute: Attribute) -> Result<(), Refusal> {
        if self.room.actors_mut().player::<&Ammo>(CHOOSER).bullets < self.upgrade_price() {
            return Err(Refusal::TooFewBullets);
        }
        self.install(attribute);
        Ok(())
    }

    pub(in crate::sim) fn upgrade_price(&self) -> u32 {
        let rules = self.tables.rules();
        let usual = rules.room(self.carry.room).upgrade.price.get();
        self.room.terms.difficulty.pacts.upgrade_price(rules, usual)
    }

    /// Takes as much of the price as there is.
    pub(super) fn install(&mut self, attribute: Attribute) {
        let price = self.upgrade_price();
        let ammo = self.room.actors_mut().player::<&mut Ammo>(CHOOSER);
        ammo.spend(price.min(ammo.bullets));
        self.carry.upgrades.push(Some(attribute));
        self.refit();
        if attribute == Attribute::Health {
            let health = self.room.actors_mut().player::<&mut Health>(CHOOSER);
            health.current = health.max;
        }
        self.events.push(Event::Upgraded { attribute });
        self.stage = Stage::Mutate;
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
        let (player, health, ammo) = field.actors.player::<(&Player, &Health, &mut Ammo)>(CHOOSER);
        if let Bounty::Bullets(bullets) = carry.next_difficulty(rules, &self.setup, mutation).bounty
        {
            ammo.add(bullets);
        }
        carry.kept_mutations = carry.mutations_to_keep(rules);
        carry.room += 1;
        carry.mutation = mutation;
        carry.bullets = ammo.bullets;
        carry.health = health.current;
        carry.lives_spent = player.lives_spent;
        carry.assist_percent = player.assist_percent;
        carry.reports.push(field.report.clone());

        self.room = Room::on(ground, rules, &self.setup, carry);
        self.stage = Stage::Approach;
        self.events.push(Event::RoomEntered { room: carry.room });
        // The command that led here is not in the journal yet.
        let tick = self.journal.ticks() + Ticks::ONE;
        self.journal.enter(tick, carry.clone());
    }
}

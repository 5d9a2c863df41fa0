//! What a room gives beside its income: its door's prize, and its elite's card.

use super::lifecycle::Run;
use crate::sim::setup::Leaning;
use crate::sim::state::{Ammo, Event, Health, RoomReport, RoomState, Seat};
use crate::sim::systems::twists;

impl Run {
    /// Takes the cards that have been flown over.
    pub(super) fn take_found_cards(&mut self) {
        for (seat, card) in self.room.take_found_cards() {
            let name = self.tables.rules().card_name(card).to_owned();
            let RoomState { now, field, twist, .. } = &mut self.room.state;
            if seat == Seat::FIRST {
                field.report.found = Some(name);
            }
            twist.found_at = Some(*now);
            self.add_to_kit(seat, card);
        }
    }

    pub(super) fn pay_prize(&mut self) {
        let rules = self.tables.rules();
        let difficulty = &self.room.terms.difficulty;
        let RoomState { field, twist: state, .. } = &mut self.room.state;
        let is_earned = difficulty.twist(rules).is_none_or(|it| twists::is_goal_met(it, state));
        let Some(prize) = difficulty.door.prize.filter(|_| is_earned && field.report.cleared)
        else {
            return;
        };
        for seat in field.actors.seats() {
            let (ammo, health) = field.actors.player::<(&mut Ammo, &mut Health)>(seat);
            ammo.add(difficulty.door.bullets(rules, difficulty.room));
            let repaired = health.current + rules.prize[prize].repair_percent.of(health.max);
            health.current = repaired.min(health.max);
        }
        let name = rules.prize.name(prize).to_owned();
        field.report.prize = Some(name.clone());
        self.events.push(Event::PrizeWon { name });
    }

    pub(super) fn rerolls_won(&self) -> u32 {
        let prizes = &self.tables.rules().prize;
        let won = |report: &RoomReport| Some(prizes.get(report.prize.as_ref()?)?.rerolls.get());
        let reports = self.carry.reports.iter().chain([&self.room.state.field.report]);
        reports.filter_map(won).fold(0, u32::saturating_add)
    }

    pub(super) fn leaning(&self) -> Option<Leaning<'_>> {
        let won = self.room.state.field.report.prize.as_ref()?;
        Some(Leaning {
            family: self.room.terms.difficulty.door.family.as_ref()?,
            weight: self.tables.rules().prize.get(won)?.family_weight?.get(),
        })
    }
}

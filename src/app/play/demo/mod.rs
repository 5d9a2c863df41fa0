//! A card's live scene: a few seconds of a small run of its own, over and over.

mod needs;
mod pilot;
mod staging;

use needs::Needs;

use super::clock::Clock;
use crate::balance::Tables;
use crate::balance::schema::Card;
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{Event, Phase, RulesVersion, Run};

/// How much of the room is shown.
const STAGE_SIZE: Vec2 = vec2(600.0, 300.0);
/// The stage moves only to keep the drone this far inside it.
const STAGE_MARGIN: f32 = 50.0;
const LAP_SECONDS: f32 = 4.5;
/// A god's power takes a round of spells to call.
const LONG_LAP_SECONDS: f32 = 7.0;
const FADE_SECONDS: f32 = 0.15;

pub struct Demo {
    pub card: Card,
    pub run: Run,
    /// How often it has begun again.
    pub lap: u32,
    /// What has happened in the latest frame. None of it is heard.
    pub events: Vec<Event>,
    pub clock: Clock,
    opening: Run,
    needs: Needs,
}

impl Demo {
    /// `None` if the tables leave no room for the scene.
    pub fn new(tables: &Tables, version: RulesVersion, card: Card) -> Option<Self> {
        let needs = Needs::of(tables.rules(), card);
        let mut setup = staging::setup(tables.rules(), card, &needs);
        setup.rules_version = version;
        let opening = Run::new(tables, setup).ok()?;
        let run = opening.clone();
        Some(Self {
            card,
            run,
            lap: 0,
            events: Vec::new(),
            clock: Clock::default(),
            opening,
            needs,
        })
    }

    pub fn advance(&mut self, dt: f32) {
        self.events.clear();
        for _ in 0..self.clock.advance(dt, 1.0) {
            let is_playing = matches!(self.run.view().phase(), Phase::Fight | Phase::Cleared);
            if !is_playing || self.seconds_left() <= 0.0 {
                self.run = self.opening.clone();
                self.lap += 1;
                self.events.clear();
            }
            let input = pilot::input(self.run.view(), &self.needs, self.stage());
            self.events.extend_from_slice(self.run.step(input));
        }
    }

    fn seconds_left(&self) -> f32 {
        let length = if self.needs.power { LONG_LAP_SECONDS } else { LAP_SECONDS };
        length - self.run.tick().seconds()
    }

    /// From 0 to 1: it fades in and out around each new beginning.
    pub fn presence(&self) -> f32 {
        (self.run.tick().seconds().min(self.seconds_left()) / FADE_SECONDS).clamp(0.0, 1.0)
    }

    /// The part of the room that is shown.
    pub fn stage(&self) -> Rect {
        let view = self.run.view();
        let stage = Rect::around(view.pad(), STAGE_SIZE);
        let drone = view.player().position;
        stage.moved(drone - stage.inset(STAGE_MARGIN).nearest(drone))
    }

    /// The same scene for a player who lacks the card.
    #[cfg(test)]
    pub fn without_the_card(mut self, tables: &Tables) -> Self {
        let mut setup = self.opening.setup().clone();
        setup.gifts.retain(|name| name != tables.rules().card_name(self.card));
        self.opening = Run::new(tables, setup).unwrap();
        self.run = self.opening.clone();
        self
    }
}

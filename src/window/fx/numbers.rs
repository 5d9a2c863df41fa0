//! Damage numbers. Those that come close together in time and place add up to one.

use crate::art::{Colour, Font, palette};
use crate::math::{Vec2, vec2};
use crate::text::whole_or_one;
use crate::window::gfx::Painter;

const MERGE_DISTANCE: f32 = 130.0;
/// A number takes in others for this long after the last, and then fades for as long again.
const HOLD_SECONDS: f32 = 0.36;
const MOST_NUMBERS: usize = 16;
/// Damage leaves room for the rest, and never papers over a crowd.
const MOST_OF_DAMAGE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Damage,
    Critical,
    /// From a status.
    Lingering,
    Healing,
    /// Of the player's health.
    Loss,
    Prize,
    Penalty,
}

impl Tally {
    fn is_damage(self) -> bool {
        matches!(self, Self::Damage | Self::Critical | Self::Lingering)
    }

    fn style(self) -> (&'static str, f32, Colour) {
        match self {
            Self::Damage => ("", 17.0, palette::TEXT),
            Self::Critical => ("", 22.0, palette::COIN),
            Self::Lingering => ("", 12.0, palette::HEAT),
            Self::Healing => ("+", 15.0, palette::HEALTH),
            Self::Loss => ("-", 15.0, palette::ENEMY),
            Self::Prize => ("+", 26.0, palette::COIN),
            Self::Penalty => ("-", 26.0, palette::ENEMY),
        }
    }
}

#[derive(Debug)]
struct Number {
    tally: Tally,
    at: Vec2,
    amount: f32,
    /// Since it last grew.
    age: f32,
}

#[derive(Debug, Default)]
pub struct Numbers(Vec<Number>);

impl Numbers {
    pub(super) fn add(&mut self, tally: Tally, at: Vec2, amount: f32) {
        let takes_it = |it: &&mut Number| {
            let is_alike = it.tally == tally || it.tally.is_damage() && tally.is_damage();
            is_alike && it.age < HOLD_SECONDS && it.at.distance(at) < MERGE_DISTANCE
        };
        let most = if tally.is_damage() { MOST_OF_DAMAGE } else { MOST_NUMBERS };
        if let Some(number) = self.0.iter_mut().find(takes_it) {
            // The loudest kind of damage decides how it looks.
            let tally = if tally.style().1 > number.tally.style().1 { tally } else { number.tally };
            *number = Number { tally, at: number.at, amount: number.amount + amount, age: 0.0 };
        } else if self.0.len() < most {
            // One that is fading there would be written over.
            self.0.retain(|it| it.age < HOLD_SECONDS || it.at.distance(at) > MERGE_DISTANCE / 2.0);
            self.0.push(Number { tally, at, amount, age: 0.0 });
        }
    }

    pub(super) fn advance(&mut self, dt: f32) {
        self.0.iter_mut().for_each(|number| number.age += dt);
        self.0.retain(|number| number.age < 2.0 * HOLD_SECONDS);
    }

    #[cfg(test)]
    pub(super) fn amounts(&self) -> Vec<f32> {
        self.0.iter().map(|number| number.amount).collect()
    }

    pub fn draw(&self, painter: &mut Painter) {
        for Number { tally, at, amount, age } in &self.0 {
            let (sign, size, colour) = tally.style();
            let font = Font::display(size);
            let text = format!("{sign}{}", whole_or_one(*amount));
            let fading = (age / HOLD_SECONDS - 1.0).max(0.0);
            let hop = 7.0 * (1.0 - age / 0.12).max(0.0);
            let pen = *at - vec2(painter.text_width(&text, font) / 2.0, 38.0 + hop + 22.0 * fading);
            for offset in [vec2(1.5, 2.0), vec2(-1.0, 1.0), vec2(0.0, -1.0)] {
                painter.text(&text, font, pen + offset, palette::BLACK.faded(1.0 - fading));
            }
            painter.text(&text, font, pen, colour.faded(1.0 - fading));
        }
    }
}

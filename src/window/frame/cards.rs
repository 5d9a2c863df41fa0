//! Cards in motion: dealt from below, and carried off when taken.

use std::f32::consts::TAU;

use super::pages;
use crate::app::{DrawList, Item, Session, Shape};
use crate::art::{Colour, Sprite, palette};
use crate::math::{Rect, Ticks, Vec2, lerp, vec2};
use crate::sim::Command;
use crate::window::gfx::{Painter, SpriteQuad, Transform};

/// Each card leaves the deck this long after the one before, and flies for this long.
const STAGGER_SECONDS: f32 = 0.045;
const DEAL_SECONDS: f32 = 0.26;
const TAKE_SECONDS: f32 = 0.42;

/// Where the card at `place` in the deal is, `age` seconds after its screen arrived, and how much of it shows.
pub fn dealing(card: Rect, canvas: Rect, place: usize, age: f32) -> (Option<Transform>, f32) {
    let part = ((age - STAGGER_SECONDS * place as f32) / DEAL_SECONDS).clamp(0.0, 1.0);
    let away = (1.0 - part).powi(3);
    let to_deck = vec2(canvas.centre().x, canvas.bottom() + card.h / 2.0) - card.centre();
    let transform = Transform {
        pivot: card.centre(),
        shift: to_deck * away,
        // It turns face up on the way.
        stretch: vec2(lerp(0.1, 1.0, part * (2.0 - part)), lerp(1.0, 0.7, away)),
        turn: Vec2::from_angle(-0.002 * to_deck.x * away),
    };
    ((part < 1.0).then_some(transform), (4.0 * part).min(1.0))
}

/// Rays that turn slowly about `centre`, and a glow that breathes around the card.
pub fn radiance(painter: &mut Painter, card: Rect, centre: Vec2, colour: Colour, time: f32) {
    const RAYS: u32 = 12;
    const GLOW_RINGS: u32 = 6;
    let breath = 0.8 + 0.2 * (2.2 * time).sin();
    for ring in 0..GLOW_RINGS {
        let strength = 0.5 * breath * (1.0 - ring as f32 / GLOW_RINGS as f32).powi(2);
        let corners = pages::cut_corners(card.inset(-1.5 * ring as f32));
        painter.outline(&corners, 2.0, colour.glowing(strength));
    }
    let inside = card.inset(3.0);
    for ray in 0..RAYS {
        let angle = TAU * ray as f32 / RAYS as f32 + 0.25 * time;
        let [from, to] = [-0.13, 0.13]
            .map(|side| inside.nearest(centre + Vec2::from_angle(angle + side) * 0.62 * card.w));
        let heart = (centre, colour.glowing(0.36 * breath));
        painter.quad([heart, (from, palette::CLEAR), (to, palette::CLEAR), heart]);
    }
    let glow = SpriteQuad::soft(Sprite::named("glow"), centre, 0.8 * card.w);
    painter.sprite(glow.tinted(colour.glowing(0.12)));
}

struct Card {
    pick: Command,
    rect: Rect,
    items: Vec<Item>,
}

#[derive(Default)]
pub struct TakenCards {
    /// Those of the last frame, since one is gone by the time that it is known to be taken.
    on_show: Vec<Card>,
    last_pick: Option<(Ticks, Command)>,
    flying: Vec<(Card, f32)>,
}

impl TakenCards {
    pub fn advance(&mut self, list: &DrawList, session: Option<&Session>, dt: f32) {
        self.flying.iter_mut().for_each(|(_, age)| *age += dt);
        self.flying.retain(|(_, age)| *age < TAKE_SECONDS);
        let pick = session.and_then(|session| session.last_pick);
        if let Some((_, command)) = pick.filter(|_| pick != self.last_pick) {
            self.flying.extend(
                self.on_show.extract_if(.., |card| card.pick == command).map(|card| (card, 0.0)),
            );
        }
        self.last_pick = pick;
        let card = |(index, item): (usize, &Item)| {
            let Shape::Card(pick) = item.shape else { return None };
            let items =
                list.items[index + 1..].iter().take_while(|it| !matches!(it.shape, Shape::CardEnd));
            Some(Card { pick, rect: item.rect, items: items.cloned().collect() })
        };
        self.on_show = list.items.iter().enumerate().filter_map(card).collect();
    }

    /// The player's cards go up to their figures, and the enemies' on to the next room.
    pub fn draw(&self, painter: &mut Painter, canvas: Rect, time: f32) {
        for (card, age) in &self.flying {
            let part = age / TAKE_SECONDS;
            let gone = ((part - 0.3) / 0.7).max(0.0).powi(2);
            let goal = match card.pick {
                Command::Mutate(_) => vec2(canvas.right(), canvas.centre().y),
                _ => vec2(canvas.centre().x + 260.0, 30.0),
            };
            let size = lerp(1.0 + 0.1 * (part / 0.15).min(1.0), 0.1, gone);
            let shift = (goal - card.rect.centre()) * gone;
            painter.transform = Some(Transform {
                pivot: card.rect.centre(),
                shift,
                stretch: Vec2::splat(size),
                turn: Vec2::from_angle(0.5 * gone),
            });
            painter.opacity = 1.0 - gone * gone;
            card.items.iter().for_each(|item| pages::draw_item(painter, item, canvas, time));
        }
        painter.transform = None;
        painter.opacity = 1.0;
    }
}

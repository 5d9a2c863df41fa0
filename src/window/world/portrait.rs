//! A machine's picture on a page.

use super::bodies::ENEMY_WIDTH;
use super::figure::{Figure, Pose};
use super::motion::Motion;
use crate::art::{Blueprint, Colour, Piece};
use crate::math::{Rect, Vec2};
use crate::window::gfx::Painter;

/// It idles, as large as `rect` can hold it.
pub fn draw(painter: &mut Painter, blueprint: &Blueprint, rect: Rect, tint: Colour, time: f32) {
    let assets = painter.assets().clone();
    let bounds = blueprint.bounds();
    let scale = (rect.w / bounds.w).min(rect.h / bounds.h);
    let on_page = |at: Vec2| rect.centre() + (at - bounds.centre()) * scale;
    let posed = blueprint.0.iter().map(|piece| {
        let Piece { ref look, at, facing, radius, anchor, is_mirrored } = *piece;
        let mut motion = Motion::idling(time);
        motion.heading = facing.angle();
        motion.is_mirrored = is_mirrored;
        motion.anchor = anchor.map(on_page);
        let resting = Pose::resting(on_page(at), radius * ENEMY_WIDTH * look.size * scale, time);
        let pose = Pose { aim: facing, motion, tint, ..resting };
        Figure::new(look, assets.visuals().rig(look.sprite), pose)
    });
    let figures: Vec<_> = posed.collect();
    figures.iter().for_each(|figure| figure.draw_arm(painter));
    figures.iter().for_each(|figure| figure.draw(painter));
}

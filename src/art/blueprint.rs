//! An enemy with all of its parts in place, for a picture outside any room.

use super::{Look, Looks};
use crate::balance::Rules;
use crate::balance::schema::Mount;
use crate::math::{Rect, Vec2, vec2};

/// A tail curls by this many radians at each segment, so that it fits a square.
const CURL: f32 = 0.62;
/// How far a picture reaches past its hit circle, in radii.
const OVERHANG: f32 = 1.6;

/// From back to front, in the pixels of a fight, with the hull at the origin and facing up.
#[derive(Clone, Debug)]
pub struct Blueprint(pub Vec<Piece>);

#[derive(Clone, Debug)]
pub struct Piece {
    pub look: Look,
    pub at: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub radius: f32,
    /// Where its arm begins.
    pub anchor: Option<Vec2>,
    pub is_mirrored: bool,
}

/// A part is drawn as for the right flank, and mirrored on the left.
pub fn is_on_the_left(mount: &Mount) -> bool {
    mount.orbit_degrees_per_second.is_none() && mount.offset().y < 0.0
}

impl Blueprint {
    /// `None` if the tables have no such enemy.
    pub fn of(rules: &Rules, looks: &Looks, name: &str) -> Option<Self> {
        let up = vec2(0.0, -1.0);
        let hull = rules.enemy.find(name)?;
        let piece = |kind, at, facing, anchor| Piece {
            look: looks.enemy(rules.enemy.name(kind)).clone(),
            at,
            facing,
            radius: rules.enemy[kind].radius.get(),
            anchor,
            is_mirrored: false,
        };
        let mut pieces = vec![piece(hull, Vec2::ZERO, up, None)];
        if let Some(tail) = &rules.enemy[hull].tail {
            let mut facing = up;
            for segment in tail.segments() {
                let Piece { at: ahead, radius, .. } = pieces[0];
                let link =
                    tail.spacing.get() + (radius - rules.enemy[segment.id].radius.get()).max(0.0);
                pieces.insert(0, piece(segment.id, ahead - facing * link, facing, Some(ahead)));
                facing = facing.rotated(Vec2::from_angle(CURL));
            }
        }
        pieces.extend(rules.enemy[hull].part.values().map(|mount| {
            let turn = Vec2::from_angle(mount.facing_degrees.unwrap_or_default().radians());
            // An orbit is shown half a turn on, where a part that starts in front hides no face.
            let front = if mount.orbit_degrees_per_second.is_some() { -up } else { up };
            let at = mount.offset().rotated(front);
            let part = piece(mount.enemy.id, at, front.rotated(turn), Some(Vec2::ZERO));
            Piece { is_mirrored: is_on_the_left(mount), ..part }
        }));
        Some(Self(pieces))
    }

    pub fn bounds(&self) -> Rect {
        let edge = |side: Vec2| {
            let reach =
                |piece: &Piece| piece.at.dot(side) + OVERHANG * piece.radius * piece.look.size;
            self.0.iter().map(reach).fold(1.0, f32::max)
        };
        let [left, top] = [vec2(-1.0, 0.0), vec2(0.0, -1.0)].map(edge);
        Rect::new(-left, -top, left + edge(Vec2::RIGHT), top + edge(vec2(0.0, 1.0)))
    }
}

//! Keeping the part of a room around the camera painted in one texture.
//!
//! The texture repeats, so a chunk always has the same slot in it. A room fits whole. On a larger map
//! a chunk takes the slot of one that has been left behind, and memory does not grow with the map.

use std::rc::{Rc, Weak};

use super::scenery::Scenery;
use crate::art::palette;
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::{BAKE_EXTENT, Painter, Shader, SpriteQuad, Target};

const CHUNK: f32 = 256.0;
const SLOTS_ACROSS: i32 = (BAKE_EXTENT / CHUNK) as i32;
/// Wherever it lies, the chunks of a stage this large each way have slots of their own.
pub const LARGEST_STAGE: f32 = BAKE_EXTENT - CHUNK;
/// Chunks this near to the stage are painted ahead of need, one in a frame.
const LOOK_AHEAD: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Chunk {
    column: i32,
    row: i32,
}

impl Chunk {
    fn touching(area: Rect) -> impl Iterator<Item = Self> {
        let span = |from: f32, to: f32| (from / CHUNK).floor() as i32..(to / CHUNK).ceil() as i32;
        let columns = span(area.x, area.right());
        span(area.y, area.bottom())
            .flat_map(move |row| columns.clone().map(move |column| Self { column, row }))
    }

    fn rect(self) -> Rect {
        Rect::new(self.column as f32 * CHUNK, self.row as f32 * CHUNK, CHUNK, CHUNK)
    }

    fn wrapped(self) -> Self {
        Self {
            column: self.column.rem_euclid(SLOTS_ACROSS),
            row: self.row.rem_euclid(SLOTS_ACROSS),
        }
    }

    fn slot(self) -> usize {
        (self.wrapped().row * SLOTS_ACROSS + self.wrapped().column) as usize
    }

    /// From now on the painter draws into this chunk alone.
    fn aim_at(self, painter: &mut Painter, density: f32) {
        painter.draw_to(Some(Target::Bake));
        painter.set_camera(self.rect().corner(), self.wrapped().rect().corner() * density, density);
        painter.clip_to(Some(self.rect()));
    }
}

#[derive(Default)]
pub struct Bake {
    scenery: Weak<Scenery>,
    density: f32,
    slots: Vec<Option<Chunk>>,
    /// How many of the room's marks are in the painted chunks.
    marks_stamped: usize,
}

impl Bake {
    /// Starts afresh, unless it holds this room at the detail that `scale` calls for.
    pub fn turn_to(&mut self, painter: &mut Painter, scenery: &Rc<Scenery>, scale: f32) {
        let density = painter.bake_density(scale);
        if self.scenery.as_ptr() != Rc::as_ptr(scenery) || self.density != density {
            let slots = vec![None; (SLOTS_ACROSS * SLOTS_ACROSS) as usize];
            *self = Self { scenery: Rc::downgrade(scenery), density, slots, marks_stamped: 0 };
        }
    }

    fn holds(&self, chunk: Chunk) -> bool {
        self.slots[chunk.slot()] == Some(chunk)
    }

    fn missing(&self, area: Rect) -> Vec<Chunk> {
        Chunk::touching(area).filter(|chunk| !self.holds(*chunk)).collect()
    }

    /// Paints up to `most` of the chunks that `stage` lacks. Returns whether it now has them all.
    /// `marks` only ever grows. The camera must be set afterwards.
    pub fn update(
        &mut self,
        painter: &mut Painter,
        stage: Rect,
        marks: &[SpriteQuad],
        most: usize,
    ) -> bool {
        let Some(scenery) = self.scenery.upgrade() else { return false };
        self.stamp(painter, marks);
        let mut wanted = self.missing(stage);
        let is_whole = wanted.len() <= most;
        if wanted.is_empty() {
            let around = stage.size() + Vec2::splat(2.0 * LOOK_AHEAD);
            let ahead = Rect::around(
                stage.centre(),
                vec2(around.x.min(LARGEST_STAGE), around.y.min(LARGEST_STAGE)),
            );
            let distance = |chunk: &Chunk| {
                stage.nearest(chunk.rect().centre()).distance(chunk.rect().centre())
            };
            wanted.extend(
                self.missing(ahead).into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))),
            );
        }
        for chunk in wanted.into_iter().take(most) {
            chunk.aim_at(painter, self.density);
            painter.set_shader(Shader::Opaque);
            painter.rect(chunk.rect(), palette::BLACK);
            scenery.paint(painter, chunk.rect());
            stain(painter, chunk, marks);
            painter.execute();
            self.slots[chunk.slot()] = (!painter.has_run_out_of_room()).then_some(chunk);
        }
        painter.draw_to(None);
        is_whole
    }

    fn stamp(&mut self, painter: &mut Painter, marks: &[SpriteQuad]) {
        let fresh = marks.get(self.marks_stamped..).unwrap_or_default();
        for chunk in
            self.slots.iter().flatten().filter(|chunk| fresh.iter().any(|it| touches(it, **chunk)))
        {
            chunk.aim_at(painter, self.density);
            stain(painter, *chunk, fresh);
        }
        self.marks_stamped = marks.len();
    }
}

fn touches(mark: &SpriteQuad, chunk: Chunk) -> bool {
    chunk.rect().inset(-mark.reach()).contains(mark.at)
}

fn stain(painter: &mut Painter, chunk: Chunk, marks: &[SpriteQuad]) {
    painter.set_shader(Shader::Marks);
    marks.iter().filter(|mark| touches(mark, chunk)).for_each(|mark| painter.sprite(*mark));
    painter.reset();
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_chunks_of_the_largest_stage_share_a_slot() {
        for corner in (-600..11_000).step_by(37).map(|at| at as f32) {
            let stage = Rect::new(corner, 0.5 * corner, LARGEST_STAGE, LARGEST_STAGE);
            let slots: BTreeSet<usize> = Chunk::touching(stage).map(Chunk::slot).collect();
            assert_eq!(slots.len(), Chunk::touching(stage).count());
        }
    }
}

//! One room's map and material, from which any part of it can be painted.

use super::outline::Outline;
use super::plan::{Plan, tiles_in};
use super::{floor, walls};
use crate::art::noise::luck;
use crate::art::{Assets, Colour, Fluid, Material, Sprite, palette};
use crate::balance::{Map, TILE, Tile};
use crate::math::{Rect, Vec2};
use crate::sim::{View, Walls};
use crate::window::gfx::{Painter, Shader, Source, SpriteQuad, Uniform};

/// It takes seven pixels off a corner, or fills as much of one as no body can reach.
const CORNER_CUT: f32 = 10.0;

pub struct Scenery {
    pub material: Material,
    pub(super) water: Fluid,
    pub(super) depths: Fluid,
    pub light: Colour,
    /// Painted on the floor, and the seed of every chance.
    pub(super) number: Option<u32>,
    pub(super) plan: Plan,
    walls: Walls,
}

impl Scenery {
    pub fn of_room(view: View<'_>, assets: &Assets) -> Self {
        let plan = Plan::new(view.walls().map(), view.mission().is_none());
        Self::new(view.walls().clone(), plan, view.biome(), Some(number(view)), assets)
    }

    /// With no doors, number or biome.
    pub fn of_hall(walls: Walls, assets: &Assets) -> Self {
        let plan = Plan::new(walls.map(), false);
        Self::new(walls, plan, None, None, assets)
    }

    fn new(
        walls: Walls,
        plan: Plan,
        biome: Option<&str>,
        number: Option<u32>,
        assets: &Assets,
    ) -> Self {
        const CHECKED: &str = "assets are checked as they load";
        let look = assets.looks().biome(biome);
        let material = assets.visuals().material(&look.material).expect(CHECKED).clone();
        let [water, depths] = [&material.water, &material.depths]
            .map(|it| *assets.visuals().fluid(it).expect(CHECKED));
        let light = look.lights[number.unwrap_or(1).saturating_sub(1) as usize % look.lights.len()];
        Self { material, water, depths, light, number, plan, walls }
    }

    pub fn map(&self) -> &Map {
        self.walls.map()
    }

    pub fn is_of(&self, view: View<'_>) -> bool {
        self.number == Some(number(view)) && self.map() == view.walls().map()
    }

    pub fn view_around(&self, focus: Vec2) -> Rect {
        self.walls.view_around(focus)
    }

    /// The middles of the way in and the way out.
    pub fn doors(&self) -> [Option<Vec2>; 2] {
        self.plan.doors.map(|door| door.map(Tile::centre))
    }

    /// Lets the shader in use see the walls and the water, in place of the atlas.
    pub fn show_plan_to(&self, painter: &mut Painter) {
        painter.read_from(Source::Picture(&self.plan.picture));
        painter.set_uniform(Uniform::Plan, self.plan.mapping());
    }

    pub(super) fn wall_outline(&self) -> Outline<impl Fn(Tile) -> bool> {
        Outline { is_solid: |tile| self.map().is_wall(tile), cut: CORNER_CUT }
    }

    /// The same for a cell whenever it is painted. Each `purpose` has chances of its own.
    pub(super) fn luck(&self, cell: Tile, purpose: &str) -> f32 {
        let salt = purpose
            .bytes()
            .fold(self.number.unwrap_or(0), |salt, it| salt.wrapping_mul(31) ^ u32::from(it));
        luck(cell.column, cell.row, salt)
    }

    pub(super) fn pick(&self, sprites: &[Sprite], cell: Tile) -> Option<Sprite> {
        sprites.get((self.luck(cell, "pick") * sprites.len() as f32) as usize).copied()
    }

    /// What painting will take from the atlas.
    pub fn sprites(&self) -> impl Iterator<Item = SpriteQuad> {
        let sprites =
            floor::sprites(&self.material.floor).chain(walls::sprites(&self.material.wall));
        sprites.map(|(sprite, width)| floor::flush(sprite, Vec2::ZERO, width))
    }

    /// Water and the depths are left clear, unless the painter is basic.
    pub fn paint(&self, painter: &mut Painter, area: Rect) {
        if !tiles_in(area.inset(-TILE)).all(|tile| self.map().is_wall(tile)) {
            floor::paint(painter, self, area);
        }
        walls::paint(painter, self, area);
        if !painter.is_basic() {
            painter.set_shader(Shader::Lamps);
            floor::light(painter, self, area);
            walls::light(painter, self, area);
        }
        painter.reset();
    }

    /// For high contrast, over a black window.
    pub fn paint_starkly(&self, painter: &mut Painter, area: Rect) {
        let tiles = tiles_in(area.inset(-TILE));
        self.paint_flat_water(painter, area, palette::WATER.shaded(1.5));
        painter.set_shader(Shader::Opaque);
        for shape in tiles.clone().flat_map(|tile| self.wall_outline().shapes(tile)) {
            painter.polygon(&shape, |_| palette::WALL);
        }
        painter.set_shader(Shader::Blended);
        for [from, to] in self.wall_outline().edges(tiles).iter().map(|edge| edge.ends(1.0)) {
            painter.line(from, to, 2.5, palette::WHITE);
        }
        painter.reset();
    }

    pub(super) fn paint_flat_water(&self, painter: &mut Painter, area: Rect, colour: Colour) {
        let outline = Outline { is_solid: |tile| self.map().is_water(tile), cut: CORNER_CUT };
        let tiles = tiles_in(area.inset(-TILE));
        painter.set_shader(Shader::Blended);
        for shape in tiles.clone().flat_map(|tile| outline.shapes(tile)) {
            painter.polygon(&shape, |_| colour);
        }
        for [from, to] in outline.edges(tiles).iter().map(|edge| edge.ends(0.0)) {
            painter.line(from, to, 2.0, palette::MUTED);
        }
    }
}

fn number(view: View<'_>) -> u32 {
    view.mission().map_or(view.room(), |mission| mission.sector)
}

//! Drawing a glowing SVG takes a moment, which must not be the moment when it first attacks.

use crate::art::{Assets, Look, Sprite, Underlay};
use crate::balance::Forecast;
use crate::balance::schema::{Effect, School, Weapon};
use crate::math::Vec2;
use crate::sim::View;
use crate::window::gfx::{Painter, SpriteQuad};
use crate::window::room::Scenery;
use crate::window::world::bodies::{ENEMY_WIDTH, mutation};
use crate::window::world::figure::{Figure, Pose};
use crate::window::world::power::AURA_WIDTH;
use crate::window::world::shots::{HOSTILE_WIDTH, Shape};

const MOST_BODIES: usize = 64;

/// Something that a room will soon show.
pub enum Coming {
    Body { look: Box<Look>, underlay: Option<Underlay>, width: f32 },
    Sprite(SpriteQuad),
    Baked(SpriteQuad),
}

impl Coming {
    /// What is needed soonest comes last.
    pub fn list(view: View<'_>, scenery: &Scenery, assets: &Assets) -> Vec<Self> {
        let rules = view.rules();
        let looks = assets.looks();
        let present = view.enemies().filter_map(|enemy| rules.enemy.find(enemy.kind));
        let mut kinds: Vec<_> = Forecast::new(rules, view.room())
            .bodies
            .into_iter()
            .map(|(id, _)| id)
            .chain(present)
            .take(MOST_BODIES)
            .collect();
        let parts = kinds.iter().flat_map(|id| rules.enemy[*id].parts()).map(|part| part.id);
        let mut parts: Vec<_> = parts.take(MOST_BODIES).collect();
        parts.dedup();
        kinds.extend(parts);
        let sprite =
            |sprite: Sprite, width| Self::Sprite(SpriteQuad::new(sprite, Vec2::ZERO, width));
        let auras = view.spells().filter_map(|spell| looks.of::<School>(spell.school).sprite);
        let mut coming: Vec<Self> = auras.map(|aura| sprite(aura, AURA_WIDTH)).collect();
        for effect in kinds.clone().into_iter().flat_map(|id| rules.enemy[id].effects()) {
            match effect {
                Effect::Summon(summon) => kinds.push(summon.enemy.id),
                Effect::Fire(fire) => {
                    let weapon = &rules.weapon[fire.weapon.id];
                    let own = looks.of::<Weapon>(&fire.weapon.name).sprite;
                    coming.push(sprite(
                        own.unwrap_or(Shape::of(weapon).sprite()),
                        weapon.radius.get() * HOSTILE_WIDTH,
                    ));
                }
                _ => {}
            }
        }
        coming.extend(kinds.into_iter().rev().map(|id| {
            let look = looks.enemy(rules.enemy.name(id));
            let width = rules.enemy[id].radius.get() * ENEMY_WIDTH * look.size;
            Self::Body {
                look: Box::new(look.clone()),
                underlay: mutation(view, looks, rules.enemy[id].role, look),
                width,
            }
        }));
        let mut baked: Vec<_> = scenery.sprites().collect();
        baked.dedup_by_key(|quad| quad.sprite);
        coming.extend(baked.into_iter().map(Self::Baked));
        coming
    }

    /// For a room that is shown at `scale`. The camera must be set afterwards.
    pub fn prepare(self, painter: &mut Painter, scale: f32) {
        let density =
            if matches!(self, Self::Baked(_)) { painter.bake_density(scale) } else { scale };
        painter.set_camera(Vec2::ZERO, Vec2::ZERO, density);
        let assets = painter.assets().clone();
        match self {
            Self::Body { look, underlay, width } => {
                let pose =
                    Pose { underlay, is_inked: true, ..Pose::resting(Vec2::ZERO, width, 0.0) };
                Figure::new(&look, assets.visuals().rig(look.sprite), pose).prepare(painter);
            }
            Self::Sprite(quad) | Self::Baked(quad) => _ = painter.prepare(quad),
        }
    }
}

//! Drawing a glowing SVG takes a moment, which must not be the moment when it first attacks.

use crate::art::{Assets, Look, Sprite, Underlay};
use crate::balance::schema::{Effect, Enemy, Role, School, Weapon};
use crate::balance::{Forecast, Id};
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
        let mut kinds = expected(view);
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

/// Those who are in the room, and then those who may come. Any more would crowd the atlas.
fn expected(view: View<'_>) -> Vec<Id<Enemy>> {
    let rules = view.rules();
    let mut coming: Vec<_> = match view.mission().and_then(|mission| mission.plan(rules)) {
        Some((campaign, _)) => {
            let tags = campaign.sortie_tags.iter();
            tags.flat_map(|(tag, _)| rules.pool(tag.as_str(), view.room())).collect()
        }
        None => Forecast::new(rules, view.room()).bodies.into_iter().map(|(id, _)| id).collect(),
    };
    if let Some(boss) = view.door().boss {
        coming.retain(|id| rules.enemy[*id].role != Role::Boss || rules.enemy.name(*id) == boss);
    }
    let mut kinds = Vec::new();
    for kind in view.enemies().filter_map(|enemy| rules.enemy.find(enemy.kind)).chain(coming) {
        if kinds.len() < MOST_BODIES && !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{Bot, Run, Setup, Tables};

    #[test]
    fn a_mission_expects_its_monoliths_and_sorties_and_no_other_boss() {
        let tables = Tables::shipped();
        let rules = tables.rules();
        let rim = Setup::new("preload").shop(20).mission(&tables, 16).unwrap();
        let mut run = Run::new(&tables, rim).unwrap();
        let kinds_in = |run: &Run| -> BTreeSet<String> {
            let wholes = run.view().enemies().filter(|enemy| enemy.part.is_none());
            wholes.map(|enemy| enemy.kind.into()).collect()
        };
        let at_first = kinds_in(&run);
        let kinds = expected(run.view());
        let is_expected = |name: &String| kinds.contains(&rules.enemy.find(name).unwrap());
        let bosses = kinds.iter().filter(|id| rules.enemy[**id].role == Role::Boss);
        assert!(bosses.map(|id| rules.enemy.name(*id)).all(|name| at_first.contains(name)));

        let mut bot = Bot::default();
        while kinds_in(&run).is_subset(&at_first) && run.outcome().is_none() {
            run.step(bot.input(run.view()));
        }
        assert!(!kinds_in(&run).is_subset(&at_first), "no sortie came");
        assert!(at_first.union(&kinds_in(&run)).all(is_expected));
    }
}

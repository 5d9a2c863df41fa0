//! Carrying out the effect verbs.

use hecs::Entity;

use super::actors::{Body, Brain, Foe, Health};
use super::crowd::Crowd;
use super::damage::{Blow, Combat};
use super::event::Event;
use super::shots::{self, Volley};
use super::walls::Walls;
use crate::balance::schema::{Effect, Role};
use crate::math::Vec2;

/// A safety limit: with this many enemies in the room, summons fail.
const MOST_ENEMIES: usize = 500;

pub fn apply(
    combat: &mut Combat<'_>,
    walls: &Walls,
    crowd: &Crowd,
    owner: Entity,
    effect: &Effect,
) {
    let rules = combat.rules;
    let parts = combat.actors.world.query_one_mut::<(&Body, &Foe, &Brain, &mut Health)>(owner);
    let Ok((&body, &foe, &brain, health)) = parts else { return };
    let (at, blame) = (body.position, Some(foe.blame));
    match effect {
        Effect::Vanish => health.now = 0.0,
        Effect::Fire(fire) => {
            let (weapon, direction) = (fire.weapon.id, brain.facing);
            let damage = rules.weapon[weapon].damage.given(&foe.attributes);
            shots::fire(
                combat,
                Volley {
                    shooter: body.id,
                    weapon,
                    blame,
                    from: at,
                    direction,
                    damage,
                    pace: foe.pace,
                },
            );
        }
        Effect::Explode(blast) => {
            let (radius, damage) = (blast.radius.get(), blast.damage.given(&foe.attributes));
            combat.events.push(Event::Exploded { at, radius });
            for member in crowd.touching(at, radius).filter(|member| member.team != body.team) {
                let direction = (member.position - at).unit_or(Vec2::RIGHT);
                let knockback = blast.knockback.get();
                combat.strike(member.entity, Blow { damage, direction, knockback, blame });
            }
        }
        Effect::Summon(summon) => {
            let called = &rules.enemy[summon.enemy.id];
            let has_room = called.role == Role::Missile || walls.fits(at, called.radius.get());
            for _ in 0..summon.count.get() {
                if has_room && combat.actors.enemies.len() < MOST_ENEMIES {
                    let (kind, aim) = (summon.enemy.id, (at, brain.mark));
                    let id = combat.actors.spawn_enemy(rules, kind, aim, blame, combat.now);
                    let kind = summon.enemy.name.clone();
                    combat.events.push(Event::Spawned { id, kind, at, summoned: true });
                }
            }
        }
    }
}

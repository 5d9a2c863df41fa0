//! Which props are worth a bullet or a ram. They are judged by what they do, never by name.

use super::gunnery::reach_of;
use super::perception::{Observation, SeenEnemy};
use crate::balance::schema::{Means, Prop, Role};
use crate::math::Vec2;
use crate::sim::{PlayerView, PropView, View};

/// A prop that bursts is worth a bullet for this many enemies.
const WORTHY_CATCH: usize = 3;
/// It sets off nothing whose edge is nearer than this.
const BERTH: f32 = 70.0;
/// It goes for bullets once it has fewer than this many, if they lie within this distance.
const FEW_BULLETS: u32 = 30;
const ERRAND: f32 = 450.0;
/// It runs no errand with an enemy this near to either end of it.
const PEACE: f32 = 200.0;

fn in_sight<'a>(view: View<'a>) -> impl Iterator<Item = (PropView<'a>, &'a Prop)> {
    let sight = view.sight();
    let seen = view.props().filter(move |it| it.fuse.is_none() && sight.contains(it.position));
    seen.filter_map(move |it| Some((it, view.rules().prop.get(it.kind)?)))
}

/// A prop that one shot would burst among enemies, as a target that stands in for one of them.
pub fn worth_shooting(
    view: View<'_>,
    player: &PlayerView,
    seen: &Observation,
) -> Option<SeenEnemy> {
    in_sight(view).find_map(|(prop, plan)| {
        let zone = &view.rules().zone[plan.leaves.as_ref()?.id];
        let radius = zone.radius.get();
        let is_caught = |it: &&SeenEnemy| {
            let then = it.position + it.velocity * zone.warn_seconds.get();
            it.role == Role::Regular && then.distance(prop.position) < radius
        };
        let caught = seen.enemies.iter().filter(is_caught).nth(WORTHY_CATCH - 1)?;
        let health = plan.health_in(view.room()).filter(|_| plan.is_hurt_by(Means::Shot))?;
        let nearest = if plan.friendly { 0.0 } else { radius + BERTH };
        let is_worth_it = health * prop.integrity <= player.shot_damage
            && (nearest..reach_of(view)).contains(&prop.position.distance(player.position))
            && view.has_clear_shot(player.position, short_of(&prop, player.position));
        is_worth_it.then_some(SeenEnemy {
            position: prop.position,
            velocity: Vec2::ZERO,
            ..*caught
        })
    })
}

/// The nearest prop that one ram would break for bullets, if they are needed and it is safe.
pub fn worth_ramming<'a>(
    view: View<'a>,
    player: &PlayerView,
    seen: &Observation,
) -> Option<PropView<'a>> {
    let distance = |prop: &PropView<'_>| prop.position.distance(player.position);
    let is_peaceful = |at: Vec2| seen.enemies.iter().all(|it| it.position.distance(at) > PEACE);
    if player.bullets >= FEW_BULLETS || !is_peaceful(player.position) {
        return None;
    }
    let pays = |(prop, plan): &(PropView<'_>, &Prop)| {
        plan.loot.as_ref().is_some_and(|loot| loot.bullets.get() > 0)
            && plan.is_hurt_by(Means::Ram)
            && plan
                .health_in(view.room())
                .is_some_and(|it| it * prop.integrity <= player.ram_damage)
            && distance(prop) < ERRAND
            && is_peaceful(prop.position)
            && view.walls().lane_is_clear(player.position, prop.position, player.radius)
            && view.has_clear_shot(player.position, short_of(prop, player.position))
    };
    let props = in_sight(view).filter(pays).map(|(prop, _)| prop);
    props.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// A spot just before a prop, as seen from there.
pub fn short_of(prop: &PropView<'_>, from: Vec2) -> Vec2 {
    prop.position + (from - prop.position).capped(2.0 * prop.radius)
}

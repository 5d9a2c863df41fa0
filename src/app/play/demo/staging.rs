//! Setting a card's scene: what the drone is given, and who stands where.

use std::f32::consts::TAU;

use super::needs::{Ailment, Heat, Needs};
use crate::balance::Rules;
use crate::balance::schema::{Building, Card, Effect, Enemy, MOST_ACTIVES, Role, Stat, Trigger};
use crate::math::{Vec2, vec2};
use crate::sim::Setup;

const BULLETS: u32 = 300;
/// The share of its health that a wounded drone has.
const WOUNDED: f32 = 0.5;
/// How far above its mark a core starts that is to stay hot.
const HEAT_TO_SPARE: f32 = 60.0;

/// Places are measured from the pad, which is the middle of the stage.
const DRONE: Vec2 = vec2(-210.0, 0.0);
const LEADERS: [Vec2; 4] =
    [vec2(170.0, 0.0), vec2(250.0, -70.0), vec2(290.0, 60.0), vec2(500.0, 0.0)];
const SHOOTERS: [Vec2; 2] = [vec2(150.0, -80.0), vec2(170.0, 80.0)];
const CROWD: u32 = 15;

pub fn setup(rules: &Rules, card: Card, needs: &Needs) -> Setup {
    let bullets = needs.bullets_below.map_or(BULLETS, |most| most.saturating_sub(1).min(BULLETS));
    let mut setup = Setup::new("demo").traits(&[]).bullets(bullets);
    for gift in props(rules, card, needs).into_iter().chain([card]) {
        let name = rules.card_name(gift);
        setup = if matches!(gift, Card::Drone(_)) { setup.drone(name) } else { setup.give(name) };
    }
    if needs.wounds {
        setup = setup.health(WOUNDED * rules.player.health.get());
    }
    if let Some(Heat::Above(mark)) = needs.heat {
        setup = setup.heat((mark + HEAT_TO_SPARE).min(rules.core.shutdown.get()));
    }

    if needs.power {
        // The spells that call it would otherwise end the fight first.
        setup = setup.spawn(rules.economy.yardstick.name.as_str(), CROWD);
    }

    let walls = setup.first_walls(rules);
    let pad = walls.map().pad.centre();
    let drone = Some(pad + DRONE).filter(|at| walls.fits(*at, rules.player.radius.get()));
    setup = setup.player_at(drone.filter(|_| !is_ringed(needs)).unwrap_or(pad));
    for (name, offset) in cast(rules, needs) {
        if rules.enemy.get(name).is_some_and(|it| walls.fits(pad + offset, it.radius.get())) {
            setup = setup.place(name, pad + offset);
        }
    }
    setup
}

/// A rammer needs a run-up, so it is never ringed.
fn is_ringed(needs: &Needs) -> bool {
    needs.surrounded && !needs.rams
}

/// The other cards without which this one would have nothing to show.
fn props(rules: &Rules, card: Card, needs: &Needs) -> Vec<Card> {
    let mut props: Vec<Card> = rules.ingredients(card).collect();
    if needs.builds && !matches!(card, Card::Building(_)) {
        let armed = |it: &Card| matches!(it, Card::Building(id) if shoots(&rules.building[*id]));
        let own = rules.ancestors(card).find(|it| matches!(it, Card::Building(_)));
        props.extend(own.or_else(|| rules.techs().find(armed)));
    }
    if needs.casts && !matches!(card, Card::Spell(_)) {
        props.extend(quickest_attacks(rules).take(if needs.power { MOST_ACTIVES } else { 1 }));
    }
    if needs.criticals {
        props.extend(rules.techs().find(|it| adds_criticals(rules, *it)));
    }
    if let Some(ailment) = needs.ailment {
        props.extend(rules.techs().find(|it| *it != card && inflicts(rules, *it, ailment)));
    }
    props
}

fn shoots(building: &Building) -> bool {
    building.fitting().effects().any(|it| matches!(it, Effect::Fire(_)))
}

/// The spells that attack and leave the drone where it is, by how soon they return.
fn quickest_attacks(rules: &Rules) -> impl Iterator<Item = Card> {
    let moves = |it: &Effect| matches!(it, Effect::Teleport(_) | Effect::Dash(_));
    let mut spells = Vec::from_iter(rules.spell.iter().filter(|(.., spell)| {
        spell.enabled && spell.cast.iter().any(Effect::is_attack) && !spell.cast.iter().any(moves)
    }));
    spells.sort_by(|a, b| a.2.cooldown_seconds.get().total_cmp(&b.2.cooldown_seconds.get()));
    spells.into_iter().map(|(id, ..)| Card::Spell(id))
}

fn adds_criticals(rules: &Rules, card: Card) -> bool {
    card.source().map(|it| rules.fitting(it)).is_some_and(|it| {
        it.add.contains_key(&Stat::CriticalChance) && it.when.is_none() && it.rule.is_empty()
    })
}

fn inflicts(rules: &Rules, card: Card, ailment: Ailment) -> bool {
    let Some(fitting) = card.source().map(|it| rules.fitting(it)) else { return false };
    let on_any_hit = fitting.rule.values().filter(|it| it.on == Trigger::Hit && it.when.is_none());
    on_any_hit.flat_map(|rule| &rule.then).any(|effect| match (effect, ailment) {
        (Effect::Status(link), Ailment::Any) => rules.status[link.id].ailment,
        (Effect::Status(link), Ailment::Only(id)) => link.id == id,
        _ => false,
    })
}

/// A few of the usual enemy, a crowd of the weakest, and some that shoot if the card calls for it.
fn cast<'a>(rules: &'a Rules, needs: &Needs) -> Vec<(&'a str, Vec2)> {
    let of_waves = || {
        let is_usual = |it: &Enemy| it.enabled && it.role == Role::Regular && !it.tags.is_empty();
        rules.enemy.iter().filter(move |(.., it)| is_usual(it)).map(|(_, name, it)| (name, it))
    };
    let usual = rules.economy.yardstick.name.as_str();
    let weakest = of_waves().min_by(|a, b| a.1.health_in(1).total_cmp(&b.1.health_in(1)));
    let weakest = weakest.map_or(usual, |(name, _)| name);
    let shooters =
        of_waves().filter(|(_, it)| it.effects().any(|it| matches!(it, Effect::Fire(_))));
    let shooter = shooters.min_by_key(|(_, it)| it.first_room.get()).filter(|_| needs.attackers);

    let mut cast = Vec::new();
    if let Some((name, _)) = shooter {
        cast.extend(
            SHOOTERS.map(|at| (name, if is_ringed(needs) { at - DRONE / 2.0 } else { at })),
        );
        cast.extend(LEADERS.last().map(|at| (usual, *at)));
        return cast;
    }
    if is_ringed(needs) {
        cast.extend(ring(4, 330.0).map(|at| (usual, at)));
        cast.extend(ring(CROWD / 2, 270.0).chain(ring(CROWD / 2, 440.0)).map(|at| (weakest, at)));
    } else {
        cast.extend(LEADERS.map(|at| (usual, at)));
        // The weakest die before an ailment can take hold.
        let (extra, count) =
            if needs.ailment.is_some() { (usual, CROWD / 3) } else { (weakest, CROWD) };
        cast.extend((0..count).map(|index| (extra, in_column(index))));
    }
    cast
}

/// Flattened, as the stage is.
fn ring(count: u32, radius: f32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |index| {
        let way = Vec2::from_angle(TAU * (index as f32 + 0.25) / count as f32);
        vec2(way.x * radius, way.y * radius * 0.55)
    })
}

/// Three abreast and staggered, reaching back past the edge of the stage.
fn in_column(index: u32) -> Vec2 {
    let (rank, file) = ((index / 3) as f32, (index % 3) as f32 - 1.0);
    vec2(110.0 + 70.0 * rank + 22.0 * file, 46.0 * file + 18.0 * (rank % 2.0 - 0.5))
}

//! The room's entities: their order, their coming and their going.

use hecs::{Entity, World};

use super::breed::Breed;
use super::buildings::Built;
use super::components::{Agent, Blame, Body, BodyId, Brain, Foe, Health, Origin, Team};
use super::effects::Act;
use super::event::Event;
use super::facts::{Ambient, Facts};
use super::gear::Gear;
use super::pickups::Pickup;
use super::shots::Shot;
use super::zones::Zone;
use crate::balance::schema::{Enemy, Means, Role, Stat, State, Stats};
use crate::balance::{Id, Rules};
use crate::math::{Ticks, Vec2};

/// The world, with its entities listed in spawn order because hecs promises no order of its own.
///
/// Nothing ever refers to a shot, a pickup or a zone, so those are plain lists.
pub struct Actors {
    pub world: World,
    pub player: Entity,
    pub enemies: Vec<Entity>,
    pub buildings: Vec<Entity>,
    pub shots: Vec<Shot>,
    /// Some may have run out of range, so the list needs a look.
    pub has_spent_shots: bool,
    pub pickups: Vec<Pickup>,
    pub zones: Vec<Zone>,
    /// From the player to where they aim.
    pub aim: Vec2,
    pub ambient: Ambient,
    pub breed: Breed,
    /// Some enemy has come that needs to know where its allies are.
    pub minds_allies: bool,
    /// A copy of the player's, because most systems ask for them.
    pub stats: Stats,
    pub last_id: BodyId,
}

impl Actors {
    pub fn new(player: (Body, Health, Gear), breed: Breed) -> Self {
        let (mut world, stats) = (World::new(), player.2.stats);
        let player = world.spawn(player);
        let (enemies, buildings, shots, pickups, zones, aim, ambient) = Default::default();
        Self {
            world,
            player,
            enemies,
            buildings,
            shots,
            pickups,
            zones,
            aim,
            ambient,
            breed,
            minds_allies: false,
            has_spent_shots: false,
            stats,
            last_id: BodyId::PLAYER,
        }
    }

    pub fn next_id(&mut self) -> BodyId {
        self.last_id.0 = self.last_id.0.wrapping_add(1).max(1);
        self.last_id
    }

    pub fn player(&self) -> (Body, Health) {
        let mut parts = self.world.query_one::<(&Body, &Health)>(self.player);
        parts.get().map(|(body, health)| (*body, *health)).expect("the player outlives the room")
    }

    pub fn player_mut(&mut self) -> (&mut Body, &mut Health) {
        let parts = self.world.query_one_mut::<(&mut Body, &mut Health)>(self.player);
        parts.expect("the player outlives the room")
    }

    pub fn player_gear(&self) -> hecs::Ref<'_, Gear> {
        self.world.get::<&Gear>(self.player).expect("the player outlives the room")
    }

    pub fn player_gear_mut(&mut self) -> &mut Gear {
        self.world.query_one_mut::<&mut Gear>(self.player).expect("the player outlives the room")
    }

    pub fn player_stats(&self) -> Stats {
        self.stats
    }

    /// Call it whenever the player's gear has been added up anew.
    pub fn note_player_stats(&mut self) {
        self.stats = self.player_gear_mut().stats;
    }

    /// The player, the enemies and the buildings, each in the order in which they came.
    pub fn bodies(&self) -> impl Iterator<Item = Entity> {
        std::iter::once(self.player).chain(self.enemies.iter().chain(&self.buildings).copied())
    }

    pub fn facts_of(&mut self, entity: Entity) -> Option<Facts<'_>> {
        let parts = self.world.query_one_mut::<(&Body, &Health, &Gear, Option<&Foe>)>(entity);
        let (body, health, gear, foe) = parts.ok()?;
        Some(Facts::of((body, health, gear), &self.ambient).of_a_wave(foe))
    }

    /// A body acting on itself, where it stands and as it aims.
    pub fn act_of(&mut self, entity: Entity) -> Option<Act> {
        type Parts<'a> = (&'a Body, &'a Gear, Option<(&'a Foe, &'a Brain)>);
        let (body, gear, foe) = self.world.query_one_mut::<Parts<'_>>(entity).ok()?;
        let (blame, pace, facing, mark) = match foe {
            Some((foe, brain)) => (foe.blame, foe.pace(gear), brain.facing, brain.mark),
            None => (Blame::Player, 1.0, self.aim.unit_or(Vec2::RIGHT), body.position + self.aim),
        };
        let (subject, damage) = (Some(entity), gear.stats[Stat::Damage]);
        let agent = Agent { blame, entity: subject, id: body.id, damage, pace };
        Some(Act { agent, subject, at: body.position, facing, mark, means: Means::Blast, depth: 0 })
    }

    /// An enemy that aims at `mark`. Returns the news of it.
    pub fn spawn_enemy(
        &mut self,
        rules: &Rules,
        kind: Id<Enemy>,
        (at, mark): (Vec2, Vec2),
        origin: Origin,
        now: Ticks,
    ) -> Event {
        let (enemy, id) = (&rules.enemy[kind], self.next_id());
        let (role, (blame, summoned, counts)) = (
            enemy.role,
            match origin {
                Origin::Summoned { by: Blame::Player, required } => {
                    (Blame::Enemy(kind), true, required)
                }
                Origin::Summoned { by, required } => (by, true, required),
                Origin::Sortie { pays } => (Blame::Enemy(kind), !pays, false),
                Origin::Wave => (Blame::Enemy(kind), false, true),
            },
        );
        let fittings = self.breed.fittings(rules, kind, summoned);
        let gear = Gear::new(rules, self.breed.base_stats(enemy), fittings, now);
        let body = Body {
            airborne: enemy.is_airborne(),
            is_fair_game: !matches!(role, Role::Avoid | Role::Missile | Role::Block),
            ..Body::new(id, Team::Hostile, at, enemy.radius.get(), enemy.mass.get())
        };
        let most = gear.stats[Stat::Health];
        let foe = Foe {
            kind,
            role,
            blame,
            summoned,
            required: counts && role.is_required(),
            born: now,
            rammable_from: now,
            lowest_health: most,
            own_speed: enemy.speed.get(),
        };
        let brain = Brain {
            state: enemy.start.id,
            age: None,
            luck: 0.0,
            facing: (mark - at).unit_or(Vec2::RIGHT),
            mark,
            touch_spent: false,
            sees_quarry: false,
            has_straight_way: false,
            post: None,
            phase: 1,
        };
        let health = Health { now: most, most, hurt_at: now };
        self.minds_allies |= enemy.state.values().any(State::minds_allies);
        self.enemies.push(self.world.spawn((body, health, gear, foe, brain)));
        Event::Spawned { id, kind: rules.enemy.name(kind).into(), role, at, summoned }
    }

    /// Takes out dead enemies and spent shots.
    pub fn despawn_finished(&mut self) {
        if std::mem::take(&mut self.has_spent_shots) {
            self.shots.retain(|shot| shot.range_left > 0.0);
        }
        if self.world.query_mut::<&Health>().into_iter().any(|health| !health.is_alive()) {
            remove_where::<Health>(&mut self.world, &mut self.enemies, |health| !health.is_alive());
            remove_where(&mut self.world, &mut self.buildings, Built::is_gone);
        }
    }

    pub fn despawn_hostiles(&mut self) {
        remove_where::<Health>(&mut self.world, &mut self.enemies, |_| true);
        self.shots.retain(|shot| shot.team() != Team::Hostile);
    }
}

/// Despawns the listed entities whose component `T` is `finished`, and keeps the list in order.
fn remove_where<T: hecs::Component>(
    world: &mut World,
    list: &mut Vec<Entity>,
    mut finished: impl FnMut(&T) -> bool,
) {
    let view = world.view_mut::<&T>();
    let gone: Vec<Entity> =
        list.extract_if(.., |entity| view.get(*entity).is_none_or(&mut finished)).collect();
    for entity in gone {
        let _already_gone = world.despawn(entity);
    }
}

//! The room's entities and their components.

use hecs::{Entity, World};

use crate::balance::schema::{Enemy, Role, State, Weapon};
use crate::balance::{Attribute, Id, PerAttribute, Rules};
use crate::math::{TICK_SECONDS, Ticks, Vec2};

/// Names a body for as long as its room lasts. Earlier spawns have lower ids, which settles ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub(crate) u32);

impl BodyId {
    /// The player, in every room.
    pub const PLAYER: Self = Self(0);
}

/// Whose side something is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    Player,
    Hostile,
}

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub id: BodyId,
    pub team: Team,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    /// How far its neighbours move it in the next tick.
    pub jostle: Vec2,
    pub radius: f32,
    pub mass: f32,
    /// Above walls and other bodies.
    pub airborne: bool,
}

impl Body {
    pub fn new(id: BodyId, team: Team, position: Vec2, radius: f32, mass: f32) -> Self {
        let (previous, velocity, jostle) = (position, Vec2::ZERO, Vec2::ZERO);
        Self { id, team, position, previous, velocity, jostle, radius, mass, airborne: false }
    }

    pub fn accelerate_to(&mut self, velocity: Vec2, acceleration: f32) {
        self.velocity += (velocity - self.velocity).capped(acceleration * TICK_SECONDS);
    }

    /// Adds `impulse` as it would move a body of mass 1.
    pub fn knock(&mut self, impulse: Vec2) {
        if !self.airborne {
            self.velocity += impulse / self.mass;
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Health {
    pub now: f32,
    pub most: f32,
}

impl Health {
    pub fn is_alive(self) -> bool {
        self.now > 0.0
    }
}

/// What an enemy is. It changes little while the enemy lives.
#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub kind: Id<Enemy>,
    /// Who is named when it kills: its summoner, or itself.
    pub blame: Id<Enemy>,
    pub attributes: PerAttribute<f32>,
    /// Multiplies every speed in its states.
    pub pace: f32,
    /// It pays when killed, and the room is not clear while it lives.
    pub required: bool,
    pub born: Ticks,
    pub rammable_from: Ticks,
}

/// What an enemy is doing.
#[derive(Clone, Copy, Debug)]
pub struct Brain {
    pub state: Id<State>,
    /// Ticks in this state; `None` until the first state has been entered.
    pub age: Option<Ticks>,
    /// From 0 to 1, drawn anew for each state.
    pub luck: f32,
    pub facing: Vec2,
    /// The spot that it aims at.
    pub mark: Vec2,
    pub touch_spent: bool,
    pub sees_player: bool,
    pub has_straight_way: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub weapon: Id<Weapon>,
    /// The enemy behind it; `None` for the player's.
    pub blame: Option<Id<Enemy>>,
    pub position: Vec2,
    pub previous: Vec2,
    pub direction: Vec2,
    pub speed: f32,
    pub damage: f32,
    pub range_left: f32,
    pub has_hit: bool,
}

impl Shot {
    pub fn team(&self) -> Team {
        if self.blame.is_some() { Team::Hostile } else { Team::Player }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub age: Ticks,
}

/// The room, and the conditions under which its enemies are made.
#[derive(Clone, Copy, Debug)]
pub struct Breed {
    pub room: u32,
    pub mutation: Option<Attribute>,
}

/// The world, with its entities listed in spawn order because hecs promises no order of its own.
pub struct Actors {
    pub world: World,
    pub player: Entity,
    pub enemies: Vec<Entity>,
    pub shots: Vec<Entity>,
    pub pickups: Vec<Entity>,
    breed: Breed,
    last_id: BodyId,
}

impl Actors {
    pub fn new(player: Body, health: Health, breed: Breed) -> Self {
        let mut world = World::new();
        let player = world.spawn((player, health));
        let (enemies, shots, pickups) = Default::default();
        Self { world, player, enemies, shots, pickups, breed, last_id: BodyId::PLAYER }
    }

    fn next_id(&mut self) -> BodyId {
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

    /// An enemy that aims at `mark`. With a `summoner` it is not required.
    pub fn spawn_enemy(
        &mut self,
        rules: &Rules,
        kind: Id<Enemy>,
        (position, mark): (Vec2, Vec2),
        summoner: Option<Id<Enemy>>,
        now: Ticks,
    ) -> BodyId {
        let (enemy, Breed { room, mutation }) = (&rules.enemy[kind], self.breed);
        let factor = |attribute| rules.room(room).mutation.factor(mutation, attribute);
        let pace = factor(Attribute::Speed);
        let attributes = PerAttribute {
            health: enemy.health_in(room) * factor(Attribute::Health),
            damage: enemy.damage.get() * factor(Attribute::Damage),
            speed: enemy.speed.get() * pace,
        };
        let id = self.next_id();
        let body = Body {
            airborne: enemy.role == Role::Missile,
            ..Body::new(id, Team::Hostile, position, enemy.radius.get(), enemy.mass.get())
        };
        let health = Health { now: attributes.health, most: attributes.health };
        let foe = Foe {
            kind,
            blame: summoner.unwrap_or(kind),
            attributes,
            pace,
            required: summoner.is_none() && enemy.role == Role::Regular,
            born: now,
            rammable_from: now,
        };
        let brain = Brain {
            state: enemy.start.id,
            age: None,
            luck: 0.0,
            facing: (mark - position).unit_or(Vec2::RIGHT),
            mark,
            touch_spent: false,
            sees_player: false,
            has_straight_way: false,
        };
        self.enemies.push(self.world.spawn((body, health, foe, brain)));
        id
    }

    /// Takes out dead enemies and spent shots.
    pub fn despawn_finished(&mut self) {
        remove_where::<Health>(&mut self.world, &mut self.enemies, |health| !health.is_alive());
        remove_where::<Shot>(&mut self.world, &mut self.shots, |shot| shot.range_left <= 0.0);
    }

    pub fn despawn_hostiles(&mut self) {
        remove_where::<Health>(&mut self.world, &mut self.enemies, |_| true);
        remove_where::<Shot>(&mut self.world, &mut self.shots, |shot| shot.team() == Team::Hostile);
    }
}

/// Despawns the listed entities whose component `T` is `finished`, and keeps the list in order.
pub fn remove_where<T: hecs::Component>(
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

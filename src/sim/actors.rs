//! The room's entities and their components.

use hecs::{Entity, World};

use super::breed::Breed;
use super::buildings::Built;
use super::effects::Act;
use super::event::Event;
use super::facts::{Ambient, Facts};
use super::gear::Gear;
use super::pickups::Pickup;
use super::shots::Shot;
use super::zones::Zone;
use crate::balance::schema::{self, Enemy, Means, Role, Stat, State, Stats};
use crate::balance::{Id, Rules};
use crate::math::{TICK_SECONDS, Ticks, Vec2};

/// A body that covers fewer pixels than this in a tick is still.
const STILL: f32 = 0.5;

/// Names a body for as long as its room lasts. Earlier spawns have lower ids, which settles ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub(crate) u32);

impl BodyId {
    /// The player, in every room.
    pub const PLAYER: Self = Self(0);
    /// Behind what a hazard does.
    pub(crate) const NOBODY: Self = Self(u32::MAX);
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
    /// It has just run head-on into a wall.
    pub crashed: bool,
    /// How long it has not moved of its own accord.
    pub still: Ticks,
    /// Homing, chains and harmless blasts may pick it.
    pub is_fair_game: bool,
}

impl Body {
    pub fn new(id: BodyId, team: Team, position: Vec2, radius: f32, mass: f32) -> Self {
        let (previous, velocity, jostle) = (position, Vec2::ZERO, Vec2::ZERO);
        let (airborne, crashed, is_fair_game) = (false, false, true);
        Self {
            id,
            team,
            position,
            previous,
            velocity,
            jostle,
            radius,
            mass,
            airborne,
            crashed,
            still: Ticks::ZERO,
            is_fair_game,
        }
    }

    pub fn accelerate_to(&mut self, velocity: Vec2, acceleration: f32) {
        self.velocity += (velocity - self.velocity).capped(acceleration * TICK_SECONDS);
        // Being knocked about is not moving, and neither is pushing against a wall.
        let is_moving = velocity != Vec2::ZERO
            && (self.position - self.previous).length_squared() > STILL * STILL;
        self.still = if is_moving { Ticks::ZERO } else { self.still + Ticks::ONE };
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
    pub hurt_at: Ticks,
}

impl Health {
    pub fn is_alive(self) -> bool {
        self.now > 0.0
    }
}

/// Who is named when something kills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Player,
    Enemy(Id<Enemy>),
    Hazard(Id<schema::Zone>),
}

impl Blame {
    pub fn team(self) -> Team {
        if self == Self::Player { Team::Player } else { Team::Hostile }
    }
}

/// Whoever is behind an effect, as they were when it began. It outlives their body.
#[derive(Clone, Copy, Debug)]
pub struct Agent {
    pub blame: Blame,
    pub entity: Option<Entity>,
    pub id: BodyId,
    pub damage: f32,
    /// What their speed is multiplied by.
    pub pace: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Wave,
    /// Sent by a monolith. It need not die.
    Sortie {
        pays: bool,
    },
    Summoned {
        by: Blame,
        required: bool,
    },
}

/// What an enemy is. It changes little while the enemy lives.
#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub kind: Id<Enemy>,
    pub role: Role,
    /// Its summoner's, or its own.
    pub blame: Blame,
    pub summoned: bool,
    /// The room is not clear while it lives.
    pub required: bool,
    pub born: Ticks,
    pub rammable_from: Ticks,
    pub lowest_health: f32,
    /// As the tables have it.
    own_speed: f32,
}

impl Foe {
    /// Multiplies every speed in its states.
    pub fn pace(&self, gear: &Gear) -> f32 {
        if self.own_speed > 0.0 { gear.stats[Stat::Speed] / self.own_speed } else { 1.0 }
    }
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
    pub sees_quarry: bool,
    pub has_straight_way: bool,
    /// Where it should stand as an escort.
    pub post: Option<Vec2>,
    /// Counted from 1.
    pub phase: u32,
}

impl Brain {
    /// A second number from 0 to 1, in the low digits of its luck.
    pub fn roll(&self) -> f32 {
        let scaled = self.luck * 4096.0;
        scaled - scaled as u32 as f32
    }
}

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
    stats: Stats,
    last_id: BodyId,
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

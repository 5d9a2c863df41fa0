//! The room's entities, and the one place that knows their order.

use hecs::{
    Component, Entity, PreparedQueryIter, PreparedView, Query, QueryShared, Ref, With, World,
};
use serde::{Deserialize, Serialize};

use super::assembly::Assembly;
use super::body::{Body, Health};
use super::building::Structure;
use super::enemy::Foe;
use super::player::Player;
use super::queries::Queries;
use super::roster::{BuildingBundle, CompanionBundle, EnemyBundle, PlayerBundle, Roster};
use super::seat::{PerSeat, Seat};
use crate::balance::Rules;
use crate::math::Vec2;
use crate::sim::arena::BodyId;

const SEATED: &str = "a player keeps their components for as long as the room lasts";

/// Which list an entity is in.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Player,
    Enemy,
    Building,
    Companion,
}

impl Kind {
    const COUNT: usize = 4;
    /// Those that can be touched, in the order in which the grid and the hash take them.
    pub const TANGIBLE: [Self; 3] = [Self::Player, Self::Enemy, Self::Building];
}

#[derive(Clone, Copy, Debug)]
struct Listed {
    id: BodyId,
    entity: Entity,
}

/// The hecs world, with its entities listed by id, because hecs promises no order of its own.
///
/// A system whose outcome depends on order goes through the lists. Any other may [`query`](Self::query).
#[derive(Default, Deserialize)]
#[serde(from = "Roster")]
pub struct Actors {
    world: World,
    queries: Queries,
    /// By [`Kind`].
    lists: [Vec<Listed>; Kind::COUNT],
    spawned: u32,
    /// Some enemy has come that needs to know where its allies are.
    pub minds_allies: bool,
    /// Some enemy with parts has come. This only saves work.
    pub has_machines: bool,
    /// Kept until someone comes or goes.
    required_threat: Option<f32>,
}

/// Coming and going.
impl Actors {
    pub fn next_id(&mut self) -> BodyId {
        let id = BodyId(self.spawned);
        self.spawned = self.spawned.saturating_add(1);
        id
    }

    pub fn next_seat(&self) -> Seat {
        Seat::ALL[self.count(Kind::Player)]
    }

    pub fn spawn_player(&mut self, player: PlayerBundle) -> Entity {
        self.spawn(Kind::Player, player.body.id, player)
    }

    pub fn spawn_enemy(&mut self, enemy: EnemyBundle) -> Entity {
        self.has_machines |= !matches!(enemy.foe.assembly, Assembly::Single);
        self.spawn(Kind::Enemy, enemy.body.id, enemy)
    }

    pub fn spawn_building(&mut self, building: BuildingBundle) -> Entity {
        self.spawn(Kind::Building, building.body.id, building)
    }

    pub fn spawn_companion(&mut self, companion: CompanionBundle) -> Entity {
        self.spawn(Kind::Companion, companion.body.id, companion)
    }

    fn spawn(&mut self, kind: Kind, id: BodyId, bundle: impl hecs::DynamicBundle) -> Entity {
        let entity = self.world.spawn(bundle);
        self.required_threat = None;
        self.lists[kind as usize].push(Listed { id, entity });
        entity
    }

    /// Takes out dead enemies and collapsed buildings. Players stay.
    pub fn despawn_dead(&mut self) {
        if self.query::<&Health>().any(|health| !health.is_alive()) {
            self.despawn_where(Kind::Enemy, |health: &Health| !health.is_alive());
            self.despawn_where(Kind::Building, |structure: &Structure| structure.has_collapsed);
        }
    }

    pub fn despawn_enemies(&mut self) {
        self.despawn_where(Kind::Enemy, |_: &Health| true);
    }

    fn despawn_where<T: Component>(&mut self, kind: Kind, is_gone: impl Fn(&T) -> bool) {
        let view = self.world.view_mut::<&T>();
        let list = &mut self.lists[kind as usize];
        let gone: Vec<_> =
            list.extract_if(.., |it| view.get(it.entity).is_none_or(&is_gone)).collect();
        for Listed { entity, .. } in gone {
            let _already_gone = self.world.despawn(entity);
            self.required_threat = None;
        }
    }
}

/// Any entity.
impl Actors {
    fn list(&self, kind: Kind) -> &[Listed] {
        &self.lists[kind as usize]
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.list(kind).len()
    }

    pub fn count_tangible(&self) -> usize {
        self.world.len() as usize - self.count(Kind::Companion)
    }

    /// The threat points of the enemies that must die.
    pub fn required_threat(&mut self, rules: &Rules) -> f32 {
        let threat = self.required_threat.unwrap_or_else(|| {
            let foes = self.map::<&Foe, _>(Kind::Enemy, |foe| *foe).filter(|foe| foe.required);
            foes.fold(0.0, |sum, foe| sum + rules.enemy[foe.kind].threat.get())
        });
        *self.required_threat.insert(threat)
    }

    /// The one at this place in spawn order.
    pub fn nth(&self, kind: Kind, place: usize) -> Entity {
        self.list(kind)[place].entity
    }

    /// `None` once the body has left the room.
    pub fn find(&self, id: BodyId) -> Option<Entity> {
        self.lists.iter().find_map(|list| {
            list.binary_search_by_key(&id, |it| it.id).ok().map(|place| list[place].entity)
        })
    }

    /// `None` if the entity is gone or lacks a component.
    #[inline]
    pub fn get<Q: Query>(&mut self, entity: Entity) -> Option<Q::Item<'_>> {
        self.world.query_one_mut::<Q>(entity).ok()
    }

    pub fn is_alive(&mut self, entity: Entity) -> bool {
        self.get::<&Health>(entity).is_some_and(|health| health.is_alive())
    }

    /// Quicker than [`get`](Self::get) for many entities, or for many components.
    #[inline]
    pub fn view<Q: Query + 'static>(&mut self) -> PreparedView<'_, Q> {
        self.queries.of().view_mut(&mut self.world)
    }

    /// In no order that may be relied on.
    #[inline]
    pub fn query<Q: Query + 'static>(&mut self) -> PreparedQueryIter<'_, Q> {
        self.queries.of().query_mut(&mut self.world)
    }

    /// In spawn order, kind after kind.
    #[inline]
    pub fn for_each<Q: Query + 'static>(
        &mut self,
        kinds: &[Kind],
        mut visit: impl FnMut(Entity, Q::Item<'_>),
    ) {
        if kinds.iter().all(|kind| self.list(*kind).is_empty()) {
            return;
        }
        let mut view = self.queries.of::<Q>().view_mut(&mut self.world);
        for kind in kinds {
            for Listed { entity, .. } in &self.lists[*kind as usize] {
                if let Some(components) = view.get_mut(*entity) {
                    visit(*entity, components);
                }
            }
        }
    }

    /// In spawn order, for those who may only look.
    pub fn map<Q: QueryShared + Query, T>(
        &self,
        kind: Kind,
        mut read: impl FnMut(Q::Item<'_>) -> T,
    ) -> impl Iterator<Item = T> {
        let view = self.world.view::<Q>();
        self.list(kind).iter().filter_map(move |it| view.get(it.entity).map(&mut read))
    }
}

/// Players.
impl Actors {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::among(self.count(Kind::Player))
    }

    pub fn is_a_team(&self) -> bool {
        self.count(Kind::Player) > 1
    }

    /// The seats of those who are no wrecks. There is always one.
    #[inline]
    pub fn flying(&mut self) -> PerSeat<Seat> {
        let mut seats = PerSeat::from(Seat::ALL);
        seats.truncate(self.count(Kind::Player));
        if self.is_a_team() {
            self.leave_out_wrecks(&mut seats);
        }
        seats
    }

    fn leave_out_wrecks(&mut self, seats: &mut PerSeat<Seat>) {
        seats.retain(|seat| !self.player::<&Body>(*seat).is_wreck);
    }

    pub fn entity_of(&self, seat: Seat) -> Entity {
        self.nth(Kind::Player, seat.index())
    }

    /// `None` for any body but a player's own.
    pub fn seat_of(&self, id: BodyId) -> Option<Seat> {
        self.list(Kind::Player).iter().position(|it| it.id == id).map(|at| Seat::ALL[at])
    }

    pub fn seat_at(&self, entity: Entity) -> Option<Seat> {
        self.list(Kind::Player).iter().position(|it| it.entity == entity).map(|at| Seat::ALL[at])
    }

    #[inline]
    pub fn player<Q: Query + 'static>(&mut self, seat: Seat) -> Q::Item<'_> {
        let wanted = self.entity_of(seat);
        let mut players = self.query::<With<(Entity, Q), &Player>>();
        players.find(|(entity, _)| *entity == wanted).expect(SEATED).1
    }

    /// Like [`player`](Self::player), for those who may only look.
    pub fn read_player<Q: Query, T>(&self, seat: Seat, read: impl FnOnce(Q::Item<'_>) -> T) -> T {
        read(self.world.query_one::<Q>(self.entity_of(seat)).get().expect(SEATED))
    }

    pub fn player_component<T: Component>(&self, seat: Seat) -> Ref<'_, T> {
        self.world.get::<&T>(self.entity_of(seat)).expect(SEATED)
    }

    /// Of those who are flying.
    pub fn player_positions(&mut self) -> PerSeat<Vec2> {
        self.flying().into_iter().map(|seat| self.player::<&Body>(seat).position).collect()
    }

    pub fn nearest_seat(&mut self, to: Vec2) -> Seat {
        Seat::nearest(self.flying().into_iter().zip(self.player_positions()), to)
    }

    /// The middle of the players, which the screen follows.
    pub fn focus(&mut self) -> Vec2 {
        Vec2::mean(self.player_positions())
    }
}

/// Copies.
impl Actors {
    pub fn roster(&self) -> Roster {
        let each = |kind| self.list(kind).iter().filter_map(|it| self.world.entity(it.entity).ok());
        Roster {
            players: each(Kind::Player).map(PlayerBundle::copy_of).collect(),
            enemies: each(Kind::Enemy).map(EnemyBundle::copy_of).collect(),
            buildings: each(Kind::Building).map(BuildingBundle::copy_of).collect(),
            companions: each(Kind::Companion).map(CompanionBundle::copy_of).collect(),
            spawned: self.spawned,
            minds_allies: self.minds_allies,
        }
    }
}

impl From<Roster> for Actors {
    fn from(roster: Roster) -> Self {
        let Roster { players, enemies, buildings, companions, spawned, minds_allies } = roster;
        let mut actors = Self { spawned, minds_allies, ..Self::default() };
        for player in players {
            actors.spawn_player(player);
        }
        for enemy in enemies {
            actors.spawn_enemy(enemy);
        }
        for building in buildings {
            actors.spawn_building(building);
        }
        for companion in companions {
            actors.spawn_companion(companion);
        }
        actors
    }
}

/// The copy's entities have other handles, so nothing keeps an [`Entity`] from one tick to the next.
impl Clone for Actors {
    fn clone(&self) -> Self {
        self.roster().into()
    }
}

impl Serialize for Actors {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.roster().serialize(serializer)
    }
}
